"""Who plays which mouse, as the option `mice` has it: "collin:1,nez:2". Seats are counted from 1 there."""

import re
from collections.abc import Mapping

from boardgames_gui.core.errors import BadOption
from boardgames_gui.core.rules import MAX_SEATS, Seat
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.mice_and_mystics.content.files import shipped_book


def spell(owners: Mapping[str, Seat]) -> str:
    return ",".join(f"{hero}:{seat + 1}" for hero, seat in owners.items())


def parse(text: str) -> dict[str, Seat]:
    """Raises BadOption."""
    owners = {}
    for part in text.lower().split(","):
        found = re.fullmatch(rf"\s*([a-z]+)\s*:\s*([1-{MAX_SEATS}])\s*", part)
        if not found or found[1] in owners or found[1] not in shipped_book().heroes:
            raise BadOption(
                Message(
                    "mice must give each mouse once, with its player’s number, as in {example}, not {text}",
                    example="collin:1,nez:2",
                    text=repr(text),
                )
            )
        owners[found[1]] = int(found[2]) - 1
    return owners


def deal(party: tuple[str, ...], owners: Mapping[str, Seat], players: int, first: Seat) -> dict[str, Seat]:
    """Each keeps its player, unless another player would then have no mouse. The rest are shared evenly."""
    seats = {hero: owners[hero] for hero in party if owners.get(hero, players) < players}
    order = [(first + place) % players for place in range(players)]

    def held_by(seat: Seat) -> int:
        return list(seats.values()).count(seat)

    for hero in (hero for hero in party if hero not in seats):
        seats[hero] = min(order, key=held_by)
    for seat in (seat for seat in order if not held_by(seat)):
        seats[max(reversed(party), key=lambda hero: held_by(seats[hero]))] = seat
    return {hero: seats[hero] for hero in party}

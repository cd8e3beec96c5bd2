"""What follows when a person is made or changed."""

from msgspec.structs import replace

from boardgames_gui.core.people import Person
from boardgames_gui.core.sentences import Message
from boardgames_gui.ui.navigator import Navigator


def keep_person(window: Navigator, person: Person) -> None:
    family = window.props.people
    before = family.now.find(person.id)
    is_marked_anew = person.is_little != bool(before and before.is_little)
    family.keep(person)
    if before:
        _tell_the_table(window, person)
    if is_marked_anew and person.is_little and window.settings.now.voice is None:  # it was never refused
        window.settings.change(voice=True)
    if is_marked_anew and _is_in_a_dealt_game(window, person):
        window.tell(Message("This game has begun, so the help changes with the next one."))


def _tell_the_table(window: Navigator, person: Person) -> None:
    """In mid-game their name and colour stay, since the log and the board have those."""
    if not (window.joined and (table := window.joined.table)):
        return
    with table.seating() as party:
        party.chairs = [
            replace(chair, person=person.identity) if person.is_in(chair) else chair for chair in party.chairs
        ]
        if not party.match:
            party.chairs = window.props.people.now.up_to_date(party.chairs)


def _is_in_a_dealt_game(window: Navigator, person: Person) -> bool:
    if not (window.joined and (client := window.joined.client).status.match) or client.outcome:
        return False
    return bool(client.game.little and client.game.little.given) and any(
        map(person.is_in, client.status.chairs)
    )

"""Evenings to show, and games that end at once."""

import time

from boardgames_gui.core.evening import EVENING, Evening, Player, Result
from boardgames_gui.core.identity import COLOURS, FACES
from boardgames_gui.core.paths import home
from boardgames_gui.games import CATALOGUE
from boardgames_gui.storage.worker import finish_everything
from tests.support.window import wait_until

ADA = Player("Ada", "blue", person="ada", face="fox")
BEN = Player("Ben", "orange", person="ben", face="lion")
CLEO = Player("Cleo", "pink", person="cleo", face="unicorn")
BOT = Player("Widget", "green", bot=True)


def won_by(winner, *others, game="magikus"):
    return game, (winner, *others), (0,), None


def together(*players, won=True, game="gnomes-at-night"):
    return game, players, tuple(range(len(players))) if won else (), won


def evening_of(*games, over=False, at=None):
    results = tuple(Result(f"match {number}", *game) for number, game in enumerate(games))
    return Evening(results, over, int(time.time()) if at is None else at)


def crowded_evening(name, people=12):
    crowd = [Player(f"{name} {n}", COLOURS[n % 4], person=str(n), face=list(FACES)[n]) for n in range(people)]
    fours = [[crowd[(n + seat) % people] for seat in range(4)] for n in range(people)]
    games = [won_by(*four, game=CATALOGUE[n % 5].id) for n, four in enumerate(fours)]
    return evening_of(*games, *[together(*fours[0])] * 11)


def bring(window, evening):
    """As if the program had been closed on this evening."""
    finish_everything()
    EVENING.write(home() / "evening.json", evening)
    vars(window).pop("tonight", None)


def let_bots_finish(host, *guests):
    """They stand in for everyone, and then give the seats back."""
    seats = [seat for seat, chair in enumerate(host.table.party.chairs) if not chair.bot]
    with host.table.seating() as party:
        for seat in seats:
            party.hand_to_bot(seat)
    wait_until(lambda: all(user.client.outcome for user in (host, *guests)))
    with host.table.seating() as party:
        for seat in seats:
            party.hand_back(seat)
    for user in (host, *guests):
        user.settle()
        wait_until(user.page.end_card.isVisible)

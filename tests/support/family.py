"""People, and games that play themselves in their seats."""

from random import Random

from boardgames_gui.core.people import Person
from boardgames_gui.table.clock import RealTime
from boardgames_gui.table.linked_bot import LinkedBot
from tests.support.window import wait_until

ADA = Person("ada", "Ada", "pink", "fox")
BEN = Person("ben", "Ben", "green", "panda")


def play_to_the_end(*users, time=None):
    """A bot makes the moves of whoever sits at each window, through that window's own client."""
    hands = [LinkedBot(user.client, "hard", "instant", time or RealTime(), Random(0)) for user in users]

    def is_over():
        if time:
            time.pass_ms(200)
        return all(user.client.outcome for user in users)

    wait_until(is_over, 100)
    for hand in hands:
        hand.deleteLater()

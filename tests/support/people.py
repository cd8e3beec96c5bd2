"""People for tests."""

from random import Random

from boardgames_gui.core.identity import LITTLE
from boardgames_gui.core.people import Person
from boardgames_gui.table.clock import RealTime
from boardgames_gui.table.linked_bot import LinkedBot
from tests.support.window import wait_until

ADA = Person("ada", "Ada", "pink", "fox", was_called=("Ada",))
BEN = Person("ben", "Ben", "green", "dragon", was_called=("Ben",))
CLEO = Person("cleo", "Cleo", "pink", "bee", was_called=("Cleo",))  # whose colour is Ada's too
MIA = Person("mia", "Mia", "orange", "rabbit", (LITTLE,))
TOM = Person("tom", "Tom", "blue", "bear", (LITTLE,))


def make(window, *people):
    window.props.people.read()
    for person in people:
        window.props.people.keep(person)


def make_by_hand(user, name, face):
    user.press("New person")
    user.press(face)
    user.type(user.page.name, name)
    user.press("Done")


def lend_a_hand(user, time=None):
    """A bot makes the moves of whoever sits at this window, through the window's own client."""
    hand = LinkedBot(user.client, "hard", "instant", time or RealTime(), Random(0))
    hand.setParent(user.window.joined)


def play_to_the_end(user, time=None):
    lend_a_hand(user, time)
    wait_until(lambda: (time and time.pass_ms(200)) or user.client.outcome)

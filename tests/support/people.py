"""People for tests."""

from boardgames_gui.core.people import Person

ADA = Person("ada", "Ada", "pink", "fox", was_called=("Ada",))
BEN = Person("ben", "Ben", "green", "dragon", was_called=("Ben",))
CLEO = Person("cleo", "Cleo", "pink", "bee", was_called=("Cleo",))  # whose colour is Ada's too


def make(window, *people):
    window.props.people.read()
    for person in people:
        window.props.people.keep(person)

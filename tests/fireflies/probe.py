from msgspec.structs import replace

from boardgames_gui.core.chance import Chance
from tests.fireflies.rules import CATCHES, HEDGE, Carry, Catch


def legal(view, seat, random):
    carries = [Carry(way) for way in (-1, 1) if view.lantern + way in HEDGE]
    return [Catch()] if view.fly == view.lantern and view.caught[seat] < CATCHES else carries


def anything(random):
    return random.choice([Carry(-1), Carry(1), Catch()])


def disguise(state, viewer, random):
    flies = tuple(fly if seat == viewer else random.choice(HEDGE) for seat, fly in enumerate(state.flies))
    return replace(state, flies=flies, chance=Chance(random.getrandbits(50)))

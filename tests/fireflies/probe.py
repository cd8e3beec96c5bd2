from msgspec.structs import replace

from boardgames_gui.core.chance import Chance
from tests.fireflies.game import CATCHES, HEDGE, Carry, Catch


def legal(view, seat, whim):
    carries = [Carry(way) for way in (-1, 1) if view.lantern + way in HEDGE]
    return [Catch()] if view.fly == view.lantern and view.caught[seat] < CATCHES else carries


def anything(whim):
    return whim.choice([Carry(-1), Carry(1), Catch()])


def disguise(state, viewer, whim):
    flies = tuple(fly if seat == viewer else whim.choice(HEDGE) for seat, fly in enumerate(state.flies))
    return replace(state, flies=flies, chance=Chance(whim.getrandbits(50)))

from msgspec.structs import replace

from boardgames_gui.core.bots import Thought
from boardgames_gui.core.game import Game, Types
from boardgames_gui.core.options import Option
from boardgames_gui.core.rules import Setup
from boardgames_gui.core.sentences import Message
from tests.fireflies.controller import KEYS, Hands
from tests.fireflies.rules import CATCHES, HEDGE, Carry, Catch, Caught, Hopped, Rules, State, View


class Bot:
    """The first seat that still has catching to do carries the lantern."""

    def __init__(self, seat, skill, random):
        self.seat = seat

    def think(self, view, events, now_ms):
        if view.caught[self.seat] < CATCHES and view.fly == view.lantern:
            return Thought(Catch())
        if next((seat for seat, count in enumerate(view.caught) if count < CATCHES), None) == self.seat:
            return Thought(Carry(1 if view.fly > view.lantern else -1))
        return Thought()


class Words:
    def event(self, event, names):
        if isinstance(event, Caught):
            return Message("{name} catches one.", name=names[event.seat])
        return Message("Yours hops to {place}.", place=event.to)

    def actor(self, event):
        return event.seat

    def advice(self, action, view, names):
        return Message("Catch it.") if isinstance(action, Catch) else Message("Carry the lantern.")

    def notes(self, setup):
        return []


def _predict(view, seat, action):
    moves = isinstance(action, Carry) and view.lantern + action.way in HEDGE
    return replace(view, lantern=view.lantern + action.way) if moves else view


def _scene(props, controller):
    from tests.fireflies.scene import Hedge

    return Hedge(props, controller)


GAME = Game(
    id="fireflies",
    title=Message("Fireflies"),
    players=(1, 4),
    real_time=True,
    takes_turns=lambda options: False,
    rules=Rules(),
    types=Types(None, State, Carry | Catch, View, Caught | Hopped),
    state_version=1,
    words=Words(),
    bot=Bot,
    controller=Hands,
    scene=_scene,
    options=(
        Option("sand", Message("Sand"), Message("Seconds"), 60, (3, 60)),
        Option.switch("silence", Message("Silence"), Message("No talking")),
    ),
    prepare=lambda players, options: Setup(players, {"sand": 60, "silence": False, **options}, None),
    predict=_predict,
    keys=KEYS,
)

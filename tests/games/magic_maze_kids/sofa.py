"""People at one screen, with no scene: by their keys, or as a slow partner to bots."""

from random import Random
from types import SimpleNamespace

from msgspec.structs import replace

from boardgames_gui.core.chairs import default_chairs
from boardgames_gui.core.controls import Changed, Gesture, Objection, Play, Remark
from boardgames_gui.core.errors import Refused
from boardgames_gui.core.frame import Frame
from boardgames_gui.core.identity import LITTLE, Identity
from boardgames_gui.core.match import heard_by
from boardgames_gui.core.router import Router
from boardgames_gui.core.schedule import Schedule
from boardgames_gui.games.magic_maze_kids.game import GAME
from boardgames_gui.games.magic_maze_kids.keys import KEYS
from boardgames_gui.games.magic_maze_kids.rules.moves import Choose, Flipped, Gathered, Moved
from boardgames_gui.games.magic_maze_kids.rules.moving import legal_moves
from boardgames_gui.games.magic_maze_kids.screen import Carried


def as_little(chair):
    return replace(chair, person=Identity("mia", "", chair.colour, (LITTLE,)))


class Sofa:
    """Some of a game's seats at one screen, which follows the match after every action."""

    def __init__(self, play, here=None, gamepads=(), bots=(), little=()):
        self.play, self.said, self.news, self.carried_to = play, [], [], None
        self.finishers = []  # who made each move that finished a mission or flipped the timer
        self.leapers = []  # who used each ability
        match, seats = play.match, range(play.match.setup.players)
        chairs = [replace(c, bot=s in bots) for s, c in enumerate(default_chairs(["normal"] * len(seats), 0))]
        self.chairs = [as_little(chair) if seat in little else chair for seat, chair in enumerate(chairs)]
        self.controller = GAME.controller(
            SimpleNamespace(game_ms=lambda: match.now_ms, gamepads=gamepads, on_a_phone=False)
        )
        self.schedule = Schedule(match, 600, lambda change: self._show(heard_by(None, change.told)))
        self.schedule.seat_bots(dict.fromkeys(bots, "normal"))
        self.seat(here or [seat for seat in seats if seat not in bots])

    def seat(self, here):
        self._here = list(here)
        self._show(())

    def _show(self, events):
        match = self.play.match
        views = {seat: match.view(seat) for seat in self._here}
        frame = Frame(views, self._here[0], self.chairs, events, match.outcome)
        self.controller.follow(frame)
        self.news += [str(news) for event in events if (news := self.controller.news(event, frame))]
        self.leapers += [event.seat for event in events if isinstance(event, Moved) and event.ability]
        if events and isinstance(events[0], Moved) and any(isinstance(e, Gathered | Flipped) for e in events):
            self.finishers.append(events[0].seat)

    def plan(self):
        """As the scene does, between frames."""
        list(self.controller.next_step.work(self.play.match.now_ms))
        return self

    def carry_out(self, responses):
        for response in responses:
            match response:
                case Play(seat, action):
                    try:
                        self.schedule.act(seat, action, self.play.match.now_ms)
                    except Refused as refusal:
                        self.said.append(str(refusal))
                case Objection(text) | Remark(text):
                    self.said.append(str(text))
                case Changed(_, Carried(_, to)):
                    self.carried_to = to
        return self

    def key(self, cluster, command):
        key = next(key for key in KEYS if (key.cluster, key.command) == (cluster, command))
        return self.carry_out(Router(self.controller, KEYS).press_key(key))

    def pull(self, stage, at):
        return self.carry_out(self.controller.gesture(self.controller.seat, Gesture(Choose(0), stage, at)))

    def touch(self, at):
        return self.carry_out(self.controller.touch_space(at))

    def wait(self, seconds):
        """The bots play meanwhile."""
        until = self.play.match.now_ms + int(seconds * 1000)
        while (due := self.schedule.next_due()) is not None and due <= until:
            self.schedule.step(due)
        self.schedule.advance(until)
        return self

    def tip(self, seat):
        return next(iter(self.plan().controller.tips(seat)), None)

    def play_slowly(self, seat, astray=0.0, seed=0, minutes=30):
        """One press every 3 to 8 seconds: where the first tip points, or a share of them anywhere."""
        random, match = Random(seed), self.play.match
        while not self.wait(random.uniform(3, 8)).play.match.outcome and match.now_ms < minutes * 60_000:
            control, position = (tip := self.tip(seat)) and tip.control, self.play.position
            if position.phase == "play" and random.random() < astray:
                moves = legal_moves(position, seat, match.state.chosen[seat])
                control = random.choice(moves) if moves else None
            if control is not None:
                self.carry_out(self.controller.press(seat, control))
        return self


def with_bots(play, seat, little=False):
    bots = [other for other in range(play.match.setup.players) if other != seat]
    return Sofa(play, bots=bots, little=[seat] if little else [])

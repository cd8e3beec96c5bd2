"""The computer's play, for any mouse. It weighs only the options that its view offers."""

from collections.abc import Iterable, Sequence
from random import Random

from msgspec.structs import replace

from boardgames_gui.core.bots import Thought
from boardgames_gui.core.options import Skill
from boardgames_gui.games.mice_and_mystics import worth
from boardgames_gui.games.mice_and_mystics.rules import battle, exploring, gear, movement, moves
from boardgames_gui.games.mice_and_mystics.rules.moves import Action, Event
from boardgames_gui.games.mice_and_mystics.rules.table import WHEEL_HOLDS, Figure, Question, Table
from boardgames_gui.games.mice_and_mystics.rules.view import Option, View

FORGETS = {"easy": 0.5, "normal": 0.1, "hard": 0.0}  # the share of turns on which it overlooks its cards
_FAR = 99


class MouseBot:
    def __init__(self, seat: int, skill: Skill, random: Random) -> None:
        self._skill, self._random = skill, random
        self._remembers = True

    def think(self, view: View, events: Sequence[Event], now_ms: int) -> Thought[Action]:
        if any(isinstance(event, moves.Happened) and event.news == "turn" for event in events):
            self._remembers = self._random.random() >= FORGETS[self._skill]
        table = view.table
        if table.phase == "party":
            return Thought(moves.Ready())
        if table.question:
            return Thought(moves.Answer(_reply(table, table.question)))
        return Thought(_Turn(table, view.options, self._remembers).choose() if view.options else None)


def _reply(table: Table, question: Question) -> int | None:
    """It leaves the story's forks to people."""
    if question.about in ("story", "tie", "boss") or not question.mouse:
        return None if question.about == "story" else 0
    mouse = table.figure(question.mouse)
    if question.about == "keep":
        return 0 if worth.of_keeping(table, mouse, question.card or "") > 0 else 1
    values = [worth.of_keeping(table, mouse, reply.card) if reply.card else 0 for reply in question.replies]
    return (
        0
        if question.about == "answer"
        else values.index(min(values) if question.about == "discard" else max(values))
    )


class _Turn:
    def __init__(self, table: Table, options: Iterable[Option], remembers: bool) -> None:
        assert table.turn
        self.table, self.turn, self.mouse = table, table.turn, table.figure(table.turn.mouse)
        self.options = {
            option.action: option
            for option in options
            if remembers or not isinstance(option.action, moves.Use)
        }
        self.stops = {
            action.to: option for action, option in self.options.items() if isinstance(action, moves.Move)
        }

    def choose(self) -> Action:
        table, goal = self.table, self.table.goal
        if moves.Recover() in self.options:
            return moves.Recover()
        if free := self._free():
            return free
        here = goal.room == table.face.id
        if here and goal.space and self._is_for_me():
            return (
                self._head_for(goal.space) or self._fight(may_move=False) or self._search() or moves.EndTurn()
            )
        if table.minions:
            return self._fight() or self._close_in() or self._search() or moves.EndTurn()
        return self._move_on() or self._search() or moves.EndTurn()

    def _is_for_me(self) -> bool:
        """Everyone gathers or holds. To reach a place, one is enough, and the rest keep the minions off."""
        table, space = self.table, self.table.goal.space or ""
        nearest = min(
            table.mice, key=lambda mouse: (table.ground.steps[mouse.at][space], mouse != self.mouse)
        )
        return table.goal.do != "reach" or not table.minions or nearest == self.mouse

    def _free(self) -> Action | None:
        table, mouse = self.table, self.mouse
        values: dict[Action, float] = {}
        for action in self.options:
            match action:
                case moves.Equip(card, True):
                    values[action] = worth.of_wearing(table, mouse, card)
                case moves.Learn(_, ability):
                    values[action] = worth.of_ability(table, ability)
                case moves.Use(card, target) if table.book.cards[card].when == "free":
                    values[action] = worth.of_using(table, mouse, card, target)
                case moves.Share(friend, str(card), False) if (
                    card in mouse.pack and worth.of_wearing(table, mouse, card) <= 0
                ):
                    has_status = len(gear.bulky(table, table.figure(friend))) < gear.PACK_HOLDS
                    values[action] = worth.of_wearing(table, table.figure(friend), card) * has_status
        best = max(values, key=values.__getitem__, default=None)
        return best if best and values[best] > 0 else None

    def _fight(self, may_move: bool = True) -> Action | None:
        table, mouse = self.table, self.mouse
        if self.turn.has_acted:
            return None
        values: dict[Action, float] = {}
        for action, option in self.options.items():
            if isinstance(action, moves.Battle):
                values[action] = option.chance * worth.of_foe(table, table.figure(action.target))
            elif isinstance(action, moves.Use) and table.book.cards[action.card].when == "action":
                values[action] = worth.of_using(table, mouse, action.card, action.target)
        for space, option in (
            self.stops.items() if may_move and (not values or mouse.at in table.face.water) else ()
        ):
            strikes = battle.strikes(table, replace(mouse, space=space)).items()
            if chances := [
                battle.chance_of(table, strike) * worth.of_foe(table, table.figure(n))
                for n, strike in strikes
            ]:
                values[option.action] = (
                    max(chances) + (mouse.at in table.face.water) - self._risk(option) - 0.01 * option.cost
                )
        return max(values, key=values.__getitem__, default=None)

    def _risk(self, option: Option) -> float:
        table, end = self.table, option.path[-1]
        crowd = sum(1 if figure.is_mouse else -1 for figure in table.on(end))
        return 0.15 * sum(map(table.has_trap, option.path)) + (end in table.face.water) - 0.02 * crowd

    def _close_in(self) -> Action | None:
        table, mouse = self.table, self.mouse
        if battle.strikes(table, mouse) and mouse.at not in table.face.water:
            return None
        foe = min(table.minions, key=lambda minion: table.ground.steps[mouse.at][minion.at])
        return self._head_for(foe.at, scurries=moves.Search() not in self.options)

    def _move_on(self) -> Action | None:
        table, mouse = self.table, self.mouse
        if not (way := next((way for way in table.ways if way.to == table.heading), None)):
            return None
        # A search costs nothing while the round is young, or while someone else can still lead the way.
        others = [m for m in table.mice if m != mouse and not exploring.why_shut(table, table.face, way, m)]
        later = [card.kind for card in table.track if not card.has_acted]
        can_wait = table.wheel < WHEEL_HOLDS - 1 and any(
            m.kind in later and m.at == way.space for m in others
        )
        if moves.Explore(way.to) in self.options:
            return (can_wait and self._search()) or moves.Explore(way.to)
        if exploring.why_shut(table, table.face, way, mouse):
            return self._step_aside(way.space)
        return self._head_for(way.space, scurries=moves.Search() not in self.options)

    def _step_aside(self, space: str) -> Action | None:
        dry = (
            option.action
            for stop, option in self.stops.items()
            if stop not in self.table.face.water and stop != space
        )
        return next(dry, None) if self.mouse.at in (space, *self.table.face.water) else None

    def _search(self) -> Action | None:
        return moves.Search() if moves.Search() in self.options else None

    def _head_for(self, goal: str, scurries: bool = True) -> Action | None:
        far, here = _costs_to(self.table, self.mouse, goal), self.mouse.at
        if here == goal:
            return None
        best = min(
            self.stops, key=lambda stop: far.get(stop, _FAR) + self._risk(self.stops[stop]), default=None
        )
        if best and (far.get(best, _FAR) < far.get(here, _FAR) or here in self.table.face.water):
            return moves.Move(best)
        stuck = self.turn.steps >= movement.UPHILL_COSTS and here not in self.table.face.water
        return moves.Scurry() if scurries and not stuck and moves.Scurry() in self.options else None


def _costs_to(table: Table, mouse: Figure, goal: str) -> dict[str, float]:
    """In steps, counting water and traps as the delays that they are."""
    ground, crosses, costs = table.ground, table.bonus(mouse, "crosses") > 0, {goal: 0.0}
    for space in (waiting := [goal]):  # which grows
        delay = (
            0
            if space == goal
            else 3 * (space in table.face.water)
            + 2 * table.has_trap(space)
            + 3 * (not movement.fits(table, mouse, space))
        )
        for other in ground.touching[space]:
            step = movement.step_cost(table, other, space, crosses)
            if step and costs[space] + delay + step < costs.get(other, _FAR):
                costs[other] = costs[space] + delay + step
                waiting.append(other)
    return costs

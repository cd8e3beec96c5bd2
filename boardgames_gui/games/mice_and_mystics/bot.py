"""The computer's play, for any mouse. It weighs only the actions that its view offers."""

from collections.abc import Iterable, Sequence
from random import Random

from msgspec.structs import replace

from boardgames_gui.core.bots import Thought
from boardgames_gui.core.options import Skill
from boardgames_gui.core.ready import Ready
from boardgames_gui.games.mice_and_mystics import worth
from boardgames_gui.games.mice_and_mystics.rules import battle, exploring, gear, movement, moves
from boardgames_gui.games.mice_and_mystics.rules.board import WHEEL_HOLDS, Board, Figure, Question
from boardgames_gui.games.mice_and_mystics.rules.events import Event, TurnBegan
from boardgames_gui.games.mice_and_mystics.rules.moves import Action
from boardgames_gui.games.mice_and_mystics.rules.view import LegalAction, View

FORGETS = {"easy": 0.5, "normal": 0.1, "hard": 0.0}  # the share of turns on which it overlooks its cards
_FAR = 99


class MouseBot:
    def __init__(self, seat: int, skill: Skill, random: Random) -> None:
        self._skill, self._random = skill, random
        self._remembers = True

    def think(self, view: View, events: Sequence[Event], now_ms: int) -> Thought[Action]:
        if any(isinstance(event, TurnBegan) for event in events):
            self._remembers = self._random.random() >= FORGETS[self._skill]
        board = view.board
        if board.phase == "party":
            return Thought(Ready())
        if board.question:
            return Thought(moves.Answer(reply_to(board, board.question)))
        return Thought(_Turn(board, view.legal, self._remembers).choose() if view.legal else None)


def plain_choice(view: View) -> Action | None:
    """A sensible next step of a turn, which gives nothing away to a friend."""
    offered = [legal for legal in view.legal if not isinstance(legal.action, moves.Share)]
    return _Turn(view.board, offered, remembers=True).choose() if offered else None


def reply_to(board: Board, question: Question) -> int | None:
    """It leaves the story's forks to people."""
    if question.about in ("story", "tie", "boss") or not question.mouse:
        return None if question.about == "story" else 0
    mouse = board.figure(question.mouse)
    if question.about == "keep":
        return 0 if worth.of_keeping(board, mouse, question.card or "") > 0 else 1
    if question.about == "answer":
        return 0
    values = [worth.of_keeping(board, mouse, reply.card) if reply.card else 0 for reply in question.replies]
    return values.index(min(values) if question.about == "discard" else max(values))


class _Turn:
    def __init__(self, board: Board, offered: Iterable[LegalAction], remembers: bool) -> None:
        assert board.turn
        self.board, self.turn, self.mouse = board, board.turn, board.figure(board.turn.mouse)
        self.legal = {
            legal.action: legal for legal in offered if remembers or not isinstance(legal.action, moves.Use)
        }
        self.stops = {
            action.to: legal for action, legal in self.legal.items() if isinstance(action, moves.Move)
        }

    def choose(self) -> Action:
        board, goal = self.board, self.board.goal
        if moves.Recover() in self.legal:
            return moves.Recover()
        if free := self._free():
            return free
        here = goal.room == board.face.id
        if here and goal.space and self._is_for_me():
            return (
                self._head_for(goal.space) or self._fight(may_move=False) or self._search() or moves.EndTurn()
            )
        if board.minions:
            return self._fight() or self._close_in() or self._search() or moves.EndTurn()
        return self._move_on() or self._search() or moves.EndTurn()

    def _is_for_me(self) -> bool:
        """Everyone gathers or holds. To reach a place, one is enough, and the rest keep the minions off."""
        board, space = self.board, self.board.goal.space or ""
        nearest = min(
            board.mice, key=lambda mouse: (board.terrain.steps[mouse.at][space], mouse != self.mouse)
        )
        return board.goal.do != "reach" or not board.minions or nearest == self.mouse

    def _free(self) -> Action | None:
        board, mouse = self.board, self.mouse
        values: dict[Action, float] = {}
        for action in self.legal:
            match action:
                case moves.Equip(card, True):
                    values[action] = worth.of_wearing(board, mouse, card)
                case moves.Learn(_, ability):
                    values[action] = worth.of_ability(board, ability)
                case moves.Use(card, target) if board.book.cards[card].when == "free":
                    values[action] = worth.of_using(board, mouse, card, target)
                case moves.Share(friend, str(card), False) if (
                    card in mouse.pack and worth.of_wearing(board, mouse, card) <= 0
                ):
                    if len(gear.bulky(board, board.figure(friend))) < gear.PACK_HOLDS:
                        values[action] = worth.of_wearing(board, board.figure(friend), card)
        best = max(values, key=values.__getitem__, default=None)
        return best if best and values[best] > 0 else None

    def _fight(self, may_move: bool = True) -> Action | None:
        board, mouse = self.board, self.mouse
        if self.turn.has_acted:
            return None
        values: dict[Action, float] = {}
        for action, legal in self.legal.items():
            if isinstance(action, moves.Battle):
                values[action] = legal.chance * worth.of_foe(board, board.figure(action.target))
            elif isinstance(action, moves.Use) and board.book.cards[action.card].when == "action":
                values[action] = worth.of_using(board, mouse, action.card, action.target)
        for space, legal in (
            self.stops.items() if may_move and (not values or mouse.at in board.face.water) else ()
        ):
            strikes = battle.strikes(board, replace(mouse, space=space)).items()
            if chances := [
                battle.chance_of(board, strike) * worth.of_foe(board, board.figure(n))
                for n, strike in strikes
            ]:
                values[legal.action] = (
                    max(chances) + (mouse.at in board.face.water) - self._risk(legal) - 0.01 * legal.cost
                )
        return max(values, key=values.__getitem__, default=None)

    def _risk(self, legal: LegalAction) -> float:
        board, end = self.board, legal.path[-1]
        crowd = sum(1 if figure.is_mouse else -1 for figure in board.on(end))
        return 0.15 * sum(map(board.has_trap, legal.path)) + (end in board.face.water) - 0.02 * crowd

    def _close_in(self) -> Action | None:
        board, mouse = self.board, self.mouse
        if battle.strikes(board, mouse) and mouse.at not in board.face.water:
            return None
        foe = min(board.minions, key=lambda minion: board.terrain.steps[mouse.at][minion.at])
        return self._head_for(foe.at, scurries=moves.Search() not in self.legal)

    def _move_on(self) -> Action | None:
        board, mouse = self.board, self.mouse
        if not (way := next((way for way in board.ways if way.to == board.heading), None)):
            return None
        # A search costs nothing while the round is young, or while someone else can still lead the way.
        others = [m for m in board.mice if m != mouse and not exploring.why_shut(board, board.face, way, m)]
        later = [card.kind for card in board.track if not card.has_acted]
        can_wait = board.wheel < WHEEL_HOLDS - 1 and any(
            m.kind in later and m.at == way.space for m in others
        )
        if moves.Explore(way.to) in self.legal:
            return (can_wait and self._search()) or moves.Explore(way.to)
        if exploring.why_shut(board, board.face, way, mouse):
            return self._step_aside(way.space)
        return self._head_for(way.space, scurries=moves.Search() not in self.legal)

    def _step_aside(self, space: str) -> Action | None:
        dry = (
            legal.action
            for stop, legal in self.stops.items()
            if stop not in self.board.face.water and stop != space
        )
        return next(dry, None) if self.mouse.at in (space, *self.board.face.water) else None

    def _search(self) -> Action | None:
        return moves.Search() if moves.Search() in self.legal else None

    def _head_for(self, goal: str, scurries: bool = True) -> Action | None:
        far, here = _costs_to(self.board, self.mouse, goal), self.mouse.at
        if here == goal:
            return None
        best = min(
            self.stops, key=lambda stop: far.get(stop, _FAR) + self._risk(self.stops[stop]), default=None
        )
        if best and (far.get(best, _FAR) < far.get(here, _FAR) or here in self.board.face.water):
            return moves.Move(best)
        stuck = self.turn.steps >= movement.UPHILL_COSTS and here not in self.board.face.water
        return moves.Scurry() if scurries and not stuck and moves.Scurry() in self.legal else None


def _costs_to(board: Board, mouse: Figure, goal: str) -> dict[str, float]:
    """In steps, counting water and traps as the delays that they are."""
    terrain, crosses, costs = board.terrain, board.bonus(mouse, "crosses") > 0, {goal: 0.0}
    for space in (waiting := [goal]):  # which grows
        delay = 0 if space == goal else _delay_at(board, mouse, space)
        for other in terrain.touching[space]:
            step = movement.step_cost(board, other, space, crosses)
            if step and costs[space] + delay + step < costs.get(other, _FAR):
                costs[other] = costs[space] + delay + step
                waiting.append(other)
    return costs


def _delay_at(board: Board, mouse: Figure, space: str) -> int:
    delay = 0
    if space in board.face.water:
        delay += 3
    if board.has_trap(space):
        delay += 2
    if not movement.fits(board, mouse, space):
        delay += 3
    return delay

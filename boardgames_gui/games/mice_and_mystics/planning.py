"""A bot's turn, one step at a time."""

from collections.abc import Container, Iterable, Iterator
from functools import cached_property

from msgspec.structs import replace

from boardgames_gui.core.rules import Seat
from boardgames_gui.games.mice_and_mystics import threats, worth
from boardgames_gui.games.mice_and_mystics.content import effects as fx
from boardgames_gui.games.mice_and_mystics.finding_the_way import FAR, bound_for, costs_to, risk_of
from boardgames_gui.games.mice_and_mystics.rules import (
    aiming,
    effects,
    gear,
    goals,
    movement,
    moves,
    searching,
    sight,
)
from boardgames_gui.games.mice_and_mystics.rules.board import WHEEL_HOLDS, Board
from boardgames_gui.games.mice_and_mystics.rules.moves import Action
from boardgames_gui.games.mice_and_mystics.rules.view import LegalAction

_A_STEP = 0.15  # nearer to where it is going
_A_FIND = 0.55


class Plan:
    def __init__(
        self,
        board: Board,
        offered: Iterable[LegalAction],
        remembers: bool,
        people: Container[Seat | None] = (),
    ) -> None:
        """Nooks are left to the mice of `people`; and doors and prizes too, until time is short."""
        assert board.turn
        is_late = board.is_on_its_last_page or board.wheel >= WHEEL_HOLDS - 2
        self._theirs = [mouse for mouse in board.mice if mouse.seat in people]
        self._leads = is_late or not self._theirs
        self.board, self.turn, self.mouse = board, board.turn, board.figure(board.turn.mouse)
        self.remembers, self.water = remembers, movement.water_for(board, self.mouse)
        self.legal = {
            legal.action: legal for legal in offered if remembers or not isinstance(legal.action, moves.Use)
        }
        self.stops = {
            action.to: legal for action, legal in self.legal.items() if isinstance(action, moves.Move)
        }

    def choose(self) -> Action:
        board = self.board
        if moves.Recover() in self.legal:
            return moves.Recover()
        if upkeep := _best(self._upkeep()):
            return upkeep
        if self._errand and board.goal.room == board.face.id:
            step = self._hurry() or self._head_for(self._errand) or self._fight(may_move=False)
        elif board.minions:
            step = self._fight() or self._close_in()
        else:
            step = _best(self._free_cards()) or self._rummage() or self._move_on()
        return step or _best(self._free_cards()) or self._search() or moves.EndTurn()

    @cached_property
    def _errand(self) -> str | None:
        """Everyone gathers or holds. To reach a place, one is enough, and the rest keep the minions off."""
        board, space = self.board, bound_for(self.board)
        is_a_prize = board.goal.do == "reach" and board.goal.room == board.face.id
        if is_a_prize and self._theirs and not board.is_on_its_last_page:
            return None
        if not space or board.goal.do != "reach" or not board.minions:
            return space
        nearest = min(board.mice, key=lambda m: (board.terrain.steps[m.at][space], m != self.mouse))
        return space if nearest == self.mouse else None

    @cached_property
    def _far(self) -> dict[str, float]:
        return costs_to(self.board, self.mouse, self._errand) if self._errand else {}

    # Cards.

    def _upkeep(self) -> Iterator[tuple[Action, float]]:
        board, mouse = self.board, self.mouse
        for action in self.legal:
            match action:
                case moves.Equip(card, True):
                    yield action, worth.of_wearing(board, mouse, card)
                case moves.Learn(_, ability):
                    yield action, worth.of_ability(board, ability)
                case moves.Share(friend, str(card), False) if (
                    card in mouse.pack and worth.of_wearing(board, mouse, card) <= 0
                ):
                    if len(gear.bulky(board, board.figure(friend))) < gear.PACK_HOLDS:
                        yield action, worth.of_wearing(board, board.figure(friend), card)

    def _uses(self, *kinds: type) -> Iterator[moves.Use]:
        for use in (action for action in self.legal if isinstance(action, moves.Use)):
            if any(isinstance(effect, kinds) for effect in self.board.book.cards[use.card].effects):
                yield use

    def _free_cards(self) -> Iterator[tuple[Action, float]]:
        for use in self._uses(object):
            if self.board.book.cards[use.card].when == "free":
                yield use, worth.of_using(self.board, self.mouse, use.card, use.target)

    def _hurry(self) -> Action | None:
        """With a card that brings this mouse, or a friend, much nearer to the goal."""
        board, mouse, far = self.board, self.mouse, self._far
        walked = min(far.get(space, FAR) for space in (mouse.at, *self.stops))
        gains = {
            use: max(map(self.of_landing, effects.landings(board, mouse)), default=-FAR) + _A_STEP * walked
            for use in self._uses(fx.Leap)
        }
        gains |= {use: _A_STEP * min(3, walked) for use in self._uses(fx.Dash) if mouse.at not in self.water}
        for use in self._uses(fx.Call) if board.goal.do != "reach" else ():
            gains[use] = _A_STEP * (
                far.get(board.figure(use.target or mouse.id).at, 0) - far.get(mouse.at, FAR)
            )
        return _best((use, gain - worth.price_of(board, mouse, use.card)) for use, gain in gains.items())

    # Fighting.

    def of_landing(self, space: str) -> float:
        if self._errand:
            return -_A_STEP * self._far.get(space, FAR) - risk_of(self.board, self.mouse, (space,))
        return self._of_standing(space) - risk_of(self.board, self.mouse, (space,))

    def _of_standing(self, space: str) -> float:
        """The best that it could do from there, and what the place is like to be attacked in."""
        board = self.board.with_figure(mouse := replace(self.mouse, space=space))
        if not self.remembers:
            return max((aiming.chance_of(board, s) for s in aiming.strikes(board, mouse).values()), default=0)
        acts, free = [threats.best_strike(board, mouse)], [0.0]
        if self._is_a_nook(space):
            acts.append(_A_FIND)
        elif (thing := board.thing_at(space)) and (card := board.book.cards[thing]).when != "trodden":
            whom = (
                [figure.id for figure in effects.whom(board, card.chooses, mouse)] if card.chooses else [None]
            )
            uses = [worth.of_using(board, mouse, thing, target) for target in whom]
            (acts if card.when == "action" else free).extend(uses)
        shelter = board.stat(mouse, "defense") - 0.5 * len(sight.near(board, space, board.minions))
        pondering = (
            0.25 * board.bonus(mouse, "ponders") * (space == self.mouse.at and not self.turn.has_walked)
        )
        return max(acts) + max(free) + 0.04 * shelter * threats.of_heart(board, mouse) + pondering

    def _fight(self, may_move: bool = True) -> Action | None:
        if self.turn.has_acted:
            return _best(self._free_cards())
        return (may_move and self._better_place()) or _best(self._free_cards()) or _best(self._actions())

    def _better_place(self) -> Action | None:
        board, mouse = self.board, self.mouse
        staying = self._of_standing(mouse.at) - (mouse.at in self.water)
        places: list[tuple[Action, float]] = [
            (legal.action, self._of_standing(space) - risk_of(board, mouse, legal.path) - 0.01 * legal.cost)
            for space, legal in self.stops.items()
        ]
        for use in self._uses(fx.Leap):
            best = max(map(self.of_landing, effects.landings(board, mouse)), default=0)
            places.append((use, best - worth.price_of(board, mouse, use.card)))
        # With nothing to do anywhere in reach, it is better to close in than to find a cosy corner.
        return _best((action, value - max(staying + 0.04, 0.3)) for action, value in places)

    def _actions(self) -> Iterator[tuple[Action, float]]:
        board, mouse = self.board, self.mouse
        strikes = {
            weapon: aiming.strikes(board, mouse, weapon)
            for weapon in (None, *aiming.weapons_of(board, mouse))
        }
        for action, legal in self.legal.items():
            match action:
                case moves.Battle(target, weapon) if self.remembers and target in strikes.get(weapon, ()):
                    yield action, threats.of_strike(board, mouse, strikes[weapon][target])
                case moves.Battle():
                    yield action, legal.chance
                case moves.Use(card, target) if board.book.cards[card].when == "action":
                    yield action, worth.of_using(board, mouse, card, target)
                case moves.Search() if self._is_a_nook(mouse.at):
                    yield action, _A_FIND
        # Somebody has to deal with a prickly one in the end.
        if not any(
            threats.of_wounds(board, foe, (1,)) > 0 and not board.has_power(foe, "prickles")
            for foe in board.minions
        ):
            battles = (action for action in self.legal if isinstance(action, moves.Battle))
            yield from (
                (action, 0.01)
                for action in battles
                if board.life(mouse) - mouse.wounds > 1 or len(board.mice) < 2
            )

    def _close_in(self) -> Action | None:
        board, mouse = self.board, self.mouse
        if aiming.strikes(board, mouse) and mouse.at not in self.water:
            return None
        foe = min(board.minions, key=lambda minion: board.terrain.steps[mouse.at][minion.at])
        return self._head_for(foe.at, scurries=moves.Search() not in self.legal)

    # Getting about.

    def _is_a_nook(self, space: str) -> bool:
        return not self._theirs and searching.nook_at(self.board, space) is not None

    def _rummage(self) -> Action | None:
        """In a nook, unless time is short."""
        board = self.board
        if self.turn.has_acted or (board.is_on_its_last_page and board.wheel > 2):
            return None
        if self._is_a_nook(self.mouse.at):
            return self._search()
        nooks = (legal for space, legal in self.stops.items() if self._is_a_nook(space))
        return _best((legal.action, 0.1 - risk_of(board, self.mouse, legal.path)) for legal in nooks)

    def _move_on(self) -> Action | None:
        board, mouse = self.board, self.mouse
        if not (way := next((way for way in board.ways if way.to == board.heading), None)):
            return None
        if not self._leads and not all(goals.why_shut(board, board.face, way, m) for m in self._theirs):
            return self._step_aside(way.space)
        # A search costs nothing while the round is young, or while someone else can still lead the way.
        others = [m for m in board.mice if m != mouse and not goals.why_shut(board, board.face, way, m)]
        later = [card.kind for card in board.track if not card.has_acted]
        can_wait = board.wheel < WHEEL_HOLDS - 1 and any(
            m.kind in later and m.at == way.space for m in others
        )
        if moves.Explore(way.to) in self.legal:
            return (can_wait and self._search()) or moves.Explore(way.to)
        if goals.why_shut(board, board.face, way, mouse):
            return self._step_aside(way.space)
        return self._head_for(way.space, scurries=moves.Search() not in self.legal)

    def _step_aside(self, space: str) -> Action | None:
        dry = (legal.action for stop, legal in self.stops.items() if stop not in self.water and stop != space)
        return next(dry, None) if self.mouse.at in (space, *self.water) else None

    def _search(self) -> Action | None:
        is_theirs = self._theirs and searching.nook_at(self.board, self.mouse.at)
        return moves.Search() if moves.Search() in self.legal and not is_theirs else None

    def _head_for(self, goal: str, scurries: bool = True) -> Action | None:
        far, here = costs_to(self.board, self.mouse, goal), self.mouse.at
        if here == goal:
            return None
        best = min(
            self.stops,
            key=lambda stop: far.get(stop, FAR) + risk_of(self.board, self.mouse, self.stops[stop].path),
            default=None,
        )
        if best and (far.get(best, FAR) < far.get(here, FAR) or here in self.water):
            return moves.Move(best)
        stuck = self.turn.steps >= movement.UPHILL_COSTS and here not in self.water
        return moves.Scurry() if scurries and not stuck and moves.Scurry() in self.legal else None


def _best(values: Iterable[tuple[Action, float]]) -> Action | None:
    """If any is worth more than nothing."""
    action, value = max(values, key=lambda each: each[1], default=(None, 0))
    return action if value > 0 else None

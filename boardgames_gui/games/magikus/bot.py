"""The computer's play. It knows only what its view shows."""

import math
from collections.abc import Sequence
from random import Random

from boardgames_gui.core.bots import Thought
from boardgames_gui.core.options import Skill
from boardgames_gui.core.rules import Seat
from boardgames_gui.games.magikus.rules.moves import (
    Action,
    Event,
    MakeRecipe,
    PickBrick,
    PlaceBat,
    PlaceOwl,
    Roll,
    Steal,
    Take,
    TakeBat,
)
from boardgames_gui.games.magikus.rules.pieces import Colour, without
from boardgames_gui.games.magikus.rules.view import View

CARELESSNESS = {"easy": 0.65, "normal": 0.15, "hard": 0.0}  # how often it picks without looking
WINNING = 100.0


class MagikusBot:
    def __init__(self, seat: Seat, skill: Skill, random: Random) -> None:
        self._seat = seat
        self._skill = skill
        self._random = random

    def think(self, view: View, events: Sequence[Event], now_ms: int) -> Thought[Action]:
        if not view.legal:
            return Thought()
        perches = [action for action in view.legal if isinstance(action, PlaceOwl)]
        if not perches:
            return Thought(self._choose(view, view.legal))
        if view.owl_placed and self._skill != "hard":
            return Thought(Roll())
        best = self._choose(view, perches)
        return Thought(Roll() if best == PlaceOwl(view.owl or 0) and view.owl is not None else best)

    def _choose(self, view: View, actions: Sequence[Action]) -> Action:
        if self._random.random() < CARELESSNESS[self._skill]:
            return self._random.choice(actions)
        judge = _Judge(view, self._seat, wary=self._skill == "hard")
        worths = [round(judge.worth(action), 6) for action in actions]
        best = [action for action, worth in zip(actions, worths, strict=True) if worth == max(worths)]
        stay = [action for action in best if isinstance(action, PlaceOwl) and action.perch == view.owl]
        return self._random.choice(stay or best)


class _Judge:
    """Puts a worth on each action. One needed ingredient is worth 1. A wary judge also weighs threats."""

    def __init__(self, view: View, seat: Seat, wary: bool) -> None:
        self._view = view
        self._seat = seat
        self._wary = wary
        self._me = view.players[seat]
        self._lacks = view.lacks(seat)
        self._rivals = [other for other in range(len(view.players)) if other != seat]
        self._bat_holder = view.bat.holder if view.bat else None

    def worth(self, action: Action) -> float:
        match action:
            case PlaceOwl(perch):
                return self._perch(perch)
            case Take(cell):
                colour = self._view.shelf[cell]
                return self._gain(colour) if colour else 0
            case Steal(victim, colour):
                return self._steal(victim, colour)
            case TakeBat():
                return self._take_bat()
            case PlaceBat(perch):
                return self._blocking(perch)
            case PickBrick(colour):
                return -self._me.bricks.count(colour) + self._plenty(colour) / 10
            case MakeRecipe(bricks):
                return len(set(bricks)) + sum(map(self._plenty, bricks)) / 10
        return 0.5  # rolling again, where there was nothing to steal

    def _plenty(self, colour: Colour) -> float:
        """How easy a colour will be to come by."""
        view = self._view
        wanted = sum(view.players[rival].bricks.count(colour) for rival in self._rivals)
        return (view.shelf.count(colour) + 2 * view.house.die.count(colour) - wanted / 2) / 10 * self._wary

    def _gain(self, colour: Colour) -> float:
        """What one more ingredient of this colour is worth."""
        if self._lacks == (colour,) and (self._view.bat is None or self._bat_holder == self._seat):
            return WINNING
        if not self._wary:
            return colour in self._lacks
        if self._view.house.together:  # the last colour is the slowest, so keep them all level
            return colour in self._lacks and 1 + self._lacks.count(colour) / 2
        scarcity = 1 / max(1, self._view.shelf.count(colour))
        denied = sum(self._threat(rival) * self._wants(rival, colour) for rival in self._rivals) * scarcity
        if colour in self._lacks:
            return 1 + 0.3 * scarcity + 0.2 * denied
        spares = without(self._me.ingredients, self._me.recipe or ()).count(colour)
        return 0.2 / (1 + spares) + 0.2 * denied

    def _perch(self, perch: int) -> float:
        view = self._view
        gains = {c: self._gain(c) for cell in view.house.line(perch) if (c := view.shelf[cell])}
        free_choice = max(gains.values(), default=0)
        faces = (
            free_choice if face == "white" else gains.get(face, 0)
            for face in view.house.die
            if face != "black"
        )
        return sum(faces) / len(view.house.die)

    def _steal(self, victim: Seat, colour: Colour) -> float:
        worth = self._gain(colour)
        if self._bat_holder == self._seat:
            worth -= 0.8  # a thief must put the bat down
        if not self._wary:
            return worth
        worth += self._threat(victim) * self._would_miss(victim, colour)
        if self._bat_holder not in (None, self._seat):
            worth += self._threat(self._bat_holder or 0)
        return worth

    def _take_bat(self) -> float:
        if not self._lacks:
            return WINNING
        if self._bat_holder == self._seat:
            return 0.1
        if not self._wary:
            return 0.9
        # Anyone's next black knocks the bat away, so it is worth most when the end is near.
        worth = 1.6 / len(self._lacks) if any(c in self._view.shelf for c in self._lacks) else 0.4
        return worth + (0 if self._bat_holder is None else self._threat(self._bat_holder))

    def _blocking(self, perch: int) -> float:
        view = self._view
        line = {colour for cell in view.house.line(perch) if (colour := view.shelf[cell])}
        if not self._wary:
            return len(line)
        return sum(self._threat(r) * self._wants(r, colour) for r in self._rivals for colour in sorted(line))

    def _threat(self, rival: Seat) -> float:
        """From near 0 for someone far behind, to 1 or more for someone about to win."""
        player, size = self._view.players[rival], len(self._view.house.recipe)
        if player.recipe is None:
            lacking = max(1, size - len(set(player.ingredients)))
        else:
            lacking = len(without(player.recipe, player.ingredients))
        lacking += self._view.bat is not None and self._bat_holder != rival
        return 1.2 / math.pow(max(1, lacking), 1.3) * (2 / (1 + len(self._rivals)))

    def _wants(self, rival: Seat, colour: Colour) -> float:
        """How likely it is that a rival still needs this colour."""
        player = self._view.players[rival]
        if player.recipe is None:
            return 0.2 if colour in player.ingredients else 0.8
        return colour in without(player.recipe, player.ingredients)

    def _would_miss(self, rival: Seat, colour: Colour) -> float:
        """How likely it is that losing one of this colour sets a rival back."""
        player = self._view.players[rival]
        held = player.ingredients.count(colour)
        return 0.8 / held**2 if player.recipe is None else held <= player.recipe.count(colour)

"""Which bricks lie on the scroll is the player's own affair until the recipe is sealed."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from boardgames_gui.core.controls import Control
from boardgames_gui.core.rules import Seat
from boardgames_gui.core.sentences import Message, counted, sentences
from boardgames_gui.games.magikus.ids import Brick, MagikusControl
from boardgames_gui.games.magikus.rules.names import INGREDIENTS, things
from boardgames_gui.games.magikus.rules.pieces import Colour, in_order, without

_TOO_ALIKE = 3


@dataclass
class DraftRecipe:
    owner: Seat
    bricks: tuple[Colour, ...]
    size: int
    chosen: list[int] = field(default_factory=list)  # among `bricks`, as they lie on the scroll

    @property
    def recipe(self) -> tuple[Colour, ...]:
        return in_order(self.bricks[index] for index in self.chosen)

    @property
    def lacking(self) -> int:
        return self.size - len(self.chosen)

    @property
    def best_to_add(self) -> int:
        """A brick of the colour that the scroll has least of."""
        free = (index for index in range(len(self.bricks)) if index not in self.chosen)
        return min(free, key=self._alike, default=0)

    @property
    def is_hard(self) -> bool:
        """It has three or more alike, which are slow to find, and the desk has something else."""
        alike = max(map(self._alike, self.chosen))
        return alike >= _TOO_ALIKE and self._alike(self.best_to_add) < alike - 1

    def _alike(self, index: int) -> int:
        return self.recipe.count(self.bricks[index])

    def toggle(self, index: int) -> None:
        """On a full scroll it takes the place of another colour, the one that there is most of."""
        if index in self.chosen:
            self.chosen.remove(index)
        elif self.lacking:
            self.chosen.append(index)
        else:
            others = [old for old in self.chosen if self.bricks[old] != self.bricks[index]] or self.chosen
            self.chosen[self.chosen.index(max(reversed(others), key=self._alike))] = index

    def lay_out(self, recipe: Sequence[Colour]) -> None:
        self.chosen = []
        for index, brick in enumerate(self.bricks):
            if brick in without(recipe, self.recipe):
                self.chosen.append(index)


def at_the_desk(draft: DraftRecipe) -> Iterator[Control]:
    if draft.lacking:
        label = counted("Choose {count} more brick", "Choose {count} more bricks", draft.lacking)
        yield Control(MagikusControl.SEAL, label, "magikus/scroll", enabled=False)
    else:
        about = Message("Seal a recipe of {things}.", things=things(draft.recipe))
        label = Message("A hard one. Keep it?") if draft.is_hard else Message("That is my recipe!")
        yield Control(MagikusControl.SEAL, label, "magikus/scroll", about=about)
    for index, colour in enumerate(draft.bricks):
        if index in draft.chosen:
            about = Message("Take {thing} off the scroll.", thing=INGREDIENTS[colour].the_coloured)
        else:
            about = Message("Put {thing} in your recipe.", thing=INGREDIENTS[colour].a_coloured)
        label = sentences(Message("Brick {number}.", number=index + 1), about)
        yield Control(Brick(index), label, f"magikus/brick-{colour}", about=about)

"""Which bricks lie on the scroll is the player's own affair until the recipe is sealed."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from boardgames_gui.core.rules import Seat
from boardgames_gui.games.magikus.rules.pieces import Colour, in_order, without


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

    def toggle(self, index: int) -> bool:
        """False if the scroll is full."""
        if index in self.chosen:
            self.chosen.remove(index)
        elif self.lacking:
            self.chosen.append(index)
        else:
            return False
        return True

    def lay_out(self, recipe: Sequence[Colour]) -> None:
        self.chosen = []
        for index, brick in enumerate(self.bricks):
            if brick in without(recipe, self.recipe):
                self.chosen.append(index)

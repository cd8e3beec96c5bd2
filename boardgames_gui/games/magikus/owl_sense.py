"""Where the owl would do well to sit, for the player whose turn it is."""

from boardgames_gui.games.magikus.rules.moves import PlaceOwl
from boardgames_gui.games.magikus.rules.pieces import COLOURS
from boardgames_gui.games.magikus.rules.view import View


def best_perch(view: View, seeing: int | None = None) -> PlaceOwl | None:
    """Of those that are open; with `seeing`, only of the two that look at that cell."""
    if (
        view.owl_placed
        and view.owl is not None
        and seeing in view.house.line(view.owl)
        and not should_move(view)
    ):
        return PlaceOwl(view.owl)
    chances = view.house.chances(
        view.shelf, view.lacks(view.turn) or COLOURS
    )  # a veiled recipe may need more
    perches = [move for move in _perches(view) if seeing is None or seeing in view.house.line(move.perch)]
    failing_that = _open_chances(view)
    return max(
        perches,
        key=lambda to: (chances[to.perch], failing_that[to.perch], to.perch != view.owl),
        default=None,
    )


def sees_nothing_needed(view: View) -> bool:
    """It is said aloud, so with secret recipes only an empty line counts."""
    return view.owl is not None and not _open_chances(view)[view.owl]


def should_move(view: View) -> bool:
    """A roll could bring nothing from here, and could from another perch."""
    perches = _perches(view)
    if not (perches and sees_nothing_needed(view)):
        return False
    chances = _open_chances(view)
    return any(chances[move.perch] for move in perches)


def _open_chances(view: View) -> tuple[int, ...]:
    return view.house.chances(view.shelf, COLOURS if view.house.secret_spell else view.wanted(view.turn))


def _perches(view: View) -> list[PlaceOwl]:
    return [action for action in view.legal if isinstance(action, PlaceOwl)]

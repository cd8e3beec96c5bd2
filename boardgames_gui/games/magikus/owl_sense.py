"""Where the owl would do well to sit, for the player whose turn it is."""

from boardgames_gui.games.magikus.rules.moves import PlaceOwl, Roll
from boardgames_gui.games.magikus.rules.pieces import COLOURS
from boardgames_gui.games.magikus.rules.view import View


def best_perch(view: View, seeing: int | None = None) -> PlaceOwl | None:
    """Of those that are open; with `seeing`, only of the two that look at that cell."""
    perches = [move for move in _perches(view) if seeing is None or seeing in view.house.line(move.perch)]
    stay = next((move for move in perches if move.perch == view.owl), None)
    if stay and view.owl_placed and not should_move(view):
        return stay
    lacks = view.lacks(view.turn) or COLOURS  # a veiled recipe may need more
    worths = list(zip(view.house.chances(view.shelf, lacks), _open_chances(view), strict=True))
    return max(perches, key=lambda move: (worths[move.perch], move != stay), default=None)


def may_as_well_stay(view: View) -> bool:
    chances = _open_chances(view)
    return view.owl is not None and Roll() in view.legal and chances[view.owl] == max(chances)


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


def would_waste_the_candle(view: View) -> bool:
    return bool(view.house.together) and should_move(view)


def _open_chances(view: View) -> tuple[int, ...]:
    return view.house.chances(view.shelf, COLOURS if view.house.secret_spell else view.wanted(view.turn))


def _perches(view: View) -> list[PlaceOwl]:
    return [action for action in view.legal if isinstance(action, PlaceOwl)]

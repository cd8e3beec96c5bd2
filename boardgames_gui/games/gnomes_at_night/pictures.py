"""The names of the game's pictures."""

from boardgames_gui.games.gnomes_at_night.rules.pieces import band_of

_QUEENS = ("queen-sad", "queen-pleased", "queen-pleased", "queen-delighted", "queen-delighted")


def picture(name: str) -> str:
    return f"gnomes_at_night/{name}"


def gnome_of(side: int | None, pose: str = "") -> str:
    """A spectator is shown the front's. `pose` is "pulled" or "fallen", or else it stands."""
    name = "gnome-back" if side else "gnome-front"
    return picture(f"{name}-{pose}" if pose else name)


def claim_picture(saying: str, treasure: str) -> str:
    """For "mine" the treasure shines, with a tick. For "not-mine" it is lost in mist."""
    return "+".join(map(picture, (f"{saying}-under", treasure, f"{saying}-over")))


def going(portrait: str) -> str:
    """Whoever's turn it is to walk."""
    return f"{portrait}+{picture('going')}"


def queen_for(total: int) -> str:
    return picture(_QUEENS[band_of(total)])

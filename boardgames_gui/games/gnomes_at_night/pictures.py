"""The names of the game's pictures."""


def picture(name: str) -> str:
    return f"gnomes_at_night/{name}"


def gnome_of(side: int | None, pose: str = "") -> str:
    """A spectator is shown the front's. `pose` is "pulled", "fallen" or "cheering", or else it stands."""
    name = "gnome-back" if side else "gnome-front"
    return picture(f"{name}-{pose}" if pose else name)


def claim_picture(saying: str, treasure: str) -> str:
    """For "mine" the treasure shines, beside an eye. For "not-mine" it is lost in mist."""
    return "+".join(map(picture, (f"{saying}-under", treasure, f"{saying}-over")))


def going(portrait: str) -> str:
    """With the leader's flag."""
    return f"{portrait}+{picture('going')}"


def queen_for(band: int) -> str:
    return picture("queen-delighted" if band else "queen-pleased")

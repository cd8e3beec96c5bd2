"""What a seat knows of the person in it. It travels with the chair, into saves and to other machines."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from boardgames_gui.core.sentences import Message

Colour = Literal["blue", "orange", "green", "pink"]
COLOURS: tuple[Colour, ...] = get_args(Colour)

FACES = {
    "fox": Message("Fox"),
    "cat": Message("Cat"),
    "dog": Message("Dog"),
    "rabbit": Message("Rabbit"),
    "bear": Message("Bear"),
    "panda": Message("Panda"),
    "lion": Message("Lion"),
    "pig": Message("Pig"),
    "penguin": Message("Penguin"),
    "elephant": Message("Elephant"),
    "monkey": Message("Monkey"),
    "hedgehog": Message("Hedgehog"),
    "unicorn": Message("Unicorn"),
    "dragon": Message("Dragon"),
    "octopus": Message("Octopus"),
    "bee": Message("Bee"),
    "pirate": Message("Pirate"),
    "astronaut": Message("Astronaut"),
    "granny": Message("Granny"),
    "grandpa": Message("Grandpa"),
}

MAX_HELPS = 32
LITTLE = "little"  # among the helps of someone who is too young to read

PersonId = Annotated[str, Meta(max_length=32)]
Face = Annotated[str, Meta(max_length=32)]  # one of FACES, unless a later release chose it
# Each is LITTLE, the id of an aid that is on, or "<game>.<option>=<choice>" for an option that goes by seat.
Helps = Annotated[tuple[Annotated[str, Meta(max_length=80)], ...], Meta(max_length=MAX_HELPS)]


class Identity(Struct, frozen=True):
    id: PersonId
    face: Face
    colour: Colour  # their own; the chair has another only if someone else at the table had this first
    helps: Helps = ()


def switching(helps: Helps, aid: str, on: bool) -> Helps:
    others = tuple(other for other in helps if other != aid)
    return (*others, aid)[-MAX_HELPS:] if on else others


def portrait(face: str, colour: Colour, is_little: bool = False) -> str:
    """The picture of a face on a colour's shape. A little one's has a chick in its corner."""
    picture = f"faces/on-{colour}+faces/{face}" if face in FACES else f"common/seat-{colour}"
    return f"{picture}+faces/little" if is_little else picture

"""The small types that all content is spelt with. What each word means is in glossary.py."""

from typing import Annotated, Literal

from msgspec import Meta

from boardgames_gui.core.sentences import Message

# An id also names a picture, so it is never a path.
Id = Annotated[
    str,
    Meta(
        pattern=r"^[a-z0-9][a-z0-9-]{0,39}\Z",
        extra={"allows": Message("up to 40 small letters, digits and hyphens")},
    ),
]
Name = Annotated[str, Meta(max_length=60)]
LONGEST_TEXT = 600
Text = Annotated[str, Meta(max_length=LONGEST_TEXT)]
Space = Annotated[str, Meta(pattern=r"^[a-z0-9]\Z", extra={"allows": Message("one small letter or digit")})]
Spaces = Annotated[
    str, Meta(pattern=r"^[a-z0-9]{0,36}\Z", extra={"allows": Message("up to 36 small letters and digits")})
]
MOST_PICTURES = 16  # of a chapter's own
FileName = Annotated[str, Meta(min_length=1, max_length=200)]
Small = Annotated[int, Meta(ge=0, le=20)]
Signed = Annotated[int, Meta(ge=-20, le=20)]
Count = Annotated[int, Meta(ge=0, le=10**6)]

Calling = Literal["leader", "warrior", "tinkerer", "healer", "mystic", "scamp", "archer"]  # a mouse's class
Condition = Literal["stunned", "webbed", "knocked-down", "charmed"]
Stat = Literal[
    "battle", "defense", "lore", "move", "search", "pierce", "crosses", "floats", "slips", "avenging", "sly",
    "versatile", "inspires", "shelters", "flanks", "perched", "snipes", "reaches", "topples", "sweeps",
    "soothes", "loots", "thorns", "ponders", "tiptoes", "climbs",
]  # fmt: skip

Minions = Annotated[dict[Id, Small], Meta(max_length=8)]
GREEDY = "greedy-"  # before a minion's id, in `Minions`

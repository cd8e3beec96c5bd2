"""The small types that all content is spelt with."""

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
Small = Annotated[int, Meta(ge=0, le=20)]
Signed = Annotated[int, Meta(ge=-20, le=20)]
Count = Annotated[int, Meta(ge=0, le=10**6)]

Calling = Literal["leader", "warrior", "tinkerer", "healer", "mystic", "scamp", "archer"]  # a mouse's class
Condition = Literal["stunned", "webbed", "knocked-down", "charmed"]
Stat = Literal[
    "battle",
    "defense",
    "lore",
    "move",
    "search",  # more dice
    "pierce",  # fewer dice for the defender
    "crosses",  # red lines and pipe gaps
    "floats",  # crosses water as if it were floor
    "slips",  # is never pinned
    "avenging",  # a die for each other wounded mouse in the space
    "sly",  # pierces foes lower on the track
    "versatile",  # a ranged weapon that is melee in its own space
    "inspires",  # dice for each other mouse in the space, when it battles
    "shelters",  # and when it defends
    "flanks",  # dice against a foe in another mouse's space
    "perched",  # dice from a ledge or a height
    "snipes",  # shoots past near foes
    "reaches",  # strikes from two spaces away
    "topples",  # any hit knocks down
    "sweeps",  # spare wounds go on to another foe in the same space
    "soothes",  # beating a foe heals the most hurt near mouse
    "loots",  # cheese for each foe beaten
    "thorns",  # a melee foe whose every hit is blocked is wounded
    "ponders",  # cheese for a turn in battle without a step
    "tiptoes",  # never springs a mousetrap
    "climbs",  # goes up a yellow line in one step
]

Minions = Annotated[dict[Id, Small], Meta(max_length=8)]
GREEDY = "greedy-"  # before a minion's id, in `Minions`

"""The ways to play, and which of them rule each other out."""

from collections.abc import Mapping

from msgspec.structs import replace

from boardgames_gui.core.errors import BadOption
from boardgames_gui.core.features import YOUNG_RULES
from boardgames_gui.core.little import LittleHelp
from boardgames_gui.core.options import Option, Value
from boardgames_gui.core.paths import typed_path
from boardgames_gui.core.rules import Setup
from boardgames_gui.core.sentences import Message, authored, sentences
from boardgames_gui.games.magikus.levels import LEVELS, RACE, together
from boardgames_gui.games.magikus.rules.contract import LUCKY_STAR
from boardgames_gui.games.magikus.rules.house import STANDARD, HouseRules, house_problems
from boardgames_gui.games.magikus.rules.house_files import HOUSE_RULES, read_house_rules

OPTIONS = (
    Option(
        "together",
        Message("Together"),
        Message("Race each other, or all brew one spell before the candle burns down"),
        RACE,
        (RACE, *LEVELS),
        "magikus/together-easy",
        titles={
            RACE: Message("Race"),
            "easy": Message("Together, with a tall candle"),
            "medium": Message("Together, with a shorter candle"),
            "hard": Message("Together, with a tiny candle"),
        },
        synonyms={"false": RACE, "true": "easy"},
        up_front=True,
        pictures={RACE: "magikus/race", **{level: f"magikus/together-{level}" for level in LEVELS}},
        abouts={
            RACE: Message("Be the first to find everything on your scroll"),
            "easy": Message("Help each other to fill one cauldron, before a tall candle burns down"),
            "medium": Message("Help each other to fill one cauldron, before a shorter candle burns down"),
            "hard": Message("Help each other to fill one cauldron, before a tiny candle burns down"),
        },
        short_titles={
            "easy": Message("Together,\neasy"),
            "medium": Message("Together,\nmedium"),
            "hard": Message("Together,\nhard"),
        },
    ),
    Option.switch(
        "no-stealing",
        Message("No stealing"),
        Message("Everyone keeps what they find"),
        "magikus/no-stealing",
        up_front=True,
    ),
    Option.switch(
        "fifth-element",
        Message("The fifth element"),
        Message("You need the bat, too, to win"),
        "magikus/bat",
        up_front=True,
    ),
    Option.switch(
        "secret-spell",
        Message("Secret spell"),
        Message("Make your own hidden recipe"),
        "magikus/scroll-secret",
        up_front=True,
    ),
    Option(
        "house-rules",
        Message("House rules"),
        Message("Your own shelf, die and recipe"),
        default=None,
        picture="magikus/house-rules",
        file_format=HOUSE_RULES.name,
        resets=("no-stealing", "fifth-element", "secret-spell"),
    ),
)

LITTLE_HELP: LittleHelp[HouseRules] = LittleHelp(
    LUCKY_STAR,
    Message("Lucky star"),
    Message(
        "When you find nothing new, your lucky star gives you another go. "
        "If you are winning a race, it has a nap."
    ),
    "magikus/lucky-star",
    given=lambda house, seats: replace(house, little=seats),
    gentle={"no-stealing": True},
)


def prepare(players: int, options: Mapping[str, Value]) -> Setup[HouseRules]:
    """What was asked for goes before what a file says."""
    path = options.get("house-rules")
    house = read_house_rules(typed_path(path)) if path else STANDARD
    title = authored(house.title)
    if (level := str(options.get("together") or RACE)) != RACE:
        _check_together(level, options)
        house = replace(together(house, players, level), secret_spell=False)
    elif options.get("no-stealing"):
        house = house.without_stealing()
    elif options.get("no-stealing") is False and not house.has_stealing:
        raise BadOption(Message("“{title}” has no glove on its die, so nobody can steal.", title=title))
    house = replace(
        house,
        fifth_element=bool(options.get("fifth-element", house.fifth_element and house.has_stealing)),
        secret_spell=bool(options.get("secret-spell", house.secret_spell)),
    )
    if house.fifth_element and not house.has_stealing:
        raise BadOption(Message("Only the stealing glove can catch the bat."))
    if problems := house_problems(house):
        why = Message("“{title}” cannot be played as a secret spell.", title=title)
        raise BadOption(sentences(why, *problems))
    chosen: dict[str, Value] = {
        "together": level,
        "no-stealing": not house.has_stealing,
        "fifth-element": house.fifth_element,
        "secret-spell": house.secret_spell,
        "house-rules": house.title if path else None,
    }
    return Setup(players, chosen, house)


def _check_together(level: str, options: Mapping[str, Value]) -> None:
    if level not in LEVELS:
        raise BadOption(Message("There is no such way to play together: {level}", level=repr(level[:40])))
    if options.get("fifth-element") or options.get("secret-spell"):
        raise BadOption(Message("There is no bat and no secret when you brew together."))
    if options.get("no-stealing") is False:
        raise BadOption(Message("Nobody steals when you brew together."))


def needs(setup: Setup[HouseRules]) -> tuple[str, ...]:
    return () if setup.content.has_stealing else (YOUNG_RULES,)

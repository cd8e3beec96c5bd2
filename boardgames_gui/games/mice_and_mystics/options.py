"""The options of Mice and Mystics, and the content that they choose."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, get_args

from msgspec.structs import replace

from boardgames_gui.core.errors import BadFile, BadOption
from boardgames_gui.core.features import SECOND_BOOK
from boardgames_gui.core.game import Sequel
from boardgames_gui.core.options import Option, Value
from boardgames_gui.core.paths import typed_path
from boardgames_gui.core.rules import Outcome, Setup
from boardgames_gui.core.sentences import Message, authored, listed, separated
from boardgames_gui.core.text import one_line
from boardgames_gui.games.mice_and_mystics import campaign
from boardgames_gui.games.mice_and_mystics.content import files
from boardgames_gui.games.mice_and_mystics.content.chapter import Chapter
from boardgames_gui.games.mice_and_mystics.rules import owners
from boardgames_gui.games.mice_and_mystics.rules.state import Content, Difficulty

GAME_ID = "mice-and-mystics"
_ART = "mice_and_mystics"
_HEROES = {
    "collin": authored("Collin"),
    "nez": authored("Nez"),
    "tilda": authored("Tilda"),
    "maginos": authored("Maginos"),
    "filch": authored("Filch"),
}
_KEPT = ("difficulty", "ties", "lessons")  # from one match to the next
_PARTIES = (
    "collin,nez,tilda,maginos",
    "collin,nez,tilda,filch",
    "collin,tilda,maginos,filch",
    "nez,tilda,maginos,filch",
)


def numbered_title(number: int, title: str) -> Message:
    return Message("{number}. {title}", number=number, title=authored(title))


def _parse_party(text: str) -> str:
    """Raises BadOption."""
    party, heroes = [name.strip().lower() for name in text.split(",")], files.shipped_book().heroes
    if not set(party) <= heroes.keys() or len(set(party)) < len(party) or len(party) > 4:
        raise BadOption(
            Message(
                "party must list up to four of {heroes}, with commas between, not {text}",
                heroes=", ".join(heroes),
                text=repr(text),
            )
        )
    return ",".join(party)


OPTIONS = (
    Option(
        "campaign",
        Message("Campaign"),
        Message("What is won in it is kept for the next chapter"),
        None,
        picture=f"{_ART}/storybook",
        file_format=campaign.CAMPAIGN.name,
        unset=Message("Just one chapter"),
        resets=("chapter", "party", "mice"),
        designer=Message("Open"),
    ),
    Option(
        "chapter",
        Message("Chapter"),
        Message("They are best in order"),
        1,
        tuple(files.CHAPTERS),
        f"{_ART}/page",
        files.CHAPTER.name,
        resets=("party",),
        titles={
            n: numbered_title(n, files.CHAPTER.open(path)["title"]) for n, path in files.CHAPTERS.items()
        },
    ),
    Option(
        "party",
        Message("Party"),
        Message("It can be changed before the chapter begins"),
        None,
        _PARTIES,
        f"{_ART}/collin-portrait",
        unset=Message("One that suits"),
        titles={party: separated(", ", (_HEROES[hero] for hero in party.split(","))) for party in _PARTIES},
        parser=_parse_party,
    ),
    Option(
        "mice",
        Message("Mice"),
        Message("Who played which mouse in the chapter before"),
        None,
        parser=lambda text: owners.spell(owners.parse(text)),
        in_set_up=False,
        matters=lambda options: False,
    ),
    Option(
        "difficulty",
        Message("Difficulty"),
        Message("Easy has more pages and hearts"),
        "normal",
        get_args(Difficulty),
        f"{_ART}/heart",
        titles={"easy": Message("Easy"), "normal": Message("Normal"), "hard": Message("Hard")},
        up_front=True,
        pictures={
            "easy": f"{_ART}/cheese",
            "normal": f"{_ART}/rat-portrait",
            "hard": f"{_ART}/brodie-portrait",
        },
    ),
    Option(
        "ties",
        Message("Ties"),
        Message("Who decides when a minion has two equal choices"),
        "auto",
        ("auto", "players"),
        f"{_ART}/rat-portrait",
        titles={"auto": Message("Automatic"), "players": Message("The players choose")},
    ),
    Option(
        "lessons",
        Message("Lessons"),
        Message("Chapter 1 explains the rules"),
        True,
        (False, True),
        "common/hint",
        up_front=True,
    ),
)


def prepare(players: int, given: Mapping[str, Value]) -> Setup[Content]:
    options: dict[str, Any] = {option.name: option.default for option in OPTIONS} | dict(given)
    story = campaign.for_play(options["campaign"]) if options["campaign"] else None
    latest = campaign.next_chapter(story) if story else 1
    name = given.get("chapter") or latest
    number = name if isinstance(name, int) else None
    if story and not number:
        raise BadOption(Message("A chapter of your own is played by itself, and not in a campaign."))
    if story and number and number > latest:
        raise BadOption(
            Message(
                "“{campaign}” has only come as far as chapter {number}.",
                campaign=story.label,
                number=latest,
            )
        )
    if number:
        book = files.book_for(chapter := files.shipped_chapter(number))
    else:
        chapter, book = files.read_with_book(typed_path(name))
    last = story.attempts[-1] if story and story.attempts else None
    heroes, seats = (last.party, last.seats) if last else ((), ())  # an older release kept no seats
    kept = owners.parse(options["mice"]) if options["mice"] else dict(zip(heroes, seats, strict=False))
    party = _party_for(chapter, options["party"], players, kept or heroes)
    tiles = {
        key: tile
        for key, tile in files.shipped_tiles().items()
        if _is_on_the_map(chapter, tile.castle.id, tile.tunnels.id)
    }
    chapter = chapter if options["lessons"] else replace(chapter, lessons={})
    content = Content(
        chapter,
        book,
        tiles,
        party,
        options["difficulty"],
        options["ties"] == "players",
        number,
        story,
        owners=kept,
    )
    options |= {"chapter": number or f"“{one_line(chapter.title)}”", "campaign": story and story.title}
    return Setup(players, options | {"mice": None}, content)  # records keep the options, but not that one


def afresh(setup: Setup[Content], given: Mapping[str, Value]) -> Setup[Content]:
    """The same chapter, with the campaign as the last try has left it, and with that try's mice."""
    story, number = setup.content.campaign, setup.content.number
    if not (story and (path := campaign.path_of(story.id))):
        return setup
    same = {name: setup.options[name] for name in (*_KEPT, "party") if name in setup.options}
    with suppress(BadOption, BadFile):  # then it is played as it was, and `conclude` says what is wrong
        if campaign.for_play(str(path)) != story:
            fresh = prepare(setup.players, same | {"campaign": str(path), "chapter": number})
            return replace(fresh, seed=setup.seed, first=setup.first)
    return setup


def needs(setup: Setup[Content]) -> tuple[str, ...]:
    chapter, is_own = setup.content.chapter, setup.content.number is None
    is_still = any("still" in minion.powers for minion in chapter.minions.values())
    brings_more = is_own and (chapter.cards or chapter.pictures or is_still)
    return (SECOND_BOOK,) if chapter.sets or brings_more else ()


def _is_on_the_map(chapter: Chapter, *faces: str) -> bool:
    return any(name in faces for row in chapter.map for name in row)


def _party_for(chapter: Chapter, given: str | None, players: int, kept: Iterable[str]) -> tuple[str, ...]:
    """The chapter's own mice take only the places that last time's leave."""
    staying = [hero for hero in kept if hero not in chapter.absent and hero in files.shipped_book().heroes]
    usual = tuple(dict.fromkeys((*staying, *chapter.party)))[: len(chapter.party)]
    party = tuple(_parse_party(given).split(",")) if given else usual
    heroes = files.shipped_book().heroes
    if absent := [authored(heroes[hero].name) for hero in party if hero in chapter.absent]:
        raise BadOption(
            Message("{mice} cannot be in the party at the start of this chapter.", mice=listed(absent))
        )
    if len(party) < players:
        raise BadOption(Message("{players} players need at least {players} mice.", players=players))
    return party


def sequel(options: Mapping[str, Value], outcome: Outcome) -> Sequel | None:
    """The next chapter, and after the last the book; or after a loss, the same one made easier."""
    number, path = options["chapter"], outcome.carried and campaign.path_of(outcome.carried)
    if not isinstance(number, int):
        return None
    kept: dict[str, Value] = {name: options[name] for name in _KEPT}
    kept |= ({"campaign": str(path)} if path else {}) | (outcome.for_next or {})
    if not outcome.won:
        easier = kept | _at_chapter(number, path) | {"difficulty": "easy"}
        offer = Sequel(Message("Try it on easy"), easier, f"{_ART}/cheese", is_progress=False)
        return None if options["difficulty"] == "easy" else offer
    if number + 1 not in files.CHAPTERS:
        return (
            Sequel(Message("Read our story"), kept, f"{_ART}/storybook", opens="campaign") if path else None
        )
    is_a_new_book = any(volume.chapters[0] == number + 1 for volume in files.VOLUMES)
    title = Message("On to book two") if is_a_new_book else Message("Next chapter")
    return Sequel(title, kept | _at_chapter(number + 1, path))


def _at_chapter(number: int, story: Path | None) -> dict[str, Value]:
    """Left out where a campaign has come to just that, so that the same options move on with it."""
    with suppress(BadFile):
        if story and campaign.read_campaign(story).chapters_won + 1 == number:
            return {}
    return {"chapter": number}

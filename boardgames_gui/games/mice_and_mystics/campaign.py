"""A family's way through the story, kept between evenings."""

import re
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from boardgames_gui.core.chance import derive, fresh_token
from boardgames_gui.core.errors import BadFile, CannotSave, Unreadable, located
from boardgames_gui.core.files import Format, encode_document
from boardgames_gui.core.options import Value
from boardgames_gui.core.paths import file_stem, home, typed_path, unused
from boardgames_gui.core.rules import Setup
from boardgames_gui.core.sentences import Message
from boardgames_gui.core.text import unlike
from boardgames_gui.core.writing import write_safely
from boardgames_gui.games.mice_and_mystics.content.checks import unknown
from boardgames_gui.games.mice_and_mystics.content.files import (
    CHAPTERS,
    VOLUMES,
    Checked,
    shipped_book,
    whole_box,
)
from boardgames_gui.games.mice_and_mystics.content.pages import MOST_PAGES, Pages, page_of
from boardgames_gui.games.mice_and_mystics.rules.state import Attempt, Campaign, Content, State

# The second version only adds the second book's chapters and cards.
CAMPAIGN = Format("mice-campaign", 2, Message("a Mice and Mystics campaign"), {1: dict})
SUFFIX = ".micecampaign"
FOLDER = "campaigns"
_NEW = re.compile(r"new:([0-9a-f]{16})")  # in place of a path, with the id that it will have


def read_campaign(path: Path) -> Campaign:
    """Raises BadFile."""
    campaign, book = CAMPAIGN.read(path, Campaign), whole_box()
    baggage, searched = campaign.baggage, [name for name, card in book.cards.items() if card.is_searched_for]
    problems = list(unknown("baggage", "hero", (*baggage.abilities, *baggage.keepsakes), book.heroes))
    problems += unknown("baggage.keepsakes", "search card", baggage.keepsakes.values(), searched)
    for hero in (hero for hero in baggage.abilities if hero in book.heroes):
        problems += unknown(
            f"baggage.abilities.{hero}", "ability", baggage.abilities[hero], book.abilities_for(hero)
        )
    problems += [
        located("attempts", Message("there is no chapter {number}", number=attempt.chapter))
        for attempt in campaign.attempts
        if attempt.chapter not in CHAPTERS
    ]
    if problems:
        raise BadFile(path, problems)
    return campaign


def check_campaign(path: Path) -> Checked:
    campaign = read_campaign(path)
    return Checked(
        campaign.title,
        f"the campaign “{campaign.title}”, with {campaign.chapters_won} of {len(CHAPTERS)} chapters won",
    )


def is_finished(story: Campaign) -> bool:
    return story.chapters_won >= len(CHAPTERS)


def next_chapter(story: Campaign) -> int:
    """Once it is finished, the last."""
    return min(story.chapters_won + 1, len(CHAPTERS))


def new_name() -> str:
    """For the `campaign` option: one that gets its file only when it is played."""
    return f"new:{fresh_token(8)}"


def new_id(name: Value) -> str | None:
    return found[1] if (found := _NEW.fullmatch(str(name))) else None


def named(name: Value) -> Campaign:
    """By its path, or by a `new_name`. Raises BadFile."""
    if not (wanted := new_id(name)):
        return read_campaign(typed_path(name))
    own = (story for _, story in own_campaigns() if story.id == wanted)
    return next(own, None) or _told_apart(Campaign(wanted, ""))


def for_play(name: Value) -> Campaign:
    """Every save of the match carries it, so its pages are left at home. Raises BadFile.

    One from elsewhere keeps them, since one's own copy will be made from this.
    """
    story = named(name)
    if new_id(name) or typed_path(name).absolute().parent == home() / FOLDER:
        return replace(story, attempts=tuple(replace(attempt, pages=()) for attempt in story.attempts))
    return story


def own_files() -> list[Path]:
    return sorted((home() / FOLDER).glob(f"*{SUFFIX}"))


def own_campaigns() -> Iterator[tuple[Path, Campaign]]:
    """Those that can be read."""
    for path in own_files():
        with suppress(BadFile):
            yield path, read_campaign(path)


def path_of(campaign_id: str) -> Path | None:
    return next((path for path, campaign in own_campaigns() if campaign.id == campaign_id), None)


def _own_copy(campaign_id: str) -> tuple[Path, Campaign] | None:
    """Raises CannotSave if it may be in a file that cannot be read just now."""
    unread = None
    for path in own_files():
        try:
            if (campaign := read_campaign(path)).id == campaign_id:
                return path, campaign
        except Unreadable as error:
            unread = Message(
                "{file} may be this campaign, but {problem}.", file=path.name, problem=error.problems[0]
            )
        except BadFile:
            continue
    if unread:
        raise CannotSave(unread)
    return None


def keep(campaign: Campaign, path: Path | None = None) -> Path:
    """With no path, in a new file. Raises CannotSave."""
    path = path or unused(home() / FOLDER / f"{file_stem(campaign.title)}{SUFFIX}")
    document = CAMPAIGN.document(campaign) | {"version": _oldest_version(campaign)}
    write_safely(path, encode_document(document, indent=True))
    return path


def _oldest_version(story: Campaign) -> int:
    """Release 1.0 would call a chapter or a card that it lacks damage."""
    baggage = story.baggage
    cards = {*baggage.keepsakes.values(), *(card for each in baggage.abilities.values() for card in each)}
    is_first_book = all(attempt.chapter in VOLUMES[0].chapters for attempt in story.attempts)
    return 1 if is_first_book and cards <= shipped_book().cards.keys() else 2


def _told_apart(story: Campaign) -> Campaign:
    free = unlike(story.title, [own.title for _, own in own_campaigns() if own.id != story.id])
    return story if free == story.title else replace(story, name=free)


def begin(name: str) -> Path:
    return keep(_told_apart(Campaign(fresh_token(8), name)))


def rename(story: Campaign, name: str) -> Path:
    """As it now is in its file, which it gets if it has none. Raises CannotSave."""
    path, story = _own_copy(story.id) or (None, story)
    return keep(_told_apart(replace(story, name=name)), path)


def commence(setup: Setup[Content]) -> None:
    """Give a new campaign its file. Raises CannotSave."""
    story = setup.content.campaign
    if story and not story.attempts and not _own_copy(story.id):
        keep(story)


def adopt(story: Campaign) -> tuple[Path, bool]:
    """Add a campaign from elsewhere to one's own. Raises CannotSave.

    It replaces one's own copy only if it has all that happened in that. If each has chapters that the other
    lacks, both are kept. Returns its file, and whether the two have parted like that.
    """
    path, own = _own_copy(story.id) or (None, None)
    ours, theirs = set(_history(own) if own else ()), set(_history(story))
    if own:
        story, whole = _filled_in(story, own), _filled_in(own, story)
        if path and theirs <= ours:
            return (path if whole == own else keep(whole, path)), False
    if ours <= theirs:
        return keep(story, path), False
    parted_at = next(attempt.match for attempt in _history(story) if attempt not in ours)
    twin = replace(story, id=f"{derive(0, (story.id, parted_at)):x}", name=f"{story.title} (their copy)")
    return adopt(twin)[0], True


def _history(story: Campaign) -> list[Attempt]:
    """Without what a copy loses on its way through an earlier release."""
    return [replace(attempt, seats=(), pages=()) for attempt in story.attempts]


def _filled_in(story: Campaign, other: Campaign) -> Campaign:
    """With whatever it has lost in that way, and another copy still has."""
    twins = dict(zip(_history(other), other.attempts, strict=True))
    pairs = ((own, twins.get(bare, own)) for own, bare in zip(story.attempts, _history(story), strict=True))
    attempts = (
        replace(own, seats=own.seats or twin.seats, pages=own.pages or twin.pages) for own, twin in pairs
    )
    return replace(story, attempts=tuple(attempts))


def _pages_for_the_book(story: Campaign, state: State) -> Pages:
    """Of the chapter that the story has come to. A loss has one page, and only the first time."""
    board, told = state.board, state.told
    if not board.won:
        is_told = any(attempt.pages for attempt in story.attempts if attempt.chapter > story.chapters_won)
        return () if is_told else told[-1:]
    opening = state.chapter.passages["opening"]
    if any(page.title == opening.title for page in told):
        return told
    # It was begun under a release that kept no pages.
    party = [mouse.kind for mouse in board.party]
    first = page_of(opening, party, state.flags, board.book.heroes[party[0]].name)
    return (replace(first, text=""), *told[1 - MOST_PAGES :])


def conclude(setup: Setup[Content], state: State, match: str) -> None:
    """Write a finished chapter into its campaign, unless that has been done. Raises CannotSave."""
    content = setup.content
    if not content.campaign or not content.number:
        return
    path, campaign = _own_copy(content.campaign.id) or (None, content.campaign)
    if all(attempt.match != match for attempt in campaign.attempts):
        party = tuple(mouse.kind for mouse in state.board.party)
        seats = tuple(mouse.seat or 0 for mouse in state.board.party)
        earned = tuple(
            title
            for flag, title in (state.baggage.achievements if state.baggage else {}).items()
            if flag not in content.campaign.baggage.achievements
        )
        won, is_new = state.board.won, content.number == campaign.chapters_won + 1
        pages = _pages_for_the_book(campaign, state) if is_new else ()
        attempt = Attempt(
            content.number, won, match, int(time.time()), content.difficulty, party, earned, seats, pages
        )
        goes_on = won and is_new and state.baggage
        keep(
            replace(campaign, attempts=(*campaign.attempts, attempt), baggage=goes_on or campaign.baggage),
            path,
        )

"""A family's way through the story, kept between evenings."""

import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from boardgames_gui.core.chance import derive, fresh_token
from boardgames_gui.core.errors import BadFile, CannotSave, Unreadable, located
from boardgames_gui.core.files import Format
from boardgames_gui.core.paths import file_stem, home, unused
from boardgames_gui.core.rules import Setup
from boardgames_gui.core.sentences import Message
from boardgames_gui.core.text import unlike
from boardgames_gui.games.mice_and_mystics.content.checks import unknown
from boardgames_gui.games.mice_and_mystics.content.files import CHAPTERS, Checked, whole_box
from boardgames_gui.games.mice_and_mystics.rules.state import Attempt, Campaign, Content, State

CAMPAIGN = Format("mice-campaign", 1, Message("a Mice and Mystics campaign"))
SUFFIX = ".micecampaign"
FOLDER = "campaigns"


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
    CAMPAIGN.write(path, campaign)
    return path


def begin(name: str) -> Path:
    story = Campaign(fresh_token(8), name)
    free = unlike(story.title, [own.title for _, own in own_campaigns()])
    return keep(story if free == story.title else replace(story, name=free))


def adopt(story: Campaign) -> tuple[Path, bool]:
    """Add a campaign from elsewhere to one's own. Raises CannotSave.

    It replaces one's own copy only if it has all that happened in that. If each has chapters that the other
    lacks, both are kept. Returns its file, and whether the two have parted like that.
    """
    path, own = _own_copy(story.id) or (None, None)
    ours, theirs = set(_history(own) if own else ()), set(_history(story))
    if path and theirs <= ours:
        return path, False
    if ours <= theirs:
        return keep(story, path), False
    parted_at = next(attempt.match for attempt in _history(story) if attempt not in ours)
    twin = replace(story, id=f"{derive(0, (story.id, parted_at)):x}", name=f"{story.title} (their copy)")
    return adopt(twin)[0], True


def _history(story: Campaign) -> list[Attempt]:
    """Without `seats`, which a copy loses on its way through an earlier release."""
    return [replace(attempt, seats=()) for attempt in story.attempts]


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
        pages = (state.told if won else state.told[-1:]) if is_new else ()
        attempt = Attempt(
            content.number, won, match, int(time.time()), content.difficulty, party, earned, seats, pages
        )
        goes_on = won and is_new and state.baggage
        keep(
            replace(campaign, attempts=(*campaign.attempts, attempt), baggage=goes_on or campaign.baggage),
            path,
        )

"""Which chapters there are to choose from, and what the picture of one needs."""

from collections import deque
from collections.abc import Mapping, Sequence
from typing import Annotated

import msgspec

from boardgames_gui.core.errors import BadFile
from boardgames_gui.core.options import Value
from boardgames_gui.core.paths import home
from boardgames_gui.core.rules import Setup
from boardgames_gui.core.writing import stamp
from boardgames_gui.games.mice_and_mystics import campaign
from boardgames_gui.games.mice_and_mystics.content.files import CHAPTER_SUFFIX, CHAPTERS
from boardgames_gui.games.mice_and_mystics.rules.state import Content

OWN_FOLDER = "chapters"


class Spread(msgspec.Struct, frozen=True):
    """The storybook, open at a chapter."""

    picture: str
    party: Annotated[tuple[str, ...], msgspec.Meta(max_length=4)]
    campaign: str = ""
    won: int = 0  # chapters, in that campaign
    cover: str = ""  # the stamp of a picture of the chapter's own


# Those of the latest set-ups, by their stamps. One is too large for a sketch, so only the host has it.
_covers: deque[tuple[str, str]] = deque(maxlen=4)


def own_cover(spread: Spread) -> str | None:
    return dict(_covers).get(spread.cover)


def sketch(setup: Setup[Content]) -> str:
    content, story = setup.content, setup.content.campaign
    spread = Spread(
        content.chapter.picture, content.party, *((story.title, story.chapters_won) if story else ())
    )
    if url := content.book.pictures.get(spread.picture):
        spread = msgspec.structs.replace(spread, cover=stamp(url.encode()))
        if not own_cover(spread):
            _covers.append((spread.cover, url))
    return msgspec.json.encode(spread).decode()


def own_chapters() -> list[str]:
    return sorted(map(str, (home() / OWN_FOLDER).glob(f"*{CHAPTER_SUFFIX}")))


def stops(players: int, options: Mapping[str, Value]) -> Sequence[Value]:
    """In a campaign, only as far as it has come."""
    if not options.get("campaign"):
        return [*CHAPTERS, *own_chapters()]
    try:
        return [*CHAPTERS][: campaign.next_chapter(campaign.named(options["campaign"]))]
    except BadFile:
        return [*CHAPTERS]

"""What a campaign's book says, chapter by chapter. It holds nothing that the family has not been told."""

from collections.abc import Iterator
from typing import NamedTuple

from boardgames_gui.games.mice_and_mystics.content.chapter import Chapter
from boardgames_gui.games.mice_and_mystics.content.files import shipped_book, shipped_chapter
from boardgames_gui.games.mice_and_mystics.content.pages import Page, page_of
from boardgames_gui.games.mice_and_mystics.rules.state import Attempt, Campaign


class Told(NamedTuple):
    number: int
    chapter: Chapter
    party: tuple[str, ...]
    pages: tuple[Page, ...]
    win: Attempt | None  # the first
    tries: int  # up to that

    @property
    def loss(self) -> Page | None:
        """It stands after the opening, and once, however often the chapter was lost."""
        return self.pages[1] if self.tries > bool(self.win) else None


def chapters_of(story: Campaign) -> Iterator[Told]:
    """Those that have been played to an end, won or lost."""
    deeds: set[str] = set()
    for number in sorted({attempt.chapter for attempt in story.attempts}):
        attempts, chapter = [a for a in story.attempts if a.chapter == number], shipped_chapter(number)
        win = next((attempt for attempt in attempts if attempt.won), None)
        losses = attempts[: attempts.index(win)] if win else attempts
        pages = [_retold(chapter, "opening", win or losses[0], story, deeds)]
        if losses:
            kept = next((loss.pages[-1] for loss in losses if loss.pages), None)
            pages.append(kept or _retold(chapter, "lost", losses[0], story, deeds))
        if win:
            deeds.update(win.achievements)
            pages[0], *rest = win.pages or (pages[0], _retold(chapter, "won", win, story, deeds))
            pages += rest
        yield Told(number, chapter, _party_of(win or losses[-1]), tuple(pages), win, len(losses) + bool(win))


def _party_of(attempt: Attempt) -> tuple[str, ...]:
    return tuple(hero for hero in dict.fromkeys(attempt.party) if hero in shipped_book().heroes)


def _retold(chapter: Chapter, passage: str, attempt: Attempt, story: Campaign, deeds: set[str]) -> Page:
    """For a page that was not kept, as by an earlier release. `deeds` are those done by then."""
    party = _party_of(attempt)
    flags = [flag for flag, title in story.baggage.achievements.items() if title in deeds]
    mouse = shipped_book().heroes[(party or chapter.party)[0]].name
    return page_of(chapter.passages[passage], party, flags, mouse)

"""Campaigns that have come so far, without anyone's having played them."""

from msgspec.structs import replace

from boardgames_gui.games.mice_and_mystics.content.pages import Page
from boardgames_gui.games.mice_and_mystics.rules.state import Attempt, Campaign

PARTY = ("collin", "nez", "tilda", "maginos")
LOSS = Page("Bedtime", picture="story-lost", parts=("Everyone went home.",))
PAGES = (
    Page("Setting out", picture="story-1", parts=("It was a dark night. " * 12,)),
    Page("A fork", picture="cheese", parts=("There were two ways.",), chose="The fine way"),
    Page("Bop", picture="sword", parts=("{mouse} struck the last blow.",), mouse="Tilda"),
    Page("Home", picture="story-1-won", parts=("And so to bed. " * 20,)),
)


def won(number, **changes):
    attempt = Attempt(number, True, f"won{number}", number, "normal", PARTY, (f"Deed {number}",), (), PAGES)
    return replace(attempt, **changes)


def lost(number, match="lost"):
    return Attempt(number, False, match, number, "normal", PARTY, pages=(LOSS,))


def story_of(chapters, *more, name="Ours"):
    return Campaign(name.lower(), name, (*map(won, range(1, chapters + 1)), *more))

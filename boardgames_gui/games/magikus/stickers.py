"""The album's stickers, and a replay's big moments."""

from boardgames_gui.core.stickers import Highlights
from boardgames_gui.games.magikus.rules.moves import Event
from boardgames_gui.games.magikus.rules.view import View

HIGHLIGHTS: Highlights[View, Event] = Highlights((), lambda seen: (), lambda event: None)

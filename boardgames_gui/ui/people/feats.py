"""What one person has done in each game: a star for every win, and their best score."""

from PySide6.QtWidgets import QWidget

from boardgames_gui.core.people import Person
from boardgames_gui.core.records import Record, Records
from boardgames_gui.core.sentences import Message, Translator, counted, separated
from boardgames_gui.games import CATALOGUE
from boardgames_gui.stage.widgets import STRETCH, Line, Picture, column, fill, row


class Feats(QWidget):
    def __init__(self, tr: Translator) -> None:
        super().__init__()
        self._tr = tr
        self._lines = {
            entry.id: (Line(role="quiet"), Picture(None, 32), Line(role="heading")) for entry in CATALOGUE
        }
        self.setLayout(games := column(spacing=0))
        for entry in CATALOGUE:
            about, star, wins = self._lines[entry.id]
            words = column(STRETCH, Line(tr(entry.title), "strong"), about, STRETCH, spacing=0)
            fill(games, line := row(Picture(entry.emblem, 44), words, wins, star))
            line.setStretch(1, 1)

    def show_for(self, person: Person, records: Records) -> None:
        for game, (about, star, wins) in self._lines.items():
            played = person.records(records, game)
            won = sum(record.won for record in played)
            about.say(self._tr(_summary(played)))
            star.show_picture("common/star" if won else "common/star-empty")
            wins.say(str(won) if won else "")
            wins.setAccessibleName(self._tr(counted("{count} win", "{count} wins", won)))


def _summary(played: list[Record]) -> Message:
    if not played:
        return Message("Not played yet")
    facts = [counted("{count} game", "{count} games", len(played))]
    if scores := [record.score for record in played if record.score is not None]:
        facts.append(Message("Best score: {score}", score=max(scores)))
    return separated(" · ", facts)

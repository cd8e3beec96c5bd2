"""What one person has done in each game: a star for every win, and their best score."""

from PySide6.QtWidgets import QWidget

from boardgames_gui.core.people import Person
from boardgames_gui.core.records import Record, Records
from boardgames_gui.core.sentences import Message, Translator, counted, listed, separated
from boardgames_gui.games import CATALOGUE
from boardgames_gui.stage.widgets import STRETCH, Line, Picture, column, fill, row


class Feats(QWidget):
    def __init__(self, tr: Translator) -> None:
        super().__init__()
        self._tr = tr
        self._lines = {
            entry.id: (Line(role="quiet"), Picture(None, 32), Line(role="heading")) for entry in CATALOGUE
        }
        self._helped = {entry.id: (Picture("common/little", 20), Line(role="small")) for entry in CATALOGUE}
        self.setLayout(games := column(spacing=0))
        for entry in CATALOGUE:
            about, star, wins = self._lines[entry.id]
            helped = row(*self._helped[entry.id], STRETCH, spacing=4)
            words = column(STRETCH, Line(tr(entry.title), "strong"), about, helped, STRETCH, spacing=0)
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
            helped = _with_help(played)
            self._helped[game][1].say(self._tr(helped))
            for widget in self._helped[game]:
                widget.setVisible(helped is not None)


def _with_help(played: list[Record]) -> Message | None:
    wins = sum(record.won and record.was_helped for record in played)
    best = max((record.score for record in played if record.score is not None), default=None)
    facts = [counted("{count} win", "{count} wins", wins)] if wins else []
    if best is not None and all(record.was_helped for record in played if record.score == best):
        facts.append(Message("the best score"))
    return Message("With a little magic: {what}", what=listed(facts)) if facts else None


def _summary(played: list[Record]) -> Message:
    if not played:
        return Message("Not played yet")
    facts = [counted("{count} game", "{count} games", len(played))]
    if scores := [record.score for record in played if record.score is not None]:
        facts.append(Message("Best score: {score}", score=max(scores)))
    return separated(" · ", facts)

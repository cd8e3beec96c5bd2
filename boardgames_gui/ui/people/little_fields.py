"""The mark of a little one, and what each game then does for them."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QBoxLayout, QWidget

from boardgames_gui.core.people import Person
from boardgames_gui.core.sentences import Message, Translator
from boardgames_gui.games import all_games
from boardgames_gui.stage.widgets import Picture, Text, column, picture_tile, row

_GUIDE = Message("A voice and a hand teach each game, one rule at a time. Games start easy.")


def little_helps(tr: Translator) -> QWidget:
    def line(picture: str, title: Message, about: Message) -> QBoxLayout:
        line = row(
            Picture(picture, 48), column(Text(tr(title), "strong"), Text(tr(about), "quiet"), spacing=0)
        )
        line.setStretch(1, 1)
        return line

    own = [
        line(help.picture, Message("{game}: {help}", game=game.title, help=help.title), help.about)
        for game in all_games()
        if (help := game.little)
    ]
    helps = QWidget()
    helps.setLayout(column(line("common/hand", Message("Every game"), _GUIDE), *own, spacing=8))
    return helps


class LittleFields(QWidget):
    changed = Signal()

    def __init__(self, person: Person, tr: Translator) -> None:
        super().__init__()
        title, about = tr("Little one"), tr("For a child who cannot read yet")
        self.mark = picture_tile("common/little", title, about, None, tick=True, wrap=True, side=72)
        self.mark.setChecked(person.is_little)
        self.mark.toggled.connect(self._show)
        title, about = tr("Teach again"), tr("Every game starts its tips afresh")
        self.again = picture_tile("common/again", title, about, None, tick=True, wrap=True)
        self._helps = little_helps(tr)
        self.setLayout(column(self.mark, self.again, self._helps, spacing=6))
        self.again.setVisible(bool(person.learnt))
        self._show()

    def _show(self) -> None:
        self._helps.setVisible(self.mark.isChecked())
        self.changed.emit()

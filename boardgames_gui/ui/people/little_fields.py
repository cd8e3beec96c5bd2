"""The mark of a little one, and what each game then does for them."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from boardgames_gui.core.people import Person
from boardgames_gui.core.sentences import Message, Translator
from boardgames_gui.games import all_games
from boardgames_gui.stage.widgets import Button, Picture, Text, column, fill, picture_tile, row

_GUIDE = Message("A voice and a hand teach each game, one rule at a time. Games start easy.")


class LittleFields(QWidget):
    changed = Signal()

    def __init__(self, person: Person, tr: Translator) -> None:
        super().__init__()
        self._tr = tr
        self.forgets = False  # what they have been taught
        about = tr("For a child who cannot read yet")
        self.mark = picture_tile(
            "common/little", tr("Little one"), about, None, tick=True, wrap=True, side=72
        )
        self.mark.setChecked(person.is_little)
        self.mark.toggled.connect(self._show)
        self._again = Button(tr("Teach every game again"), self._forget, "common/again")
        self._again.setCheckable(True)
        self._again.setVisible(bool(person.learnt))
        self._gifts = QWidget()
        self._gifts.setLayout(gifts := column(spacing=6))
        fill(gifts, self._gift("common/hand", Message("Every game"), _GUIDE))
        for game in all_games():
            if little := game.little:
                title = Message("{game}: {help}", game=game.title, help=little.title)
                fill(gifts, self._gift(little.picture, title, little.about))
        self.setLayout(column(self.mark, self._gifts, self._again, spacing=6))
        self._show()

    def _gift(self, picture: str, title: Message, about: Message) -> QWidget:
        words = column(Text(self._tr(title), "strong"), Text(self._tr(about), "quiet"), spacing=0)
        gift = QWidget()
        gift.setLayout(line := row(Picture(picture, 44), words))
        line.setStretch(1, 1)
        return gift

    def _forget(self) -> None:
        self.forgets = self._again.isChecked()

    def _show(self) -> None:
        self._gifts.setVisible(self.mark.isChecked())
        self.changed.emit()

"""“Make it easier” and “Make it harder”: two buttons, and the changes that they find."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QProgressBar, QSizePolicy, QWidget

from boardgames_gui.core.errors import Refused
from boardgames_gui.core.sentences import Message, Translator, sentences
from boardgames_gui.games.flick_maze.drawing import GOOD, RED, picture
from boardgames_gui.games.flick_maze.editor.document import Document
from boardgames_gui.games.flick_maze.editor.links import twins
from boardgames_gui.games.flick_maze.editor.study import Study
from boardgames_gui.games.flick_maze.editor.tiles import leaving_the_keys, paint_kind
from boardgames_gui.games.flick_maze.editor.tweaks import Offer, Tweak, Wish, search
from boardgames_gui.games.flick_maze.editor.verdicts import percent, what_changes
from boardgames_gui.games.flick_maze.track.model import Theme
from boardgames_gui.stage import theme
from boardgames_gui.stage.items import pen
from boardgames_gui.stage.slices import Slices
from boardgames_gui.stage.widgets import Button, Line, Text, Tile, clear, column, row
from boardgames_gui.stage.zoom import zoomed

WISHES: dict[Wish, tuple[Message, str]] = {
    "easier": (Message("Make it easier"), "easy"),
    "harder": (Message("Make it harder"), "hard"),
}
_PRESS_ONE = Message("Press one to take it.")
_LINKED = Message("Its linked lanes change with it.")
_NONE = {
    "easier": Message("No change of one piece was found that makes it easier."),
    "harder": Message("No change of one piece was found that makes it harder."),
}


class Offers(QWidget):
    toggled = Signal()  # opened or closed
    keys_freed = Signal()  # the card that had them has gone
    previewed = Signal(object)  # a Tweak, or None

    def __init__(self, tr: Translator, document: Document, study: Study) -> None:
        super().__init__()
        self._tr, self._document, self._study = tr, document, study
        self.wish: Wish | None = None
        self.cards: list[OfferCard] = []
        self._by_keys = False
        self.searching = Slices(self)
        self.buttons = {
            wish: leaving_the_keys(Button(tr(title), partial(self.toggle, wish), picture(icon), "tab"))
            for wish, (title, icon) in WISHES.items()
        }
        for button in self.buttons.values():
            button.setCheckable(True)
            button.setText(
                "\n".join(button.accessibleName().rsplit(maxsplit=1))
            )  # the two stand side by side
            zoomed(button.setIconSize, QSize(30, 30))
        self.note, self._progress = Text(role="quiet"), QProgressBar(textVisible=False)
        self._list = column(spacing=4)
        self.setLayout(column(self._list, self._progress, self.note, spacing=4))
        self.hide()
        study.asked.connect(self.close_list)
        document.changed.connect(self._follow_the_track)
        self._searched = document.track, document.links

    def toggle(self, wish: Wish, by_keys: bool = False) -> None:
        """With `by_keys`, the first card that is found takes the focus."""
        self._open(None if wish == self.wish else wish, by_keys)

    def close_list(self) -> None:
        if self.wish:
            self._open(None)

    def _follow_the_track(self) -> None:
        if self.wish and (self._document.track, self._document.links) != self._searched:
            self.close_list()

    def _open(self, wish: Wish | None, by_keys: bool = False) -> None:
        if any(card.hasFocus() for card in self.cards):
            self.keys_freed.emit()
        self.wish, self.cards, self._by_keys = wish, [], by_keys
        self.searching.stop()
        clear(self._list)
        self.previewed.emit(None)
        for each, button in self.buttons.items():
            button.setChecked(each == wish)
        self.setVisible(wish is not None)
        if wish:
            self.note.setText(self._tr("Looking…"))
            self._searched = self._document.track, self._document.links
            self._progress.setValue(0)
            self._progress.show()
            self.searching.start(self._search(wish))
        self.toggled.emit()

    def _search(self, wish: Wish) -> Iterator[None]:
        try:
            for found in search(self._document.track, self._study.question, wish, self._document.links):
                if isinstance(found, Offer):
                    self._add(found)
                else:
                    self._progress.setValue(round(100 * found))
                yield
            note = sentences(_PRESS_ONE if self.cards else _NONE[wish], _LINKED if self._is_linked else None)
        except Refused as refusal:
            note = refusal.message
        self._progress.hide()
        self.note.setText(self._tr(note))

    @property
    def _is_linked(self) -> bool:
        lane = self._study.question.lane_of(self._document.track.pieces)
        return bool(lane and twins(self._document.links, frozenset([lane.launch])))

    def _add(self, offer: Offer) -> None:
        take = partial(self._document.edit, offer.tweak.edit, alone=True)  # it has the linked lanes already
        card = OfferCard(self._tr, offer, self._document.track.theme, take, self.previewed.emit)
        self._list.addWidget(card)
        QWidget.setTabOrder(self.cards[-1] if self.cards else self.buttons["harder"], card)
        self.cards.append(card)
        card.show()
        if self._by_keys and len(self.cards) == 1:
            card.setFocus()


class OfferCard(Tile):
    def __init__(
        self,
        tr: Translator,
        offer: Offer,
        table: Theme,
        take: Callable[[], object],
        preview: Callable[[Tweak | None], object],
    ) -> None:
        self.offer, self._preview = offer, preview
        what = what_changes(offer.tweak)
        effect = Message("{before} → {after}", before=percent(offer.before), after=percent(offer.after))
        self.effect = Line(tr(effect), "notice")
        face = row(
            _TweakPicture(offer.tweak, table),
            column(Text(tr(what), "small"), self.effect, spacing=0),
            margin=5,
        )
        face.setStretch(1, 1)
        super().__init__(tr(sentences(what, effect)), face, take)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)  # its words wrap
        leaving_the_keys(self)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Enter, QEvent.Type.FocusIn) and self.isVisible():
            self._preview(self.offer.tweak)
        elif event.type() in (QEvent.Type.Leave, QEvent.Type.FocusOut):
            self._preview(None)
        return super().event(event)


class _TweakPicture(QWidget):
    """The piece that goes, the piece that comes, or both."""

    def __init__(self, tweak: Tweak, table: Theme) -> None:
        super().__init__()
        self._tweak, self._table = tweak, table
        zoomed(self.setFixedSize, 92, 46)

    def paintEvent(self, event: QPaintEvent) -> None:
        old, new, unit = self._tweak.old, self._tweak.new, self.height() / 46
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(unit, unit)
            if old and new:
                paint_kind(painter, old, self._table, QRectF(2, 8, 30, 30))
                paint_kind(painter, new, self._table, QRectF(47, 2, 43, 42))
                painter.setPen(pen(theme.GOLD, 3))
                painter.drawPolyline([QPointF(37, 17), QPointF(43, 23), QPointF(37, 29)])
            elif kind := old or new:
                paint_kind(painter, kind, self._table, QRectF(32, 2, 56, 42))
                painter.setPen(pen(theme.OUTLINE, 2))
                painter.setBrush(QColor(GOOD if new else RED))
                painter.drawEllipse(middle := QPointF(15, 23), 11, 11)
                painter.setPen(pen(theme.PARCHMENT, 3.5))
                for arm in (QPointF(5.5, 0), QPointF(0, 5.5))[: 2 if new else 1]:
                    painter.drawLine(middle - arm, middle + arm)

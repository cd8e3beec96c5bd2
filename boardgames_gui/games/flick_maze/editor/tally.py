"""While a track is tried: the flick's power, and how many have gone in."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from boardgames_gui.core.sentences import Message, Translator
from boardgames_gui.games.flick_maze.drawing import RED, star
from boardgames_gui.games.flick_maze.editor.tiles import leaving_the_keys
from boardgames_gui.games.flick_maze.editor.trial import Trial
from boardgames_gui.games.flick_maze.editor.verdicts import percent
from boardgames_gui.stage import theme
from boardgames_gui.stage.fields import Switch
from boardgames_gui.stage.items import pen
from boardgames_gui.stage.widgets import STRETCH, Line, column, row, set_tip
from boardgames_gui.stage.zoom import px, zoomed

_RECENT = 10


class Tally(QWidget):
    def __init__(self, tr: Translator) -> None:
        super().__init__()
        self._tr = tr
        self.trial: Trial | None = None
        self.power, self.aim, self.count = Line(role="strong"), Line(role="quiet"), Line(role="heading")
        self._gauge, self._recent = _Gauge(), _Recent()
        self.sway = leaving_the_keys(Switch(tr("Sway, as in a match")))
        set_tip(self.sway, tr("In a match the flick sways, and players must let go at the right moment."))
        self.sway.toggled.connect(self._set_sway)
        numbers = row(self.power, STRETCH, self.aim, spacing=4)
        self.setLayout(column(self.count, self._recent, numbers, self._gauge, self.sway, spacing=2))
        self.hide()

    def follow(self, trial: Trial | None) -> None:
        self.trial = trial
        self.setVisible(trial is not None)
        if trial:
            trial.changed.connect(self._show)
            self._set_sway()

    def _set_sway(self) -> None:
        if self.trial:
            self.trial.set_sway(self.sway.isChecked())

    def _show(self) -> None:
        if not (trial := self.trial):
            return
        tr, shot, results = self._tr, trial.station.hand.shot, trial.results
        power = shot.power if trial.last or trial.station.hand.is_drawn else 0
        self.power.say(tr("Power {share}", share=percent(power)))
        self.aim.say(tr(_aim_in_words(shot.aim)))
        self._gauge.show_power(power, trial.last.power if trial.last else None)
        self._recent.show_results(results[-_RECENT:])
        so_far = Message("{scored} of {tries} in", scored=sum(results), tries=len(results))
        self.count.say(tr(so_far if results else Message("Have a go!")))


def _aim_in_words(aim: float) -> Message:
    if not (angle := round(abs(aim), 1)):
        return Message("Straight ahead")
    if aim < 0:
        return Message("{angle}° left", angle=f"{angle:g}")
    return Message("{angle}° right", angle=f"{angle:g}")


class _Gauge(QWidget):
    """With a white mark for the last flick."""

    def __init__(self) -> None:
        super().__init__()
        self._powers: tuple[float, float | None] = 0, None
        zoomed(self.setFixedHeight, 20)

    def show_power(self, power: float, last: float | None) -> None:
        if (power, last) != self._powers:
            self._powers = power, last
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        (power, last), bar = self._powers, QRectF(self.rect()).adjusted(*map(px, (2, 3, -2, -3)))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            for colour, share in ((theme.NIGHT, 1), (theme.GOLD, power)):
                painter.setBrush(QColor(colour))
                painter.drawRoundedRect(bar.adjusted(0, 0, (share - 1) * bar.width(), 0), px(7), px(7))
            if last is not None:
                x = bar.left() + last * bar.width()
                painter.setPen(pen("#FFFFFF", px(3)))
                painter.drawLine(QPointF(x, px(2)), QPointF(x, self.height() - px(2)))


class _Recent(QWidget):
    """A star for each flick that went in, and a cross for each miss."""

    def __init__(self) -> None:
        super().__init__()
        self._results: list[bool] = []
        zoomed(self.setFixedHeight, 26)

    def show_results(self, results: list[bool]) -> None:
        if results != self._results:
            self._results = results
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        step = min(self.height() * 1.2, self.width() / _RECENT)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for place in range(_RECENT):
                middle = QPointF((place + 0.5) * step, self.height() / 2)
                painter.setPen(Qt.PenStyle.NoPen)
                if place >= len(self._results):
                    painter.setBrush(QColor(theme.NIGHT))
                    painter.drawEllipse(middle, step / 4, step / 4)
                elif self._results[place]:
                    painter.setBrush(QColor(theme.GOLD))
                    painter.drawPolygon(star(complex(middle.x(), middle.y()), min(step, self.height()) / 2))
                else:
                    painter.setPen(pen(RED, px(3)))
                    for arm in (QPointF(step, step) / 5, QPointF(step, -step) / 5):
                        painter.drawLine(middle - arm, middle + arm)

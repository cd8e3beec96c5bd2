"""How the editor works: a page of pictures, drawn with the real pieces."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QLayout, QSizePolicy, QWidget

from boardgames_gui.core.sentences import Message, Translator
from boardgames_gui.games.flick_maze.drawing import GOOD, Fit, outline_of, paint_pieces, picture
from boardgames_gui.games.flick_maze.editor.box import EXTRAS_BOX, NEEDS_AN_UPDATE
from boardgames_gui.games.flick_maze.editor.items import TWIN, paint_end
from boardgames_gui.games.flick_maze.editor.symmetry import Side
from boardgames_gui.games.flick_maze.themes import LOOKS
from boardgames_gui.games.flick_maze.track.model import Pieces, plan_of
from boardgames_gui.games.flick_maze.track.pieces import Kind, Piece
from boardgames_gui.games.flick_maze.track.pose import Pose
from boardgames_gui.stage import art, theme
from boardgames_gui.stage.cover import CardCover
from boardgames_gui.stage.fields import scrolling
from boardgames_gui.stage.items import around, pen
from boardgames_gui.stage.widgets import STRETCH, Button, Line, Text, column, panel, row
from boardgames_gui.stage.zoom import px, zoomed

_ACROSS = 3


class Scene(NamedTuple):
    """A little table, drawn with the real pieces."""

    pieces: Pieces
    rims: tuple[tuple[int, str], ...] = ()
    glows: bool = False  # at the last piece's end
    sign: tuple[int, str] | None = None  # a picture, on one of the pieces


class Lesson(NamedTuple):
    title: Message
    words: Message
    scenes: tuple[Scene, ...]  # before and after


def _run(*kinds: Kind, start: int = 0) -> Pieces:
    pieces = [Piece(kinds[0], Pose(heading=start))]
    for kind in kinds[1:]:
        pieces.append(Piece(kind, pieces[-1].opening("out")))
    return tuple(pieces)


def _lessons() -> list[Lesson]:
    gold, hook = theme.GOLD, _run("launch", "straight", "right-90", "goal")
    short = _run("launch", "right-90", "goal")
    lane = _run("launch", "left-bumper", "goal")
    side = Side.of(plan_of(lane), "in")
    four = (*(p for n in range(4) for p in side.turned(n).lays(side.sees(lane[:-1]))), lane[-1])
    return [
        Lesson(
            Message("Build"),
            Message("Click a piece in the box, or press its key. It goes at the glowing end."),
            (Scene(_run("launch"), glows=True), Scene(_run("launch", "left-45"), ((1, gold),), glows=True)),
        ),
        Lesson(
            Message("Replace"),
            Message("Drop a piece on another, or pick one and press Enter. On a joint it goes in between."),
            (
                Scene(hook, ((1, gold),), sign=(1, "common/hand")),
                Scene(_run("launch", "booster", "right-90", "goal"), ((1, GOOD),)),
            ),
        ),
        Lesson(
            Message("Delete"),
            Message("Pick a piece and press Delete. The gap closes. Undo brings it back."),
            (Scene(hook, ((1, gold),), sign=(1, picture("delete"))), Scene(short)),
        ),
        Lesson(
            Message("Flip and rotate"),
            Message("F flips a piece, or turns a booster or a ramp round. R rotates, even while you drag."),
            (Scene(short, ((1, gold),)), Scene(_run("launch", "left-90", "goal"), ((1, gold),))),
        ),
        Lesson(
            Message("Repeat round the goal"),
            Message("Make lanes for a race. They change together until you unlink them (L)."),
            (Scene(lane), Scene(four, ((1, gold), (3, TWIN), (5, TWIN), (7, TWIN)))),
        ),
        Lesson(
            Message("Zoom, and more"),
            Message(
                "Scroll to look around. Pinch or Ctrl+scroll zooms. Right-click or hold a piece for its menu."
            ),
            (Scene(_run("launch", "gate", "left-45", "right-45", "goal"), sign=(2, picture("zoom-in"))),),
        ),
    ]


class Illustration(QWidget):
    def __init__(self, scenes: tuple[Scene, ...], height: int) -> None:
        super().__init__()
        self._scenes = scenes
        zoomed(self.setMinimumHeight, height)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def paintEvent(self, event: QPaintEvent) -> None:
        whole, arrow = QRectF(self.rect()), px(28)
        width = (whole.width() - arrow * (len(self._scenes) - 1)) / len(self._scenes)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(LOOKS["parlour"].mat))
            painter.drawRoundedRect(whole, px(12), px(12))
            for number, scene in enumerate(self._scenes):
                room = QRectF(number * (width + arrow), 0, width, whole.height())
                _paint_scene(painter, scene, room.adjusted(*map(px, (10, 8, -10, -8))))
                if number:
                    art.paint(
                        painter,
                        "common/east",
                        around(QPointF(room.left() - arrow / 2, room.center().y()), arrow),
                    )


def _paint_scene(painter: QPainter, scene: Scene, room: QRectF) -> None:
    first, last = plan_of(scene.pieces).bounds
    first, last = (first - 45j, last + 65) if scene.glows else (first, last)
    zoom = min(px(55) / 100, room.width() / (last - first).real, room.height() / (last - first).imag)
    fit = Fit(complex(room.center().x(), room.center().y()) - (first + last) / 2 * zoom, zoom)
    for index, colour in scene.rims:
        piece = scene.pieces[index]
        painter.strokePath(
            (Fit.of(piece.pose).transform * fit.transform).map(outline_of(piece.kind)), pen(colour, px(6))
        )
    paint_pieces(painter, scene.pieces, fit, shadow=False)
    if scene.glows:
        painter.save()
        painter.translate(fit.at(scene.pieces[-1].opening("out").place(26)))
        painter.scale(zoom, zoom)
        paint_end(painter, is_tip=True)
        painter.restore()
    if scene.sign:
        at = fit.at(scene.pieces[scene.sign[0]].middle) + QPointF(0, px(18))
        art.paint(painter, scene.sign[1], around(at, px(36)))


class Guide(CardCover):
    def __init__(self, page: QWidget, tr: Translator) -> None:
        super().__init__(page)
        self._tr = tr

    def toggle(self) -> None:
        if self.isVisible():
            return self.close_card()
        if not self.layout():  # it is made only if it is asked for
            self.setLayout(column(panel(self._card(), "card"), margin=10))
        self.show()
        self._close.setFocus()

    def _card(self) -> QLayout:
        tr, lessons, extras = self._tr, QGridLayout(), row(spacing=8)
        zoomed(lessons.setSpacing, 12)
        for number, lesson in enumerate(_lessons()):
            words = Line(tr(lesson.title), "notice"), Text(tr(lesson.words), "quiet")
            words[1].setAlignment(Qt.AlignmentFlag.AlignTop)
            lessons.addLayout(
                column(Illustration(lesson.scenes, 96), *words, spacing=2), *divmod(number, _ACROSS)
            )
            lessons.setColumnStretch(number % _ACROSS, 1)
        for kind, stocked in EXTRAS_BOX.items():
            does = Text(tr(stocked.does), "quiet")
            extras.addLayout(column(Illustration((Scene(_run(kind)),), 62), does, STRETCH, spacing=2), 1)
        heading = row(Line(tr("Extras"), "notice"), Line(tr(NEEDS_AN_UPDATE), "quiet"), STRETCH)
        self._close = Button(tr("Close"), self.close_card, "common/back", "tab")
        sheet = column(lessons, heading, extras, spacing=6)
        sheet.setStretch(0, 1)
        area = scrolling(sheet)
        area.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # so that the keys can scroll it
        area.setAccessibleName(tr("How the editor works"))
        top = row(Line(tr("How the editor works"), "heading"), STRETCH, self._close)
        return column(top, area, margin=14, spacing=6)

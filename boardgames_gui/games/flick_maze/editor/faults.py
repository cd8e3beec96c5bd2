"""Marks on the pieces that are wrong, with words for one of them. More to build is not a fault."""

from itertools import product

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QFontMetricsF

from boardgames_gui.games.flick_maze.drawing import picture, plain, qt
from boardgames_gui.games.flick_maze.editor.document import Document
from boardgames_gui.games.flick_maze.editor.items import keep_size
from boardgames_gui.games.flick_maze.validator import track_problems
from boardgames_gui.stage import theme
from boardgames_gui.stage.items import Caption, Sprite, around
from boardgames_gui.stage.pool import Pool
from boardgames_gui.stage.spots import SpotScene
from boardgames_gui.stage.zoom import ZOOM

_MOST_MARKS = 60
_WIDEST, _LETTERS = 470, 16


class Faults:
    def __init__(self, scene: SpotScene, document: Document) -> None:
        self._tr, self._document = scene.props.tr, document
        self.marks = Pool(scene, _mark, z=12)
        self.words = scene.add(Caption(_WIDEST, _LETTERS, theme.OUTLINE, theme.WARNING), z=13)
        keep_size(self.words)
        self.place = QRectF()  # of the words, on the table
        self._about = QPointF()

    def show(self, is_wanted: bool) -> None:
        document = self._document
        problems = track_problems(document.track) if is_wanted else []
        faults = [(p.piece, p.text) for p in problems if p.piece is not None and not p.is_to_do][:_MOST_MARKS]
        for mark, (index, _) in zip(self.marks.take(len(faults)), faults, strict=True):
            mark.setPos(qt(document.track.pieces[index].middle))
            mark.setScale(ZOOM.factor)
        # One is spelt out at a time: the picked piece's, or else the first.
        first = min(faults, key=lambda fault: fault[0] not in document.selected, default=None)
        self.words.say(self._tr(first[1]) if first else "")
        self.words.setScale(ZOOM.factor)
        self._about = qt(document.track.pieces[first[0]].middle) if first else QPointF()

    def keep_clear(self, glow: QRectF, seen: QRectF, zoom: float) -> None:
        """The words go near their piece: never on the glowing end, and if they can, on no piece."""
        if not self.words.text:
            return
        scale, floor = ZOOM.factor / zoom, self._document.track.plan.floor
        letters = QFontMetricsF(theme.font(_LETTERS)).horizontalAdvance(self.words.text)
        width, height = min(_WIDEST, letters + 2 * _LETTERS) * scale, self.words.box.height() * scale
        x = self._about.x()
        if seen.contains(self._about):
            x = min(max(x, seen.left() + width / 2), seen.right() - width / 2)
        places = [
            around(QPointF(x, self._about.y() + way * (far + height / 2)), width, height)
            for far, way in product((45, 80, 120, 170), (-1, 1))
        ]

        def hides(place: QRectF) -> tuple[bool, bool, int]:
            along = (plain(place.center()) + width * step / 12 for step in range(-6, 7))
            covered = sum(floor.piece_at(point) is not None for point in along)
            return place.intersects(glow), not seen.contains(place.center()), covered

        self.place = min(places, key=hides)
        self.words.setPos(self.place.center())


def _mark() -> Sprite:
    keep_size(mark := Sprite(picture("problem"), 26))
    return mark

"""A guest needs no copy of the host's track, and is offered one."""

from collections.abc import Callable, Iterator

from PySide6.QtCore import QPointF, QRectF

from boardgames_gui.core.errors import CannotSave
from boardgames_gui.games.flick_maze import booklet
from boardgames_gui.games.flick_maze.controls import KEEP_TRACK
from boardgames_gui.games.flick_maze.drawing import picture
from boardgames_gui.games.flick_maze.track.model import Track
from boardgames_gui.stage import keys, theme
from boardgames_gui.stage.items import Caption, Sprite
from boardgames_gui.stage.slices import SLICE_S, Slices
from boardgames_gui.stage.spots import Spot, SpotScene

KEEP = "keep"


class Keepsake:
    def __init__(
        self,
        scene: SpotScene,
        room: QRectF,
        track: Track,
        tell: Callable[[str], None],
        redraw: Callable[[], None],
    ) -> None:
        self._track, self._tell = track, tell
        at = room.topRight() + QPointF(-124, 44)
        words = f"Keep this track ({keys.label(KEEP_TRACK, scene.props.choices)})"
        self._items = [
            scene.add(Sprite(picture("my-tracks"), 72), at, 70),
            scene.add(Caption(240, 22, theme.OUTLINE, theme.GOLD, words), at + QPointF(0, 48), 70),
        ]
        self._offered = False
        if not any(booklet.are_alike(track, booklet.shipped_track(name)) for name in booklet.SHIPPED):
            looking = Slices(scene)
            looking.start(self._look_among_own(), at_once_s=SLICE_S)
            looking.worked.connect(lambda: None if looking.busy else redraw())

    def _look_among_own(self) -> Iterator[None]:
        for _, own in booklet.own_tracks():
            if booklet.are_alike(self._track, own):
                return
            yield
        self._offered = True

    def spots(self) -> Iterator[Spot]:
        for item in self._items:
            item.setVisible(self._offered)
        if self._offered:
            place = self._items[0].place.united(self._items[1].place)
            yield Spot(KEEP, place, "Add this track to My tracks.", self.keep, glows=False)

    def keep(self) -> None:
        if not self._offered:
            return
        try:
            booklet.keep(self._track)
        except CannotSave as error:
            return self._tell(str(error))
        self._offered = False
        self._tell(f"“{self._track.name}” is in My tracks now.")

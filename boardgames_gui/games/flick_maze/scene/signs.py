"""What is held up over the table: the signal, a stop, and how a flick went."""

from collections.abc import Iterable
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF

from boardgames_gui.core.sentences import Message
from boardgames_gui.games.flick_maze.drawing import FINE, on_a_pixel, picture
from boardgames_gui.games.flick_maze.rules.state import State
from boardgames_gui.games.flick_maze.scene.clearings import clearest, round_about
from boardgames_gui.games.flick_maze.scene.layout import FlickLayout
from boardgames_gui.games.flick_maze.track.shape import DISC
from boardgames_gui.stage import theme
from boardgames_gui.stage.items import Caption, Plate, Sprite, around
from boardgames_gui.stage.motion import Ease, Script, Tween
from boardgames_gui.stage.spots import SpotScene

GO_MS = 700
_Z, _REMARK_Z = 60, 5.5
_RISES = 10
_REMARK = QSizeF(200, 42 + _RISES)


class Notice(NamedTuple):
    picture: str
    words: Message


class Sign:
    """A picture and a few words. It follows from the state and the time alone."""

    def __init__(self, scene: SpotScene, place: QRectF) -> None:
        self._scene, at = scene, place.center()
        self._plate = scene.add(Plate(theme.PARCHMENT, theme.OUTLINE, 26), z=_Z)
        self._plate.cover(place)
        high = place.height()
        self._picture = scene.add(
            Sprite(picture("go"), 0.84 * high), QPointF(place.left() + 0.57 * high, at.y()), _Z + 1
        )
        words = Caption(place.width() - 1.2 * high, round(0.52 * high), theme.OUTLINE)
        self.words = scene.add(words, at + QPointF(0.45 * high, 0), _Z + 1)
        self._is_new = True  # so that a sign that is made again in the middle of a second does not tick
        self._show(None)

    def show_time(self, state: State, game_ms: int) -> bool:
        """Returns whether it will change by itself."""
        notice = notice_at(state, game_ms)
        if notice != self._shown:
            self._show(notice)
            if state.phase == "countdown" and not self._is_new:
                self._scene.sound("tick")
        self._is_new = False
        return notice is not None and notice.picture in ("go", "stop")

    def _show(self, notice: Notice | None) -> None:
        self._shown = notice
        for item in (self._plate, self._picture):
            item.setVisible(notice is not None)
        self._picture.show_picture(picture(notice.picture if notice else "go"))
        self.words.say(self._scene.props.tr(notice.words) if notice else "")


def notice_at(state: State, game_ms: int) -> Notice | None:
    if state.phase == "countdown":
        left_ms = (state.until_ms or 0) - game_ms
        return Notice("stop", Message("{seconds}…", seconds=max(1, -(-left_ms // 1000))))
    if state.is_halted:
        return Notice("stop", Message("Stop!"))
    if state.phase == "play" and state.variant.real_time and game_ms < state.go_ms + GO_MS:
        return Notice("go", Message("Go!"))
    if state.phase != "cheer":
        return None
    if not state.replay:
        return Notice("replay", Message("A tie!"))
    if state.replay.begins_ms <= game_ms < state.replay.ends_ms:
        return Notice("replay", Message("Once more…"))
    return Notice("rounds", Message("Goal!"))


def place_for_remark(
    layout: FlickLayout, at: QPointF, sight: QRectF, discs: Iterable[QPointF], labels: Iterable[QRectF] = ()
) -> QRectF:
    """Near a disc that has stopped: never on the goal or a disc, and off the track if that is not far."""
    disc = 2 * DISC * layout.fit.zoom
    near = around(at, 900)
    busy = [place for place in (*layout.busy, *[*labels] * 5) if place.intersects(near)]
    precious = [layout.goal, *(around(other, disc + 8) for other in (at, *discs))]
    gaps = (disc / 2 + 6 + step * layout.fit.zoom for step in (0, 25, 50, 80))
    return clearest(_REMARK, round_about(at, _REMARK, gaps), sight, busy, precious)


def remark(scene: SpotScene, place: QRectF, words: Message, colour: str, pixels: float = FINE) -> Script:
    """A word or two. It lies flat on the table, so that discs and hints pass over it."""
    caption = Caption(place.width(), 28, theme.OUTLINE, colour, scene.props.tr(words))

    def rise(share: float) -> None:
        caption.setPos(on_a_pixel(place.center() + QPointF(0, _RISES * (0.5 - share)), pixels))

    scene.add(caption, z=_REMARK_Z)
    rise(0)
    try:
        yield Tween(250, rise, Ease.OutCubic)
        yield Tween(900)
    finally:
        scene.discard([caption])

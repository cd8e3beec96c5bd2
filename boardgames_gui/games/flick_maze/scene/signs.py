"""What is held up over the table: the signal, a stop, and how a flick went."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from boardgames_gui.core.sentences import Message
from boardgames_gui.games.flick_maze.drawing import picture
from boardgames_gui.games.flick_maze.rules.state import State
from boardgames_gui.stage import theme
from boardgames_gui.stage.items import Caption, Plate, Sprite
from boardgames_gui.stage.motion import Ease, Script, Tween, fly
from boardgames_gui.stage.spots import SpotScene

GO_MS = 700
_Z = 60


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
        notice = _notice_at(state, game_ms)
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


def _notice_at(state: State, game_ms: int) -> Notice | None:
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


def remark(scene: SpotScene, at: QPointF, words: Message, colour: str) -> Script:
    """A word or two beside a disc that has stopped."""
    room = scene.sceneRect().adjusted(130, 80, -130, 0)
    at = QPointF(min(max(at.x(), room.left()), room.right()), max(at.y(), room.top()))
    caption = scene.add(
        Caption(260, 28, theme.OUTLINE, colour, scene.props.tr(words)), at - QPointF(0, 44), _Z - 1
    )
    try:
        yield fly(caption, at - QPointF(0, 64), 250, ease=Ease.OutCubic)
        yield Tween(900)
    finally:
        scene.discard([caption])

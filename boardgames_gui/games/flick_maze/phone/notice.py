"""A picture with a few words under it."""

from PySide6.QtCore import QPointF

from boardgames_gui.core.sentences import Message
from boardgames_gui.stage import theme
from boardgames_gui.stage.items import Caption, Sprite
from boardgames_gui.stage.spots import SpotScene

_Z = 12  # under whatever is pulled


class Notice:
    def __init__(self, scene: SpotScene, at: QPointF, side: float, width: float, pixels: int) -> None:
        self._tr = scene.props.tr
        self.sprite = scene.add(Sprite("common/star", side), at - QPointF(0, 0.7 * pixels), _Z)
        self.words = scene.add(Caption(width, pixels), at + QPointF(0, side / 2), _Z + 1)
        self.show(None, None)

    def show(self, picture: str | None, words: Message | None, colour: str = theme.PARCHMENT) -> None:
        """What is hidden keeps its looks, since it mostly comes back the same."""
        self.sprite.setVisible(picture is not None)
        self.words.setVisible(words is not None)
        if picture:
            self.sprite.show_picture(picture)
        if words:
            self.words.say(self._tr(words))
            self.words.tint(theme.OUTLINE, colour)

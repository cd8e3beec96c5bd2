"""The line above the table. It never covers the table, as a passing message would."""

from PySide6.QtGui import QFontMetrics, QResizeEvent

from boardgames_gui.core.sentences import Message, Translator
from boardgames_gui.games.flick_maze.editor.document import Document, is_fresh
from boardgames_gui.stage import theme
from boardgames_gui.stage.widgets import Text, set_role
from boardgames_gui.stage.zoom import px, zoomed

_TRYING = Message("Pull the disc back and let go, or use the arrow keys.")
_LARGEST = 17  # of its roles' letters


class Status(Text):
    """What was last said, or else what can be done next. A long text takes two smaller lines."""

    def __init__(self, tr: Translator, document: Document) -> None:
        super().__init__()
        self._tr, self._document = tr, document
        self.full_text, self.is_trying = "", False
        self._said: tuple[Message | None, str] = None, "quiet"
        zoomed(self.setFixedHeight, 38)

    def say(self, text: Message | None, role: str = "notice") -> None:
        self._said = text, role
        self._show(text, role)

    def say_in_passing(self, text: Message | None) -> None:
        """Until None, when what was said before comes back."""
        self._show(*((text, "quiet") if text else self._said))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _show(self, text: Message | None, role: str) -> None:
        set_role(self, role if text else "quiet")
        words = self._tr(text or (_TRYING if self.is_trying else _what_next(self._document)))
        if words != self.full_text:
            self.full_text = words
            self.setText(words)
            self.setAccessibleName(words)
            self._fit()

    def _fit(self) -> None:
        is_long = QFontMetrics(theme.font(px(_LARGEST))).horizontalAdvance(self.full_text) > self.width()
        if is_long != self.property("long"):
            self.setProperty("long", is_long)
            self.style().polish(self)


def _what_next(document: Document) -> Message:
    plan = document.track.plan
    if is_fresh(document.track) or not plan.pieces:
        return Message("Click a piece to add it at the glowing end, or drag it to the table.")
    if not plan.lanes:
        return Message("Add a launch piece, where the disc will start.")
    if not all(lane.arrives for lane in plan.lanes):
        if plan.goal is None:
            return Message("Add more pieces at the glowing end, and finish with the goal.")
        return Message("Build on to the goal, or press “Finish this lane”.")
    if document.links:
        return Message("Linked lanes change together. Drop a piece on another to replace it.")
    return Message("Drop a piece on another to replace it, or on a joint to put it in between.")

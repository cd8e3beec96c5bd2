"""The row that asks for a story's name, in place of the storybook's buttons."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from boardgames_gui.core.sentences import Message, Translator
from boardgames_gui.games.mice_and_mystics.rules.state import UNNAMED
from boardgames_gui.games.mice_and_mystics.storybook.buttons import Tool
from boardgames_gui.stage.fields import Entry
from boardgames_gui.stage.widgets import STRETCH, Line, named, row
from boardgames_gui.stage.zoom import zoomed


class Naming(QWidget):
    def __init__(self, tr: Translator, came_or_went: Callable[[], object]) -> None:
        super().__init__()
        self._tr, self._came_or_went = tr, came_or_went
        self._then: Callable[[str], object] = lambda name: None
        self._question, self.name = Line(role="heading"), Entry(tr("Name"), hint=tr(UNNAMED))
        zoomed(self.name.setMinimumWidth, 240)
        self._done = Tool(tr("Begin"), lambda: self._then(self.name.text()), "common/tick", "main")
        self.name.returnPressed.connect(self._done.click)
        never_mind = Tool(tr("Never mind"), self.give_up, "common/back")
        self.setLayout(row(never_mind, STRETCH, self._question, self.name, self._done))
        self.hide()

    def ask(self, question: Message, name: str, answer: Message, then: Callable[[str], object]) -> None:
        self._then = then
        self._question.say(self._tr(question))
        named(self.name, self._tr(question)).setText(name)
        self._done.become(self._tr(answer), "common/tick")
        self._done.show_words(True)
        self.show()
        self.name.selectAll()
        self.name.setFocus()
        self._came_or_went()

    def give_up(self) -> None:
        self.hide()
        self._came_or_went()

"""The pages that Back leads through. Each waits, hidden, just as it was left."""

from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from boardgames_gui.stage.page import Page


def throw_away(page: Page) -> None:
    page.leave()
    page.deleteLater()


class Trail:
    def __init__(self, window: QWidget) -> None:
        self._window = window
        self.pages: list[Page] = []
        self._focus: dict[Page, QWidget | None] = {}

    def note_focus(self, page: Page) -> None:
        self._focus = {kept: self._focus.get(kept) for kept in self.pages} | {
            page: self._window.focusWidget()
        }

    def put_by(self, old: Page, before: Page, for_good: bool) -> None:
        """No kind of page is on the trail twice, so going round in a circle does not lengthen it."""
        if for_good or old.is_a_start or type(old) is Page:
            throw_away(old)
        else:
            old.setParent(self._window)
            old.step_aside()
            self.pages.append(old)
        self.forget(Page if before.is_a_start else type(before))

    def forget(self, kind: type[Page]) -> None:
        """The first page of this kind, and all that came after it."""
        while any(isinstance(page, kind) for page in self.pages):
            throw_away(self.pages.pop())

    def welcome_back(self, page: Page) -> None:
        focus = self._focus.get(page)
        (focus if focus and isValid(focus) else page).setFocus()
        page.come_back()

"""The pages that Back leads through. Each waits, hidden, just as it was left."""

from typing import NamedTuple

from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from boardgames_gui.stage.page import Page


def throw_away(page: Page) -> None:
    page.leave()
    page.deleteLater()


class Visit(NamedTuple):
    page: Page
    focus: QWidget | None

    def resume(self) -> None:
        (self.focus if self.focus and isValid(self.focus) else self.page).setFocus()
        self.page.come_back()
        self.page.fit()


class Trail:
    def __init__(self, window: QWidget) -> None:
        self._window = window
        self.visits: list[Visit] = []
        self.start: type[Page] = Page  # the kind of page at its far end, which is made afresh

    def put_by(self, old: Visit, before: Page, for_good: bool) -> None:
        """No kind of page is on the trail twice, so going round in a circle does not lengthen it."""
        if for_good or old.page.is_a_start or type(old.page) is Page:
            throw_away(old.page)
        else:
            old.page.setParent(self._window)
            old.page.step_aside()
            self.visits.append(old)
        if before.is_a_start:
            self.start = type(before)
            self.forget(Page)
        elif before.is_come_round_to:
            self.forget(type(before))
        for visit in [visit for visit in self.visits if type(visit.page) is type(before)]:
            self.visits.remove(visit)
            throw_away(visit.page)

    def forget(self, kind: type[Page]) -> None:
        """The first page of this kind, and all that came after it."""
        while any(isinstance(visit.page, kind) for visit in self.visits):
            throw_away(self.visits.pop().page)

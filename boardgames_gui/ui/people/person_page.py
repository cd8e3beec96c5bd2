"""Making or changing one person."""

from collections.abc import Callable

from boardgames_gui.core.people import Person
from boardgames_gui.stage.page import Page
from boardgames_gui.ui.navigator import Navigator


class PersonPage(Page):
    def __init__(
        self, window: Navigator, person: Person | None, then: Callable[[Person], object] | None
    ) -> None:
        super().__init__()

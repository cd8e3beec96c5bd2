"""Keeps a plan at the story that its players were last in, and says where that stands."""

from collections.abc import Callable, Mapping
from pathlib import Path

from PySide6.QtWidgets import QFrame

from boardgames_gui.core.options import Value
from boardgames_gui.core.saga import HalfPlayed, Saga
from boardgames_gui.core.sentences import Message
from boardgames_gui.stage.widgets import Button, Line, Picture, row, set_role
from boardgames_gui.ui.library.faces import Faces
from boardgames_gui.ui.navigator import Navigator
from boardgames_gui.ui.setup.carousel import Wish
from boardgames_gui.ui.setup.option_fields import open_designer
from boardgames_gui.ui.setup.plan import Plan


class Bookmark(QFrame):
    """It shows only for a chapter that is half played, or a story that is finished."""

    def __init__(
        self, window: Navigator, saga: Saga, plan: Plan, wish: Wish, start_again: Callable[[], object]
    ) -> None:
        super().__init__()
        set_role(self, "parchment")
        self._window, self._saga, self._plan = window, saga, plan
        self._chosen: dict[str, Value] | None = None  # which stands, whoever then comes or goes
        self.look_again()
        tr = window.translator
        self._faces, self._words, self._star = Faces(tr, 36), Line(), Picture("common/star", 36)
        self._again = Button(tr("Start it again"), start_again, "common/again", "tab")
        self._read = Button(tr("Read it"), self._open_the_book, "common/rulebook", "tab")
        self._new = Button(
            tr("A new story"), lambda: wish({saga.option: self._shelf.new}), "common/add", "tab"
        )
        line = row(self._faces, self._star, self._words, self._again, self._read, self._new, margin=4)
        line.setStretch(2, 1)
        self.setLayout(line)
        self.hide()
        if any(name in plan.given for name in plan.game.place_in_saga):  # it is on the table already
            self._chosen = self._place | {saga.option: self._shelf.as_now(self.story)}
            if self.story and window.joined and window.joined.client.outcome:  # so the story has moved on
                self._chosen = dict.fromkeys(self._place) | {saga.option: self._chosen[saga.option]}

    @property
    def story(self) -> Value:
        return self._plan.given.get(self._saga.option)

    @property
    def half_played(self) -> HalfPlayed | None:
        return self._shelf.half_played(self._plan.setup)

    @property
    def troubles(self) -> list[Message]:
        """A story that cannot be opened may be why a new one is offered."""
        return list(self._shelf.troubles[:1]) if self._saga.is_new(self.story) else []

    def look_again(self) -> None:
        props = self._window.props
        self._shelf = self._saga.shelf(props.people.read(), props.records.read())

    def note_choice(self, wish: Mapping[str, Value]) -> None:
        if any(name in wish for name in self._place):
            self._chosen = self._place

    def follow(self) -> None:
        """After any change to the plan."""
        if not self._turn_to_it():  # its file has gone bad, and the plan says so
            self.look_again()
            self._chosen = None
            self._turn_to_it()

    def show_plan(self) -> None:
        half = self.half_played
        is_finished = not half and self._shelf.is_finished(self._plan.setup)
        self._faces.show_chairs(self._window.props.people.now.up_to_date(half.chairs) if half else ())
        words = Message("This chapter is half played.") if half else Message("The end!")
        self._words.say(self._window.translator(words))
        for part in (self._faces, self._again):
            part.setVisible(bool(half))
        for other in (self._star, self._read, self._new):
            other.setVisible(is_finished)
        self.setVisible(bool(half) or is_finished)

    @property
    def _place(self) -> dict[str, Value]:
        return {name: self._plan.given.get(name) for name in self._plan.game.place_in_saga}

    def _turn_to_it(self) -> bool:
        plan, option = self._plan, self._saga.option
        wanted = self._chosen or dict.fromkeys(self._place) | {option: self._shelf.likely(plan.chairs)}
        if wanted != self._place:
            plan.start_from({k: v for k, v in (plan.given | wanted).items() if v is not None}, {})
        return wanted == self._place

    def _open_the_book(self) -> None:
        game = self._plan.game
        kind = game.kind_of(game.option(self._saga.option))
        assert kind
        open_designer(self._window, kind, Path(str(self.story)))

"""The storybook's page: the open book, and a row of buttons under it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Protocol

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from boardgames_gui.core.errors import CannotSave
from boardgames_gui.core.keys import PadButton
from boardgames_gui.core.options import Value
from boardgames_gui.core.sentences import Message, lines
from boardgames_gui.games.mice_and_mystics import campaign
from boardgames_gui.games.mice_and_mystics.content.files import VOLUMES
from boardgames_gui.games.mice_and_mystics.options import GAME_ID
from boardgames_gui.games.mice_and_mystics.shelf import Shelf
from boardgames_gui.games.mice_and_mystics.storybook.buttons import HEIGHT, ChapterButton, Tool
from boardgames_gui.games.mice_and_mystics.storybook.contents import Entry, contents, entries_of
from boardgames_gui.games.mice_and_mystics.storybook.keeping import Keeping
from boardgames_gui.games.mice_and_mystics.storybook.naming import Naming
from boardgames_gui.games.mice_and_mystics.storybook.open_book import OpenBook
from boardgames_gui.games.mice_and_mystics.storybook.reading import Reading
from boardgames_gui.games.mice_and_mystics.storybook.telling import chapters_of
from boardgames_gui.games.mice_and_mystics.storybook.typesetting import first_leaves, typeset
from boardgames_gui.stage.fields import Choice
from boardgames_gui.stage.page import Commands, MenuItem, Page, Shell
from boardgames_gui.stage.players import likely_players, story_on_screen
from boardgames_gui.stage.reading_out import announce
from boardgames_gui.stage.widgets import STRETCH, Text, column, named, panel, row, spoken_as
from boardgames_gui.stage.zoom import px, zoomed
from boardgames_gui.storage.locks import taking_turns

_FRONT = len(VOLUMES)  # leaves of contents
_Key = Qt.Key


class _Push(Protocol):
    @property
    def button(self) -> PadButton: ...


class StorybookPage(Page):
    largest = 2000, 1500

    def __init__(self, shell: Shell, path: Path | None) -> None:
        """A campaign from elsewhere is added to one's own. Raises BadFile."""
        super().__init__()
        own = self._adopt(shell, path) if path else None
        self._shell, self._narrator = shell, shell.props.narrator
        tr = self._tr = shell.props.tr
        self.book, self.keeping = OpenBook(shell.props), Keeping(shell)
        self.reading = Reading(self.book, self._narrator)
        self.books = Choice(tr("Campaign"), {}, self._bind)
        self.books.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        zoomed(self.books.setFixedSize, 190, HEIGHT)
        self.naming = Naming(tr, self._show)
        self._trouble = Text(role="warning")
        self._chapters: list[ChapterButton] = []
        self._make_tools()
        page = column(self.book, self._trouble, self._foot, self.naming, spacing=8)
        page.setStretch(0, 1)
        self.lay_out(page)
        self._list(own or story_on_screen(shell))
        self.book.turned.connect(self._turned)
        self.book.laid_out.connect(self._show)
        self.reading.changed.connect(self._show)
        self.listen(self._narrator.changed, self._show)

    def _make_tools(self) -> None:
        tr = self._tr
        back = Tool(tr("Back"), self._shell.back, "common/back")
        self._rename = Tool(tr("Name it"), self._ask_for_a_name, "mice_and_mystics/quill")
        self._new = Tool(tr("A new story"), self._ask_for_a_new_story, "common/add")
        self._contents = Tool(tr("Contents"), partial(self.book.open_at, 0), "common/rulebook")
        self._read = Tool("", partial(self._listen, False), "common/sound")
        self._read_on = Tool("", partial(self._listen, True), "common/parrot")
        self._save = Tool(tr("Save as PDF"), self._keep, "common/save")
        self._again = Tool("", lambda: self._play(self._chapter), "common/again")
        self._main = Tool("", self._go_on, "common/play", "main")
        self._arrows = {
            -1: Tool(tr("Turn back"), partial(self.book.turn, -1), "common/earlier", "picture"),
            1: Tool(tr("Turn the page"), partial(self.book.turn, 1), "common/later", "picture"),
        }
        for arrow in self._arrows.values():
            arrow.repeats = True
            zoomed(arrow.setFixedWidth, 62)
        first = back, self.books, self._rename, self._new, self._contents, self._read, self._read_on
        last = self.keeping, self._save, self._again, self._main, *self._arrows.values()
        self._tools = row(*first, STRETCH, *last, spacing=6)
        self._foot = panel(self._tools, "clear")
        # In the order in which they lose their words.
        self._folding = [back, self._rename, self._contents, self._again, self._save, self._new]
        self._folding += [self._read, self._read_on, self._main]

    @property
    def greeting(self) -> Message | None:
        if self._starts:
            return Message("This is your own storybook. Press a chapter with a star to read it again.")
        return Message("This is your own storybook. Play a chapter, and it will be written here.")

    @property
    def kept_clear(self) -> QWidget | None:
        return self.naming if self.naming.isVisible() else self._foot

    def commands(self) -> Commands:
        return {MenuItem.SAVE_AS: self._keep} if self._starts else {}

    def arrive(self) -> None:
        self._narrator.wake()  # so that its buttons are there by the time that a page is turned
        self._main.setFocus()

    def step_aside(self) -> None:
        self.reading.stop()

    def leave(self) -> None:
        super().leave()
        self.reading.stop()
        self.keeping.finish()

    def fit(self) -> None:
        super().fit()
        self._fold()

    def go_back(self) -> None:
        if self.naming.isVisible():
            self.naming.give_up()
        elif self._chapter:
            self.book.open_at(0)
        else:
            self._shell.back()

    def hear_key(self, event: QKeyEvent) -> bool:
        if event.type() != QEvent.Type.KeyPress or self.naming.isVisible():
            return False
        book, turn = self.book, self.book.turn
        deeds = {
            _Key.Key_PageUp: partial(turn, -1),
            _Key.Key_PageDown: partial(turn, 1),
            _Key.Key_Home: partial(book.open_at, 0),
            _Key.Key_End: partial(book.open_at, len(book.leaves) - 1),
        }
        if self.focusWidget() is book:
            deeds |= {_Key.Key_Left: partial(turn, -1), _Key.Key_Right: partial(turn, 1)}
        if deed := next((deed for key, deed in deeds.items() if key == event.key()), None):
            deed()
        return deed is not None

    def hear_gamepad(self, push: _Push) -> bool:
        ways = {PadButton.LB: -1, PadButton.RB: 1}
        if self.focusWidget() is self.book:
            ways |= {PadButton.LEFT: -1, PadButton.RIGHT: 1}
        if push.button in ways:
            self.book.turn(ways[push.button])
        return push.button in ways

    # Which book it is.

    @staticmethod
    def _adopt(shell: Shell, path: Path) -> str | None:
        story = campaign.read_campaign(path)
        try:
            with taking_turns():
                own, have_parted = campaign.adopt(story)
        except CannotSave as error:
            shell.complain(error.message)
            return None
        if have_parted:
            shell.tell(
                Message(
                    "“{campaign}” has gone on both here and in that file, so both are kept.",
                    campaign=story.label,
                )
            )
        return str(own)

    def _list(self, wanted: Value) -> None:
        props = self._shell.props
        shelf = self._shelf = Shelf(props.people.read(), props.records.read())
        wanted = shelf.as_now(wanted)
        if wanted not in shelf.stories and not campaign.new_id(wanted):
            wanted = shelf.likely(likely_players(self._shell, GAME_ID))
        self._stories = shelf.stories | (
            {str(wanted): campaign.named(wanted)} if campaign.new_id(wanted) else {}
        )
        self.books.list_choices({name: self._tr(story.label) for name, story in self._stories.items()})
        self.books.value = wanted
        self._trouble.setText(self._tr(lines(*shelf.troubles[:3])))
        self._trouble.setVisible(bool(shelf.troubles))
        self._bind()

    def _bind(self) -> None:
        story = self._story = self._stories[self.books.value]
        self._half_played = self._shelf.half_played_in(story)
        body, entries = (
            typeset(list(chapters_of(story)), self._tr),
            list(entries_of(story, self._half_played)),
        )
        self._starts = first_leaves(body)
        for button in self._chapters:
            button.hide()
            button.deleteLater()
        self._chapters = [self._button_for(entry) for entry in entries if entry.standing != "shut"]
        self.book.bind([*contents(entries, self._starts, self._tr), *body])
        self._show()
        self.commands_changed.emit()

    def _button_for(self, entry: Entry) -> ChapterButton:
        number, title = entry.number, entry.title
        if entry.standing == "won" and number in self._starts:
            name = Message("Read chapter {number}: {title}", number=number, title=title)
            pressed = partial(self.book.open_at, _FRONT + self._starts[number])
            return ChapterButton(entry, self._tr(name), pressed, self.book)
        name = Message("Play chapter {number}: {title}", number=number, title=title)
        if entry.standing == "half":
            name = Message("Continue chapter {number}: {title}", number=number, title=title)
        return ChapterButton(entry, self._tr(name), partial(self._play, number), self.book)

    def _ask_for_a_name(self) -> None:
        rename = partial(self._name, partial(campaign.rename, self._story))
        self.naming.ask(Message("What is this story called?"), self._story.name, Message("Keep it"), rename)

    def _ask_for_a_new_story(self) -> None:
        begin = partial(self._name, campaign.begin)
        self.naming.ask(Message("What is the new story called?"), "", Message("Begin"), begin)

    def _name(self, write: Callable[[str], Path], name: str) -> None:
        try:
            with taking_turns():
                path = write(name)
        except CannotSave as error:
            return self._shell.complain(error.message)
        self._list(str(path))
        self.naming.give_up()

    # What lies open.

    @property
    def _chapter(self) -> int:
        """0 at the contents."""
        return self.book.leaves[self.book.shown.start].chapter

    def _turned(self) -> None:
        self._show()
        if self._chapter and not self.reading.is_on:
            announce(self, self.book.accessibleDescription(), at_once=True)

    def _show(self) -> None:
        book, chapter, focus = self.book, self._chapter, self.focusWidget()
        for button in self._chapters:
            button.setVisible(button.entry.volume in book.shown)
            place = book.place_of(button.entry.volume, button.entry.place.adjusted(-9, -9, 9, 5))
            button.setGeometry(place.toRect())
        book.setFocusPolicy(Qt.FocusPolicy.StrongFocus if chapter else Qt.FocusPolicy.NoFocus)
        page = self._tr("Page {number}", number=book.shown.start - _FRONT + 1)
        spoken_as(named(book, page if chapter else self._tr("The storybook")), book.accessibleName())
        book.setAccessibleDescription(
            " ".join(words for n in book.shown for _, words in book.leaves[n].speeches)
        )
        self._foot.setHidden(not self.naming.isHidden())
        self._title_the_tools()
        for tool in (self.books, self._rename, self._new, self._main):
            tool.setVisible(not chapter)
        for tool in (self._contents, self._again):
            tool.setVisible(bool(chapter))
        for tool in (self._read, self._read_on):
            tool.setVisible(bool(chapter) and self._narrator.has_voice)
        self._save.setVisible(bool(self._starts))
        for way, arrow in self._arrows.items():
            arrow.setVisible(book.can_turn(1) or book.can_turn(-1))
            arrow.setEnabled(book.can_turn(way))
        self._fold()
        if focus and not (focus.isVisible() and focus.isEnabled() and focus.focusPolicy().value):
            (book if chapter else self._main).setFocus()

    def _title_the_tools(self) -> None:
        tr, story, reading = self._tr, self._story, self.reading
        stop = tr("Stop reading"), "common/quiet"
        is_at_one = reading.is_on and not reading.turns_pages
        self._read.become(*stop if is_at_one else (tr("Read this page"), "common/sound"))
        self._read_on.become(*stop if reading.turns_pages else (tr("Read on"), "common/parrot"))
        if self._chapter in self._half_played:
            self._again.become(tr("Continue this chapter"), "common/play")
        else:
            self._again.become(tr("Play it again"), "common/again")
        if campaign.is_finished(story):
            self._main.become(tr("Read our story"), "mice_and_mystics/storybook")
        elif campaign.next_chapter(story) in self._half_played:
            self._main.become(tr("Continue"), "common/play")
        else:
            self._main.become(tr("Play the next chapter") if story.attempts else tr("Play"), "common/play")

    def _fold(self) -> None:
        room = self.rect().marginsRemoved(self.margins).width()
        for tool in self._folding:
            tool.show_words(True)
        for tool in self._folding:
            self._tools.invalidate()
            tool.show_words(self._tools.sizeHint().width() + px(76) <= room)  # and the bar, while saving

    # What can be done with it.

    def _listen(self, turns_pages: bool) -> None:
        if self.reading.is_on and self.reading.turns_pages == turns_pages:
            self.reading.stop()
        elif self._narrator.is_muted:
            self._shell.tell(Message("The sound is turned off."))
        else:
            self.reading.start(turns_pages)

    def _keep(self) -> None:
        self.reading.stop()
        self.keeping.save(self._story)

    def _go_on(self) -> None:
        if campaign.is_finished(self._story):
            self.book.open_at(_FRONT)
        else:
            self._play(campaign.next_chapter(self._story))

    def _play(self, number: int) -> None:
        is_next = number == self._story.chapters_won + 1  # so set-up moves on with the story
        options: dict[str, Value] = {"campaign": self.books.value, "chapter": None if is_next else number}
        (self._shell.carry_on if number in self._half_played else self._shell.set_up)(GAME_ID, options)

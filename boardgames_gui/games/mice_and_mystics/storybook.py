"""The storybook: each family's campaign, what has happened in it, and what comes next."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from boardgames_gui.core.errors import BadFile, CannotSave
from boardgames_gui.core.options import Value
from boardgames_gui.core.sentences import Message, authored, counted, listed, sentences
from boardgames_gui.core.text import one_line
from boardgames_gui.games.mice_and_mystics import campaign
from boardgames_gui.games.mice_and_mystics.content.files import CHAPTERS, shipped_book, shipped_chapter
from boardgames_gui.games.mice_and_mystics.options import GAME_ID, numbered_title
from boardgames_gui.games.mice_and_mystics.pictures import picture
from boardgames_gui.games.mice_and_mystics.rules.state import UNNAMED, Campaign
from boardgames_gui.stage.fields import Choice, Entry, scrolling
from boardgames_gui.stage.page import Page, Shell
from boardgames_gui.stage.players import likely_players
from boardgames_gui.stage.widgets import STRETCH, Button, Line, Picture, Text, Tile, clear, column, row
from boardgames_gui.stage.zoom import zoomed
from boardgames_gui.storage.locks import taking_turns


def what_happened(story: Campaign, number: int) -> Message:
    chapter, attempts = shipped_chapter(number), [a for a in story.attempts if a.chapter == number]
    if won := next((attempt for attempt in attempts if attempt.won), None):
        heroes = shipped_book().heroes
        party = [authored(heroes[hero].name) if hero in heroes else hero for hero in won.party]
        deeds = [Message("{deed}.", deed=authored(one_line(deed, 60))) for deed in won.achievements]
        return sentences(Message("Won by {mice}.", mice=listed(party)), *deeds)
    if number > story.chapters_won + 1:
        return Message("Still to come.")
    tries = counted("Tried {count} time.", "Tried {count} times.", len(attempts))
    return sentences(authored(chapter.about), tries if attempts else None)


class StorybookPage(Page):
    def __init__(self, shell: Shell, path: Path | None) -> None:
        """A campaign from elsewhere is added to one's own. Raises BadFile."""
        super().__init__()
        self._shell, self._shelf = shell, QGridLayout()
        self._begun: Path | None = None
        zoomed(self._shelf.setSpacing, 10)
        tr = self._tr = shell.props.tr
        self.books = Choice(tr("Campaign"), {}, self._show)
        zoomed(self.books.setMinimumWidth, 200)
        self.name = Entry(tr("Name of a new campaign"), hint=tr("A name for a new one"))
        zoomed(self.name.setMinimumWidth, 220)
        self.name.returnPressed.connect(self._begin)
        self._next, self._trouble = (
            Button(tr("Play the next chapter"), partial(self._play, None), "common/play", "main"),
            Text(role="warning"),
        )
        heading = row(
            Line(tr("Storybook"), "title"),
            self.books,
            STRETCH,
            self.name,
            Button(tr("Begin"), self._begin, "common/add"),
        )
        foot = row(Button(tr("Back"), self.go_back, "common/back"), STRETCH, self._next)
        page = column(heading, scrolling(column(self._shelf, self._trouble)), foot)
        page.setStretch(1, 1)
        self.lay_out(page)
        self._list(self._adopt(path) if path else self._likely_campaign())

    def arrive(self) -> None:
        self._next.setFocus()

    def go_back(self) -> None:
        self._shell.back()

    def _likely_campaign(self) -> Path | None:
        """The one on the set-up page; or else the last that any of its players was in."""
        props = self._shell.props
        if chosen := props.choices.options_for(GAME_ID, likely_players(self._shell, GAME_ID)).get("campaign"):
            return Path(str(chosen))
        paths: dict[Value, Path] = {story.title: path for path, story in campaign.own_campaigns()}
        played = (record for record in props.records.read().played if record.game == GAME_ID)
        theirs = props.people.read().records_of(likely_players(self._shell, GAME_ID), played)
        return next(
            filter(None, (paths.get(record.options.get("campaign")) for record in theirs[::-1])), None
        )

    def _adopt(self, path: Path) -> Path | None:
        story = campaign.read_campaign(path)
        try:
            with taking_turns():
                own, have_parted = campaign.adopt(story)
        except CannotSave as error:
            self._shell.complain(error.message)
            return None
        if have_parted:
            self._shell.tell(
                Message(
                    "“{campaign}” has gone on both here and in that file, so both are kept.",
                    campaign=story.label,
                )
            )
        return own

    def _list(self, chosen: Path | None) -> None:
        self._stories, damaged = {}, []
        for path in campaign.own_files():
            try:
                self._stories[path] = campaign.read_campaign(path)
            except BadFile as error:
                damaged.append(
                    Message(
                        "{file} cannot be opened: {problem}",
                        file=one_line(path.name),
                        problem=error.problems[0],
                    )
                )
        self._trouble.setText("\n".join(map(self._tr, damaged)))
        titles = {path: self._tr(story.label) for path, story in self._stories.items()}
        self.books.list_choices(titles or {None: self._tr(UNNAMED)})
        self.books.value = chosen
        self._show()

    def _show(self) -> None:
        story = self._stories.get(self.books.value) or Campaign("new", "")
        clear(self._shelf)
        for number in CHAPTERS:
            self._shelf.addWidget(self._tile(story, number), *divmod(number - 1, 3))
        self._next.setVisible(story.chapters_won < len(CHAPTERS))

    def _tile(self, story: Campaign, number: int) -> QWidget:
        chapter, is_open = shipped_chapter(number), number <= story.chapters_won + 1
        name = chapter.passages["won"].picture if number <= story.chapters_won else chapter.picture
        scene, words = (
            Picture(picture(name if is_open else "story-closed")),
            Text(self._tr(what_happened(story, number)), "quiet"),
        )
        zoomed(words.setFixedHeight, 66)
        title = self._tr(numbered_title(number, chapter.title))
        tile = Tile(
            title,
            column(scene, Line(title, "strong"), words, margin=12, spacing=3),
            partial(self._play, number),
            "cover",
        )
        tile.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        zoomed(tile.setMinimumHeight, 230)
        tile.setEnabled(is_open)
        return tile

    def _begin(self) -> None:
        if self._begun and self.books.value == self._begun and not self.name.text():  # it was pressed twice
            return
        try:
            self._begun = campaign.begin(self.name.text())
            self._list(self._begun)
            self.name.clear()
        except CannotSave as error:
            self._shell.complain(error.message)

    def _play(self, number: int | None) -> None:
        if not self.books.value:
            self._begin()
        if self.books.value:
            self._shell.set_up(GAME_ID, {"campaign": str(self.books.value), "chapter": number})

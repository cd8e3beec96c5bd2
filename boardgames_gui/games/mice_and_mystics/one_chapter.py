"""Every chapter, and one's own, to be played with no campaign."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QGridLayout, QSizePolicy

from boardgames_gui.core.options import Value
from boardgames_gui.core.sentences import Message, verbatim
from boardgames_gui.core.text import one_line
from boardgames_gui.games.mice_and_mystics.content.files import CHAPTER_SUFFIX, CHAPTERS, shipped_chapter
from boardgames_gui.games.mice_and_mystics.options import GAME_ID, numbered_title
from boardgames_gui.games.mice_and_mystics.pictures import picture
from boardgames_gui.games.mice_and_mystics.showcase import own_chapters
from boardgames_gui.stage.fields import scrolling
from boardgames_gui.stage.page import Page, Shell
from boardgames_gui.stage.widgets import STRETCH, Button, Line, Picture, Text, Tile, column, row
from boardgames_gui.stage.zoom import zoomed

_ACROSS = 4
_MOST_OWN = 60  # the rest are in set-up's list


class OneChapterPage(Page):
    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._shell, tr, grid = shell, shell.props.tr, QGridLayout()
        chapters = {number: shipped_chapter(number) for number in CHAPTERS}
        self._tiles = [
            self._tile(n, numbered_title(n, each.title), each.picture) for n, each in chapters.items()
        ]
        for path in own_chapters()[:_MOST_OWN]:
            self._tiles.append(self._tile(path, verbatim(one_line(Path(path).stem)), "story-closed"))
        zoomed(grid.setSpacing, 10)
        for index, tile in enumerate(self._tiles):
            grid.addWidget(tile, *divmod(index, _ACROSS))
        note = Line(tr("Play any chapter by itself. It is not written in your storybook."), "quiet")
        foot = row(
            Button(tr("Back"), self.go_back, "common/back"),
            STRETCH,
            Button(tr("From a file…"), self._choose_a_file, "common/open"),
        )
        page = column(row(Line(tr("One chapter"), "title"), STRETCH, note), scrolling(column(grid)), foot)
        page.setStretch(1, 1)
        self.lay_out(page)

    def arrive(self) -> None:
        self._tiles[0].setFocus()

    def go_back(self) -> None:
        self._shell.back()

    def _tile(self, chapter: Value, title: Message, scene: str) -> Tile:
        name = self._shell.props.tr(title)
        face = column(Picture(picture(scene)), Text(name, "strong"), margin=10, spacing=3)
        tile = Tile(name, face, partial(self._play, chapter), "cover")
        tile.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        zoomed(tile.setMinimumHeight, 156)
        return tile

    def _choose_a_file(self) -> None:
        tr = self._shell.props.tr
        wanted = f"{tr('Chapters')} (*{CHAPTER_SUFFIX});;{tr('All files')} (*)"
        if chosen := QFileDialog.getOpenFileName(self, tr("Chapters"), str(Path.home()), wanted)[0]:
            self._play(chosen)

    def _play(self, chapter: Value) -> None:
        self._shell.set_up(GAME_ID, {"campaign": None, "chapter": chapter})

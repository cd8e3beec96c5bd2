"""The story's page. Its leaves turn by themselves, once each has been acted and read, or by any hand."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QKeyEvent

from boardgames_gui.core.sentences import Message
from boardgames_gui.games.magic_maze_kids.pictures import picture
from boardgames_gui.games.magic_maze_kids.scene.tableau import SIZE, Tableau
from boardgames_gui.games.magic_maze_kids.story.pages import LEAVES
from boardgames_gui.stage import art, theme
from boardgames_gui.stage.items import Paragraph, Plate, around
from boardgames_gui.stage.narrator import Cue
from boardgames_gui.stage.page import Page, Shell
from boardgames_gui.stage.props import Props
from boardgames_gui.stage.spots import Spot, SpotScene
from boardgames_gui.stage.view import SceneView
from boardgames_gui.stage.widgets import STRETCH, Button, column, panel, row
from boardgames_gui.stage.zoom import zoomed

_BOOK = QRectF(16, 16, SIZE.width() + 48, SIZE.height() + 190)
_PICTURE = QRectF(_BOOK.topLeft() + QPointF(24, 24), SIZE)
_WORDS = QRectF(_PICTURE.left() + 40, _PICTURE.bottom() + 4, SIZE.width() - 80, 128)
_LINGER_MS = 1200  # on a leaf whose acting and telling are over
_READING_MS = 85  # a letter, for a grown-up who reads aloud
_TURNS = {Qt.Key.Key_Left.value: -1, Qt.Key.Key_Right.value: 1}


class Book(SpotScene):
    backdrop = picture("forest")

    def __init__(self, props: Props, tapped: Callable[[], object]) -> None:
        super().__init__(props, _BOOK.right() + 16, _BOOK.bottom() + 16)
        self._tapped = tapped
        paper = self.add(Plate(theme.PARCHMENT, theme.OUTLINE, 34, 6))
        paper.spare_memory()
        paper.cover(_BOOK)
        self.words = self.add(Paragraph(_WORDS, 44, theme.OUTLINE), z=1)
        self._dots = [self.add(Plate(theme.PARCHMENT, radius=9), z=1) for _ in LEAVES]
        for index, dot in enumerate(self._dots):
            across = _BOOK.center().x() + (index - (len(LEAVES) - 1) / 2) * 30
            dot.cover(around(QPointF(across, _BOOK.bottom() - 24), 18))
        self.tableau: Tableau | None = None

    def open_at(self, number: int) -> None:
        leaf = LEAVES[number]
        self.put_away()
        self.words.say(self.props.tr(leaf.words))
        for index, dot in enumerate(self._dots):
            dot.colour(theme.GOLD if index <= number else theme.PARCHMENT, theme.OUTLINE, 3)
        self.offer([Spot("turn", _BOOK, None, self._tapped, glows=False)])
        self.tableau = Tableau(self, leaf.setting, _PICTURE, z=2)
        self.player("acting").play(leaf.act(self.tableau))

    def name_of(self, spot: Spot) -> str:
        return self.words.text

    def put_away(self) -> None:
        self.player("acting").drop()
        if self.tableau:
            self.tableau.discard()
        self.tableau = None
        art.let_go()


class StoryPage(Page):
    backdrop = None
    speaks_for_itself = True

    def __init__(self, shell: Shell, then: Callable[[], object] | None = None) -> None:
        """It goes back when it has been told or skipped, and `then` follows."""
        super().__init__()
        self._shell, self._then, tr = shell, then, shell.props.tr
        self.number = 0
        self.book = Book(shell.props, partial(self._turn, 1))
        self.view = SceneView(self.book, tr("The story"))
        self.view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.reading, self.lingering = QTimer(self, singleShot=True), QTimer(self, singleShot=True)
        self._earlier = Button(tr("The page before"), partial(self._turn, -1), "common/earlier", "picture")
        self._later = Button(tr("Turn the page"), partial(self._turn, 1), "common/later", "picture")
        self._skip = Button(tr("Skip the story"), self._end, "common/play", "main")
        back = Button(tr("Back"), self.go_back, "common/back")
        for arrow in (self._earlier, self._later):
            arrow.repeats = True
            zoomed(arrow.setMinimumWidth, 76)
        foot = row(row(back, STRETCH), self._earlier, self._later, row(STRETCH, self._skip), margin=8)
        for side in (0, 3):
            foot.setStretch(side, 1)
        self.lay_out(column(self.view, panel(foot, "bar"), spacing=0))
        self._skip.setVisible(then is not None)
        self._is_up = False
        for over in (
            self.reading.timeout,
            self.book.player("acting").ended,
            shell.props.narrator.fell_silent,
        ):
            self.listen(over, self._linger)
        self.listen(self.lingering.timeout, partial(self._turn, 1))

    @property
    def greeting(self) -> Message:
        return LEAVES[self.number].words

    def arrive(self) -> None:
        (self._skip if self._then else self._later).setFocus()
        self.come_back()

    def come_back(self) -> None:
        self._is_up = True
        self._open()

    def step_aside(self) -> None:
        self._is_up = False
        self.reading.stop()
        self.lingering.stop()
        self.book.put_away()

    def leave(self) -> None:
        super().leave()
        self.step_aside()
        self.book.shut_down()

    def go_back(self) -> None:
        self._shell.back()

    def hear_key(self, event: QKeyEvent) -> bool:
        if (
            (way := _TURNS.get(event.key()))
            and event.type() == event.Type.KeyPress
            and not event.isAutoRepeat()
        ):
            self._turn(way)
        return way is not None

    def _turn(self, way: int) -> None:
        if self.number + way == len(LEAVES):
            return self._end()
        self.number = max(0, self.number + way)
        self._shell.props.sounds.play("tap")
        self._open()

    def _open(self) -> None:
        narrator, words = self._shell.props.narrator, self._shell.props.tr(LEAVES[self.number].words)
        narrator.hush()
        narrator.say(words, Cue.LESSON)
        self.lingering.stop()
        self.reading.start(len(words) * _READING_MS // (2 if narrator.is_speaking else 1))
        self.book.open_at(self.number)

    def _linger(self) -> None:
        is_busy = self.book.player("acting").busy or self._shell.props.narrator.is_speaking
        if self._is_up and not (is_busy or self.reading.isActive() or self.lingering.isActive()):
            self.lingering.start(_LINGER_MS)

    def _end(self) -> None:
        self._shell.back()
        if self._then:
            self._then()

"""The editor's page: it wires the parts to the document."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from random import Random

from msgspec.structs import replace
from PySide6.QtCore import QPoint, QPointF, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QMenu

from boardgames_gui.core.errors import BadFile, Refused
from boardgames_gui.core.sentences import Message, sentences
from boardgames_gui.core.text import one_line
from boardgames_gui.games.flick_maze.analysis import Difficulty
from boardgames_gui.games.flick_maze.cards import mode_to_play
from boardgames_gui.games.flick_maze.drawing import qt
from boardgames_gui.games.flick_maze.editor.actions import EditorActions
from boardgames_gui.games.flick_maze.editor.box import Box
from boardgames_gui.games.flick_maze.editor.canvas import Canvas
from boardgames_gui.games.flick_maze.editor.document import FRESH, Document
from boardgames_gui.games.flick_maze.editor.dropping import Dropping
from boardgames_gui.games.flick_maze.editor.filing import Filing
from boardgames_gui.games.flick_maze.editor.guide import Guide
from boardgames_gui.games.flick_maze.editor.insight import Insight
from boardgames_gui.games.flick_maze.editor.overlay import Overlay
from boardgames_gui.games.flick_maze.editor.popups import PiecesMenu
from boardgames_gui.games.flick_maze.editor.sharing import Sharing
from boardgames_gui.games.flick_maze.editor.snapping import Carry
from boardgames_gui.games.flick_maze.editor.tools import Tools
from boardgames_gui.games.flick_maze.editor.trial import Trial
from boardgames_gui.games.flick_maze.editor.verdicts import TOO_SHORT
from boardgames_gui.games.flick_maze.editor.view import CanvasView
from boardgames_gui.games.flick_maze.editor.workbench import Workbench
from boardgames_gui.games.flick_maze.options import GAME_ID
from boardgames_gui.games.flick_maze.physics.shot import Shot
from boardgames_gui.games.flick_maze.track.model import Track
from boardgames_gui.games.flick_maze.track.pieces import Kind
from boardgames_gui.games.flick_maze.validator import track_problems
from boardgames_gui.stage.page import Commands, MenuItem, Page, Shell
from boardgames_gui.stage.widgets import row

MyTracks = Callable[[Shell, Callable[[], Page]], Page]


class EditorPage(Page):
    backdrop = None

    def __init__(
        self,
        shell: Shell,
        my_tracks: MyTracks,
        path: Path | None = None,
        copy_of: Track | None = None,
        fresh: bool = False,
    ) -> None:
        """With nothing to open it goes on where the user left off, unless `fresh`. Raises BadFile.

        `my_tracks` makes the page of that name, given the way back here.
        """
        super().__init__()
        self._shell, self._my_tracks, self.document = shell, my_tracks, Document(self)
        self._tr = tr = shell.props.tr
        self.filing, self.tools = Filing(self, shell, self.document), Tools(self.document, Random())
        self.document.open(replace(FRESH, author=self.document.signature))
        if copy_of:
            title = tr("My {title}", title=copy_of.label)
            self.document.open(replace(copy_of, title=one_line(title), author="", to_beat=0))
        elif path:
            self.filing.load(path)
        elif not fresh:
            self.filing.go_on()
        self.canvas = Canvas(shell.props, self.document, self.tools)
        self.view, self.box, self.insight = CanvasView(self.canvas), Box(tr), Insight(tr, self.document)
        self.overlay = Overlay(self.canvas, self.view, self.document, self.insight.study)
        self.sharing = Sharing(self, tr, self.document, self.filing)
        Dropping(self, self.view, self.filing)
        self._actions = EditorActions(
            self, self.document, self.canvas, self.view, self.tools, self.filing, self.sharing
        )
        self.menu = PiecesMenu(self, tr, self.document, self.tools, self._actions)
        self.guide = Guide(self, tr)
        self.bench = Workbench(
            tr,
            self.document,
            self.filing,
            self._actions,
            self.view,
            self.box,
            self.insight,
            shell.back,
            self._explain,
        )
        self.status = self.bench.status
        self.lay_out(row(self.bench))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)  # a click on all but a field gives the table the keys
        self.setFocusProxy(self.view)
        self._shown = self.document.track.pieces  # so as to know which have moved
        self._connect()
        self._show()
        self.status.say(None)

    def _connect(self) -> None:
        document = self.document
        document.changed.connect(self._show)
        document.reshaped.connect(self._reshaped)
        document.opened.connect(self.view.fit_track)
        document.history.indexChanged.connect(self._show)
        self.tools.refused.connect(self._warn)
        self.tools.remarked.connect(self.status.say)
        self.filing.remarked.connect(self.status.say)
        self.tools.code_pasted.connect(self.filing.open_code)
        self.box.clicked.connect(self.tools.add)
        self.box.dragged.connect(self._drag_from_box)
        self.box.dropped.connect(lambda at: self.canvas.put_down(self._on_table(at)))
        self.box.turned.connect(self.canvas.turn_carried)
        self.box.wheeled.connect(self.canvas.scroll_carried)
        self.box.looked_at.connect(self._describe_a_piece)
        self.canvas.foretold.connect(self.status.say)
        self.view.menu_wanted.connect(self.menu.open_at)
        self._actions.menu_wanted.connect(lambda: self.menu.open_at(self.view.place_for_a_menu))
        self._actions.replacement_wanted.connect(
            lambda: self.menu.open_replacements_at(self.view.place_for_a_menu)
        )
        self._actions.my_tracks_wanted.connect(self._show_my_tracks)
        self._actions.surprise_wanted.connect(self._surprise)
        self._actions.trial_toggled.connect(self._toggle_trial)
        self._actions.play_wanted.connect(self._play)
        self.insight.study.asked.connect(self._try_afresh)
        self.insight.offers.previewed.connect(self.overlay.preview)
        self.insight.offers.keys_freed.connect(self.view.setFocus)
        self._actions.advice_wanted.connect(partial(self.insight.offers.toggle, by_keys=True))
        self.insight.map.chosen.connect(self._play_shot)
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        self.listen(app.focusChanged, self._actions.keys.let_go)  # the release will go elsewhere

    # The page's own duties.

    def arrive(self) -> None:
        self.view.setFocus()
        QTimer.singleShot(0, self, self.view.fit_track)
        self.filing.greet()

    def step_aside(self) -> None:
        self.tools.searching.stop()
        self.insight.offers.close_list()
        self._actions.call_off()

    def come_back(self) -> None:
        self.filing.work.go_on()

    def fit(self) -> None:
        self.bench.fit(self.size())
        self.canvas.reconcile()

    def go_back(self) -> None:
        """One step at a time: it leaves only once there is nothing to call off."""
        if self.guide.isVisible():
            self.guide.close_card()
        elif self.sharing.isVisible():
            self.sharing.close_card()
        elif self._is_typing:
            self.view.setFocus()
        elif self.insight.offers.wish:
            self.insight.offers.close_list()
        elif self.tools.searching.busy:
            self.tools.searching.stop()
            self.status.say(None)
        elif self.canvas.is_busy or self.canvas.trial or self.document.selected:
            self._actions.call_off()
        else:
            self._shell.back()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Keys come here once the focused widget has no use for them, so a button keeps Space and arrows."""
        if event.key() == Qt.Key.Key_Escape:
            super().keyPressEvent(event)
        elif not self._is_typing:
            event.setAccepted(self._actions.keys.press(event))
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.view.setFocus()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        self._actions.keys.release(event)

    @property
    def _is_typing(self) -> bool:
        return isinstance(self.focusWidget(), QLineEdit)

    def commands(self) -> Commands:
        history, filing = self.document.history, self.filing
        commands: dict[MenuItem, Callable[[], object]] = {
            MenuItem.OPEN: filing.open,
            MenuItem.SAVE: filing.save,
            MenuItem.GUIDE: self._explain,
            MenuItem.SAVE_AS: filing.save_as,
        }
        if history.canUndo():
            commands[MenuItem.UNDO] = history.undo
        if history.canRedo():
            commands[MenuItem.REDO] = history.redo
        return commands

    def menus(self) -> Sequence[QMenu]:
        return self._actions.menus

    def may_leave(self) -> bool:
        return self.filing.may_close()

    def leave(self) -> None:
        super().leave()
        self.document.history.blockSignals(True)  # it clears itself as it is deleted
        self.filing.work.stop()
        for work in (self.tools.searching, self.insight):
            work.stop()
        self._end_trial()
        self.canvas.shut_down()

    # Following the document.

    def _show(self) -> None:
        self.bench.show_document()
        self.box.show_stock(self.document.track)
        self.commands_changed.emit()

    def _reshaped(self) -> None:
        self._end_trial()
        if self.canvas.is_busy:  # an undo in the middle of a drag
            self.canvas.put_down(None)
        self.status.say(None)
        self.canvas.sound("tap")
        pieces, seen = self.document.track.pieces, self.view.seen.adjusted(90, 90, -90, -90)
        places = [piece.middle for piece in set(pieces).difference(self._shown)]
        if tip := self.document.tip:
            places += [self.document.track.plan.openings[tip].point] * bool(places)
        self._shown = pieces
        if not all(seen.contains(qt(place)) for place in places):
            self.view.fit_track()

    def _describe_a_piece(self, does: Message | None) -> None:
        if not self.canvas.carry:
            self.status.say_in_passing(does)

    def _explain(self) -> None:
        self.canvas.put_down(None)
        self.sharing.hide()
        self.guide.toggle()

    def _warn(self, text: Message) -> None:
        self.status.say(text, "warning")
        self.canvas.sound("refuse")

    # Building.

    def _drag_from_box(self, kind: Kind, at: QPoint) -> None:
        if not self.canvas.carry:
            try:
                self.tools.take_from_box(kind)
            except Refused as refusal:
                return self.status.say(refusal.message)
            self.canvas.lift(Carry.new(self.document.track.pieces, kind))
            self.view.setFocus()
        self.canvas.carry_to(self._on_table(at))

    def _on_table(self, on_screen: QPoint) -> QPointF | None:
        at = self.view.viewport().mapFromGlobal(on_screen)
        return self.view.mapToScene(at) if self.view.viewport().rect().contains(at) else None

    def _surprise(self, level: Difficulty, extras: bool) -> None:
        if self.tools.shows_a_surprise or self.filing.may_close():
            self.tools.surprise(level, self.insight.flicking, extras)

    # Trying and playing.

    def _toggle_trial(self) -> None:
        if self.canvas.trial:
            self._end_trial()
        else:
            self._begin_trial()
        self.view.setFocus()

    def _begin_trial(self) -> None:
        if task := self.insight.study.question.task(self.document.track.pieces):
            return self._set_trial(Trial(self.canvas, task))
        self._end_trial()
        self._warn(TOO_SHORT if self.document.track.plan.lanes else Message("Add a launch piece first."))

    def _try_afresh(self) -> None:
        if self.canvas.trial:
            self._begin_trial()

    def _end_trial(self) -> None:
        if self.canvas.trial:
            self._set_trial(None)
            self.view.reveal(self.canvas.track_place)

    def _set_trial(self, trial: Trial | None) -> None:
        self.canvas.set_trial(trial)
        self.insight.show_trial(trial)
        self.status.is_trying = trial is not None
        self.bench.show_trying(trial is not None)
        self.status.say(None)

    def _play_shot(self, shot: Shot) -> None:
        if not self.canvas.trial:
            self._begin_trial()
        if self.canvas.trial:
            self.canvas.trial.play(shot.allowed(self.insight.flicking))

    def _play(self) -> None:
        document = self.document
        if problems := track_problems(document.track):
            tell = self.status.say if problems[0].is_to_do else self._warn
            return tell(sentences(Message("Not yet."), problems[0].text))
        if self.filing.work.save_to_play():
            mode = mode_to_play(self._shell, document.track)
            style = "launcher" if self.insight.flicking == "launcher" else None
            self.filing.note_played()
            self._shell.set_up(GAME_ID, {"track": str(document.path), "mode": mode, "style": style})

    def _show_my_tracks(self) -> None:
        if self.may_leave():
            document = self.document
            untouched = None if document.is_unsaved else document.track
            back_here = partial(_reopened, self._shell, self._my_tracks, document.path, untouched)
            self._shell.turn_to(self._my_tracks(self._shell, back_here), instead=True)


def _reopened(shell: Shell, my_tracks: MyTracks, path: Path | None, untouched: Track | None) -> EditorPage:
    """On its file, unless that has been deleted meanwhile; or on a copy that was never changed."""
    with suppress(BadFile):
        if path:
            return EditorPage(shell, my_tracks, path)
    page = EditorPage(shell, my_tracks, fresh=True)
    if untouched and not path:
        page.document.open(untouched)
    return page

"""The editor's page: it wires the parts to the document."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from random import Random

from msgspec.structs import replace
from PySide6.QtCore import QPoint, QPointF, QTimer
from PySide6.QtGui import QKeyEvent

from boardgames_gui.core.errors import Refused
from boardgames_gui.core.text import one_line
from boardgames_gui.games.flick_maze.analysis import Difficulty
from boardgames_gui.games.flick_maze.drawing import Fit, line_of
from boardgames_gui.games.flick_maze.editor import keyboard
from boardgames_gui.games.flick_maze.editor.box import Box
from boardgames_gui.games.flick_maze.editor.canvas import Canvas
from boardgames_gui.games.flick_maze.editor.document import Document
from boardgames_gui.games.flick_maze.editor.filing import Filing
from boardgames_gui.games.flick_maze.editor.insight import Insight
from boardgames_gui.games.flick_maze.editor.sharing import Sharing
from boardgames_gui.games.flick_maze.editor.snapping import Carry
from boardgames_gui.games.flick_maze.editor.tools import Tools
from boardgames_gui.games.flick_maze.editor.trial import Trial
from boardgames_gui.games.flick_maze.editor.view import CanvasView
from boardgames_gui.games.flick_maze.editor.workbench import Workbench
from boardgames_gui.games.flick_maze.options import GAME_ID
from boardgames_gui.games.flick_maze.physics.course import course_of
from boardgames_gui.games.flick_maze.physics.shot import Shot
from boardgames_gui.games.flick_maze.physics.sliding import slide
from boardgames_gui.games.flick_maze.track.model import Track
from boardgames_gui.games.flick_maze.track.pieces import Kind
from boardgames_gui.games.flick_maze.validator import track_problems
from boardgames_gui.stage.page import Page, Shell
from boardgames_gui.stage.widgets import (
    Line,
    row,
    set_role,
)

_BUILDING = "Click a piece to add it at the glowing end, or drag it to the table."
_TRYING = "Pull the disc back and let go, or use the arrow keys. T goes back to building."
_ELBOW_ROOM = 130  # millimetres round the track, for the next piece or a pull


class EditorPage(Page):
    backdrop = None

    def __init__(
        self, shell: Shell, path: Path | None = None, copy_of: Track | None = None, fresh: bool = False
    ) -> None:
        """With nothing to open it goes on where the user left off, unless `fresh`. Raises BadFile."""
        super().__init__()
        self._shell, self.document = shell, Document(self)
        self.filing, self.tools = Filing(self, shell, self.document), Tools(self.document, Random())
        if copy_of:
            self.document.open(replace(copy_of, title=one_line(f"My {copy_of.name.lower()}"), author=""))
        elif path:
            self.filing.load(path)
        elif not fresh:
            self.filing.go_on()
        self.canvas = Canvas(shell.props, self.document, self.tools)
        self.view, self.box, self.insight = CanvasView(self.canvas), Box(), Insight(self.document)
        self.status = Line(_BUILDING, "quiet")
        self.sharing = Sharing(self, self.document, self.filing)
        self.bench = Workbench(self)
        self.lay_out(row(self.bench))
        self.setFocusProxy(self.view)
        self._connect()
        self._show()

    def _connect(self) -> None:
        document = self.document
        document.changed.connect(self._show)
        document.reshaped.connect(self._reshaped)
        document.opened.connect(self.fit)
        document.history.indexChanged.connect(self._show)
        self.tools.refused.connect(partial(self._say, role="warning"))
        self.tools.remarked.connect(self._say)
        self.filing.remarked.connect(self._say)
        self.tools.code_pasted.connect(self.filing.open_code)
        self.box.clicked.connect(self._add)
        self.box.dragged.connect(self._drag_from_box)
        self.box.dropped.connect(lambda at: self.canvas.put_down(self._on_table(at)))
        self.insight.changed.connect(self._show_best_shot)
        self.insight.map.chosen.connect(self._play_shot)

    # The page's own duties.

    def arrive(self) -> None:
        self.view.setFocus()
        QTimer.singleShot(0, self, self.fit)
        self.filing.greet()

    def commands(self) -> Mapping[str, Callable[[], object]]:
        history, filing = self.document.history, self.filing
        commands: dict[str, Callable[[], object]] = {"open": filing.open, "save": filing.save}
        commands |= {"undo": history.undo} if history.canUndo() else {}
        commands |= {"redo": history.redo} if history.canRedo() else {}
        return commands | {"save-as": filing.save_as}

    def may_leave(self) -> bool:
        return self.filing.may_close()

    def leave(self) -> None:
        super().leave()
        self.document.history.blockSignals(True)  # it clears itself as it is deleted
        self.filing.work.stop()
        for work in (self.tools.searching, self.insight.working):
            work.stop()
        self._end_trial()
        self.canvas.shut_down()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        use = keyboard.use_of(event, self)
        use() if use else event.ignore()

    def fit(self) -> None:
        room = complex(_ELBOW_ROOM, _ELBOW_ROOM)
        first, last = self.document.track.plan.bounds
        self.view.fit(Fit().rect((first - room, last + room)))
        self.canvas.reconcile()

    # Following the document.

    def _show(self) -> None:
        self.bench.show_document()
        self.box.show_stock(self.document.track)
        self.commands_changed.emit()

    def _reshaped(self) -> None:
        self._end_trial()
        if self.canvas.is_busy:  # an undo in the middle of a drag
            self.canvas.put_down(None)
        self._say("")
        self.canvas.sound("tap")
        pieces, seen = self.document.track.pieces, self.view.seen.adjusted(100, 100, -100, -100)
        changed = [pieces[index] for index in self.document.selected] or pieces
        if not all(seen.contains(Fit().at(piece.middle)) for piece in changed):
            self.fit()

    def _say(self, text: str, role: str = "notice") -> None:
        set_role(self.status, role if text else "quiet")
        self.status.say(text or (_TRYING if self.canvas.trial else _BUILDING))
        if role == "warning":
            self.canvas.sound("refuse")
            self._shell.tell(text) if self.status.sizeHint().width() > self.status.width() else None

    def _show_best_shot(self) -> None:
        insight, track, trial = self.insight, self.document.track, self.canvas.trial
        if trial and (trial.launch, trial.style) != (self._launch, insight.flicking):
            self._begin_trial()
        if insight.findings and (best := insight.findings.best) and not trial:
            start = best.start(track.pieces[self._launch].pose, insight.flicking)
            self.canvas.show_best_shot(line_of(tuple(slide(course_of(track.pieces), start))))
        else:
            self.canvas.show_best_shot([])

    # Building.

    def _add(self, kind: Kind) -> None:
        self.tools.add(kind)
        if self.box.buttons[kind].underMouse():
            self.view.setFocus()

    def _drag_from_box(self, kind: Kind, at: QPoint) -> None:
        if not self.canvas.carry:
            try:
                self.tools.take_from_box(kind)
            except Refused as refusal:
                return self.status.say(str(refusal))
            self.canvas.lift(Carry.new(self.document.track.pieces, kind))
            self.view.setFocus()
        self.canvas.carry_to(self._on_table(at))

    def _on_table(self, on_screen: QPoint) -> QPointF | None:
        at = self.view.viewport().mapFromGlobal(on_screen)
        return self.view.mapToScene(at) if self.view.viewport().rect().contains(at) else None

    def surprise(self, level: Difficulty) -> None:
        if self.tools.shows_a_surprise or self.filing.may_close():
            self.tools.surprise(level, self.insight.flicking)

    # Trying and playing.

    @property
    def _launch(self) -> int:
        lanes = self.document.track.plan.lanes
        return lanes[min(self.insight.lane, len(lanes) - 1)].launch if lanes else -1

    def toggle_trial(self) -> None:
        if self._launch < 0:
            return self._say("Add a launch piece first.", "warning")
        self._end_trial() if self.canvas.trial else self._begin_trial()
        self.view.setFocus()
        self._show_best_shot()

    def _begin_trial(self) -> None:
        self._set_trial(Trial(self.canvas, self.document.track, self._launch, self.insight.flicking))

    def _end_trial(self) -> None:
        if self.canvas.trial:
            self._set_trial(None)

    def _set_trial(self, trial: Trial | None) -> None:
        if self.canvas.trial:
            self.canvas.trial.stop()
        self.canvas.trial = trial
        self.canvas.reconcile()
        self.bench.show_trying(trial is not None)
        self._say("")

    def _play_shot(self, shot: Shot) -> None:
        if not self.canvas.trial:
            self._begin_trial()
            self._show_best_shot()
        assert self.canvas.trial
        self.canvas.trial.flick(shot.allowed(self.insight.flicking))

    def play(self) -> None:
        document = self.document
        if problems := track_problems(document.track):
            return self._say(f"Not yet. {problems[0].text}", "warning")
        if self.filing.work.save_to_play():
            mode = "one-goal" if len(document.track.plan.lanes) > 1 else "turns"
            style = "launcher" if self.insight.flicking == "launcher" else None
            self.filing.note_played()
            self._shell.set_up(GAME_ID, {"track": str(document.path), "mode": mode, "style": style})

    # Leaving.

    def go_back(self) -> None:
        self._shell.set_up(GAME_ID)

    def show_my_tracks(self) -> None:
        from boardgames_gui.games.flick_maze.editor.my_tracks import MyTracksPage

        if self.may_leave():
            self._shell.turn_to(MyTracksPage(self._shell))

"""What the solo game has beyond the score table: medals, the ghost, and the designer's score."""

from functools import partial
from pathlib import Path as FilePath

from PySide6.QtCore import QRectF
from shiboken6 import isValid

from boardgames_gui.core.chairs import Chair
from boardgames_gui.core.errors import CannotSave
from boardgames_gui.core.frame import Frame
from boardgames_gui.core.sentences import Message, counted
from boardgames_gui.games.flick_maze import booklet, designers, ghosts, honours
from boardgames_gui.games.flick_maze.drawing import Fit
from boardgames_gui.games.flick_maze.medals import marks_for
from boardgames_gui.games.flick_maze.notebook import NOTEBOOK, Ghost, Notebook, notebook_path
from boardgames_gui.games.flick_maze.physics.path import Path
from boardgames_gui.games.flick_maze.physics.shot import scoring_radius
from boardgames_gui.games.flick_maze.rules import moves
from boardgames_gui.games.flick_maze.rules.state import State
from boardgames_gui.games.flick_maze.rules.view import View
from boardgames_gui.games.flick_maze.scene.finale import SCORE_IS_SET
from boardgames_gui.games.flick_maze.scene.ghost import GhostDisc
from boardgames_gui.games.flick_maze.scene.ladder import Ladder, share_out
from boardgames_gui.games.flick_maze.track.file import SUFFIX
from boardgames_gui.games.flick_maze.track.model import Track
from boardgames_gui.stage.board import BoardScene
from boardgames_gui.stage.motion import Script, grow
from boardgames_gui.stage.narrator import Cue
from boardgames_gui.stage.slices import SLICE_S, Slices
from boardgames_gui.storage.shared_file import SharedFile
from boardgames_gui.storage.worker import Worker

_BEST_SHOT = Message("Your best shot!")


class Solo:
    """It outlives each layout. Outside the solo game it shows nothing, and reads no file."""

    def __init__(self, scene: BoardScene[View, moves.Event]) -> None:
        self._scene = scene
        self._file = SharedFile(notebook_path(), NOTEBOOK, Notebook, indent=False)
        self._file.trouble.connect(self._complain)
        self._notebook: Notebook | None = None
        self._measuring = Slices(scene)
        self._measuring.worked.connect(self._show_once_measured)
        self.ladder: Ladder | None = None
        self.ghost: GhostDisc | None = None
        self._ghost_path: Path = ()
        self._has_concluded = False
        self.has_set_the_score = False  # to beat, as the track's designer

    def build(self, frame: Frame[View], fit: Fit, scores: QRectF | None) -> QRectF | None:
        """Returns what is left of `scores` for the score table."""
        state, self.ladder, self.ghost = frame.view.state, None, None
        if state.variant.mode != "solo" or not scores:
            return scores
        place, rest = share_out(scores, has_a_flag := state.track.to_beat > 0)
        self.ladder, self.ghost = Ladder(self._scene, place, has_a_flag), GhostDisc(self._scene, fit)
        return rest

    def show(self, frame: Frame[View]) -> None:
        if not (self.ladder and self.ghost):
            return
        state, survey = frame.view.state, honours.lane_survey(frame.view.state)
        if not survey.findings:
            self._measuring.start(survey.slices(), at_once_s=SLICE_S)
        self._show_ladder(frame)
        own = state.discs[0].path if state.discs else ()
        if not own:  # so a ghost that has just been beaten still runs to its end
            best = self._best(frame) if state.phase != "over" else None
            self._ghost_path = ghosts.path_of(state, best.shot) if best else ()
        self.ghost.show(self._ghost_path, own[0].ms if own else None)
        if state.phase == "over" and not self._has_concluded and (chair := self._player(frame)):
            self._has_concluded = True
            self._set_the_score(state, chair)

    def show_time(self, game_ms: int) -> bool:
        """Returns whether anything is still to move."""
        return self.ghost is not None and self.ghost.show_time(game_ms)

    def judge(self, frame: Frame[View]) -> Message | None:
        """Keep the flick that has just stopped, if it is a new best. Gives the words to cheer it with."""
        state, chair = frame.view.state, self._player(frame)
        if not (self.ghost and chair and (shot := state.players[0].last)):
            return None
        old, new = self._best(frame), ghosts.ghost_from(state, chair, shot)
        if not new or (old and old.off <= new.off):
            return None
        self._notebook = self._read().with_ghost(new)
        self._file.change(partial(Notebook.with_ghost, new=new))
        if not old:  # there was nothing to beat
            return None
        if new.off >= scoring_radius(state.variant.strict):
            return None  # they need to be told how it missed
        self._scene.sound("magic")
        self._scene.props.narrator.say(self._scene.props.tr(_BEST_SHOT), Cue.NEWS)
        return _BEST_SHOT

    def cheer(self, state: State, gained: int) -> Script:
        """A medal that those stars bring springs up, and so does the flag of a score that they beat."""
        if not self.ladder:
            return
        marks, before = honours.marks_in(state), state.stars - gained
        medal = marks.medal_for(state.stars)
        won = [self.ladder.rungs[medal].medal] if medal and medal != marks.medal_for(before) else []
        if honours.has_beaten_the_designer(state) and before <= state.track.to_beat:
            won.append(self.ladder.flag)
        for sprite in won:
            sprite.setScale(1.7)
            yield grow(sprite, 1, 400)

    def stop(self) -> None:
        self._measuring.stop()

    def _show_once_measured(self) -> None:
        if self._scene.frame and not self._measuring.busy:
            self._show_ladder(self._scene.frame)

    def _show_ladder(self, frame: Frame[View]) -> None:
        if not self.ladder:
            return
        state, findings = frame.view.state, honours.lane_survey(frame.view.state).findings
        marks = marks_for(findings.share) if findings else None
        self.ladder.show_medals(state, marks, honours.has_had_help(state, frame.chairs[0]))
        if stars := state.track.to_beat:
            name, is_beaten = honours.designer_of(state.track), honours.has_beaten_the_designer(state)
            words = (
                Message("You beat {name}!", name=name)
                if is_beaten
                else counted("Beat {name}: {count} star", "Beat {name}: {count} stars", stars, name=name)
            )
            self.ladder.show_to_beat(words, is_beaten)

    def _player(self, frame: Frame[View]) -> Chair | None:
        """If they are playing at this screen, now, and by themselves. A phone keeps no files."""
        chair, is_here = frame.chairs[0], frame.live and 0 in frame.here and not self._scene.props.on_a_phone
        return chair if is_here and not (chair.bot or chair.borrowed) else None

    def _read(self) -> Notebook:
        self._notebook = self._notebook or self._file.read()
        return self._notebook

    def _best(self, frame: Frame[View]) -> Ghost | None:
        chair = self._player(frame)
        return self._read().ghost_of(ghosts.whose(frame.view.state, chair)) if chair else None

    def _set_the_score(self, state: State, chair: Chair) -> None:
        props, track = self._scene.props, state.track
        if state.stars <= track.to_beat or honours.has_had_help(state, chair):
            return
        if designers.is_designer(chair, track, props.people.now, self._read()):
            elsewhere = [FilePath(name) for name in props.choices.recent if name.endswith(SUFFIX)]
            written: list[FilePath] = []
            Worker().do(
                partial(_write, track, state.stars, elsewhere, written), partial(self._wrote, written)
            )

    def _wrote(self, written: list[FilePath], error: CannotSave | None) -> None:
        if error:
            self._complain(error.message)
        elif written and isValid(self._scene):
            self.has_set_the_score = True
            self._scene.props.narrator.say(self._scene.props.tr(SCORE_IS_SET), Cue.NEWS)
            self._scene.redraw()

    def _complain(self, trouble: Message) -> None:
        if isValid(self._scene):
            self._scene.objected.emit(self._scene.props.tr(trouble))


def _write(track: Track, stars: int, elsewhere: list[FilePath], written: list[FilePath]) -> None:
    written += designers.write_score(track, stars, [*booklet.own_files(), *elsewhere])

"""The discs on the table. Each follows its timed path, so any frame rate shows the same game."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF

from boardgames_gui.core.chairs import Chair
from boardgames_gui.games.flick_maze.drawing import Fit, on_a_pixel, picture, within
from boardgames_gui.games.flick_maze.looks import disc_of, goal_disc_of
from boardgames_gui.games.flick_maze.physics.path import Path, index_at, leg_at, place_at
from boardgames_gui.games.flick_maze.rules.state import SLOW_MOTION, Disc, State
from boardgames_gui.games.flick_maze.scene.flashes import Flashes, legs_between
from boardgames_gui.games.flick_maze.scene.layout import FlickLayout
from boardgames_gui.games.flick_maze.scene.marks import Light
from boardgames_gui.games.flick_maze.scene.station import DISC_PICTURE, DISC_Z
from boardgames_gui.games.flick_maze.track.shape import RING
from boardgames_gui.games.flick_maze.validator import GOAL_DISC_JOINT
from boardgames_gui.stage.items import Sprite
from boardgames_gui.stage.pool import Pool
from boardgames_gui.stage.spots import SpotScene

FETCH_MS, SETTLE_MS, HOP_MS = 320, 200, 260
_AUDIBLE = 0.06  # metres a second
_SOUNDS = {"bumper": "boing", "boost": "whoosh", "leap": "whoosh", "fell": "plop"}


def click_between(paths: Sequence[Path], after_ms: float, until_ms: float) -> str | None:
    """The sound of an extra in that time, or else of the hardest knock."""
    legs = list(legs_between(paths, after_ms, until_ms))
    if extras := [_SOUNDS[leg.cause] for leg in legs if leg.cause in _SOUNDS]:
        return extras[-1]
    knocks = [(leg.knock, leg.cause) for leg in legs if leg.knock > _AUDIBLE]
    return ("clack" if max(knocks)[1] == "disc" else "click") if knocks else None


def put_disc(sprite: Sprite, fit: Fit, path: Path, ms: float) -> None:
    sprite.setPos(fit.at(place_at(path, ms)))
    sprite.setScale(_size(path, ms))


def _size(path: Path, ms: float) -> float:
    leg = path[index := index_at(path, ms)]
    if leg.cause == "leap" and index + 1 < len(path):
        return 1 + 0.5 * math.sin(math.pi * (ms - leg.ms) / max(1, path[index + 1].ms - leg.ms))
    if leg.cause == "fell":
        return 1 - 0.45 * min(1, max(0, ms - leg.ms) / HOP_MS)
    hop = math.sin(math.pi * min(1, (ms - leg.ms) / HOP_MS)) if leg.cause == "jump" else 0
    return 0.7 if leg.cause == "lost" else 1 + 0.6 * max(0, hop)


class Discs:
    def __init__(self, scene: SpotScene, layout: FlickLayout) -> None:
        fit, plan = layout.fit, layout.track.plan
        self._scene, self._fit, self._mat, self._pixels = scene, fit, layout.mat, layout.pixels
        self.sprites = Pool(scene, lambda: Sprite(picture("disc-blue"), DISC_PICTURE * fit.zoom), DISC_Z + 1)
        self.light = scene.add(Light(RING * fit.zoom), fit.at(plan.ring), 4)
        self.flashes = Flashes(scene, fit, plan)
        self._state: State | None = None
        self._homes: Sequence[QPointF] = ()
        self._errors: dict[int, tuple[complex, int]] = {}  # how far off a disc was shown, and when
        self._still_until: dict[int, float] = {}  # the game time before which each needs no drawing
        self._heard_ms = math.inf

    def forget(self) -> None:
        """In a replay no flick is a guess, and the time may go back to before a disc came to rest."""
        self._state = None

    def show(self, state: State, chairs: Sequence[Chair], homes: Sequence[QPointF], game_ms: int) -> None:
        """`homes` are where each seat's discs go back to."""
        before, self._state, self._homes = self._state, state, homes
        self._still_until.clear()
        if len(state.discs) != len(self.sprites.shown):
            self.sprites.take(len(state.discs))
        for sprite, disc in zip(self.sprites.shown, state.discs, strict=True):
            sprite.show_picture((goal_disc_of if disc.is_goal_disc else disc_of)(chairs[disc.seat]))
        if before and before.phase == state.phase == "play" and before.until_ms == state.until_ms is None:
            # The host's word on a guest's flick differs a little from the guess, so the disc glides over.
            for index, (old, new) in enumerate(zip(before.discs, state.discs, strict=False)):
                if old.on_track and new.on_track and old.path != new.path:
                    shown = leg_at(old.path, game_ms).at(game_ms)[0] + self._error(index, game_ms)
                    self._errors[index] = shown - leg_at(new.path, game_ms).at(game_ms)[0], game_ms

    def show_changes(self, before: State, game_ms: int) -> None:
        """Those that have left a hand or come back to it, which must not be seen twice, or not at all."""
        state = self._state
        assert state
        for index, (old, new) in enumerate(zip(before.discs, state.discs, strict=True)):
            if bool(old.path) != bool(new.path):
                self._show_disc(index, self.sprites.shown[index], state, moment_of(state, game_ms), game_ms)

    def show_time(self, game_ms: int) -> bool:
        """Returns whether anything is still to move."""
        state = self._state
        assert state
        ms = moment_of(state, game_ms)
        for index, sprite in enumerate(self.sprites.shown):
            if game_ms >= self._still_until.get(index, 0) or state.phase == "cheer":
                self._show_disc(index, sprite, state, ms, game_ms)
        moving = any(until < math.inf for until in self._still_until.values())
        paths = [disc.path for disc in state.discs if disc.path]
        moving |= self.flashes.show(paths, ms)
        self.light.setVisible(any(state.has_scored(disc, math.ceil(ms)) for disc in state.discs))
        if 0 < ms - self._heard_ms < 200 and (sound := click_between(paths, self._heard_ms, ms)):
            self._scene.sound(sound)
        self._heard_ms = ms
        return state.phase == "cheer" or (moving and state.phase == "play")

    def _show_disc(self, index: int, sprite: Sprite, state: State, ms: float, game_ms: int) -> None:
        disc, error = state.discs[index], self._error(index, game_ms)
        sprite.setVisible(bool(disc.path) and (state.phase != "cheer" or disc.path[0].ms <= ms))
        if disc.path:
            at = within(self._mat, self._fit.at(place_at(disc.path, ms) + error))  # the mat may be cut short
            at = self._fetched(at, state, disc, game_ms)
            sprite.setPos(on_a_pixel(at, self._pixels))
            sprite.setScale(_size(disc.path, ms))
        if disc.path and (disc.path[-1].ms > ms or error):
            self._still_until[index] = 0
        elif disc.path and disc.back_ms is not None:  # one that has fallen shrinks for a while
            self._still_until[index] = disc.back_ms - FETCH_MS if ms > disc.path[-1].ms + HOP_MS else 0
        else:
            self._still_until[index] = math.inf

    def _error(self, index: int, game_ms: int) -> complex:
        error, since = self._errors.get(index, (0j, 0))
        return error * max(0, 1 - (game_ms - since) / SETTLE_MS)

    def _fetched(self, at: QPointF, state: State, disc: Disc, game_ms: int) -> QPointF:
        """From where it stopped, as far towards home as it has come."""
        if disc.back_ms is None or state.phase != "play" or self._scene.props.choices.reduced_motion:
            return at
        if (share := min(1, 1 - (disc.back_ms - game_ms) / FETCH_MS)) <= 0:
            return at
        home = self._homes[disc.seat]
        if disc.is_goal_disc:
            home = self._fit.at(state.joint(disc.seat, GOAL_DISC_JOINT))
        return at + (home - at) * share * share * (3 - 2 * share)


def moment_of(state: State, game_ms: int) -> float:
    """How far along their paths the discs are shown."""
    if not (replay := state.replay):
        return state.disc_ms(game_ms)
    if replay.begins_ms <= game_ms < replay.ends_ms:
        return replay.from_ms + (game_ms - replay.begins_ms) * SLOW_MOTION
    return replay.to_ms

"""The discs on the track: all of them on the map, and close up those that are near the launch piece."""

from boardgames_gui.games.flick_maze.drawing import picture, within
from boardgames_gui.games.flick_maze.looks import disc_of, goal_disc_of
from boardgames_gui.games.flick_maze.phone.layout import LaunchLayout
from boardgames_gui.games.flick_maze.physics.path import place_at
from boardgames_gui.games.flick_maze.rules.state import State
from boardgames_gui.games.flick_maze.scene.station import DISC_PICTURE, DISC_Z
from boardgames_gui.stage.items import Sprite
from boardgames_gui.stage.pool import Pool
from boardgames_gui.stage.spots import SpotScene

_LEAST = 20  # wide, on the map


class Discs:
    def __init__(self, scene: SpotScene, layout: LaunchLayout) -> None:
        self._layout, plain = layout, picture("disc-blue")
        self.near = Pool(scene, lambda: Sprite(plain, DISC_PICTURE * layout.fit.zoom), DISC_Z + 1)
        self.mapped = Pool(
            scene, lambda: Sprite(plain, max(_LEAST, DISC_PICTURE * layout.map_fit.zoom)), DISC_Z
        )

    def show(self, state: State) -> None:
        for pool in (self.near, self.mapped):
            for sprite, disc in zip(pool.take(len(state.discs)), state.discs, strict=True):
                chair = self._layout.subject.chairs[disc.seat]
                sprite.show_picture(goal_disc_of(chair) if disc.is_goal_disc else disc_of(chair))

    def show_time(self, state: State, game_ms: int) -> bool:
        """Returns whether any is still to move. The slow replay is left to the big screen."""
        layout, ms = self._layout, state.replay.to_ms if state.replay else state.disc_ms(game_ms)
        for near, mapped, disc in zip(self.near.shown, self.mapped.shown, state.discs, strict=True):
            mapped.setVisible(bool(disc.path))
            if not disc.path:
                near.hide()
                continue
            at = place_at(disc.path, ms)
            mapped.setPos(within(layout.map, layout.map_fit.at(at)))
            near.setVisible(layout.table.contains(close_up := layout.fit.at(at)))
            if near.isVisible():
                near.setPos(close_up)
        return state.phase == "play" and any(disc.path and disc.path[-1].ms > ms for disc in state.discs)

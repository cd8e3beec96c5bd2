"""While several pull at one screen, a move is spread over frames. None is lost, and a flick is not late."""

import pytest

from boardgames_gui.games.flick_maze.physics.shot import Shot
from boardgames_gui.games.flick_maze.rules.moves import Flicked


def draw_back(scene, seat):
    station = scene.stations[seat]
    scene.grab(seat, station.disc.scenePos())
    scene.drag(seat, at := station.pull_point(Shot(0, station.hand.shot.along, 0, 0.3)))
    return at


def tick(ada):
    ada.time.pass_ms(16)
    ada.scene.show_time(ada.scene.props.game_ms())


@pytest.fixture
def race(ada):
    """All four have pulled back, and the first has just let go."""
    scene = ada.play("PPPP", mode="two-goal", track="whirlpool").scene
    pulls = [draw_back(scene, seat) for seat in range(4)]
    scene.let_go(0, pulls[0])
    assert ada.told(Flicked) and scene.backlog
    return ada


def test_a_flick_sets_off_in_the_next_frame_and_all_else_follows(race):
    scene, station = race.scene, race.scene.stations[0]
    assert not station.band.isVisible() and station.disc.isVisible()
    tick(race)
    assert scene.state.discs == race.state.discs and scene.discs.sprites.shown[0].isVisible()
    race.settle()
    for _ in range(8):
        tick(race)
    assert not scene.backlog and scene.state.players == race.state.players
    assert all(item.isVisible() for item in (station.trail, station.last_pull, station.beat.emblem))


def test_a_pause_shows_what_was_waiting(race):
    race.user.page.pausing.toggle()
    assert not race.scene.backlog and race.scene.state.discs == race.state.discs
    assert not race.scene.frame.running

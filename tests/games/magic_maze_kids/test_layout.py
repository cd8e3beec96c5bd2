"""Where things stand in rooms of every shape."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QPointF, QSizeF

from boardgames_gui.core.chairs import default_chairs
from boardgames_gui.core.frame import Frame
from boardgames_gui.games.magic_maze_kids.game import GAME
from tests.games.magic_maze_kids.positions import drawn, shipped

ROOMS = [(1364, 670), (2558, 950), (1024, 690), (766, 940), (390, 720)]


def scene_of(user, play, room):
    match, props = play.match, replace(user.window.props, keys=GAME.keys)
    scene, seats = GAME.scene(props, GAME.controller(props)), range(match.setup.players)
    scene.fill(QSizeF(*room))
    chairs = default_chairs(["normal"] * len(seats), 0)
    scene.present(Frame({seat: match.view(seat) for seat in seats}, 0, chairs, running=False))
    return scene


def test_a_space_of_board_d_is_70_pixels_on_a_laptop(user):
    for players in range(1, 5):
        scene = scene_of(user, shipped("D", players, silence=True), (1364, 670))
        assert scene.pieces.grid.side * scene.layout.zoom_in(QSizeF(1364, 670)) >= 70


def test_pads_stand_as_their_keys_lie(user):
    for room in ROOMS:
        layout = scene_of(user, shipped("D", 4), room).layout
        assert sorted(range(4), key=lambda seat: layout.pad(seat).topLeft().toTuple()) == [1, 3, 2, 0]


@pytest.mark.parametrize(
    ("board", "cell", "in_release_1"),
    [("D", 0, (366.2, 65.1)), ("D", 98, (1275.8, 792.9)), ("tutorial-1", 4, (1221, 229))],
)
def test_a_point_lands_on_the_same_cell_and_pad_as_in_the_first_release(user, board, cell, in_release_1):
    for room in ROOMS:
        scene = scene_of(user, shipped(board, 2), room)
        charted = scene.on_the_chart(scene.pieces.grid.centre(cell))
        assert (charted - QPointF(*in_release_1)).manhattanLength() < 1
        assert scene.on_the_chart(scene.layout.pad(1).center()).toPoint().toTuple() == (1033, 932)


@pytest.mark.parametrize(("across", "down"), [(2, 1), (15, 1), (1, 15), (15, 15)])
def test_a_forest_of_any_shape_keeps_clear_of_everything_else(user, across, down):
    rows = ["-".join("o" * across)] * down
    play = drawn("\n|\n".join(rows).replace("o", "P", 1), players=3, challenges={"talk": "silence"})
    scene = scene_of(user, play, ROOMS[0])
    for room in ROOMS:
        regions = list(scene.arrange(QSizeF(*room), scene.frame).regions.values())
        assert not any(one.intersects(other) for n, one in enumerate(regions) for other in regions[:n])

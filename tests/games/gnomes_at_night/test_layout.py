from itertools import combinations

import pytest
from PySide6.QtCore import QPointF, QRectF, QSizeF

from boardgames_gui.core.chairs import default_chairs
from boardgames_gui.core.frame import Frame
from boardgames_gui.games.gnomes_at_night.game import GAME
from boardgames_gui.games.gnomes_at_night.rules import moves
from boardgames_gui.games.gnomes_at_night.scene.chart import CHART
from boardgames_gui.games.gnomes_at_night.scene.layout import arrange
from boardgames_gui.stage.layout import carry_over
from tests.games.gnomes_at_night.positions import Play
from tests.ui.test_layouts import HALVES, UPRIGHT, WIDE, new_scene

ROOMS = [QSizeF(*size) for size in (*WIDE, *HALVES, *UPRIGHT, (512, 440))]


def frame_of(game, *events):
    return Frame({0: game.view(0)}, 0, default_chairs(["normal"] * 2, 0), events)


def test_on_half_of_a_laptops_screen_the_maze_is_520_pixels_wide():
    room = QSizeF(648, 644)
    layout = arrange(room, with_sand=True)
    assert layout.maze.width() * layout.zoom_in(room) >= 520


@pytest.mark.parametrize("with_sand", [True, False])
def test_no_part_lies_on_another_or_outside_the_scene(with_sand):
    for room in ROOMS:
        layout = arrange(room, with_sand)
        places = [place.adjusted(1, 1, -1, -1) for place in layout.regions.values()]
        assert all(QRectF(QPointF(), layout.size).contains(place) for place in places)
        assert not any(one.intersects(other) for one, other in combinations(places, 2))


def test_a_point_lands_on_the_same_cell_and_button_as_in_release_1_0():
    for room in ROOMS:
        layout = arrange(room, with_sand=True)
        for cell in range(81):
            then = QPointF(272, 84) + QPointF(cell % 9 + 0.5, cell // 9 + 0.5) * 796 / 9
            assert carry_over(then, CHART, layout.regions) == layout.cell(cell, 9).center()
            assert carry_over(layout.cell(cell, 9).center(), layout.regions, CHART) == then
        assert layout.signals.places["you-go"].contains(carry_over(QPointF(1171, 486), CHART, layout.regions))


def test_a_resize_does_not_pop_a_signal_up_again(user):
    game, scene = Play(), new_scene(user, GAME, 0)
    game.match.act(1, moves.Say("stuck"))
    scene.present(frame_of(game))
    scene.fill(QSizeF(390, 720))
    assert (scene.talk.them.saying.isVisible(), scene.talk.them.saying.scale()) == (True, 1)
    scene.shut_down()

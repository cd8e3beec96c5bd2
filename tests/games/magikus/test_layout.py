from dataclasses import replace as changed

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPointF, QSizeF

from boardgames_gui.core.chairs import default_chairs
from boardgames_gui.core.frame import Frame
from boardgames_gui.core.keys import PadButton
from boardgames_gui.games.magikus.game import GAME
from boardgames_gui.games.magikus.ids import Want
from boardgames_gui.games.magikus.rules.house import STANDARD
from boardgames_gui.games.magikus.rules.moves import PickBrick, PlaceOwl, Roll, Steal
from boardgames_gui.games.magikus.scene.layout import MagikusLayout
from boardgames_gui.stage.layout import carry_over
from tests.games.magikus import probe
from tests.games.magikus.positions import RULES, position
from tests.ui.test_layouts import HALVES, UPRIGHT, WIDE, faults

LAPTOP = QSizeF(1364, 670)
SHAPES = [(1364, 670), (1024, 690), (650, 650), (390, 720)]


def scene_of(user, state, size, **props):
    props = changed(user.window.props, keys=GAME.keys, **props)
    scene = GAME.scene(props, GAME.controller(props))
    scene.fill(QSizeF(*size))
    scene.present(Frame({0: RULES.view(state, 0)}, 0, default_chairs(["normal"] * len(state.players), 0)))
    return scene


@pytest.mark.parametrize("players", [2, 3, 4])
def test_on_a_laptop_the_shelf_is_at_least_480_pixels_wide(players):
    layout = MagikusLayout.of(LAPTOP, STANDARD, players, opening=False)
    assert layout.shelf.grid.width() * layout.zoom_in(LAPTOP) >= 480


@pytest.mark.parametrize(("rows", "columns"), [(2, 2), (2, 6), (6, 2), (6, 6)])
def test_a_shelf_of_any_size_can_be_played_in_any_room(user, rows, columns):
    house = replace(STANDARD, shelf=("RYGBRY"[:columns],) * rows, fifth_element=True)
    for players in (2, 4):
        scene = scene_of(user, position(hands=("RYGB",) * players, house=house), SHAPES[0])
        for size in (*WIDE, *HALVES, *UPRIGHT):
            scene.fill(QSizeF(*size))
            assert list(faults(scene, QSizeF(*size), probe.may_overlap)) == [], (players, size)


# Near a corner of each thing, as release 1.0 drew a game of four.
IN_PLAY = {
    Want(0): (462, 182),
    Want(15): (962, 682),
    Want(6): (724, 420),
    PlaceOwl(3): (330, 670),
    PlaceOwl(5): (605, 35),
    Roll(): (800, 870),
    Steal(1, "yellow"): (170, 275),
    Steal(3, "green"): (1055, 865),
}
IN_THE_OPENING = {PickBrick("red"): (340, 770), PickBrick("blue"): (980, 870)}


@pytest.mark.parametrize("size", SHAPES)
@pytest.mark.parametrize(("phase", "points"), [("owl", IN_PLAY), ("bricks", IN_THE_OPENING)])
def test_a_point_to_or_from_release_1_0_lands_on_the_same_thing(user, size, phase, points):
    scene = scene_of(user, position(hands=("", "Y", "", "G"), phase=phase), size)
    for thing, old in points.items():
        here = carry_over(QPointF(*old), scene.chart(scene.frame), scene.layout.regions)
        assert scene.spot_at(here).id == thing
        assert (scene.on_the_chart(here) - QPointF(*old)).manhattanLength() < 1


def test_no_two_controls_sound_alike(user):
    at_the_desk = position(recipes=("RRRRGG", "YYYYBB"), phase="recipes")
    at_the_desk = replace(at_the_desk, players=tuple(replace(p, recipe=()) for p in at_the_desk.players))
    for state in (position(hands=("RR", "RY")), at_the_desk):
        labels = [str(spot.control.label) for spot in scene_of(user, state, SHAPES[0]).spots]
        assert len(set(labels)) == len(labels) > 6


def test_the_die_wears_a_gamepads_button_which_rolls_it(user):
    scene = scene_of(user, position(owl=0), SHAPES[0], gamepads={0: {PadButton.X: "□"}})
    acted = []
    scene.acted.connect(lambda seat, action: acted.append(action))
    scene.press_button(0, PadButton.X)
    assert (scene.pieces.roll_key.text, acted) == ("□", [Roll()])

from dataclasses import replace

import pytest
from PySide6.QtCore import QPointF, QSizeF

from boardgames_gui.core.chairs import default_chairs
from boardgames_gui.core.directions import HEADINGS
from boardgames_gui.core.frame import Frame
from boardgames_gui.core.match import heard_by
from boardgames_gui.core.ready import Ready
from boardgames_gui.games.gnomes_at_night.buttons import GnomeControl, Place
from boardgames_gui.games.gnomes_at_night.game import GAME
from boardgames_gui.games.gnomes_at_night.interval import Choice
from boardgames_gui.games.gnomes_at_night.pictures import picture
from boardgames_gui.games.gnomes_at_night.rules.moves import Ask, PickBoard, Say
from boardgames_gui.stage.items import Caption
from boardgames_gui.stage.theme import SEAT_COLOURS
from tests.games.gnomes_at_night.positions import Play
from tests.support.phone_scenes import FINGER, SIDEWAYS, UPRIGHT, phone_scene, picture_of, too_small


def frame_of(play, seat, told=(), **fields):
    chairs = default_chairs(["normal"] * len(play.state.sides), 0)
    return Frame({seat: play.view(seat)}, seat, chairs, heard_by(seat, told), play.match.outcome, **fields)


def phone(user, play, size=UPRIGHT[0], seat=0):
    scene = phone_scene(user.window.props, GAME, size, lambda: play.match.now_ms)
    scene.acted.connect(lambda _, action: scene.present(frame_of(play, seat, play.match.act(seat, action))))
    scene.present(frame_of(play, seat))
    return scene


def big_screen(user, frame, **props):
    props = replace(user.window.props, **props)
    scene = GAME.scene(props, GAME.controller(props))
    scene.present(frame)
    return scene


def tap(scene, at):
    scene.finger_down(1, at)
    scene.finger_up(1, at)


def words(scene):
    return [item.text for item in scene.items() if isinstance(item, Caption) and item.isVisible()]


@pytest.mark.parametrize("board", ["A", "B", "C", "D"])
def test_the_maze_fills_a_phone_and_whatever_can_have_room_for_a_finger_has(user, board):
    play = Play(board=board)
    scene = phone(user, play)
    for size in (*UPRIGHT, *SIDEWAYS):
        scene.fill(QSizeF(*size))
        maze = scene.layout.maze.width() * scene.layout.zoom_in(QSizeF(*size))
        assert maze > 0.98 * min(size)
        if maze / play.view(0).size >= FINGER:
            assert not too_small(scene, size)
        else:
            assert board in "CD" and min(size) < 400
            scene.spots = [spot for spot in scene.spots if isinstance(spot.id, Say)]
            assert not too_small(scene, size)


def test_between_rounds_and_at_the_end_every_button_has_room_for_a_finger(user):
    play = Play()
    scene = phone(user, play)
    for phase in ("ready", "ready", "over"):
        play.find_one().wait(150_000)
        assert play.state.phase == phase
        scene.present(frame_of(play, 0))
        for _ in ("the loot", "the routes") if len(play.state.scores) > 1 else ():
            for size in (*UPRIGHT, *SIDEWAYS):
                scene.fill(QSizeF(*size))
                assert not too_small(scene, size)
            tap(scene, scene.spot(Choice.ROUTES).place.center())
        if phase == "ready":
            play.ready()


def test_a_phone_picks_a_board_and_starts_the_round(user):
    play = Play(begin=False)
    scene = phone(user, play)
    tap(scene, scene.spot(PickBoard("B")).place.center())
    play.match.act(1, Ready())
    tap(scene, scene.spot(Ready()).place.center())
    assert scene.face.own == play.view(0).own and play.view(0).size == 7
    assert not scene.spot(GnomeControl.FOLD)  # which would change the host's settings


@pytest.mark.parametrize("is_a_drag", [False, True])
def test_just_beside_the_gnome_on_small_cells_a_finger_can_still_tap_or_drag(user, is_a_drag):
    play = Play(board="D")
    seat = next(seat for seat in (0, 1) if play.view(seat).face.exits[play.view(seat).at])
    scene, view = phone(user, play, SIDEWAYS[0], seat), play.view(seat)
    way, there = next(iter(view.face.exits[view.at].items()))
    gnome = scene.spot(GnomeControl.GNOME).place
    beside = gnome.center() + QPointF(*HEADINGS[way]) * gnome.width() * 0.55
    scene.finger_down(1, beside)
    assert play.view(seat).at == view.at
    if is_a_drag:
        scene.drag(1, scene.spot(Place(there)).place.center())
    else:
        scene.finger_up(1, beside)
    assert play.view(seat).at == there


def test_the_whole_board_on_a_phone_speaks_of_no_keys(user):
    scene = big_screen(user, frame_of(Play(), 0), on_a_phone=True)
    assert "Press where to go, or drag your gnome" in words(scene)


def test_with_teams_the_rim_does_not_hide_the_maze(user):
    play = Play(4)
    scene = phone(user, play, seat=play.state.active[0])
    image = picture_of(scene, UPRIGHT[0], 1)
    middles = (scene.layout.cell(cell, 6).center() * 360 / scene.width() for cell in range(36))
    assert not {image.pixelColor(at.toPoint()).name().upper() for at in middles} & set(SEAT_COLOURS.values())


def test_a_screen_with_no_seat_shows_the_tally_and_both_sides_until_it_takes_one(user):
    play = Play(4).find_one()
    asker = next(seat for seat in play.state.active if play.state.sides[seat] == 1)
    play.match.act(asker, Ask("west" if play.view(asker).at % play.view(asker).size else "east"))
    scene = big_screen(user, frame_of(play, None, seated=False))
    assert {"1 of 12 found", "Pull me!", "Blue", "Orange", "Green", "Pink"} <= set(words(scene))
    assert scene.television.sides[1].saying.picture == picture("magnet") and not scene.spots

    scene.present(frame_of(play, 0))
    assert not scene.television and scene.face.own == play.view(0).own
    scene.present(frame_of(play, None, seated=False))
    assert scene.television
    scene.present(frame_of(play.wait(150_000), None, seated=False))
    assert not scene.television and scene.interlude.tableau.scenery


def test_a_spectators_replay_keeps_the_floor(user):
    scene = big_screen(user, frame_of(Play(), None, live=False))
    assert not scene.television and scene.gnome.body.isVisible()

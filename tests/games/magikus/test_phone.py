from dataclasses import replace
from random import Random
from types import SimpleNamespace

import pytest
from msgspec.structs import replace as changed
from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QGraphicsSceneMouseEvent

from boardgames_gui.core.chairs import default_chairs
from boardgames_gui.core.frame import Frame
from boardgames_gui.core.match import Match, heard_by
from boardgames_gui.core.offer import Offer
from boardgames_gui.games.magikus.bot import MagikusBot
from boardgames_gui.games.magikus.game import GAME
from boardgames_gui.games.magikus.ids import Brick
from boardgames_gui.games.magikus.rules import moves
from boardgames_gui.games.magikus.rules.house import STANDARD
from boardgames_gui.games.magikus.rules.state import Bat
from boardgames_gui.stage.card import Card
from tests.games.magikus.positions import RULES, position
from tests.games.magikus.probe import EVERYTHING, FILES, by_hand
from tests.support.phone_scenes import SIDEWAYS, UPRIGHT, moments, phone_scene, too_small

SMALLEST = [UPRIGHT[0], SIDEWAYS[0]]
HOUSE = {"house-rules": str(FILES["house-rules"][0])}


@pytest.fixture
def heard():
    return []


@pytest.fixture
def phone(user, heard):
    """Makes a phone's scene, which shows a seat's view of a position if it is given one."""
    props, scenes = replace(user.window.props, sounds=SimpleNamespace(play=heard.append)), []

    def make(size=UPRIGHT[0], state=None, seat=0):
        scenes.append(phone_scene(props, GAME, size))
        if state:
            scenes[-1].present(frame_of(state, seat))
        return scenes[-1]

    yield make
    for scene in scenes:
        scene.shut_down()


def frame_of(state, seat, events=()):
    chairs = default_chairs(["normal"] * len(state.players), 0)
    return Frame({seat: RULES.view(state, seat)}, seat, chairs, events)


def touch(scene, start, end=None):
    steps = [(QEvent.Type.GraphicsSceneMousePress, scene.mousePressEvent, start)]
    steps += [(QEvent.Type.GraphicsSceneMouseMove, scene.mouseMoveEvent, end)] if end else []
    steps += [(QEvent.Type.GraphicsSceneMouseRelease, scene.mouseReleaseEvent, end or start)]
    for kind, hear, control in steps:
        event = QGraphicsSceneMouseEvent(kind)
        event.setButton(Qt.MouseButton.LeftButton)
        event.setScenePos(scene.spot(control).place.center())
        hear(event)


def has_room_for_every_move(scene, size):
    offered = {spot.id for spot in scene.spots if spot.live}
    legal = {action for action in scene.frame.view.legal if not isinstance(action, moves.MakeRecipe)}
    return not too_small(scene, size) and legal - {moves.Roll()} <= offered


@pytest.mark.parametrize(
    "size, players, options",
    [(UPRIGHT[0], 3, EVERYTHING), (SIDEWAYS[0], 2, {"together": "easy"})],
    ids=["race", "together"],
)
def test_a_game_is_played_to_its_end_on_phones_alone(phone, size, players, options):
    match, random = Match(GAME, Offer.of(GAME, players, options, seed=4).setup), Random(0)
    scenes, made = [phone(size) for _ in range(players)], []
    for seat, scene in enumerate(scenes):
        scene.acted.connect(lambda seat, action: made.append((seat, action)))
        scene.present(frame_of(match.state, seat))
    while not match.outcome:
        mover = match.state.waiting_on[0]
        action = MagikusBot(mover, "normal", random).think(match.view(mover), [], 0).action
        for control in by_hand(scenes[mover].controller, mover, action):
            touch(scenes[mover], control)
        assert made.pop() == (mover, action)
        told = match.act(mover, action)
        for seat, scene in enumerate(scenes):
            scene.present(frame_of(match.state, seat, heard_by(seat, told)))
            scene.hurry()
    for scene in scenes:
        assert "Magikus!" in [getattr(item, "text", "") for item in scene.items() if item.isVisible()]


@pytest.mark.parametrize("size", SMALLEST)
@pytest.mark.parametrize("rows, columns", [(4, 4), (6, 6), (2, 6), (6, 2)])
def test_every_move_has_room_for_a_finger_on_any_shelf(phone, size, rows, columns):
    house = changed(STANDARD, shelf=(" ".join("RYGBRY"[:columns]),) * rows)
    scene, hands = phone(size), ("R", "RYG", "YGB", "RRB")
    for fields in (
        {"bat": Bat()},
        {"bat": Bat(0, 1), "owl": 1},
        {"bat": Bat(0), "owl": 0, "phase": "take", "face": "white"},
        {"bat": Bat(0), "owl": 0, "phase": "black"},
        {"bat": Bat(2, 1), "owl": 0, "phase": "black"},
        {"bat": Bat(2, 1), "owl": 0, "phase": "bat"},
    ):
        scene.present(frame_of(position(hands=hands, house=house, turn=0, **fields), 0))
        assert has_room_for_every_move(scene, size), fields


@pytest.mark.full
@pytest.mark.parametrize("size", UPRIGHT + SIDEWAYS)
@pytest.mark.parametrize("options", [{}, EVERYTHING, {"together": "hard"}, {"no-stealing": True}, HOUSE])
def test_every_move_of_a_whole_game_has_room_for_a_finger(phone, size, options):
    for players in (2, 3, 4):
        scene = phone(size)
        for frame, _ in moments(GAME, players, options):
            scene.present(frame, at_once=True)
            assert has_room_for_every_move(scene, size), frame.view.phase


def test_the_only_scroll_is_the_players_own_and_it_is_open(phone):
    scene = phone(state=position(recipes=("RRYGBB", "BBBGYY")), seat=1)
    (scroll,) = (item for item in scene.items() if isinstance(item, Card))
    assert [mark.picture for mark in scroll.marks] == ["magikus/blue"] * 3 + ["magikus/green"]


def test_the_owl_is_dragged_from_its_branch_to_another(phone):
    scene, made = phone(state=position(turn=0, owl=1)), []
    scene.acted.connect(lambda seat, action: made.append(action))
    touch(scene, moves.PlaceOwl(1), moves.PlaceOwl(6))
    assert made == [moves.PlaceOwl(6)]


def test_a_phone_sounds_only_for_its_own_player(phone, heard):
    before = position(hands=("", "R", ""), turn=0, owl=0, phase="black")
    step = RULES.apply(before, 0, moves.Steal(1, "red"))
    for seat, sounds in enumerate([["steal"], ["steal"], []]):
        heard.clear()
        phone(state=before, seat=seat).present(frame_of(step.state, seat, step.events))
        assert heard == sounds


def test_the_desk_stays_while_another_seals_a_recipe(phone):
    match = Match(GAME, Offer.of(GAME, 2, {"secret-spell": True}, seed=4).setup)
    while match.state.phase == "bricks":
        match.act(match.state.turn, match.view(match.state.turn).legal[0])
    scene = phone(state=match.state)
    touch(scene, Brick(2))
    told = match.act(1, match.view(1).legal[0])
    scene.present(frame_of(match.state, 0, heard_by(0, told)))
    assert scene.spot(Brick(0)).piece.isVisible()
    assert scene.controller.draft.chosen == [2]

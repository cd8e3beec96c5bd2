"""What a phone is sent of a scene."""

from dataclasses import replace
from itertools import islice
from random import Random

import pytest
from PySide6.QtCore import QPointF, QRect, QSize, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter, QTransform

from boardgames_gui.core.match import Match
from boardgames_gui.core.simulate import play_out
from boardgames_gui.games import CATALOGUE, find_game
from boardgames_gui.stage.items import Caption, Sprite
from boardgames_gui.stage.mirror import Mirror
from boardgames_gui.stage.spots import SpotScene
from tests.phones.wire_phone import SCREEN, WirePhone
from tests.support.phone_scenes import moments, picture_of
from tests.support.probes import PROBES
from tests.support.tables import offer_of, table_of

SIZE = QSize(390, 600)


def as_the_page_draws(stack):
    image = QImage(SIZE, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        for layer in stack.values():
            painter.resetTransform()
            painter.setClipRect(QRect(*layer.clip) if layer.clip else image.rect())
            painter.setTransform(QTransform(*layer.matrix))
            painter.setOpacity(layer.opacity)
            painter.drawImage(0, 0, QImage.fromData(layer.picture.data))
    return image


def share_unlike(one, other):
    """Of patches, since a picture may be half a pixel off."""
    small = [bytes(each.scaled(SIZE / 10, mode=Qt.SmoothTransformation).constBits()) for each in (one, other)]
    return sum(abs(a - b) > 24 for a, b in zip(*small, strict=True)) / len(small[0])


@pytest.mark.parametrize("kind", ["scene", "phone_scene"])
@pytest.mark.parametrize("game_id", [entry.id for entry in CATALOGUE])
def test_a_mirror_that_has_followed_a_game_looks_as_its_scene_does(user, game_id, kind):
    game, now = find_game(game_id), [0]
    options = {"mode": "turns", "track": "octopus"} if game_id == "flick-maze" else {}  # with a camera
    props = replace(user.window.props, on_a_phone=True, game_ms=lambda: now[0])
    scene = getattr(game, kind)(props, game.controller(props))
    scene.fill(QSizeF(SIZE))
    mirror = Mirror(scene, SIZE, 1)
    for frame, now[0] in islice(moments(game, 2, options), 0, 13, 6):
        scene.present(frame, at_once=True)
        scene.finish_moving()
        assert share_unlike(as_the_page_draws(mirror.look(60)), picture_of(scene, SIZE.toTuple(), 1)) < 0.003
    scene.shut_down()


@pytest.fixture
def scene(user):
    scene = SpotScene(user.window.props, 390, 600)
    scene.backdrop = "common/curtain"
    return scene


def test_a_move_needs_no_new_picture_and_new_words_do(scene):
    hand, words = scene.add(Sprite("common/hand", 90), QPointF(99, 99), 2), Caption(200, 20, text="One")
    scene.add(words, QPointF(200, 300), 1)
    mirror = Mirror(scene, SIZE, 1)
    before = list(mirror.look(60).values())
    hand.moveBy(30, 0)
    moved = list(mirror.look(60).values())
    assert moved[1] is before[1] and moved[2].picture is before[2].picture
    assert moved[2].matrix[4] == before[2].matrix[4] + 30
    words.say("Two")
    hand.hide()
    _, changed = mirror.look(60).values()
    assert changed.picture != before[1].picture


def test_a_first_picture_is_drawn_in_slices_even_while_something_keeps_changing(scene):
    lines = [scene.add(Caption(200, 20, text=f"Line {n}"), QPointF(200, 30 + 40 * n)) for n in range(10)]
    mirror = Mirror(scene, SIZE, 1)
    for slices in range(20):
        lines[0].say(f"Tick {slices}")
        if stack := mirror.look(0):
            break
    assert (slices, len(stack), mirror.is_behind) == (10, 11, True)


SECRETS = [
    ("magikus", {"secret_spell": True}, 16),
    ("gnomes-at-night", {}, 8),
    ("magic-maze-kids", {"board": "B"}, 4),
    ("mice-and-mystics", {}, 10),
]


@pytest.fixture
def sent(network, open_table, time):
    """All that a seat's phone, or with None a watcher's, is sent after its welcome."""

    def sent(match, state, viewer, whole=False):
        table = table_of("OO", time, game=match.game.id)
        table.offer = replace(table.offer, setup=match.setup)
        host = open_table(table=table)
        phones = [WirePhone(network, host, name, screen=None) for name in ("Ada", "Ben")]
        phones.append(WirePhone(network, host, "Gran", screen=None, watch=True))
        table.party.match = Match(match.game, match.setup, state, match.now_ms)
        table.start()
        table.pause(None)
        phone = phones[2 if viewer is None else viewer]
        phone.send("screen", **SCREEN, whole=whole)
        phone.settle()
        host.close()
        table.close()
        return [payload for payload in phone.wire.payloads[1:] if b'"pong"' not in payload[:20]]

    return sent


def test_every_game_with_a_secret_is_tried_below():
    assert {game for game, *_ in SECRETS} == {e.id for e in CATALOGUE if hasattr(PROBES[e.id], "disguise")}


@pytest.mark.parametrize(("viewer", "whole"), [(0, False), (1, True), (None, True)])
@pytest.mark.parametrize(("game_id", "options", "steps"), SECRETS)
def test_changing_a_secret_changes_no_byte_that_is_sent_to_another_phone(
    sent, game_id, options, steps, viewer, whole
):
    offer = offer_of(game_id, 2, **options)
    match = Match(offer.game, offer.setup)
    list(islice(play_out(match, ["normal"] * 2), steps))
    disguised = PROBES[game_id].disguise(match.state, viewer, Random(3))
    plain = sent(match, match.state, viewer, whole)
    assert disguised != match.state and sum(b"PNG" in payload[:9] for payload in plain) > 4
    assert sent(match, disguised, viewer, whole) == plain
    if viewer == 0 and match.view(1).header.private:  # and its owner's phone does show the change
        assert sent(match, disguised, 1) != sent(match, match.state, 1)


@pytest.mark.parametrize("kind", ["scene", "phone_scene"])
@pytest.mark.parametrize("game_id", [entry.id for entry in CATALOGUE])
@pytest.mark.parametrize("steps", [(0, 9, 8), pytest.param((0, 400, 13), marks=pytest.mark.full)])
def test_a_screen_of_any_shape_that_is_allowed_gets_a_picture(user, game_id, kind, steps):
    game, props = find_game(game_id), replace(user.window.props, on_a_phone=True)
    scene = getattr(game, kind)(props, game.controller(props))
    for frame, _ in islice(moments(game, 2, {}), *steps):
        for size in (QSize(100, 100), QSize(100, 4000), QSize(4000, 100), QSize(620, 160)):
            scene.fill(QSizeF(size))
            scene.present(frame, at_once=True)
            assert len(Mirror(scene, size / 4, 0.25).look(60)) > 1
    scene.shut_down()

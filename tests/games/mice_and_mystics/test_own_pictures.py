"""A chapter's own pictures: from its folder, through saves, replays and the network, on to every screen."""

import json
import shutil
from base64 import b64encode
from dataclasses import replace as changed
from functools import partial

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QBuffer, QRectF, QSize, QSizeF
from PySide6.QtGui import QColor, QImage, QPainter

from boardgames_gui.core import bitmaps, reel
from boardgames_gui.core.chairs import default_chairs
from boardgames_gui.core.errors import BadFile
from boardgames_gui.core.features import SECOND_BOOK
from boardgames_gui.core.frame import Frame
from boardgames_gui.core.match import Match
from boardgames_gui.core.ready import Ready
from boardgames_gui.core.saves import Saved, read_save, write_save
from boardgames_gui.core.simulate import simulate
from boardgames_gui.games import find_game
from boardgames_gui.games.mice_and_mystics import card_faces, sketch
from boardgames_gui.games.mice_and_mystics.content import files
from boardgames_gui.games.mice_and_mystics.content.own_pictures import MOST_KB
from boardgames_gui.games.mice_and_mystics.game import GAME
from boardgames_gui.games.mice_and_mystics.keys import KEYS
from boardgames_gui.games.mice_and_mystics.pictures import picture, portrait
from boardgames_gui.games.mice_and_mystics.rules.moves import Answer
from boardgames_gui.stage import art
from boardgames_gui.stage.sketching import Subject
from tests.games.mice_and_mystics.writing import JAM_THIEF, written
from tests.support.phone_scenes import UPRIGHT, phone_scene
from tests.support.replays import write_replay
from tests.support.tables import chairs_of, offer_of, sit_at, table_of
from tests.support.window import wait_until

PNG, JPEG = ((JAM_THIEF.parent / "art" / name).read_bytes() for name in ("wasp.png", "cover.jpg"))
SVG = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"/>'
PINK = "#ff00ff"


def plain(width=40, height=40, kind="PNG", colour=PINK):
    image, file = QImage(width, height, QImage.Format.Format_RGB32), QBuffer()
    image.fill(QColor(colour))
    image.save(file, kind)
    return bytes(file.data().data())


def url_of(data, kind="png"):
    return f"data:image/{kind};base64,{b64encode(data).decode()}"


def with_picture(folder, data, name="own.png", **more):
    (folder / name).write_bytes(data)
    return written(folder, pictures={"own": name}, **more)


def largest(folder):
    """What follows a picture's end is carried along with it."""
    return with_picture(folder, PNG.ljust(MOST_KB * 1024, b"\1"), picture="own", sets=["winter"])


def match_of(path):
    return Match(GAME, offer_of(GAME.id, 1, chapter=str(path)).setup)


def test_the_sample_is_played_with_its_own_card_minion_and_pictures():
    setup = offer_of(GAME.id, 1, chapter=str(JAM_THIEF)).setup
    board = simulate(GAME, setup, ["normal"]).state.board
    assert board.won and "cross-wasp" in board.met and any("red-jam" in mouse.gains for mouse in board.party)
    assert portrait(board, "cross-wasp") == url_of(PNG) and portrait(board, "rat") == picture("rat-portrait")
    assert card_faces.of_card(board, "red-jam").picture == board.book.pictures["red-jam"]


@pytest.mark.parametrize(
    ("more", "needs"),
    [
        ({}, ()),
        ({"minions": {"a": {"name": "A", "life": 1, "battle": 1, "defense": 1}}}, ()),
        ({"cards": {"a": {"name": "A", "kind": "trick", "text": ""}}}, (SECOND_BOOK,)),
        ({"pictures": {"a": "art\\jam.png"}}, (SECOND_BOOK,)),
    ],
)
def test_only_a_chapter_with_its_own_cards_or_pictures_is_closed_to_older_releases(more, needs, tmp_path):
    assert GAME.needs(match_of(written(tmp_path, **more)).setup) == needs


@pytest.mark.parametrize(
    ("make", "name", "problem"),
    [
        (lambda: SVG, "own.svg", "must end in .png, .jpg or .jpeg"),
        (lambda: SVG, "own.png", "not a PNG or a JPEG"),
        (lambda: b"", "own.png", "not a PNG or a JPEG"),
        (lambda: PNG[:-20], "own.png", "damaged or cut short"),
        (lambda: PNG[:200] + b"oops" + PNG[204:], "own.png", "damaged or cut short"),
        (lambda: JPEG[:-20], "own.jpg", "damaged or cut short"),
        (lambda: plain(1281, 2), "own.png", "1281 by 2 pixels: make it 1280 or less"),
        (lambda: plain(2, 1281, "JPEG"), "own.JPG", "2 by 1281 pixels"),
        (lambda: PNG.ljust(MOST_KB * 1024 + 1), "own.png", 'the limit is 400 KB; the largest is "own"'),
    ],
)
def test_a_picture_that_cannot_be_used_is_refused_with_the_cause(make, name, problem, tmp_path, qapp):
    with pytest.raises(BadFile, match=f"pictures.*{problem}"):
        files.read_chapter(with_picture(tmp_path, make(), name))


@pytest.mark.parametrize(
    "name", ["../out.png", "..\\out.png", "{}/out.png", "C:out.png", "link.png", "a\0.png"]
)
def test_a_picture_outside_the_chapters_folder_is_not_read(name, tmp_path):
    (tmp_path / "out.png").write_bytes(PNG)
    path = written(tmp_path / "story", pictures={"own": name.format(tmp_path)})
    if name == "link.png":
        try:
            (path.parent / name).symlink_to(tmp_path / "out.png")
        except OSError:
            pytest.skip("this system makes no links")
    with pytest.raises(BadFile, match="must be in the chapter’s own folder"):
        files.read_chapter(path)


def test_a_missing_picture_and_one_too_many_are_named(tmp_path):
    with pytest.raises(BadFile, match=r'pictures\.own: "gone\.png": it cannot be read'):
        files.read_chapter(written(tmp_path, pictures={"own": "gone.png"}))
    with pytest.raises(BadFile, match="pictures: it has 17 keys, and needs at most 16"):
        files.read_chapter(written(tmp_path, pictures={f"p{n}": "art/jam.png" for n in range(17)}))


def test_a_save_and_a_replay_have_the_pictures_once_the_folder_is_gone(tmp_path):
    path = written(tmp_path / "story", picture="own", pictures={"own": "art/wasp.png"})
    write_save(tmp_path / "save", Saved(match_of(path), tuple(chairs_of("P"))))
    write_replay(tmp_path / "replay", GAME.id, 1, chapter=str(path))
    shutil.rmtree(path.parent)
    played = reel.Reel(tmp_path / "replay", find_game)
    for view in (
        read_save(tmp_path / "save", find_game).match.view(0),
        played.view(len(played.steps) - 1, 0),
    ):
        assert view.board.book.pictures == {"own": url_of(PNG)}
    assert (tmp_path / "replay").read_text("utf-8").count(url_of(PNG)) == 1


def test_the_largest_pictures_hardly_count_against_the_length_of_a_replay(tmp_path):
    view = {"book": {"pictures": match_of(largest(tmp_path)).state.board.book.pictures}}
    assert reel._weight(view) < 10_000


@pytest.mark.parametrize(
    "bad",
    [
        lambda: url_of(SVG, "svg+xml"),
        lambda: url_of(SVG),
        lambda: url_of(JPEG),
        lambda: url_of(PNG[:-20]),
        lambda: url_of(plain(1281, 2)),
        lambda: url_of(PNG.ljust(MOST_KB * 1024 + 1)),
        lambda: "data:image/png;base64,é",
        lambda: "common/logo",
    ],
)
def test_a_bad_picture_from_a_save_or_a_host_is_refused_too(bad, tmp_path, qapp):
    match = match_of(with_picture(tmp_path, PNG))
    write_save(save := tmp_path / "save", Saved(match, tuple(chairs_of("P"))))
    save.write_text(save.read_text("utf-8").replace(json.dumps(url_of(PNG)), json.dumps(bad())), "utf-8")
    with pytest.raises(BadFile, match="state: pictures"):
        read_save(save, find_game)
    view = match.view(0)
    board = replace(view.board, book=replace(view.board.book, pictures={"own": bad()}))
    assert str(next(replace(view, board=board).problems(1))).startswith("pictures")


def test_the_largest_pictures_reach_a_guest(tmp_path, network, time):
    table = table_of("PO", time, game=GAME.id, chapter=str(largest(tmp_path)))
    sit_at(table)
    guest = network.guest(network.host(table), time=time)
    table.start()
    wait_until(lambda: guest.views)
    guest.act(1, Ready())
    wait_until(lambda: guest.views[1].board.ready)
    assert guest.views[1].board.book.pictures == table.match.state.board.book.pictures != {}


def shows_pink(paint):
    image = QImage(600, 600, QImage.Format.Format_RGB32)
    image.fill(0)
    with QPainter(image) as painter:
        paint(painter)
    return QColor(PINK).rgb().to_bytes(4, "little") * 2 in bytes(image.constBits())


OWN_RAT = {"name": "Rat", "life": 1, "battle": 0, "defense": 1, "picture": "own"}
PLACES = {
    "cover": (0, {"picture": "own"}),
    "passage": (1, {"passages": {"opening": {"title": "A", "picture": "own"}}}),
    "fork": (1, {"passages": {"opening": {"title": "A", "forks": [{"label": "A", "picture": "own"}] * 2}}}),
    "goal": (3, {"goal": {"picture": "own", "room": "guardroom"}}),
    "minion": (3, {"minions": {"a": OWN_RAT}, "rooms": {"guardroom": {"minions": {"a": 1}}}}),
    "card": (3, {"cards": {"own": {"name": "A", "kind": "party", "text": ""}}, "stash": ["own"]}),
}


@pytest.mark.parametrize("place", PLACES)
def test_an_own_picture_is_drawn_on_the_big_screen_and_on_a_phone(place, user, tmp_path):
    steps, more = PLACES[place]
    match = match_of(with_picture(tmp_path, plain(), **more))
    props = changed(user.window.props, keys=KEYS)
    (big := GAME.scene(props, GAME.controller(props))).fill(QSizeF(1366, 670))
    scenes = (big, phone_scene(props, GAME, UPRIGHT[0]))[: 1 if place == "cover" else 2]
    for action in (None, Ready(), Answer(0), Answer(0))[: steps + 1]:
        if action:
            match.act(0, action)
        while match.due is not None:
            match.advance(match.due)
        for scene in scenes:
            scene.present(Frame({0: match.view(0)}, 0, default_chairs([None], 0), (), None))
            scene.hurry()
    for scene in scenes:  # a page is dealt a piece at a time
        paint = partial(scene.render, target=QRectF(0, 0, 600, 600), source=scene.seen)
        wait_until(partial(shows_pink, paint))


def test_set_up_shows_the_chapters_own_cover(user, tmp_path):
    setup = match_of(with_picture(tmp_path, plain(), picture="own")).setup
    drawing = sketch.draw(Subject(user.window.props, setup.options, GAME.sketch(setup)))
    assert shows_pink(lambda painter: drawing(painter, QRectF(0, 0, 600, 400)))


def test_a_tall_picture_stands_in_a_square_and_one_that_cannot_be_decoded_is_blank(qapp):
    assert art.renderer(url_of(plain(10, 90))).viewBoxF().size() == QSizeF(90, 90)
    scrambled = JPEG.replace(b"\xff\xdb", b"\xff\xe9")  # its tables are gone, and its outline is whole
    assert art.pixmap(bitmaps.from_bytes(scrambled).url, QSize(9, 9), 1).toImage().pixelColor(4, 4).alpha()

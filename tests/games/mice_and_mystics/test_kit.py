"""The reference, the schema, the tiles' pictures and the guide."""

import json
import re
from typing import get_args

import pytest
from jsonschema import Draft202012Validator
from msgspec import inspect as types
from PySide6.QtCore import QRegularExpression
from PySide6.QtGui import QImage, QImageReader

from boardgames_gui.cli import main
from boardgames_gui.core.errors import BadFile
from boardgames_gui.core.simulate import simulate
from boardgames_gui.games.mice_and_mystics.content import files
from boardgames_gui.games.mice_and_mystics.content.glossary import GLOSSARY
from boardgames_gui.games.mice_and_mystics.game import GAME
from boardgames_gui.games.mice_and_mystics.kit import described, tile_page, tile_pictures
from boardgames_gui.games.mice_and_mystics.kit.files import EXAMPLE, pages
from boardgames_gui.games.mice_and_mystics.kit.schema import schema
from boardgames_gui.games.mice_and_mystics.scene import room
from docs.chapter_reference import FOLDER, PICTURES_AT
from tests.games.mice_and_mystics.writing import JAM_THIEF, LOST_BUTTON, warned, with_more, written
from tests.support.program import ROOT, SAMPLES, run
from tests.support.tables import offer_of

STALE = "run `python -m docs.chapter_reference`"
VALIDATOR = Draft202012Validator(schema())
CHAPTERS = [*files.CHAPTERS.values(), *SAMPLES.glob("*.micechapter"), JAM_THIEF, *EXAMPLE.glob("*.mice*")]


def test_every_object_and_key_of_a_chapter_is_described():
    for struct in described.structs():
        about, keys = described.described(struct.cls)
        assert about and list(keys) == [key.name for key in struct.fields] and all(keys.values()), struct.cls


def test_every_word_of_a_chapter_is_described():
    for kind in described.within(described.structs()[0]):
        if isinstance(kind, types.LiteralType):
            assert set(described.words_for(kind.values).meanings) == set(kind.values)
    assert all(set(words.meanings) == set(get_args(kind)) for kind, words in GLOSSARY.items())


def test_the_pages_in_the_docs_are_todays():
    stale = [name for name, text in pages(PICTURES_AT).items() if (FOLDER / name).read_text("utf-8") != text]
    assert stale == [], STALE


def test_every_link_within_a_page_has_its_heading():
    for text in pages(PICTURES_AT).values():
        headings = {title.lower().replace(" ", "-") for title in re.findall(r"^#+ `?(.*?)`?$", text, re.M)}
        assert set(re.findall(r"\]\(#(.*?)\)", text)) <= headings


def test_the_docs_have_a_small_picture_of_each_face_as_it_is_today(qapp):
    for face in tile_page.faces():
        path = FOLDER / tile_page.picture_name(face)
        assert QImageReader(str(path)).text(tile_pictures.MADE_FROM) == tile_pictures.made_from(face), STALE
        assert path.stat().st_size < 100_000


def test_a_face_with_no_painting_is_pictured_as_plain_stones(qapp, monkeypatch):
    face = tile_page.faces()[0]
    painted = QImage.fromData(tile_pictures.tile_picture(face))
    monkeypatch.setattr(room, "shipped_pictures", frozenset)
    plain = QImage.fromData(tile_pictures.tile_picture(face))
    assert room.illustration_of(face) is None and plain.size() == painted.size() and plain != painted


def test_the_schema_is_sound_and_its_patterns_need_no_python():
    Draft202012Validator.check_schema(VALIDATOR.schema)
    patterns = set(re.findall(r'"pattern": "(.*?)"', json.dumps(VALIDATOR.schema)))
    assert patterns and all("\\" not in each and QRegularExpression(each).isValid() for each in patterns)


@pytest.mark.parametrize("path", CHAPTERS, ids=lambda path: path.stem)
def test_our_own_chapters_fit_the_schema_and_give_no_warning(path):
    assert [error.message for error in VALIDATOR.iter_errors(json.loads(path.read_bytes()))] == []
    assert warned(path) == []


def doing(effect):
    return {"moments": [{"when": "start", "effects": [effect]}]}


@pytest.mark.parametrize(
    ("more", "place"),
    [
        ({"version": 4}, "$.version"),
        ({"end_page": 13}, "$.end_page"),
        ({"party": []}, "$.party"),
        ({"start": ["guardroom", "ii"]}, "$.start[1]"),
        ({"rooms": {"Great Hall": {}}}, "$.rooms"),
        ({"lessons": {"juggling": {"title": "Hup"}}}, "$.lessons"),
        ({"goal": {"do": "dance"}}, "$.goal.do"),
        ({"pictures": {"a": 1}}, "$.pictures.a"),
        (doing({"type": "python"}), "$.moments[0].effects[0].type"),
        (doing({"type": "heal", "wounds": 21}), "$.moments[0].effects[0].wounds"),
        (doing({"type": "tell"}), "$.moments[0].effects[0]"),
        (doing({"wounds": 1}), "$.moments[0].effects[0]"),
    ],
)
def test_the_schema_finds_the_one_place_of_a_mistake_that_the_game_refuses(more, place, tmp_path):
    assert [error.json_path for error in VALIDATOR.iter_errors(with_more(LOST_BUTTON, more))] == [place]
    with pytest.raises(BadFile):
        files.read_chapter(written(tmp_path, **more))


def test_the_schema_underlines_a_misspelt_key_and_a_missing_ending():
    assert not VALIDATOR.is_valid(LOST_BUTTON | {"titel": "A"})
    assert not VALIDATOR.is_valid(LOST_BUTTON | {"passages": {"opening": {"title": "A"}}})


def test_each_piece_in_the_guide_can_be_added_to_the_smallest_chapter(tmp_path):
    first, *pieces = re.findall(
        r"```json\n(.*?)```", (ROOT / "docs/writing-a-chapter.md").read_text("utf-8"), re.S
    )
    chapter = json.loads(first)
    for piece in pieces:
        chapter = with_more(chapter, json.loads(f"{{{piece}}}"))
    path = written(tmp_path, chapter)
    (tmp_path / "art/jam.png").rename(tmp_path / "art/button.png")
    assert warned(path) == [] and VALIDATOR.is_valid(chapter)
    assert {"wet", "tea"} <= set(
        simulate(GAME, offer_of(GAME.id, 1, chapter=str(path)).setup, ["normal"]).state.flags
    )


@pytest.mark.full
def test_the_kit_is_written_with_no_display(tmp_path):
    assert (
        run("kit", GAME.id, tmp_path).returncode == 0 and (tmp_path / "reference/tiles/sewer.jpg").is_file()
    )


def test_the_kit_is_whole_and_leaves_a_writers_work_alone(tmp_path, capsys, qapp, monkeypatch):
    monkeypatch.setattr("boardgames_gui.games.mice_and_mystics.kit.files.tile_picture", lambda face: b"")
    monkeypatch.setattr("os.fsync", lambda file: None)
    (mine := tmp_path / "the-jam-thief.micechapter").write_text("mine")
    assert main(["kit", GAME.id, str(tmp_path)]) == 0
    assert mine.read_text() == "mine" and "left as it is" in capsys.readouterr().out
    example = json.loads((EXAMPLE / mine.name).read_bytes())
    assert all((tmp_path / name).is_file() for name in (example["$schema"], *example["pictures"].values()))
    for page in (tmp_path / "reference").glob("*.md"):
        assert all(
            (page.parent / to).exists() for to in re.findall(r"\]\(([^#)]+)\)", page.read_text("utf-8"))
        )


def test_the_kit_says_why_it_cannot_be_written(tmp_path, capsys, qapp):
    (tmp_path / "file").touch()
    assert (main(["kit", GAME.id, str(tmp_path / "file")]), main(["kit", "magikus", str(tmp_path)])) == (1, 2)
    said = capsys.readouterr().err
    assert "Could not save in" in said and "There is one for mice-and-mystics" in said

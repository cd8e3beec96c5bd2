import errno
import json
import os
import sys
from contextlib import nullcontext
from pathlib import Path
from typing import Annotated

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import Meta, Struct, field

from boardgames_gui.core import files
from boardgames_gui.core.errors import BadFile, CannotSave
from boardgames_gui.core.files import Format, too_deep
from boardgames_gui.core.paths import file_stem, with_suffix
from boardgames_gui.core.sentences import Message
from boardgames_gui.core.tagged import Tagged
from boardgames_gui.core.text import one_line
from boardgames_gui.core.writing import delete
from tests.support import program
from tests.support.disk import fails_with


class Pet(Struct):
    name: str
    legs: int = 4


class Pets(Struct):
    owner: str = ""
    pets: tuple[Pet, ...] = ()


PETS = Format("pets", 1, Message("a list of pets"))
DOCUMENT = {"format": "pets", "version": 1, "owner": "Zoë", "pets": [{"name": "猫"}]}
TEXT = json.dumps(DOCUMENT, indent=2, ensure_ascii=False)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "pets.json"


@pytest.mark.parametrize(
    "data",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.encode("utf-16-be"),
        TEXT.replace("\n", "\r\n").encode(),
        json.dumps(DOCUMENT, sort_keys=True, indent="\t").encode(),
        TEXT.replace('"version": 1', '"version": 1.0').encode(),
        json.dumps(DOCUMENT | {"note": {"any": ["thing"]}}).encode(),
    ],
    ids=["bom", "utf-16", "utf-16-be", "crlf", "reordered", "with-a-point", "unknown-key"],
)
def test_reading_forgives_what_editors_do(path, data):
    path.write_bytes(data)
    assert PETS.read(path, Pets) == Pets("Zoë", (Pet("猫"),))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "is empty"),
        (TEXT[:-25].encode(), r"line \d+, column \d+: the file is cut short"),
        (TEXT.replace('"Zoë",', '"Zoë"').encode(), "line 5, column 3: this is not valid JSON"),
        (TEXT.replace("猫", "").encode("latin-1"), "save it as UTF-8"),
        (b"[" * 2_000_000, "nested more than 32 levels"),
        (b"[1, 2]", "not a Boardgames file"),
        (TEXT.replace('"version": 1', '"version": 2').encode(), "update the program"),
        (TEXT.replace('"version": 1', '"version": true').encode(), "must be a whole number"),
        (TEXT.replace('"format": "pets"', '"format": "cars"').encode(), "not a list of pets"),
        (TEXT.replace('"Zoë"', "NaN").encode(), "NaN is not a number"),
        (TEXT.replace('"Zoë"', r'"\ud800"').encode(), "half of a character"),
        (TEXT.replace('"owner"', '"pets"').encode(), "'pets' is given twice"),
        (TEXT.replace('"Zoë"', "9" * 5000).encode(), "limit"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_named_with_the_cause_and_left_untouched(path, data, cause):
    path.write_bytes(data)
    with pytest.raises(BadFile, match=f"pets.json: .*{cause}"):
        PETS.read(path, Pets)
    assert path.read_bytes() == data


def test_an_oversized_file_a_folder_and_a_missing_file_are_refused(path):
    with pytest.raises(BadFile, match="cannot be read"):
        PETS.read(path, Pets)
    with pytest.raises(BadFile, match="is a folder"):
        PETS.read(path.parent, Pets)
    with path.open("wb") as file:
        file.truncate(files.MAX_BYTES + 1)
    with pytest.raises(BadFile, match="too big"):
        PETS.read(path, Pets)


def test_every_problem_is_listed_with_its_place(path):
    path.write_text(json.dumps(DOCUMENT | {"owner": 7, "pets": [{"name": "Rex", "legs": "four"}, {}]}))
    with pytest.raises(BadFile) as caught:
        PETS.read(path, Pets)
    assert tuple(map(str, caught.value.problems)) == (
        "owner: expected text, got a whole number",
        "pets[0].legs: expected a whole number, got text",
        "pets[1].name: this is missing",
    )


Id = Annotated[str, Meta(pattern="^[a-z]+$", extra={"allows": Message("small letters")})]


class Bark(Tagged):
    times: Annotated[int, Meta(ge=1, lt=10)] = 1


class Purr(Tagged):
    pass


class Zoo(Struct):
    pens: dict[Id, Pet | None] = field(default_factory=dict)
    noises: Annotated[tuple[Bark | Purr, ...], Meta(max_length=2)] = ()
    gate: tuple[Id, bool] = ("east", True)


@pytest.mark.parametrize(
    ("given", "problem"),
    [
        (
            {"pens": {"north": {"name": "Rex", "legs": "4"}}},
            "pens.north.legs: expected a whole number, got text; write 4 without quotes",
        ),
        ({"pens": {"North": None}}, 'pens.North: "North" is not allowed: use small letters'),
        ({"pens": {"a": 1}}, "pens.a: expected an object or null, got a whole number"),
        ({"noises": [{"type": "moo"}]}, "noises[0].type: unknown value 'moo'; use one of bark, purr"),
        ({"noises": [{"type": "bark", "times": 10}]}, "noises[0].times: 10 is not allowed: use from 1 to 9"),
        ({"noises": [{"type": "purr"}] * 3}, "noises: it has 3 items, and needs at most 2"),
        ({"gate": ["west"]}, "gate: it has 1 item, and needs exactly 2"),
    ],
)
def test_a_problem_names_its_very_key_and_says_in_words_what_is_allowed(path, given, problem):
    path.write_text(json.dumps({"format": "pets", "version": 1} | given))
    with pytest.raises(BadFile) as caught:
        PETS.read(path, Zoo)
    assert tuple(map(str, caught.value.problems)) == (problem,)


def test_unknown_keys_are_listed_with_their_place_and_the_nearest_known_one(path):
    given = {"pens": {"a": {"name": "Rex", "leg": 3}}, "noises": [{"type": "bark", "xyz": 1}]}
    path.write_text(json.dumps({"format": "pets", "version": 1} | given))
    assert list(map(str, PETS.unknown_keys(path, Zoo))) == [
        'pens.a.leg: this key is not known, so it is ignored; did you mean "legs"?',
        "noises[0].xyz: this key is not known, so it is ignored; the keys here are times",
    ]


def test_nesting_is_limited_in_any_encoding(path):
    for levels, fits in ((32, True), (33, False)):
        nest = "[" * (levels - 1) + "]" * (levels - 1)
        path.write_text(f'{{"format": "pets", "version": 1, "nest": {nest}}}', "utf-16")
        with nullcontext() if fits else pytest.raises(BadFile, match="nested more than 32"):
            assert PETS.read(path, Pets) == Pets()


@pytest.mark.parametrize("step", ["replace", "unlink"])
def test_a_file_that_another_program_holds_for_a_moment_is_tried_again(path, step, monkeypatch):
    real, tries = getattr(os, step), [fails_with(errno.EACCES)] * 3
    PETS.write(path, Pets("before"))
    monkeypatch.setattr(os, step, lambda *paths: (tries.pop() if tries else real)(*paths))
    PETS.write(path, Pets("after"))
    assert PETS.read(path, Pets).owner == "after"
    delete(path)
    assert (tries, path.exists()) == ([], False)


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere any name can be spelt")
def test_a_title_that_the_locale_cannot_spell_is_saved_whole(home):
    code = (
        "from boardgames_gui.games.mice_and_mystics import campaign\n"
        "print(campaign.begin('\\u732b and Zo\\xeb').name)"
    )
    env = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    name, errors = program.start("-c", code, command=[sys.executable], env=env).communicate(timeout=60)
    assert (name, errors) == ("and-zo.micecampaign\n", "")
    assert "猫 and Zoë" in (home / "campaigns" / name.strip()).read_text("utf-8")


def test_brackets_inside_text_are_not_nesting():
    assert not too_deep(json.dumps({"name": '\\"' + "[" * 100}))


def test_an_older_version_is_migrated(path):
    path.write_text(TEXT, "utf-8")
    newer = Format(
        "pets", 2, Message("a list of pets"), {1: lambda old: old | {"owner": old["owner"].upper()}}
    )
    assert newer.read(path, Pets).owner == "ZOË"


@pytest.mark.parametrize("failing", ["fsync", "replace"])
def test_a_failed_write_says_so_and_leaves_the_old_file_whole(path, monkeypatch, failing):
    def disk_full(*_):
        raise OSError(28, "No space left on device")

    PETS.write(path, Pets("before"))
    monkeypatch.setattr(os, failing, disk_full)
    with pytest.raises(CannotSave, match="No space left"):
        PETS.write(path, Pets("after"))
    assert PETS.read(path, Pets).owner == "before"
    assert list(path.parent.iterdir()) == [path]


@given(st.text())
def test_a_title_never_chooses_a_files_folder(title):
    stem = file_stem(title)
    assert Path(stem).name == stem
    assert not stem.startswith(".")


def test_adding_a_suffix_never_overwrites_a_file_that_the_dialog_did_not_ask_about(tmp_path):
    (tmp_path / "game.bgsave").touch()
    assert with_suffix(tmp_path / "game", ".bgsave").name == "game-2.bgsave"
    assert with_suffix(tmp_path / "game 25.12", ".bgsave").name == "game 25.12.bgsave"


def test_users_text_is_kept_to_one_harmless_line():
    assert one_line(" A\n\x1b[2Jda\u202e 李 ") == "A [2Jda 李"
    assert len(one_line("x" * 10_000)) == 40

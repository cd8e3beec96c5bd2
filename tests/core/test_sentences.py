import io
from gettext import GNUTranslations

import msgspec
import pytest
from babel.messages import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from boardgames_gui.core import sentences
from boardgames_gui.core.sentences import Message, Translator, authored, counted, in_context, listed, verbatim
from boardgames_gui.table.messages import believed
from tests.support.pseudo import catalogue_maker


def bricks(count):
    return counted("{name} has {count} brick", "{name} has {count} bricks", count, name=verbatim("Ola"))


@pytest.fixture(scope="module")
def polish():
    catalogue = Catalog(locale="pl", fuzzy=False)
    forms = [f"{{count}} {form} ma {{name}}" for form in ("klocek", "klocki", "klocków")]
    catalogue.add((bricks(1).id, bricks(1).plural), forms)
    catalogue.add("{some} and {last}", "{some} i {last}")
    catalogue.add("Back", "Wstecz")
    catalogue.add("Back", "Tył", context="side")
    catalogue.add("{player} rolls", "Teraz {player} rzuca")
    write_mo(compiled := io.BytesIO(), catalogue)
    compiled.seek(0)
    return Translator(GNUTranslations(compiled))


def test_a_language_has_its_own_plurals_and_its_own_order(polish):
    assert [polish(bricks(n)) for n in (1, 2, 5)] == [
        "1 klocek ma Ola",
        "2 klocki ma Ola",
        "5 klocków ma Ola",
    ]
    assert [str(bricks(n)) for n in (1, 2)] == ["Ola has 1 brick", "Ola has 2 bricks"]


def test_lists_and_other_messages_inside_one_are_translated_too(polish):
    assert polish(listed([Message("Back"), "Ben", 3])) == "Wstecz, Ben i 3"


def test_what_users_typed_is_never_translated_or_filled_in(polish):
    assert [polish(text("Back")) for text in (Message, verbatim, authored)] == ["Wstecz", "Back", "Back"]
    assert polish(in_context("side", "Back")) == "Tył"
    assert str(Message("{name} and {other}", name="{other}", other="{0.x}")) == "{other} and {0.x}"
    assert polish(authored("")) == polish(Message("")) == ""


def test_a_name_can_be_picked_out_wherever_a_language_puts_it(polish):
    assert polish.around(Message("{player} rolls", player="Ola"), "player") == ("Teraz ", " rzuca")


def test_a_message_crosses_the_wire_whole():
    message = sentences.lines(bricks(2), listed([authored("Lily"), 4, "Ben"]))
    read = msgspec.json.decode(msgspec.json.encode(message), type=Message)
    assert (read, hash(read)) == (message, hash(message))


def test_a_message_that_repeats_its_parts_cannot_grow_without_limit():
    message = verbatim("ha")
    for _ in range(14):
        message = Message("{again}" * 100, again=message)
    assert len(str(message)) == sentences.MAX_LETTERS


def test_a_message_from_another_machine_counts_only_if_it_says_what_its_english_does():
    assert believed("Ola has 2 bricks", bricks(2)) == bricks(2)
    assert (
        believed("Ola has 2 bricks", None)
        == believed("Ola has 2 bricks", bricks(3))
        == verbatim("Ola has 2 bricks")
    )
    assert str(believed("a\nb\u202e", verbatim("a\nb\u202e"))) == "a b"


@pytest.mark.parametrize(
    "code",
    [
        'Message(f"{n} left")',
        'tr("a " + b)',
        'tr("a" if b else "c")',
        "Message(words)",
        'Message("{a}", b=1)',
    ],
)
def test_the_catalogue_refuses_english_that_is_put_together(code, tmp_path):
    (tmp_path / "page.py").write_text(f"\n{code}")
    with pytest.raises(catalogue_maker()["NotTranslatable"], match=r"page\.py:2"):
        list(catalogue_maker()["in_source"](tmp_path / "page.py"))


def test_the_template_is_an_ordinary_pot_file_with_code_content_and_plurals():
    write_po(pot := io.BytesIO(), catalogue_maker()["template"]())
    pot.seek(0)
    read = read_po(pot)
    assert read.get("{count} day ago").id == ("{count} day ago", "{count} days ago")
    assert read.get("Crab claws", sentences.AUTHORED) and read.get("Enter", "key")


def test_a_message_of_very_many_parts_is_not_written_out():
    padded = Message("Hello", **{f"unused{number}": 1 for number in range(sentences.MAX_PARTS)})
    assert believed("Hello", padded) == verbatim("Hello")


def test_messages_that_are_equal_are_one_key_whatever_the_order_of_their_arguments():
    assert len({Message("{a}{b}", a=1, b=2), Message("{a}{b}", b=2, a=1)}) == 1

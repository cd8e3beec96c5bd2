"""A passage as it was told to one party."""

from collections.abc import Collection, Iterator
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from boardgames_gui.core.sentences import Message, authored, sentences
from boardgames_gui.games.mice_and_mystics.content.chapter import Fork, Line, Moment, Passage
from boardgames_gui.games.mice_and_mystics.content.terms import LONGEST_TEXT, Id, Name, Text

THE_MOUSE = "{mouse}"
MOST_PAGES = 120  # that are kept of one chapter


class Page(Struct, frozen=True, omit_defaults=True):
    title: Name
    text: Text = ""  # all of it in English, which is what an earlier release shows
    picture: Id = "storybook"
    parts: Annotated[tuple[Text, ...], Meta(max_length=17)] = ()  # as written, so that each can be translated
    mouse: Name = ""
    chose: Name = ""  # the label of the fork that was taken

    @property
    def words(self) -> Message:
        return words_of(self.parts or (self.text,), self.mouse)


Pages = Annotated[tuple[Page, ...], Meta(max_length=MOST_PAGES)]


def words_of(parts: Collection[str], mouse: str) -> Message:
    return sentences(
        *(
            authored(part, mouse=authored(mouse)) if mouse and THE_MOUSE in part else authored(part)
            for part in parts
        )
    )


def is_open(what: Fork | Line | Moment, flags: Collection[str]) -> bool:
    return all(flag in flags for flag in what.needs) and not any(flag in flags for flag in what.unless)


def parts_of(passage: Passage, party: Collection[str], flags: Collection[str]) -> Iterator[str]:
    if passage.text:
        yield passage.text
    was_told = False
    for line in passage.lines:
        was_told = was_told and line.otherwise
        if not was_told and (line.by is None or line.by in party) and is_open(line, flags):
            was_told = True
            yield line.text


def page_of(passage: Passage, party: Collection[str], flags: Collection[str], mouse: str) -> Page:
    """`mouse` is a name."""
    parts = tuple(parts_of(passage, party, flags))
    is_named = any(THE_MOUSE in part for part in parts)
    page = Page(passage.title, picture=passage.picture, parts=parts, mouse=mouse if is_named else "")
    return replace(page, text=" ".join(parts).replace(THE_MOUSE, mouse)[:LONGEST_TEXT])

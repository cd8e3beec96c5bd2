"""A game's options. The set-up page, `--set` and `list` are all made from these."""

import os
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Literal, get_args

from boardgames_gui.core.errors import BadOption
from boardgames_gui.core.sentences import Message, authored, separated, verbatim
from boardgames_gui.core.text import one_line

Value = bool | int | str | None
Skill = Literal["easy", "normal", "hard"]
SKILLS: tuple[Skill, ...] = get_args(Skill)
BOT_TITLES = {"easy": Message("Easy bot"), "normal": Message("Normal bot"), "hard": Message("Hard bot")}
_STANDARD, _DESIGN = Message("Standard"), Message("Design")


def spell(value: Value) -> str:
    """A value as it is typed on the command line."""
    return str(value).lower() if isinstance(value, bool) else str(value)


@dataclass(frozen=True)
class Option:
    """One of `choices`; or, with `file_format`, the path of a file of that kind."""

    name: str
    title: Message
    about: Message
    default: Value
    choices: tuple[Value, ...] = ()
    picture: str | None = None
    file_format: str | None = None
    unset: Message = _STANDARD  # what None is called
    resets: tuple[str, ...] = ()  # options whose defaults come from this one
    titles: Mapping[Value, Message] = field(default_factory=dict)  # for every choice but a number
    synonyms: Mapping[str, Value] = field(default_factory=dict)
    designer: Message = _DESIGN  # the button that opens its file's page
    parser: Callable[[str], Value] | None = None  # for values beyond `choices`; raises BadOption
    by_seat: bool = False  # it may also list a choice for each seat, with commas between
    up_front: bool = False  # the set-up page shows it as tiles, and does not fold it away
    pictures: Mapping[Value, str] = field(default_factory=dict)  # on each choice's tile, or in the list
    short_titles: Mapping[Value, Message] = field(default_factory=dict)  # there, where a title is too long
    abouts: Mapping[Value, Message] = field(default_factory=dict)  # there, what each choice does
    in_set_up: bool = True  # False for one that is kept only for the command line
    # Whether it has any bearing on a set-up with these options. The lobby lists it only if so.
    matters: Callable[[Mapping[str, Value]], bool] = lambda options: True

    @classmethod
    def switch(
        cls, name: str, title: Message, about: Message, picture: str | None = None, up_front: bool = False
    ) -> "Option":
        return cls(name, title, about, False, (False, True), picture, up_front=up_front)

    @property
    def is_switch(self) -> bool:
        return self.choices == (False, True)

    def title_of(self, value: Value) -> Message:
        if isinstance(value, bool):
            return Message("On") if value else Message("Off")
        if value in self.titles:
            return self.titles[value]
        if value is None:
            return self.unset
        if self.by_seat and "," in str(value):
            return separated(", ", map(self.title_of, str(value).split(",")))
        return verbatim(value) if isinstance(value, int) else authored(one_line(value))  # a file's title

    def parse(self, text: str) -> Value:
        if self.parser:
            return self.parser(text)
        if self.by_seat and "," in text:
            return ",".join(spell(self.parse(word)) for word in text.split(","))
        for choice in self.choices:
            if spell(choice).casefold() == text.strip().casefold():
                return choice
        if text.strip().casefold() in self.synonyms:
            return self.synonyms[text.strip().casefold()]
        if self.file_format and (
            not self.choices or any(mark in text for mark in "./\\") or os.path.exists(text)
        ):
            return text or None
        raise BadOption(
            Message(
                "{name} must be one of {choices}, not {text}",
                name=self.name,
                choices=", ".join(map(spell, self.choices)),
                text=repr(text),
            )
        )


SKILL = Option("skill", Message("Skill"), Message("How well the computer plays"), "normal", SKILLS)


def parse_options(declared: Iterable[Option], given: Mapping[str, str]) -> dict[str, Value]:
    """Typed values for the options that were given. `skill` belongs to seats: see `parse_skills`."""
    known = {option.name: option for option in declared}
    for name in given:
        if name not in known and name != SKILL.name:
            raise BadOption(
                Message(
                    "there is no option {name}; the options are {options}",
                    name=repr(name),
                    options=", ".join([*known, SKILL.name]),
                )
            )
    return {name: known[name].parse(text) for name, text in given.items() if name in known}


def parse_skills(text: str) -> tuple[Skill, ...]:
    return tuple(SKILLS[SKILL.choices.index(SKILL.parse(word))] for word in text.split(","))

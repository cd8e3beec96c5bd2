"""A game's options. The set-up page, `--set` and `list` are all made from these."""

import os
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Literal, get_args

from boardgames_gui.core.errors import BadOption

Value = bool | int | str | None
Skill = Literal["easy", "normal", "hard"]
SKILLS: tuple[Skill, ...] = get_args(Skill)


def spell(value: Value) -> str:
    """A value as it is typed on the command line."""
    return str(value).lower() if isinstance(value, bool) else str(value)


@dataclass(frozen=True)
class Option:
    """One of `choices`; or, with `file_format`, the path of a file of that kind."""

    name: str
    title: str
    about: str
    default: Value
    choices: tuple[Value, ...] = ()
    picture: str | None = None
    file_format: str | None = None
    unset: str = "Standard"  # what None is called
    resets: tuple[str, ...] = ()  # options whose defaults come from this one
    titles: Mapping[Value, str] = field(default_factory=dict)  # for values that do not speak for themselves
    synonyms: Mapping[str, Value] = field(default_factory=dict)
    designer: str = "Design"  # the button that opens its file's page
    parser: Callable[[str], Value] | None = None  # for values beyond `choices`; raises BadOption
    by_seat: bool = False  # it may also list a choice for each seat, with commas between

    @classmethod
    def switch(cls, name: str, title: str, about: str, picture: str | None = None) -> "Option":
        return cls(name, title, about, False, (False, True), picture)

    @property
    def is_switch(self) -> bool:
        return self.choices == (False, True)

    def title_of(self, value: Value) -> str:
        if isinstance(value, bool):
            return "On" if value else "Off"
        if value in self.titles:
            return self.titles[value]
        if value is None:
            return self.unset
        return str(value).replace("-", " ").capitalize() if value in self.choices else str(value)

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
        raise BadOption(f"{self.name} must be one of {', '.join(map(spell, self.choices))}, not {text!r}")


SKILL = Option("skill", "Skill", "How well the computer plays", "normal", SKILLS)


def parse_options(declared: Iterable[Option], given: Mapping[str, str]) -> dict[str, Value]:
    """Typed values for the options that were given. `skill` belongs to seats: see `parse_skills`."""
    known = {option.name: option for option in declared}
    for name in given:
        if name not in known and name != SKILL.name:
            raise BadOption(f"there is no option {name!r}; the options are {', '.join([*known, SKILL.name])}")
    return {name: known[name].parse(text) for name, text in given.items() if name in known}


def parse_skills(text: str) -> tuple[Skill, ...]:
    return tuple(SKILLS[SKILL.choices.index(SKILL.parse(word))] for word in text.split(","))

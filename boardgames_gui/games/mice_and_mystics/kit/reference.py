"""The page that has every key, effect and word of a chapter."""

from collections.abc import Iterator
from typing import get_args

import msgspec
from msgspec import inspect as types

from boardgames_gui.core.bitmaps import LONGEST_SIDE
from boardgames_gui.games.mice_and_mystics.content import effects as fx
from boardgames_gui.games.mice_and_mystics.content.checks import MOST_FLAGS
from boardgames_gui.games.mice_and_mystics.content.files import CHAPTER
from boardgames_gui.games.mice_and_mystics.content.glossary import GLOSSARY
from boardgames_gui.games.mice_and_mystics.content.own_pictures import MOST_KB
from boardgames_gui.games.mice_and_mystics.content.terms import MOST_PICTURES, Id, Space
from boardgames_gui.games.mice_and_mystics.kit.described import described, structs, words_for
from boardgames_gui.games.mice_and_mystics.kit.markdown import link, page, table

_EFFECTS = {
    "Effects on figures": (fx.OnFigures, "For cards and the story alike."),
    "Effects in a turn": (fx.OfTheTurn, "Outside a mouse's turn these do nothing."),
    "Effects on the table": (fx.Block | fx.Draw | fx.Wheel | fx.Time, "For cards and the story alike."),
    "Effects of the story": (fx.OfTheStory, "For moments, forks and surges. A card cannot have these."),
}
_ID, _SPACE = types.type_info(Id), types.type_info(Space)
_OPENING = f"""\
A chapter is one JSON object, with `"format": "{CHAPTER.name}"`, `"version": {CHAPTER.version}` and the keys
of a {link("Chapter")}. `"$schema"` may say where a text editor finds [the schema](chapter.schema.json).
The game's own heroes, minions, cards and pictures are in [ids](ids.md), and its rooms in [tiles](tiles.md).
`boardgames check FILE` lists a chapter's mistakes, and `boardgames FILE` opens it.

- An *id* is up to 40 small letters, digits and hyphens, and does not begin with a hyphen.
- A *letter* names a space of a room.
- A chapter may mark {MOST_FLAGS} flags.
- It may bring {MOST_PICTURES} pictures, each at most {LONGEST_SIDE} pixels either way,
  and {MOST_KB} KB in all."""


def reference() -> str:
    return page("# Chapter reference", _OPENING, _contents(), *_objects(), *_effects(), *_words())


def _title(struct: types.StructType) -> str:
    return "Boss card" if struct.cls.__name__ == "BossCard" else struct.cls.__name__


def _contents() -> str:
    rows = {
        "Objects": [link(_title(struct)) for struct in structs() if not struct.tag],
        "Effects": [link(str(struct.tag), f"`{struct.tag}`") for struct in structs() if struct.tag],
        "Words": [link(words.title) for words in GLOSSARY.values()],
    }
    return table(("Part", "Has"), ((title, ", ".join(links)) for title, links in rows.items()))


def _objects() -> Iterator[str]:
    yield "## Objects"
    for struct in (struct for struct in structs() if not struct.tag):
        yield from (f"### {_title(struct)}", described(struct.cls).about, _keys(struct))


def _effects() -> Iterator[str]:
    yield "## Effects"
    yield (
        'An effect is an object with a `type`, such as `{"type": "heal", "who": "party", "wounds": 2}`. '
        f"*The mouse* is the one that uses the card, or that {link('When', 'set the moment off')}."
    )
    for title, (union, about) in _EFFECTS.items():
        yield from (f"### {title}", about)
        for struct in (struct for struct in structs() if struct.cls in get_args(union)):
            yield from (f"#### `{struct.tag}`", described(struct.cls).about, _keys(struct))


def _words() -> Iterator[str]:
    yield "## Words"
    for words in GLOSSARY.values():
        rows = ((f"`{word}`", meaning) for word, meaning in words.meanings.items())
        yield from (f"### {words.title}", words.about, table(("Word", "Meaning"), rows))


def _keys(struct: types.StructType) -> str:
    meanings = described(struct.cls).keys
    rows = ((f"`{key.name}`", _holds(key.type), _default(key), meanings[key.name]) for key in struct.fields)
    return table(("Key", "Holds", "Left out", "Meaning"), rows)


def _default(key: types.Field) -> str:
    if key.required:
        return "**needed**"
    value = key.default_factory() if callable(key.default_factory) else key.default
    return f"`{msgspec.json.encode(value).decode()}`"


def _holds(kind: types.Type) -> str:
    match kind:
        case _ if kind in (_ID, _SPACE):
            return "id" if kind == _ID else "letter"
        case types.BoolType():
            return "`true` or `false`"
        case types.NoneType():
            return "`null`"
        case types.IntType(ge=least, le=most):
            return f"{least} to {most}"
        case types.StrType(max_length=most):
            return f"text, up to {most} characters"
        case types.LiteralType(values=values):
            return link(words_for(values).title)
        case types.StructType():
            return link(_title(kind))
        case types.UnionType(types=members):
            if all(isinstance(member, types.StructType) for member in members):
                return link("Effects", "effect")
            return ("; or " if isinstance(members[0], types.DictType) else " or ").join(map(_holds, members))
        case types.TupleType(item_types=items):
            return f"list: {', then '.join(map(_holds, items))}"
        case types.VarTupleType():
            return f"list{_how_many(kind)} of {_holds(kind.item_type)}"
        case types.DictType():
            return f"object{_how_many(kind)}: {_holds(kind.key_type)} → {_holds(kind.value_type)}"
    raise TypeError(f"the reference has no words for {kind}")


def _how_many(kind: types.VarTupleType | types.DictType) -> str:
    if kind.min_length:
        return f" ({kind.min_length} to {kind.max_length})"
    return f" (up to {kind.max_length})" if kind.max_length else ""

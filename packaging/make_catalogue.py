"""Writes the gettext template that translations start from: `python packaging/make_catalogue.py FILE.pot`.

It gathers every sentence of the source, and the text of the shipped boards, cards, chapters and rulebooks.
"""

import ast
import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from babel.messages import Catalog
from babel.messages.pofile import write_po

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from boardgames_gui.core.sentences import AUTHORED  # noqa: E402
from boardgames_gui.ui.help.markdown import paragraphs  # noqa: E402

CONTENT = {".json", ".flicktrack", ".mazeboard", ".micechapter"}
TEXT_KEYS = {"name", "title", "text", "about", "words", "so_far", "label", "cost", "specials", "author"}
# What each function's leading arguments are. The last two are also given what is not a literal.
ALWAYS_LITERAL = {"Message": ("id",), "counted": ("id", "plural"), "in_context": ("context", "id")}
SOMETIMES_LITERAL = {"authored": ("id",), **dict.fromkeys(("tr", "_tr", "translator"), ("id",))}


class Found(NamedTuple):
    file: Path
    line: int
    id: str
    plural: str = ""
    context: str = ""


class NotTranslatable(Exception):
    pass


def in_source(file: Path) -> Iterator[Found]:
    """Raises NotTranslatable, for English that is put together or whose arguments do not fit it."""
    for call in ast.walk(ast.parse(file.read_text("utf-8"))):
        if not isinstance(call, ast.Call):
            continue
        name = getattr(call.func, "id", None) or getattr(call.func, "attr", "")
        roles = (ALWAYS_LITERAL | SOMETIMES_LITERAL).get(name, ())
        given = dict(zip(roles, call.args, strict=False))
        texts = {role: text for role, argument in given.items() if (text := _literal(argument))}
        where = f"{file}:{call.lineno}"
        if len(texts) < len(roles):
            is_sentences_own = file.name == "sentences.py"
            if (name in ALWAYS_LITERAL and not is_sentences_own) or any(
                map(_is_put_together, given.values())
            ):
                raise NotTranslatable(f"{where}: write the English out whole, with placeholders")
        elif roles:
            found = Found(file, call.lineno, **({"context": AUTHORED} if name == "authored" else {}) | texts)
            placeholders = set(re.findall(r"\{(\w+)\}", found.id + found.plural))
            arguments = {keyword.arg for keyword in call.keywords}
            if placeholders - ({"count"} if found.plural else set()) != arguments:
                raise NotTranslatable(f"{where}: its placeholders and its arguments differ")
            yield found


def _literal(argument: ast.expr) -> str | None:
    return argument.value if isinstance(argument, ast.Constant) and isinstance(argument.value, str) else None


def _is_put_together(argument: ast.expr) -> bool:
    if isinstance(argument, ast.IfExp):
        return any(_literal(way) or _is_put_together(way) for way in (argument.body, argument.orelse))
    return isinstance(argument, ast.JoinedStr | ast.BinOp)


def in_content(value: object, is_text: bool = False) -> Iterator[str]:
    if isinstance(value, dict):
        for key, inside in value.items():
            yield from in_content(inside, key in TEXT_KEYS)
    elif isinstance(value, list):
        for inside in value:
            yield from in_content(inside, is_text)
    elif isinstance(value, str) and value and is_text:
        yield value


def everything() -> Iterator[Found]:
    for file in sorted((ROOT / "boardgames_gui").rglob("*.py")):
        yield from in_source(file)
    for file in sorted((ROOT / "resources").rglob("*")):
        if file.suffix == ".md":
            yield from (Found(file, 0, text, context=AUTHORED) for text in paragraphs(file))
        elif file.suffix in CONTENT:
            texts = in_content(json.loads(file.read_bytes()))
            yield from (Found(file, 0, text, context=AUTHORED) for text in texts)


def template() -> Catalog:
    catalogue = Catalog(project="Boardgames", fuzzy=False)
    for found in everything():
        catalogue.add(
            (found.id, found.plural) if found.plural else found.id,
            locations=[(found.file.relative_to(ROOT).as_posix(), found.line)],
            context=found.context or None,
        )
    return catalogue


if __name__ == "__main__":
    with open(sys.argv[1], "wb") as pot:
        write_po(pot, template())

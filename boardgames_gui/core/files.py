"""Versioned JSON files: forgiving to read, and exact about what is wrong."""

import json
import math
import re
import stat
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from itertools import accumulate
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from boardgames_gui.core.errors import BadFile, Explained, TooNew, Unreadable, cause_of
from boardgames_gui.core.sentences import Message, verbatim
from boardgames_gui.core.writing import write_safely

T = TypeVar("T")
Document = dict[str, Any]

MAX_BYTES = 16 * 1024 * 1024
MAX_DEPTH = 32
_OF_ANY_FILE = (
    "$schema",
    "format",
    "version",
    "of",
    "of_stamp",
)  # the first is for text editors; the last two are a draft's

# A string that is never closed runs to the end, so that no text makes this backtrack.
_NOT_BRACKETS = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++', re.DOTALL)


class _NotAllowed(Explained):
    """JSON that Python would read, but that no file of ours may hold."""


@dataclass(frozen=True)
class Format:
    """A kind of file. `migrations[n]` turns a document of version n into one of version n + 1."""

    name: str
    version: int
    title: Message  # with its article: "a saved game"
    migrations: Mapping[int, Callable[[Document], Document]] = field(default_factory=dict)

    def open(self, path: Path) -> Document:
        """The file's JSON, brought up to this version. Raises BadFile."""
        document = read_document(path)
        if document["format"] != self.name:
            raise BadFile(
                path,
                Message(
                    "this is not {title}: its format is {format}",
                    title=self.title,
                    format=repr(document["format"][:40]),
                ),
            )
        version = check_version(path, document, "version", self.version)
        for older in range(version, self.version):
            document = self.migrations[older](document)
        return document

    def read(self, path: Path, kind: type[T]) -> T:
        return convert(path, self.open(path), kind)

    def unknown_keys(self, path: Path, kind: Any) -> list[Message]:
        """A warning for each key that `read` ignores. A file that cannot be opened has none."""
        try:
            return ignored_in(self.open(path), kind)
        except BadFile:
            return []

    def document(self, value: msgspec.Struct, **more: object) -> Document:
        return {"format": self.name, "version": self.version, **more, **msgspec.structs.asdict(value)}

    def encode(self, value: msgspec.Struct, indent: bool = True, **more: object) -> bytes:
        return encode_document(self.document(value, **more), indent)

    def write(self, path: Path, value: msgspec.Struct, indent: bool = True) -> None:
        """Raises CannotSave."""
        write_safely(path, self.encode(value, indent))


def encode_document(document: Document, indent: bool) -> bytes:
    data = msgspec.json.encode(document)
    return (msgspec.json.format(data) if indent else data) + b"\n"


def ignored_in(document: Document, kind: Any) -> list[Message]:
    from boardgames_gui.core.mismatches import unknown_keys

    return unknown_keys({key: value for key, value in document.items() if key not in _OF_ANY_FILE}, kind)


def check_version(path: Path, document: Document, key: str, newest: int) -> int:
    version = document.get(key)
    if type(version) is not int or version < 1:
        raise BadFile(path, Message('"{key}" must be a whole number from 1 up', key=key))
    if version > newest:
        raise TooNew(
            path,
            Message(
                "it was made by a newer version ({key} {version}): update the program",
                key=key,
                version=version,
            ),
        )
    return version


def convert(path: Path, document: Document, kind: type[T]) -> T:
    """`document` as a `kind`. Raises BadFile, with every place that does not fit."""
    try:
        return msgspec.convert(document, kind)
    except msgspec.ValidationError as error:
        from boardgames_gui.core.mismatches import mismatches  # a sound file need not wait for it to load

        raise BadFile(path, mismatches(document, kind) or verbatim(str(error)[:200])) from None


def read_document(path: Path) -> Document:
    """Any of the program's files, as a JSON object that has a `format`. Raises BadFile."""
    try:
        document = json.loads(
            read_bytes(path), object_pairs_hook=_no_repeats, parse_constant=_no_constant, parse_float=_number
        )
        if too_deep(msgspec.json.encode(document).decode()):
            raise RecursionError
    except RecursionError:
        raise BadFile(path, Message("it is nested more than {limit} levels deep", limit=MAX_DEPTH)) from None
    except json.JSONDecodeError as error:
        raise BadFile(path, _why_not_json(error)) from None
    except UnicodeDecodeError as error:
        cause = Message(
            "byte {start} is not {encoding} text: save it as UTF-8",
            start=error.start,
            encoding=error.encoding.upper(),
        )
        raise BadFile(path, cause) from None
    except UnicodeEncodeError:
        raise BadFile(path, Message("a \\u escape in it is only half of a character")) from None
    except _NotAllowed as error:
        raise BadFile(path, error.message) from None
    except ValueError as error:
        raise BadFile(path, verbatim(str(error).partition(";")[0])) from None
    if not isinstance(document, dict) or not isinstance(document.get("format"), str):
        raise BadFile(path, Message('this is not a Boardgames file: it has no "format"'))
    return document


def is_storable(value: object) -> bool:
    """A path that the locale cannot spell holds halves of characters, which a file cannot."""
    try:
        msgspec.json.encode(value)
    except UnicodeEncodeError:
        return False
    return True


def too_deep(text: str) -> bool:
    brackets = _NOT_BRACKETS.sub("", text)
    return any(depth > MAX_DEPTH for depth in accumulate(1 if b in "[{" else -1 for b in brackets))


def _why_not_json(error: json.JSONDecodeError) -> Message:
    text, line, column = error.doc.strip(), error.lineno, error.colno
    if not text:
        return Message("the file is empty")
    near_end = error.msg.startswith("Unterminated") or len(error.doc[error.pos :].strip()) <= len("false")
    if near_end and text.startswith("{") and text.count("{") > text.count("}"):
        return Message("line {line}, column {column}: the file is cut short", line=line, column=column)
    return Message(
        "line {line}, column {column}: this is not valid JSON ({cause})",
        line=line,
        column=column,
        cause=error.msg.removesuffix(" at"),
    )


def read_bytes(path: Path) -> bytes:
    """Of a plain file within the limit. Raises BadFile."""
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):  # opening a pipe would wait for ever
            raise BadFile(
                path,
                Message("this is a folder")
                if stat.S_ISDIR(status.st_mode)
                else Message("this is not a file"),
            )
        if status.st_size > MAX_BYTES:
            raise BadFile(
                path,
                Message("the file is too big: the limit is {limit} MB", limit=MAX_BYTES // 2**20),
            )
        return path.read_bytes()
    except OSError as error:
        raise Unreadable(path, Message("it cannot be read: {error}", error=cause_of(error))) from None
    except UnicodeEncodeError:
        raise Unreadable(path, Message("it cannot be read: this system cannot spell that name")) from None


def _no_repeats(pairs: list[tuple[str, Any]]) -> Document:
    document: Document = {}
    for key, value in pairs:
        if key in document:
            raise _NotAllowed(Message("the key {key} is given twice", key=repr(key[:40])))
        document[key] = value
    return document


def _number(text: str) -> float:
    """Some editors write every number with a point."""
    number = float(text)
    if math.isinf(number):
        raise _NotAllowed(Message("{text} is too big a number", text=text[:20]))
    return int(number) if number.is_integer() else number


def _no_constant(name: str) -> None:
    raise _NotAllowed(Message("{name} is not a number that a game can use", name=name))

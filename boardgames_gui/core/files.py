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

from boardgames_gui.core.errors import BadFile, TooNew, Unreadable
from boardgames_gui.core.writing import write_safely

T = TypeVar("T")
Document = dict[str, Any]

MAX_BYTES = 16 * 1024 * 1024
MAX_DEPTH = 32
_OF_ANY_FILE = ("format", "version", "of", "of_stamp")  # the last two are a draft's

# A string that is never closed runs to the end, so that no text makes this backtrack.
_NOT_BRACKETS = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++', re.DOTALL)


@dataclass(frozen=True)
class Format:
    """A kind of file. `migrations[n]` turns a document of version n into one of version n + 1."""

    name: str
    version: int
    title: str
    migrations: Mapping[int, Callable[[Document], Document]] = field(default_factory=dict)

    def open(self, path: Path) -> Document:
        """The file's JSON, brought up to this version. Raises BadFile."""
        document = read_document(path)
        if document["format"] != self.name:
            raise BadFile(path, f"this is not {self.title}: its format is {document['format'][:40]!r}")
        version = check_version(path, document, "version", self.version)
        for older in range(version, self.version):
            document = self.migrations[older](document)
        return document

    def read(self, path: Path, kind: type[T]) -> T:
        return convert(path, self.open(path), kind)

    def unknown_keys(self, path: Path, kind: Any) -> list[str]:
        """A warning for each key that `read` ignores. A file that cannot be opened has none."""
        try:
            return ignored_in(self.open(path), kind)
        except BadFile:
            return []

    def encode(self, value: msgspec.Struct, indent: bool = True, **more: object) -> bytes:
        document = {"format": self.name, "version": self.version, **more, **msgspec.structs.asdict(value)}
        data = msgspec.json.encode(document)
        return (msgspec.json.format(data) if indent else data) + b"\n"

    def write(self, path: Path, value: msgspec.Struct, indent: bool = True) -> None:
        """Raises CannotSave."""
        write_safely(path, self.encode(value, indent))


def ignored_in(document: Document, kind: Any) -> list[str]:
    from boardgames_gui.core.mismatches import unknown_keys

    return unknown_keys({key: value for key, value in document.items() if key not in _OF_ANY_FILE}, kind)


def check_version(path: Path, document: Document, key: str, newest: int) -> int:
    version = document.get(key)
    if type(version) is not int or version < 1:
        raise BadFile(path, f'"{key}" must be a whole number from 1 up')
    if version > newest:
        raise TooNew(path, f"it was made by a newer version ({key} {version}): update the program")
    return version


def convert(path: Path, document: Document, kind: type[T]) -> T:
    """`document` as a `kind`. Raises BadFile, with every place that does not fit."""
    try:
        return msgspec.convert(document, kind)
    except msgspec.ValidationError as error:
        from boardgames_gui.core.mismatches import mismatches  # a sound file need not wait for it to load

        raise BadFile(path, mismatches(document, kind) or str(error)[:200]) from None


def read_document(path: Path) -> Document:
    """Any of the program's files, as a JSON object that has a `format`. Raises BadFile."""
    try:
        document = json.loads(
            _read_bytes(path), object_pairs_hook=_no_repeats, parse_constant=_no_constant, parse_float=_number
        )
        if too_deep(msgspec.json.encode(document).decode()):
            raise RecursionError
    except RecursionError:
        raise BadFile(path, f"it is nested more than {MAX_DEPTH} levels deep") from None
    except json.JSONDecodeError as error:
        raise BadFile(path, _why_not_json(error)) from None
    except UnicodeDecodeError as error:
        cause = f"byte {error.start} is not {error.encoding.upper()} text: save it as UTF-8"
        raise BadFile(path, cause) from None
    except UnicodeEncodeError:
        raise BadFile(path, "a \\u escape in it is only half of a character") from None
    except ValueError as error:
        raise BadFile(path, str(error).partition(";")[0]) from None
    if not isinstance(document, dict) or not isinstance(document.get("format"), str):
        raise BadFile(path, 'this is not a Boardgames file: it has no "format"')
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


def _why_not_json(error: json.JSONDecodeError) -> str:
    text, place = error.doc.strip(), f"line {error.lineno}, column {error.colno}"
    if not text:
        return "the file is empty"
    near_end = error.msg.startswith("Unterminated") or len(error.doc[error.pos :].strip()) <= len("false")
    if near_end and text.startswith("{") and text.count("{") > text.count("}"):
        return f"{place}: the file is cut short"
    return f"{place}: this is not valid JSON ({error.msg.removesuffix(' at')})"


def _read_bytes(path: Path) -> bytes:
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):  # opening a pipe would wait for ever
            raise BadFile(path, "this is a folder" if stat.S_ISDIR(status.st_mode) else "this is not a file")
        if status.st_size > MAX_BYTES:
            raise BadFile(path, f"the file is too big: the limit is {MAX_BYTES // 2**20} MB")
        return path.read_bytes()
    except OSError as error:
        raise Unreadable(path, f"it cannot be read: {error.strerror}") from None
    except UnicodeEncodeError:
        raise Unreadable(path, "it cannot be read: this system cannot spell that name") from None


def _no_repeats(pairs: list[tuple[str, Any]]) -> Document:
    document: Document = {}
    for key, value in pairs:
        if key in document:
            raise ValueError(f"the key {key[:40]!r} is given twice")
        document[key] = value
    return document


def _number(text: str) -> float:
    """Some editors write every number with a point."""
    number = float(text)
    if math.isinf(number):
        raise ValueError(f"{text[:20]} is too big a number")
    return int(number) if number.is_integer() else number


def _no_constant(name: str) -> None:
    raise ValueError(f"{name} is not a number that a game can use")

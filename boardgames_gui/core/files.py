"""Versioned JSON files: forgiving to read, exact about what is wrong, and never half written."""

import codecs
import json
import math
import os
import re
import stat
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import accumulate
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from boardgames_gui.core.errors import BadFile, CannotSave
from boardgames_gui.core.mismatches import mismatches
from boardgames_gui.core.paths import unused

T = TypeVar("T")
Document = dict[str, Any]

MAX_BYTES = 16 * 1024 * 1024
MAX_DEPTH = 32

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

    def write(self, path: Path, value: msgspec.Struct, indent: bool = True) -> None:
        """Raises CannotSave."""
        data = msgspec.json.encode(
            {"format": self.name, "version": self.version, **msgspec.structs.asdict(value)}
        )
        write_safely(path, (msgspec.json.format(data) if indent else data) + b"\n")

    def read_or_set_aside(self, path: Path, kind: type[T]) -> tuple[T, str | None]:
        """For files that the app can do without: the value or else the defaults, and what went wrong."""
        if not os.path.lexists(path):
            return kind(), None
        try:
            return self.read(path, kind), None
        except BadFile as error:
            kept = set_aside(path)
            where = f" The old file is kept as {kept.name}." if kept else ""
            return kind(), f"{path.name} could not be read ({error.problems[0]}), so it starts afresh.{where}"


def check_version(path: Path, document: Document, key: str, newest: int) -> int:
    version = document.get(key)
    if type(version) is not int or version < 1:
        raise BadFile(path, f'"{key}" must be a whole number from 1 up')
    if version > newest:
        raise BadFile(path, f"it was made by a newer version ({key} {version}): update the program")
    return version


def convert(path: Path, document: Document, kind: type[T]) -> T:
    """`document` as a `kind`. Raises BadFile, with every place that does not fit."""
    try:
        return msgspec.convert(document, kind)
    except msgspec.ValidationError:
        raise BadFile(path, mismatches(document, kind)) from None


def read_document(path: Path) -> Document:
    """Any of the program's files, as a JSON object that has a `format`. Raises BadFile."""
    text = _read_text(path)
    if not text.strip():
        raise BadFile(path, "the file is empty")
    if too_deep(text):
        raise BadFile(path, f"it is nested more than {MAX_DEPTH} levels deep")
    try:
        document = json.loads(
            text, object_pairs_hook=_no_repeats, parse_constant=_no_constant, parse_float=_number
        )
        if "\\ud" in text or "\\uD" in text:
            json.dumps(document, ensure_ascii=False).encode()
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        if text.lstrip().startswith("{") and text.count("{") > text.count("}") and _near_end(error):
            raise BadFile(path, f"{place}: the file is cut short") from None
        raise BadFile(path, f"{place}: this is not valid JSON ({error.msg.removesuffix(' at')})") from None
    except UnicodeEncodeError:
        raise BadFile(path, "a \\u escape in it is only half of a character") from None
    except ValueError as error:
        raise BadFile(path, str(error).partition(";")[0]) from None
    if not isinstance(document, dict) or not isinstance(document.get("format"), str):
        raise BadFile(path, 'this is not a Boardgames file: it has no "format"')
    return document


def too_deep(text: str) -> bool:
    brackets = _NOT_BRACKETS.sub("", text)
    return any(depth > MAX_DEPTH for depth in accumulate(1 if b in "[{" else -1 for b in brackets))


def _near_end(error: json.JSONDecodeError) -> bool:
    return error.msg.startswith("Unterminated") or len(error.doc[error.pos :].strip()) <= len("false")


def _read_text(path: Path) -> str:
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):  # opening a pipe would wait for ever
            raise BadFile(path, "this is a folder" if stat.S_ISDIR(status.st_mode) else "this is not a file")
        if status.st_size > MAX_BYTES:
            raise BadFile(path, f"the file is too big: the limit is {MAX_BYTES // 2**20} MB")
        data = path.read_bytes()
    except OSError as error:
        raise BadFile(path, f"it cannot be read: {error.strerror}") from None
    encoding = json.detect_encoding(data)
    try:
        return data.decode(encoding).lstrip(codecs.BOM_UTF8.decode())
    except UnicodeDecodeError as error:
        raise BadFile(path, f"byte {error.start} is not {encoding.upper()} text: save it as UTF-8") from None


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


def write_safely(path: Path, data: bytes) -> None:
    """Replace the file in one step, or raise CannotSave and leave it as it was."""
    target = Path(os.path.realpath(path))
    temporary = target.with_name(f".{target.name[:60]}.{os.getpid()}.tmp")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with temporary.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        temporary.replace(target)
    except OSError as error:
        with suppress(OSError):
            temporary.unlink()
        raise CannotSave(f"Could not save in {path.parent}: {error.strerror}.") from error


def set_aside(path: Path) -> Path | None:
    """Rename a damaged file so that nothing overwrites it. Returns its new path, if that could be done."""
    try:
        return path.rename(unused(path.with_name(f"{path.name}.damaged")))
    except OSError:
        return None

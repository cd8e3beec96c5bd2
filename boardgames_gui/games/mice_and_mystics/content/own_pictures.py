"""A chapter's own pictures: reading them from beside it, and the limits that hold wherever they come from."""

import os
from collections.abc import Iterator, Mapping
from math import ceil
from pathlib import Path, PureWindowsPath

from boardgames_gui.core import bitmaps
from boardgames_gui.core.errors import BadFile, located
from boardgames_gui.core.files import read_bytes
from boardgames_gui.core.sentences import Message

# Of them all. As text they are a third more, and must fit in one message from a host, beside a whole view.
MOST_KB = 400
_SUFFIXES = (".png", ".jpg", ".jpeg")
_OUTSIDE = Message("a picture must be in the chapter’s own folder, or in a folder inside that")


def read_pictures(path: Path, names: Mapping[str, str]) -> tuple[dict[str, str], list[Message]]:
    """Of the chapter at `path`: those that can be read, by id, and what is wrong with the others."""
    pictures, problems = {}, []
    for key, name in names.items():
        try:
            pictures[key] = _read(path.parent, name).url
        except bitmaps.BadBitmap as error:
            problems.append(located(f"pictures.{key}", located(f'"{name}"', error.message)))
    return pictures, problems


def _read(folder: Path, name: str) -> bitmaps.Bitmap:
    """Raises BadBitmap."""
    written = PureWindowsPath(name)  # which takes either slash, so that a chapter reads alike everywhere
    if written.anchor or ".." in written.parts or not name.isprintable():
        raise bitmaps.BadBitmap(_OUTSIDE)
    if written.suffix.lower() not in _SUFFIXES:
        raise bitmaps.BadBitmap(Message("a picture’s name must end in .png, .jpg or .jpeg"))
    try:
        file = Path(os.path.realpath(folder.joinpath(*written.parts)))
        if not file.is_relative_to(os.path.realpath(folder)):  # by a link
            raise bitmaps.BadBitmap(_OUTSIDE)
        return bitmaps.from_bytes(read_bytes(file))
    except BadFile as error:
        raise bitmaps.BadBitmap(error.problems[0]) from None
    except UnicodeEncodeError:
        raise bitmaps.BadBitmap(Message("it cannot be read: this system cannot spell that name")) from None


def picture_problems(pictures: Mapping[str, str]) -> Iterator[Message]:
    """Whether they came from files, a save, a replay or a host."""
    sizes = {key: len(url.partition(",")[2].rstrip("=")) * 3 // 4 for key, url in pictures.items()}
    if sum(sizes.values()) > MOST_KB * 1024:
        largest = max(sizes, key=sizes.__getitem__)
        problem = Message(
            'together they are {size} KB, and the limit is {most} KB; the largest is "{name}", at {own} KB',
            size=ceil(sum(sizes.values()) / 1024),
            most=MOST_KB,
            name=largest,
            own=ceil(sizes[largest] / 1024),
        )
        yield located("pictures", problem)
        return
    for key, url in pictures.items():
        try:
            bitmaps.from_url(url)
        except bitmaps.BadBitmap as error:
            yield located(f"pictures.{key}", error.message)

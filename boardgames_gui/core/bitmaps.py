"""Users' own pictures, which are only ever PNG or JPEG.

One is kept, sent and drawn as a data URL, which `stage.art` takes in place of a picture's name. Its outline
is checked here, with no Qt, so that a decoder is never given another format or more pixels than the limit.
"""

import struct
import zlib
from base64 import b64decode, b64encode
from functools import lru_cache
from typing import NamedTuple

from boardgames_gui.core.errors import Explained
from boardgames_gui.core.sentences import Message

LONGEST_SIDE = 1280  # pixels
_URL = "data:image/{};base64,"
_PNG, _JPEG = b"\x89PNG\r\n\x1a\n", b"\xff\xd8\xff"
_FRAMES = (0xC0, 0xC1, 0xC2)  # of a JPEG: baseline, extended and progressive
_SCAN, _END = 0xDA, b"\xff\xd9"
_DAMAGED = Message("the picture is damaged or cut short: save it again as a PNG or a JPEG")
_OTHER = Message("this is not a PNG or a JPEG picture")


class BadBitmap(Explained):
    pass


class Bitmap(NamedTuple):
    format: str  # "png" or "jpeg"
    data: bytes
    width: int
    height: int

    @property
    def url(self) -> str:
        return _URL.format(self.format) + b64encode(self.data).decode()


def is_url(name: str) -> bool:
    return name.startswith("data:")


def from_bytes(data: bytes) -> Bitmap:
    """By what it holds, whatever its file was called. Raises BadBitmap."""
    if not data.startswith((_PNG, _JPEG)):
        raise BadBitmap(_OTHER)
    kind, measure = ("png", _size_of_png) if data.startswith(_PNG) else ("jpeg", _size_of_jpeg)
    try:
        width, height = measure(data)
    except struct.error:
        raise BadBitmap(_DAMAGED) from None
    if not (width and height):
        raise BadBitmap(_DAMAGED)
    if max(width, height) > LONGEST_SIDE:
        raise BadBitmap(
            Message(
                "the picture is {width} by {height} pixels: make it {most} or less each way",
                width=width,
                height=height,
                most=LONGEST_SIDE,
            )
        )
    return Bitmap(kind, data, width, height)


@lru_cache(maxsize=64)  # every view is checked, and brings the same ones
def from_url(url: str) -> Bitmap:
    """Raises BadBitmap."""
    head, comma, text = url.partition(",")
    try:
        bitmap = from_bytes(b64decode(text, validate=True))
    except ValueError:
        raise BadBitmap(_OTHER) from None
    if head + comma != _URL.format(bitmap.format):
        raise BadBitmap(_OTHER)
    return bitmap


def _size_of_png(data: bytes) -> tuple[int, int]:
    at = len(_PNG)
    chunks: list[bytes] = []
    while b"IEND" not in chunks[-1:]:
        length, name = struct.unpack_from(">I4s", data, at)
        end = at + 8 + length
        if struct.unpack_from(">I", data, end) != (zlib.crc32(data[at + 4 : end]),):
            raise BadBitmap(_DAMAGED)
        chunks.append(name)
        at = end + 4
    if chunks[0] != b"IHDR" or b"IDAT" not in chunks:
        raise BadBitmap(_DAMAGED)
    width, height = struct.unpack_from(">II", data, len(_PNG) + 8)
    return width, height


def _size_of_jpeg(data: bytes) -> tuple[int, int]:
    at, marker = 2, 0
    sizes: list[tuple[int, ...]] = []
    while marker != _SCAN:
        lead, marker, length = struct.unpack_from(">BBH", data, at)
        if lead != 0xFF:
            raise BadBitmap(_DAMAGED)
        if marker in _FRAMES:
            sizes.append(struct.unpack_from(">HH", data, at + 5))
        at += 1 if marker == 0xFF else 2 + length  # a marker may be padded
    if len(sizes) != 1 or _END not in data[at:]:
        raise BadBitmap(_DAMAGED)
    height, width = sizes[0]
    return width, height

"""What codes are made of: symbols of Crockford's base 32, in parts that each have a length and a checksum."""

import re
import zlib
from collections.abc import Iterator

from boardgames_gui.core.errors import Explained
from boardgames_gui.core.sentences import Message

_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011")
_MISTYPED = Message("This code has a mistake in it. Check each letter, or copy it again.")


class BadCode(Explained):
    """Text that does not make a track, or a cup."""


def spelled(prefix: str, symbols: list[int]) -> str:
    letters = "".join(_ALPHABET[symbol] for symbol in symbols)
    return "-".join([prefix, *(letters[start : start + 5] for start in range(0, len(letters), 5))])


def symbols_in(text: str) -> list[int]:
    letters = re.sub(r"[\W_]", "", text).upper().translate(_LOOKALIKES)
    return [_ALPHABET.find(letter) for letter in letters]


def wrap(payload: list[int]) -> list[int]:
    symbols = [*number(len(payload)), *payload]
    return [*symbols, *_checksum(symbols)]


def unwrap(symbols: list[int]) -> tuple[list[int], list[int]]:
    """The first part's payload, and all that follows that part."""
    try:
        length = read_number(iter(symbols))
    except StopIteration:
        length = len(symbols)
    start = len(number(length))
    end = start + length
    if len(symbols) < end + 4:
        raise BadCode(Message("This code is cut short, or has a letter missing. Copy all of it."))
    if -1 in symbols[:end] or symbols[end : end + 4] != _checksum(symbols[:end]):
        raise BadCode(_MISTYPED)
    return symbols[start:end], symbols[end + 4 :]


def number(value: int) -> list[int]:
    """Four bits a symbol, lowest first. The fifth says that more follow."""
    return [value] if value < 16 else [16 + value % 16, *number(value // 16)]


def read_number(symbols: Iterator[int]) -> int:
    value = 0
    for shift in range(0, 32, 4):
        symbol = next(symbols)
        value += symbol % 16 << shift
        if symbol < 16:
            break
    return value


def text_symbols(text: str) -> list[int]:
    bits = int.from_bytes(data := text.encode())
    return [*number(len(data)), *(bits >> shift & 31 for shift in range(0, 8 * len(data), 5))]


def read_text(symbols: Iterator[int]) -> str:
    size = min(read_number(symbols), 1000)
    bits = sum([next(symbols) << shift for shift in range(0, 8 * size, 5)])
    return (bits & (1 << 8 * size) - 1).to_bytes(size).decode()


def _checksum(symbols: list[int]) -> list[int]:
    crc = zlib.crc32(bytes(symbols))
    return [crc >> shift & 31 for shift in range(0, 20, 5)]

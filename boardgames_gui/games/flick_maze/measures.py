"""How hard a track is. Measuring takes a while, so it is done once for each shape, whatever its name."""

from collections.abc import Iterator
from functools import cache
from typing import Literal, NamedTuple

import msgspec

from boardgames_gui.core.paths import resources
from boardgames_gui.games.flick_maze.analysis import HOPELESS, Difficulty, are_even, difficulty_of, survey
from boardgames_gui.games.flick_maze.physics.shot import STYLES, Style
from boardgames_gui.games.flick_maze.track.model import Track
from boardgames_gui.games.flick_maze.validator import Use, tasks_for

SHARES_FILE = resources() / "flick_maze" / "shares.json"  # made by packaging/measure_tracks.py

Section = Difficulty | Literal["uneven"]


class Measure(NamedTuple):
    style: Style  # the launcher, if the track is too long for the finger that was asked for
    shares: tuple[float, ...]  # of flicks that score, on each lane

    @property
    def section(self) -> Section:
        return difficulty_of(min(self.shares)) if are_even(self.shares) else "uneven"


_by_shape: dict[tuple[str, str], Measure] = {}


def shares_key(use: Use) -> str:
    """Uses that are equally hard have the same. Strict does not change how hard a track is called."""
    return f"{use.style}, indirect" if use.mode == "indirect" else use.style


def exact_key(use: Use) -> str:
    return f"{shares_key(use)}, strict" if use.strict else shares_key(use)


def known(track: Track, use: Use) -> Measure | None:
    return _by_shape.get((track.plan.fingerprint, shares_key(use)))


def take(track: Track, use: Use) -> Iterator[None]:
    """Measure a sound track, a slice at a time. It is then `known`."""
    yield
    if known(track, use):
        return
    for style in _styles_from(use):
        shares = []
        for task in tasks_for(track, use._replace(style=style)):
            shares.append((yield from survey(task).slices()).share)
        if min(shares):
            break
    _by_shape[track.plan.fingerprint, shares_key(use)] = Measure(style, tuple(shares))


def of(track: Track, use: Use) -> Measure:
    for _ in take(track, use):
        pass
    return _by_shape[track.plan.fingerprint, shares_key(use)]


def of_shipped(name: str, use: Use) -> Measure | None:
    """None if it cannot be scored on in this way."""
    for style in _styles_from(use):
        shares = shipped_shares()[name].get(shares_key(use._replace(style=style)))
        if shares and min(shares) > (HOPELESS if style == "finger" else 0):
            return Measure(style, tuple(shares))
    return None


def least_share(name: str, use: Use) -> float | None:
    """Of a shipped track's hardest lane. None for any other track, and for a use that it is not built for."""
    shares = shipped_shares().get(name, {}).get(exact_key(use))
    return min(shares) if shares else None


@cache
def shipped_shares() -> dict[str, dict[str, list[float]]]:
    """By track and by `exact_key`, the share of flicks that score on each lane."""
    return msgspec.json.decode(SHARES_FILE.read_bytes(), type=dict[str, dict[str, list[float]]])


def _styles_from(use: Use) -> tuple[Style, ...]:
    return STYLES[STYLES.index(use.style) :]

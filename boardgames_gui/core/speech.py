"""Which line the narrator says next, which may cut another short, and which are no longer worth saying."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum
from itertools import product

DWELL_MS = 350  # so that nothing is said of what the pointer only crosses
AGAIN_MS = 1500  # a line that keeps coming faster than this, as from a held key, is said once
PATIENCE_MS = 6000  # for a line that cannot tell whether it still holds
MAX_LETTERS = 2000
_MOST_NEWS = 2
_BRIEF = 25  # words
_UNSPOKEN = re.compile("[\u200b\u2068\u2069]")
_NOT_WORDS = re.compile(r"[\s<>·•]+")  # some engines read "<" as the start of markup


class Cue(IntEnum):
    """Why a line is said."""

    POINTED = 0  # what is under the pointer or the focus
    PROMPT = 1
    NEWS = 2  # what has just happened, and results
    LESSON = 3  # a tip, or a page of a story
    ANSWER = 4  # to a press: a refusal, a hint, or what was asked to be read


_IN_TURN = Cue.ANSWER, Cue.NEWS, Cue.PROMPT, Cue.LESSON, Cue.POINTED  # what happened, whose move, and how
_ALIKE = {Cue.LESSON: 0.6, Cue.NEWS: 1}  # the share of a prompt's words with which a line says the same


@dataclass(eq=False)
class Line:
    text: str
    cue: Cue
    at_ms: float
    holds: Callable[[], object] | None = None  # whether it is still true
    whom: str = ""  # the name in a prompt
    is_spent: bool = False  # any other may cut it short
    was_cut: bool = False

    @property
    def due_ms(self) -> float:
        return self.at_ms + (DWELL_MS if self.cue is Cue.POINTED else 0)

    def is_stale(self, now_ms: float) -> bool:
        return not self.holds() if self.holds else now_ms > self.at_ms + PATIENCE_MS

    def gives_way_to(self, other: "Line") -> bool:
        if self.is_spent or self.cue is Cue.POINTED or other.cue is Cue.ANSWER:
            return True
        return self.cue is other.cue and self.cue is not Cue.NEWS

    def is_covered_by(self, other: "Line") -> bool:
        if self.cue is not Cue.PROMPT or other.cue not in _ALIKE:
            return False
        own, others = _words(self.text) - _words(self.whom), _words(other.text)
        is_brief = len(others) <= _BRIEF  # a page of a story has most words in it somewhere
        return bool(own) and is_brief and len(own & others) >= _ALIKE[other.cue] * len(own)


def for_the_ear(text: str) -> str:
    return _NOT_WORDS.sub(" ", _UNSPOKEN.sub("", text[:MAX_LETTERS])).strip()


def in_a_breath(*parts: str) -> str:
    """Labels and sentences, one after another. A voice rests only at a full stop."""
    *first, last = dict.fromkeys(filter(None, map(str.strip, parts))) or [""]
    return " ".join([*(part + "." if part[-1].isalnum() else part for part in first), last])


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.casefold()))


class Floor:
    """One line has the floor. The newest of each cue may wait for it, and for news the newest two."""

    def __init__(self) -> None:
        self.speaking: Line | None = None
        self.waiting: list[Line] = []
        self._latest: dict[Cue, tuple[str, float]] = {}

    @property
    def is_busy(self) -> bool:
        return bool(self.speaking or self.waiting)

    def offer(self, line: Line) -> None:
        text, at_ms = self._latest.get(line.cue, ("", 0))
        self._latest[line.cue] = line.text, line.at_ms
        if line.cue in (Cue.ANSWER, Cue.NEWS) and text == line.text and line.at_ms < at_ms + AGAIN_MS:
            return
        alike = [other for other in self.waiting if other.cue is line.cue and other.text != line.text]
        self.waiting = [other for other in self.waiting if other.cue is not line.cue]
        if line.cue is Cue.NEWS:
            self.waiting += alike[1 - _MOST_NEWS :]
        if self.speaking and self.speaking.text == line.text:
            self.speaking.cue, self.speaking.is_spent = max(self.speaking.cue, line.cue), False
        else:
            self.waiting.append(line)

    def withdraw(self, cue: Cue) -> None:
        """What was last offered with this cue is no longer true. If it has begun, it may end."""
        self.waiting = [line for line in self.waiting if line.cue is not cue]
        if self.speaking and self.speaking.cue is cue:
            self.speaking.is_spent = True

    def clear(self) -> None:
        self.speaking, self.waiting, self._latest = None, [], {}

    def finish(self) -> None:
        self.speaking = None

    def take_next(self, now_ms: float) -> Line | None:
        """The line to begin now, in place of any that is being said."""
        self.waiting = [line for line in self.waiting if not line.is_stale(now_ms)]
        self._drop_a_needless_prompt()
        due = [line for line in self.waiting if line.due_ms <= now_ms]
        before = self.speaking
        if not due or (before and not any(map(before.gives_way_to, due))):
            return None
        line = self.speaking = min(due, key=lambda line: _IN_TURN.index(line.cue))
        self.waiting.remove(line)
        if before and self._deserves_another_go(before):
            before.was_cut, before.at_ms = True, now_ms
            self.waiting.append(before)
        return line

    def next_due_ms(self, now_ms: float) -> float | None:
        return min((line.due_ms for line in self.waiting if line.due_ms > now_ms), default=None)

    def _drop_a_needless_prompt(self) -> None:
        """The line that says the same takes over the player's name."""
        for prompt, other in product(self.waiting, [*self.waiting, self.speaking]):
            if other and prompt.is_covered_by(other):
                self.waiting.remove(prompt)
                if other is not self.speaking and not _words(prompt.whom) <= _words(other.text):
                    other.text = f"{prompt.whom}, {other.text}"
                return

    def _deserves_another_go(self, cut: Line) -> bool:
        """A stray press must not cost a child her lesson."""
        is_replaced = any(line and line.cue is Cue.LESSON for line in (*self.waiting, self.speaking))
        return cut.cue is Cue.LESSON and not (cut.was_cut or cut.is_spent or is_replaced)

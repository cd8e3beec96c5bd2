"""The fields that a Draft may change, with their types. A type checker cannot see through `replace`."""

from typing import TypedDict

from boardgames_gui.core.chance import Chance
from boardgames_gui.games.mice_and_mystics.content.chapter import Topic, WayOut
from boardgames_gui.games.mice_and_mystics.content.effects import Errand, Goal
from boardgames_gui.games.mice_and_mystics.content.pages import Page
from boardgames_gui.games.mice_and_mystics.content.terms import Condition
from boardgames_gui.games.mice_and_mystics.content.tiles import TileFace
from boardgames_gui.games.mice_and_mystics.rules.board import (
    ActiveBoost,
    Figure,
    Freebie,
    Lesson,
    Phase,
    Pin,
    Question,
    TallyCount,
    Thing,
    TrackCard,
    Turn,
)
from boardgames_gui.games.mice_and_mystics.rules.state import Baggage, Deck
from boardgames_gui.games.mice_and_mystics.rules.tasks import Task


class StateChanges(TypedDict, total=False):
    chance: Chance
    search: Deck
    encounters: Deck
    reserved: tuple[str, ...]
    agenda: tuple[Task, ...]
    fork: int | None
    flags: tuple[str, ...]
    spent: tuple[int, ...]
    aim: Goal | None
    errands: tuple[Errand, ...]
    told: tuple[Page, ...]
    surged: tuple[str, ...]
    looted: tuple[str, ...]
    has_fought: bool
    taught: tuple[Topic, ...]
    baggage: Baggage | None
    next_ms: int | None


class BoardChanges(TypedDict, total=False):
    phase: Phase
    won: bool
    ready: tuple[int, ...]
    face: TileFace
    ways: tuple[WayOut, ...]
    pins: tuple[Pin, ...]
    figures: tuple[Figure, ...]
    track: tuple[TrackCard, ...]
    active: TrackCard | None
    turn: Turn | None
    abilities_used: tuple[str, ...]
    question: Question | None
    wheel: int
    page: int
    end_page: int
    traps: tuple[tuple[str, str], ...]
    stash: tuple[str, ...]
    encounter: str | None
    goal: Goal
    heading: str | None
    tally: TallyCount | None
    recap: tuple[Page, ...]
    things: tuple[Thing, ...]
    met: tuple[str, ...]
    deeds: tuple[str, ...]
    lesson: Lesson | None


class FigureChanges(TypedDict, total=False):
    space: str | None
    seat: int | None
    wounds: int
    poison: int
    conditions: tuple[Condition, ...]
    cheese: int
    worn: tuple[str, ...]
    pack: tuple[str, ...]
    abilities: tuple[str, ...]
    boosts: tuple[ActiveBoost, ...]
    searched: tuple[str, ...]
    resting: tuple[str, ...]
    beaten: int
    gains: tuple[str, ...]


class TurnChanges(TypedDict, total=False):
    steps: int
    spare_steps: int
    is_moving: bool
    has_acted: bool
    has_walked: bool
    freebies: tuple[Freebie, ...]
    is_equipping: bool
    sharing_with: str | None

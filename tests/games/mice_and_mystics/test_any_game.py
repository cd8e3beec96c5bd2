"""Whole games, of the eleven chapters and of odd ones that anyone might write, checked after every step."""

from random import Random
from typing import get_args

import msgspec
import pytest
from msgspec.structs import replace

from boardgames_gui.core.match import Match, heard_by
from boardgames_gui.games.mice_and_mystics.bot import MouseBot
from boardgames_gui.games.mice_and_mystics.content import checks, files
from boardgames_gui.games.mice_and_mystics.content import effects as fx
from boardgames_gui.games.mice_and_mystics.content.cards import BossCard, Minion, Power
from boardgames_gui.games.mice_and_mystics.content.chapter import (
    Fork,
    Moment,
    Passage,
    Room,
    When,
    face_named,
)
from boardgames_gui.games.mice_and_mystics.content.terms import Condition, Stat
from boardgames_gui.games.mice_and_mystics.game import GAME
from boardgames_gui.games.mice_and_mystics.rules import aiming, dangers
from boardgames_gui.games.mice_and_mystics.rules.board import Board
from boardgames_gui.games.mice_and_mystics.rules.events import Event
from boardgames_gui.games.mice_and_mystics.rules.state import State
from tests.games.mice_and_mystics import probe
from tests.support.tables import offer_of

BOOK = files.shipped_book()
WHOS = ("self", "near-friends", "party", "targets", "near-foes", "foes", *fx.CHOSEN)
OWN_MINIONS = ("imp", "ogre", "rat", "brodie")  # two of them take the place of the game's own


def usual_setup(seed):
    random = Random(seed)
    options = {
        "chapter": seed % 11 + 1,
        "difficulty": random.choice(["easy", "normal", "hard"]),
        "ties": random.choice(["auto", "players"]),
    }
    return offer_of(GAME.id, random.randint(1, 4), seed=seed, **options).setup


class Scribbler:
    """Fills a chapter's map with whatever its checks allow."""

    def __init__(self, seed):
        self.random, self.setup = Random(seed), usual_setup(seed)
        self.pick, self.kinds = self.random.choice, [*BOOK.minions, *OWN_MINIONS * 3]

    def some(self, make, most):
        return tuple(make() for _ in range(self.random.randint(1, most)))

    def small(self):
        return self.pick([0, 1, 1, 1, 2, 2, 3, 20])

    def signed(self):
        return self.small() * self.pick([1, -1])

    def flag(self):
        return self.pick([False, False, True])

    def crowd(self):
        return dict(self.some(lambda: (self.pick(["", "greedy-"]) + self.pick(self.kinds), self.small()), 3))

    def place(self):
        room = self.pick(
            [self.setup.content.chapter.start[0], self.pick([*self.setup.content.chapter.rooms])]
        )
        return room, self.pick(face_named(room, self.setup.content.tiles).terrain.spaces)

    def minion(self):
        def card():
            return BossCard("Card", self.small() or 1, self.pick(["attack", "pounce", "chase"]))

        cards = (card(), *self.some(card, 2)) if self.flag() else ()
        return Minion(
            self.pick(["Imp", "Rat", "Nez", ""]),
            life=self.pick([1, 1, 2, 3]),
            battle=self.small(),
            defense=self.pick([0, 1, 2]),
            supply=1 if cards else self.small(),
            shares_with=self.pick([None, self.pick(self.kinds)]),
            ranged=self.flag(),
            large=self.flag(),
            boss=self.flag(),
            powers=self.some(lambda: self.pick(get_args(Power)), 5),
            cards=cards,
            brood=self.pick([None, *self.kinds]),
            becomes=self.pick([None, None, "roach", "spider"]),
            prize=self.small(),
        )

    def effect(self):
        who, condition, (room, space) = self.pick(WHOS), self.pick(get_args(Condition)), self.place()
        searched = [name for name, card in BOOK.cards.items() if card.is_searched_for]
        return self.pick(
            [
                fx.Attack(who, self.signed(), self.flag(), self.small(), self.small(), condition),
                fx.Hurt(who, self.small(), self.flag(), self.flag()),
                fx.Heal(who, self.small()),
                fx.Cure(who, self.flag()),
                fx.Inflict(condition, who),
                fx.Boost(self.pick(get_args(Stat)), self.signed(), who),
                fx.Cheese(self.small(), who),
                *(kind(who) for kind in (fx.Hasten, fx.Call, fx.Shove)),
                *(fx.Leap(), fx.Again(), fx.Block(), fx.Dash(self.small()), fx.Draw()),
                fx.Build(self.pick(["snare", self.pick(BOOK.of_kind("thing"))])),
                fx.Draw(self.pick(searched)),
                *(kind(self.signed()) for kind in (fx.Wheel, fx.Score)),
                fx.Time(self.pick([-1, 1, 20])),
                fx.Summon(self.crowd(), self.flag(), self.pick([None, space])),
                fx.Errand(fx.Goal("", room, "reach", space), self.pick([None, "a", "b"])),
                fx.Put(space, self.pick([None, "pot"]), self.pick([None, room])),
                fx.Pay(self.small()),
                fx.Rout(self.pick([None, self.pick(self.kinds)])),
                fx.Tell("fork"),
                fx.Mark(self.pick("ab"), self.pick(["", "A deed"])),
                fx.Aim(fx.Goal("", room, self.pick(["clear", "reach", "gather", "hold", "search"]), space)),
                fx.Tally("Tally", self.small()),
                fx.Join(self.pick([*BOOK.heroes])),
            ]
        )

    def moment(self):
        when, effects = self.pick(get_args(When)), self.some(self.effect, 4)
        place = self.place() if when in ("reach", "gather", "hold") else ()
        return Moment(when, effects, *place, needs=("a",) * self.flag(), repeats=not self.flag())

    def room(self):
        return Room(self.pick([None, {}, self.crowd()]), self.flag(), self.flag(), self.some(self.effect, 3))

    def write(self):
        content, usual = self.setup.content, self.setup.content.chapter
        fork = Passage("Fork", "", forks=self.some(lambda: Fork("Way", effects=self.some(self.effect, 3)), 3))
        chapter = replace(
            usual,
            minions=usual.minions | {name: self.minion() for name in OWN_MINIONS},
            rooms={name: self.room() for name in usual.rooms},
            passages=usual.passages | {"fork": fork},
            moments=(*self.some(self.moment, 16), *usual.moments),
            lessons=files.shipped_chapter(1).lessons,
            seasoning=self.small(),
            end_page=12,
        )
        book = files.book_for(chapter)
        assert [*checks.book_problems(book), *checks.chapter_problems(chapter, book, content.tiles)] == []
        return replace(self.setup, content=replace(content, chapter=chapter, book=book))


def odd_setup(seed):
    return Scribbler(seed).write()


def check(match, events):
    """It is sound, and within the limits that a save and the network set. The content has been checked."""
    state, board = match.state, match.state.board
    assert GAME.rules.problems(state, match.setup) == []
    for seat in match.view(None).header.waiting_on[:1]:
        assert list(match.view(seat).problems(state.players)) == []
    bare = replace(state, board=replace(board, book=replace(BOOK, cards={}, encounters={})), tiles={})
    msgspec.convert(msgspec.to_builtins((bare, events)), tuple[State, list[Event]])
    if board.turn and not state.agenda:
        warn(board)


def warn(board: Board):
    mouse = board.figure(board.turn.mouse)
    dangers.of_ending(board, mouse)
    for aim in aiming.aims(board).values():
        there = replace(mouse, space=aim.route.path[-1]) if aim.route else mouse
        dangers.of_striking(board, there, aim.strike)


def play(setup, by_bots, steps, every=1):
    """Returns whether the game ended."""
    match, random = Match(GAME, setup), Random(setup.seed)
    bot, events = MouseBot(0, "hard", random), []
    for step in range(steps):
        if match.due is not None:
            told = match.advance(match.due)
        else:
            seat = random.choice(match.view(None).header.waiting_on)
            view = match.view(seat)
            action = bot.think(view, events, 0).action if by_bots else None
            told = match.act(seat, action or random.choice(probe.legal(view, seat, random)))
        events = heard_by(None, told)
        if step % every == 0 or match.outcome:
            check(match, events)
        if match.outcome:
            return True
    return False


@pytest.mark.full
@pytest.mark.parametrize("by_bots", [False, True])
@pytest.mark.parametrize("seed", range(18))
def test_a_chapter_is_sound_after_every_step(seed, by_bots):
    assert play(usual_setup(seed), by_bots, 20_000)


@pytest.mark.parametrize("seed", range(4))
def test_an_odd_chapter_plays(seed):
    play(odd_setup(seed), by_bots=seed % 2, steps=100, every=25)


@pytest.mark.full
@pytest.mark.parametrize("seed", range(120))
def test_an_odd_chapter_is_sound_after_every_step(seed):
    """It need not end: its minions may be harmless, or a passage may lead back to itself."""
    play(odd_setup(seed), by_bots=seed % 5 < 2, steps=400)

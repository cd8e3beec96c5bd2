import dataclasses
from itertools import pairwise
from random import Random
from statistics import mean

import pytest
from msgspec.structs import replace

from boardgames_gui.core.match import heard_by
from boardgames_gui.core.schedule import Schedule
from boardgames_gui.core.simulate import simulate
from boardgames_gui.games.gnomes_at_night import bot
from boardgames_gui.games.gnomes_at_night.game import GAME
from boardgames_gui.games.gnomes_at_night.rules import moves
from boardgames_gui.games.gnomes_at_night.rules.generator import generate
from boardgames_gui.games.gnomes_at_night.rules.moves import Ask, PointAt, Say, Walk
from tests.games.gnomes_at_night.positions import SMALL, Play
from tests.support.tables import offer_of


def bot_games(board, seeds, players=2):
    return [
        simulate(GAME, offer_of(GAME.id, players, seed, board=board).setup, ["normal"] * players)
        for seed in range(seeds)
    ]


def seconds_a_treasure(games):
    return sum(game.now_ms for game in games) / sum(game.outcome.score for game in games) / 1000


class Partner:
    """The bot sits at seat 1, and the test plays seat 0."""

    def __init__(self, play, as_companion=False):
        play.match.game = GAME if as_companion else dataclasses.replace(GAME, companion=None)
        self.play, self.schedule = play, Schedule(play.match, 600)
        self.schedule.seat_bots({1: "normal"})

    def does(self, ms=2000):
        match = self.play.match
        before, until = len(match.moves), match.now_ms + ms
        while (due := self.schedule.next_due()) is not None and due <= until:
            self.schedule.step(due)
        self.schedule.advance(until)
        return [
            move.action.steps if isinstance(move.action, Walk) else move.action
            for move in match.moves[before:]
        ]

    def after(self, *actions, ms=2000):
        for action in actions:
            now = self.play.match.now_ms
            self.schedule.act(
                0, Walk((action,), self.play.view(0).pulls, now) if isinstance(action, str) else action, now
            )
        return self.does(ms)


def partner(card, at=0):
    return Partner(Play(mirror=False).on(SMALL, card, at))


def test_it_says_whose_side_a_treasure_is_on_points_and_asks_to_be_pulled():
    assert partner("key").does() == [Say("not-mine")]
    assert partner("amulet", at=5).does(3000) == [Say("mine"), PointAt(8), Ask("west")]


def test_it_pulls_the_way_that_it_is_asked_or_says_that_it_is_stuck():
    bot_ = partner("key", at=1)
    bot_.does()
    assert bot_.after(Ask("south")) == [Say("stuck")]
    assert bot_.after(Ask("east"), ms=700) == [("east",)]


def test_it_tries_another_way_when_the_partner_is_stuck():
    bot_ = partner("amulet", at=5)
    first = bot_.does(3000)[-1]
    assert bot_.after(Say("stuck"), ms=700) not in ([], [first])


def test_it_does_not_drag_back_a_partner_who_has_a_better_idea():
    front = (SMALL.front[0], "|  b a  |", *SMALL.front[2:])
    bot_ = Partner(Play(mirror=False).on(replace(SMALL, front=front), "goblet", at=1))
    assert bot_.does(3000)[-1] == Ask("west")
    assert bot_.after("east", ms=5000) == [Ask("south")]


def test_it_walks_to_where_it_is_pointed_and_goes_when_it_is_told_to():
    shown, told = partner("key"), partner("key")
    assert shown.after(PointAt(9), ms=700) == [("south", "south", "east")]
    assert isinstance(told.after(Say("you-go"), ms=700)[0], tuple)


def test_it_never_snatches_the_gnomes_from_a_moving_partner_or_one_who_said_i_go():
    bot_ = partner("goblet", at=5)
    bot_.does(1300)
    made = [action for way in ("west", "east") * 6 for action in bot_.after(way, ms=800)]
    assert not any(isinstance(action, tuple) for action in made)
    assert bot_.after("west", Say("i-go"), ms=bot.AFTER_I_GO_MS - 100) == []
    assert any(isinstance(action, tuple) for action in bot_.does(3000))


@pytest.mark.parametrize("seed", range(6))
def test_its_choices_stay_the_same_on_another_hidden_face_until_it_could_have_noticed(seed):
    def story(front):
        """What seat 1 is shown and what it then does, in order."""
        play = Play(seed=seed, board="C")
        play.match.state = replace(
            play.state, board=replace(play.state.board, front=front or play.state.board.front)
        )
        bots, told, lines = [bot.GnomeBot(seat, "normal", Random(0)) for seat in (0, 1)], [0, 0], []
        for step in range(60):
            seat, view = step % 2, play.wait(600).view(step % 2)
            events, told[seat] = heard_by(seat, play.match.history[told[seat] :]), len(play.match.history)
            action = bots[seat].think(view, events, play.match.now_ms).action
            lines += [((view, events), action)] * seat
            if action:
                play.match.act(seat, action)
        return lines

    front = Play(seed=seed, board="C").state.board.front
    walls = generate("C", seed).front
    other = tuple(
        "".join(own if y % 2 and x % 2 else new for x, (own, new) in enumerate(zip(a, b, strict=True)))
        for y, (a, b) in enumerate(zip(front, walls, strict=True))
    )
    pairs = list(zip(story(None), story(other), strict=True))
    noticed = next(index for index, (one, two) in enumerate(pairs) if one[0] != two[0])
    assert noticed > 0
    assert all(one[1] == two[1] for one, two in pairs[:noticed])


@pytest.mark.parametrize("seeds", [5, pytest.param(100, marks=pytest.mark.full)])
def test_two_normal_bots_average_25_on_a_never_fall_and_take_longer_from_a_to_d(seeds):
    games = [bot_games(board, seeds) for board in "ABCD"]
    assert mean(game.outcome.score for game in games[0]) >= 25
    assert all(quicker < slower for quicker, slower in pairwise(map(seconds_a_treasure, games)))
    assert not any(
        isinstance(told.event, moves.Fell) for level in games for game in level for told in game.history
    )

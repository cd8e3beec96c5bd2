import pytest
from msgspec.structs import replace

from boardgames_gui.games.gnomes_at_night.game import GAME
from boardgames_gui.games.gnomes_at_night.lore import LORE
from boardgames_gui.games.gnomes_at_night.rules.moves import Ask, Say
from boardgames_gui.games.gnomes_at_night.rules.pieces import TREASURES
from tests.games.gnomes_at_night.positions import SMALL, Play
from tests.support.stickers import won_by


def walking(play, seat, steps, **fields):
    return won_by(play.match, lambda: play.walk(seat, steps, **fields))


def test_a_step_is_the_walkers_and_passing_over_another_treasure_finds_nothing():
    assert walking(Play().on(SMALL), 0, "E") == [{"magnets"}, set()]


def test_a_signal_is_the_senders():
    match = Play().match
    assert won_by(match, lambda: match.act(1, Say("mine"))) == [set(), {"yoo-hoo"}]


def test_a_fall_wins_nothing():
    play = Play().on(SMALL).walk(0, "S")
    assert walking(play, 1, "N", after_ms=10) == [set(), set()]


def test_the_whole_team_gets_each_treasure_as_it_is_found():
    play = Play(players=4)
    for treasure in play.state.cards:
        assert [ids & set(TREASURES) for ids in won_by(play.match, play.find_one)] == [{treasure}] * 4


def test_a_treasure_tells_its_lore():
    stories = {sticker.id: sticker.story for sticker in GAME.highlights.stickers if sticker.story}
    assert stories == {treasure: LORE[treasure].line for treasure in TREASURES}


@pytest.mark.parametrize(
    ("asker", "way", "helps"), [(0, "east", True), (0, "south", False), (1, "west", False)]
)
def test_a_helping_hand_pulls_the_way_that_the_other_asked_even_in_the_mirror(asker, way, helps):
    play = Play().on(SMALL, card="goblet", at=8)
    play.match.act(asker, Ask(way))
    assert ["helping-hand" in ids for ids in walking(play, 1, "W")] == [False, helps]


def test_an_ask_that_the_gnomes_have_walked_away_from_is_over():
    play = Play().on(SMALL, card="goblet", at=0)
    play.match.act(0, Ask("south"))
    assert walking(play.walk(0, "S"), 1, "S") == [set(), {"magnets"}]


@pytest.mark.parametrize(("signal", "helps"), [(Ask("east"), True), (Say("mine"), False)])
def test_a_pull_onto_the_treasure_helps_too(signal, helps):
    play = Play().on(SMALL, at=1)
    play.match.act(0, signal)
    asker, puller = walking(play, 1, "W")
    assert asker == {"key"} and ("helping-hand" in puller) == helps


@pytest.mark.parametrize(("board", "wins"), [("new-A", True), ("B", False)])
def test_explorers_find_a_treasure_in_a_new_maze(board, wins):
    play = Play(begin=False, board=board)
    assert won_by(play.match, play.ready) == [set(), set()]
    assert ["new-maze" in ids for ids in won_by(play.match, play.find_one)] == [wins, wins]


@pytest.mark.parametrize(
    ("total", "stickers"), [(9, set()), (10, {"queen"}), (30, {"queen"}), (31, {"queen", "party"})]
)
def test_the_queen_judges_the_total_of_three_rounds(total, stickers):
    play, last = Play(), total // 3
    scores = ((total - last) // 2, (total - last + 1) // 2)
    play.match.state = replace(play.state, scores=scores, played=("A",) * 3, found=TREASURES[:last])
    assert won_by(play.match, lambda: play.wait(150_000)) == [stickers, stickers]


def test_rounds_and_the_verdict_are_big_moments():
    play = Play().find_one().wait(150_000).ready().wait(150_000).ready().wait(150_000)
    marks = [mark for told in play.match.history if (mark := GAME.highlights.big_moment(told.event))]
    assert marks == [
        *["gnomes_at_night/board", "gnomes_at_night/gallery"] * 3,
        "gnomes_at_night/queen-pleased",
    ]

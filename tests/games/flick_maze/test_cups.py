"""A cup's rules, its set-up, and its file and code."""

import json
import textwrap
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from boardgames_gui.commands.check import describe
from boardgames_gui.core.errors import BadFile, BadOption, Refused
from boardgames_gui.core.features import FLICK_RULES
from boardgames_gui.core.ready import Ready
from boardgames_gui.core.saves import Saved, read_save, write_save
from boardgames_gui.core.simulate import play_out, simulate
from boardgames_gui.games import find_entry, find_game
from boardgames_gui.games.flick_maze import booklet, measures
from boardgames_gui.games.flick_maze.cups import shelf, words
from boardgames_gui.games.flick_maze.cups.code import code_of_cup, cup_from
from boardgames_gui.games.flick_maze.cups.file import read_cup, write_cup
from boardgames_gui.games.flick_maze.game import GAME
from boardgames_gui.games.flick_maze.rules import moves
from boardgames_gui.games.flick_maze.rules.scoring import FLICKS, TRACKS, Progress, marks_for
from boardgames_gui.games.flick_maze.track.code import BadCode, code_of, track_from
from boardgames_gui.games.flick_maze.validator import REAL_TIME
from tests.games.flick_maze.positions import Play
from tests.games.flick_maze.tracks import track_of
from tests.support.program import SAMPLES
from tests.support.stickers import won_by
from tests.support.tables import chairs_of

SAMPLE = SAMPLES / "cup-1.flickcup"


def progress(*goals, most=8):
    return Progress("", "star", (), (20, 40, 60), most, goals)


def ready(play):
    for seat in range(len(play.state.players)):
        play.match.act(seat, Ready())
    return play


def after(play, *goals):
    """Jump to the standings that follow those tracks, by playing only the last flicks of each."""
    for each in goals:
        if play.state.at_standings:
            ready(play)
        state = replace(play.state, round=play.state.cup.most)
        for seat, own in enumerate(each):
            state = state.with_player(seat, wins=own)
        play.match.state = state
        play.turns("m" * len(each))
    return play


@pytest.mark.parametrize("name", shelf.SHIPPED_CUPS)
def test_a_shipped_cup_has_five_tracks_from_easy_to_hard(name):
    stages, names = GAME.set_up(1, {"cup": name}).content.cup.stages, shelf.tracks_of(name)
    shares = [min(measures.shipped_shares()[n][s.style]) for n, s in zip(names, stages, strict=True)]
    assert len(set(names)) == TRACKS
    assert shares == sorted(shares, reverse=True) and shares[-1] > 0


@pytest.mark.full
@pytest.mark.parametrize("name", shelf.SHIPPED_CUPS)
def test_bots_finish_a_shipped_cup_in_every_mode_that_it_has_the_lanes_for(name):
    racers = shelf.shipped_cup(name).racers
    for players, mode in [(1, "solo"), (4, "turns"), *((racers, race) for race in REAL_TIME if racers > 1)]:
        match = simulate(GAME, GAME.set_up(players, {"cup": name, "mode": mode}), ["normal"] * players)
        assert match.outcome and match.state.cup.played == TRACKS


@pytest.mark.parametrize("mode", ["one-goal", "two-goal", "indirect"])
def test_there_are_cups_to_race_for_any_number(mode):
    for players in (2, 3, 4):
        cups = list(GAME.showcase.stops(players, {"cup": "acorn", "mode": mode, "style": "finger"}))
        assert len(cups) >= 2
        assert all(GAME.set_up(players, {"cup": cup, "mode": mode}).content.variant.real_time for cup in cups)


def test_each_track_has_the_style_that_suits_it_unless_the_launcher_is_asked_for():
    def styles(**options):
        return "".join(stage.style[0] for stage in GAME.set_up(2, options).content.cup.stages)

    assert styles(cup="dragon") == "lllfl"
    assert (styles(cup="acorn"), styles(cup="acorn", style="launcher")) == ("fffff", "lllll")


@pytest.mark.parametrize(
    ("options", "why"),
    [
        ({"cup": "acorn", "track": "wiggle"}, "a cup or a track, not both"),
        ({"cup": "acorn", "mode": "one-goal"}, "“Acorn Cup” has a track with only 1 lane"),
    ],
)
def test_a_cup_that_cannot_be_played_so_says_why(options, why):
    with pytest.raises(BadOption, match=why):
        GAME.set_up(2, options)


def test_only_a_cup_needs_the_later_rules_or_has_the_option():
    assert GAME.needs(GAME.set_up(2, {"cup": "acorn"})) == (FLICK_RULES,)
    assert "cup" not in (single := GAME.set_up(2, {})).options and not GAME.needs(single)


def test_everyone_has_as_many_flicks_and_then_the_next_track_is_laid_out():
    play = Play(cup="acorn").turns("GG Gm Gm mm mm mm mm m")
    assert not play.state.at_standings
    state = play.turns("m").state
    assert play.told(moves.TrackEnded) == [moves.TrackEnded(1, (6, 2))]
    assert state.at_standings and state.track == booklet.shipped_track("round-the-corner")
    with pytest.raises(Refused):
        play.match.act(0, moves.PickLane(0))
    assert ready(play).state.to_flick == (1, 0)


def test_a_race_goes_to_the_next_track_when_someone_has_won_its_rounds():
    play = Play(cup="crab", mode="one-goal", rounds=1).flick(1).settle()
    assert play.state.cup.goals == ((0, 1),) and play.told(moves.MatchWon) == []
    assert [player.lane for player in ready(play).state.players] == [0, 1]
    assert play.state.phase == "countdown"


def test_uneven_lanes_are_picked_together_and_the_hardest_is_taken_alone():
    play = ready(after(Play(cup=str(SAMPLE)), *[(1, 1)] * 3))
    assert (play.state.phase, play.state.at_standings) == ("lanes", False)
    play.match.act(1, moves.PickLane(0))
    assert ready(play).state.phase == "play"
    alone = ready(after(Play(1, cup=str(SAMPLE)), *[(1,)] * 3)).state
    assert (alone.phase, alone.players[0].lane) == ("play", 1)


def test_a_track_with_no_goal_still_wins_a_point_and_fewer_than_one_goal():
    cup = progress((0, 1))
    assert 0 < cup.points(0, 0) < cup.points(1, 0)


def test_whoever_is_last_can_always_still_win_on_the_last_track():
    random = Random(1)
    for _ in range(300):
        players, most = random.randint(2, 4), random.randint(1, 8)
        goals = [tuple(random.choice((0, most, most // 2)) for _ in range(players)) for _ in range(4)]
        last = min(range(players), key=progress(*goals, most=most).total)
        sweep = tuple(most * (seat == last) for seat in range(players))
        assert progress(*goals, sweep, most=most).leaders(players) == (last,)


def test_level_points_go_by_the_harder_tracks_and_only_twins_share_the_cup():
    settled = progress((4, 1), (1, 1), (1, 1), (1, 1), (1, 2))
    assert settled.total(0) == settled.total(1) and settled.leaders(2) == (1,)
    assert "harder tracks decide" in str(words.last_word(settled, 2))
    assert progress(*[(2, 2, 1)] * TRACKS).leaders(3) == (0, 1)


def test_harder_tracks_have_lower_marks_which_always_rise_from_bronze_to_gold():
    easy, hard, hopeless = (marks_for([share] * TRACKS) for share in (0.7, 0.3, 0))
    assert all(low < high for low, high in zip(hard, easy, strict=True))
    assert all(TRACKS < bronze < silver < gold for bronze, silver, gold in (easy, hard, hopeless))


@pytest.mark.parametrize(("goals", "trophy"), [(0, "wood"), (4, "bronze"), (6, "silver"), (8, "gold")])
def test_alone_a_cup_ends_in_a_trophy_a_score_and_stickers(goals, trophy):
    play = Play(1, cup="acorn")
    won = won_by(play.match, lambda: after(play, *[(goals,)] * TRACKS))[0]
    assert play.state.cup.trophy == trophy and play.match.outcome.score == max(TRACKS, 16 * goals)
    assert won & {"cup", "gold-cup", "champion"} == ({"cup", "gold-cup"} if trophy == "gold" else {"cup"})


def test_the_most_aid_is_remembered_from_track_to_track():
    play = after(Play(1, cup="acorn", aid="path"), (1,))
    play.match.act(0, moves.SetAid("direction"))
    assert after(play, *[(1,)] * 4).match.outcome.aids == (("aid-path",),)


def test_the_next_cup_that_suits_is_offered():
    outcome = after(Play(cup="acorn"), *[(1, 2)] * TRACKS).match.outcome
    assert outcome.winners == (1,)
    for played, mode, offered in (("acorn", "turns", "flower"), ("star", "one-goal", "crab")):
        sequel = GAME.sequel(GAME.set_up(2, {"cup": played, "mode": mode}).options, outcome)
        assert GAME.set_up(2, sequel.options).options["cup"] == offered


def test_a_view_in_play_leaves_out_the_other_tracks():
    in_a_cup, single = (Play(mode="one-goal", **what) for what in ({"cup": "crab"}, {"track": "ram-horns"}))
    sizes = [len(msgspec.json.encode(play.match.view(0))) for play in (in_a_cup, single)]
    assert sizes[0] < sizes[1] + 200


@pytest.mark.parametrize("options", [{"players": 4}, {"mode": "one-goal", "rounds": 1}])
def test_a_cup_can_be_saved_on_every_track_and_at_every_standings(options, tmp_path):
    match, saved = Play(cup="balloon", wait=True, **options).match, set()
    players, path = match.setup.players, tmp_path / "cup.bgsave"
    for _ in play_out(match, ["hard"] * players):
        if (moment := (match.state.cup.played, match.state.phase)) not in saved:
            saved.add(moment)
            write_save(path, Saved(match, chairs_of("P" * players)))
            assert read_save(path, find_game).match.state == match.state
    assert {played for played, _ in saved} >= set(range(TRACKS))
    assert str(find_entry(GAME.id).board_title(match.setup.options)) == "Balloon Cup"


@pytest.mark.parametrize(
    "change", [{"goals": ((1,),)}, {"goals": ((FLICKS[2] + 1, 0),)}, {"at_standings": True}, {"stages": ()}]
)
def test_standings_that_no_cup_could_have_are_found_out(change):
    play = Play(cup="acorn")
    assert GAME.rules.problems(replace(play.state, cup=replace(play.state.cup, **change)), play.match.setup)


def test_a_cup_s_file_needs_no_other_and_check_describes_it(tmp_path):
    write_cup(path := tmp_path / "mine.flickcup", cup := read_cup(SAMPLE))
    assert read_cup(path) == cup and cup.tracks[1].to_beat == 31
    assert "“Sea serpent” (launcher, 35%); bronze" in describe(path)


@pytest.mark.parametrize(
    ("change", "why"),
    [
        (lambda file: file["tracks"].pop(), "needs 1 more track"),
        (lambda file: file["tracks"].append(file["tracks"][0]), "tracks: .*5"),
        (
            lambda file: file["tracks"][2]["pieces"][1].update(joins=9),
            r"tracks\[2\].*pieces\[1\].*no such piece",
        ),
        (lambda file: file["tracks"][0].update(pieces=[{"kind": "launch"}]), r"tracks\[0\].*needs a goal"),
        (lambda file: file["tracks"][0].update(pieces=[{"kind": "launch"}] * 201), "more than 200 pieces"),
        (lambda file: file.update(emblem="cat"), "emblem"),
        (lambda file: file.update(version=2), "newer version"),
    ],
)
def test_a_bad_cup_file_is_refused_with_its_cause(change, why, tmp_path):
    change(file := json.loads(SAMPLE.read_bytes()))
    (path := tmp_path / "bad.flickcup").write_text(json.dumps(file))
    for use in (describe, lambda path: GAME.set_up(2, {"cup": str(path)})):
        with pytest.raises(BadFile, match=why):
            use(path)


def test_a_track_on_which_no_shot_scores_is_named(tmp_path):
    cup, endless = (
        read_cup(SAMPLE),
        replace(track_of("s" * 30, "#", "#", "#", title="Far"), boxes="unlimited"),
    )
    write_cup(path := tmp_path / "far.flickcup", replace(cup, tracks=(*cup.tracks[:4], endless)))
    with pytest.raises(BadOption, match=r"“Far” does not suit this\. No shot"):
        GAME.set_up(1, {"cup": str(path)})


def test_a_code_survives_a_chat_message():
    cup = read_cup(SAMPLE)
    quoted = "\r\n> ".join(textwrap.wrap(code_of_cup(cup).lower().replace("-", "–").replace("0", "o"), 31))
    assert cup_from(f"My flick cup is great! *{quoted}* See you, Zoë") == cup


def test_a_code_that_is_cut_short_mistyped_or_of_the_other_kind_says_so():
    code = code_of_cup(cup := read_cup(SAMPLE))
    for read, text, why in (
        (cup_from, code[:-9], "cut short"),
        (cup_from, code[:40] + "XY"[code[40] == "X"] + code[41:], "mistake"),
        (cup_from, code_of(cup.tracks[0]), "one track"),
        (cup_from, "Hello", "begin with FLICKCUP"),
        (track_from, code, "whole cup"),
    ):
        with pytest.raises(BadCode, match=why):
            read(text)

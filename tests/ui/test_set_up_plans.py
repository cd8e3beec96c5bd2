"""Whatever is chosen on the set-up page can be played, and whatever gives way to it is named."""

import pytest

from boardgames_gui.core.chairs import Chair, default_chairs
from boardgames_gui.core.identity import COLOURS
from boardgames_gui.core.sentences import sentences
from boardgames_gui.games import all_games, find_game
from boardgames_gui.ui.setup.plan import Plan
from tests.support.probes import PROBES

FAMILY = [Chair(name, colour) for name, colour in zip(("Ada", "Ben", "Cy", "Di"), COLOURS, strict=True)]
GAMES = pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)


def plan_of(game, chairs, is_a_party=False, first=0, **given):
    plan = Plan(
        find_game(game), chairs, first, {k.replace("_", "-"): v for k, v in given.items()}, is_a_party
    )
    plan.settle()
    return plan


def said(plan):
    return str(sentences(*(note.text for note in plan.notes))) if plan.notes else ""


def wishes(game):
    files = getattr(PROBES[game.id], "FILES", {})
    for option in game.options:
        yield from (
            {option.name: value} for value in (*option.choices, *map(str, files.get(option.name, ())))
        )


def grant(plan, wish):
    """Checks that it can be played as it is shown, and that nothing changed unannounced."""
    game, chairs = plan.game, list(plan.chairs)
    before = [(option, plan.value_of(option)) for option in game.options]
    plan.settle(wish)
    assert game.set_up(len(plan.chairs), plan.given).options == plan.offer().setup.options
    assert len({chair.colour for chair in plan.chairs}) == len(plan.chairs) > plan.first
    for chair in set(chairs) ^ set(plan.chairs):
        assert chair.title in said(plan)
    following = {name for option in game.options if option.name in wish for name in option.resets}
    for option, value in before:
        if option.name in wish:
            assert plan.value_of(option) == wish[option.name]
        elif option.name not in following and plan.value_of(option) != value:
            now = option.title_of(plan.setup.options[option.name])
            is_nameless = option is game.pictured or (option.up_front and not option.is_switch)
            assert str(now if is_nameless else option.title) in said(plan)


@GAMES
def test_every_value_of_every_option_is_granted_with_every_number_of_players(game):
    for players in range(1, 5):
        plan = plan_of(game.id, FAMILY[:players])
        for wish in wishes(game):  # one after another, so that each meets what the others have left
            grant(plan, wish)
            plan.chairs, plan.first = FAMILY[:players], 0
            plan.settle()


@pytest.mark.full
@GAMES
def test_every_choice_is_granted_after_every_other_with_every_number_of_players(game):
    for players in range(1, 5):
        for earlier in wishes(game):
            for later in wishes(game):
                plan = plan_of(game.id, FAMILY[:players])
                grant(plan, earlier)
                grant(plan, later)


@GAMES
def test_every_stop_of_the_picture_keeps_the_players_and_the_other_choices(game):
    for players in range(game.players[0], game.players[1] + 1):
        plan = plan_of(game.id, FAMILY[:players])
        for stop in list(plan.stops()):
            before = plan.value_of(game.pictured)
            plan.settle({game.pictured.name: stop})
            assert plan.value_of(game.pictured) == stop
            # A lesson has options of its own, and says so as it comes and goes.
            assert plan.notes == [] or "lesson" in (stop, before)


def test_solo_drops_the_bot_and_a_race_brings_it_back():
    chairs = default_chairs(["hard", "hard"], bots=1)[::-1]
    plan = plan_of("flick-maze", chairs)
    plan.settle({"mode": "solo"})
    assert (plan.chairs, plan.first) == ([chairs[1]], 0)
    assert said(plan) == "Solo is for one player, not 2. Sprocket sits out."
    plan.settle({"mode": "one-goal"})
    assert set(plan.chairs) == set(chairs) and "Sprocket joins in." in said(plan)


def test_all_who_sat_out_come_back_together_but_nobody_twice():
    plan = plan_of("flick-maze", FAMILY)
    plan.settle({"mode": "solo"})
    plan.settle({"style": "launcher"})
    assert plan.chairs == FAMILY[:1]
    plan.chairs = FAMILY[1:2]
    plan.settle({"mode": "turns"})
    assert plan.chairs == FAMILY[1:]


def test_a_second_player_leaves_solo():
    plan = plan_of("flick-maze", FAMILY[:1], mode="solo", track="wiggle")
    plan.chairs = FAMILY[:2]
    plan.settle()
    assert plan.given == {"track": "wiggle"} and "Now it is “Take turns”." in said(plan)


def test_a_track_for_two_changes_the_mode_rather_than_send_two_away():
    plan = plan_of("flick-maze", FAMILY, mode="one-goal")
    plan.settle({"track": "face-to-face"})
    assert (plan.chairs, plan.setup.options["mode"]) == (FAMILY, "turns")
    assert "2 lanes for 4 players" in said(plan)


def test_a_third_racer_changes_the_track_and_not_the_race():
    plan = plan_of("flick-maze", FAMILY[:2], mode="two-goal", track="face-to-face")
    plan.chairs = FAMILY[:3]
    plan.settle()
    assert (plan.setup.options["mode"], len(plan.setup.content.track.plan.lanes)) == ("two-goal", 3)


def test_a_board_without_a_timer_turns_off_only_the_challenges_that_need_one():
    plan = plan_of(
        "magic-maze-kids", FAMILY, board="D", silence=True, limited_time=True, less_time=5, cards=4
    )
    plan.settle({"board": "C"})
    assert plan.given == {"board": "C", "silence": True, "cards": 4}
    assert "“Limited time” is now off. “Less time” is now off." in said(plan)


def test_a_game_for_two_or_more_gives_one_player_a_bot():
    assert said(plan_of("magikus", FAMILY[:1])) == "Magikus is for 2 to 4 players. Sprocket joins in."


def test_nobody_in_a_party_is_sent_away():
    plan = plan_of("flick-maze", FAMILY[:3], is_a_party=True, mode="one-goal")
    plan.settle({"mode": "solo"})
    assert (plan.chairs, plan.setup.options["mode"]) == (FAMILY[:3], "one-goal")
    assert said(plan) == "Solo is for one player, not 3."


@GAMES
@pytest.mark.parametrize("contents", [None, "{"], ids=["missing", "damaged"])
def test_a_bad_file_falls_back_and_is_named(game, contents, tmp_path):
    path = tmp_path / "ours.json"
    if contents:
        path.write_text(contents)
    for option in (option for option in game.options if option.file_format):
        remembered = plan_of(game.id, FAMILY[:2], **{option.name: str(path)})
        assert remembered.given == {} and "ours.json cannot be used" in said(remembered)
        before = {option.name: option.choices[1]} if option.choices else {}
        chosen = plan_of(game.id, FAMILY[:2], **before)
        chosen.settle({option.name: str(path)})
        assert chosen.given == before and "ours.json cannot be used" in said(chosen)

"""A little one's fairy and tips, and what the narrator is given to say."""

from random import Random
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from boardgames_gui.core.chairs import Chair
from boardgames_gui.core.controls import Objection
from boardgames_gui.core.controls import Play as Played
from boardgames_gui.core.frame import Frame
from boardgames_gui.core.identity import LITTLE, Identity
from boardgames_gui.core.ready import Ready
from boardgames_gui.games.flick_maze import fairy
from boardgames_gui.games.flick_maze.analysis import survey
from boardgames_gui.games.flick_maze.booklet import SHIPPED
from boardgames_gui.games.flick_maze.bot import SHAKE
from boardgames_gui.games.flick_maze.buttons import FlickControl
from boardgames_gui.games.flick_maze.companion import Companion
from boardgames_gui.games.flick_maze.controller import FlickController
from boardgames_gui.games.flick_maze.hand import FULL_PULL
from boardgames_gui.games.flick_maze.keys import Command
from boardgames_gui.games.flick_maze.physics.shot import Shot, first_shot
from boardgames_gui.games.flick_maze.rules import moves
from tests.games.flick_maze.clumsy import first_games, pulled
from tests.games.flick_maze.positions import FEEBLE, Play
from tests.games.flick_maze.test_controller import gesture
from tests.support.window import wait_until

BIG = Chair("Ben", "blue")
SMALL = Chair("Ada", "pink", person=Identity("ada", "fox", "pink", (LITTLE,)))


def controller_of(play, chair=SMALL, here=(0, 1)):
    controller = FlickController(SimpleNamespace(on_a_phone=False, game_ms=lambda: play.match.now_ms))
    controller.follow(Frame({seat: play.match.view(seat) for seat in here}, here[0], (chair, BIG)))
    return controller


def scores(chair, too_far):
    """With a pull that is so many scene units longer than a good one."""
    controller = controller_of(play := Play(), chair)
    good = fairy.good_flick(play.state, 0, first_shot("finger"))
    end = -good.way * (good.power * FULL_PULL + too_far)
    gesture(controller, "down", 0j)
    gesture(controller, "move", end)
    (flick,) = (each.action for each in gesture(controller, "up", end) if isinstance(each, Played))
    return bool(play.flick(0, flick.shot).settle().told(moves.Scored))


def heard(play, **screen):
    controller = controller_of(play, **screen)
    said = (controller.news(told.event, controller.frame) for told in play.match.history)
    return [str(line) for line in said if line]


def is_aloud(play, **screen):
    controller = controller_of(play, **screen)
    return controller.prompt(controller.frame).aloud


def test_the_fairy_saves_a_little_ones_wobbly_pull_but_not_a_wild_one_and_nobody_elses():
    assert [scores(SMALL, too_far) for too_far in (-70, -45, 45, 100)] == [False, True, True, False]
    assert [scores(BIG, too_far) for too_far in (-12, 0, 12)] == [False, True, False]


@pytest.mark.parametrize("way", [1, 1j, -1, -1j])
def test_letting_go_thirty_pixels_to_any_side_of_the_mark_scores(way):
    play = Play()
    shot = pulled(fairy.good_flick(play.state, 0, first_shot("finger")), 30 * way)
    assert play.flick(0, fairy.steadied(play.state, 0, shot)).settle().told(moves.Scored)


def test_in_her_first_game_she_flicks_plenty_and_mostly_wins_but_her_aim_matters():
    near, far = first_games(10, pixels=35), first_games(10, pixels=70)
    assert near.won >= 0.8 and near.flicks > 8 and near.scored > 0.6
    assert far.won >= 0.5 and far.scored < 0.45


def test_against_people_only_an_easy_bot_that_is_ahead_misses_more():
    def wobble(skill, turns):
        state, bot = Play().turns(turns).state, Companion(1, skill, Random(0), frozenset({0}))
        return bot._shake(state) / SHAKE[skill]

    assert [wobble("easy", turns) for turns in ("", "Gm", "mG")] == [1, 1, 3]
    assert wobble("normal", "mG") == 1


def test_a_little_ones_tap_that_flicks_nothing_is_answered():
    def answers(chair):
        controller = controller_of(Play(), chair)
        gesture(controller, "down", ring := controller.state.track.plan.ring)
        return [str(each.text) for each in gesture(controller, "up", ring) if isinstance(each, Objection)]

    assert (answers(SMALL), answers(BIG)) == (["Pull your disc back to the green mark, and let go."], [])


@pytest.mark.parametrize("track", SHIPPED)
def test_the_fairy_knows_a_goal_from_where_the_disc_starts(track):
    play = Play(track=track)
    good = fairy.good_flick(play.state, 0, first_shot(play.state.variant.style))
    assert play.flick(0, good).settle().told(moves.Scored)


def test_the_fairy_helps_to_push_a_white_disc_in():
    play = Play(mode="indirect")
    good = fairy.good_flick(play.state, 0, first_shot("finger"))
    steadied = fairy.steadied(play.state, 0, replace(good, aim=good.aim + 3, power=good.power + 0.04))
    assert play.flick(0, steadied).until(lambda state: state.phase == "cheer").told(moves.RoundWon)


def test_the_tips_go_from_the_lanes_to_the_pull_and_then_to_the_fairy():
    def ids(play):
        return [tip.id for tip in controller_of(play).tips(0)]

    assert next(controller_of(Play(mode="one-goal", wait=True)).tips(0)).control == Ready()
    assert [ids(Play().turns("m" * flicks)) for flicks in range(3)] == [["pull"], [], ["again", "fairy"]]
    assert (ids(Play().turns("Gm"))[-1], ids(Play(mode="indirect"))) == ("turns", ["knock"])


def test_once_a_key_has_drawn_the_disc_back_the_tip_is_to_press_it_again():
    controller = controller_of(Play())
    list(controller.press(0, Command.FLICK))
    assert next(controller.tips(0)).control is Command.FLICK


def test_the_voice_says_whether_ones_own_flick_was_too_short_or_too_far():
    play = Play().flick(0, FEEBLE).settle().flick(1, Shot(along=0.5, power=0.62)).settle()
    assert heard(play) == ["Too short! Pull back more.", "Too far! Pull back less."]
    assert heard(play, here=(1,)) == ["Too far! Pull back less."]


def test_in_a_race_only_a_little_ones_misses_are_spoken_of():
    play = Play(mode="one-goal").flick(0, FEEBLE).flick(1, FEEBLE).settle()
    assert (heard(play), heard(play, chair=BIG)) == (["Go!", "Too short, Ada!"], ["Go!"])


def test_how_to_flick_is_said_once_and_other_screens_turns_not_at_all():
    assert is_aloud(Play()) and not is_aloud(Play(), here=(1,))
    assert is_aloud(Play().turns("mm")) and not is_aloud(Play().flick(0))
    assert is_aloud(Play(1), here=(0,)) and not is_aloud(Play(1).turns("m"), here=(0,))


def with_a_little_first(ada):
    scene = ada.play("PP").scene
    scene.present(Frame(scene.frame.views, 0, (SMALL, BIG)), at_once=True)
    return scene


def test_the_hand_pulls_to_a_mark_from_which_letting_go_scores(ada):
    scene = with_a_little_first(ada)
    tip, station = next(scene.controller.tips(0)), scene.stations[0]
    wait_until(lambda: fairy.search(scene.state, 0, station.hand.shot).findings)
    scene.show_tip(0, tip)
    start = scene.pointers.hand.pos()
    scene.player("hint").finish()
    assert tip.control is FlickControl.DISC and station.advised_pull.isVisible()
    ada.user.drag(station.disc.pos(), station.disc.pos() + scene.pointers.hand.pos() - start)
    assert ada.settle().told(moves.Scored) == [moves.Scored(0)]


def test_with_no_tip_and_after_a_miss_the_green_mark_is_her_only_one(ada):
    scene = with_a_little_first(ada)
    station = scene.stations[0]
    missed = Play().turns("mm").match
    scene.present(Frame({0: missed.view(0)}, 0, (SMALL, BIG)), at_once=True)
    wait_until(station.advised_pull.isVisible)
    assert scene.state.players[0].last and not station.last_pull.isVisible()


def test_the_fairy_searches_between_frames_and_the_hand_waits_for_her(ada):
    survey.cache_clear()
    scene, offers = with_a_little_first(ada), []
    scene.offered.connect(lambda: offers.append(True))
    scene.hide_hand()
    scene.show_tip(0, next(scene.controller.tips(0)))
    search = fairy.search(scene.state, 0, scene.stations[0].hand.shot)
    assert not (search.findings or scene.pointers.hand.isVisible())
    assert wait_until(lambda: offers and search.findings).best


def test_the_fairy_is_seen_beside_her_disc_even_from_another_screen(ada):
    scene = with_a_little_first(ada)
    scene.present(Frame({1: scene.frame.views[1]}, 1, (SMALL, BIG)), at_once=True)
    assert [each.sprite.isVisible() for each in scene.fairies] == [True, False]


def test_in_a_first_race_the_pull_is_shown_before_the_signal():
    play = Play(mode="one-goal", wait=True)
    for seat in (0, 1):
        play.match.act(seat, Ready())
    assert (play.state.phase, next(controller_of(play).tips(0)).id) == ("countdown", "pull")

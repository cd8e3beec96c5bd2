"""Tips, news and a little one's fireflies."""

from dataclasses import replace as replace_frame

import pytest
from msgspec.structs import replace

from boardgames_gui.core import controls
from boardgames_gui.core.identity import LITTLE, Identity
from boardgames_gui.core.offer import Offer
from boardgames_gui.games.gnomes_at_night.buttons import Place
from boardgames_gui.games.gnomes_at_night.game import GAME
from boardgames_gui.games.gnomes_at_night.rules import moves
from boardgames_gui.games.gnomes_at_night.rules.moves import Ask, Say
from tests.games.gnomes_at_night.people import beside_the_bot
from tests.games.gnomes_at_night.positions import SMALL, Play
from tests.games.gnomes_at_night.test_bot import Partner
from tests.games.gnomes_at_night.test_companion import SLOW
from tests.games.gnomes_at_night.test_controller import Side, small
from tests.games.gnomes_at_night.test_signals import buttons_of, sides
from tests.support.tables import chairs_of


def with_a_little_one():
    her, other = chairs_of("PP")
    return replace(her, person=Identity("ada", "fox", "blue", (LITTLE,))), other


def first_tip(side):
    return next(side.look().controller.tips(side.seats[0]))


def test_two_people_who_only_follow_the_hand_finish_the_lesson_and_meet_its_rules():
    game, met = Play(board="lesson"), set()
    players = Side(game, 0), Side(game, 1)
    for turn in range(80):
        if not game.wait(500).match.outcome:
            tip = first_tip(side := players[turn % 2])
            met.add(tip.id)
            if tip.control:
                side.press(tip.control)
    assert game.match.outcome and met >= {"tell-mine", "fetch", "walk", "ask", "follow"}


def test_what_is_said_first_is_the_same_whichever_side_has_the_treasure():
    front, back = map(first_tip, sides("key"))
    assert front.text == back.text
    assert (front.control, back.control) == (Say("mine"), Say("not-mine"))


def test_a_tip_about_a_request_does_not_tell_the_room_whether_a_wall_is_in_the_way():
    said = []
    for way, cell in (("east", 2), ("south", 5)):
        front, back = sides(at=1)
        front.press(Ask(way))
        said.append(first_tip(back).text)
        assert first_tip(back).control == Place(cell)
    assert said[0] == said[1]


def test_fireflies_light_a_little_ones_own_corridor_as_far_as_the_wall_to_ask_at():
    game = small("key")
    her = Side(game, 0, chairs=with_a_little_one())
    assert her.controller.fireflies() == [4, 5, 6, 7, 3, 2]
    game.on(replace(SMALL, front=(*SMALL.front[:2], "+-+-+-+-+", *SMALL.front[3:])))
    assert (her.look().controller.fireflies(), her.controller.star()) == ([1], 1)
    her.press(Place(1))
    assert (her.controller.fireflies(), her.controller.star()) == ([], 5)
    assert Side(game, 0).controller.fireflies() == []


def test_fireflies_know_nothing_of_the_other_face_until_its_treasure_is_pointed_out():
    game = dealt_to(0, small("goblet"))
    her = Side(game, 0, chairs=with_a_little_one())
    assert her.controller.fireflies() == []
    assert buttons_of(her)[:2] == [Say("not-mine"), Say("you-go")]
    Side(game, 1).press(Say("mine"))
    assert (her.look().controller.fireflies(), her.controller.star()) == ([4], 4)


def dealt_to(seat, game):
    game.match.state = replace(game.state, content=GAME.little.given(game.state.content, (seat,)))
    return game


def test_the_rules_light_her_way_alone_and_only_once_her_side_knows_where_the_treasure_is():
    game = dealt_to(0, small("goblet"))
    assert game.view(0).lit == ()
    Side(game, 1).press(Say("mine"))
    assert [game.view(seat).lit for seat in (0, 1, None)] == [(0, 4, 8), (), ()]


@pytest.mark.parametrize("board", ["A", "new-D"])
def test_her_fireflies_never_lead_to_a_wall_that_her_friend_has_too(board):
    tally = beside_the_bot(SLOW, board, seeds=2, sand=0, little=True)
    assert (tally.score, tally.dead_ends) == (12, 0)


def test_the_outcome_names_her_help():
    game = dealt_to(1, Play(board="lesson"))
    for _ in range(4):
        game.find_one()
    assert game.match.outcome.aids == ((), (GAME.little.id,))


def test_a_find_is_cheered_and_its_story_told_unless_the_sand_is_running():
    said = []
    for sand in (150, 0):
        controller = Side(Play(sand=sand).find_one(), 0).controller
        said.append(str(controller.news(moves.Found("key"), controller.frame)))
    assert said == ["Hooray!", "Hooray! You have the Glass Key! No door stays shut to it."]


def test_a_little_ones_set_up_starts_unmirrored_unbreakable_and_untimed():
    variant = Offer.of(GAME, 2, GAME.little.gentle).setup.content.variant
    assert (variant.mirror, variant.unbreakable, variant.has_sand) == (False, True, False)


@pytest.mark.parametrize(
    ("kinds", "signal", "news"),
    [
        ("PP", Ask("east"), "Ben needs a pull."),
        ("PB", Ask("east"), "Pull me right!"),
        ("PP", Say("mine"), "Ben can see it."),
        ("PP", moves.PointAt(3), None),
        ("BP", Ask("east"), None),
    ],
)
def test_the_narrator_tells_of_a_signal_only_if_a_person_needs_it(kinds, signal, news):
    game = small("key")
    game.match.act(1, signal)
    controller = Side(game, 0, chairs=chairs_of(kinds)).controller
    said = controller.news(game.match.history[-1].event, controller.frame)
    assert (said and str(said)) == news


def test_the_narrator_names_the_treasure_and_explains_a_fall_but_says_nothing_of_steps():
    controller = Side(small("key"), 0).controller
    events = moves.CardTurned("key", ()), moves.Fell(0), moves.Walked(0, 0, (0, 1))
    find, fall, step = (controller.news(event, controller.frame) for event in events)
    assert (str(find), "both pulled at once" in str(fall), step) == ("Find the Glass Key!", True, None)


def little_one_with_the_bot(card, at=0, **options):
    game = dealt_to(0, Play(mirror=False, sand=0, **options).on(SMALL, card, at))
    bot = Partner(game, as_companion=True)
    bot.does(5000)
    return Side(game, 0, chairs=(with_a_little_one()[0], chairs_of("PB")[1])), bot


def test_a_wrong_treasure_is_named_with_the_right_one_and_moves_nobody():
    her, _ = little_one_with_the_bot("goblet")
    (remark,) = her.controller.press(0, Place(2))
    assert str(remark.text) == "That is the Glass Key. Find the Jeweled Goblet!"


@pytest.mark.parametrize("stray", [8, 11, 15])
def test_after_a_stray_touch_every_touch_on_the_treasure_follows_the_fireflies(stray):
    her, bot = little_one_with_the_bot("goblet")

    def touch(control):
        made = her.look().controller.press(0, control)
        bot.after(*(each.action for each in made if isinstance(each, controls.Play)), ms=5000)

    touch(Place(stray))
    for _ in range(8):
        if not her.game.state.found:
            touch(Place(14))
    assert her.game.state.found


def test_beside_a_bot_the_hand_goes_straight_to_a_treasure_that_she_can_walk_to():
    her, _ = little_one_with_the_bot("key")
    assert first_tip(her).control == Place(2)


def test_the_bot_is_introduced_and_the_pull_that_she_asked_for_is_told():
    her, bot = little_one_with_the_bot("goblet", at=4)
    bot.after(Ask("south"), ms=5000)
    controller = her.look().controller
    assert "pulled you through the wall" in str(controller.news(moves.Walked(1, 1, (4, 8)), controller.frame))
    frame = replace_frame(
        controller.frame, views={0: replace(controller.frame.view, phase="ready", card=None)}
    )
    assert "is the yellow gnome" in str(controller.prompt(frame).text)

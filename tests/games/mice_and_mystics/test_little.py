"""A little one's horseshoe and tips, and what the narrator is given to say."""

import msgspec
import pytest
from msgspec.structs import replace

from boardgames_gui.core.chairs import Chair
from boardgames_gui.core.frame import Frame
from boardgames_gui.core.identity import LITTLE, Identity
from boardgames_gui.core.little import Tip
from boardgames_gui.core.match import Match
from boardgames_gui.core.ready import Ready
from boardgames_gui.core.saves import Saved, read_save, write_save
from boardgames_gui.core.sentences import Message
from boardgames_gui.games import find_game
from boardgames_gui.games.mice_and_mystics import campaign, look_ups, news, prompts
from boardgames_gui.games.mice_and_mystics.content.chapter import Fork, Passage
from boardgames_gui.games.mice_and_mystics.game import GAME
from boardgames_gui.games.mice_and_mystics.leaf import LeafButton
from boardgames_gui.games.mice_and_mystics.rules import events, moves, tasks
from tests.games.mice_and_mystics.child import led_by_tips
from tests.games.mice_and_mystics.positions import Hall
from tests.games.mice_and_mystics.test_controller import in_play, played
from tests.support.tables import chairs_of, offer_of
from tests.support.window import wait_until

CHAIRS = (Chair("Ben", "blue"), Chair("Ada", "pink", person=Identity("ada", "fox", "pink", (LITTLE,))))


def lucky(figures):
    return Hall(figures).lay(lucky=(0,))


def rolls(hall, purpose):
    return [roll.is_lucky for roll in hall.told(events.Rolled) if roll.purpose == purpose]


def with_ada():
    return Match(GAME, offer_of(GAME.id, 2).with_helps_of(CHAIRS).setup)


def frame_of(hall, seat=0):
    return Frame({seat: hall.match.view(seat)}, seat, chairs_of("P"))


def news_of(hall, seat=0):
    said = (news.news(told.event, frame_of(hall, seat)) for told in hall.match.history)
    return [str(line) for line in said if line]


def test_a_lucky_mouse_rolls_once_more_when_nothing_counts():
    assert rolls(Hall("collin:a").do(moves.Search(), "CB"), "test") == [False]
    assert rolls(lucky("collin:a").do(moves.Search(), "B"), "test") == [False]
    second, neither = lucky("collin:a").do(moves.Search(), "CB"), lucky("collin:a").do(moves.Search(), "CCB")
    assert rolls(second, "test") == rolls(neither, "test") == [False, True]
    assert (len(second.told(events.FoundNothing)), len(neither.told(events.FoundNothing))) == (0, 1)


def test_the_horseshoe_helps_in_attack_and_defence_but_not_in_moving_and_never_a_minion():
    hall = lucky("collin:a rat:a").do(moves.Battle("rat#1"))
    assert rolls(hall, "sword") == [False, True]
    hall = lucky("collin:a rat:a").end("DD")
    assert rolls(hall, "defence") == [False, True] and not any(rolls(hall, "move") + rolls(hall, "sword"))
    assert not hall.give("collin", conditions=("charmed",)).board.is_lucky(hall["collin"])


def test_a_little_one_who_presses_a_minion_out_of_reach_walks_to_its_stone():
    def pressed(figures, chair):
        controller = in_play(hall := Hall(figures).do(moves.Search()))
        controller.follow(Frame({0: hall.match.view(0)}, 0, (chair,)))
        return played(controller.press(0, battle))[0][1]

    battle, (ben, ada) = moves.Battle("rat#1"), CHAIRS
    assert pressed("collin:a rat:c", ada) == moves.Move("c")
    assert pressed("collin:a rat:c", ben) == battle
    assert pressed("collin:a rat:x", ada) == battle  # too far to walk, so she is told why not


def test_the_odds_that_are_shown_count_the_second_roll():
    plain, helped = (
        next(legal.chance for legal in hall.match.view(0).legal if legal.action == moves.Battle("rat#1"))
        for hall in (Hall("collin:a rat:a"), lucky("collin:a rat:a"))
    )
    (dice,) = Hall("collin:a rat:a").do(moves.Battle("rat#1")).dice_rolled("sword")
    assert helped == pytest.approx(plain * (1 + 0.5**dice))


def test_the_horseshoe_is_on_whichever_mice_the_little_one_has():
    match = with_ada()

    def with_one():
        return [mouse.id for mouse in match.state.board.party if match.state.board.is_lucky(mouse)]

    first, second, _, fourth = (mouse.id for mouse in match.state.board.party)
    assert with_one() == [second, fourth]
    match.act(0, moves.Entrust(first, 1))
    match.act(0, moves.Entrust(second, 0))
    assert with_one() == [first, fourth]


def test_a_save_keeps_the_horseshoe_and_one_for_an_empty_seat_is_unsound(tmp_path):
    write_save(path := tmp_path / "game.bgsave", Saved(match := with_ada(), CHAIRS))
    assert read_save(path, find_game).match.state.board.lucky == (1,)
    view = match.view(0)
    assert list(replace(view, board=replace(view.board, lucky=(3,))).problems(2))


def test_release_1_is_sent_a_second_roll_as_a_plain_one():
    hall = lucky("collin:a").do(moves.Search(), "CC")
    view, sent = hall.match.view(0), msgspec.json.encode
    first, second = (sent(GAME.old_shapes.write_event(roll, view)) for roll in hall.told(events.Rolled))
    assert first == second and b'"lucky":' not in sent(GAME.old_shapes.write_view(view))


def test_the_hand_leads_through_a_chapter_and_the_result_but_not_the_campaign_notes_the_horseshoe(home):
    path = campaign.begin("Ours")
    match, given = led_by_tips(1, lucky=True, campaign=str(path), **GAME.little.gentle)
    assert match.outcome.won and match.outcome.aids == (("horseshoe",), ())
    assert given >= {"begin", "page", "close-in", "battle", "end", "way-out", "search"}
    campaign.conclude(match.setup, match.state, match.id)
    following = offer_of(GAME.id, 2, campaign=str(path)).setup.content
    assert (following.number, following.lucky) == (2, ())


@pytest.mark.full
@pytest.mark.parametrize("seed", range(24))
def test_in_every_chapter_each_tip_points_at_something_that_leads_on(seed):
    assert led_by_tips(seed, lucky=True, chapter=seed % 11 + 1, ties="players")[0].outcome


def test_from_a_page_opened_by_mistake_the_hand_leads_back():
    controller = in_play(Hall("collin:a roach:b"))
    controller.press(0, look_ups.TheWheel())
    assert [tip.control for tip in controller.tips(0)] == [LeafButton.CLOSE]


def test_a_turn_is_announced_at_its_start_and_end_and_only_at_its_own_screen():
    hall = Hall("collin:a")
    assert prompts.prompt(frame_of(hall)).aloud and not prompts.prompt(frame_of(hall, None)).aloud
    assert not prompts.prompt(frame_of(hall.do(moves.Move("b")))).aloud
    assert prompts.prompt(frame_of(hall.do(moves.Search()))).aloud


def test_the_narrator_tells_how_our_own_rolls_went_and_everyone_of_a_victory():
    missed = lucky("collin:a roach:a").do(moves.Battle("roach#1"))
    assert (news_of(missed), news_of(missed, None)) == (["Lucky horseshoe!", "Missed!"], [])
    beaten = Hall("collin:a roach:a").do(moves.Battle("roach#1"), "D")
    assert news_of(beaten) == news_of(beaten, None) == ["Roach 1 is beaten!"]


def test_a_passage_is_read_once_as_it_opens_and_the_tips_wait_for_its_end(heard, listener):
    listener.play("P", game=GAME.id)
    heard.take()
    heard.is_slow = True
    listener.click(Ready())
    listener.settle()
    controller = listener.scene.controller
    assert heard.take()[-1].startswith("In Thistledown Castle") and not list(controller.tips(0))
    heard.finish()
    listener.scene.redraw()
    assert heard.take() == [] and [tip.id for tip in controller.tips(0)] == ["page"]


def test_a_passage_is_read_with_its_choices_and_a_card_with_its_name():
    forks = (Fork("Help him", "heart", ()), Fork("Run", "paw", ()))
    hall = Hall("collin:a").run(tasks.Narrate(Passage("A worm", "He is stuck.", forks=forks)))
    controller = in_play(hall)
    assert str(controller.page_to_read) == "He is stuck. Help him? Run?"
    controller.press(0, look_ups.ACard("rally-cry", "collin"))
    assert str(controller.page_to_read).startswith("Rally")


def test_the_hand_points_at_a_part_of_each_stone_that_can_be_pressed(user):
    user.play("P", game=GAME.id, lessons=False).click(Ready())
    while not (view := user.client.views[0]).legal:
        wait_until(lambda: user.table.match.due is None)
        user.settle()
        if user.scene.spot(moves.Answer(0)):
            user.click(moves.Answer(0))
    user.settle()
    scene = user.scene
    for move in (action for action in view.actions if isinstance(action, moves.Move)):
        scene.teach(0, Tip("walk", Message("Walk."), move), afresh=True)
        assert scene.spot_at(scene.pointers.taught.at).id == move


def test_the_horseshoe_is_held_up_before_its_second_roll(user):
    scene, hall = user.play("P", game=GAME.id).scene, lucky("collin:o").do(moves.Search(), "CC")
    scene.present(frame_of(hall), at_once=True)
    scene.cancel()

    def is_held_up(roll):
        seen = [bool(scene.acting._large.shown) for _ in scene.animate(roll, scene.frame)]
        return seen[0] and not seen[-1]

    assert [is_held_up(roll) for roll in hall.told(events.Rolled)] == [False, True]

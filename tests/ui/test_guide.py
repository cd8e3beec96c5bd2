"""The guide, with tips of the tests' own."""

import pytest
from PySide6.QtCore import Qt

from boardgames_gui.core.controls import Changed
from boardgames_gui.core.little import Tip
from boardgames_gui.core.people import GUIDED
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.magikus.rules.moves import PickBrick, PlaceOwl
from boardgames_gui.net.host import Host
from boardgames_gui.ui.play import guide, pupil
from tests.fireflies.controller import Hands
from tests.fireflies.rules import Carry
from tests.fireflies.scene import Hedge, place_of
from tests.games.magikus.positions import colours
from tests.support.people import ADA, MIA, TOM, make, play_to_the_end
from tests.support.tables import chairs_of, offer_of
from tests.support.window import wait, wait_until

STORY = Tip("story", Message("Witches brew."))
OWL = Tip("owl", Message("Tap this perch."), PlaceOwl(3))
LEFT, RIGHT = Tip("left", Message("Go left."), Carry(-1)), Tip("right", Message("Go right."), Carry(1))


@pytest.fixture
def tips(monkeypatch, with_fireflies):
    """Those that either game gives whoever may act."""
    tips = []

    def give(controller, seat):
        return tips if controller.frame.views[seat].header.may_act else ()

    for controller in (Hands, offer_of().game.controller):
        monkeypatch.setattr(controller, "tips", give)
    monkeypatch.setattr("boardgames_gui.games.magikus.scene.board.MagikusScene.show_tip", Hedge.show_tip)
    monkeypatch.setattr(Hedge, "show_tip", lambda scene, seat, tip: scene.point_hand(place_of(seat)))
    return tips


@pytest.fixture
def impatient(monkeypatch):
    for module, name in ((pupil, "DAWDLE_MS"), (guide, "LEAST_MS"), (guide, "LETTER_MS")):
        monkeypatch.setattr(module, name, 1 if name == "DAWDLE_MS" else 0)


def play(user, *people, **offer):
    make(user.window, *people)
    user.window.play(offer_of(players=len(people), **offer), [person.chair for person in people])
    wait(10)
    return user.page.guide


def learnt(user, person=MIA):
    return user.window.props.people.now.find(person.id).learnt_in(user.client.status.game)


def said(heard, *tips):
    return [line for line in heard.lines if any(str(tip.text) in line for tip in tips)]


def test_a_tip_is_said_written_and_shown_and_is_learnt_for_good_once_she_has_acted(listener, heard, tips):
    tips.append(OWL)
    play(listener, MIA, ADA)
    hand, place = listener.scene.pointers.hand, listener.scene.spot(OWL.control).place
    assert said(heard, OWL) == ["Tap this perch."] and "Tap this perch." in listener.words()
    listener.scene.finish_moving()
    assert listener.scene.pointers.taught.at == place.center()
    assert hand.isVisible() and not hand.contains(hand.mapFromScene(place.center()))
    listener.click(OWL.control)
    wait_until(lambda: learnt(listener) == {"owl"})
    assert not play(listener, listener.window.props.people.now.find("mia"), ADA).lesson


def test_nobody_else_is_given_tips_but_in_a_lesson(listener, heard, tips, monkeypatch):
    tips.append(LEFT)
    listener.play("P", game="fireflies")
    assert not said(heard, LEFT)
    monkeypatch.setattr(Hands, "is_a_lesson", True)
    listener.play("P", game="fireflies")
    assert said(heard, LEFT) == ["Go left."]


def test_the_next_tip_waits_for_the_sentence_and_no_redraw_or_resize_cuts_it(listener, heard, tips):
    heard.is_slow = True
    tips += STORY, OWL
    teacher = play(listener, MIA, ADA)
    wait_until(lambda: said(heard, STORY) or heard.finish())
    listener.page.board.redraw()
    listener.window.resize(1300, 640)
    assert said(heard, STORY, OWL) == ["Witches brew."] == [heard.speaking] and not learnt(listener)
    heard.finish()
    wait_until(lambda: said(heard, OWL))
    assert learnt(listener) == {"story"}
    listener.window.resize(960, 900)
    wait(10)
    assert listener.scene.pointers.taught.at == listener.scene.spot(OWL.control).place.center()
    assert len(said(heard, OWL)) == 1 and teacher.lesson.tip == OWL


def test_with_no_voice_the_written_line_and_the_hand_do_it(user, tips, impatient):
    tips += STORY, OWL
    play(user, MIA, ADA)
    wait_until(lambda: "Tap this perch." in user.words())
    assert learnt(user) == {"story"} and user.scene.pointers.hand.isVisible()


def test_a_refused_move_teaches_nothing(user, tips):
    tips.append(Tip("carry", Message("Carry it."), Carry(-1)))
    teacher = play(user, MIA, game="fireflies")
    user.scene.press(0, Carry(7))
    wait(10)
    assert not learnt(user) and teacher.lesson


def test_using_the_control_is_enough_and_what_only_the_controller_knows_is_followed(user, tips, monkeypatch):
    tips += LEFT, RIGHT
    monkeypatch.setattr(Hands, "press", lambda hands, seat, control, fine=False: [Changed(seat)])
    teacher = play(user, MIA, game="fireflies")
    user.key(Qt.Key.Key_A)
    wait_until(lambda: teacher.lesson.tip == RIGHT)
    assert learnt(user) == {"left"}
    tips.clear()
    user.scene.offer([])
    wait_until(lambda: not teacher.lesson)
    assert not user.scene.pointers.hand.isVisible() and "Go right." not in user.words()


def test_in_a_first_game_dawdling_brings_a_learnt_tip_back_until_she_has_walked_away(
    listener, heard, tips, impatient
):
    tips.append(OWL)
    play(listener, MIA.having_learnt("magikus", "owl"), ADA)
    wait_until(lambda: len(said(heard, OWL)) == pupil.MOST_SAYINGS)
    listener.scene.finish_moving()
    wait(40)
    assert len(said(heard, OWL)) == pupil.MOST_SAYINGS
    assert listener.scene.pointers.hand.isVisible() and not listener.scene.player("hint").busy


def test_listening_to_the_prompt_is_not_dawdling_but_chatter_cannot_put_help_off(user, monkeypatch):
    child, waits = pupil.Pupil(user.window, 0), []
    child.learnt = {OWL.id}
    assert child.due([OWL], reminding=True) is None
    monkeypatch.setattr(child._patience, "start", waits.append)
    child.listen()
    child.listen()
    assert waits == [pupil.DAWDLE_MS]


def test_two_refusals_running_bring_a_learnt_tip_back_at_once(user, tips):
    tips.append(LEFT)
    teacher = play(user, MIA.having_learnt("fireflies", "left"), game="fireflies")
    for way, has_a_tip in ((7, False), (1, False), (7, False), (7, True)):
        user.scene.press(0, Carry(way))
        wait(5)
        assert bool(teacher.lesson) == has_a_tip


def test_after_a_first_game_only_new_tips_come(user, tips, impatient):
    user.window.play(offer_of("fireflies", 1), [MIA.chair])
    make(user.window, MIA)
    play_to_the_end(user)
    wait_until(lambda: GUIDED in learnt(user))
    tips.append(LEFT)
    teacher = play(
        user, user.window.props.people.now.find("mia").having_learnt("fireflies", "left"), game="fireflies"
    )
    wait(30)
    assert not teacher.lesson
    tips.append(RIGHT)
    user.scene.offer([])
    wait_until(lambda: teacher.lesson and teacher.lesson.tip == RIGHT)


def test_two_little_ones_are_taught_in_turn_by_name_each_in_her_own_pane(listener, heard, tips):
    tips.append(LEFT)
    play(listener, MIA, TOM, game="fireflies")
    scenes = listener.page.board.scenes
    assert said(heard, LEFT) == ["Mia: Go left."] and "Mia: Go left." in listener.words()
    assert [scene.pointers.hand.isVisible() for scene in scenes] == [True, False]
    listener.key(Qt.Key.Key_A)
    wait_until(lambda: said(heard, LEFT) == ["Mia: Go left.", "Tom: Go left."])
    assert [scene.pointers.hand.isVisible() for scene in scenes] == [False, True]
    assert "Mia: Go left." not in listener.words() and not learnt(listener, TOM)


def test_one_who_dawdles_does_not_keep_the_other_waiting(listener, heard, tips, impatient):
    tips.append(LEFT)
    play(listener, MIA, TOM, game="fireflies")
    wait_until(lambda: said(heard, LEFT)[:2] == ["Mia: Go left.", "Tom: Go left."])


def test_it_is_silent_in_a_pause_and_takes_the_tip_up_afterwards(listener, heard, tips):
    tips.append(OWL)
    teacher = play(listener, MIA, ADA)
    listener.press("Pause")
    wait_until(lambda: not teacher.lesson)
    assert not listener.scene.pointers.hand.isVisible() and len(said(heard, OWL)) == 1
    listener.window.joined.pause(False)
    wait_until(lambda: len(said(heard, OWL)) == 2)


def test_the_keys_start_at_the_tips_control(user, tips):
    tips.append(OWL)
    play(user, MIA, ADA)
    user.key(Qt.Key.Key_Return)
    assert user.scene.focus.id == OWL.control


def test_a_hint_keeps_the_hand_through_a_redraw(user, tips):
    tips.append(OWL)
    play(user, MIA, ADA)
    user.page.board.hint(0, PlaceOwl(1))
    user.page.board.redraw()
    wait(10)
    assert user.scene.pointers.hand.isVisible() and not user.scene.pointers.taught


def test_it_is_silent_behind_the_curtain(listener, heard, tips):
    tips.append(OWL)
    teacher = play(listener, MIA, ADA, secret_spell=True)
    for seat, bricks in ((0, "RRR"), (1, "BBB"), (0, "YYG"), (1, "GGR")):
        for colour in colours(bricks):
            listener.client.act(seat, PickBrick(colour))
    listener.settle()
    wait_until(listener.page.curtain.isVisible)
    heard.take()
    assert not said(heard, OWL) and not teacher.lesson
    listener.press("It’s me")
    wait_until(lambda: said(heard, OWL))


def test_a_guest_is_guided_and_learns_at_her_own_machine(user, new_user, tips):
    tips.append(OWL)
    guest = new_user()
    make(guest.window, MIA)
    guest.window.settings.change(name="Mia")
    user.window.host(offer_of(first=1), chairs_of("PO"), Host)
    guest.press("Ada’s table")
    user.press("Let in")
    wait_until(lambda: user.client.status.chairs[1].is_little)
    user.press("Start")
    wait_until(lambda: guest.is_on("Play") and guest.page.guide.lesson)
    assert not user.page.guide.lesson
    guest.click(OWL.control)
    wait_until(lambda: learnt(guest) == {"owl"})


def test_a_tip_that_took_long_to_be_said_is_not_said_again_at_once(listener, heard, tips, monkeypatch):
    monkeypatch.setattr(pupil, "DAWDLE_MS", 60_000)
    heard.is_slow = True
    tips.append(OWL)
    teacher = play(listener, MIA, ADA)
    teacher.lesson.pupil._patience.start(0)
    wait_until(lambda: not teacher.lesson.pupil.is_thinking)
    while heard.lines and heard.speaking:
        heard.finish()
        wait(5)
    assert len(said(heard, OWL)) == 1

"""Everyone sees the others aiming."""

import pytest
from PySide6.QtTest import QTest

from boardgames_gui.games.flick_maze.hand import Hand
from boardgames_gui.games.flick_maze.physics.shot import Shot
from boardgames_gui.games.flick_maze.rules import moves
from boardgames_gui.games.flick_maze.stances import GLIDE_MS, OtherHands, stance_of
from boardgames_gui.table.messages import STANCE_EVERY_MS, HandOver
from tests.games.flick_maze.positions import Play
from tests.support.tables import guest_at
from tests.support.window import LEFT, wait_until

HELD = Shot(across=0.5, along=0.25, aim=11.3, power=0.47)
SEEN = Shot(across=0.5, along=0.25, aim=10, power=0.5)


def watching(play):
    others, hand = OtherHands(), Hand("finger")
    others.follow(play.state, {1: hand}, True, 0)
    return others, hand


def test_flicks_that_would_end_far_apart_look_the_same():
    assert stance_of(Shot(aim=8, power=0.44), True) == stance_of(Shot(aim=12, power=0.56), True)


def test_a_hand_glides_to_its_stance_and_then_rests():
    others, hand = watching(Play(mode="one-goal"))
    others.see(1, stance_of(HELD, True), 0)
    assert others.move(GLIDE_MS // 2) == [1] and hand.is_drawn and 0 < hand.shot.power < SEEN.power
    assert others.move(GLIDE_MS) == [1] and hand.shot == SEEN
    assert others.move(GLIDE_MS + 1) == [] and not others.are_moving


def test_the_lever_snaps_forward_at_the_flick_and_is_not_pulled_in_a_pause():
    others, hand = watching(play := Play(mode="two-goal"))
    others.see(1, stance_of(HELD, True, glide_ms=0), 0)
    others.follow(play.state, {1: hand}, False, 0)
    assert not hand.is_drawn
    others.follow(play.state, {1: hand}, True, 0)
    assert hand.is_drawn
    others.follow(play.flick(1, HELD).state, {1: hand}, True, 0)
    assert not hand.is_drawn and hand.shot.aim == SEEN.aim


@pytest.mark.parametrize("stance", [(7,), (9999,) * 8, (-9999,) * 5])
def test_any_numbers_leave_the_disc_on_its_launch_piece(stance):
    others, hand = watching(Play(mode="one-goal"))
    others.see(1, stance, 0)
    others.move(2000)
    shot = hand.shot
    assert abs(shot.across) <= 1 and 0 <= shot.along <= 1 and abs(shot.aim) <= 60 and 0 <= shot.power <= 1
    assert not others.are_moving


def test_a_bot_is_seen_to_pull_back_with_no_line_and_no_numbers(ada):
    ada.play("BP", style="launcher")
    station, panel = ada.scene.stations[0], ada.scene.panels[0]
    at_rest = station.lever.pos()
    while not any(stance and stance[3] for stance in ada.user.client.stances.values()):
        ada.time.ring_next()
    ada.time.pass_ms(450)
    wait_until(lambda: (station.lever.pos() - at_rest).manhattanLength() > 30)
    assert not (ada.told(moves.Flicked) or station.aid.isVisible() or panel.figures.text)
    ada.time.pass_ms(300)
    assert ada.told(moves.Flicked) and not station.hand.is_drawn


def test_a_seat_that_is_taken_back_from_a_bot_in_mid_pull_starts_from_rest(ada):
    link = ada.play("PP").user.client.link
    link.send(HandOver(0, True))
    while not ada.scene.stations[0].hand.is_drawn:
        ada.time.pass_ms(100)
        ada.scene.show_time(ada.user.client.game_ms())
    link.send(HandOver(0, False))
    assert not ada.scene.stations[0].hand.is_drawn


def test_a_pull_with_the_mouse_is_seen_by_a_spectator(ada, network):
    network.host(ada.play("PP").user.table)
    gran, port = guest_at(ada.user.table, "Gran", watch=True), ada.user.view.viewport()
    start, end = ada.ends_of_pull(0, HELD)
    QTest.mousePress(port, LEFT, pos=ada.user.at(start))
    QTest.mouseMove(port, ada.user.at(end))
    wait_until(lambda: ada.time.pass_ms(STANCE_EVERY_MS) or gran.stances.get(0, ())[2:4] == (2, 4))
    ada.scene.cancel()
    assert wait_until(lambda: ada.time.pass_ms(STANCE_EVERY_MS) or gran.stances[0][3] == 0)

"""A seat's phone, and the television beside it."""

from dataclasses import replace
from itertools import islice, product
from random import Random

import pytest
from PySide6.QtCore import QEvent, QPointF, QSizeF, Qt
from PySide6.QtWidgets import QGraphicsSceneMouseEvent

from boardgames_gui.core.chairs import default_chairs
from boardgames_gui.core.frame import Frame
from boardgames_gui.core.match import Match
from boardgames_gui.core.ready import Ready
from boardgames_gui.games.mice_and_mystics.bot import MouseBot
from boardgames_gui.games.mice_and_mystics.game import GAME
from boardgames_gui.games.mice_and_mystics.keys import KEYS, Command
from boardgames_gui.games.mice_and_mystics.leaf import LeafButton
from boardgames_gui.games.mice_and_mystics.look_ups import (
    AbilitiesFor,
    AMouse,
    StandInsFor,
    TheParty,
    TheStory,
)
from boardgames_gui.games.mice_and_mystics.phone import slates
from boardgames_gui.games.mice_and_mystics.phone.desk import MORE_CARDS
from boardgames_gui.games.mice_and_mystics.rules import events, moves
from boardgames_gui.games.mice_and_mystics.rules.board import Lesson
from boardgames_gui.games.mice_and_mystics.tray_controls import HeldCard, Shelf, hand_of
from boardgames_gui.stage.items import Caption, Item
from tests.games.mice_and_mystics import probe
from tests.games.mice_and_mystics.positions import Hall
from tests.support.phone_scenes import SIDEWAYS, UPRIGHT, moments, phone_scene, picture_of, too_small
from tests.support.tables import offer_of

SMALLEST = [UPRIGHT[0], SIDEWAYS[0]]
A_CROWD = "lily:o nez:o rat:c rat:d rat:e roach:k roach:l roach:q roach:w roach:x"


class Home:
    """A match with a phone for each seat, and a television."""

    def __init__(self, props, match, size=UPRIGHT[0], players=1):
        self.match, self.size = match, size
        self._chairs = default_chairs([None] * players, 0)
        self.phones = [phone_scene(props, GAME, size) for _ in range(players)]
        props = replace(props, keys=KEYS)
        self.television = GAME.scene(props, GAME.controller(props))
        self.television.fill(QSizeF(1366, 670))
        for phone in self.phones:
            phone.acted.connect(self.act)
        self.show()

    @property
    def board(self):
        return self.match.state.board

    def act(self, seat, action):
        self.match.history = ()
        self.match.act(seat, action)
        while self.match.due is not None:
            self.match.advance(self.match.due)
        self.show([told.event for told in self.match.history])

    def show(self, events=()):
        for seat, scene in (*enumerate(self.phones), (None, self.television)):
            views, outcome = {seat: self.match.view(seat)}, self.match.outcome
            scene.present(Frame(views, seat, self._chairs, events, outcome, seated=seat is not None))
            scene.hurry()

    def tap(self, control, seat=0):
        phone = self.phones[seat]
        while isinstance(control, HeldCard) and not phone.spot(control):
            self.tap(MORE_CARDS.id, seat)
        place = phone.spot(control).place
        shares = product((0.5, 0.1, 0.9), repeat=2)
        points = (place.topLeft() + QPointF(place.width() * x, place.height() * y) for x, y in shares)
        touch(phone, next(at for at in points if phone.spot_at(at).id == control))

    def play_a_move(self):
        seat = self.match.view(None).header.waiting_on[0]
        action = MouseBot(seat, "hard", Random(0)).think(self.match.view(seat), [], 0).action
        before = self.match.actions
        for control in probe.by_hand(self.phones[seat].controller, seat, action):
            assert not too_small(self.phones[seat], self.size)
            if isinstance(control, AMouse) and not self.phones[seat].spot(control):
                self.tap(Command.PARTY, seat)
            self.tap(control, seat)
        assert self.match.actions > before


def touch(scene, at, slip=0):
    for kind, point in (
        (QEvent.Type.GraphicsSceneMousePress, at),
        (QEvent.Type.GraphicsSceneMouseMove, at + QPointF(slip, 0)),
        (QEvent.Type.GraphicsSceneMouseRelease, at + QPointF(slip, 0)),
    ):
        event = QGraphicsSceneMouseEvent(kind)
        event.setScenePos(point)
        event.setButton(Qt.MouseButton.LeftButton)
        scene.event(event)


def chapter(players, **options):
    return Match(GAME, offer_of(GAME.id, players, seed=3, **options).setup)


@pytest.fixture
def props(user):
    return user.window.props


@pytest.fixture
def tiny_words(monkeypatch):
    """Whatever a phone's own items write too small to read."""
    found, pixels_for = set(), slates.pixels_for

    def watched(text, *others):
        if (pixels := pixels_for(text, *others)) < slates.LEGIBLE:
            found.add((pixels, text))
        return pixels

    monkeypatch.setattr(slates, "pixels_for", watched)
    return found


@pytest.mark.parametrize("size", SMALLEST)
def test_two_phones_play_from_the_party_page_into_a_fight(props, size):
    home = Home(props, chapter(2), size, players=2)
    while not any(mouse.beaten for mouse in home.board.party):
        home.play_a_move()
    assert home.board.phase == "play"


@pytest.mark.full
@pytest.mark.parametrize("number", range(1, 12))
def test_a_whole_chapter_is_played_from_phones(props, number):
    players = 1 + number % 3
    home = Home(props, chapter(players, chapter=number, ties="players"), SMALLEST[number % 2], players)
    while not home.match.outcome:
        home.play_a_move()
    assert all(scene.controller.leaf.cards for scene in (*home.phones, home.television))


@pytest.mark.full
@pytest.mark.parametrize("number", range(1, 12))
def test_every_control_has_room_for_a_finger_and_every_word_can_be_read(props, tiny_words, number):
    scenes = {size: phone_scene(props, GAME, size) for size in (*UPRIGHT, *SIDEWAYS)}
    for step, (frame, _) in enumerate(moments(GAME, 2, {"chapter": number})):
        for size, scene in islice(scenes.items(), 0, None, 1 if step % 4 == 0 else len(UPRIGHT)):
            scene.present(frame, at_once=True)
            board, mouse = frame.view.board, scene.controller.mouse
            looks = [TheParty(), TheStory(), AMouse(mouse.id), AbilitiesFor(mouse.id), StandInsFor(mouse.id)]
            for look in [None, *([*looks, *hand_of(board, mouse)] if step % 60 == 0 else ())]:
                scene.press(frame.seat, look or LeafButton.CLOSE)
                assert not too_small(scene, size), (size, step, look)
                if size in SMALLEST and (scene.controller.leaf or step % 10 == 0):
                    picture_of(scene, size, 1)
            scene.cancel()
    assert not tiny_words


@pytest.mark.parametrize("size", SMALLEST)
def test_a_minion_is_attacked_by_its_twin_beside_the_room_or_by_itself(props, size):
    for which in (0, 1):
        home = Home(props, Hall("collin:a rat:c rat:c").match, size)
        (phone,) = home.phones
        twin, figure = spots = [spot for spot in phone.spots if spot.id == moves.Battle("rat#2")]
        assert not twin.place.intersects(phone.layout.seen.room) and phone.layout.seen.room.contains(
            figure.place
        )
        touch(phone, spots[which].place.center())
        assert home.board.question.clash.victim == "rat#2"
        touch(phone, phone.layout.seen.room.center())
        assert home.board.turn.has_acted and not home.board.question


def test_only_a_stone_that_is_too_crowded_for_a_finger_has_a_twin(props):
    (phone,) = Home(props, Hall("collin:a rat:c").match).phones
    on_the_desk = [spot.id for spot in phone.spots if phone.layout.desk.contains(spot.place.center())]
    assert [each for each in on_the_desk if isinstance(each, moves.Move)] == [moves.Move("c")]


@pytest.mark.parametrize("size", SMALLEST)
def test_a_large_hand_in_a_crowd_is_turned_through(props, size):
    pack = ("acorn-helmet", "levitate", "blackberry") * 5
    home = Home(props, Hall(A_CROWD, steps=6).give("lily", pack=pack).match, size)
    assert home.phones[0].spot(MORE_CARDS.id) and not too_small(home.phones[0], size)
    home.tap(HeldCard(Shelf.PACK, 12, "acorn-helmet"))
    home.tap(moves.Equip("acorn-helmet"))
    assert "acorn-helmet" in home.board.figure("lily").worn


def test_a_finger_that_slips_on_a_card_still_opens_it(props):
    (phone,) = Home(props, Hall("collin:a").give("collin", pack=("levitate",)).match).phones
    touch(phone, phone.spot(HeldCard(Shelf.PACK, 0, "levitate")).place.center(), slip=30)
    assert str(phone.controller.leaf.cards[0].face.name) == "Levitate"


def test_a_phone_keeps_its_own_mouse_and_what_it_is_reading_until_it_is_wanted(props):
    home = Home(props, chapter(2), players=2)
    while not (home.board.turn and not home.board.question):
        home.play_a_move()
    idle = 1 - home.match.view(None).header.waiting_on[0]
    controller = home.phones[idle].controller
    assert controller.mouse.seat == idle
    home.tap(Command.PARTY, idle)
    while not controller.frame.awaited:
        assert controller.is_looking
        home.play_a_move()
    assert not controller.is_looking


def test_a_phone_that_comes_back_goes_straight_to_the_room(props):
    assert Home(props, Hall("collin:a").match).phones[0].spot(moves.Move("b"))


def test_nothing_is_painted_again_when_nothing_has_changed(props, monkeypatch):
    home, painted = Home(props, Hall(A_CROWD).match), []
    monkeypatch.setattr(Item, "update", lambda item: painted.append(item.scene()))
    items = set(home.phones[0].items())
    home.show()
    assert home.phones[0] not in painted and set(home.phones[0].items()) == items


def test_a_phone_makes_no_sound_for_the_minions(props):
    sounds = []
    props = replace(props, sounds=type("Sounds", (), {"play": staticmethod(sounds.append)}))
    hall = Hall("collin:a roach:x").end()
    (phone,) = Home(props, hall.match).phones
    for event in hall.told(events.Moved):
        list(phone.animate(event, phone.frame))
    assert hall.told(events.Moved) and not sounds


def test_the_television_reads_a_passage_and_turns_it_when_everyone_has(heard, listener):
    home = Home(listener.window.props, chapter(2), players=2)
    for seat in (0, 1):
        home.tap(Ready(), seat)
    passage, sheet = home.board.question.passage, home.television.sheet
    assert str(sheet.leaf.text) == passage.text
    assert any(passage.text[:30] in line for line in heard.take())
    assert not any(phone.controller.page_to_read for phone in home.phones)
    assert home.phones[0].spot(LeafButton.READ_ALOUD)
    home.tap(moves.Answer(0), 0)
    said = heard.take()
    assert str(sheet.leaf.text) == passage.text and not said
    while home.board.question:
        home.play_a_move()
        said += heard.take()
        assert bool(sheet.leaf) == bool(home.board.question)
    assert any("Roach" in line for line in said)


def test_the_television_puts_the_story_so_far_and_a_lesson_away_by_itself(props):
    home = Home(props, Hall("collin:a rat:x").lay(lesson=Lesson("move", "Walk.", "paw", "collin")).match)
    controller = home.television.controller
    assert controller.leaf.has_map and controller.lesson
    home.tap(moves.Move("b"))
    assert not controller.leaf and not controller.lesson


def test_the_story_so_far_never_hides_a_passage_on_the_television(props):
    match = chapter(1)
    match.act(0, Ready())
    assert not Home(props, match).television.controller.leaf.has_map


def test_the_television_has_no_buttons_for_a_turn_and_no_keys(props):
    television = Home(props, Hall("collin:a rat:x").match).television
    assert {spot.id for spot in television.spots if isinstance(spot.id, Command)} == {
        Command.PARTY,
        Command.STORY,
    }
    assert {
        item.text for item in television.items() if isinstance(item, Caption) and item.isVisible()
    }.isdisjoint("EYO")

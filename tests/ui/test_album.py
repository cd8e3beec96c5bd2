"""Stickers are won in play, by the person who did the deed, and the album shows them."""

from functools import partial

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QCursor
from PySide6.QtTest import QTest

from boardgames_gui.core.album import ALBUM, Album, Trophy, Won
from boardgames_gui.core.chairs import Chair
from boardgames_gui.core.sentences import Message
from boardgames_gui.games import all_games
from boardgames_gui.games.magikus.rules.moves import Took
from boardgames_gui.stage import art
from boardgames_gui.storage.worker import finish_everything
from tests.support.people import ADA, BEN, make, play_to_the_end
from tests.support.tables import offer_of
from tests.support.window import wait

BOT = Chair("", "blue", bot=True, member=None)


@pytest.fixture
def family(user):
    make(user.window, ADA, BEN)
    return user


def play(user, time, *chairs, seed=1):
    user.window.play(offer_of(players=len(chairs), seed=seed), chairs)
    play_to_the_end(user, time)
    return user.window.props.album.read()


def give(user, person, *stickers, game="magikus"):
    user.window.props.album.keep([Won(person.id, game, sticker, "a match", 0) for sticker in stickers])


def filled(user):
    return [place.sticker.id for place in user.page.book.places.places if place.is_won]


def test_there_are_sixty_stickers_or_more_each_with_its_own_picture_title_and_hint(qapp):
    stickers = []
    for game in all_games():
        own = game.highlights.stickers
        assert len({sticker.id for sticker in own}) == len(own) >= 12
        stickers += own
    assert len({art.file_of(sticker.picture).read_bytes() for sticker in stickers}) == len(stickers) >= 60
    assert all(art.renderer(sticker.picture).isValid() for sticker in stickers)
    for words in ("title", "hint"):
        assert len({str(getattr(sticker, words)) for sticker in stickers}) == len(stickers)


def test_the_winners_sticker_goes_to_the_winner_alone_and_both_get_what_both_did(family, still_time):
    album = play(family, still_time, ADA.chair, BEN.chair)
    (winner,) = family.client.outcome.winners
    for seat, person in enumerate((ADA, BEN)):
        assert ("brewed" in album.of(person.id, "magikus")) == (seat == winner)
        assert "owl-post" in album.of(person.id, "magikus")


def test_what_is_won_under_a_typed_name_is_in_the_album_once_a_face_is_picked(user, still_time):
    make(user.window)
    play(user, still_time, Chair("Dad", "pink"), BOT)
    user.window.show_evening()
    user.press("Prize-giving")
    user.window.show_album()
    user.press("Pick a face")
    user.type(user.page.name, "dad")
    user.press("Done")
    assert "1 prize" in user.words()
    user.press("Magikus")
    assert "owl-post" in filled(user)


def test_bots_and_players_without_a_name_collect_nothing(family, still_time, home):
    assert play(family, still_time, Chair("", "pink"), BOT) == Album()
    assert not family.buttons("0 new") and not (home / "album.json").exists()


def test_what_a_bot_does_in_someones_place_is_not_theirs(family, still_time):
    family.window.play(offer_of(players=2), (ADA.chair, BEN.chair))
    family.window.joined.change_seats(lambda party: party.hand_to_bot(0))
    play_to_the_end(family, still_time)
    assert any(isinstance(event, Took) and event.seat == 0 for event in family.client.history[1])
    assert {won.person for won in family.window.props.album.read().won} == {"ben"}


def test_a_sticker_is_won_once_and_keeps_its_first_day(family, still_time, home):
    give(family, ADA, "owl-post")
    play(family, still_time, ADA.chair, BOT)
    finish_everything()
    kept = [won for won in ALBUM.read(home / "album.json", Album).won if won.sticker == "owl-post"]
    assert kept == [Won("ada", "magikus", "owl-post", "a match", 0)]


def test_the_end_of_a_game_shows_its_new_stickers_and_leads_to_the_album_and_back(family, still_time):
    won = play(family, still_time, ADA.chair, BOT).of("ada", "magikus")
    family.settle()
    family.press(f"{len(won)} new sticker")
    assert "Ada’s album" in family.words() and set(filled(family)) == set(won)
    family.press("Back")
    assert family.is_on("Play") and family.client.outcome


def test_each_person_has_an_album_of_their_own_with_a_page_for_each_game(family):
    give(family, ADA, "owl-post", "bat")
    give(family, BEN, "wand")
    family.window.show_album("ada")
    assert filled(family) == ["owl-post", "bat"] and "2 of 14" in family.words()
    family.press("Ben’s album")
    assert filled(family) == ["wand"]
    family.press("Flick Maze")
    assert filled(family) == [] and "0 of 14" in family.words()


def test_an_empty_place_hints_at_what_to_try_and_says_so_aloud(heard, family):
    family.window.show_album()
    place = family.page.book.places.places[3]
    family.press(f"{place.sticker.title}, not found yet")
    assert str(place.sticker.hint) in family.words() and heard.lines == [str(place.sticker.hint)]


def test_the_arrow_keys_look_at_one_sticker_after_another(family, request):
    request.addfinalizer(partial(QCursor.setPos, QCursor.pos()))
    resting = QPoint(700, 520)  # the pointer, which must not be where they start
    QCursor.setPos(family.window.mapToGlobal(resting))
    QTest.mouseMove(family.window.windowHandle(), resting)
    family.window.show_album()
    wait(5)
    family.key(Qt.Key.Key_Right)
    second = family.page.book.places.places[1]
    assert second.hasFocus() and str(second.sticker.hint) in family.page.book.words.text()


def test_a_renamed_person_keeps_their_stickers_and_so_does_one_who_is_brought_back(family):
    give(family, ADA, "bat")
    family.window.props.people.keep(replace(ADA, deleted=True))
    family.window.show_album("ada")
    assert "Ben’s album" in family.words() and filled(family) == []
    family.window.props.people.keep(replace(ADA, name="Adeline"))
    family.window.show_album("ada")
    assert "Adeline’s album" in family.words() and filled(family) == ["bat"]


def test_stickers_of_a_later_release_are_kept_and_not_counted(family):
    give(family, ADA, "from-the-future", "bat")
    give(family, ADA, "checkmate", game="chess")
    give(family, ADA, "wand")
    family.window.show_album("ada")
    assert "2 of 14" in family.words()
    assert len(family.window.props.album.read().won) == 4


def test_with_nobody_yet_the_album_shows_what_there_is_to_win_and_offers_a_face(user):
    user.window.show_album()
    assert len(user.page.book.places.places) == 14
    user.press("Pick a face")
    assert user.is_on("Person")


def test_a_prize_stays_in_the_album_after_the_next_evening_has_begun(family, still_time):
    play(family, still_time, ADA.chair, BEN.chair)
    winner = (ADA, BEN)[family.client.outcome.winners[0]]
    family.window.show_evening()
    for _ in range(2):
        family.press("Prize-giving")
        family.press("Back")
    play(family, still_time, ADA.chair, BEN.chair, seed=2)
    family.window.show_album(winner.id)
    family.press("Prizes")
    assert {"Champion", "For winning a game.", "1 prize"} <= {*family.words().splitlines()}


def test_a_prize_whose_picture_this_release_lacks_is_shown_as_a_cup(family):
    words = Message("Wizard"), Message("For magic.")
    family.window.props.album.award([Trophy("ada", "a match", 0, *words, "../x/y", "evening/none")])
    family.window.show_album("ada")
    family.window.grab()
    (place,) = family.page.book.places.places
    assert (place.sticker.picture, place.sticker.inset, place.is_won) == ("evening/cup", None, True)


def test_the_pointer_looks_at_the_sticker_that_it_moves_over(family):
    family.window.show_album()
    wait(5)
    place = family.page.book.places.places[5]
    QTest.mouseMove(family.window.windowHandle(), place.mapTo(family.window, place.rect().center()))
    assert str(place.sticker.hint) in family.words()

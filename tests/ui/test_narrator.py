"""What the window says aloud."""

from gettext import NullTranslations

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from boardgames_gui.core.controls import Prompt
from boardgames_gui.core.keys import PadButton
from boardgames_gui.core.little import Tip
from boardgames_gui.core.sentences import Message, Translator
from boardgames_gui.core.speech import Cue
from boardgames_gui.games.magikus.controller import MagikusController
from boardgames_gui.stage.page import MenuItem
from boardgames_gui.stage.questions import AnswerButton, Question
from boardgames_gui.stage.voice import Presence
from boardgames_gui.ui.library.voice_offer import VoiceOffer
from boardgames_gui.ui.shell import commentary
from boardgames_gui.ui.voice_settings import how_to_get_a_voice
from tests.fireflies.controller import Hands
from tests.support.people import ADA, MIA, make
from tests.support.tables import finish
from tests.support.window import LEFT, wait_until

Key = Qt.Key


def point_at(user, name):
    button = user.buttons(name)[0]
    QTest.mouseMove(user.window.windowHandle(), button.mapTo(user.window, button.rect().center()))


def tap(user, widget, at=None):
    at = widget.mapTo(user.window, at or widget.rect().center())
    QTest.mouseClick(user.window.windowHandle(), LEFT, pos=at)


def make_a_move(user):
    user.settle()
    next(spot for spot in user.scene.spots if spot.live and spot.glows).choose()
    user.settle()


def the_offer(user):
    return wait_until(lambda: user.page.findChild(VoiceOffer))


# The first run, and Settings.


def test_the_voice_offers_itself_aloud_and_yes_turns_it_on(heard, user):
    offer = the_offer(user)
    assert offer.isVisible() and "green tick" in heard.take()[0]
    user.press("Yes, please")
    assert user.window.settings.now.voice and offer.isHidden() and user.page.covers[0].hasFocus()
    assert heard.take()[0].startswith("Good!")


def test_after_no_it_is_silent_and_does_not_ask_again(heard, user):
    the_offer(user)
    user.press("No, thank you")
    heard.take()
    user.play("PB").window.library()
    wait_until(lambda: user.page.nearby)
    assert heard.lines == [] and user.window.settings.now.voice is False and not user.buttons("Yes")


def test_an_offer_that_is_ignored_costs_no_press_and_waits_in_silence(heard, user):
    the_offer(user)
    heard.take()
    user.key(Key.Key_Return)
    user.key(Key.Key_Return)
    assert user.is_on("Play")
    user.window.library()
    assert the_offer(user).isVisible() and heard.lines == []


def test_with_no_voice_none_is_offered_and_settings_says_how_to_get_one_and_looks_again(heard, new_user):
    heard.presence = Presence.MISSING
    user = new_user()
    assert the_offer(user).isHidden()
    user.press("Settings")
    assert "has no voice" in user.words() and not user.buttons("Hear it")
    heard.presence = Presence.FOUND
    user.press("Look again")
    assert "has no voice" not in user.words() and len(heard.take()) == 1
    user.press("Hear it")
    assert len(heard.take()) == 1 and not user.window.settings.now.voice
    user.press("Read everything aloud")
    assert user.window.settings.now.voice


@pytest.mark.parametrize(
    ("platform", "advice"), [("win32", "Time & language"), ("darwin", "Spoken Content"), ("linux", "speech")]
)
def test_each_system_has_its_own_way_to_a_voice(platform, advice):
    assert advice.lower() in str(how_to_get_a_voice(platform)).lower()


def test_it_follows_the_volume_and_mute_hushes_it(heard, listener):
    heard.is_slow, narrator = True, listener.window.narrator
    listener.window.settings.change(volume=40)
    narrator.say("One", Cue.NEWS)
    assert (heard.take(), heard.volume) == (["One"], 0.4)
    listener.window.settings.change(muted=True)
    listener.key(Key.Key_F2)
    assert heard.take() == [] and heard.speaking is None and listener.toast == "The sound is turned off."


def test_it_asks_for_a_voice_in_the_translators_language(new_user):
    catalogue = NullTranslations()
    catalogue.info()["language"] = "pt_BR"
    assert new_user(translator=Translator(catalogue)).window.narrator.voice._language == "pt_BR"


# Pages.


def test_what_the_pointer_or_the_keys_rest_on_is_said(heard, listener):
    wait_until(lambda: listener.page.nearby)
    point_at(listener, "Album")
    assert heard.take() == ["Your sticker album."]
    listener.key(Key.Key_Right)
    assert heard.take() == ["Magic Maze Kids. All together, and all at once."]


def test_a_page_says_what_to_do_and_leaving_it_hushes_it(heard, listener):
    heard.is_slow = True
    listener.press("Magikus")
    assert heard.take() == ["Magikus. Press the big yellow button to play."]
    listener.window.narrator.say("Too late", Cue.NEWS)
    listener.window.back()
    assert heard.take() == ["What shall we play? Pick a picture."]
    heard.finish()
    assert heard.take() == []


def test_a_touch_says_what_it_has_chosen(heard, listener):
    listener.press("Magikus")
    heard.take()
    tile, handle = listener.buttons("The fifth element")[0], listener.window.windowHandle()
    finger, at = QTest.createTouchDevice(), tile.mapTo(listener.window, tile.rect().center())
    for state in ("You need the bat, too, to win. Chosen.", "Not chosen."):
        QTest.touchEvent(handle, finger).press(0, at, handle).commit()
        QTest.touchEvent(handle, finger).release(0, at, handle).commit()
        assert heard.take()[-1] == f"The fifth element. {state}"


def test_a_tap_is_not_announced_once_it_has_had_to_wait_long(heard, new_user, monkeypatch):
    monkeypatch.setattr(commentary, "LAPSE_MS", 0)
    user = new_user()
    user.window.settings.change(voice=True)
    user.window.set_up("magikus")
    heard.take()
    heard.is_slow = True
    user.window.narrator.say("A long note", Cue.ANSWER)
    tap(user, user.buttons("The fifth element")[0])
    assert heard.take() == ["A long note"]
    heard.finish()
    assert heard.take() == []


def test_the_next_tap_cuts_short_the_note_on_a_little_ones_help(heard, listener):
    make(listener.window, ADA, MIA)
    listener.window.set_up("magikus")
    heard.take()
    heard.is_slow = True
    tap(listener, listener.buttons(MIA.name)[0])
    assert heard.take()[-1] == listener.page.little_note.words
    tap(listener, listener.buttons(ADA.name)[0])
    assert heard.take()[-1] == "Ada. Chosen."


def test_a_picture_is_not_called_by_the_name_that_it_had_before_it_was_tapped(heard, listener):
    listener.window.set_up("magic-maze-kids")
    carousel = listener.page.carousel
    listener.window.grab()
    heard.take()
    stop = carousel.sketch.stops["tutorial-2"].center().toPoint()
    tap(listener, carousel.sketch, stop)
    assert heard.take() == [carousel.title.full_text] == ["Tutorial 2"]


def test_a_message_and_a_question_are_said(heard, listener):
    listener.window.complain(Message("It is broken.\nA long cause"))
    assert heard.take() == ["It is broken."]
    answers = (AnswerButton(Message("Stay"), "common/back"),)
    tr = listener.window.translator
    question = Question(listener.window, tr, Message("Sure?"), Message("It goes."), answers, "common/oops")
    question.show()
    question.activateWindow()
    assert wait_until(heard.take) == ["Sure? It goes."]
    question.reject()


# In play.


def test_a_prompt_is_said_once_with_the_name_and_news_comes_before_the_next(heard, listener, monkeypatch):
    monkeypatch.setattr(MagikusController, "news", lambda own, event, frame: Message("Look!"))
    listener.play("PP")
    listener.page.board.presenter.status_changed()
    (prompt,) = heard.take()
    assert prompt.startswith("Ada, ")
    make_a_move(listener)
    news, prompt = heard.take()
    assert news == "Look!" and prompt == listener.page.board.narration.what_to_do
    listener.page.board.presenter.remake_scenes()
    assert heard.take() == []


def test_a_tip_stands_in_for_the_prompt_that_it_repeats(heard, listener, monkeypatch):
    prompt, tip = Message("Roll the die"), Tip("roll", Message("Now roll the big die."), "die")
    monkeypatch.setattr(MagikusController, "prompt", lambda own, frame: Prompt(0, "common/star", prompt))
    monkeypatch.setattr(MagikusController, "tips", lambda own, seat: [tip])
    monkeypatch.setattr(MagikusController, "is_a_lesson", True)
    listener.play("PB")
    assert heard.take() == ["Ada, Now roll the big die."]
    listener.key(Key.Key_F2)
    assert heard.take() == ["Ada, Roll the die. Now roll the big die."]


def test_a_prompt_whose_turn_has_gone_by_is_never_said(heard, listener):
    listener.play("PP")
    heard.is_slow = True
    listener.window.narrator.read("A long line")
    for _ in range(3):
        make_a_move(listener)
    heard.take()
    heard.is_slow = False
    heard.finish()
    prompts = [line for line in heard.take() if line.startswith(("Ada, ", "Ben, "))]
    assert prompts == [listener.page.board.narration.what_to_do]


def test_a_pause_hushes_it_and_afterwards_the_prompt_is_said_again(heard, listener):
    heard.is_slow = True
    listener.play("PB")
    (prompt,) = heard.take()
    listener.key(Key.Key_P)
    assert heard.take()[0].startswith("The game is paused.")
    listener.key(Key.Key_P)
    assert heard.take() == [prompt]


def test_a_hint_and_what_is_pointed_at_on_a_board_are_said(heard, listener):
    listener.play("PB")
    heard.take()
    listener.key(Key.Key_Right)
    assert heard.take() == [str(listener.scene.focus.about)]
    listener.key(Key.Key_H)
    assert wait_until(heard.take) == [listener.page.board.prompt.aside.full_text]


def test_the_result_is_said_and_then_the_way_on(heard, listener):
    listener.play("PB")
    finish(listener.table)
    listener.settle()
    wait_until(lambda: "Press the big yellow button to play again." in heard.lines)
    assert heard.lines.count(listener.page.end_card.words.full_text) == 1


def test_the_prompt_is_read_when_asked_for_even_with_the_voice_off(heard, user, plug_in):
    user.window.settings.change(voice=False)
    heard.take()
    bar = user.play("PB").page.board.prompt
    assert heard.take() == []
    for ask in (
        lambda: QTest.mouseClick(user.page.tools[MenuItem.SAY_AGAIN], LEFT),
        lambda: QTest.mouseClick(bar, LEFT, pos=QPoint(200, 10)),
        lambda: user.key(Key.Key_F2),
        lambda: plug_in().tap(PadButton.FAR_STICK),
    ):
        ask()
        assert heard.take() == [f"Ada, {bar.what.full_text}"]


def test_against_the_clock_it_says_only_what_matters(heard, listener, with_fireflies, monkeypatch):
    monkeypatch.setattr(Hands, "occasion", None)
    listener.play("P", game="fireflies")
    assert heard.take() == ["Catch your firefly"]
    board = listener.page.board
    listener.scene.tell_of("A jar")
    point_at(listener, "Hint")
    assert heard.take() == []
    board.narration.prompt(Prompt(None, "common/star", Message("Chatter"), aloud=False))
    assert heard.take() == []
    board.presenter.status_changed()  # and the first prompt is back
    assert heard.take() == []


@pytest.mark.parametrize(("kinds", "said"), [("PB", ["A wall is there."]), ("PP", [])])
def test_a_refusal_is_said_unless_the_other_side_shares_the_screen(heard, listener, kinds, said, still_time):
    listener.play(kinds, game="gnomes-at-night")
    heard.take()
    listener.scene.objected.emit("A wall is there.")
    assert heard.take() == said


def test_behind_a_curtain_nothing_is_said_of_what_only_one_may_see(heard, listener):
    listener.play("PP", secret_spell=True)
    client = listener.client
    while not client.views[0].header.private:  # the bricks are picked in the open
        seat = client.views[None].header.waiting_on[0]
        client.act(seat, client.views[seat].legal[0])
    listener.settle()
    wait_until(lambda: listener.page.curtain.isVisible())
    assert heard.take()[-1].startswith("Pass to Ada. Everyone else, look away!")
    listener.press("It’s me")
    heard.take()
    listener.key(Key.Key_Right)
    listener.scene.remarked.emit("Your recipe has a moon.")
    assert heard.take() == []
    listener.scene.objected.emit("You need no moon.")
    assert heard.take() == ["Try something else."]
    listener.key(Key.Key_H)
    assert wait_until(heard.take) == ["Look where the hand points."]

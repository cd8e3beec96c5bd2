"""The narrator with a real speech process, whose engine is Qt's silent one; and with processes that fail."""

import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QLocale

from boardgames_gui.core.speech import Cue
from boardgames_gui.stage import speech_process, voice
from boardgames_gui.stage.narrator import Narrator
from boardgames_gui.stage.voice import Presence
from boardgames_gui.storage.settings import Settings
from tests.support.window import wait_until

LAUNCHER = Path(__file__).parents[2] / "packaging" / "launch.py"
READY = "import sys, time; print('ready', flush=True); "


@pytest.fixture
def new_narrator(qapp, instant_disk, monkeypatch):
    monkeypatch.setenv(voice.ENGINE, "mock")
    made = []

    def new_narrator(language="en", program=None):
        if program:
            monkeypatch.setattr(voice, "command", lambda language: program)
        made.append(narrator := Narrator(settings := Settings(print), language))
        settings.change(voice=True)
        narrator.silences = []
        narrator.fell_silent.connect(lambda: narrator.silences.append(narrator.is_speaking))
        return narrator

    yield new_narrator
    for narrator in made:
        narrator.close()


def say_and_wait(narrator, text="Hi"):
    narrator.silences.clear()
    narrator.say(text, Cue.LESSON)
    assert narrator.is_speaking
    assert wait_until(lambda: narrator.silences) == [False]


@pytest.mark.parametrize("program", [None, [sys.executable, str(LAUNCHER), voice.FLAG, "en", "mock"]])
def test_a_line_waits_for_the_voice_and_its_end_is_reported(new_narrator, program, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(LAUNCHER.parents[1]))
    monkeypatch.setattr(voice, "GRACE_MS", 10**6)
    narrator = new_narrator(program=program)
    say_and_wait(narrator)
    assert narrator.has_voice


def test_a_voice_of_another_language_is_no_voice(new_narrator):
    narrator = new_narrator("de")  # the silent engine knows English, Norwegian and Finnish
    say_and_wait(narrator)
    assert narrator.voice.presence is Presence.MISSING and not narrator.is_on


@pytest.mark.parametrize(
    ("language", "system", "chosen"),
    [("en", "de_DE", "en_US"), ("en", "en_GB", "en_GB"), ("de", "en_GB", "de_DE"), ("fr", "en_GB", None)],
)
def test_the_voice_has_the_words_language_and_if_it_can_the_countrys_accent(language, system, chosen):
    available = list(map(QLocale, ("de_AT", "de_DE", "en_AU", "en_GB", "en_US")))
    locale = speech_process.best_locale(QLocale(language), QLocale(system), available)
    assert (locale and locale.name()) == chosen


@pytest.mark.parametrize("failing", ["sys.stdin.readline()", "time.sleep(100)"], ids=["dies", "hangs"])
def test_a_process_that_fails_holds_nobody_up_and_is_given_up_in_the_end(new_narrator, failing, monkeypatch):
    monkeypatch.setattr(voice, "GRACE_MS", 0)
    monkeypatch.setattr(voice, "LETTER_MS", 20)
    narrator = new_narrator(program=[sys.executable, "-S", "-c", READY + failing])
    for _ in range(voice.MOST_FAILURES):
        say_and_wait(narrator)
    assert narrator.voice.presence is Presence.MISSING
    narrator.say("Hi", Cue.LESSON)
    assert not narrator.is_speaking


@pytest.mark.parametrize("program", [[sys.executable, "-c", "import time; time.sleep(100)"], ["/no/such"]])
def test_a_process_that_never_answers_or_cannot_start_is_no_voice(new_narrator, program, monkeypatch):
    monkeypatch.setattr(voice, "SEARCH_MS", 50)
    narrator = new_narrator(program=program)
    narrator.say("Hi", Cue.LESSON)
    wait_until(lambda: narrator.voice.presence is Presence.MISSING)
    assert not narrator.is_speaking


def test_a_screen_reader_is_left_the_talking_and_is_handed_the_tips(new_narrator):
    narrator, passed = new_narrator(program=[sys.executable, "-S", "-c", "print('reader')"]), []
    narrator.passed_on.connect(passed.append)
    wait_until(lambda: narrator.voice.presence is Presence.SCREEN_READER)
    narrator.say("It announces prompts anyway.", Cue.PROMPT)
    narrator.say("A tip.", Cue.LESSON)
    assert passed == ["A tip."] and not narrator.is_speaking

"""Which line is said next, with no voice and a clock that the test moves."""

import pytest

from boardgames_gui.core.speech import (
    AGAIN_MS,
    DWELL_MS,
    MAX_LETTERS,
    PATIENCE_MS,
    Cue,
    Floor,
    Line,
    for_the_ear,
    in_a_breath,
)

POINTED, PROMPT, NEWS, LESSON, ANSWER = Cue


class Room:
    def __init__(self):
        self.floor, self.now, self.begun = Floor(), 0, []

    def offer(self, text, cue, holds=None):
        self.floor.offer(Line(text, cue, self.now, holds))

    def say(self, text, cue, holds=None):
        self.offer(text, cue, holds)
        self.wait(0)

    def wait(self, ms):
        self.now += ms
        if line := self.floor.take_next(self.now):
            self.begun.append(line.text)

    def hear_out(self):
        self.wait(0)
        while self.floor.speaking:
            self.floor.finish()
            self.wait(0)
        return self.begun


@pytest.fixture
def room():
    return Room()


@pytest.mark.parametrize("cue", [NEWS, LESSON, ANSWER])
def test_a_prompt_waits_for_the_line_that_came_just_before_it(room, cue):
    room.say("A moon!", cue)
    room.wait(100)
    room.say("Ben, roll the die", PROMPT)
    assert room.begun == ["A moon!"]
    assert room.hear_out() == ["A moon!", "Ben, roll the die"]


def test_lines_of_one_moment_tell_what_happened_then_whose_move_it_is_then_how(room):
    for text, cue in (("Try a perch.", LESSON), ("Ben, your turn", PROMPT), ("A moon!", NEWS)):
        room.offer(text, cue)
    assert room.hear_out() == ["A moon!", "Ben, your turn", "Try a perch."]


def test_only_the_newest_prompt_and_the_newest_two_pieces_of_news_wait(room):
    room.say("A long story.", LESSON)
    for number in range(50):
        room.say(f"news {number}", NEWS)
        room.say(f"prompt of{number}", PROMPT)
    assert room.hear_out() == ["A long story.", "news 48", "news 49", "prompt of49"]


def test_a_waiting_line_is_dropped_once_it_is_withdrawn_untrue_or_old(room):
    room.say("A long story.", ANSWER)
    room.say("Ben, roll", PROMPT)
    room.floor.withdraw(PROMPT)
    room.say("A tip", LESSON, holds=lambda: room.now == 0)
    room.say("Old news", NEWS)
    room.say("Ada wins!", NEWS, holds=lambda: True)
    room.wait(PATIENCE_MS + 1)
    assert room.hear_out() == ["A long story.", "Ada wins!"]


def test_a_prompt_that_has_been_obeyed_gives_way_to_what_came_of_it(room):
    room.say("Ada, roll the die", PROMPT)
    room.floor.withdraw(PROMPT)
    room.say("A moon!", NEWS)
    assert room.begun == ["Ada, roll the die", "A moon!"]


def test_the_next_page_of_a_story_cuts_the_last_short_for_good(room):
    room.say("Page one", LESSON)
    room.say("Page two", LESSON)
    assert list(room.begun) == room.hear_out() == ["Page one", "Page two"]


def test_a_refusal_from_a_held_key_is_said_once_and_again_after_a_rest(room):
    for _ in range(100):
        room.say("A wall!", ANSWER)
        room.hear_out()
        room.wait(100)
    assert room.begun == ["A wall!"]
    room.wait(AGAIN_MS)
    room.say("A wall!", ANSWER)
    assert room.begun == ["A wall!"] * 2


def test_a_lesson_that_a_refusal_cuts_short_is_said_once_more(room):
    room.say("The lesson", LESSON)
    room.say("A wall!", ANSWER)
    room.floor.finish()
    room.wait(0)
    room.say("A tree!", ANSWER)
    assert room.hear_out() == ["The lesson", "A wall!", "The lesson", "A tree!"]


def test_a_prompt_is_left_out_beside_a_tip_that_says_the_same(room):
    room.floor.offer(Line("Ada May, Roll the die", PROMPT, 0, whom="Ada May"))
    room.offer("Ben rolls the die.", NEWS)
    room.offer("Press the die to roll it.", LESSON)
    assert room.hear_out() == ["Ben rolls the die.", "Ada May, Press the die to roll it."]


def test_a_long_passage_does_not_stand_in_for_a_prompt(room):
    passage = "Turn the page " + " ".join(map(str, range(30)))
    room.offer("Turn the page", PROMPT)
    room.offer(passage, LESSON)
    assert room.hear_out() == ["Turn the page", passage]


def test_only_what_the_pointer_rests_on_is_said_and_it_cuts_nothing_else_short(room):
    room.say("Crossed", POINTED)
    room.wait(DWELL_MS - 1)
    room.say("Rested on", POINTED)
    assert room.floor.next_due_ms(room.now) == room.now + DWELL_MS
    room.say("A moon!", NEWS)
    room.wait(DWELL_MS)
    assert room.begun == ["A moon!"]
    assert room.hear_out() == ["A moon!", "Rested on"]


def test_a_name_cannot_be_markup_nor_a_line_endless():
    assert for_the_ear("<speak>\u2068Ada\u2069\n wins") == "speak Ada wins"
    assert len(for_the_ear("a" * 10**6)) == MAX_LETTERS


def test_labels_are_kept_apart_by_full_stops_and_said_once():
    assert in_a_breath("Bat", "", "Bat", "Catch it!", "On") == "Bat. Catch it! On"
    assert in_a_breath("", " ") == ""

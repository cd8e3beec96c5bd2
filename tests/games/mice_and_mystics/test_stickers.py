import pytest
from msgspec.structs import replace

from boardgames_gui.core.match import Match
from boardgames_gui.core.paths import resources
from boardgames_gui.core.ready import Ready
from boardgames_gui.core.rules import Step
from boardgames_gui.games.mice_and_mystics import stickers
from boardgames_gui.games.mice_and_mystics.content import effects as fx
from boardgames_gui.games.mice_and_mystics.game import GAME
from boardgames_gui.games.mice_and_mystics.rules import events, tasks
from boardgames_gui.games.mice_and_mystics.rules.moves import (
    Answer,
    Battle,
    Explore,
    Learn,
    Move,
    Search,
    Share,
    Use,
)
from boardgames_gui.games.mice_and_mystics.rules.names import CardTag, FigureTag
from tests.games.mice_and_mystics.positions import Hall
from tests.support.stickers import spotted, won_by
from tests.support.tables import offer_of

NOTHING = [set(), set()]


def for_two(figures):
    """Nez is the second player's."""
    hall = Hall(figures).keep(players=2).give("nez", seat=1)
    hall.match.setup = replace(hall.match.setup, players=2)
    return hall


def by_doing(hall, action, dice=""):
    return won_by(hall.match, lambda: hall.do(action, dice))


def by_running(hall, task, dice=""):
    return won_by(hall.match, lambda: hall.run(task, dice=dice))


def read_on(match, reply=0):
    """Until it is a mouse's turn, or the chapter is over."""
    while (question := match.state.board.question) or match.due is not None:
        if question:
            match.act(question.seats[0], Answer(reply if question.replies[1:] else 0))
        else:
            match.advance(match.due)


def chapter(number, **options):
    match = Match(GAME, offer_of(GAME.id, 2, chapter=number, lessons=False, **options).setup)
    for seat in (0, 1):
        match.act(seat, Ready())
    read_on(match)
    return match


def by_the_story(match, task, reply=0):
    match.state = replace(match.state, agenda=(task,), next_ms=match.now_ms + 1)
    return won_by(match, lambda: read_on(match, reply))


def test_walking_counts_for_the_mouses_own_player():
    assert by_doing(for_two("collin:a nez:a"), Move("b")) == [{"scamper"}, set()]


def test_the_whole_party_explores_but_the_first_room_is_no_discovery():
    assert all("explorer" in won for won in by_doing(for_two("collin:r nez:a"), Explore()))
    match = chapter(1)
    entered = tuple(told.event for told in match.history if isinstance(told.event, events.RoomEntered))
    assert entered and spotted(GAME, Step(match.state, entered), 0) == set()


@pytest.mark.parametrize(
    ("dice", "won"),
    [("CCC", set()), ("ACC", {"cheese"}), ("DCC C", {"brave"}), ("DCC E", set()), ("DCC A", {"brave"})],
)
def test_a_battle_gives_cheese_for_rolling_it_and_shoo_for_winning(dice, won):
    assert by_doing(for_two("collin:a nez:a roach:b"), Battle("roach#1"), dice) == [won, set()]


@pytest.mark.parametrize(("dice", "won"), [("D E", {"shield"}), ("D C", set()), ("C", set())])
def test_a_block_is_the_defenders_and_a_miss_is_no_block(dice, won):
    attack = tasks.Strike("rat#1", ("nez",), 1, ranged=False)
    assert by_running(for_two("collin:a nez:a rat:b"), attack, dice) == [set(), won]


@pytest.mark.parametrize(("die", "won"), [("B", {"finder"}), ("C", set())])
def test_a_search_must_find_something(die, won):
    assert by_doing(for_two("collin:a nez:a").deck("grape"), Search(), die) == [won, set()]


@pytest.mark.parametrize(("taking", "won"), [(False, {"share"}), (True, set())])
def test_giving_is_sharing_and_taking_counts_for_neither(taking, won):
    hall = for_two("collin:a nez:a").give("collin", cheese=1).give("nez", cheese=1)
    assert by_doing(hall, Share("nez", taking=taking)) == [won, set()]


@pytest.mark.parametrize("card", ["blackberry", "antidote"])
@pytest.mark.parametrize(("patient", "won"), [("nez", {"healer"}), ("collin", set())])
def test_a_healer_makes_another_mouse_well(card, patient, won):
    hall = for_two("collin:a nez:a").give("collin", pack=(card,)).give(patient, wounds=2, poison=1)
    assert by_doing(hall, Use(card, patient)) == [won, set()]


def test_a_new_trick_is_paid_for_and_not_chosen_at_the_start():
    hall = for_two("collin:a nez:a").give("collin", cheese=6)
    assert by_doing(hall, Learn("collin", "stand-firm")) == [{"learner"}, set()]
    match = Match(GAME, offer_of(GAME.id, 2).setup)
    assert won_by(match, lambda: match.act(0, Learn("collin", "stand-firm"))) == NOTHING


@pytest.mark.parametrize(("wounds", "won"), [(2, {"brave", "giant"}), (1, set())])
def test_a_giant_must_fall(wounds, won):
    hall = for_two("collin:a nez:a spider:b").give("spider#0", wounds=wounds)
    assert by_doing(hall, Battle("spider#0"), "D") == [won, set()]


def test_the_last_blow_counts_though_a_question_came_after_it():
    hall = for_two("collin:a nez:a brodie:b spider:g").give("spider#0", wounds=2)
    hall.give("collin", abilities=("whirlwind-tail",), cheese=5)
    assert by_doing(hall, Use("whirlwind-tail"), "D") == NOTHING
    assert by_doing(hall, Answer(0)) == [{"brave", "giant"}, set()]


def test_a_bomb_beats_minions_with_no_attack():
    hall = for_two("collin:a nez:a roach:b").give("nez", seat=0).give("collin", seat=1)
    hall.give("nez", abilities=("spark-bomb",), cheese=5).lay(turn=replace(hall.board.turn, mouse="nez"))
    assert by_doing(hall, Use("spark-bomb")) == [{"brave"}, set()]


def test_a_minion_that_the_cat_beats_is_not_the_deed_of_a_mouse_that_missed_it():
    hall = for_two("collin:a nez:f roach:b brodie:c").do(Battle("roach#1"))
    assert by_running(hall, tasks.Strike("brodie#0", ("roach#1",), 1, ranged=False), "D") == NOTHING
    assert hall.told(events.Defeated)


@pytest.mark.parametrize(("number", "passage"), [(1, "glow-worm"), (4, "pip"), (5, "vurst")])
@pytest.mark.parametrize(("reply", "won"), [(0, {"kind"}), (1, set())])
def test_everyone_is_kind_when_the_party_stops_to_help(number, passage, reply, won):
    match = chapter(number)
    fork = tasks.Narrate(match.state.chapter.passages[passage])
    assert [own & {"kind"} for own in by_the_story(match, fork, reply)] == [won, won]


def test_not_every_achievement_is_a_kindness():
    assert by_running(for_two("collin:a nez:a"), tasks.Do((fx.Mark("book", "Read page nine"),))) == NOTHING


@pytest.mark.parametrize("number", range(1, 7))
def test_each_chapter_that_is_won_gives_everyone_its_own_sticker(number):
    assert by_the_story(chapter(number), tasks.Do((fx.Win(),))) == [{f"chapter-{number}"}] * 2


@pytest.mark.parametrize(("ending", "won"), [(fx.Win(), {"chapter-1", "lionheart"}), (fx.Lose(), set())])
def test_a_hard_chapter_must_be_won(ending, won):
    assert by_the_story(chapter(1, difficulty="hard"), tasks.Do((ending,))) == [won, won]


def test_a_chapter_from_a_file_is_none_of_the_six():
    match = chapter(str(resources() / "mice_and_mystics/chapters/1-the-silent-bell.micechapter"))
    assert by_the_story(match, tasks.Do((fx.Win(),))) == NOTHING and match.outcome.won


def test_events_that_name_what_is_not_there_raise_nothing():
    collin, ghost = FigureTag("collin", "Collin"), FigureTag("ghost", "Ghost")
    odd = (
        events.Attacked(collin, (ghost,), ranged=False),
        events.Used(ghost, CardTag("nothing", "Nothing")),
        events.Healed(collin, 1),
        events.Gave(ghost, collin, None),
        events.Defeated(ghost, "?"),
    )
    assert spotted(GAME, Step(Hall("collin:a").match.state, odd), 0) == {"brave"}


def test_a_replay_marks_the_fall_of_a_spider_but_not_of_each_roach():
    hall = Hall("collin:a roach:b spider:b").run(tasks.Wound("roach#1", 1), tasks.Wound("spider#0", 3))
    assert list(map(stickers.big_moment, hall.told(events.Defeated))) == [None, "mice_and_mystics/sword"]


def test_a_replay_marks_rooms_newcomers_captures_and_the_end():
    match = chapter(2)
    by_the_story(match, tasks.Do((fx.Join("lily"), fx.Hurt("self", 6), fx.Win())))
    marks = filter(None, (stickers.big_moment(told.event) for told in match.history))
    assert [mark.partition("/")[2] for mark in marks] == [
        "action-explore",
        "lily-portrait",
        "captured",
        "bell",
    ]


def test_all_of_them_are_drawn():
    art = resources() / "mice_and_mystics/art"
    drawn = {f"mice_and_mystics/{path.stem}" for path in art.glob("sticker-*.svg")}
    assert {sticker.picture for sticker in stickers.HIGHLIGHTS.stickers} == drawn and len(drawn) == 23

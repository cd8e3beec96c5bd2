"""What a turn waits for, things in rooms, gear that rests, and the choices that are the players' own."""

from random import Random

import pytest
from msgspec.structs import replace

from boardgames_gui.core.errors import Refused
from boardgames_gui.core.match import Match
from boardgames_gui.core.ready import Ready
from boardgames_gui.core.saves import Saved, read_save, write_save
from boardgames_gui.games import find_game
from boardgames_gui.games.mice_and_mystics.bot import MouseBot, plain_choice
from boardgames_gui.games.mice_and_mystics.content.chapter import Room
from boardgames_gui.games.mice_and_mystics.content.effects import Goal
from boardgames_gui.games.mice_and_mystics.game import GAME
from boardgames_gui.games.mice_and_mystics.rules import events, moves, tasks
from boardgames_gui.games.mice_and_mystics.rules.board import Clash
from boardgames_gui.games.mice_and_mystics.rules.moves import (
    Answer,
    Battle,
    EndTurn,
    Equip,
    Explore,
    Move,
    Scurry,
    Search,
    Share,
    Use,
)
from boardgames_gui.games.mice_and_mystics.rules.state import Deck
from tests.games.mice_and_mystics.positions import Hall, refused
from tests.support.tables import chairs_of, offer_of

EMPTY_YARD = {"yard": Room({})}
SPIDER = "spider#0"


def for_two(figures, **options):
    """Nez is the second player's."""
    hall = Hall(figures, **options).keep(players=2).give("nez", seat=1)
    hall.match.setup = replace(hall.match.setup, players=2)
    return hall


def test_an_attack_waits_for_its_own_player_to_roll_and_minions_roll_by_themselves():
    hall = for_two("collin:a nez:a spider:b").do(Battle(SPIDER), waits=True)
    assert (hall.board.question.about, hall.board.question.seats, hall.told(events.Rolled)) == (
        "roll",
        (0,),
        [],
    )
    assert refused(hall, EndTurn(), "first") and hall.match.undo_seat is None
    with pytest.raises(Refused, match="not your turn"):
        hall.match.act(1, Answer(0))
    assert hall.do(Answer(0), "D", waits=True)[SPIDER].wounds == 1 and not hall.board.question


def test_a_defence_waits_for_the_victims_player_beside_the_dice_that_hit():
    hall = for_two("collin:y roach:a nez:a").end("DA", waits=True)
    question = hall.board.question
    assert (question.seats, question.mouse, hall["nez"].wounds) == ((1,), "nez", 0)
    assert question.clash == Clash("roach#1", "nez", False, 2, 1, rolled=(3, 0))
    hall.match.act(1, Answer(0))
    assert (hall["nez"].wounds, hall.board.wheel) == (1, 1)


def test_nobody_is_asked_to_roll_against_a_miss_or_with_no_dice():
    assert not Hall("collin:a roach:a").end(waits=True).board.question
    hall = Hall("collin:a roach:a").run(
        tasks.Strike("roach#1", ("collin",), 1, False, 9), dice="D", waits=True
    )
    assert (hall.board.question, hall["collin"].wounds) == (None, 1)


@pytest.mark.parametrize(
    ("figures", "action"),
    [
        ("nez:a collin:a spider:b", Battle(SPIDER)),
        ("filch:a tilda:b roach:b shield-beetle:b", Battle("roach#1")),
        ("lily:a spider:f", Battle(SPIDER)),
        ("maginos:a spider:f", Use("zap", SPIDER)),
    ],
)
def test_a_clash_shows_the_dice_that_are_then_rolled(figures, action):
    hall = Hall(figures, ledges="a")
    clash = hall.give(hall.board.turn.mouse, cheese=5).do(action, waits=True).board.question.clash
    hall.do(Answer(0), "DC")
    assert hall.dice_rolled("bow" if clash.ranged else "sword") == [clash.attack_dice]
    assert (hall.dice_rolled("defence"), hall.attacks) == (
        [clash.defence_dice],
        [(clash.attacker, clash.victim)],
    )


def test_each_mouse_that_brodie_swipes_rolls_in_turn_the_dice_that_it_was_shown():
    hall = Hall("collin:a tilda:a brodie:c").run(tasks.Prowl("brodie#0", True), dice="D", waits=True)
    first = hall.board.question.clash
    second = hall.do(Answer(0), waits=True).board.question.clash
    assert (first.victim, second.victim, first.rolled) == ("collin", "tilda", second.rolled)
    assert hall.do(Answer(0)).dice_rolled("defence") == [first.defence_dice, second.defence_dice]


@pytest.mark.parametrize("defending", [False, True])
def test_a_game_that_is_saved_before_a_roll_goes_on_just_as_it_would_have(tmp_path, defending):
    match = Match(GAME, offer_of(GAME.id, 1).setup)
    match.act(0, Ready())
    while not (
        (asked := match.state.board.question) and asked.clash and bool(asked.clash.rolled) == defending
    ):
        if match.due is None:
            match.act(0, Answer(0) if asked else plain_choice(match.view(0)))
        else:
            match.advance(match.due)
    write_save(tmp_path / "save", Saved(match, chairs_of("P")))
    resumed = read_save(tmp_path / "save", find_game).match
    assert resumed.view(0).board.question == asked
    assert (resumed.act(0, Answer(0)), resumed.state) == (match.act(0, Answer(0)), match.state)


def test_an_encounter_card_waits_until_everyone_has_read_it():
    hall = for_two("collin:r nez:a").keep(encounters=Deck(("rat-patrol",))).do(Explore(), waits=True)
    question = hall.board.question
    assert (question.about, question.encounter, set(question.minions)) == (
        "meet",
        "rat-patrol",
        {"rat", "sergeant"},
    )
    assert (hall.do(Answer(None), waits=True).board.question.seats, hall.turns) == ((1,), [])
    hall.match.act(1, Answer(None))
    assert hall.turns


def test_a_kind_of_minion_is_shown_only_when_it_is_first_met():
    def shown(**minions):
        coming = (tasks.Place(minions), tasks.Order(restart=False), tasks.Meet())
        question = hall.run(*coming, waits=True).board.question
        return question and hall.do(Answer(0)) and question.minions

    hall = Hall("collin:a")
    assert [shown(rat=1), shown(rat=1), shown(rat=1, burr=1)] == [("rat",), None, ("burr",)]


def test_an_event_is_read_before_it_happens_and_a_party_item_is_shown_too():
    hall = for_two("collin:a nez:a").deck("falling-pot").do(Search(), "B", waits=True)
    assert (hall.board.question.card, hall.board.question.seats, hall["collin"].conditions) == (
        "falling-pot",
        (0, 1),
        (),
    )
    assert hall.do(Answer(0))["collin"].conditions == ("stunned",)
    assert Hall("collin:a").deck("grape").do(Search(), "B", waits=True).board.question.card == "grape"


def test_found_gear_can_be_put_on_at_once_if_it_suits():
    hall = Hall("collin:a").deck("leaf-cloak").do(Search(), "B").do(Answer(2))
    assert (hall["collin"].worn, hall["collin"].gains) == (("pin-sword", "leaf-cloak"), ("leaf-cloak",))
    assert len(Hall("collin:a").deck("crystal-wand").do(Search(), "B").board.question.replies) == 2


def at_a_nook():
    return Hall("collin:a", things=(("a", "nook-weapon"),))


def test_a_nook_gives_a_card_that_suits_with_no_roll_once_and_leaves_the_rooms_own_search():
    hall = at_a_nook().deck("crystal-wand", "duck", "seed-sling", "crystal-wand").do(Search()).do(Answer(0))
    assert (hall["collin"].pack, hall.dice_rolled("test"), hall.board.things) == (("seed-sling",), [], ())
    assert hall.end().do(Search()).told(events.FoundNothing)


def test_a_nook_can_be_searched_by_a_mouse_that_has_searched_the_room():
    assert at_a_nook().give("collin", searched=("hall",)).do(Search()).told(events.Found)


def test_a_nook_looks_among_the_discards_before_it_gives_another_kind_of_card():
    hall = at_a_nook().keep(search=Deck(("duck",), ("seed-sling",))).do(Search())
    assert (hall.board.question.card, hall.match.state.search) == ("seed-sling", Deck(("duck",)))
    assert at_a_nook().deck("duck").do(Search()).board.question.card == "duck"


def test_a_thing_is_used_only_from_its_own_space():
    assert refused(
        Hall("collin:a", things=(("b", "dewdrop"),)).give("collin", wounds=1), Use("dewdrop"), "cannot"
    )


def test_things_stay_as_they_were_left_between_visits_and_each_in_its_own_room():
    hall = Hall("nez:r", rooms=EMPTY_YARD, things=(("r", "dewdrop"), ("m", "teacup")))
    assert refused(hall.give("nez", wounds=2, cheese=5), Use("spring-snare"), "do nothing")
    hall.do(Use("dewdrop")).do(Use("spring-snare")).do(Explore())
    assert [hall.board.thing_at(space) for space in "rm"] == [None, None]
    assert [hall.do(Explore()).board.thing_at("r"), hall.board.thing_at("m")] == ["snare", "teacup"]


def with_a_used_spoon(figures):
    hall = Hall(figures, rooms=EMPTY_YARD).give("collin", worn=("sugar-spoon",), wounds=3)
    return hall.do(Use("sugar-spoon", "collin"))


def test_used_gear_rests_until_a_new_room_and_stepping_back_does_not_wake_it():
    hall, again = with_a_used_spoon("collin:r"), Use("sugar-spoon", "collin")
    assert refused(hall.end(), again, "next new room")
    assert hall.do(Explore()).do(again)["collin"].wounds == 1
    assert refused(hall.do(Explore()), again, "next new room")


def test_gear_still_rests_in_a_friends_paws():
    hall = (
        with_a_used_spoon("collin:a tilda:a").do(Share("tilda", "sugar-spoon")).end().do(Equip("sugar-spoon"))
    )
    assert refused(hall, Use("sugar-spoon", "collin"), "next new room")


def two_weapons(figures, second):
    return Hall(figures).give("collin", worn=("pin-sword", second))


def test_a_player_may_choose_the_weapon_and_otherwise_it_is_the_best_that_reaches():
    def rolled(target, weapon=None):
        hall = two_weapons("collin:a roach:b roach:f", "pea-shooter").do(Battle(target, weapon))
        return hall.told(events.Rolled)[0].purpose

    assert [rolled("roach#1"), rolled("roach#1", "pea-shooter"), rolled("roach#2")] == ["sword", "bow", "bow"]
    hall = two_weapons("collin:a roach:b roach:f", "pea-shooter")
    assert refused(hall, Battle("roach#2", "pin-sword"), "too far") and refused(
        hall, Battle("roach#1", "seed-sling"), "weapon"
    )
    offered = {(a.target, a.weapon) for a in hall.match.view(0).actions if isinstance(a, Battle) and a.weapon}
    assert offered == {("roach#1", "pin-sword"), ("roach#1", "pea-shooter"), ("roach#2", "pea-shooter")}


def test_one_roll_at_many_minions_is_made_with_one_weapon():
    hall = two_weapons("collin:a roach:b roach:f", "pea-shooter")
    hall.give("collin", abilities=("whirlwind-tail",), cheese=5).do(Use("whirlwind-tail"), "DDD")
    assert (hall.told(events.Attacked)[0].ranged, hall.places) == (True, "bf")


def rescued(**features):
    return Hall("collin:h nez:a", **features).give("nez", space=None).end()


def test_a_rescued_mouse_returns_where_its_player_likes_near_a_friend_and_on_dry_stone():
    hall = rescued(water="b", heights="n")
    assert (hall.board.question.about, hall.board.question.mouse, hall.offered) == (
        "return",
        "nez",
        ["h", "g", "i"],
    )
    assert (hall.pick("i")["nez"].space, hall.board.turn.mouse) == ("i", "collin")
    assert rescued(heights="h")["nez"].space == "h"


@pytest.mark.parametrize(
    ("hall", "action"),
    [
        (lambda: Hall("collin:a burr:b"), Battle("burr#1")),
        (lambda: Hall("collin:a stink-bug:b"), Battle("stink-bug#1")),
        (lambda: Hall("collin:a nez:3", traps="a").lay(traps=(("hall", "a"),)), Move("b")),
        (lambda: Hall("collin:a").deck("bad-mushroom"), Search()),
    ],
    ids=["prickles", "burst", "mousetrap", "event"],
)
def test_a_card_for_when_you_would_be_wounded_answers_any_wound(hall, action):
    hall = hall().give("collin", pack=("duck",)).do(action, "C" if isinstance(action, Move) else "D")
    assert hall.pick("duck")["collin"].wounds == 0


def test_a_charmed_mouse_does_not_shield_its_own_victim():
    hall = Hall("collin:a nez:a").give("nez", conditions=("charmed",), pack=("look-behind-you",)).end("DC")
    assert (hall.board.question, hall["collin"].wounds) == (None, 1)


def test_more_steps_are_added_to_those_left_in_the_middle_of_a_move():
    hall = Hall("collin:a").give("collin", pack=("butter-slide",)).do(Move("b")).do(Use("butter-slide"))
    assert hall.board.turn.steps == 2 + 4


def test_a_second_scurry_loses_no_steps():
    hall = Hall("lily:a").give("lily", abilities=("double-shot",), cheese=5).do(Scurry())
    scurry = hall.board.turn.steps
    turn = hall.do(Use("double-shot")).do(Scurry()).board.turn
    assert turn.steps + turn.spare_steps == 3 + 2 * scurry


def test_a_leap_never_ends_in_water():
    hall = Hall("filch:a", water="b").give("filch", cheese=9).do(moves.Use("sneak-attack"))
    assert {"b", "c"} & {reply.space for reply in hall.board.question.replies} == {"c"}


def test_beside_people_a_bot_leaves_them_the_nooks_and_the_door_until_time_is_short():
    def choice(hall, *people):
        return MouseBot(0, "hard", Random(0), frozenset(people)).think(hall.match.view(0), [], 0).action

    at_the_door = (
        Hall("collin:r nez:a").lay(heading="yard").give("nez", seat=1).give("collin", searched=("hall",))
    )
    at_the_door.lay(goal=Goal("", "yard"))
    assert choice(at_the_door) == moves.Explore("yard") != choice(at_the_door, 1)
    assert choice(at_the_door.lay(wheel=4), 1) == moves.Explore("yard")
    at_a_nook = Hall("collin:a nez:g", things=(("a", "nook-trick"),)).give("nez", seat=1)
    assert choice(at_a_nook) == moves.Search() != choice(at_a_nook, 1)

"""The rules of exploring, encounters, surges, the minions, capture, conditions and the end."""

import pytest

from boardgames_gui.games.mice_and_mystics.content import effects as fx
from boardgames_gui.games.mice_and_mystics.content.chapter import Moment, Room
from boardgames_gui.games.mice_and_mystics.rules import events, tasks
from boardgames_gui.games.mice_and_mystics.rules.moves import (
    Answer,
    Battle,
    Explore,
    Move,
    Recover,
    Scurry,
    Search,
    Use,
)
from boardgames_gui.games.mice_and_mystics.rules.state import Deck
from tests.games.mice_and_mystics.positions import HOOK, WALLED, Hall, refused

EMPTY_YARD = {"yard": Room({})}


def test_exploring_needs_a_clear_tile_and_a_mouse_at_a_way_out():
    assert refused(Hall("collin:r roach:a"), Explore(), "Beat all the minions") and refused(
        Hall("collin:q"), Explore(), "Walk to a way out"
    )


def test_an_exit_leads_to_the_same_colour_of_the_next_tile_only_if_an_exit_there_lines_up():
    assert Hall("collin:r", rooms=EMPTY_YARD | {"pit": Room({})}).do(Explore()).board.face.id == "yard"
    assert refused(Hall("collin:r", beyond={"exits": (("west", "a"),)}), Explore(), "Walk to a way out")


def test_all_mice_even_a_captured_one_arrive_beside_the_exit_and_any_overflow_on_the_closest_spaces():
    hall = Hall("collin:r nez:a tilda:a filch:a lily:a maginos:b", rooms=EMPTY_YARD).give("nez", space=None)
    hall.do(Explore())
    assert [mouse.space for mouse in hall.board.party] == ["m", "g", "m", "m", "m", "g"]


def test_a_flip_turns_the_tile_over_and_may_need_the_hook_or_a_tinkerer_or_scamp():
    hall = Hall("collin:y nez:a").do(Explore())
    assert (hall.board.face.id, [mouse.space for mouse in hall.board.party]) == ("drain", ["3", "3"])
    assert refused(hall := Hall("collin:y", flip=("y", "hook")), Explore(), "Fishhook") and hall.lay(
        stash=HOOK
    ).do(Explore())
    assert refused(Hall("collin:y nez:y", flip=("y", "skill")), Explore(), "tinkerer")
    assert all(Hall(f"{who}:y", flip=("y", "skill")).do(Explore()) for who in ("nez", "filch"))


def test_a_first_entry_ends_the_turn_and_draws_or_uses_the_chapters_set_up_but_a_revisit_draws_nothing():
    hall = Hall("collin:r nez:a", rooms={"yard": Room({"spider": 1})}).do(Explore())
    assert ([m.kind for m in hall.board.minions], hall.board.encounter, hall.board.turn.mouse) == (
        ["spider"],
        None,
        "nez",
    )
    hall = Hall("collin:r", rooms=EMPTY_YARD).do(Explore()).do(Explore())
    assert (hall.board.face.id, hall.board.turn.has_acted, len(hall.told(events.TrackShuffled))) == (
        "hall",
        True,
        1,
    )


def test_an_encounter_goes_by_the_page_replaces_the_last_and_may_lay_traps_on_every_x():
    hall = (
        Hall("collin:r", beyond={"traps": "de"})
        .keep(encounters=Deck(("trap-setters",)))
        .lay(page=3, encounter="rat-patrol")
    )
    hall.do(Explore())
    assert [minion.kind for minion in hall.board.minions] == ["rat"] * 3 + ["burr", "drummer"]
    assert (hall.board.traps, hall.match.state.encounters.discards) == (
        (("yard", "d"), ("yard", "e")),
        ("rat-patrol",),
    )


def test_small_shooters_take_a_red_entry_or_the_farthest_and_overflow_repeats_this():
    assert Hall("collin:a", red_entries="c").summon(elite_rat=2).places == "cc"
    assert Hall("collin:a roach:x roach:x roach:x").summon(elite_rat=2).places == "xxxxl"


def test_large_minions_then_take_the_closest_empty_entry_and_small_melee_ones_spread_evenly():
    hall = Hall("collin:3").summon(roach=4, spider=1, elite_rat=1)
    assert ([m.kind for m in hall.board.minions[:2]], hall.places) == (["elite-rat", "spider"], "fxlflf")
    assert Hall("collin:3").summon(brodie=1).places == "x"


def test_with_no_entry_free_a_minion_takes_the_closest_space_that_fits():
    assert Hall("collin:a spider:f", entries="f").summon(roach=1).places == "fe"


def test_minions_beyond_the_supply_are_skipped():
    assert len(Hall("collin:a").summon(roach=10).board.minions) == 8
    assert [m.kind for m in Hall("collin:a").summon(elite_rat=5, vurst=1, rat=3).board.minions].count(
        "rat"
    ) == 1


def test_roaches_steal_cheese_instead_of_wounding_and_one_greedy_one_sends_it_all_to_the_wheel():
    hall = Hall("collin:a roach:a").give("collin", cheese=1).end("DD")
    assert (hall["collin"].cheese, hall["collin"].wounds, hall.board.wheel) == (0, 1, 0)
    assert Hall("collin:a roach:a").summon(greedy_roach=1).give("collin", cheese=2).end("DD").board.wheel == 2


def test_the_wheel_gains_a_cheese_when_the_lowest_mouse_ends_its_turn_with_no_minions():
    hall = Hall("collin:a nez:a")
    assert (hall.end().board.wheel, hall.end().board.wheel, Hall("roach:3 collin:a").end().board.wheel) == (
        0,
        1,
        0,
    )


def test_a_surge_waits_for_the_attack_then_turns_a_page_and_empties_the_wheel():
    hall = Hall("collin:a rat:a").lay(wheel=5).end("AD")
    news = [type(told.event) for told in hall.match.history]
    assert news.index(events.Wounded) < news.index(events.Surged) and (hall.board.page, hall.board.wheel) == (
        2,
        0,
    )


def test_a_surge_is_the_rooms_own_or_else_the_encounters_once_or_else_nothing():
    hall = Hall("collin:a", rooms={"hall": Room({}, surge=(fx.Summon({"spider": 1}),), surges_once=True)})
    hall.lay(encounter="rat-patrol")
    counts = [len(hall.lay(wheel=6).run(tasks.Reckon()).board.minions) for _ in range(3)]
    assert (counts, hall.board.encounter, hall.track, hall.places) == (
        [1, 3, 3],
        None,
        "collin spider rat",
        "flx",
    )


def test_minions_act_singly_closest_first_and_move_one_die_before_attacking():
    hall = Hall("collin:a roach:f roach:c").end("A CC E")
    assert (hall.places, hall.attacks) == ("cb", [("roach#2", "collin")])


def test_a_tie_goes_to_the_player_of_the_lowest_mouse_if_the_table_prefers():
    hall = Hall("collin:a roach:o nez:3", ties=True).end("A")
    assert (hall.board.question.mouse, [reply.space for reply in hall.board.question.replies]) == (
        "nez",
        ["i", "n"],
    )
    assert (hall.do(Answer(1)).places, Hall("collin:a roach:o nez:3").end("A").places) == ("n", "i")


def test_minions_ignore_water_traps_and_lines():
    hall = Hall("collin:a roach:d", water="c", traps="b", heights="c", ledges="b").lay(traps=(("hall", "b"),))
    assert hall.end("E").places == "a"


def test_a_melee_minion_goes_for_the_closest_then_the_highest_mouse_and_stays_once_with_one():
    assert Hall("nez:e collin:a roach:c").end().end().places == "e"
    assert Hall("collin:a spider:c").end("E").places == "b"
    stayed = Hall("collin:a nez:b roach:b").end().end().told(events.Stayed)[0]
    assert (stayed.why, stayed.prey.id) == ("has", "nez")


def test_a_ranged_minion_comes_on_only_while_it_sees_no_mouse():
    assert Hall("collin:a elite-rat:f").end("E").places == "f"
    hall = Hall("collin:m elite-rat:p", rows=WALLED).end("E")
    assert hall.board.terrain.steps["p"][hall.places] < 3 and hall.attacks[0] == ("elite-rat#1", "collin")


def test_minions_share_out_their_attacks_closest_first_and_then_go_for_the_highest():
    hall = Hall("collin:b nez:a roach:a roach:a roach:a").end().end()
    assert [victim for _, victim in hall.attacks] == ["nez", "collin", "collin"]


def test_a_rats_card_rises_a_spider_poisons_a_centipede_stuns_and_vursts_cheese_is_another_shot():
    assert Hall("collin:a nez:a rat:3").end().end().track == "collin rat nez"
    assert Hall("collin:a spider:b").end("A DC")["collin"].poison == 1
    assert Hall("collin:a centipede:b").end("A DCC")["collin"].conditions == ("stunned",)
    hall = Hall("collin:a vurst:f").end("ADD ADD")
    assert (len(hall.attacks), hall.board.wheel) == (2, 0)


def test_what_names_an_ordinary_minion_never_affects_a_boss():
    assert [
        m.kind for m in Hall("collin:a rat:c vurst:f").run(tasks.Do((fx.Rout("rat"),))).board.minions
    ] == ["vurst"]


def prowl(figures, pounces, dice=""):
    return Hall(figures).run(tasks.Prowl("brodie#0", pounces), dice=dice)


def test_brodie_takes_no_room_but_counts_as_one_minion():
    assert "b" in Hall("collin:a nez:b tilda:b filch:b brodie:b").reach
    assert refused(Hall("collin:a brodie:a roach:a"), Move("b"), "Too many minions")


def test_brodie_pounces_on_the_most_crowded_space_even_his_own_and_a_tie_goes_to_the_highest():
    assert prowl("collin:a roach:x roach:x brodie:c", True).attacks == [("brodie#0", "roach#1", "roach#2")]
    assert prowl("nez:f collin:a brodie:a", True)["brodie#0"].space == "f"
    assert prowl("nez:f collin:a tilda:a brodie:a", True)["brodie#0"].space == "a"


def test_brodie_chases_two_dice_from_mouse_to_mouse_and_attacks_all_on_his_path():
    hall = prowl("collin:a nez:c tilda:f roach:b brodie:a", False, "CC")
    assert (hall["brodie#0"].space, hall.attacks) == ("e", [("brodie#0", "collin", "nez", "roach#1")])
    assert prowl("collin:a brodie:a", False, "FF")["brodie#0"].space == "a"


def test_brodies_attack_is_one_roll_each_victim_defends_and_his_cheese_is_ignored():
    hall = prowl("collin:a tilda:a brodie:c", True, "DAA EC CC")
    assert (hall.dice_rolled("sword"), hall["collin"].wounds, hall["tilda"].wounds, hall.board.wheel) == (
        [3],
        0,
        1,
        0,
    )


def caught():
    hall = Hall("collin:a nez:c roach:3").give("collin", cheese=4, conditions=("webbed",), pack=("duck",))
    return hall.give("collin", worn=(*hall["collin"].worn, "quick-boots")).run(tasks.Wound("collin", 4))


def test_a_captured_mouse_leaves_its_card_turns_a_page_and_keeps_only_starting_gear_pack_and_abilities():
    hall = caught()
    collin = hall["collin"]
    assert (collin.space, hall.track, hall.board.page) == (None, "collin nez roach", 2)
    assert (collin.cheese, collin.wounds, collin.conditions, len(collin.worn)) == (0, 0, (), 2)
    assert (collin.pack, collin.abilities) == (("duck",), ("rally-cry",))


def test_it_skips_turns_while_minions_are_in_play_and_then_spends_one_coming_back():
    hall = caught().end()
    assert hall.told(events.Waited) and hall["collin"].space is None
    hall.run(tasks.Wound("roach#1", 1)).end().pick("c")
    assert (hall["collin"].space, hall.board.turn.mouse) == ("c", "nez")


def test_a_stunned_mouse_may_move_but_only_recover_which_always_works():
    hall = Hall("collin:a").give("collin", conditions=("stunned",)).do(Move("b"))
    assert refused(hall, Search(), "dizzy") and hall.do(Recover())["collin"].conditions == ()


@pytest.mark.parametrize(("die", "after"), [("C", ("webbed",)), ("B", ())])
def test_a_webbed_mouse_cannot_move_or_scurry_and_recovers_on_a_star(die, after):
    hall = Hall("collin:a").give("collin", conditions=("webbed",))
    assert refused(hall, Move("b"), "web") and refused(hall, Scurry(), "web")
    assert hall.do(Recover(), die)["collin"].conditions == after


def test_a_knocked_down_figure_defends_and_spends_its_turn_standing_but_large_ones_stay_up():
    hall = Hall("collin:b roach:a nez:a").give("nez", conditions=("knocked-down",)).end("DC")
    assert (hall.dice_rolled("defence"), hall["nez"].conditions, hall.board.turn.mouse) == ([1], (), "collin")
    hall = Hall("collin:a roach:b spider:g").give("collin", pack=("marbles",)).do(Use("marbles")).end()
    assert [who for who, _ in hall.attacks] == ["spider#0"]


def test_a_charmed_mouse_plays_one_turn_as_a_minion_without_its_gear():
    hall = Hall("collin:a nez:c").give("nez", conditions=("charmed",)).end("C AC")
    assert (hall.attacks, hall.dice_rolled("sword"), hall["nez"].space) == ([("nez", "collin")], [2], "a")
    assert (hall["nez"].conditions, hall["nez"].cheese) == ((), 0)


def test_poison_counts_towards_capture_and_only_a_cure_heals_it():
    hall = Hall("collin:a nez:a").give("collin", wounds=3, poison=2, pack=("scroll-of-mending", "antidote"))
    assert hall.do(Use("scroll-of-mending", "collin"))["collin"].wounds == 2
    assert hall.do(Use("antidote", "collin"))["collin"].wounds == 0
    assert hall.run(tasks.Wound("collin", 4, poison=True)).told(events.Captured)


def test_the_goal_is_checked_before_a_pending_surge():
    hall = Hall("collin:a roach:b", moments=(Moment("clear", (fx.Win(),)),)).lay(wheel=5, page=5)
    assert hall.do(Battle("roach#1"), "DCC A").do(Answer(0)).match.outcome.won is True


def test_all_lose_on_the_end_page_or_when_every_mouse_is_captured():
    assert Hall("collin:a").lay(wheel=5, page=5).end().do(Answer(0)).match.outcome.won is False
    assert Hall("collin:a").run(tasks.Wound("collin", 4)).do(Answer(0)).match.outcome.winners == ()

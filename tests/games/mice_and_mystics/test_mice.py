"""The rules of setting up, initiative, a mouse's turn, movement, battle and gear."""

import pytest

from boardgames_gui.core.errors import Refused
from boardgames_gui.core.match import Match
from boardgames_gui.core.ready import Ready
from boardgames_gui.games.mice_and_mystics.content.cards import BossCard
from boardgames_gui.games.mice_and_mystics.content.tiles import Scenery
from boardgames_gui.games.mice_and_mystics.game import GAME
from boardgames_gui.games.mice_and_mystics.rules import events, moves, tasks
from boardgames_gui.games.mice_and_mystics.rules.moves import (
    Answer,
    Battle,
    Equip,
    Learn,
    Move,
    Scurry,
    Search,
    Share,
    Use,
)
from boardgames_gui.games.mice_and_mystics.rules.state import Deck
from tests.games.mice_and_mystics.positions import HOOK, WALLED, Hall, refused
from tests.support.tables import offer_of


def begun(players=1, **options):
    match = Match(GAME, offer_of(GAME.id, players, **options).setup)
    for seat in range(players):
        match.act(seat, Ready())
    return match.state


def test_players_share_the_mice_and_may_swap_them_and_their_abilities():
    match = Match(GAME, offer_of(GAME.id, 3).setup)
    assert [mouse.seat for mouse in match.state.board.party] == [0, 1, 2, 0]
    for action in (moves.Swap("filch", "nez"), Learn("filch", "tumble"), moves.Entrust("filch", 2)):
        match.act(0, action)
    filch, tilda = match.state.board.party[1:3]
    assert (filch.abilities, filch.seat, tilda.seat) == (("tumble",), 2, 1)
    for action in (moves.Swap("lily", "filch"), Learn("filch", "zap")):
        with pytest.raises(Refused):
            match.act(0, action)


def test_each_mouse_begins_with_its_gear_one_ability_and_no_cheese():
    collin = begun().board.party[0]
    assert (collin.worn, collin.abilities, collin.cheese) == (
        ("pin-sword", "thimble-breastplate"),
        ("rally-cry",),
        0,
    )


def test_the_chapter_sets_the_table_and_unused_search_cards_are_shuffled():
    state, other = begun(chapter=2), begun(chapter=2, seed=2)
    assert (state.board.face.id, state.board.page, state.board.stash, state.board.end_page) == (
        "kitchen",
        1,
        HOOK,
        state.chapter.end_page,
    )
    assert {state.board.book.encounters[name].grade for name in state.encounters.cards} == {1}
    assert HOOK[0] not in state.search.cards and state.search != other.search
    assert sorted(state.search.cards) == sorted(other.search.cards)


def test_a_round_gives_each_card_one_turn_from_the_top():
    assert Hall("collin:a roach:3 roach:3 nez:a").end().end().turns == ["Roach", "Nez", "Collin"]


def test_an_encounter_with_no_minion_card_on_the_track_shuffles_everyone_and_starts_a_round():
    hall = Hall("collin:r nez:a tilda:a").keep(encounters=Deck(("rat-patrol",))).do(moves.Explore())
    assert (hall.track, hall.turns) == ("rat sergeant tilda nez collin", ["Rat", "Sergeant", "Tilda"])


def test_later_minions_are_shuffled_and_added_at_the_bottom_and_act_this_round():
    hall = Hall("collin:a roach:3").summon(elite_rat=1, roach=1, rat=1)
    assert hall.track == "collin roach rat elite-rat"
    assert hall.end().turns[:3] == ["Roach", "Rat", "Elite rat"]


def test_a_minion_card_leaves_with_its_last_figure():
    assert Hall("collin:a roach:b roach:c nez:a").do(Battle("roach#1"), "D").track == "collin roach nez"
    assert Hall("collin:a roach:b nez:a").do(Battle("roach#1"), "D").track == "collin nez"


def test_a_boss_of_several_cards_uses_two_at_random_and_each_gives_a_turn():
    def cards(seed):
        match = Match(GAME, offer_of(GAME.id, 1, seed=seed).setup)
        hall = Hall("collin:a").amend("vurst", cards=tuple(BossCard(name, 1) for name in "ABC"))
        hall.keep(
            agenda=(tasks.Place({"vurst": 1}), tasks.Order(False)),
            next_ms=hall.match.now_ms + 1,
            chance=match.state.chance,
        )
        hall.match.advance(hall.match.due)
        return frozenset(card.boss_card for card in hall.board.track[1:])

    assert set(map(cards, range(12))) == {frozenset(pair) for pair in ((0, 1), (0, 2), (1, 2))}
    assert Hall("collin:a brodie:3 nez:a").end().turns == ["Brodie: Pounce", "Brodie: Chase", "Nez"]


def test_a_boss_that_joins_other_minions_goes_to_the_bottom_and_its_first_card_rises():
    assert Hall("collin:a nez:a roach:3").summon(brodie=1, dice="C").track == "collin brodie nez roach brodie"
    assert Hall("collin:a nez:a").summon(brodie=1, dice="C").track == "collin nez brodie brodie"


def test_in_an_ambush_each_minion_card_rises_by_a_roll_but_a_surge_ignores_it():
    assert (
        Hall("collin:a nez:a tilda:a roach:3").summon(True, "AF", rat=1).track == "collin rat nez roach tilda"
    )
    assert Hall("collin:a").summon(True, "F", rat=1).track == "rat collin"
    assert (
        Hall("collin:a").lay(wheel=6, encounter="out-of-the-cracks").run(tasks.Reckon()).track
        == "collin roach"
    )


def test_a_card_that_changes_place_still_gets_exactly_one_turn():
    assert Hall("collin:a nez:a rat:3").end().end().end().turns[:4] == ["Nez", "Rat", "Collin", "Rat"]
    hall = Hall("collin:a nez:a tilda:a").give("collin", abilities=("lead-the-way",), cheese=5)
    assert hall.do(Use("lead-the-way", "tilda")).end().end().end().turns == ["Tilda", "Nez", "Tilda"]


def test_a_mouse_moves_and_takes_one_action_in_either_order_but_not_round_it():
    assert refused(Hall("collin:a").do(Search()).do(Move("b")), Scurry(), "done one thing already")
    assert refused(Hall("collin:a").do(Move("b")).do(Search()), Move("c"), "no steps left")


def test_equipping_sharing_and_levelling_up_are_free_once_each_and_end_a_move():
    hall = (
        Hall("collin:a nez:a").give("collin", pack=("acorn-helmet", "quick-boots"), cheese=14).do(Move("b"))
    )
    hall.do(Equip("acorn-helmet")).do(Equip("quick-boots")).do(Share("nez")).do(Share("nez")).do(
        Learn("collin", "follow-me")
    )
    assert (hall.board.turn.has_acted, hall.reach) == (False, {})
    for again in (Equip("quick-boots", on=False), Share("nez"), Learn("collin", "take-heart")):
        assert refused(hall, again, "next turn")


def test_one_ability_a_turn_and_it_costs_cheese():
    hall = Hall("collin:a").give("collin", abilities=("rally-cry", "follow-me"))
    cost = hall.board.book.cards["rally-cry"].cost
    assert refused(hall.give("collin", cheese=cost - 1), Use("rally-cry"), f"costs {cost} cheese")
    assert hall.give("collin", cheese=cost + 5).do(Use("rally-cry"))["collin"].cheese == 5
    assert refused(hall, Use("follow-me"), "ability again next turn")


def test_a_move_is_the_die_plus_move_and_scurrying_rolls_for_another():
    hall = Hall("collin:a").end("F")
    assert (hall.reach["f"], "l" in hall.reach) == (5, False)
    assert hall.do(Scurry(), "A").do(Move("d")).board.turn.steps == 5


def test_walls_are_not_spaces_and_must_be_walked_round():
    assert (Hall("collin:h", rows=WALLED, steps=4).reach["j"], Hall("collin:h").reach["j"]) == (4, 2)


def test_a_yellow_line_costs_three_against_the_arrow_and_one_with_it():
    assert (Hall("collin:a", ledges="b").reach["b"], Hall("collin:b", ledges="b").reach["a"]) == (3, 1)


@pytest.mark.parametrize("line", [{"heights": "b"}, {"gaps": (("a", "b"),)}])
def test_red_lines_and_gaps_are_crossed_only_by_fishhook_or_levitate(line):
    assert refused(Hall("collin:a", 1, **line), Move("b"), "Fishhook")
    assert "b" in Hall("collin:a", 1, **line).lay(stash=HOOK).reach
    assert "b" in Hall("collin:a", 1, **line).give("collin", pack=("levitate",)).do(Use("levitate")).reach


def test_a_space_holds_four_small_figures_or_one_large_and_cannot_be_crossed_when_full():
    full = "collin:a nez:b tilda:b filch:b roach:b"
    assert set(Hall(f"{full} spider:g").reach) == set()
    assert "b" in Hall(full, specials=(("b", "Table"),)).reach


def test_entering_a_minions_space_ends_the_move():
    hall = Hall("collin:a roach:b", steps=2)
    assert "c" not in hall.reach and hall.do(Move("b")).reach == {}


def test_a_mouse_cannot_leave_while_minions_outnumber_mice():
    assert refused(Hall("collin:a roach:a roach:a"), Move("b"), "Too many minions")
    assert Hall("collin:a nez:a roach:a roach:a").reach


def test_entering_water_even_from_water_ends_the_move():
    assert Hall("collin:a", water="bc").do(Move("b")).reach == {}
    assert Hall("collin:b", water="bcd").do(Move("c")).reach == {}


def test_climbing_out_takes_the_whole_move_and_a_test_with_a_die_for_each_mouse_on_the_bank():
    hall = Hall("collin:b nez:a tilda:a", water="b").do(Move("a"), "CCB")
    assert (hall["collin"].space, hall.reach) == ("a", {})
    assert Hall("collin:b nez:a", water="b").do(Move("a"), "CCB")["collin"].space == "b"


def test_mice_cannot_step_against_a_current_and_drift_with_it_or_are_swept_off():
    river = {"water": "bcd", "currents": ("bcd!",)}
    assert refused(Hall("collin:c", **river), Move("b"), "water is too fast")
    assert Hall("collin:c nez:a", **river).end()["collin"].space == "d"
    assert Hall("collin:c nez:a spider:d", **river).end()["collin"].space == "c"
    assert Hall("collin:d nez:a", **river).end().told(events.Captured)


def test_a_mouse_in_water_has_no_free_actions():
    hall = Hall("collin:b nez:a", water="b").give("collin", cheese=3)
    assert refused(hall, Share("nez"), "swimming") and hall.do(Search())


def trapped(figures):
    return Hall(figures, traps="b").lay(traps=(("hall", "b"),))


def test_stopping_on_a_trap_is_safe_and_leaving_tests_move_or_a_tinkerers_lore():
    assert trapped("collin:a").do(Move("b")).dice_rolled("test") == []
    assert trapped("filch:b").do(Move("c"), "CCB")["filch"].space == "c"
    assert trapped("nez:b").do(Move("c"), "CB").dice_rolled("test") == [2]


def test_a_failed_trap_wounds_pays_knocks_down_ends_the_turn_and_is_spent():
    hall = trapped("collin:a nez:y").do(Move("c"))
    collin = hall["collin"]
    assert (collin.space, collin.wounds, collin.cheese, collin.conditions) == ("b", 1, 1, ("knocked-down",))
    assert (hall.board.turn.mouse, hall.board.traps) == ("nez", ())


def test_an_attack_rolls_battle_and_the_bonus_of_exactly_one_weapon():
    hall = Hall("collin:a roach:b").give("collin", worn=("pin-sword", "scissor-blade"))
    assert hall.do(Battle("roach#1", "pin-sword")).dice_rolled("sword") == [3]
    assert refused(Hall("collin:a roach:b").give("collin", worn=()), Battle("roach#1"), "weapon")


def test_melee_reaches_near_enemies_and_only_swords_hit():
    assert Hall("collin:a roach:a roach:b roach:c").targets == ["roach#1", "roach#2"]
    assert Hall("collin:a roach:b").do(Battle("roach#1"), "BCC").told(events.Missed)


def test_a_shooter_hits_what_it_sees_with_bows_but_must_take_a_near_enemy_first():
    assert Hall("lily:a roach:f").do(Battle("roach#1"), "CDDD D").told(events.Defeated)
    assert Hall("lily:a roach:f").do(Battle("roach#1"), "DDDD").told(events.Missed)
    assert refused(Hall("maginos:a roach:f roach:b"), Battle("roach#1"), "next to you first")


def test_sight_is_cut_only_by_walls_and_marked_scenery():
    scenery = tuple(row.replace("#", "A") for row in WALLED)
    assert refused(Hall("lily:m roach:r", rows=WALLED), Battle("roach#1"), "cannot see")
    assert Hall("lily:m roach:r", rows=scenery, props=(Scenery("A", "x"),)).targets == []
    assert Hall("lily:m nez:n roach:r", rows=scenery, props=(Scenery("A", "x", False),)).targets == [
        "roach#1"
    ]


def test_only_a_hit_is_defended_and_each_shield_cancels_one():
    assert Hall("collin:a spider:b").do(Battle("spider#0")).dice_rolled("defence") == []
    assert Hall("collin:a spider:b").do(Battle("spider#0"), "DDD ECC")["spider#0"].wounds == 2


def test_each_side_earns_the_cheese_that_it_rolls():
    hall = Hall("collin:a spider:b").do(Battle("spider#0"), "DAA ACC")
    assert (hall["collin"].cheese, hall.board.wheel) == (2, 1)
    hall = Hall("collin:a rat:a").end("AD AE")
    assert (hall["collin"].cheese, hall.board.wheel) == (1, 1)


def test_a_minion_goes_when_its_wounds_reach_its_life():
    assert (
        Hall("collin:a spider:b").give("spider#0", wounds=2).do(Battle("spider#0"), "D").board.minions == []
    )


def test_players_give_each_boss_wound_to_a_card_and_he_goes_with_the_last():
    hall = Hall("collin:a brodie:b").do(Battle("brodie#0"), "D").do(Answer(1))
    assert [card.boss_card for card in hall.board.track] == [None, 0]
    assert Hall("collin:a brodie:b").do(Battle("brodie#0"), "DD").board.minions == []


@pytest.mark.parametrize(
    ("figures", "purpose", "dice"),
    [
        ("tilda:a nez:a roach:a", "sword", 4),
        ("maginos:a roach:a", "sword", 4),
        ("maginos:a roach:b", "bow", 4),
    ],
)
def test_the_mace_avenges_wounded_friends_and_the_staff_is_melee_in_its_own_space(figures, purpose, dice):
    assert Hall(figures).give("nez", wounds=1).do(Battle("roach#1")).dice_rolled(purpose) == [dice]


def test_the_dagger_pierces_foes_lower_on_the_track():
    rolls = [
        Hall(f).do(Battle("rat#1"), "D").dice_rolled("defence") for f in ("filch:a rat:a", "rat:a filch:a")
    ]
    assert rolls == [[1], [2]]


def test_no_blow_crosses_a_red_line_not_even_a_minions():
    assert Hall("collin:a roach:b", heights="b").lay(stash=HOOK).targets == []
    assert Hall("collin:a spider:b", heights="b").end().attacks == []


def test_a_search_needs_a_star_and_each_mouse_may_succeed_once_a_tile():
    hall = (
        Hall("collin:a nez:a")
        .deck("cheese-crumbs", "cheese-crumbs")
        .do(Search(), "C")
        .end()
        .do(Search(), "B")
    )
    assert (hall["collin"].cheese, hall["nez"].cheese) == (0, 2)
    assert hall.end().do(Search(), "B")["collin"].cheese == 2 and refused(
        hall.end(), Search(), "here already"
    )


def test_party_items_go_to_the_stash_and_other_finds_are_packed_or_swapped_for_cheese():
    assert Hall("collin:a").deck("grape").do(Search(), "B").board.stash == ("grape",)
    kept, sold = (Hall("collin:a").deck("duck").do(Search(), "B").do(Answer(n))["collin"] for n in (0, 1))
    assert (kept.pack, kept.cheese, sold.pack, sold.cheese) == (("duck",), 0, (), 1)


def test_a_scroll_is_free_unless_it_says_otherwise_and_scrolls_and_tricks_are_discarded():
    hall = Hall("collin:a roach:c").give(
        "collin", pack=("scroll-of-plenty", "cheese-pouch", "scroll-of-sparks")
    )
    assert not hall.do(Use("scroll-of-plenty")).do(Use("cheese-pouch")).board.turn.has_acted
    assert hall.do(Use("scroll-of-sparks")).board.turn.has_acted
    assert (hall["collin"].pack, len(hall.match.state.search.discards)) == ((), 3)


def test_a_pack_holds_three_cards_and_any_tricks_and_its_owner_discards_the_excess():
    hall = (
        Hall("collin:a")
        .give("collin", pack=("levitate", "spectacles", "duck", "duck", "quick-boots"))
        .deck("cork-float")
    )
    assert len(hall.do(Search(), "B").do(Answer(0)).board.question.replies) == 4
    assert hall.do(Answer(1))["collin"].pack == ("levitate", "duck", "duck", "quick-boots", "cork-float")
    assert hall.match.view(None).board.party[0].pack == hall["collin"].pack


def test_equipping_meets_requirements_and_fills_each_slot_once():
    hall = Hall("collin:a").give("collin", pack=("crystal-wand", "button-shield", "fork-trident"))
    assert refused(hall, Equip("crystal-wand"), "only for mystics")
    assert len(hall.do(Equip("button-shield"))["collin"].worn) == 3
    assert hall.do(Equip("fork-trident"))["collin"].worn == ("thimble-breastplate", "fork-trident")
    assert "leaf-cloak" in (
        worn := Hall("collin:a").give("collin", pack=("leaf-cloak",)).do(Equip("leaf-cloak"))["collin"].worn
    )
    assert "thimble-breastplate" not in worn


def test_sharing_trades_search_cards_and_cheese_with_one_near_mouse():
    hall = Hall("collin:a nez:b tilda:g filch:c").give("collin", pack=("duck", "duck")).give("nez", cheese=1)
    assert refused(hall, Share("filch", "duck"), "up to your friend") and refused(
        hall, Share("nez", "pin-sword"), "never part"
    )
    hall.do(Share("nez", "duck")).do(Share("nez", taking=True))
    assert (hall["nez"].pack, hall["collin"].cheese) == (("duck",), 1) and refused(
        hall, Share("tilda", "duck"), "next turn"
    )


def test_levelling_up_spends_six_cheese_on_an_unowned_ability_of_the_class():
    hall = Hall("collin:a nez:a").give("collin", cheese=7).give("nez", abilities=("mighty-swing",))
    assert refused(hall, Learn("collin", "zap"), "cannot") and refused(
        hall, Learn("collin", "mighty-swing"), "cannot"
    )
    assert (hall.do(Learn("collin", "stand-firm"))["collin"].cheese, len(hall["collin"].abilities)) == (1, 2)


def test_an_empty_deck_is_rebuilt_from_its_discards():
    assert Hall("collin:a").keep(search=Deck((), ("grape",))).do(Search(), "B").board.stash == ("grape",)
    assert (
        Hall("collin:r").keep(encounters=Deck((), ("rat-patrol",))).do(moves.Explore()).board.encounter
        == "rat-patrol"
    )

"""The minions' powers, what beating a minion gives, and Brodie's path."""

import pytest

from boardgames_gui.games.mice_and_mystics.content.files import shipped_book
from boardgames_gui.games.mice_and_mystics.rules import events, tasks
from boardgames_gui.games.mice_and_mystics.rules.board import DRUM_GIVES, GUARD_GIVES, Thing
from boardgames_gui.games.mice_and_mystics.rules.moves import Answer, Battle, Explore, Use
from boardgames_gui.games.mice_and_mystics.rules.powers import ALARM_FEEDS
from tests.games.mice_and_mystics.positions import Hall

MINIONS = shipped_book().minions
ROACH, BUG, BURR, CAT = "roach#1", "stink-bug#1", "burr#1", "brodie#0"
STATES = pytest.mark.parametrize(
    ("conditions", "works"),
    [((), True), (("webbed",), True), (("stunned",), False), (("knocked-down",), False)],
)
DOWN = ("stunned", "knocked-down")


def kinds(hall):
    return [minion.kind for minion in hall.board.minions]


def wounds(hall):
    return [mouse.wounds for mouse in hall.board.party]


@STATES
def test_a_drummer_on_its_feet_gives_the_others_dice_from_anywhere(conditions, works):
    hall = Hall("collin:a roach:a drummer:3").give("drummer#0", conditions=conditions)
    assert hall.end().dice_rolled("sword") == [MINIONS["roach"].battle + DRUM_GIVES * works]


@STATES
def test_a_beetle_on_its_feet_guards_its_neighbours(conditions, works):
    hall = Hall("collin:a roach:b shield-beetle:c").give("shield-beetle#1", conditions=conditions)
    assert hall.do(Battle(ROACH), "D").dice_rolled("defence") == [
        MINIONS["roach"].defense + GUARD_GIVES * works
    ]


def test_nobody_backs_its_own_kind_or_a_boss_and_a_guard_must_be_near():
    assert Hall("collin:a drummer:a").end().dice_rolled("sword") == [MINIONS["drummer"].battle]
    assert Hall("collin:a vurst:f drummer:3").end().dice_rolled("bow") == [MINIONS["vurst"].battle]
    for kind, beetle in (("shield-beetle", "b"), ("vurst", "b"), ("roach", "d")):
        hall = Hall(f"collin:a {kind}:b shield-beetle:{beetle}")
        assert hall.do(Battle(hall.targets[0]), "D").dice_rolled("defence") == [MINIONS[kind].defense]


@STATES
def test_a_cricket_on_its_feet_feeds_the_wheel_and_never_fights(conditions, works):
    hall = Hall("collin:a cricket:b").give("cricket#0", conditions=conditions).end()
    assert (hall.board.wheel, hall.attacks, hall.places) == (ALARM_FEEDS * works, [], "b")


def test_a_crickets_alarm_can_set_off_a_surge_at_once():
    hall = Hall("collin:a cricket:f nez:a").lay(wheel=5).end()
    assert (hall.board.page, hall.board.turn.mouse) == (2, "nez")


@STATES
def test_a_mother_on_her_feet_hatches_a_roach_that_acts_this_round(conditions, works):
    hall = Hall("collin:a roach-mother:3").give("roach-mother#0", conditions=conditions).end()
    assert (kinds(hall).count("roach"), "Roach" in hall.turns) == (works, works)
    assert [egg.space for egg in hall.told(events.Appeared)] == ["3"] * works


def test_a_mother_still_attacks_and_hatches_nothing_beyond_the_supply():
    hall = Hall("collin:a roach-mother:a roach:3").amend("roach", supply=1).end()
    assert (kinds(hall), hall.attacks) == (["roach-mother", "roach"], [("roach-mother#0", "collin")])


@pytest.mark.parametrize("conditions", [(), DOWN])
def test_when_a_sergeant_falls_his_rats_run_but_no_other_minion_and_no_boss(conditions):
    hall = Hall("collin:a sergeant:b rat:f elite-rat:f roach:f vurst:f").give(
        "sergeant#0", conditions=conditions
    )
    assert len(kinds(hall.run(tasks.Wound("sergeant#0", 1)))) == 5
    hall.run(tasks.Wound("sergeant#0", MINIONS["sergeant"].life))
    assert (kinds(hall), hall.track) == (["roach", "vurst"], "collin roach vurst")


@pytest.mark.parametrize("conditions", [(), DOWN])
def test_a_stink_bug_bursts_over_everyone_near_but_a_boss(conditions):
    hall = Hall("collin:a nez:h lily:g stink-bug:b roach:c roach:d vurst:b").give(BUG, conditions=conditions)
    hall.do(Battle(BUG), "D")
    assert (wounds(hall), hall.places, hall["vurst#0"].wounds) == ([1, 1, 0], "db", 0)


def test_one_burst_sets_off_another_and_all_that_fall_are_the_shooters():
    hall = Hall("lily:a stink-bug:d stink-bug:e roach:f").do(Battle(BUG))
    assert (hall.places, wounds(hall), hall["lily"].beaten) == ("", [0], 3)


def test_a_burst_that_captures_the_last_mouse_loses_the_chapter():
    hall = Hall("collin:a stink-bug:b roach:b").keep(looted=()).give("collin", wounds=3).do(Battle(BUG), "D")
    assert hall.do(Answer(0)).match.outcome.won is False


@pytest.mark.parametrize("conditions", [(), DOWN])
@pytest.mark.parametrize("die", "DC")
def test_a_burr_prickles_whoever_swings_at_it_hit_or_miss(conditions, die):
    assert wounds(Hall("collin:a burr:b").give(BURR, conditions=conditions).do(Battle(BURR), die)) == [1]


def test_a_burr_does_not_prickle_a_shooter_or_a_long_spear():
    assert wounds(Hall("lily:a burr:b").do(Battle(BURR))) == [0]
    assert wounds(Hall("collin:a burr:c").give("collin", worn=("toothpick-spear",)).do(Battle(BURR))) == [0]


@pytest.mark.parametrize("kind", ["roach", "drummer", "spider", "vurst"])
def test_a_prize_goes_to_the_mouse_that_beats_the_minion(kind):
    hall = Hall(f"collin:a nez:a {kind}:b")
    hall.run(tasks.Wound(hall.targets[0], MINIONS[kind].life, "nez"))
    assert [(mouse.cheese, mouse.beaten) for mouse in hall.board.party] == [(0, 0), (MINIONS[kind].prize, 1)]


def with_loot(figures):
    return Hall(figures).keep(looted=()).deck("falling-pot", "duck", "sticky-web")


def test_only_a_rooms_last_minion_drops_a_card_once_and_it_is_never_an_event():
    hall = with_loot("collin:a nez:a roach:b roach:b").do(Battle(ROACH), "D")
    assert not hall.board.question
    hall.end().do(Battle("roach#2"), "D").do(Answer(0))
    assert (hall["nez"].pack, hall.match.state.search.cards) == (("duck",), ("falling-pot", "sticky-web"))
    assert not hall.deck("duck").summon(roach=1).run(tasks.Wound(ROACH, 1, "nez")).board.question


def test_loot_does_not_leave_the_events_that_it_passes_over_for_the_next_search():
    hall = with_loot("collin:a roach:b").deck("duck", "falling-pot", "levitate").do(Battle(ROACH), "D")
    assert hall.match.state.search.cards == ("duck", "falling-pot")


def test_there_is_loot_when_the_rats_run_away_and_again_in_the_next_room():
    hall = with_loot("collin:r sergeant:q rat:a").run(tasks.Wound("sergeant#0", 9, "collin")).do(Answer(0))
    hall.deck("levitate").lay(extra_life=9).do(Explore())
    hall.run(*(tasks.Wound(minion.id, 9, "collin") for minion in hall.board.minions)).do(Answer(0))
    assert hall["collin"].pack == ("duck", "levitate")


def test_loot_is_not_lost_when_no_mouse_struck_the_blow_or_the_one_that_did_is_captured():
    snared = with_loot("collin:y nez:a roach:c").lay(things=(Thing("hall", "a", "snare"),)).end().end()
    burst = with_loot("collin:a nez:3 stink-bug:b").give("collin", wounds=3).do(Battle(BUG), "D")
    assert [(hall.board.question.mouse, hall.board.question.card) for hall in (snared, burst)] == [
        ("nez", "duck")
    ] * 2


@pytest.mark.parametrize("pounces", [True, False])
def test_a_snare_catches_brodie_once_he_has_swiped(pounces):
    hall = Hall("collin:a brodie:c").lay(things=(Thing("hall", "a", "snare"),)).run(tasks.Prowl(CAT, pounces))
    assert (hall.attacks, hall.do(Answer(0)).track, hall.board.things) == (
        [(CAT, "collin")],
        "collin brodie",
        (),
    )


def test_a_minion_that_is_tossed_onto_a_snare_springs_it():
    hall = Hall("collin:a roach:b").give("collin", worn=("fork-trident",))
    hall.lay(things=tuple(Thing("hall", space, "snare") for space in "ejotys"))
    assert hall.do(Use("fork-trident", ROACH)).places == ""


def chase(figures, **options):
    return Hall(figures, **options).run(tasks.Prowl(CAT, pounces=False))


@pytest.mark.parametrize(("way", "victims"), [("b", ("collin", ROACH)), ("g", ("collin",))])
def test_of_equal_paths_the_players_choose_brodies(way, victims):
    hall = chase("collin:a roach:b brodie:h")
    assert (hall.board.question.about, hall.offered, hall[CAT].space) == ("chase", ["b", "g"], "h")
    assert (hall.pick(way).attacks, hall.told(events.Moved)[0].path) == ([(CAT, *victims)], (way, "a"))


def test_they_choose_fork_by_fork_and_he_keeps_to_what_they_chose():
    hall = chase("collin:a roach:b brodie:o").pick("n").pick("h").pick("b")
    assert (hall.told(events.Moved)[0].path, hall.dice_rolled("move")) == (("n", "h", "b", "a"), [2])


def test_they_are_not_asked_if_it_makes_no_odds_unless_they_settle_all_ties():
    assert chase("collin:a brodie:h").attacks == [(CAT, "collin")]
    assert chase("collin:a brodie:h", ties=True).offered == ["b", "g"]


@pytest.mark.parametrize("pounces", [True, False])
def test_a_chapters_own_prowler_stops_only_where_it_fits_and_gets_up_when_knocked_down(pounces):
    hall = Hall("collin:a brodie:c").amend("brodie", powers=()).run(tasks.Prowl(CAT, pounces))
    assert hall[CAT].space == "b"
    hall = Hall("collin:a brodie:c").amend("brodie", large=False).give(CAT, conditions=("knocked-down",))
    assert (hall.run(tasks.Prowl(CAT, pounces)).attacks, hall[CAT].conditions) == ([], ())

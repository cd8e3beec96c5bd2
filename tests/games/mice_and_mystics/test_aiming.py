"""Sight, the attacks that a mouse can make this turn, and the dangers that it is warned of."""

from fractions import Fraction
from itertools import combinations, product

import pytest
from msgspec.structs import replace

from boardgames_gui.games.mice_and_mystics.content import tiles
from boardgames_gui.games.mice_and_mystics.content.dice import FACES, count
from boardgames_gui.games.mice_and_mystics.content.files import shipped_tiles
from boardgames_gui.games.mice_and_mystics.rules import aiming, dangers, events, moves
from boardgames_gui.games.mice_and_mystics.rules.moves import Battle, Move, Search
from tests.games.mice_and_mystics.positions import ROWS, WALLED, Hall, face

ROACH = "roach#1"
RIVER = {"water": "bc", "currents": ("bc!",)}


def is_inside_for_a_while(start, end, cell):
    """Another way to the same answer: clip the line to the cell, in exact fractions."""
    first, last = Fraction(0), Fraction(1)
    for begins, ends, middle in zip(start, end, cell, strict=True):
        if begins != ends:
            low, high = sorted((middle + Fraction(side, 2) - begins) / (ends - begins) for side in (-1, 1))
            first, last = max(first, low), min(last, high)
        elif abs(begins - middle) >= Fraction(1, 2):
            return False
    return first < last


@pytest.mark.parametrize("halves", [2, pytest.param(8, marks=pytest.mark.full)])
def test_a_line_passes_through_a_cell_exactly_when_some_of_it_is_inside(halves):
    points = list(product([Fraction(n, 2) for n in range(-halves, halves + 1)], repeat=2))
    for start, end in combinations(points, 2):
        wanted, ends = is_inside_for_a_while(start, end, (0, 0)), (complex(*start), complex(*end))
        assert tiles._passes_through(*ends, (0, 0)) == tiles._passes_through(*ends[::-1], (0, 0)) == wanted


def test_nobody_sees_down_the_seam_of_a_wall_that_is_two_cells_thick():
    assert not face("hall", rows=WALLED).terrain.sees("c", "u")


def test_a_line_may_graze_one_wall_but_not_squeeze_between_two_corners():
    def sees(*rows):
        return face("hall", rows=(*rows, *ROWS[2:])).terrain.sees("a", "h")

    assert sees("a#bbccddeeff", "ghiiiijjkkll") and not sees("a#bbccddeeff", "#hiiiijjkkll")


def test_in_every_room_sight_goes_both_ways_and_neighbours_see_each_other():
    for room in (side for tile in shipped_tiles().values() for side in (tile.castle, tile.tunnels)):
        there, back = tiles.Terrain(room), tiles.Terrain(room)
        for one in there.spaces:
            assert all(
                there.sees(one, other) and back.sees(other, one) for other in (one, *there.touching[one])
            )


def walks(hall, weapon=None):
    return {
        foe: aim.route and "".join(aim.route.path) for foe, aim in aiming.aims(hall.board, weapon).items()
    }


def test_a_mouse_aims_from_where_it_stands_or_after_the_shortest_walk_and_no_further():
    assert walks(Hall("collin:a roach:g roach:e roach:f")) == {ROACH: None, "roach#2": "bcd"}


def test_of_walks_it_takes_the_one_with_the_best_odds_but_it_never_walks_needlessly():
    assert walks(Hall("nez:a collin:i roach:c")) == {ROACH: "bhi"}
    assert walks(Hall("nez:b collin:i roach:c")) == {ROACH: None}


def test_a_shooter_walks_until_it_sees_and_each_weapon_has_its_own_aims():
    assert walks(Hall("lily:m roach:r", rows=WALLED))[ROACH]
    hall = Hall("collin:a roach:d").give("collin", worn=("pin-sword", "seed-sling"))
    assert (walks(hall, "seed-sling"), walks(hall, "pin-sword")) == ({ROACH: None}, {ROACH: "bc"})


def test_no_aim_leads_over_a_trap_or_into_water_unless_the_mouse_need_not_mind():
    trapped = Hall("collin:a roach:d", 2, traps="b").lay(traps=(("hall", "b"),))
    wet = Hall("collin:a roach:d", 2, water="c")
    assert walks(trapped) == walks(wet) == {}
    for hall, gear in ((trapped, "quick-boots"), (wet, "cork-float")):
        assert walks(hall.give("collin", worn=("pin-sword", gear))) == {ROACH: "bc"}


def test_a_mouse_that_has_acted_or_is_stunned_has_no_aims_and_a_pinned_one_cannot_walk_to_any():
    assert walks(Hall("collin:a roach:b").do(Search())) == {}
    assert walks(Hall("collin:a roach:b").give("collin", conditions=("stunned",))) == {}
    assert walks(Hall("collin:a roach:b").give("collin", space=None)) == {}
    assert set(walks(Hall("collin:a roach:a roach:a roach:d"))) == {ROACH, "roach#2"}


def test_an_aim_has_the_dice_that_are_rolled_after_its_walk_and_their_true_odds():
    hall = Hall("collin:a roach:d")
    aim = aiming.aims(hall.board)[ROACH]
    hall.do(Move(aim.route.path[-1])).do(Battle(ROACH), "D")
    (dice,), (shields,) = hall.dice_rolled("sword"), hall.dice_rolled("defence")
    rolls = list(product(range(len(FACES)), repeat=dice + shields))
    wounding = sum(count(roll[:dice], "sword") > count(roll[dice:], "shield") for roll in rolls)
    assert (aim.strike.dice, aim.chance) == (dice, pytest.approx(wounding / len(rolls)))


def gravity(danger):
    return danger and ("grave" if danger.is_grave else "mild")


@pytest.mark.parametrize(
    ("space", "worn", "wanted"), [("c", (), "grave"), ("b", (), None), ("c", ("cork-float",), None)]
)
def test_ending_a_turn_is_grave_just_where_the_water_would_capture(space, worn, wanted):
    hall = Hall(f"collin:{space} nez:a", **RIVER).give("collin", worn=worn)
    assert gravity(dangers.of_ending(hall.board, hall["collin"])) == wanted
    assert bool(hall.end().told(events.Captured)) == bool(wanted)


@pytest.mark.parametrize(
    ("figures", "wheel", "page", "wanted"),
    [
        ("collin:a", 5, 5, "grave"),
        ("collin:a", 4, 5, None),
        ("collin:a", 5, 4, None),
        ("collin:a nez:a", 5, 5, None),
        ("collin:a roach:3", 5, 5, None),
    ],
)
def test_ending_a_turn_is_grave_just_when_dawdling_would_lose_the_chapter(figures, wheel, page, wanted):
    hall = Hall(figures).lay(wheel=wheel, page=page)
    assert gravity(dangers.of_ending(hall.board, hall["collin"])) == wanted
    assert (hall.end().board.phase == "ending") == bool(wanted)


@pytest.mark.parametrize(
    ("path", "changes", "wanted"),
    [
        ("b", {}, "mild"),
        ("bc", {}, "grave"),
        ("bc", {"worn": ("cork-float",)}, None),
        ("g", {}, None),
        ("gm", {}, "mild"),
        ("m", {"space": "g"}, "mild"),
        ("gm", {"wounds": 3}, "grave"),
        ("gm", {"worn": ("quick-boots",)}, None),
    ],
)
def test_a_walk_warns_of_currents_and_of_stepping_off_a_trap(path, changes, wanted):
    hall = Hall("collin:a", traps="g", **RIVER).lay(traps=(("hall", "g"),)).give("collin", **changes)
    assert gravity(dangers.of_walking(hall.board, hall["collin"], tuple(path))) == wanted


def of_striking(hall, target):
    aim, mouse = aiming.aims(hall.board)[target], hall[hall.board.turn.mouse]
    there = replace(mouse, space=aim.route.path[-1]) if aim.route else mouse
    return gravity(dangers.of_striking(hall.board, there, aim.strike))


@pytest.mark.parametrize("kind", ["burr", "stink-bug"])
def test_a_blow_warns_of_prickles_and_bursts_from_where_it_will_be_struck(kind):
    assert of_striking(Hall(f"collin:a {kind}:d"), f"{kind}#1") == "mild"
    assert of_striking(Hall(f"collin:a {kind}:d").give("collin", wounds=3), f"{kind}#1") == "grave"
    assert of_striking(Hall(f"lily:a {kind}:d"), f"{kind}#1") is None


def test_a_burst_is_grave_for_a_friend_on_its_last_heart_and_adds_to_prickles():
    assert of_striking(Hall("lily:a collin:e stink-bug:d").give("collin", wounds=3), "stink-bug#1") == "grave"
    hall = Hall("collin:a burr:b").amend("burr", powers=("prickles", "bursts")).give("collin", wounds=2)
    assert of_striking(hall, "burr#1") == "grave"


def test_ending_an_untouched_turn_is_grave_only_with_a_minion_in_reach():
    halls = Hall("collin:a rat:c"), Hall("collin:a rat:3"), Hall("collin:a rat:c").do(moves.Move("b"))
    assert [gravity(dangers.of_ending(hall.board, hall["collin"])) for hall in halls] == ["grave", None, None]

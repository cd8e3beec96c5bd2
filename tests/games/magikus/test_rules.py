from collections import Counter

import pytest
from msgspec.structs import replace

from boardgames_gui.core.errors import Refused
from boardgames_gui.core.rules import Secret, Setup
from boardgames_gui.games.magikus.rules import moves
from boardgames_gui.games.magikus.rules.house import STANDARD
from boardgames_gui.games.magikus.rules.moves import (
    MakeRecipe,
    PickBrick,
    PlaceBat,
    PlaceOwl,
    Roll,
    Steal,
    Take,
    TakeBat,
)
from boardgames_gui.games.magikus.rules.pieces import COLOURS
from boardgames_gui.games.magikus.rules.state import Bat
from tests.games.magikus.positions import EMPTY, RULES, colours, hand, legal, loaded, play, position, roll

SHELF = "R R G . / . . . . / Y B G Y / . B . ."
SECRET = replace(STANDARD, secret_spell=True)


def refused(state, action, because, seat=None):
    with pytest.raises(Refused, match=because):
        RULES.apply(state, state.turn if seat is None else seat, action)


class TestPieces:
    def test_the_shelf_is_four_by_four_with_four_of_each_colour(self):
        assert (STANDARD.rows, STANDARD.columns) == (4, 4)
        assert Counter(position().shelf) == dict.fromkeys(COLOURS, 4)

    def test_no_line_of_the_standard_shelf_holds_all_four_colours(self):
        assert [len({STANDARD.cells[cell] for cell in STANDARD.line(perch)}) for perch in range(8)] == [3] * 8

    def test_there_is_a_perch_for_each_row_and_each_column(self):
        assert legal(position()) == [PlaceOwl(perch) for perch in range(8)]
        assert [list(STANDARD.line(perch)) for perch in (1, 6)] == [[4, 5, 6, 7], [2, 6, 10, 14]]
        refused(position(), PlaceOwl(8), "no branch")

    def test_the_die_shows_the_four_colours_white_and_black_about_equally(self):
        start = position(owl=0)
        faces = Counter(
            play(replace(start, chance=replace(start.chance, draws=n)), Roll()).face for n in range(3000)
        )
        assert faces.keys() == {*COLOURS, "white", "black"}
        assert all(430 < count < 570 for count in faces.values())

    def test_everyone_starts_with_nothing_and_needs_one_of_each(self):
        state = RULES.start(Setup(3, {}, STANDARD))
        assert [(player.ingredients, player.recipe) for player in state.players] == [((), COLOURS)] * 3
        assert all(state.shelf)


class TestATurn:
    def test_the_chosen_player_begins_and_play_goes_clockwise(self):
        state, order = play(RULES.start(Setup(3, {}, STANDARD, first=2)), PlaceOwl(0)), []
        for _ in range(4):
            order.append(state.turn)
            state = roll(state, "yellow")  # which the top row lacks
        assert order == [2, 0, 1, 2]

    def test_nobody_acts_out_of_turn(self):
        refused(position(), PlaceOwl(0), "not your turn", seat=1)

    def test_the_owl_is_placed_before_the_die_is_rolled(self):
        refused(position(), Roll(), "First put the owl")
        refused(roll(position(SHELF, owl=0), "red"), PlaceOwl(1), "First take")

    def test_the_owl_may_stay_where_it_was(self):
        state = roll(position(SHELF, owl=0), "blue")
        assert hand(roll(state, "green"), 1) == "G"

    def test_with_an_empty_shelf_the_owl_is_skipped(self):
        state = position(EMPTY, ("RR", "YY"))
        assert legal(state) == [Roll()]
        refused(state, PlaceOwl(0), "shelf is empty")

    def test_with_an_empty_shelf_one_roll_goes_round_until_someone_has_black(self):
        step = RULES.apply(loaded(position(EMPTY, ("RR", "YY", "G")), "red", "white", "black"), 0, Roll())
        assert [(event.seat, event.face) for event in step.events] == [(0, "red"), (1, "white"), (2, "black")]
        assert (step.state.turn, step.state.phase, hand(step.state, 0)) == (2, "black", "RR")

    def test_a_colour_takes_that_ingredient_from_the_owls_line(self):
        state = roll(position(SHELF, owl=0), "green")
        assert (hand(state, 0), state.shelf[2], state.shelf[10], state.turn) == ("G", None, "green", 1)

    def test_among_several_of_the_colour_the_player_chooses(self):
        state = roll(position(SHELF, owl=0), "red")
        assert legal(state) == [Take(0), Take(1)]
        refused(state, Take(2), "take a toadstool")
        refused(state, Take(8), "cannot see")
        assert play(state, Take(1)).shelf[:2] == ("red", None)

    def test_a_colour_that_the_line_lacks_gives_nothing(self):
        state = roll(position(SHELF, owl=0), "blue")
        assert (hand(state, 0), state.turn) == ("", 1)

    def test_a_colour_already_held_is_still_taken_and_the_spare_guards_against_theft(self):
        state = roll(position(SHELF, ("G", ""), owl=0), "green")
        assert hand(state, 0) == "GG"
        assert hand(play(roll(state, "black"), Steal(0, "green")), 0) == "G"

    def test_white_takes_any_one_ingredient_of_the_line(self):
        state = roll(position(SHELF, owl=5), "white")
        assert legal(state) == [Take(1), Take(9), Take(13)]
        assert hand(play(state, Take(9)), 0) == "B"

    def test_white_on_an_empty_line_gives_nothing(self):
        state = roll(position(SHELF, owl=1), "white")
        assert (hand(state, 0), state.turn) == ("", 1)

    def test_black_steals_a_chosen_ingredient_from_a_chosen_player(self):
        state = roll(position(SHELF, ("B", "RY", "G"), owl=0), "black")
        assert legal(state) == [Steal(1, "red"), Steal(1, "yellow"), Steal(2, "green")]
        refused(state, Steal(0, "blue"), "yours already")
        refused(state, Steal(2, "red"), "has no toadstool")
        state = play(state, Steal(1, "yellow"))
        assert ([hand(state, seat) for seat in range(3)], state.turn) == (["BY", "R", "G"], 1)

    def test_black_with_nothing_to_steal_rolls_again_with_the_owl_where_it_is(self):
        state = roll(position(SHELF, ("R", ""), owl=0), "black")
        assert (state.turn, legal(state)) == (0, [Roll()])
        refused(state, PlaceOwl(2), "stays where it is")
        assert hand(roll(state, "green"), 0) == "GR"

    def test_holding_the_whole_recipe_wins_at_once(self):
        assert RULES.outcome(roll(position(SHELF, ("RYB", ""), owl=0), "green")).winners == (0,)
        assert RULES.outcome(play(roll(position(SHELF, ("RYB", "G"), owl=0), "black"), Steal(1, "green")))
        assert RULES.outcome(roll(position(SHELF, ("RYY", ""), owl=0), "green")) is None

    def test_a_perchs_chance_counts_the_faces_that_bring_something_needed(self):
        assert RULES.view(position(SHELF, ("G", "")), 0).chances == (2, 0, 3, 2, 3, 3, 0, 2)


class TestTheFifthElement:
    def test_the_bat_starts_beside_the_shelf_held_by_nobody(self):
        assert RULES.start(Setup(2, {}, replace(STANDARD, fifth_element=True))).bat == Bat(None, None)
        refused(roll(position(SHELF, ("", "R"), owl=0), "black"), TakeBat(), "rolled the glove")

    @pytest.mark.parametrize("bat", [Bat(), Bat(1), Bat(1, perch=3), Bat(0)])
    def test_black_can_take_the_bat_wherever_it_is(self, bat):
        state = play(roll(position(SHELF, ("", "R"), owl=0, bat=bat), "black"), TakeBat())
        assert (state.bat.holder, hand(state, 1), state.turn) == (0, "R", 1)

    @pytest.mark.parametrize("bat", [Bat(), Bat(1), Bat(1, perch=3), Bat(0)])
    def test_a_steal_is_followed_by_putting_the_bat_on_a_perch(self, bat):
        state = play(roll(position(SHELF, ("", "R"), owl=0, bat=bat), "black"), Steal(1, "red"))
        assert legal(state) == [PlaceBat(perch) for perch in range(8)]
        state = play(state, PlaceBat(5))
        assert (state.bat, state.bat.holder, hand(state, 0), state.turn) == (Bat(0, 5), None, "R", 1)

    def test_with_an_empty_shelf_the_bat_goes_to_a_perch_by_itself(self):
        state = play(roll(position(EMPTY, ("", "R"), owl=0, bat=Bat(1)), "black"), Steal(1, "red"))
        assert (state.bat.holder, state.turn) == (None, 1)

    def test_a_win_is_checked_after_the_steal_and_before_the_bat_is_placed(self):
        state = play(roll(position(SHELF, ("RYB", "G"), owl=0, bat=Bat(0)), "black"), Steal(1, "green"))
        assert RULES.outcome(state).winners == (0,)

    def test_the_bats_perch_is_closed_to_all_but_whoever_put_it_there(self):
        refused(position(SHELF, bat=Bat(1, perch=2)), PlaceOwl(2), "bat guards")
        assert play(position(SHELF, bat=Bat(0, perch=2)), PlaceOwl(2)).owl == 2

    def test_the_owl_may_not_stay_on_a_closed_perch(self):
        refused(position(SHELF, owl=2, bat=Bat(1, perch=2)), Roll(), "Move the owl")

    def test_the_perch_opens_when_the_bat_moves(self):
        state = play(roll(position(SHELF, ("", "", ""), owl=0, bat=Bat(2, perch=2)), "black"), TakeBat())
        assert PlaceOwl(2) in legal(state)

    def test_with_nothing_to_steal_the_choice_is_the_bat_or_another_roll(self):
        assert legal(roll(position(SHELF, owl=0, bat=Bat()), "black")) == [Roll(), TakeBat()]
        refused(roll(position(SHELF, ("", "R"), owl=0, bat=Bat()), "black"), Roll(), "rolled the glove")

    def test_winning_needs_the_bat_in_hand(self):
        for bat in (Bat(), Bat(1), Bat(0, perch=4)):
            assert RULES.outcome(roll(position(SHELF, ("RYB", ""), owl=0, bat=bat), "green")) is None
        assert RULES.outcome(roll(position(SHELF, ("RYB", ""), owl=0, bat=Bat(0)), "green"))
        assert RULES.outcome(play(roll(position(SHELF, ("RYBG", ""), owl=0, bat=Bat(1)), "black"), TakeBat()))


class TestTheSecretSpell:
    def picked(self, house=SECRET):
        return play(RULES.start(Setup(2, {}, house)), *map(PickBrick, colours("RRR" + "BBB" + "YYG" + "GGR")))

    def test_the_pile_holds_six_bricks_of_each_colour(self):
        state = RULES.start(Setup(2, {}, SECRET))
        assert Counter(RULES.view(state, None).pile) == dict.fromkeys(COLOURS, 6)
        refused(play(state, *[PickBrick("red")] * 6), PickBrick("red"), "all gone")

    def test_bricks_are_picked_three_at_a_time_twice_round_from_the_starting_player(self):
        state, pickers = RULES.start(Setup(3, {}, SECRET, first=1)), []
        while state.phase == "bricks":
            pickers.append(state.turn)
            state = play(state, legal(state)[0])
        assert pickers == [1, 1, 1, 2, 2, 2, 0, 0, 0] * 2

    def test_a_recipe_is_any_four_of_ones_own_six_bricks(self):
        for wrong in ("RRR", "RRRYY", "RRRR", "RRYB"):
            refused(self.picked(), MakeRecipe(colours(wrong)), "4 of your own bricks")
        assert play(self.picked(), MakeRecipe(colours("RYRR"))).players[0].recipe == colours("RRRY")

    def test_recipes_are_made_in_any_order_and_play_then_begins_with_the_starting_player(self):
        state = RULES.apply(self.picked(), 1, MakeRecipe(colours("BBBG"))).state
        refused(state, MakeRecipe(colours("BBGG")), "is ready", seat=1)
        state = play(state, MakeRecipe(colours("RRRY")))
        assert (state.phase, state.turn) == ("owl", 0)

    def test_only_its_owner_sees_a_recipe_and_the_bricks_put_away(self):
        state = position(SHELF, ("RB", "G"), recipes=("RRRYYG", "BBBGGR"))
        own = RULES.view(state, 0).players[0]
        assert (own.recipe, own.bricks) == (colours("RRRY"), colours("YG"))
        for other in (1, None):
            seen = RULES.view(state, other).players[0]
            assert (seen.recipe, seen.bricks, seen.ingredients) == (None, (), colours("RB"))

    def test_only_its_owner_is_told_of_a_recipe(self):
        events = RULES.apply(self.picked(), 0, MakeRecipe(colours("RRRY"))).events
        assert events == (moves.RecipeMade(0), Secret(moves.RecipeChosen(0, colours("RRRY")), (0,)))

    def test_repeats_count_and_the_winner_shows_the_recipe(self):
        recipes = ("GGRYYB", "BBBGGR")
        assert RULES.outcome(roll(position(SHELF, ("RYB", ""), owl=0, recipes=recipes), "green")) is None
        won = roll(position(SHELF, ("RYG", ""), owl=0, recipes=recipes), "green")
        assert [player.recipe for player in RULES.view(won, None).players] == [colours("GGRY"), None]

    def test_with_the_bat_too_a_secret_recipe_alone_does_not_win(self):
        start = position(SHELF, ("RYG", ""), owl=0, recipes=("GGRYYB", "BBBGGR"), bat=Bat())
        assert RULES.outcome(roll(start, "green")) is None
        assert RULES.outcome(roll(replace(start, bat=Bat(0)), "green"))

"""Which pawn a seat's "choose" key picks."""

from itertools import product

from boardgames_gui.core.simulate import simulate
from boardgames_gui.games.magic_maze_kids.game import GAME
from boardgames_gui.games.magic_maze_kids.keys import Command
from boardgames_gui.games.magic_maze_kids.rules.moves import Move
from boardgames_gui.games.magic_maze_kids.steering import CALLS, LOOKING_MS
from tests.games.magic_maze_kids.positions import drawn, fetch, shipped
from tests.games.magic_maze_kids.sofa import Sofa


def presses_in_bot_games(players, seeds):
    """Bots' games of D are played again, and each mover presses "choose" until it has that pawn."""
    counts = []
    for seed in seeds:
        sofa = Sofa(shipped("D", players, seed, begin=False))
        match = sofa.play.match
        for made in simulate(GAME, match.setup, ["normal"] * players).moves:
            sofa.schedule.advance(made.at_ms)
            if isinstance(made.action, Move):
                counts.append(0)
                while match.state.chosen[made.seat] != made.action.pawn:
                    sofa.key(made.seat, Command.CHOOSE)
                    counts[-1] += 1
            sofa.schedule.act(made.seat, made.action, made.at_ms)
    return counts


def visits(sofa, presses, seat=0):
    return [sofa.key(seat, Command.CHOOSE).play.state.chosen[seat] for _ in range(presses)]


def test_the_wanted_pawn_is_within_two_presses_nine_times_in_ten():
    """Of the moves that need another pawn."""
    presses = [count for players in (1, 4) for count in presses_in_bot_games(players, range(3)) if count]
    assert sum(count <= 2 for count in presses) > 0.9 * len(presses)


def test_every_pawn_comes_round_and_each_press_goes_where_it_was_shown_to():
    sofa, seen = Sofa(shipped("D", 2)), []
    for _ in range(20):
        shown = sofa.controller.next_pawn_of(0)
        seen += visits(sofa, 1)
        assert seen[-1] == shown
    assert sorted(seen[:10]) == list(range(10)) and seen[:10] == seen[10:]


def test_a_pawn_on_the_heros_way_comes_before_a_nearer_one_and_one_that_cannot_be_moved_comes_last():
    forest = "Q-o-P-o-o-W-o-s\n|\nK"
    assert visits(Sofa(drawn(forest, (fetch("prince", "mushroom"),), players=2)), 3) == [2, 1, 3]


def test_other_peoples_moves_do_not_shuffle_the_order_while_someone_is_looking():
    calm, busy = (Sofa(shipped("D", 2)) for _ in range(2))
    seen = []
    for press in range(10):
        seen += visits(busy, 1)
        busy.key(1, Command.SOUTH if press % 2 else Command.NORTH).wait(LOOKING_MS / 2000)
    assert seen == visits(calm, 10)
    assert any(isinstance(move.action, Move) for move in busy.play.match.moves)


def test_every_hero_is_two_presses_away_by_the_same_two_keys_whoever_holds_that_direction():
    sofa = Sofa(shipped("D", 4))
    forest, start = sofa.play.position.forest, sofa.play.position.at
    for seat, (hero, direction) in product(range(4), CALLS.items()):
        sofa.key(seat, Command.CHOOSE).key(seat, Command.DO).key(seat, Command(direction))
        assert sofa.play.state.chosen[seat] == forest.pawn(hero) and not sofa.controller.calls_of(seat)
    assert sofa.play.position.at == start


def test_a_second_press_ends_the_call():
    sofa = Sofa(drawn("Q-P-o")).key(0, Command.DO).key(0, Command.DO).key(0, Command.EAST)
    assert sofa.play.where("prince") == (2, 0)


def test_a_new_card_gives_everyone_the_hero_that_the_prompt_names():
    card = (fetch("princess", "mushroom"), fetch("prince", "orchid"))
    assert drawn("r-P-Q-s", card, players=2, any_order=True).state.chosen == (1, 1)

"""One seeded game of each kind reads as it did before: the same moves, words, times and result.

A log holds only what players are told, so a change inside the program leaves it alone. After a change that
players are meant to see, `python -m tests.release.test_golden_logs` writes the logs again.
"""

import json
from pathlib import Path

import pytest
from msgspec.structs import asdict

from boardgames_gui.core.chairs import names_of
from boardgames_gui.core.match import Match
from boardgames_gui.core.simulate import result_of, simulate
from tests.support.tables import NAMES, chairs_of, offer_of

LOGS = Path(__file__).parent / "golden"
GAMES = {
    "magikus": {"players": 3, "fifth_element": True, "secret_spell": True},
    "magic-maze-kids": {"players": 3, "board": "D"},
    "gnomes-at-night": {"players": 2, "board": "B"},
    "flick-maze": {"players": 2, "mode": "two-goal"},
    "mice-and-mystics": {"players": 2, "chapter": 2},
}


def lines_of(game_id):
    offer = offer_of(game_id, seed=7, **GAMES[game_id])
    game, setup = offer.game, offer.setup
    played, match = simulate(game, setup, ["normal"] * setup.players), Match(game, setup)
    names = names_of(chairs_of("P" * setup.players))

    def sentences(told):
        for item in told:
            only = "" if item.only is None else f" (only for {', '.join(NAMES[s] for s in item.only)})"
            if sentence := game.words.event(item.event, names):
                yield f"    {sentence}{only}"

    yield from map(str, game.words.notes(setup))
    for move in played.moves:
        yield from sentences(match.advance(move.at_ms))
        advice = game.words.advice(move.action, match.view(move.seat), names)
        yield f"{move.at_ms} ms, {names[move.seat]}: {advice}"
        yield from sentences(match.act(move.seat, move.action))
    yield from sentences(match.advance(played.now_ms))
    yield json.dumps(asdict(result_of(match)))


@pytest.mark.parametrize("game_id", GAMES)
def test_a_seeded_game_reads_as_its_golden_log(game_id):
    assert list(lines_of(game_id)) == (LOGS / f"{game_id}.txt").read_text("utf-8").splitlines()


if __name__ == "__main__":
    for game_id in GAMES:
        (LOGS / f"{game_id}.txt").write_text("".join(f"{line}\n" for line in lines_of(game_id)), "utf-8")

"""`boardgames simulate`."""

import json
from argparse import Namespace
from collections import Counter

from msgspec.structs import asdict, replace

from boardgames_gui.commands.setup import read_setup
from boardgames_gui.core.sentences import counted
from boardgames_gui.core.simulate import Result, result_of, simulate


def print_result(result: Result) -> None:
    print(json.dumps(asdict(result)), flush=True)


def simulate_games(arguments: Namespace) -> int:
    offer, chairs = read_setup(arguments, all_bots=True)
    skills, first_seed, games = [chair.skill for chair in chairs], arguments.seed or 0, arguments.games
    wins: Counter[int] = Counter()
    totals: Counter[str] = Counter()
    for seed in range(first_seed, first_seed + games):
        match = simulate(offer.game, replace(offer.setup, seed=seed), skills, arguments.pace or "normal")
        result = result_of(match)
        if arguments.json:
            print_result(result)
        wins.update(result.winners)
        totals.update(
            finished=int(result.finished), actions=result.actions, ms=match.now_ms, won=int(bool(result.won))
        )
        totals.update(
            together=result.won is not None, scored=result.score is not None, score=result.score or 0
        )
    if arguments.json:
        return 0

    played = counted("{count} game", "{count} games", games)
    print(f"{offer.game.title}: {played}, {totals['finished']} finished")
    print(
        f"On average {totals['actions'] / games:.1f} actions, in {totals['ms'] / games / 1000:.0f} s of play"
    )
    if totals["together"]:
        print(f"Won together: {totals['won']} ({totals['won'] / games:.1%})")
    else:
        for seat, skill in enumerate(skills):
            won = counted("{count} win", "{count} wins", wins[seat])
            print(f"Seat {seat} ({skill}): {won} ({wins[seat] / games:.1%})")
    if totals["scored"]:
        print(f"Mean score: {totals['score'] / totals['scored']:.1f}")
    return 0

"""Mice and Mystics: how often bots win, which is seeded, and how long a chapter takes to simulate."""

import os
import time
from collections import Counter
from multiprocessing import Pool

from boardgames_gui.core.match import Match
from boardgames_gui.core.simulate import simulate
from boardgames_gui.games.mice_and_mystics import campaign
from boardgames_gui.games.mice_and_mystics.content.files import CHAPTERS, shipped_book, shipped_chapter
from boardgames_gui.games.mice_and_mystics.game import GAME
from boardgames_gui.games.mice_and_mystics.rules import events
from tests.benchmarks.report import report
from tests.games.mice_and_mystics.child import led_by_tips
from tests.support.tables import offer_of

SEEDS, CAMPAIGNS, CHILDREN = 200, 40, 100


def wins(seed, chapter, level="normal", party=None):
    setup = offer_of(GAME.id, 1, seed=seed, chapter=chapter, difficulty=level, party=party).setup
    return simulate(GAME, setup, [level]).outcome.won


def swaps(hero):
    """For each of the others in turn, in the chapters whose own party lacks this hero."""
    open_to = [n for n in CHAPTERS if hero not in (*shipped_chapter(n).party, *shipped_chapter(n).absent)]
    for seed in range(SEEDS):
        party = list(shipped_chapter(number := open_to[seed % len(open_to)]).party)
        party[seed // len(open_to) % 4] = hero
        yield seed, number, "normal", ",".join(party)


def last_chapter_of_a_campaign(seed):
    """Whether it is won at the first try."""
    path = campaign.begin(str(seed))
    for attempt in range(1000 * seed, 1000 * seed + 1000):
        match = simulate(GAME, offer_of(GAME.id, 1, seed=attempt, campaign=str(path)).setup, ["normal"])
        campaign.conclude(match.setup, match.state, match.id)
        if match.setup.content.number == len(CHAPTERS):
            return match.outcome.won


def little_ones():
    for lucky in (False, True):
        matches = [led_by_tips(seed, lucky, **GAME.little.gentle)[0] for seed in range(CHILDREN)]
        told = Counter()
        for match in matches:
            hers, replay = {m.id for m in match.state.board.party if m.seat == 0}, Match(GAME, match.setup)
            for move in match.moves:
                for each in (*replay.advance(move.at_ms), *replay.act(move.seat, move.action)):
                    if isinstance(each.event, events.FigureEvent) and each.event.who.id in hers:
                        told[type(each.event)] += 1
        figures = (
            f"wins {sum(match.outcome.won for match in matches) / CHILDREN:.0%}, "
            f"misses {told[events.Missed] / told[events.Attacked]:.0%}, "
            f"hurt {told[events.Wounded] / CHILDREN:.1f} times, "
            f"finds {told[events.Found] / (told[events.Found] + told[events.FoundNothing]):.0%}"
        )
        report(f"Following the tips, {'with' if lucky else 'without'} the horseshoe", figures)


def measure():
    little_ones()
    with Pool() as pool:
        usual = {}
        for number in CHAPTERS:
            began = time.perf_counter()
            usual[number] = sum(pool.starmap(wins, [(seed, number) for seed in range(SEEDS)])) / SEEDS
            seconds = (time.perf_counter() - began) * os.cpu_count() / SEEDS
            easy = sum(pool.starmap(wins, [(seed, number, "easy") for seed in range(SEEDS)])) / SEEDS
            report(
                f"Chapter {number}: normal; easy; a game", f"{usual[number]:.1%}; {easy:.1%}; {seconds:.2f} s"
            )
        for hero in shipped_book().heroes:
            games = list(swaps(hero))
            change = sum(pool.starmap(wins, games)) - sum(usual[game[1]] for game in games)
            report(f"Swapping {hero} in", f"{100 * change / SEEDS:+.0f} points", "20")
    firsts = [last_chapter_of_a_campaign(seed) for seed in range(CAMPAIGNS)]
    report("The last chapter of a campaign, won at the first try", f"{sum(firsts)} of {CAMPAIGNS}")

"""Mice and Mystics: how often bots win, which is seeded, how large each chapter is, and how long it takes."""

import dataclasses
import time
from collections import Counter
from itertools import count
from multiprocessing import Pool
from random import Random
from statistics import mean, median

from boardgames_gui.core.bots import Thought
from boardgames_gui.core.match import Match
from boardgames_gui.core.simulate import simulate
from boardgames_gui.games.mice_and_mystics import campaign
from boardgames_gui.games.mice_and_mystics.bot import MouseBot
from boardgames_gui.games.mice_and_mystics.content.files import CHAPTERS, shipped_book, shipped_chapter
from boardgames_gui.games.mice_and_mystics.game import GAME
from boardgames_gui.games.mice_and_mystics.rules import events, moves
from boardgames_gui.games.mice_and_mystics.rules.state import Campaign
from tests.benchmarks.report import report
from tests.games.mice_and_mystics.child import led_by_tips
from tests.games.mice_and_mystics.test_chapters import choices_in, words_in
from tests.support.tables import offer_of

SEEDS, CAMPAIGNS, CHILDREN = 200, 40, 100


class Chooser(MouseBot):
    """Takes the story's forks at random, where a bot alone always takes the first. It counts turns too."""

    def __init__(self, skill, random, turns, at_random):
        super().__init__(0, skill, random)
        self.turns, self.dice = turns, Random(random.getstate()[1][1]) if at_random else None

    def think(self, view, told, now_ms):
        self.turns.update(event.card.kind for event in told if isinstance(event, events.TurnBegan))
        question = view.board.question
        if self.dice and question and question.about == "story":
            return Thought(moves.Answer(self.dice.randrange(len(question.replies))))
        return super().think(view, told, now_ms)


def play(setup, skill="normal", at_random=False):
    """The match, and the fewest turns of any mouse that set out."""
    turns = Counter()
    game = dataclasses.replace(GAME, bot=lambda _, __, random: Chooser(skill, random, turns, at_random))
    return simulate(game, setup, [skill]), min(turns[hero] for hero in setup.content.party)


def one_chapter(seed, chapter, level="normal", party=None, at_random=False):
    began = time.process_time()
    setup = offer_of(GAME.id, 1, seed=seed, chapter=chapter, difficulty=level, party=party).setup
    match, turns = play(setup, level, at_random)
    return match.outcome.won, len(match.state.board.pins), turns, time.process_time() - began


def swaps(hero):
    """For each of the others in turn but the star, in the chapters whose own party lacks this hero."""
    open_to = [n for n in CHAPTERS if hero not in (*shipped_chapter(n).party, *shipped_chapter(n).absent)]
    for seed in range(SEEDS):
        chapter = shipped_chapter(number := open_to[seed % len(open_to)])
        others = [other for other in chapter.party if other != chapter.star]
        out = others[seed // len(open_to) % len(others)]
        yield seed, number, "normal", ",".join(hero if each == out else each for each in chapter.party)


def whole_campaign(seed):
    """The chapters that are won at the first try."""
    story = Campaign(f"bench-{seed}", str(seed))
    path = campaign.keep(story)
    for attempt in count(1000 * seed):
        match, _ = play(offer_of(GAME.id, 1, seed=attempt, campaign=str(path)).setup, at_random=True)
        campaign.conclude(match.setup, match.state, match.id)
        if (story := campaign.read_campaign(path)).chapters_won == len(CHAPTERS):
            path.unlink()
            return [n for n, tries in Counter(each.chapter for each in story.attempts).items() if tries == 1]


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
            first, mixed, easy = (
                list(
                    zip(
                        *pool.starmap(one_chapter, [(seed, number, *how) for seed in range(SEEDS)]),
                        strict=True,
                    )
                )
                for how in (("normal",), ("normal", None, True), ("easy",))
            )
            usual[number] = mean(first[0])
            rates = "; ".join(f"{mean(games[0]):.1%}" for games in (first, mixed, easy))
            report(f"Chapter {number}: first forks; any forks; easy", rates)
            chapter = shipped_chapter(number)
            sizes = [f"{median(first[column]):g}, {median(mixed[column]):g}" for column in (1, 2)]
            report(
                "  words; choices; rooms; turns; longest game",
                f"{words_in(chapter)}; {len(choices_in(chapter))}; {'; '.join(sizes)}; {max(first[3]):.2f} s",
            )
        for hero in shipped_book().heroes:
            games = list(swaps(hero))
            change = sum(won for won, *_ in pool.starmap(one_chapter, games)) - sum(
                usual[game[1]] for game in games
            )
            report(f"Swapping {hero} in", f"{100 * change / SEEDS:+.0f} points", "20")
    firsts = Counter(number for seed in range(CAMPAIGNS) for number in whole_campaign(seed))
    report(
        f"Of {CAMPAIGNS} campaigns, those that win each chapter at the first try",
        str([firsts[n] for n in CHAPTERS]),
    )

"""Mice and Mystics: whether its choices matter, and how much the mice grow. It is seeded."""

import dataclasses
from collections import Counter
from multiprocessing import Pool
from random import Random

from msgspec.structs import replace

from boardgames_gui.core.bots import Thought
from boardgames_gui.core.simulate import simulate
from boardgames_gui.games.mice_and_mystics.bot import MouseBot
from boardgames_gui.games.mice_and_mystics.content.files import CHAPTERS, shipped_book
from boardgames_gui.games.mice_and_mystics.game import GAME
from boardgames_gui.games.mice_and_mystics.rules import events, moves
from tests.benchmarks.report import report
from tests.support.tables import offer_of

SEEDS = 200


class Watched(MouseBot):
    """Notes on which turns each ability could be used, and was. It may have its targets picked at random."""

    def __init__(self, skill, random, could, did, at_random):
        super().__init__(0, skill, random)
        self.could, self.did, self.turn = could, did, 0
        self.dice = Random(random.getstate()[1][1]) if at_random else None

    def think(self, view, told, now_ms):
        self.turn += sum(isinstance(event, events.TurnBegan) for event in told)
        action, board = super().think(view, told, now_ms).action, view.board
        replies = board.question.replies if board.question and board.question.about == "answer" else ()
        offered = [use.card for use in view.actions if isinstance(use, moves.Use)] + [r.card for r in replies]
        self.could.update((card, self.turn) for card in offered)
        if replies or isinstance(action, moves.Use):
            self.did.add((replies[action.reply].card if replies else action.card, self.turn))
        foes = [minion.id for minion in board.minions]
        if self.dice and getattr(action, "target", None) in foes:
            action = self.dice.choice(
                [a for foe in foes if (a := replace(action, target=foe)) in view.actions]
            )
        return Thought(action)


def play(seed, chapter, skill, at_random=False):
    could, did = set(), set()
    game = dataclasses.replace(GAME, bot=lambda _, __, random: Watched(skill, random, could, did, at_random))
    state = (match := simulate(game, offer_of(GAME.id, 1, seed=seed, chapter=chapter).setup, [skill])).state
    gains = [state.board.book.cards[card].kind for mouse in state.board.party for card in mouse.gains]
    counts = Counter(won=match.outcome.won, learnt=gains.count("ability"), asleep="tiptoe" in state.flags)
    counts["cards"] = len(gains) - counts["learnt"]
    counts.update(("could", card) for card, _ in could)
    counts.update(("did", card) for card, _ in did)
    return counts


def measure():
    hard, blind = Counter(), Counter()
    with Pool() as pool:
        for chapter in CHAPTERS:
            aimed, at_random = (
                sum(pool.starmap(play, [(seed, chapter, "hard", flag) for seed in range(SEEDS)]), Counter())
                for flag in (False, True)
            )
            figures = (
                f"{aimed['won'] / SEEDS:.0%}; {at_random['won'] / SEEDS:.0%}; "
                f"{aimed['learnt'] / SEEDS:.1f}; {aimed['cards'] / SEEDS:.1f}"
            )
            report(f"Chapter {chapter}: hard bot; with random targets; level-ups; cards", figures)
            hard, blind = hard + aimed, blind + at_random
    gap = 100 * (hard["won"] - blind["won"]) / (SEEDS * len(CHAPTERS))
    report("Choosing targets is worth", f"{gap:.1f} points", "at least 10")
    report("Brodie is robbed in his sleep", f"{hard['asleep'] / SEEDS:.0%}")
    for ability in shipped_book().of_kind("ability"):
        if could := hard["could", ability]:
            report(f"{ability} is used", f"{hard['did', ability] / could:.0%} of {could} turns", "60%")

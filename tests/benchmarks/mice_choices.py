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

SEEDS, TRIALS = 100, 40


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


def starting_with(ability, setup):
    """The same, with a mouse in the party who knows it from the start."""
    content, book = setup.content, setup.content.book
    able = [hero for hero in (*content.party, *book.heroes) if book.suits(ability, hero)]
    party = content.party if able[0] in content.party else (able[0], *content.party[1:])
    book = replace(book, heroes=book.heroes | {able[0]: replace(book.heroes[able[0]], ability=ability)})
    return replace(setup, content=replace(content, book=book, party=party))


def play(seed, chapter, skill, at_random=False, ability=None):
    could, did, setup = set(), set(), offer_of(GAME.id, 1, seed=seed, chapter=chapter).setup
    game = dataclasses.replace(GAME, bot=lambda _, __, random: Watched(skill, random, could, did, at_random))
    state = (match := simulate(game, starting_with(ability, setup) if ability else setup, [skill])).state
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
        with Pool() as pool:
            own = sum(pool.starmap(play, trials(ability)), Counter())
        shares = (
            f"{c['did', ability] / max(1, c['could', ability]):.0%} of {c['could', ability]}"
            for c in (hard, own)
        )
        report(f"{ability}: turns used, in those games; when known from the start", "; ".join(shares), "60%")


def trials(ability, count=TRIALS):
    return [(seed, 3 + seed % 4, "hard", False, ability) for seed in range(count)]  # Lily is free from 3 on

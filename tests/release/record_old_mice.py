"""Plays Mice and Mystics with an earlier release, and prints a line of JSON for every step.

Its arguments are that release's folder, a folder for saves, a seed, and the options as JSON. It imports only
that release's modules, so it is run as a program.
"""

import json
import sys
from pathlib import Path
from random import Random

import msgspec

PLAYERS = 2
AT_RANDOM = 0.2  # the share of actions; bots alone would never do some things
SAVES_ONE_IN = 60


def board_of(view):
    return view.board if hasattr(view, "board") else view.table


def as_a_person_might(action, view, random):
    """Mostly the bot's `action`."""
    legal, question = view.legal if hasattr(view, "legal") else view.options, board_of(view).question
    if legal and random.random() < AT_RANDOM:
        return random.choice(legal).action
    return type(action)(random.randrange(len(question.replies))) if question else action


def record(saves, seed, options):
    from boardgames_gui.core.chairs import default_chairs
    from boardgames_gui.core.match import Match
    from boardgames_gui.core.offer import Offer
    from boardgames_gui.core.saves import Saved, write_save
    from boardgames_gui.games import find_game

    game, random = find_game("mice-and-mystics"), Random(seed)
    match = Match(game, Offer.of(game, PLAYERS, options, seed=seed).setup)
    bot, saved = game.bot(0, "hard", random), set()
    while not match.outcome:
        step = {}
        if match.due is not None:
            told = match.advance(match.due)
        else:
            seat = random.choice(match.view(None).header.waiting_on)
            view = match.view(seat)
            action = bot.think(view, (), 0).action
            step["action"] = action = as_a_person_might(action, view, random)
            told = match.act(seat, action)
        viewer = next(iter(match.view(None).header.waiting_on), None)
        step |= {"viewer": viewer, "view": match.view(viewer), "events": [item.event for item in told]}
        board = board_of(match.state)
        moment = board.phase, board.question and board.question.about, *map(type, match.state.agenda[:1])
        if moment not in saved or random.randrange(SAVES_ONE_IN) == 0:
            saved.add(moment)
            step["save"] = str(saves / f"{match.actions}-{match.now_ms}.bgsave")
            write_save(Path(step["save"]), Saved(match, default_chairs(["normal"] * PLAYERS, 0)))
        sys.stdout.buffer.write(msgspec.json.encode(step) + b"\n")


if __name__ == "__main__":
    sys.path[0] = sys.argv[1]
    record(Path(sys.argv[2]), int(sys.argv[3]), json.loads(sys.argv[4]))

"""Plays Mice and Mystics with release 1.0, and prints a line of JSON for every step.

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


def record(saves, seed, options):
    from boardgames_gui.core.chairs import default_chairs
    from boardgames_gui.core.errors import Refused
    from boardgames_gui.core.match import Match
    from boardgames_gui.core.offer import Offer
    from boardgames_gui.core.saves import Saved, write_save
    from boardgames_gui.games import find_game

    game, random = find_game("mice-and-mystics"), Random(seed)
    match = Match(game, Offer.of(game, PLAYERS, options, seed=seed).setup)
    bot, tried, saved = game.bot(0, "hard", random), [], set()
    while not match.outcome:
        step = {}
        if match.due is not None:
            told = match.advance(match.due)
        else:
            seat = random.choice(match.view(None).header.waiting_on)
            view = match.view(seat)
            action = bot.think(view, (), 0).action
            if view.options and random.random() < AT_RANDOM:
                action = random.choice(view.options).action
            elif view.table.question:
                action = type(action)(random.randrange(len(view.table.question.replies)))
            tried += [option.action for option in view.options]
            if tried:
                try:
                    game.rules.apply(match.state, seat, stale := random.choice(tried))
                except Refused as refusal:
                    step["refused"] = stale, str(refusal)
            step |= {"seat": seat, "action": action, "advice": game.words.advice(action, view, ())}
            told = match.act(seat, action)
        viewer = next(iter(match.view(None).header.waiting_on), None)
        step |= {"viewer": viewer, "view": match.view(viewer), "events": [item.event for item in told]}
        step["log"] = [game.words.event(item.event, ()) for item in told]
        table = match.state.table
        moment = table.phase, table.question and table.question.about, *map(type, match.state.agenda[:1])
        if moment not in saved or random.randrange(SAVES_ONE_IN) == 0:
            saved.add(moment)
            step["save"] = str(saves / f"{match.actions}-{match.now_ms}.bgsave")
            write_save(Path(step["save"]), Saved(match, default_chairs(["normal"] * PLAYERS, 0)))
        sys.stdout.buffer.write(msgspec.json.encode(step) + b"\n")


if __name__ == "__main__":
    sys.path[0] = sys.argv[1]
    record(Path(sys.argv[2]), int(sys.argv[3]), json.loads(sys.argv[4]))

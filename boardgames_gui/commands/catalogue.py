"""`boardgames list`."""

import json
from argparse import Namespace

from boardgames_gui.core.options import SKILL, spell
from boardgames_gui.games import all_games


def list_games(arguments: Namespace) -> int:
    games = all_games()
    if arguments.json:
        described = [
            {
                "id": game.id,
                "title": str(game.title),
                "players": game.players,
                "options": {
                    o.name: {"default": o.default, "choices": o.choices} for o in (*game.options, SKILL)
                },
            }
            for game in games
        ]
        print(json.dumps(described))
        return 0
    for game in games:
        print(f"{game.id}: {game.title}, for {game.players[0]} to {game.players[1]} players")
        for option in (*game.options, SKILL):
            values = "|".join([*map(spell, option.choices), *(["FILE"] if option.file_format else [])])
            default = "" if option.default is None else f" (default {spell(option.default)})"
            print(f"  {option.name}={values}{default}: {option.about}")
    return 0

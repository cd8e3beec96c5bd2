"""The SETUP arguments, as an offer and its chairs."""

import sys
from argparse import Namespace

from boardgames_gui.core.chairs import Chair, default_chairs
from boardgames_gui.core.errors import BadOption
from boardgames_gui.core.offer import Offer
from boardgames_gui.core.options import SKILL, Skill, parse_options, parse_skills
from boardgames_gui.core.sentences import verbatim
from boardgames_gui.games import find_game


def read_setup(arguments: Namespace, all_bots: bool = False) -> tuple[Offer, tuple[Chair, ...]]:
    """Raises BadOption or BadFile."""
    game = find_game(arguments.game)
    given = {}
    for setting in arguments.set:
        name, equals, value = setting.partition("=")
        if not equals:
            raise BadOption(verbatim(f"--set takes NAME=VALUE, not {setting!r}"))
        given[name.strip()] = value
    options = parse_options(game.options, given)
    skills = parse_skills(given.get(SKILL.name, str(SKILL.default)))

    players, bots = arguments.players, arguments.bots or 0
    if players is None:
        lists = [
            len(str(options[o.name]).split(",")) for o in game.options if o.by_seat and o.name in options
        ]
        players = game.players_that_suit(options, max(2, len(skills), *lists, bots if all_bots else bots + 1))
    offer = Offer.of(game, players, options, seed=arguments.seed)
    for path, warnings in game.warnings(options).items():
        print(*(f"{path}: warning: {warning}" for warning in warnings), sep="\n", file=sys.stderr)
    if bots > players:
        raise BadOption(verbatim(f"--bots is {bots}, but there are only {players} seats"))
    bots = players if all_bots else bots
    return offer, default_chairs(_skill_of_each_seat(skills, players, bots), bots)


def _skill_of_each_seat(skills: tuple[Skill, ...], players: int, bots: int) -> tuple[Skill, ...]:
    if len(skills) == 1:
        return skills * players
    if len(skills) not in (players, bots):
        raise BadOption(
            verbatim(f"skill lists {len(skills)} values: give one, or one for each of the {players} seats")
        )
    return skills[:1] * (players - len(skills)) + skills

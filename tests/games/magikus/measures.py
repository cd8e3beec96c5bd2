"""Seeded games straight through the rules, for the tests and the benchmark."""

from random import Random

from msgspec.structs import replace

from boardgames_gui.games.magikus.game import GAME
from boardgames_gui.games.magikus.rules.moves import Roll

CHILD = None  # in place of a skill: she picks at random, and rolls once she has put the owl down


def outcome_of(options, skills, seed, little=()):
    setup, rules, random = GAME.set_up(len(skills), options), GAME.rules, Random(seed)
    content = GAME.little.given(setup.content, little)
    state = rules.start(replace(setup, seed=seed, first=seed % len(skills), content=content))
    bots = [skill and GAME.bot(seat, skill, random) for seat, skill in enumerate(skills)]
    while state.waiting_on:
        view = rules.view(state, seat := state.waiting_on[0])
        if bots[seat]:
            action = bots[seat].think(view, (), 0).action
        else:
            action = Roll() if view.phase == "owl" and view.owl_placed else random.choice(view.legal)
        state = rules.apply(state, seat, action).state
    return rules.outcome(state)


def first_seat_wins(options, skills, games, little=()):
    return sum(0 in outcome_of(options, skills, seed, little).winners for seed in range(games)) / games

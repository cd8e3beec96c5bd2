"""Positions drawn as text. R, Y, G and B are the ingredients, and a dot is an empty place."""

from itertools import count

from msgspec.structs import replace

from boardgames_gui.core.chance import Chance
from boardgames_gui.core.rules import Setup
from boardgames_gui.games.magikus.rules.contract import Magikus
from boardgames_gui.games.magikus.rules.house import LETTERS, STANDARD
from boardgames_gui.games.magikus.rules.moves import Roll

RULES = Magikus()
EMPTY = ". . . . / . . . . / . . . . / . . . ."


def colours(letters):
    return tuple(LETTERS[letter] for letter in letters)


def position(shelf=None, hands=("", ""), house=STANDARD, recipes=None, **fields):
    house = replace(house, fifth_element="bat" in fields or house.fifth_element)
    state = RULES.start(Setup(len(hands), {}, house))
    players = [replace(p, ingredients=colours(hand)) for p, hand in zip(state.players, hands, strict=True)]
    if recipes:  # the first four of each player's six bricks
        players = [
            replace(p, recipe=colours(r[:4]), bricks=colours(r))
            for p, r in zip(players, recipes, strict=True)
        ]
        fields = {"house": replace(house, secret_spell=True), **fields}
    cells = tuple(LETTERS.get(letter) for letter in shelf.split() if letter != "/") if shelf else state.shelf
    return replace(state, shelf=cells, players=tuple(players), **fields)


def loaded(state, *faces):
    """The state with a seed that happens to roll these faces next."""

    def rolls(chance):
        for face in faces:
            rolled, chance = chance.pick(state.house.die)
            if rolled != face:
                return False
        return True

    return replace(state, chance=next(Chance(seed) for seed in count() if rolls(Chance(seed))))


def play(state, *actions):
    for action in actions:
        state = RULES.apply(state, state.waiting_on[0], action).state
    return state


def roll(state, *faces):
    return play(loaded(state, *faces), Roll())


def hand(state, seat):
    return "".join(sorted(colour[0].upper() for colour in state.players[seat].ingredients))


def legal(state):
    return list(RULES.view(state, state.turn).legal)

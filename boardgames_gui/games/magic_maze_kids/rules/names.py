"""What the pieces are called. Each name has its article, since in other languages that follows the noun."""

from boardgames_gui.core.directions import Direction
from boardgames_gui.core.sentences import Message, in_context
from boardgames_gui.games.magic_maze_kids.rules.pieces import Creature, Hero, Ingredient

NAMES: dict[Hero | Creature | Ingredient, Message] = {
    "prince": Message("the Prince"),
    "princess": Message("the Princess"),
    "wizard": Message("the Wizard"),
    "knight": Message("the Knight"),
    "griffin": Message("the griffin"),
    "unicorn": Message("the unicorn"),
    "dragon": Message("the dragon"),
    "minotaur": Message("the minotaur"),
    "spiderweb": Message("the spiderweb"),
    "feather": Message("the phoenix feather"),
    "poop": Message("the bat poop"),
    "mushroom": Message("the mushroom"),
    "orchid": Message("the orchid"),
    "blackstone": Message("the blackstone"),
    "venom": Message("the snake venom"),
    "clover": Message("the lucky clover"),
}
# For the start of a sentence.
CAPITALISED_NAMES: dict[Hero | Creature, Message] = {
    "prince": Message("The Prince"),
    "princess": Message("The Princess"),
    "wizard": Message("The Wizard"),
    "knight": Message("The Knight"),
    "griffin": Message("The griffin"),
    "unicorn": Message("The unicorn"),
    "dragon": Message("The dragon"),
    "minotaur": Message("The minotaur"),
}
DIRECTION_NAMES: dict[Direction, Message] = {
    "north": in_context("direction", "up"),
    "east": in_context("direction", "right"),
    "south": in_context("direction", "down"),
    "west": in_context("direction", "left"),
}

"""The key and the aid that are Magikus's own."""

from boardgames_gui.core.game import Aid, Key

ROLL_KEY = Key("magikus.roll", "Roll the die", "R")
CHANCES = Aid("magikus.chances", "Chances", "common/chances")

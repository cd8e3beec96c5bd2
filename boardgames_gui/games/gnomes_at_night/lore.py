"""The story: what the treasures are, and what the Queen says of a night's work."""

from typing import NamedTuple

from boardgames_gui.core.sentences import Message
from boardgames_gui.games.gnomes_at_night.rules.pieces import Treasure, band_of


class Lore(NamedTuple):
    name: Message
    the_name: Message  # for the middle of a sentence
    line: Message


LORE: dict[Treasure, Lore] = {
    "key": Lore(Message("Glass Key"), Message("the Glass Key"), Message("No door stays shut to it.")),
    "spyglass": Lore(Message("Spyglass"), Message("the Spyglass"), Message("Look in, and see tomorrow.")),
    "horseshoe": Lore(
        Message("Golden Horseshoe"), Message("the Golden Horseshoe"), Message("Bad luck tiptoes past it.")
    ),
    "stick": Lore(
        Message("Walking Stick"), Message("the Walking Stick"), Message("It leads the lost back home.")
    ),
    "map": Lore(
        Message("Map of Legends"), Message("the Map of Legends"), Message("It shows where dragons sleep.")
    ),
    "tooth": Lore(
        Message("Dragon’s Tooth"), Message("the Dragon’s Tooth"), Message("Hold it, and you are brave.")
    ),
    "amulet": Lore(Message("Amulet"), Message("the Amulet"), Message("It glows at every fib.")),
    "potion": Lore(
        Message("Magic Potion"), Message("the Magic Potion"), Message("One drop turns tin to gold.")
    ),
    "hourglass": Lore(
        Message("Hourglass"), Message("the Hourglass"), Message("Turn it, and visit yesterday.")
    ),
    "moss": Lore(Message("Magical Moss"), Message("the Magical Moss"), Message("It mends every scrape.")),
    "book": Lore(
        Message("Ancient Book"), Message("the Ancient Book"), Message("All there is to know is in it.")
    ),
    "goblet": Lore(
        Message("Jeweled Goblet"), Message("the Jeweled Goblet"), Message("Sip, and speak any language.")
    ),
}
_VERDICTS = (
    Message("The Queen says thank you. Will you try again?"),
    Message("The Queen smiles, and puts up the flags!"),
    Message("The whole town comes to cheer!"),
    Message("Hooray! Even the thief gives up!"),
    Message("The Queen’s party is saved! Look at the fireworks!"),
)


def verdict(total: int) -> Message:
    return _VERDICTS[band_of(total)]

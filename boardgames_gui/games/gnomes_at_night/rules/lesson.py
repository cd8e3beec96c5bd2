"""The lesson's board and cards. Each card brings in one idea, whichever side the learner has.

The key is on both faces, with no wall in the way. Only the front sees the spyglass, and the back must pull it
through a wall. The horseshoe is the other way about. The goblet is on both, behind one wall of each.
The last step to each is open on both faces, so either side can make it.
"""

from boardgames_gui.games.gnomes_at_night.rules.maze import Board
from boardgames_gui.games.gnomes_at_night.rules.pieces import Treasure

LESSON_CARDS: tuple[Treasure, ...] = ("key", "spyglass", "horseshoe", "goblet")
LESSON_BOARD = Board(
    "The nursery",
    front=(
        "+-+-+-+-+-+",
        "|         |",
        "+ +-+-+ + +",
        "|   |l|a| |",
        "+-+-+ + + +",
        "| |   | | |",
        "+ +-+-+-+ +",
        "| |   | | |",
        "+ + +-+ + +",
        "|      b| |",
        "+-+-+-+-+-+",
    ),
    back=(
        "+-+-+-+-+-+",
        "|         |",
        "+ +-+-+ + +",
        "|   |l|a| |",
        "+-+-+ + + +",
        "|   | | | |",
        "+ +-+-+ + +",
        "|c|   | | |",
        "+ + +-+ + +",
        "|   |   | |",
        "+-+-+-+-+-+",
    ),
)

"""Each page of the story: where it is set, its words, and what happens while they are read."""

import math
from collections.abc import Callable
from typing import NamedTuple

from boardgames_gui.core.sentences import Message
from boardgames_gui.games.magic_maze_kids.pictures import picture
from boardgames_gui.games.magic_maze_kids.scene.tableau import Tableau, appear, sway
from boardgames_gui.stage.motion import Script, Tween, fly, together, wiggle


class Leaf(NamedTuple):
    setting: str
    words: Message
    act: Callable[[Tableau], Script]


def _the_king(stage: Tableau) -> Script:
    king = stage.put("king", 350, 600, 480)
    butterflies = [stage.put("butterfly", 70, 250, 470), stage.put("butterfly", 56, 1000, 440)]
    butterflies[0].setRotation(25)
    butterflies[1].setRotation(-25)
    yield Tween(500)
    for across, down in (330, 330), (390, 400):
        yield together(
            fly(butterflies[0], stage.at(across, down), 1300, arc=50),
            fly(butterflies[1], stage.at(1210 - across, down - 40), arc=-40),
        )
        yield stage.hop([king], 30)


def _the_wand(stage: Tableau) -> Script:
    wand = stage.put("wand", 190, 752, 350)
    king = stage.put("king", 380, 600, 430)
    wand.setRotation(14)
    yield Tween(600)
    yield sway(wand, 12, 1600)
    for across, down, width in (730, 250, 60), (680, 330, 46), (630, 390, 36):
        yield appear(stage.put("common/sparkle", width, across, down))
    yield Tween(900)
    king.show_picture(picture("king-sneezing"))
    yield stage.hop([king, wand], 14, 500)
    yield stage.hop([king, wand], 24, 500)
    yield together(wiggle(king, 600), wiggle(wand))


def _the_frog(stage: Tableau) -> Script:
    robe, wand = stage.put("robe", 400, 600, 570), stage.put("wand", 150, 880, 590)
    wand.setRotation(75)
    frog, king = stage.put("frog-sad", 270, 600, 445), stage.put("king-sneezing", 380, 600, 430)
    stage.scene.sound("magic")
    yield from stage.transform(king, frog, robe)
    for _ in range(2):
        yield Tween(700)
        yield stage.hop([frog], 70, 500)


def _the_heroes(stage: Tableau) -> Script:
    stage.put("robe", 260, 600, 610)
    frog = stage.put("frog-sad", 190, 600, 524)
    left = [stage.put("prince", 240, 200, 520), stage.put("princess", 240, 400, 490)]
    right = [stage.put("wizard", 240, 805, 490), stage.put("knight", 240, 1010, 520)]
    yield together(stage.walk(left, -90, 1000), stage.walk(right, 80, 1000))
    for hero in (*left, *right):
        yield stage.hop([hero])
        yield Tween(350)
    frog.show_picture(picture("frog"))
    yield stage.hop([frog], 70, 500)


def _the_potion(stage: Tableau) -> Script:
    stage.put("spell-book", 700, 640, 290)
    wizard, frog = stage.put("wizard", 300, 200, 500), stage.put("frog", 190, 1030, 560)
    yield Tween(700)
    yield stage.hop([wizard], 24)
    for index, name in enumerate(("mushroom", "feather", "orchid")):
        yield appear(stage.put(name, 96, 385 + index * 92, 190 - 20 * math.sin(index * math.pi / 2)))
    yield appear(stage.put("common/cauldron", 190, 478, 335))
    yield Tween(300)
    stage.scene.sound("gain")
    yield appear(stage.put("potion", 150, 795, 185), 500)
    yield stage.hop([frog], 70, 500)


def _the_forest(stage: Tableau) -> Script:
    heroes = [
        stage.put(name, 215 - 6 * index, 215 + 175 * index, 520 - 9 * index)
        for index, name in enumerate(("knight", "wizard", "princess", "prince"))
    ]
    yield stage.walk(heroes, -105, 2000)
    for name, across, down in ("feather", 800, 130), ("orchid", 1075, 150), ("mushroom", 935, 340):
        yield appear(stage.put(name, 110, across, down))
        yield Tween(250)
    yield stage.hop(heroes)


LEAVES = (
    Leaf("story-garden", Message("Once upon a time, there was a jolly King in a big castle."), _the_king),
    Leaf(
        "story-tower",
        Message("One day, he played with a magic wand. The sparkles tickled his nose. Ah, ah, achoo!"),
        _the_wand,
    ),
    Leaf("story-tower", Message("Poof! Oh no! The King turned into a frog. Ribbit!"), _the_frog),
    Leaf(
        "story-garden",
        Message("Along came the Prince, the Princess, the Wizard and the Knight. “We will help you!”"),
        _the_heroes,
    ),
    Leaf(
        "story-tower",
        Message(
            "The Wizard looked in her book. Things from the forest make a potion that will turn him back!"
        ),
        _the_potion,
    ),
    Leaf(
        "story-forest",
        Message("So off they went, into the magic forest. Will you help them find the way?"),
        _the_forest,
    ),
)

"""What each of the words means that content is spelt with. Only the writers' reference imports it."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from boardgames_gui.games.mice_and_mystics.content.cards import BossMove, Grade, Kind, Power, Slot, Timing
from boardgames_gui.games.mice_and_mystics.content.chapter import SetName, Topic, When
from boardgames_gui.games.mice_and_mystics.content.effects import Deed, Who
from boardgames_gui.games.mice_and_mystics.content.terms import Calling, Condition, Stat


class Words(NamedTuple):
    title: str
    about: str
    meanings: Mapping[Any, str]


_WHEN: dict[When, str] = {
    "start": "The chapter begins, after the opening. No mouse.",
    "enter": "The party comes into a room, or back into it. A new room's minions come afterwards. No mouse.",
    "met": "A new room's minions have come in, or it has turned out to have none. No mouse.",
    "flags": "Its `needs` are all marked, as soon as the effects that marked them are over. It cannot have "
    "`repeats`. No mouse.",
    "clear": "A room's last minion is beaten or routed. In a room that never had one, only while the goal is "
    "to `clear` it.",
    "search": "A mouse's search succeeds.",
    "reach": "A mouse stops on the `space`, or ends its turn there.",
    "gather": "Every mouse is on the `space`, and none is captured. Only a roomy space holds more than four.",
    "round": "A round ends. No mouse.",
    "hold": "A round ends with more mice than minions on the `space`. No mouse.",
    "page": "A page turns, by a surge or a capture, unless that loses the chapter. No mouse.",
    "defeat": "A minion is beaten. The mouse is the one that beat it, or else the closest.",
    "scurry": "A mouse scurries.",
    "battle": "A mouse has attacked, with a weapon or a card.",
    "tally": "The tally is full. The mouse is that of the `score`.",
}
_WHO: dict[Who, str] = {
    "self": "The mouse. With no mouse, the party's first.",
    "near-friends": "The mouse, and every mouse near it.",
    "party": "Every mouse that is not captured. It needs no mouse.",
    "targets": "Every minion that the mouse's weapon reaches.",
    "near-foes": "Every minion near the mouse.",
    "foes": "Every minion that the mouse sees. With no mouse, every minion.",
    "friend": "Chosen: the mouse, or one near it.",
    "any-friend": "Chosen: any mouse.",
    "target": "Chosen: a minion that the mouse's weapon reaches.",
    "foe": "Chosen: a minion that the mouse sees.",
    "near-foe": "Chosen: a minion near the mouse.",
    "cluster": "Chosen: a minion that the mouse sees, and with it every minion near that one.",
}
_DEED: dict[Deed, str] = {
    "enter": "Go into the room.",
    "clear": "Beat every minion in it.",
    "search": "Search in it.",
    "reach": "Get one mouse to the space.",
    "gather": "Get every mouse to the space.",
    "hold": "Keep more mice than minions on the space.",
}
_CONDITION: dict[Condition, str] = {
    "stunned": "Its only action is to recover. A minion does that in place of attacking.",
    "webbed": "It cannot move until it recovers with a star.",
    "knocked-down": "Its next turn is spent standing up. A large minion cannot be knocked down.",
    "charmed": "A mouse fights for the minions, for one turn. A minion cannot be charmed.",
}
_STAT: dict[Stat, str] = {
    "battle": "Dice to attack with.",
    "defense": "Dice to defend with.",
    "lore": "Dice for an `attack` with `lore`, and for a tinkerer's step off a mousetrap.",
    "move": "Steps added to the roll to move, and dice for stepping off a mousetrap.",
    "search": "Dice more in a search.",
    "pierce": "Dice fewer for the defender.",
    "crosses": "Crosses red lines and gaps. On a card in the stash, it opens flips with a hook too.",
    "floats": "Crosses water as if it were floor.",
    "slips": "Can leave a space in which minions outnumber mice.",
    "avenging": "Dice to attack with, for each other wounded mouse in its space.",
    "sly": "Dice fewer for a defender that is lower on the track.",
    "versatile": "A ranged weapon hits on swords, against a minion in the mouse's own space.",
    "inspires": "Dice to attack with, for the other mice in its space.",
    "shelters": "Dice to defend with, for the other mice in its space.",
    "flanks": "Dice against a minion in another mouse's space.",
    "perched": "Dice to attack with from a ledge or a height.",
    "snipes": "Shoots at any minion in sight, even while one is near.",
    "reaches": "Strikes from two spaces away, with a weapon that is not ranged.",
    "topples": "Any hit knocks down.",
    "sweeps": "Wounds to spare go on to another minion in the same space.",
    "soothes": "Beating a minion heals one wound, of the near mouse with the fewest hearts.",
    "loots": "Cheese for each minion that it beats.",
    "thorns": "Wounds a minion that is not ranged, on blocking its every hit.",
    "ponders": "Cheese for a turn without a step, while there are minions.",
    "tiptoes": "Never springs a mousetrap.",
    "climbs": "Goes up a yellow line in one step.",
}
_POWER: dict[Power, str] = {
    "steals": "Its wounds take a mouse's cheese first. If one of its kind is greedy, that goes on the wheel.",
    "rises": "After each of its turns it moves one place up the track.",
    "poisons": "Its wounds are poison.",
    "stuns": "Whoever it wounds is stunned.",
    "flurry": "When it rolls cheese in an attack, it attacks once more, in place of feeding the wheel.",
    "takes-no-room": "A giant, which fits anywhere, keeps nobody out, and never feeds the wheel by a roll.",
    "drums": "Other kinds of minion attack with two more dice.",
    "guards": "Other kinds of minion near it defend with four more dice.",
    "leads": "It comes in far from the mice. When it is beaten, the minions that it `shares_with` run away.",
    "calls": "It puts two cheese on the wheel each turn, in place of moving and attacking.",
    "hatches": "It brings one of its `brood` each turn, as far as their supply goes.",
    "bursts": "When it is beaten, it wounds everyone near, on both sides.",
    "prickles": "It wounds a near mouse that attacks it, unless the attack is ranged.",
    "still": "It never moves or attacks.",
}
_BOSS_MOVE: dict[BossMove, str] = {
    "attack": "Moves and attacks, as any minion does.",
    "pounce": "Leaps at the most crowded space, and attacks everyone there, minions too.",
    "chase": "Runs two dice from mouse to mouse, and attacks everyone on its way, minions too.",
}
_KIND: dict[Kind, str] = {
    "weapon": "Gear to attack with.",
    "armour": "Gear to wear.",
    "accessory": "Other gear to wear.",
    "scroll": "Kept in a pack, and used once.",
    "trick": "The same, but it takes no room in the pack.",
    "event": "It happens as soon as it is found. Nobody can be chosen for it.",
    "party": "It goes in the stash, for everyone. If it has effects, it is used once.",
    "ability": "Learnt by one mouse, and used again and again. A mouse may use one ability a turn.",
    "knack": "A hero's own, whose bonus always counts.",
    "thing": "It lies in a room, for whoever stands in its space. See the effects `put` and `build`.",
}
_SLOT: dict[Slot, str] = {
    "head": "One at a time.",
    "body": "One at a time.",
    "accessory": "One at a time.",
    "paw": "One of two paws.",
    "both-paws": "Both of them.",
}
_TIMING: dict[Timing, str] = {
    "free": "In the mouse's turn, besides its action.",
    "action": "In the mouse's turn, as its action.",
    "hit": "When the mouse is about to be wounded. Whoever is chosen is the attacker.",
    "friend-hit": "The same, for the mouse or for any that is near it.",
    "trodden": "A thing goes off when a minion stops on it. Whoever is chosen is that minion.",
}
_CALLING: dict[Calling, str] = {
    "leader": "One who rallies the others.",
    "warrior": "One who fights up close.",
    "tinkerer": "One who builds. Opens flips with a lock, and may roll Lore to step off a mousetrap.",
    "healer": "One who mends wounds.",
    "mystic": "One who casts spells.",
    "scamp": "One who sneaks. Opens flips with a lock.",
    "archer": "One who shoots.",
}
_GRADE: dict[Grade, str] = {
    1: "The gentler ones.",
    2: "The harder ones.",
    3: "Those of the set `winter`, which must be in `sets`.",
}
_SET: dict[SetName, str] = {"winter": "The second book's cards, minions and encounters."}
_TOPIC: dict[Topic, str] = {
    "move": "A mouse's turn begins.",
    "battle": "A turn begins with a minion in the room.",
    "defence": "A mouse is about to roll to defend.",
    "cheese": "A mouse earns cheese.",
    "wheel": "The cheese on the wheel changes.",
    "surge": "The wheel has filled.",
    "search": "A turn begins in a clear room, or in any after the first.",
    "gear": "A mouse keeps a card that it has found.",
    "ability": "A mouse could use an ability.",
    "level-up": "A mouse has the cheese to learn an ability.",
    "explore": "The room is clear, and the goal is in another.",
    "idle": "A round with nobody to fight feeds the wheel.",
    "pinned": "Minions outnumber mice in a mouse's space.",
    "water": "The room has water.",
    "trap": "The room has a mousetrap.",
    "ledge": "The room has a yellow line.",
    "sight": "A mouse could shoot, with no minion near.",
    "condition": "A mouse gets a condition.",
    "poison": "A poison wound is taken.",
    "capture": "A mouse is captured.",
    "boss": "A boss comes in.",
    "current": "The room has a current.",
    "thing": "The room has a thing to use.",
    "nook": "The room has a thing to search in.",
    "power": "A minion here drums, guards, leads, calls, hatches, bursts or prickles.",
}

GLOSSARY: dict[object, Words] = {
    When: Words(
        "When",
        "What sets a moment off. The mouse that did it is *the mouse* of its effects and passages; some have "
        "no mouse, and nor has a surge. Whenever the story moves on, a `reach` or `gather` that happens only "
        "once is looked at again, and so is such a `clear` while that is the goal. So a goal that is met "
        "already counts at once.",
        _WHEN,
    ),
    Who: Words(
        "Who",
        "*Near* is in the same space or the next, with no red line between. Those that are *chosen* are for "
        "cards, whose player picks one figure for all of the card's effects. In the story they mean nobody. "
        "With no mouse, only `self`, `party` and `foes` mean anybody.",
        _WHO,
    ),
    Deed: Words("Deed", "What a goal asks for.", _DEED),
    Condition: Words("Condition", "What can ail a figure.", _CONDITION),
    Stat: Words(
        "Stat",
        "For a `bonus` or a `boost`. The number is so many dice, steps or cheese; or else 1 switches it on.",
        _STAT,
    ),
    Power: Words(
        "Power",
        "A minion that is stunned or knocked down cannot use `drums`, `guards`, `calls` or `hatches`.",
        _POWER,
    ),
    BossMove: Words("Boss move", "What a boss does for one of its cards.", _BOSS_MOVE),
    Kind: Words("Kind", "Of a card.", _KIND),
    Slot: Words("Slot", "Where gear is worn.", _SLOT),
    Timing: Words("Timing", "When a card is used.", _TIMING),
    Calling: Words("Class", "Of a hero. It says which cards the hero may use.", _CALLING),
    Grade: Words("Grade", "Of an encounter card.", _GRADE),
    SetName: Words("Set", "More of the game's own content.", _SET),
    Topic: Words("Topic", "Of a lesson, with when it is shown. Only one is shown at a time.", _TOPIC),
}

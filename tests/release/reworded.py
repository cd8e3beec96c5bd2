"""The refusals and hints of Mice and Mystics that release 1.0 put in other words."""

import re

TODAY = {
    "{mouse} has had this turn’s action.": "{mouse} has done one thing already. Walk, or end the turn.",
    "{mouse} is stunned, and can only move and recover.": "{mouse} is too dizzy for that. Recover first.",
    "{mouse} has already found something in this room.": (
        "{mouse} has found something here already. Try in the next room."
    ),
    "Recovering is for a mouse that is stunned or webbed.": (
        "Your mouse is fine! That is for one who is dizzy, or in a web."
    ),
    "A mouse can share only once a turn.": "You can share again next turn.",
    "A mouse can equip only once a turn.": "You can change what you wear again next turn.",
    "A mouse can level up only once a turn.": "You can learn another next turn.",
    "{mouse} must have a weapon equipped.": "Give {mouse} a weapon to hold first.",
    "{minion} is not near enough. Move next to it first.": "{minion} is too far away. Walk up to it first.",
    "Deal with a near minion first.": "Battle the one next to you first.",
    "{mouse} cannot see {minion}.": "{mouse} cannot see {minion}. Try from another stone.",
    "Pick another space to move to.": "Pick a bright stone to walk to.",
    "There is no room there.": "That stone is full. Pick another.",
    "That is too far, or the way is blocked.": "You cannot get there yet. Pick a bright stone.",
    "The current is too strong.": "The water is too fast. Go another way.",
    "{mouse} is pinned: there are more minions than mice here.": (
        "Too many minions! {mouse} must beat one to get away."
    ),
    "Clear this room of minions first.": "Beat all the minions here first.",
    "Stand by a doorway, or on a flip space, to explore.": "Walk to a way out first. Look for the red flag.",
    "Mice can share only when they are near each other.": "Walk up to your friend first, to share.",
    "Only one ability a turn.": "You can use an ability again next turn.",
    "{mouse} has no such card equipped.": "{mouse} is not wearing that.",
    "Keep {card} for when a wound is coming. You will be asked.": (
        "Keep {card} for when a mouse is hit. You will be asked."
    ),
    "Finish reading first.": "Turn the page first.",
    "Make this choice first.": "Pick one of the pictures first.",
    "Move to that stone.": "Walk to that stone.",
    "Press Scurry.": "Scurry, for more steps.",
    "Press Search.": "Search, with the magnifying glass.",
    "Press Recover.": "Recover, to feel better.",
    "Press Explore.": "Explore the next room.",
    "Equip {card}.": "Put on {card}.",
    "Press Ready.": "Press the big yellow button to start.",
    "Choose the party, and then press Ready.": "Pick your mice. Press the big yellow button to start.",
}


def reworded(old):
    for was, now in TODAY.items():
        if found := re.fullmatch(re.sub(r"\\{(\w+)\\}", r"(?P<\1>.+)", re.escape(was)), old):
            return now.format(**found.groupdict())
    return old

"""Mice and Mystics in sentences."""

from collections.abc import Sequence

from boardgames_gui.core.rules import Setup
from boardgames_gui.core.text import counted, listed, one_line
from boardgames_gui.games.mice_and_mystics.content.dice import FACES, count
from boardgames_gui.games.mice_and_mystics.content.terms import Condition
from boardgames_gui.games.mice_and_mystics.rules import moves
from boardgames_gui.games.mice_and_mystics.rules.state import Content
from boardgames_gui.games.mice_and_mystics.rules.view import View

CONDITIONS: dict[Condition, str] = {
    "stunned": "Stunned: can move, but the only action is Recover.",
    "webbed": "Webbed: cannot move until Recover rolls a star.",
    "knocked-down": "Knocked down: the next turn is spent standing up.",
    "charmed": "Charmed: fights for the minions, for one turn.",
}
_NEWS: dict[moves.News, str] = {
    "turn": "",
    "round": "A new round begins.",
    "attacks": "{who} attacks {whom}.",
    "stays": "{who} stays put, because {what}.",
    "blocked": "{who} is not hurt.",
    "missed": "{who} misses.",
    "wounded": "{who} takes {wounds}.",
    "poisoned": "{who} takes {wounds}, with poison.",
    "healed": "{who} heals {wounds}.",
    "cured": "{who} is cured.",
    "defeated": "{who} is beaten!",
    "card-lost": "{who} loses the card {what}.",
    "captured": "{who} is captured!",
    "returns": "{who} wriggles free, and is back.",
    "waits": "{who} cannot come back until the room is clear.",
    "stands": "{who} stands up.",
    "condition": "{who} is {what}.",
    "recovers": "{who} is no longer {what}.",
    "cheese": "{who} gets {count} cheese.",
    "wheel": "The wheel gets {count} cheese.",
    "wheel-loses": "The wheel loses {count} cheese.",
    "stolen": "{what} steals {count} cheese from {who}.",
    "surge": "The wheel is full: a surge!",
    "page": "The hourglass moves to page {count}.",
    "time": "The story now ends on page {count}.",
    "enters": "The mice come to: {what}.",
    "encounter": "Encounter: {what}.",
    "appears": "{who} comes in.",
    "no-room": "No more of these can come: {who}.",
    "traps": "There are mousetraps here.",
    "sprung": "Snap! The trap catches {who}.",
    "slips-back": "{who} slips back into the water.",
    "shuffled": "The track is shuffled.",
    "rises": "{who} rises {places} on the track.",
    "found": "{who} finds {what}",
    "nothing": "{who} finds nothing.",
    "sold": "{who} swaps {what} for a cheese.",
    "discarded": "{who} leaves {what} behind.",
    "used": "{who} uses {what}.",
    "equipped": "{who} equips {what}.",
    "packed": "{who} packs {what}.",
    "gives": "{who} gives {what}.",
    "learns": "{who} learns {what}.",
    "boosted": "{who} has {what} for now.",
    "goal": "The goal: {what}",
    "tally": "{what}.",
    "achieved": "Remembered: {what}.",
    "joins": "{who} joins the party!",
    "flees": "{who} runs away.",
    "swept": "{who} is swept away!",
    "won": "The chapter is won!",
    "lost": "The chapter is lost, this time.",
    "chose": "The mice choose: {what}.",
}
_MOVES: dict[moves.Why, str] = {
    "walks": "{who} moves {spaces}.",
    "closest": "{who} goes {spaces} towards {towards}, the closest mouse.",
    "to-see": "{who} can see nobody, so goes {spaces} towards {towards}.",
    "pounces": "{who} pounces on the biggest crowd!",
    "chases": "{who} chases the closest mice over {spaces}!",
    "drifts": "The current carries {who} along.",
    "climbs": "{who} climbs out of the water.",
}


def rolled(event: moves.Rolled) -> str:
    match event.purpose:
        case "move" | "ambush":
            return str(sum(FACES[face].number for face in event.faces))
        case "test":
            return "a star" if count(event.faces, "star") else "no star"
        case "defence":
            return counted(count(event.faces, "shield"), "shield")
    return counted(count(event.faces, event.purpose), event.purpose)


class MiceWords:
    def event(self, event: moves.Event, names: Sequence[str]) -> str:
        match event:
            case moves.Rolled(who):
                return one_line(f"{who} rolls {rolled(event)}.", 200)
            case moves.Moved(who, path, why, towards):
                return one_line(
                    _MOVES[why].format(who=who, spaces=counted(len(path), "space"), towards=towards), 300
                )
            case moves.Narrated(title, text):
                return one_line(f"{title}: {text}", 700)
        counts = {
            "wounds": counted(event.count, "wound"),
            "places": counted(event.count, "place"),
            "count": event.count,
        }
        whom = listed(event.what.split("\n"))
        return one_line(_NEWS[event.news].format(who=event.who, what=event.what, whom=whom, **counts), 700)

    def advice(self, action: moves.Action, view: View, names: Sequence[str]) -> str:
        table, cards = view.table, view.table.book.cards
        match action:
            case moves.Move():
                return "Move to that stone."
            case moves.Battle(target):
                return f"Battle {target}."
            case moves.Use(card, target):
                return f"Use {cards[card].name}{f' on {target}' if target else ''}."
            case moves.Equip(card):
                return f"Equip {cards[card].name}."
            case moves.Share(friend, card):
                return f"Give {cards[card].name if card else 'a cheese'} to {friend}."
            case moves.Learn(_, ability):
                return f"Learn {cards[ability].name}."
            case moves.Answer(reply) if table.question:
                return (
                    "Whichever you like!"
                    if reply is None
                    else f"Choose “{table.question.replies[reply].label}”."
                )
            case moves.EndTurn():
                return "End your turn."
        return f"Press {type(action).__name__}."

    def notes(self, setup: Setup[Content]) -> Sequence[str]:
        return []

"""Mice and Mystics in sentences: the log, and hints."""

from collections.abc import Sequence

from boardgames_gui.core.ready import PRESS_READY
from boardgames_gui.core.rules import Setup
from boardgames_gui.core.sentences import Message, counted, in_context, listed, sentences
from boardgames_gui.core.text import one_line
from boardgames_gui.games.mice_and_mystics.content.dice import count, total
from boardgames_gui.games.mice_and_mystics.content.pages import words_of
from boardgames_gui.games.mice_and_mystics.content.terms import LONGEST_TEXT, Stat
from boardgames_gui.games.mice_and_mystics.rules import events, moves
from boardgames_gui.games.mice_and_mystics.rules.names import FigureTag, authored_line
from boardgames_gui.games.mice_and_mystics.rules.state import Content
from boardgames_gui.games.mice_and_mystics.rules.view import View

WON = Message("The chapter is won!")
LUCKY = Message("Lucky horseshoe!")

_STATS: dict[Stat, Message] = {
    "battle": in_context("stat", "battle"),
    "defense": in_context("stat", "defense"),
    "lore": in_context("stat", "lore"),
    "move": in_context("stat", "move"),
    "search": in_context("stat", "search"),
    "pierce": in_context("stat", "pierce"),
}
_PRESSES: dict[type, Message] = {
    moves.Move: Message("Walk to that stone."),
    moves.Scurry: Message("Scurry, for more steps."),
    moves.Search: Message("Search, with the magnifying glass."),
    moves.Recover: Message("Recover, to feel better."),
    moves.Explore: Message("Explore the next room."),
    moves.EndTurn: Message("End your turn."),
}


class MiceWords:
    def event(self, event: events.Event, names: Sequence[Message]) -> Message | None:
        if isinstance(event, events.TrackEvent):
            return _of_the_track(event)
        if isinstance(event, events.MovementEvent):
            return _of_movement(event)
        if isinstance(event, events.BattleEvent):
            return _of_battle(event)
        if isinstance(event, events.GearEvent):
            return _of_gear(event)
        return _of_the_story(event)

    def actor(self, event: events.Event) -> None:
        """The log tells of mice, and not of their players."""

    def advice(self, action: moves.Action, view: View, names: Sequence[Message]) -> Message:
        board = view.board

        def figure(figure_id: str) -> Message:
            return board.name_of(board.figure(figure_id))

        def named(card: str) -> Message:
            return board.card_tag(card).label

        match action:
            case moves.Battle(target):
                return Message("Battle {minion}.", minion=figure(target))
            case moves.Use(card, str(target)):
                return Message("Use {card} on {figure}.", card=named(card), figure=figure(target))
            case moves.Use(card):
                return Message("Use {card}.", card=named(card))
            case moves.Equip(card):
                return Message("Put on {card}.", card=named(card))
            case moves.Share(friend, str(card)):
                return Message("Give {card} to {friend}.", card=named(card), friend=figure(friend))
            case moves.Share(friend):
                return Message("Give a cheese to {friend}.", friend=figure(friend))
            case moves.Learn(_, ability):
                return Message("Learn {ability}.", ability=named(ability))
            case moves.Answer(int()) if board.question and board.question.is_on_the_tile:
                return Message("Pick that stone.")
            case moves.Answer(int(reply)) if board.question:
                return Message("Choose “{reply}”.", reply=board.question.replies[reply].label)
            case moves.Answer():
                return Message("Whichever you like!")
        return _PRESSES.get(type(action), PRESS_READY)

    def notes(self, setup: Setup[Content]) -> Sequence[Message]:
        return []


def tally_text(title: str, done: int, of: int) -> Message:
    return Message("{title}: {done} of {total}", title=authored_line(title), done=done, total=of)


def _of_the_track(event: events.TrackEvent) -> Message | None:
    match event:
        case events.RoundBegan():
            return Message("A new round begins.")
        case events.TurnBegan():
            return None
        case events.TrackShuffled():
            return Message("The track is shuffled.")
        case events.RolledToRise(card, faces):
            return Message("{who} rolls {number}.", who=card.label, number=total(faces))
        case events.Rose(card, places):
            return counted(
                "{who} rises {count} place on the track.",
                "{who} rises {count} places on the track.",
                places,
                who=card.label,
            )


def _of_movement(event: events.MovementEvent) -> Message:
    who = event.who.label
    match event:
        case events.Moved(_, path, why, towards):
            return _moved(who, len(path), why, _mouse(towards))
        case events.Stayed(_, why, prey):
            return _stayed(who, why, _mouse(prey))
        case events.SlippedBack():
            return Message("{who} slips back into the water.", who=who)
        case events.SweptAway():
            return Message("{who} is swept away!", who=who)
        case events.TrapSprung():
            return Message("Snap! The trap catches {who}.", who=who)
        case events.Appeared():
            return Message("{who} comes in.", who=who)
        case events.Fled():
            return Message("{who} runs away.", who=who)
        case events.Joined():
            return Message("{who} joins the party!", who=who)
        case events.Waited():
            return Message("{who} cannot come back until the room is clear.", who=who)
        case events.Returned():
            return Message("{who} wriggles free, and is back.", who=who)


def _mouse(tag: FigureTag | None) -> Message:
    """The rules name one wherever a sentence needs it, but an event may come from a hand-edited file."""
    return tag.label if tag else Message("Nobody")


def _moved(who: Message, spaces: int, why: events.WhyItMoves, mouse: Message) -> Message:
    match why:
        case "walks":
            return counted("{who} moves {count} space.", "{who} moves {count} spaces.", spaces, who=who)
        case "closest":
            return counted(
                "{who} goes {count} space towards {mouse}, the closest mouse.",
                "{who} goes {count} spaces towards {mouse}, the closest mouse.",
                spaces,
                who=who,
                mouse=mouse,
            )
        case "to-see":
            return counted(
                "{who} can see nobody, so goes {count} space towards {mouse}.",
                "{who} can see nobody, so goes {count} spaces towards {mouse}.",
                spaces,
                who=who,
                mouse=mouse,
            )
        case "pounces":
            return Message("{who} pounces on the biggest crowd!", who=who)
        case "chases":
            return counted(
                "{who} chases the closest mice over {count} space!",
                "{who} chases the closest mice over {count} spaces!",
                spaces,
                who=who,
            )
        case "drifts":
            return Message("The current carries {who} along.", who=who)
        case "climbs":
            return Message("{who} climbs out of the water.", who=who)
        case "leaps":
            return Message("{who} flies through the air!", who=who)
        case "called":
            return Message("{who} comes running.", who=who)
        case "shoved":
            return Message("{who} is sent flying!", who=who)


def _stayed(who: Message, why: events.WhyItStays, mouse: Message) -> Message:
    match why:
        case "webbed":
            return Message("{who} stays put, because it is stuck in a web.", who=who)
        case "sees":
            return Message("{who} stays put, because it can see {mouse}.", who=who, mouse=mouse)
        case "has":
            return Message("{who} stays put, because it already has {mouse}.", who=who, mouse=mouse)
        case "no-room":
            return Message(
                "{who} stays put, because there is no room any nearer to {mouse}.", who=who, mouse=mouse
            )


def _of_battle(event: events.BattleEvent) -> Message:
    who = event.who.label
    match event:
        case events.Rolled(_, purpose, faces, is_lucky=is_lucky):
            rolled = _rolled(who, purpose, faces)
            return sentences(LUCKY, rolled) if is_lucky else rolled
        case events.Attacked(_, victims):
            return Message(
                "{who} attacks {victims}.", who=who, victims=listed([victim.label for victim in victims])
            )
        case events.Missed():
            return Message("{who} misses.", who=who)
        case events.Blocked():
            return Message("{who} is not hurt.", who=who)
        case events.Wounded(_, wounds, poison):
            if poison:
                return counted(
                    "{who} takes {count} wound, with poison.",
                    "{who} takes {count} wounds, with poison.",
                    wounds,
                    who=who,
                )
            return counted("{who} takes {count} wound.", "{who} takes {count} wounds.", wounds, who=who)
        case events.BossCardLost(_, name):
            return Message("{who} loses the card {card}.", who=who, card=authored_line(name))
        case events.Defeated():
            return Message("{who} is beaten!", who=who)
        case events.Captured():
            return Message("{who} is captured!", who=who)
        case events.Healed(_, wounds):
            return counted("{who} heals {count} wound.", "{who} heals {count} wounds.", wounds, who=who)
        case events.Cured():
            return Message("{who} is cured.", who=who)
        case events.Afflicted(_, condition):
            return {
                "stunned": Message("{who} is stunned.", who=who),
                "webbed": Message("{who} is webbed.", who=who),
                "knocked-down": Message("{who} is knocked down.", who=who),
                "charmed": Message("{who} is charmed.", who=who),
            }[condition]
        case events.Recovered(_, condition):
            if condition == "stunned":
                return Message("{who} is no longer stunned.", who=who)
            return Message("{who} is no longer webbed.", who=who)
        case events.StoodUp():
            return Message("{who} stands up.", who=who)
        case events.Boosted(_, stat, amount):
            return _boosted(who, stat, amount)
        case events.SetOff(_, spark):
            return _set_off(who, spark)


def _boosted(who: Message, stat: Stat, amount: int) -> Message:
    if stat in _STATS:
        return Message("{who} has {amount} {stat} for now.", who=who, amount=f"{amount:+}", stat=_STATS[stat])
    return {
        "crosses": Message("{who} can cross red lines for now.", who=who),
        "floats": Message("{who} can cross water for now.", who=who),
        "slips": Message("{who} cannot be pinned for now.", who=who),
    }.get(stat, Message("{who} has a new knack for now.", who=who))


def _set_off(who: Message, spark: events.Spark) -> Message:
    return {
        "leads": Message("Without {who}, the rats lose heart!", who=who),
        "calls": Message("{who} sounds the alarm!", who=who),
        "hatches": Message("{who} hatches an egg!", who=who),
        "bursts": Message("Pop! {who} bursts!", who=who),
        "prickles": Message("Ouch! {who} is prickly.", who=who),
        "sweeps": Message("{who} swings right through!", who=who),
        "soothes": Message("{who} finds time for a plaster.", who=who),
        "thorns": Message("The blow bounces back off {who}!", who=who),
        "ponders": Message("{who} stands still, and has an idea.", who=who),
    }[spark]


def _rolled(who: Message, purpose: events.Purpose, faces: tuple[int, ...]) -> Message:
    match purpose:
        case "move":
            return Message("{who} rolls {number}.", who=who, number=total(faces))
        case "test":
            if count(faces, "star"):
                return Message("{who} rolls a star.", who=who)
            return Message("{who} rolls no star.", who=who)
        case "defence":
            shields = count(faces, "shield")
            return counted("{who} rolls {count} shield.", "{who} rolls {count} shields.", shields, who=who)
        case "sword":
            swords = count(faces, "sword")
            return counted("{who} rolls {count} sword.", "{who} rolls {count} swords.", swords, who=who)
        case "bow":
            bows = count(faces, "bow")
            return counted("{who} rolls {count} bow.", "{who} rolls {count} bows.", bows, who=who)


def _of_gear(event: events.GearEvent) -> Message:
    who = event.who.label
    match event:
        case events.Found(_, card, text):
            return Message("{who} finds {card}: {text}", who=who, card=card.label, text=authored_line(text))
        case events.FoundNothing():
            return Message("{who} finds nothing.", who=who)
        case events.Sold(_, card):
            return Message("{who} swaps {card} for a cheese.", who=who, card=card.label)
        case events.Discarded(_, card):
            return Message("{who} leaves {card} behind.", who=who, card=card.label)
        case events.Used(_, card):
            return Message("{who} uses {card}.", who=who, card=card.label)
        case events.Equipped(_, card):
            return Message("{who} equips {card}.", who=who, card=card.label)
        case events.Packed(_, card):
            return Message("{who} packs {card}.", who=who, card=card.label)
        case events.Learnt(_, card):
            return Message("{who} learns {ability}.", who=who, ability=card.label)
        case events.Built(_, card):
            return Message("{who} builds something: {thing}.", who=who, thing=card.label)
        case events.Gave(_, to, given):
            if given:
                return Message("{who} gives {card} to {friend}.", who=who, card=given.label, friend=to.label)
            return Message("{who} gives a cheese to {friend}.", who=who, friend=to.label)
        case events.CheeseEarned(_, cheese):
            return counted("{who} gets {count} cheese.", "{who} gets {count} cheese.", cheese, who=who)
        case events.CheeseStolen(_, thief, cheese):
            return counted(
                "{thief} steals {count} cheese from {who}.",
                "{thief} steals {count} cheese from {who}.",
                cheese,
                thief=thief.label,
                who=who,
            )


def _of_the_story(event: events.StoryEvent) -> Message:
    match event:
        case events.WheelFed(cheese):
            return counted("The wheel gets {count} cheese.", "The wheel gets {count} cheese.", cheese)
        case events.WheelDrained(cheese):
            return counted("The wheel loses {count} cheese.", "The wheel loses {count} cheese.", cheese)
        case events.Surged():
            return Message("The wheel is full: a surge!")
        case events.PageTurned(page):
            return Message("The hourglass moves to page {page}.", page=page)
        case events.EndPageMoved(page):
            return Message("The story now ends on page {page}.", page=page)
        case events.RoomEntered(name):
            return Message("The mice come to: {room}.", room=authored_line(name))
        case events.Encountered(name):
            return Message("Encounter: {encounter}.", encounter=authored_line(name))
        case events.TrapsLaid():
            return Message("There are mousetraps here.")
        case events.KeptOut(name):
            return Message("No more of these can come: {minion}.", minion=authored_line(name))
        case events.Narrated(title, text, parts, mouse):
            told = words_of([one_line(part, LONGEST_TEXT) for part in parts or (text,)], one_line(mouse))
            return Message("{title}: {text}", title=authored_line(title), text=told)
        case events.ForkChosen(label):
            return Message("The mice choose: {choice}.", choice=authored_line(label))
        case events.GoalSet(text):
            return Message("The goal: {goal}", goal=authored_line(text))
        case events.Tallied(title, done, of):
            return Message("{title}: {done} of {total}.", title=authored_line(title), done=done, total=of)
        case events.Achieved(title):
            return Message("Remembered: {deed}.", deed=authored_line(title))
        case events.Won():
            return WON
        case events.Lost():
            return Message("The chapter is lost, this time.")

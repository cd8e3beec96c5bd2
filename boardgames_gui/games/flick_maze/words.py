"""Flick Maze in sentences."""

from collections.abc import Sequence

from boardgames_gui.core.ready import PRESS_READY
from boardgames_gui.core.rules import Seat, Setup
from boardgames_gui.core.sentences import Message, counted, listed
from boardgames_gui.games.flick_maze.analysis import Difficulty
from boardgames_gui.games.flick_maze.cups import words as cup_words
from boardgames_gui.games.flick_maze.physics.shot import Style
from boardgames_gui.games.flick_maze.rules import moves
from boardgames_gui.games.flick_maze.rules.state import Content, rank_of
from boardgames_gui.games.flick_maze.rules.view import View
from boardgames_gui.games.flick_maze.validator import Mode

MODE_TITLES: dict[Mode, Message] = {
    "turns": Message("Take turns"),
    "one-goal": Message("Race: one goal"),
    "two-goal": Message("Race: two goals"),
    "indirect": Message("Race: indirect goal"),
    "solo": Message("Solo"),
}
STYLE_TITLES: dict[Style, Message] = {"finger": Message("Finger"), "launcher": Message("Launcher")}
AID_TITLES: dict[moves.AimingAid, Message] = {
    "direction": Message("Direction only"),
    "bounce": Message("To the first bounce"),
    "path": Message("The whole path"),
}
DIFFICULTY_TITLES: dict[Difficulty, Message] = {
    "easy": Message("Easy"),
    "medium": Message("Medium"),
    "hard": Message("Hard"),
}
# The same, for after a colon.
AID_NAMES: dict[moves.AimingAid, Message] = {
    "direction": Message("direction only"),
    "bounce": Message("to the first bounce"),
    "path": Message("the whole path"),
}
DIFFICULTY_NAMES: dict[Difficulty, Message] = {
    "easy": Message("easy"),
    "medium": Message("medium"),
    "hard": Message("hard"),
}
RANKS = (
    Message("Rising"),
    Message("Decent"),
    Message("Good"),
    Message("Very Good"),
    Message("Excellent"),
    Message("Awesome Flicker"),
)
# What is shown where a disc stops.
IN_THE_RING = Message("In the ring!")
MISSES: dict[moves.Miss, Message] = {
    "short": Message("Too short"),
    "long": Message("Too far"),
    "wide": Message("Wide"),
    "out": Message("Out!"),
    "jumped": Message("It jumped!"),
    "lost": Message("Off the table!"),
    "knocked": Message("Knocked out!"),
    "fell": Message("Plop!"),
}


class FlickWords:
    def event(self, event: moves.Event, names: Sequence[Message]) -> Message:
        match event:
            case moves.LanePicked(seat, lane):
                return Message("{name} takes lane {number}.", name=names[seat], number=lane + 1)
            case moves.AidSet(seat, hint=True):
                return Message("{name} takes a hint.", name=names[seat])
            case moves.AidSet(seat, aid, exact=True):
                return Message(
                    "{name}’s aiming aid: {aid}, with exact stepping.", name=names[seat], aid=AID_NAMES[aid]
                )
            case moves.AidSet(seat, aid):
                return Message("{name}’s aiming aid: {aid}.", name=names[seat], aid=AID_NAMES[aid])
            case moves.RoundBegan(number):
                return Message("Round {number} begins.", number=number)
            case moves.Signalled():
                return Message("Go!")
            case moves.Flicked(seat):
                return Message("{name} flicks.", name=names[seat])
            case moves.Scored(seat, stars=0):
                return Message("{name} is in the ring!", name=names[seat])
            case moves.Scored(seat, stars):
                return counted(
                    "{name} is in the ring, for {count} star!",
                    "{name} is in the ring, for {count} stars!",
                    stars,
                    name=names[seat],
                )
            case moves.Missed(seat, how):
                return _missed(names[seat], how)
            case moves.Halted(seat):
                return Message("Stop! Everyone waits until {name}’s disc is back.", name=names[seat])
            case moves.GoalDiscReturned(seat):
                return Message("{name}’s goal disc goes back to its start.", name=names[seat])
            case moves.MovedBack(seat):
                return Message("{name} moves the goal disc back.", name=names[seat])
            case moves.GoAgain(seats, scored):
                who = listed([names[seat] for seat in seats])
                if scored:
                    return Message("{names} scored, so they go again.", names=who)
                return Message("Nobody scored. {names} go again.", names=who)
            case moves.Tied(seats):
                who = listed([names[seat] for seat in seats])
                return Message("{names} scored at the very same moment. Again!", names=who)
            case moves.RoundWon(seat, wins):
                return Message("{name} wins the round, and has won {wins}.", name=names[seat], wins=wins)
            case moves.MatchWon(seat):
                return Message("{name} wins the match!", name=names[seat])
            case moves.TrackBegan() | moves.TrackEnded() | moves.CupWon():
                return cup_words.event(event, names)
            case moves.Ranked(stars):
                return counted(
                    "That makes {count} star. Your rank: {rank}!",
                    "That makes {count} stars. Your rank: {rank}!",
                    stars,
                    rank=RANKS[rank_of(stars)],
                )

    def actor(self, event: moves.Event) -> Seat | None:
        if isinstance(event, moves.RoundBegan | moves.Signalled | moves.GoAgain | moves.Tied | moves.Ranked):
            return None
        return None if isinstance(event, cup_words.CupEvent) else event.seat

    def advice(self, action: moves.Action, view: View, names: Sequence[Message]) -> Message:
        match action:
            case moves.Flick():
                return Message("Pull back to the green mark, and let go.")
            case moves.MoveBack():
                return Message("Move your white disc back. It is easier from there.")
        return PRESS_READY

    def notes(self, setup: Setup[Content]) -> Sequence[Message]:
        return []


def _missed(name: Message, how: moves.Miss) -> Message:
    match how:
        case "short":
            return Message("{name}’s disc stops short.", name=name)
        case "long":
            return Message("{name}’s disc slides right through the ring.", name=name)
        case "wide":
            return Message("{name}’s disc passes beside the ring.", name=name)
        case "out":
            return Message("{name}’s disc slides off the track.", name=name)
        case "fell":
            return Message("{name}’s disc falls into the gap.", name=name)
        case "jumped":
            return Message("{name}’s disc jumps a wall.", name=name)
        case "lost":
            return Message("{name}’s disc flies off the table.", name=name)
        case "knocked":
            return Message("{name}’s disc is knocked out of the ring.", name=name)

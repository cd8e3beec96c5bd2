"""Flick Maze in sentences."""

from collections.abc import Sequence

from boardgames_gui.core.rules import Setup
from boardgames_gui.core.text import counted, listed
from boardgames_gui.games.flick_maze.rules import moves
from boardgames_gui.games.flick_maze.rules.state import RANKS, Content, rank_of
from boardgames_gui.games.flick_maze.rules.view import View
from boardgames_gui.games.flick_maze.validator import Mode

_STAR = "star"
MODE_TITLES: dict[Mode, str] = {
    "turns": "Take turns",
    "one-goal": "Race: one goal",
    "two-goal": "Race: two goals",
    "indirect": "Race: indirect goal",
    "solo": "Solo",
}
AID_TITLES: dict[moves.Aid, str] = {
    "direction": "Direction only",
    "bounce": "To the first bounce",
    "path": "The whole path",
}
# What is shown where the disc stops, and what the log says.
MISSES: dict[moves.Miss, tuple[str, str]] = {
    "short": ("Too soft", "stops short"),
    "long": ("Too hard", "slides right through the ring"),
    "wide": ("Wide", "passes beside the ring"),
    "out": ("Out!", "slides off the track"),
    "jumped": ("It jumped!", "jumps a wall"),
    "lost": ("Off the table!", "flies off the table"),
    "knocked": ("Knocked out!", "is knocked out of the ring"),
}


class FlickWords:
    def event(self, event: moves.Event, names: Sequence[str]) -> str:
        match event:
            case moves.LanePicked(seat, lane):
                return f"{names[seat]} takes lane {lane + 1}."
            case moves.AidSet(seat, aid):
                return f"{names[seat]}’s aiming aid: {AID_TITLES[aid].lower()}."
            case moves.RoundBegan(number):
                return f"Round {number} begins."
            case moves.Signalled():
                return "Go!"
            case moves.Flicked(seat):
                return f"{names[seat]} flicks."
            case moves.Scored(seat, stars):
                return f"{names[seat]} is in the ring{f', for {counted(stars, _STAR)}' if stars else ''}!"
            case moves.Missed(seat, how):
                return f"{names[seat]}’s disc {MISSES[how][1]}."
            case moves.Halted(seat):
                return f"Stop! Everyone waits until {names[seat]}’s disc is back."
            case moves.GoalDiscReturned(seat):
                return f"{names[seat]}’s goal disc goes back to its start."
            case moves.MovedBack(seat):
                return f"{names[seat]} moves the goal disc back."
            case moves.GoAgain(seats, scored):
                who = listed([names[seat] for seat in seats])
                return f"{who} scored, so they go again." if scored else f"Nobody scored. {who} go again."
            case moves.Tied(seats):
                return f"{listed([names[seat] for seat in seats])} scored at the very same moment. Again!"
            case moves.RoundWon(seat, wins):
                return f"{names[seat]} wins the round, and has won {wins}."
            case moves.MatchWon(seat):
                return f"{names[seat]} wins the match!"
            case moves.Ranked(stars):
                return f"That makes {counted(stars, _STAR)}. Your rank: {RANKS[rank_of(stars)]}!"

    def advice(self, action: moves.Action, view: View, names: Sequence[str]) -> str:
        match action:
            case moves.Flick(shot):
                way = (
                    f"{abs(shot.aim):.0f}° {'right' if shot.aim > 0 else 'left'}"
                    if abs(shot.aim) >= 0.5
                    else "straight ahead"
                )
                return f"Aim {way}, and pull back to the green mark: power {shot.power * 100:.0f}."
            case moves.MoveBack():
                return "Move your goal disc back: it is easier from there."
        return "Press Ready."

    def notes(self, setup: Setup[Content]) -> Sequence[str]:
        return []

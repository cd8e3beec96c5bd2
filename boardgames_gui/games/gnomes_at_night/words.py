"""Gnomes at Night in sentences. None of them says anything about a wall."""

from collections.abc import Sequence

from boardgames_gui.core.directions import ON_SCREEN
from boardgames_gui.core.rules import Setup
from boardgames_gui.core.text import counted, listed
from boardgames_gui.games.gnomes_at_night.rules import moves
from boardgames_gui.games.gnomes_at_night.rules.pieces import LORE, VERDICTS, band_of, board_title
from boardgames_gui.games.gnomes_at_night.rules.state import Content
from boardgames_gui.games.gnomes_at_night.rules.view import View

SIGNALS = {
    "mine": "It’s on my side!",
    "not-mine": "Not mine!",
    "you-go": "You go!",
    "i-go": "I’ll go!",
    "stuck": "I’m stuck!",
    "ask": "Pull me this way!",
    "point": "Over here!",
}


class GnomeWords:
    def event(self, event: moves.Event, names: Sequence[str]) -> str:
        match event:
            case moves.RoundBegan(number, corner):
                return f"Round {number} starts at corner {corner + 1}."
            case moves.CardTurned(treasure, active):
                whose = f" This card is for {listed([names[seat] for seat in active])}." if active else ""
                return f"Find the {LORE[treasure].name}.{whose}"
            case moves.Walked(seat, _, cells):
                return f"{names[seat]} moves the gnomes {counted(len(cells) - 1, 'step')}."
            case moves.Signalled(seat, kind):
                return f"{names[seat]}: “{SIGNALS[kind]}”"
            case moves.Fell(corner):
                return f"You both pulled at once! The gnomes fall off, and climb back at corner {corner + 1}."
            case moves.Found(treasure):
                return f"You have the {LORE[treasure].name}! {LORE[treasure].line}"
            case moves.RoundEnded(score):
                return f"The round is over, with {counted(score, 'treasure')} found."
            case moves.BoardPicked(seat, board):
                return f"{names[seat]} picks: {board_title(board)}."
            case moves.SeatsChanged(seat):
                return f"{names[seat]} changes the seats."
            case moves.Judged(total):
                return f"That makes {total} of 36. {VERDICTS[band_of(total)][1]}"

    def advice(self, action: moves.Action, view: View, names: Sequence[str]) -> str:
        match action:
            case moves.Walk(steps):
                return f"Go {', then '.join(ON_SCREEN[step] for step in steps[:3])}."
            case moves.Say(saying):
                return f"Say “{SIGNALS[saying]}”"
            case moves.Ask(direction):
                return f"Ask to be pulled {ON_SCREEN[direction]}."
            case moves.PointAt():
                return "Point at the treasure."
        return "Press Ready."

    def notes(self, setup: Setup[Content]) -> Sequence[str]:
        return []

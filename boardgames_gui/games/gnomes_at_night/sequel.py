"""What is offered after a match: a harder board, or after a loss, a better chance."""

from collections.abc import Mapping

from boardgames_gui.core.game import Sequel
from boardgames_gui.core.options import Value
from boardgames_gui.core.rules import Outcome
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.gnomes_at_night.pictures import picture
from boardgames_gui.games.gnomes_at_night.rules.pieces import LESSON, NO_SAND, SANDS, BoardName
from boardgames_gui.games.gnomes_at_night.titles import board_title

# By the letter of the last board. Each new maze is another, so those never run out.
_HARDER: dict[str, BoardName] = {"A": "B", "B": "C", "C": "D", "D": "new-D"}
_ALIKE: dict[str, BoardName] = {"A": "new-A", "B": "new-B", "C": "new-C", "D": "new-D"}


def sequel(options: Mapping[str, Value], outcome: Outcome) -> Sequel:
    sand = options.get("sand", SANDS[0])
    if options["practice"]:
        timed = {**options, "practice": False, "sand": SANDS[0] if sand == NO_SAND else sand}
        return Sequel(Message("Now with the timer"), timed, "common/hourglass")
    last = str((outcome.options or options)["board"]).split()[-1]  # they may change boards between rounds
    if not outcome.won and sand in SANDS[:-1]:
        more = {**options, "board": last, "sand": SANDS[SANDS.index(sand) + 1]}
        return Sequel(Message("Try with more sand"), more, "common/hourglass", is_progress=False)
    # After the lesson, board A is played as gently as the lesson was.
    board = "A" if last == LESSON else (_HARDER if outcome.won else _ALIKE)[last[-1]]
    title = Message("Next: {board}", board=board_title(board))
    return Sequel(title, {**options, "board": board}, picture("board"), is_progress=bool(outcome.won))

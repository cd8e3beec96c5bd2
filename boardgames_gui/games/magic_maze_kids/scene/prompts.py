"""What to tell the players to do."""

from collections.abc import Sequence

from boardgames_gui.core.text import listed
from boardgames_gui.games.magic_maze_kids.rules.pieces import name_of
from boardgames_gui.games.magic_maze_kids.rules.state import Position
from boardgames_gui.games.magic_maze_kids.rules.view import View
from boardgames_gui.games.magic_maze_kids.scene.layout import picture
from boardgames_gui.games.magic_maze_kids.words import to_do
from boardgames_gui.stage.board import Prompt

_ABILITIES = {
    "prince": "He can jump over one creature.",
    "princess": "She can swim the river at a life ring.",
    "wizard": "He can step through a portal.",
    "knight": "He can take a hidden path.",
}


def prompt(view: View, here: Sequence[int], names: Sequence[str]) -> Prompt:
    position, board = view.position, view.position.board
    if position.phase == "won":
        return Prompt(None, picture("king") if board.deck else "common/star", "You did it, all together!")
    if position.phase == "lost":
        return Prompt(None, picture("frog"), "The King is still a frog. Try again!")
    if position.phase == "ready" and not set(here) & set(view.header.waiting_on):
        return Prompt(
            None, "common/hourglass", f"Waiting for {listed([names[s] for s in view.header.waiting_on])}"
        )
    if position.phase == "ready":
        words = (
            "Drag the heroes where you like, then press Start"
            if board.placing
            else f"{board.title}: press Start"
        )
        return Prompt(None, "common/hand" if board.placing else "common/play", words)
    if board.won_by_flips:
        return Prompt(None, picture("marker"), "Stop on the gold marker, but not too soon")
    mission = position.open_missions[0]
    others = " (or do another first)" if len(position.open_missions) > 1 and len(mission.heroes) == 1 else ""
    return Prompt(
        None, picture(mission.ingredient if len(mission.heroes) == 1 else "meet"), to_do(mission) + others
    )


def about_pawn(position: Position, pawn: int) -> str:
    kind = position.forest.pawns[pawn].kind
    if kind in _ABILITIES:
        more = _ABILITIES[kind] if position.board.abilities else ""
    else:
        more = "It goes from bridge to bridge." if kind == "minotaur" else "It moves only on its own colour."
    return f"Drag {name_of(kind)}. {more}".strip()

"""Magic Maze Kids in sentences."""

from collections.abc import Sequence

from boardgames_gui.core.directions import ON_SCREEN
from boardgames_gui.core.rules import Setup
from boardgames_gui.core.text import listed, minutes_and_seconds
from boardgames_gui.games.magic_maze_kids.rules import moves
from boardgames_gui.games.magic_maze_kids.rules.pieces import Ability, Mission, name_of
from boardgames_gui.games.magic_maze_kids.rules.state import Content
from boardgames_gui.games.magic_maze_kids.rules.view import View

MEANS: dict[Ability | None, str] = {
    None: "",
    "jump": ", with a jump",
    "tunnel": ", along the hidden path",
    "teleport": ", through the portal",
    "swim": ", across the river",
    "switch": ", to the other bridge",
}
_SAND_RAN_OUT = {
    "another-card": "The sand has run out! The card loses its tokens, and another goes on top.",
    "same-card": "The sand has run out! The card loses its tokens.",
    "start-again": "The sand has run out. Have another go!",
}


def to_do(mission: Mission) -> str:
    heroes = listed([name_of(hero) for hero in mission.heroes])
    return f"Bring {heroes} {'together' if len(mission.heroes) == 2 else f'to {name_of(mission.ingredient)}'}"


class MazeWords:
    def event(self, event: moves.Event, names: Sequence[str]) -> str:
        match event:
            case moves.Placed(seat, hero):
                return f"{names[seat]} places {name_of(hero)}."
            case moves.Dealt(seat):
                return f"{names[seat]} deals the tiles afresh."
            case moves.Began():
                return "Off we go!"
            case moves.Moved(seat, _, kind, direction, ability):
                return f"{names[seat]} moves {name_of(kind)} {direction}{MEANS[ability]}."
            case moves.Gathered(mission):
                heroes = listed([name_of(hero) for hero in mission.heroes])
                how = "meet, and get" if len(mission.heroes) == 2 else "picks up"
                return f"T{heroes[1:]} {how} {name_of(mission.ingredient)}."
            case moves.CardDone():
                return "That card is done. Into the cauldron!"
            case moves.TilesPassed():
                return "Everyone passes their tiles to the left."
            case moves.Flipped(left_ms):
                return f"The timer is flipped, and has {minutes_and_seconds(left_ms)} left."
            case moves.SandRanOut(then):
                return _SAND_RAN_OUT[then]
            case moves.Stared(seat, at):
                return f"{names[seat]} stares at {names[at]}."
            case moves.Won(king):
                return "The potion is poured, and the frog is the King again!" if king else "You did it!"
            case moves.Lost(to):
                why = "The sand has run out" if to == "sand" else "The marker is back at the flag"
                return f"{why}, and the King stays a frog."

    def advice(self, action: moves.Action, view: View, names: Sequence[str]) -> str:
        position = view.position
        if not isinstance(action, moves.Move):
            return "Press Start when everyone is ready."
        kind, means = (
            position.forest.pawns[action.pawn].kind,
            position.way(action.pawn, action.direction).ability,
        )
        holder, arrow = names[position.holder(action.direction)], ON_SCREEN[action.direction]
        return f"{holder}: move {name_of(kind)} {action.direction} ({arrow}){MEANS[means]}."

    def notes(self, setup: Setup[Content]) -> Sequence[str]:
        return []

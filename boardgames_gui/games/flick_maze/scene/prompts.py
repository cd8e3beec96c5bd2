"""What to do next, and what each button of a pad does just now."""

from boardgames_gui.core.text import counted, listed
from boardgames_gui.games.flick_maze.drawing import picture
from boardgames_gui.games.flick_maze.rules.state import SOLO_ROUNDS, State
from boardgames_gui.games.flick_maze.rules.view import View
from boardgames_gui.games.flick_maze.scene.pads import Face
from boardgames_gui.games.flick_maze.words import AID_TITLES
from boardgames_gui.stage.board import Frame, Prompt

_RACES = {
    "one-goal": "Be the first to stop in the ring!",
    "two-goal": "Get both of your discs in the ring!",
    "indirect": "Knock your white disc into the ring!",
}


def prompt_for(frame: Frame[View]) -> Prompt:
    table, names = frame.view.table, frame.names
    how = f"pull {'the lever' if table.ways.style == 'launcher' else 'your disc'} back, and let go"
    if table.phase == "lanes":
        if any(seat in frame.views for seat in frame.view.header.waiting_on):
            return Prompt(None, picture("track"), "Choose your lanes, then press Ready")
        waiting = listed([names[seat] for seat in frame.view.header.waiting_on])
        return Prompt(None, picture("track"), f"Waiting for {waiting}")
    if table.phase == "over":
        won = "wins the match!" if table.winner is not None else None
        return Prompt(table.winner, picture("rounds"), won or f"You have {counted(table.stars, 'star')}!")
    if table.phase == "cheer":
        if not table.replay:
            return Prompt(None, picture("replay"), "At the very same moment! Play the round again")
        return Prompt(table.replay.seat, picture("rounds"), "wins the round!")
    if table.phase == "countdown":
        return Prompt(None, picture("stop"), f"Wait for the signal. Then {how}")
    if table.is_halted:
        return Prompt(None, picture("stop"), "Stop! A disc has left the table")
    if table.ways.real_time:
        return Prompt(None, picture(f"mode-{table.ways.mode}"), _RACES[table.ways.mode])
    seat = table.to_flick[0]
    when = f"Round {table.round} of {SOLO_ROUNDS}. " if table.ways.mode == "solo" else ""
    words = f"{when}{how.capitalize()}" if seat in frame.views else "is flicking…"
    return Prompt(seat, picture(f"style-{table.ways.style}"), words)


def faces_for(table: State, seat: int, is_drawn: bool) -> dict[str, Face]:
    """By the name of the key that does the same."""
    aid = table.players[seat].aid
    change_aid = Face(picture(f"aid-{aid}"), f"Aiming aid: {AID_TITLES[aid].lower()}. Click to change it.")
    if table.phase == "lanes":
        return {
            "aim-left": Face("common/west", "The lane before."),
            "flick": Face("common/tick" if seat in table.ready else "common/play", "Ready."),
            "aim-right": Face("common/east", "The next lane."),
            "aid": change_aid,
        }
    if is_drawn:
        faces = {
            "aim-left": Face("common/remove", "A little softer."),
            "flick": Face(picture("flick"), "Let go!"),
            "aim-right": Face("common/add", "A little harder."),
            "place": Face(picture("call-off"), "Call the flick off."),
        }
    else:
        faces = {
            "aim-left": Face(picture("aim-left"), "Aim a little to the left."),
            "flick": Face(picture("flick"), "Press once to pull back, and again to let go."),
            "aim-right": Face(picture("aim-right"), "Aim a little to the right."),
            "place": Face(picture("place"), "Move the disc. Or tap where it should be."),
        }
    back = (
        {"back": Face("common/undo", "Move your white disc back.")} if table.ways.mode == "indirect" else {}
    )
    return faces | {"aid": change_aid} | back


def status_of(table: State, seat: int) -> str:
    if table.phase == "lanes":
        return "Ready" if seat in table.ready else "Choosing a lane…"
    if table.ways.mode != "turns" or table.phase != "play":
        return ""
    if seat not in table.contenders:
        return "Out of this round"
    return "In the ring!" if seat in table.scored else "" if seat in table.to_flick else "Missed"

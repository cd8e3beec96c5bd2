"""The stack of cards, and the missions on the top one."""

from msgspec.structs import replace

from boardgames_gui.games.magic_maze_kids.rules.moves import CardDone, Event, Gathered, TilesPassed, Won
from boardgames_gui.games.magic_maze_kids.rules.pieces import MissionCard
from boardgames_gui.games.magic_maze_kids.rules.state import State, is_met


def change(state: State, **changes: object) -> State:
    return replace(state, position=replace(state.position, **changes))


def lay_on_top(state: State, card: MissionCard) -> State:
    state = change(state, card=card, done=(False,) * len(card), talk_window=True)
    return _choose_useful_pawns(state, is_new_card=True)


def turn_next_card(state: State) -> State:
    return lay_on_top(replace(state, stack=state.stack[1:]), state.stack[0])


def gather(state: State, events: list[Event]) -> State:
    """Finish every mission whose condition holds, including those that only come up as a result."""
    while state.position.phase == "play":
        position = state.position
        met = next((m for m in position.open_missions if is_met(position.forest, position.at, m)), None)
        if not met:
            break
        index = next(i for i, mission in enumerate(position.card) if mission == met and not position.done[i])
        events.append(Gathered(met, position.at[position.forest.pawn(met.heroes[0])]))
        state = change(state, done=(*position.done[:index], True, *position.done[index + 1 :]))
        state = _finish_card(state, events) if all(state.position.done) else _choose_useful_pawns(state)
    return state


def _finish_card(state: State, events: list[Event]) -> State:
    position = state.position
    if position.board.deck:
        events.append(CardDone(position.card))
    if not state.stack:
        events.append(Won(king=position.board.deck is not None))
        return change(state, phase="won")
    if position.challenges.swap_tiles and len(position.hands) > 1:
        events.append(TilesPassed())
        state = change(
            state, hands=(position.hands[-1], *position.hands[:-1])
        )  # seats are numbered clockwise
    return turn_next_card(replace(state, box=(*state.box, position.card)))


def _choose_useful_pawns(state: State, is_new_card: bool = False) -> State:
    """Saves everyone some key presses: whoever holds a pawn with nothing to do gets the hero who is named."""
    position, named = state.position, state.position.mission_in_hand
    assert named
    missions = [named] if is_new_card else [named, *position.open_missions]
    wanted = [position.forest.pawn(hero) for mission in missions for hero in mission.heroes]
    return replace(state, chosen=tuple(pawn if pawn in wanted else wanted[0] for pawn in state.chosen))

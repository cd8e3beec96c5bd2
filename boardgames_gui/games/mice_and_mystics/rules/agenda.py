"""Works through the tasks until a player must choose, or a minion should be seen to act."""

from collections.abc import Callable
from typing import Any

from boardgames_gui.games.mice_and_mystics.rules import (
    battle,
    brodie,
    effects,
    encounters,
    ending,
    gear,
    initiative,
    minions,
    story,
    surges,
    tasks,
    turn,
)
from boardgames_gui.games.mice_and_mystics.rules.play import Asking, Play

BEAT_MS = (
    40  # between minions, so that each is an update of its own; the scene sets the pace at which they show
)
MOST_TASKS = 2000  # at one go: a chapter of one's own might set itself off without end
LONGEST_AGENDA = 300

_DOERS: dict[type, Callable[[Play, Any], object]] = {
    tasks.NextTurn: turn.next_turn,
    tasks.FinishTurn: turn.finish_turn,
    tasks.MinionsAct: minions.next_acts,
    tasks.MinionMoves: minions.moves,
    tasks.MinionAttacks: minions.attacks,
    tasks.Prowl: brodie.prowl,
    tasks.Strike: battle.roll_attack,
    tasks.Defend: battle.defend,
    tasks.Wound: battle.wound,
    tasks.Do: effects.do,
    tasks.Stow: gear.stow,
    tasks.TrimPack: gear.trim_pack,
    tasks.Place: encounters.place,
    tasks.Order: initiative.order,
    tasks.Reckon: surges.reckon,
    tasks.Happening: story.happen,
    tasks.Narrate: story.narrate,
    tasks.Carry: ending.carry,
    tasks.End: ending.close,
}


def work(play: Play) -> None:
    play.keep(next_ms=None)
    for done in range(MOST_TASKS + 20):
        if done == MOST_TASKS or len(play.state.agenda) > LONGEST_AGENDA:
            ending.end(play, won=False)
        table = play.table
        agenda = (*play.following * (table.phase == "play"), *play.state.agenda)
        if not agenda and table.turn and not table.find(table.turn.mouse):  # captured in its own turn
            agenda = (tasks.FinishTurn(table.turn.mouse),)
        play.keep(agenda=agenda)
        play.following = []
        if not agenda:
            return
        if play.events and isinstance(agenda[0], tasks.MinionsAct | tasks.Prowl | tasks.NextTurn):
            return play.keep(next_ms=play.state.now_ms + BEAT_MS)
        play.keep(agenda=agenda[1:])
        try:
            _DOERS[type(agenda[0])](play, agenda[0])
        except Asking as asking:
            play.keep(agenda=agenda)
            return play.lay(question=asking.args[0])
        play.reply = None

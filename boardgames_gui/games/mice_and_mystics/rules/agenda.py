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
    searching,
    story,
    surges,
    tasks,
    telling,
    turn,
    wounds,
)
from boardgames_gui.games.mice_and_mystics.rules.draft import Asking, Draft

# Between minions, so that each is an update of its own. The scene sets the pace at which they show.
BEAT_MS = 40
MOST_TASKS = 2000  # at one go: a chapter of one's own might set itself off without end
LONGEST_AGENDA = 300

_DOERS: dict[type, Callable[[Draft, Any], object]] = {
    tasks.NextTurn: turn.next_turn,
    tasks.FinishTurn: turn.finish_turn,
    tasks.MinionsAct: minions.next_acts,
    tasks.MinionMoves: minions.moves,
    tasks.MinionAttacks: minions.attacks,
    tasks.Prowl: brodie.prowl,
    tasks.Chase: brodie.chase,
    tasks.Return: turn.come_back,
    tasks.Strike: battle.attack,
    tasks.Defend: battle.defend,
    tasks.Wound: wounds.wound,
    tasks.Do: effects.do,
    tasks.Stow: searching.stow,
    tasks.ShowCard: searching.show_card,
    tasks.Loot: searching.loot,
    tasks.TrimPack: gear.trim_pack,
    tasks.Place: encounters.place,
    tasks.Order: initiative.order,
    tasks.Meet: encounters.meet,
    tasks.LookAgain: story.look_again,
    tasks.Train: ending.train,
    tasks.Reckon: surges.reckon,
    tasks.Happening: story.happen,
    tasks.Narrate: telling.narrate,
    tasks.Carry: ending.carry,
    tasks.End: ending.close,
}


def work(draft: Draft) -> None:
    draft.keep(next_ms=None)
    for done in range(MOST_TASKS + 20):
        if done == MOST_TASKS or len(draft.following) + len(draft.state.agenda) > LONGEST_AGENDA:
            ending.end(draft, won=False)
        board = draft.board
        agenda = (*draft.following, *draft.state.agenda) if board.phase == "play" else draft.state.agenda
        if not agenda and board.turn and not board.find(board.turn.mouse):  # captured in its own turn
            agenda = (tasks.FinishTurn(board.turn.mouse),)
        draft.keep(agenda=agenda)
        draft.following = []
        if not agenda:
            return
        if draft.events and isinstance(agenda[0], tasks.MinionsAct | tasks.Prowl | tasks.NextTurn):
            return draft.keep(next_ms=draft.state.now_ms + BEAT_MS)
        draft.keep(agenda=agenda[1:])
        try:
            _DOERS[type(agenda[0])](draft, agenda[0])
        except Asking as asking:
            draft.keep(agenda=agenda)
            return draft.lay(question=asking.args[0])
        draft.reply = None

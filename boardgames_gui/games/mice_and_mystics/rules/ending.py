"""The hourglass, and how a chapter ends."""

from msgspec.structs import replace

from boardgames_gui.games.mice_and_mystics.rules import events, gear, moves, questions, tasks
from boardgames_gui.games.mice_and_mystics.rules.draft import Draft


def turn_page(draft: Draft) -> None:
    draft.lay(page=draft.board.page + 1)
    draft.tell(events.PageTurned(draft.board.page))
    draft.then(tasks.Happening("page"))
    look_at_the_hourglass(draft)


def look_at_the_hourglass(draft: Draft) -> None:
    if draft.board.page >= draft.board.end_page:
        end(draft, won=False)


def end(draft: Draft, won: bool, ending: str = "won", mouse: str | None = None) -> None:
    """Whatever was still to happen does not, a pending surge included."""
    if draft.board.phase != "play":
        return
    draft.discard(
        "search", *(t.card for t in (*draft.following, *draft.state.agenda) if isinstance(t, tasks.Stow))
    )
    draft.lay(phase="ending", won=won, turn=None, active=None, lesson=None)
    party = draft.board.party if won and draft.state.baggage else []
    carrying = [task for mouse in party for task in (tasks.Train(mouse.id), tasks.Carry(mouse.id))]
    passage = replace(draft.state.chapter.passages[ending if won else "lost"], forks=())
    draft.keep(agenda=(tasks.Narrate(passage, mouse), *carrying, tasks.End()))


def train(draft: Draft, task: tasks.Train) -> None:
    mouse = draft.board.figure(task.mouse)
    if mouse.cheese >= gear.LEVEL_COSTS and (abilities := gear.unowned_abilities(draft.board, mouse.kind)):
        text = questions.what_to_learn(draft.board.name_of(mouse))
        chosen = abilities[draft.ask_mouse(mouse, "learn", text, draft.card_replies(abilities))]
        gear.level_up(draft, mouse, moves.Learn(mouse.kind, chosen))


def carry(draft: Draft, task: tasks.Carry) -> None:
    board, baggage = draft.board, draft.state.baggage
    mouse = board.figure(task.mouse)
    found = gear.finds_among(board, (*mouse.worn, *mouse.pack))
    held = [name for name in found if name not in draft.state.chapter.cards]  # the next chapter has not those
    if held[1:]:
        text = questions.what_to_carry(board.name_of(mouse))
        held = [held[draft.ask_mouse(mouse, "carry", text, draft.card_replies(held))]]
    if baggage:
        keepsakes = {hero: card for hero, card in baggage.keepsakes.items() if hero != mouse.kind}
        abilities = baggage.abilities | {mouse.kind: mouse.abilities}
        draft.keep(
            baggage=replace(
                baggage, abilities=abilities, keepsakes=keepsakes | ({mouse.kind: held[0]} if held else {})
            )
        )


def close(draft: Draft, task: tasks.End) -> None:
    draft.lay(phase="over")
    draft.tell(events.Won() if draft.board.won else events.Lost())

"""The hourglass, and how a chapter ends."""

from msgspec.structs import replace

from boardgames_gui.games.mice_and_mystics.rules import tasks
from boardgames_gui.games.mice_and_mystics.rules.play import Play
from boardgames_gui.games.mice_and_mystics.rules.table import Reply


def turn_page(play: Play) -> None:
    play.lay(page=play.table.page + 1)
    play.tell("page", count=play.table.page)
    play.then(tasks.Happening("page"))
    look_at_the_hourglass(play)


def look_at_the_hourglass(play: Play) -> None:
    if play.table.page >= play.table.end_page:
        end(play, won=False)


def end(play: Play, won: bool) -> None:
    """Whatever was still to happen does not, a pending surge included."""
    if play.table.phase != "play":
        return
    play.discard(
        "search", *(t.card for t in (*play.following, *play.state.agenda) if isinstance(t, tasks.Stow))
    )
    play.lay(phase="ending", won=won, turn=None, active=None)
    carrying = [tasks.Carry(mouse.name) for mouse in play.table.party if won and play.state.baggage]
    passage = replace(play.state.chapter.passages["won" if won else "lost"], forks=())
    play.keep(agenda=(tasks.Narrate(passage), *carrying, tasks.End()))


def carry(play: Play, task: tasks.Carry) -> None:
    table, baggage = play.table, play.state.baggage
    mouse, cards = table.figure(task.mouse), table.book.cards
    held = [name for name in dict.fromkeys((*mouse.worn, *mouse.pack)) if cards[name].is_searched_for]
    if held[1:]:
        replies = [Reply(cards[name].name, name, name) for name in held]
        held = [
            held[
                play.ask_mouse(
                    mouse, "carry", f"Which card does {mouse.name} keep for the next chapter?", replies
                )
            ]
        ]
    if baggage:
        keepsakes = {hero: card for hero, card in baggage.keepsakes.items() if hero != mouse.kind}
        abilities = baggage.abilities | {mouse.kind: mouse.abilities}
        play.keep(
            baggage=replace(
                baggage, abilities=abilities, keepsakes=keepsakes | ({mouse.kind: held[0]} if held else {})
            )
        )


def close(play: Play, task: tasks.End) -> None:
    play.lay(phase="over")
    play.tell("won" if play.table.won else "lost")

"""What befalls a figure: cheese, conditions, healing and capture."""

from boardgames_gui.games.mice_and_mystics.content.terms import Condition
from boardgames_gui.games.mice_and_mystics.rules import ending, events
from boardgames_gui.games.mice_and_mystics.rules.board import Figure
from boardgames_gui.games.mice_and_mystics.rules.draft import Draft


def earn_cheese(draft: Draft, figure_id: str, count: int) -> None:
    if count:
        figure = draft.board.figure(figure_id)
        draft.change(figure_id, cheese=figure.cheese + count)
        draft.tell(events.CheeseEarned(draft.tag(figure), count))
        draft.teach("cheese", figure_id)


def inflict(draft: Draft, figure_id: str, condition: Condition) -> None:
    figure = draft.board.figure(figure_id)
    immune = (
        draft.board.is_large(figure)
        if condition == "knocked-down"
        else condition == "charmed" and not figure.is_mouse
    )
    if not immune and condition not in figure.conditions:
        draft.change(figure_id, conditions=(*figure.conditions, condition))
        draft.tell(events.Afflicted(draft.tag(figure), condition))
        if figure.is_mouse:
            draft.teach("condition", figure_id)


def clear(draft: Draft, figure_id: str, condition: Condition) -> None:
    draft.change(
        figure_id,
        conditions=tuple(other for other in draft.board.figure(figure_id).conditions if other != condition),
    )


def recover(draft: Draft, figure: Figure) -> None:
    """It always clears a stun, and clears a web on a test."""
    if "stunned" in figure.conditions:
        clear(draft, figure.id, "stunned")
        draft.tell(events.Recovered(draft.tag(figure), "stunned"))
    if "webbed" in figure.conditions and draft.passes_test(figure, 1):
        clear(draft, figure.id, "webbed")
        draft.tell(events.Recovered(draft.tag(figure), "webbed"))


def stands_up(draft: Draft, figure: Figure) -> bool:
    """Which takes its whole turn."""
    if is_down := "knocked-down" in figure.conditions:
        clear(draft, figure.id, "knocked-down")
        draft.tell(events.StoodUp(draft.tag(figure)))
    return is_down


def heal(draft: Draft, figure: Figure, wounds: int) -> None:
    """Poison wounds stay."""
    if healed := min(wounds, figure.wounds - figure.poison):
        draft.change(figure.id, wounds=figure.wounds - healed)
        draft.tell(events.Healed(draft.tag(figure), healed))


def cure(draft: Draft, figure: Figure, poison: bool) -> None:
    cured = figure.poison if poison else 0
    if cured or figure.conditions:
        draft.change(figure.id, conditions=(), wounds=figure.wounds - cured, poison=figure.poison - cured)
        draft.tell(events.Cured(draft.tag(figure)))


def capture(draft: Draft, mouse: Figure) -> None:
    own = draft.board.book.heroes[mouse.kind].gear
    draft.discard("search", *(card for card in mouse.worn if card not in own))
    pack = tuple(card for card in mouse.pack if card not in own)
    draft.change(
        mouse.id, space=None, wounds=0, poison=0, cheese=0, conditions=(), boosts=(), worn=own, pack=pack
    )
    draft.tell(events.Captured(draft.tag(mouse), mouse.at))
    draft.teach("capture", space=mouse.at)
    ending.turn_page(draft)
    if not draft.board.mice:
        ending.end(draft, won=False)

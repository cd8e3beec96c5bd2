"""What the sheet says: questions, cards, and the story so far."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING

from boardgames_gui.core.text import listed
from boardgames_gui.games.mice_and_mystics.content.cards import Card
from boardgames_gui.games.mice_and_mystics.rules import gear, moves
from boardgames_gui.games.mice_and_mystics.rules.board import Figure, Question, Board
from boardgames_gui.games.mice_and_mystics.scene.layout import picture, portrait
from boardgames_gui.games.mice_and_mystics.scene.sheet import Choice, Leaf
from boardgames_gui.stage import voice

if TYPE_CHECKING:
    from boardgames_gui.games.mice_and_mystics.scene.board import MiceScene


def card_text(card: Card) -> str:
    cost = f" Costs {card.cost} cheese." if card.cost else ""
    only = (
        f" For {listed([f'{calling}s' for calling in card.classes])}."
        if card.classes and card.kind != "ability"
        else ""
    )
    return f"{card.text}{cost}{only}"


def figure_text(board: Board, figure: Figure) -> str:
    fighting = f"Battle {table.stat(figure, 'battle')}, Defense {table.stat(figure, 'defense')}"
    if not figure.is_mouse:
        return f"{fighting}. {table.minion(figure).about}"
    hero = board.book.heroes[figure.kind]
    others = f"Lore {table.stat(figure, 'lore')}, Move {table.stat(figure, 'move')}"
    return f"{listed(hero.classes).capitalize()}. Life {table.life(figure)}, {fighting}, {others}."


def _aloud(text: str) -> list[Choice]:
    speaker = voice.voice()
    return (
        [Choice("aloud", picture("speak"), "Read aloud", "Hear it read.", partial(speaker.say, text))]
        if speaker
        else []
    )


def _close(scene: "MiceScene", label: str = "Close") -> Choice:
    return Choice(
        "close", "common/back" if label == "Close" else picture("page"), label, "", partial(scene.look, None)
    )


def question_leaf(scene: "MiceScene", question: Question) -> Leaf:
    board, cards = scene.board, scene.board.book.cards
    choices = [
        Choice(
            moves.Answer(n),
            picture(r.picture),
            r.label,
            card_text(cards[r.card]) if r.card else "",
            partial(scene.answer, n),
        )
        for n, r in enumerate(question.replies if scene.may_answer else ())
    ]
    if passage := question.passage:
        return Leaf(passage.title, picture(passage.picture), passage.text, (*choices, *_aloud(passage.text)))
    if question.card:
        return Leaf(
            cards[question.card].name, picture(question.card), card_text(cards[question.card]), tuple(choices)
        )
    return Leaf(
        question.mouse or "",
        portrait(board, board.figure(question.mouse).kind) if question.mouse else picture("goal"),
        question.text,
        tuple(choices),
    )


def recap_leaf(scene: "MiceScene") -> Leaf:
    board = scene.board
    parts = [board.recap[0].text] if board.recap else []
    parts += (
        [f"Lately: {listed([passage.title for passage in table.recap[1:]], 'and then')}."]
        if board.recap[1:]
        else []
    )
    text = f"{' '.join(parts)}\nNow: {table.goal.text}"
    return Leaf(
        board.title,
        picture(board.recap[0].picture if board.recap else "storybook"),
        text,
        (_close(scene, "Go on"), *_aloud(text)),
    )


def card_leaf(scene: "MiceScene", name: str, owner: str) -> Leaf:
    """With all that can be done with it. If nothing can, trying says why."""
    board, card = scene.board, scene.board.book.cards[name]
    choices = []
    for action in (option.action for option in scene.options if getattr(option.action, "card", None) == name):
        mine = board.turn is not None and board.turn.mouse == owner
        match action:
            case moves.Use(_, target) if mine:
                face = portrait(board, board.figure(target).kind) if target else picture(name)
                label = target or "Use it"
            case moves.Equip(_, on) if mine:
                face, label = picture("slot-body" if on else "pack"), "Equip" if on else "Pack it"
            case moves.Share(friend, _, taking) if friend == owner if taking else mine:
                face, label = picture("action-share"), "Take it" if taking else f"To {friend}"
            case _:
                continue
        choices.append(Choice(action, face, label, f"{card.name}: {label}.", partial(scene.do, action)))
    if card.effects and scene.options and not any(isinstance(choice.id, moves.Use) for choice in choices):
        choices.insert(
            0, Choice("why", "common/hint", "Why not now?", "", partial(scene.do, moves.Use(name)))
        )
    return Leaf(
        card.name,
        picture(name),
        f"{card.kind.capitalize()}. {card_text(card)}",
        (*choices[:17], _close(scene)),
    )


def mouse_leaf(scene: "MiceScene", name: str) -> Leaf:
    board, mouse = scene.board, scene.board.figure(name)
    held = dict.fromkeys((*mouse.abilities, *mouse.worn, *mouse.pack))
    choices = [
        _card_choice(board, card, partial(scene.look, partial(card_leaf, scene, card, name))) for card in held
    ]
    for taking, label in ((False, "Give cheese"), (True, "Take cheese")):
        if any(option.action == (share := moves.Share(name, None, taking)) for option in scene.options):
            choices.append(
                Choice(share, picture("cheese"), label, "One at a time.", partial(scene.act, share))
            )
    return Leaf(name, portrait(board, mouse.kind), figure_text(board, mouse), (*choices[:17], _close(scene)))


def track_leaf(scene: "MiceScene", kind: str) -> Leaf | None:
    board = scene.board
    if not (figure := next((figure for figure in board.figures if figure.kind == kind), None)):
        return None
    if figure.is_mouse:
        return mouse_leaf(scene, figure.name)
    return Leaf(
        board.minion(figure).name, portrait(board, kind), figure_text(board, figure), (_close(scene),)
    )


def encounter_leaf(scene: "MiceScene") -> Leaf:
    board, text = scene.board, "Six cheese on the wheel make a surge, which turns a page."
    if not board.encounter:
        return Leaf("The cheese wheel", picture("surge"), text, (_close(scene),))
    card = board.book.encounters[board.encounter]
    coming = listed([f"{number} × {name.replace('-', ' ')}" for name, number in card.surge.items()])
    text += f" Unless this room has a surge of its own, it also brings {coming}."
    return Leaf(card.name, picture(card.picture), text, (_close(scene),))


def _card_choice(board: Board, name: str, choose: Callable[[], object]) -> Choice:
    return Choice(
        ("leaf", name), picture(name), board.book.cards[name].name, card_text(board.book.cards[name]), choose
    )


def abilities_leaf(scene: "MiceScene", hero: str) -> Leaf:
    board = scene.board
    choices = [
        _card_choice(board, name, partial(scene.do, moves.Learn(hero, name)))
        for name in gear.unowned_abilities(board, hero)
    ]
    return Leaf(
        "Which ability?", portrait(board, hero), "Point at one to read it.", (*choices, _close(scene))
    )


def bench_leaf(scene: "MiceScene", hero: str) -> Leaf:
    board = scene.board
    busy: Iterable[str] = (*board.absent, *(mouse.kind for mouse in board.party))
    choices = [
        Choice(
            moves.Swap(other, hero),
            portrait(board, other),
            own.name,
            f"{listed(own.classes).capitalize()}. {own.about}",
            partial(scene.do, moves.Swap(other, hero)),
        )
        for other, own in board.book.heroes.items()
        if other not in busy
    ]
    return Leaf(
        "Who goes instead?", portrait(board, hero), board.book.heroes[hero].about, (*choices, _close(scene))
    )

"""The leaves that the game puts before the players: its questions, and a chapter's rewards."""

from dataclasses import replace

from boardgames_gui.core.controls import Control
from boardgames_gui.core.sentences import Message, authored, counted, listed, separated
from boardgames_gui.games.mice_and_mystics import card_faces, descriptions
from boardgames_gui.games.mice_and_mystics.descriptions import NOTHING
from boardgames_gui.games.mice_and_mystics.leaf import Laid, Leaf
from boardgames_gui.games.mice_and_mystics.pictures import picture_in
from boardgames_gui.games.mice_and_mystics.rules import gear, moves
from boardgames_gui.games.mice_and_mystics.rules.board import Board, Figure, Question
from boardgames_gui.games.mice_and_mystics.rules.questions import WEAR_IT, WHO_IS_HERE
from boardgames_gui.games.mice_and_mystics.words import WON


def put_before_everyone(board: Board, may_answer: bool) -> Leaf | None:
    """Dice are rolled in their tray instead, and stones are picked on the tile."""
    if board.phase == "over":
        return _rewards(board)
    question = board.question
    if not question or question.clash or question.is_on_the_tile:
        return None
    return (
        _question(board, question, may_answer)
        if may_answer or question.is_read_by_all or question.card
        else None
    )


def _question(board: Board, question: Question, may_answer: bool) -> Leaf:
    faces = [
        card_faces.of_encounter(board, question.encounter) if question.encounter else None,
        *(card_faces.of_kind(board, kind) for kind in question.minions),
        card_faces.of_card(board, question.card) if question.card else None,
    ]
    cards, buttons = [Laid(face) for face in faces if face], []
    for number, reply in enumerate(question.replies if may_answer else ()):
        about = descriptions.of_card(board.book.cards[reply.card]) if reply.card else NOTHING
        if reply == WEAR_IT and question.card and question.mouse:
            about = _in_place_of(board, board.figure(question.mouse), question.card)
        control = Control(moves.Answer(number), reply.label, picture_in(board, reply.picture), about=about)
        if reply.card:
            cards.append(Laid(card_faces.of_card(board, reply.card), control))
        else:
            buttons.append(control)
    if passage := question.passage:
        title, text = authored(passage.title), passage.words
        shown = picture_in(board, passage.picture)
        forks = tuple(
            Control(moves.Answer(number), reply.label, picture_in(board, reply.picture), enabled=False)
            for number, reply in enumerate(question.replies)
            if question.replies[1:] and not may_answer
        )
        return Leaf(title, shown, text, buttons=tuple(buttons), elsewhere=forks, is_story=True)
    if question.about in ("answer", "boss"):  # in the middle of a fight
        return Leaf(text=question.text, cards=tuple(cards), buttons=tuple(buttons), is_beside=True)
    return Leaf(
        WHO_IS_HERE if question.minions else question.text, cards=tuple(cards), buttons=tuple(buttons)
    )


def _in_place_of(board: Board, mouse: Figure, card: str) -> Message:
    off = [board.card_tag(name).label for name in gear.displaced(board, mouse, card)]
    return Message("Into the pack, to make room: {cards}.", cards=listed(off)) if off else NOTHING


def _rewards(board: Board) -> Leaf:
    deeds = separated(" · ", map(authored, board.deeds))
    text = Message("Your deeds: {deeds}", deeds=deeds) if board.deeds else NOTHING
    cards = tuple(_rewards_of(board, mouse) for mouse in board.party)
    return Leaf(WON if board.won else Message("Not this time"), text=text, cards=cards)


def _rewards_of(board: Board, mouse: Figure) -> Laid:
    gains = tuple(card_faces.of_card(board, card) for card in mouse.gains)
    beaten = counted("Beat {count} minion.", "Beat {count} minions.", mouse.beaten)
    face = replace(
        card_faces.of_mouse(board, mouse),
        text=beaten if mouse.beaten else Message("Was very brave."),
        numbers=(),
    )
    return Laid(face, note=descriptions.level_of(mouse), under=gains)

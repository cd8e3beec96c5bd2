"""Whose move it is, and what they can do."""

from boardgames_gui.core.controls import Prompt
from boardgames_gui.core.frame import Frame
from boardgames_gui.core.ready import waiting_for
from boardgames_gui.core.sentences import Message, counted
from boardgames_gui.games.mice_and_mystics.pictures import picture, portrait
from boardgames_gui.games.mice_and_mystics.rules.board import Board, Turn
from boardgames_gui.games.mice_and_mystics.rules.view import View
from boardgames_gui.games.mice_and_mystics.words import WON


def prompt(frame: Frame[View]) -> Prompt:
    board, waiting = frame.view.board, frame.view.header.waiting_on
    question, turn = board.question, board.turn
    if board.phase == "over":
        return Prompt(None, picture("bell"), WON if board.won else Message("Have a crumb, and try again"))
    if board.phase == "party" or (question and question.passage):
        text = Message("Read, and then go on") if question else Message("Choose your mice, then press Ready")
        return Prompt(None, picture("storybook"), text if frame.awaited else waiting_for(frame))
    if question:
        return Prompt(next(iter(waiting), None), picture(question.replies[0].picture), question.text)
    if not turn or not waiting:
        return _while_the_program_plays(board)
    mouse = board.figure(turn.mouse)
    return Prompt(waiting[0], portrait(board, mouse.kind), _what_is_left(board.name_of(mouse), turn))


def chapter_begins() -> Prompt:
    return Prompt(None, picture("storybook"), Message("The chapter begins…"))


def _while_the_program_plays(board: Board) -> Prompt:
    if not board.active:
        return Prompt(None, picture("surge"), Message("The minions… (click to skip)"))
    text = Message("{who}… (click to skip)", who=board.track_tag(board.active).label)
    return Prompt(None, portrait(board, board.active.kind), text)


def _what_is_left(mouse: Message, turn: Turn) -> Message:
    if turn.steps and turn.has_acted:
        return counted(
            "{mouse} can move {count} step", "{mouse} can move {count} steps", turn.steps, mouse=mouse
        )
    if turn.steps:
        return counted(
            "{mouse} can move {count} step and take an action",
            "{mouse} can move {count} steps and take an action",
            turn.steps,
            mouse=mouse,
        )
    if turn.has_acted:
        return Message("{mouse} can end the turn", mouse=mouse)
    return Message("{mouse} can take an action", mouse=mouse)

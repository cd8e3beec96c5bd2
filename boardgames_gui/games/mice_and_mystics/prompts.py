"""Whose move it is, and what they can do."""

from boardgames_gui.core.controls import Prompt
from boardgames_gui.core.frame import Frame
from boardgames_gui.core.ready import PRESS_READY, waiting_for
from boardgames_gui.core.sentences import Message, counted, sentences
from boardgames_gui.games.mice_and_mystics.pictures import picture, picture_in, portrait
from boardgames_gui.games.mice_and_mystics.rules import dangers, movement
from boardgames_gui.games.mice_and_mystics.rules.board import Board, Turn
from boardgames_gui.games.mice_and_mystics.rules.moves import Learn, Use
from boardgames_gui.games.mice_and_mystics.rules.view import View
from boardgames_gui.games.mice_and_mystics.words import WON


def prompt(frame: Frame[View]) -> Prompt:
    board, waiting = frame.view.board, frame.view.header.waiting_on
    question, turn = board.question, board.turn
    if board.phase == "over":
        return Prompt(
            None, picture("bell"), WON if board.won else Message("Have a crumb, and try again"), aloud=False
        )
    if question and question.about == "story" and question.replies[1:] and frame.awaited:
        return Prompt(
            None, picture("storybook"), Message("What shall the mice do? Choose together."), aloud=False
        )
    if board.phase == "party" or (question and question.is_read_by_all):
        text = (
            Message("Read, and then go on")
            if question
            else sentences(Message("Here are your mice."), PRESS_READY)
        )
        is_aloud = bool(frame.awaited) and not question  # the passage itself is read
        return Prompt(None, picture("storybook"), text if frame.awaited else waiting_for(frame), is_aloud)
    if question:
        shown = picture_in(board, question.replies[0].picture)
        is_aloud = bool(frame.awaited) and not question.clash  # which would be said at every roll
        return Prompt(next(iter(waiting), None), shown, question.text, is_aloud)
    if not turn or not waiting:
        return _while_the_program_plays(board)
    mouse = board.figure(turn.mouse)
    is_fresh = turn.steps > 0 and not (turn.is_moving or turn.has_acted)
    is_spent = turn.has_acted and not turn.steps
    text = _what_is_left(board.name_of(mouse), turn)
    if is_spent and not frame.awaited:
        text = Message("{mouse} is done", mouse=board.name_of(mouse))
    elif dangers.is_at_the_brink(board, mouse) and not is_spent:
        text = Message("Climb out, {mouse}, or the water will carry you away!", mouse=board.name_of(mouse))
    elif "stunned" in mouse.conditions and not turn.has_acted:
        text = Message("{mouse} is dizzy. Press Recover.", mouse=board.name_of(mouse))
    elif (held := movement.why_held(board, mouse)) and not turn.has_acted:
        text = held
    elif turn.has_acted and any(isinstance(action, Learn) for action in frame.view.actions):
        text = Message(
            "{mouse} has cheese enough. Press Learn, for a new ability!", mouse=board.name_of(mouse)
        )
    elif is_spent and any(isinstance(action, Use) for action in frame.view.actions):
        text = Message("{mouse} can use a bright card, or press the green flag", mouse=board.name_of(mouse))
    return Prompt(
        waiting[0], portrait(board, mouse.kind), text, bool(frame.awaited) and (is_fresh or is_spent)
    )


def chapter_begins() -> Prompt:
    return Prompt(None, picture("storybook"), Message("The chapter begins…"), aloud=False)


def _while_the_program_plays(board: Board) -> Prompt:
    if not board.active:
        return Prompt(None, picture("surge"), Message("The minions… (press to skip)"), aloud=False)
    text = Message("{who}… (press to skip)", who=board.track_tag(board.active).label)
    return Prompt(None, portrait(board, board.active.kind), text, aloud=False)


def _what_is_left(mouse: Message, turn: Turn) -> Message:
    if turn.steps and turn.has_acted:
        return counted(
            "{mouse} can walk {count} more step",
            "{mouse} can walk {count} more steps",
            turn.steps,
            mouse=mouse,
        )
    if turn.steps:
        return counted(
            "{mouse} can walk {count} step and do one thing",
            "{mouse} can walk {count} steps and do one thing",
            turn.steps,
            mouse=mouse,
        )
    if turn.has_acted:
        return Message("{mouse} is done. Press the green flag", mouse=mouse)
    return Message("{mouse} can still do one thing", mouse=mouse)

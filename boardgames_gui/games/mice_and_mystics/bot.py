"""The computer's play, for any mouse. It weighs only the actions that its view offers."""

from collections.abc import Sequence
from random import Random

from boardgames_gui.core.bots import Thought
from boardgames_gui.core.options import Skill
from boardgames_gui.core.ready import Ready
from boardgames_gui.games.mice_and_mystics import threats, worth
from boardgames_gui.games.mice_and_mystics.planning import Plan
from boardgames_gui.games.mice_and_mystics.rules import moves, questions
from boardgames_gui.games.mice_and_mystics.rules.board import Board, Figure, Question
from boardgames_gui.games.mice_and_mystics.rules.events import Event, TurnBegan
from boardgames_gui.games.mice_and_mystics.rules.moves import Action
from boardgames_gui.games.mice_and_mystics.rules.view import View

# The share of turns on which it overlooks its cards, and just hits what is easiest.
FORGETS = {"easy": 0.6, "normal": 0.35, "hard": 0.0}


class MouseBot:
    def __init__(self, seat: int, skill: Skill, random: Random, people: frozenset[int] = frozenset()) -> None:
        self._skill, self._random, self._people = skill, random, people
        self._remembers = True

    def think(self, view: View, events: Sequence[Event], now_ms: int) -> Thought[Action]:
        if any(isinstance(event, TurnBegan) for event in events):
            self._remembers = self._random.random() >= FORGETS[self._skill]
        board = view.board
        if board.phase == "party":
            return Thought(Ready())
        if board.question:
            return Thought(moves.Answer(reply_to(board, board.question)))
        return Thought(
            Plan(board, view.legal, self._remembers, self._people).choose() if view.legal else None
        )


def plain_choice(view: View) -> Action | None:
    """A sensible next step of a turn, which gives nothing away to a friend."""
    offered = [legal for legal in view.legal if not isinstance(legal.action, moves.Share)]
    return Plan(view.board, offered, remembers=True).choose() if offered else None


def reply_to(board: Board, question: Question) -> int | None:
    """It leaves the story's forks to people."""
    if question.about == "story":
        return None
    if not question.mouse or not question.replies[1:]:
        return 0
    mouse = board.figure(question.mouse)
    values = [_of_reply(board, question, mouse, number) for number in range(len(question.replies))]
    return values.index(max(values))


def _of_reply(board: Board, question: Question, mouse: Figure, number: int) -> float:
    reply = question.replies[number]
    match question.about:
        case "keep" if question.card and reply == questions.WEAR_IT:
            return 10 * worth.of_wearing(board, mouse, question.card)
        case "keep" if question.card:
            return (
                0.001 if reply == questions.SELL_IT else min(1, worth.of_keeping(board, mouse, question.card))
            )
        case "answer" if reply.card:
            hurt = min(board.mice, key=lambda each: board.life(each) - each.wounds)
            victim = board.find(question.victim) or hurt
            return 0.45 * threats.of_heart(board, victim) - worth.price_of(board, mouse, reply.card)
        case "discard" if reply.card:
            return -worth.of_keeping(board, mouse, reply.card)
        case "carry" if reply.card:
            return worth.of_keeping(board, mouse, reply.card)
        case "learn" if reply.card:
            return worth.of_ability(board, reply.card)
        case "leap" if reply.space and board.turn:
            return Plan(board, (), remembers=True).of_landing(reply.space)
        case "chase" if reply.space:
            return sum(-1 if figure.is_mouse else 1 for figure in board.on(reply.space))
    return 0

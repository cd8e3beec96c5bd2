"""The rules one at a time, for a little one's first chapter. The hand points at what a bot would do."""

from collections.abc import Container, Hashable, Iterator

from boardgames_gui.core.little import Tip
from boardgames_gui.core.ready import PRESS_READY, Ready
from boardgames_gui.core.sentences import Message, sentences
from boardgames_gui.games.mice_and_mystics import bot, tray_controls
from boardgames_gui.games.mice_and_mystics.leaf import LeafButton
from boardgames_gui.games.mice_and_mystics.look_ups import ACard
from boardgames_gui.games.mice_and_mystics.rules import moves
from boardgames_gui.games.mice_and_mystics.rules.board import Board, Figure, Question, Subject
from boardgames_gui.games.mice_and_mystics.rules.view import View

_BEGIN = Tip("begin", sentences(Message("These are the brave mice."), PRESS_READY), Ready())
_CLOSE = Tip("close", Message("Press here to get back to the mice."), LeafButton.CLOSE)
_PAGE = Tip("page", Message("Press here to turn the page."))
_CHOICES: dict[Subject, Message] = {
    "story": Message("What shall the mice do? Pick a picture."),
    "keep": Message("Keep it in your bag, or swap it for cheese."),
    "discard": Message("Your bag is full. Pick one thing to leave."),
    "answer": Message("This card can save a heart. Press it!"),
    "boss": Message("Pick where to hit."),
    "tie": Message("Pick a bright stone."),
    "carry": Message("Pick one thing to keep for next time."),
    "meet": Message("Here come the baddies! Press here to go on."),
    "card": Message("Look what you found! Press here to go on."),
    "learn": Message("Pick a new trick. How about this one?"),
    "roll": Message("Press the dice to roll them!"),
    "chase": Message("Pick a bright stone for the cat to run to."),
    "return": Message("Pick a bright stone to come back to."),
    "leap": Message("Pick a bright stone to land on."),
}
_WALK = Tip("walk", Message("Your mouse can walk to any bright stone. Try this one."))
_TO_A_MINION = Tip("close-in", Message("Minions are baddies! Press this bright stone, to walk up to one."))
_TO_THE_DOOR = Tip("way-out", Message("No minions here! Press this stone, to walk toward the red flag."))
_ACTIONS: dict[type, Tip] = {
    moves.Battle: Tip("battle", Message("That minion is a baddie. Press it to battle!")),
    moves.Scurry: Tip("scurry", Message("Press the running mouse, to get more steps.")),
    moves.Search: Tip("search", Message("Press the magnifying glass, to hunt for treasure.")),
    moves.Explore: Tip("explore", Message("Press here to take all the mice to the next room.")),
    moves.Recover: Tip("recover", Message("Your mouse needs help. Press here to make it better.")),
    moves.Use: Tip("use", Message("This card can help. Press it.")),
    moves.Equip: Tip("wear", Message("Your mouse can wear this. Press it.")),
    moves.Learn: Tip("learn", Message("Six cheeses! Press here to learn a new trick.")),
    moves.EndTurn: Tip("end", Message("All done? Press the green flag to end your turn.")),
}
_ON_A_LEAF: dict[type, Tip] = {
    moves.Use: Tip("use-it", Message("Now press here to use it.")),
    moves.Equip: Tip("wear-it", Message("Now press here to put it on.")),
    moves.Learn: Tip("learn-it", Message("Pick a new trick. How about this one?")),
}
_NOW_HERE = Tip("now-here", Message("Now press here."))
_HORSESHOE = Tip("horseshoe", Message("Your mouse has a lucky horseshoe. It rolls unlucky dice again."))
_HEARTS = Tip("hearts", Message("Your mouse has lost a heart. With none left, it is caught for a while."))
_CHEESE = Tip("cheese", Message("You have cheese! It pays for your mouse’s tricks."))
_WHEEL = Tip("wheel", Message("The minions are filling the cheese wheel. Hurry, before it is full!"))


def tips(view: View, on_the_leaf: Container[Hashable] | None) -> Iterator[Tip]:
    """For a seat that the game is waiting on. `on_the_leaf` is what one that has been looked up offers."""
    board = view.board
    action = bot.plain_choice(view)
    if on_the_leaf is not None:
        yield _on_a_leaf(board, action, on_the_leaf)
    elif board.phase == "party":
        yield _BEGIN
    elif board.question:
        yield _of_a_question(board, board.question)
    elif action and board.turn:
        mouse = board.figure(board.turn.mouse)
        if isinstance(action, moves.Move):
            yield _of_a_move(board, action)
        else:
            yield _ACTIONS[type(action)]._replace(control=_way_to(board, mouse, action))
        matters = {
            _HORSESHOE: board.is_lucky(mouse) and board.turn.has_acted,
            _HEARTS: mouse.wounds,
            _CHEESE: mouse.cheese,
            _WHEEL: board.wheel > 2,
        }
        yield from (tip for tip, does in matters.items() if does)


def _on_a_leaf(board: Board, action: moves.Action | None, offered: Container[Hashable]) -> Tip:
    if action in offered:
        return _ON_A_LEAF.get(type(action), _NOW_HERE)._replace(control=action)
    if (
        isinstance(action, moves.Use)
        and board.turn
        and (aim := ACard(action.card, board.turn.mouse, True)) in offered
    ):
        return _ON_A_LEAF[moves.Use]._replace(control=aim)
    return _CLOSE


def _of_a_question(board: Board, question: Question) -> Tip:
    answer = moves.Answer(bot.reply_to(board, question) or 0)
    if question.passage and len(question.replies) == 1:
        return _PAGE._replace(control=answer)
    return Tip(f"choose-{question.about}", _CHOICES[question.about], answer)


def _of_a_move(board: Board, move: moves.Move) -> Tip:
    if board.goal.room == board.face.id and board.goal.space:
        return _WALK._replace(control=move)
    return (_TO_A_MINION if board.minions else _TO_THE_DOOR)._replace(control=move)


def _way_to(board: Board, mouse: Figure, action: moves.Action) -> Hashable:
    """The first press. A card is used or put on from its own leaf."""
    if isinstance(action, moves.WithACard):
        return tray_controls.find_held(board, mouse, action.card)
    if isinstance(action, moves.Battle) and action.weapon:
        return tray_controls.find_held(board, mouse, action.weapon)
    return action if isinstance(action, moves.Explore) else tray_controls.button_for(action) or action

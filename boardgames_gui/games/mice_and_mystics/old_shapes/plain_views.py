"""A view for a peer with `shapes-2`. It ignores keys that it does not know, so only values need changing."""

from msgspec.structs import replace

from boardgames_gui.games.mice_and_mystics.content.cards import Book
from boardgames_gui.games.mice_and_mystics.old_shapes import vocabulary
from boardgames_gui.games.mice_and_mystics.old_shapes.plain_pictures import plain_picture
from boardgames_gui.games.mice_and_mystics.old_shapes.plain_questions import plain_passage, plain_question
from boardgames_gui.games.mice_and_mystics.rules import moves
from boardgames_gui.games.mice_and_mystics.rules.board import Board, Figure
from boardgames_gui.games.mice_and_mystics.rules.view import View


def plain_view(view: View, book: Book) -> View:
    """`book` is the view's own, made plain."""
    board = view.board
    plain = replace(
        board,
        book=book,
        figures=tuple(map(_figure, board.figures)),
        stash=(*board.stash, *_underfoot(board)),
        question=board.question and plain_question(board.question, board),
        goal=replace(board.goal, picture=plain_picture(board.goal.picture)),
        recap=tuple(map(plain_passage, board.recap)),
        things=(),
        lesson=None,  # which is in the log too
    )
    # An old window cannot choose a weapon, and so battles with the best.
    legal = (
        each for each in view.legal if not (isinstance(each.action, moves.Battle) and each.action.weapon)
    )
    return View(view.header, plain, tuple(legal))


def _figure(figure: Figure) -> Figure:
    return replace(figure, boosts=tuple(boost for boost in figure.boosts if boost.stat in vocabulary.STATS))


def _underfoot(board: Board) -> tuple[str, ...]:
    """An old window cannot draw a thing on its stone, but can show it in the stash, and use it from there."""
    mouse = board.find(board.turn.mouse) if board.turn else None
    thing = board.thing_at(mouse.space) if mouse else None
    return (thing,) if thing else ()

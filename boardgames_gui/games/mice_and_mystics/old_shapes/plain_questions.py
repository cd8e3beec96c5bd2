"""Each question as the nearest that a peer with `shapes-2` knows. Replies keep their numbers."""

from msgspec.structs import replace

from boardgames_gui.games.mice_and_mystics.content.pages import Page
from boardgames_gui.games.mice_and_mystics.old_shapes import vocabulary
from boardgames_gui.games.mice_and_mystics.old_shapes.plain_book import as_many_as_fit
from boardgames_gui.games.mice_and_mystics.old_shapes.plain_pictures import plain_picture
from boardgames_gui.games.mice_and_mystics.rules.board import Board, Question, Subject

_LONGEST_TITLE = 60


def plain_question(question: Question, board: Board) -> Question:
    passage = question.passage or (_page_for(question, board) if question.is_read_by_all else None)
    return Question(
        _subject(question),
        question.text,
        tuple(replace(reply, picture=plain_picture(reply.picture)) for reply in question.replies),
        question.seats,
        question.mouse,
        question.card,
        passage and plain_passage(passage),
    )


def plain_passage(passage: Page) -> Page:
    return replace(passage, picture=plain_picture(passage.picture))


def _subject(question: Question) -> Subject:
    """An old bot answers a story with None, so only what all read may become one."""
    if question.about in vocabulary.SUBJECTS:
        return question.about
    if question.is_read_by_all:
        return "story"
    if question.is_on_the_tile:
        return "tie"
    if clash := question.clash:  # a little one is then told to save a heart, or to hit
        return "boss" if clash.attacker == question.mouse else "answer"
    return "carry"


def _page_for(question: Question, board: Board) -> Page:
    book, asked = board.book, str(question.text)
    if question.card:
        card = book.cards[question.card]
        return Page(card.name, as_many_as_fit([asked, card.text]), question.card)
    new = [kind for kind in question.minions if kind not in board.met] or question.minions
    texts = [f"{book.minions[kind].name}: {book.minions[kind].about}".removesuffix(": ") for kind in new]
    if question.encounter:
        encounter = book.encounters[question.encounter]
        return Page(encounter.name, as_many_as_fit([encounter.about, *texts]), encounter.picture)
    picture = (book.minions[new[0]].picture or new[0]) if new else "storybook"
    return Page(asked[:_LONGEST_TITLE], as_many_as_fit(texts), picture)

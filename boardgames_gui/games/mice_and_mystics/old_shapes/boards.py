"""Boards, actions and tasks, between release 1.0's JSON and today's.

They differ only in names, so JSON is changed in place. The types here have just the keys that are needed for
that; whatever else is wrong is found when the result is read.
"""

import re
from collections.abc import Callable, Iterable
from typing import Annotated, Any

from msgspec import Meta, Struct, json

from boardgames_gui.core.rules import Seat
from boardgames_gui.core.sentences import Message, authored
from boardgames_gui.core.text import one_line
from boardgames_gui.games.mice_and_mystics.content.cards import Book
from boardgames_gui.games.mice_and_mystics.content.terms import Id, Name, Signed, Stat, Text
from boardgames_gui.games.mice_and_mystics.old_shapes.names import Directory, number_in
from boardgames_gui.games.mice_and_mystics.rules import questions
from boardgames_gui.games.mice_and_mystics.rules.board import MOST_FIGURES, Board, Subject
from boardgames_gui.games.mice_and_mystics.rules.names import FigureTag, minion_id

Json = dict[str, Any]

_EQUIPPING = "equip"
# The English of 1.0, and what says the same today.
_ABOUT_ONE_FIGURE = {
    r"Where does (.*) come in\?": questions.where_it_comes_in,
    r"Which way does (.*) go\?": questions.which_way,
    r"Which of (.*)’s cards takes the wound\?": questions.which_boss_card,
    r"(.*) has found something!": questions.whether_to_keep,
    r"(.*)’s pack is too full\. What is left behind\?": questions.what_to_discard,
    r"Which card does (.*) keep for the next chapter\?": questions.what_to_carry,
}
_WOUNDS_ARE_COMING = r"(.*) is about to take ([0-9]{1,6}) wounds?\."
_WHICH_ACTS_FIRST = "Which acts first?"
_REPLIES = {
    ("Go on", "page"): questions.GO_ON.label,
    ("Into the pack", "pack"): questions.KEEP_IT.label,
    ("Swap for a cheese", "cheese"): questions.SELL_IT.label,
    ("Not now", "heart-empty"): questions.NOT_NOW.label,
}


class OldFigure(Struct):
    name: Name
    kind: Id
    seat: Seat | None = None
    lifts: Annotated[tuple[tuple[Stat, Signed, Name], ...], Meta(max_length=200)] = ()


class OldTurn(Struct):
    mouse: Name
    still_open: Name = ""  # "equip", or the friend with whom it is sharing


class OldReply(Struct):
    label: Name
    picture: Id


class OldQuestion(Struct):
    about: Subject
    text: Text
    replies: Annotated[tuple[OldReply, ...], Meta(max_length=40)]
    mouse: Name | None = None


class OldBoard(Struct):
    book: Book
    figures: Annotated[tuple[OldFigure, ...], Meta(max_length=MOST_FIGURES)]
    turn: OldTurn | None = None
    abilities_used: Annotated[tuple[Name, ...], Meta(max_length=MOST_FIGURES)] = ()
    question: OldQuestion | None = None


class WithAction(Struct):
    """A move of a save, or a legal action of a view."""

    action: Json


def as_json(value: object) -> Json:
    """As a file would give it, with lists and no tuples."""
    return json.decode(json.encode(value), type=Json)


def make_old(document: Json, board: Board, directory: Directory) -> None:
    """`document` is the JSON of `board`."""
    del document["lucky"]  # 1.0 cannot draw a horseshoe, and sees its second roll as just another
    for entry, figure in zip(document["figures"], board.figures, strict=True):
        entry["name"] = directory.name_of(entry.pop("id"))
        entry.pop("number", None)
        if entry.pop("boosts", None):
            entry["lifts"] = [
                (stat, amount, directory.name_of(giver)) for stat, amount, giver in figure.boosts
            ]
    document["abilities_used"] = list(map(directory.name_of, board.abilities_used))
    if turn := document["turn"]:
        is_equipping, friend = turn.pop("is_equipping"), turn.pop("sharing_with")
        turn["mouse"] = directory.name_of(turn["mouse"])
        turn["still_open"] = _EQUIPPING if is_equipping else directory.name_of(friend or "")
    if question := board.question:
        document["question"]["text"] = str(question.text)
        document["question"]["mouse"] = question.mouse and directory.name_of(question.mouse)
        for entry, reply in zip(document["question"]["replies"], question.replies, strict=True):
            entry["label"] = one_line(str(reply.label), 60)


def make_new(document: Json, old: OldBoard) -> Directory:
    """`old` has been read from `document`. Returns the directory of its figures."""
    tags = [_tag_of(figure, old.book) for figure in old.figures]
    directory = Directory(old.book, zip((figure.name for figure in old.figures), tags, strict=True))
    for entry, figure, tag in zip(document["figures"], old.figures, tags, strict=True):
        del entry["name"]
        entry.pop("lifts", None)
        entry["id"] = tag.id
        if tag.number:
            entry["number"] = tag.number
        if figure.lifts:
            entry["boosts"] = [[stat, amount, directory.id_of(giver)] for stat, amount, giver in figure.lifts]
    document["abilities_used"] = list(map(directory.id_of, old.abilities_used))
    if turn := old.turn:
        document["turn"].pop("still_open", None)
        document["turn"].update(
            mouse=directory.id_of(turn.mouse),
            is_equipping=turn.still_open == _EQUIPPING,
            sharing_with=None if turn.still_open in ("", _EQUIPPING) else directory.id_of(turn.still_open),
        )
    if question := old.question:
        document["question"]["text"] = as_json(_text_of(question, directory))
        document["question"]["mouse"] = question.mouse and directory.id_of(question.mouse)
        for entry, reply in zip(document["question"]["replies"], question.replies, strict=True):
            entry["label"] = as_json(_label_of(reply, question))
    return directory


def rename_in_action(action: Json, rename: Callable[[str], str]) -> None:
    _rename(action, ("target", "friend"), rename)


def rename_in_task(task: Json, rename: Callable[[str], str]) -> None:
    _rename(task, ("mouse", "attacker", "victim", "target"), rename)
    if task.get("type") != "happening":  # whose minion is a kind
        _rename(task, ("minion",), rename)
    for key in ("waiting", "attacked", "victims", "may_answer"):
        if isinstance(names := task.get(key), list):
            task[key] = [rename(name) if isinstance(name, str) else name for name in names]
    for key in ("rest", "strike"):
        if isinstance(inner := task.get(key), dict):
            rename_in_task(inner, rename)


def _rename(document: Json, keys: Iterable[str], rename: Callable[[str], str]) -> None:
    for key in keys:
        if isinstance(name := document.get(key), str):
            document[key] = rename(name)


def _tag_of(figure: OldFigure, book: Book) -> FigureTag:
    if figure.seat is not None:
        return FigureTag(figure.kind, figure.name)
    name = book.minions[figure.kind].name if figure.kind in book.minions else figure.name
    number = number_in(figure.name, name)
    return FigureTag(minion_id(figure.kind, number), name, number)


def _text_of(question: OldQuestion, directory: Directory) -> Message:
    text = question.text
    if question.about == "story":
        return authored(text)
    if text == _WHICH_ACTS_FIRST:
        return questions.WHICH_ACTS_FIRST
    if found := re.fullmatch(_WOUNDS_ARE_COMING, text):
        return questions.wounds_are_coming(directory.figure(found[1]).label, int(found[2]))
    for pattern, ask in _ABOUT_ONE_FIGURE.items():
        if found := re.fullmatch(pattern, text):
            return ask(directory.figure(found[1]).label)
    return authored(text)


def _label_of(reply: OldReply, question: OldQuestion) -> Message:
    if question.about == "tie":
        return questions.HERE
    return _REPLIES.get((reply.label, reply.picture), authored(reply.label))

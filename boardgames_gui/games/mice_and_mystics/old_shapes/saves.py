"""A saved game of an earlier state version, brought up to the next."""

from pathlib import Path

from msgspec import Struct, ValidationError

from boardgames_gui.core.errors import BadFile, located
from boardgames_gui.core.files import Document, convert
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.mice_and_mystics.old_shapes import boards
from boardgames_gui.games.mice_and_mystics.old_shapes.happenings import OldEvent, new_event
from boardgames_gui.games.mice_and_mystics.rules.board import Figure


class _OldState(Struct):
    table: boards.OldBoard
    agenda: tuple[boards.Json, ...] = ()


class _OldTold(Struct):
    event: OldEvent


class _OldSave(Struct):
    state: _OldState
    moves: tuple[boards.WithAction, ...]
    history: tuple[_OldTold, ...]


class _SecondBoard(Struct):
    figures: tuple[Figure, ...]


class _SecondState(Struct):
    table: _SecondBoard


class _SecondSave(Struct):
    state: _SecondState


def migrate(path: Path, document: Document, version: int) -> Document:
    """Raises BadFile."""
    if version < 3:  # the fourth only adds to the third
        (_give_ids if version == 1 else _note_who_is_met)(path, document)
    return document | {"state_version": version + 1}


def _note_who_is_met(path: Path, document: Document) -> None:
    """Or the next newcomer would bring the cards of those that the mice are fighting already."""
    figures = convert(path, document, _SecondSave).state.table.figures
    document["state"]["table"]["met"] = list(dict.fromkeys(f.kind for f in figures if f.seat is None))


def _give_ids(path: Path, document: Document) -> None:
    old, state = convert(path, document, _OldSave), document["state"]
    directory = boards.make_new(state["table"], old.state.table)
    for task in state.get("agenda", ()):
        boards.rename_in_task(task, directory.id_of)
    for move in document["moves"]:
        boards.rename_in_action(move["action"], directory.id_of)
    for index, (entry, told) in enumerate(zip(document["history"], old.history, strict=True)):
        try:
            entry["event"] = boards.as_json(new_event(told.event, directory))
        except ValidationError:
            problem = Message("a part of it is missing, or makes no sense")
            raise BadFile(path, located(f"history[{index}].event", problem)) from None

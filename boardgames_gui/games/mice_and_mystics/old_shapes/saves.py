"""A saved game of state version 1, brought up to version 2."""

from pathlib import Path

from msgspec import Struct, ValidationError

from boardgames_gui.core.errors import BadFile, located
from boardgames_gui.core.files import Document, convert
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.mice_and_mystics.old_shapes import boards
from boardgames_gui.games.mice_and_mystics.old_shapes.happenings import OldEvent, new_event


class _OldState(Struct):
    table: boards.OldBoard
    agenda: tuple[boards.Json, ...] = ()


class _OldTold(Struct):
    event: OldEvent


class _OldSave(Struct):
    state: _OldState
    moves: tuple[boards.WithAction, ...]
    history: tuple[_OldTold, ...]


def migrate(path: Path, document: Document, version: int) -> Document:
    """Raises BadFile."""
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
    return document | {"state_version": version + 1}

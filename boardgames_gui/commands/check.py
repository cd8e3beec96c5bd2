"""`boardgames check`: reads files exactly as the program would, and changes nothing."""

import sys
from argparse import Namespace
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from boardgames_gui.core.album import ALBUM, Album
from boardgames_gui.core.errors import BadFile
from boardgames_gui.core.evening import EVENING, Evening
from boardgames_gui.core.files import Format, read_document
from boardgames_gui.core.people import PEOPLE, People
from boardgames_gui.core.records import RECORDS, Records
from boardgames_gui.core.reel import Reel
from boardgames_gui.core.replays import REPLAY
from boardgames_gui.core.saves import SAVE, read_save, save_warnings
from boardgames_gui.core.sentences import Message, counted, listed
from boardgames_gui.core.settings import SETTINGS, Choices
from boardgames_gui.core.ticket import TICKET, Ticket
from boardgames_gui.games import find_file_kind, find_game


class OwnFile(NamedTuple):
    """A kind of file that the program keeps for itself, and that holds one plain value."""

    format: Format
    holds: type
    summary: Callable[[Any], object]


OWN_FILES = {
    own.format.name: own
    for own in (
        OwnFile(SETTINGS, Choices, lambda choices: "settings"),
        OwnFile(RECORDS, Records, lambda it: counted("{count} record", "{count} records", len(it.played))),
        OwnFile(PEOPLE, People, lambda people: counted("{count} person", "{count} people", len(people.here))),
        OwnFile(TICKET, Ticket, lambda ticket: f"a ticket to the table at {ticket.host}"),
        OwnFile(ALBUM, Album, lambda album: counted("{count} sticker", "{count} stickers", len(album.won))),
        OwnFile(
            EVENING,
            Evening,
            lambda it: counted("an evening of {count} game", "an evening of {count} games", len(it.results)),
        ),
    )
}


def check(arguments: Namespace) -> int:
    status = 0
    for path in arguments.files:
        try:
            print(f"{path}: OK, {describe(path)}")
        except BadFile as error:
            print(error, file=sys.stderr)
            status = 1
        for warning in warnings_about(path):
            print(f"{path}: warning: {warning}", file=sys.stderr)
    return status


def warnings_about(path: Path) -> Sequence[Message]:
    try:
        name = read_document(path)["format"]
        if own := OWN_FILES.get(name):
            return own.format.unknown_keys(path, own.holds)
        if name == REPLAY.name:
            return Reel(path, find_game).warnings()
        return (
            save_warnings(path, find_game)
            if name == SAVE.name
            else find_file_kind(path, name)[1].warnings(path)
        )
    except BadFile:
        return []


def describe(path: Path, to_open: bool = False) -> str:
    """What a sound file holds. Raises BadFile, though not for unfinished work that is `to_open`."""
    match read_document(path)["format"]:
        case SAVE.name:
            saved = read_save(path, find_game)
            players = listed([chair.title for chair in saved.chairs])
            actions = counted("{count} action", "{count} actions", saved.match.actions)
            return f"a saved game of {saved.match.game.title} for {players}, after {actions}"
        case REPLAY.name:
            reel = Reel(path, find_game)
            if not to_open:
                reel.check()
            players = listed([chair.title for chair in reel.replay.chairs])
            steps = counted("{count} step", "{count} steps", len(reel.steps))
            return f"a replay of {reel.game.title} for {players}, in {steps}"
        case name if own := OWN_FILES.get(name):
            return str(own.summary(own.format.read(path, own.holds)))
        case other:
            kind = find_file_kind(path, other)[1]
            read = kind.read(path)
            if not to_open and (faults := kind.faults(read)):
                raise BadFile(path, faults)
            return read.title if to_open else read.summary

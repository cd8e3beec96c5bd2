"""`boardgames host`."""

import json
import sys
from argparse import Namespace
from typing import TYPE_CHECKING

from msgspec.structs import replace
from PySide6.QtCore import Qt, QTimer

from boardgames_gui.commands.headless import Headless
from boardgames_gui.commands.setup import read_setup
from boardgames_gui.commands.simulate import print_result
from boardgames_gui.core.sentences import listed
from boardgames_gui.core.simulate import result_of
from boardgames_gui.net.addresses import confinement, parse_code
from boardgames_gui.net.host import Host
from boardgames_gui.table.table import Table
from boardgames_gui.table.unattended import Unattended

if TYPE_CHECKING:
    from boardgames_gui.ui.window import Window

LAST_WORDS_MS = 3000  # how long guests get to read the result and hang up


def host(arguments: Namespace) -> int:
    offer, chairs = read_setup(arguments)
    code = None if arguments.code is None else parse_code(arguments.code)
    confinement(arguments.bind)
    own_seats = 0 if arguments.headless else 1
    chairs = tuple(
        chair if seat < own_seats else replace(chair, member=None) for seat, chair in enumerate(chairs)
    )

    def open_table(table: Table) -> Host:
        return Host(table, arguments.bind, arguments.port, code, answers_knocks=not arguments.headless)

    if arguments.headless:
        program = Headless()
        return _serve(program, open_table(Table(offer, chairs, arguments.pace or "normal")))
    from boardgames_gui.commands.window import run_window

    def begin(window: "Window") -> None:
        window.host(offer, chairs, open_table)
        window.mention(offer.game.warnings(offer.options or {}))

    return run_window(begin, arguments.pace)


def _serve(program: Headless, host: Host) -> int:
    table, party = host.table, host.table.party
    Unattended(table)
    has_finished = False

    def look_round() -> None:
        if not table.playing and not party.missing:
            table.start()
        elif table.match and table.match.outcome:
            program.wait_for(None)
            if has_finished and not any(member.send for member in party.members.values()):
                program.succeed()
        elif table.playing:
            program.wait_for(str(listed([party.chairs[seat].title for seat in party.missing])) or None)

    def finish() -> None:
        nonlocal has_finished
        assert table.match
        has_finished = True
        print_result(result_of(table.match))
        QTimer.singleShot(LAST_WORDS_MS, host, program.succeed)
        look_round()

    address = host.addresses[0]
    print(json.dumps({"address": address.host, "port": address.port, "code": host.code}), flush=True)
    table.autosaver.trouble.connect(lambda why: print(f"boardgames: {why}", file=sys.stderr))
    table.changed.connect(look_round, Qt.ConnectionType.QueuedConnection)
    table.finished.connect(finish, Qt.ConnectionType.QueuedConnection)
    look_round()
    status = program.run()
    table.close()
    host.close()
    return status

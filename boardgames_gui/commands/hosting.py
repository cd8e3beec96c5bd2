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
    from boardgames_gui.stage.props import Props
    from boardgames_gui.ui.window import Window

LAST_WORDS_MS = 3000  # how long guests get to read the result and hang up
LAST_PICTURES_MS = 20_000  # phones have the ending drawn here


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
        program = Headless(draws=True)
        return _serve(program, open_table(Table(offer, chairs, arguments.pace or "normal")))
    from boardgames_gui.commands.window import run_window

    def begin(window: "Window") -> None:
        window.host(offer, chairs, open_table)
        window.mention(offer.game.warnings(offer.options or {}))

    return run_window(begin, arguments.pace)


def _welcome_phones(host: Host) -> None:
    from boardgames_gui.ui.phones.welcome import welcome_phones

    def props() -> "Props":
        from boardgames_gui.ui.phones.headless import headless_props

        return headless_props()

    welcome_phones(host, props)


def _serve(program: Headless, host: Host) -> int:
    table, party = host.table, host.table.party
    Unattended(table)
    if program.can_draw:
        _welcome_phones(host)
    has_finished = False

    def look_round() -> None:
        if not table.playing and not party.missing:
            table.start()
        elif table.match and table.match.outcome:
            program.wait_for(None)
            if has_finished and not any(member.send for member in party.members.values()):
                program.succeed()
        elif table.playing:
            lost = [party.chairs[seat] for seat in party.missing]
            phones = {member.id for member in party.members.values() if member.is_a_phone}
            names = str(listed([chair.title for chair in lost]))
            program.wait_for(names or None, all(chair.member in phones for chair in lost))

    def finish() -> None:
        nonlocal has_finished
        assert table.match
        has_finished = True
        print_result(result_of(table.match))
        has_phones = any(member.is_a_phone for member in party.members.values())
        QTimer.singleShot(LAST_PICTURES_MS if has_phones else LAST_WORDS_MS, host, program.succeed)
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

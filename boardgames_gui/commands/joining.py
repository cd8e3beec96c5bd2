"""`boardgames join`."""

from argparse import Namespace
from random import Random

from PySide6.QtCore import QCoreApplication

from boardgames_gui.commands.headless import Headless
from boardgames_gui.commands.simulate import print_result
from boardgames_gui.core.errors import CannotStart
from boardgames_gui.core.sentences import Message
from boardgames_gui.core.simulate import Result
from boardgames_gui.core.text import one_line
from boardgames_gui.games import find_game
from boardgames_gui.net.addresses import confinement, parse_address, parse_code
from boardgames_gui.net.guest import GuestLink
from boardgames_gui.net.wallet import ticket_for
from boardgames_gui.table.client import Client
from boardgames_gui.table.clock import RealTime
from boardgames_gui.table.linked_bot import LinkedBot


def join(arguments: Namespace) -> int:
    address, code = parse_address(arguments.address), parse_code(arguments.code)
    confinement()

    def link_as(usual_name: str) -> GuestLink:
        name = one_line(arguments.name or "") or usual_name
        return GuestLink(address, name, find_game, code, ticket_for(name, address, code))

    if arguments.bot:
        program = Headless()
        return _play(program, link_as("Bot"), arguments.pace or "normal")
    from boardgames_gui.commands.window import run_window

    refusals: list[Message] = []

    def give_up(why: Message) -> None:
        refusals.append(why)
        QCoreApplication.exit(1)

    status = run_window(lambda window: window.join(link_as(window.own_name), give_up), arguments.pace)
    if refusals:
        raise CannotStart(refusals[0])
    return status


def _play(program: Headless, link: GuestLink, pace: str) -> int:
    client = Client(link, find_game)
    bot = LinkedBot(client, "normal", pace, RealTime(), Random())

    def look_at_board() -> None:
        if client.outcome:
            print_result(Result.of(client.status.game, None, client.outcome, client.actions))
            link.close(for_good=True)
            program.succeed()

    client.progressed.connect(look_at_board)
    client.status_changed.connect(lambda: program.wait_for(None if client.connected else "The host"))
    client.ended.connect(program.fail)
    link.open()
    status = program.run()
    link.close()
    bot.deleteLater()
    return status

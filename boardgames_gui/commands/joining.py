"""`boardgames join`."""

from argparse import Namespace
from collections.abc import Sequence
from random import Random
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication

from boardgames_gui.commands.headless import Headless
from boardgames_gui.commands.simulate import print_result
from boardgames_gui.core.errors import CannotStart
from boardgames_gui.core.people import Person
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

if TYPE_CHECKING:
    from boardgames_gui.ui.window import Window


def join(arguments: Namespace) -> int:
    address, code = parse_address(arguments.address), parse_code(arguments.code)
    confinement()

    def link_as(usual_name: str, people: Sequence[Person] = ()) -> GuestLink:
        name = one_line(arguments.name or "") or usual_name
        person = next((known.identity for known in people if known.name.casefold() == name.casefold()), None)
        return GuestLink(address, name, find_game, code, ticket_for(name, address, code), person=person)

    if arguments.bot:
        program = Headless()
        return _play(program, link_as("Bot"), arguments.pace or "normal")
    from boardgames_gui.commands.window import run_window

    refusals: list[Message] = []

    def give_up(why: Message) -> None:
        refusals.append(why)
        QCoreApplication.exit(1)

    def begin(window: "Window") -> None:
        window.join(link_as(window.own_name, window.props.people.read().here), give_up)

    status = run_window(begin, arguments.pace)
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

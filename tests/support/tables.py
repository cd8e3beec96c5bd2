from dataclasses import dataclass, field

from msgspec.structs import replace

from boardgames_gui.core.chairs import HOST, default_chairs
from boardgames_gui.core.offer import Offer
from boardgames_gui.core.simulate import play_out
from boardgames_gui.games import find_game
from boardgames_gui.table.client import Client
from boardgames_gui.table.link import LocalLink
from boardgames_gui.table.table import Table

NAMES = ("Ada", "Ben", "Cleo", "Dev")


def offer_of(game="magikus", players=2, seed=1, first=0, **options):
    options = {name.replace("_", "-"): value for name, value in options.items()}
    return Offer.of(find_game(game), players, options, first, seed)


def chairs_of(kinds):
    """One letter a seat: a Person here, a Bot, or Open for a guest."""
    return tuple(
        replace(
            chair,
            name=NAMES[seat] if kind == "P" else "",
            bot=kind == "B",
            member=HOST if kind == "P" else None,
        )
        for seat, (kind, chair) in enumerate(
            zip(kinds, default_chairs(["normal"] * len(kinds), 0), strict=True)
        )
    )


def table_of(kinds, time=None, pace="normal", **offer):
    return Table(offer_of(players=len(kinds), **offer), chairs_of(kinds), pace, time)


@dataclass
class Heard:
    """Everything that a client has reported."""

    refusals: list = field(default_factory=list)
    progress: list = field(default_factory=list)
    said: list = field(default_factory=list)
    notices: list = field(default_factory=list)
    ended: list = field(default_factory=list)


def client_of(link):
    client = Client(link, find_game)
    heard = client.log = Heard()
    client.refused.connect(lambda seat, action, why: heard.refusals.append(str(why)))
    client.progressed.connect(lambda progress: heard.progress.append(progress))
    client.heard.connect(lambda news: heard.said.append(news))
    client.noticed.connect(lambda text: heard.notices.append(str(text)))
    client.ended.connect(lambda why: heard.ended.append(str(why)))
    link.open()
    return client


def sit_at(table, member=HOST):
    link = LocalLink(table, member)
    link.setParent(table)  # so that a test need not keep a client that only fills a seat
    return client_of(link)


def guest_at(table, name, watch=False, person=None):
    """A guest on an in-process link."""
    return sit_at(table, table.party.admit(name, watch, person=person).id)


def finish(table):
    """Bots play the match out, whoever sits in its seats."""
    for _ in play_out(table.match, ["normal"] * len(table.party.chairs)):
        pass
    table.autosaver.keep(table.saved())
    for member in table.party.members.values():
        member.watching = None
    table.refresh()

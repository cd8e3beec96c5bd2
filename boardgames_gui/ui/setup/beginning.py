"""Takes a set-up to a table: a new one, the party's, or one that is opened to the network."""

from boardgames_gui.core.chairs import HOST
from boardgames_gui.core.compromise import compromise
from boardgames_gui.core.errors import BadOption
from boardgames_gui.core.offer import Offer
from boardgames_gui.core.sentences import Message, sentences
from boardgames_gui.core.settings import little_ones
from boardgames_gui.table.party import Party
from boardgames_gui.table.table import Table
from boardgames_gui.ui.navigator import Navigator
from boardgames_gui.ui.setup.habits import skills_of, with_skills
from boardgames_gui.ui.setup.plan import Plan

_CHANGED_FOR_GUESTS = Message("So that guests can join in, that is changed.")


def play(window: Navigator, offer: Offer, plan: Plan) -> None:
    if plan.is_a_party and window.joined and (table := window.joined.table):
        table.party.chairs = with_skills(table.party.chairs, skills_of(plan.chairs), "normal")
        window.joined.set_up_for = little_ones(plan.chairs)
        table.change_game(offer)
        window.show_table()
    else:
        window.play(offer, plan.chairs)


def open_lobby(window: Navigator, offer: Offer, plan: Plan, are_newcomers: bool, for_phones: bool) -> None:
    """For phones this screen is only the television, so its people's seats come free."""
    from boardgames_gui.net.host import CannotHost, Host

    def open_table(table: Table) -> Host:
        table.is_for_phones = for_phones
        return Host(table)

    party = Party(plan.chairs)
    for seat in party.seats_of(HOST) if for_phones else ():
        party.vacate(seat)
    if party.bots == {1: "normal"} and are_newcomers:
        party.vacate(1)  # that bot was only there so that a first game needs nobody else
    party.fit(plan.game.players[1])
    with_a_guest = compromise(plan.game, [max(2, offer.setup.players)], plan.given, {})
    if with_a_guest.reasons:
        offer = Offer.of(plan.game, with_a_guest.setup.players, with_a_guest.given)
    try:
        window.host(offer, party.chairs, open_table)
    except (CannotHost, BadOption) as error:
        return window.complain(error.message)
    if window.joined:
        window.joined.is_fresh_from_set_up = True
        window.joined.set_up_for = little_ones(plan.chairs)
    if with_a_guest.reasons:
        window.tell(sentences(*with_a_guest.reasons, _CHANGED_FOR_GUESTS))

"""Takes a set-up to a table: a new one, the party's, or one that is opened to the network."""

from boardgames_gui.core.chairs import HOST
from boardgames_gui.core.compromise import compromise
from boardgames_gui.core.errors import BadFile, BadOption
from boardgames_gui.core.offer import Offer
from boardgames_gui.core.saga import HalfPlayed
from boardgames_gui.core.saves import read_save
from boardgames_gui.core.sentences import Message, listed, sentences
from boardgames_gui.core.settings import little_ones
from boardgames_gui.core.text import cannot_open
from boardgames_gui.games import find_game
from boardgames_gui.table.party import Party
from boardgames_gui.table.set_aside import from_a_save
from boardgames_gui.table.table import Table
from boardgames_gui.ui.library.saved_games import open_saved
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


def carry_on(window: Navigator, half: HalfPlayed) -> None:
    """With a saved game. A party stays together for it."""
    joined = window.joined
    table = joined.table if joined else None
    if table and table.match and table.match.id == half.match:
        window.show_table()
    elif table and joined and joined.host:
        _take_up(window, table, half)
    else:
        open_saved(window, half.path, to_host=False)


def _take_up(window: Navigator, table: Table, half: HalfPlayed) -> None:
    aside = next((aside for aside in table.set_aside if aside.match.id == half.match), None)
    if not aside:
        try:
            aside = from_a_save(read_save(half.path, find_game), half.path)
        except BadFile as error:
            return window.complain(cannot_open(half.path.name, error.problems))
        table.set_aside.append(aside)
    table.take_up(aside)
    window.show_table()
    if waiting := [player.label for player in table.party.in_line]:
        window.tell(Message("This game has no seat for {who}.", who=listed(waiting)))


def carry_on_in_a_lobby(window: Navigator, half: HalfPlayed, for_phones: bool) -> None:
    open_saved(window, half.path, to_host=True)
    table = window.joined.table if window.joined and window.joined.host else None
    if for_phones and table and table.match and table.match.id == half.match and not table.playing:
        table.is_for_phones = True
        with table.seating() as party:
            for seat in party.seats_of(HOST):
                party.vacate(seat)
        window.show_table()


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

"""What the set-up page opens with, and what it keeps for next time."""

from collections.abc import Mapping, Sequence

from boardgames_gui.core.chairs import Chair, default_chairs
from boardgames_gui.core.game import AnyGame
from boardgames_gui.core.lineup import Lineup
from boardgames_gui.core.options import Value
from boardgames_gui.core.settings import LastSetup, little_ones
from boardgames_gui.stage.players import players_on_screen
from boardgames_gui.storage.settings import Settings
from boardgames_gui.table.party import only_here
from boardgames_gui.ui.joined_table import JoinedTable
from boardgames_gui.ui.navigator import Navigator
from boardgames_gui.ui.setup.gentling import Gentling
from boardgames_gui.ui.setup.habits import Habits
from boardgames_gui.ui.setup.plan import Plan

NEWCOMERS = LastSetup(default_chairs(["normal"] * 2, bots=1))  # so that a first game needs nobody else


def opening_plan(window: Navigator, game: AnyGame, options: Mapping[str, Value]) -> tuple[Plan, Gentling]:
    """With the `options` that were asked for."""
    joined, habits = window.joined, Habits(window.props, game)
    is_a_party, waiting = bool(joined and joined.host), players_on_screen(window)
    if joined and is_a_party:
        chairs, first, meant_for = party_of(joined, game), 0, joined.little_ones
    else:
        last = window.settings.now.players_for(game.id) or NEWCOMERS
        before = only_here(waiting or (joined.client.status.chairs if joined else last.chairs))
        if len({chair.colour for chair in before}) < len(before):  # in a file that was edited by hand
            before = NEWCOMERS.chairs
        lineup = Lineup(before, last.first, game.players)
        lineup.catch_up(window.props.people.read())
        chairs, first, meant_for = lineup.chairs, lineup.places.index(lineup.starter), little_ones(before)
        meant_for = meant_for or (joined.little_ones if joined else ())
    little = little_ones(chairs)
    offer = joined.table.offer if joined and joined.table and joined.little_ones == little else None
    on_the_table = offer.options if offer and offer.game is game and not waiting else None
    given = habits.of(little).options if on_the_table is None else habits.usable(on_the_table)
    plan = Plan(game, chairs, first, given, is_a_party)
    plan.settle(options)
    gentling = Gentling(
        plan, habits, little, has_their_bots=on_the_table is not None or not (little or meant_for)
    )
    gentling.note_choice(options)
    return plan, gentling


def party_of(joined: JoinedTable, game: AnyGame) -> list[Chair]:
    """With those who wait for a seat, as far as the game has room, and as the next match would find them."""
    assert joined.table
    party = joined.table.party
    return [chair for chair in (*party.chairs, *party.in_line) if not chair.is_open][: game.players[1]]


def keep_players(settings: Settings, chairs: Sequence[Chair], first: int) -> None:
    """Every game's set-up then opens with them."""
    players = LastSetup(only_here(chairs), first)
    if players.people and players != settings.now.last_players:
        settings.change(last_players=players)

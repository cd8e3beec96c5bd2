"""What the set-up page opens with, and what it keeps for next time."""

from collections.abc import Sequence

from boardgames_gui.core.chairs import Chair, default_chairs
from boardgames_gui.core.game import AnyGame
from boardgames_gui.core.lineup import Lineup
from boardgames_gui.core.options import Value
from boardgames_gui.core.settings import LastSetup
from boardgames_gui.stage.players import players_on_screen
from boardgames_gui.storage.settings import Settings
from boardgames_gui.table.party import only_here
from boardgames_gui.ui.joined_table import JoinedTable
from boardgames_gui.ui.navigator import Navigator
from boardgames_gui.ui.setup.plan import Plan

NEWCOMERS = LastSetup(default_chairs(["normal"] * 2, bots=1))  # so that a first game needs nobody else


def opening_plan(window: Navigator, game: AnyGame) -> Plan:
    """It is not yet settled."""
    given, joined = _last_options(window, game), window.joined
    if joined and joined.host:
        return Plan(game, party_of(joined, game), 0, given, is_a_party=True)
    last = window.settings.now.players_for(game.id) or NEWCOMERS
    chairs = only_here(players_on_screen(window) or (joined.client.status.chairs if joined else last.chairs))
    if len({chair.colour for chair in chairs}) < len(chairs):  # in a file that was edited by hand
        chairs = NEWCOMERS.chairs
    lineup = Lineup(chairs, last.first, game.players)
    lineup.catch_up(window.props.people.read())
    return Plan(game, lineup.chairs, lineup.places.index(lineup.starter), given, is_a_party=False)


def party_of(joined: JoinedTable, game: AnyGame) -> list[Chair]:
    """With those who wait for a seat, as far as the game has room."""
    status = joined.client.status
    return [chair for chair in (*status.chairs, *status.bench) if not chair.is_open][: game.players[1]]


def _last_options(window: Navigator, game: AnyGame) -> dict[str, Value]:
    """What can still be used of them."""
    last, table = window.settings.now.setups.get(game.id), window.joined.table if window.joined else None
    options = last.options if last else {}
    if (
        table
        and table.offer.game is game
        and table.offer.options is not None
        and not players_on_screen(window)
    ):
        options = dict(table.offer.options)
    return {
        option.name: value
        for option in game.options
        if option.in_set_up
        and (value := options.get(option.name)) is not None
        and (value in option.choices or (option.file_format and isinstance(value, str)))
    }


def keep_setup(settings: Settings, game: AnyGame, setup: LastSetup) -> None:
    if setup != settings.now.setups.get(game.id):
        settings.change(setups=settings.now.setups | {game.id: setup})


def keep_players(settings: Settings, chairs: Sequence[Chair], first: int) -> None:
    """Every game's set-up then opens with them."""
    players = LastSetup(only_here(chairs), first)
    if players.people and players != settings.now.last_players:
        settings.change(last_players=players)

"""The set-up page: who plays, and with what options. It opens as it was last left."""

from collections.abc import Mapping
from functools import partial
from math import inf
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QWidget

from boardgames_gui.core import presses
from boardgames_gui.core.chairs import Chair, default_chairs
from boardgames_gui.core.errors import BadFile, BadOption
from boardgames_gui.core.game import AnyGame, GamePage
from boardgames_gui.core.identity import COLOURS
from boardgames_gui.core.keys import PadButton
from boardgames_gui.core.offer import Offer
from boardgames_gui.core.options import Value
from boardgames_gui.core.sentences import Message
from boardgames_gui.core.settings import LastSetup
from boardgames_gui.core.text import take_note
from boardgames_gui.games import find_entry
from boardgames_gui.stage.fields import Filler, scrolling
from boardgames_gui.stage.page import Commands, MenuItem, Page
from boardgames_gui.stage.widgets import STRETCH, Button, Line, Picture, Text, column, panel, row, set_role
from boardgames_gui.stage.zoom import px
from boardgames_gui.table.party import Party, only_here
from boardgames_gui.ui.at_table.saving import may_go_on
from boardgames_gui.ui.gamepads.gamepads import Gamepad, Push
from boardgames_gui.ui.help.rulebook import Rulebook, RulePages
from boardgames_gui.ui.navigator import Navigator
from boardgames_gui.ui.setup.option_fields import OptionFields
from boardgames_gui.ui.setup.seat_fields import SeatFields

_NARROW = 1060  # a page narrower than this has no room for a button beside a drop-down


class SetupPage(Page):
    largest = 1400, 1700

    def __init__(self, window: Navigator, game: AnyGame, options: Mapping[str, Value]) -> None:
        """At a table the party is there already, so only the options are asked for."""
        super().__init__()
        tr = self._tr = window.translator
        self._window, self._game = window, game
        self._table = window.joined.table if window.joined and window.joined.host else None
        self._offer: Offer | None = None
        window.settings.catch_up()
        self._last = last = _last_setup(game, window.settings.now.setups.get(game.id))
        if self._table and self._table.offer.game is game and self._table.offer.options is not None:
            self._last = last = replace(last, options=dict(self._table.offer.options))
        reset = {name for option in game.options if option.name in options for name in option.resets}
        given = {name: value for name, value in last.options.items() if name not in reset} | dict(options)
        given = {name: value for name, value in given.items() if value is not None}
        if options and not self._table:  # a game's own page has chosen these, so the seats give way
            last = _with_seats(last, game.players_that_suit(given, len(last.chairs)))
        self.seats = SeatFields(window, last.chairs, last.first, game.players)
        self.options = OptionFields(window, game, given)
        self.notes = Text()
        self.seats.changed.connect(self._settle)
        self.options.changed.connect(self._settle)

        self._host = Button(tr("Host on this network"), self._open_lobby, "common/network")
        self._play = Button(
            tr("To the table") if self._table else tr("Play"), self.begin, "common/play", "main"
        )
        players = panel(
            column(Line(tr("Who is playing?"), "heading"), scrolling(column(self.seats)), margin=16)
        )
        how = panel(
            column(
                Line(tr("How?"), "heading"), scrolling(column(self.options, self.notes, STRETCH)), margin=16
            )
        )
        rules = RulePages(game, window.props, picture_width=380)
        rules.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        left = column(players, Filler(Picture(find_entry(game.id).cover), 150), spacing=14)
        left.setStretch(1, 1)
        right = column(how, Filler(rules, 130), spacing=14)
        right.setStretch(1, 1)
        self._middle = middle = row(left, right, spacing=16)
        middle.setStretch(0, 11)
        middle.setStretch(1, 10)
        self.lay_out(
            column(
                row(
                    Line(tr(game.title), "title"),
                    STRETCH,
                    *(
                        Button(tr(page.title), partial(self._open_page, page), page.picture)
                        for page in game.pages
                    ),
                    Button(tr("How to play"), self._show_rules, "common/rulebook"),
                ),
                middle,
                row(Button(tr("Back"), self.go_back, "common/back"), STRETCH, self._host, self._play),
            )
        )
        for only_without_a_table in (players, self._host):
            only_without_a_table.setVisible(not self._table)
        self._rulebook: QWidget | None = None
        self._heard_from_ms: dict[Gamepad, float] = {}  # when each that has joined in may use the page
        if window.gamepads.last_pressed and not self._table:
            self._seat_whoever_chose(window.gamepads.last_pressed)
        self.listen(window.gamepads.placed, self._show_gamepads)
        self._show_gamepads()
        self._settle()

    def arrive(self) -> None:
        self._play.setFocus()

    def fit(self) -> None:
        super().fit()
        ways, is_upright = QBoxLayout.Direction, self.height() > self.width()
        self._middle.setDirection(ways.TopToBottom if is_upright else ways.LeftToRight)
        self.options.fold(not is_upright and self.width() < px(_NARROW))

    def go_back(self) -> None:
        if self._rulebook and self._rulebook.isVisible():
            self._rulebook.hide()
        else:
            self._window.back()

    def hear_gamepad(self, push: Push) -> bool:
        """The first presses of each only join in, or a child's wish for a seat would start the game."""
        gamepad, now_ms = push.gamepad, presses.now_ms()
        if self._table:
            return False
        is_joining = now_ms < self._heard_from_ms.get(gamepad, inf)
        if gamepad not in self._heard_from_ms:
            self._heard_from_ms[gamepad] = now_ms + presses.JOINING_MS
            self._give_a_seat(gamepad)
        elif push.button is PadButton.STICK:
            self._window.gamepads.move_on(gamepad, len(self.seats.people))
        self.seats.light_up(gamepad.place)
        return is_joining

    def _seat_whoever_chose(self, gamepad: Gamepad) -> None:
        self._heard_from_ms[gamepad] = -inf
        if self.seats.people and not self._finds_a_seat(gamepad):
            self._window.gamepads.move_to(gamepad, 0)

    def _give_a_seat(self, gamepad: Gamepad) -> None:
        if self._finds_a_seat(gamepad):
            return
        people = len(self.seats.people)
        self.seats.make_room_for_a_person()
        if len(self.seats.people) > people:
            self._window.gamepads.move_to(gamepad, people)

    def _finds_a_seat(self, gamepad: Gamepad) -> bool:
        """Its own, or that of a person who has no gamepad."""
        people = len(self.seats.people)
        return gamepad.place in range(people) or self._window.gamepads.find_a_place(gamepad, people)

    def _show_gamepads(self) -> None:
        self.seats.show_gamepads(self._window.gamepads.by_place)

    def commands(self) -> Commands:
        return {MenuItem.RULEBOOK: self._show_rules}

    def leave(self) -> None:
        super().leave()
        now = LastSetup(tuple(self.seats.chairs), self.seats.first, self.options.given)
        if now != self._window.settings.now.setups.get(self._game.id):
            self._window.settings.change(setups=self._window.settings.now.setups | {self._game.id: now})

    def _settle(self) -> None:
        try:
            self._offer = Offer.of(self._game, len(self.seats.chairs), self.options.given, self.seats.first)
            words = list(self._game.words.notes(self._offer.setup))
        except BadFile as error:
            self._offer, words = (
                None,
                [Message("{file} cannot be used:", file=Path(error.path).name), *error.problems],
            )
        except BadOption as error:
            self._offer, words = None, [error.message]
        self.options.show_values(self._offer.setup.options if self._offer else {})
        self.seats.show_crowns(self._game.takes_turns(self._offer.setup.options if self._offer else {}))
        warnings = self._game.warnings(self.options.given)
        words = [*(take_note(path.name, lines) for path, lines in warnings.items() if self._offer), *words]
        set_role(self.notes, "" if self._offer and not warnings else "warning")
        self.notes.setText("\n".join(map(self._tr, words)))
        self.notes.setVisible(bool(words))
        for button in (self._play, self._host):
            button.setEnabled(self._offer is not None)

    def begin(self) -> None:
        if not self._offer:
            return
        if not self._table:
            self._window.play(self._offer, self.seats.chairs)
        elif may_go_on(self._window):
            self._table.change_game(self._offer)
            self._window.show_table()

    def _open_lobby(self) -> None:
        from boardgames_gui.net.host import CannotHost, Host

        assert self._offer
        party = Party(self.seats.chairs)
        if party.bots == {1: "normal"} and self._last == _last_setup(self._game, None):
            party.vacate(1)  # that bot was only there so that a first game needs nobody else
        party.fit(self._game.players[1])
        try:
            self._window.host(self._offer, party.chairs, Host)
        except (CannotHost, BadOption) as error:
            self._window.complain(error.message)

    def _open_page(self, page: GamePage) -> None:
        self._window.turn_to(page.make(self._window))

    def _show_rules(self) -> None:
        self._rulebook = self._rulebook or Rulebook(self, self._game, self._window.props)
        self._rulebook.setVisible(self._rulebook.isHidden())


def _with_seats(last: LastSetup, players: int) -> LastSetup:
    """Bots fill new seats, and are the first to leave."""
    taken = {chair.colour for chair in last.chairs}
    spare = [Chair("", colour, bot=True, member=None) for colour in COLOURS if colour not in taken]
    staying = [*sorted(last.chairs, key=lambda chair: chair.bot), *spare][:players]
    chairs = tuple(chair for chair in (*last.chairs, *spare) if chair in staying)
    return replace(last, chairs=chairs, first=min(last.first, players - 1))


def _last_setup(game: AnyGame, last: LastSetup | None) -> LastSetup:
    """What can still be used of the last set-up; or else one person and the computer."""
    fewest, most = game.players
    chairs: tuple[Chair, ...] = only_here(last.chairs) if last else ()
    if not last or not fewest <= len({chair.colour for chair in chairs}) == len(chairs) <= most:
        players = max(fewest, min(2, most))
        return LastSetup(default_chairs(["normal"] * players, bots=players - 1))
    usable = {
        option.name: value
        for option in game.options
        if (value := last.options.get(option.name)) is not None
        and (value in option.choices or (option.file_format and isinstance(value, str)))
    }
    return LastSetup(chairs, last.first if last.first < len(chairs) else 0, dict(usable))

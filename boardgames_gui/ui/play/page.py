"""The play page: it sets a board among its helpers, and wires them to a live table."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from boardgames_gui.core.frame import Frame
from boardgames_gui.core.keys import PadButton
from boardgames_gui.core.sentences import Message, verbatim
from boardgames_gui.stage import keyboard, keys
from boardgames_gui.stage.page import SAY_AGAIN_KEY, Commands, MenuItem
from boardgames_gui.stage.widgets import column, row
from boardgames_gui.ui.at_table.page import TablePage
from boardgames_gui.ui.at_table.saving import back_to_lobby, save_as
from boardgames_gui.ui.gamepads.gamepads import Push
from boardgames_gui.ui.joined_table import JoinedTable
from boardgames_gui.ui.navigator import Navigator
from boardgames_gui.ui.play.board_panel import BoardPanel
from boardgames_gui.ui.play.carrying import Carrying
from boardgames_gui.ui.play.drawer import Drawer
from boardgames_gui.ui.play.ending import EndCard
from boardgames_gui.ui.play.guide import Guide
from boardgames_gui.ui.play.helps import Helps
from boardgames_gui.ui.play.keys_in_play import KeysInPlay
from boardgames_gui.ui.play.pausing import Pausing
from boardgames_gui.ui.play.rules_break import RulesBreak
from boardgames_gui.ui.play.seated_gamepads import SeatedGamepads
from boardgames_gui.ui.play.showing import Showing
from boardgames_gui.ui.play.sidebar import Sidebar
from boardgames_gui.ui.play.signs import Curtain
from boardgames_gui.ui.play.talking import Talking
from boardgames_gui.ui.play.toolbar import Toolbar
from boardgames_gui.ui.play.walking_away import WalkingAway


class PlayPage(TablePage):
    backdrop = None
    speaks_for_itself = True

    def __init__(self, window: Navigator, joined: JoinedTable) -> None:
        super().__init__(window, joined)
        client, props = self.client, window.props
        keyboard.read_layout()
        self._new_to_match = client.status.match not in joined.aids_used
        self._commands_offered: list[MenuItem] = []

        self.toolbar, self.sidebar = Toolbar(props.tr, client.status.shared), Sidebar(joined, props)
        self.tools = self.toolbar.tools | self.sidebar.tools
        self.drawer, self.end_card = Drawer(self.sidebar, props), EndCard(window, joined)
        self.board = BoardPanel(client, props)
        self.board.surround(in_the_bar=self.toolbar, under_the_bar=self.alerts, beside=self.drawer)
        middle = column(self.board, self.end_card, spacing=0)
        middle.setStretch(0, 1)
        self._stage = QWidget()
        self._stage.setLayout(middle)
        self.lay_out(row(self._stage))

        self.helps = Helps(client, self.board, props, joined.aids_used[client.status.match])
        self.guide = Guide(client, self.board, props, self._is_at_the_board)
        self.pausing = Pausing(window, joined, self.board.panes, self._command)
        self.talking = Talking(joined, self.board, self.sidebar, self.toolbar.bubble, props.tr)
        self._showing = Showing(client, self.board)
        self.rules_break = RulesBreak(self, joined, props)
        self.curtain = Curtain(self, props.tr, self.board.presenter.lift_curtain, window.library)
        self._keys = KeysInPlay(client.game, self.board, props, self._command, self._focus_board)
        self._gamepads = SeatedGamepads(
            self, window.gamepads, joined, self.board, props.tr, self._has_the_pads
        )
        self._connect()

    @property
    def greeting(self) -> Message:
        return verbatim(self.end_card.saying or self.board.narration.what_to_do)

    @property
    def is_against_the_clock(self) -> bool:
        return self.board.narration.is_against_the_clock

    @property
    def kept_clear(self) -> QWidget | None:
        return self.board.panes if any(scene.is_all_in_play for scene in self.board.scenes) else None

    def arrive(self) -> None:
        self._walking_away = WalkingAway(self, self.joined, self.board)
        self._gamepads.dropped.connect(self._wait_for_a_gamepad)
        if self.joined.unsent:  # the match has begun in the middle of a line
            self._start_chatting()
        self.board.presenter.start()
        if self._new_to_match:
            self.pausing.show_notes()
        self._refresh()
        QTimer.singleShot(150, self, self.shell.props.sounds.warm_up)

    def leave(self) -> None:
        super().leave()
        self._walking_away.stop()
        self.guide.stop()
        self.board.stop()
        self._showing.stop()
        self.helps.hints.stop()
        self.end_card.stop()

    def commands(self) -> Commands:
        client, table, status = self.client, self.joined.table, self.client.status
        in_the_open = self.board.presenter.curtain is None
        playing = bool(client.views) and not client.outcome and client.connected
        at_board = playing and not status.paused and in_the_open
        available: dict[MenuItem, tuple[object, Callable[[], object]]] = {
            MenuItem.LIBRARY: (True, self.shell.library),
            MenuItem.SAY_AGAIN: (True, self.shell.say_again),
            MenuItem.RULEBOOK: (in_the_open, self.rules_break.toggle),
            MenuItem.HINT: (at_board and self.helps.hint_seats, self.helps.ask_for_hint),
            MenuItem.UNDO: (at_board and self.helps.may_undo, self.helps.undo),
            MenuItem.PAUSE: (playing and (table or status.seats), self.pausing.toggle),
            MenuItem.SAVE_AS: (playing and table, partial(save_as, self.shell, self.joined)),
            MenuItem.SHARE: (playing and table and not status.shared, self.joined.share),
            MenuItem.LOBBY: (self.joined.host, partial(back_to_lobby, self.shell)),
            MenuItem.AGAIN: (client.outcome and table, self.end_card.play_again),
        }
        return {item: command for item, (possible, command) in available.items() if possible}

    def go_back(self) -> None:
        """One step at a time: to the board, then to a pause, and only then, if they say so, away."""
        status, focus = self.client.status, self.focusWidget()
        is_elsewhere = self.toolbar.isAncestorOf(focus) or self.alerts.isAncestorOf(focus)
        if self.drawer.is_open or is_elsewhere:
            self.drawer.set_open(False)
            self._focus_board()
        elif MenuItem.PAUSE in self.commands() and not (status.paused or self.joined.cost_of_leaving):
            self.pausing.toggle()
        elif self.client.outcome or self.joined.cost_of_leaving:
            self.shell.library()
        else:  # a second Escape is as often meant to undo the first
            self.shell.offer(Message("Leave this game for later?"), Message("Leave"), self.shell.library)

    def hear_key(self, event: QKeyEvent) -> bool:
        return self._keys.hear(event, self._is_at_the_board())

    def hear_gamepad(self, push: Push) -> bool:
        was_heard = self._gamepads.hear(push)
        if push.gamepad.place is not None:
            self.toolbar.gamepads[push.gamepad.place].light_up()
        if was_heard:
            return True
        is_at_the_pause = self.pausing.sign.isAncestorOf(self.focusWidget()) and not self.drawer.is_open
        if push.button is PadButton.B and is_at_the_pause:
            self.pausing.carry_on()  # B is a button of the game too, so it is too easily pressed to lead out
            return True
        behind = self.board.presenter.curtain
        if behind is None:
            return False
        return not self._gamepads.may_press_for(push.gamepad, behind) or self.curtain.waits_for_rest()

    def _wait_for_a_gamepad(self, why: Message) -> None:
        self._walking_away.stop_the_clock()
        self.pausing.explain(why)

    def _is_at_the_board(self) -> bool:
        is_covered = self.client.status.paused or self.rules_break.is_open
        return not is_covered and self.board.presenter.curtain is None and self.end_card.isHidden()

    def _has_the_pads(self) -> bool:
        """A message at the foot of the window may have asked a question."""
        return self._is_at_the_board() and self.isAncestorOf(self.window().focusWidget())

    def _command(self, item: MenuItem) -> None:
        if command := self.commands().get(item):
            command()

    def _connect(self) -> None:
        client, board = self.client, self.board
        self.listen(client.progressed, self.helps.hints.follow)
        self.listen(client.progressed, board.presenter.progress)
        # A real-time board shows every change, though a busy one may leave that for its next frame.
        self.listen(board.shown if client.game.real_time else client.progressed, self._refresh_commands)
        self.listen(client.status_changed, board.presenter.status_changed)
        self.listen(client.status_changed, self._refresh)
        self.listen(client.refused, board.refuse)
        self.listen(client.heard, self.talking.hear)
        self.listen(client.stance_changed, self._showing.see)
        self.listen(self.shell.gamepads.placed, partial(self.pausing.explain, None))
        self.listen(keyboard.LAYOUT.changed, board.redraw)
        self.listen(keyboard.LAYOUT.changed, self._show_badges)
        Carrying(client, board)
        board.shown.connect(self._shown)
        board.told.connect(self.sidebar.write_story)
        for change in (board.remade, board.presenter.curtain_changed, self.end_card.announced):
            change.connect(self._refresh)
        board.prompt.pressed.connect(self.shell.say_again)
        board.panes.prompt_pressed.connect(self.shell.say_again)
        self.rules_break.ended.connect(self._place_focus)
        self.rules_break.ended.connect(self._say_what_covers)
        for change in (self.rules_break.began, self.rules_break.ended):
            change.connect(self.guide.look_again)
        self._gamepads.changed.connect(self._show_badges)
        self._gamepads.asked_for_a_hint.connect(self.helps.ask_for_hint)
        self.toolbar.more.toggled.connect(self.drawer.set_open)
        self.toolbar.chat.clicked.connect(self._start_chatting)
        self.drawer.toggled.connect(self.toolbar.more.setChecked)
        self.drawer.toggled.connect(self._focus_board)
        if self.sidebar.chat:
            self.sidebar.chat.done.connect(self._focus_board)
            self.sidebar.chat.sent.connect(self._sent_a_line)
        for item, tool in self.tools.items():
            tool.clicked.connect(lambda _=False, item=item: self._command(item))
        for aid, switch in self.sidebar.aids.items():
            self.helps.switch_by(aid, switch)

    def _shown(self, frame: Frame[Any]) -> None:
        if frame.outcome:
            self.end_card.announce(has_just_ended=bool(frame.events))

    def _refresh(self) -> None:
        behind = self.board.presenter.curtain
        self.alerts.refresh()
        self.sidebar.refresh()
        self.pausing.refresh()
        self._gamepads.refresh()
        self.guide.look_again()
        # Hidden and not merely covered, so that neither a screen reader nor the Tab key gets behind it.
        self._stage.setVisible(behind is None)
        self.curtain.draw_for(self.client.status.chair(behind))
        self._say_what_covers()
        self._refresh_commands()
        self._place_focus()

    def _say_what_covers(self) -> None:
        signs = self.curtain, self.pausing.notes_sign, self.pausing.sign
        words = next((sign.saying for sign in signs if sign.saying), "")
        if self.rules_break.is_open:
            words = self.shell.translator("Here are the rules, for a grown-up to read.")
        self.board.narration.cover(words)

    def _refresh_commands(self) -> None:
        commands = self.commands()
        for item, tool in self.tools.items():
            tool.setEnabled(item in commands)
        for window in self.board.panes.side_windows:
            window.hint.setEnabled(MenuItem.HINT in commands)
        self.talking.refresh()
        if list(commands) != self._commands_offered:
            self._commands_offered = list(commands)
            self.commands_changed.emit()

    def _show_badges(self) -> None:
        props, chairs, by_place = self.shell.props, self.client.status.chairs, self.shell.gamepads.by_place
        people = self._gamepads.people
        for place, badge in enumerate(self.toolbar.gamepads):
            is_seated = place in by_place and place < len(people)
            badge.show_for(place if is_seated else None, chairs[people[place] if is_seated else 0])
        printed = next(iter(self.board.gamepads.values()), None)
        for item, key in ((MenuItem.HINT, keys.HINT), (MenuItem.PAUSE, keys.PAUSE)):
            on_the_keyboard = props.tr(keys.label(key, props.choices))
            self.toolbar.tools[item].show_key(
                printed[key.button] if printed and key.button else on_the_keyboard
            )
        self.toolbar.tools[MenuItem.SAY_AGAIN].show_key(
            printed[PadButton.FAR_STICK] if printed else SAY_AGAIN_KEY
        )
        can_undo = printed and not self.client.game.real_time
        self.toolbar.tools[MenuItem.UNDO].show_key(printed[PadButton.LB] if printed and can_undo else "")

    def _start_chatting(self) -> None:
        self.drawer.set_open(True)
        if self.sidebar.chat:
            self.sidebar.chat.entry.setFocus()

    def _sent_a_line(self) -> None:
        """While the sand runs the game takes the keys back, and the drawer shuts to show it."""
        if self.client.game.real_time and self._is_at_the_board():
            self.drawer.set_open(False)
            self._focus_board()

    def _place_focus(self) -> None:
        chatting = self.sidebar.chat is not None and self.focusWidget() is self.sidebar.chat.entry
        if not chatting:
            self._focus_board()

    def _focus_board(self) -> None:
        if self.rules_break.is_open or self.board.presenter.curtain is not None:
            return
        views = self.board.panes.views
        if widget := self.pausing.button or self.end_card.first_choice or next(iter(views), None):
            widget.setFocus()

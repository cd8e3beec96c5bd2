"""The play page: it wires a game's scenes, and everything round them, to the table."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QPointF, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from boardgames_gui.core.chairs import names_of
from boardgames_gui.core.text import one_line
from boardgames_gui.games import find_entry
from boardgames_gui.stage.board import Prompt
from boardgames_gui.stage.view import SceneView
from boardgames_gui.stage.widgets import column, row
from boardgames_gui.table.messages import Pause, Point, Pointed
from boardgames_gui.ui.at_table.page import TablePage
from boardgames_gui.ui.at_table.saving import save_as
from boardgames_gui.ui.help.rulebook import Rulebook
from boardgames_gui.ui.play.ending import EndCard
from boardgames_gui.ui.play.hints import Hints
from boardgames_gui.ui.play.panes import Panes
from boardgames_gui.ui.play.presenter import Presenter, Scene
from boardgames_gui.ui.play.prompt_bar import PromptBar
from boardgames_gui.ui.play.sidebar import Sidebar
from boardgames_gui.ui.play.signs import Curtain, Sign
from boardgames_gui.ui.shell.menus import Commands

if TYPE_CHECKING:
    from boardgames_gui.ui.joined_table import JoinedTable

_LOST = Prompt(None, "common/network", "Looking for the table…")


class PlayPage(TablePage):
    backdrop = None

    def __init__(self, joined: "JoinedTable") -> None:
        super().__init__(joined)
        client, self._settings = self.client, self.shell.settings
        self._game = client.game
        self._new_to_match = client.status.match not in joined.aids_used
        self._aids_used = joined.aids_used.setdefault(client.status.match or "", set())
        self._prompted: object = None
        self._commands_offered: list[str] = []
        self._paused_to_read = False

        self.prompt, self.sidebar = PromptBar(), Sidebar(joined)
        self.panes, self.end_card = Panes(self._game.title), EndCard(joined)
        middle = column(self.prompt, self.alerts, self.panes, self.end_card, spacing=0)
        middle.setStretch(2, 1)
        self._stage = QWidget()
        self._stage.setLayout(row(middle, self.sidebar, spacing=0))
        self.lay_out(row(self._stage))

        self.presenter = Presenter(self, client, self._new_scene)
        self.hints = Hints(self, client)
        self.pause_sign = Sign(self.panes, partial(client.link.send, Pause(False)))
        self.notes_sign = Sign(self.panes, self._notes_read)
        self.curtain = Curtain(self, self.presenter.lift_curtain)
        self.rulebook: Rulebook | None = None
        self._connect()

    @property
    def views(self) -> list[SceneView]:
        return self.panes.views

    def arrive(self) -> None:
        self.presenter.start()
        notes = [one_line(note, 300) for note in self.client.status.notes]
        if notes and self._new_to_match and not self.client.status.shared:  # a lobby has shown them already
            self.notes_sign.put_up(
                find_entry(self._game.id).emblem, notes[0], "\n".join(notes[1:]), "Let’s play"
            )
            self.client.link.send(Pause(True))
        self._refresh()
        QTimer.singleShot(150, self, self.shell.props.sounds.warm_up)

    def leave(self) -> None:
        super().leave()
        self.presenter.stop()
        self.hints.stop()
        self.end_card.stop()
        self.panes.unmount()

    def commands(self) -> Commands:
        client, table, status = self.client, self.joined.table, self.client.status
        playing = bool(client.views) and not client.outcome and client.connected
        at_board = playing and not status.paused and self.presenter.curtain is None
        own_move = not self.presenter.secrets_apart or client.undo_seat == self.presenter.viewer
        available: dict[str, tuple[object, Callable[[], object]]] = {
            "library": (True, self.shell.library),
            "rulebook": (self.presenter.curtain is None, self._toggle_rulebook),
            "hint": (at_board and self._hint_seats(), self._ask_for_hint),
            "undo": (at_board and client.undo_seat is not None and own_move, self._undo),
            "pause": (playing and (table or status.seats), self._toggle_pause),
            "save-as": (playing and table, partial(save_as, self.joined)),
            "share": (playing and table and not status.shared, self.joined.share),
            "again": (client.outcome and table, self.end_card.play_again),
        }
        return {name: command for name, (possible, command) in available.items() if possible}

    # Wiring.

    def _connect(self) -> None:
        client, presenter, tools = self.client, self.presenter, self.sidebar.tools
        self.listen(client.progressed, self.hints.follow)
        self.listen(client.progressed, presenter.progress)
        self.listen(client.progressed, self._refresh_commands)
        self.listen(client.status_changed, self._status_changed)
        self.listen(client.refused, self._refused)
        self.listen(client.heard, self._heard)
        presenter.scenes_changed.connect(self._mount_scenes)
        self.panes.rearranged.connect(presenter.remake_scenes)
        presenter.shown.connect(self._shown)
        presenter.logged.connect(self._write_log)
        presenter.curtain_changed.connect(self._refresh)
        self.end_card.announced.connect(self._refresh)
        self.end_card.another_game.connect(self.choose_another_game)
        self.hints.found.connect(self._give_hint)
        self.hints.stumped.connect(lambda: self.prompt.insist("No hint just now."))
        for name in ("hint", "undo", "pause", "rulebook", "library"):
            tools[name].clicked.connect(lambda _=False, name=name: self.commands()[name]())
        for aid in self._game.aids:
            tools[aid.id].setCheckable(True)
            tools[aid.id].setChecked(aid.id in self._settings.now.aids)
            tools[aid.id].toggled.connect(partial(self._switch_aid, aid.id))
        self.sidebar.point.toggled.connect(self._set_pointing)

    def _new_scene(self, one_of_several: bool) -> Scene:
        narrow = one_of_several and not self.panes.apart
        props = replace(
            self.shell.props, game_ms=self.client.game_ms, shares_keys=one_of_several, narrow=narrow
        )
        scene: Scene = self._game.scene(props)
        scene.acted.connect(partial(self._act, scene))
        scene.objected.connect(partial(self._tell, scene))
        scene.described.connect(
            partial(self.panes.whisper, scene) if one_of_several else self.prompt.describe
        )
        scene.pointed.connect(self._point)
        scene.announced.connect(lambda prompt: self.prompt.show_prompt(prompt, self.client.status.chairs))
        return scene

    def _mount_scenes(self) -> None:
        self.panes.mount(self.presenter.scenes)
        self._refresh()

    def _act(self, scene: Scene, seat: int, action: object) -> None:
        if self.client.is_waiting(seat) and not self._game.real_time:
            return scene.redraw()  # it was chosen on a board that is about to change
        self.panes.whisper(scene, "")
        self.client.act(seat, action)

    def _tell(self, scene: Scene | None, text: str) -> None:
        """A refusal or a hint may give a secret away, so it stays out of the line that both sides read."""
        if not (scene and self.panes.whisper(scene, text)):
            self.prompt.insist(text)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.presenter.curtain is None:
            self._focus_board()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.sidebar.setFixedWidth(max(250, min(380, self.width() // 6)))

    # Following the game.

    def _status_changed(self) -> None:
        self.presenter.status_changed()
        self._refresh()

    def _refresh(self) -> None:
        client, status, behind = self.client, self.client.status, self.presenter.curtain
        self.alerts.refresh()
        self.sidebar.refresh(self._settings.now)
        if not status.paused:
            self.notes_sign.hide()
        if status.paused and self.notes_sign.isHidden() and not client.outcome:
            waiting = self._game.real_time and bool(status.missing)
            may_resume = not waiting and client.connected and bool(self.joined.table or status.seats)
            self.pause_sign.put_up(
                "common/pause", "Paused", one_line(status.paused, 300), "Carry on" if may_resume else None
            )
        else:
            self.pause_sign.hide()
        self.panes.show_pause(one_line(status.paused or "", 300) if not client.outcome else None)
        # Hidden and not merely covered, so that neither a screen reader nor the Tab key gets behind it.
        self._stage.setVisible(behind is None)
        self.curtain.draw_for(status.chair(behind))
        self._refresh_commands()
        self._place_focus()

    def _refresh_commands(self) -> None:
        commands = self.commands()
        for name in ("hint", "undo", "pause", "rulebook"):
            self.sidebar.tools[name].setEnabled(name in commands)
        headers = [
            view.header
            for seat, view in self.client.views.items()
            if seat is not None or not self.client.status.seats
        ]
        if self.sidebar.chat:
            over = self.client.outcome is not None
            self.sidebar.chat.allow(over or any(header.may_talk for header in headers))
            self.sidebar.point.setEnabled(over or any(header.may_point for header in headers))
        if list(commands) != self._commands_offered:
            self._commands_offered = list(commands)
            self.commands_changed.emit()

    def _place_focus(self) -> None:
        chatting = self.sidebar.chat is not None and self.focusWidget() is self.sidebar.chat.entry
        reading = self.rulebook is not None and not self.rulebook.isHidden()
        if not (chatting or reading or self.presenter.curtain is not None):
            self._focus_board()

    def _focus_board(self) -> None:
        signs = [sign.button for sign in (self.notes_sign, self.pause_sign) if not sign.isHidden()]
        ending = [self.end_card.first_choice] if not self.end_card.isHidden() and self.joined.table else []
        for widget in (*signs, *ending, *self.views)[:1]:
            widget.setFocus()

    def _shown(self) -> None:
        scene = self.presenter.scenes[0]
        if not scene.frame:
            return
        frame, prompt = scene.frame, scene.prompt(scene.frame)
        self.prompt.show_prompt(prompt if self.client.connected else _LOST, frame.chairs)
        if (
            frame.view.header.may_act
            and frame.events
            and prompt.seat != self._prompted
            and not scene.real_time
        ):
            scene.sound("turn")
        self._prompted = prompt.seat
        self._aids_used.update(aid.id for aid in self._game.aids if aid.id in self._settings.now.aids)
        if frame.outcome:
            self.end_card.announce(self._aids_used, after_a_while=scene.real_time and bool(frame.events))

    def _write_log(self, events: list[Any], afresh: bool) -> None:
        chairs, log = self.client.status.chairs, self.sidebar.log
        names, sentences = names_of(chairs), []
        if afresh:
            log.clear()
            for note in self.client.status.notes:
                log.add(None, one_line(note, 300))
        for event in events:
            if sentence := self._game.words.event(event, names):
                chair = self.client.status.chair(getattr(event, "seat", None))
                log.add_soon(chair.picture if chair else None, sentence)
                sentences.append(sentence)
        self.prompt.report(" ".join(sentences[-1 if afresh else -2 :]))

    def _refused(self, seat: int, action: object, why: str) -> None:
        scene = self.presenter.scene_of(seat)
        if scene and action is not None:
            scene.refuse(action)
        self._tell(scene, why)

    def _heard(self, news: object) -> None:
        if isinstance(news, Pointed):
            chair = self.client.status.chair(news.seat)
            for scene in self.presenter.scenes:
                scene.show_pointer(QPointF(news.x, news.y), one_line(news.name), chair)
        elif self.sidebar.chat:
            self.sidebar.chat.hear(news)

    # Commands.

    def _hint_seats(self) -> list[int]:
        views = self.client.views
        seats = list(views) if self._game.real_time else [self.presenter.viewer]
        return [seat for seat in seats if seat is not None and seat in views and views[seat].header.may_act]

    def _ask_for_hint(self) -> None:
        self.presenter.scenes[0].hurry()
        self.hints.ask(self._hint_seats(), for_each=len(self.views) > 1)

    def _give_hint(self, seat: int, action: object) -> None:
        self._aids_used.add("hint")
        if scene := self.presenter.scene_of(seat):
            scene.hint(action, seat)
            self._tell(
                scene,
                self._game.words.advice(action, self.client.views[seat], names_of(self.client.status.chairs)),
            )

    def _undo(self) -> None:
        if not any(map(self.client.is_waiting, self.client.status.seats)):
            self._aids_used.add("undo")
            self.client.undo()

    def _toggle_pause(self) -> None:
        self.client.link.send(Pause(not self.client.status.paused))

    def _notes_read(self) -> None:
        self.client.link.send(Pause(False))

    def _switch_aid(self, aid: str, on: bool) -> None:
        self._settings.change(
            aids=(*(other for other in self._settings.now.aids if other != aid), *[aid] * on)
        )
        self._aids_used.update([aid] * on)
        for scene in self.presenter.scenes:
            scene.redraw()

    def _set_pointing(self, pointing: bool) -> None:
        for scene in self.presenter.scenes:
            scene.pointing = pointing
        self.prompt.insist("Click the board to point. A right click always does." if pointing else "")

    def _point(self, x: float, y: float) -> None:
        if self.client.status.shared:
            self.sidebar.point.setChecked(False)
            self.client.link.send(Point(round(x, 1), round(y, 1)))

    def _toggle_rulebook(self) -> None:
        if not self.rulebook:
            self.rulebook = Rulebook(self, self._game, self._settings.now)
            self.rulebook.closed.connect(self._rulebook_closed)
        if self.rulebook.isHidden():
            self.rulebook.show()
            self._paused_to_read = self.joined.look_away()
            self.rulebook.raise_()
        else:
            self.rulebook.hide()

    def _rulebook_closed(self) -> None:
        if self._paused_to_read and not self._game.real_time:
            self.client.link.send(Pause(False))
        self._place_focus()

"""The Mice and Mystics table."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent

from boardgames_gui.core.keys import Key
from boardgames_gui.core.text import counted, listed
from boardgames_gui.games.mice_and_mystics.controls import KEYS, SHORT_CUTS
from boardgames_gui.games.mice_and_mystics.rules import initiative, moves
from boardgames_gui.games.mice_and_mystics.rules.board import Figure, Board
from boardgames_gui.games.mice_and_mystics.rules.view import Option, View
from boardgames_gui.games.mice_and_mystics.scene import layout, leaves, panels
from boardgames_gui.games.mice_and_mystics.scene.acting import Acting
from boardgames_gui.games.mice_and_mystics.scene.figures import Figures
from boardgames_gui.games.mice_and_mystics.scene.layout import BOARD, GOAL, PARTY, SHEET_Z, picture, portrait
from boardgames_gui.games.mice_and_mystics.scene.muster import Muster
from boardgames_gui.games.mice_and_mystics.scene.panels import Panel
from boardgames_gui.games.mice_and_mystics.scene.room import RoomPicture
from boardgames_gui.games.mice_and_mystics.scene.sheet import Leaf, Sheet
from boardgames_gui.games.mice_and_mystics.scene.stones import Stones
from boardgames_gui.games.mice_and_mystics.scene.tray import FACES, Tray
from boardgames_gui.games.mice_and_mystics.words import CONDITIONS
from boardgames_gui.stage import theme, voice
from boardgames_gui.stage.board import BoardScene, Frame, Prompt
from boardgames_gui.stage.finale import Burst
from boardgames_gui.stage.items import Paragraph, Plate
from boardgames_gui.stage.motion import Ease, Script, Tween
from boardgames_gui.stage.pool import Pool
from boardgames_gui.stage.props import Props
from boardgames_gui.stage.spots import GLOW_Z, Spot


class MiceScene(BoardScene[View]):
    backdrop = picture("table")
    own_keys = KEYS
    most_behind = 90  # each minion's turn is a frame, and none is to be missed

    def __init__(self, props: Props) -> None:
        super().__init__(props, layout.WIDTH, layout.HEIGHT)
        self.room = self.add(RoomPicture(), z=1)
        self.figures, self.stones, self.tray = Figures(self), Stones(self), Tray(self)
        self.sheet, self._muster, self._acting = Sheet(self), Muster(self), Acting(self)
        self.track, self.time, self._map = (
            self.add(Panel(place), z=2) for place in (layout.TRACK, layout.TIME, layout.MAP)
        )
        self.add(Plate(theme.PARCHMENT, theme.GOLD, 16), z=2).cover(GOAL.adjusted(2, 0, -2, 0))
        self.goal = self.add(Paragraph(GOAL.adjusted(14, 4, -14, -4), 26, theme.OUTLINE), z=3)
        self.mice = Pool(self, lambda: Panel(PARTY), z=2)
        self._veil = self.add(Plate(theme.NIGHT), z=45)
        self._veil.spare_memory()
        self._veil.cover(self.sceneRect())
        self._looking: Callable[[], Leaf | None] | None = None
        self._burst: Burst | None = None
        self._is_new = True
        voice.voice()  # so that it is found by the first passage

    @property
    def board(self) -> Board:
        assert self.frame
        return self.frame.view.board

    @property
    def options(self) -> Sequence[Option]:
        return self.frame.view.options if self.frame else ()

    @property
    def _awaited(self) -> list[int]:
        return [s for s in self.frame.view.header.waiting_on if s in self.frame.views] if self.frame else []

    @property
    def may_answer(self) -> bool:
        return bool(self._awaited)

    # Drawing.

    def reconcile(self, frame: Frame[View]) -> None:
        board, colours = frame.view.board, [str(chair.colour) for chair in frame.chairs]
        if self._is_new and board.phase == "play":  # a game that is come back to
            self._looking = partial(leaves.recap_leaf, self)
        self._is_new = False
        self._acting.tidy()
        self.room.setOpacity(1)
        self.show_room(board, colours)
        self.track.show_facts((board.track, board.active), partial(panels.paint_track, board=board))
        self.time.show_facts(
            (board.wheel, board.page, board.end_page), partial(panels.paint_time, board=board)
        )
        self._map.show_facts((board.pins, board.face.id), partial(panels.paint_map, board=board))
        self.goal.say(
            board.goal.text
            + (f"\n{table.tally.title}: {table.tally.done} of {table.tally.of}" if board.tally else "")
        )
        own = next((mouse for mouse in board.party if mouse.seat in frame.views), board.party[0])
        spots = [
            *self.stones.spots(),
            *self.tray.spots(board.figure(board.turn.mouse) if board.turn else own),
        ]
        spots += self._panel_spots(frame)
        choosing = board.phase == "party"
        self._veil.setVisible(choosing)
        spots = list(self._muster.show(frame.chairs)) if choosing else spots
        if not choosing:
            self._muster.clear()
        on_the_sheet = self.sheet.show(leaf := self._leaf())
        self.set_glow_height(SHEET_Z + 3 if leaf else SHEET_Z - 9 if choosing else GLOW_Z)
        beside = [] if choosing else [spot for spot in spots if not BOARD.intersects(spot.place)]
        self.offer(
            [*on_the_sheet, *beside] if leaf else spots,
            prefer=self._likeliest(),
            quiet=bool(leaf) or not choosing,
        )

    def show_room(self, board: Board, colours: list[str], with_minions: bool = True) -> None:
        self.room.show_room(board.face, board.ways)
        self.stones.show(board)
        self.figures.show(board, colours)
        for minion in () if with_minions else board.minions:
            self.figures.items[minion.name].setOpacity(0)

    def clear_the_board(self) -> None:
        self.stones.clear()
        self.sheet.show(None)
        self._muster.clear()
        self._veil.hide()

    def _leaf(self) -> Leaf | None:
        board, question = self.board, self.board.question
        if self._looking and (leaf := self._looking()):
            return leaf
        if board.phase == "over":
            words = "The chapter is won!" if board.won else "Not this time"
            return Leaf(
                words, picture(board.recap[-1].picture if board.recap else "storybook"), board.title, ()
            )
        shows = question and question.about != "tie" and (question.passage or self.may_answer)
        return leaves.question_leaf(self, question) if question and shows else None

    def _likeliest(self) -> Hashable:
        battles = [option.action for option in self.options if isinstance(option.action, moves.Battle)]
        return None if self.sheet.leaf else next(iter(battles), None)

    def _panel_spots(self, frame: Frame[View]) -> Iterator[Spot]:
        board = frame.view.board
        height = PARTY.height() / max(4, len(board.party))
        for number, (panel, mouse) in enumerate(
            zip(self.mice.take(len(board.party)), board.party, strict=True)
        ):
            place, chair = (
                QRectF(PARTY.left(), PARTY.top() + height * number, PARTY.width(), height),
                frame.chairs[mouse.seat or 0],
            )
            active = board.active is not None and board.active.kind == mouse.kind
            facts = (
                mouse.kind,
                mouse.wounds,
                mouse.poison,
                mouse.cheese,
                mouse.conditions,
                bool(mouse.space) or board.phase == "party",
                chair,
                height,
            )
            panel.cover(place)
            panel.show_facts(
                facts,
                partial(panels.paint_mouse, place=place, board=board, mouse=mouse, chair=chair),
                theme.GOLD if active else None,
            )
            about = " ".join(CONDITIONS[name] for name in mouse.conditions) or leaves.figure_text(
                board, mouse
            )
            yield Spot(
                ("mouse", mouse.name),
                place.adjusted(8, 8, -8, -8),
                about,
                partial(self.look, partial(leaves.mouse_leaf, self, mouse.name)),
            )
        for index, card in enumerate(board.track):
            look = partial(self.look, partial(leaves.track_leaf, self, card.kind))
            yield Spot(
                ("track", index), panels.track_place(board, index), initiative.title_of(board, card), look
            )
        look = partial(self.look, partial(leaves.encounter_leaf, self))
        yield Spot(
            "wheel", layout.TIME.adjusted(8, 8, -8, -8), "Click to see what the next surge brings.", look
        )

    def purse_of(self, name: str) -> QPointF:
        panel = next(
            (p for p, mouse in zip(self.mice.shown, self.board.party, strict=True) if mouse.name == name),
            self.time,
        )
        return panels.cheese_place(panel.place)

    def figure_at(self, at: QPointF) -> Figure | None:
        """On the tile, or by its panel."""
        places = {name: item.place for name, item in self.figures.items.items()}
        under = [(name, place) for name, place in places.items() if place.contains(at)]
        under += [
            (m.name, p.place)
            for p, m in zip(self.mice.shown, self.board.party, strict=True)
            if p.place.contains(at)
        ]
        return (
            self.board.find(min(under, key=lambda pair: (pair[1].center() - at).manhattanLength())[0])
            if under
            else None
        )

    def preview(self, spot: Spot | None) -> None:
        if self.frame:
            self.stones.preview(spot)

    def animate(self, event: moves.Event, frame: Frame[View]) -> Script:
        board = frame.view.board
        if self._veil.isVisible() and board.phase != "party":
            self.announced.emit(Prompt(None, picture("storybook"), "The chapter begins…"))
        if isinstance(event, moves.Happened) and event.news == "turn":
            self.track.show_facts((board.track, board.active), partial(panels.paint_track, board=board))
        yield from self._acting.play(event, board, [str(chair.colour) for chair in frame.chairs])
        if isinstance(event, moves.Happened) and event.news == "won":
            self._burst = Burst(self, BOARD.center() + QPointF(0, 90), 440, SHEET_Z + 0.5)
            yield Tween(400, self._burst.spread, Ease.OutCubic)

    def prompt(self, frame: Frame[View]) -> Prompt:
        board, waiting = frame.view.board, frame.view.header.waiting_on
        question, turn, others = board.question, board.turn, listed([frame.names[seat] for seat in waiting])
        if board.phase == "over":
            return Prompt(
                None, picture("bell"), "The chapter is won!" if board.won else "Have a crumb, and try again"
            )
        if board.phase == "party" or (question and question.passage):
            words = "Choose your mice, then press Ready" if not question else "Read, and then go on"
            return Prompt(None, picture("storybook"), words if self.may_answer else f"Waiting for {others}")
        if question:
            return Prompt(waiting[0], picture(question.replies[0].picture), question.text)
        if not turn or not waiting:
            who = initiative.title_of(board, board.active) if board.active else "The minions"
            return Prompt(
                None,
                portrait(board, board.active.kind) if board.active else picture("surge"),
                f"{who}… (click to skip)",
            )
        left = [f"move {counted(turn.steps, 'step')}"] * bool(turn.steps) + ["take an action"] * (
            not turn.has_acted
        )
        return Prompt(
            waiting[0],
            portrait(board, board.figure(turn.mouse).kind),
            f"{turn.mouse} can {listed(left) or 'end the turn'}",
        )

    def spot_id(self, action: Any) -> Hashable:
        if isinstance(action, moves.Answer):
            return moves.Answer(action.reply or 0)
        if isinstance(action, moves.Use | moves.Equip | moves.Share) and not self.spot(action):
            return "card", action.card
        if isinstance(action, moves.Learn) and self.spot(("leaf", action.ability)):
            return "leaf", action.ability
        button = next((what for what, face in FACES.items() if face[0] is type(action)), None)
        return button or super().spot_id(action)

    # Input.

    def look(self, leaf: Callable[[], Leaf | None] | None) -> None:
        self._looking = leaf
        self.hide_hand()
        self.redraw()

    def do(self, action: moves.Action) -> None:
        self._looking = None
        self.redraw()
        self.act(action, next(iter(self._awaited), None))

    def answer(self, reply: int) -> None:
        """Everyone at this screen has read a passage together."""
        if speaker := self.board.question and self.board.question.passage and voice.voice():
            speaker.stop()
        for seat in self._awaited:
            self.act(moves.Answer(reply), seat)

    def be_ready(self) -> None:
        for seat in self._awaited:
            self.act(moves.Ready(), seat)

    def hint(self, action: Any, seat: int) -> None:
        """What is done from a card or a friend's page is shown there."""
        leaf: Callable[[], Leaf | None] | None = None
        if isinstance(action, moves.Use | moves.Equip | moves.Share) and self.board.turn:
            friend = action.friend if isinstance(action, moves.Share) else ""
            owner = friend if isinstance(action, moves.Share) and action.taking else self.board.turn.mouse
            leaf = (
                partial(leaves.card_leaf, self, action.card, owner)
                if action.card
                else partial(leaves.mouse_leaf, self, friend)
            )
        elif isinstance(action, moves.Learn):
            leaf = partial(leaves.abilities_leaf, self, action.hero)
        self.look(leaf)
        super().hint(action, seat)

    def key_pressed(self, key: Key) -> None:
        if self.frame and self.board.phase == "play":
            self.tray.press(next(what for what, own in SHORT_CUTS.items() if own == key))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self._looking:
            return self.look(None)
        super().keyPressEvent(event)

"""What takes a phone's whole screen: a leaf, or the party before a chapter."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from boardgames_gui.core.controls import Control
from boardgames_gui.core.frame import Frame
from boardgames_gui.core.sentences import Message, authored
from boardgames_gui.games.mice_and_mystics import board_controls, card_faces
from boardgames_gui.games.mice_and_mystics.leaf import CLOSE, Laid, Leaf
from boardgames_gui.games.mice_and_mystics.look_ups import AbilitiesFor, StandInsFor
from boardgames_gui.games.mice_and_mystics.phone import cards
from boardgames_gui.games.mice_and_mystics.phone.buttons import paint_button
from boardgames_gui.games.mice_and_mystics.phone.layout import PhoneLayout
from boardgames_gui.games.mice_and_mystics.phone.slates import Slates, inset, size_of, write
from boardgames_gui.games.mice_and_mystics.rules.moves import Answer, Entrust
from boardgames_gui.games.mice_and_mystics.rules.view import View
from boardgames_gui.games.mice_and_mystics.scene import ink
from boardgames_gui.games.mice_and_mystics.scene.chapter_scene import ChapterScene
from boardgames_gui.games.mice_and_mystics.scene.layout import SHEET_Z, cut_foot, cut_left, cut_top
from boardgames_gui.stage import art, theme
from boardgames_gui.stage.items import Plate, around
from boardgames_gui.stage.layout import grid
from boardgames_gui.stage.ready_button import ReadyButton
from boardgames_gui.stage.spots import Spot

_HEAD, _BUTTON = 45, 54  # pixels
_ROW = 3.4  # the best shape for a card that lies on its side


class Pages:
    def __init__(self, scene: ChapterScene, layout: PhoneLayout) -> None:
        self._scene, self._layout, self._tr, self._pixel = scene, layout, scene.props.tr, layout.pixel
        self._veil = scene.add(Plate(theme.NIGHT, radius=0, line=0), z=SHEET_Z)
        self._veil.cover(layout.whole.adjusted(-4, -4, 4, 4))
        self._slates = Slates(scene, layout.pixel, SHEET_Z + 1)
        foot = cut_foot(layout.whole, (_BUTTON + 4) * layout.pixel)
        self._ready = ReadyButton(scene, foot.center(), SHEET_Z + 1, (_BUTTON - 4) * layout.pixel)

    def clear(self) -> None:
        self._veil.hide()
        self._ready.hide()
        self._slates.sweep()

    def show(self, frame: Frame[View], leaf: Leaf | None) -> list[Spot]:
        """With no leaf, the party."""
        self._veil.show()
        spots = self._ready.show_control(frame.seat, None if leaf else board_controls.ready(frame))
        spots += self._lay_leaf(leaf) if leaf else self._lay_party(frame)
        self._slates.sweep()
        return spots

    def _button(self, control: Control, place: QRectF, text: Message | None) -> Spot:
        question = self._scene.controller.board.question
        goes_on = isinstance(control.id, Answer) and question and len(question.replies) == 1
        shown, fill = (
            ("common/play", theme.GOLD) if goes_on else (control.picture, theme.RAISED)
        )  # like Ready
        slate = self._slates.put(control.id, place, paint_button, shown, self._tr(text), fill)
        return self._scene.spot_for(self._scene.controller.seat, control, place, piece=slate)

    def _lay_leaf(self, leaf: Leaf) -> Iterator[Spot]:
        rest, pixel = inset(self._layout.whole, 2 * self._pixel), self._pixel
        title, text = self._tr(leaf.title), self._tr(leaf.text)
        buttons = [button for button in leaf.buttons if button != CLOSE]
        buttons.sort(key=lambda button: isinstance(button.id, Answer))  # the way on is always at the foot
        if title or CLOSE in leaf.buttons:
            head = cut_top(rest, _HEAD * pixel)
            if CLOSE in leaf.buttons:
                yield self._button(CLOSE, cut_left(head, 60 * pixel), None)
            if len(buttons) == 1 and leaf.cards[4:] and not self._layout.is_upright:  # they need the height
                beside = cut_left(head, head.width() - 140 * pixel)
                only = buttons.pop()
                yield self._button(only, head, only.label)
                head = beside
            if text and leaf.cards and not self._layout.is_upright:  # where height is short
                words = cut_left(head, head.width() * 0.3)
                self._slates.put("words", head, write, text, 14)
                head, text = words, ""
            self._slates.put("title", head, write, title, 22, theme.GOLD, bold=True)
        yield from self._lay_buttons(buttons, rest)
        if not leaf.cards:
            self._slates.put("passage", rest, _paint_passage, leaf.picture, text)
            return
        if text:
            height = size_of(text, rest.width() / pixel, 15).height() + 8
            self._slates.put("words", cut_top(rest, min(height * pixel, rest.height() / 4)), write, text, 15)
        yield from self._lay_cards(leaf.cards, rest)

    def _lay_buttons(self, buttons: Sequence[Control], area: QRectF) -> Iterator[Spot]:
        """Along the foot of `area`, which is left with the rest."""
        if not buttons:
            return
        is_upright = self._layout.is_upright
        across = (1 if len(buttons) <= 3 else 2) if is_upright else min(4, len(buttons))
        rows = -(-len(buttons) // across)
        foot = cut_foot(area, rows * _BUTTON * self._pixel)
        foot = around(foot.center(), min(foot.width(), across * 400 * self._pixel), foot.height())
        for control, place in zip(buttons, grid(foot, across, rows), strict=False):
            yield self._button(control, place, control.label)

    def _lay_cards(self, laid_out: Sequence[Laid], area: QRectF) -> Iterator[Spot]:
        count = len(laid_out)

        def size_with(across: int) -> float:
            return min(area.width() / across / _ROW, area.height() / -(-count // across))

        across = max(range(1, count + 1), key=size_with)
        rows = -(-count // across)
        if count > 1:
            area = around(area.center(), area.width(), min(area.height(), rows * area.width() / across * 0.6))
        for number, (laid, place) in enumerate(zip(laid_out, grid(area, across, rows), strict=False)):
            slate = self._slates.put(number, place, cards.paint_open, self._tr, laid)
            if laid.control:
                yield self._scene.spot_for(self._scene.controller.seat, laid.control, place, piece=slate)

    def _lay_party(self, frame: Frame[View]) -> Iterator[Spot]:
        """Each mouse over its ability and its player; or upright, beside them."""
        board, rest, is_upright = (
            frame.view.board,
            inset(self._layout.whole, 2 * self._pixel),
            self._layout.is_upright,
        )
        title = self._tr(authored(board.title))
        self._slates.put("title", cut_top(rest, 34 * self._pixel), write, title, 22, theme.GOLD, bold=True)
        cut_foot(rest, (_BUTTON + 2) * self._pixel)
        controls = {control.id: control for control in board_controls.in_the_muster(frame)}
        players = {key.hero: control for key, control in controls.items() if isinstance(key, Entrust)}
        count = len(board.party)
        if is_upright:
            rest = around(rest.center(), rest.width(), min(rest.height(), count * 150 * self._pixel))
        else:
            rest = around(rest.center(), min(rest.width(), count * 190 * self._pixel), rest.height())
        for mouse, area in zip(
            board.party, grid(rest, *((1, count) if is_upright else (count, 1))), strict=True
        ):
            area = inset(area, 2 * self._pixel)
            place = cut_left(area, area.width() * 0.42) if is_upright else cut_top(area, area.height() * 0.55)
            hero = controls[StandInsFor(mouse.kind)]
            slate = self._slates.put(
                hero.id, place, cards.paint_small, self._tr, card_faces.of_mouse(board, mouse)
            )
            yield self._scene.spot_for(frame.seat, hero, place, piece=slate)
            ability, player = controls.get(AbilitiesFor(mouse.kind)), players.get(mouse.kind)
            upper, lower = grid(area, 1, 2) if player else (area, area)
            if ability:
                yield self._button(ability, upper, ability.label)
            if player:
                yield self._button(player, lower, frame.chairs[mouse.seat or 0].label)


def _paint_passage(painter: QPainter, box: QRectF, shown: str | None, text: str) -> None:
    """The words come first, and the picture has what they leave."""
    ink.plate(painter, inset(box, 2), theme.PARCHMENT, 12, theme.GOLD, 2)
    rest = inset(box, 10)
    if shown and rest.width() > 1.5 * rest.height():
        art.paint(painter, shown, inset(cut_left(rest, rest.width() * (0.36 if len(text) < 400 else 0.2)), 4))
        cut_left(rest, 6)
    elif shown and (spare := rest.height() - size_of(text, rest.width(), 16).height() - 8) > 50:
        art.paint(painter, shown, cut_top(rest, min(spare, rest.height() / 2)))
    write(painter, rest, text, 19, theme.OUTLINE)

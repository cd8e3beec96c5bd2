"""The foot of the board: a turn's buttons, and the cards of the mouse whose turn it is."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRectF

from boardgames_gui.games.mice_and_mystics.controls import SHORT_CUTS
from boardgames_gui.games.mice_and_mystics.rules import moves
from boardgames_gui.games.mice_and_mystics.rules.board import Figure
from boardgames_gui.games.mice_and_mystics.scene import leaves
from boardgames_gui.games.mice_and_mystics.scene.layout import BUTTONS, CARDS, picture
from boardgames_gui.stage import keys, theme
from boardgames_gui.stage.items import Caption, Plate, Sprite, around
from boardgames_gui.stage.pool import Pool
from boardgames_gui.stage.spots import Spot

if TYPE_CHECKING:
    from boardgames_gui.games.mice_and_mystics.scene.board import MiceScene

# Each button's action, picture, label and what it does.
FACES: dict[str, tuple[type | None, str, str, str]] = {
    "scurry": (moves.Scurry, "action-scurry", "Scurry", "Your action: roll again, for a second move."),
    "search": (moves.Search, "action-search", "Search", "Your action: find a card, if you roll a star."),
    "explore": (moves.Explore, "action-explore", "Explore", "Your action: take everyone to the next room."),
    "recover": (moves.Recover, "action-recover", "Recover", "Your action: shake off a stun, or a web."),
    "learn": (moves.Learn, "action-level-up", "Learn", "Swap six cheese for a new ability."),
    "story": (None, "storybook", "Story", "The story so far."),
    "end": (moves.EndTurn, "action-end", "End turn", "Let the next one go."),
}
SHELVES = {
    "Abilities": QRectF(CARDS.left(), CARDS.top(), 366, 100),
    "Equipped": QRectF(CARDS.left() + 374, CARDS.top(), 366, 100),
    "Shared": QRectF(CARDS.left(), CARDS.top() + 104, 366, 100),
    "Pack": QRectF(CARDS.left() + 374, CARDS.top() + 104, 366, 100),
}


class Tray:
    def __init__(self, scene: "MiceScene") -> None:
        self._scene = scene
        self._buttons: dict[str, tuple[Plate, Sprite, Caption]] = {}
        for number, (what, (_, name, label, _)) in enumerate(FACES.items()):
            row, column = divmod(number, 3)
            place = QRectF(BUTTONS.left() + 160 * column, BUTTONS.top() + 104 * row, 154, 100)
            place = (
                QRectF(BUTTONS.right() - 160, BUTTONS.top(), 160, BUTTONS.height())
                if what == "end"
                else place
            )
            plate, boost = scene.add(Plate(theme.PANEL, radius=16), z=2), QPointF(0, 16)
            plate.cover(place)
            sprite = scene.add(Sprite(picture(name), 110 if what == "end" else 62), place.center() - boost, 3)
            words = f"{label} ({keys.label(SHORT_CUTS[what], scene.props.choices)})"
            self._buttons[what] = (
                plate,
                sprite,
                scene.add(Caption(146, 23, text=words), QPointF(place.center().x(), place.bottom() - 21), 3),
            )
        for title, place in SHELVES.items():
            scene.add(Plate(theme.PANEL, radius=16), z=2).cover(place)
            scene.add(
                Caption(150, 20, theme.MUTED, text=title), QPointF(place.center().x(), place.top() + 14), 3
            )
        self._cards = Pool(scene, lambda: Sprite(picture("pack"), 66), z=16)

    def spots(self, mouse: Figure) -> Iterator[Spot]:
        scene, actions = self._scene, [option.action for option in self._scene.options]
        for what, (plate, sprite, label) in self._buttons.items():
            kind = FACES[what][0]
            live = kind is None or any(isinstance(action, kind) for action in actions)
            plate.colour(theme.RAISED if live else theme.PANEL, theme.GOLD if live and kind else None, 4)
            for item in (sprite, label):
                item.setOpacity(1 if live else 0.35)
            yield Spot(what, plate.place, FACES[what][3], partial(self.press, what), live, piece=sprite)
        held = dict(zip(SHELVES, (mouse.abilities, mouse.worn, scene.board.stash, mouse.pack), strict=True))
        sprites = iter(self._cards.take(sum(map(len, held.values()))))
        usable = {action.card for action in actions if isinstance(action, moves.Use)}
        for shelf, names in held.items():
            step, place = min(72, 350 / max(1, len(names))), SHELVES[shelf]
            for number, name in enumerate(names):
                sprite, card = next(sprites), scene.board.book.cards[name]
                sprite.show_picture(picture(name))
                sprite.setOpacity(0.5 if shelf == "Abilities" and name not in usable else 1)
                if sprite is not scene.carried:
                    sprite.setPos(place.center() + QPointF(step * (number - (len(names) - 1) / 2), 12))
                look = partial(scene.look, partial(leaves.card_leaf, scene, name, mouse.name))
                about, drop = (
                    f"{card.name}: {leaves.card_text(card)}",
                    partial(self._drop, mouse, name, shelf),
                )
                yield Spot(
                    ("card", name), around(sprite.pos(), step, 70), about, look, piece=sprite, drop=drop
                )

    def press(self, what: str) -> None:
        scene, kind = self._scene, FACES[what][0]
        mouse = scene.board.figure(scene.board.turn.mouse) if scene.board.turn else None
        if kind is None:
            scene.look(partial(leaves.recap_leaf, scene))
        elif kind is not moves.Learn:
            scene.do(kind())
        elif mouse and any(isinstance(option.action, moves.Learn) for option in scene.options):
            scene.look(partial(leaves.abilities_leaf, scene, mouse.kind))
        elif mouse:
            scene.do(
                moves.Learn(mouse.kind, scene.board.book.heroes[mouse.kind].ability)
            )  # to be told why not

    def _drop(self, mouse: Figure, name: str, shelf: str, at: QPointF) -> None:
        """On a shelf it is equipped or packed. On a figure it is used, or given."""
        scene, card = self._scene, self._scene.board.book.cards[name]
        figure = scene.figure_at(at)
        if SHELVES["Equipped" if shelf == "Pack" else "Pack"].contains(at) and card.slot:
            scene.do(moves.Equip(name, on=shelf == "Pack"))
        elif not figure:
            scene.redraw()
        elif figure.name == mouse.name and card.slot:
            scene.do(moves.Equip(name))
        elif figure.is_mouse and figure.name != mouse.name and shelf in ("Pack", "Equipped"):
            scene.do(moves.Share(figure.name, name))
        else:
            scene.do(moves.Use(name, figure.name if card.chooses else None))

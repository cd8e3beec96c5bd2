"""A battle, acted out in the dice tray and on the tile."""

from collections.abc import Callable

from boardgames_gui.core.sentences import Message
from boardgames_gui.games.mice_and_mystics.pictures import portrait
from boardgames_gui.games.mice_and_mystics.rules import events
from boardgames_gui.games.mice_and_mystics.rules.board import Board, Clash
from boardgames_gui.games.mice_and_mystics.rules.names import FigureTag, kind_of
from boardgames_gui.games.mice_and_mystics.scene.dice_tray import DiceTray
from boardgames_gui.games.mice_and_mystics.scene.figures import Figures
from boardgames_gui.stage.motion import Ease, Script, Tween, fly
from boardgames_gui.stage.spots import SpotScene


class Fighting:
    def __init__(self, scene: SpotScene, tray: DiceTray, figures: Figures, ms: Callable[[int], int]) -> None:
        self._scene, self._tray, self._figures, self._ms = scene, tray, figures, ms

    def show(self, board: Board, clash: Clash | None) -> None:
        """The dice as they wait for a mouse."""
        attacker, victim = (board.find(clash.attacker), board.find(clash.victim)) if clash else (None, None)
        if not (clash and attacker and victim):
            return self._tray.put_away()
        self._set_out_attack(
            board, board.tag_of(attacker), clash.ranged, len(clash.rolled) or clash.attack_dice
        )
        self._set_out_defence(board, board.tag_of(victim), clash.defence_dice)
        if clash.rolled:
            self._tray.attack.land(clash.rolled)
            self._tray.line_up()

    def begin(self, attack: events.Attacked, board: Board) -> Script:
        attacker, victim = (self._figures.items.get(tag.id) for tag in (attack.who, attack.victims[0]))
        self._tray.offer(None)
        if not (board.question and board.question.clash and board.question.clash.attacker == attack.who.id):
            defender = board.find(attack.victims[0].id)
            self._set_out_defence(
                board, attack.victims[0], board.stat(defender, "defense") if defender else 0
            )
        if attacker and victim:
            at = attacker.pos()
            lunge = (victim.pos() - at) * (0.06 if attack.ranged else 0.4)
            yield fly(attacker, at + lunge, self._ms(110), ease=Ease.InQuad)
            yield fly(attacker, at, self._ms(110))

    def roll(self, rolled: events.Rolled, board: Board) -> Script:
        tray = self._tray
        tray.offer(None)
        self._scene.sound("roll")
        if rolled.purpose != "defence":
            self._set_out_attack(board, rolled.who, rolled.purpose == "bow", len(rolled.faces))
            yield from tray.attack.tumble(rolled.faces, self._ms(400))
            yield from tray.gather_swords(self._ms(260))
            return
        self._set_out_defence(board, rolled.who, len(rolled.faces))
        tray.line_up()
        tray.declare("")
        yield from tray.defence.tumble(rolled.faces, self._ms(400))
        yield from tray.stop_swords(self._ms(280))
        yield Tween(self._ms(250))
        if victim := self._figures.items.get(rolled.who.id):
            yield from tray.strike_home(victim.pos(), self._ms(260))

    def declare(self, verdict: Message) -> None:
        if self._tray.is_out:
            self._tray.declare(self._scene.props.tr(verdict))

    def _set_out_attack(self, board: Board, who: FigureTag, ranged: bool, dice: int) -> None:
        self._tray.set_out_attack(
            portrait(board, kind_of(who.id)), self._scene.props.tr(who.label), ranged, dice
        )

    def _set_out_defence(self, board: Board, who: FigureTag, dice: int) -> None:
        self._tray.defence.set_out(
            portrait(board, kind_of(who.id)), self._scene.props.tr(who.label), "shield", dice
        )

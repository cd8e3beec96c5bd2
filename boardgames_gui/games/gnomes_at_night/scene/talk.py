"""Beside the maze: the face of each side's player, and a bubble with what they have just said."""

from PySide6.QtCore import QPointF, QRectF

from boardgames_gui.core.frame import Frame
from boardgames_gui.core.rules import Seat
from boardgames_gui.games.gnomes_at_night import hearing
from boardgames_gui.games.gnomes_at_night.pictures import gnome_of, picture
from boardgames_gui.games.gnomes_at_night.rules.moves import Ask, PointAt, Say
from boardgames_gui.games.gnomes_at_night.rules.state import Heard
from boardgames_gui.games.gnomes_at_night.rules.view import View
from boardgames_gui.games.gnomes_at_night.scene.layout import GnomeLayout
from boardgames_gui.stage import theme
from boardgames_gui.stage.items import Caption, Sprite, around
from boardgames_gui.stage.motion import grow
from boardgames_gui.stage.spots import SpotScene


class Speaker:
    def __init__(self, scene: SpotScene, place: QRectF, scale: float, ours: bool) -> None:
        self._scene, self._ours = scene, ours
        face, bubble = (place.center() + QPointF(across, -2) * scale for across in (-56, 54))
        self.face = scene.add(Sprite("common/seat-blue", 92 * scale), face - QPointF(0, 9 * scale), 20)
        self._name = Caption(110 * scale, round(20 * scale))
        scene.add(self._name, face + QPointF(0, 45 * scale), 21)
        self.firefly = scene.add(Sprite("common/firefly", 44 * scale), face + QPointF(-32, -34) * scale, 21)
        self.gnome = scene.add(Sprite(gnome_of(0), 48 * scale), face + QPointF(34, 14) * scale, 21)
        scale *= 0.7 if ours else 1  # one's own words matter less, and must not pass for a button
        bubble.setX(face.x() + (bubble.x() - face.x()) * (0.86 if ours else 1))
        self.bubble = scene.add(Sprite(picture("speech"), 108 * scale), bubble, 20)
        self.saying = scene.add(Sprite(picture("stuck"), 72 * scale), bubble + QPointF(6 * scale, 0), 21)
        self._latest: tuple[Heard | None] | None = None

    def show(self, frame: Frame[View]) -> None:
        view = frame.view
        playing = view.header.waiting_on if view.card else ()
        seat = next((seat for seat in playing if hearing.is_ours(view, seat) == self._ours), None)
        heard = None if seat is None else standing(view, seat)
        for item in (self.face, self._name):
            item.setVisible(seat is not None)
        self.gnome.setVisible(seat is not None and not self._ours)  # ours is in the maze
        self.firefly.setVisible(
            seat is not None and frame.chairs[seat].is_little and not frame.chairs[seat].bot
        )
        for item in (self.bubble, self.saying):
            item.setVisible(heard is not None)
        if seat is not None:
            self.face.show_picture(frame.chairs[seat].picture)
            self.gnome.show_picture(gnome_of(view.sides[seat]))
            self._name.say(self._scene.props.tr(frame.names[seat]))
            self._name.tint(theme.SEAT_TEXT[frame.chairs[seat].colour])
        before, self._latest = self._latest, (heard,)
        if heard:
            self.saying.show_picture(picture_of(heard, frame))
            if before not in (None, self._latest):
                self.saying.setScale(0.4)
                self._scene.flourish(("saying", self._ours), [grow(self.saying, 1)])


class Talk:
    def __init__(self, scene: SpotScene, layout: GnomeLayout) -> None:
        places, scale = layout.signals
        self.them = Speaker(scene, places["them"], scale, ours=False)
        self.us = Speaker(scene, places["us"], scale, ours=True)
        self.request_place = around(self.them.saying.pos(), 92 * scale)

    def show(self, frame: Frame[View]) -> None:
        self.them.show(frame)
        self.us.show(frame)


def standing(view: View, seat: Seat) -> Heard | None:
    """What they have said since the gnomes last moved; or else whose side the treasure is on."""
    is_asking = hearing.open_request(view, hearing.is_ours(view, seat)) is not None
    untrue = Say("not-mine") if hearing.is_ringed(view) else None
    fresh = [heard for heard in hearing.fresh(view) if heard.seat == seat and heard.signal != untrue]
    if is_asking:
        return next((heard for heard in reversed(fresh) if isinstance(heard.signal, Ask)), None)
    has_claimed = any((heard.seat, heard.signal) == (seat, Say("mine")) for heard in view.heard)
    if fresh and not (
        isinstance(fresh[-1].signal, Ask) or (has_claimed and hearing.is_at_the_treasure(view, fresh[-1]))
    ):
        return fresh[-1]
    claims = {Say("mine"), Say("not-mine")} - {untrue}
    return next(
        (heard for heard in reversed(view.heard) if heard.seat == seat and heard.signal in claims), None
    )


def picture_of(heard: Heard, frame: Frame[View]) -> str:
    """Never that of a button, or a child would press the button to answer."""
    view = frame.view
    match heard.signal:
        case Ask(direction):
            return picture("magnet" if hearing.is_ours(view, heard.seat) else f"step-{direction}")
        case Say("mine"):
            return "common/eye"
        case Say("not-mine"):
            return picture("cannot-see")
        case Say("stuck"):
            return picture("stuck")
        case Say("you-go"):
            return gnome_of(1 - view.sides[heard.seat])
        case PointAt() if not frame.chairs[heard.seat].bot:
            return "common/hand"
    return gnome_of(view.sides[heard.seat])  # a bot points at where it is going

"""The prize-giving: each in turn steps up and opens a present, and then all take a bow."""

import math
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt, Signal

from boardgames_gui.core.sentences import Message
from boardgames_gui.stage import theme
from boardgames_gui.stage.items import Caption, Paragraph, Plate, Sprite, around
from boardgames_gui.stage.motion import Script, Tween, fade, fly, grow, together
from boardgames_gui.stage.props import Props
from boardgames_gui.stage.spots import Spot, SpotScene
from boardgames_gui.ui.evening import hall
from boardgames_gui.ui.evening.hall import Trophy
from boardgames_gui.ui.evening.prizes import Award
from boardgames_gui.ui.evening.words import award_words

ADMIRE_MS = 4200  # long enough to hear a prize read out
_LEAST = QSizeF(960, 620)
_FACE, _PRIZE = 190, 230
_STAND = QSizeF(300, 330)  # someone's place in the last scene, before it is scaled


class Ceremony(SpotScene):
    """Each act is built from nothing, so it can be resized, skipped or seen again at any moment."""

    moved_on = Signal()
    backdrop = "evening/hall"

    def __init__(self, props: Props, awards: Sequence[Award]) -> None:
        super().__init__(props, _LEAST.width(), _LEAST.height())
        # A champion comes last, as at any prize-giving.
        self.awards = sorted(awards, key=lambda award: award.prize.picture == "evening/cup")
        self.turn, self.is_open = 0, False  # whose present it is, and whether the lid is off
        self._is_an_encore = self._is_playing = False
        self._story = self.player("story")
        self._story.ended.connect(self.move_on)

    @property
    def is_over(self) -> bool:
        return self.turn == len(self.awards)

    def begin(self, encore: int | None = None) -> None:
        """From the start; or only one person's turn."""
        self.turn, self.is_open, self._is_an_encore = encore or 0, False, encore is not None
        self.go_on()

    def move_on(self) -> None:
        if self.is_over:
            return
        if self.is_open:
            self.turn = len(self.awards) if self._is_an_encore else self.turn + 1
        self.is_open = not self.is_open
        self.go_on()

    def go_on(self) -> None:
        self._is_playing = True
        self._story.play(self._build())
        self.moved_on.emit()

    def fill(self, room: QSizeF) -> None:
        size = room.scaled(_LEAST, Qt.AspectRatioMode.KeepAspectRatioByExpanding)
        if room.isEmpty() or size == self.sceneRect().size():
            return
        self.setSceneRect(QRectF(QPointF(), size))
        if self._is_playing:
            script = self._build()
            self._story.play([Tween(ADMIRE_MS)] if self.is_open else [] if self.is_over else script)

    def shut_down(self) -> None:
        super().shut_down()
        self._is_playing = False
        self.props.narrator.hush()

    def _build(self) -> Script:
        """The act as it ends, and the script that plays it."""
        self.clear_away()
        return self._everyone() if self.is_over else self._one(self.awards[self.turn])

    # One person's turn.

    def _one(self, award: Award) -> Script:
        size, tr, chair = self.sceneRect().size(), self.props.tr, award.player.chair
        middle, top = size.width() / 2, (size.height() - _LEAST.height()) * 0.45
        stand = top + 425
        hall.dress(self, stand + 20)
        self.add(Sprite("evening/spotlight", 760, stand + 90), QPointF(middle, stand / 2 + 45), -2)
        self.add(Sprite("evening/podium", 520, 110), QPointF(middle, stand + 28))
        face = self.add(Sprite(chair.picture, _FACE), QPointF(middle - 110, stand - _FACE / 2 + 12), 3)
        place = QPointF(middle + 110, stand - _PRIZE / 2 + 12)
        own_seat = self._seat_the_others(QPointF(middle, min(size.height() - 52, stand + 220)))
        heading = Message("{name}: {prize}!", name=chair.label, prize=award.prize.title)
        if not self.is_open:
            heading = Message("A prize for {name}…", name=chair.label)
        room = size.width() - 2 * hall.CURTAIN
        self.add(Caption(room, 50, theme.GOLD, text=tr(heading)), QPointF(middle, top + 100), 5)
        lid = self.add(Sprite("evening/present-lid", _PRIZE * 0.9), place + QPointF(0, 10), 4)
        if not self.is_open:
            box = self.add(Sprite("evening/present", _PRIZE * 0.9), lid.pos(), 3)
            wrapped = box.place.adjusted(12, 26, -12, -4)
            self.offer([Spot("present", wrapped, Message("Open the present"), self.move_on)], quiet=True)
            self.described.emit(tr(heading))
            return self._step_up(face, own_seat, box, lid)
        lid.hide()
        self.add(Caption(room, 28, text=tr(award.prize.reason)), QPointF(middle, top + 156), 5)
        burst = hall.stars(self, place, QPointF(middle, stand - 100))
        # A second tap on the present must not whisk the prize away.
        admire = partial(self._cheer, award)
        self.offer([Spot("prize", around(place, _PRIZE), award_words(award), admire)], quiet=True)
        self.described.emit(tr(award_words(award)))
        return self._open(award, face, self.add(Trophy(award.prize, _PRIZE), place, 3), lid, burst)

    def _seat_the_others(self, middle: QPointF) -> QPointF:
        """In a row at the front, with the prizes that they have had. Returns the place that is left empty."""
        count = len(self.awards)
        step = min(170, (self.width() - 60) / count)
        side = min(84, step * 0.55)
        seats = [middle + QPointF((seat - (count - 1) / 2) * step, 0) for seat in range(count)]
        for turn, (award, seat) in enumerate(zip(self.awards, seats, strict=True)):
            has_had = turn < self.turn or self._is_an_encore
            if turn != self.turn:
                self.add(Sprite(award.player.chair.picture, side), seat - QPointF(side * 0.4 * has_had, 0), 6)
                if has_had:
                    self.add(Trophy(award.prize, side), seat + QPointF(side * 0.45, 0), 7)
        return seats[self.turn]

    def _step_up(self, face: Sprite, seat: QPointF, box: Sprite, lid: Sprite) -> Script:
        podium = face.pos()
        face.setPos(seat)
        face.setScale(0.44)
        yield Tween(500)
        self.sound("move")
        yield together(fly(face, podium, 550, arc=120), grow(face, 1))
        self.sound("drum")
        yield hall.rattle(box, lid, ms=1250) if not self.props.choices.reduced_motion else Tween(1250)

    def _open(self, award: Award, face: Sprite, trophy: Trophy, lid: Sprite, burst: Tween) -> Script:
        self._cheer(award)
        lid.show()
        trophy.setScale(0.3)
        lid_off = fly(lid, lid.pos() + QPointF(190, -170)), fade(lid, 0)
        yield together(grow(trophy, 1, 450), burst, *lid_off)
        yield hall.bounce(face, 30, 2, 700)
        yield Tween(ADMIRE_MS)

    # The last scene.

    def _everyone(self) -> Script:
        size, count = self.sceneRect().size(), len(self.awards)
        room = QRectF(hall.CURTAIN * 0.6, 150, size.width() - hall.CURTAIN * 1.2, size.height() - 165)

        def scale_for(across: int) -> float:
            down = math.ceil(count / across)
            return min(1.3, room.width() / across / _STAND.width(), room.height() / down / _STAND.height())

        across = max(range(count, 0, -1), key=scale_for)
        scale, down = scale_for(across), math.ceil(count / across)
        stand = _STAND * scale
        top = room.center().y() - stand.height() * down / 2
        floor = top + stand.height() * 0.5
        hall.dress(self, floor)
        words = self.props.tr("What an evening! Well played!")
        heading = Caption(size.width() - 2 * hall.CURTAIN, 50, theme.GOLD, text=words)
        self.add(heading, QPointF(size.width() / 2, max(105, top - 70)), 5)
        faces, spots = [], []
        for turn, award in enumerate(self.awards):
            line, place = divmod(turn, across)
            left = room.center().x() - stand.width() * min(across, count - line * across) / 2
            box = QRectF(QPointF(left + place * stand.width(), top + line * stand.height()), stand)
            faces.append(self._stand(award, box, scale))
            spots.append(Spot(turn, box.adjusted(4, 4, -4, 0), award_words(award), partial(self.begin, turn)))
        self.offer(spots, quiet=True)
        return self._bow(faces, hall.confetti(self, floor))

    def _stand(self, award: Award, box: QRectF, scale: float) -> Sprite:
        def at(x: float, y: float) -> QPointF:
            return QPointF(box.center().x() + x * scale, box.top() + y * scale)

        tr, chair, width = self.props.tr, award.player.chair, 280 * scale
        self.add(Sprite("evening/podium", width, 62 * scale), at(0, 180))
        plaque = self.add(Plate(theme.PANEL, theme.OUTLINE, 18 * scale, 3), z=-1.5)
        plaque.cover(around(at(0, 262), width, 124 * scale))
        width -= 20 * scale
        self.add(Trophy(award.prize, 150 * scale), at(58, 97), 2)
        for text, pixels, colour, y in (
            (chair.label, 28, theme.PARCHMENT, 230),
            (award.prize.title, 24, theme.GOLD, 260),
        ):
            self.add(Caption(width, max(2, round(pixels * scale)), colour, text=tr(text)), at(0, y), 2)
        reason = around(at(0, 297), width, 48 * scale)
        self.add(Paragraph(reason, max(2, round(18 * scale)), text=tr(award.prize.reason)), z=2)
        return self.add(Sprite(chair.picture, 124 * scale), at(-62, 110), 1)

    def _bow(self, faces: Sequence[Sprite], confetti: Tween) -> Script:
        if not self._is_an_encore:
            self.sound("win")
            yield together(
                confetti,
                *(
                    hall.bounce(face, face.box.height() / 6, 5 + turn % 3, 0)
                    for turn, face in enumerate(faces)
                ),
            )

    def _cheer(self, award: Award) -> None:
        self.sound("cheer")
        self.props.narrator.read(self.props.tr(award_words(award)))

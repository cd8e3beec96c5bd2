"""What goes down one connection to a phone, and no faster than the phone shows it."""

from collections import OrderedDict, deque
from collections.abc import Mapping
from itertools import count

from PySide6.QtCore import QSize

from boardgames_gui.core.tagged import Tagged
from boardgames_gui.net.caller import Caller
from boardgames_gui.stage.mirror import Layer
from boardgames_gui.stage.snapshots import Snapshot

MOST_BYTES_ON_THE_WAY = 256 * 1024  # of pictures, beyond the last one
MOST_FRAMES_ON_THE_WAY = 3
PIXELS_HELD = 12_000_000  # by the page, beyond what it shows


class Frame(Tagged, frozen=True):
    """What has changed on the board. Each picture has come before it, as its number and then its file."""

    size: tuple[int, int]
    layers: list[tuple[object, ...]]  # each a number, its picture's, a matrix, an opacity and a clip
    order: list[int] | None  # from the bottom up, if that has changed
    forget: list[int]  # pictures


class Line:
    def __init__(self, caller: Caller) -> None:
        self.caller = caller
        self._waiting: deque[Tagged | bytes] = deque()
        self._on_the_way: deque[int] = deque()  # each picture's bytes, and 0 for anything else
        self._got = 0
        self._numbers = count(1)  # this phone's own, so that they tell nothing of what others are sent
        self._held: OrderedDict[bytes, tuple[int, int]] = OrderedDict()  # numbers and pixels, by digest
        self._pixels = 0
        self._shown: Mapping[int, Layer] = {}

    @property
    def is_free(self) -> bool:
        """A slow phone is sent fewer frames, and so never a backlog."""
        return not self._waiting and self._on_the_way.count(0) < MOST_FRAMES_ON_THE_WAY

    def show(self, stack: Mapping[int, Layer], size: QSize) -> bool:
        """Returns whether anything had changed."""
        before, self._shown = self._shown, stack
        layers: list[tuple[object, ...]] = [
            (number, self._number_of(layer.picture), layer.matrix, layer.opacity, layer.clip)
            for number, layer in stack.items()
            if layer is not (old := before.get(number)) and layer != old
        ]
        order = None if list(stack) == list(before) else list(stack)
        if has_changed := bool(layers or order is not None):
            self.send(Frame((size.width(), size.height()), layers, order, self._make_room()))
        return has_changed

    def send(self, message: Tagged | bytes) -> None:
        self._waiting.append(message)
        self._go_on()

    def note_got(self, count: int) -> None:
        while self._got < count and self._on_the_way:
            self._on_the_way.popleft()
            self._got += 1
        self._go_on()

    def _go_on(self) -> None:
        while self._waiting and sum(self._on_the_way) < MOST_BYTES_ON_THE_WAY:
            message = self._waiting.popleft()
            self._on_the_way.append(len(message) if isinstance(message, bytes) else 0)
            self.caller.send(message)

    def _number_of(self, picture: Snapshot) -> int:
        if picture.digest not in self._held:
            self._held[picture.digest] = (number := next(self._numbers)), picture.pixels
            self._pixels += picture.pixels
            self.send(number.to_bytes(4) + picture.data)
        self._held.move_to_end(picture.digest)
        return self._held[picture.digest][0]

    def _make_room(self) -> list[int]:
        if self._pixels <= PIXELS_HELD:
            return []
        in_use, forgotten = {layer.picture.digest for layer in self._shown.values()}, []
        for digest in [digest for digest in self._held if digest not in in_use]:
            if self._pixels > PIXELS_HELD * 0.8:
                number, pixels = self._held.pop(digest)
                self._pixels -= pixels
                forgotten.append(number)
        return forgotten

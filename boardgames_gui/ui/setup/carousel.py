"""The big picture of what will be played, with arrows to the ones before and after it."""

from collections.abc import Callable, Mapping
from functools import partial
from itertools import islice

from PySide6.QtCore import QSize
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from boardgames_gui.core.options import Value
from boardgames_gui.stage.props import Props
from boardgames_gui.stage.widgets import STRETCH, Button, Line, Tile, column, row, spoken_as
from boardgames_gui.stage.zoom import zoomed
from boardgames_gui.ui.setup.plan import Plan
from boardgames_gui.ui.sketch import SketchView

Wish = Callable[[Mapping[str, Value]], object]


class _Picture(Tile):
    """A stop that is drawn on it is chosen by a tap. Anywhere else, and a key, `pressed` shows them all."""

    def __init__(
        self, sketch: SketchView, choose: Callable[[Value], object], pressed: Callable[[], object]
    ) -> None:
        super().__init__("", column(sketch, margin=4), pressed, "cover")
        self._sketch, self._choose = sketch, choose

    def mousePressEvent(self, event: QMouseEvent) -> None:
        at = self._sketch.mapFrom(self, event.position())
        if tapped := [stop for stop, place in self._sketch.stops.items() if place.contains(at)]:
            self._choose(tapped[0])
        else:
            super().mousePressEvent(event)


class Carousel(QWidget):
    def __init__(self, props: Props, plan: Plan, wish: Wish, pressed: Callable[[], object]) -> None:
        super().__init__()
        tr = self._tr = props.tr
        self._plan, self._wish = plan, wish
        option = plan.game.pictured
        self.sketch, self.title = SketchView(props), Line(role="heading")
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        if not option:
            self.setLayout(column(self.sketch))
            return
        self.picture = _Picture(self.sketch, lambda stop: wish({option.name: stop}), pressed)
        self.picture.setSizePolicy(self.sizePolicy())
        self._arrows = [
            Button(tr("The one before"), partial(self._turn, -1), "common/earlier", "picture"),
            Button(tr("The next one"), partial(self._turn, 1), "common/later", "picture"),
        ]
        for arrow in self._arrows:
            arrow.repeats = True
            zoomed(arrow.setIconSize, QSize(34, 34))
            zoomed(arrow.setFixedSize, 76, 48)
        foot = row(self._arrows[0], STRETCH, self.title, STRETCH, self._arrows[1], spacing=4)
        self.setLayout(column(self.picture, foot, spacing=4))

    def show_plan(self) -> None:
        plan, game = self._plan, self._plan.game
        self.sketch.show_game(game, plan.setup.options, game.sketch(plan.setup), plan.chairs)
        if option := plan.pictured:
            title = option.title_of(plan.setup.options.get(option.name))
            self.title.say(self._tr(title))
            self.picture.setAccessibleName(self._tr("Choose something other than {title}", title=title))
            spoken_as(self.picture, self._tr("{title}. Press to see the others.", title=title))
            has_others = any(stop != plan.value_of(option) for stop in islice(plan.stops(), 2))
            for arrow in self._arrows:
                arrow.setVisible(has_others)

    def _turn(self, way: int) -> None:
        """Round and round, past any file that cannot be played."""
        plan, option = self._plan, self._plan.pictured
        assert option
        stops, now = list(plan.stops())[::way], plan.value_of(option)
        after = stops.index(now) + 1 if now in stops else 0
        for stop in stops[after:] + stops[:after]:
            if plan.allows({option.name: stop}):
                self._wish({option.name: stop})
                return

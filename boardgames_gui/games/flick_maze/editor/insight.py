"""What the solver makes of the track: roughly at once, then finely, and afresh after each edit."""

from collections.abc import Iterator, Mapping
from functools import partial
from itertools import product

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from boardgames_gui.core.sentences import Message, Translator, lines, listed, separated, verbatim
from boardgames_gui.games.flick_maze.analysis import FINE, ROUGH, Findings, Task, are_even, survey
from boardgames_gui.games.flick_maze.drawing import picture
from boardgames_gui.games.flick_maze.editor.document import Document, is_fresh
from boardgames_gui.games.flick_maze.editor.shot_map import ShotMap
from boardgames_gui.games.flick_maze.physics.shot import STYLES, Style, first_shot
from boardgames_gui.games.flick_maze.validator import Use, track_problems
from boardgames_gui.games.flick_maze.words import DIFFICULTY_NAMES, STYLE_NAMES, STYLE_TITLES
from boardgames_gui.stage.fields import scrolling
from boardgames_gui.stage.slices import Slices
from boardgames_gui.stage.widgets import STRETCH, Button, Line, Picture, Text, column, row, set_role
from boardgames_gui.stage.zoom import zoomed

MOST_LANES = 4  # the goal has no more sides
_MOST_PROBLEMS = 5
_WELCOME = Message("Add some pieces, and end with the goal. This then shows which flicks score.")


def fairness(shares: Mapping[int, float]) -> Message:
    """`shares` are by the lanes' numbers."""
    if hopeless := [number for number, share in shares.items() if not share]:
        return Message("No scoring shot was found on lane {numbers}.", numbers=listed(hopeless))
    if len(shares) < 2:
        (share,) = shares.values()
        some, of = (round(10 * share), 10) if share >= 0.1 else (1, round(1 / max(share, 0.001)))
        return Message("Of well-aimed flicks, about {some} in {all} will score.", some=some, all=of)
    if are_even(list(shares.values())):
        return Message("The lanes are fair.")
    easiest = max(shares, key=shares.__getitem__)
    return Message("The lanes are uneven. Lane {number} is the novice’s.", number=easiest)


def _in_brief(findings: Findings | None, has_a_lane: bool) -> Message:
    if not findings:
        return verbatim("…") if has_a_lane else Message("no lane")
    if not findings.best:
        return Message("none found")
    return separated(" ", (DIFFICULTY_NAMES[findings.difficulty], f"{findings.share:.0%}"))


class Insight(QWidget):
    changed = Signal()  # what is known, or which lane and style are looked at

    def __init__(self, tr: Translator, document: Document) -> None:
        super().__init__()
        self._tr, self._document = tr, document
        self.flicking: Style = "finger"
        self.lane = 0
        self.found: dict[tuple[int, Style], Findings] = {}
        self.working = Slices(self)
        self.map, self.verdict = ShotMap(tr), Text()
        self._names = [Line(str(number + 1), "strong") for number in range(MOST_LANES)]
        self.buttons = {
            (slot, style): Button("", partial(self._look_at, slot, style), role="tab")
            for slot, style in product(range(MOST_LANES), STYLES)
        }
        grid = QGridLayout()
        zoomed(grid.setSpacing, 3)
        for place, style in enumerate(STYLES, 1):
            grid.addLayout(
                row(
                    Picture(picture(f"style-{style}"), 28), Line(tr(STYLE_TITLES[style]), "quiet"), spacing=3
                ),
                0,
                place,
            )
            grid.setColumnStretch(place, 1)
        for (slot, style), button in self.buttons.items():
            button.setCheckable(True)
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the keys with the table
            grid.addWidget(button, slot + 1, STYLES.index(style) + 1)
        for slot, name in enumerate(self._names):
            zoomed(name.setFixedWidth, 16)
            grid.addWidget(name, slot + 1, 0)
        layout = column(grid, self.map, scrolling(column(self.verdict, STRETCH)), spacing=6)
        layout.setStretch(1, 3)
        layout.setStretch(2, 2)
        self.setLayout(layout)
        document.reshaped.connect(self.start)
        document.changed.connect(self._show)
        self.start()

    @property
    def findings(self) -> Findings | None:
        return self.found.get((self.lane, self.flicking))

    @property
    def _whole(self) -> list[int]:
        plan = self._document.track.plan
        return [number for number, lane in enumerate(plan.lanes) if plan.is_whole(lane)]

    def start(self) -> None:
        self.found = {}
        self.lane = self.lane if self.lane in self._whole else next(iter(self._whole), 0)
        self.working.start(self._analyse())
        self._show()

    def _analyse(self) -> Iterator[None]:
        track = self._document.track
        cases = list(product(self._whole, STYLES))
        cases.sort(key=lambda case: (case[1] != self.flicking, case[0] != self.lane))
        for step, (lane, style) in product((ROUGH, FINE), cases):
            task = Task(track.pieces, track.plan.lanes[lane].launch, style, step=step)
            self.found[lane, style] = yield from survey(task).slices()
            self._show()

    def _look_at(self, slot: int, style: Style) -> None:
        self.lane, self.flicking = (self._whole[slot] if self._whole else 0), style
        self._show()

    def _show(self) -> None:
        tr, whole = self._tr, self._whole
        for (slot, style), button in self.buttons.items():
            lane = whole[slot] if slot < len(whole) else self.lane
            brief = _in_brief(self.found.get((lane, style)), bool(whole))
            button.setText(tr(brief))
            button.setAccessibleName(
                tr(
                    "Lane {number}, {style}: {findings}",
                    number=lane + 1,
                    style=STYLE_NAMES[style],
                    findings=brief,
                )
            )
            button.setChecked((lane, style) == (self.lane, self.flicking))
            button.setVisible(slot < max(1, len(whole)))
            self._names[slot].say(str(lane + 1))
            self._names[slot].setVisible(slot < len(whole))
        self.map.show_findings(self.findings, first_shot(self.flicking))
        problems = list(dict.fromkeys(problem.text for problem in track_problems(self._document.track)))
        fresh = is_fresh(self._document.track)
        set_role(self.verdict, "warning" if problems and not fresh else "")
        verdicts = problems[:_MOST_PROBLEMS] or self._verdicts(whole)
        self.verdict.setText(tr(_WELCOME if fresh else lines(*verdicts)))
        self.changed.emit()

    def _verdicts(self, whole: list[int]) -> Iterator[Message]:
        track, style = self._document.track, self.flicking
        if all((lane, style) in self.found for lane in whole):
            yield fairness({lane + 1: self.found[lane, style].share for lane in whole})
            if len(whole) == 1:
                yield Message("To race on it, mirror the lane.")
            elif track_problems(track, Use("indirect", style, 2), try_shots=False):
                yield Message("Up to {players} can race, though not with goal discs.", players=len(whole))
            else:
                yield Message("Up to {players} can race.", players=len(whole))

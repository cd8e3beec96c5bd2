"""What the solver makes of the track: roughly at once, then finely, and afresh after each edit."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from PySide6.QtCore import QObject, Signal

from boardgames_gui.games.flick_maze.analysis import FINE, HOPELESS, ROUGH, Findings, survey
from boardgames_gui.games.flick_maze.editor.document import Document, is_fresh
from boardgames_gui.games.flick_maze.editor.fates import Fate, Outlook, outlook
from boardgames_gui.games.flick_maze.editor.question import Question
from boardgames_gui.games.flick_maze.physics.shot import first_shot
from boardgames_gui.stage.slices import Slices

VERY_HARD = 0.25  # below this share, the misses are shown


class Study(QObject):
    changed = Signal()  # what is known, or what is asked
    asked = Signal()  # another question, of the same track

    def __init__(self, owner: QObject, document: Document) -> None:
        super().__init__(owner)
        self._document = document
        self.question = Question()
        self.found: dict[Question, Findings] = {}
        self.settled: set[Question] = set()  # what is found of any other is rough, and may be far out
        self.outlook: Outlook | None = None
        self.working = Slices(self)
        self._touched: set[int] = set()
        document.reshaped.connect(self._reshaped)
        document.changed.connect(self._follow_the_designer)
        self._start()

    @property
    def findings(self) -> Findings | None:
        return self.found.get(self.question)

    @property
    def trouble(self) -> Fate | None:
        """What most often stops discs, on a lane where few or none get through."""
        is_fine = self.findings and self.findings.share >= VERY_HARD
        return self.outlook.commonest if self.outlook and not is_fine else None

    @property
    def rivals(self) -> list[Question]:
        """The same question of each lane that is whole."""
        plan = self._document.track.plan
        return [self.question._replace(lane=n) for n, lane in enumerate(plan.lanes) if plan.is_whole(lane)]

    def ask(self, question: Question) -> None:
        if question != self.question:
            self.question = question
            self._start()
            self.asked.emit()

    def pick_lane(self, lane: int) -> None:
        self.ask(self.question._replace(lane=lane))

    def _reshaped(self) -> None:
        self.found, self.settled, self._touched = {}, set(), self._at_hand()
        self.question = self.question._replace(lane=self._lane_at_hand())
        self._start()

    def _follow_the_designer(self) -> None:
        if (touched := self._at_hand()) != self._touched:
            self._touched = touched
            self.pick_lane(self._lane_at_hand())

    def _at_hand(self) -> set[int]:
        now = self._document.now
        return set(now.selected or ([now.tip.piece] if now.tip else ()))

    def _lane_at_hand(self) -> int:
        """The one that is being worked on, or else the same as before."""
        lanes, before = self._document.track.plan.lanes, self.question.lane
        return max(
            range(len(lanes)),
            key=lambda n: (not self._touched.isdisjoint(lanes[n].pieces), n == before),
            default=0,
        )

    def _start(self) -> None:
        self.outlook = None
        self.working.start(self._analyse())
        self.changed.emit()

    def _analyse(self) -> Iterator[None]:
        track, asked = self._document.track, self.question
        own = [rival for rival in self.rivals if rival == asked]
        others = [rival for rival in self.rivals if rival != asked]
        if own and asked not in self.found and (task := asked.task(track.pieces, ROUGH)):
            glance = replace(task, spot=first_shot(task.style))  # a third of the work
            self.found[asked] = yield from survey(glance).slices()
            self.changed.emit()
        yield from self._measure([*product(own + others, [ROUGH]), *product(own, [FINE])])
        if not is_fresh(track) and (task := asked.task(track.pieces)):
            self.outlook = yield from outlook(task, self.findings.best if self.findings else None)
            self.changed.emit()
        if self.findings and self.findings.share < HOPELESS and asked.style == "finger":
            others.append(asked._replace(style="launcher"))
        yield from self._measure([*product(others, [FINE])])

    def _measure(self, cases: list[tuple[Question, float]]) -> Iterator[None]:
        pieces = self._document.track.pieces
        for question, step in cases:
            if (fine := question.task(pieces)) and (task := question.task(pieces, step)):
                self.found[question] = survey(fine).findings or (yield from survey(task).slices())
                if survey(fine).findings:
                    self.settled.add(question)
                self.changed.emit()

"""Teaches little ones a game's rules, one at a time: by the voice, a written line and the hand."""

from collections.abc import Callable, Hashable, Iterator
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, QTimer

from boardgames_gui.core.little import Tip
from boardgames_gui.core.people import GUIDED, Person
from boardgames_gui.core.rules import Seat
from boardgames_gui.core.sentences import Message
from boardgames_gui.stage.narrator import Cue
from boardgames_gui.stage.props import Props
from boardgames_gui.table.client import Client
from boardgames_gui.ui.play.board import Board
from boardgames_gui.ui.play.presenter import Scene
from boardgames_gui.ui.play.pupil import Pupil

LETTER_MS, LEAST_MS = 70, 1200  # how long a line takes to read, or at most to say


class Lesson(NamedTuple):
    pupil: Pupil
    scene: Scene
    tip: Tip
    occasion: Hashable

    def is_outdated(self, due: "Lesson | None") -> bool:
        """In real time a sentence gets its time, unless play has begun or ended or it now has other words."""
        has_changed = due is not None and due.tip.id == self.tip.id and due.tip.text != self.tip.text
        return self.scene.real_time and (has_changed or self.occasion != self.scene.controller.occasion)


class Guide(QObject):
    def __init__(self, client: Client, board: Board, props: Props, is_seen: Callable[[], bool]) -> None:
        """`is_seen` says whether nothing covers the board. Call `look_again` when that may have changed."""
        super().__init__(board)
        self._client, self._board, self._props, self._is_seen = client, board, props, is_seen
        self._pupils: dict[tuple[Seat, str], Pupil] = {}  # whoever was told something last, last
        self.lesson: Lesson | None = None  # the one that is on show
        self._saying: Lesson | None = None
        self._is_aloud = self._is_stopped = False
        # Many signals come of one change, and only after the last is the board as it will stay.
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._consider)
        self._sentence = QTimer(self, singleShot=True)
        self._sentence.timeout.connect(self._said)
        props.narrator.fell_silent.connect(self._fell_silent)
        client.refused.connect(self._refused)
        board.remade.connect(self._follow_scenes)
        board.acted.connect(self._acted)
        board.shown.connect(self.look_again)
        board.installEventFilter(self)

    def look_again(self) -> None:
        if not self._is_stopped:
            self._soon.start()

    def stop(self) -> None:
        self._is_stopped = True
        self._soon.stop()
        self._fall_silent()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Show, QEvent.Type.Hide):
            self.look_again()
        return False

    # What the pupils do.

    def _follow_scenes(self) -> None:
        self._show(None)
        for scene in self._board.scenes:
            scene.offered.connect(self.look_again)
            scene.used.connect(self._used)
            scene.objected.connect(partial(self._objected, scene))

    def _at(self, seat: Seat | None) -> list[Pupil]:
        return [pupil for pupil in self._pupils.values() if pupil.seat == seat]

    def _acted(self, seat: Seat, action: Hashable) -> None:
        scene = self._board.presenter.scene_of(seat)
        if scene and not scene.controller.is_a_move(action):
            return self._used(seat, action)
        for pupil in self._at(seat):
            pupil.follow()
            self.look_again()

    def _used(self, seat: Seat | None, control: Hashable) -> None:
        for pupil in self._at(seat):
            if pupil.told and pupil.told.control == control:
                pupil.follow()
            else:
                pupil.stir()
            self.look_again()

    def _refused(self, seat: Seat) -> None:
        for pupil in self._at(seat):
            pupil.fail()
            self.look_again()

    def _objected(self, scene: Scene, text: str) -> None:
        for seat in scene.frame.here if scene.frame else ():
            self._refused(seat)

    # Choosing the one tip to give.

    def _consider(self) -> None:
        client, seated = self._client, list(self._seated())
        for pupil, scene in seated:
            if pupil.followed and not client.is_waiting(pupil.seat):
                self._learn(pupil, pupil.followed.id)
                pupil.followed = None
                if not scene.real_time:  # where presses come thick and fast, each sentence gets its time
                    self._break_off()
            if client.outcome and not scene.controller.is_a_lesson:
                self._learn(pupil, GUIDED)
        if client.outcome or not (client.connected and self._board.is_on_show and self._is_seen()):
            return self._fall_silent()
        due = [lesson for pupil, scene in seated if (lesson := self._due(pupil, scene))]
        has_the_floor = self._saying or self.lesson
        current = next((one for one in due if has_the_floor and one.pupil is has_the_floor.pupil), None)
        if self._saying and self._saying.is_outdated(current):
            self._break_off()
        if self._saying:
            return self._show(current if current and current.tip.id == self._saying.tip.id else None)
        news = [lesson for lesson in due if lesson.pupil.is_news(lesson.tip)]
        if current and current.pupil.is_thinking:  # the others wait until she has had time to try
            news = [current] if current in news else []
        if news:
            return self._say(news[0])
        self._show(current or next(iter(due), None))

    def _seated(self) -> Iterator[tuple[Pupil, Scene]]:
        status, scenes = self._client.status, {}
        for seat in status.seats:
            chair, scene = status.chairs[seat], self._board.presenter.scene_of(seat)
            person = self._person(seat)  # whose mark counts at once, unlike the help that was dealt
            if scene and scene.frame and ((person or chair).is_little or scene.controller.is_a_lesson):
                scenes[key := (seat, chair.title)] = scene
                if key not in self._pupils:
                    self._pupils[key] = pupil = Pupil(self, seat)
                    pupil.dawdled.connect(self.look_again)
                if person:
                    self._pupils[key].learnt = person.learnt_in(status.game)
        return ((pupil, scenes[key]) for key, pupil in self._pupils.items() if key in scenes)

    def _due(self, pupil: Pupil, scene: Scene) -> Lesson | None:
        if not (scene.frame and pupil.seat in scene.frame.here and scene.caught_up) or pupil.followed:
            pupil.wait()
            return None
        reminding = scene.controller.is_a_lesson or GUIDED not in pupil.learnt
        tip = pupil.due(list(scene.controller.tips(pupil.seat)), reminding)
        return tip and Lesson(pupil, scene, tip, scene.controller.occasion)

    def _person(self, seat: Seat) -> Person | None:
        chair = self._client.status.chair(seat)
        return self._props.people.now.in_chair(chair) if chair else None

    def _learn(self, pupil: Pupil, tip: str) -> None:
        if tip not in pupil.learnt:
            pupil.learnt.add(tip)
            if person := self._person(pupil.seat):
                game = self._client.status.game
                self._props.people.change(person.id, lambda kept: kept.having_learnt(game, tip))

    # Giving it.

    def _say(self, lesson: Lesson) -> None:
        text, narrator = self._words(lesson), self._props.narrator
        takes_ms = LEAST_MS + LETTER_MS * len(text)
        lesson.pupil.hear(lesson.tip, takes_ms)
        self._pupils = dict(sorted(self._pupils.items(), key=lambda each: each[1] is lesson.pupil))
        self._show(lesson, afresh=True)
        narrator.say(text, Cue.LESSON, holds=partial(self._is_on_show, lesson))
        self._is_aloud = narrator.is_speaking
        if self._is_aloud or lesson.tip.control is None:
            self._saying = lesson
            self._sentence.start(takes_ms * (2 if self._is_aloud else 1))  # it may have to wait its turn

    def _is_on_show(self, lesson: Lesson) -> bool:
        shown = self.lesson
        return shown is not None and (shown.pupil, shown.tip.id) == (lesson.pupil, lesson.tip.id)

    def _break_off(self) -> None:
        """The next line may cut this one short."""
        if self._saying:
            self._saying = None
            self._sentence.stop()
            self._props.narrator.withdraw(Cue.LESSON)

    def _fell_silent(self) -> None:
        for pupil in self._pupils.values():
            pupil.listen()
        if self._is_aloud:
            self._said()

    def _said(self) -> None:
        lesson, self._saying = self._saying, None
        self._sentence.stop()
        if lesson:
            lesson.pupil.hear_out()
            if lesson.tip.control is None and self._is_on_show(lesson):
                self._learn(lesson.pupil, lesson.tip.id)
            self.look_again()

    def _show(self, lesson: Lesson | None, afresh: bool = False) -> None:
        before, self.lesson = self.lesson, lesson
        if before and not (lesson and lesson.scene is before.scene) and before.scene in self._board.scenes:
            before.scene.pointers.stop_teaching()
        if lesson:
            lesson.pupil.told = lesson.tip
            lesson.scene.teach(lesson.pupil.seat, lesson.tip, afresh)
        if before or lesson:
            self._board.teach(lesson and lesson.scene, self._words(lesson) if lesson else "", afresh)

    def _fall_silent(self) -> None:
        self._break_off()
        self._show(None)
        for pupil in self._pupils.values():
            pupil.start_over()

    def _words(self, lesson: Lesson) -> str:
        """Where several play at once, it says whom it is for."""
        status, text = self._client.status, lesson.tip.text
        if self._client.game.real_time and len(status.seats) > 1:
            text = Message("{name}: {text}", name=status.chairs[lesson.pupil.seat].label, text=text)
        return self._props.tr(text)

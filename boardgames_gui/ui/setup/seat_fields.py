"""Who plays tonight: the seats, and under them the faces to tap."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from boardgames_gui.core.chairs import Chair, borrowed_colours, told_apart
from boardgames_gui.core.lineup import Lineup, Place
from boardgames_gui.core.people import Person
from boardgames_gui.core.sentences import Message, counted, sentences
from boardgames_gui.core.text import one_line
from boardgames_gui.stage.fields import scrolling
from boardgames_gui.stage.widgets import STRETCH, Text, column, row, set_role, spoken_as
from boardgames_gui.ui.navigator import Navigator
from boardgames_gui.ui.people.tiles import FaceTile, PeopleTiles
from boardgames_gui.ui.setup.seat_card import SeatCard, empty_seat


class SeatFields(QWidget):
    changed = Signal()

    def __init__(
        self, window: Navigator, chairs: Sequence[Chair], first: int, players: tuple[int, int]
    ) -> None:
        super().__init__()
        tr = window.translator
        self._window, self._family = window, window.props.people
        self.tiles = PeopleTiles(window, self.tap)
        guest = FaceTile("faces/guest", tr("Guest"), self.add)
        guest.setAccessibleName(tr("Add a player as a guest"))
        bot = FaceTile("common/bot", tr("Bot"), self.add_a_bot)
        bot.setAccessibleName(tr("Add a bot"))
        spoken_as(guest, tr("Add a friend."))
        spoken_as(bot, tr("Add a robot to play with."))
        self.tiles.others += [guest, bot]
        self._lineup = Lineup(chairs, first, players)
        self._lineup.catch_up(self._family.now)
        self._with_gamepads: Collection[int] = ()  # places among the people
        self._someone_starts, self._news = True, list[Message]()
        self.rows = [self._card(seat) for seat in range(players[1])]
        self._empty = [empty_seat() for _ in self.rows]
        self._note = Text()
        seats = row(*self.rows, *self._empty, spacing=6)
        whole = column(seats, self._note, scrolling(column(self.tiles, STRETCH)), spacing=6)
        whole.setStretch(2, 1)
        self.setLayout(whole)
        self._family.changed.connect(self._catch_up)
        self.refresh()

    @property
    def chairs(self) -> list[Chair]:
        return self._lineup.chairs

    @chairs.setter
    def chairs(self, chairs: Sequence[Chair]) -> None:
        self._lineup.start_from(chairs, self.first)

    @property
    def first(self) -> int:
        return self._lineup.places.index(self._lineup.starter)

    @first.setter
    def first(self, seat: int) -> None:
        self._lineup.start_from(self.chairs, seat)

    @property
    def people(self) -> list[int]:
        return [seat for seat, chair in enumerate(self.chairs) if not chair.bot]

    def set_chairs(self, chairs: Sequence[Chair], first: int) -> None:
        self._lineup.start_from(chairs, first)
        self.refresh()

    def show_crowns(self, someone_starts: bool) -> None:
        self._someone_starts = someone_starts
        for card in self.rows:
            card.starts.setVisible(someone_starts)
        self._show_note()

    def show_gamepads(self, places: Collection[int]) -> None:
        self._with_gamepads, people = places, self.people
        for seat, (card, chair) in enumerate(zip(self.rows, self.chairs, strict=False)):
            has_one = seat in people and people.index(seat) in places
            card.gamepad.show_for(people.index(seat) if has_one else None, chair)
        self._show_note()

    def light_up(self, place: int | None) -> None:
        if place is not None and place < len(self.people):
            self.rows[self.people[place]].gamepad.light_up()

    def tap(self, person: Person) -> None:
        """To join, or to leave. A guest whose gamepad did it becomes that person."""
        if place := self._lineup.place_of(person):
            self._lineup.leave(place)
            return self.refresh()
        gamepad = self._window.gamepads.last_pressed
        holder = next(
            (p for at, p in enumerate(self._lineup.humans) if gamepad and at == gamepad.place), None
        )
        self._seated(self._lineup.seat_person(person, holder))

    def add(self) -> None:
        self._seated(place := self._lineup.seat_guest())
        if place in self._lineup.places:
            self.rows[self._lineup.places.index(place)].name.setFocus()

    def add_a_bot(self) -> None:
        self._seated(self._lineup.seat_bot())

    def make_room_for_a_person(self) -> None:
        self._lineup.make_room_for_a_gamepad()
        self.refresh()

    def refresh(self, newest: int | None = None) -> None:
        """If two have one name, the `newest` is the one that gets a number."""
        lineup, before = self._lineup, self.chairs
        lineup.chairs = told_apart(before, newest)
        self._news = [
            Message("Two are called {old}, so one is now {new}.", old=old.label, new=new.label)
            for old, new in zip(before, lineup.chairs, strict=True)
            if old != new
        ]
        for seat, (card, empty) in enumerate(zip(self.rows, self._empty, strict=True)):
            card.setVisible(seat < len(before))
            empty.setVisible(seat >= len(before))
        for card, place in zip(self.rows, lineup.places, strict=False):
            card.show_chair(place.chair, place is lineup.starter)
            card.remove.setVisible(lineup.may_leave(place))
        self.tiles.show_people([chair.person.id for chair in before if chair.person])
        self._move_gamepads()
        self.show_gamepads(self._with_gamepads)
        self.changed.emit()

    def _card(self, seat: int) -> SeatCard:
        card = SeatCard(seat + 1, self._window.translator)
        for button, change in (
            (card.starts, self._choose_first),
            (card.remove, self._lineup.leave),
            (card.face, self._change_looks),
            (card.skill, self._lineup.next_skill),
        ):
            button.clicked.connect(partial(self._change, seat, change))
        card.name.textEdited.connect(partial(self._rename, seat))
        card.name.editingFinished.connect(partial(self._tell_apart, seat))
        return card

    def _change(self, seat: int, change: Callable[[Place], None], checked: bool = False) -> None:
        if seat < len(self.chairs):  # the second half of a double click may find it gone
            change(self._lineup.places[seat])
            self.refresh()

    def _choose_first(self, place: Place) -> None:
        self._lineup.starter = place

    def _change_looks(self, place: Place) -> None:
        if person := self._family.now.in_chair(place.chair):
            self._window.show_person(person)
        else:
            self._lineup.next_colour(place)

    def _rename(self, seat: int, name: str) -> None:
        self._lineup.rename(self._lineup.places[seat], one_line(name))

    def _tell_apart(self, seat: int) -> None:
        if told_apart(self.chairs, seat) != self.chairs:
            self.refresh(seat)

    def _catch_up(self) -> None:
        self._lineup.catch_up(self._family.now)
        self.refresh()

    def _seated(self, place: Place | None) -> None:
        if place:
            return self.refresh()
        self._window.props.sounds.play("refuse")
        self._news = [
            counted(
                "This game has {count} seat. Take someone out first.",
                "This game has {count} seats. Take someone out first.",
                self._lineup.most,
            )
        ]
        self._show_note()

    def _move_gamepads(self) -> None:
        """Each goes with its holder, from one game's set-up to the next too."""
        before: list[Place] = self._window.remembered.get(Lineup, [])
        self._window.remembered[Lineup] = self._lineup.humans
        if moves := self._lineup.moves_since(before):
            self._window.gamepads.follow(moves)

    def _show_note(self) -> None:
        news = self._news or borrowed_colours(self.chairs)
        set_role(self._note, "notice" if news else "quiet")
        self._note.setText(self._window.translator(sentences(*news[:2]) if news else self._advice()))

    def _advice(self) -> Message:
        if self._with_gamepads:
            return Message("Press any button on a gamepad to join in. Yours lights up.")
        if self._someone_starts:
            return Message("Tap who plays. The crown marks who starts.")
        return Message("Tap who plays.")

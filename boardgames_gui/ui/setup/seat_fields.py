"""The set-up page's list of players."""

from collections.abc import Collection, Sequence
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QWidget

from boardgames_gui.core.chairs import HOST, Chair, told_apart
from boardgames_gui.core.identity import COLOURS
from boardgames_gui.core.options import BOT_TITLES, SKILLS
from boardgames_gui.core.rules import MAX_SEATS
from boardgames_gui.core.sentences import Translator
from boardgames_gui.core.text import one_line
from boardgames_gui.stage import art
from boardgames_gui.stage.fields import Choice, Entry
from boardgames_gui.stage.widgets import STRETCH, Button, Text, column, row
from boardgames_gui.stage.zoom import zoomed
from boardgames_gui.ui.gamepads.badge import GamepadBadge
from boardgames_gui.ui.navigator import Navigator

PERSON = "person"


class _SeatRow(QWidget):
    def __init__(self, fields: "SeatFields", seat: int, tr: Translator) -> None:
        super().__init__()
        self._tr = tr
        number = seat + 1
        self.colour = Button(
            tr("Change the colour of player {number}", number=number),
            partial(fields.next_colour, seat),
            role="bare",
        )
        zoomed(self.colour.setIconSize, QSize(42, 42))
        self.colour.repeats = True
        self.gamepad = GamepadBadge(tr)
        self.name = Entry(tr("Name of player {number}", number=number))
        self.name.textEdited.connect(partial(fields.rename, seat))
        self.name.editingFinished.connect(partial(fields.tell_apart, seat))
        kinds = {PERSON: tr("Person")} | {skill: tr(BOT_TITLES[skill]) for skill in SKILLS}
        self.kind = Choice(
            tr("Who is player {number}", number=number),
            kinds,
            lambda: fields.choose_kind(seat, self.kind.value),
        )
        for index, kind in enumerate(kinds):
            self.kind.setItemIcon(index, art.icon("common/person" if kind == PERSON else "common/bot"))
        zoomed(self.kind.setFixedWidth, 158)
        self.kind.setProperty("role", "narrow")
        self.starts = Button(
            tr("Player {number} starts", number=number), partial(fields.choose_first, seat), role="picture"
        )
        self.starts.setCheckable(True)
        zoomed(self.starts.setIconSize, QSize(32, 32))
        zoomed(self.starts.setFixedSize, 46, 46)
        self.remove = Button(
            tr("Remove player {number}", number=number), partial(fields.remove, seat), "common/remove", "bare"
        )
        zoomed(self.remove.setIconSize, QSize(22, 22))
        self.setLayout(
            row(self.colour, self.gamepad, self.name, self.kind, self.starts, self.remove, spacing=4)
        )

    def show_chair(self, chair: Chair, starts: bool) -> None:
        self.colour.setIcon(art.icon(chair.picture))
        if one_line(self.name.text()) != chair.name:
            self.name.setText(chair.name)
            self.name.setCursorPosition(0)
        self.name.setPlaceholderText(self._tr(replace(chair, name="").label))
        self.kind.value = chair.skill if chair.bot else PERSON
        self.starts.setChecked(starts)
        self.starts.setIcon(art.icon("common/crown" if starts else "common/crown-empty"))


class SeatFields(QWidget):
    changed = Signal()

    def __init__(
        self, window: Navigator, chairs: Sequence[Chair], first: int, players: tuple[int, int]
    ) -> None:
        super().__init__()
        self._tr = tr = window.translator
        self.chairs, self.first = list(chairs), first
        self._players = players
        self._with_gamepads: Collection[int] = ()  # places among the people
        self.rows = [_SeatRow(self, seat, tr) for seat in range(MAX_SEATS)]
        self._add = Button(tr("Add a player"), self.add, "common/add")
        self._note = Text(tr("The crown marks who starts: let it be the youngest."), "quiet")
        self._renamed = Text(role="notice")
        self._how_to_join = Text(tr("Press any button on a gamepad to join in. Yours lights up."), "quiet")
        notes = self._how_to_join, self._note, self._renamed
        self.setLayout(column(*self.rows, row(self._add, STRETCH), *notes, spacing=8))
        self._show()

    def set_chairs(self, chairs: Sequence[Chair], first: int) -> None:
        self.chairs, self.first = list(chairs), first
        self._show()

    def refresh(self) -> None:
        self._show()

    def show_crowns(self, someone_starts: bool) -> None:
        for widget in (self._note, *(fields.starts for fields in self.rows)):
            widget.setVisible(someone_starts)

    @property
    def people(self) -> list[int]:
        return [seat for seat, chair in enumerate(self.chairs) if not chair.bot]

    def show_gamepads(self, places: Collection[int]) -> None:
        self._with_gamepads, people = places, self.people
        self._how_to_join.setVisible(bool(places))
        for seat, (fields, chair) in enumerate(zip(self.rows, self.chairs, strict=False)):
            has_one = seat in people and people.index(seat) in places
            fields.gamepad.show_for(people.index(seat) if has_one else None, chair)

    def light_up(self, place: int | None) -> None:
        if place is not None and place < len(self.people):
            self.rows[self.people[place]].gamepad.light_up()

    def add(self) -> None:
        self._add_a_chair()
        self.rows[len(self.chairs) - 1].name.setFocus()

    def make_room_for_a_person(self) -> None:
        """After the others, whose gamepads go by their order. A bot there gives way."""
        after = range(max(self.people, default=-1) + 1, len(self.chairs))
        if after:
            self.choose_kind(after[0], PERSON)
        elif len(self.chairs) < self._players[1]:
            self._add_a_chair()

    def _add_a_chair(self) -> None:
        colour = next(colour for colour in COLOURS if all(chair.colour != colour for chair in self.chairs))
        self.chairs.append(Chair("", colour))
        self._show()

    def remove(self, seat: int) -> None:
        del self.chairs[seat]
        self.first = 0 if self.first == seat else self.first - (seat < self.first)
        self._show()

    def rename(self, seat: int, name: str) -> None:
        self.chairs[seat] = replace(self.chairs[seat], name=one_line(name))

    def tell_apart(self, seat: int) -> None:
        if told_apart(self.chairs, seat) != self.chairs:
            self._show(seat)

    def choose_kind(self, seat: int, kind: str) -> None:
        chair = self.chairs[seat]
        if kind == PERSON:
            self.chairs[seat] = replace(chair, bot=False, member=HOST)
        else:
            self.chairs[seat] = replace(chair, bot=True, member=None, skill=kind)
        self._show()

    def choose_first(self, seat: int) -> None:
        self.first = seat
        self._show()

    def next_colour(self, seat: int) -> None:
        """Whoever had that colour gets this seat's old one."""
        old = self.chairs[seat].colour
        new = COLOURS[(COLOURS.index(old) + 1) % len(COLOURS)]
        self.chairs = [replace(c, colour={old: new, new: old}.get(c.colour, c.colour)) for c in self.chairs]
        self._show()

    def _show(self, newest: int | None = None) -> None:
        before, self.chairs = self.chairs, told_apart(self.chairs, newest)
        renamed = [(old.label, new.label) for old, new in zip(before, self.chairs, strict=True) if old != new]
        self._renamed.setText(
            " ".join(
                self._tr("Two are called {old}, so one is now {new}.", old=old, new=new)
                for old, new in renamed
            )
        )
        self._renamed.setVisible(bool(renamed))
        for seat, fields in enumerate(self.rows):
            fields.setVisible(seat < len(self.chairs))
            fields.remove.setVisible(len(self.chairs) > self._players[0])
            if seat < len(self.chairs):
                fields.show_chair(self.chairs[seat], seat == self.first)
        self.show_gamepads(self._with_gamepads)
        self._add.setVisible(len(self.chairs) < self._players[1])
        self.changed.emit()

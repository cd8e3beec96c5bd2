"""One seat on the set-up page: a person, a guest or a bot."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QFrame, QSizePolicy

from boardgames_gui.core.chairs import COLOUR_NAMES, Chair
from boardgames_gui.core.options import BOT_TITLES, SKILLS
from boardgames_gui.core.sentences import Translator
from boardgames_gui.core.text import one_line
from boardgames_gui.stage import art
from boardgames_gui.stage.fields import Entry
from boardgames_gui.stage.widgets import (
    STRETCH,
    Button,
    Picture,
    Tile,
    column,
    keep_its_place,
    panel,
    row,
    set_role,
    set_tip,
    spoken_as,
)
from boardgames_gui.stage.zoom import zoomed
from boardgames_gui.ui.gamepads.badge import GamepadBadge
from boardgames_gui.ui.people.tiles import name_line

_NAME_HEIGHT = 40


def _sized(card: QFrame) -> QFrame:
    """All are as wide as each other, whatever is on them."""
    policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
    policy.setHorizontalStretch(1)
    card.setSizePolicy(policy)
    zoomed(card.setMinimumWidth, 86)
    return card


def empty_seat() -> QFrame:
    return _sized(panel(row(Picture("common/seat-free", 56)), "empty-seat"))


class SeatCard(QFrame):
    def __init__(self, number: int, tr: Translator) -> None:
        super().__init__()
        set_role(_sized(self), "seat")
        self._tr, self._number = tr, number
        self.starts = Button(tr("Player {number} starts", number=number), None, "common/crown", "bare")
        self.remove = Button(tr("Remove player {number}", number=number), None, "common/remove", "bare")
        self.face = Button("", role="bare")
        for button, side in ((self.starts, 26), (self.remove, 26), (self.face, 68)):
            zoomed(button.setIconSize, QSize(side, side))
        self.name = Entry(tr("Name of player {number}", number=number))
        set_role(self.name, "narrow")
        self.name.setProperty("alignment", "AlignCenter")
        self._title, self._skill_title = name_line(role="strong"), name_line()
        self._stars = [Picture(None, 16) for _ in SKILLS]
        stars = row(STRETCH, *self._stars, STRETCH, spacing=0)
        self.skill = Tile("", column(stars, self._skill_title, spacing=0, margin=3), None)
        self.skill.repeats = True
        for under_the_face in (self.name, self._title, self.skill):
            zoomed(under_the_face.setFixedHeight, _NAME_HEIGHT)
        self.gamepad = GamepadBadge(tr)
        top = row(self.starts, STRETCH, self.remove, spacing=0)
        parts = top, self.face, self.name, self._title, self.skill, row(self.gamepad)
        self.setLayout(column(*parts, STRETCH, spacing=0, margin=3))
        for button in (self.starts, self.remove):  # so that the faces stand in line without them
            keep_its_place(button)

    def show_chair(self, chair: Chair, starts: bool) -> None:
        tr, number = self._tr, self._number
        self.starts.setIcon(art.icon("common/crown" if starts else "common/crown-empty"))
        self.starts.setAccessibleDescription(tr("{name} starts.", name=chair.label) if starts else "")
        self.face.setIcon(art.icon(chair.picture))
        self.face.repeats = not chair.person
        self.face.setAccessibleName(
            tr("Change {name}", name=chair.label)
            if chair.person
            else tr("Change the colour of player {number}", number=number)
        )
        set_tip(self.face, self.face.accessibleName())
        name = chair.label
        spoken_as(self.face, tr("{name} is playing.", name=name))
        spoken_as(self.remove, tr("Take {name} out of the game.", name=name))
        spoken_as(self.name, tr("Type a name for {name}.", name=name))
        spoken_as(self.skill, tr(BOT_TITLES[chair.skill]))
        spoken_as(
            self.starts,
            tr("{name} goes first.", name=name) if starts else tr("Let {name} go first.", name=name),
        )
        self.name.setVisible(not (chair.bot or chair.person))
        if one_line(self.name.text()) != chair.name:
            self.name.setText(chair.name)
            self.name.setCursorPosition(0)
        self.name.setPlaceholderText(tr(COLOUR_NAMES[chair.colour]))
        self._title.setVisible(bool(chair.person) and not chair.bot)
        self._title.say(tr(chair.label))
        self.skill.setVisible(chair.bot)
        self.skill.setAccessibleName(
            tr("Skill of player {number}: {skill}", number=number, skill=BOT_TITLES[chair.skill])
        )
        self._skill_title.say(tr(BOT_TITLES[chair.skill]))
        for level, star in enumerate(self._stars):
            star.show_picture("common/star" if level <= SKILLS.index(chair.skill) else "common/star-empty")

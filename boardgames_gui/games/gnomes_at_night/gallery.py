"""The twelve treasures with their lore, and the family's best totals."""

from collections import defaultdict

from PySide6.QtWidgets import QFrame, QGridLayout, QLayout

from boardgames_gui.core.game import AnyGame
from boardgames_gui.core.options import Option, Value
from boardgames_gui.core.people import People
from boardgames_gui.core.records import Record, Records
from boardgames_gui.core.rules import MAX_SEATS
from boardgames_gui.core.sentences import Message, Translator, separated
from boardgames_gui.core.text import one_line
from boardgames_gui.games.gnomes_at_night.lore import LORE
from boardgames_gui.games.gnomes_at_night.pictures import picture
from boardgames_gui.games.gnomes_at_night.rules.pieces import Treasure
from boardgames_gui.stage.fields import scrolling
from boardgames_gui.stage.page import Page, Shell
from boardgames_gui.stage.widgets import STRETCH, Button, Line, Picture, Text, column, named, panel, row
from boardgames_gui.stage.zoom import px, zoomed

_ALL_BUT_PICTURES = 340  # the height of the title, and of three rows of words


class GalleryPage(Page):
    backdrop = "gnomes_at_night/castle"
    largest = 1280, 760

    def __init__(self, game: AnyGame, shell: Shell) -> None:
        super().__init__()
        self._game, self._shell = game, shell
        tr, cases = shell.props.tr, QGridLayout()
        zoomed(cases.setSpacing, 8)
        self._pictures = [Picture(picture(treasure), 84) for treasure in LORE]
        for index, (treasure, shown) in enumerate(zip(LORE, self._pictures, strict=True)):
            cases.addWidget(_case(treasure, shown, tr), *divmod(index, 4))
        totals = _best_totals(game, shell.props.records.read(), shell.props.people.read(), tr) or [
            column(Text(tr("Play three rounds, and your best total will be here to beat.")))
        ]
        heading = Line(tr("Best totals"), "heading")
        best = panel(column(heading, scrolling(column(*totals, STRETCH)), margin=14))
        zoomed(best.setFixedWidth, 200)
        self._back = Button(tr("Back"), self.go_back, "common/back")
        title = Line(tr("The Queen’s treasures"), "title")
        body = row(column(best, row(self._back, STRETCH)), cases)
        body.setStretch(1, 1)
        self.lay_out(column(title, body))

    def arrive(self) -> None:
        self._back.setFocus()

    def fit(self) -> None:
        """The pictures take the height that the words leave."""
        super().fit()
        inside = self.rect().marginsRemoved(self.margins)
        side = max(px(32), min(inside.width() // 8, (inside.height() - px(_ALL_BUT_PICTURES)) // 3))
        for shown in self._pictures:
            shown.setFixedSize(side, side)

    def go_back(self) -> None:
        self._shell.back()


def _case(treasure: Treasure, shown: Picture, tr: Translator) -> QFrame:
    name = Text(tr(LORE[treasure].name), "strong", centred=True)
    line = Text(tr(LORE[treasure].line), "quiet", centred=True)
    return panel(column(STRETCH, row(shown), name, line, STRETCH, spacing=0, margin=6))


def _best_totals(game: AnyGame, records: Records, people: People, tr: Translator) -> list[QLayout]:
    """For each board and set of options, in alphabetical order, with the faces of those who have made it."""
    totals = defaultdict[Message, list[Record]](list)
    for record in records.played:
        if record.game == game.id and record.score is not None:
            totals[_how_it_was_played(game, record.options)].append(record)
    entries: list[QLayout] = []
    for played in sorted(totals, key=tr):
        best = max(record.score or 0 for record in totals[played])
        at_best = [record for record in totals[played] if record.score == best]
        holders = [person for person in people.here if any(map(person.played, at_best))][:MAX_SEATS]
        faces = (named(Picture(person.picture, 36), tr(person.chair.label)) for person in holders)
        line = Text(tr("{options}: {total}", options=one_line(tr(played), 120), total=best))
        entries.append(column(line, row(*faces, STRETCH, spacing=2), spacing=2))
    return entries


def _how_it_was_played(game: AnyGame, options: dict[str, Value]) -> Message:
    """The board, and whatever else was not the default."""
    named = (
        _title_of(option, options.get(option.name))
        for option in game.options
        if option.name == "board" or options.get(option.name, option.default) != option.default
    )
    return separated(", ", named)


def _title_of(option: Option, value: Value) -> Message:
    if not option.is_switch:
        return option.title_of(value)
    if value:
        return Message("{option} on", option=option.title)
    return Message("{option} off", option=option.title)

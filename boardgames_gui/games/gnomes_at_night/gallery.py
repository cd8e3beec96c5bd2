"""The twelve treasures with their lore, and the family's best totals."""

from PySide6.QtWidgets import QFrame, QGridLayout

from boardgames_gui.core.game import Game
from boardgames_gui.core.options import Value
from boardgames_gui.core.records import Records
from boardgames_gui.core.text import one_line
from boardgames_gui.games.gnomes_at_night.rules.pieces import LORE, Treasure
from boardgames_gui.games.gnomes_at_night.scene.layout import picture
from boardgames_gui.stage.fields import scrolling
from boardgames_gui.stage.page import Page, Shell
from boardgames_gui.stage.widgets import STRETCH, Button, Line, Picture, Text, column, panel, row


class GalleryPage(Page):
    backdrop = "gnomes_at_night/castle"
    largest = 1280, 760

    def __init__(self, game: Game, shell: Shell) -> None:
        super().__init__()
        cases = QGridLayout()
        for index, treasure in enumerate(LORE):
            cases.addWidget(_case(treasure), *divmod(index, 4))
        totals = _best_totals(game, shell.props.records.read()) or [
            "Play three rounds, and your best total will be here to beat."
        ]
        best = panel(
            column(Line("Best totals", "heading"), scrolling(column(*map(Text, totals), STRETCH)), margin=14)
        )
        best.setFixedWidth(250)
        self._back = Button("Back", lambda: shell.set_up(game.id), "common/back")
        self.lay_out(
            column(Line("The Queen’s treasures", "title"), row(cases, best), row(self._back, STRETCH))
        )

    def arrive(self) -> None:
        self._back.setFocus()


def _case(treasure: Treasure) -> QFrame:
    name, line = (
        Text(LORE[treasure].name, "strong", centred=True),
        Text(LORE[treasure].line, "quiet", centred=True),
    )
    return panel(column(row(Picture(picture(treasure), 84)), name, line, STRETCH, spacing=0, margin=8))


def _best_totals(game: Game, records: Records) -> list[str]:
    def title(options: dict[str, Value]) -> str:
        changed = [
            o for o in game.options if o.name == "board" or options.get(o.name, o.default) != o.default
        ]
        named = (o.title_of(options.get(o.name)) for o in changed)
        return one_line(
            ", ".join(
                f"{o.title} {v.lower()}" if o.is_switch else v for o, v in zip(changed, named, strict=True)
            ),
            120,
        )

    best: dict[str, int] = {}
    for record in records.played:
        if record.game == game.id and record.score is not None:
            best[title(record.options)] = max(record.score, best.get(title(record.options), 0))
    return [f"{played}: {score}" for played, score in sorted(best.items())]

"""The panel that says how hard each lane is, what goes wrong on it, and what to do next."""

from collections.abc import Iterator

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QToolButton, QWidget

from boardgames_gui.core.sentences import Message, Translator, lines, sentences, separated, verbatim
from boardgames_gui.games.flick_maze.analysis import HOPELESS, Findings
from boardgames_gui.games.flick_maze.drawing import picture
from boardgames_gui.games.flick_maze.editor.document import Document, is_fresh
from boardgames_gui.games.flick_maze.editor.offers import Offers
from boardgames_gui.games.flick_maze.editor.shot_map import ShotMap
from boardgames_gui.games.flick_maze.editor.study import Study
from boardgames_gui.games.flick_maze.editor.tally import Tally
from boardgames_gui.games.flick_maze.editor.tiles import LaneTile, PiecePicture, leaving_the_keys
from boardgames_gui.games.flick_maze.editor.trial import Trial
from boardgames_gui.games.flick_maze.editor.verdicts import (
    TOO_SHORT,
    fairness,
    next_step,
    percent,
    why_it_misses,
)
from boardgames_gui.games.flick_maze.physics.shot import STYLES, Style, first_shot
from boardgames_gui.games.flick_maze.validator import track_problems
from boardgames_gui.games.flick_maze.words import DIFFICULTY_TITLES, STYLE_TITLES
from boardgames_gui.stage import art, theme
from boardgames_gui.stage.fields import scrolling
from boardgames_gui.stage.widgets import STRETCH, Text, column, named, row, set_role, set_tip
from boardgames_gui.stage.zoom import px, zoomed

MOST_LANES = 4  # the goal has no more sides
_MOST_PROBLEMS = 5
_WELCOME = Message("Add some pieces, and end with the goal. This then shows which flicks score.")


class Insight(QWidget):
    def __init__(self, tr: Translator, document: Document) -> None:
        super().__init__()
        self._tr, self._document = tr, document
        self.study = study = Study(self, document)
        self.working, self.changed = study.working, study.changed
        self.styles = {style: self._way(STYLE_TITLES[style], f"style-{style}") for style in STYLES}
        self.indirect = self._way(Message("Indirect"), "mode-indirect")
        set_tip(self.indirect, tr("Push the white disc into the ring, with one flick."))
        self.lanes = [LaneTile(study.pick_lane) for _ in range(MOST_LANES)]
        self.verdict, self.trouble, self._culprit = Text(), Text(role="notice"), PiecePicture(theme.WARNING)
        self.offers, self.tally, self.map = Offers(tr, document, study), Tally(tr), ShotMap(tr)
        self._lay_out()
        for style, button in self.styles.items():
            button.clicked.connect(lambda _, style=style: self._ask(style, study.question.indirect))
        self.indirect.clicked.connect(lambda is_on: self._ask(self.flicking, is_on))
        for signal in (study.changed, document.changed, self.offers.toggled):
            signal.connect(self._show)
        self._show()

    @property
    def findings(self) -> Findings | None:
        return self.study.findings

    @property
    def flicking(self) -> Style:
        return self.study.question.style

    def show_trial(self, trial: Trial | None) -> None:
        self.offers.close_list()
        self.tally.follow(trial)
        self._show()

    def stop(self) -> None:
        self.working.stop()
        self.offers.searching.stop()

    def fit(self, is_short: bool) -> None:
        looks = Qt.ToolButtonStyle
        for button in (*self.styles.values(), self.indirect):
            button.setToolButtonStyle(looks.ToolButtonIconOnly if is_short else looks.ToolButtonTextUnderIcon)

    def _way(self, title: Message, icon: str) -> QToolButton:
        button = named(QToolButton(), self._tr(title))
        button.setText(self._tr(title))
        button.setCheckable(True)
        button.setIcon(art.icon(picture(icon)))
        button.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        set_tip(button, self._tr(title))
        zoomed(button.setIconSize, QSize(28, 28))
        return leaving_the_keys(button)

    def _lay_out(self) -> None:
        grid = QGridLayout()
        zoomed(grid.setSpacing, 4)
        for slot, tile in enumerate(self.lanes):
            tile.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            grid.addWidget(tile, slot // 2, slot % 2)
        ways = row(*self.styles.values(), spacing=4)
        ways.addSpacing(px(8))
        ways.addWidget(self.indirect)
        words = column(self.tally, row(self._culprit, self.trouble, spacing=6), self.verdict, spacing=6)
        body = column(words, self.offers, self.map, STRETCH, spacing=6)
        body.setStretch(2, 100)
        wishes = row(*self.offers.buttons.values(), spacing=4)
        self.setLayout(layout := column(ways, grid, wishes, scrolling(body), spacing=6))
        layout.setStretch(3, 1)

    def _ask(self, style: Style, indirect: bool) -> None:
        self.study.ask(self.study.question._replace(style=style, indirect=indirect))
        self._show()  # a second click on a style has unchecked it

    def _show(self) -> None:
        tr, study, track = self._tr, self.study, self._document.track
        for style, button in self.styles.items():
            button.setChecked(style == self.flicking)
        self.indirect.setChecked(study.question.indirect)
        self._show_lanes()
        is_whole, is_trying = study.question in study.rivals, self.tally.trial is not None
        is_asked = is_whole and study.question.task(track.pieces) is not None
        for wish in self.offers.buttons.values():
            wish.setVisible(is_asked and not is_trying)
        is_telling = not is_trying and not self.offers.wish
        miss = study.trouble if is_telling else None
        self._culprit.show_kind(track.pieces[miss.piece].kind if miss else None, track.theme)
        self.trouble.setText(tr(why_it_misses(miss, track.pieces)) if miss else "")
        self.trouble.setVisible(miss is not None)
        faults = list(
            dict.fromkeys(problem.text for problem in track_problems(track) if not problem.is_to_do)
        )
        set_role(self.verdict, "warning" if faults else "")
        self.verdict.setText(tr(lines(*faults[:_MOST_PROBLEMS]) if faults else sentences(*self._verdicts())))
        self.verdict.setVisible(is_telling)
        self.map.show_findings(self.findings, first_shot(self.flicking))
        # With nothing lit the map tells nothing.
        is_lit = not self.findings or self.findings.best is not None
        self.map.setVisible(is_asked and is_lit and not self.offers.wish)

    def _show_lanes(self) -> None:
        track, asked = self._document.track, self.study.question
        plan = track.plan
        wanted = sorted(
            range(len(plan.lanes)), key=lambda n: (n != asked.lane, not plan.is_whole(plan.lanes[n]))
        )
        shown = [] if is_fresh(track) else sorted(wanted[:MOST_LANES])
        for slot, tile in enumerate(self.lanes):
            tile.setVisible(slot < len(shown))
        for tile, lane in zip(self.lanes, shown, strict=False):
            icon, brief, whole = self._in_brief(lane)
            tile.show_lane(
                lane + 1,
                lane == asked.lane,
                len(shown) == 1,
                icon,
                self._tr(brief if len(shown) > 1 else whole),
            )
            tile.setAccessibleName(self._tr("Lane {number}: {findings}", number=lane + 1, findings=whole))
            set_tip(tile, tile.accessibleName())

    def _in_brief(self, lane: int) -> tuple[str | None, Message, Message]:
        """A picture, a word for a narrow place, and a few for a wide one."""
        question, pieces = self.study.question._replace(lane=lane), self._document.track.pieces
        if question not in self.study.rivals:
            return picture("finish"), Message("to do"), Message("Not finished yet")
        if not question.task(pieces):
            return None, Message("too short"), Message("Too short")
        findings = self.study.found.get(question)
        if not findings or not (findings.best or question in self.study.settled):
            return None, verbatim("…"), verbatim("…")
        if not findings.best:
            return picture("hard"), Message("none"), Message("None found")
        share = percent(findings.share)
        if question not in self.study.settled:
            return None, Message("about {share}", share=share), Message("About {share}", share=share)
        return (
            picture(findings.difficulty),
            share,
            separated(
                " · ",
                (DIFFICULTY_TITLES[findings.difficulty], Message("{percentage} score", percentage=share)),
            ),
        )

    def _verdicts(self) -> Iterator[Message]:
        track, study, asked = self._document.track, self.study, self.study.question
        if is_fresh(track):
            yield _WELCOME
            return
        to_do, rivals = next_step(track.plan, asked.lane_of(track.pieces)), study.rivals
        if asked not in rivals and study.outlook and not study.outlook.best.cause:
            yield Message("So far, so good: discs get to the end of this lane.")
        elif asked not in rivals and study.trouble:
            to_do = Message("Hardly any flicks get to the end. Change a piece or two before you build on.")
        if asked.indirect and not all(rival.task(track.pieces) for rival in rivals):
            yield TOO_SHORT
        elif asked in rivals and not study.settled.issuperset(rivals):
            yield Message("Measuring…")
        elif asked in rivals:
            yield fairness({rival.lane + 1: study.found[rival].share for rival in rivals})
            stronger = study.found.get(asked._replace(style="launcher"))
            if stronger and study.found[asked].share < min(HOPELESS, stronger.share):
                yield Message("With the launcher, {share} of flicks score.", share=percent(stronger.share))
            elif len(rivals) > 1 and not to_do:
                yield Message("Up to {players} can race.", players=len(rivals))
            elif not to_do and not study.trouble:
                yield Message("To race on it, repeat the lane round the goal.")
        if to_do:
            yield to_do

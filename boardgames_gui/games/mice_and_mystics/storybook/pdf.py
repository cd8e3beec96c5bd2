"""The book as a PDF to keep: a cover, the contents, and the same leaves as on the screen."""

from collections.abc import Iterator
from pathlib import Path

from PySide6.QtCore import QBuffer, QMarginsF, QPointF, QRectF
from PySide6.QtGui import QColor, QPageSize, QPainter, QPdfWriter

from boardgames_gui.core.sentences import Translator
from boardgames_gui.core.writing import write_safely
from boardgames_gui.games.mice_and_mystics.rules.state import Campaign
from boardgames_gui.games.mice_and_mystics.storybook.contents import contents, entries_of
from boardgames_gui.games.mice_and_mystics.storybook.ink import LEAF
from boardgames_gui.games.mice_and_mystics.storybook.telling import chapters_of
from boardgames_gui.games.mice_and_mystics.storybook.titles import cover
from boardgames_gui.games.mice_and_mystics.storybook.typesetting import first_leaves, typeset

_WIDTH_MM = 210  # so that it prints on A4 at its own size
_PAPER = "#FFFCF4"  # paler than on the screen, to spare a printer's ink


def write_pdf(path: Path, story: Campaign, tr: Translator) -> Iterator[float]:
    """Yields the share that is done, after each page. The file is touched only at the end.

    Raises CannotSave.
    """
    chapters = list(chapters_of(story))
    body, party = typeset(chapters, tr), list(dict.fromkeys(hero for told in chapters for hero in told.party))
    # A keepsake has no buttons, so the next chapter is as shut as the rest.
    entries = [e if e.standing == "won" else e._replace(standing="shut") for e in entries_of(story)]
    begun = len({entry.volume for entry in entries if entry.number <= story.chapters_won})
    leaves = [cover(tr(story.label), party, tr), *contents(entries, first_leaves(body), tr)[:begun], *body]
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    pdf = QPdfWriter(buffer)
    pdf.setPageSize(QPageSize(LEAF * (_WIDTH_MM / LEAF.width()), QPageSize.Unit.Millimeter))
    pdf.setPageMargins(QMarginsF())
    pdf.setTitle(tr(story.label))
    with QPainter(pdf) as painter:
        painter.scale(pdf.width() / LEAF.width(), pdf.width() / LEAF.width())
        for index, leaf in enumerate(leaves):
            yield index / len(leaves)
            if index:
                pdf.newPage()
            painter.fillRect(QRectF(QPointF(), LEAF).adjusted(0, 0, 2, 2), QColor(_PAPER))
            leaf.paint(painter)
    write_safely(path, bytes(buffer.data().data()))

"""The colours, the type and the style of every widget."""

import gc
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from PySide6.QtGui import QColor, QFont, QFontDatabase, QPalette, QPixmapCache
from PySide6.QtWidgets import QApplication

from boardgames_gui.core.paths import resources
from boardgames_gui.stage.zoom import ZOOM, px

NIGHT = "#221B33"
PANEL = "#332A4A"
RAISED = "#4A3E69"
PARCHMENT = "#F7EEDB"
MUTED = "#C3B8D9"
GOLD = "#F2B84B"
OUTLINE = "#2B2138"
WARNING = "#FFB3A3"
SEAT_COLOURS = {"blue": "#3D9BE9", "orange": "#F08A24", "green": "#1FB58A", "pink": "#E072B4"}
SEAT_TEXT = {
    "blue": "#7FC1F7",
    "orange": "#FFB163",
    "green": "#5FDDB6",
    "pink": "#F5A3D3",
}  # for words on a panel

FAMILY = "Nunito"


def font(pixels: int, bold: bool = True) -> QFont:
    chosen = QFont(FAMILY)
    chosen.setPixelSize(pixels)
    chosen.setWeight(QFont.Weight.ExtraBold if bold else QFont.Weight.DemiBold)
    return chosen


def tint(colour: str, alpha: int) -> QColor:
    tinted = QColor(colour)
    tinted.setAlpha(alpha)
    return tinted


def load_fonts() -> None:
    for file in (resources() / "common" / "fonts").glob("*.ttf"):
        QFontDatabase.addApplicationFont(str(file))


def dress(app: QApplication) -> None:
    load_fonts()
    palette = QPalette(QColor(PANEL), QColor(NIGHT))
    for role, colour in {
        QPalette.ColorRole.Base: NIGHT,
        QPalette.ColorRole.Text: PARCHMENT,
        QPalette.ColorRole.WindowText: PARCHMENT,
        QPalette.ColorRole.ButtonText: PARCHMENT,
        QPalette.ColorRole.PlaceholderText: "#9A8FB5",
        QPalette.ColorRole.Highlight: GOLD,
        QPalette.ColorRole.HighlightedText: OUTLINE,
    }.items():
        palette.setColor(role, QColor(colour))
    app.setPalette(palette)
    _restyle()
    ZOOM.changed.connect(_restyle)
    QPixmapCache.setCacheLimit(96 * 1024)  # in kB; every cached item of a 4K board has to fit


@cache
def desktop_text_size() -> float:
    """How much larger than usual the desktop has been asked to draw text."""
    usual_points = {"win32": 9, "darwin": 13}.get(sys.platform, 11)
    return max(1, QFontDatabase.systemFont(QFontDatabase.SystemFont.GeneralFont).pointSizeF() / usual_points)


def _restyle() -> None:
    app, common = QApplication.instance(), resources() / "common"
    assert isinstance(app, QApplication)
    style = (common / "style.qss").read_text("utf-8")
    style = re.sub(r"(\d+)px", lambda size: f"{max(1, px(int(size[1])))}px", style)
    named = {"NIGHT": NIGHT, "PANEL": PANEL, "RAISED": RAISED, "PARCHMENT": PARCHMENT, "MUTED": MUTED}
    for name, colour in (named | {"GOLD": GOLD, "OUTLINE": OUTLINE, "WARNING": WARNING}).items():
        style = style.replace(f"@{name}", colour)
    with _keeping_garbage():
        # Put straight in place of another, a style sheet polishes each widget once for each that holds it.
        app.setStyleSheet("")
        app.setFont(font(px(17), bold=False))
        app.setStyleSheet(style.replace("@ART", (common / "art").as_posix()))


@contextmanager
def _keeping_garbage() -> Iterator[None]:
    """Qt goes through a list of all widgets, and crashes if Python collects one of them on the way."""
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_collecting:
            gc.enable()

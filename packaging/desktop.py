"""How each desktop learns of the app: its icon, its menu entry, and the kinds of file that it opens."""

import shutil
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QSize
from PySide6.QtGui import QImageReader

from boardgames_gui.core import replays
from boardgames_gui.core.saves import SAVE, SUFFIX
from boardgames_gui.games import all_games
from boardgames_gui.stage.art import file_of

HERE = Path(__file__).resolve().parent
LOGO = file_of("common/logo")


class FileType(NamedTuple):
    format: str
    suffix: str
    title: str

    @property
    def mime(self) -> str:
        return f"application/x-{self.format}"


def file_types() -> list[FileType]:
    kinds = [(game, kind) for game in all_games() for kind in game.files if kind.suffix != ".json"]
    own = [
        FileType(kind.format, kind.suffix, f"{game.title} {str(kind.title).lower()}") for game, kind in kinds
    ]
    replay = FileType(replays.REPLAY.name, replays.SUFFIX, "Boardgames replay")
    return [FileType(SAVE.name, SUFFIX, "Boardgames saved game"), replay, *own]


def write_icon(path: Path) -> Path:
    """The suffix picks the format: .png, .ico or .icns."""
    side = 256 if path.suffix == ".ico" else 512
    reader = QImageReader(str(LOGO))
    reader.setScaledSize(QSize(side, side))
    path.parent.mkdir(parents=True, exist_ok=True)
    if not reader.read().save(str(path)):
        raise OSError(f"Qt could not write {path}")
    return path


def add_linux_files(app: Path) -> None:
    """`share` is laid out as /usr/share is, and install.sh copies it to the user's own."""
    types = file_types()
    entry = [
        "[Desktop Entry]",
        "Type=Application",
        "Name=Boardgames",
        "Comment=Family board games for one machine or a home network",
        "Exec=boardgames %f",
        "Icon=boardgames",
        "StartupWMClass=boardgames",
        "Categories=Game;BoardGame;KidsGame;",
        f"MimeType={''.join(f'{kind.mime};' for kind in types)}",
    ]
    mime = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        '<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">',
        *(
            f'  <mime-type type="{kind.mime}"><comment>{kind.title}</comment><glob pattern="*{kind.suffix}"/>'
            '<sub-class-of type="application/json"/><icon name="boardgames"/></mime-type>'
            for kind in types
        ),
        "</mime-info>",
    ]
    _write(app / "share/applications/boardgames.desktop", entry)
    _write(app / "share/mime/packages/boardgames.xml", mime)
    _write(app / "share/icons/hicolor/scalable/apps/boardgames.svg", LOGO.read_text("utf-8").splitlines())
    write_icon(app / "share/icons/hicolor/512x512/apps/boardgames.png")
    shutil.copy(HERE / "install.sh", app)


def add_windows_files(app: Path) -> None:
    """install.cmd registers the file types for this user, and puts the app in the Start menu."""
    classes, program = r"HKCU\Software\Classes", "%~dp0boardgames.exe"
    lines = ["@echo off"]
    for kind in file_types():
        name = f"Boardgames{kind.suffix}"
        values = {
            kind.suffix: name,
            name: kind.title,
            rf"{name}\DefaultIcon": f"{program},0",
            rf"{name}\shell\open\command": rf"\"{program}\" \"%%1\"",
        }
        lines += [rf'reg add "{classes}\{key}" /ve /d "{value}" /f' for key, value in values.items()]
    link = r"(New-Object -ComObject WScript.Shell).CreateShortcut([Environment]::GetFolderPath('Programs') + '\Boardgames.lnk')"  # noqa: E501
    lines += [
        f'set "PROGRAM={program}"',
        f'powershell -NoProfile -Command "$s = {link}; $s.TargetPath = $env:PROGRAM; $s.Save()"',
    ]
    _write(app / "install.cmd", lines, "\r\n")


def macos_info() -> dict[str, object]:
    documents = [
        {
            "CFBundleTypeName": kind.title,
            "CFBundleTypeExtensions": [kind.suffix[1:]],
            "CFBundleTypeRole": "Editor",
        }
        for kind in file_types()
    ]
    return {
        "CFBundleDocumentTypes": documents,
        "LSApplicationCategoryType": "public.app-category.board-games",
        "NSLocalNetworkUsageDescription": "To find and host tables on your home network.",
    }


def _write(path: Path, lines: list[str], newline: str = "\n") -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(f"{line}\n" for line in lines), "utf-8", newline=newline)

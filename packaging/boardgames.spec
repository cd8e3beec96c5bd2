# PyInstaller's recipe, the same for Linux, Windows and macOS. `python run.py package` runs it.
import re
import sys
from pathlib import Path

from PyInstaller.depend.bindepend import get_imports
from PyInstaller.utils.hooks import collect_dynamic_libs, collect_submodules

HERE = Path(SPECPATH)
sys.path[:0] = [str(HERE), str(HERE.parent)]

import desktop
from licences import licence_files

from boardgames_gui.version import __version__

# Every other plug-in is left out: video, printing, PDF, the QML keyboard, OpenGL, TLS and most image formats.
PLUG_INS = re.compile(
    r"platforms/(lib)?q(xcb|wayland.*|offscreen|windows|cocoa)\.|imageformats/(lib)?q(svg|ico|jpeg)\.|iconengines/"
    r"|texttospeech/(?!.*mock)|platforminputcontexts/(?!.*virtualkeyboard)|platformthemes/.*xdgdesktopportal"
    r"|wayland-(shell-integration/.*xdg-shell|decoration-client/)"
)
UNUSED = ["ssl", "_ssl", "_hashlib", "unittest", "pydoc", "tkinter", "sqlite3", "readline", "lzma", "bz2"]
UNUSED += ["PySide6.QtMultimediaWidgets"]


def is_wanted(name):
    name = Path(name).as_posix()
    _, is_plug_in, kind = name.partition("/plugins/")
    if name.startswith("sdl2dll/"):  # SDL itself, without its add-ons for pictures, sound and type
        return re.match(r"sdl2dll/dll/(lib)?SDL2[-.]", name)
    return PLUG_INS.match(kind) if is_plug_in else "/translations/" not in name


def still_needed(binaries):
    """Modules and plug-ins, and the libraries that they link to. PyInstaller had found those of every plug-in."""
    by_name = {}
    for entry in binaries:
        by_name.setdefault(Path(entry[0]).name.lower(), []).append(entry)
    roots = [e for e in binaries if e[2] == "EXTENSION" or re.search(r"plugins[/\\]|^(lib)?python|^sdl2dll", e[0], re.I)]
    needed, waiting = set(roots), list(roots)
    while waiting:
        for linked, _ in get_imports(waiting.pop()[1]):
            found = set(by_name.get(Path(linked).name.lower(), ())) - needed
            needed |= found
            waiting += found
    return [entry for entry in binaries if entry in needed]


found = Analysis(
    [str(HERE / "launch.py")],
    pathex=[str(HERE.parent)],
    binaries=collect_dynamic_libs("sdl2dll"),
    datas=[(str(HERE.parent / "resources"), "boardgames_gui/resources")],
    hiddenimports=collect_submodules("boardgames_gui"),  # commands and games are imported by name
    excludes=UNUSED,
)
binaries = [entry for entry in found.binaries if is_wanted(entry[0])]
if sys.platform != "darwin":  # there a library is a folder of links, and must be signed whole
    binaries = still_needed(binaries)
dropped = {Path(entry[0]).as_posix() for entry in set(found.binaries) - set(binaries)}
datas = [e for e in found.datas if is_wanted(e[0]) and not (e[2] == "SYMLINK" and e[1] in dropped)]
datas += [(f"licences/{name}", str(path), "DATA") for name, path in licence_files(e[1] for e in binaries)]

suffix = {"win32": ".ico", "darwin": ".icns"}.get(sys.platform)
icon = suffix and str(desktop.write_icon(Path(workpath) / f"boardgames{suffix}"))
program = EXE(
    PYZ(found.pure),
    found.scripts,
    name="boardgames",
    icon=icon,
    exclude_binaries=True,
    console=sys.platform == "linux",
    argv_emulation=sys.platform == "darwin",  # a file that was double-clicked becomes an argument
)
folder = COLLECT(program, binaries, datas, name="boardgames")

if sys.platform == "darwin":
    BUNDLE(folder, name="Boardgames.app", icon=icon, version=__version__, info_plist=desktop.macos_info())
else:
    app = Path(DISTPATH) / "boardgames"
    (app / "_internal" / "licences").rename(app / "licences")
    (desktop.add_windows_files if sys.platform == "win32" else desktop.add_linux_files)(app)

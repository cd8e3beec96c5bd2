"""The libraries that Qt needs from a Linux system. `run.py` uses this too, before anything is installed."""

import ctypes
import shutil
import sys

# Each library, and its package in Debian, Fedora and Arch.
_ALWAYS = {
    "libEGL.so.1": ("libegl1", "mesa-libEGL", "libglvnd"),
    "libGL.so.1": ("libgl1", "mesa-libGL", "libglvnd"),
    "libglib-2.0.so.0": ("libglib2.0-0", "glib2", "glib2"),
    "libdbus-1.so.3": ("libdbus-1-3", "dbus-libs", "dbus"),
    "libfontconfig.so.1": ("libfontconfig1", "fontconfig", "fontconfig"),
    "libxkbcommon.so.0": ("libxkbcommon0", "libxkbcommon", "libxkbcommon"),
    "libgssapi_krb5.so.2": ("libgssapi-krb5-2", "krb5-libs", "krb5"),
    "libbrotlidec.so.1": ("libbrotli1", "libbrotli", "brotli"),
}
_FOR_A_WINDOW = {
    "libxkbcommon-x11.so.0": ("libxkbcommon-x11-0", "libxkbcommon-x11", "libxkbcommon-x11"),
    "libX11-xcb.so.1": ("libx11-xcb1", "libX11-xcb", "libx11"),
    "libxcb-cursor.so.0": ("libxcb-cursor0", "xcb-util-cursor", "xcb-util-cursor"),
    "libxcb-icccm.so.4": ("libxcb-icccm4", "xcb-util-wm", "xcb-util-wm"),
    "libxcb-image.so.0": ("libxcb-image0", "xcb-util-image", "xcb-util-image"),
    "libxcb-keysyms.so.1": ("libxcb-keysyms1", "xcb-util-keysyms", "xcb-util-keysyms"),
    "libxcb-render-util.so.0": ("libxcb-render-util0", "xcb-util-renderutil", "xcb-util-renderutil"),
    "libxcb-util.so.1": ("libxcb-util1", "xcb-util", "xcb-util"),
    **{
        f"libxcb-{part}.so.{version}": (f"libxcb-{part}{version}", "libxcb", "libxcb")
        for part, version in {
            "randr": 0,
            "render": 0,
            "shape": 0,
            "shm": 0,
            "sync": 1,
            "xfixes": 0,
            "xkb": 1,
        }.items()
    },
}
_FOR_SOUND = {
    "libpulse.so.0": ("libpulse0", "pulseaudio-libs", "libpulse"),
    "libva.so.2": ("libva2", "libva", "libva"),
    "libva-drm.so.2": ("libva-drm2", "libva", "libva"),
}
_FOR_A_VOICE = {
    "libspeechd.so.2": ("libspeechd2", "speech-dispatcher-libs", "libspeechd"),
    "speech-dispatcher": ("speech-dispatcher", "speech-dispatcher", "speech-dispatcher"),
    "sd_espeak-ng": ("speech-dispatcher-espeak-ng", "speech-dispatcher-espeak-ng", "espeak-ng"),
}
FOR_A_VOICE = list(_FOR_A_VOICE)
# Programs, with which the tests stand in for a screen reader.
_FOR_TESTS = {
    "Xvfb": ("xvfb", "xorg-x11-server-Xvfb", "xorg-server-xvfb"),
    "dbus-daemon": ("dbus-daemon", "dbus-daemon", "dbus"),
    "at-spi2-registryd": ("at-spi2-core", "at-spi2-core", "at-spi2-core"),
}
_FOR_THE_PAGE = {"chromium": ("chromium",) * 3, "npm": ("npm",) * 3}  # to play it and to lint it
_INSTALLERS = (
    ["apt-get", "install", "-y", "--no-install-recommends"],
    ["dnf", "install", "-y"],
    ["pacman", "-S", "--noconfirm"],
)


def missing(window: bool = True, sound: bool = False) -> list[str]:
    wanted = [*_ALWAYS, *(_FOR_A_WINDOW if window else ()), *(_FOR_SOUND if sound else ())]
    return [library for library in wanted if not _loads(library)] if sys.platform == "linux" else []


def missing_for_tests() -> list[str]:
    programs = [name for name in _FOR_TESTS if not program_for_tests(name)] if sys.platform == "linux" else []
    return [*missing(sound=True), *programs]  # Qt's speech does not load without sound


def program_for_tests(name: str) -> str | None:
    return shutil.which(name) or shutil.which(name, path="/usr/libexec:/usr/lib")


def browser_for_tests() -> str | None:
    return next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)


def install_command(libraries: list[str]) -> list[str] | None:
    """What an administrator runs to get them, or None on a system whose packages are not known."""
    packages = _ALWAYS | _FOR_A_WINDOW | _FOR_SOUND | _FOR_A_VOICE | _FOR_TESTS | _FOR_THE_PAGE
    for system, installer in enumerate(_INSTALLERS):
        if shutil.which(installer[0]):
            return [*installer, *dict.fromkeys(packages[library][system] for library in libraries)]
    return None


def advice(libraries: list[str] | None = None) -> str | None:
    """A sentence on how to get what is missing, if anything is."""
    libraries = missing() if libraries is None else libraries
    if not libraries:
        return None
    if command := install_command(libraries):
        return f"Some system libraries are missing. This installs them:\n    sudo {' '.join(command)}"
    return f"Install these system libraries: {', '.join(libraries)}"


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True

"""A screen reader's end of AT-SPI, on a bus and a screen of its own."""

import os
import subprocess
from collections import deque
from contextlib import ExitStack, contextmanager, suppress
from subprocess import DEVNULL, PIPE

from jeepney import DBusAddress, MatchRule, message_bus, new_method_call
from jeepney.io.blocking import open_dbus_connection
from jeepney.wrappers import DBusErrorResponse, unwrap_msg

from boardgames_gui import system_libraries
from tests.support.program import ROOT

REGISTRY = "org.a11y.atspi.Registry"
DESKTOP = REGISTRY, "/org/a11y/atspi/accessible/root"
ENABLED, SHOWING = 1 << 8, 1 << 25
PUSH_BUTTON = 43


@contextmanager
def desktop(folder):
    """Gives a function that starts a program on it, and the screen reader."""
    env = os.environ | {"QT_QPA_PLATFORM": "xcb", "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1"}
    with ExitStack() as stack:

        def start(*command):
            process = subprocess.Popen(command, cwd=ROOT, env=env, stdout=PIPE, stderr=DEVNULL, text=True)
            stack.enter_context(process)
            stack.callback(process.terminate)
            return process.stdout

        display = start("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset").readline().strip()
        bus = start("dbus-daemon", "--session", "--print-address", f"--address=unix:dir={folder}")
        address = bus.readline().strip()
        env |= {"DISPLAY": f":{display}", "AT_SPI_BUS_ADDRESS": address, "DBUS_SESSION_BUS_ADDRESS": address}
        start(system_libraries.program_for_tests("at-spi2-registryd"))
        yield start, ScreenReader(stack.enter_context(open_dbus_connection(address)))


class ScreenReader:
    def __init__(self, bus):
        self._bus, self._announcements = bus, deque()
        rule = MatchRule(type="signal", interface="org.a11y.atspi.Event.Object", member="Announcement")
        bus.send_and_get_reply(message_bus.AddMatch(rule))
        self._listening = bus.filter(rule, queue=self._announcements)

    def starts_listening(self):
        """False until the registry is up."""
        if not unwrap_msg(self._bus.send_and_get_reply(message_bus.NameHasOwner(REGISTRY)))[0]:
            return False
        self._call(
            (REGISTRY, "/org/a11y/atspi/registry"), "Registry", "RegisterEvent", "sass", "object:", [], ""
        )
        return True

    @property
    def heard(self):
        return [message.body[3][1] for message in self._announcements]

    def has_heard_more_than(self, count):
        with suppress(TimeoutError):
            self._bus.recv_messages(timeout=0.05)
        return len(self._announcements) > count

    def find(self, name):
        return next((thing for thing, own_name, _ in self._on_show(DESKTOP) if own_name == name), None)

    def buttons(self, inside=DESKTOP):
        """Those that can be pressed, by name."""
        return {name: thing for thing, name, role in self._on_show(inside) if role == PUSH_BUTTON}

    def _on_show(self, top):
        waiting = [top]
        while waiting:
            thing = waiting.pop()
            with suppress(DBusErrorResponse):  # it has gone since it was listed
                state = self._call(thing, "Accessible", "GetState")[0]
                if (state & SHOWING and state & ENABLED) or thing[1].endswith("/root"):
                    yield thing, self._name(thing), self._call(thing, "Accessible", "GetRole")
                    waiting += self._call(thing, "Accessible", "GetChildren")

    def press(self, button):
        with suppress(DBusErrorResponse):
            self._call(button, "Action", "DoAction", "i", 0)

    def _name(self, thing):
        address = DBusAddress(thing[1], thing[0], "org.freedesktop.DBus.Properties")
        return self._send(address, "Get", "ss", ("org.a11y.atspi.Accessible", "Name"))[1]

    def _call(self, thing, interface, method, signature=None, *body):
        return self._send(
            DBusAddress(thing[1], thing[0], f"org.a11y.atspi.{interface}"), method, signature, body
        )

    def _send(self, address, method, signature, body):
        reply = self._bus.send_and_get_reply(new_method_call(address, method, signature, body), timeout=30)
        return next(iter(unwrap_msg(reply)), None)

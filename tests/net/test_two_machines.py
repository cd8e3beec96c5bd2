import json
import os
import shutil
import subprocess

import pytest

from tests.support import program
from tests.support.network import CODE

FIND_A_TABLE = """
import sys
from PySide6.QtCore import QCoreApplication, QTimer
from boardgames_gui.net.discovery import Finder
app = QCoreApplication([])
finder = Finder(None, sys.argv[1] or None)
finder.changed.connect(app.quit)
finder.start()
QTimer.singleShot(10_000, app.quit)
app.exec()
print(finder.tables[0].address)
"""


@pytest.fixture
def two_machines():
    """Two network namespaces on one wire, with no route to anywhere else."""
    names = [f"boardgames-{os.getpid()}-{side}" for side in "ab"]

    def ip(line):
        return subprocess.run(["ip", *line.split()], capture_output=True).returncode == 0

    if not shutil.which("ip") or not ip(f"netns add {names[0]}"):
        pytest.skip("network namespaces need Linux, iproute2 and root")
    try:
        assert ip(f"netns add {names[1]}")
        assert ip(f"-n {names[0]} link add wire type veth peer name wire netns {names[1]}")
        for number, name in enumerate(names, 1):
            for line in (f"addr add 192.0.2.{number}/24 dev wire", "link set wire up", "link set lo up"):
                assert ip(f"-n {name} {line}")
        yield [["ip", "netns", "exec", name] for name in names]
    finally:
        for name in names:
            ip(f"netns delete {name}")


@pytest.mark.parametrize("confined", [False, True], ids=["all-addresses", "bound"])
def test_discovery_and_a_whole_game_between_two_machines_with_no_default_route(two_machines, confined):
    here, there = two_machines
    env = program.without_a_display() | {"BOARDGAMES_BIND": ""}
    setup = ["--bots", 1, "--pace", "instant", "--code", CODE, *(["--bind", "192.0.2.1"] if confined else [])]
    with program.start(
        "host", "magikus", "--headless", *setup, command=here + program.COMMAND, env=env
    ) as host:
        try:
            assert json.loads(host.stdout.readline())["address"] == "192.0.2.1"
            find = [*there, program.COMMAND[0], "-c", FIND_A_TABLE]
            address = program.start("192.0.2.2" if confined else "", command=find, env=env).communicate(
                timeout=30
            )[0]
            assert address.startswith("192.0.2.1:")
            join = ["join", address, "--code", CODE, "--bot", "--pace", "instant"]
            theirs = program.start(*join, command=there + program.COMMAND, env=env).communicate(timeout=60)[0]
            assert json.loads(theirs) == json.loads(host.communicate(timeout=30)[0]) | {"seed": None}
        finally:
            host.kill()

"""Disks that take no time, that take as long as a test likes, or that are full."""

import errno
import os
import threading

import pytest

from boardgames_gui.storage import worker


class _AtOnce:
    """In place of a thread."""

    def __init__(self, target, args):
        self.start = lambda: target(*args)

    def join(self):
        pass


@pytest.fixture
def instant_disk(monkeypatch):
    monkeypatch.setattr(worker, "Thread", _AtOnce)


@pytest.fixture(autouse=True)
def _nothing_is_left_writing(home):
    yield
    worker.finish_everything()


class Disk:
    def __init__(self, sync):
        self._sync, self._moving = sync, threading.Event()
        self._moving.set()
        self.full = False
        self.syncs = 0

    def stall(self):
        worker.finish_everything()
        self.syncs = 0
        self._moving.clear()

    def go_on(self):
        self._moving.set()

    def sync(self, file):
        self.syncs += 1
        if threading.current_thread() is threading.main_thread():
            assert self._moving.is_set(), "the window's thread waits for a stalled disk"
        self._moving.wait()
        if self.full:
            raise OSError(errno.ENOSPC, "No space left on device")
        self._sync(file)


@pytest.fixture
def disk(monkeypatch):
    disk = Disk(os.fsync)
    monkeypatch.setattr(os, "fsync", disk.sync)
    yield disk
    disk.go_on()


def fails_with(number):
    def fail(*arguments, **named):
        raise OSError(number, os.strerror(number))

    return fail

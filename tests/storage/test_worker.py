import gc
import threading

import pytest

from boardgames_gui.core.errors import CannotSave
from boardgames_gui.storage.worker import Worker
from tests.support.window import wait_until


def test_jobs_about_one_thing_are_batched_and_everyone_hears_in_order_on_this_thread(qapp):
    worker, gate, done, heard = Worker(), threading.Event(), [], []
    worker.do(gate.wait)
    for number in range(3):
        worker.do(
            lambda number=number: done.append(number),
            lambda error, number=number: heard.append((number, error, threading.current_thread())),
            about=gate,
        )
    worker.do(lambda: done.append("another thing"))
    gate.set()
    wait_until(lambda: len(done) == 2)
    assert (done, heard) == ([2, "another thing"], [(n, None, threading.main_thread()) for n in range(3)])


def test_a_bug_in_a_job_is_raised_here_and_holds_nobody_up(qapp):
    worker, heard = Worker(), []
    worker.do(lambda: 1 / 0, heard.append)
    worker.do(lambda: None, heard.append)
    with pytest.raises(ZeroDivisionError):
        worker.finish()
    worker.finish()
    assert [type(error) for error in heard] == [CannotSave, type(None)]


def test_garbage_is_never_collected_on_the_other_thread(qapp):
    worker, threads, usual = Worker(), set(), gc.get_threshold()
    gc.callbacks.append(lambda *_: threads.add(threading.current_thread()))
    try:
        worker.do(lambda: [[] for _ in range(100_000)])
        worker.finish()
    finally:
        gc.callbacks.pop()
    assert (threads - {threading.main_thread()}, gc.get_threshold()) == (set(), usual)

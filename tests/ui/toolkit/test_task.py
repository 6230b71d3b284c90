import threading

import numpy as np
import pytest
from PySide6.QtCore import QObject

from explorer.compiled import kernel, kernels
from explorer.errors import InputError
from explorer.task import Task
from explorer.text import Text
from ui.toolkit import task as tasks
from ui.toolkit.task import BackgroundTask, busy_tasks, stop_tasks


@pytest.fixture
def owner(qapp):
    owner = QObject()
    yield owner
    stop_tasks(owner)


@pytest.fixture(params=["at once", "background"])
def task(request, owner):
    return Task() if request.param == "at once" else BackgroundTask(owner)


def endless(job):
    job.partial = "so far"
    while True:
        job(0.5)
        threading.Event().wait(0.001)


def refuse(job):
    raise InputError(Text("No."))


def test_a_question_is_answered_once(task):
    calls, answers = [], []
    for question in "aab":
        task.ask(question, lambda job, q=question: calls.append(q) or q.upper(), answers.append)
        task.wait()
    assert (calls, answers, task.result, task.busy) == (["a", "b"], ["A", "B"], "B", False)
    task.abandon()
    assert task.result == "B"
    task.forget()
    assert (task.question, task.result) == (None, None)


def test_a_refused_question_keeps_the_reason(task):
    task.ask("a", refuse)
    task.wait()
    assert (str(task.refusal), task.result) == ("No.", None)


def test_a_bug_in_the_work_is_raised_in_the_caller(task):
    with pytest.raises(ZeroDivisionError):
        task.start(lambda job: 1 / 0, print, wait=30)
    assert not task.busy


def test_refused_work_raises_at_once_and_signals_in_the_background(owner):
    with pytest.raises(InputError):
        Task().start(refuse, print)
    task, errors = BackgroundTask(owner), []
    task.refused.connect(errors.append)
    task.start(refuse, print, wait=30)
    assert [str(error.text) for error in errors] == ["No."]


def test_the_latest_job_wins(owner, qtbot):
    task, results = BackgroundTask(owner), []
    task.start(endless, results.append)
    task.start(lambda job: results.append("never begun"), results.append)
    task.start(lambda job: "last", lambda text: results.append((text, threading.current_thread())))
    qtbot.waitUntil(lambda: not task.busy)
    assert results == [("last", threading.main_thread())]


def test_progress_and_partial_results_are_seen_until_the_owner_stops(owner, qtbot):
    task, seen, threads = BackgroundTask(QObject(owner)), [], threading.active_count()
    task.start(endless, seen.append, partial=seen.append)
    qtbot.waitUntil(lambda: len(seen) > 1)
    assert (set(seen), task.job.share, busy_tasks(owner)) == ({"so far"}, 0.5, [task])
    stop_tasks(owner)
    assert not busy_tasks(owner) and threading.active_count() <= threads


def add_up(total, times):
    for _ in range(times):
        total[0] += 1


@pytest.fixture
def adding(monkeypatch):
    """Makes work that is one call of an interpreted kernel."""
    monkeypatch.setattr(kernels._Kernel, "_allowance", lambda *_: 30.0)
    monkeypatch.setattr(tasks, "LONGEST_PAUSE", 30)
    return lambda total, times: lambda job: kernel(add_up)(total, times)


def test_an_interpreted_kernel_waits_until_the_window_is_free(owner, adding, qtbot):
    task, total, results = BackgroundTask(owner), np.zeros(1, np.int64), []
    task.start(adding(total, 1000), results.append)
    assert not task.idle.wait(0.05) and total[0] < 1000
    qtbot.waitUntil(lambda: bool(results))
    assert total[0] == 1000


def test_a_cancelled_job_leaves_its_interpreted_kernel_undone(owner, adding):
    task, total = BackgroundTask(owner), np.zeros(1, np.int64)
    task.start(adding(total, 10**9), print)
    while not total[0]:
        task.wait(0.001)
    task.stop()
    assert total[0] == 0

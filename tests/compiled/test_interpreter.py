"""Interpreted code means what machine code means, and hands over to it without a trace."""

import os
import subprocess
import sys
import threading
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pytest

from explorer.compiled import (
    compilable,
    compiled,
    inline,
    interpreted,
    kernel,
    kernels,
    load_in_background,
)
from explorer.compiled.arrays import registers, struct

ROOT = Path(__file__).resolve().parents[2]
ITEM = struct(small="u1", large="i8")


@inline
def product(first, second):
    return first * second


@kernel
def arithmetic(narrow, words, items, one, found):
    found[0] = narrow[0] * 1000 + (narrow[1] << 20)
    found[1] = product(words[0], words[0] + 2) >> 40
    found[2] = (words[1] & words[1] - 1) == 0
    found[3] = (words[0] > 0) + (words[1] < 0) + ~(words[0] > 0)
    total = words[0]
    total <<= 30
    found[4] = total < 0
    narrow[0], narrow[1], found[5] = 300, -1, 2.9
    items[0].small, one.large = 257, -words[1] // 2
    items[1] = items[0]
    found[6:] = 7


def test_narrow_numbers_widen_and_words_wrap_round():
    def after(way):
        items, one = np.zeros(2, ITEM), registers(ITEM).copy()
        narrow, found = np.array([200, 255], np.uint8), np.zeros(8, np.int64)
        with way():
            arithmetic(narrow, np.array([3**21, -(2**63)]), items, one, found)
        return narrow.tolist(), items.tolist(), one.item(), found.tolist()

    assert after(interpreted) == after(compiled)


@compilable
class Counter(NamedTuple):
    cells: np.ndarray
    table: np.ndarray
    at: np.void

    def add(self):
        self.cells[:1][0] += 1
        self.table[1, 0] += 1
        self.at.large += 1


def count(counter, times, divisor):
    for _ in range(times):
        counter.add()
    return 1.0 / divisor


def counted(function, times, divisor=1.0):
    counter = Counter(np.zeros(2, np.int32), np.zeros((2, 2)), registers(ITEM))
    return function(counter, times, divisor), counter.cells[0], counter.table[1, 0], counter.at[1]


@pytest.fixture
def loads(monkeypatch):
    """The threads that have asked for machine code, with nothing on disk and a short allowance."""
    threads, load = [], kernels._Kernel._load

    def noted(*arguments):
        threads.append(threading.current_thread())
        return load(*arguments)

    monkeypatch.setattr(kernels._Kernel, "_load", noted)
    monkeypatch.setattr(kernels._Variant, "is_on_disk", lambda self: False)
    monkeypatch.setattr(kernels, "BEFORE_COMPILING", 0.05)
    with kernels._using(kernels.Mode.AUTOMATIC):
        yield threads


def test_a_long_call_is_undone_and_made_again_in_machine_code(loads):
    function = kernel(count)
    assert (counted(function, 3), len(loads)) == ((1, 3, 3, 3), 0)
    assert (counted(function, 10**7), len(loads)) == ((1, 10**7, 10**7, 10**7), 1)


def test_many_short_calls_end_in_machine_code(loads):
    function = kernel(count)
    assert {counted(function, 50) for _ in range(5000)} == {(1, 50, 50, 50)}
    assert len(loads) == 1


def test_what_python_refuses_is_left_to_machine_code(loads):
    assert counted(kernel(count), 3, 0.0) == (np.inf, 3, 3, 3)


def test_the_thread_of_a_window_leaves_the_loading_to_another(loads):
    function, answers = kernel(count), set()

    def paint():
        load_in_background()
        with kernels._using(kernels.Mode.AUTOMATIC):
            while not loads:
                answers.add(counted(function, 50))

    (window := threading.Thread(target=paint)).start()
    window.join()
    assert window not in loads
    loads[0].join()
    assert answers == {(1, 50, 50, 50)}


def test_a_short_job_of_a_window_does_not_wait_after_many_others(loads, monkeypatch):
    monkeypatch.setattr(kernels, "_window_threads", set())
    load_in_background()
    function, answers, jobs = kernel(count), set(), []

    def job():
        with kernels._using(kernels.Mode.AUTOMATIC):
            answers.add(counted(function, 50))

    while not loads:
        jobs.append(threading.Thread(target=job))
        jobs[-1].start()
        jobs[-1].join()
    loads[0].join()
    assert loads[0] not in jobs and answers == {(1, 50, 50, 50)}


def test_small_problems_never_import_numba(tmp_path):
    code = """
import sys
from ui.cli.main import main
for line in "solve romania", "solve serpentine --algorithm bidirectional", "audit romania":
    assert main(line.split()) == 0
assert main("move tictactoe --depth 2".split()) == 0 and "numba" not in sys.modules
"""
    settings = {"SEARCH_EXPLORER_CACHE": str(tmp_path), "SEARCH_EXPLORER_COMPILED": ""}
    line = [sys.executable, "-W", "error", "-c", code]
    subprocess.run(line, cwd=ROOT, env=os.environ | settings, check=True, stdout=subprocess.PIPE)

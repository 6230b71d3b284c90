"""A growing record, sent from one process to another a slice at a time."""

from dataclasses import fields
from typing import Any, NamedTuple

import numpy as np

from explorer.compiled.arrays import Ints, grown
from explorer.search.problem import Problem
from explorer.search.run import Run
from explorer.search.structures.record import NEVER, TALLY, Record, empty_record

BY_STEP = ("taken", "generated", "held")
COLUMNS = [name for name in Record._fields if name != "tally"]


class Slice(NamedTuple):
    rows: dict[str, tuple[int, Any]]
    """For each column, where its new rows begin, and those rows."""
    gone: Ints
    left: Ints
    """The earlier nodes that have since left the frontier, and the step at which each did."""
    tally: bytes
    details: dict[str, Any]
    """The other fields of the Run."""


class Sender:
    def __init__(self) -> None:
        self._nodes = self._step = 0

    def slice_of(self, run: Run) -> Slice:
        record, rows = run.record, {}
        for name in COLUMNS:
            first = self._step if name in BY_STEP else self._nodes
            rows[name] = first, getattr(record, name)[first:]
        earlier = record.left[: self._nodes]
        gone = np.flatnonzero((earlier >= self._step) & (earlier != NEVER))
        self._nodes, self._step = len(record.state), run.steps
        names = {field.name for field in fields(run)} - {"problem", "record"}
        details = {name: getattr(run, name) for name in names}
        return Slice(rows, gone, earlier[gone], record.tally.tobytes(), details)


class Receiver:
    def __init__(self, problem: Problem) -> None:
        self._problem = problem
        self._columns = {name: getattr(empty_record(), name) for name in COLUMNS}

    def run_with(self, news: Slice) -> Run:
        """Runs that were returned before stay true, since they share only what has not changed."""
        views = {}
        for name, (first, rows) in news.rows.items():
            column, end = self._columns[name], first + len(rows)
            if end > len(column):
                column = self._columns[name] = grown(column, 2 * end, first)
            column[first:end] = rows
            views[name] = column[:end]
        views["left"][news.gone] = news.left
        tally = np.frombuffer(bytearray(news.tally), TALLY)[0]
        return Run(self._problem, record=Record(**views, tally=tally), **news.details)

"""A growing record, sent from one process to another a slice at a time."""

from dataclasses import fields
from typing import Any, NamedTuple

import numpy as np

from explorer.compiled.arrays import Ints, Rows, grown
from explorer.search.problem import Problem
from explorer.search.reported import Reported
from explorer.search.run import Run
from explorer.search.structures.record import NEVER, TALLY, Record

BY_STEP = ("taken", "generated", "held")
COLUMNS = [name for name in Record._fields if name != "tally"]
DETAILS = {each.name for each in fields(Run)} - {"problem", "record", "revisions"}


class RunUpdate(NamedTuple):
    rows: dict[str, tuple[int, Any]]
    """For each column, where its new rows begin, and those rows."""
    gone: Ints
    left: Ints
    marks: Ints
    """The earlier nodes that have since left the frontier, when each did, and its marks then."""
    tally: bytes
    details: dict[str, Any]
    """The other fields of the Run."""


class Sender:
    def __init__(self) -> None:
        self._nodes = self._step = self._revisions = 0

    def update_for(self, run: Run) -> RunUpdate:
        record, rows = run.record, {}
        if isinstance(run.algorithm, Reported):  # Hindsight may have changed any row.
            self._nodes = self._step = self._revisions = 0
        for name in COLUMNS:
            first = self._step if name in BY_STEP else self._nodes
            rows[name] = first, getattr(record, name)[first:]
        earlier = record.left[: self._nodes]
        gone = np.flatnonzero((earlier >= self._step) & (earlier != NEVER))
        rows["revisions"] = self._revisions, run.revisions[self._revisions :]
        self._nodes, self._step, self._revisions = len(record.state), run.steps, len(run.revisions)
        details = {name: getattr(run, name) for name in DETAILS}
        tally = record.tally.tobytes()
        return RunUpdate(rows, gone, earlier[gone], record.marks[gone], tally, details)


class Receiver:
    def __init__(self, problem: Problem) -> None:
        self._problem = problem
        self._columns: dict[str, Rows] = {}

    def run_with(self, update: RunUpdate) -> Run:
        """Runs that were returned before stay true, since they share only what has not changed."""
        views = {}
        if isinstance(update.details["algorithm"], Reported):
            self._columns = {}
        for name, (first, rows) in update.rows.items():
            column, end = self._columns.setdefault(name, rows[:0].copy()), first + len(rows)
            if end > len(column):
                column = self._columns[name] = grown(column, 2 * end, first)
            column[first:end] = rows
            views[name] = column[:end]
        views["left"][update.gone], views["marks"][update.gone] = update.left, update.marks
        tally = np.frombuffer(bytearray(update.tally), TALLY)[0]
        revisions, record = views.pop("revisions"), Record(**views, tally=tally)
        return Run(self._problem, record=record, revisions=revisions, **update.details)

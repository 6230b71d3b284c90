"""The first step of a search that a built-in one would not make, whatever its tie rule.

The built-in search is played through with the other one breaking its ties.
"""

import heapq
import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from explorer.progress import Progress, unwatched
from explorer.search import queries
from explorer.search.algorithms.base import Algorithm
from explorer.search.reported import Reported
from explorer.search.rounding import costs_more
from explorer.search.run import Outcome, Run
from explorer.search.solver import build_heuristic
from explorer.text import Text, joined


class Departure(NamedTuple):
    step: int | None
    """None if a tie rule could explain every step."""
    text: Text


class _Entry(NamedTuple):
    key: float
    serial: int
    state: int
    g: int
    depth: int
    parent: "_Entry | None"


def own_and_built_in(runs: Sequence[Run]) -> tuple[Run, Run] | None:
    """The first run that was made elsewhere, and the first that it can be held against."""
    own = [run for run in runs if isinstance(run.algorithm, Reported) and run.steps]
    queued = (
        run
        for run in runs
        if isinstance(algorithm := run.algorithm, Algorithm)
        and algorithm.one_queue
        and algorithm.exhaustive
        and not algorithm.any_angle
        and not (
            algorithm.jumps
            or algorithm.two_sided
            or (algorithm.key.per_level and algorithm.informed)
        )
    )
    other = next(queued, None)
    return (own[0], other) if own and other else None


def departure(own: Run, other: Run, progress: Progress = unwatched) -> Departure:
    replay, name = _Replay(own, other, progress), other.algorithm.title
    for step, state in enumerate(own.taken_states[1:].tolist(), 1):
        if step % 1024 == 0:
            progress(step / own.steps)
        if text := replay.take(step, state):
            return Departure(step, text)
    if own.outcome in (Outcome.SOLVED, Outcome.NO_PATH) and (text := replay.end()):
        return Departure(own.steps, text)
    return Departure(None, Text("With some tie rule, {name} makes the same steps.", name=name))


class _Replay:
    def __init__(self, own: Run, other: Run, progress: Progress) -> None:
        problem, self._settings = other.problem, other.settings
        self._own, self._problem, self._algorithm = own, problem, other.algorithm
        self._ends, moves = _moves(own)
        self._moves: list[tuple[int, int]] = moves.tolist()
        states = np.unique(np.append(moves["state"], problem.start_state))
        heuristic = build_heuristic(problem, str(other.settings.heuristic), False, progress)
        estimates = queries.estimates(heuristic, states).tolist()
        self._h = dict(zip(states.tolist(), estimates, strict=True))
        self._goals = set(problem.goal_states)
        self._names = {"own": own.algorithm.title, "name": other.algorithm.title}
        self._heap: list[_Entry] = []
        self._waiting: dict[int, list[_Entry]] = {}
        self._best: dict[int, _Entry] = {}
        self._found: _Entry | None = None
        self._serial = 0
        self._add(problem.start_state, 0, None)

    def take(self, step: int, state: int) -> Text | None:
        """Take the state and expand it, or say why the built-in search would not."""
        values = {"node": self._problem.label(state), **self._names}
        if self._found:
            return Text("{own} takes {node}, but {name} has reached the goal and stops.", **values)
        first, entry = self._first(), min(self._waiting.get(state, ()), default=None)
        if entry is None and state in self._best:
            return Text("{own} takes {node} again, and {name} would not.", **values)
        if entry is None or first is None:
            return Text("{own} takes {node}, which is not in the frontier of {name}.", **values)
        if entry.key > first.key and not math.isclose(entry.key, first.key, rel_tol=1e-7):
            return Text(
                "{own} takes {node} ({its}), but {name} would take {other} ({best}).",
                its=self._worked(entry),
                other=self._problem.label(first.state),
                best=self._worked(first),
                **values,
            ).apart(entry.key / self._problem.unit, first.key / self._problem.unit)
        self._waiting[state].remove(entry)
        if state in self._goals:
            self._found = entry
        for there, cost in self._moves[self._ends[step - 1] : self._ends[step]]:
            if self._found is None:
                self._offer(there, entry.g + cost, entry)
        return None

    def end(self) -> Text | None:
        """Why the built-in search would not end as this one has."""
        own, name, first = self._own, self._algorithm.title, self._first()
        if self._found is None and first is not None:
            values = {"other": self._problem.label(first.state), "best": self._worked(first)}
            values["own"] = own.algorithm.title
            return Text(
                "{own} stops here, but {name} would go on to take {other} ({best}).",
                name=name,
                **values,
            )
        same = Text("With some tie rule, {name} makes the same steps.", name=name)
        if self._found and own.route is None:
            return joined([same, own.message_text])
        if self._found and own.route and self._algorithm.uses_cost:
            cost = self._found.g
            if costs_more(self._problem, own.route.cost, cost):
                text = Text(
                    "But its route then costs {cost}, and not {own}.",
                    cost=cost / self._problem.unit,
                    own=own.cost,
                )
                return joined([same, text.apart(cost / self._problem.unit, own.cost or 0)])
        return None

    def _offer(self, state: int, g: int, parent: _Entry) -> None:
        settings, earlier = self._settings, self._best.get(state)
        if settings.duplicates == "all" and earlier:
            waits, key = bool(self._waiting[state]), self._algorithm.key
            better = waits and key.per_level < 0 if key.per_level else g < earlier.g
            if not (better and (waits or settings.reopen)):
                return
            self._waiting[state].clear()
        elif settings.duplicates in ("path", "parent"):
            above = parent if settings.duplicates == "path" else parent.parent
            while above:
                if above.state == state:
                    return
                above = above.parent if settings.duplicates == "path" else None
        self._add(state, g, parent)
        if settings.goal_test == "generation" and state in self._goals:
            self._found = self._best[state]

    def _add(self, state: int, g: int, parent: _Entry | None) -> None:
        key, depth = self._algorithm.key, parent.depth + 1 if parent else 0
        f = key.uses_g * g + key.uses_h * self._settings.weight * self._h[state]
        self._serial += 1
        entry = _Entry(f + key.per_level * depth, self._serial, state, g, depth, parent)
        self._best[state] = entry
        self._waiting.setdefault(state, []).append(entry)
        heapq.heappush(self._heap, entry)

    def _first(self) -> _Entry | None:
        while self._heap and self._heap[0] not in self._waiting[self._heap[0].state]:
            heapq.heappop(self._heap)
        return self._heap[0] if self._heap else None

    def _worked(self, entry: _Entry) -> Text:
        if self._algorithm.by_depth:
            return Text("depth {depth}", depth=entry.depth)
        return Text("f = {f}", f=entry.key / self._problem.unit)


def _moves(own: Run) -> tuple[list[int], np.ndarray]:
    """The true moves of each state that it took, whether or not it asked for them."""
    problem, taken = own.problem, own.taken_states[1:]
    asked = np.diff(own.record.generated) > 0
    if problem.reversible:
        asked[:] = True
    space = problem.space(own.settings)
    ends, moves, _ = queries.expansions(space, problem.branching, taken[asked])
    return ends[np.append(0, asked.cumsum())].tolist(), moves

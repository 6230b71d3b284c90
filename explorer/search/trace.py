"""A search that another program logged, as events, and its replay on a problem."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import pairwise
from typing import Any

import numpy as np

from explorer.compiled.arrays import Int64s, Rows, struct
from explorer.errors import InputError
from explorer.garbage import without_collection
from explorer.progress import Progress
from explorer.search.builder import RunBuilder
from explorer.search.keys import G_PLUS_H, G, H, Key
from explorer.search.problem import OwnSearch, Problem
from explorer.search.queries import expansions
from explorer.search.reported import Reported
from explorer.search.run import DeepeningRound, Outcome, Route, Run
from explorer.search.settings import Settings
from explorer.search.steps import Effect
from explorer.search.structures.record import BACKWARD, NO_NODE
from explorer.text import Text

MAX_EVENTS = 1_000_000
GENERATE, UPDATE, EXPAND, SKIP, END = range(5)
NO_ID = -1
ROUNDING = 2e-5
"""Programs often log only six digits."""
EVENT = struct(
    kind="i1",
    id="i4",
    parent="i4",
    state="i4",
    g="f8",
    h="f8",
    f="f8",
    effect="i1",
    backward="?",
    bound="f8",
)
"""Ids are numbered from 0, and `state` indexes the trace's. A number that is not given is NaN.

`effect` is the value of an Effect, or 0 if the trace does not say. An EXPAND with a `bound` begins
a round. An END that is `backward` joins its node to `parent`, of the search from the goal.
"""
EFFECTS = {0: None} | {effect.value: effect for effect in Effect}


@dataclass(frozen=True, kw_only=True)
class Replayed(Reported):
    has_costs: bool = True
    has_map: bool = True

    @property
    def inferred(self) -> tuple[str, ...]:
        return () if self.has_costs else ("g", "f")


@dataclass(frozen=True, eq=False, kw_only=True)
class Trace(OwnSearch):
    """Its name ends in `.trace`."""

    states: Sequence[str] = field(repr=False)
    """As a user would type them. The first is the start."""
    events: Rows = field(repr=False)
    has_map: bool
    """False if its board was made from the trace, and so may lack moves."""

    def __post_init__(self) -> None:
        events = self.events
        fits = {"kind": (0, END), "id": (0, len(events)), "parent": (NO_ID, len(events))}
        fits |= {"state": (0, len(self.states) - 1), "effect": (0, max(EFFECTS))}
        if not len(events) or any(
            not low <= events[name].min() <= events[name].max() <= high
            for name, (low, high) in fits.items()
        ):
            raise InputError(Text("The document's packed data is damaged."))

    @cached_property
    def key(self) -> Key:
        """Whichever sum gives most of its values of f."""
        nodes = self.events[self.events["kind"] != SKIP]
        g, h, f = (np.nan_to_num(nodes[name], posinf=0, neginf=0) for name in "ghf")
        if not h.any():
            return G
        by_h, by_sum = (np.isclose(f, each).sum() for each in (h, g + h))
        return H if by_h > by_sum else G_PLUS_H

    def snapshots(self, problem: Problem, settings: Settings, progress: Progress) -> Iterator[Run]:
        states = [problem.state_of(each) for each in self.states]
        if states[0] != problem.start_state:
            here = problem.label(problem.start_state)
            raise InputError(
                Text(
                    "The trace starts at {there}, and not at {here}.",
                    there=self.states[0],
                    here=here,
                )
            )
        deepens = not np.isnan(self.events["bound"]).all()
        source = Replayed(
            Text("{name}", name=self.name),
            self.key,
            has_costs=not np.isnan(self.events["g"]).all(),
            has_map=self.has_map,
            has_frontier=not deepens,
            forgets=deepens,
            two_sided=bool(self.events["backward"].any()),
        )
        replay = _Replay(RunBuilder(problem, source), self.key)
        with without_collection():
            for count, row in enumerate(self.events.tolist()):
                if not count % 4096:
                    progress(count / len(self.events))
                replay.apply(states[row[3]], row)
                if row[0] == END:
                    break
        route, reason = _route(replay.builder, replay.last, replay.met)
        outcome = Outcome.NO_PATH if route is None else Outcome.SOLVED
        run = replay.builder.run(outcome, route, reason, settings)
        run.record.marks[replay.backward] |= BACKWARD
        meeting = (replay.last, replay.met) if route and replay.met != NO_NODE else None
        run = replace(run, rounds=_rounds(run, replay.bounds), meeting=meeting)
        yield run if self.has_map else replace(run, check_optimal=lambda run: None)


def lacks_map(run: Run) -> bool:
    """Whether it is of a trace whose board may lack moves, so that no optimum is known."""
    return isinstance(run.algorithm, Replayed) and not run.algorithm.has_map


class _Replay:
    def __init__(self, builder: RunBuilder, key: Key) -> None:
        self.builder, self._key = builder, key
        self.last = NO_NODE
        """The node of the event that ends the search."""
        self.met = NO_NODE
        """The node of the search from the goal that it meets."""
        self.backward: list[int] = []
        self.bounds: dict[int, float] = {}
        """By the number of steps before its round."""
        self._nodes: dict[int, tuple[int, int, int, float]] = {}
        """By id: its latest node, with that node's parent, state and g."""
        self._taken: set[int] = set()
        self._is_backward, self._round_from = False, 0

    def apply(self, state: int, row: tuple[Any, ...]) -> None:
        kind, name, parent_id, _, g, h, f, effect, backward, bound = row
        builder, nothing = self.builder, (NO_NODE, NO_NODE, state, -1.0)
        node, old_parent, old_state, old_g = self._nodes.get(name, nothing)
        parent, _, _, parent_g = self._nodes.get(parent_id, nothing)
        if backward != self._is_backward:
            self._is_backward = backward
            builder.change_side()
        if kind == SKIP:
            if builder.step:
                g = builder.g(builder.current) + 1 if math.isnan(g) else g
                builder.skip(state, g, EFFECTS[effect] or Effect.SKIPPED)
            return
        if kind == END and backward:
            self.last, self.met = node, parent
            return
        if parent in (NO_NODE, node):
            parent = old_parent
        known = node != NO_NODE and state == old_state
        same = known and parent == old_parent
        if math.isnan(g) or (kind == END and same):
            g = old_g if same else parent_g + 1
        elif kind == END:
            g = max(g, parent_g)  # Some programs give the goal no numbers of its own.
        same = same and math.isclose(g, old_g, rel_tol=ROUNDING)
        if kind != EXPAND and not same and parent != NO_NODE and parent not in self._taken:
            self._take(parent)  # A trace need not say so.

        if kind == GENERATE and known and g >= old_g and builder.step:
            builder.skip(state, g)
        elif not same:
            h = 0 if math.isnan(h) else h
            usual = self._key.uses_g * g + self._key.uses_h * h
            given = f if abs(f - usual) > ROUNDING * abs(usual) else None
            old, node = node, builder.add(state, g, h, given, parent, EFFECTS[effect])
            self.backward += [node] * backward
            if known:
                builder.discard(old)
            self._nodes[name] = node, parent, state, g
        elif kind == UPDATE and abs(f - builder.f(node)) > ROUNDING * abs(f):
            builder.revise(node, f)
        if kind == EXPAND:
            if not math.isnan(bound):
                self._begin_round(node, bound)
            self._take(node)
        elif kind == END:
            self.last = node

    def _begin_round(self, root: int, bound: float) -> None:
        self.bounds[self.builder.step] = bound
        for node in range(self._round_from, root):
            self.builder.discard(node)
        self._round_from = max(root, self._round_from)

    def _take(self, node: int) -> None:
        self._taken.add(node)
        self.builder.take(node)


def _rounds(run: Run, bounds: dict[int, float]) -> tuple[DeepeningRound, ...]:
    following = [*bounds.values(), None][1:]
    return tuple(
        DeepeningRound(bound, after, before, int(run.record.generated[before]) if before else 0)
        for (before, bound), after in zip(bounds.items(), following, strict=True)
    )


def _route(builder: RunBuilder, last: int, met: int) -> tuple[Route | None, Text | None]:
    """The route to the last node, at the problem's own costs, or else why it is no solution."""
    if last == NO_NODE:
        return None, Text("The trace ends without a route.")
    problem, route = builder.problem, builder.route_to(last)
    if met != NO_NODE:
        back = builder.route_to(met)
        states = np.append(route.states, back.states[::-1])
        route = Route(states, 0, np.append(route.nodes, back.nodes[::-1]))
    states = route.states[np.append(True, np.diff(route.states) != 0)]
    if not problem.why_no_jumps() and _runs_straight(problem, states):
        states = problem.fill_jumps(states)
    ends, moves, goals = expansions(problem.space(Settings()), problem.branching, states)
    cost = 0
    for (first, end), (state, after) in zip(pairwise(ends), pairwise(states), strict=False):
        costs = moves["cost"][first:end][moves["state"][first:end] == after]
        if not len(costs):
            return None, Text(
                "The trace's route goes from {state} to {next}, which is no move on this board.",
                state=problem.label(int(state)),
                next=problem.label(int(after)),
            )
        cost += int(costs.min())
    if states[0] != problem.start_state or not goals[-1]:
        return None, Text(
            "The trace's route runs from {first} to {last}, and not from the start to a goal.",
            first=problem.label(int(states[0])),
            last=problem.label(int(states[-1])),
        )
    return Route(states, cost, route.nodes), None


def _runs_straight(problem: Problem, states: Int64s) -> bool:
    """Whether each stretch of a route on a grid is a run of one move, as between jump points."""
    dx, dy = abs(np.diff(np.array(problem.values(states)), axis=0)).T
    return bool(((dx == 0) | (dy == 0) | (dx == dy)).all())

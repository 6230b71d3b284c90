"""A run that no built-in algorithm made, from the events that a student's code might report."""

from dataclasses import dataclass, field

import numpy as np

from explorer.search.keys import G_PLUS_H
from explorer.search.pseudocode import expansion_phases
from explorer.search.run import Outcome, Route, Run
from explorer.search.sentences import arithmetic, comparison, effects, only_start
from explorer.search.settings import Settings
from explorer.search.solver import is_optimal
from explorer.search.source import RunSource
from explorer.search.steps import CodeLine, Effect, Guarantees, Phase, Successor
from explorer.search.structures.record import NO_NODE, REVISION, empty_record
from explorer.text import Text

# On Romania. The code forgets Sibiu's g, so Fagaras gets 99 for 239. It takes Zerind out of turn,
# and later raises its f and takes the same node again.
FAULTY = [
    ("add", "Arad", 0, 366),
    ("take", "Arad"),
    ("add", "Zerind", 75, 374),
    ("add", "Sibiu", 140, 253),
    ("take", "Zerind"),
    ("skip", "Arad", 150),
    ("take", "Sibiu"),
    ("add", "Fagaras", 99, 176),
    ("requeue", "Zerind", 500),
    ("take", "Zerind"),
    ("take", "Fagaras"),
    ("add", "Bucharest", 310, 0),
    ("take", "Bucharest"),
]


@dataclass(frozen=True, kw_only=True)
class Reported(RunSource):
    made: dict = field(compare=False)
    has_frontier: bool = True
    one_queue: bool = False
    forgets: bool = False
    exhaustive: bool = False
    backs_up: bool = False
    two_sided: bool = False
    jumps: bool = False
    panels: tuple = ()

    def successors(self, run, step):
        return self.made.get(step, [])

    def steps_that_may_skip(self, run, state):
        return np.arange(1, run.steps + 1)

    def in_order(self, run, nodes, step):
        later = run.record.taken[step + 1 :].tolist()
        return np.array(sorted(nodes, key=lambda node: [*later, node].index(node)))

    def tied_with(self, run, nodes, other, step):
        return nodes == other

    def memory(self, run):
        return run.node_counts()

    def opening(self, run):
        return only_start(run)

    def step_sentences(self, run, step):
        why = arithmetic(run, step.node, step.number)
        return [Text("Took {node}: {why}.", node=run.label(step.node), why=why), effects(step)]

    def closing(self, run):
        return []

    def why_not_next(self, run, step, node):
        return comparison(run, step, node)

    def listing(self, settings):
        return [CodeLine(name, 0, Text(name)) for name in ("start", "test", "skip", "add", "fail")]

    def phases(self, run, step):
        return [Phase("start", 0, self.step_sentences(run, step)[0]), *expansion_phases(run, step)]

    def guarantees(self, settings):
        return Guarantees(*[Text("Unknown")] * 4)


def reported_run(problem, events):
    record, unit = empty_record().with_capacity(len(events)), problem.unit
    tally, nodes, made, revisions, revised, current = record.tally, {}, {}, [], {}, NO_NODE
    for kind, name, *values in events:
        state = problem.state_of(name)
        if kind == "take":
            current = nodes[name]
            if current in revised:
                tally.steps += 1
                record.taken[tally.steps] = current
                revisions.append((tally.steps, current, revised[current], False, False))
            else:
                record.take(current)
            tally.expanded = tally.steps
        elif kind == "requeue":
            revised[nodes[name]] = values[0]
            revisions.append((tally.steps, nodes[name], values[0], True, False))
        else:
            tally.generated += 1
            successor = Successor(state, float(values[0]), Effect.SKIPPED)
            if kind == "add":
                depth = 0 if current == NO_NODE else record.depth[current] + 1
                nodes[name] = record.add(state, current, *(v * unit for v in values), depth, 0)
                successor = Successor(state, successor.g, Effect.ADDED, nodes[name])
            made.setdefault(int(tally.steps), []).append(successor)
        tally.held += {"take": -1, "skip": 0}.get(kind, 1)
        record.finish_step()
    path = [current]
    while record.parent[path[0]] != NO_NODE:
        path.insert(0, record.parent[path[0]])
    return Run(
        problem,
        Reported(Text("Mine"), G_PLUS_H, made=made),
        Settings(heuristic=problem.admissible[0], duplicates="all", reopen=True, max_nodes=100),
        record.snapshot(),
        Outcome.SOLVED,
        Route(record.state[path], int(record.g[current]), np.array(path, np.int32)),
        revisions=np.array(revisions, REVISION),
        check_optimal=is_optimal,
    )

"""Makes an ordinary run of a user's search, by the reading that best explains what it did."""

import linecache
import re
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from explorer.compiled.arrays import Floats, Int32s, Int64s, Rows
from explorer.domains.python.watch.answers import Answer
from explorer.domains.python.watch.functions import USUAL_NAMES, SearchFunction
from explorer.domains.python.watch.recording import EXPAND, WIDTH
from explorer.domains.python.watch.source import Watched
from explorer.domains.python.watch.steps import NO_SITE, UNKNOWN, Site, Steps, read_steps
from explorer.domains.python.watch.tree import CHEAPEST, FIRST, LATEST, Tree, TreeBuilder
from explorer.domains.python.watch.values import StateValues
from explorer.search import queries
from explorer.search.algorithms.own import own_title
from explorer.search.keys import DEEPEST, G_PLUS_H, SHALLOWEST, G, H, Key
from explorer.search.reported import record_of
from explorer.search.run import DeepeningRound, Outcome, Route, Run
from explorer.search.settings import Settings
from explorer.search.solver import is_optimal
from explorer.search.structures.record import NEVER, NO_NODE, REVISION, Record
from explorer.text import Text

KEYS = {"astar": G_PLUS_H, "greedy": H, "ucs": G, "bfs": SHALLOWEST, "dfs": DEEPEST}
DEEPENING = {"astar": "idastar", "dfs": "iddfs"}
READINGS = (True, CHEAPEST), (False, CHEAPEST), (False, LATEST), (False, FIRST)
"""Whether a step took the very successor whose object it had, and else which one."""
NO_REVISIONS = np.empty(0, REVISION)


class Reading(NamedTuple):
    tree: Tree
    record: Record
    name: str
    """Of its key, in KEYS."""
    in_order: bool
    route_nodes: Int32s | None
    """None if the route that was returned is not a branch of the tree."""


def watched_run(
    search: SearchFunction,
    values: StateValues,
    settings: Settings,
    items: list[Any],
    answer: Answer | None,
    seconds: float,
) -> Run:
    """`items` is a copy of the log. `answer` is None while the code is still running."""
    if answer and answer.route:
        items = _until_goal(items, answer.route)
    problem, seen = values.problem, read_steps(items, values)
    states = answer and answer.route and map(values.numbers.__getitem__, answer.route)
    route = np.fromiter(states, np.int64) if states else None
    steps, is_early = _with_goal(seen, route)
    names = _likely_keys(search.name, steps)
    tree, record, name, in_order, nodes = _best_reading(steps, values, names, route, is_early)
    if route is not None and nodes is None:
        nodes = _latest_nodes(record, route)
    ended = _ending(answer, seen, is_early)
    fault_line = answer and answer.fault and answer.fault.text.values.get("line")
    last_site = seen.places[seen.last_test[2]] if is_early and seen.last_test else None
    code = getattr(search.function, "__code__", None)
    files = {search.file, *(site.file for site in steps.places)}
    by_node = _reports_by_node(steps, tree)
    meant = names[0] if _named(search.name) or not in_order else name
    source = Watched(
        own_title(settings.algorithm),
        KEYS[name],
        generated=tree.generated,
        file=search.file,
        first_line=code.co_firstlineno if code and code.co_filename == search.file else 1,
        texts={file: _text_of(file) for file in files},
        places=steps.places,
        sites=steps.sites[: len(record.taken) - 1],
        report_sites=by_node[:, 2].astype(np.int64),
        retests=steps.retests,
        ending=ended,
        last_site=Site(search.file, fault_line) if isinstance(fault_line, int) else last_site,
        failed=bool(fault_line),
        meant_as=DEEPENING[meant] if steps.restarts[1:].any() else meant,
        not_seen=_not_seen(by_node),
    )
    settings = settings.replace(goal_test="generation" if is_early else "expansion")
    outcome, reason = _outcome(answer, settings)
    run = Run(problem, source, settings, record, outcome, None, reason, seconds)
    found = None
    if route is not None and nodes is not None:
        found = Route(route, _cost(values, route), nodes)
    revisions = _own_f(run, by_node[:, 1])
    run = replace(run, route=found, revisions=revisions, check_optimal=is_optimal)
    return replace(run, rounds=_rounds(run, steps))


def _until_goal(items: list[Any], route: list[Any]) -> list[Any]:
    """Without the last calls, if they only walk the route again, for its actions or its cost."""
    on_route, walked = set(route[:-1]), set[Any]()
    for at in range(len(items) - WIDTH, -1, -WIDTH):
        kind, state = items[at : at + 2]
        if state == route[-1]:
            before = (items[each + 1] for each in range(0, at, WIDTH) if items[each] == EXPAND)
            return items[: at + WIDTH] if walked and walked <= set(before) else items
        if kind != EXPAND or state not in on_route:
            break
        walked.add(state)
    return items


def _with_goal(steps: Steps, route: Int64s | None) -> tuple[Steps, bool]:
    """Add a step for a goal that no call took. Also return whether it was only generated."""
    if route is None or (len(steps.state) and steps.state[-1] == route[-1]):
        return steps, False
    tested = steps.last_test is not None and steps.last_test[0] == route[-1]
    waits = route[-1] in steps.moves["state"] and route[-1] not in steps.state
    if not (tested or (waits and not steps.tests)):
        return steps, False
    more = steps._replace(
        state=np.append(steps.state, route[-1]),
        entry=np.append(steps.entry, steps.last_test[1] if tested and steps.last_test else UNKNOWN),
        restarts=np.append(steps.restarts, False),
        sites=np.vstack([steps.sites, [NO_SITE, NO_SITE]]),
        ends=np.append(steps.ends, steps.ends[-1]),
    )
    return more, tested


def _named(function: str) -> list[str]:
    return [name for name, usual in USUAL_NAMES.items() if re.search(usual, function.lower())][:1]


def _likely_keys(function: str, steps: Steps) -> list[str]:
    if steps.restarts[1:].any():
        return ["astar" if steps.calls_h else "dfs"]
    usual = list(KEYS) if steps.calls_h else ["ucs", "bfs", "dfs", "astar", "greedy"]
    return list(dict.fromkeys([*_named(function), *usual]))


def _best_reading(
    steps: Steps, values: StateValues, names: list[str], route: Int64s | None, is_early: bool
) -> Reading:
    builder = TreeBuilder(steps, values.problem.start_state, values.problem.unit)
    tried = []
    for by_object, rule in READINGS:
        found = _read(builder.build(by_object, rule, True), steps, values, names, route, is_early)
        if not KEYS[found.name].uses_g:
            tree = builder.build(by_object, rule, False)
            found = _read(tree, steps, values, [found.name], route, is_early)
        if found.in_order and (route is None or found.route_nodes is not None):
            return found
        tried.append(found)
    return min(tried, key=lambda found: found.route_nodes is None)


def _read(
    tree: Tree,
    steps: Steps,
    values: StateValues,
    names: list[str],
    route: Int64s | None,
    is_early: bool,
) -> Reading:
    generated, taken = tree.generated, tree.taken
    last = int(taken[-1])
    if is_early:
        taken = taken[:-1]
        generated["left"][generated["left"] == len(taken)] = NEVER
    if steps.calls_h or not values.h_is_users:
        kept = generated["node"] != NO_NODE
        generated["h"][kept] = _estimates(values, generated["state"][kept])
    record = record_of(generated, taken, NO_REVISIONS)
    reported_f = _reports_by_node(steps, tree)[:, 1]
    fits = (name for name in names if _fits(record, KEYS[name], reported_f, values.problem.unit))
    name, nodes = next(fits, None), None
    if KEYS[name or names[0]] is G:  # A run adds its h to g, so uniform cost has none.
        generated["h"] = record.h[:] = 0
    if route is not None and last != NO_NODE:
        nodes = queries.ancestry(record, last)
        nodes = nodes if np.array_equal(record.state[nodes], route) else None
    return Reading(tree, record, name or names[0], name is not None, nodes)


def _estimates(values: StateValues, states: Int64s) -> Int64s:
    if values.h_is_users:  # It may fail or hang, so it is called no further.
        return values.known_h(states)
    return queries.estimates(values.heuristic, states)


def _fits(record: Record, key: Key, reported_f: Floats, unit: int) -> bool:
    """Whether the key gives each f that was reported; or, with none, the order of the steps."""
    f = (key.uses_g * record.g + key.uses_h * record.h) / unit + key.per_level * record.depth
    if (given := ~np.isnan(reported_f)).any():
        return bool(np.allclose(np.abs(f[given]), np.abs(reported_f[given]), 1e-6, 1e-9))
    # No node may have waited while the step just before its leaving took a worse one.
    before = np.minimum(record.left, len(record.taken)) - 1
    waited = before > record.entered
    passed_by = f[record.taken[before[waited]]]
    return not (passed_by > f[waited] + 1e-6 * np.abs(f[waited])).any()


def _reports_by_node(steps: Steps, tree: Tree) -> Floats:
    """As `Steps.reported`, for each node. Empty if the code reports nothing."""
    if not len(steps.reported):
        return steps.reported
    by_row = np.full((len(tree.generated), 3), [np.nan, np.nan, NO_SITE])
    by_row[tree.rows], by_row[0, :2] = steps.reported, steps.start_report or np.nan
    return np.asarray(by_row[tree.generated["node"] != NO_NODE])


def _not_seen(by_node: Floats) -> tuple[str, ...]:
    reported = by_node[by_node[:, 2] != NO_SITE]
    if not len(reported):
        return "frontier", "g", "f"
    return tuple(name for at, name in enumerate("gf") if np.isnan(reported[:, at]).any())


def _own_f(run: Run, reported: Floats) -> Rows:
    """Revisions for the nodes whose reported f is not what the key gives."""
    usual, record = run.f(np.arange(len(reported))), run.record
    nodes = np.flatnonzero(~(np.isnan(reported) | np.isclose(reported, usual, 1e-6, 1e-9)))
    leaving = nodes[record.left[nodes] != NEVER]
    rows = np.zeros(len(nodes) + len(leaving), REVISION)
    rows["node"] = np.append(nodes, leaving)
    rows["step"] = np.append(record.entered[nodes], record.left[leaving])
    rows["f"], rows["waits"][: len(nodes)] = reported[rows["node"]], True
    return rows[np.argsort(rows["step"], kind="stable")]


def _latest_nodes(record: Record, route: Int64s) -> Int32s:
    """A node for each state of a route that is no branch of the tree, where there is one."""
    nodes = np.flatnonzero(np.isin(record.state, route))
    latest = dict(zip(record.state[nodes].tolist(), nodes.tolist(), strict=True))
    found = [latest[state] for state in route.tolist() if state in latest]
    return np.array(found if route[-1] in latest else [], np.int32)


def _cost(values: StateValues, route: Int64s) -> int:
    ends, moves, _ = queries.expansions(values.space, values.problem.branching, route[:-1])
    onward = moves["state"] == route[1:].repeat(np.diff(ends))
    costs = np.where(onward, moves["cost"], np.iinfo(np.int64).max)
    return int(np.minimum.reduceat(costs, ends[:-1]).sum()) if len(moves) else 0


def _rounds(run: Run, steps: Steps) -> tuple[DeepeningRound, ...]:
    """The bound of each is inferred: the greatest f that it took."""
    firsts = np.flatnonzero(steps.restarts[1 : run.steps]) + 1
    if not len(firsts):
        return ()
    firsts = np.append(0, firsts)
    bounds = np.maximum.reduceat(run.f(run.record.taken[1:]), firsts).tolist()
    before = (run.record.generated[firsts] - 1).tolist()
    return tuple(map(DeepeningRound, bounds, [*bounds[1:], None], firsts.tolist(), before))


def _outcome(answer: Answer | None, settings: Settings) -> tuple[Outcome, Text | None]:
    if answer is None or (answer.fault and answer.fault.kind == "crash"):
        return Outcome.RUNNING, None
    if answer.fault and answer.fault.kind == "never-ends":
        return Outcome.LIMIT, Text("Budget reached. {cause}", cause=answer.fault.text)
    if answer.fault:
        return Outcome.NO_PATH, answer.fault.text
    if answer.cut_off:
        return Outcome.LIMIT, Text("The code returned “cutoff”, so a route may still exist.")
    if answer.route is None:
        return Outcome.NO_PATH, Text("The code returned no route.")
    return Outcome.SOLVED, None


def _ending(answer: Answer | None, steps: Steps, is_early: bool) -> tuple[Text, ...]:
    found = []
    if is_early and steps.last_test:
        line = steps.places[steps.last_test[2]].line
        found.append(Text("Line {line} tested the goal as soon as it was generated.", line=line))
    claimed = answer.claimed_cost if answer else None
    if answer and claimed is not None and not np.isclose(answer.cost or 0, claimed, 1e-6, 1e-9):
        found.append(Text("The code says that the route costs {cost}.", cost=claimed))
    return tuple(found)


def _text_of(file: str) -> str:
    linecache.checkcache(file)
    return "".join(linecache.getlines(file))

"""Why a run missed the best route, and which node shows it."""

from enum import StrEnum
from typing import NamedTuple

import numpy as np

from explorer.analysis.costs import Trail, as_costs, exceeds, trail
from explorer.compiled.arrays import Bools, Int64s, Ints
from explorer.progress import Progress
from explorer.search.algorithms import Key, Loop
from explorer.search.choices import has_true_costs
from explorer.search.problem import Problem
from explorer.search.queries import estimates
from explorer.search.record import BACKWARD, NO_NODE
from explorer.search.run import Run
from explorer.search.solver import build_heuristic, search
from explorer.search.true_costs import true_costs
from explorer.text import Text, joined


class Cause(StrEnum):
    OVERESTIMATE = "overestimate"
    GOAL_TEST = "goal-test"
    NO_REOPENING = "no-reopening"
    IGNORES_COST = "ignores-cost"


class Blame(NamedTuple):
    cause: Cause
    state: int
    node: int
    """Its row in the record, or NO_NODE."""
    best: Trail
    """The best route of which the text speaks."""
    text: Text


def blame(run: Run, best: Trail, progress: Progress) -> Blame:
    """A convention is the cause if putting it right gives the optimum, and else h is."""
    if not run.algorithm.minds_cost:
        return _wrong_turn(run, best, progress)
    overestimate = _overestimate(run, best, progress)
    if overestimate and run.route is None:
        return overestimate
    hasty, closed = run.settings.goal_test == "generation", not run.settings.reopen
    if overestimate is None and hasty != closed:
        return _goal_test(run, best) if hasty else _no_reopening(run, best)
    if hasty and (better := _repaired(run, best, progress, goal_test="expansion")):
        return _goal_test(run, better)
    if closed and (better := _repaired(run, best, progress, reopen=True)):
        return _no_reopening(run, better)
    both = {"goal_test": "expansion", "reopen": True}
    if overestimate and not (hasty and closed and _repaired(run, best, progress, **both)):
        return (
            _overestimate(run, _past_a_waiting_node(run, best, progress), progress) or overestimate
        )
    found = _goal_test(run, best)
    also = Text("The search also needs to reopen states to find the best route.")
    return found._replace(text=joined([found.text, also]))


def _repaired(run: Run, best: Trail, progress: Progress, **changes: object) -> Trail | None:
    """The route that the search finds with other conventions, if that is a best one."""
    settings = run.settings.replace(max_nodes=100_000 + 4 * run.generated, **changes)
    again = search(run.problem, settings, progress)
    if again.route is None or again.route.cost > best.cost:
        return None
    return trail(run.problem, again.route_states)


def _past_a_waiting_node(run: Run, best: Trail, progress: Progress) -> Trail:
    """Of several best routes, one on which an overestimate kept a node in the frontier."""
    problem, record = run.problem, run.record
    if run.algorithm.loop is not Loop.BEST_FIRST or not has_true_costs(problem):
        return best
    nodes = run.frontier(run.steps)
    left = estimates(true_costs(problem, False, progress), record.state[nodes])
    over = exceeds(run.settings.weight, record.h[nodes], left, float(problem.unit))
    nodes = nodes[over & (record.g[nodes] + left == best.cost)]
    if not len(nodes):
        return best
    states = record.state[run.path_to(nodes[np.argmin(run.f(nodes))])]
    beginning = problem.fill_jumps(states) if run.algorithm.jumps else states
    return _completed(problem, beginning, best, progress)


def _completed(problem: Problem, beginning: Int64s, best: Trail, progress: Progress) -> Trail:
    """A best route that begins with these states, which some best route is known to do."""
    if np.array_equal(beginning, best.states[: len(beginning)]):
        return best
    onward = problem.with_options(start=problem.values(beginning[-1:])[0])
    rest = search(onward, onward.references()[0], progress)
    return trail(problem, np.append(beginning[:-1], rest.route_states)) if rest.route else best


class _Visits(NamedTuple):
    """The nodes of one side of the search whose states lie on the best route."""

    nodes: Ints
    along: Ints
    best_g: Bools
    taken: Bools


def _visits(run: Run, best: Trail, backward: bool) -> _Visits:
    record = run.record
    nodes, along = best.visits(record)
    own = (record.marks[nodes] & BACKWARD != 0) == backward
    # Earlier rounds of deepening were forgotten, and decided nothing.
    own &= record.entered[nodes] >= run.first_step(run.steps) - 1
    nodes, along = nodes[own], along[own]
    best_g = record.g[nodes] == (best.left if backward else best.g)[along]
    return _Visits(nodes, along, best_g, np.isin(nodes, record.taken))


def _directions(run: Run) -> tuple[bool, ...]:
    return (False, True) if run.algorithm.loop is Loop.BIDIRECTIONAL else (False,)


def _overestimate(run: Run, best: Trail, progress: Progress) -> Blame | None:
    """The overestimate on the best route: one that kept a node waiting, or else the greatest."""
    problem, weight, found = run.problem, run.settings.weight, []
    for backward in _directions(run):
        heuristic = build_heuristic(problem, str(run.settings.heuristic), backward, progress)
        h, left = estimates(heuristic, best.states), best.g if backward else best.left
        over = exceeds(weight, h, left, float(problem.unit))
        if not over.any():
            continue
        visits = _visits(run, best, backward)
        passed_over = over[visits.along] & ~np.isin(visits.along, visits.along[visits.taken])
        stuck = over[visits.along] & visits.best_g & ~visits.taken
        rows = np.flatnonzero(stuck if stuck.any() else passed_over)
        if len(rows):
            place, node = int(visits.along[rows[-1]]), int(visits.nodes[rows[-1]])
        else:
            place = int(np.argmax(np.where(over, weight * h - left, -1)))
            node = int(visits.nodes[visits.along == place].max(initial=NO_NODE))
        state = int(best.states[place])
        text = _overestimate_text(run, best, state, h[place], left[place], bool(stuck.any()))
        found.append((not stuck.any(), Blame(Cause.OVERESTIMATE, state, node, best, text)))
    return min(found, key=lambda each: each[0])[1] if found else None


def _overestimate_text(run: Run, best: Trail, state: int, h: int, left: int, stuck: bool) -> Text:
    problem, weight = run.problem, run.settings.weight
    guess = float(as_costs(problem, h, weight))
    estimate = Text("h = {guess}", guess=guess)
    if weight != 1:
        plain = float(as_costs(problem, h))
        estimate = Text("w·h = {w} × {h} = {guess}", w=weight, h=plain, guess=guess)
    claim = Text(
        "At {node}, on the best route, {estimate}, but the true cost left is {left}.",
        node=problem.label(state),
        estimate=estimate,
        left=int(left) / problem.unit,
    )
    f = (best.cost - int(left)) / problem.unit + guess
    if stuck:
        return joined([claim, Text("With f = {f}, the node was never taken.", f=f)])
    return joined([claim, Text("That makes the route look as dear as {f}.", f=f)])


def _goal_test(run: Run, best: Trail) -> Blame:
    assert run.route is not None
    if run.meeting:
        node, state = run.meeting[0], int(run.record.state[run.meeting[0]])
        text = Text(
            "The search stopped as soon as its sides met, at {node}, "
            "before a cheaper meeting could turn up.",
            node=run.problem.label(state),
        )
    else:
        node = int(run.route.nodes[-1]) if len(run.route.nodes) else NO_NODE
        state = int(run.route.states[-1])
        text = Text(
            "The goal {node} was accepted as soon as it was generated, with g = {g}, "
            "before a cheaper route could turn up.",
            node=run.problem.label(state),
            g=run.cost,
        )
    return Blame(Cause.GOAL_TEST, state, node, best, text)


def _no_reopening(run: Run, best: Trail) -> Blame:
    found = []
    for backward in _directions(run):
        visits = _visits(run, best, backward)
        cheaply = visits.along[visits.taken & visits.best_g]
        offered = np.isin(visits.along + (1 if backward else -1), cheaply)
        for row in np.flatnonzero(visits.taken & ~visits.best_g):
            place = int(visits.along[row])
            g = int((best.left if backward else best.g)[place])
            found.append((not offered[row], g, int(visits.nodes[row])))
    if not found:
        text = Text("The search drops every cheaper route to a state that it has expanded.")
        return _parting(run, best, Cause.NO_REOPENING, text)
    _, g, node = min(found)
    text = Text(
        "{node} was expanded with g = {g}, though it can be reached for {least}. "
        "It was never reopened, so the cheaper route was lost.",
        node=run.label(node),
        g=float(run.g(node)),
        least=g / run.problem.unit,
    )
    return Blame(Cause.NO_REOPENING, int(run.record.state[node]), node, best, text)


def _wrong_turn(run: Run, best: Trail, progress: Progress) -> Blame:
    """Blame the first move after which the optimum could no longer be had."""
    problem, name = run.problem, run.algorithm.title
    habit = {
        Key.H: Text("Greedy search goes by h alone, whatever the cost so far."),
        Key.DEPTH: Text("{name} search counts moves, whatever they cost.", name=name),
        Key.HEIGHT: Text("{name} search takes the deepest node, whatever it cost.", name=name),
    }[run.algorithm.key]
    if not has_true_costs(problem):
        return _parting(run, best, Cause.IGNORES_COST, habit)
    assert run.route is not None
    # The record knows which of two edges between the same nodes was taken, if it got that far.
    own = Trail(run.route.states, run.record.g[run.route.nodes])
    if run.truncated:
        own = trail(problem, own.states)
    outlook = own.g + estimates(true_costs(problem, False, progress), own.states)
    outlook[-1] = run.route.cost
    turn = int(np.argmax(outlook > best.cost))
    best = _completed(problem, own.states[:turn], best, progress)
    state = int(own.states[turn])
    text = Text(
        "The wrong turn is from {before} to {node}: no route that takes it costs less than {cost}.",
        before=problem.label(int(own.states[turn - 1])),
        node=problem.label(state),
        cost=int(outlook[turn]) / problem.unit,
    )
    return Blame(Cause.IGNORES_COST, state, _on_route(run, state), best, joined([habit, text]))


def _parting(run: Run, best: Trail, cause: Cause, reason: Text) -> Blame:
    shared = min(len(run.route_states), len(best.states))
    differs = run.route_states[:shared] != best.states[:shared]
    state = int(run.route_states[np.argmax(differs) if differs.any() else shared - 1])
    text = Text("Its route leaves the best one at {node}.", node=run.problem.label(state))
    return Blame(cause, state, _on_route(run, state), best, joined([reason, text]))


def _on_route(run: Run, state: int) -> int:
    assert run.route is not None
    nodes = run.route.nodes
    return int(nodes[run.record.state[nodes] == state].max(initial=NO_NODE))

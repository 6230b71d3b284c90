"""Why a run missed the best route, and which node shows it."""

from typing import NamedTuple

import numpy as np

from explorer.analysis.causes import Blame, Cause, finished_rerun, smallest_fix
from explorer.analysis.costs import CostedRoute, with_costs
from explorer.analysis.gave_up import gave_up, why_it_gave_up
from explorer.compiled.arrays import Bools, Int64s, Ints
from explorer.progress import Progress
from explorer.search.choices import has_true_costs
from explorer.search.problem import NO_STATE, Problem
from explorer.search.queries import estimates
from explorer.search.reported import Reported
from explorer.search.rounding import costs_more, exceeds
from explorer.search.run import Outcome, Run
from explorer.search.solver import build_heuristic, search
from explorer.search.structures.record import BACKWARD, NO_NODE
from explorer.search.true_costs import true_costs
from explorer.text import Text, joined

ALSO = {
    Cause.GOAL_TEST: Text("The search also needs to test the goal at expansion."),
    Cause.NO_REOPENING: Text("The search also needs to reopen states to find the best route."),
    Cause.REPEATED_STATES: Text(
        "Without that cause, it finds the best route if it also skips all repeated states."
    ),
}


def blame(run: Run, best: CostedRoute, progress: Progress) -> Blame | None:
    """None if no search shows a cause."""
    if isinstance(run.algorithm, Reported):  # It has no settings to change, and its f is a guess.
        return None
    if gave_up(run, best):
        return why_it_gave_up(run, best)
    if run.outcome is Outcome.LIMIT and not run.cut_off:
        return _unfinished(run, best, progress)
    if not run.algorithm.uses_cost:
        return _wrong_turn(run, best, progress)
    overestimate = _overestimate(run, best, progress)
    if (fix := smallest_fix(run, best, overestimate is not None, progress)) is None:
        return None
    cause, *others = fix.causes
    if overestimate and cause is Cause.OVERESTIMATE:
        clearer = _past_a_waiting_node(run, best, progress)
        found = _overestimate(run, clearer, progress) or overestimate
    elif cause is Cause.GOAL_TEST:
        found = _goal_test(run, fix.best)
    else:
        found = _no_reopening(run, fix.best)
    text = joined([found.text, *(ALSO[other] for other in others)])
    return found._replace(text=text, also=tuple(others))


def _unfinished(run: Run, best: CostedRoute, progress: Progress) -> Blame | None:
    if (found := finished_rerun(run, progress)) is None:
        return None
    cause, again = found
    values = {"budget": again.settings.max_nodes, "expanded": again.taken}
    if again.better_routes:
        text = Text("If it skips all repeated states, the same search finishes.")
        if cause is Cause.BUDGET:
            text = Text("With a budget of {budget:,}, the same search finishes.", **values)
    elif cause is Cause.BUDGET:
        text = Text(
            "With a budget of {budget:,}, the same search finds a route at step {expanded:,}.",
            **values,
        )
    else:
        text = Text(
            "If it skips all repeated states, the same search finds a route at step {expanded:,}.",
            **values,
        )
    return Blame(cause, NO_STATE, NO_NODE, best, text)


def _past_a_waiting_node(run: Run, best: CostedRoute, progress: Progress) -> CostedRoute:
    """Of several best routes, one on which an overestimate kept a node in the frontier."""
    problem, record = run.problem, run.record
    if not (run.algorithm.one_queue and has_true_costs(problem)):
        return best
    nodes = run.frontier(run.steps)
    left = estimates(true_costs(problem, False, progress), record.state[nodes])
    over = exceeds(run.settings.weight, record.h[nodes], left, float(problem.unit))
    nodes = nodes[over & ~costs_more(problem, record.g[nodes] + left, best.cost)]
    if not len(nodes):
        return best
    states = record.state[run.path_to(nodes[np.argmin(run.f(nodes))])]
    beginning = problem.fill_jumps(states) if run.algorithm.jumps else states
    return _completed(problem, beginning, best, progress)


def _completed(
    problem: Problem, beginning: Int64s, best: CostedRoute, progress: Progress
) -> CostedRoute:
    """A best route that begins with these states, which some best route is known to do."""
    if np.array_equal(beginning, best.states[: len(beginning)]):
        return best
    onward = problem.starting_at(int(beginning[-1]))
    rest = search(onward, onward.references()[0], progress)
    return with_costs(problem, np.append(beginning[:-1], rest.route_states)) if rest.route else best


class _Visits(NamedTuple):
    """The nodes of one side of the search whose states lie on the best route."""

    nodes: Ints
    along: Ints
    best_g: Bools
    taken: Bools


def _visits(run: Run, best: CostedRoute, backward: bool) -> _Visits:
    record = run.record
    nodes, along = best.visits(record)
    own = (record.marks[nodes] & BACKWARD != 0) == backward
    own &= not run.truncated  # Such a record cannot say what became of a state.
    nodes, along = nodes[own], along[own]
    best_g = ~costs_more(run.problem, record.g[nodes], (best.left if backward else best.g)[along])
    return _Visits(nodes, along, best_g, np.isin(nodes, record.taken))


def _overestimate(run: Run, best: CostedRoute, progress: Progress) -> Blame | None:
    """The overestimate on the best route: one that kept a node waiting, or else the greatest."""
    problem, weight, found = run.problem, run.settings.weight, []
    for backward in run.algorithm.directions:
        heuristic = build_heuristic(problem, str(run.settings.heuristic), backward, progress)
        h, left = estimates(heuristic, best.states), best.g if backward else best.left
        over = exceeds(weight, h, left, float(problem.unit))
        if not run.algorithm.forgets:
            over[-1 if backward else 0] = False  # A root's h matters only as a first bound.
        if not over.any():
            continue
        visits = _visits(run, best, backward)
        cheaply = np.isin(visits.along, visits.along[visits.taken & visits.best_g])
        stuck = over[visits.along] & visits.best_g & ~cheaply
        passed_over = over[visits.along] & ~np.isin(visits.along, visits.along[visits.taken])
        if stuck.any():
            place = int(visits.along[stuck].max())
        elif passed_over.any():
            place = int(visits.along[passed_over].min())  # Where the best route was given up.
        else:
            place = int(np.argmax(np.where(over, weight * h - left, -1)))
        here = visits.along == place
        taken = _cheapest(run, visits.nodes[here & visits.taken])
        # In deepening, a node that was cut off in an earlier round is no longer on show.
        node = taken if run.rounds and taken != NO_NODE else _cheapest(run, visits.nodes[here])
        state = int(best.states[place])
        claim = _overestimate_text(run, state, h[place], left[place])
        least = best.cost - int(left[place])
        text = joined([claim, _what_became_of(run, node, taken, least, h[place])])
        found.append((not stuck.any(), Blame(Cause.OVERESTIMATE, state, node, best, text)))
    return min(found, key=lambda each: each[0])[1] if found else None


def _cheapest(run: Run, nodes: Ints) -> int:
    """Of equals, the latest."""
    return int(nodes[::-1][np.argmin(run.record.g[nodes[::-1]])]) if len(nodes) else NO_NODE


def _overestimate_text(run: Run, state: int, h: int, left: int) -> Text:
    problem, weight = run.problem, run.settings.weight
    guess, truth = float(problem.as_costs(h, weight)), int(left) / problem.unit
    estimate = Text("h = {guess}", guess=guess)
    if weight != 1:
        plain = float(problem.as_costs(h))
        estimate = Text("w·h = {w} × {h} = {guess}", w=weight, h=plain, guess=guess)
    return Text(
        "At {node}, on the best route, {estimate}, but the true cost left is {left}.",
        node=problem.label(state),
        estimate=estimate,
        left=truth,
    ).apart(guess, truth)


def _what_became_of(run: Run, node: int, taken: int, least: int, h: int) -> Text:
    """What became of an overestimated state, in the numbers that its node shows."""
    problem, record = run.problem, run.record
    if node == NO_NODE:
        f = least / problem.unit + float(problem.as_costs(h, run.settings.weight))
        return Text("That makes the route look as dear as {f}.", f=f)
    f = float(run.f(node))
    if taken == NO_NODE:
        return Text("With f = {f}, the node was never taken.", f=f)
    if not costs_more(problem, record.g[taken], least):
        if run.rounds:
            return Text("It was taken, but only under a bound of at least its f = {f}.", f=f)
        return Text("That makes the route look as dear as {f}.", f=f)
    g, best_g = float(run.g(taken)), least / problem.unit
    return Text(
        "It was taken only by a dearer route, with g = {g}, though it can be reached for {least}.",
        g=g,
        least=best_g,
    ).apart(g, best_g)


def _goal_test(run: Run, best: CostedRoute) -> Blame:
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


def _no_reopening(run: Run, best: CostedRoute) -> Blame:
    found = []
    for backward in run.algorithm.directions:
        visits = _visits(run, best, backward)
        cheaply = visits.along[visits.taken & visits.best_g]
        offered = np.isin(visits.along + (1 if backward else -1), cheaply)
        for row in np.flatnonzero(visits.taken & ~visits.best_g):
            place = int(visits.along[row])
            g = int((best.left if backward else best.g)[place])
            found.append((not offered[row], g, int(visits.nodes[row])))
    if not found:
        text = Text("The search drops every cheaper route to a state that it has expanded.")
        return _first_difference(run, best, Cause.NO_REOPENING, text)
    _, g, node = min(found)
    text = Text(
        "{node} was expanded with g = {g}, though it can be reached for {least}. "
        "It was never reopened, so the cheaper route was lost.",
        node=run.label(node),
        g=float(run.g(node)),
        least=g / run.problem.unit,
    ).apart(float(run.g(node)), g / run.problem.unit)
    return Blame(Cause.NO_REOPENING, int(run.record.state[node]), node, best, text)


def _wrong_turn(run: Run, best: CostedRoute, progress: Progress) -> Blame:
    """Blame the first move after which the optimum could no longer be had."""
    problem, reason = run.problem, run.algorithm.why_not_optimal
    if not has_true_costs(problem):
        return _first_difference(run, best, Cause.IGNORES_COST, reason)
    assert run.route is not None
    # The record knows which of two edges between the same nodes was taken, if it got that far.
    own = CostedRoute(run.route.states, run.record.g[run.route.nodes])
    if run.truncated:
        own = with_costs(problem, own.states)
    least_total = own.g + estimates(true_costs(problem, False, progress), own.states)
    least_total[-1] = run.route.cost
    turn = int(np.argmax(costs_more(problem, least_total, best.cost)))
    best = _completed(problem, own.states[:turn], best, progress)
    state = int(own.states[turn])
    text = Text(
        "The wrong turn is from {before} to {node}: no route that takes it costs less than {cost}.",
        before=problem.label(int(own.states[turn - 1])),
        node=problem.label(state),
        cost=int(least_total[turn]) / problem.unit,
    ).apart(int(least_total[turn]) / problem.unit, best.cost / problem.unit)
    return Blame(Cause.IGNORES_COST, state, _on_route(run, turn), best, joined([reason, text]))


def _first_difference(run: Run, best: CostedRoute, cause: Cause, reason: Text) -> Blame:
    assert run.route is not None
    shared = min(len(run.route_states), len(best.states))
    differs = run.route_states[:shared] != best.states[:shared]
    if len(run.route.nodes) == len(run.route_states):
        # Two moves may join the same states at different costs.
        differs |= costs_more(run.problem, run.record.g[run.route.nodes[:shared]], best.g[:shared])
    place = int(np.argmax(differs)) if differs.any() else shared - 1
    state = int(run.route_states[place])
    text = Text("Its route leaves the best one at {node}.", node=run.problem.label(state))
    return Blame(cause, state, _on_route(run, place), best, joined([reason, text]))


def _on_route(run: Run, place: int) -> int:
    """The node at a place of the route, on which tree search may have a state twice."""
    assert run.route is not None
    nodes, state = run.route.nodes, run.route_states[place]
    if len(nodes) == len(run.route_states):
        return int(nodes[place])
    return int(nodes[run.record.state[nodes] == state].max(initial=NO_NODE))

"""Makes a failing case as small and as plain as it can be while it still fails."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace

from explorer.checking.cases import START, Case, Moves, lowered
from explorer.checking.judge import Failure

TRIED = 4
"""Shrinking can end where no single change helps, so it sets out from several failures."""


def smallest(failures: list[Failure], retry: Callable[[Case], Failure | None]) -> Failure:
    """With the most telling symptom that any small case shows."""
    ranked = sorted(failures, key=lambda each: (_is_large(each), each.symptom, _size(each)))
    alike = [each for each in ranked if each.symptom is ranked[0].symptom]
    # An endless search is the slowest to try, and its cases shrink well.
    tried = alike[: 1 if alike[0].trial.endless or _is_large(alike[0]) else TRIED]
    # The smallest often have two goals, where a third move would make a plainer example.
    tried += [each for each in alike[len(tried) :] if len(each.trial.case.goals) == 1][:1]
    best = min((_shrunk(each, retry) for each in tried), key=_size)
    renamed = retry(_renamed(best.trial.case))
    return renamed if renamed and renamed.symptom is best.symptom else best


def _size(failure: Failure) -> tuple[float, ...]:
    return failure.trial.case.size


def _is_large(failure: Failure) -> bool:
    return len(failure.trial.case.moves) > 6


def _shrunk(failure: Failure, retry: Callable[[Case], Failure | None]) -> Failure:
    while True:
        case = failure.trial.case
        simpler = (each for each in _simpler(case) if each.size < case.size)
        failures = (retry(each) for each in simpler if each.admissible)
        found = next((each for each in failures if each and each.symptom is failure.symptom), None)
        if found is None:
            return failure
        failure = found


def _simpler(case: Case) -> Iterator[Case]:
    """A consistent h stays consistent."""

    def changed(moves: Moves = case.moves, h: dict[str, float] = case.h) -> Case:
        goals = tuple(goal for goal in case.goals if goal in moves)
        other = Case(moves, goals, {state: h[state] for state in moves})
        return replace(other, h=lowered(other, other.h)) if case.consistent else other

    for state in case.moves:
        if state != START and case.goals != (state,):
            yield changed(_without(case.moves, state, bridged=False))
            yield changed(_without(case.moves, state, bridged=True))
    for a, b, _ in case.edges:
        yield changed(case.moves | {a: {s: c for s, c in case.moves[a].items() if s != b}})
    for goal in case.goals if len(case.goals) > 1 else ():
        yield replace(case, goals=(goal,))
    yield changed(h=dict.fromkeys(case.h, 0))
    scalings: list[Callable[[float], float]] = [
        lambda x: x / 10**6 if x % 10**6 == 0 else x,
        lambda x: x * 4,
        lambda x: math.ceil(x / 2),
    ]
    for scale in scalings:
        moves = {a: {b: scale(c) for b, c in out.items()} for a, out in case.moves.items()}
        yield changed(moves, {state: scale(h) for state, h in case.h.items()})
    for a, b, cost in case.edges:
        for lower in _lower(cost, 1):
            yield changed(case.moves | {a: case.moves[a] | {b: lower}})
    for state, h in case.h.items():
        for lower in _lower(h, 0):
            yield changed(h=case.h | {state: lower})


def _lower(value: float, least: int) -> list[float]:
    whole = math.ceil(value)
    lower = {least, *(whole - 2**power for power in range(whole.bit_length()))}
    return sorted(each for each in lower if each >= least)


def _without(moves: Moves, gone: str, bridged: bool) -> Moves:
    """If `bridged`, a move to that state leads on to its successors."""
    rest: Moves = {state: {} for state in moves if state != gone}
    for state, out in rest.items():
        for child, cost in moves[state].items():
            if child != gone:
                out[child] = cost
            elif bridged:
                beyond = moves[gone].items()
                out |= {s: cost + c for s, c in beyond if s != gone and s not in moves[state]}
    return rest


def _renamed(case: Case) -> Case:
    """S, then A, B and so on, and G for a goal."""
    order = dict.fromkeys([*(path[-1] for path in case.paths()), *case.moves])
    plain, goals = iter("ABCDEF"), iter("GH")
    names = {
        state: state if state == START else next(goals if state in case.goals else plain, state)
        for state in order
    }
    return Case(
        {names[a]: {names[b]: cost for b, cost in case.moves[a].items()} for a in order},
        tuple(names[goal] for goal in case.goals),
        {names[state]: case.h[state] for state in order},
    )

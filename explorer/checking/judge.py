"""Whether one trial is right, and what is worth remarking about a right one."""

import itertools
from collections import Counter
from collections.abc import Iterator
from enum import IntEnum, auto
from typing import NamedTuple

from explorer.checking.cases import START, Case
from explorer.checking.models import RIGHT, Model, Replay
from explorer.checking.trials import Trial
from explorer.domains.python.watch.recording import EXPAND, TEST
from explorer.search.algorithms.catalogue import ALGORITHMS
from explorer.text import Text

MAY_TEST_EARLY = ("bfs", "dfs", "greedy")
MAY_GO_ON = ("bfs", "dfs", "ucs")
"""Books on graph algorithms run these over the whole graph, and then read off the route."""
MAY_COPY_GRAPH = ("bfs", "ucs")
"""The route alone shows whether these are right, so their order may be out of sight."""


class Symptom(IntEnum):
    """The first makes the most telling example."""

    COSTLY = auto()
    MISSED = auto()
    ILLEGAL = auto()
    CRASH = auto()
    ENDLESS = auto()
    ORDER = auto()
    RESTARTS = auto()


class Failure(NamedTuple):
    trial: Trial
    symptom: Symptom
    text: Text
    """What was seen, with no guess at its cause."""


def failure(trial: Trial, algorithm: str) -> Failure | None:
    found = _wrong_answer(trial, algorithm) or _wrong_order(trial, algorithm)
    return found and Failure(trial, *found)


def _wrong_answer(trial: Trial, algorithm: str) -> tuple[Symptom, Text] | None:
    case, route, fault = trial.case, trial.route, trial.answer.fault
    if fault:
        kinds = {"crash": Symptom.CRASH, "never-ends": Symptom.ENDLESS}
        return kinds.get(fault.kind, Symptom.ILLEGAL), fault.text
    if route is None and START in case.goals:
        return Symptom.MISSED, Text("It finds no route, although the start is a goal.")
    if route is None:
        missed = Text("It finds no route, although there is one.")
        return (Symptom.MISSED, missed) if case.solvable else None
    if algorithm == "bfs" and len(route) - 1 > case.fewest_moves:
        text = Text(
            "Its route has {moves} moves, and the shortest has {fewest}.",
            moves=len(route) - 1,
            fewest=case.fewest_moves,
        )
        return Symptom.COSTLY, text
    # Only reopening makes A* optimal with an inconsistent h, and many books leave it out.
    owed = algorithm == "ucs" or (algorithm == "astar" and (case.consistent or _reopens(trial)))
    if owed and _is_costly(trial):
        text = Text(
            "Its route costs {cost}, and the cheapest costs {best}.",
            cost=float(case.cost(route)),
            best=float(case.costs_left[START]),
        )
        return Symptom.COSTLY, text
    return None


def _is_costly(trial: Trial) -> bool:
    return trial.route is not None and trial.case.cost(trial.route) > trial.case.costs_left[START]


def _wrong_order(trial: Trial, algorithm: str) -> tuple[Symptom, Text] | None:
    case, title = trial.case, ALGORITHMS[algorithm].title
    if algorithm == "astar" and not case.consistent:
        return None  # Books differ here: reopening or not, with f kept from falling or not.

    def replay(order: tuple[str, ...]) -> Replay | None:
        ways = (_replay(model, case, order, algorithm) for model in RIGHT[algorithm])
        return next(filter(None, ways), None)

    if algorithm == "dfs" and _goes_deep(trial):
        return None
    if algorithm in MAY_COPY_GRAPH and _copies_graph(trial):
        return None
    if not _has_right_order(trial, algorithm):
        order = trial.expanded
        steps = next(n for n in range(len(order)) if not replay(order[: n + 1]))
        before = replay(order[:steps])
        assert before
        if not before.waiting:
            text = Text("It expands {state}, which no move has led to.", state=order[steps])
            return Symptom.ORDER, text
        text = Text(
            "It expands {state} while {other} is waiting. {algorithm} takes {other} first.",
            state=order[steps],
            other=before.best()[0],
            algorithm=title,
        )
        return Symptom.ORDER, text
    if algorithm != "dfs":
        for state, times, entries, _ in _visits(trial):
            if times > entries:
                text = Text(
                    "It takes {state} again, although no new route has led there. "
                    "{algorithm} never goes back.",
                    state=state,
                    algorithm=title,
                )
                return Symptom.RESTARTS, text
    return None


def _replay(model: Model, case: Case, order: tuple[str, ...], algorithm: str) -> Replay | None:
    if algorithm in MAY_GO_ON:
        return next(Replay(model, case).followed(order, ignored=case.goals), None)
    # A goal that is expanded waits on, so that nothing worse may follow it.
    order = tuple(state for state in order if state not in case.goals)
    return next(Replay(model, case).followed(order), None)


def _has_right_order(trial: Trial, algorithm: str) -> bool:
    return any(_follows(model, trial, algorithm) for model in RIGHT[algorithm])


def _follows(model: Model, trial: Trial, algorithm: str) -> bool:
    orders = [trial.expanded, trial.tested] if _looks_ahead(trial) else [trial.expanded]
    return any(_replay(model, trial.case, order, algorithm) for order in orders)


def _goes_deep(trial: Trial) -> bool:
    """A stack may put a state that is met again on top, or leave it, and decide anew each time."""
    first, latest, done = {START: 0}, {START: 0}, set(trial.case.goals)
    for step, state in enumerate(trial.expansions, 1):
        newest = max((first[each] for each in first if each not in done), default=0)
        if state not in first or (state not in done and latest[state] < newest):
            return False
        done.add(state)
        for child in trial.case.moves[state]:
            first.setdefault(child, step)
            latest[child] = step
    return True


def _copies_graph(trial: Trial) -> bool:
    """Whether it asks once for the moves of every state that it can reach, before it asks again."""
    first = trial.expansions[: len(trial.expanded)]
    reachable = {START}.union(*(trial.case.moves[state] for state in first))
    return first == trial.expanded and reachable == {*first}


def _looks_ahead(trial: Trial) -> bool:
    """Whether it also asks for the successors of states that it does not take.

    The goal tests then show the order better, if there is one for each state on the route.
    """
    tested = {*trial.tested}
    return tested >= {*(trial.route or trial.expanded)} and (
        tested - {*trial.case.goals} <= {*trial.expanded}
    )


def _visits(trial: Trial) -> Iterator[tuple[str, int, int, int]]:
    """Each time that a state is tested and then expanded, which is how a search takes one.

    With it come the number of such visits, and how often it had been generated: by now, and by
    its first visit. A mere look at successors, as in adding up a route's cost, is no visit.
    """
    generated, times, last = Counter([START]), Counter[str](), None
    at_first: dict[str, int] = {}
    for before, (kind, state) in itertools.pairwise([(EXPAND, ""), *trial.calls]):
        if kind == EXPAND:
            if before == (TEST, state) and state != last:
                times[state], last = times[state] + 1, state
                at_first.setdefault(state, generated[state])
                yield state, times[state], max(1, generated[state]), at_first[state]
            generated.update(trial.case.moves[state].keys())


def _reopens(trial: Trial) -> bool:
    """Whether it takes a state more often than old entries in its queue could explain."""
    return any(times > entries for _, times, _, entries in _visits(trial))


def ends_as(model: Model, trial: Trial, any_route: bool = False) -> Replay | None:
    """The model's search, if it could expand the same states and then give the same answer."""
    case, route = trial.case, trial.route
    ends = [*case.goals, None] if any_route else [route[-1] if route else None]
    order = trial.expanded
    # Code may ask for the goal's successors just before it tests it.
    order = order[:-1] if order and order[-1] in ends else order
    for replay in Replay(model, case).followed(order):
        if any(map(replay.stops_at, ends)) and (any_route or replay.could_return(route or ())):
            return replay
    return None


def notes(trials: list[Trial], algorithm: str) -> list[Text]:
    """About a function that passed them all."""
    solved = [trial for trial in trials if trial.route]
    unsolved = [trial for trial in trials if not trial.route]
    remarks = {
        Text(
            "It never reopens a state. With an h that is admissible but not consistent, "
            "it can miss the cheapest route."
        ): algorithm == "astar" and any(map(_is_costly, solved)),
        Text(
            "It tests for the goal when a state is generated. Textbooks allow that for this search."
        ): algorithm in MAY_TEST_EARLY and any(map(_tests_early, solved)),
        Text(
            "It marks a state as visited when it is added to the stack. "
            "So its order can differ from that of the recursive search."
        ): algorithm == "dfs"
        and not all(_follows(RIGHT["dfs"][0], each, algorithm) for each in trials),
        Text(
            "It goes on after it could have stopped at a goal. On a large problem that is slow."
        ): algorithm in MAY_GO_ON and any(map(_goes_on, solved)),
        Text(
            "It reads the whole graph first, so its order cannot be seen. "
            "Only its routes were checked."
        ): algorithm in MAY_COPY_GRAPH
        and not all(_has_right_order(trial, algorithm) for trial in trials),
        Text(
            "It sometimes expands a state again by a route that is no cheaper. "
            "That only costs time."
        ): any(times > 1 for t in trials if t.case.consistent for _, times, _, _ in _visits(t)),
        Text("The route that it returns leaves out the start."): any(
            trial.returned == [*trial.route[1:]] != [] for trial in solved if trial.route
        ),
        Text("A route that it returns can pass through a state twice."): any(
            len({*trial.route}) < len(trial.route) for trial in solved if trial.route
        ),
        Text(
            "Where there is no route it returns an empty list, which also means that the start "
            "is a goal. None would be clearer."
        ): any(trial.returned == [] for trial in unsolved),
        Text("Where there is no route it raises an error or exits. None would be clearer."): any(
            trial.raised for trial in unsolved
        ),
    }
    return [text for text, holds in remarks.items() if holds]


def _tests_early(trial: Trial) -> bool:
    return not {*trial.tested} <= {*trial.expanded, *trial.case.goals}


def _goes_on(trial: Trial) -> bool:
    return START in trial.case.goals and len(trial.expanded) > 1

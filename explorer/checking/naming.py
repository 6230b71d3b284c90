"""Names a fault, but only one that explains everything that the function did."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

from explorer.checking.cases import START, Case
from explorer.checking.judge import MAY_TEST_EARLY, Failure, Symptom, ends_as
from explorer.checking.models import RIGHT, Model, Move, Replay, Second, path_cost, plus_h
from explorer.checking.trials import Trial
from explorer.search.algorithms.catalogue import ALGORITHMS
from explorer.text import Text, joined

WEIGHTS = (*(twentieths / 20 for twentieths in range(21, 41)), 2.5, 3, 4, 5, 10)
ANY_OF_EQUALS = Second.FIRST_OF_EQUALS, Second.LAST_OF_EQUALS


class Cause(NamedTuple):
    name: str
    sentence: Callable[[Trial], Text]
    """For the example that is shown."""


TRAITS: dict[Text, Callable[[Case], bool]] = {
    Text("It fails only where there is no route."): lambda case: not case.solvable,
    Text("It fails only where there are several goals."): lambda case: len(case.goals) > 1,
    Text("It fails only where costs are fractions."): lambda case: any(
        cost % 1 for _, _, cost in case.edges
    ),
    Text("It fails only where costs are large."): lambda case: any(
        cost > 1000 for _, _, cost in case.edges
    ),
}
"""Each is true of few problems, so several failures that all share it are a clue."""
KEEPS_STATE = Cause(
    "keeps-state",
    lambda trial: Text(
        "You keep something from one call to the next, in a global variable or a default "
        "argument. The first search is right, and later ones go wrong."
    ),
)


def diagnose(trials: list[Trial], failures: list[Failure], algorithm: str) -> Cause:
    symptoms, failed = {each.symptom for each in failures}, [each.trial for each in failures]
    if symptoms == {Symptom.CRASH}:
        text = Text("Your code stops with an error.")
        if not any(trial.case.solvable for trial in failed):
            text = Text("Your search is right where there is a route. Elsewhere, return None.")
        return Cause("crash", _always(text))
    if symptoms == {Symptom.ENDLESS}:
        return Cause("never-ends", _why_endless)
    if all(map(_skips_start, failed)):
        return Cause(
            "start-not-tested", lambda trial: Text("You never test whether the start is a goal.")
        )
    if symptoms & {Symptom.CRASH, Symptom.ENDLESS, Symptom.RESTARTS}:
        return _unknown(failed)
    # The trials that passed are evidence too, except where the books themselves differ.
    evidence = [*failed, *(trial for trial in trials if trial.case.consistent)]
    if symptoms <= {Symptom.COSTLY, Symptom.ILLEGAL} and all(
        any(ends_as(model, trial, any_route=True) for model in _forms(algorithm))
        for trial in evidence
    ):
        text = Text("Your search takes the states in the right order, but returns the wrong route.")
        return Cause("wrong-route", _always(text))
    if Symptom.ILLEGAL not in symptoms:
        for cause, models in _suspects(algorithm):
            if all(any(_explains(model, trial) for model in models) for trial in evidence):
                return cause
    return _unknown(failed)


def _unknown(failed: list[Trial]) -> Cause:
    clues = [text for text, has in TRAITS.items() if all(has(trial.case) for trial in failed)]
    text = joined([Text("The cause is unknown."), *clues[: len(failed) > 4]])
    return Cause("other", _always(text))


def _explains(model: Model, trial: Trial) -> bool:
    return bool(ends_as(model, trial)) or (model.early and _skips_start(trial))


def _skips_start(trial: Trial) -> bool:
    ran = not trial.answer.fault
    return ran and START in trial.case.goals and trial.tested[:1] != (START,)


def _forms(algorithm: str) -> tuple[Model, ...]:
    early = [replace(model, early=True) for model in RIGHT[algorithm]]
    return (*RIGHT[algorithm], *early) if algorithm in MAY_TEST_EARLY else RIGHT[algorithm]


def _suspects(algorithm: str) -> Iterator[tuple[Cause, tuple[Model, ...]]]:
    """Each fault that this algorithm can have, with the forms that the faulty search can take."""

    def suspect(name: str, text: Text, *models: Model) -> tuple[Cause, tuple[Model, ...]]:
        seconds = Second.REPLACES, Second.REOPENS, Second.BOTH_WAIT, *ANY_OF_EQUALS
        return Cause(name, _always(text)), sum((each.variants(*seconds) for each in models), ())

    right = RIGHT[algorithm][0]
    if algorithm in ("astar", "ucs"):
        early = tuple(replace(model, early=True) for model in RIGHT[algorithm])
        yield Cause("early-goal-test", _why_early), early
        yield Cause("closed-when-generated", _why_dropped), right.variants(Second.DROPPED)
        yield Cause("stale-priority", _why_stale), right.variants(Second.KEEPS_KEY)
        last = right.variants(Second.OVERWRITES, Second.OVERWRITES_KEY)
        yield Cause("keeps-last-route", _why_overwritten), last
        text = Text("You order the frontier by h alone, so the cost so far, g, plays no part.")
        yield Cause("ignores-g", _always(text)), _forms("greedy")
        text = Text("Your g is the cost of the last move only. Add the parent's g to it.")
        yield suspect("last-move-only", text, replace(right, value=lambda g, move: move.cost))
        text = Text("You give each successor the g of its parent, without the cost of the move.")
        late = replace(right, key=lambda g, move: right.key(g - move.cost, move))
        yield suspect("g-of-parent", text, late)
    if algorithm == "ucs":
        text = Text("You take states by their number of moves, so their cost, g, plays no part.")
        yield Cause("ignores-g", _always(text)), _forms("bfs")
    if algorithm in ("astar", "greedy"):
        text = Text("You order the frontier by g alone, so h plays no part. That is uniform cost.")
        yield Cause("ignores-h", _always(text)), _forms("ucs")
    if algorithm == "astar":
        text = Text(
            "You add h into g, so the h of every state on a route is counted in its cost. "
            "Keep g apart from f."
        )
        summed = Model(lambda g, move: g + move.cost + move.h)
        yield suspect("h-in-g", text, summed, replace(summed, key=plus_h))
        text = Text("Your g counts the moves. It should add up their costs.")
        yield suspect("counts-moves", text, replace(right, value=lambda g, move: g + 1))
        text = Text("You give each successor the h of its parent, and not its own.")
        yield suspect("h-of-parent", text, Model(path_cost, lambda g, move: g + move.parent_h))
        text = Text("You subtract h from g. A* adds them.")
        yield suspect("subtracts-h", text, _weighted(-1))
        text = Text("Your f gives h more weight than g, so it can overestimate.")
        for weight in WEIGHTS:
            yield suspect("inflated-h", text, _weighted(weight))
    if algorithm in ("astar", "ucs", "greedy"):
        text = Text("You take the state with the highest priority value first. Take the lowest.")
        yield suspect(
            "highest-first", text, replace(right, key=lambda g, move: -right.key(g, move))
        )
        text = Text(
            "Your queue is ordered by the states’ names. "
            "Put the priority first in each entry, as in (priority, state)."
        )
        yield suspect("ordered-by-state", text, replace(right, key=_alphabetical))
    for other in RIGHT:
        if other != algorithm:
            names = {"found": ALGORITHMS[other].title, "wanted": ALGORITHMS[algorithm].title}
            text = Text("This is another search: {found}, and not {wanted}.", **names)
            yield Cause("wrong-algorithm", _always(text)), _forms(other)


def _alphabetical(value: float, move: Move) -> float:
    return int.from_bytes(move.state.ljust(3).encode())


def _weighted(weight: float) -> Model:
    return Model(path_cost, lambda g, move: g + weight * move.h)


def _always(text: Text) -> Callable[[Trial], Text]:
    return lambda trial: text


def _why_endless(trial: Trial) -> Text:
    state, times = Counter([START, *trial.expansions]).most_common(1)[0]
    if times > 20 and trial.case.has_cycle:
        return Text(
            "Your search expands {state} again and again, and never ends. "
            "It must remember the states that it has expanded.",
            state=state,
        )
    return Text("Your search never ends.")


def _why_early(trial: Trial) -> Text:
    if not trial.route:
        return Text("You test for the goal when a state is generated, and not when it is taken.")
    return Text(
        "You stop as soon as {goal} is generated, while a cheaper route is still waiting. "
        "Test for the goal when a state is taken.",
        goal=trial.route[-1],
    )


def _second_route(trial: Trial, better: bool = True) -> dict[str, str]:
    """The first waiting state to which a better route was found, or a worse, and through where."""
    replay = Replay(RIGHT["ucs"][0], trial.case)
    for parent in trial.expanded:
        g = replay.entries[parent].value
        for state, cost in trial.case.moves[parent].items():
            if state in replay.waiting - {parent}:
                saved = replay.entries[state].value - g - cost
                if saved > 0 if better else saved < 0:
                    return {"state": state, "parent": parent}
        replay.expand(parent)
    return {"state": "…", "parent": "…"}


def _why_dropped(trial: Trial) -> Text:
    return Text(
        "You mark {state} as visited when it is added, "
        "so the cheaper route through {parent} is thrown away.",
        **_second_route(trial),
    )


def _why_stale(trial: Trial) -> Text:
    return Text(
        "You find the cheaper route to {state} through {parent}, "
        "but {state} keeps its old place in the queue.",
        **_second_route(trial),
    )


def _why_overwritten(trial: Trial) -> Text:
    return Text(
        "You replace the route to {state} with the one through {parent}, although it costs more.",
        **_second_route(trial, better=False),
    )

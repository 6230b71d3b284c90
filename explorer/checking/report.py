"""Checks one function, in this process."""

import contextlib
import itertools
import os
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, TypedDict

from explorer.api import solve
from explorer.checking.cases import OPTIONAL, Case, is_wanted, make_cases
from explorer.checking.judge import Failure, failure, notes
from explorer.checking.models import RIGHT
from explorer.checking.naming import KEEPS_STATE, Cause, diagnose
from explorer.checking.shrink import smallest
from explorer.checking.trials import Runner, Trial
from explorer.compiled import interpreted
from explorer.domains.graph.problem import Graph
from explorer.domains.python.faults import Function
from explorer.domains.python.watch.functions import SearchFunction, split_name
from explorer.errors import InputError
from explorer.games import trees
from explorer.games.catalogue import TREE
from explorer.own_games.checking import check_search
from explorer.own_games.code import GameCode
from explorer.own_games.names import SEARCH_NAMES
from explorer.own_games.small_trees import make_trees
from explorer.search.choices import check_choice
from explorer.text import Text, joined

CHECKED = *RIGHT, *SEARCH_NAMES
LONGEST_ORDER = 50


@dataclass(frozen=True)
class Task:
    """What a function is to be tried as, and on which problems."""

    algorithm: str
    seed: int = 0
    without: tuple[str, ...] = ()
    """Kinds of problem to leave out."""

    def __post_init__(self) -> None:
        check_choice("algorithm", self.algorithm, CHECKED)
        for kind in self.without:
            check_choice("without", kind, OPTIONAL)

    def cases(self) -> list[Case]:
        return make_cases(self.seed, self.without)

    @property
    def on_trees(self) -> bool:
        """Whether it is a game search."""
        return self.algorithm in SEARCH_NAMES

    @property
    def problems(self) -> int:
        return len(make_trees(self.seed) if self.on_trees else self.cases())


class Result(TypedDict):
    """With the keys of `solve --json`."""

    outcome: str
    cost: float | None
    path: list[str]
    order: list[str]


@dataclass(frozen=True)
class Report:
    algorithm: str
    function: str
    """Its name, if the file could be loaded."""
    problems: int
    passed: int
    notes: tuple[Text, ...] = ()
    fault: str | None = None
    cause: Text | None = None
    """The sentence that names the fault."""
    symptom: Text | None = None
    """What goes wrong on the example."""
    example: Trial | None = None

    @property
    def correct(self) -> bool:
        return self.fault is None

    @property
    def counterexample(self) -> str | None:
        """As a typed graph."""
        return self.example.case.typed() if self.example else None

    @cached_property
    def graph(self) -> Graph | None:
        """The counterexample, as a problem to search."""
        return self.example.case.graph() if self.example else None

    @cached_property
    def expected(self) -> Result | None:
        """What the built-in search does on the counterexample."""
        if self.graph is None:
            return None
        with interpreted():
            run = solve(self.graph, algorithm=self.algorithm)
        order = self.graph.values(run.taken_states[1:])
        return Result(outcome=str(run.outcome), cost=run.cost, path=run.path, order=order)

    @property
    def got(self) -> Result | None:
        """What the function does on it. The outcome may also be the kind of its fault."""
        if self.example is None:
            return None
        answer, path = self.example.answer, list(self.example.route or ())
        outcome = answer.fault.kind if answer.fault else "solved" if path else "no-path"
        goal = [] if self.fault == "early-goal-test" else path[-1:]
        order = [state for state, _ in itertools.groupby([*self.example.expansions, *goal])]
        return Result(outcome=outcome, cost=answer.cost, path=path, order=order[:LONGEST_ORDER])

    @property
    def text(self) -> Text:
        if self.correct:
            return Text("It passes all {problems} problems.", problems=self.problems)
        return joined(each for each in (self.cause, self.symptom) if each)

    @property
    def message(self) -> str:
        return str(self.text)


@dataclass(frozen=True)
class TreeReport(Report):
    """Of a game search. Its results have the keys `value`, `move` and `leaves`."""

    tree: trees.Tree | None = None
    results: tuple[Any, Any] = None, None

    @property
    def counterexample(self) -> str | None:
        """As `move` takes it."""
        return None if self.tree is None else f"{TREE}{trees.write(self.tree)}"

    @property
    def expected(self) -> Any:
        return self.results[0]

    @property
    def got(self) -> Any:
        return self.results[1]


def examine_on_trees(
    load: Callable[[], Function], task: Task, before: Callable[[trees.Tree], object] = id
) -> Report:
    """What the code prints is dropped. `before` is told of each tree that is about to be tried."""
    with _silence():
        search = load()
        found = check_search(search, task.algorithm, task.seed, before)
    name = getattr(search, "__name__", "")
    counts = task.algorithm, name, found.trees, found.passed, tuple(found.notes)
    told = found.fault, found.cause, found.symptom
    return TreeReport(*counts, *told, None, found.counterexample, (found.expected, found.got))


def game_search(path: Path, name: str | None, algorithm: str) -> Function:
    return GameCode.load(f"{path}:{name}" if name else path).function(algorithm)


def check(
    search: Function | str | Path, algorithm: str, *, seed: int = 0, without: Sequence[str] = ()
) -> Report:
    """Try a function, or `mine.py[:FUNCTION]`, as bfs, dfs, ucs, greedy, astar, minimax or
    alphabeta.

    The code runs in this process. `without` may list "cycles" and "no-route".
    """
    task = Task(algorithm, seed, (without,) if isinstance(without, str) else tuple(without))
    if task.on_trees:
        return examine_on_trees(
            lambda: search if callable(search) else game_search(*named_file(search), algorithm),
            task,
        )
    if callable(search):
        return examine(lambda: Runner(SearchFunction.of(search)), task)
    path, name = named_file(search)
    return examine(lambda: Runner.load(path, name, algorithm), task)


def named_file(name: str | Path) -> tuple[Path, str | None]:
    if found := split_name(name):
        return found
    raise InputError(
        Text(
            "{name} is not a Python file or a folder. Give FILE.py or FILE.py:FUNCTION.",
            name=str(name),
        )
    )


def examine(load: Callable[[], Runner], task: Task) -> Report:
    """What the code prints is dropped."""
    with _silence():
        return _examine(load(), task)


@contextlib.contextmanager
def _silence() -> Iterator[None]:
    with (
        Path(os.devnull).open("w", encoding="utf-8", errors="replace") as nowhere,
        contextlib.redirect_stdout(nowhere),
    ):
        yield


def _examine(run: Runner, task: Task) -> Report:
    cases, algorithm = task.cases(), task.algorithm

    def retry(case: Case) -> Failure | None:
        return failure(run(case), algorithm) if is_wanted(case, task.without) else None

    def try_all() -> tuple[list[Trial], list[Failure]]:
        trials = [run(case) for case in cases]
        return trials, [found for trial in trials if (found := failure(trial, algorithm))]

    def failed(cause: Cause, example: Failure) -> Report:
        counts = run.search.name, len(cases), len(cases) - len(failures)
        sentence, trial = cause.sentence(example.trial), example.trial
        return Report(algorithm, *counts, (), cause.name, sentence, example.text, trial)

    trials, failures = try_all()
    if not failures:
        remarks = tuple(notes(trials, algorithm))
        return Report(algorithm, run.search.name, len(cases), len(cases), remarks)
    # An example must fail when it is opened by itself, in a file that has only just been loaded.
    run.reloads = True
    if not all(_alike(run(each.trial.case), each.trial) for each in failures[:3]):
        trials, fresh = try_all()
        if not fresh:
            return failed(KEEPS_STATE, _second_call(run, failures, retry))
        failures = fresh
    else:
        run.reloads = False
    return failed(diagnose(trials, failures, algorithm), smallest(failures, retry))


def _alike(first: Trial, second: Trial) -> bool:
    """An endless search may have been stopped sooner the second time."""
    both_endless = first.endless and second.endless
    return both_endless or (first.calls, first.route) == (second.calls, second.route)


def _second_call(
    run: Runner, failures: list[Failure], retry: Callable[[Case], Failure | None]
) -> Failure:
    """An example that goes wrong when it is searched twice, if there is one."""

    def twice(case: Case) -> Failure | None:
        run.reloads = True
        run(case)
        run.reloads = False
        return retry(case)

    again = next(filter(None, (twice(each.trial.case) for each in failures[:30])), None)
    return smallest([again], twice) if again else failures[0]

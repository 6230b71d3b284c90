"""Calls a user's search on one case, and stops it if it would never end."""

import contextlib
import dis
import queue
import random
import sys
import threading
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from types import CodeType, FrameType
from typing import Any, NamedTuple, Self, cast

from explorer.checking.cases import START, Case
from explorer.domains.python.modules import read_code
from explorer.domains.python.watch.answers import Answer, Fault
from explorer.domains.python.watch.attempt import attempt
from explorer.domains.python.watch.functions import SearchFunction, load_search
from explorer.domains.python.watch.recording import (
    EXPAND,
    TEST,
    CallLog,
    OverBudget,
    PlainProblem,
)
from explorer.text import Text


class Budget(NamedTuple):
    """For each state of a case. Work is counted and not timed, so a busy computer is as fair."""

    calls: int
    lines: int


AMPLE = Budget(1000, 300_000)
SHORT = Budget(70, 2000)
"""Once a search has overrun the ample budget it has failed, and need not be waited for again."""
JUMP_TO_ITSELF = bytes([dis.opmap["JUMP_BACKWARD"], 1])
"""`while True: pass`, which never begins a new line."""


@dataclass(frozen=True)
class Trial:
    case: Case
    answer: Answer
    calls: tuple[tuple[int, str], ...] = ()
    """Each expansion and goal test, as EXPAND or TEST and the state."""
    raised: bool = False
    """Whether it said that there is no route by raising an exception or by exiting."""
    returned: list[str] | None = None
    """What it returned, if that is a list of strings."""

    @cached_property
    def route(self) -> tuple[str, ...] | None:
        return None if self.answer.route is None else tuple(self.answer.route)

    @cached_property
    def expansions(self) -> tuple[str, ...]:
        return tuple(state for kind, state in self.calls if kind == EXPAND)

    @cached_property
    def expanded(self) -> tuple[str, ...]:
        """In the order of first expansion. Code may well ask for the same successors twice."""
        return tuple(dict.fromkeys(self.expansions))

    @cached_property
    def tested(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(state for kind, state in self.calls if kind == TEST))

    @property
    def endless(self) -> bool:
        return self.answer.fault is not None and self.answer.fault.kind == "never-ends"


class Runner:
    """Makes trials of one function. `before` is told of each case that is about to be tried."""

    def __init__(
        self,
        search: SearchFunction,
        code: CodeType | None = None,
        before: Callable[[Case], None] = lambda case: None,
    ) -> None:
        self.search, self._code, self._before = search, code, before
        self.reloads = False
        """Whether the file's `code` is run before each trial, so that no two share a variable."""
        self._budget = AMPLE

    @classmethod
    def load(
        cls, path: Path, name: str | None, algorithm: str, *before: Callable[[Case], None]
    ) -> Self:
        search = load_search(path, name, algorithm)
        return cls(
            search, compile(read_code(path), search.file, "exec", dont_inherit=True), *before
        )

    def __call__(self, case: Case) -> Trial:
        self._before(case)
        if self.reloads and self._code:
            # Importing its helper modules again, as a real load does, would take too long.
            names = {"__name__": self.search.function.__module__, "__file__": self.search.file}
            with contextlib.suppress(Exception, SystemExit):
                exec(self._code, names)
                self.search = replace(self.search, function=cast("Any", names[self.search.name]))
        trial = _Call(self.search, case, self._budget).trial()
        if trial.endless:
            self._budget = SHORT
        return trial


class _Call:
    def __init__(self, search: SearchFunction, case: Case, budget: Budget) -> None:
        self._search, self._case = search, case
        self._log = CallLog(budget.calls * len(case.moves))
        self._lines_left = budget.lines * min(len(case.moves), 6)
        self._moves = {
            state: [(child, f"to {child}", cost) for child, cost in moves.items()]
            for state, moves in case.moves.items()
        }
        self._folder = str(Path(search.file).parent).removeprefix(".") or search.file
        self._threads = threading.active_count()
        self._stuck: Text | None = None
        self._raised = False
        self._returned: list[str] | None = None

    def trial(self) -> Trial:
        case, tracer, chance = self._case, sys.gettrace(), random.getstate()
        goal = {state: state in case.goals for state in case.moves}
        problem = PlainProblem(
            START, self._moves_of, goal.__getitem__, case.h.__getitem__, case.goals
        )
        random.seed(0)  # So that a search that breaks ties by chance does the same each time.
        sys.settrace(self._entered)
        try:
            answer = attempt(replace(self._search, function=self._run), problem, self._log)
        finally:
            sys.settrace(tracer)
            random.setstate(chance)
        if self._stuck:
            answer = Answer(fault=Fault("never-ends", self._stuck))
        calls = tuple(
            (kind, state) for kind, state, _ in self._log.calls() if kind in (EXPAND, TEST)
        )
        return Trial(case, answer, calls, self._raised, self._returned)

    def _moves_of(self, state: str) -> list[tuple[str, str, float]]:
        # Adding up the cost of an ever longer list of actions is work too, and is not logged.
        self._lines_left -= 10
        if self._lines_left < 0:
            raise OverBudget
        return self._moves[state]

    def _run(self, problem: Any, **heuristics: Any) -> Any:
        try:
            answer = self._search.function(problem, **heuristics)
        except RecursionError:
            self._stuck = Text("It calls itself again and again, until Python stops it.")
            raise
        except (Exception, SystemExit) as error:
            reachable = {path[-1] for path in self._case.paths()}
            finished = not self._case.solvable and reachable <= {*self._log.states(EXPAND)}
            self._raised = finished and _is_deliberate(error, problem)
            if self._raised:
                return None
            raise
        if type(answer) is list and all(type(item) is str for item in answer):
            self._returned = answer[:]
        return answer

    def _entered(self, frame: FrameType, event: str, value: object) -> Any:
        if frame.f_code is queue.Queue.get.__code__:
            names, alone = frame.f_locals, threading.active_count() <= self._threads
            if alone and names["block"] and names["timeout"] is None and names["self"].empty():
                assert frame.f_back
                self._stop(
                    Text(
                        "{file}, line {line}: get() waits for ever on an empty queue.",
                        **_place(frame.f_back),
                    )
                )
        if not frame.f_code.co_filename.startswith(self._folder):
            return None
        if JUMP_TO_ITSELF in frame.f_code.co_code:
            frame.f_trace_opcodes = True
        return self._counted

    def _counted(self, frame: FrameType, event: str, value: object) -> Any:
        self._lines_left -= 1
        if self._lines_left < 0 and event in ("line", "opcode"):
            self._stop(Text("{file}, line {line}: this loop goes on for ever.", **_place(frame)))
        return self._counted

    def _stop(self, why: Text) -> None:
        self._stuck = why
        raise OverBudget


def _place(frame: FrameType) -> dict[str, object]:
    return {"file": Path(frame.f_code.co_filename).name, "line": frame.f_lineno}


def _is_deliberate(error: BaseException, problem: object) -> bool:
    """An exit, or a `raise` in the search itself. That of an empty queue does not count."""
    last = error.__traceback__
    while last and last.tb_next:
        last = last.tb_next
    assert last
    frame = last.tb_frame
    is_raise = dis.opname[frame.f_code.co_code[last.tb_lasti]] == "RAISE_VARARGS"
    in_search = any(value is problem for value in frame.f_locals.values())
    return isinstance(error, SystemExit) or (is_raise and in_search)

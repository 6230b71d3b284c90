"""A problem that a user has written as functions."""

import ctypes
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Self

import numpy as np

from explorer.compiled import compilable
from explorer.compiled.arrays import Int32s, Rows
from explorer.compiled.callbacks import Callback, call_back, callback
from explorer.domains.python.faults import Function, shown
from explorer.domains.python.heuristic import callback_heuristic, no_estimate
from explorer.domains.python.states import MOST_MOVES, ROW, LiveStateTable, StateTable
from explorer.errors import InputError
from explorer.progress import Progress
from explorer.search.choices import check_choice
from explorer.search.problem import MOVE, Heuristic, Host, Problem, Space
from explorer.search.settings import COMMON_ORDERS, Settings
from explorer.text import Text


@compilable
class CallbackMoves(NamedTuple):
    write_moves: Callback
    test_goal: Callback

    def successors(self, state: int, parent: int, moves: Rows) -> int:
        return call_back(self.write_moves, state, moves.ctypes.data)

    def prefetch(self, state: int, table: Int32s) -> None:
        pass

    def is_goal(self, state: int) -> bool:
        return call_back(self.test_goal, state, 0) != 0

    def tie_rank(self, state: int, parent: int) -> int:
        return 0


@dataclass(frozen=True, eq=False)
class PythonProblem(Problem):
    table: StateTable = field(repr=False)
    functions: Mapping[str, Function | None]
    """The heuristics by name; None for each if the code is elsewhere."""
    file: str = ""
    remote_host: Host | None = None

    domain = "python"
    successor_orders = ("default", "reverse", *COMMON_ORDERS)
    option_names = ()
    reversible = False
    usual_budget = 1_000_000

    @classmethod
    def from_functions(
        cls,
        start: Hashable,
        successors: Callable[[Any], Iterable[tuple[Hashable, float]]],
        is_goal: Callable[[Any], object],
        h: Callable[[Any], float] | None = None,
    ) -> Self:
        """`successors(state)` gives pairs of a next state and the cost of the move."""
        return cls(LiveStateTable(start, successors, is_goal), {"h": h} if h else {})

    @property
    def unit(self) -> int:
        return self.table.unit

    @property
    def rounds_costs(self) -> bool:
        return True

    @property
    def branching(self) -> int:
        return MOST_MOVES

    @property
    def state_count(self) -> None:
        return None

    @property
    def start_state(self) -> int:
        return 0

    @property
    def goal_states(self) -> Sequence[int]:
        """Those that have been met so far."""
        return sorted(self.table.goals)

    @property
    def heuristics(self) -> Mapping[str, Text]:
        return {name: Text("{name}", name=name) for name in self.functions} | {"zero": Text("Zero")}

    @property
    def admissible(self) -> Sequence[str]:
        return ("zero",)

    def host(self, heuristic: str | None) -> Host | None:
        return self.remote_host

    def check_order(self, order: str) -> None:
        check_choice("successors", order, self.successor_orders)

    def space(self, settings: Settings, backward: bool = False) -> Space:
        reverse = settings.successors == "reverse"
        moves_of, goals = self.table.moves, self.table.goals

        def write_moves(state: int, address: int) -> int:
            rows = moves_of(state)
            if reverse:
                rows = np.frombuffer(rows, MOVE)[::-1].tobytes()
            ctypes.memmove(address, rows, len(rows))
            return len(rows) // ROW.size

        return CallbackMoves(callback(write_moves), callback(lambda state, _: state in goals))

    def heuristic(self, name: str, backward: bool, progress: Progress) -> Heuristic:
        return callback_heuristic(self.functions.get(name) or no_estimate, self)

    def value_reader(self) -> Callable[[int], Any]:
        return self.table.value

    def label(self, state: int) -> str:
        return self.table.label(int(state))

    def state_of(self, value: Any) -> int:
        wanted = "".join(shown(value, str).split())
        for state in range(self.table.count):
            if "".join(self.label(state).split()) == wanted:
                return state
        raise InputError(Text("No search has met the state {state}.", state=shown(value, str)))

    def with_options(self, **options: Any) -> Self:
        for name in options:
            raise InputError(Text("A Python problem has no option “{name}”.", name=name))
        return self

    def shares_states(self, other: Problem) -> bool:
        return isinstance(other, PythonProblem) and other.table is self.table

"""What a domain gives the search.

Inside the engine a state is an integer and a cost is a whole number of the problem's `unit`,
so that costs which are equal on paper tie.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Protocol, Self

import numpy as np

from explorer.compiled import inline
from explorer.compiled.arrays import Floats, Int32s, Int64s, Rows, struct
from explorer.display import Displayable
from explorer.progress import Progress
from explorer.search.settings import COMMON_ORDERS, Settings
from explorer.text import Text

NO_STATE = -1
INFINITY = 1 << 61
"""The cost of no route. Two of them still add up without overflow."""
MOVE = struct(state="i8", cost="i8")


class Space(Protocol):
    """The moves of a problem, as a `compilable` NamedTuple."""

    def successors(self, state: int, parent: int, moves: Rows) -> int:
        """Write the state's moves with `add_move`, and return how many there are."""

    def prefetch(self, state: int, table: Int32s) -> None:
        """The state now waits. Prefetch what expanding it will read, of the reached table too."""

    def is_goal(self, state: int) -> bool: ...

    def tie_rank(self, state: int, parent: int) -> int:
        """For the domain's own tie rules: the lowest rank, from 0 to 2³¹ − 1, leaves first."""


class Heuristic(Protocol):
    """An h, as a `compilable` NamedTuple."""

    def estimate(self, state: int) -> int: ...


class Moves(Protocol):
    """Numbered moves, which a depth-first search makes one at a time. A `compilable` NamedTuple.

    Move 0 leads from the start to itself, at no cost.
    """

    def after(self, move: int, state: int, parent: int, free: int, step: int) -> tuple[int, int]:
        """The range of the moves from the state to which `move` led.

        The numbers from `free` up are not in use on the path.
        """

    def make(self, move: int, state: int) -> tuple[int, int]:
        """The state to which the move leads, and its cost."""

    def estimate(self, heuristic: Heuristic, move: int, parent: int, h: int, state: int) -> int:
        """The h of the state to which the move led, from a parent whose h is given."""

    def is_goal(self, state: int) -> bool: ...

    def has_room(self, free: int) -> bool:
        """Whether `after` may be called."""


class LinesOfSight(Protocol):
    """Straight lines between states, as a `compilable` NamedTuple."""

    def is_clear(self, start: int, end: int) -> bool: ...

    def cost(self, start: int, end: int) -> int: ...


class Host(Protocol):
    """Another process, which holds a user's code. Work that would call the code is sent there."""

    @property
    def chosen(self) -> bool:
        """Whether the user has chosen to run the code. Until then all work is refused."""

    def call(
        self, work: Callable[..., Any], problem: "Problem", *arguments: Any, progress: Progress
    ) -> Any:
        """The result of `work(problem, *arguments, progress)`."""


class OwnHeuristic(Protocol):
    """A heuristic that a user has added to a problem."""

    @property
    def name(self) -> str: ...

    @property
    def title(self) -> Text: ...

    @property
    def host(self) -> Host | None: ...

    def build(self, problem: "Problem", backward: bool) -> Heuristic: ...


@dataclass(frozen=True, eq=False)
class OwnSearch(ABC):
    """A search function that a user has added to a problem."""

    name: str
    """As `Settings.algorithm` has it."""
    host: Host | None = None

    @abstractmethod
    def snapshots(
        self, problem: "Problem", settings: Settings, progress: Progress
    ) -> Iterator[Any]:
        """Its Run as that grows, for resolved settings."""


@inline
def add_move(moves: Rows, count: int, state: int, cost: int) -> int:
    moves[count].state = state
    moves[count].cost = cost
    return count + 1


@dataclass(frozen=True, eq=False)
class Problem(Displayable, ABC):
    """An immutable search problem. An edit makes a new one."""

    own: tuple[OwnHeuristic | OwnSearch, ...] = field(default=(), kw_only=True, repr=False)
    """The user's heuristics and searches, on offer beside the program's."""

    domain: ClassVar[str]
    option_names: ClassVar[tuple[str, ...]] = ("start", "goal")
    tie_rules: ClassVar[tuple[str, ...]] = ()
    """Beyond fifo, lifo, low-h and random, which every domain has."""
    successor_orders: ClassVar[tuple[str, ...]] = ("default", *COMMON_ORDERS)
    by_hand: ClassVar[tuple[str, ...]] = ()
    """The heuristics that a student can work out from the picture."""
    reversible: ClassVar[bool] = True
    """Whether the goals can be listed and the moves run backwards."""
    usual_budget: ClassVar[int | None] = None
    """The default budget, where a node costs far more than its row of the record."""

    @property
    @abstractmethod
    def unit(self) -> int:
        """The whole number that stands for a cost of 1."""

    @property
    def rounds_costs(self) -> bool:
        """Whether the loops must allow for rounding, at some cost in speed, to see every tie."""
        return False

    @property
    @abstractmethod
    def branching(self) -> int:
        """The most moves that any state has, in either direction."""

    @property
    @abstractmethod
    def state_count(self) -> int | None:
        """How many states there are, if that is known."""

    @property
    def state_bound(self) -> int | None:
        """If states are small enough to index an array, the length of that array."""
        return None

    @property
    def is_map(self) -> bool:
        """Whether it is a grid or a graph, where a great many paths may lead to each state."""
        return self.state_bound is not None

    @property
    def map_key(self) -> tuple[object, Hashable]:
        """The object and the rules that settle the cost between any two states."""
        return self, None

    @property
    def symmetric(self) -> bool:
        """Whether every route can be walked backwards at the same cost."""
        return False

    @property
    def landmark_states(self) -> Sequence[int]:
        """Those placed by hand. With none, the program places its own."""
        return ()

    @property
    @abstractmethod
    def start_state(self) -> int: ...

    @property
    @abstractmethod
    def goal_states(self) -> Sequence[int]: ...

    @property
    @abstractmethod
    def heuristics(self) -> Mapping[str, Text]:
        """The title of each heuristic by name. The first is the default; one is `zero`."""

    @property
    @abstractmethod
    def admissible(self) -> Sequence[str]:
        """The heuristics that cannot overestimate on this problem, the strongest first."""

    @abstractmethod
    def space(self, settings: Settings, backward: bool = False) -> Space:
        """The moves, or with `backward` the moves that lead to a state."""

    @abstractmethod
    def heuristic(self, name: str, backward: bool, progress: Progress) -> Heuristic:
        """An estimate of the cost to a goal, or with `backward` of the cost from the start."""

    @abstractmethod
    def value_reader(self) -> Callable[[int], Any]:
        """A quick function that gives a state as a script sees it: (x, y), a board, a name."""

    @abstractmethod
    def label(self, state: int) -> str:
        """A state as the user reads it."""

    @abstractmethod
    def state_of(self, value: Any) -> int:
        """The state for a value, a label or what a user types, or else an InputError."""

    @abstractmethod
    def with_options(self, **options: Any) -> Self:
        """The problem with other values for some of its `option_names`."""

    @abstractmethod
    def check_order(self, order: str) -> None:
        """Raise InputError unless it is one of `successor_orders`, or a list that suits."""

    def move_table(self, settings: Settings, heuristic: Heuristic) -> Moves | None:
        """The moves from the start on, if a fixed table can hold them. Threads may share it."""
        return None

    def order_hint(self) -> Text | None:
        """How to type an order of successors. None if only `successor_orders` will do."""
        return None

    def values(self, states: Int64s) -> list[Any]:
        return list(map(self.value_reader(), states.tolist()))

    def path_values(self, states: Int64s) -> list[Any]:
        """As a run's `path` has them."""
        return self.values(states)

    def starting_at(self, state: int) -> Self:
        """Only where `start` is one of `option_names`."""
        return self.with_options(start=self.value_reader()(state))

    def as_costs(self, units: Any, weight: float = 1.0) -> Floats:
        """Turn whole units into costs, times a weight. A weight of 0 makes even ∞ zero."""
        if not weight:
            return np.zeros(np.shape(units))
        return np.where(units >= INFINITY, np.inf, units / float(self.unit) * weight)

    def never_overestimates(self, heuristic: str | None) -> bool:
        return heuristic in (*self.admissible, "landmarks", "perfect")

    def own_heuristic(self, name: str | None) -> OwnHeuristic | None:
        if not self.own:
            return None
        return next((each for each in self.own_heuristics if each.name == name), None)

    def own_search(self, name: str) -> OwnSearch | None:
        if not self.own:
            return None
        return next((each for each in self.own_searches if each.name == name), None)

    @property
    def own_heuristics(self) -> list[OwnHeuristic]:
        return [each for each in self.own if not isinstance(each, OwnSearch)]

    @property
    def own_searches(self) -> list[OwnSearch]:
        return [each for each in self.own if isinstance(each, OwnSearch)]

    def host(self, heuristic: str | None) -> Host | None:
        """The process in which work with this heuristic must be done, if not this one."""
        own = self.own_heuristic(heuristic)
        return own.host if own else None

    def listed_states(self) -> Int64s | None:
        """Every state in rising order, if they can be listed without a search."""
        return None

    def layers(self, backward: bool = False) -> Iterator[Int64s] | None:
        """The states at each cost to a goal, 0, 1, 2 and so on, if they need no search.

        With `backward`, the cost is from the start.
        """
        return None

    def shares_states(self, other: "Problem") -> bool:
        """Whether a state's number means the same in both problems."""
        return other is self

    def rules(self) -> list[Text]:
        """What someone who searches by hand must be told, beyond the picture."""
        return []

    def achieved(self, state: int, successor: int) -> list[Text]:
        """What a move has done towards the goal, where that is worth a sentence."""
        return []

    def why_unsolvable(self) -> Text | None:
        """A proof, found without searching, that there is no route."""
        return None

    def why_no_jumps(self) -> Text | None:
        return Text("Jump point search needs a grid.")

    def why_no_lines_of_sight(self) -> Text | None:
        return Text("Theta* needs a grid.")

    def lines_of_sight(self) -> LinesOfSight:
        """Only where `why_no_lines_of_sight` is None."""
        raise NotImplementedError

    def by_length(self) -> Self:
        """The same problem, in which each move costs what its line of sight does."""
        return self

    def why_no_heuristic(self, name: str) -> Text | None:
        """Why a heuristic that the domain knows is not among `heuristics` here."""
        return None

    def why_no_landmarks(self) -> Text | None:
        """Where there is no reason, `heuristic` must build the one called `landmarks`."""
        return Text("Landmarks need a grid or a graph.")

    def direction(self, state: int, successor: int) -> tuple[int, int] | None:
        """The signs of a move's dx and dy, with y downwards, if moves have directions."""
        return None

    def fill_jumps(self, states: Int64s) -> Int64s:
        """A route of jump points, with the states between them."""
        return states

    def references(self) -> Sequence[Settings]:
        """Searches that guarantee the optimum, to be tried in turn until one finishes."""
        return [Settings(heuristic=self.admissible[0])]

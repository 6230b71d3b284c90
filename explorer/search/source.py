"""What views can ask of whatever made a run."""

from abc import ABC, abstractmethod
from dataclasses import KW_ONLY, dataclass
from functools import cached_property
from typing import Generic, TypeVar

from explorer.compiled.arrays import Bools, Ints
from explorer.search.keys import Key
from explorer.search.settings import Settings
from explorer.search.steps import CodeLine, Guarantees, Phase, Step, Successor
from explorer.text import Text

Run = TypeVar("Run")
"""Always `run.Run`, which holds its source and so is defined after it."""


@dataclass(frozen=True)
class RunSource(ABC, Generic[Run]):
    """Whatever made a run. It tells what the record does not hold, and has no defaults."""

    title: Text
    key: Key
    _: KW_ONLY
    has_frontier: bool
    """If not, it holds only its path, and makes each node just before it takes it."""
    one_queue: bool
    """Whether all nodes wait in one queue, ordered by the key, and `picks` can break its ties."""
    forgets: bool
    """Whether it drops nodes to save memory, and makes them again."""
    exhaustive: bool
    """Whether it gives up a route only for a better one. Not so with a beam.

    Only then is its failure a proof that there is no route, and its guarantee of the best trusted.
    """
    backs_up: bool
    two_sided: bool
    jumps: bool
    """Whether its successors are jump points."""
    panels: tuple[str, ...]
    """The names of the panels that it has beyond those of every search."""

    @cached_property
    def informed(self) -> bool:
        return self.key.uses_h

    @cached_property
    def uses_cost(self) -> bool:
        return self.key.uses_g

    @cached_property
    def weighted(self) -> bool:
        return self.key.uses_g and self.key.uses_h

    @cached_property
    def by_depth(self) -> bool:
        return self.key.per_level != 0

    @property
    def any_angle(self) -> bool:
        """Whether its routes follow lines of sight, and so are not made of the problem's moves."""
        return self.key.any_angle

    @property
    def climbs(self) -> bool:
        """Whether it is a local search, which can get stuck."""
        return False

    @property
    def limits_depth(self) -> bool:
        """Whether it goes no deeper than the setting `limit`."""
        return False

    @property
    def why_not_optimal(self) -> Text:
        """For a search that does not use cost."""
        return self.key.why_not_optimal(self.title)

    @property
    def hint(self) -> Text | None:
        """How to find the next node, where the key does not tell."""
        return None

    @property
    def directions(self) -> tuple[bool, ...]:
        """For each of its sides, whether that one searches backwards."""
        return (False, True) if self.two_sided else (False,)

    @property
    def inferred(self) -> tuple[str, ...]:
        """Which of `frontier`, `g` and `f` were not seen, but worked out. Views must say so."""
        return ()

    def with_new_f(self, worked: Text, f: float) -> Text:
        """How a node's f is told once it has a revision."""
        return Text("{sum}, revised to {f}", sum=worked, f=f)

    @abstractmethod
    def successors(self, run: Run, step: int) -> list[Successor]:
        """Those that a step generated, in order, with what became of each."""

    @abstractmethod
    def steps_that_may_skip(self, run: Run, state: int) -> Ints:
        """The steps among whose successors a skipped one may have this state."""

    @abstractmethod
    def in_order(self, run: Run, nodes: Ints, step: int) -> Ints:
        """Nodes that wait after a step, in the order in which they will leave."""

    @abstractmethod
    def tied_with(self, run: Run, nodes: Ints, other: int, step: int) -> Bools:
        """For nodes that wait after a step: whether each is tied with the node `other`."""

    @abstractmethod
    def memory(self, run: Run) -> Ints:
        """How many nodes it holds at each step."""

    @abstractmethod
    def opening(self, run: Run) -> Text:
        """The sentence of step 0."""

    @abstractmethod
    def step_sentences(self, run: Run, step: Step) -> list[Text]:
        """The sentences of a step."""

    @abstractmethod
    def closing(self, run: Run) -> list[Text]:
        """For a run with a route: why it stopped, if its last step does not say."""

    @abstractmethod
    def why_not_next(self, run: Run, step: int, node: int) -> Text:
        """Why a step did not take this node."""

    @abstractmethod
    def listing(self, settings: Settings) -> list[CodeLine]:
        """Its pseudocode, for resolved settings."""

    @abstractmethod
    def phases(self, run: Run, step: Step) -> list[Phase]:
        """The lines of the listing that a step runs, in order."""

    @abstractmethod
    def guarantees(self, settings: Settings) -> Guarantees: ...

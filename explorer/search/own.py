"""What the search knows of a user's own code. `explorer.domains.python` provides it."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from explorer.compiled.arrays import Int64s
from explorer.progress import Progress
from explorer.text import Text

if TYPE_CHECKING:
    from explorer.search.problem import Heuristic, Problem
    from explorer.search.run import Run
    from explorer.search.settings import Settings


class Host(Protocol):
    """Another process, which holds the code. Work that would call the code is sent there."""

    @property
    def chosen(self) -> bool:
        """Whether the user has chosen to run the code. Until then all work is refused."""

    def snapshots(
        self, problem: "Problem", settings: "Settings", progress: Progress
    ) -> Iterator["Run"]: ...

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

    def build(self, problem: "Problem", backward: bool) -> "Heuristic": ...


class Fetched(NamedTuple):
    """A heuristic that lives in a Host. It serves `queries.estimates`, but no compiled loop."""

    fetch: Callable[[Int64s], Int64s]

    def estimate(self, state: int) -> int:
        raise TypeError("Ask for many states at once, with queries.estimates.")

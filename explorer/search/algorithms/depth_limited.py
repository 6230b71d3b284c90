"""Depth-limited search: one round of iterative deepening, which tells a cut-off from a failure."""

from dataclasses import dataclass
from typing import Any

from explorer.search.algorithms.deepening.algorithm import Deepening
from explorer.search.algorithms.deepening.driver import NOTHING_CUT, DeepeningDriver
from explorer.search.driver import Driver
from explorer.search.problem import Heuristic, Problem
from explorer.search.rules import EXHAUSTED, OVER_BUDGET
from explorer.search.run import Run
from explorer.search.sentences import arithmetic, backing_up
from explorer.search.settings import Settings
from explorer.search.steps import CodeLine, Guarantees, Step
from explorer.text import Text, joined


class DepthLimitedDriver(DeepeningDriver):
    _cut_off = False

    def _first_bound(self) -> int:
        return self.settings.limit

    def _after(self, status: int) -> int:
        if status != EXHAUSTED or self._next_bound() == NOTHING_CUT:
            return status
        self._cut_off = True
        self._reason = Text(
            "Cut off: no route is within the depth limit of {limit:,}, but a longer one may exist.",
            limit=self.settings.limit,
        )
        return OVER_BUDGET

    def _details(self) -> dict[str, Any]:
        return {"truncated": not self._at.recording, "cut_off": self._cut_off}


@dataclass(frozen=True, kw_only=True)
class DepthLimited(Deepening):
    """It is `exhaustive`, since it reports `no-path` only if its limit cut nothing off."""

    panels: tuple[str, ...] = ("memory",)

    @property
    def limits_depth(self) -> bool:
        return True

    @property
    def why_not_optimal(self) -> Text:
        return Text("Depth-limited search returns its first route, whatever it costs.")

    @property
    def hint(self) -> Text:
        return Text("Go down to the next successor that is within the bound, or else back up.")

    def driver(self, problem: Problem, settings: Settings, heuristic: Heuristic) -> Driver:
        return DepthLimitedDriver(problem, self, settings, heuristic)

    def options(self, settings: Settings) -> set[str]:
        return super().options(settings) | {"limit"}

    def guarantees(self, settings: Settings) -> Guarantees:
        limit, memory = settings.limit, super().guarantees(settings).memory
        if settings.duplicates != "all":
            memory = Text("O(bℓ): linear")
        complete = Text("Only if d ≤ ℓ = {limit:,}", limit=limit)
        return Guarantees(complete, Text("No"), Text("O(b^ℓ)"), memory)

    def opening(self, run: Run) -> Text:
        limit = Text("The depth limit is {limit:,}.", limit=run.settings.limit)
        return joined([super().opening(run), limit])

    def step_sentences(self, run: Run, step: Step) -> list[Text]:
        node, why, limit = run.label(step.node), arithmetic(run, step.node), run.settings.limit
        took = Text(
            "Took {node}: {why}, within the limit of {bound}.", node=node, why=why, bound=limit
        )
        if step.is_goal:
            return [*backing_up(run, step), took, Text("It is the goal.")]
        if run.record.depth[step.node] == limit:
            took = Text(
                "Took {node}: {why}. That is the limit, so the search goes no deeper.",
                node=node,
                why=why,
            )
        return [*backing_up(run, step), took]

    def listing(self, settings: Settings) -> list[CodeLine]:
        *lines, _, _ = super().listing(settings)
        lines[0] = CodeLine("start", 0, Text("limit ← {limit:,}", limit=settings.limit))
        skip = CodeLine("skip", 2, Text("if reached in as few moves: skip it"))
        if settings.duplicates == "all":
            lines = [skip if line.name == "skip" else line for line in lines]
        return [
            *lines,
            CodeLine("cut", 0, Text("if the limit held any back: return cut-off")),
            CodeLine("fail", 0, Text("return no path")),
        ]

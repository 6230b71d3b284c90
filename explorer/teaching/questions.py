"""A route search as a question on paper: its words, its one answer, and how that is marked."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

import numpy as np

from explorer.domains.graph.problem import Graph
from explorer.domains.grid.problem import Grid
from explorer.domains.puzzle.problem import Puzzle
from explorer.errors import InputError
from explorer.search.run import Run
from explorer.search.sentences import formula
from explorer.search.steps import CodeLine
from explorer.search.structures.record import CUT, IMPROVED
from explorer.teaching.conventions import conventions
from explorer.teaching.notation import move_paths, readings, words
from explorer.teaching.practice import check_trace
from explorer.text import Text, joined

NOTATIONS = {
    "graph": Text("Write a node as its name."),
    "grid": Text("Write a cell as (x, y)."),
    "puzzle": Text(
        "Write a board row by row with 0 for the blank, such as 123/405/786, "
        "or as the blank's moves from the start in the letters U, D, L and R, such as UL."
    ),
}
ROUTE_GIVEN = Text("This answer is the route, but the question asks for every node that is taken.")


class Difficulty(NamedTuple):
    """The work that a question takes. It is the same for every student of a class."""

    steps: int
    moves: int = 0
    """Of the route. In a tree, the nodes that are visited."""
    improved: int = 0
    reopened: int = 0
    rounds: int = 0
    repeats: int = 0
    """Steps that take a state again, in a search without rounds."""
    cuts: int = 0


class Mark(NamedTuple):
    points: int
    comment: Text


class Question(Protocol):
    @property
    def task(self) -> Text: ...

    @property
    def listing(self) -> Sequence[CodeLine]: ...

    @property
    def rules(self) -> list[Text]: ...

    @property
    def wanted(self) -> list[Text]:
        """What to hand in, and how to write it."""

    @property
    def answer(self) -> str:
        """As the key prints it, in any language."""

    @property
    def is_solved(self) -> bool: ...

    @property
    def difficulty(self) -> Difficulty:
        """Its `steps` is also the full mark."""

    @property
    def pattern(self) -> Hashable:
        """Equal for two questions whose working differs only in names or places."""

    def mark(self, typed: str) -> Mark:
        """A point for each step before the first wrong one."""


@dataclass(frozen=True)
class RouteQuestion:
    run: Run

    @property
    def task(self) -> Text:
        run, problem = self.run, self.run.problem
        if isinstance(problem, Grid) and problem.visits:
            return Text(
                "Start at {start} and visit every goal with {search}: {formula}.",
                start=str(problem.start),
                search=run.algorithm.title,
                formula=formula(run),
            )
        return Text(
            "Search from {start} to {goal} with {search}: {formula}.",
            start=problem.label(problem.start_state),
            goal=", ".join(map(problem.label, problem.goal_states)),
            search=run.algorithm.title,
            formula=formula(run),
        )

    @property
    def listing(self) -> Sequence[CodeLine]:
        return self.run.algorithm.listing(self.run.settings)

    @property
    def rules(self) -> list[Text]:
        return conventions(self.run)

    @property
    def wanted(self) -> list[Text]:
        order = Text("Your answer is the nodes in the order in which they are taken.")
        notation = NOTATIONS.get(self.run.problem.domain)
        if isinstance(self.run.problem, Grid) and self.run.problem.visits:
            notation = Text("Write a node as its cell and the goals visited, such as (2, 3) AC.")
        return [order, notation] if notation else [order]

    @property
    def labels(self) -> list[str]:
        return [self.run.label(node) for node in self.run.record.taken[1:]]

    @property
    def answer(self) -> str:
        return ", ".join(self.labels)

    @property
    def is_solved(self) -> bool:
        return bool(self.run.moves)

    @property
    def difficulty(self) -> Difficulty:
        run = self.run
        improved = int(np.count_nonzero(run.record.marks & IMPROVED))
        repeats = 0 if run.rounds else run.steps - len(set(run.taken_states[1:].tolist()))
        bounded = run.settings.algorithm == "branch-and-bound"
        cuts = int(np.count_nonzero(run.record.marks & CUT)) * bounded
        return Difficulty(
            run.steps, run.moves or 0, improved, run.reopened, len(run.rounds), repeats, cuts
        )

    @property
    def pattern(self) -> Hashable:
        run, problem = self.run, self.run.problem
        if isinstance(problem, Puzzle):
            return problem.start.index(0), tuple(map(problem.goal.index, problem.start))
        if isinstance(problem, Grid):
            cells = np.array([problem.xy(state) for state in run.record.state.tolist()])
            return (cells - cells[0]).tobytes(), run.record.taken.tobytes()
        assert isinstance(problem, Graph)
        used = run.record.g, run.record.h, run.record.parent, run.record.taken
        return tuple(column.tobytes() for column in used)

    @property
    def move_paths(self) -> list[str]:
        """The other name of each node that is taken, if it has one."""
        named = isinstance(self.run.problem, Puzzle) and not self.run.algorithm.two_sided
        return list(move_paths(self.run).values()) if named else [""] * self.run.steps

    def mark(self, typed: str) -> Mark:
        run = self.run
        try:
            found = check_trace(run, typed, fixed_ties=True)
        except InputError:
            return Mark(0, Text("The answer is not a list of nodes."))
        # Books differ on whether the goal belongs in the list.
        takes_goal = run.taken_states[-1] in run.problem.goal_states
        all_but_goal = takes_goal and found.hint is None and found.right == run.steps - 1
        if found.passed or (all_but_goal and not run.algorithm.two_sided):
            return Mark(run.steps, Text("Every step is right."))
        route = words(" ".join(map(run.problem.label, run.route_states)))
        is_route = route in readings(run, typed) or typed.strip().upper() == self.move_paths[-1]
        why = joined([found.explanation, ROUTE_GIVEN]) if is_route else found.explanation
        return Mark(min(found.right, run.steps - 1), why)

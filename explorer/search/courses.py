"""The conventions of a course, as one choice.

A course only fills in a search's settings. So a document holds plain values, and shows the same
search wherever it is opened.
"""

from collections.abc import Sequence
from typing import Any

import msgspec

from explorer.search.algorithms.catalogue import ALGORITHMS
from explorer.search.choices import adapt, check_choice, check_values
from explorer.search.problem import Problem
from explorer.search.settings import Settings
from explorer.text import Text

CONVENTIONS = "ties", "successors", "goal_test", "count_goal", "duplicates", "reopen"
"""The settings that a course decides."""


class Rule(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Values for some conventions. With no `domains` or `algorithms`, it is for all of them."""

    values: dict[str, str | bool | None]
    domains: tuple[str, ...] = ()
    algorithms: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        for name in self.values:
            check_choice("convention", name, CONVENTIONS)
        check_values(msgspec.convert(self.values, Settings))


class Course(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    name: str
    rules: tuple[Rule, ...] = ()
    """A later rule wins."""
    cut: str = "equal"
    """For alpha-beta."""

    @property
    def title(self) -> Text:
        return TITLES.get(self.name) or Text("{text}", text=self.name)

    def conventions(self, problem: Problem, algorithm: str) -> dict[str, Any]:
        """A value for each convention. It is the default where the course has none that suits."""
        settings = Settings(algorithm=algorithm)
        for values, domains, algorithms in map(msgspec.structs.astuple, self.rules):
            if problem.domain in (domains or [problem.domain]) and (
                algorithm in (algorithms or [algorithm])
            ):
                settings = settings.replace(**values)
        settings = adapt(problem, settings)
        return {name: getattr(settings, name) for name in CONVENTIONS}

    def applied(self, problem: Problem, settings: Settings) -> Settings:
        """The search with all of the course's conventions."""
        return settings.replace(**self.conventions(problem, settings.algorithm))

    def replacing(
        self, before: "Course", problem: Problem, searches: Sequence[Settings]
    ) -> tuple[Settings, ...]:
        """The searches of another course, in this one. What a comparison varies is left alone."""
        departures = [before.departures(problem, each) for each in searches]
        varied = {
            name
            for own in departures
            for name, value in own.items()
            if any(getattr(each, name) != value for each in searches)
        }
        changed = []
        for old in searches:
            new = self.applied(problem, old).replace(**{key: getattr(old, key) for key in varied})
            same_steps = new.replace(count_goal=old.count_goal) == old
            changed.append(new if same_steps else new.replace(picks=()))
        return tuple(changed)

    def departures(self, problem: Problem, settings: Settings) -> dict[str, Any]:
        """The search's conventions that are not the course's."""
        usual = self.conventions(problem, settings.algorithm)
        chosen = {name: getattr(settings, name) for name in CONVENTIONS}
        return {name: value for name, value in chosen.items() if value != usual[name]}

    def switched(self, problem: Problem, settings: Settings, algorithm: str) -> Settings:
        """The search by another algorithm, as the course runs it. Departures are kept."""
        values = self.conventions(problem, algorithm) | self.departures(problem, settings)
        return settings.replace(algorithm=algorithm, **values)

    def amended(self, name: str, problem: Problem, settings: Settings, cut: str) -> "Course":
        """A new course that has the search's departures from this one.

        An order of successors is kept for this domain alone. A convention that this course sets
        differently for each algorithm is kept for this algorithm alone.
        """
        rules, every = list(self.rules), [self.conventions(problem, each) for each in ALGORITHMS]
        for key, value in self.departures(problem, settings).items():
            varies = len({each[key] for each in every}) > 1
            domains = (problem.domain,) if key == "successors" else ()
            rules.append(Rule({key: value}, domains, (settings.algorithm,) if varies else ()))
        return Course(name, tuple(rules), cut)


NO_COURSE = Course("none")
GRID, PUZZLE, GRAPH = ("grid",), ("puzzle",), ("graph",)
GOAL_NOT_COUNTED = Rule({"count_goal": False})
BY_NAME = (
    Rule({"ties": "name", "successors": "name"}, GRAPH),
    Rule({"successors": "down,down-left,down-right,left,right,up,up-left,up-right"}, GRID),
    Rule({"successors": "down,left,right,up"}, PUZZLE),
)

# Tree search is set for graphs alone. On a grid or a puzzle it would seldom finish.
AIMA = (
    GOAL_NOT_COUNTED,
    Rule({"goal_test": "generation"}, algorithms=("bfs",)),
    Rule({"reopen": True}, algorithms=("astar", "greedy")),
    Rule({"duplicates": "path"}, GRAPH, ("dfs",)),
)
BERKELEY = (
    GOAL_NOT_COUNTED,
    Rule({"reopen": False}, algorithms=("astar",)),
    Rule({"successors": "up,down,right,left"}, GRID),
    Rule({"successors": "up,down,left,right"}, PUZZLE),
    # Its depth-first search pushes the successors on a stack, so the last is taken first.
    Rule({"successors": "reverse"}, algorithms=("dfs",)),
    Rule({"successors": "left,right,down,up"}, GRID, ("dfs",)),
    Rule({"successors": "right,left,down,up"}, PUZZLE, ("dfs",)),
)
MIT = (
    GOAL_NOT_COUNTED,
    *BY_NAME,
    Rule({"reopen": False}, algorithms=("astar",)),
    Rule({"duplicates": "path"}, GRAPH, ("dfs", "bfs", "guided-dfs", "greedy", "ucs")),
)
POOLE = (
    Rule({"ties": "lifo"}, algorithms=("astar", "ucs", "greedy")),
    Rule({"reopen": False}, algorithms=("astar",)),
    Rule({"duplicates": "none"}, GRAPH, ("astar", "ucs", "greedy", "dfs", "bfs")),
)
COURSES = {
    course.name: course
    for course in (
        NO_COURSE,
        Course("aima", AIMA),
        Course("berkeley", BERKELEY, cut="strict"),
        Course("mit", MIT),
        Course("poole", POOLE),
        Course("alphabetical", BY_NAME),
    )
}
TITLES = {
    "none": Text("No course"),
    "aima": Text("AIMA"),
    "berkeley": Text("Berkeley CS188"),
    "mit": Text("MIT 6.034"),
    "poole": Text("Poole and Mackworth"),
    "alphabetical": Text("Alphabetical"),
}

"""The two calls that a script needs."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from explorer.domains.python.loading import load_problem, with_heuristic, with_search
from explorer.errors import InputError
from explorer.formats.courses import find_course, with_course
from explorer.formats.python import is_code
from explorer.formats.sources import open_source, with_table
from explorer.progress import Progress, unwatched
from explorer.scene import Document, Scene
from explorer.search.choices import check_choice
from explorer.search.problem import Problem
from explorer.search.run import Run
from explorer.search.settings import Settings
from explorer.search.solver import search
from explorer.text import Text

SEARCH_OPTIONS = "course", *Settings.__struct_fields__


def load(source: str | Path, **options: Any) -> Problem:
    """Read a file, the name of an example, or a board such as `puzzle:1,2,3/4,0,5`."""
    given = {name: value for name, value in options.items() if value is not None}
    return problem_of(open_document(source, given).main_scene)


def solve(problem: Problem | str | Path, *, progress: Progress = unwatched, **options: Any) -> Run:
    """Search, and return the recorded run. Options have the command line's names.

    `heuristic` may also be a function h(state, goal), a Python file that defines one, or a
    file with a table of h. `algorithm` may also be a function search(problem), or
    `FILE.py[:FUNCTION]`. `course` sets the conventions that no other option gives.
    """
    return search(*prepare(problem, options), progress)


def prepare(source: Problem | str | Path, options: Mapping[str, Any]) -> tuple[Problem, Settings]:
    rest, chosen = split_options(options)
    if isinstance(source, Problem) and "table" not in rest and "course" not in chosen:
        problem, changes = _with_code(_with_options(source, rest), chosen)
        return problem, Settings(**changes)
    scene = open_problem(source, options).scenes[0]
    return problem_of(scene), scene.searches[0]


def open_problem(source: Problem | str | Path, options: Mapping[str, Any]) -> Document:
    """A document whose first scene has the problem and the search that the options ask for."""
    rest, chosen = split_options(options)
    if isinstance(source, Problem):
        table = rest.pop("table", None)
        document = Document((Scene(_with_options(source, rest)),))
        if table is not None:
            document = with_table(document, Path(table), **rest)
    else:
        document = open_document(source, rest)
    return replace(document, scenes=(with_settings(document.main_scene, chosen),))


def _with_options(problem: Problem, options: Mapping[str, Any]) -> Problem:
    for name in options:
        check_choice("option", name, problem.option_names + SEARCH_OPTIONS)
    return problem.with_options(**options) if options else problem


def split_options(options: Mapping[str, Any]) -> tuple[dict[str, Any], dict[str, Any]]:
    """Those for reading the problem, and those for the search. A table of h is read."""
    rest = {name: value for name, value in options.items() if value is not None}
    chosen = {name: rest.pop(name) for name in SEARCH_OPTIONS if name in rest}
    if rest.get("landmarks"):
        chosen.setdefault("heuristic", "landmarks")
    heuristic = chosen.get("heuristic")
    named = isinstance(heuristic, Path) or (isinstance(heuristic, str) and {*"./\\"} & {*heuristic})
    if named and not is_code(heuristic):
        rest["table"] = chosen.pop("heuristic")
    return rest, chosen


def open_document(source: str | Path, options: Mapping[str, Any]) -> Document:
    """The caller has chosen the source, so a Python file is run, here."""
    if not is_code(source):
        return open_source(source, **options)
    if "table" in options:
        raise InputError(Text("A Python problem takes its heuristics from its own file."))
    return Document((Scene(load_problem(Path(source)).with_options(**options)),))


def with_settings(scene: Scene, chosen: Mapping[str, Any]) -> Scene:
    """Change the first search. The file of a heuristic or an algorithm is run, in this process."""
    problem, changes = _with_code(problem_of(scene), chosen)
    return with_choices(replace(scene, subject=problem), changes)


def _with_code(problem: Problem, chosen: Mapping[str, Any]) -> tuple[Problem, dict[str, Any]]:
    """Add a user's heuristic or algorithm to the problem, and choose it by its name."""
    changes = dict(chosen)
    if "heuristic" in changes:
        problem, changes["heuristic"] = with_heuristic(problem, changes["heuristic"])
    if "algorithm" in changes:
        problem, changes["algorithm"] = with_search(problem, changes["algorithm"])
    return problem, changes


def with_choices(scene: Scene, chosen: Mapping[str, Any]) -> Scene:
    """Set every search to the `course`, if one is chosen. The other choices are for the first."""
    changes = dict(chosen)
    course = changes.pop("course", None)
    if course is not None:
        course = find_course(course)
        scene = with_course(scene, course)
    first, *others = scene.searches
    if course is not None and "algorithm" in changes and isinstance(scene.subject, Problem):
        first = course.switched(scene.subject, first, changes["algorithm"])
    return replace(scene, searches=(first.replace(**changes), *others))


def problem_of(scene: Scene) -> Problem:
    if scene.subject.domain == "slide":
        raise InputError(Text("This holds only text or a picture, so there is nothing to search."))
    if scene.subject.domain == "world":
        raise InputError(Text("This holds a moving world, which is for “walk”."))
    if not isinstance(scene.subject, Problem):
        raise InputError(Text("This holds a game, not a problem with a start and a goal."))
    return scene.subject

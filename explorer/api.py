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
    scene, first = _choose(*_with_code(_open(source, rest).main_scene, chosen))
    return problem_of(scene), first


def open_problem(source: Problem | str | Path, options: Mapping[str, Any]) -> Document:
    """A document whose first scene has the problem and the search that the options ask for."""
    rest, chosen = split_options(options)
    document = _open(source, rest)
    return replace(document, scenes=(with_settings(document.main_scene, chosen),))


def _open(source: Problem | str | Path, options: dict[str, Any]) -> Document:
    if not isinstance(source, Problem):
        return open_document(source, options)
    table = options.pop("table", None)
    for name in options:
        check_choice("option", name, source.option_names + SEARCH_OPTIONS)
    document = Document((Scene(source.with_options(**options) if options else source),))
    return document if table is None else with_table(document, Path(table), **options)


def split_options(options: Mapping[str, Any]) -> tuple[dict[str, Any], dict[str, Any]]:
    """Those for reading the problem, and those for the search. A table of h is read."""
    rest: dict[str, Any] = {}
    chosen: dict[str, Any] = {}
    for name, value in options.items():
        if value is not None:
            (chosen if name in SEARCH_OPTIONS else rest)[name] = value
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
    return with_choices(*_with_code(scene, chosen))


def _with_code(scene: Scene, chosen: Mapping[str, Any]) -> tuple[Scene, dict[str, Any]]:
    """Add a user's heuristic or algorithm to the problem, and choose it by its name."""
    problem, changes = problem_of(scene), dict(chosen)
    if "heuristic" in changes:
        problem, changes["heuristic"] = with_heuristic(problem, changes["heuristic"])
    if "algorithm" in changes:
        problem, changes["algorithm"] = with_search(problem, changes["algorithm"])
    return scene if problem is scene.subject else replace(scene, subject=problem), changes


def with_choices(scene: Scene, chosen: Mapping[str, Any]) -> Scene:
    """Set every search to the `course`, if one is chosen. The other choices are for the first."""
    scene, first = _choose(scene, chosen)
    return replace(scene, searches=(first, *scene.searches[1:]))


def _choose(scene: Scene, chosen: Mapping[str, Any]) -> tuple[Scene, Settings]:
    """The scene in the chosen course, and what its first search is to be."""
    changes, first = dict(chosen), scene.searches[0]
    if (course := changes.pop("course", None)) is not None:
        course = find_course(course)
        scene = with_course(scene, course)
        first = scene.searches[0]
        if "algorithm" in changes and isinstance(scene.subject, Problem):
            first = course.switched(scene.subject, first, changes["algorithm"])
    return scene, first.replace(**changes)


def problem_of(scene: Scene) -> Problem:
    if scene.subject.domain == "slide":
        raise InputError(Text("This holds only text or a picture, so there is nothing to search."))
    if scene.subject.domain == "world":
        raise InputError(Text("This holds a moving world, which is for “walk”."))
    if not isinstance(scene.subject, Problem):
        raise InputError(Text("This holds a game, not a problem with a start and a goal."))
    return scene.subject

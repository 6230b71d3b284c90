"""The two calls that a script needs."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from explorer.domains.python.loading import is_python, load_problem, with_heuristic
from explorer.errors import InputError
from explorer.formats.sources import open_source
from explorer.progress import Progress, unwatched
from explorer.scene import Scene
from explorer.search.choices import check_choice
from explorer.search.problem import Problem
from explorer.search.run import Run
from explorer.search.settings import Settings
from explorer.search.solver import search
from explorer.text import Text


def load(source: str | Path, **options: Any) -> Problem:
    """Read a file, the name of an example, or a board such as `puzzle:1,2,3/4,0,5`."""
    return problem_of(open_scene(source, _given(options)))


def solve(problem: Problem | str | Path, *, progress: Progress = unwatched, **options: Any) -> Run:
    """Search, and return the recorded run. Options have the command line's names.

    `heuristic` may also be a function h(state, goal), or a Python file that defines one.
    """
    problem, settings = prepare(problem, options)
    return search(problem, settings, progress)


def prepare(source: Problem | str | Path, options: Mapping[str, Any]) -> tuple[Problem, Settings]:
    """Share the options out between the problem and the search. A document brings its own."""
    rest = _given(options)
    chosen = {name: rest.pop(name) for name in Settings.__struct_fields__ if name in rest}
    if isinstance(source, Problem):
        for name in rest:
            check_choice("option", name, source.option_names + Settings.__struct_fields__)
        scene = Scene(source.with_options(**rest) if rest else source)
    else:
        scene = open_scene(source, rest)
    scene = with_settings(scene, chosen)
    return problem_of(scene), scene.searches[0]


def open_scene(source: str | Path, options: Mapping[str, Any]) -> Scene:
    """A source's first scene. The caller has chosen it, so a Python file is run, here."""
    if is_python(source):
        return Scene(load_problem(Path(source)).with_options(**options))
    return open_source(source, **options).scenes[0]


def with_settings(scene: Scene, chosen: Mapping[str, Any]) -> Scene:
    """Change the first search. A heuristic's file is run, in this process."""
    problem, changes = problem_of(scene), dict(chosen)
    if "heuristic" in changes:
        problem, changes["heuristic"] = with_heuristic(problem, changes["heuristic"])
    first, *others = scene.searches
    return replace(scene, subject=problem, searches=(first.replace(**changes), *others))


def problem_of(scene: Scene) -> Problem:
    if not isinstance(scene.subject, Problem):
        raise InputError(Text("This holds a game, not a problem with a start and a goal."))
    return scene.subject


def _given(options: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in options.items() if value is not None}

"""`render`, for the command line and for Python. Qt is imported once the input has been read."""

import os
from dataclasses import fields, replace
from pathlib import Path
from typing import Any

from explorer.api import (
    open_document,
    open_problem,
    problem_of,
    split_options,
    with_choices,
    with_settings,
)
from explorer.beats import note_at, stops
from explorer.domains.python.loading import with_search
from explorer.domains.python.problem import PythonProblem
from explorer.domains.world.walk import Walk
from explorer.domains.world.world import World
from explorer.errors import InputError
from explorer.formats.courses import find_course, with_course
from explorer.formats.lessons import LESSONS, translated
from explorer.formats.outputs import check_not_input
from explorer.formats.traces.trace_table import MOST_ENTRIES
from explorer.progress import Progress, unwatched
from explorer.scene import Document, Scene
from explorer.search.choices import adapt, check_choice, resolve
from explorer.search.problem import Problem
from explorer.search.run import Run
from explorer.search.settings import Settings
from explorer.search.solver import search
from explorer.text import Text
from explorer.walks import open_world, with_walks
from ui.features.export import request as asked
from ui.features.export.options import RenderOptions
from ui.shell.display import go_without_display

MOST_SEARCHES = 4
Drawable = str | Path | Problem | Run | World | Walk | Scene | Document


def render(
    source: Drawable,
    file: str | os.PathLike[str],
    *,
    progress: Progress = unwatched,
    **options: Any,
) -> None:
    """The options are those of RenderOptions, of a problem and of a search."""
    path = Path(file)
    asked.check_ending(path)
    if isinstance(source, str | Path):
        check_not_input(path, source)
    wanted, ending = _own_options(options), path.suffix.lower()
    wanted.check(ending)
    pixels = None if wanted.size is None else asked.parse_size(wanted.size)
    reading, chosen = split_options(options)
    document = _document(source, reading)
    scene = chosen_scene(document, wanted.scene, chosen, wanted.compare)
    scene = scene if wanted.tree is None else _with_tree_options(scene, wanted.tree)
    scene, key = _with_key(scene, _names(wanted.key))
    _try_own_code(scene)
    if wanted.shares(ending, _is_lesson(document)):
        changed = bool(chosen or wanted.compare or wanted.tree or wanted.step or wanted.steps)
        _share(source, _sharing(path, document, scene, wanted, changed), wanted, progress)
        return
    caption = wanted.caption
    if caption is None:
        caption = ending == ".pdf" and wanted.steps is not None
    dark = wanted.background == "white" and wanted.theme == "dark"
    go_without_display()

    from ui.features.export.export import export
    from ui.features.export.offscreen import offscreen_workspace
    from ui.shell.window import Window

    if isinstance(source, str) and source in LESSONS:
        scene = _translated(Document((scene,)), wanted.language).scenes[0]
    style = asked.PictureStyle(
        view=wanted.view,
        size=pixels,
        background="theme" if dark else wanted.background,
        legend=wanted.legend,
        sentence=caption,
        title=wanted.title,
        note=scene.note * wanted.note,
        bare=wanted.bare,
        black_and_white=wanted.black_and_white,
    )
    with offscreen_workspace(scene, style, wanted.theme, wanted.language, Window) as workspace:
        last = workspace.timeline.last
        steps = _steps(ending, wanted.step, wanted.steps, last, min(scene.step, last) or last)
        if scene.beats and (wanted.bare or min(steps) < min(stops(scene)[-1], last)):
            style = replace(style, note=note_at(scene, 0) * wanted.note)  # Its answer must wait.
        request = asked.Request(path, style, steps, wanted.steps is not None, wanted.fps)
        request = replace(request, columns=_names(wanted.columns), key=key)
        export(workspace, request, progress)


def _is_lesson(document: Document) -> bool:
    first, *others = document.scenes
    return bool(others or first.beats) or first.subject.domain == "slide"


def _sharing(
    path: Path, document: Document, scene: Scene, wanted: RenderOptions, changed: bool
) -> asked.Sharing:
    """A scene that the options have `changed` is a search of its own, with none of its script."""
    wanted.check_sharing()
    is_lesson = _is_lesson(document) and not changed
    if _is_lesson(document) and changed:
        if wanted.scene is None or scene.subject.domain == "slide":
            raise InputError(
                Text("A lesson has its own searches and steps. To change one, give its --scene.")
            )
        scene = replace(scene, note="", speaker_note="", beats=())
    if wanted.scene or not is_lesson:
        document = replace(document, scenes=(scene,), title=document.title * (not wanted.scene))
    return asked.Sharing(
        path,
        document,
        is_lesson,
        steps=wanted.steps if wanted.step is None else f"0-{wanted.step}",
        panels=_names(wanted.panels),
        title=wanted.title,
        background="theme",
        speaker_notes=wanted.speaker_notes,
    )


def _share(
    source: Drawable, request: asked.Sharing, wanted: RenderOptions, progress: Progress
) -> None:
    go_without_display()

    from ui.features.export.export import finish, share
    from ui.features.export.offscreen import offscreen
    from ui.shell.garbage import collecting

    with offscreen(wanted.theme, wanted.language) as app, collecting(app):
        if isinstance(source, str) and source in LESSONS:
            request = replace(request, document=_translated(request.document, wanted.language))
        finish(share(replace(request, runs=[source] if isinstance(source, Run) else [])), progress)


def _names(text: str | None) -> list[str] | None:
    return None if text is None else text.replace(",", " ").split()


def _with_key(scene: Scene, names: list[str] | None) -> tuple[Scene, list[str] | None]:
    """The scene with the user's searches that a key names, and the key's algorithms."""
    if names is None or not isinstance(problem := scene.subject, Problem):
        return scene, names
    key = []
    for name in names:
        problem, algorithm = with_search(problem, name)
        key.append(algorithm)
    return replace(scene, subject=problem), key


def _own_options(options: dict[str, Any]) -> RenderOptions:
    """Take them out of `options`. Where a command has text, Python may give a number or a list."""
    given = {}
    for each in fields(RenderOptions):
        value = options.pop(each.name, None)
        if value is not None and each.type in (str, str | None) and not isinstance(value, str):
            parts = value if isinstance(value, list | tuple | range) else [value]
            value = ("x" if each.name == "size" else ",").join(map(str, parts))
        if value is not None:
            given[each.name] = value
    return RenderOptions(**given)


def _document(source: Drawable, options: dict[str, Any]) -> Document:
    if isinstance(source, str | Path):
        return open_document(source, options)
    if isinstance(source, Problem):
        return open_problem(source, options)
    if isinstance(source, Run):
        scene = open_problem(source.problem, options).scenes[0]
        return Document((replace(scene, searches=(source.settings,)),))
    if isinstance(source, World):
        return Document((open_world(source, options),))
    if isinstance(source, Walk):
        return Document((replace(open_world(source.world, options), searches=(source.settings,)),))
    for name in options:
        check_choice("option", name, [each.name for each in fields(RenderOptions)])
    return Document((source,)) if isinstance(source, Scene) else source


def chosen_scene(
    document: Document, number: int | None, chosen: dict[str, Any], compare: str | None
) -> Scene:
    """The scene with this number, or else the main one, with the search that is `chosen`."""
    chosen = dict(chosen)
    number = document.main_index + 1 if number is None else number
    if not 1 <= number <= (count := len(document.scenes)):
        raise InputError(
            Text(
                "There is no scene {number}: the scenes are 1 to {count}.",
                number=number,
                count=count,
            )
        )
    scene = document.scenes[number - 1]
    # A game is drawn with its search on the timeline, unless its scene says otherwise.
    scene = replace(scene, view={"mode": "search", **scene.view})
    if isinstance(scene.subject, World):
        return with_walks(scene, chosen, compare.split(",") if compare else ())
    if "algorithm" in chosen and not isinstance(scene.subject, Problem):
        scene = scene.with_game_algorithm(chosen.pop("algorithm"))
    if "course" in chosen and not isinstance(scene.subject, Problem):
        scene = with_course(scene, find_course(chosen.pop("course")))
    if not (chosen or compare):
        return scene
    scene = with_settings(scene, chosen)
    first, *others = scene.searches
    if compare:
        same = {**chosen, "heuristic": first.heuristic}
        others = []
        for name in compare.split(","):
            problem, algorithm = with_search(problem_of(scene), name.strip())
            scene = replace(scene, subject=problem)
            others.append(with_choices(scene, same | {"algorithm": algorithm}).searches[0])
    if len(others) >= MOST_SEARCHES:
        raise InputError(Text("A comparison holds at most {most} searches.", most=MOST_SEARCHES))
    # The window would quietly replace a setting that does not fit.
    resolve(problem_of(scene), first)
    for settings in others:
        resolve(problem_of(scene), Settings(algorithm=settings.algorithm))
    return replace(scene, searches=(first, *others))


def _translated(lesson: Document, language: str) -> Document:
    from ui.languages.current import set_language
    from ui.text import translate
    from ui.toolkit.application import application

    application()
    set_language(language)
    return translated(lesson, translate)


def _with_tree_options(scene: Scene, names: str) -> Scene:
    from ui.views.tree.options import NAMES

    for name in names.replace(",", " ").split():
        check_choice("tree", name, NAMES)
    return replace(scene, view={**scene.view, "tree": names})


def _try_own_code(scene: Scene) -> None:
    """Run a user's code on this thread first, where a fault raises and Ctrl+C works."""
    problem = scene.subject
    if isinstance(problem, Problem) and (problem.own or isinstance(problem, PythonProblem)):
        for settings in scene.searches:
            search(problem, adapt(problem, settings))


def _steps(ending: str, step: str | None, steps: str | None, last: int, usual: int) -> list[int]:
    """An animation or a table runs up to --step."""
    if ending in (*asked.PICTURES, asked.TIKZ) and steps is None:
        return [usual if step is None else asked.parse_step(step, last)]
    if step is not None:
        last = asked.parse_step(step, last)
    if ending in asked.TABLES:
        return asked.parse_steps("all" if steps is None else steps, last, MOST_ENTRIES)
    return asked.parse_steps(
        asked.evenly_spaced(last, asked.USUAL_FRAMES) if steps is None else steps, last
    )

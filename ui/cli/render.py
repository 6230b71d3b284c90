"""`render`: export a picture, an animation, a handout or a trace table, with no display."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from explorer.api import open_document, problem_of, split_options, with_choices, with_settings
from explorer.domains.python.problem import PythonProblem
from explorer.errors import InputError
from explorer.formats.courses import find_course, with_course
from explorer.formats.lessons import LESSONS, translated
from explorer.formats.traces.trace_table import MOST_ENTRIES
from explorer.scene import Document, Scene
from explorer.search.choices import adapt, check_choice, resolve
from explorer.search.problem import Problem
from explorer.search.settings import Settings
from explorer.search.solver import search
from explorer.text import Text
from ui.cli.options import Options, Source, with_search_options
from ui.cli.streams import progress_bar
from ui.features.export import request as asked
from ui.languages.table import ENGLISH, LANGUAGES
from ui.shell.display import go_without_display

MOST_SEARCHES = 4


@with_search_options
def render(
    problem: Source,
    options: Options,
    output: Annotated[
        Path,
        typer.Option(
            "--output", "-o", help="Its ending chooses the format: " + " ".join(asked.ENDINGS)
        ),
    ],
    step: Annotated[
        str | None, typer.Option(help="A number or end. By default, a document's own, or the end.")
    ] = None,
    steps: Annotated[
        str | None,
        typer.Option(
            help="Such as all, or 0-10,15,20-end/5: a GIF's frames, a handout's pages, "
            "a table's rows, or numbered PNG or SVG files."
        ),
    ] = None,
    view: Annotated[
        str, typer.Option(help="window, board, tree, frontier, plot, or another panel.")
    ] = "board",
    size: Annotated[str | None, typer.Option(help="WIDTHxHEIGHT in pixels.")] = None,
    legend: Annotated[bool, typer.Option(help="Say what the colours mean.")] = False,
    caption: Annotated[
        bool | None, typer.Option(help="Say what the step did. A handout does by default.")
    ] = None,
    title: Annotated[str, typer.Option(help="A line of your own under the picture.")] = "",
    background: Annotated[str, typer.Option(help="white or clear.")] = "white",
    theme: Annotated[str, typer.Option(help="light, dark or projector.")] = "light",
    language: Annotated[str, typer.Option(help=", ".join(LANGUAGES) + ".")] = ENGLISH,
    compare: Annotated[
        str | None, typer.Option(help="More algorithms to show beside the first: ucs,greedy.")
    ] = None,
    number: Annotated[
        int | None,
        typer.Option(
            "--scene", help="Which scene of a lesson, from 1. By default, its first search."
        ),
    ] = None,
    note: Annotated[bool, typer.Option(help="Add the scene's note under the picture.")] = False,
    tree: Annotated[
        str | None,
        typer.Option(help="What a tree shows: any of numbers,moves,costs,duplicates,fold,route."),
    ] = None,
    fps: Annotated[float, typer.Option(help="A GIF's frames a second.")] = 5,
) -> None:
    """Draw a search into a file."""
    asked.check_ending(output)
    check_choice("background", background, ("white", "clear"))
    check_choice("language", language, list(LANGUAGES))
    ending, pixels = output.suffix.lower(), None if size is None else asked.parse_size(size)
    if step is not None and steps is not None:
        raise InputError(Text("Give --step or --steps, not both."))
    if not 0.1 <= fps <= asked.FASTEST:
        raise InputError(Text("--fps must be from 0.1 to {most}.", most=asked.FASTEST))
    if ending == ".gif" and background == "clear":
        raise InputError(Text("A GIF cannot have a clear background. Numbered PNG frames can."))
    scene = _scene(problem, number, options, compare)
    _try_own_code(scene)
    if caption is None:
        caption = ending == ".pdf" and steps is not None
    paper = "theme" if background == "white" and theme == "dark" else background
    go_without_display()

    from ui.features.export.export import export
    from ui.features.export.offscreen import offscreen_workspace
    from ui.shell.window import Window

    if problem in LESSONS:
        scene = _translated(scene, language)
    style = asked.PictureStyle(view, pixels, paper, legend, caption, title, scene.note * note)
    scene = scene if tree is None else _with_tree_options(scene, tree)
    with offscreen_workspace(scene, style, theme, language, Window) as workspace:
        last = workspace.timeline.last
        chosen = _steps(ending, step, steps, last, min(scene.step, last) or last)
        request = asked.Request(output, style, chosen, steps is not None, fps)
        with progress_bar(Text("Drawing")) as progress:
            export(workspace, request, progress)


def _scene(source: str, number: int | None, options: Options, compare: str | None) -> Scene:
    options, chosen = split_options(options)
    document = open_document(source, options)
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
        others = [
            with_choices(scene, same | {"algorithm": name.strip()}).searches[0]
            for name in compare.split(",")
        ]
    if len(others) >= MOST_SEARCHES:
        raise InputError(Text("A comparison holds at most {most} searches.", most=MOST_SEARCHES))
    # The window would quietly replace a setting that does not fit.
    resolve(problem_of(scene), first)
    for settings in others:
        resolve(problem_of(scene), Settings(algorithm=settings.algorithm))
    return replace(scene, searches=(first, *others))


def _translated(scene: Scene, language: str) -> Scene:
    from ui.languages.current import set_language
    from ui.text import translate
    from ui.toolkit.application import application

    application()
    set_language(language)
    return translated(Document((scene,)), translate).scenes[0]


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
    if ending in asked.PICTURES and steps is None:
        return [usual if step is None else asked.parse_step(step, last)]
    if step is not None:
        last = asked.parse_step(step, last)
    if ending in asked.TABLES:
        return asked.parse_steps("all" if steps is None else steps, last, MOST_ENTRIES)
    return asked.parse_steps(
        asked.evenly_spaced(last, asked.USUAL_FRAMES) if steps is None else steps, last
    )

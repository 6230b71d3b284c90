"""`walk`: walk a character through a moving world, and report it."""

import json
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from explorer.analysis.breakpoints import run_until_typed
from explorer.domains.world.planners.catalogue import PLANNERS, TIES
from explorer.domains.world.verdict import verdict
from explorer.domains.world.walk import Walk, unstarted
from explorer.domains.world.walker import finish
from explorer.domains.world.world import Paint, World
from explorer.errors import InputError
from explorer.formats.outputs import check_not_input
from explorer.formats.saving import save
from explorer.scene import Document
from explorer.text import Text, joined, number
from explorer.walks import open_world
from ui.cli.options import OPTIONS, AsJson, Options, Source, with_options

OF_THE_MAP = "start goal moves diagonal_cost corners read_as walls scenario sheet spaces numbers"
UNTIL_HELP = "The first tick with at=X,Y, expanded=X,Y, searches, waits or expansions=N."
WALK_OPTIONS = {
    "algorithm": (str, ", ".join(PLANNERS) + "."),
    "asteroids": (int, "How many. By default, as many as suit the map."),
    "seed": (int, "It decides the asteroids."),
    "sight": (int, "How many cells away the character sees. With 0 there is no fog."),
    "ticks": (int, "Stop at this tick."),
    "heuristic": (str, "One that is admissible: manhattan, octile, euclidean, chebyshev, zero."),
    "ties": (str, "For A*: " + " or ".join(TIES) + "."),
    **{name: OPTIONS[name] for name in (*OF_THE_MAP.split(), "axes", "grey", "encoding")},
}


@with_options(WALK_OPTIONS)
def walk(
    problem: Source,
    options: Options,
    compare: Annotated[
        str, typer.Option(help="More algorithms to walk the same world: dstar-lite,lrta, or all.")
    ] = "",
    paint: Annotated[
        list[str] | None,
        typer.Option(help="TICK,X,Y: a wall from that tick on. TICK,X,Y,1 erases it. Repeatable."),
    ] = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="Save the world, to open or to render.")
    ] = None,
    until: Annotated[str | None, typer.Option(metavar="CONDITION", help=UNTIL_HELP)] = None,
    as_json: AsJson = False,
) -> None:
    """Walk a grid while obstacles move, and print the distance and the work done."""
    if output:
        check_not_input(output, problem)
    scene = open_world(problem, options, compare.split(",") if compare else ())
    assert isinstance(scene.subject, World)
    world = replace(scene.subject, paints=(*scene.subject.paints, *map(_paint, paint or ())))
    if output:
        save(Document((replace(scene, subject=world),)), output)
    walks = (finish(unstarted(world, settings)) for settings in scene.searches)
    if as_json:
        first, *others = (
            _report(each) | ({"until": run_until_typed(each, until).step} if until else {})
            for each in walks
        )
        print(json.dumps(first | {"compared": others}, allow_nan=False))
        return
    for each in walks:
        print(_summary(each), flush=True)
        if until:
            print(f"  {until}: {run_until_typed(each, until).text}")


def _paint(text: str) -> Paint:
    try:
        return Paint(*map(int, text.split(",")))
    except (TypeError, ValueError):
        raise InputError(
            Text("“{text}” is not TICK,X,Y or TICK,X,Y,COST, in whole numbers.", text=text)
        ) from None


def _report(walk: Walk) -> dict[str, object]:
    judged = verdict(walk)
    return {
        "algorithm": walk.settings.algorithm,
        "outcome": walk.outcome,
        "message": str(judged.headline),
        "ticks": walk.steps,
        "distance": walk.distance,
        "waits": walk.waits,
        "searches": walk.searches,
        "expanded": walk.expanded,
        "seconds": walk.seconds,
        "path": walk.path,
        "still_cost": judged.still_cost,
        "outdated": judged.outdated,
        "verdict": str(joined([judged.headline, *judged.reasons])),
    }


def _summary(walk: Walk) -> str:
    judged = verdict(walk)
    return (
        f"{walk.planner.title}: {judged.headline}\n"
        f"  Walked {number(walk.distance)}, searched {walk.searches:,} times, "
        f"expanded {walk.expanded:,}, in {walk.seconds * 1000:,.1f} ms.\n"
        f"  {joined(judged.reasons)}"
    )

"""The call that walks a character through a moving world."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from explorer.api import open_document, split_options
from explorer.domains.grid.problem import Grid
from explorer.domains.world.planners.catalogue import PLANNERS, resolve
from explorer.domains.world.walk import Walk, unstarted
from explorer.domains.world.walker import finish
from explorer.domains.world.world import World
from explorer.errors import InputError
from explorer.formats.opening import with_options
from explorer.progress import Progress, unwatched
from explorer.scene import Document, Scene
from explorer.text import Text

Walkable = World | Grid | str | Path
OWN_OPTIONS = "asteroids", "seed", "sight", "ticks"


def walk(world: Walkable, *, progress: Progress = unwatched, **options: Any) -> Walk:
    """Walk to the end, and return the record. Options have the command line's names.

    A grid, or a file that holds one, gets as many asteroids as suit it, unless `asteroids` says.
    """
    scene = open_world(world, options)
    assert isinstance(scene.subject, World)
    return finish(unstarted(scene.subject, scene.searches[0]), progress)


def open_world(source: Walkable, options: Mapping[str, Any], compare: Sequence[str] = ()) -> Scene:
    """A scene with the world and the walks that the options ask for."""
    given = {name: value for name, value in options.items() if value is not None}
    own = {name: given.pop(name) for name in OWN_OPTIONS if name in given}
    rest, chosen = split_options(given)
    if isinstance(source, World | Grid):
        scene = with_options(Document((Scene(source),)), rest).main_scene
    else:
        scene = open_document(source, rest).main_scene
    if isinstance(scene.subject, Grid):
        scene = Scene(World.on(scene.subject))
    if not isinstance(scene.subject, World):
        raise InputError(Text("A character can walk only on a grid."))
    return with_walks(replace(scene, subject=scene.subject.with_options(**own)), chosen, compare)


def with_walks(scene: Scene, chosen: Mapping[str, Any], compare: Sequence[str] = ()) -> Scene:
    """Change the first walk's settings, and set other algorithms beside it, or `all` of them."""
    world, changes = scene.subject, {n: value for n, value in chosen.items() if n != "course"}
    assert isinstance(world, World)
    if "seed" in changes:
        world = replace(world, seed=changes.pop("seed"))
    first, *others = scene.searches
    first = first.replace(**changes)
    if compare:
        names = dict.fromkeys(PLANNERS if list(compare) == ["all"] else map(str.strip, compare))
        others = [first.replace(algorithm=name) for name in names if name != first.algorithm]
    for settings in first, *others:
        resolve(world, settings)
    return replace(scene, subject=world, searches=(first, *others))

"""A moving world in TikZ: a walk at one tick, or the world alone at tick 0."""

import numpy as np

from explorer.domains.grid.editing import with_cells
from explorer.domains.grid.moves import WALL
from explorer.domains.grid.states import Cell
from explorer.domains.world.asteroids import ARROW_TICKS
from explorer.domains.world.moment import DECIMALS, WalkMoment
from explorer.domains.world.world import World
from explorer.formats.figures.grid import GridDrawing
from explorer.formats.figures.tikz import TikzFigure, point


def draw_world(figure: TikzFigure, world: World) -> None:
    grid = world.first_grid
    drawing = GridDrawing(figure, grid)
    drawing.begin({})
    estimates = {(x, y): h for y, row in enumerate(world.h) for x, h in enumerate(row)}
    free = {cell: h for cell, h in estimates.items() if grid.cells[cell[::-1]] != WALL}
    drawing.number({cell: figure.number(h, DECIMALS) for cell, h in free.items()})
    drawing.write_numbers("its h" * bool(free))
    _moving(figure, world, 0, None)
    drawing.end()


def draw_walk(figure: TikzFigure, moment: WalkMoment) -> None:
    """The map is the one that the character believes in."""
    grid, planner = with_cells(moment.grid, moment.memory.copy()), moment.walk.planner
    drawing, search = GridDrawing(figure, grid), moment.tick.search
    unseen = np.argwhere((moment.cells == WALL) & (grid.cells != WALL)).tolist()
    styles: dict[Cell, str] = {}
    if not planner.plans_route:
        styles = {grid.xy(state): "raised" for state in moment.rises[0].tolist()}
    elif search:
        for index, state in enumerate(search.states.tolist()):
            styles[grid.xy(state)] = "expanded" if index < search.taken else "frontier"
    styles = {cell: style for cell, style in styles.items() if moment.cells[cell[::-1]] != WALL}
    drawing.begin(styles | {(x, y): "unseen wall" for y, x in unseen})
    states = np.array([grid.state(*cell) for cell in styles], np.int64)
    name, values = next(iter(moment.numbers(states).items()))
    texts = [figure.number(value, DECIMALS) for value in values]
    drawing.number(dict(zip(styles, texts, strict=True)))
    if planner.plans_route:
        drawing.line(moment.tick.route, "route")
    # LRTA* raises h just where it walks, so its numbers must stay.
    drawing.line(moment.trail, "walked", beside=not planner.plans_route)
    drawing.write_numbers(f"its {name}" * bool(styles))
    _moving(figure, moment.walk.world, moment.step, moment.cell)
    drawing.end()


def _moving(figure: TikzFigure, world: World, tick: int, character: Cell | None) -> None:
    """The asteroids, and the character with its sight, within the map's edges."""
    field, lines = world.field, []
    for centre, way, radius in zip(field.centres(tick), field.velocities, field.radii, strict=True):
        place, drift = point(complex(*centre)), point(ARROW_TICKS * complex(*way))
        lines.append(rf"\draw[{figure.style('asteroid')}] {place} circle ({radius:.2f});")
        lines.append(rf"\draw[{figure.style('drift')}] {place} -- +{drift};")
    if character:
        place = point(complex(*character))
        if world.sight:
            reach = min(world.sight, sum(field.size))
            lines.append(rf"\draw[{figure.style('sight')}] {place} circle ({reach + 0.5});")
        lines.append(rf"\draw[{figure.style('current')}] {place} circle (0.45);")
    if lines:
        if world.asteroids:
            figure.add(f"  % An arrow is an asteroid's drift in {ARROW_TICKS} ticks")
        figure.add(
            r"  \begin{scope}", r"    \clip (-0.5,-0.5) rectangle +({},{});".format(*field.size)
        )
        figure.add(*(f"    {line}" for line in lines), r"  \end{scope}")

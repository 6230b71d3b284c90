"""The colour of every cell, as one index a cell: its ground plus what the search has made of it."""

import functools
from typing import cast
from weakref import WeakKeyDictionary

import numpy as np
from PySide6.QtGui import QColor

from explorer.compiled.arrays import Bytes, Ints
from explorer.domains.grid.moves import FREE, WALL, WATER
from explorer.domains.grid.problem import Grid
from explorer.search.moment import Moment
from explorer.search.structures.record import BACKWARD
from explorer.session.selection import Overlay
from ui.domains.grid.painter import GridPainter
from ui.domains.grid.takings import Window, inside, takings_of
from ui.toolkit.painting import drawing
from ui.toolkit.painting.hatching import hatch_cells
from ui.toolkit.theme import Theme, mix

GROUNDS = 8
"""Wall, water, and six tones for the costs from 1 up."""
TONES = 0.0, 0.16, 0.3, 0.44, 0.58, 0.72
GROUND_OF = np.searchsorted([1, 2, 3, 5, 7, 9], np.arange(256), "right").astype(np.uint8) + 1
GROUND_OF[[WALL, WATER]] = 0, 1

SHADES = 14
FRONTIER, FORWARD, FROM_GOAL = 1, 2, 2 + SHADES
HEATS = 15
"""An overlay uses the same places in the palette, for this many tones on each side of zero."""
BATCH = 1 << 14
"""So many cells are compared with every shade's first step while they are in the cache."""


def sample(on: GridPainter) -> Window:
    """Cells much smaller than a pixel are sampled, so that a huge map costs what a screen does."""
    skip = 1 if drawing.is_vector(on.painter) else max(1, int(0.8 / on.cell))
    return slice(on.top, on.bottom, skip), slice(on.left, on.right, skip)


_shaded = WeakKeyDictionary[Moment, Bytes]()


def shade_all(moment: Moment) -> None:
    """Work out every cell's part of `search_layer` ahead of need, on any thread."""
    grid = cast(Grid, moment.run.problem)
    _shaded[moment] = search_layer(moment, (slice(0, grid.height, 1), slice(0, grid.width, 1)))


def search_layer(moment: Moment, window: Window) -> Bytes:
    if moment in _shaded:
        return _shaded[moment][window]
    run = moment.run
    grid, (rows, columns) = cast(Grid, run.problem), window
    height, width = grid.cells[window].shape
    layer: Bytes = np.zeros((height, width), np.uint8)
    if moment.step:
        steps = takings_of(run).steps(moment, window)
        layer = _shades(moment, steps.ravel()).reshape(height, width)
    x, y = grid.xy(run.record.state[moment.frontier])
    row, below = np.divmod(y - rows.start, rows.step)
    column, beside = np.divmod(x - columns.start, columns.step)
    shown = (below + beside == 0) & (row >= 0) & (row < height) & (column >= 0) & (column < width)
    layer[row[shown], column[shown]] = GROUNDS * FRONTIER
    return layer


def _shades(moment: Moment, steps: Ints) -> Bytes:
    """For the cells that these steps took. A table by step would be too large for the cache."""
    run, first = moment.run, moment.run.first_step(moment.step)
    # Shades go by the share of all that is taken so far, so that the latest is the strongest.
    edges = np.linspace(0, moment.step + 1 - first, SHADES + 1).astype(np.int32)[:, None]
    edges += first
    fills = np.empty(len(steps), np.uint8)
    for start in range(0, len(steps), BATCH):
        passed = steps[start : start + BATCH] >= edges
        passed.view(np.uint8).sum(0, np.uint8, out=fills[start : start + BATCH])
    taken = (fills > 0) & (fills <= SHADES)
    if run.algorithm.two_sided:
        backward = run.record.marks[run.record.taken[steps[taken]]] & BACKWARD != 0
        fills[taken] += backward * np.uint8(FROM_GOAL - FORWARD)
    fills += FORWARD - 1
    fills *= taken * np.uint8(GROUNDS)
    return fills


def heat_layer(grid: Grid, overlay: Overlay) -> Bytes:
    layer, finite = np.zeros(grid.area, np.uint8), np.isfinite(overlay.values)
    values = overlay.values[finite]
    shares = values / (abs(values).max(initial=0) or 1)
    # Rounded away from zero, so that the least overestimate still shows.
    tones = np.sign(shares) * np.ceil(abs(shares) * HEATS)
    layer[overlay.states[finite]] = GROUNDS * (HEATS + 1 + tones)
    return inside(grid, layer)


_sampled = WeakKeyDictionary[Grid, tuple[Window, Bytes]]()


def _grounds(grid: Grid, window: Window) -> Bytes:
    """No step changes them, and a sample of a huge map is slow to gather."""
    known = _sampled.get(grid)
    if known is None or known[0] != window:
        cells, is_plain = grid.cells[window], not (grid.has_terrain or grid.has_water)
        grounds = cells * GROUND_OF[FREE] if is_plain else GROUND_OF.take(cells)
        _sampled.clear()  # The undo history keeps many grids alive.
        known = _sampled[grid] = window, grounds
    return known[1]


def draw(on: GridPainter, layer: Bytes | None = None, heat: bool = False) -> None:
    """`layer` is for the cells of `sample`. Without it, the ground is bare."""
    grounds = _grounds(on.grid, sample(on))
    layer = np.zeros_like(grounds) if layer is None else layer
    drawing.draw_cells(on.painter, on.area, grounds + layer, palette(on.theme, heat))
    if not on.theme.monochrome:
        return
    fill = layer // GROUNDS
    # A cell has one pattern, or its numbers could not be read.
    hatch_cells(on.painter, on.area, (grounds == GROUND_OF[WATER]) & (fill == 0), "level")
    for tone in range(1, len(TONES)):
        chosen = (grounds == 2 + tone) & (fill == 0)
        hatch_cells(on.painter, on.area, chosen, "dots", 0.9 + 0.35 * tone)
    if not heat:
        hatch_cells(on.painter, on.area, (fill >= FORWARD) & (fill < FROM_GOAL), "rising")
        hatch_cells(on.painter, on.area, fill >= FROM_GOAL, "falling")


@functools.lru_cache(maxsize=8)
def palette(theme: Theme, heat: bool) -> list[int]:
    ages = [shade / (SHADES - 1) for shade in range(SHADES)]
    fills: list[QColor | None] = [None]
    if heat:
        fills += [theme.heat(tone / HEATS) for tone in range(-HEATS, HEATS + 1)]
    else:
        fills += [
            theme.frontier,
            *(theme.shade(age, back) for back in (False, True) for age in ages),
        ]
    colours = []
    for fill in fills:
        base = fill or theme.floor
        # The frontier keeps its own colour on any ground.
        strength = 1 if fill is None else 0 if heat or fill is theme.frontier else 0.75
        colours += [theme.wall, mix(base, theme.water, strength)]
        colours += [mix(base, theme.terrain, tone * strength) for tone in TONES]
    return [colour.rgba() for colour in colours]

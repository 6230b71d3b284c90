"""Draws the things that move: asteroids, the character, and the fog round it."""

import functools

import numpy as np
from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainterPath, QPen, QPolygonF

from explorer.compiled.arrays import Floats
from explorer.domains.world.asteroids import ARROW_TICKS, Asteroids
from explorer.domains.world.world import MAX_ASTEROIDS, World
from ui.domains.grid.painter import GridPainter
from ui.toolkit.painting import drawing
from ui.toolkit.painting.drawing import pen
from ui.toolkit.theme import BLACK, SMALL, WHITE, faded, mix

CORNERS = 11
CRATERS = (0.42 + 0.1j, 0.24), (-0.34 + 0.3j, 0.17), (-0.15 - 0.45j, 0.13)
"""The place and the size of each, on an asteroid of radius 1."""
DETAILED = 14
"""The least radius, in pixels, of an asteroid with craters."""


@functools.cache
def _shapes() -> tuple[Floats, Floats]:
    """For each asteroid, its corners as complex numbers, and how fast it spins."""
    random = np.random.default_rng(0)
    angles = (np.arange(CORNERS) + 0.6 * random.random((MAX_ASTEROIDS, CORNERS))) / CORNERS
    corners = random.uniform(0.84, 1.08, angles.shape) * np.exp(2j * np.pi * angles)
    return corners, random.uniform(-0.2, 0.2, MAX_ASTEROIDS)


@functools.lru_cache(maxsize=2)
def _rocks(world: World, time: float, cell: float) -> list[tuple[QPolygonF, complex, complex]]:
    """In pixels from the map's corner: each outline, its centre, and its turn and radius.

    The boards of a comparison share them.
    """
    field, (corners, spins) = world.field, _shapes()
    centres = (field.centres(time) + 0.5) @ [cell, 1j * cell]
    turns = field.radii * cell * np.exp(1j * spins[: len(centres)] * time)
    outlines = centres[:, None] + turns[:, None] * corners[: len(centres)]
    points = drawing.polygon(outlines.real.ravel(), outlines.imag.ravel())
    polygons = [QPolygonF(points.mid(i * CORNERS, CORNERS)) for i in range(len(centres))]
    return list(zip(polygons, centres.tolist(), turns.tolist(), strict=True))


def draw_asteroids(on: GridPainter, world: World, time: float) -> None:
    painter, theme = on.painter, on.theme
    rock = theme.tint(mix(theme.faint, theme.terrain, 0.45), WHITE)
    crater, rim = theme.tint(mix(rock, BLACK, 0.22), WHITE), theme.tint(mix(rock, BLACK, 0.5))
    # A line wider than a pixel is several times slower, and tiny asteroids need none.
    line = pen(rim, min(2.5, on.cell / 18)) if on.cell > 18 else QPen(rim, 0)
    painter.save()
    painter.translate(on.transform.x(0), on.transform.y(0))
    detailed = True
    for outline, centre, turn in _rocks(world, time, on.cell):
        if detailed:  # Setting these costs as much as drawing a small asteroid.
            painter.setPen(line)
            painter.setBrush(rock)
        painter.drawPolygon(outline)
        if detailed := abs(turn) >= DETAILED:
            for place, size in CRATERS:
                drawing.draw_circle(
                    painter, _point(centre + turn * place), abs(turn) * size, crater
                )
    painter.restore()


def draw_drifts(on: GridPainter, field: Asteroids) -> None:
    """Each asteroid at tick 0 as a ring, which hides no cell, with an arrow from its centre."""
    x, y = field.centres(0).T + 0.5
    tails = on.transform.x(x) + 1j * on.transform.y(y)
    ways = field.velocities @ (1, 1j) * ARROW_TICKS * on.cell
    tips, barbs = tails + ways, ways / abs(ways) * max(4, on.cell / 4)
    ends = tails, tips, tips, tips - barbs * (0.9 + 0.45j), tips, tips - barbs * (0.9 - 0.45j)
    points, width = np.column_stack(ends).ravel(), max(1.5, on.cell / 20)
    for line in pen(on.theme.surface, 2.5 * width), pen(on.theme.ink, width):
        drawing.set_outline(on.painter, line)
        for centre, radius in zip(tails.tolist(), (field.radii * on.cell).tolist(), strict=True):
            on.painter.drawEllipse(_point(centre), radius, radius)
        drawing.draw_segments(on.painter, points.real, points.imag)


def draw_fog(on: GridPainter, centre: QPointF, sight: int) -> None:
    painter, radius, fog = on.painter, (sight + 0.5) * on.cell, QPainterPath()
    if not on.theme.monochrome:
        fog.addRect(on.area)
        fog.addEllipse(centre, radius, radius)
        tone = BLACK if on.theme.dark else on.theme.wall
        painter.fillPath(fog, faded(tone, 0.45 if on.theme.dark else 0.2))
    drawing.draw_circle(painter, centre, radius, line=pen(on.theme.muted, 1.5, drawing.DASHED))


def draw_character(on: GridPainter, centre: QPointF, heading: complex, label: str) -> None:
    """A disc with a number, or else with eyes that look along the heading."""
    painter, theme, radius = on.painter, on.theme, max(on.theme.px(7), on.cell * 0.44)
    drawing.draw_circle(painter, centre, radius, theme.current, pen(WHITE, max(1.5, radius / 8)))
    if label:
        drawing.fit_font(painter, [label], 1.7 * radius, radius, bold=True)
    if label and painter.font().pixelSize() >= theme.px(SMALL):
        drawing.draw_text(painter, drawing.square(centre, radius), label, WHITE)
        return
    look = heading / (abs(heading) or 1)
    for side in -1, 1:
        eye = centre + _point(radius * (0.36 * side - 0.12j + 0.16 * look))
        drawing.draw_circle(painter, eye, radius * 0.29, WHITE)
        drawing.draw_circle(painter, eye + _point(0.12 * radius * look), radius * 0.15, BLACK)


def _point(place: complex) -> QPointF:
    return QPointF(place.real, place.imag)

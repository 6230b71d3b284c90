"""Draws a walk at one tick: the map, the planner's work, and all that moves."""

from functools import cached_property

import numpy as np
from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor

from explorer.compiled.arrays import Bools, Bytes, Int64s, Ints
from explorer.domains.grid.editing import with_cells
from explorer.domains.grid.moves import WALL
from explorer.domains.grid.problem import Grid
from explorer.domains.world.moment import DECIMALS, WalkMoment
from explorer.domains.world.world import World
from ui.domains.grid import fills
from ui.domains.grid.fills import FORWARD, FROM_GOAL, FRONTIER, GROUNDS, SHADES
from ui.domains.grid.layers import EXPANDED_NUMBERS, Layers, Line
from ui.domains.grid.numbers import ONE_NUMBER, has_room
from ui.domains.grid.painter import LINES, GridPainter
from ui.domains.grid.takings import inside
from ui.domains.world import sprites
from ui.text import number
from ui.toolkit.painting import drawing
from ui.toolkit.painting.hatching import frontier_pen, hatch_cells
from ui.toolkit.theme import faded

SHADOW, UNSEEN = 1, 2
ROOMY = 50
"""In smaller cells there are only a few numbers, and none of A*'s, which would flicker."""
TRAIL = 0.11
"""Its width, as a part of a cell's side."""
FULL_RISE = 4
"""A rise of h gets the deepest shade only if it is the greatest, and at least this."""


def draw_world(on: GridPainter, world: World) -> None:
    """The true map at tick 0, with no walk in it."""
    fills.draw(on)
    on.lines()
    layers = Layers(on, [])
    if not world.h:
        layers.add_terrain_costs(at_ends=True)
    elif has_room(on):
        y, x = np.nonzero(on.grid.cells != WALL)
        layers.add(on.grid.state(x, y), [np.array(world.h, np.float64)[y, x]], on.theme.ink, 0.38)
    with on.clipped(on.area):
        sprites.draw_drifts(on, world.field)
    layers.draw_lines()
    on.ends(layers.numbered)


class WalkPicture:
    """It keeps what is the same in every frame of one tick."""

    def __init__(self, moment: WalkMoment) -> None:
        self.moment, self._world = moment, moment.walk.world

    @cached_property
    def grid(self) -> Grid:
        """The map as the character believes it to be."""
        moment = self.moment
        plain = not (self._world.sight or self._world.paints)
        return moment.grid if plain else with_cells(moment.grid, moment.memory.copy())

    @cached_property
    def _swept(self) -> Bools:
        return self._world.swept(self.moment.step)

    @cached_property
    def _layer(self) -> Bytes:
        moment, planner, search = self.moment, self.moment.walk.planner, self.moment.tick.search
        layer = np.zeros(self.grid.area, np.uint8)
        if not planner.plans_route:
            states, rises = moment.rises
            shades = np.ceil(rises / rises.max(initial=FULL_RISE) * (SHADES - 1))
            layer[states] = FROM_GOAL + shades
        elif search:
            in_order = np.arange(search.taken) * SHADES // max(1, search.taken)
            layer[search.states[search.taken :]] = FRONTIER
            shades = SHADES - 1 if planner.keeps_values else in_order
            layer[search.states[: search.taken]] = FORWARD + shades
        return inside(self.grid, GROUNDS * layer)

    @cached_property
    def _veil(self) -> Bytes:
        """Where the asteroids bar the way, and the walls that the character does not know of."""
        world, free = self._world, self.grid.cells != WALL
        shadow = self._swept & free
        if not world.sight:
            return np.asarray(shadow.view(np.uint8))
        unseen = (self.moment.cells == WALL) & free
        shadow &= world.in_sight(self.moment.cell) & ~unseen
        return np.asarray(shadow.view(np.uint8) + unseen.view(np.uint8) * np.uint8(UNSEEN))

    def draw(self, on: GridPainter, glide: float, with_route: bool) -> None:
        """`glide` is how far the things that move have gone towards the next tick."""
        moment, tick, theme = self.moment, self.moment.tick, on.theme
        fills.draw(on, self._layer[fills.sample(on)])
        self._draw_veil(on)
        on.lines()
        self._box_waiting(on)
        route = tick.route.astype(np.int64)[: None if with_route else 0]
        layers = Layers(on, [Line(route, theme.route, 0.16, is_route=True)])
        self._add_numbers(layers, route)
        self._draw_trail(on, layers.numbered)
        layers.draw_lines()
        if not moment.walk.planner.plans_route:
            self._mark_outdated(on)
        on.ends(layers.numbered)
        here, there = on.centre(tick.state), on.centre(tick.target)
        centre, heading = here + (there - here) * glide, (there - here) * with_route
        with on.clipped(on.area):
            sprites.draw_asteroids(on, self._world, moment.step + glide)
            if self._world.sight:
                sprites.draw_fog(on, centre, self._world.sight)
        self._draw_character(on, centre, heading)

    def _draw_veil(self, on: GridPainter) -> None:
        veil, theme = self._veil[on.window], on.theme
        if theme.monochrome:
            hatch_cells(on.painter, on.area, veil == SHADOW, "upright")
            hatch_cells(on.painter, on.area, veil == UNSEEN, "crossed")
        elif veil.any():
            colours = QColor(0, 0, 0, 0), faded(theme.faint, 0.5), faded(theme.wall, 0.3)
            drawing.draw_cells(on.painter, on.area, veil, [each.rgba() for each in colours])

    def _box_waiting(self, on: GridPainter) -> None:
        """The cells that the search touched and did not expand."""
        search = self.moment.tick.search
        if search and self.moment.walk.planner.plans_route and on.cell >= LINES:
            line = frontier_pen(on.theme, max(1, on.cell / 40))
            drawing.set_outline(on.painter, line)
            states = self._legible(on, search.states[search.taken :])
            on.painter.drawRects(on.boxes(states, inset=line.widthF() / 2))

    def _draw_trail(self, on: GridPainter, numbered: Int64s) -> None:
        trail, colour = self.moment.trail, on.theme.current
        style = drawing.DOTTED if on.theme.monochrome else drawing.SOLID
        if len(trail) > 1 and np.isin(trail, numbered).any():
            on.links(trail, numbered, drawing.pen(colour, max(2.0, on.cell * TRAIL), style))
        else:
            on.path(trail, colour, TRAIL, style)

    def _add_numbers(self, layers: Layers, route: Int64s) -> None:
        """Where this tick touched or h has risen. Large cells also show older values, faintly."""
        on, moment, planner = layers.on, self.moment, self.moment.walk.planner
        roomy, hidden = on.cell >= on.theme.px(ROOMY), [moment.trail[-1:]]
        states = moment.tick.search.states if moment.tick.search else route[:0]
        if planner.plans_route:
            least = EXPANDED_NUMBERS if planner.keeps_values else ROOMY
            hidden += [] if roomy else [route, moment.trail]
        else:
            states, least = np.union1d(states, moment.rises[0]), ONE_NUMBER
        if on.cell < on.theme.px(least):
            return
        hidden += [on.end_states[1:] if roomy else on.end_states]
        older = np.setdiff1d(moment.held, states) if roomy else states[:0]
        for chosen, ink, share in (states, on.theme.ink, 0.38), (older, on.theme.muted, 0.3):
            shown = self._legible(on, np.setdiff1d(chosen, np.concatenate(hidden)))
            layers.add(shown, list(moment.numbers(shown).values()), ink, share)

    def _legible(self, on: GridPainter, states: Ints) -> Int64s:
        """Those in sight that no wall or asteroid covers."""
        states = states[on.in_sight(states.astype(np.int64))].astype(np.int64)
        x, y = self.grid.xy(states)
        return np.asarray(states[~self._swept[y, x] & (self.grid.cells[y, x] != WALL)])

    def _mark_outdated(self, on: GridPainter) -> None:
        if on.cell >= LINES:
            states = self._legible(on, self.moment.outdated)
            on.cards(states, drawing.pen(on.theme.bad, max(1.5, on.cell / 20), drawing.DASHED))

    def _draw_character(self, on: GridPainter, centre: QPointF, heading: QPointF) -> None:
        moment, label = self.moment, ""
        if not moment.walk.planner.plans_route and moment.tick.search:
            [h] = moment.numbers(np.array([moment.tick.state]))["h"]
            label = number(float(h), DECIMALS)
        sprites.draw_character(on, centre, complex(heading.x(), heading.y()), label)

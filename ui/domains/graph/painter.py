"""Draws a graph from near: discs, arrows, names and costs, with a search on them."""

import itertools
import math
from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPolygonF

from explorer.compiled.arrays import Int64s, Ints
from explorer.search.moment import Moment
from explorer.search.run import Run
from explorer.search.structures.record import BACKWARD, NO_NODE
from explorer.session.selection import Overlay
from ui.domains.graph.geometry import Stroke, point
from ui.domains.graph.labels import F_G_AND_H, F_OR_H, Labels, Tag
from ui.text import number
from ui.toolkit.painting import drawing
from ui.toolkit.painting.drawing import CENTRE, NO_PEN, pen
from ui.toolkit.painting.fonts import CachedFont
from ui.toolkit.painting.hatching import Pattern, frontier_pen, hatch
from ui.toolkit.theme import Theme, faded, mix

UNCLIPPED = int(CENTRE | Qt.TextFlag.TextDontClip)


class NodeStatus(NamedTuple):
    """What the search has made of a state."""

    node: int
    fill: QColor
    waiting: bool = False
    cut: bool = False
    pattern: Pattern | None = None
    """For black and white."""


def statuses(moment: Moment, labels: Labels, theme: Theme) -> dict[int, NodeStatus]:
    """For the states in sight. Of a state's nodes, the best that waits, or else the last taken."""
    run, record, shown = moment.run, moment.run.record, labels.geometry.shown
    found: dict[int, NodeStatus] = {}

    def last_of_each(nodes: Ints) -> Iterable[tuple[int, int, int]]:
        """The state, the node and its place among those given."""
        places = np.flatnonzero(shown[record.state[nodes]])[::-1]
        states, firsts = np.unique(record.state[nodes[places]], return_index=True)
        return zip(
            *(a.tolist() for a in (states, nodes[places[firsts]], places[firsts])), strict=True
        )

    def expanded(node: int, age: float) -> NodeStatus:
        backward = bool(record.marks[node] & BACKWARD)
        pattern: Pattern = "falling" if backward else "rising"
        return NodeStatus(node, theme.shade(age, backward), pattern=pattern)

    for state, node, _ in last_of_each(moment.given_up):
        found[state] = NodeStatus(node, theme.surface, cut=True)
    for state, node, place in last_of_each(moment.expanded):
        found[state] = expanded(node, 0.25 + 0.75 * (place + 1) / len(moment.expanded))
    waiting = moment.frontier[shown[record.state[moment.frontier]]]
    for state, node, _ in last_of_each(
        waiting[np.argsort(-run.f(waiting, moment.step), kind="stable")]
    ):
        found[state] = NodeStatus(node, theme.frontier, waiting=True)
    if moment.step and (state := int(record.state[moment.current])) in found:
        found[state] = expanded(moment.current, 1)
    return found


class GraphPainter:
    def __init__(self, painter: QPainter, labels: Labels, theme: Theme, decimals: int) -> None:
        self._decimals = decimals
        self.painter, self.labels, self.geometry, self.theme = (
            painter,
            labels,
            labels.geometry,
            theme,
        )

    def edges(self) -> None:
        colour = mix(self.theme.faint, self.theme.muted, 0.25)
        weight = 0.55 if self.theme.monochrome else 1
        self.strokes(self.geometry.strokes, colour, weight * self.geometry.spatial_index.is_diagram)

    def strokes(
        self,
        strokes: Iterable[Stroke | None],
        colour: QColor,
        weight: float,
        style: Qt.PenStyle = drawing.SOLID,
    ) -> None:
        """Draw edges, `weight` times as wide as a plain one, or as hairlines if that is 0."""
        painter, width = self.painter, self.geometry.width * weight or 1
        barb = self.geometry.barb(weight)
        line, heads = pen(colour, width, style), []
        line.setCapStyle(Qt.PenCapStyle.FlatCap if style != drawing.DOTTED else line.capStyle())
        painter.setPen(line)
        for stroke in dict.fromkeys(strokes):
            if stroke is None:
                continue
            points = stroke.points.tolist()
            if not stroke.two_way and (length := abs(points[-1] - points[0])):
                tip, size = points[-1], min(barb, max(4, length * 0.6))
                while len(points) > 2 and abs(points[-2] - tip) < size:
                    del points[-2]
                way = (tip - points[-2]) / (abs(tip - points[-2]) or 1) * size
                heads.append([tip, tip - way * (1 + 0.4j), tip - way * (1 - 0.4j)])
                points[-1] = tip - way * 0.9
            painter.drawPolyline(QPolygonF([point(each) for each in points]))
        drawing.set_fill(painter, colour)
        for head in heads:
            painter.drawPolygon(QPolygonF([point(each) for each in head]))

    def arrivals(self, run: Run, nodes: Iterable[int]) -> list[Stroke | None]:
        """The edge by which each node was reached."""
        record, found = run.record, []
        for node in nodes:
            if (parent := int(record.parent[node])) != NO_NODE:
                cost = int(record.g[node] - record.g[parent]) / run.problem.unit
                found.append(self.move(run, parent, int(record.state[node]), cost))
        return found

    def move(self, run: Run, parent: int, state: int, cost: float) -> Stroke | None:
        ends = int(run.record.state[parent]), state
        tail, head = ends[::-1] if run.record.marks[parent] & BACKWARD else ends
        return self.geometry.stroke(tail, head, cost)

    def in_sight(self, run: Run, nodes: Ints) -> list[int]:
        return list(nodes[self.geometry.shown[run.record.state[nodes]]].tolist())

    def along(self, states: Int64s) -> list[Stroke | None]:
        """The cheapest edges that join some states."""
        near = states[self.geometry.shown[states]].tolist()
        joined = np.diff(np.flatnonzero(self.geometry.shown[states])) == 1
        pairs = itertools.compress(itertools.pairwise(near), joined)
        return [self.geometry.stroke(tail, head) for tail, head in pairs]

    def search_edges(self, moment: Moment, found: Mapping[int, NodeStatus], route: bool) -> None:
        run, theme = moment.run, self.theme
        weight = 1.6 if self.geometry.spatial_index.is_diagram and not theme.monochrome else 1.2
        taken = [each.node for each in found.values() if not (each.waiting or each.cut)]
        for backward, colour in (0, theme.expanded), (BACKWARD, theme.backward):
            side = [node for node in taken if run.record.marks[node] & BACKWARD == backward]
            self.strokes(self.arrivals(run, side), theme.tint(colour), weight)
        waiting = [each.node for each in found.values() if each.waiting]
        self.strokes(self.arrivals(run, waiting), theme.tint(theme.frontier), weight)
        skipped = [
            self.move(run, moment.current, each.state, each.g - float(run.g(moment.current)))
            for each in moment.successors
            if each.skipped
        ]
        self.strokes(skipped, theme.muted, 1.3, drawing.DASHED)
        backtracked = self.arrivals(run, self.in_sight(run, moment.backtracked[1:]))
        self.strokes(backtracked, theme.current, 2.2, drawing.DOTTED)
        if moment.solved and run.truncated:
            self.strokes(self.along(moment.route_states), theme.route, 3)
        elif moment.solved or route:
            strokes = self.arrivals(run, self.in_sight(run, moment.route))
            self.strokes(strokes, theme.route, 3 if moment.solved or theme.monochrome else 2.1)

    def leaders(self) -> None:
        """A thin line joins a cost that stands off to a dot on its edge."""
        painter, lines = self.painter, [c.leader for c in self.labels.costs.values() if c.leader]
        painter.setPen(pen(self.theme.muted))
        painter.setBrush(self.theme.muted)
        for line in lines:
            painter.drawLine(line)
            painter.drawEllipse(line.p1(), self.geometry.width, self.geometry.width)

    def costs(self, lit: Stroke | None) -> None:
        painter, theme = self.painter, self.theme
        painter.setPen(NO_PEN)
        for stroke, cost in self.labels.costs.items():
            painter.setBrush(theme.chosen if stroke is lit else theme.surface)
            painter.drawRoundedRect(cost.rect, 3, 3)
        painter.setFont(self.labels.edge_font.font)
        painter.setPen(theme.ink if self.geometry.named_inside else theme.muted)
        for cost in self.labels.costs.values():
            painter.drawText(cost.rect, UNCLIPPED, cost.text)

    def nodes(self, found: Mapping[int, NodeStatus]) -> None:
        painter, geometry, theme = self.painter, self.geometry, self.theme
        plain, width = NodeStatus(NO_NODE, theme.surface), max(1, geometry.radius / 11)
        for state in geometry.names:
            status = found.get(state, plain)
            rim = theme.on_frontier if status.waiting else theme.muted
            painter.setPen(pen(rim, width, drawing.DASHED if status.cut else drawing.SOLID))
            if theme.monochrome and status.waiting:
                painter.setPen(frontier_pen(theme, max(1, 0.8 * width)))
            painter.setBrush(status.fill)
            centre, radius = point(geometry.places[state]), geometry.radius
            painter.drawEllipse(centre, radius, radius)
            if theme.monochrome and status.pattern:
                hatch(painter, drawing.square(centre, radius), radius, status.pattern, 5)
                if geometry.named_inside:
                    drawing.draw_circle(painter, centre, 0.62 * radius, theme.surface)
        for state, name in geometry.names.items() if geometry.named_inside else ():
            pixels = max(9, geometry.radius * 0.98)
            drawing.fit_font(painter, [name], geometry.radius * 1.65, pixels, bold=True)
            painter.setPen(theme.on_frontier if found.get(state, plain).waiting else theme.ink)
            painter.drawText(drawing.square(point(geometry.places[state]), 40), CENTRE, name)

    def ends(self, start: int, goals: Iterable[int]) -> None:
        marks = [(goal, drawing.draw_goal) for goal in goals] + [(start, drawing.draw_start)]
        for state, draw in marks:
            if state in self.geometry.names:
                centre, radius = self.geometry.badge(state)
                draw(self.painter, point(centre), radius, self.theme)

    def ring(self, state: int, colour: QColor, beyond: float = 0) -> None:
        if state in self.geometry.places:
            radius = self.geometry.radius * 1.1 + 1 + beyond + self.theme.monochrome
            centre = point(self.geometry.places[state])
            drawing.draw_ring(self.painter, centre, radius, colour, self.theme)

    def outline(self, state: int) -> None:
        if state in self.geometry.places:
            radius = self.geometry.radius * 1.22 + 3.5
            self.painter.setPen(pen(self.theme.selection, 2))
            self.painter.setBrush(drawing.NO_BRUSH)
            self.painter.drawEllipse(point(self.geometry.places[state]), radius, radius)

    def tags(
        self, moment: Moment, found: Mapping[int, NodeStatus], h_of: Callable[[int], float | None]
    ) -> None:
        """Beside each node: f and then g + h once it is reached, and until then its h."""
        theme, labels, run = self.theme, self.labels, moment.run
        nodes = np.array([status.node for status in found.values()], np.int32)
        columns = run.f(nodes, moment.step), run.f(nodes), run.g(nodes), run.h(nodes)
        costs = dict(zip(found, np.array(columns).T.tolist(), strict=True))
        for state, tag in labels.tags.items():
            status, words = found.get(state), []
            if status and tag.numbers:
                ink = (
                    theme.on_frontier
                    if status.waiting
                    else theme.muted
                    if status.cut
                    else theme.ink
                )
                f, first_f, g, h = costs[state]
                words.append((self._number(f), labels.bold, ink))
                if tag.numbers == F_G_AND_H:
                    sign = ">" * (f > first_f)  # A revised f is above its sum.
                    terms = working(run, sign + self._number(g), self._number(h))
                    words.append((terms, labels.small, theme.muted))
            elif tag.numbers >= F_OR_H and (estimate := h_of(state)) is not None:
                words.append((f"h={self._number(estimate)}", labels.small, theme.accent))
            pale = status and not status.waiting
            self._tag(tag, words, status and mix(status.fill, theme.surface, 0.45 if pale else 0))

    def heat(self, overlay: Overlay) -> None:
        """Fill the nodes by their values, and write those in place of the search's."""
        theme, near = self.theme, self.geometry.shown[overlay.states]
        values = dict(
            zip(overlay.states[near].tolist(), overlay.values[near].tolist(), strict=True)
        )
        most = abs(overlay.values[np.isfinite(overlay.values)]).max(initial=0) or 1
        shares = {state: v / most for state, v in values.items() if math.isfinite(v)}
        self.nodes(
            {state: NodeStatus(NO_NODE, theme.heat(share)) for state, share in shares.items()}
        )
        for state, tag in self.labels.tags.items():
            known = state in values and tag.numbers
            words = [(self._number(values[state]), self.labels.bold, theme.ink)] if known else []
            self._tag(tag, words, None)

    def _number(self, value: object) -> str:
        return number(float(value), self._decimals)  # type: ignore[arg-type]

    def _tag(
        self, tag: Tag, words: list[tuple[str, CachedFont, QColor]], fill: QColor | None
    ) -> None:
        """Each line keeps to the side of the tag that is nearest to its node."""
        painter, labels, theme = self.painter, self.labels, self.theme
        lines = [([(line, labels.font, theme.ink)], labels.name_line) for line in tag.name]
        numbers = [words[:1], words[1:]] if tag.stacked else [words]
        lines += [(each, labels.line) for each in numbers if each]
        if tag.leader and lines:
            painter.setPen(pen(theme.muted, 1.3, drawing.DOTTED))
            painter.drawLine(tag.leader)
        spare = tag.rect.height() - sum(height for _, height in lines)
        top = tag.rect.top() + spare * (1 - tag.level) / 2
        for each, height in lines:
            pill = fill if each is numbers[0] else None
            widths = [font.width(text) + 2 for text, font, _ in each]
            widths[0] += 2 * labels.pad - 2 if pill else 0
            spare = tag.rect.width() - sum(widths) - labels.pad * (len(each) - 1)
            left = tag.rect.left() + spare * (1 - tag.side) / 2
            for (text, font, ink), width in zip(each, widths, strict=True):
                box = QRectF(left, top, width, height)
                drawing.draw_box(painter, box, 3, fill=pill or faded(theme.surface, 0.75))
                self._write(box, text, font, ink)
                left, pill = left + width + labels.pad, None
            top += height

    def _write(self, box: QRectF, text: str, font: CachedFont, ink: QColor) -> None:
        self.painter.setFont(font.font)
        self.painter.setPen(ink)
        self.painter.drawText(box, UNCLIPPED, text)


def working(run: Run, g: str, h: str) -> str:
    """What stands beside f: the sum that makes it, or else g, unless f is g."""
    if run.algorithm.weighted:
        weight = run.settings.weight
        return f"{g}+{h}" if weight == 1 else f"{g}+{number(weight)}·{h}"
    return "" if run.algorithm.uses_cost else f"g={g}"


def draw_band(painter: QPainter, begin: QPointF, end: QPointF, theme: Theme) -> None:
    """The edge that is being drawn."""
    painter.setPen(pen(theme.accent, 2, drawing.DASHED))
    painter.drawLine(begin, end)

"""What makes a recorded window hard to read."""

import ast
import functools
import re
from collections import Counter
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QAbstractScrollArea

from explorer.domains.graph.problem import Graph
from explorer.formats.lessons import shipped_strings
from ui.domains.routes.editor import RouteBoard
from ui.languages.current import current_language
from ui.languages.sources import ROOT, templates_in
from ui.text import translate
from ui.toolkit.widgets.table import Table
from ui.views.tables.frontier import FrontierTable
from ui.views.tree.search_tree import SearchTree

PACKAGES = "explorer", "ui"
SMALL_GRAPH = 25
SLACK = 1.0
"""Pixels. The box around a text's ink is rounded outwards."""
NUMBERS = re.compile(r"([fgh] ?=? ?)?[-−+·=>↑ ]*[\d∞][-−+·=>↑.,\d∞ ]*")
NOT_F_G_OR_H = re.compile(r"\.puzzle\.tiles\.|coordinates|\.graph\..*\.costs$")
"""Callers that write a tile's number, a coordinate or an edge's cost. Any other number counts."""


class Fault(NamedTuple):
    kind: str
    what: str
    where: QRectF

    def __str__(self):
        return f"{self.kind}: {self.what} at {self.where.toRect().getRect()[:2]}"


def find_faults(recording, least_pixels=0, graph_boards=()):
    """`least_pixels` bounds f, g and h. Each of `graph_boards` must show all its costs."""
    faults, texts = [], []
    fill_boxes = _columns([shape.box for shape in recording.fills])
    for text in recording.texts:
        inner = _inner(text.ink)
        near = (recording.fills[index] for index in _touching(fill_boxes, text.ink))
        over = [shape.path for shape in near if shape.order > text.order]
        if any(path.contains(inner) for path in over):
            continue
        texts.append(text)
        if any(path.intersects(inner) for path in over):
            faults.append(_fault("covered", text))
        if _is_clipped(text):
            faults.append(_fault("clipped", text))
        if _is_on_route(text, recording, fill_boxes):
            faults.append(_fault("on the route", text))
        if _is_value(text) and text.pixels < least_pixels - 0.01:
            faults.append(_fault(f"{text.pixels:.3g} px", text))
    in_sight = [_inner(text.ink & text.clip) for text in texts]
    boxes = _columns([rect.getCoords() for rect in in_sight])
    for place, text in enumerate(texts):
        for index in _touching(boxes[:place], in_sight[place]):
            faults.append(_fault("overlap", text, texts[index]))
    for board in graph_boards:
        faults += _missing_costs(board, texts)
    return faults


def small_graph_boards(workspace):
    problem = workspace.routes and workspace.routes.problem
    if not isinstance(problem, Graph) or problem.state_count > SMALL_GRAPH:
        return []
    return workspace.boards.lanes if workspace.board().isVisible() else []


def _fault(kind, *texts):
    names = (f"“{t.text}” ({type(t.widget).__name__} {''.join(t.callers[:2][-1:])})" for t in texts)
    return Fault(kind, " and ".join(names), texts[0].ink)


def _inner(rect):
    across, down = (min(SLACK, side / 2.5) for side in (rect.width(), rect.height()))
    return rect.adjusted(across, down, -across, -down)


def _columns(boxes):
    return np.array(boxes, order="F").reshape(-1, 4)


def _touching(boxes, rect):
    left, top, right, bottom = rect.getCoords()
    across = (boxes[:, 0] < right) & (boxes[:, 2] > left)
    return np.flatnonzero(across & (boxes[:, 1] < bottom) & (boxes[:, 3] > top))


def _is_clipped(text):
    inner, clip = _inner(text.ink), text.clip
    if "…" in text.text and not _has_own_ellipsis(text.text):
        return True
    if inner.left() < clip.left() or inner.right() > clip.right():
        return True
    # Half a line at the end of a list shows that it scrolls.
    return not (clip.contains(inner) or _scrolls(text.widget))


def _scrolls(widget):
    while widget is not None and not isinstance(widget, Table | QAbstractScrollArea):
        widget = widget.parentWidget()
    return widget is not None


def _has_own_ellipsis(text):
    before = text[: text.index("…") + 1]
    return len(before) > 1 and before[-6:] in _words_with_ellipsis(current_language())


@functools.cache
def _words_with_ellipsis(language):
    return "\n".join(filter(lambda words: "…" in words, map(translate, _strings_with_ellipsis())))


@functools.cache
def _strings_with_ellipsis():
    files = (path.read_text("utf-8") for name in PACKAGES for path in (ROOT / name).rglob("*.py"))
    templates = (each for code in files if "…" in code for each in templates_in(code))
    return [t.value for t in templates if isinstance(t, ast.Constant)] + [*shipped_strings()]


def _is_on_route(text, recording, fill_boxes):
    """The name of a node on the route is in its place, if the node is painted over the route."""
    inner = _inner(text.ink)
    if not isinstance(text.widget, RouteBoard | SearchTree):
        return False
    crossing = [shape for shape in recording.route if shape.path.intersects(inner)]
    if not crossing:
        return False
    under = (recording.fills[index] for index in _touching(fill_boxes, inner))
    return not any(
        crossing[-1].order < shape.order < text.order
        and shape.path.contains(inner.center())
        and any(map(_with_margin(shape.path.boundingRect()).contains, recording.route_ends))
        for shape in under
    )


def _with_margin(rect):
    return rect.adjusted(-3, -3, 3, 3)


def _is_value(text):
    return (
        isinstance(text.widget, RouteBoard | SearchTree | FrontierTable)
        and NUMBERS.fullmatch(text.text)
        and not text.in_sentence
        and not any(map(NOT_F_G_OR_H.search, text.callers))
    )


def _missing_costs(board, texts):
    """A zoomed board need only show the costs of the edges whose two ends are in sight."""
    network, view = board.graph.network, QRectF(board.rect())
    edges = zip(network.tails, network.heads, network.costs, strict=True)
    wanted = Counter(
        round(float(cost), 1)
        for tail, head, cost in edges
        if view.contains(board.place_of(tail)) and view.contains(board.place_of(head))
    )
    shown = Counter(
        round(float(text.text.replace(",", ".")), 1)
        for text in texts
        if text.widget is board and any(caller.endswith(".costs") for caller in text.callers)
    )
    missing = " ".join(f"{cost:g}" for cost in (wanted - shown).elements())
    return [Fault("costs left out", missing, QRectF())] if missing else []

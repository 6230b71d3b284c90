"""Labels on graphs such as users make, checked with Qt's own geometry."""

import itertools
import random

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainterPath, QPolygonF

import explorer
from explorer.domains.graph import editing
from explorer.formats.graphs.text.typed_graph import read_lines
from explorer.scene import Scene
from explorer.search.settings import Settings
from tests.ui.legibility import tour
from ui.domains.graph.geometry import point
from ui.toolkit.theme import LIGHT

LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXY"
TOWNS = [f"{letter}{'ville' if ord(letter) % 2 else 'port'}" for letter in LETTERS]


def typed(names, edges, arrow, most):
    """Each node joins an earlier one, and then the nearest pairs are joined."""
    chance = random.Random(edges)
    places = [complex(chance.random() * 1.5, chance.random()) for _ in names]

    def length(pair):
        return abs(places[pair[0]] - places[pair[1]])

    tree = [min(((a, b) for a in range(b)), key=length) for b in range(1, len(names))]
    nearest = sorted(itertools.combinations(range(len(names)), 2), key=length)
    pairs = list(dict.fromkeys(tree + nearest))[:edges]
    lines = [f"{names[a]} {arrow} {names[b]} {chance.randint(1, most)}" for a, b in pairs]
    lines += [f"{name} = {chance.randint(0, most)}" for name in names[:-1]]
    lines += [f"{names[-1]} = 0", f"start: {names[0]}", f"goal: {names[-1]}"]
    return read_lines("\n".join(lines), editing.blank())


def line_of(stroke):
    path = QPainterPath()
    there = list(map(point, stroke.points.tolist()))
    path.addPolygon(QPolygonF(there + there[::-1]))
    return path


def test_presented_graphs_show_every_cost_and_large_numbers(qapp):
    graphs = [
        typed(LETTERS[:10], 18, ">", 9),
        typed(LETTERS[:6], 15, "", 9),
        typed(LETTERS, 45, "", 9),
        typed(TOWNS[:15], 22, "", 300),
    ]
    searches = Settings(), Settings(algorithm="ucs")
    with tour.window_for("presenting", "en") as window:
        window.enter("graph")
        space = window.workspace
        for graph, count in itertools.product(graphs, (1, 2)):
            space.show_scene(Scene(graph, searches[:count]))
            tour.settle(window)
            space.timeline.go(space.timeline.last)
            assert not list(map(str, tour.faults_of(window, tour.PRESENTED)))
            assert all(len(each.labels.tags) == graph.state_count for each in space.boards.lanes)


@pytest.mark.parametrize("algorithm", ["astar", "greedy", "ucs"])
def test_on_romania_no_label_lies_on_another_road(window, algorithm):
    window.enter("graph")
    window.workspace.show_scene(Scene(explorer.load("romania"), (Settings(algorithm=algorithm),)))
    window.workspace.settle()
    board = window.workspace.boards.lanes[0]
    for size in (370, 360), (500, 420), (730, 470), (1400, 900):
        labels = board.renderer.view(board.spatial_index, QRectF(0, 0, *size), LIGHT).labels
        assert (len(labels.tags), len(labels.costs)) == (20, 23)
        roads = {stroke: line_of(stroke) for stroke in labels.geometry.strokes}
        for tag in labels.tags.values():
            assert not any(road.intersects(tag.rect) for road in roads.values()), tag.name
        for own, cost in labels.costs.items():
            joined = cost.leader or roads[own].intersects(cost.rect)
            near = cost.rect if joined else cost.rect.adjusted(-3, -3, 3, 3)
            assert not any(roads[other].intersects(near) for other in roads if other is not own)
            assert cost.leader or roads[own].intersects(cost.rect.adjusted(-7, -7, 7, 7))


def test_compared_boards_are_arranged_for_the_layout_that_arrives(window):
    window.enter("graph")
    boards, chain = window.workspace.boards, "\n".join(map(" ".join, itertools.pairwise(LETTERS)))
    for text in chain, "A B\nB C\nC A":
        graph = read_lines(text, editing.blank())
        window.workspace.show_scene(Scene(graph, (Settings(), Settings(algorithm="ucs"))))
        window.workspace.settle()
        before = [board.geometry() for board in boards.lanes]
        boards.place_boards()
        assert [board.geometry() for board in boards.lanes] == before

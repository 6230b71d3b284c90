"""Saving and then opening changes nothing."""

import math
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from explorer import Graph, Grid, Puzzle
from explorer.domains.graph.network import Network
from explorer.formats.documents.codecs import graph as graph_codec
from explorer.formats.saving import save
from explorer.formats.sources import open_source
from explorer.scene import Document, Scene
from explorer.search.algorithms.catalogue import ALGORITHMS
from explorer.search.settings import TIES, Settings

NAMES = st.text(st.sampled_from("aAsSG1 \t\n\\\"'<&>#,;{-é台😀"), min_size=1, max_size=5)
COSTS = st.integers(0, 9) | st.floats(0, 1e15)


@st.composite
def grids(draw, cells):
    shape = draw(st.integers(1, 6)), draw(st.integers(2, 6))
    drawn = draw(arrays(np.uint8, shape, elements=cells))
    places = st.tuples(st.integers(0, shape[1] - 1), st.integers(0, shape[0] - 1))
    start, goal = draw(st.lists(places, min_size=2, max_size=2, unique=True))
    drawn[start[::-1]] = drawn[goal[::-1]] = 1
    rules = [4, 8], ["sqrt2", "1"], ["never", "one", "always"]
    return Grid(drawn, start, goal, *(draw(st.sampled_from(each)) for each in rules))


@st.composite
def puzzles(draw):
    width, height = draw(st.sampled_from([(2, 2), (3, 2), (2, 5), (3, 3), (8, 2), (4, 4)]))
    start, goal = (tuple(draw(st.permutations(range(width * height)))) for _ in range(2))
    return Puzzle(start, goal, width)


@st.composite
def graphs(draw):
    names = draw(st.lists(NAMES, min_size=1, max_size=6, unique=True))
    count, edges = len(names), draw(st.integers(0, 8))
    nodes = st.integers(0, count - 1)
    positions = draw(st.none() | arrays(float, (count, 2), elements=st.floats(-1e9, 1e9)))
    network = Network(
        names,
        *(draw(arrays(np.int32, edges, elements=nodes)) for _ in range(2)),
        draw(arrays(float, edges, elements=COSTS)),
        draw(arrays(np.bool_, edges)),
        positions,
        positions is not None and draw(st.booleans()),
        draw(st.none() | arrays(float, count, elements=COSTS | st.just(math.inf))),
    )
    goals = st.sets(nodes, min_size=1).map(lambda chosen: tuple(sorted(chosen)))
    return Graph(network, draw(nodes), draw(goals), () if network.table is None else draw(goals))


SETTINGS = st.builds(
    Settings,
    algorithm=st.sampled_from(list(ALGORITHMS)),
    weight=st.floats(0, 100),
    ties=st.sampled_from(TIES),
    reopen=st.none() | st.booleans(),
    max_nodes=st.none() | st.integers(1, 10**12),
)
SCENES = st.builds(
    Scene,
    grids(st.integers(0, 255)) | grids(st.integers(0, 9)) | puzzles() | graphs(),
    st.lists(SETTINGS, min_size=1, max_size=3).map(tuple),
    st.integers(0, 10**9),
    st.dictionaries(NAMES, NAMES, max_size=2),
    st.text(),
    st.text(),
)


def plain(value):
    """Dataclasses and arrays as things that can be compared."""
    if hasattr(value, "__dataclass_fields__"):
        fields = [f.name for f in value.__dataclass_fields__.values() if f.init and f.compare]
        return {name: plain(getattr(value, name)) for name in fields}
    if isinstance(value, np.ndarray):
        return value.tolist()
    return [plain(item) for item in value] if isinstance(value, tuple) else value


def reopened(what, path):
    save(what, path)
    return open_source(path)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("files")


@given(st.builds(Document, st.lists(SCENES, min_size=1, max_size=2).map(tuple), st.text()))
def test_a_document(folder, document):
    again = reopened(document, folder / "a.json")
    assert plain(replace(again, reading=None)) == plain(replace(document, native=True))


@given(graphs())
def test_a_packed_graph(folder, graph):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(graph_codec, "READABLE", 0)
        back = reopened(graph, folder / "a.json").scenes[0].subject
    listed = replace(back.network, names=list(back.network.names))
    assert plain(replace(back, network=listed)) == plain(graph)


@settings(max_examples=300)
@given(grids(st.sampled_from([0, 0, 1, 1, 2, 9, 255])))
def test_a_text_grid(folder, grid):
    back = reopened(grid, folder / "a.txt").scenes[0].subject
    assert plain(back) == plain(Grid(grid.cells, grid.start, grid.goal))


@given(grids(st.sampled_from([0, 1, 255])))
def test_a_moving_ai_map(folder, grid):
    assert plain(reopened(grid, folder / "a.map").scenes[0].subject.cells) == plain(grid.cells)


@given(graphs())
def test_dot(folder, graph):
    assert plain(reopened(graph, folder / "a.dot").scenes[0].subject) == plain(graph)


@given(graphs())
def test_graphml(folder, graph):
    def arcs(network):
        rows = zip(network.tails, network.heads, network.costs, network.two_way, strict=True)
        return [
            (*ends, cost)
            for tail, head, cost, both in rows
            for ends in [(tail, head), (head, tail)][: 1 + (both and tail != head)]
        ]

    back = reopened(graph, folder / "a.graphml").scenes[0].subject
    assert arcs(back.network) == arcs(graph.network)
    edges = {name: getattr(graph.network, name) for name in ("tails", "heads", "costs", "two_way")}
    assert plain(replace(back, network=replace(back.network, **edges))) == plain(graph)

from itertools import pairwise

import numpy as np
import pytest

from explorer.layout.box import Box
from explorer.layout.tidy import tidy
from explorer.layout.tree import ancestry, lay_out, lay_out_route


def forest(seed, size):
    """Bushy or stringy, by the seed, with a few roots."""
    random = np.random.default_rng(seed)
    back = random.integers(1, random.choice([3, 10, size + 2]), size)
    lowest = -1 if seed % 2 else 0
    parent = np.maximum(np.arange(size) - back, lowest).astype(np.int32)
    parent[0] = -1
    return parent


def levels(parent):
    """The nodes of each level, from left to right."""
    children = {}
    for node, above in enumerate(parent.tolist()):
        children.setdefault(above, []).append(node)
    level = children.get(-1, [])
    while level:
        yield level
        level = [child for node in level for child in children.get(node, [])]


def binary(size):
    return ((np.arange(size) - 1) // 2).astype(np.int32)


def test_small_subtrees_are_spread_evenly_between_large_ones():
    parent = np.array([-1, 0, 0, 0, *[1] * 5, *[3] * 5], np.int32)
    assert tidy(parent)[:5].tolist() == [0, -2.5, 0, 2.5, -4.5]


@pytest.mark.parametrize("seed", range(30))
def test_parents_are_centred_and_nothing_overlaps_at_any_stage(seed):
    parent = forest(seed, 400)
    layout = lay_out(parent)
    final = layout.stages[-1]
    for node in set(parent.tolist()) - {-1}:
        below = final[parent == node]
        assert final[node] == pytest.approx((below[0] + below[-1]) / 2)
    for count in [*range(1, 400, 13), 400]:
        placing = layout.at(count)
        for depth, level in enumerate(levels(parent[:count])):
            assert (np.diff(placing.x(np.array(level))) > 1 - 1e-9).all()
            assert (layout.depth[level] == depth).all()


def test_the_first_nodes_of_a_huge_tree_stand_close_together():
    layout = lay_out(binary(200_000))
    assert layout.at(3).box.right - layout.at(3).box.left <= 4
    assert layout.at(200_000).box.right > 40_000


def test_a_growing_tree_never_jumps():
    layout = lay_out(binary(2000))
    places = [layout.at(count).x(np.arange(count)) for count in range(1, 2001)]
    leans = [x - x[binary(len(x)).clip(0)] for x in places]
    moves = np.array([abs(after[:-1] - before).max() for before, after in pairwise(leans)])
    assert moves.max() < 1.5
    assert (moves < 1e-9).mean() > 0.7


def test_a_small_tree_never_moves():
    assert len(lay_out(binary(40)).stages) == 1


def test_a_tree_may_be_very_deep():
    parent = np.arange(-1, 100_000, dtype=np.int32)
    assert lay_out(parent).at(100_001).box == (0, 0, 0, 100_000)
    assert len(ancestry(parent, 100_000)) == 100_001


def test_collapsing_hides_all_that_is_below():
    layout = lay_out(binary(15), collapsed={1})
    assert layout.nodes.tolist() == [0, 1, 2, 5, 6, 11, 12, 13, 14]
    assert layout.at(12).spots(np.array([3, 5, 11, 12])).tolist() == [3, 5]


def test_the_route_runs_straight_down_between_its_siblings():
    parent = binary(31)
    layout = lay_out_route(parent, ancestry(parent, 4))
    columns = dict(zip(layout.nodes.tolist(), layout.stages[0].tolist(), strict=True))
    assert columns == {0: 0, 1: 0, 2: 1, 3: -1, 4: 0, 9: -0.5, 10: 0.5}


def test_culling_finds_every_node_in_the_box_and_samples_a_crowd():
    placing = lay_out(forest(4, 5000)).at(3000)
    x, depth = placing.x(np.arange(3000)), placing.layout.depth[:3000]
    inside = np.flatnonzero((abs(x) <= 5) & (depth <= 6))
    found = placing.within(Box(-5, 0, 5, 6), 10_000)
    assert set() < set(inside) <= set(found) and len(found) < 3000
    assert 100 < len(placing.within(placing.box, 300)) < 400
    for level in range(depth.max() + 1):
        band = placing.box._replace(top=level - 0.5, bottom=level + 0.5)
        assert set(np.flatnonzero(depth == level)) <= set(placing.within(band, 10_000))


def test_a_child_before_its_parent_is_refused():
    with pytest.raises(ValueError, match="Parents"):
        lay_out(np.array([-1, 2, 0], np.int32))

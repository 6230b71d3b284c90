import numpy as np
import pytest

from explorer.layout.chains import SHORTEST, fold
from explorer.layout.tree import lay_out


def folded(parent, **options):
    parent = np.array(parent, np.int32)
    return fold(lay_out(parent).at(len(parent)), **options)


def test_a_chain_becomes_its_first_node():
    layout = folded([-1, 0, 1, 2, 3, 4, 0])
    assert layout.nodes.tolist() == [0, 1, 5, 6]
    assert layout.folded.tolist() == [0, 4, 0, 0]
    assert layout.parent.tolist() == [-1, 0, 1, 0]


def test_kept_nodes_and_unfolded_chains_stay():
    line = range(-1, 8)
    assert folded(line, kept=[4]).nodes.tolist() == [0, 1, 4, 5, 8]
    assert folded(line, kept=[4], unfolded=[5]).nodes.tolist() == [0, 1, 4, 5, 6, 7, 8]


def test_minor_leaves_are_folded_with_their_parents():
    layout = folded([-1, 0, 1, 2, 3, 1, 2, 4], minor=np.arange(8) >= 5)
    assert (layout.nodes.tolist(), layout.folded.tolist()) == ([0, 1, 4, 7], [0, 3, 0, 0])


@pytest.mark.parametrize("seed", range(10))
def test_folding_accounts_for_every_node_and_keeps_every_fork_and_leaf(seed):
    random = np.random.default_rng(seed)
    parent = [-1] + [n - 1 if random.random() < 0.8 else random.integers(n) for n in range(1, 300)]
    layout = folded(parent)
    assert np.maximum(layout.folded, 1).sum() == 300
    assert layout.folded[layout.folded > 0].min() >= SHORTEST
    plain = set(layout.nodes[layout.folded == 0].tolist())
    assert all(node in plain for node in range(300) if parent.count(node) != 1)
    for node, above in zip(layout.nodes[1:], layout.parent[1:], strict=True):
        for _ in range(max(1, layout.folded[above])):
            node = parent[node]
        assert node == layout.nodes[above]

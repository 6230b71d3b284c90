"""Random graphs come back whole from every structured format, or with only their damage."""

import random

import pytest

from explorer import InputError
from tests.formats.graphs import graph_writers
from tests.formats.graphs.graph_writers import OURS, THEIRS, VALUE, Sample, unmarked

DAMAGE = "", "x", "-3", "7", "1", "4 5", "2O", "3..5", "nan", "?", "5 miles", "1e99"


def contents(graph):
    net, names = graph.network, list(graph.network.names)
    rows = zip(net.tails, net.heads, net.two_way.tolist(), net.costs.tolist(), strict=True)
    edges = [(names[tail], names[head], *rest) for tail, head, *rest in rows]
    h = {} if net.table is None else dict(zip(names, net.table.tolist(), strict=True))
    return Sample(names, edges, h)


def either_way(edge):
    return (*sorted(edge[:2]), *edge[2:]) if edge[2] else edge


@pytest.mark.parametrize("write", OURS)
def test_a_graph_comes_back_in_its_order(read, write):
    dice = random.Random(1)
    for _ in range(40):
        name, wanted, text = write(dice)
        text = unmarked(text).replace("\n", dice.choice(["\n", "\r\n"]))
        data = text.encode(dice.choice(["utf-8", "utf-8-sig", "utf-16"]))
        assert contents(read(name, data)) == wanted, text


@pytest.mark.parametrize("name", THEIRS)
def test_what_networkx_and_pydot_write(read, name):
    dice = random.Random(2)
    for _ in range(25):
        wanted = graph_writers.sample(dice, [dice.random() < 0.5], h=True)
        found = contents(read(name, THEIRS[name](graph_writers.as_networkx(wanted))))
        assert (found.names, found.h) == (wanted.names, wanted.h)
        assert sorted(map(either_way, found.edges)) == sorted(map(either_way, wanted.edges))


@pytest.mark.parametrize("write", OURS)
def test_one_damaged_value_changes_nothing_else(read, write):
    dice, refused = random.Random(3), 0
    for _ in range(120):
        name, wanted, text = write(dice)
        place, damage = dice.choice(list(VALUE.finditer(text))), dice.choice(DAMAGE)
        text = unmarked(text[: place.start()] + damage + text[place.end() :])
        try:
            found = contents(read(name, text))
        except InputError:
            refused += 1
            continue
        edges = zip(found.edges, wanted.edges, strict=True)
        changes = sum(one != other for one, other in edges)
        changes += sum(found.h.get(node) != h for node, h in wanted.h.items())
        # Only a value that can be understood, or none at all, may make a difference.
        assert changes <= (damage in ("", "7", "1")), text
    assert 0 < refused < 120

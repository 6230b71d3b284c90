import itertools
import random

import networkx as nx
import pytest

from explorer import Graph


class Sample:
    """A random graph with a random table of h, and NetworkX's account of it."""

    def __init__(self, seed):
        chance = random.Random(seed)
        names = [f"N{index}" for index in range(chance.randint(3, 9))]
        self.edges = [(a, b, chance.randint(0, 9)) for a, b in itertools.pairwise(names)]
        self.edges += [(*chance.sample(names, 2), chance.randint(1, 12)) for _ in range(12)]
        self.edges += [(names[0], "Pit", 1), ("Pit", "Floor", 1), ("Island", names[1], 2)]
        self.oracle = nx.MultiDiGraph()
        self.oracle.add_weighted_edges_from(self.edges)
        self.start, self.goal = names[0], names[-1]
        self.left = nx.shortest_path_length(self.oracle, target=self.goal, weight="weight")
        self.reach = nx.shortest_path_length(self.oracle, self.start, weight="weight")
        self.optimum = self.left[self.start]
        spare = chance.choice([0, 0, 8])
        self.h = {
            name: chance.choice([0, self.left.get(name, 9) + chance.randint(0, spare)])
            for name in self.oracle
        }
        self.graph = Graph.from_edges(self.edges, self.start, self.goal, directed=True, h=self.h)


@pytest.fixture(scope="session")
def samples():
    return [Sample(seed) for seed in range(250)]


@pytest.fixture
def detour():
    """h is admissible here, but not consistent."""
    edges = [("S", "A", 3), ("S", "B", 1), ("B", "A", 1), ("A", "G", 3)]
    return Graph.from_edges(edges, "S", "G", directed=True, h={"B": 4})


@pytest.fixture
def shortcut():
    return Graph.from_edges([("S", "G", 10), ("S", "A", 1), ("A", "G", 1)], "S", "G", directed=True)

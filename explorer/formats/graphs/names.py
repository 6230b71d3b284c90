"""Networks by the names of their nodes. A large one keeps no Python object for each name."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, overload

import numpy as np

from explorer.compiled.arrays import Bytes
from explorer.domains.graph.network import LARGE, Network

END = b"\xff"
"""Closes each name. No UTF-8 text holds this byte."""
BATCH = 1 << 14

NamedEdge = tuple[str, str, float, bool]
"""Tail, head, cost, and whether it is two-way."""


class Names(Sequence[str]):
    def __init__(self, data: Bytes) -> None:
        self.data = data
        self._starts = np.append(0, np.flatnonzero(data == END[0]) + 1)

    @classmethod
    def of(cls, names: Sequence[str]) -> "Names":
        if isinstance(names, cls):
            return names
        batches = (names[first : first + BATCH] for first in range(0, len(names), BATCH))
        data = b"".join(END.join(map(str.encode, batch)) + END for batch in batches)
        return cls(np.frombuffer(data, np.uint8))

    @classmethod
    def numbers(cls, count: int) -> "Names":
        """1, 2, 3 and so on."""
        batches = (
            range(first, min(first + BATCH, count + 1)) for first in range(1, count + 1, BATCH)
        )
        data = b"".join(b"%d\xff" * len(batch) % tuple(batch) for batch in batches)
        return cls(np.frombuffer(data, np.uint8))

    def __len__(self) -> int:
        return len(self._starts) - 1

    @overload
    def __getitem__(self, index: int) -> str: ...
    @overload
    def __getitem__(self, index: slice) -> list[str]: ...
    def __getitem__(self, index: int | slice) -> str | list[str]:
        nodes = range(len(self))[index]
        if isinstance(nodes, int):
            return self._between(nodes, nodes + 1)[0]
        if nodes.step == 1:
            return self._between(nodes.start, nodes.stop)
        return [self[node] for node in nodes]

    def __iter__(self) -> Iterator[str]:
        for first in range(0, len(self), BATCH):
            yield from self[first : first + BATCH]

    def _between(self, first: int, stop: int) -> list[str]:
        data = self.data[self._starts[first] : self._starts[stop]].tobytes()
        return list(map(bytes.decode, data.split(END)[:-1]))


def compact(names: list[str]) -> Sequence[str]:
    return names if len(names) < LARGE else Names.of(names)


def network_of(
    names: list[str], node: Callable[[str], int], edges: Iterable[NamedEdge], **more: Any
) -> Network:
    """`node` finds the node that an edge names, and `more` are the network's other fields."""
    tails, heads, costs, two_way = [], [], [], []
    for tail, head, cost, both in edges:
        tails.append(node(tail))
        heads.append(node(head))
        costs.append(cost)
        two_way.append(both)
    ends = np.array(tails, np.int32), np.array(heads, np.int32)
    return Network(compact(names), *ends, np.array(costs, float), np.array(two_way, bool), **more)


def edges_of(network: Network) -> Iterator[NamedEdge]:
    names, columns = list(network.names), (network.tails, network.heads, network.costs)
    for tail, head, cost, two_way in zip(*columns, network.two_way, strict=True):
        yield names[tail], names[head], float(cost), bool(two_way)

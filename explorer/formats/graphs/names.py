"""The names of a large graph, without a Python object for each."""

from collections.abc import Iterator, Sequence
from typing import overload

import numpy as np

from explorer.compiled.arrays import Bytes

END = b"\xff"
"""Closes each name. No UTF-8 text holds this byte."""
BATCH = 1 << 14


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

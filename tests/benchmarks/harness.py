"""What every benchmark shares.

A benchmark is a module `bench_TOPIC.py` whose `measure()` yields Rows. A peer is imported where
it is used, and both sides are timed in the same run, so that only ratios need be believed.
"""

import time
from dataclasses import dataclass
from pathlib import Path

from explorer.compiled import compiled

CORPUS = Path(__file__).resolve().parents[3] / "shared" / "data"


@dataclass
class Row:
    """`target` is the least ratio wanted over the peer; `limit` is the most seconds allowed."""

    name: str
    seconds: float
    peer: str = ""
    peer_seconds: float | None = None
    target: float | None = None
    limit: float | None = None
    note: str = ""

    @property
    def ratio(self):
        return self.peer_seconds / self.seconds if self.peer_seconds else None

    @property
    def met(self):
        if self.target is not None:
            return bool(self.ratio >= self.target)
        return None if self.limit is None else bool(self.seconds <= self.limit)


@compiled()
def timed(work, repeats=5):
    """Return the least time of several runs, and the last result.

    Kernels run as machine code, as they do for work that is large or often repeated.
    """
    best = float("inf")
    for _ in range(repeats):
        result = None
        began = time.perf_counter()
        result = work()
        best = min(best, time.perf_counter() - began)
    return best, result

"""Which way the edges of a list run, where it may name a road once or once from each end."""

import heapq
import re
from collections import defaultdict, deque
from dataclasses import replace
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise

import numpy as np

from explorer.domains.graph.network import LARGE, Network
from explorer.formats.parsing.reading import Questions, Source

DIRECTED = re.compile(r"(?i)(?<![\w-])(?<!not )(?:directed|digraph)\b")
SAMPLE = 2000


def unstated(source: Source, network: Network) -> tuple[Network, Questions]:
    """For a list with no arrows: its edges, and how much reason there is to ask about them."""
    share = _share_with_way_back(network)
    if share == 1 and source.option("edges") is None and _is_symmetric(network):
        one_way = replace(network, two_way=np.zeros_like(network.two_way))
        return paired(source, one_way), Questions.ALL
    if share >= 0.05 or DIRECTED.search(source.text, 0, 1000):
        return network, Questions.NEEDED
    return network, Questions.DOUBTFUL if share else Questions.ALL


def paired(source: Source, network: Network) -> Network:
    """Join each one-way edge and its way back, if every node keeps the order of its neighbours."""
    if len(network.costs) > LARGE or source.option("edges") == "one-way":
        return network
    waiting: defaultdict[tuple[int, int, float], deque[int]] = defaultdict(deque)
    leaving: defaultdict[int, list[int]] = defaultdict(list)
    two_way, kept = network.two_way.copy(), []
    columns = network.tails.tolist(), network.heads.tolist(), network.costs.tolist()
    for edge, (tail, head, cost) in enumerate(zip(*columns, strict=True)):
        if two_way[edge] and tail != head:
            leaving[head].append(edge)
        elif tail != head and (backs := waiting[head, tail, cost]):
            two_way[first := backs.popleft()] = True
            leaving[tail].append(first)
            continue
        else:
            waiting[tail, head, cost].append(edge)
        leaving[tail].append(edge)
        kept.append(edge)
    order = _in_order(kept, list(leaving.values()))
    if order is None:
        return network
    return replace(
        network,
        tails=network.tails[order],
        heads=network.heads[order],
        costs=network.costs[order],
        two_way=two_way[order],
    )


def _in_order(edges: list[int], sequences: list[list[int]]) -> list[int] | None:
    """The edges as near to their listed order as the sequences allow, if they agree."""
    sorter: TopologicalSorter[int] = TopologicalSorter(dict.fromkeys(edges, ()))
    for sequence in sequences:
        for earlier, later in pairwise(sequence):
            sorter.add(later, earlier)
    try:
        sorter.prepare()
    except CycleError:
        return None
    order, ready = [], list[int]()
    while sorter.is_active():
        for edge in sorter.get_ready():
            heapq.heappush(ready, edge)
        order.append(heapq.heappop(ready))
        sorter.done(order[-1])
    return order


def _share_with_way_back(network: Network) -> float:
    """Judged on the first edges, whose ways back may stand anywhere."""
    tails, heads = network.tails, network.heads
    first = zip(tails[:SAMPLE].tolist(), heads[:SAMPLE].tolist(), strict=True)
    pairs = [(tail, head) for tail, head in first if tail != head]
    sampled = np.zeros(len(network.names), np.bool_)
    sampled[tails[:SAMPLE]] = sampled[heads[:SAMPLE]] = True
    near = sampled[tails] & sampled[heads]
    backs = heads[near].astype(np.int64) << 32 | tails[near]
    wanted = np.array([tail << 32 | head for tail, head in pairs], np.int64)
    return float(np.isin(wanted, backs).mean()) if pairs else 0.0


def _is_symmetric(network: Network) -> bool:
    forward, backward = (
        np.lexsort((network.costs, first.astype(np.int64) << 32 | second))
        for first, second in ((network.tails, network.heads), (network.heads, network.tails))
    )
    return (
        np.array_equal(network.tails[forward], network.heads[backward])
        and np.array_equal(network.heads[forward], network.tails[backward])
        and np.array_equal(network.costs[forward], network.costs[backward])
    )

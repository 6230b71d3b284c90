"""How much a file may hold. A grid's limits are the domain's own."""

from explorer.errors import InputError
from explorer.text import Text

MB = 1_000_000
MAX_EDGES = 10_000_000
MAX_NODES = 10_000_000
MAX_NAME_BYTES = 400 * MB
"""Of all the names of a graph together."""


def check_graph_size(nodes: int, edges: int) -> None:
    if nodes > MAX_NODES or edges > MAX_EDGES:
        raise InputError(
            Text(
                "The graph is too large. The limits are {nodes:,} nodes and {edges:,} edges.",
                nodes=MAX_NODES,
                edges=MAX_EDGES,
            )
        )

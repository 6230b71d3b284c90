"""How much a file may hold. See also the catalogue of formats, and the grid domain's own limits."""

from explorer.errors import InputError
from explorer.text import Text

MB = 1_000_000
MAX_EDGES = 10_000_000
MAX_NODES = 10_000_000
MAX_DOT_EDGES = 500_000
MAX_LISTED_EDGES = 500_000
"""Of an adjacency list or matrix, or of NetworkX's edge list."""
MAX_SHEET_CELLS = 3_000_000
MAX_SCENARIOS = 100_000
SCENARIO_BYTES = 20 * MB
GRID_BYTES = 100 * MB
LIST_BYTES = 500 * MB
RECORD_BYTES = 10 << 20
LISTING_BYTES = 20 * MB
"""Of an adjacency list or matrix, of NetworkX's edge list, or of a table of h."""
SHEET_XML_BYTES = 200 * MB
"""Of a workbook, unpacked."""
YAML_BYTES = 50 * MB
LITERAL_BYTES = 5 * MB
MAX_ATTRIBUTES = 200
"""The columns of an edge list, or the attributes of one node or edge."""
MAX_DEPTH = 64
"""Of XML elements, and of subgraphs."""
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


def check_attributes(count: int) -> None:
    if count > MAX_ATTRIBUTES:
        raise InputError(Text("The limit is {most:,} columns or attributes.", most=MAX_ATTRIBUTES))


def check_bytes(size: int, limit: int) -> None:
    if size > limit:
        raise InputError(
            Text("The file is over the limit for its format, {limit} MB.", limit=limit // MB)
        )

"""The numbers that nodes carry as attributes: a position, and h."""

import re

import numpy as np

from explorer.compiled.arrays import Floats
from explorer.errors import InputError
from explorer.formats.graphs.costs import QUANTITY
from explorer.formats.graphs.projection import are_degrees, flipped, projected
from explorer.formats.parsing.numbers import column_text, read_column, to_number
from explorer.formats.parsing.reading import Source, excerpt
from explorer.text import Text

Attributes = dict[str, str]
"""By names in lower case."""

AXES = (
    ("x", "y"),
    ("lon", "lat"),
    ("lng", "lat"),
    ("longitude", "latitude"),
    ("screen_x", "screen_y"),
)
"""Only on the screen does y grow downwards."""
H_NAMES = "h", "heuristic", "h_value", "hvalue", "h(n)", "estimate", "heuristica", "heurística"


def read_positions(
    source: Source, nodes: dict[str, Attributes], graph: Attributes
) -> tuple[Floats | None, bool]:
    """The positions, if every node has one, and whether they are a map."""
    for node in nodes.values():
        if (point := node.get("pos")) and "x" not in node:
            parts = re.split(r"\s*[,;]\s*|\s+", point.strip("()[]! "))
            node["x"], node["y"] = parts[:2] if len(parts) > 1 else (point, "")
    crs, partial = graph.get("crs", "").lower(), False
    for across, up in AXES:
        written = {
            name: (node.get(across, ""), node.get(up, ""))
            for name, node in nodes.items()
            if node.get(across) or node.get(up)
        }
        points = np.array([list(map(to_number, pair)) for pair in written.values()]).reshape(-1, 2)
        if not (sound := np.isfinite(points).all(axis=1)).any():
            continue  # These attributes mean something else.
        if not sound.all():
            name = list(written)[sound.argmin()]
            raise InputError(
                Text(
                    "The position of {node}, “{position}”, is not two numbers.",
                    node=excerpt(name),
                    position=excerpt(", ".join(written[name])),
                )
            )
        if len(written) < len(nodes):
            partial = True
        elif across == "screen_x":
            return points, False
        elif (across != "x" or re.search("4326|4269|longlat|crs84", crs)) and are_degrees(points):
            return projected(points), True
        else:
            return flipped(points), bool(crs) or graph.get("to_scale") == "true"
    if partial:
        source.notes.append(Text("positions left out, since some nodes have none"))
    return None, False


def written_h(node: Attributes) -> str:
    if "w" in node and "h" in node:  # Width and height.
        return node.get("heuristic", "")
    return next(filter(None, map(node.get, H_NAMES)), "")


def read_h(
    source: Source, nodes: dict[str, Attributes], cost: str
) -> tuple[Floats | None, tuple[int, ...]]:
    """The table, in which h may have the unit of the `cost`.

    Where some nodes have no h, and so get 0, also the nodes whose 0 is written.
    """
    written = list(map(written_h, nodes.values()))
    if not any(written):
        return None, ()
    unit = (quantity["after"] or "").strip() if (quantity := QUANTITY.fullmatch(cost)) else ""
    cells = [h.removesuffix(unit).strip().replace("∞", "inf") if h else "0" for h in written]
    table = read_column(source, [column_text(cells)])
    for node in np.flatnonzero(np.isnan(table))[:1].tolist():
        name, h = excerpt(list(nodes)[node]), excerpt(written[node])
        raise InputError(Text("The h of {node}, “{h}”, is not a number.", node=name, h=h))
    if all(written):
        return table, ()
    source.notes.append(Text("h is 0 where a node has none"))
    return table, tuple(node for node in np.flatnonzero(table == 0).tolist() if written[node])

"""Positions of nodes, from the coordinates of files to the window, where y grows downwards."""

import re

import numpy as np

from explorer.compiled.arrays import Floats
from explorer.errors import InputError
from explorer.formats.parsing.numbers import to_number
from explorer.formats.parsing.reading import Attributes, Source, excerpt
from explorer.text import Text

METRES_A_DEGREE = 111_195.0
AXES = (
    ("x", "y"),
    ("lon", "lat"),
    ("lng", "lat"),
    ("longitude", "latitude"),
    ("screen_x", "screen_y"),
)
"""Only on the screen does y grow downwards."""


def flipped(points: Floats) -> Floats:
    """Between y upwards and y downwards."""
    return np.asarray(points * (1, -1) + 0.0)


def are_degrees(points: Floats) -> bool:
    return bool((abs(points) <= (360, 90)).all())


def projected(degrees: Floats) -> Floats:
    """Longitude and latitude as metres, true to scale at the middle latitude."""
    east = (degrees[:, 0] - degrees[0, 0] + 180) % 360 - 180  # Whole across the date line.
    north = degrees[:, 1]
    squeeze = np.cos(np.radians((north.min() + north.max()) / 2))
    plane = np.column_stack([(east - east.min()) * squeeze, north.max() - north])
    return np.asarray(plane * METRES_A_DEGREE)


def read_positions(
    source: Source, nodes: dict[str, Attributes], graph: Attributes
) -> tuple[Floats | None, bool]:
    """The positions, if every node has one, and whether they are a map."""
    for node in nodes.values():
        if (point := node.get("pos")) and "x" not in node:
            parts = re.split(r"\s*[,;]\s*|\s+", point.strip("()[]! "))
            node["x"], node["y"] = parts[:2] if len(parts) > 1 else (point, "")
    crs, partial = graph.get("crs", "").lower(), False
    named = set().union(*nodes.values())
    for across, up in (axes for axes in AXES if not named.isdisjoint(axes)):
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

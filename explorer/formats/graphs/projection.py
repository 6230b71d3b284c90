"""From the coordinates of files to the plane of the window, where y grows downwards."""

import numpy as np

from explorer.compiled.arrays import Floats

METRES_A_DEGREE = 111_195.0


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

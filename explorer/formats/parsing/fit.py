"""How much a text looks like one of the formats that have no ending of their own."""

from enum import IntEnum


class Fit(IntEnum):
    """Judged on the first lines, and forgiving of a slip, so that the slip gets reported."""

    NO = 0
    POSSIBLE = 1
    """Read this way only if the user says so."""
    LIKELY = 2
    CERTAIN = 3
    """It has marks that no likely format has."""
    ONLY = 4
    """It is a special case of a format that is certain."""

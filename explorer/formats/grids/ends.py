"""The letters that mark a grid's start and goal."""

from collections.abc import Collection

from explorer.formats.parsing.reading import Source
from explorer.text import Text

PAIRS = "SG", "SE", "AB", "SF", "ST"
LETTERS = "SGEABFT"


def end_letters(source: Source, present: Collection[str]) -> tuple[str, str]:
    """The first pair that is there whole. `present` is in capitals."""
    pair = next((pair for pair in PAIRS if set(pair) <= set(present)), PAIRS[0])
    if pair != PAIRS[0]:
        source.notes.append(
            Text("{start} is the start and {goal} the goal", start=pair[0], goal=pair[1])
        )
    return pair[0], pair[1]

"""The conventions that the loops obey, and the ways in which a slice of their work ends."""

from typing import NamedTuple

from explorer.search.settings import DUPLICATES, Settings

ALL, PATH, PARENT, NONE = range(len(DUPLICATES))

PAUSED, FULL, SOLVED, EXHAUSTED, OVER_BUDGET = range(5)


class Rules(NamedTuple):
    test_taken: bool
    test_generated: bool
    duplicates: int
    reopen: bool
    budget: int
    width: int = 0
    """Of a beam; 0 for any other search."""


def rules_for(settings: Settings) -> Rules:
    assert settings.duplicates and settings.max_nodes, "the settings are resolved"
    return Rules(
        test_taken=True,
        test_generated=settings.goal_test == "generation",
        duplicates=DUPLICATES.index(settings.duplicates),
        reopen=bool(settings.reopen),
        budget=settings.max_nodes,
    )

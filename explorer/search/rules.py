"""The conventions that the loops obey, and the ways in which a slice of their work ends."""

from functools import lru_cache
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
    reopen = bool(settings.reopen)
    return _rules(settings.goal_test, settings.duplicates, reopen, settings.max_nodes)


@lru_cache(64, typed=True)
def _rules(goal_test: str, duplicates: str, reopen: bool, budget: int) -> Rules:
    return Rules(
        test_taken=True,
        test_generated=goal_test == "generation",
        duplicates=DUPLICATES.index(duplicates),
        reopen=reopen,
        budget=budget,
    )

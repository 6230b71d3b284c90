"""What the user has said about how to read a file."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from explorer.scene import Reading

FIRST = "encoding", "read_as"
"""The decisions on which all others depend."""


@dataclass(frozen=True)
class Answers:
    required: Mapping[str, Any]
    """Options that the reader is given. It refuses one that has no bearing on the file."""
    optional: Mapping[str, Any] = field(default_factory=dict)
    """Answers that are given only if their question turns out to arise."""


def revised(given: Mapping[str, Any], reading: Reading, changes: Mapping[str, str]) -> Answers:
    """Whatever follows the first changed decision may no longer apply."""
    decided = [decision.option for decision in reading.decisions]
    order = [*FIRST, *(option for option in decided if option not in FIRST)]
    later = order[min(map(order.index, changes)) + 1 :]
    answers = {**given, **changes}
    if "read_as" in changes:  # Options of the command line, such as --moves, were for another kind.
        answers = {option: answer for option, answer in answers.items() if option in order}
    return Answers(
        {option: answer for option, answer in answers.items() if option not in later},
        {option: answer for option, answer in answers.items() if option in later},
    )

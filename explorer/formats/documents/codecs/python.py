"""A Python problem in a document: the name of its file, which opening never reads or runs."""

import msgspec

from explorer.domains.python.host import not_yet_run
from explorer.domains.python.problem import PythonProblem


class Stored(msgspec.Struct, forbid_unknown_fields=True):
    file: str
    heuristics: list[str] = []


def store(problem: PythonProblem) -> Stored:
    return Stored(problem.file, list(problem.functions))


def restore(stored: Stored) -> PythonProblem:
    return not_yet_run(stored.file, stored.heuristics)

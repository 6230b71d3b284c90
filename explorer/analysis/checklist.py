"""Six questions for building a heuristic, with the answers that can be measured."""

from typing import NamedTuple

import numpy as np

from explorer.analysis.audit import Audit, audit
from explorer.analysis.causes import with_comparison_budget
from explorer.analysis.dominance import dominance
from explorer.progress import Progress, unwatched
from explorer.search.courses import NO_COURSE, Course
from explorer.search.problem import Problem
from explorer.search.run import Outcome, Run
from explorer.search.settings import Settings
from explorer.search.solver import search
from explorer.text import Text, joined

TIMED = 0.05
"""A search that takes fewer seconds is too quick to time."""


class ChecklistItem(NamedTuple):
    question: Text
    advice: Text


ITEMS = {
    "rules": ChecklistItem(
        Text("What are the rules?"), Text("Write down all that a move requires.")
    ),
    "hard": ChecklistItem(
        Text("Which rule makes it hard?"), Text("Strike it out, and solve what is left exactly.")
    ),
    "quick": ChecklistItem(
        Text("Can the easier problem be solved at a glance?"),
        Text("h is needed at every node, so it must take no search."),
    ),
    "admissible": ChecklistItem(
        Text("Is it really admissible?"), Text("Check it against the true costs.")
    ),
    "stronger": ChecklistItem(
        Text("Can some difficulty be put back?"),
        Text("Charge for something that it ignores."),
    ),
    "pays": ChecklistItem(Text("Does it pay?"), Text("It must save more time than it takes.")),
}


class Measured(NamedTuple):
    done: bool | None
    """None where the evidence does not settle it, so that the user must."""
    evidence: Text


def measure(
    problem: Problem, heuristic: str, course: Course = NO_COURSE, progress: Progress = unwatched
) -> dict[str, Measured]:
    """For those of ITEMS on which there is any evidence. A* runs as the course runs it."""
    found = audit(problem, heuristic, 1, lambda share: progress(share / 2))
    settings = with_comparison_budget(problem, course.applied(problem, Settings()))
    stronger = _stronger(found, lambda share: progress(0.5))
    own, blind = (
        search(problem, settings.replace(heuristic=name), lambda share: progress(0.8))
        for name in (heuristic, "zero")
    )
    return {
        "admissible": Measured(found.admissible, found.admissibility),
        "stronger": stronger,
        "pays": pays(own, blind),
    }


def _stronger(found: Audit, progress: Progress) -> Measured:
    if found.overestimates:
        return Measured(None, Text("First make it admissible."))
    solvable = np.isfinite(found.h_star)
    if found.exhaustive and np.allclose(found.h[solvable], found.h_star[solvable], 1e-9, 0):
        return Measured(True, Text("h = h* in every state, so nothing is left to put back."))
    # A pattern database can take minutes to build, so only the usual heuristic is tried.
    usual = next(iter(found.problem.heuristics))
    if usual != found.heuristic and found.exhaustive:
        contest = dominance(found, audit(found.problem, usual, 1, progress))
        if contest.winner is contest.second:
            return Measured(False, contest.finding)
    if not (total := found.h_star[solvable].sum()):
        return Measured(None, ITEMS["stronger"].advice)
    share = min(round(100 * found.h[solvable].sum() / total), 99)
    gap = Text("On average h is {share}% of h*.", share=share)
    return Measured(None, joined([gap, ITEMS["stronger"].advice]))


def pays(own: Run, blind: Run) -> Measured:
    """Judge A* with the heuristic against A* with h = 0."""
    if own.outcome is Outcome.LIMIT:
        return Measured(None, Text("A* is unfinished after {own:,} expansions.", own=own.expanded))
    counts = {"own": own.expanded, "blind": blind.expanded}
    work = Text("A* expands {own:,}, against {blind:,} with h = 0.", **counts)
    if blind.outcome is Outcome.LIMIT:
        work = Text("A* expands {own:,}; with h = 0 it is unfinished after {blind:,}.", **counts)
    elif own.expanded >= blind.expanded:
        return Measured(False, work)
    if max(own.seconds, blind.seconds) < TIMED:
        return Measured(None, joined([work, Text("Both are too quick to time.")]))
    seconds = {"own": own.seconds, "blind": blind.seconds}
    times = Text("It takes {own} s, against {blind} s.", **seconds).rounded(2)
    # One timing is rough, so only a wide gap settles it.
    faster = 2 * own.seconds < blind.seconds
    slower = own.seconds > 2 * blind.seconds and blind.outcome is not Outcome.LIMIT
    return Measured(faster if faster or slower else None, joined([work, times]))

"""Marks a student's answers: the next node with its g, h and f, or a whole order of expansion.

Where the student breaks a tie another way, the search is run again with their choice.
"""

import math
import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from explorer.errors import InputError
from explorer.progress import Progress, unwatched
from explorer.search.moment import Moment
from explorer.search.run import Outcome, Run
from explorer.search.sentences import arithmetic
from explorer.search.solver import search
from explorer.search.structures.record import NO_NODE
from explorer.teaching import notation
from explorer.teaching.hints import node_hint
from explorer.text import Text, joined

LONGEST_TRACE = 500


class TraceMark(NamedTuple):
    right: int
    """How many steps are right."""
    passed: bool
    explanation: Text
    picks: tuple[int, ...]
    """For Settings: the student's choices, as far as they were allowed."""
    hint: Text | None = None
    """What to say first of a mistake, without its answer. None if no step is wrong."""


def allowed(run: Run, step: int, fixed_ties: bool) -> list[int]:
    """The nodes that may be taken at a step."""
    free = not fixed_ties and run.algorithm.one_queue
    return list(run.tied_at(step).tolist()) if free else [int(run.record.taken[step])]


def offered(run: Run, step: int, most: int) -> list[int]:
    """The nodes among which a student chooses the one that is taken at a step."""
    if run.algorithm.has_frontier:
        return list(Moment(run, step - 1).queue[:most].tolist())
    # Only the answer waits, so it stands among the states that are met before and after it.
    right, states = int(run.record.taken[step]), run.record.state
    near = range(max(0, right - most // 2), min(len(states), right + most // 2))
    return list({int(states[node]): node for node in (*near, right)}.values())


def picks_with(run: Run, step: int, node: int) -> tuple[int, ...]:
    """The picks that make the search take a tied node at a step."""
    if node == run.record.taken[step]:
        return run.settings.picks
    return (*run.record.taken[1:step].tolist(), node)


def wrong_node(run: Run, step: int, node: int, fixed_ties: bool) -> Text | None:
    """Why a waiting node is not the one to take, if it is not."""
    right = node in allowed(run, step, fixed_ties)
    return None if right else run.algorithm.why_not_next(run, step, node)


def asked(run: Run) -> tuple[str, ...]:
    """Which of a node's numbers mean something in this search."""
    if run.algorithm.informed:
        return "g", "h", "f"
    return ("g",) if run.algorithm.uses_cost else ()


def wrong_number(
    run: Run, node: int, name: str, typed: str, step: int | None = None
) -> Text | None:
    """Why what was typed is not the node's g, h or f (as revised by a step), if it is not."""
    truth = float({"g": run.g(node), "h": run.h(node), "f": run.f(node, step)}[name])
    if _matches(typed, truth):
        return None
    parent = int(run.record.parent[node])
    if name == "f":
        return Text("f is what this search goes by: here {sum}.", sum=arithmetic(run, node, step))
    if name == "h":
        return Text(
            "h is the estimate of what is left from {node}: {h}.", node=run.label(node), h=truth
        )
    if parent == NO_NODE:
        return Text("g is the cost so far, and at the start that is 0.")
    before = float(run.g(parent))
    return Text(
        "g is the parent's g plus the move: {before} at {parent}, plus {move}, is {g}.",
        before=before,
        parent=run.label(parent),
        move=truth - before,
        g=truth,
    )


def _matches(typed: str, truth: float) -> bool:
    """A number may be rounded to the decimals that were typed, but to one at the least."""
    typed = typed.strip().replace(",", ".").replace("∞", "inf")
    try:
        value = float(typed)
    except ValueError:
        raise InputError(Text("“{typed}” is not a number.", typed=typed)) from None
    decimals = len(typed.partition(".")[2])
    return math.isclose(
        value, truth, rel_tol=1e-9, abs_tol=0.5001 * 10**-decimals if decimals else 0
    )


def shared_steps(run: Run, mark: TraceMark) -> int:
    """How many of a trace's right steps are also those of the run, which keeps to the tie rule."""
    pairs = enumerate(zip(mark.picks, run.record.taken[1:].tolist(), strict=False))
    return next((step for step, (own, usual) in pairs if own != usual), mark.right)


def check_trace(
    run: Run, typed: str, fixed_ties: bool, progress: Progress = unwatched
) -> TraceMark:
    """Follow a typed order of expansion as far as its first mistake. It may leave out the start."""
    if not 0 < len(notation.words(typed)) <= 16 * LONGEST_TRACE:
        raise InputError(Text("Type the nodes in the order in which they are taken."))
    if run.settings.picks:
        run = search(run.problem, run.settings.replace(picks=()), progress)
    marks, start = [], notation.words(run.problem.label(run.problem.start_state))
    for words in notation.readings(run, typed):
        marks.append(_follow(run, words, fixed_ties, progress))
        if marks[-1].passed:
            break
        # The start is supplied only to a trace that begins with a node that can follow it.
        if marks[-1].right < 2 and run.steps > 1 and _take(run, _waiting(run, 2), words)[1]:
            marks.append(_follow(run, start + words, fixed_ties, progress))
    return max(marks, key=lambda mark: (mark.passed, mark.right, mark.hint is None))


def _follow(run: Run, words: Sequence[str], fixed_ties: bool, progress: Progress) -> TraceMark:
    step = 0
    while words:
        progress(0)
        if step == run.steps:
            if _is_untaken_goal(run, words):
                break
            over = Text("The search is over by then. {end}", end=run.message_text)
            return _mark(run, step, over, Text("When does this search stop?"))
        step += 1
        waiting = [*allowed(run, step, fixed_ties), *_waiting(run, step)]
        node, length = _take(run, waiting, words)
        mistake = (
            _absent(run, step, words)
            if node == NO_NODE
            else wrong_node(run, step, node, fixed_ties)
        )
        if mistake:
            absent = [Text("That node is not waiting at that step.")] * (node == NO_NODE)
            return _mark(run, step - 1, mistake, joined([*absent, node_hint(run, step, node)]))
        if (picks := picks_with(run, step, node)) != run.settings.picks:
            run = search(run.problem, run.settings.replace(picks=picks), progress)
        words = words[length:]
    # Where the goal is not counted, a list of the nodes expanded may end just before it.
    if step < run.expanded_by(run.steps) or (run.outcome is Outcome.LIMIT and not run.cut_off):
        words_left = Text("Right as far as step {step}, but the search is not over.", step=step)
        return TraceMark(step, False, words_left, run.settings.picks)
    return TraceMark(
        step, True, Text("Every step is right. {end}", end=run.message_text), run.settings.picks
    )


def _waiting(run: Run, step: int) -> list[int]:
    return [int(run.record.taken[step]), *Moment(run, step - 1).queue[:LONGEST_TRACE].tolist()]


def _mark(run: Run, right: int, mistake: Text, hint: Text) -> TraceMark:
    full, brief = (
        Text("Step {step} is wrong. {why}", step=right + 1, why=why) for why in (mistake, hint)
    )
    return TraceMark(right, False, full, run.settings.picks, brief)


def _is_untaken_goal(run: Run, words: Sequence[str]) -> bool:
    """A search that stops as it generates the goal never takes it, but a trace may end with it."""
    if run.route is None or not len(run.route.nodes) or run.algorithm.two_sided:
        return False
    goal = int(run.route.nodes[-1])
    return goal != run.record.taken[-1] and _take(run, [goal], words)[1] == len(words)


def _take(run: Run, nodes: Iterable[int], words: Sequence[str]) -> tuple[int, int]:
    """The node whose label the words begin with, and how many of them it uses."""
    best, found = (0, False), NO_NODE
    for node in nodes:
        label = notation.words(run.label(node))
        if run.problem.domain == "grid" and "".join(words[len(label) :][:1]).isalpha():
            continue  # The letters of the goals visited belong to the cell before them.
        # The rows of a board may be run together, as in 724506831.
        for spelling in [label, ["".join(label)]] if len("".join(label)) > 8 else [label]:
            typed = list(words[: len(spelling)])
            same = " ".join(typed).casefold() == " ".join(spelling).casefold()
            if same and (len(spelling), typed == spelling) > best:
                best, found = (len(spelling), typed == spelling), int(node)
    return found, best[0]


def _absent(run: Run, step: int, words: Sequence[str]) -> Text:
    taken, _ = _take(run, run.record.taken[step - 1 : 0 : -1][:LONGEST_TRACE], words)
    right = run.label(run.record.taken[step])
    if taken != NO_NODE:
        return Text(
            "{node} was taken at step {step} and is not waiting again. Next is {right}.",
            node=run.label(taken),
            step=int(np.flatnonzero(run.record.taken[:step] == taken)[-1]),
            right=right,
        )
    named = words[: len(notation.words(right))]
    typed = " ".join(named)
    if len(named) == len(re.findall(r"\d+", right)) and "".join(named).isdigit():
        typed = re.sub(r"\d+", "%s", right.replace("%", "%%")) % tuple(named)  # A cell or a board.
    return Text("“{typed}” is not in the frontier. Next is {right}.", typed=typed, right=right)

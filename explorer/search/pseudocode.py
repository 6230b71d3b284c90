"""The pseudocode of a search as its settings make it, and the walk of one step through it."""

from typing import NamedTuple

from explorer.search.algorithms.catalogue import ALGORITHMS, Key, Loop
from explorer.search.moment import Moment
from explorer.search.run import Run
from explorer.search.sentences import arithmetic, choice, next_round
from explorer.search.settings import Settings
from explorer.search.steps import Fate, Successor
from explorer.text import Text


class Line(NamedTuple):
    name: str
    indent: int
    text: Text


class Phase(NamedTuple):
    """A part of a step: the line that acts, how many successors are dealt with, and why."""

    line: str
    made: int
    sentence: Text


def listing(settings: Settings) -> list[Line]:
    """The lines for resolved settings."""
    deepening = ALGORITHMS[settings.algorithm].loop is Loop.DEEPENING
    return _deepening(settings) if deepening else _best_first(settings)


def _best_first(settings: Settings) -> list[Line]:
    algorithm, early = ALGORITHMS[settings.algorithm], settings.goal_test == "generation"
    two_sided = algorithm.loop is Loop.BIDIRECTIONAL
    take = {
        Key.G: Text("take the node with the lowest g"),
        Key.H: Text("take the node with the lowest h"),
        Key.F: Text("take the node with the lowest f"),
        Key.DEPTH: Text("take the node at the front of the queue"),
        Key.HEIGHT: Text("take the deepest node"),
    }[algorithm.key]
    take = Text("take the deepest node, lowest h first") if algorithm.guided else take
    if two_sided:
        test = Text("if a cheaper meeting cannot be: stop")
        lines = [
            Line("start", 0, Text("frontiers ← the start; the goal")),
            Line("loop", 0, Text("for each side in turn:")),
            Line("test", 1, Text("if the sides have met: stop") if early else test),
            Line("take", 1, take),
        ]
    else:
        lines = [
            Line("start", 0, Text("frontier ← the start")),
            Line("loop", 0, Text("while the frontier is not empty:")),
            Line("take", 1, take),
        ]
        lines += [Line("test", 1, Text("if it is a goal: return its route"))] * (not early)
    each = Text("for each jump point:") if algorithm.jumps else Text("for each successor:")
    lines += [Line("each", 1, each), *_duplicate_lines(settings)]
    lines.append(
        Line("add", 2, Text("else add it") if lines[-1].name != "each" else Text("add it"))
    )
    if early and not two_sided:
        lines.append(Line("test", 2, Text("if it is a goal: return its route")))
    if algorithm.by_depth and settings.ties not in ("fifo", "low-h"):
        lines.append(Line("order", 1, Text("order the new nodes by the tie rule")))
    last = Text("return the best meeting, if any") if two_sided else Text("return no path")
    return [*lines, Line("fail", 0, last)]


def _duplicate_lines(settings: Settings) -> list[Line]:
    key = ALGORITHMS[settings.algorithm].key
    if settings.duplicates != "all":
        return _tree_search_lines(settings, 2)
    if key is Key.DEPTH:
        return [Line("skip", 2, Text("if reached before: skip it"))]
    closed = Line("closed", 2, Text("if expanded already: skip it"))
    if key is Key.HEIGHT:
        return [closed, Line("improve", 2, Text("else if waiting: replace that entry"))]
    if settings.reopen:
        return [
            Line("skip", 2, Text("if reached as cheaply: skip it")),
            Line("improve", 2, Text("else if waiting: replace that entry")),
            Line("reopen", 2, Text("else if expanded: reopen it")),
        ]
    return [
        closed,
        Line("skip", 2, Text("else if waiting as cheaply: skip it")),
        Line("improve", 2, Text("else if waiting: replace that entry")),
    ]


def _tree_search_lines(settings: Settings, indent: int) -> list[Line]:
    skips = {
        "all": Text("if reached as well this round: skip it"),
        "path": Text("if it is on the path: skip it"),
        "parent": Text("if it is the parent: skip it"),
    }
    skip = skips.get(str(settings.duplicates))
    return [Line("skip", indent, skip)] if skip else []


def _deepening(settings: Settings) -> list[Line]:
    informed, early = ALGORITHMS[settings.algorithm].informed, settings.goal_test == "generation"
    test = Line("test", 2 if early else 1, Text("if it is a goal: return its route"))
    if informed:
        first, each = Text("bound ← f of the start"), Text("for each successor:")
        again = Text("bound ← the least f cut off; repeat")
    else:
        first, each = Text("limit ← 0"), Text("if above the limit, for each successor:")
        again = Text("limit ← limit + 1; repeat")
    return [
        Line("start", 0, first),
        Line("take", 0, Text("visit a node, from the start down:")),
        *[test] * (not early),
        Line("each", 1, each),
        *_tree_search_lines(settings, 2),
        *[test] * early,
        *[Line("cut", 2, Text("if its f is over the bound: cut it off"))] * informed,
        Line("add", 2, Text("visit it")),
        Line("fail", 0, Text("if nothing was cut off: return no path")),
        Line("again", 0, again),
    ]


def phases(moment: Moment) -> list[Phase]:
    """Take, test, then each successor. Step 0 has none."""
    run, step = moment.run, moment.report
    if step is None:
        return []
    node, lines = run.label(step.node), {line.name for line in listing(run.settings)}
    if run.rounds:
        taking = Text("Visit {node}: {why}.", node=node, why=arithmetic(run, step.node))
    else:
        taking = choice(run, step)
    found = [Phase("take", 0, taking)]
    if step.is_goal:
        found.append(Phase("test", 0, Text("{node} is the goal.", node=node)))
    elif run.settings.goal_test == "expansion" and run.algorithm.loop is not Loop.BIDIRECTIONAL:
        found.append(Phase("test", 0, Text("{node} is not the goal.", node=node)))
    for made, successor in enumerate(step.successors, 1):
        line, sentence = _fate(run, successor)
        # Where two ways to be skipped share a line, it is whichever of them is listed.
        line = next(name for name in (line, "skip", "closed") if name in lines)
        found.append(Phase(line, made, sentence))
    if ending := closing_line(moment):
        if ending == "again":
            words = next_round(run.rounds[run.round_index(moment.step)])
        else:
            words = run.message_text
        found += [Phase(ending, len(step.successors), words)] * (not step.is_goal)
    return found


def closing_line(moment: Moment) -> str | None:
    """The line at which the search, or one of its rounds, ends with this step."""
    run, step = moment.run, moment.step
    if step == run.steps and not run.truncated:
        return {"solved": "test", "no-path": "fail"}.get(run.outcome)
    following = run.rounds[run.round_index(step) + 1 :][:1]
    return "again" if following and following[0].steps_before == step else None


def _fate(run: Run, successor: Successor) -> tuple[str, Text]:
    node, g = run.problem.label(successor.state), successor.g
    why = None if successor.skipped else arithmetic(run, successor.node)
    old = float(run.g(successor.rival)) if successor.rival >= 0 else None
    values = {"node": node, "g": g, "old": old, "why": why}
    by_depth, both = run.algorithm.by_depth, (g, g if old is None else old)
    match successor.fate:
        case Fate.ADDED:
            return "add", Text("{node} is added: {why}.", **values)
        case Fate.CUT:
            text = Text("{node} is cut off: {why}, over the bound.", **values)
            bound = run.rounds[run.round_index(run.record.entered[successor.node])].bound
            return "cut", text.apart(bound, float(run.f(successor.node)))
        case Fate.IMPROVED if by_depth:
            return "improve", Text("{node} was waiting, and now waits deeper: {why}.", **values)
        case Fate.IMPROVED:
            text = Text("{node} is improved: its g falls from {old} to {g}.", **values)
            return "improve", text.apart(*both)
        case Fate.REOPENED:
            text = Text("{node} is reopened: its g falls from {old} to {g}.", **values)
            return "reopen", text.apart(*both)
        case Fate.WAITING if by_depth:
            return "skip", Text("{node} is skipped: it is waiting already.", **values)
        case Fate.WAITING:
            return "skip", Text("{node} is skipped: g = {g} does not beat {old}.", **values)
        case Fate.EXPANDED:
            return "closed", Text("{node} is skipped: it has been expanded already.", **values)
        case Fate.NOT_REOPENED:
            return "closed", Text(
                "{node} is skipped although g = {g} beats {old}: nothing is reopened.", **values
            ).apart(*both)
        case Fate.REPEATED:
            return "skip", Text("{node} is skipped: the path has just come through it.", **values)

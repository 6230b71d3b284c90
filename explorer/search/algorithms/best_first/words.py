"""The words of best-first search that depend on its key and its conventions."""

from explorer.search.keys import DEEPEST, DEEPEST_THEN_H, G_PLUS_H, SHALLOWEST, G, H
from explorer.search.pseudocode import tree_search_lines
from explorer.search.run import Run, Source
from explorer.search.sentences import arithmetic
from explorer.search.settings import Settings
from explorer.search.steps import Line, Step
from explorer.text import Text

TAKE = {
    G: Text("take the node with the lowest g"),
    H: Text("take the node with the lowest h"),
    G_PLUS_H: Text("take the node with the lowest f"),
    SHALLOWEST: Text("take the node at the front of the queue"),
    DEEPEST: Text("take the deepest node"),
    DEEPEST_THEN_H: Text("take the deepest node, lowest h first"),
}
REASONS = {
    **dict.fromkeys((G, H, G_PLUS_H), Text("the lowest")),
    SHALLOWEST: Text("the front of the queue"),
    DEEPEST: Text("the deepest"),
    DEEPEST_THEN_H: Text("the lowest of the deepest"),
}


def expansion_lines(algorithm: Source, settings: Settings) -> list[Line]:
    each = Text("for each jump point:") if algorithm.jumps else Text("for each successor:")
    checks = _duplicate_lines(algorithm, settings)
    add = Text("else add it") if checks else Text("add it")
    return [Line("each", 1, each), *checks, Line("add", 2, add)]


def _duplicate_lines(algorithm: Source, settings: Settings) -> list[Line]:
    if settings.duplicates != "all":
        return tree_search_lines(settings)
    if algorithm.key == SHALLOWEST:
        return [Line("skip", 2, Text("if reached before: skip it"))]
    closed = Line("closed", 2, Text("if expanded already: skip it"))
    improve = Line("improve", 2, Text("else if waiting: replace that entry"))
    if algorithm.by_depth:
        return [closed, improve]
    if settings.reopen:
        reopen = Line("reopen", 2, Text("else if expanded: reopen it"))
        return [Line("skip", 2, Text("if reached as cheaply: skip it")), improve, reopen]
    return [closed, Line("skip", 2, Text("else if waiting as cheaply: skip it")), improve]


def choice(run: Run, step: Step) -> Text:
    """Which node a step took, and why."""
    reason = REASONS[run.algorithm.key]
    values = {"node": run.label(step.node), "why": arithmetic(run, step.node), "reason": reason}
    # A tie says that a node which still waits has the same f, and the student is asked for that.
    if step.tied == 1 or run.secret_after is not None:
        return Text("Took {node}: {why}, {reason}.", **values)
    rule = {
        "fifo": Text("first in of {count} tied", count=step.tied),
        "lifo": Text("last in of {count} tied", count=step.tied),
        "low-h": Text("lowest h of {count} tied", count=step.tied),
        "straight": Text("{count} tied, and straight moves go first", count=step.tied),
        "lowest": Text("lowest on the map of {count} tied", count=step.tied),
        "name": Text("first by name of {count} tied", count=step.tied),
    }[run.settings.ties]
    if run.settings.ties == "low-h" and run.algorithm.by_depth:
        rule = Text("first in of {count} tied", count=step.tied)  # These all have the same h.
    if step.number <= len(run.settings.picks):
        rule = Text("chosen from {count} tied", count=step.tied)
    return Text("Took {node}: {why}, {reason}; {rule}.", rule=rule, **values)

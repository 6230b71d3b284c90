"""Hints remind a student of the rule. They never name the right node or give its numbers."""

from explorer.search.choices import heuristics
from explorer.search.run import Run
from explorer.search.sentences import formula
from explorer.search.structures.record import NO_NODE
from explorer.text import Text, joined


def node_hint(run: Run, step: int, tried: int = NO_NODE) -> Text:
    """How to find the node that a step takes. `tried` is the student's wrong choice, if any."""
    source = run.algorithm
    if step == 1:
        return Text("Every search begins at the start.")
    if source.hint and not (source.has_frontier and tried in run.tied_at(step)):
        return source.hint
    if not source.has_frontier:
        rule = Text("Go down to the next successor that is within the bound, or else back up.")
        return joined([rule, Text("When nothing is left, a new round begins at the start.")])
    if tried in run.tied_at(step):
        return Text("That node is tied with another, so the rule for ties decides.")
    if source.key.per_level > 0 and run.settings.ties != "fifo":
        rule = Text("The children of the earliest parent go first, in the order of the tie rule.")
    elif source.key.per_level > 0:
        rule = Text("The node that has waited longest goes first.")
    elif source.key.per_level < 0 and source.informed:
        rule = Text("The deepest nodes go first, and of those the one with the least h.")
    elif source.key.per_level < 0:
        rule = Text("The deepest waiting node goes first.")
    else:
        rule = Text("Work out {f} for each waiting node. The least goes first.", f=formula(run))
    turns = [Text("The two sides take turns.")] * source.two_sided
    return joined([*turns, rule, *_revised(run, step)])


def number_hint(run: Run, step: int, node: int, name: str) -> Text:
    """How to work out the g, h or f of the node that a step takes."""
    if name == "f":
        return joined([Text("This search goes by {f}.", f=formula(run)), *_revised(run, step)])
    if name == "h":
        title = heuristics(run.problem)[str(run.settings.heuristic)]
        return Text("h estimates the cost that is left. The heuristic is: {name}.", name=title)
    if (parent := int(run.record.parent[node])) == NO_NODE:
        return Text("g is the cost of the moves made so far.")
    return Text("g is the g of its parent, {parent}, plus the move.", parent=run.label(parent))


def _revised(run: Run, step: int) -> list[Text]:
    revised = bool((run.revisions["step"] <= step).any())
    return [Text("Remember that an f can be revised.")] * revised

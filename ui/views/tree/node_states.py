"""The colours and words that say what has become of a node of a search tree."""

import functools

import numpy as np
from PySide6.QtGui import QColor, QPen

from explorer.search.moment import Moment
from explorer.search.node_states import NodeState, node_states
from explorer.search.sentences import arithmetic
from explorer.search.structures.record import DROPPED
from ui.text import say, tr
from ui.toolkit.painting import drawing
from ui.toolkit.painting.hatching import Pattern, frontier_pen
from ui.toolkit.theme import Theme, faded, mix

PATTERNS: dict[NodeState, Pattern] = {
    NodeState.EXPANDED: "rising",
    NodeState.EXPANDED_BACKWARD: "falling",
}
"""For black and white."""


def dot_colour(kind: NodeState, theme: Theme) -> QColor:
    by_kind = theme.edge, theme.faint, theme.expanded, theme.backward
    return (*by_kind, theme.frontier, theme.frontier, theme.edge)[kind]


@functools.lru_cache(64)
def card_style(kind: NodeState, theme: Theme) -> tuple[QColor, QPen, QColor]:
    """The fill, the outline and the ink."""
    if theme.monochrome and kind is not NodeState.CUT:
        waits = kind in (NodeState.WAITING, NodeState.WAITING_BACKWARD)
        style = drawing.DOTTED if kind is NodeState.FORGOTTEN else drawing.SOLID
        return theme.surface, frontier_pen(theme) if waits else QPen(theme.ink, 1, style), theme.ink
    match kind:
        case NodeState.SUPERSEDED | NodeState.FORGOTTEN:
            return theme.window, QPen(theme.line), theme.muted
        case NodeState.CUT:
            return theme.surface, QPen(theme.muted, 1, drawing.DASHED), theme.muted
        case NodeState.WAITING:
            return theme.frontier, QPen(faded(theme.on_frontier, 0.6)), theme.on_frontier
        case NodeState.WAITING_BACKWARD:
            return theme.frontier, QPen(theme.goal, 2.5), theme.on_frontier
    fill = theme.shade(0.35, kind is NodeState.EXPANDED_BACKWARD)
    return fill, QPen(mix(fill, dot_colour(kind, theme), 0.8)), theme.ink


def describe_node(moment: Moment, node: int) -> str:
    """Its name, its numbers and its standing."""
    run = moment.run
    step = int(run.revised("step", node, moment.step, run.record.left[node]))
    superseded = tr("Superseded by a better route at step {step:,}.", step=step)
    if run.algorithm.by_depth:  # The new route may well cost more.
        superseded = tr("Superseded by a newer route at step {step:,}.", step=step)
    cut = tr("Over the bound, so it is not expanded.")
    if run.record.marks[node] & DROPPED:
        cut = tr("Dropped at step {step:,}.", step=step)
    elif not run.rounds:
        cut = tr("It cannot beat the bound, so it is not expanded.")
    standing = {
        NodeState.SUPERSEDED: superseded,
        NodeState.CUT: cut,
        NodeState.EXPANDED: tr("Taken at step {step:,}.", step=step),
        NodeState.EXPANDED_BACKWARD: tr("Taken from the goal's side at step {step:,}.", step=step),
        NodeState.WAITING_BACKWARD: tr("Waiting in the frontier of the goal's side."),
        NodeState.FORGOTTEN: tr("Forgotten at step {step:,}.", step=step),
        NodeState.WAITING: tr("Waiting in the frontier."),
    }[NodeState(node_states(moment, np.array([node]))[0])]
    worked = arithmetic(run, node, moment.step).rounded(moment.decimals)
    return "\n".join([run.label(node), say(worked), standing])

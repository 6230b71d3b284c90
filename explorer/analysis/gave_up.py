"""Why a search that is not complete found no route, though there is one."""

import numpy as np

from explorer.analysis.causes import Blame, Cause
from explorer.analysis.costs import CostedRoute
from explorer.search.algorithms.hill_climbing.algorithm import standstill
from explorer.search.moment import Moment
from explorer.search.problem import NO_STATE
from explorer.search.rounding import costs_more
from explorer.search.run import Outcome, Run
from explorer.search.sentences import arithmetic
from explorer.search.structures.record import DROPPED, NO_NODE, RANDOM
from explorer.text import Text, joined


def gave_up(run: Run, best: CostedRoute) -> bool:
    if bound := run.settings.bound:  # If a route is under it, then h is at fault.
        return run.cut_off and not costs_more(run.problem, bound * run.problem.unit, best.cost)
    return run.cut_off or (run.outcome is Outcome.NO_PATH and not run.algorithm.exhaustive)


def why_it_gave_up(run: Run, best: CostedRoute) -> Blame | None:
    """None if the record does not show it."""
    if bound := run.settings.bound:
        text = Text(
            "It seeks only routes that cost less than {bound:,}, and none does.", bound=bound
        )
        return Blame(Cause.BOUND, NO_STATE, NO_NODE, best, text)
    if run.cut_off:
        return _depth_limit(run, best)
    if run.algorithm.climbs:
        return _stuck(run, best)
    return _dropped(run, best)


def _depth_limit(run: Run, best: CostedRoute) -> Blame:
    limit = run.settings.limit
    state = int(best.states[limit])
    text = Text(
        "Every route has more moves than the limit of {limit:,}. "
        "The best one has {moves:,}, and is cut off after {node}.",
        limit=limit,
        moves=len(best.states) - 1,
        node=run.problem.label(state),
    )
    return Blame(Cause.DEPTH_LIMIT, state, NO_NODE, best, text)


def _dropped(run: Run, best: CostedRoute) -> Blame | None:
    """The first state of the best route that was never taken, though the one before it was."""
    record, state = run.record, int(best.states[np.argmin(np.isin(best.states, run.taken_states))])
    for node in np.flatnonzero((record.state == state) & (record.marks & DROPPED != 0))[-1:]:
        text = Text(
            "{node} is on the best route, but with {why} it was not among the best {width:,} "
            "of level {level:,}, and was dropped.",
            node=run.label(node),
            why=arithmetic(run, node),
            width=run.settings.width,
            level=int(record.depth[node]),
        )
        return Blame(Cause.BEAM_WIDTH, state, int(node), best, text)
    return None


def _stuck(run: Run, best: CostedRoute) -> Blame:
    """Of several climbs, the one that got lowest."""
    record, ends = run.record, Moment(run, run.steps).stuck
    node = int(ends[np.argmin(record.h[ends])])
    level, text = standstill(run, node)
    if len(ends) > 1:
        every = Text("All {count:,} climbs got stuck, and this one got lowest.", count=len(ends))
        text = joined([text, every])
    cause, before = Cause.PLATEAU if level else Cause.LOCAL_MINIMUM, node
    while not record.marks[before] & RANDOM and (before := int(record.parent[before])) != NO_NODE:
        if record.h[before] != record.h[node]:
            break
        level.append(before)
    plateau = tuple(np.unique(record.state[level]).tolist()) if cause is Cause.PLATEAU else ()
    return Blame(cause, int(record.state[node]), node, best, text, plateau=plateau)

import re

import numpy as np
import pytest

from explorer import load, solve
from explorer.formats.saving import save
from explorer.search.algorithms.catalogue import ALGORITHMS
from explorer.search.moment import Moment
from explorer.search.sentences import sentence
from explorer.search.structures.record import NEVER, ON_LEAVING
from explorer.teaching.unfinished import until


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_it_tells_the_past_truly_and_holds_nothing_later(algorithm):
    problem = load("serpentine", moves=8) if algorithm in ("jps", "theta") else load("romania")
    run = solve(problem, algorithm=algorithm)
    for step in range(1, min(run.steps, 40)):
        cut = until(run, step, hide_numbers=True)
        record, waiting = cut.record, cut.frontier(step)
        whole, open_, secret = (
            str(sentence(Moment(r, step))) for r in (run, until(run, step), cut)
        )
        assert whole.startswith(open_)
        # A tie would tell the f of a node that waits.
        without_ties = re.sub(r"; [^.]* tied", "", whole)
        assert re.match(re.escape(secret).replace(r"backs\ up\ \?", r"backs up \d+"), without_ties)
        assert (cut.steps, cut.expanded, cut.route, cut.meeting) == (step, step, None, None)
        assert cut.generated == run.record.generated[step]
        assert record.entered.max() <= step and record.left[record.left != NEVER].max() <= step
        untold = waiting[~np.isin(waiting, record.taken)]
        assert np.isnan(cut.f(waiting, step)).all() and np.isnan(cut.g(untold)).all()
        assert all(each.step <= step for each in cut.better_routes)
        assert not (record.marks[waiting] & ON_LEAVING).any()
        if not run.algorithm.has_frontier:
            assert not len(waiting) and all(each.next_bound is None for each in cut.rounds[-1:])
        else:
            assert waiting.tolist() == run.frontier(step).tolist()
    assert until(run, run.steps) is run


@pytest.mark.parametrize("algorithm", ["astar", "iddfs", "idastar", "dls", "rbfs", "bidirectional"])
def test_a_trace_can_be_cut_at_any_step(tmp_path, algorithm):
    save(solve("romania", algorithm=algorithm), tmp_path / "a.trace.yaml")
    run = solve(tmp_path / "a.trace.yaml")
    for step in range(1, run.steps):
        cut = until(run, step)
        assert cut.record.taken.tolist() == run.record.taken[: step + 1].tolist()
        assert str(sentence(Moment(cut, step))).startswith(
            f"Took {run.label(cut.record.taken[-1])}"
        )
        assert set(cut.frontier(step).tolist()) <= set(run.frontier(step).tolist())

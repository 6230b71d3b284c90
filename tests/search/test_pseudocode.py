import pytest
from hypothesis import given
from hypothesis import strategies as st

from explorer import solve
from explorer.search.algorithms.catalogue import ALGORITHMS
from explorer.search.moment import Moment
from explorer.search.pseudocode import phases
from explorer.search.settings import DUPLICATES, GOAL_TESTS
from tests.problems import graphs


@given(graphs(), st.data())
def test_every_phase_of_every_step_is_a_line_of_the_listing(graph, data):
    algorithm = data.draw(
        st.sampled_from([name for name in ALGORITHMS if not ALGORITHMS[name].why_unfit(graph)])
    )
    run = solve(
        graph,
        algorithm=algorithm,
        goal_test=data.draw(st.sampled_from(GOAL_TESTS)),
        duplicates=data.draw(
            st.sampled_from(["all"] if algorithm == "bidirectional" else DUPLICATES)
        ),
        reopen=data.draw(st.booleans()),
        max_nodes=40,
        **{
            name: data.draw(st.integers(1, 3))
            for name in ("limit", "width", "sideways", "restarts")
        },
    )
    names = {line.name for line in run.algorithm.listing(run.settings)}
    for step in range(1, run.steps + 1):
        parts = phases(Moment(run, step))
        assert {part.line for part in parts} <= names
        assert parts[-1].made == len(Moment(run, step).successors)


def test_pitesti_improves_bucharest():
    parts = phases(Moment(solve("romania", successors="name"), 5))
    assert [part.line for part in parts] == ["take", "test", "improve", "skip", "skip"]
    assert str(parts[2].sentence) == "Bucharest is improved: its g falls from 450 to 418."


@pytest.mark.parametrize(
    ("options", "fact", "words"),
    [
        ({}, "optimal", "If h is admissible"),
        ({"reopen": False}, "optimal", "If h is consistent"),
        ({"weight": 2}, "optimal", "Within 2·C*, if h is consistent"),
        ({"goal_test": "generation"}, "optimal", "No: the goal is tested too early"),
        ({"algorithm": "greedy", "duplicates": "none"}, "complete", "No: it can loop for ever"),
        ({"algorithm": "idastar"}, "memory", "O(bd): linear"),
        (
            {"algorithm": "idastar", "duplicates": "all"},
            "memory",
            "Every state reached: not linear",
        ),
    ],
)
def test_the_card_follows_the_settings(options, fact, words):
    run = solve("romania", **options)
    assert str(getattr(run.algorithm.guarantees(run.settings), fact)) == words

import re

import pytest

from explorer import load, solve
from explorer.search.algorithms.catalogue import ALGORITHMS
from explorer.teaching.hints import node_hint, number_hint
from explorer.teaching.practice import asked, offered


@pytest.mark.parametrize("algorithm", sorted(set(ALGORITHMS) - {"jps", "theta"}))
def test_a_hint_holds_neither_the_node_nor_a_number(algorithm):
    run = solve(load("romania"), algorithm=algorithm)
    for step in range(1, min(run.steps, 12) + 1):
        right = int(run.record.taken[step])
        hints = [node_hint(run, step, tried) for tried in offered(run, step, 20)]
        hints += [number_hint(run, step, right, name) for name in asked(run)]
        assert hints
        for hint in map(str, hints):
            assert run.label(right) not in hint and not re.search(r"\d", hint)


def test_a_queue_is_not_said_to_go_by_age_when_the_tie_rule_reorders_it():
    run = solve(load("romania"), algorithm="bfs", ties="lifo")
    assert run.record.taken[2] != 1  # Not the first child.
    assert "waited longest" not in str(node_hint(run, 2))


def test_the_hint_covers_the_start_of_a_new_round():
    run = solve(load("romania"), algorithm="idastar")
    assert "new round" in str(node_hint(run, run.rounds[1].steps_before + 1))

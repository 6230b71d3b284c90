from explorer.analysis.comparison import another, first_difference, share_of_states
from explorer.api import problem_of
from explorer.formats.sources import open_source
from explorer.search.settings import Settings
from explorer.search.solver import search


def run(example="serpentine", **settings):
    return search(problem_of(open_source(example).scenes[0]), Settings(**settings))


def memory(run):
    return run.algorithm.memory(run)


def test_searches_that_agree_never_differ_unless_one_stops_first():
    assert first_difference([run(algorithm="ucs"), run(algorithm="bfs")]) is None
    short = run(max_nodes=20)
    assert first_difference([run(), short]) == short.steps + 1


def test_a_state_that_is_expanded_again_counts_once_in_the_share():
    deepening = run(algorithm="idastar")
    assert deepening.expanded > 449
    assert share_of_states(deepening) == len(set(deepening.taken_states[1:].tolist())) / 449


def test_another_search_is_always_a_new_one():
    searches = [Settings(algorithm="greedy")]
    for _ in range(3):
        searches.append(another(searches))
    assert len(set(searches)) == 4


def test_memory_is_every_node_or_the_path_or_the_rounds_table():
    astar, path = run(), run("easy-puzzle", algorithm="idastar", duplicates="parent")
    assert memory(astar)[-1] == len(astar.record.state)
    assert memory(path).max() == path.moves + 1
    table = run(algorithm="idastar", duplicates="all")
    last_root = table.record.taken[table.first_step(table.steps)]
    assert memory(table)[-1] == len(set(table.record.state[last_root:].tolist()))

from explorer import Graph, solve
from explorer.analysis.history import history, next_reopening, next_rise

EDGES = [("S", "A", 3), ("S", "B", 1), ("B", "A", 1), ("A", "G", 3)]


def story(run, name):
    return [event[:3] for event in history(run, run.problem.state_of(name))]


def test_a_reopened_state_has_its_whole_story():
    run = solve(Graph.from_edges(EDGES, "S", "G", directed=True, h={"B": 4}))
    assert story(run, "A") == [
        (1, "generated", 3),
        (2, "taken", 3),
        (3, "reopened", 2),
        (4, "taken", 2),
    ]
    assert [next_reopening(run, step) for step in (0, 2, 3)] == [3, 3, None]


def test_skips_are_found_although_they_have_no_rows():
    assert story(solve("romania"), "Craiova") == [(3, "generated", 366), (5, "skipped", 455)]


def test_f_rises_only_where_it_does_on_paper():
    run, step, seen = solve("serpentine", moves=8), 0, []
    while step := next_rise(run, step):
        seen.append(round(float(run.f(run.record.taken[step])), 6))
    assert seen == sorted({round(f, 6) for f in run.f(run.record.taken[1:]).tolist()})[1:]

import json
import re

import pytest

import explorer
from explorer import InputError
from explorer.analysis.verdict import verdict
from explorer.folders import RESOURCES
from explorer.formats.saving import save
from explorer.formats.sources import open_source
from explorer.formats.traces import posthoc, posthoc_events
from explorer.search.moment import Moment
from explorer.search.sentences import sentence
from explorer.search.structures.record import BACKWARD, CUT, IMPROVED, REOPENED

MANUAL = re.search(
    "```yaml\n(.*?)```", (RESOURCES.parent / "docs" / "traces.md").read_text("utf-8"), re.S
)[1]
CROSS = "type octile\nheight 3\nwidth 3\nmap\n...\n.@.\n...\n"


@pytest.fixture
def written(tmp_path):
    def write(text, name="a.trace.yaml"):
        (tmp_path / name).write_text(text if isinstance(text, str) else json.dumps(text))
        return tmp_path / name

    return write


def order(run):
    return [run.label(node) for node in run.record.taken[1:]]


def successors(run):
    found = (run.algorithm.successors(run, step) for step in range(1, run.steps + 1))
    return [[(run.problem.label(s.state), round(s.g, 3), s.effect) for s in each] for each in found]


def walk(*cells):
    """In the oldest form of trace."""
    events = [
        {"type": "expanding", "id": n, "pId": n - 1, "g": n, "variables": {"x": x, "y": y}}
        for n, (x, y) in enumerate(cells)
    ]
    return {"eventList": [*events, {"type": "end", "id": str(len(cells) - 1)}]}


def test_the_manuals_trace(written):
    run = explorer.solve(written(MANUAL))
    assert (order(run), run.path, run.cost) == (["S", "A", "G"], ["S", "A", "G"], 4)
    assert run.h(run.record.taken[1:]).tolist() == [4, 3, 0]
    assert run.record.held.tolist() == [1, 2, 1, 0] and run.reopened == 0
    assert str(sentence(Moment(run, 2))).startswith("Took A: f = 1 + 3 = 4.")
    assert run.optimal is None and verdict(run).optimum is None


@pytest.mark.parametrize("on_map", [False, True])
@pytest.mark.parametrize(
    ("name", "algorithm"),
    [("romania", each) for each in ("astar", "greedy", "dfs", "idastar", "rbfs", "bidirectional")]
    + [("trap", "astar"), ("terrain", "ucs"), ("easy-puzzle", "astar")],
)
def test_an_exported_trace_comes_back(tmp_path, name, algorithm, on_map):
    save(run := explorer.solve(name, algorithm=algorithm), path := tmp_path / "a.trace.json")
    again = explorer.solve(path, map=name if on_map else None)
    assert order(again) == order(run) and successors(again) == successors(run)
    assert [(r.bound, r.steps_before) for r in again.rounds] == [
        (r.bound, r.steps_before) for r in run.rounds
    ]
    kept = IMPROVED | REOPENED | BACKWARD | CUT
    assert [*again.record.marks] == [*run.record.marks & kept] and again.meeting == run.meeting
    assert all(sentence(Moment(again, step)) for step in range(min(30, again.steps + 1)))
    assert [*map(again.problem.label, again.route_states)] == [
        *map(run.problem.label, run.route_states)
    ]
    assert again.cost == pytest.approx(run.cost)
    assert again.optimal == (run.optimal if on_map else None)
    assert verdict(again).text


def test_whatever_is_saved_is_short_enough_to_open(tmp_path, monkeypatch):
    run, path = explorer.solve("romania", algorithm="bidirectional"), tmp_path / "a.trace.json"
    generated = set()
    for limit in range(20, 70, 3):
        monkeypatch.setattr(posthoc, "MAX_EVENTS", limit)
        monkeypatch.setattr(posthoc_events, "MAX_EVENTS", limit)
        try:
            save(run, path)
        except InputError:
            generated.add(0)
        else:
            generated.add(explorer.solve(path).generated)
    assert generated == {0, len(run.record.state), run.generated}


@pytest.mark.parametrize("parent", ["pid", "parent", "unknown"])
@pytest.mark.parametrize("form", [json.dumps, lambda events: "\n".join(map(json.dumps, events))])
def test_simpler_logs_are_read(written, form, parent):
    events = [
        {"type": "expanding", "id": "S"},
        {"type": "generating", "id": "G", parent: "S"},
        {"type": "end", "id": "G"},
    ]
    assert explorer.solve(written(form(events), "a.trace.json")).path == ["S", "G"]


def test_an_end_that_was_never_reached_is_no_route(written):
    run = explorer.solve(written(MANUAL.replace("end, id: G", "end, id: Z, g: 1.8e308")))
    assert (run.outcome, run.message) == ("no-path", "The trace ends without a route.")


def test_a_document_holds_the_trace(written, tmp_path):
    path = written(MANUAL)
    save(open_source(path), saved := tmp_path / "kept.json")
    path.unlink()
    assert order(explorer.solve(saved)) == ["S", "A", "G"]
    assert explorer.solve(saved, algorithm="bfs").problem.own_searches


def test_the_map_beside_it_judges_the_route(written):
    written(CROSS, "a.map")
    run = explorer.solve(written(walk((0, 0), (0, 1), (0, 2), (1, 2), (2, 2), (2, 1), (2, 0))))
    assert (run.cost, run.problem.moves, verdict(run).optimum) == (6, 4, 2)
    run = explorer.solve(written(walk((0, 1), (1, 1), (2, 1))))
    assert run.route is None and "from (0, 1) to (1, 1), which is no move" in run.message
    assert explorer.solve(written(walk((0, 0), (2, 0), (2, 2)))).moves == 4
    with pytest.raises(InputError, match="does not fit its map"):
        explorer.solve(written(walk((0, 0), (7, 0))))


@pytest.mark.corpus
def test_posthocs_own_example(corpus):
    run = explorer.solve(corpus / "grids" / "cross-example.trace.yaml")
    assert (run.path[0], run.path[-1], run.problem.domain) == ((0, 0), (4, 4), "grid")
    assert run.cost == pytest.approx(7.41421) and float(run.g(0)) == 0


def test_views_and_tags_are_only_text(written, tmp_path):
    made = tmp_path / "made"
    views = f"views: {{a: !!python/object/apply:os.mkdir ['{made}'], b: {{{{ $.x }}}}}}\n"
    assert explorer.solve(written(views + MANUAL)).cost == 4 and not made.exists()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a: 1", "no list named “events”"),
        ("events: []", "no event that generates"),
        ("events:\n- {type: expanding}", "Event 1: It has no id"),
        ("events:\n- {type: expanding, id: 1, g: far}", "g is “far”"),
        ('{"events": [\n{"type": "source", "id": 1},\n{"ty', "Line 3"),
        ("events: " + "[" * 100_000, "Line 1: .*nest"),
        ("events:\n" + "- {type: expanding, id: 1}\n" * 21, "limit is 20 events"),
    ],
    ids=range(7),
)
def test_bad_traces_are_refused_with_the_cause(written, monkeypatch, text, message):
    monkeypatch.setattr(posthoc_events, "MAX_EVENTS", 20)
    with pytest.raises(InputError, match=message):
        open_source(written(text))

import json

import pytest

import explorer
from explorer.formats.saving import save


def path_at(events, step):
    """As Posthoc draws it: from an id's latest parent to that parent's latest event, and so on."""
    path = [events[step]]
    while parents := [
        e["pId"] for e in events[: step + 1] if e["id"] == path[0]["id"] and e["pId"]
    ]:
        step = max(n for n in range(step) if events[n]["id"] == parents[-1])
        path.insert(0, events[step])
    return [event["label"] for event in path]


@pytest.mark.parametrize(
    "options",
    [
        {"algorithm": "bidirectional"},
        {"algorithm": "bidirectional", "heuristic": "zero"},
        {"algorithm": "bidirectional", "goal": "Sibiu"},
        {"algorithm": "astar"},
        {"algorithm": "idastar"},
        {"algorithm": "bfs", "duplicates": "none"},
    ],
    ids=str,
)
def test_posthoc_finds_each_nodes_own_path_and_at_the_end_the_route(tmp_path, options):
    save(run := explorer.solve("romania", **options), path := tmp_path / "a.trace.json")
    events = json.loads(path.read_bytes())["events"]
    steps = [step for step, event in enumerate(events) if event["type"] == "expanding"]
    for step, node in zip(steps, run.record.taken[1:], strict=True):
        assert path_at(events, step) == [run.label(each) for each in run.path_to(node)]
    assert path_at(events, len(events) - 1) == run.path
    assert (events[-1]["type"], events[-1]["g"]) == ("end", run.cost)
    labels = {event["id"]: event["label"] for event in events}
    assert all(labels[event["id"]] == event["label"] for event in events)

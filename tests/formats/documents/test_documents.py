import json
import os
import stat
import subprocess
import sys
import zlib
from pathlib import Path

import numpy as np
import pytest

import explorer
from explorer import Grid, InputError
from explorer.domains.python.host import not_yet_run
from explorer.formats import large_files
from explorer.formats.atomic import write_atomically
from explorer.formats.documents.codecs.packing import pack, unpack
from explorer.formats.documents.document import VERSION
from explorer.formats.graphs.names import Names
from explorer.formats.parsing.reading import Ambiguous
from explorer.formats.saving import save
from explorer.formats.sources import open_source
from explorer.progress import Cancelled, unwatched
from explorer.search.settings import Settings
from explorer.search.solver import unstarted

SAMPLES = Path(__file__).parent / "samples"
POSIX = pytest.mark.skipif(os.name != "posix", reason="links and modes differ on Windows")


@pytest.mark.parametrize("version", range(1, VERSION + 1))
def test_a_document_of_every_version_opens(version):
    document = open_source(SAMPLES / f"version-{version}.json")
    costs = [explorer.solve(scene.subject).cost for scene in document.scenes[:5]]
    assert (document.title, costs) == ("Every kind", [7, 41, 26, 11, 418])
    first = document.scenes[0]
    assert (first.step, [each.algorithm for each in first.searches]) == (3, ["astar", "greedy"])


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"version": 1', f'"version": {VERSION + 1}, "novelty": 1', "newer version"),
        ('"search-explorer"', '"other"', "not a Search Explorer document"),
        ('"grid"', '"os.system"', "no documents for"),
        ('"greedy"', '"best"', "not a choice of algorithm"),
        ('"name": "A"', '"name": "S"', "Two nodes have the name"),
        ('"Every kind"', "[" * 100_000, "nested too deeply"),
        ('"width": 3', '"width": 99999999', "outside the limits"),
        ('"edges": 23', '"edges": 9000000', "damaged"),
    ],
    ids=lambda value: value[:20],
)
def test_a_document_is_refused_in_plain_words(read, old, new, message):
    with pytest.raises(InputError, match=message):
        read("a.json", (SAMPLES / "version-1.json").read_text("utf-8").replace(old, new))


def test_the_largest_grid_makes_a_small_document(tmp_path):
    cells = np.ones((4096, 4096), np.uint8)
    cells[1::7, 5:] = 0
    save(Grid(cells, (0, 0), (9, 9)), path := tmp_path / "a.json")
    assert path.stat().st_size < 300_000
    assert np.array_equal(explorer.load(path).cells, cells)


def test_a_block_is_never_inflated_beyond_its_share():
    assert unpack(pack(np.arange(300_000), "<i4"), "<i4", 300_000)[-1] == 299_999
    with pytest.raises(InputError):
        unpack([zlib.compress(bytes(10**7))], "u1", 10)


def test_packed_names_are_a_sequence():
    names = Names.of(["a", "", "台北"])
    assert (list(names), names[np.int32(-1)], names[1:], names[2:1]) == (
        ["a", "", "台北"],
        "台北",
        ["", "台北"],
        [],
    )
    assert list(Names.numbers(40_000)) == [str(n) for n in range(1, 40_001)]


def test_a_format_that_cannot_hold_the_problem_leaves_the_old_file(tmp_path):
    (path := tmp_path / "a.map").write_text("old")
    with pytest.raises(InputError, match="cannot hold terrain"):
        save(explorer.load("terrain"), path)
    with pytest.raises(InputError, match=r"\.graphml"):
        save(explorer.load("romania"), path)
    assert (list(tmp_path.iterdir()), path.read_text("utf-8")) == ([path], "old")


def test_a_cancelled_save_leaves_the_old_file_and_nothing_else(tmp_path):
    def pieces():
        yield b"new"
        raise Cancelled

    (path := tmp_path / "a.json").write_text("old")
    with pytest.raises(Cancelled):
        write_atomically(path, pieces())
    assert (list(tmp_path.iterdir()), path.read_text("utf-8")) == ([path], "old")


def test_death_in_the_middle_of_a_save_leaves_the_old_file(tmp_path):
    (path := tmp_path / "a.json").write_text("old")
    script = (
        "import os, sys, pathlib; from explorer.formats.atomic import write_atomically;"
        "write_atomically(pathlib.Path(sys.argv[1]),"
        "(bytes(10**6) if n < 3 else os._exit(7) for n in range(9)))"
    )
    ended = subprocess.run([sys.executable, "-c", script, path], cwd=Path(__file__).parents[3])
    assert (ended.returncode, path.read_text("utf-8")) == (7, "old")


@POSIX
def test_saving_keeps_a_link_and_the_permissions(tmp_path):
    (real := tmp_path / "real").touch(0o600)
    (link := tmp_path / "link").symlink_to(real)
    write_atomically(link, [b"new"])
    assert (link.is_symlink(), real.read_text("utf-8")) == (True, "new")
    assert stat.S_IMODE(real.stat().st_mode) == 0o600


@pytest.mark.parametrize(
    ("name", "algorithm"),
    [("asteroids", "astar"), ("easy-puzzle", "idastar"), ("romania", "bidirectional")],
)
def test_a_posthoc_trace_tells_the_run(tmp_path, name, algorithm):
    save(run := explorer.solve(name, algorithm=algorithm), path := tmp_path / "a.trace.json")
    trace = json.loads(path.read_text("utf-8"))
    events, ids = trace["events"], {event["id"] for event in trace["events"]}
    kinds = [event["type"] for event in events]
    assert (trace["version"], kinds[:2], kinds[-1]) == ("1.4.0", ["source", "destination"], "end")
    taken = [event["label"] for event in events if event["type"] == "expanding"]
    assert taken == [run.label(node) for node in run.record.taken[1:]]
    assert 0 not in ids and {event["pId"] for event in events} <= ids | {None}


def test_a_name_is_only_data_in_a_trace(tmp_path, read):
    graph = read("a.dot", 'graph { "${{ evil() }}" [pos="0,0"]; b [pos="1,1"] }')
    save(explorer.solve(graph), path := tmp_path / "a.trace.yaml")
    trace = json.loads(path.read_bytes())
    assert trace.pop("events")[0]["label"] == "${{ evil() }}"
    assert "views" in trace and "evil" not in str(trace)


def test_a_child_process_sends_back_a_graph_or_its_question(tmp_path):
    rows = "".join(f"n{n};n{n + 1};1,500\n" for n in range(150_000))
    (path := tmp_path / "a.csv").write_text(rows)
    with pytest.raises(Ambiguous) as doubt:
        large_files.open_cancellably(path, unwatched)
    assert list(doubt.value.choices) == ["comma", "point"]
    shares = []
    graph = large_files.open_cancellably(path, shares.append, decimal="comma").scenes[0].subject
    assert explorer.solve(graph).cost == 225_000
    assert shares == sorted(shares) and 0 < min(filter(None, shares)) < 1


def test_the_trace_of_a_search_that_never_began_is_empty(tmp_path):
    save(unstarted(not_yet_run("mine.py", ["zero"]), Settings()), path := tmp_path / "a.trace.json")
    assert json.loads(path.read_text("utf-8"))["events"] == []

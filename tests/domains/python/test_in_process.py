"""A user's code, from a script and from the command line."""

import json
import math
import random
import signal
from fractions import Fraction

import networkx as nx
import numpy as np
import pytest

import explorer
from explorer import InputError, PythonProblem
from explorer.analysis.audit import audit
from explorer.analysis.verdict import verdict
from explorer.folders import RESOURCES
from explorer.formats.documents.document import encode_document
from explorer.formats.sources import open_source
from explorer.scene import Document, Scene
from explorer.search.algorithms.catalogue import ALGORITHMS
from explorer.search.settings import Settings
from ui.cli.main import main

JUGS = RESOURCES / "python" / "water_jugs.py"
COUNTING = """
    start = 0
    def is_goal(state):
        return state == 9
    def successors(state):
        yield state + 1, 1
"""


def manhattan(state, goal):
    return abs(state[0] - goal[0]) + abs(state[1] - goal[1])


def octile(state, goal):
    short, long = sorted(abs(a - b) for a, b in zip(state, goal, strict=True))
    return long + (math.sqrt(2) - 1) * short


def misplaced(state, goal):
    return sum(tile != wanted for tile, wanted in zip(state, goal, strict=True) if tile)


@pytest.mark.parametrize(
    ("example", "h", "options"),
    [
        ("serpentine", manhattan, {}),
        ("serpentine", manhattan, {"algorithm": "bidirectional"}),
        ("serpentine", manhattan, {"algorithm": "idastar"}),
        ("serpentine", octile, {"moves": 8}),
        ("textbook-puzzle", misplaced, {}),
    ],
)
def test_a_function_searches_exactly_as_the_built_in_heuristic(example, h, options):
    own = explorer.solve(example, heuristic=h, **options)
    built_in = explorer.solve(example, heuristic=h.__name__, **options)
    assert np.array_equal(own.record.h, built_in.record.h)
    assert np.array_equal(own.record.taken, built_in.record.taken)


def test_on_a_graph_h_is_to_the_nearest_goal_and_backwards_from_the_start():
    edges, asked = [("a", "b", 1), ("b", "c", 1), ("b", "d", 5)], set()
    graph = explorer.Graph.from_edges(edges, "a", ["c", "d"], directed=True)
    run = explorer.solve(graph, heuristic=lambda state, goal: {"c": 1.5, "d": 4}[goal])
    assert run.h(0) == 1.5
    explorer.solve(graph, heuristic=lambda *pair: asked.add(pair) or 0, algorithm="bidirectional")
    assert ("a", "d") in asked and not any(goal == "a" for _, goal in asked)


def test_a_function_is_not_trusted_for_its_name():
    def manhattan(state, goal):
        return 9 * (abs(state[0] - goal[0]) + abs(state[1] - goal[1]))

    run = explorer.solve("terrain", heuristic=manhattan)
    assert run.optimal is False
    assert verdict(run).blame.cause == "overestimate"


@pytest.mark.parametrize("seed", range(20))
def test_real_costs_agree_with_networkx(seed):
    chance, graph = random.Random(seed), nx.gnp_random_graph(30, 0.12, seed, directed=True)
    scale = chance.choice([1e-9, 1, 1e9])
    for _, _, data in graph.edges(data=True):
        data["weight"] = scale * chance.uniform(0.1, 10)
    graph.add_edge(0, 1, weight=scale)
    problem = PythonProblem.from_functions(
        0, lambda s: [(t, graph[s][t]["weight"]) for t in graph[s]], lambda s: s == 29
    )
    best = nx.single_source_dijkstra_path_length(graph, 0).get(29)
    assert explorer.solve(problem).cost == (best and pytest.approx(best, rel=1e-8))


def test_costs_that_tie_on_paper_tie():
    third = Fraction(1, 3)
    moves = {"s": {"g": 1.3, "a": 0.1}, "a": {"b": 0.2}, "b": {"c": third}, "c": {"g": 2 / 3}}
    run = explorer.solve(PythonProblem.from_functions("s", moves.get, "g".__eq__))
    assert (run.path, run.cost, len(run.record.state)) == (["s", "g"], 1.3, 5)


@pytest.mark.parametrize("algorithm", sorted(set(ALGORITHMS) - {"bidirectional", "jps", "theta"}))
def test_every_forward_algorithm_solves_the_jugs(algorithm):
    run = explorer.solve(JUGS, algorithm=algorithm, restarts=99)
    assert run.path[0] == (0, 0) and 4 in run.path[-1]
    if algorithm in ("bfs", "iddfs"):
        assert run.moves == 6
    assert run.optimal == (run.cost == 19)


def test_the_examples_are_admissible():
    assert audit(explorer.load(JUGS)).consistent
    problem, settings = explorer.api.prepare(
        "serpentine", {"heuristic": RESOURCES / "python" / "grid_heuristic.py"}
    )
    assert audit(problem, settings.heuristic).consistent


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        ("1 / 0", "ZeroDivisionError"),
        ("-1", "h is -1,"),
        ("float('nan')", "h is nan,"),
        ("'3'", "h is '3',"),
        ("None", "h is None,"),
        ("__import__('sys').exit(3)", "exit()"),
        ("(lambda f: f(f))(lambda f: f(f))", "RecursionError"),
    ],
)
def test_a_bad_h_is_shown_with_its_line_and_state(write, answer, words):
    code = f"def h(state, goal):\n  if state == (2, 8):\n    return {answer}\n  return 0"
    with pytest.raises(InputError, match=r"mine\.py, line 3, at the state \(2, 8\)") as caught:
        explorer.solve("serpentine", heuristic=write(code))
    assert words in str(caught.value)
    assert explorer.solve("serpentine").cost == 40


@pytest.mark.parametrize(
    ("move", "words"),
    [
        ("3, -1", "costs -1,"),
        ("3, 'x'", "costs 'x',"),
        ("3, float('inf')", "costs inf,"),
        ("[3], 1", "not hashable"),
        ("3", "not a pair"),
        ("{}[state], 1", "KeyError: 2"),
    ],
)
def test_a_bad_move_is_shown_with_its_line_and_state(write, move, words):
    path = write(COUNTING + f"        if state == 2:\n            yield {move}\n        pass")
    problem = explorer.load(path)
    for _ in range(2):
        with pytest.raises(InputError, match=r"mine\.py, line 7, at the state 2:") as caught:
            explorer.solve(problem)
        assert words in str(caught.value)


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("\ndef h(:", "line 1: SyntaxError"),
        ("x = 1\nimport nothing_of_the_kind", "line 2: ModuleNotFoundError"),
        ("x = 1", "defines neither"),
        ("def successors(state): return []", "does not define start"),
        ("def h(state): return 0", "h(state, goal)"),
        ("def h(state, goal): return 0", "not a problem"),
        (COUNTING + "        while True: yield 0, 1", "at most 1,000 successors"),
        (COUNTING + "        yield 5, 1e-30", "outside the range"),
        (COUNTING + "    def successors(state): pass", "gave None"),
    ],
)
def test_a_file_that_breaks_the_contract_is_told_how(write, code, words):
    with pytest.raises(InputError) as caught:
        explorer.solve(write(code))
    assert words in str(caught.value)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_a_file_is_read_as_python_reads_it(tmp_path, encoding, ending):
    path = tmp_path / "jarros d'água.PY"
    path.write_text("# Água\n" + JUGS.read_text("utf-8"), encoding, newline=ending)
    assert explorer.solve(path).cost == 19


def test_the_loop_stops_at_the_first_exception():
    calls = []

    def h(state, goal):
        calls.append(state)
        return 1 / (100 - len(calls))

    with pytest.raises(InputError) as caught:
        explorer.solve("serpentine", heuristic=h)
    assert len(calls) == 100 and isinstance(caught.value.__cause__, ZeroDivisionError)


def test_ctrl_c_gets_through_the_loop(request):
    # A program that a shell starts in the background ignores Ctrl+C.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    request.addfinalizer(lambda: signal.signal(signal.SIGINT, before))
    with pytest.raises(KeyboardInterrupt):
        explorer.solve("serpentine", heuristic=lambda *_: signal.raise_signal(signal.SIGINT))


def test_an_infinite_h_marks_a_dead_end():
    run = explorer.solve("serpentine", heuristic=lambda s, goal: math.inf if s == (0, 7) else 0)
    assert run.cost == 40 and np.isinf(run.h(np.arange(len(run.record.h)))).sum() == 1


def test_what_the_code_prints_stays_out_of_the_json(write, capsys):
    path = write(COUNTING + "        print('hello')\n    def h(state): return 2 * abs(9 - state)")
    assert main(["solve", str(path), "--json"]) == 0
    out, err = capsys.readouterr()
    assert json.loads(out)["path"] == list(range(10)) and "hello" in err


def test_the_audit_command_compares_a_file_with_a_built_in_heuristic(write, capsys):
    path = write("def h(state, goal): return 2 * abs(state[0] - goal[0])")
    assert main(["audit", "serpentine", "--heuristic", str(path), "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert report["overestimates"] > 0 and report["dominance"]["against"] == "manhattan"


def test_render_reports_a_fault_and_draws_nothing(write, tmp_path, capsys):
    path, picture = write("def h(state, goal): return 1 / (state[0] - 5) ** 2"), tmp_path / "a.png"
    assert main(["render", "serpentine", "--heuristic", str(path), "-o", str(picture)]) == 2
    assert "line 1, at the state (5, " in capsys.readouterr().err and not picture.exists()


def test_a_document_that_names_a_file_does_not_run_it(write, tmp_path, capsys):
    path = write(f"open({str(tmp_path / 'ran')!r}, 'w')\ndef h(state, goal): return 0")
    document = tmp_path / "work.json"
    for scene in (
        Scene(open_source(path).scenes[0].subject),
        Scene(explorer.load("serpentine"), (Settings(heuristic=str(path)),)),
    ):
        document.write_bytes(b"".join(encode_document(Document((scene,)))))
        for command in "solve", "audit":
            assert main([command, str(document)]) == 2
            assert "has not been run" in capsys.readouterr().err
    assert not (tmp_path / "ran").exists()
    assert explorer.solve(document, heuristic=path).cost == 40
    assert (tmp_path / "ran").exists()

import csv
import io
import itertools
import re

import pytest
from markdown_it import MarkdownIt

import explorer
from explorer.domains.graph.problem import Graph
from explorer.errors import InputError
from explorer.formats.traces import trace_table
from explorer.formats.traces.trace_table import as_csv, as_latex, as_markdown, trace_rows

NAMES = ["<b>x</b>", "=1+1", "50%_a", "a|b *c* `d` [e](f) &amp; \\", '@"q",;', "-2", "Timișoara"]


def rows_of(run):
    return trace_rows(run, range(run.steps + 1))


@pytest.fixture(scope="module")
def chain():
    edges = [(tail, head, 1) for tail, head in itertools.pairwise(NAMES)]
    return explorer.solve(Graph.from_edges(edges, NAMES[0], [NAMES[-1]]), algorithm="ucs")


def test_romania_is_traced_as_in_the_textbook():
    _, first, arad, sibiu, *rest = rows_of(explorer.solve("romania"))
    assert first == ["0", "", "", "", "", "Arad (f=366, g=0, h=366)"]
    assert arad[:5] == ["1", "Arad", "366", "0", "366"]
    assert re.findall(r"f=(\d+)", arad[5]) == ["393", "447", "449"]
    assert re.findall(r"f=(\d+)", sibiu[5]) == ["413", "415", "447", "449", "671"]
    assert [row[2] for row in rest] == ["413", "415", "417", "418"]


@pytest.mark.parametrize("algorithm", ["astar", "greedy", "bfs", "dfs", "ucs", "bidirectional"])
def test_the_head_of_each_frontier_is_taken_next(algorithm):
    _, *rows = rows_of(explorer.solve("romania", algorithm=algorithm))
    assert [row[5].split(" (")[0] for row in rows[:-1]] == [row[1] for row in rows[1:]]


def test_csv_keeps_names_and_starts_no_formula(chain):
    _, *rows = csv.reader(io.StringIO("".join(as_csv(rows_of(chain)))))
    assert [row[1].removeprefix("'") for row in rows[1:]] == NAMES
    assert not [cell for row in rows for cell in row if cell.startswith(tuple("=+-@"))]


def test_markdown_is_read_back_as_the_same_text(chain):
    tokens = MarkdownIt("commonmark").enable("table").parse("".join(as_markdown(rows_of(chain))))
    cells = [token.children for token in tokens if token.type == "inline"]
    assert {part.type for cell in cells for part in cell} == {"text"}
    assert [cell[0].content for cell in cells[13::6]] == NAMES


def test_latex_escapes_its_special_signs(chain):
    text = "".join(as_latex(rows_of(chain)))
    assert r"1 & \textless{}b\textgreater{}x\textless{}/b\textgreater{} & " in text
    assert r"3 & 50\%\_a & " in text
    rows = [line for line in text.splitlines() if line.endswith(r"\\")]
    assert {len(re.findall(r"(?<!\\)&", row)) for row in rows} == {5}


def test_a_table_too_long_to_read_is_refused_before_its_first_row(monkeypatch):
    monkeypatch.setattr(trace_table, "MOST_ENTRIES", 100)
    with pytest.raises(InputError, match="fewer steps"):
        next(rows_of(explorer.solve("serpentine")))

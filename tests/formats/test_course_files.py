"""Ways of writing a problem that courses use, and slips that must not pass for another problem."""

import io
import zipfile

import openpyxl
import pytest

import explorer
from explorer import InputError
from explorer.formats.parsing.reading import Ambiguous
from explorer.formats.sources import open_source, open_table

ROADS = "S-A 3, A-G 2"
STREETS = "S>A 3, S>G 9, A>G 2"


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("S-A 3\nA-G 2", ROADS),
        ("S A: 3\nA G: 2", ROADS),
        ("S,A:3\nA,G:2", ROADS),
        ("(S, A, 3)\n(A, G, 2)", ROADS),
        ("('S', 'A', 3),\n('A', 'G', 2),", ROADS),
        ("S A 3;\nA G 2;", ROADS),
        ("S A 3 # steep\nA G 2 // flat", ROADS),
        ("S A 3 km\nA G 2 km", ROADS),
        ("from to distance\nS A 3 km\nA G 2 km", ROADS),
        ("from,to,length,unit\nS,A,3,km\nA,G,2,km", ROADS),
        ("S,A,$3\nA,G,$2", ROADS),
        ("km,one,other\n3,S,A\n2,A,G", ROADS),
        ("3\n2\nS A 3\nA G 2", ROADS),
        ("2\nS A 3\nA G 2\n-1 -1 -1", ROADS),
        ("S A 3\nA G 2\nEND", ROADS),
        ("S,A,3\n#S,G,1\nA,G,2", ROADS),
        ("S A 3\nA S 3\nA G 2\nG A 2", ROADS),
        ("Assignment 2\nS A 3\nA G 2", ROADS),
        ("#a G 1\nS #a 1", "#a-G 1, S-#a 1"),
        ("City A,City B\nArad,Sibiu\nSibiu,Fagaras", "Arad-Sibiu 1, Sibiu-Fagaras 1"),
        ("Arad - Rimnicu Vilcea: 80\nArad - Sibiu: 140", "Arad-Rimnicu Vilcea 80, Arad-Sibiu 140"),
        ("S -> A, 3\nS -> G, 9\nA -> G, 2", STREETS),
        ("S -> A (3)\nS -> G (9)\nA -> G (2)", STREETS),
        ("S: A 3, G 9\nA: G 2\nG:", STREETS),
        ("S: A=3 G=9\nA: G=2\nG: -", STREETS),
        ("S: [('A', 3), ('G', 9)]\nA: [('G', 2)]", STREETS),
        ("S A 3 G 9\nA G 2 B 1\nG", "S>A 3, S>G 9, A>G 2, A>B 1"),
        ("start: S\ngoal: G\nS: A(3) G(9)\nA: G(2)", STREETS),
        ("start: A, B\nA: goal\nB: goal", "start>A 1, start>B 1, A>goal 1, B>goal 1"),
        ("1\t2,5\t3,9\n2\t1,5\t3,2\n3\t1,9\t2,2", "1-2 5, 1-3 9, 2-3 2"),
        ("1 2 3 4\n2 1\n3 1 4\n4 1 3", "1-2 1, 1-3 1, 1-4 1, 3-4 1"),
        ("S A G\nA S G\nG S A B\nB G", "S-A 1, S-G 1, A-G 1, G-B 1"),
        ("Map of Romania\nstart: S\nS > A 3\nS > G 9\nA > G 2", STREETS),
        ("S A 3\nA -> G 2", "S-A 3, A>G 2"),
        ("  S A G\nS 0 3 9\nA 0 0 2\nG 0 0 0", STREETS),
        ("from/to,S,A,G\nS,,3,9\nA,,,2\nG,,,", STREETS),
        ("S A G\n0 3 9\n0 0 2\n0 0 0", STREETS),
        (",S,A,G\nG,-,-,-\nS,-,3,9\nA,-,-,2", STREETS),
        ("S A {}\nA G {}", "S-A 1, A-G 1"),
        ("(0, 0) (0, 1) {'length': 2.5, 'name': 'x'}", "(0, 0)-(0, 1) 2.5"),
        ("{'S': [('A', 3), ('G', 9)], 'A': [('G', 2)]}", STREETS),
        ("g = dict(S=dict(A=3, G=9), A=dict(G=2))", STREETS),
        ("{'S': {'A': {'weight': 3}, 'G': {'weight': 9}}, 'A': {'G': {'weight': 2}}}", STREETS),
        ("{'S': {'B', 'A'}, 'A': set()}", "S>B 1, S>A 1"),
        ("{('S', 'A'): 3, ('A', 'G'): 2}", ROADS),
        ('[{"from": "S", "to": "A", "cost": 3}, {"from": "A", "to": "G", "cost": 2}]', ROADS),
        ('{"directed": true, "edges": [["S", "A", 3], ["S", "G", 9], ["A", "G", 2]]}', STREETS),
    ],
)
def test_a_graph(read, edges, text, wanted):
    assert edges(read("a.txt", text)) == wanted


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("S,A,500,m\nA,G,2,km", "Line 2: .*same unit"),
        ("S A 3\nA G 2 km", "Line 2"),
        ("from,to,time\nS,A,1:30\nA,G,0:45", "Line 2: The cost “1:30”"),
        ("4 5\n1 2 5\n2 3 5\n3 4 5", "Line 1: The count is 4 5, but there are 4 nodes and 3 edges"),
        ("S A 3\nA G 2\nEND OF INPUT\nS G", "Line [34]"),
        ("Arad 91 492\nSibiu 207 457\nIasi 473 506", "Line 1: .*places"),
        ("Arad Sibiu 140\nSibiu Rimnicu Vilcea 80\nArad Zerind 75", "Line 2: .*name with spaces"),
        ("New York Boston 215\nSan Diego Irvine 85", "Line 1: .*name with spaces"),
        ("S: A 3\nA: G 2\nB = 1", "Line 3: There is no node “B”"),
        ("S: A 3, G\nA: G 2\nB: G 1", "Line 1"),
        (",S,A,G\nS,0,3,9\nA,0,0,2\nG,0,0,two", "Line 4: The cost “two”"),
        ("from,to,cost,h\nS,A,1,4\nS,B,1,5\nB,A,1,2", "Line [34]: .*another h"),
        ("{'S': {'A': 3},\n 'S': {'G': 9}}", "Line 2: “S” is there twice"),
        ("graph = {'S': {'A': 1 + 2}}", "Line 1: This is code"),
        ("graph = {'S': ['A']}\nprint(graph)", "Line 2: This is code"),
        ("{'S': {'A': 3},\n 'A': {'G': 'far'}}", "Line 2: The cost “far”"),
        ("3\n1 2 3\n4 4 6\n7 5 0", "Line 3: The tile 4 is there twice"),
        ("4\n1 2 3\n4 0 6\n7 5 8", "Line 1: The size is given as 4"),
        ("\n".join(" ".join(str(5 * y + x) for x in range(5)) for y in range(5)), "16 squares"),
        ("start: 0,0\n...\n.#.", "Line 1: .*--start"),
        ("#####\n#S  #\n# ##\n#  G#\n#####", "Line 3: The row's length"),
        ("Dear class, the exam is on Monday.\nPlease bring a pen and your card.", "Line [12]"),
    ],
)
def test_a_slip_is_refused_at_its_line(read, text, message):
    with pytest.raises(InputError, match=message) as refusal:
        read("a.txt", text)
    assert not isinstance(refusal.value, Ambiguous)


@pytest.mark.parametrize(
    ("text", "option", "costs"),
    [
        ("4 2\n1 2\n2 3", "header", {"yes": 2, "no": 2}),
        ("# Directed graph\nS A 3\nG A 2", "edges", {"two-way": 5, "one-way": None}),
        ("from,to,cost,h\nS,A,3,2\nA,G,2,0", "h_of", {"to": 5}),
        ("  S#G\n   # \n  ###\n  ## ", "spaces", {"ignore": None}),
        ("S# \n\n #G", "spaces", {"cells": 4, "ignore": None}),
        ("maze = [[0, 1, 0], [0, 0, 0]]\nstart = (1, 0)\nend = (0, 0)", "axes", {"row-column": 1}),
    ],
)
def test_a_doubt_is_a_question(read, text, option, costs):
    known = {"walls": 1} if option == "axes" else {}
    with pytest.raises(Ambiguous) as doubt:
        read("a.txt", text, **known)
    assert doubt.value.option == option
    for choice, cost in costs.items():
        assert explorer.solve(read("a.txt", text, **known, **{option: choice})).cost == cost


@pytest.mark.parametrize(
    ("text", "options", "cost"),
    [
        ("#####\n#S#G\n#\n#####", {}, 4),
        ("# # # # #\n# S #   #\n#     G #\n# # # # #", {}, 3),
        ("    #####\n    #S G#\n\n    #####", {}, 2),
        ("3 3\nSX.\n.X.\n..E", {}, 4),
        ("#,#,#,#\n#,S,#,G\n,,,\n#,#,#,#", {"spaces": "cells"}, 4),
        ("2 0 1 3\n1 0 0 0", {"walls": 1, "numbers": "ends"}, 5),
        ('maze = ["S#G", "..."]', {}, 4),
        ('[["S", "#", "G"], [" ", " ", " "]]', {}, 4),
        ("%%%%%\n%S E%\n%%%%%", {}, 2),
        ("123\n406\n758", {}, 2),
        ("1 2 3 4 0 6 7 5 8", {}, 2),
        ("1 2 3\n4   6\n7 5 8", {}, 2),
        ("1,2,3\n4,,6\n7,5,8", {}, 2),
        ("3 3\n1 2 3\n4 9 6\n7 5 8", {}, 2),
        ("+---+---+\n| 1 | 2 |\n+---+---+\n|   | 3 |\n+---+---+", {}, 1),
        ("# Two moves\n1 2 3  # top\n4 0 6\n7 5 8", {}, 2),
        ("Goal:\n1 2 3\n4 0 6\n7 5 8\nStart:\n1 2 3\n0 4 6\n7 5 8", {}, 1),
        ("start: 1 2 3 / 0 4 6 / 7 5 8\ngoal: 1 2 3 / 4 0 6 / 7 5 8", {}, 1),
        ("start = [[1, 2], [0, 3]]\ngoal = [[0, 2], [1, 3]]", {}, 1),
        ("[1, 2, 3, 4, None, 6, 7, 5, 8]", {}, 2),
    ],
)
def test_a_grid_or_a_puzzle(read, text, options, cost):
    assert explorer.solve(read("a.txt", text, **options)).cost == cost


def test_neighbours_keep_their_order(read):
    for text in "S: B A\nA: G S\nB: S G\nG: A B", "S: A B\nA: B S\nB: S A":
        graph = read("a.txt", text)
        for line in text.split("\n"):
            node, *wanted = line.replace(":", "").split()
            others = [name for name in graph.network.names if name != node]
            run = explorer.solve(graph, start=node, goal=others[-1], algorithm="bfs")
            assert [run.label(n) for n in range(1, len(wanted) + 1)] == wanted


def test_a_python_file_of_plain_values_is_read_and_not_run(read, tmp_path):
    text = "import no_such_module\ngraph = {'S': {'A': 2, 'G': 5}, 'A': {'G': 2}}\n"
    assert explorer.solve(read("a.py", text)).cost == 4
    assert explorer.solve(read("a.py", text + "heuristic = {'S': 4, 'A': 9, 'G': 0}")).cost == 5


TABLES = {
    "h.txt": "S 4\nA 9\nG 0\nEND OF INPUT",
    "h.csv": "Node;h(n)\ns;4,0\na;9\ng;0",
    "typed.txt": "h(S) = 4\nh(A) = 9",
    "across.csv": "node,S,A,G\nh,4,9,0",
    "h.json": '{"S": 4, "A": 9, "G": 0}',
    "h.py": "h = {'S': 4, 'A': 9, 'G': 0}",
}


@pytest.mark.parametrize("name", TABLES)
def test_a_table_of_h_in_a_second_file(read, tmp_path, name):
    graph = read("roads.txt", "S A 2\nA G 2\nS G 5")
    (table := tmp_path / name).write_text(TABLES[name])
    for source in graph, tmp_path / "roads.txt":
        run = explorer.solve(source, heuristic=table)
        assert (run.cost, run.problem.network.table.tolist()) == (5, [4, 9, 0])


def test_a_table_of_h_must_fit_its_graph(read, tmp_path):
    graph = read("roads.txt", "S A 2\nA G 2\nS G 5")
    (table := tmp_path / "h.txt").write_text("S 4\nB 9\nG 0")
    with pytest.raises(InputError, match=r"h\.txt: Line 2: There is no node “B”"):
        open_table(table, graph)
    table.write_text("S 2\nA 0\nG 2")
    with pytest.raises(Ambiguous, match="--goal A, --goal G"):
        open_table(table, graph)
    assert explorer.solve(graph, heuristic=table, goal="A").path == ["S", "A"]


def workbook(**sheets):
    book = openpyxl.Workbook()
    for name, cells in sheets.items():
        sheet = book.create_sheet(name)
        for y, row in enumerate(cells, 2):
            for x, cell in enumerate(row, 2):
                sheet.cell(y, x, cell)
    book.save(file := io.BytesIO())
    return file.getvalue()


def test_a_sheet_of_a_workbook(read, edges):
    roads = [["Roads"], ["From", "To", "km"], ["S", "A", 3], [], ["A", "G", 1.234]]
    assert edges(read("a.xlsx", workbook(roads=roads))) == "S-A 3, A-G 1.234"
    book = workbook(roads=roads, maze=[["S", "#", "G"], [None, None, None], ["#", "#", "#"]])
    with pytest.raises(Ambiguous, match="--sheet roads, --sheet maze"):
        read("a.xlsx", book)
    assert explorer.solve(read("a.xlsx", book, sheet="maze", spaces="cells")).cost == 4
    with pytest.raises(InputError, match="Line 6: The cost “far”"):
        read("a.xlsx", workbook(roads=[*roads[:4], ["A", "G", "far"]]))


def ods(rows):
    names = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml",
            f"<office:document-content {names}><office:body><office:spreadsheet>"
            f'<table:table table:name="one">{rows}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        )
    return file.getvalue()


def test_an_ods_sheet_and_the_limit_on_cells(read, edges):
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    row = f"<table:table-row>{''.join(map(cell.format, 'SG7'))}</table:table-row>"
    assert edges(read("a.ods", ods(row))) == "S-G 7"
    repeated = row.replace("-row>", '-row table:number-rows-repeated="999999999">', 1)
    book = openpyxl.Workbook()
    book.active["A1"] = book.active["XFD1048576"] = 1
    book.save(sparse := io.BytesIO())
    for name, data in ("a.ods", ods(repeated)), ("a.xlsx", sparse.getvalue()):
        with pytest.raises(InputError, match="limit for a sheet"):
            read(name, data)


@pytest.mark.parametrize(
    ("name", "text", "format_"),
    [
        ("a.drawio", "<mxfile/>", "draw.io"),
        ("a.xml", "<mxfile><diagram/></mxfile>", "draw.io"),
        ("a.tmx", "<map/>", "Tiled"),
        ("a.json", '{"layers": [], "tilewidth": 32}', "Tiled"),
        ("a.txt", "graph TD\nS --> A\nA --> G", "Mermaid"),
        ("a.txt", "%%MatrixMarket matrix coordinate\n2 2 1\n1 2 5", "Matrix Market"),
    ],
)
def test_another_known_format_is_named(read, name, text, format_):
    with pytest.raises(InputError, match=f"{format_}, which is not supported"):
        read(name, text)


def test_the_reading_says_what_was_chosen_and_what_else_could_be(tmp_path):
    (path := tmp_path / "a.csv").write_bytes("from,to,km\nКазань,Тверь,2".encode("cp1251"))
    reading = open_source(path, start="Тверь").reading
    assert str(reading.summary) == (
        "edge list: 2 nodes, 1 two-way edge, text in Cyrillic (Windows-1251), "
        "costs from “km”, goal Казань chosen for you"
    )
    assert {"encoding", "cost", "edges"} <= {each.option for each in reading.decisions}

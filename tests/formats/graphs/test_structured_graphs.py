"""What drawings and other programs' graph files mean, and what is refused."""

import json
import shutil
import subprocess

import pytest

import explorer
from explorer import InputError
from explorer.formats.parsing.reading import Ambiguous
from explorer.formats.saving import save
from explorer.formats.sources import open_source

NODES = '<node id="S"/><node id="G"/>'
GML = 'graph [ node [ id 1 label "S" ] node [ id 2 label "G" ]\n{} ]'
PAJEK = '*Vertices 3\n1 S\n2 "A b"\n3 G\n'
GEXF = "<gexf><graph>{}<nodes>" + NODES + "</nodes><edges>\n{}</edges></graph></gexf>"
COST = '<attributes class="edge"><attribute id="0" title="Cost"><default>4</default></attribute>'
COST += "</attributes>"


def graphml(body, keys=""):
    return f'<graphml>{keys}<graph edgedefault="directed">{NODES}\n{body}</graph></graphml>'


def link(inside="", own=""):
    return f'<edge source="S" target="G" {own}>{inside}</edge>'


def data(**values):
    return "".join(f'<data key="{key}">{value}</data>' for key, value in values.items())


def yed_gml(drawn):
    edge = f'edge [ source 1 target 2 label "3" graphics [ width 2 {drawn} ] ]'
    return 'Creator "yFiles"\n' + GML.format(f"directed 1 {edge}")


def node_link(*links, nodes=("S", "G"), **others):
    return json.dumps({"nodes": [{"id": name} for name in nodes], "links": links, **others})


@pytest.mark.parametrize(
    ("name", "text", "wanted"),
    [
        ("a.dot", 'graph { a -- b [label="$2"]; b -- c [label="$3.5"] }', "a-b 2, b-c 3.5"),
        ("a.dot", 'graph { a -- b [label="cost = 2"]; b -- c [label="(3)"] }', "a-b 2, b-c 3"),
        ("a.dot", "graph { a -- b [labelangle=5, labelfontsize=9, samehead=1, lp=3] }", "a-b 1"),
        ("a.dot", "graph { edge [len=2]; a -- b -- c }", "a-b 1, b-c 1"),
        ("a.dot", "graph { a -- b [len=2]; b -- c [len=3] }", "a-b 2, b-c 3"),
        ("a.dot", "digraph { a -> b [label=go]; b -> c [label=A1] }", "a>b 1, b>c 1"),
        ("a.dot", "digraph { a -> b [dir=both, arrowhead=none] }", "b>a 1"),
        ("a.dot", "strict digraph { a -> b [label=2]; edge [label=7]; a -> b }", "a>b 2"),
        ("a.dot", "strict digraph { a -> b; a -> b [dir=none] }", "a-b 1"),
        ("a.dot", "digraph { a -> b [key=k, label=2]; a -> b [key=k, label=3] }", "a>b 3"),
        ("a.dot", "graph { subgraph s { a } x -- subgraph s { b } }", "x-a 1, x-b 1"),
        ("a.dot", "graph { subgraph s { edge [label=3] } subgraph s { a -- b } }", "a-b 3"),
        ("a.dot", "graph { subgraph p { subgraph s { a } } x -- subgraph s { b } }", "x-b 1"),
        ("a.dot", "graph { { a b } [label=x]; a -- b }", "a-b 1"),
        ("a.dot", "digraph { node [shape=point]; a -> b -> c }", "a>b 1, b>c 1"),
        ("a.dot", "digraph { a [shape=point]; a -> b [label=4] }", "a>b 4"),
        ("a.graphml", graphml(link(own='cost="6"')), "S>G 6"),
        ("a.graphml", graphml(link(own='weight="0" useWeight="false"')), "S>G 1"),
        ("a.graphml", graphml(link(data(r=9, g=9, b=9, size=2))), "S>G 1"),
        ("a.graphml", graphml(link(data(weight=1.0, distance=8))), "S>G 8"),
        ("a.graphml", graphml(link(data(d='<Label Text="5"/>'))), "S>G 5"),
        ("a.gr", "c no header\na 10 20 3\na 20 5 4 c remark", "10>20 3, 20>5 4"),
        ("a.gml", GML.format("edge [ source 2 target 1 ] " * 2), "G-S 1, G-S 1"),
        ("a.gml", GML.format("edge [ source 1 target 2 data [ cost 1e2 ] ]"), "S-G 100"),
        ("a.gml", yed_gml(""), "S-G 3"),
        ("a.gml", yed_gml('targetArrow "standard"'), "S>G 3"),
        ("a.gml", yed_gml('arrow "first"'), "G>S 3"),
        ("a.gexf", GEXF.format(COST, link(own='type="directed"') + link()), "S>G 4, S-G 4"),
        ("a.net", PAJEK + "*Arcslist\n1 3 2\n*Edgeslist\n2 3", "S>G 1, S>A b 1, A b-G 1"),
        ("a.net", PAJEK + "*Matrix\n0 0 2.5\n0 0 0\n4 0 0", "S>G 2.5, G>S 4"),
        ("a.net", "*Vertices 3 1\n*Matrix\n5 6", "1-2 5, 1-3 6"),
        ("a.net", PAJEK + '*Arcs :1 "roads"\n1 3 2 [1-5] w 9\n3 1', "S>G 2, G>S 1"),
        ("a.paj", "*Partition p\n*Vertices 2\n1\n2\n*Network n\n*Vertices 2\n*Edges\n1 2", "1-2 1"),
        ("a.json", node_link(["S", "G", 2], ["G", "S", {"cost": 3}]), "S-G 2, G-S 3"),
        ("a.json", node_link({"from": "G", "to": "S", "directed": True}), "G>S 1"),
        ("a.json", node_link({"source": 1.0, "target": 0.0}), "G-S 1"),
        (
            "a.json",
            '{"nodes":[{"name":"1"},{"name":"0"}],"links":[{"source":0,"target":1}]}',
            "1-0 1",
        ),
        ("a.dot", "graph { start=random7; a -- b }", "a-b 1"),
        ("a.json", node_link([[0, 0], [0, 1]], nodes=[[0, 0], [0, 1]]), "(0, 0)-(0, 1) 1"),
    ],
)
def test_the_edges(read, edges, name, text, wanted):
    assert edges(read(name, text)) == wanted


@pytest.mark.parametrize(
    "nodes",
    [
        r'S [label="\N\nh = 4"]; G [label="h=0\nG"]',
        'S [xlabel="h(S)=4"]; G [xlabel="h(G)=0"]',
        "S [xlabel=4]; G [xlabel=0]",
        'S [label="S [4]"]; G',
        'S [label="S: 4"]; G [label="G: 0"]',
        'S [label="S (g=0, h=4, f=4)"]; G [label="G, h: 0"]',
        'node [shape=record]; S [label="{<p>S|4}"]; G [label="{G|0}"]',
        "S [label=<<b>S</b><br/>4>]; G [label=<G<BR/><i>h</i> = 0>]",
        'S [label="S\\nh=4 km"]; G [h=0]; S -- G [label="5 km"]',
        '"S (4)" -- "G (0)"',
        'a [label="h(S)=4"]; b [label="h(G)=0"]',
    ],
)
def test_h_in_a_label(read, nodes):
    graph = read("a.dot", f"graph {{ {nodes} }}")
    assert (graph.network.names, graph.network.table.tolist()) == (["S", "G"], [4, 0])
    assert "table" in graph.heuristics


@pytest.mark.parametrize(
    "labels",
    [
        ["Paris (75)", "Lyon (69)"],
        ["Room (0)", "Room (1)"],
        ["S (0,0)", "G (3,4)"],
        ["path=0", "depth=1"],
        ["id: 1 kids: 0", "id: 2 kids: 3"],
        ["h: 1", "k"],
    ],
)
def test_other_numbers_stay_in_the_name(read, labels):
    network = read("a.dot", 'graph {{ 1 [label="{}"]; 2 [label="{}"] }}'.format(*labels)).network
    assert (network.names, network.table) == (labels, None)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.dot", "digraph { S -> b -> c; i [style=invis]; i -> b; c [shape=doublecircle] }"),
        ("a.dot", 'digraph { S -> b -> c -> d; i [shape=none, label=""]; i -> b; c [role=goal] }'),
        ("a.dot", "digraph { start=b; goal=c; S -> b -> c -> G }"),
        ("a.json", node_link(["S", "G"], nodes="SbcG", start="b", graph={"goal": "c"})),
    ],
)
def test_ends_that_the_file_marks(read, name, text):
    graph = read(name, text)
    assert (graph.start, graph.goals, "i" in graph.network.names) == (1, (2,), False)


def test_a_node_without_h_is_no_goal_beside_one_whose_h_is_0(read):
    assert read("a.dot", "digraph { a [h=3]; c [h=0]; a -> b -> c }").goals == (1,)


@pytest.mark.parametrize(
    ("text", "answer", "wanted"),
    [
        ("digraph { a [role=start]; b [role=start]; a -> b }", {"start": "b"}, "a>b 1"),
        ('digraph { a -> b [label="go, 3"] }', {"cost": "none"}, "a>b 1"),
    ],
)
def test_a_doubt_is_a_question(read, edges, text, answer, wanted):
    with pytest.raises(Ambiguous) as asked:
        read("a.dot", text)
    assert answer[asked.value.option] in asked.value.choices
    assert edges(read("a.dot", text, **answer)) == wanted


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("a [label=x]; b [label=x]", "nodes named by their ids, since labels repeat"),
        ('a [label="a h=1"]; b', "h from the labels, h is 0 where a node has none"),
        ('a [pos="1,2"]; b', "positions left out"),
        ("a -- b [weight=2]; b -- c", "1 where an edge has no weight"),
        ("a -- b [style=invis]", "invisible edges left out"),
    ],
)
def test_the_reading_says_what_was_chosen(tmp_path, text, note):
    (path := tmp_path / "a.dot").write_text(f"graph {{ {text} }}")
    assert note in str(open_source(path).reading.summary)


@pytest.mark.parametrize(
    ("encoding", "name"), [("GBK", "京"), ("ISO-8859-2", "Łódź"), ("KOI8-R", "Я")]
)
@pytest.mark.parametrize("file", ["a.graphml", "a.xml"])
def test_xml_is_read_in_the_encoding_that_it_declares(read, file, encoding, name):
    text = f"<?xml version='1.0' encoding='{encoding}'?>" + graphml(f'<node id="{name}"/>')
    assert read(file, text.encode(encoding)).network.names[-1] == name


def test_a_declared_encoding_is_not_replaced_by_a_guess(read):
    text = '<?xml version="1.0" encoding="{}"?>' + graphml('<node id="São Paulo"/>')
    with pytest.raises(InputError, match="not in the encoding “UTF-8”"):
        read("a.graphml", text.format("UTF-8").encode("cp1252"))
    # Text that was made in memory often claims UTF-16, and is then saved as UTF-8.
    assert read("a.graphml", text.format("utf-16")).network.names[-1] == "São Paulo"


def test_a_group_is_no_node(read):
    text = graphml('<node id="group"><graph><node id="A"/></graph></node>')
    assert read("a.graphml", text).network.names == ["S", "G", "A"]


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.dot", 'graph { a -- b [label="2 km"]\nb -- c [label="9 m"] }', "Line 2: .* same unit"),
        ("a.dot", "graph { a -- b [weight=2]\nb -- c [wieght=3] }", "Line 2: .*“wieght”"),
        ("a.dot", "digraph {\na -> b [dir=bakc] }", "Line 2: “bakc”"),
        ("a.dot", 'graph { S [label="S h=four"] }', "h of S, “four”"),
        ("a.dot", 'graph { S [label="S h=4", h=5] }', "two values of h"),
        ("a.dot", 'graph { a [pos="1,2"]; b [pos="1,y"] }', "position of b"),
        ("a.dot", "graph { start=c; a -- b }", "“c”, which is no node"),
        ("a.dot", "graph { a }\ngraph { b }", "Line 2: .*more than one graph"),
        ("a.graphml", graphml('<egde source="S" target="G"/>'), "Line 2: “<egde>”"),
        ("a.graphml", graphml('edge source="S" target="G"/>'), "“edge source"),
        ("a.graphml", graphml(link(own='directed="flase"')), "Line 2: “flase”"),
        ("a.graphml", graphml(link(data(d7=3))), "Line 2: The key “d7”"),
        ("a.graphml", graphml(link(data(weight=3), 'weight="4"')), "“4; 3”"),
        ("a.graphml", graphml("</graph><graph>"), "more than one graph"),
        ("a.graphml", "<svg/>", "begins with <svg>"),
        ("a.xml", "<SEARCH><NODE><INDEX>0</INDEX><TYPE>GAOL</TYPE></NODE></SEARCH>", "“GAOL”"),
        ("a.gr", "a 1 2 5\np sp 2 1\na 2 1 5", "Line 2"),
        ("a.gr", "p sp 2 1\na 1 2 5c7", "Line 2"),
        ("a.gr", "p sp 2 2\na 1 2 5\na 0 1 5", "Line 3"),
        ("a.gr", "c\np max 2 1\na 1 2 5", "Line 2: Only shortest-path"),
        ("a.gml", GML.format("egde [ source 1 target 2 ]"), "Line 2: “egde”"),
        ("a.gml", GML.format("edge [ source 1 target 3 ]"), "Line 2: There is no node “3”"),
        ("a.gml", GML.format("edge [ source 1 target 2 weight 3 4 ]"), "Line 2: “4”"),
        ("a.gml", GML.format("edge [ source 1"), "ends before"),
        ("a.gml", "graph [ " * 100_000, "nested too deeply"),
        ("a.gexf", GEXF.format("", link('<attvalue for="1" value="2"/>')), "Line 2: The key"),
        ("a.gexf", '<!DOCTYPE a [<!ENTITY b "c">]><gexf/>', "entities"),
        ("a.net", PAJEK + "*Arcs\n1 2 x", "Line 6: The cost “x”"),
        ("a.net", PAJEK + "*Arcs\n1 4", "Line 6: There is no node “4”"),
        ("a.net", PAJEK + "*Acrs\n1 2", "Line 5"),
        ("a.net", PAJEK + "*Matrix\n0 1 0\n0 0 1", "3 rows of 3"),
        ("a.net", PAJEK.replace('"', ""), "Line 3: “b”"),
        ("a.net", PAJEK * 2, "Line 5: .*more than one graph"),
        ("a.net", "*Vertices 900000000", "Line 1"),
        ("a.json", node_link({"source": "S", "target": "X"}), "from S to X: There is no node"),
        ("a.json", node_link(["S", "G", 1], {"source": "S"}), "Edge 2 needs"),
        ("a.json", node_link(["S", "G", None], ["G", "S", 2]), "The cost is missing"),
        ("a.json", node_link([0, 1], [1, 2], nodes=[1, 2, 3]), "There is no node “0”"),
        ("a.json", node_link(nodes="SS"), "Two nodes"),
        ("a.json", node_link(adjacency=[[{"id": "G"}], []]), "do not list it alike"),
    ],
    ids=lambda value: value[:20],
)
def test_a_fault_is_refused_with_its_place(read, name, text, message):
    with pytest.raises(InputError, match=message):
        read(name, text)


@pytest.mark.skipif(not shutil.which("neato"), reason="needs Graphviz")
def test_neato_draws_our_dot_on_a_page_and_we_read_what_it_writes(tmp_path):
    save(explorer.load("romania"), path := tmp_path / "a.dot")
    subprocess.run(["neato", "-Tdot", path, "-o", drawn := tmp_path / "b.dot"], check=True)
    assert explorer.solve(drawn).cost == 418
    positions = explorer.load(drawn).network.positions
    assert 300 < (positions.max(axis=0) - positions.min(axis=0)).max() < 1000


def test_comments_above_a_short_adjacency_list_are_no_walls(tmp_path):
    path = tmp_path / "roads.txt"
    rows = "Arad Sibiu Zerind\nSibiu Fagaras Oradea\nZerind Oradea\nFagaras\nOradea\n"
    path.write_text("#-c\n# GMT Sat Jan  2 03:21:52 2027\n# \n" + rows)
    assert explorer.solve(path, start="Arad", goal="Oradea").cost == 2

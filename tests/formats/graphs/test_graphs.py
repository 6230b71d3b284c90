import networkx
import numpy as np
import pydot
import pytest

import explorer
from explorer import InputError
from explorer.formats.parsing.reading import Ambiguous
from explorer.formats.saving import save

ARCS = "c roads\np sp 3 2\na 1 2 5\nc a remark\na 2 3 7\n"


def graphml(keys, body, default="undirected"):
    declared = "".join(f'<key id="{key}" attr.name="{key}"/>' for key in keys.split())
    return f'<graphml>{declared}<graph edgedefault="{default}">{body}</graph></graphml>'


def edge(**data):
    values = "".join(f'<data key="{key}">{value}</data>' for key, value in data.items())
    return f'<node id="A"/><node id="B"/>\n<edge source="A" target="B">{values}</edge>'


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("graph { a -- b -- c [label=2] }", "a-b 2, b-c 2"),
        ("DiGraph g { a -> {b; c} [weight=3]; c:n -> d:p:s }", "a>b 3, a>c 3, c>d 1"),
        ("digraph { a -> b [dir=none]; b -> c [dir=back] }", "a-b 1, c>b 1"),
        ("strict graph { a -- b [label=1]; b -- a [label=4] }", "a-b 4"),
        ("graph { edge [label=2] subgraph s { edge [label=3] a -- b } b -- c }", "a-b 3, b-c 2"),
        ('graph { /* x */ "a \\"1\\"" -- "b" + "c" // y\n# z\n }', 'a "1"-bc 1'),
        ("graph { 0 [label=<<b>São</b>>]; 1 [label=台北]; 0--1 [label=.5] }", "São-台北 0.5"),
        ('graph { node [label="\\N"]; nodeA -- -1 [label=road, len=2] }', "nodeA--1 2"),
        ("graph { a -- b [label=8, weight=11]; a -- c [style=invis] }", "a-b 8"),
    ],
)
def test_what_dot_means(read, edges, text, wanted):
    assert edges(read("a.dot", text)) == wanted


def test_a_labelled_node_answers_to_its_id(read):
    assert read("a.dot", "graph { 0 [label=X]; 1 [label=Y]; 0--1 }", start="1").start == 1


def test_the_cost_attribute_is_asked_for_where_unclear(read, edges):
    text = graphml("toll time", edge(toll=2, time=3))
    with pytest.raises(Ambiguous, match="--cost toll, --cost time"):
        read("a.graphml", text)
    assert edges(read("a.graphml", text, cost="Time")) == "A-B 3"
    assert edges(read("a.xml", graphml("length lanes", edge(length=2, lanes=3)))) == "A-B 2"


def test_graphml_may_mix_directions_and_give_defaults(read, edges):
    body = edge() + '<edge source="B" target="A" directed="false"/>'
    key = '<key id="w" for="edge" attr.name="cost"><default>4</default></key><graph '
    assert edges(read("a.graphml", graphml("", body, "directed").replace("<graph ", key))) == (
        "A>B 4, B-A 4"
    )


def test_degrees_become_metres_with_north_up(read, tmp_path):
    (tmp_path / "a.co").write_text("v 1 0 60000000\nv 2 1000000 60000000\nv 3 0 60010000\n")
    network = read("a.gr", ARCS).network
    assert network.to_scale
    wanted = [[0, 1112], [55_590, 1112], [0, 0]]
    np.testing.assert_allclose(network.positions, wanted, rtol=1e-3)


def test_aispace(read, edges):
    nodes = "".join(
        f"<NODE><NAME>{name}</NAME><INDEX>{i}</INDEX><XPOS>0</XPOS><YPOS>{i}</YPOS>"
        f"<TYPE>{kind}</TYPE><HEURISTICVALUE>{h}</HEURISTICVALUE></NODE>"
        for i, (name, kind, h) in enumerate([("X", "GOAL", 0), ("Y", "START", 2), ("Z", "GOAL", 0)])
    )
    link = "<EDGE><STARTINDEX>1</STARTINDEX><ENDINDEX>2</ENDINDEX><COST>2.5</COST></EDGE>"
    graph = read("a.xml", f"<SEARCH><GRAPH>{nodes}{link}</GRAPH></SEARCH>")
    assert (edges(graph), graph.start, graph.goals) == ("Y>Z 2.5", 1, (0, 2))
    assert graph.network.positions[:, 1].tolist() == [0, 1, 2]
    assert "table" in graph.heuristics and "table" not in graph.with_options(goal="X").heuristics


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.dot", "graph {\na -> b }", "Line 2: “->” is out of place"),
        ("a.dot", "graph { a -- b", "ends before"),
        ("a.dot", "graph { a -- b [label=1]\nb -- c }", "Line 2: The cost is missing"),
        ("a.dot", "graph {}", "no nodes"),
        ("a.dot", "graph" + "{" * 100_000, "nested too deeply"),
        ("a.dot", "graph{{N}--{N}}".replace("N", " ".join(map(str, range(9999)))), "limit"),
        ("a.dot", "graph{node[N]}".replace("N", " ".join(map(str, range(999)))), "attributes"),
        ("a.graphml", graphml("cost", edge(cost=-1)), "Line 2: The cost “-1”"),
        ("a.graphml", graphml("", '<edge source="A" target="B"/>'), "no node “A”"),
        ("a.graphml", "\n<graphml>\n<graph></graphml>", "Line 3: The XML is damaged"),
        ("a.graphml", "<graphml>" * 100_000, "nested too deeply"),
        ("a.xml", '<!DOCTYPE a [<!ENTITY b "c"><!ENTITY d "&b;&b;">]><a>&d;</a>', "entities"),
        ("a.gr", ARCS.replace("2 3 7", "2 4 7"), "Line 5"),
        ("a.gr", ARCS.replace("2 3 7", "2 3 -7"), "Line 5"),
        ("a.gr", ARCS.replace("2 5", "2 x"), "Line 3"),
        ("a.gr", ARCS.replace("sp 3 2", "sp 3 9000000"), "promises"),
        ("a.gr", ARCS.replace("sp 3 2", "sp 9000000 2"), "promises"),
        ("a.gr", ARCS.replace("sp 3 2", "sp 3 99999999999"), "too large"),
        ("a.co", "v 1 0 0", "same folder"),
    ],
    ids=lambda value: value[:20],
)
def test_a_fault_is_refused_with_its_place(read, name, text, message):
    with pytest.raises(InputError, match=message):
        read(name, text)


def test_a_file_over_the_limit_is_not_read(tmp_path):
    with (path := tmp_path / "a.dot").open("wb") as file:
        file.truncate(20_000_001)
    with pytest.raises(InputError, match="20 MB"):
        explorer.load(path)


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
def test_other_programs_read_what_is_written(tmp_path):
    for name in "a.graphml", "a.dot":
        save(explorer.load("romania"), tmp_path / name)
    graph = networkx.read_graphml(tmp_path / "a.graphml")
    assert networkx.dijkstra_path_length(graph, "Arad", "Bucharest") == 418
    [drawn] = pydot.graph_from_dot_file(tmp_path / "a.dot")
    assert drawn.get_edge('"Rimnicu Vilcea"', '"Sibiu"')[0].get("label") == '"80"'


@pytest.mark.corpus
@pytest.mark.parametrize(
    ("name", "start", "goal", "cost"),
    [
        ("rome99.gr", 2748, 1407, 11852),
        ("rome99.gr", 8, 776, 38263),
        ("lowermanhattan.graphml", 4542187947, 42437613, 4638.172),
        ("test-astar-cities.dot", "Troy", "Buffalo", 309),
    ],
)
def test_known_distances(corpus, name, start, goal, cost):
    assert explorer.solve(corpus / "graphs" / name, start=start, goal=goal).cost == cost


@pytest.mark.corpus
def test_every_public_map_and_graph_opens_with_a_route(corpus):
    paths = [path for path in corpus.glob("gr*/*") if path.suffix not in (".json", ".yaml")]
    assert len(paths) > 15
    for path in paths:
        assert explorer.solve(path).moves, path

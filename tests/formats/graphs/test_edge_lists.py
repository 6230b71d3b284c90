import pytest

import explorer
from explorer import InputError
from explorer.formats.parsing.reading import Ambiguous


@pytest.mark.parametrize(
    "text",
    [
        "S,A,3\nA,G,2.5",
        "from,to,cost\r\nS,A,3\r\n\r\n,,\r\nA,G,2.5\r\n",
        "from,to,cost\rS,A,3\rA,G,2.5\r",
        "\ufeffFROM;TO;COST\nS;A;3\nA;G;2,5\n",
        "sep=;\nS;A;3\nA;G;2,5\n",
        "Roads, as of today\nSource,Target,Weight\nS, A, 3\n A ,G ,2.5 \n",
        "My roads,,\n,,\nOrt 1,Ort 2,Minuten\nS,A,3\nA,G,2.5\n",
        'from,to,Distance (km)\n"S","A","3"\n"A","G","2,5"\n',
        "cost,note,to,from\n3,,A,S\n2.5,steep,G,A\n",
        ",from,to,cost\n0,S,A,3\n1,A,G,2.5\n",
        "id,a,b,minutes\n1,S,A,3\n2,A,G,2.5\n",
        ",,\n,S,A,3,,\n,A,G,2.5,,\n",
        "S\tA\t3\nA\tG\t2,5\n",
        "# Roads from S to G\nS A 3\n# a remark\n  A   G  2.5\n",
        "Roads from here to there\nS A 3\nA G 2,5\n",
        "S -- A 3\nA--G: 2.5\n",
        "S|A|3\nA|G|25e-1\n",
    ],
)
def test_an_edge_list_reads_the_same_however_it_was_saved(read, edges, text):
    graph = read("roads.csv", text)
    assert edges(graph) == "S-A 3, A-G 2.5"
    assert explorer.solve(graph).path == ["S", "A", "G"]


@pytest.mark.parametrize(
    ("names", "encoding"),
    [
        *((("São Paulo", "台北"), each) for each in ("utf-8", "utf-8-sig", "utf-16", "utf-32")),
        (("São Paulo", "Brasília"), "cp1252"),
        (("Málaga", "Logroño y Córdoba"), "cp1252"),
        (("Москва", "Новгород"), "cp1251"),
        (("北京", "上海"), "gbk"),
        (("München", "Köln"), "cp1252"),
        (("台北", "高雄"), "cp950"),
        (("≤", "×"), "utf-8"),
    ],
)
def test_names_survive_their_encoding(read, names, encoding):
    text = f"from,to,cost\n{names[0]},{names[1]},430\n"
    assert tuple(read("a.csv", text.encode(encoding)).network.names) == names


@pytest.mark.parametrize(("text", "code"), [("Łódź,Gdańsk", "cp1250"), ("東京,大阪", "cp932")])
def test_an_encoding_can_be_named(read, text, code):
    assert read("a.csv", text.encode(code), encoding=code).network.names == text.split(",")


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("A,B\nB,C", "A-B 1, B-C 1"),
        ("from,to\nA,B", "A-B 1"),
        ("1,2,5\n2,3,4\n1,3,10", "1-2 5, 2-3 4, 1-3 10"),
        ("0 1\n1 2\n2 0", "0-1 1, 1-2 1, 2-0 1"),
        ("a,b,c\n1,2,5\n2,3,4", "1-2 5, 2-3 4"),
        ("Start,End,3\nEnd,X,1", "Start-End 3, End-X 1"),
        ("U,V\nV,W", "U-V 1, V-W 1"),
        ("#1,#2,5\n#2,#3,1", "#1-#2 5, #2-#3 1"),
        ("A,A,0\nA,B,2\nA,B,1", "A-A 0, A-B 2, A-B 1"),
        ("S -> A 3\nA <-> G 1", "S>A 3, A-G 1"),
        ("Source,Target,Type,Weight\nA,B,Directed,2\nB,C,Undirected,1", "A>B 2, B-C 1"),
        ("from,to,cost,one way\nA,B,2,TRUE\nB,C,1,", "A>B 2, B-C 1"),
        ("from,to,cost,two-way\nA,B,2,no\nB,C,1,yes", "A>B 2, B-C 1"),
        ("A;B;1.200\nB;C;2,5", "A-B 1200, B-C 2.5"),
        ('A,B,"1,200.5"\nB,C,1.200', "A-B 1200.5, B-C 1.2"),
        ("A;B;1 200\nB;C;0,125", "A-B 1200, B-C 0.125"),
        ("1,2.0,3\n2,3.0,4.5", "1-2 3, 2-3 4.5"),
        ("A,B,1.200", "A-B 1.2"),
        ("Sa\u0303o,B,1\nC,São ,2", "São-B 1, C-São 2"),
    ],
)
def test_what_an_edge_list_means(read, edges, text, wanted):
    assert edges(read("a.csv", text)) == wanted


@pytest.mark.parametrize(
    ("text", "option", "readings"),
    [
        ("A;B;1,200", "decimal", {"comma": "A-B 1.2", "point": "A-B 1200"}),
        ("A;B;1.200", "decimal", {"comma": "A-B 1200", "point": "A-B 1.2"}),
        ("A,B,1\nb,C,2", "letter_case", {"ignore": "A-B 1, B-C 2", "keep": "A-B 1, b-C 2"}),
        ("from,to,toll,time\nA,B,1,2", "cost", {"time": "A-B 2", "none": "A-B 1"}),
        ("1,1,2\n1,1,3\n2,2,1", "read_as", {"edges": "1-1 2, 1-1 3, 2-2 1"}),
    ],
)
def test_two_readings_name_the_option(read, edges, text, option, readings):
    with pytest.raises(Ambiguous, match="--" + option.replace("_", "-")) as doubt:
        read("a.csv", text)
    assert doubt.value.option == option
    for choice, wanted in readings.items():
        assert choice in doubt.value.choices
        assert edges(read("a.csv", text, **{option: choice})) == wanted


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("from,to,cost\n\nA,B,1\nB,C,-2", "a.csv: Line 4: The cost “-2”"),
        ("A,B,1\nB,C,far", "Line 2: The cost “far”"),
        ("A,B,far\nB,C,1", "Line 1: The cost “far”"),
        ("S,B,far\nC,D,1\nD,E,1", "Line 1: The cost “far”"),
        ("A,B,far", "Line 1: The cost “far”"),
        ("A,B,1\nB,C,nan\nC,D,1", "Line 2"),
        ("A,B,1\nB,C,inf", "Line 2"),
        ("A,B,1\nB,C", "Line 2: The cost is missing"),
        ("A,B\nB,C,1\nC,D,1", "Line 1: The cost is missing"),
        ("A,B,1\n,C,1", "Line 2: An edge needs"),
        ("from,to,cost\nA,B,1\nB,C,2,5\nC,D,1", "Line 3: The row has more cells"),
        ("from,to,cost\nA,B,1,5\nB,C,2,5", "Line 2: The row has more cells"),
        ("from,to,oneway\nA,B,perhaps", "Line 2: “perhaps”"),
        ('A,B,1\n"B,C,1\nC,D,1', "Line [23]"),
        ("to,cost\nA,3\nB,4", "--read-as h-table"),
        ("A,,3\nB,,4", "--read-as h-table"),
        ("A,B,1\nB\x7f,C,1", "Line 2: A name holds a control"),
        ("from,to,cost\n", "neither edges nor a grid"),
    ],
)
def test_a_fault_is_refused_with_its_place(read, text, message):
    with pytest.raises(InputError, match=message):
        read("a.csv", text)


def test_the_user_can_make_edges_one_way(read, edges):
    assert edges(read("a.csv", "A,B,1", edges="one-way")) == "A>B 1"


@pytest.mark.parametrize("options", [{}, {"start": "D"}, {"goal": "E"}, {"start": "A"}])
def test_missing_ends_are_connected(read, options):
    graph = read("a.csv", "A,B\nC,D\nD,E\nE,F\nF,H", edges="one-way", **options)
    assert explorer.solve(graph).moves >= (1 if options else 4)


@pytest.mark.parametrize("option", [{"moves": 8}, {"walls": 1}, {"scenario": 1}, {"colour": 1}])
def test_an_option_that_does_not_apply_is_refused(read, option):
    with pytest.raises(InputError, match=f"--{next(iter(option))} does not apply"):
        read("a.csv", "A,B,1", **option)

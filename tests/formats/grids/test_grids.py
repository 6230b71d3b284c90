import io
import json

import numpy as np
import pytest
from PIL import Image

import explorer
from explorer import InputError
from explorer.formats.grids.scenario_runs import run_scenarios
from explorer.formats.grids.text_grid import parse_text_grid
from explorer.formats.parsing.reading import Ambiguous
from ui.cli.main import main

MAP = "type octile\nheight 2\nwidth 4\nmap\n.GS@\nW.TO\n"
CELLS = [[1, 1, 0, 1], [1, 3, 1, 1]]


@pytest.mark.parametrize(
    "content",
    [
        "S.#./.3.G",
        "S.#. / .3.G\n",
        "\ufeffS.#.  \r\n\r\n.3.G\r\n",
        "S.#.\n.3.G".encode("utf-16"),
        "Week 3: a small maze\n\n  s.#.\n  .3.g\n",
        "S . # .\n. 3 . G",
        "S,.,#,.\n.,3,.,G",
        "A maze;;;\nS;1;#;1\n1;3,0;1;G",
        "S 0 -1 0\n0 3 0 G",
    ],
)
def test_a_grid_reads_the_same_however_it_was_saved(read, content):
    grid = read("a.txt", content)
    assert (grid.cells.tolist(), grid.start, grid.goal) == (CELLS, (0, 0), (3, 1))


@pytest.mark.parametrize("between", ["", " ", ",", ", ", "\t"])
def test_a_row_that_begins_with_a_wall_is_no_comment(read, between):
    text = "\n".join(between.join(row) for row in ("####", "#S.#", "#.G#", "####"))
    assert read("a.txt", text).cells.shape == (4, 4)


def test_spaces_in_a_maze_are_free(read):
    assert explorer.solve(read("a.txt", "#####\n#S  #\n# # #\n#  G#\n#####")).cost == 4


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.txt", "S..\n\n.G", "Line 3: The row's length is 2"),
        ("a.txt", "S.?\n..G", "Line 1: Cell 3, “[?]”"),
        ("a.txt", "S..\n.SG", "Line 2: A second “S”"),
        ("a.txt", "###\n###", "Every cell"),
        ("a.txt", " \n", "empty"),
        ("a.csv", "1,2,1,1\n1,2.5,1,1", "Line 2: Cell 2, “2.5”"),
        ("a.csv", ",2,1,1,3\n1,2,1,1,3", "Line 2: The row begins"),
        ("a.csv", "1,2,1,1\n1,2,1", "Line 2"),
        ("a.map", MAP.replace("height 2", "height 4000"), "number of rows is 2"),
        ("a.map", MAP.replace("height 2", "height 999999999"), "outside the limits"),
        ("a.map", MAP.replace("width 4", "width 5"), "Line 5"),
        ("a.png", "not a picture", "not a picture"),
    ],
)
def test_a_fault_is_refused_with_its_place(read, name, text, message):
    with pytest.raises(InputError, match=message):
        read(name, text)


@pytest.mark.parametrize("text", ["0,0,1\n1,0,0", "001\n100", "0.0e0 0.0 1.0\n1.0 0 0"])
def test_a_matrix_of_noughts_and_ones_asks_which_is_the_wall(read, text):
    with pytest.raises(Ambiguous, match="--walls 1, --walls 0"):
        read("a.txt", text)
    assert read("a.txt", text, walls=1).cells.tolist() == [[1, 1, 0], [0, 1, 1]]
    assert read("a.txt", text, walls=0).cells.tolist() == [[0, 0, 1], [1, 0, 0]]


@pytest.mark.parametrize("text", ["S..G\n.#..\nG..G", "SG\nGG", "S . G\n. G G", "S,.,G\n.,G,G"])
def test_a_small_grid_with_several_goals_is_plainly_a_grid(read, text):
    assert len(read("a.txt", text).goals) == 3


@pytest.mark.parametrize("text", ["2,9,0,2\n2,2,2,40", ",0,1,2,3\n0,2,9,0,2\n1,2,2,2,40"])
def test_a_matrix_of_costs(read, text):
    assert read("a.csv", text).cells.tolist() == [[2, 9, 0, 2], [2, 2, 2, 40]]


def test_a_board_of_tiles_is_a_puzzle(read):
    assert read("a.txt", "1 2 3\n4 5 6\n7 0 8").start == (1, 2, 3, 4, 5, 6, 7, 0, 8)


@pytest.mark.parametrize(
    ("text", "ends"),
    [
        (".#.../.#...", ((2, 0), (4, 1))),
        ("S#.../.#...", ((0, 0), (0, 1))),
        (".#.../.#..G", ((2, 0), (4, 1))),
        ("~~~~#../~~~~#..", ((5, 0), (6, 1))),
    ],
)
def test_missing_ends_are_connected(text, ends):
    grid = parse_text_grid(text)
    assert (grid.start, grid.goal) == ends


@pytest.mark.parametrize("name", ["a.map", "A.MAP", "a.txt", "a"])
def test_a_moving_ai_map(read, name):
    grid = read(name, MAP)
    assert (grid.cells.tolist(), grid.moves) == ([[1, 1, 1, 0], [255, 1, 0, 0]], 8)


def test_a_pacman_layout(read):
    grid = read("a.lay", "%%%%%%\n%.G P%\n%.o1 %\n%%%%%%\n")
    assert (grid.goals, grid.visit) == (((1, 1), (1, 2)), "all")
    grid = read("a.lay", "%%%%%%\n% G P%\n%.o1 %\n%%%%%%\n")
    assert (grid.start, grid.goal, grid.state_count) == ((4, 1), (1, 2), 8)


@pytest.mark.parametrize(
    ("pixels", "ending"),
    [
        (np.array([[1, 0, 1]], np.bool_), "bmp"),
        (np.array([[200, 130, 210]], np.uint8), "gif"),
        (np.array([[65535, 900, 60000]], np.uint16), "png"),
        (np.array([[[0, 0, 0, 0], [0, 0, 0, 255], [255] * 4]], np.uint8), "png"),
    ],
)
def test_dark_pixels_are_walls(read, pixels, ending):
    Image.fromarray(pixels).save(file := io.BytesIO(), ending)
    assert read(f"a.{ending}", file.getvalue()).cells.tolist() == [[1, 0, 1]]
    assert read(f"a.{ending}", file.getvalue(), walls="light").cells.tolist() == [[0, 1, 0]]


@pytest.mark.parametrize("side", [5000, 15000])
def test_a_huge_picture_is_refused_before_it_is_decoded(read, side):
    with pytest.raises(InputError, match="limit"):
        read("a.pbm", f"P4 {side} {side} ")


@pytest.fixture
def scen(tmp_path):
    (tmp_path / "my map.map").write_text(MAP)
    rows = ["0 0 2 0 2", "0 0 1 1 2.00", "0 0 1 1 1.41421"]
    text = "".join(f"0\tmaps\\dao\\my map.map\t4\t2\t{row}\n" for row in rows)
    (path := tmp_path / "a.scen").write_text("version 1\n" + text)
    return path


def test_a_scenario_is_picked_by_number(scen):
    assert (explorer.load(scen).goal, explorer.load(scen, scenario=2).goal) == ((2, 0), (1, 1))
    with pytest.raises(InputError, match="from 1 to 3"):
        explorer.load(scen, scenario=4)


def test_the_scenarios_command_counts_and_names_mismatches(scen, capsys):
    assert main(["scenarios", str(scen), "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert (report["total"], report["matched"]) == (3, 2)
    main(["scenarios", str(scen), "--corners", "always"])
    assert "Line 3: the file says 2.00. Solved: cost 1.414" in capsys.readouterr().out
    assert main(["scenarios", str(scen), "--start", "0,0"]) == 2
    scen.with_name("my map.map").unlink()
    assert main(["scenarios", str(scen)]) == 2
    assert "my map.map must be in the same folder" in capsys.readouterr().err


@pytest.mark.corpus
@pytest.mark.parametrize(
    "name", ["arena", "den520d", "maze512-32-0", "random512-10-0", "Berlin_0_1024"]
)
def test_a_sample_of_the_published_scenarios(corpus, tmp_path, name):
    (tmp_path / f"{name}.map").write_bytes((corpus / "grids" / f"{name}.map").read_bytes())
    header, *rows = (corpus / "grids" / f"{name}.map.scen").read_text("utf-8").strip().splitlines()
    (path := tmp_path / "sample.scen").write_text("\n".join([header, *rows[:: -len(rows) // 20]]))
    assert [result.matched for result in run_scenarios(path, {})] == [True] * 20


@pytest.mark.corpus
@pytest.mark.parametrize(("name", "cost"), [("tiny", 8), ("medium", 68), ("open", 54)])
def test_the_pacman_mazes(corpus, name, cost):
    assert explorer.solve(corpus / "grids" / f"{name}Maze.lay").cost == cost


@pytest.mark.parametrize("line", ["B -> A 2", "S -> G 3", "A <-> B 2"])
def test_one_edge_with_an_arrow_is_not_a_row_of_cells(tmp_path, line):
    (path := tmp_path / "edge.txt").write_text(line)
    assert len(explorer.load(path).network.names) == 2

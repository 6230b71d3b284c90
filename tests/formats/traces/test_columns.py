import pytest

from explorer import solve
from explorer.errors import InputError
from explorer.formats.traces.game_table import game_rows
from explorer.formats.traces.trace_table import as_csv, as_latex, as_markdown, trace_rows
from explorer.games.catalogue import find_game
from explorer.games.search import search
from explorer.games.settings import Settings
from explorer.games.tree_game import TreeGame


def table(problem, columns, **options):
    run = solve(problem, **options)
    return list(trace_rows(run, range(run.steps + 1), columns=columns))


def textbook(algorithm="alphabeta", **options):
    """Russell and Norvig's two-ply tree."""
    game = TreeGame(((3, 12, 8), (2, 4, 6), (14, 5, 2)))
    record = search(game, game.parse(""), Settings(algorithm, 2))
    return list(game_rows(record, range(record.steps), **options))


def test_parent_path_and_closed_list_in_the_order_asked():
    heads, start, *rows = table("romania", ["path", "parent", "closed"])
    assert heads == ["Step", "Node taken", "Path", "Parent", "Closed list"]
    assert start == ["0", "", "", "", ""]
    assert rows[4][1:] == [
        "Pitesti",
        "Arad → Sibiu → Rimnicu Vilcea → Pitesti",
        "Rimnicu Vilcea",
        "Arad; Sibiu; Rimnicu Vilcea; Fagaras; Pitesti",
    ]


def test_a_reopened_state_leaves_the_closed_list():
    closed = [row[-1] for row in table("reopening", ["closed"])[2:]]
    assert closed[:4] == ["S", "S; A", "S; B", "S; B; A"]


def test_the_closed_list_follows_the_conventions():
    assert table("romania", ["closed"], count_goal=False)[-1][-1].endswith("Pitesti")
    assert table("romania", ["closed"], duplicates="none")[0][-1] == "Expanded so far"


def test_an_unknown_column_is_refused():
    with pytest.raises(InputError, match=r"“open”.*closed"):
        table("romania", ["open"])


def test_alpha_beta_on_the_textbook_tree():
    heads, *rows = textbook()
    assert heads == ["Step", "Node", "Player", "What happens", "α", "β", "Value", "Cut"]
    assert [row[1:] for row in rows if "returns" in row[3]] == [
        ["B", "MIN", "E returns 3", "−∞", "3", "≤ 3", ""],
        ["B", "MIN", "F returns 12", "−∞", "3", "≤ 3", ""],
        ["B", "MIN", "G returns 8", "−∞", "3", "3", ""],
        ["A", "MAX", "B returns 3", "3", "∞", "≥ 3", ""],
        ["C", "MIN", "H returns 2", "3", "2", "≤ 2", "I, J"],
        ["A", "MAX", "C returns ≤ 2", "3", "∞", "≥ 3", ""],
        ["D", "MIN", "K returns 14", "3", "14", "≤ 14", ""],
        ["D", "MIN", "L returns 5", "3", "5", "≤ 5", ""],
        ["D", "MIN", "M returns 2", "3", "2", "2", ""],
        ["A", "MAX", "D returns 2", "3", "∞", "3", ""],
    ]


def test_minimax_has_no_window_and_each_format_fits_the_columns():
    assert textbook("minimax")[0] == ["Step", "Node", "Player", "What happens", "Value"]
    rows = textbook(columns=["path", "alpha"])
    assert list(as_markdown(iter(rows)))[1] == "| --: | :-- | :-- | --: |\n"
    tex = "".join(as_latex(iter(rows)))
    assert "{longtable}{rllr}" in tex and r"Path & $\alpha$ \\" in tex and "tryfont" not in tex


def test_a_negative_value_stays_a_number_in_a_spreadsheet():
    game = TreeGame((-3, -2.5))
    record = search(game, game.parse(""), Settings("alphabeta", 1))
    lines = as_csv(game_rows(record, [1, 4], columns=["alpha", "value"]))
    assert list(lines)[1:] == ["1,B,,-3\r\n", "4,A,-2.5,-2.5\r\n"]


def test_a_game_table_has_probabilities_or_the_phases_of_a_simulation():
    def table(game, settings, steps):
        rows = game_rows(search(game, game.start(), settings), steps)
        return [[getattr(cell, "text", cell) for cell in row][1:] for row in rows]

    assert table(TreeGame(((3, 12, 9),)), Settings("expectimax"), [7]) == [
        ["Node", "Player", "What happens", "Probability", "Value"],
        ["B", "Chance", "E returns 9", "1/3", "8"],
    ]
    _, *rows = table(find_game("connect4"), Settings("mcts", simulations=8), range(29, 33))
    assert [row[1] for row in rows[:2] + rows[3:]] == ["Select", "Expand", "Back up"]
    assert rows[0][3:] == ["1", "2.967", "1"] and rows[2][1].startswith("Simulate: result")

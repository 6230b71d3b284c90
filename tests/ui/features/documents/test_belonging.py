"""Which file a tab belongs to, and whether it is unsaved, follow from what it holds."""

from dataclasses import replace

import numpy as np
import pytest

import explorer
from explorer.domains.graph.problem import Graph
from explorer.domains.grid import editing, generators
from explorer.domains.grid.problem import Grid
from explorer.domains.puzzle.problem import Puzzle
from explorer.formats.sources import open_source
from explorer.games import trees
from explorer.games.study import Exercise
from explorer.scene import Scene
from explorer.session.content import is_edit, same
from explorer.teaching.exercises import MAKERS
from ui.features.documents import saving
from ui.features.documents.waiting import wait_for


def save_as(window, user, path):
    user.will(path)
    assert window.files.save()
    return path.read_bytes()


@pytest.mark.parametrize("domain", MAKERS)
def test_a_new_exercise_is_untitled_and_undo_brings_the_file_back(window, user, tmp_path, domain):
    window.enter(domain)
    exam = save_as(window, user, path := tmp_path / "exam.json")
    window.workspace.view("practice").make.click()
    window.workspace.settle()
    assert window.files.current.name == "Untitled" and window.files.tab.modified
    save_as(window, user, tmp_path / "exercise.json")
    assert path.read_bytes() == exam
    window.menus.undo.trigger()
    assert window.files.tab.path == path
    window.menus.redo.trigger()
    assert window.files.tab.name == "exercise.json"


def test_a_new_game_is_not_saved_over_the_last(window, user, tmp_path):
    window.enter("tictactoe")
    workspace = window.workspace
    workspace.session.make_move(workspace.main_board.moves[0])
    workspace.settle()
    save_as(window, user, path := tmp_path / "game.json")
    workspace.session.make_move(workspace.main_board.moves[0])
    workspace.settle()
    assert window.files.tab.path == path
    workspace.controls.restart.trigger()
    assert window.files.tab.path is None


def test_many_small_edits_keep_the_file(window, user, tmp_path):
    window.enter("puzzle")
    save_as(window, user, path := tmp_path / "mine.json")
    session = window.workspace.session
    for square in range(8):
        board = list(session.problem.start)
        board[square], board[square + 1] = board[square + 1], board[square]
        window.workspace.editor.arrange("start", tuple(board))
    assert window.files.save() and explorer.load(path).start == tuple(board)


def test_an_edit_that_is_taken_back_by_another_leaves_nothing_unsaved(window, edit):
    start = window.workspace.session.problem.start
    edit(window)
    edit(window, start)
    assert not window.files.tab.modified


def test_a_scene_from_nowhere_is_unsaved(window):
    window.show_scene(Scene(explorer.load("trap").with_options(start=(1, 1))))
    assert window.files.tab.modified


def test_a_tab_whose_file_another_tab_has_replaced_is_unsaved(window, user, tmp_path):
    save_as(window, user, path := tmp_path / "work.json")
    window.enter("graph")
    save_as(window, user, path)
    assert window.files.documents["grid"].modified and not window.files.tab.modified


def test_a_file_that_was_mended_elsewhere_reopens_with_no_question(window, user, tmp_path):
    for row in "S.G", "S...G":
        (path := tmp_path / "maze.txt").write_text(f"{row}\n{'.' * len(row)}\n")
        window.files.open(path)
        assert window.workspace.session.problem.width == len(row)


@pytest.mark.parametrize("name", ["serpentine", "romania", "textbook-puzzle", "chess", "dominoes"])
def test_two_readings_are_the_same(name):
    assert same(open_source(name).scenes[0].subject, open_source(name).scenes[0].subject)


@pytest.mark.parametrize("domain", MAKERS)
def test_no_exercise_is_an_edit_of_another(domain):
    made = [MAKERS[domain](np.random.default_rng(seed)) for seed in range(30)]
    assert not [(a, b) for a in made for b in made if not same(a, b) and is_edit(a, b)]


def test_edits_of_a_grid():
    grid = explorer.load("serpentine")
    edits = editing.cleared(grid), editing.resized(grid, 9, 9), editing.resized(grid, 50, 50)
    assert all(is_edit(grid, after) and not same(grid, after) for after in edits)
    assert not is_edit(grid, generators.maze(grid, 0.1, 1))


def test_a_grid_made_afresh_is_no_edit_however_alike():
    grid = explorer.load("serpentine")
    corner = editing.resized(grid, 6, 4)
    assert is_edit(grid, corner)
    assert not is_edit(grid, Grid(corner.cells, corner.start, corner.goal))


def test_edits_of_a_graph():
    def graph(*edges):
        return Graph.from_edges([(*edge[:2], int(edge[2])) for edge in edges], "S", "G")

    before = graph("SA1", "AG2")
    edits = [("SA1", "AG3"), ("SB1", "BG2"), ("SA1", "AG2", "SG9"), ("AG2",)]
    assert all(is_edit(before, graph(*e)) and not same(before, graph(*e)) for e in edits)
    assert not is_edit(before, graph("SA1", "AB2", "BC2", "CG4"))
    assert not same(before, replace(before, start=1))


def test_edits_of_a_puzzle():
    before = Puzzle.parse("724/506/831")
    assert is_edit(before, Puzzle.parse("724/056/831"))
    assert not is_edit(before, Puzzle.parse("024/756/831"))


def test_edits_of_a_tree():
    tree = trees.parse("[[3,5,1],[2,9]]")
    edits = trees.add_child(tree, (1, 0)), trees.remove(tree, (0, 1)), trees.sort(tree, False)
    assert all(is_edit(Exercise(tree), Exercise(after)) for after in edits)
    assert not is_edit(Exercise(tree), Exercise(trees.parse("[[3,5],[9,1]]")))


def test_a_file_that_is_replaced_before_the_save_returns_does_not_hold_the_work(
    window, user, edit, tmp_path, monkeypatch
):
    def wait_and_replace(*arguments):
        result = wait_for(*arguments)
        path.write_text("Another writer's")
        return result

    monkeypatch.setattr(saving, "wait_for", wait_and_replace)
    edit(window)
    save_as(window, user, path := tmp_path / "work.json")
    assert window.files.tab.modified

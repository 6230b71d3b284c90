"""The views show a run that no built-in algorithm made, mistakes and all."""

import pytest

from explorer.session import routes
from tests.reported import FAULTY, reported_run
from tests.ui.helpers import cells
from tests.ui.views.test_search_views import show


@pytest.fixture
def reported(monkeypatch):
    def snapshots(problem, settings, progress):
        yield reported_run(problem, FAULTY)

    def go(window, name, step):
        show(window, name, example="romania")
        monkeypatch.setattr(routes, "snapshots", snapshots)
        return show(window, name, step, ties="lifo")

    return go


def test_the_frontier_has_the_order_and_the_values_of_the_code(window, reported):
    assert cells(reported(window, "frontier", 3)) == [
        ["Zerind", "500", "75", "374", "Arad", "raised"],
        ["Fagaras", "275", "99", "176", "Sibiu", "new"],
    ]


def test_the_tree_shows_a_revised_node_wait_and_be_taken_again(window, reported):
    tree = reported(window, "tree", 3)
    zerind = "Zerind\nf = 75 + 374 = 449, revised to 500\n"
    assert tree.describe(1) == zerind + "Waiting in the frontier."
    assert "↑" in tree.caption()
    waiting = tree.grab().toImage()
    assert show(window, "tree", 4).describe(1) == zerind + "Taken at step 4."
    assert tree.grab().toImage() != waiting
    assert show(window, "tree", 2).describe(1) == "Zerind\nf = 75 + 374 = 449\nTaken at step 2."

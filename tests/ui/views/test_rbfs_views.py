from tests.ui.helpers import cells
from tests.ui.views.test_search_views import show


def test_the_tree_and_the_frontier_show_the_backed_up_f(window):
    tree = show(window, "tree", 4, "romania", algorithm="rbfs")
    described = [tree.describe(node) for node in range(tree.tree.count)]
    assert (
        "Rimnicu Vilcea\nf = 220 + 193 = 413, revised to 417\nWaiting in the frontier." in described
    )
    assert "Pitesti\nf = 317 + 100 = 417\nForgotten at step 4." in described
    assert "Grey: forgotten." in tree.caption()
    first = cells(window.workspace.view("frontier"))[0]
    assert first == ["Rimnicu Vilcea", "417", "220", "193", "Sibiu", "raised"]

from explorer import Graph, solve
from explorer.teaching.practice import check_trace
from tests.search.test_defaults import ringed
from tests.search.test_queue_and_stack import EXAM


def test_the_window_gives_up_trying_every_path_and_shows_that(window):
    workspace, session = window.workspace, window.workspace.session
    session.edit(ringed())
    session.change(algorithm="idastar")
    workspace.settle()
    assert (session.run.outcome, session.run.settings.duplicates) == ("solved", "all")
    assert "Skip all" in workspace.bar.conventions.choices["duplicates"].currentText()


def test_a_wrong_node_is_refused_for_a_reason_that_shows():
    queue = check_trace(solve(EXAM, algorithm="bfs"), "S A B C", fixed_ties=False)
    assert "Not C: Z joined the queue at an earlier step." in str(queue.explanation)
    close = Graph.from_edges([("S", "A", 1.0004), ("S", "G", 1)], "S", "G")
    mark = check_trace(solve(close, algorithm="ucs"), "S A", fixed_ties=False)
    assert "it has g = 1.0004, but G has g = 1." in str(mark.explanation)

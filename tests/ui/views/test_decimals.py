import re

import numpy as np
import pytest

from explorer import Graph
from explorer.scene import END, Scene
from explorer.search.decimals import decimals_needed
from explorer.search.settings import Settings
from tests.ui.legibility.recording import record
from tests.ui.legibility.tour import settle


def drawn(window):
    settle(window)
    return " | ".join(each.text for each in record(window).texts)


@pytest.mark.parametrize(
    ("values", "decimals"),
    [
        ([1, 418, np.inf, np.nan], 2),
        ([0.1 + 0.2, 1.0004], 4),
        ([2**0.5, 2**0.5 + 1e-9, 3**0.5], 2),
        ([70 * 2**0.5, 98.991], 3),
    ],
)
def test_the_rule(values, decimals):
    assert decimals_needed([np.array(values, float)]) == decimals


def test_one_value_has_one_spelling(window):
    window.files.open("greedy-trap")
    window.lessons.go(4)
    window.workspace.sidebar.show_panel("frontier")
    spellings = re.findall(r"178\.1\d*", drawn(window))
    assert len(spellings) > 2 and len(set(spellings)) == 1


@pytest.mark.parametrize(("dearer", "written"), [(1.0004, "1.0004"), (1.00041234567, "1.0004")])
def test_the_sentence_and_the_verdict_agree(window, dearer, written):
    graph = Graph.from_edges([("S", "G", dearer), ("S", "A", 0.5), ("A", "G", 0.5)], "S", "G")
    window.show_scene(Scene(graph, (Settings(algorithm="bfs"),), END))
    text = drawn(window)
    assert f"Not optimal: cost {written}," in text
    assert f"Solved: cost {written}," in window.workspace.transport.sentence.text


def test_the_relaxed_sum_is_in_the_order_of_the_boards(window):
    window.files.open("relaxation")
    window.lessons.go(1)
    sums = re.findall(r"\d(?: \+ \d){7}", drawn(window))
    assert sums == ["3 + 1 + 2 + 2 + 2 + 3 + 3 + 2"] * 2

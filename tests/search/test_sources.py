"""Any source can make a run, and every algorithm must give all of its parts."""

from dataclasses import dataclass, replace

import pytest

from explorer import Graph, load
from explorer.analysis.history import history
from explorer.analysis.verdict import verdict
from explorer.formats.traces.trace_table import trace_rows
from explorer.progress import unwatched
from explorer.search.algorithms.base import Algorithm
from explorer.search.algorithms.catalogue import ALGORITHMS
from explorer.search.keys import G_PLUS_H
from explorer.search.moment import Moment
from explorer.search.pseudocode import phases
from explorer.search.sentences import sentence
from explorer.search.settings import Settings
from explorer.search.solver import guarantees_optimum, search, snapshots, unstarted
from explorer.teaching.unfinished import until
from explorer.text import Text
from tests.reported import FAULTY, reported_run

METHODS = """why_unfit options with_defaults start successors steps_that_may_skip in_order tied_with
memory opening step_sentences closing why_not_next listing phases guarantees""".split()  # noqa: SIM905
TRAITS = "has_frontier", "one_queue", "forgets", "backs_up", "two_sided", "jumps", "panels"
TRAITS += ("exhaustive",)


def make(without):
    methods = {name: print for name in METHODS if name != without}
    traits = {name: () for name in TRAITS if name != without}
    return dataclass(frozen=True)(type("New", (Algorithm,), methods))(
        Text("New"), G_PLUS_H, **traits
    )


@pytest.mark.parametrize("part", [*METHODS, *TRAITS])
def test_an_algorithm_that_omits_a_part_cannot_be_made(part):
    assert make(without=None).weighted
    with pytest.raises(TypeError, match=part):
        make(without=part)


@pytest.fixture
def run(monkeypatch):
    romania = load("romania")
    monkeypatch.setattr(Graph, "space", lambda *_: pytest.fail("The domain was asked."))
    return reported_run(romania, FAULTY)


def test_the_sentences_tell_what_the_code_did(run):
    assert [str(sentence(Moment(run, step))) for step in range(2, 7)] == [
        "Took Zerind: f = 75 + 374 = 449. Added 0, skipped 1.",
        "Took Sibiu: f = 140 + 253 = 393. Added 1.",
        "Took Zerind: f = 75 + 374 = 449, revised to 500. It adds nothing.",
        "Took Fagaras: f = 99 + 176 = 275. Added 1.",
        "Took Bucharest: f = 310 + 0 = 310. It is the goal. Solved: cost 310, moves 3.",
    ]
    assert str(phases(Moment(run, 2))[-1].sentence) == "Arad is skipped, with g = 150."


def test_the_frontier_is_in_the_order_of_the_code_with_its_values(run):
    Moment(run, 0).load_kernels()
    assert [row[-1] for row in trace_rows(run, range(1, 5))][1:] == [
        "Zerind (f=449, g=75, h=374); Sibiu (f=393, g=140, h=253)",
        "Sibiu (f=393, g=140, h=253)",
        "Zerind (f=500, g=75, h=374); Fagaras (f=275, g=99, h=176)",
        "Fagaras (f=275, g=99, h=176)",
    ]


def test_the_size_of_the_frontier_follows_revisions(run):
    assert run.record.held.tolist() == [len(run.frontier(step)) for step in range(7)]
    assert (run.expanded, run.generated, run.peak_frontier) == (6, 6, 2)


def test_a_node_can_be_taken_twice(run):
    events = [(event.step, event.kind) for event in history(run, run.problem.state_of("Zerind"))]
    assert events == [(1, "generated"), (2, "taken"), (3, "returned"), (4, "taken")]


def test_its_cost_is_not_trusted_as_the_optimum(run):
    assert not guarantees_optimum(run)


@pytest.mark.parametrize("name", ["ucs", "dfs"])
def test_a_search_that_gives_up_routes_proves_nothing(name):
    """Each search is made without the edge that a beam would have dropped."""
    edges = [("S", "A", 1), ("S", "G", 5), ("G", "A", 1), ("A", "G", 1)]
    whole, beam = Graph.from_edges(edges, "S", "G", directed=True), ALGORITHMS[name]

    def without(*dropped):
        kept = [(*ends, cost) for *ends, cost in edges if "".join(ends) not in dropped]
        graph = Graph.from_edges(kept, "S", "G", directed=True)
        assert (graph.unit, graph.state_of("G")) == (whole.unit, whole.state_of("G"))
        run = search(graph, Settings(algorithm=name))
        return replace(run, problem=whole, algorithm=replace(beam, exhaustive=False))

    assert without("AG").optimal is False
    failed = without("AG", "SG")
    assert failed.message.endswith("may still exist.")
    assert str(verdict(failed).text) == "No route was found, but one of cost 2 exists."


def test_every_run_says_whether_it_is_optimal():
    romania = load("romania")
    for algorithm, optimal in ("astar", True), ("greedy", False):
        chosen = Settings(algorithm=algorithm)
        *_, last = snapshots(romania, chosen, unwatched)
        assert search(romania, chosen).optimal is last.optimal is optimal
        assert unstarted(romania, chosen).optimal is until(last, 1).optimal is None

"""The table of what stands beside a search's board."""

from collections.abc import Callable
from dataclasses import dataclass

from explorer.search.algorithms.catalogue import ALGORITHMS
from explorer.session.routes import RouteSession
from explorer.text import Text

NO_QUESTION = Text("")


def always(session: RouteSession) -> bool:
    return True


def asked_for(name: str) -> Callable[[RouteSession], bool]:
    return lambda session: name in ALGORITHMS[session.settings.algorithm].panels


@dataclass(frozen=True)
class PanelKind:
    title: Text
    factory: str
    """`module:callable`, imported on first use. It is given the session."""
    lower: bool = False
    applies: Callable[[RouteSession], bool] = always
    question: Text = NO_QUESTION
    """What it answers, for the menu of panels."""


PANELS: dict[str, PanelKind] = {
    "tree": PanelKind(Text("Search tree"), "ui.views.tree.search_tree:SearchTree"),
    "comparison": PanelKind(
        Text("Comparison"),
        "ui.views.comparison.results:ComparisonPanel",
        applies=lambda session: session.comparing,
    ),
    "pseudocode": PanelKind(Text("Pseudocode"), "ui.views.pseudocode:Pseudocode"),
    "verdict": PanelKind(Text("Verdict"), "ui.views.laboratory.verdict:VerdictPanel"),
    "history": PanelKind(Text("Go to"), "ui.views.tables.history:HistoryPanel"),
    "audit": PanelKind(Text("Audit"), "ui.views.laboratory.audit:AuditPanel"),
    "proof": PanelKind(Text("Proof"), "ui.views.laboratory.proof:ProofPanel"),
    "relaxation": PanelKind(
        Text("Relaxation"),
        "ui.views.laboratory.relaxation:RelaxationPanel",
        applies=lambda session: session.problem.domain == "puzzle",
    ),
    "experiment": PanelKind(Text("Experiment"), "ui.views.laboratory.experiment:ExperimentPanel"),
    "practice": PanelKind(Text("Practice"), "ui.views.practice.panel:PracticePanel"),
    "frontier": PanelKind(Text("Frontier"), "ui.views.tables.frontier:FrontierTable", lower=True),
    "plot": PanelKind(Text("Expansions"), "ui.views.plots.steps:CountsPlot", lower=True),
    "f-plot": PanelKind(Text("f by step"), "ui.views.plots.steps:FPlot", lower=True),
    "rounds": PanelKind(
        Text("Rounds"), "ui.views.tables.rounds:RoundsTable", True, asked_for("rounds")
    ),
    "memory": PanelKind(
        Text("Memory"), "ui.views.plots.memory:MemoryPlot", True, asked_for("memory")
    ),
}

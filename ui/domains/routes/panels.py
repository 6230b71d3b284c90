"""The table of what stands beside a search's board."""

from collections.abc import Callable
from dataclasses import dataclass

from explorer.search.algorithms.catalogue import ALGORITHMS
from explorer.text import Text
from ui.domains.routes.session import Session


def always(session: Session) -> bool:
    return True


def comparing(session: Session) -> bool:
    return len(session.searches) > 1


def asked_for(name: str) -> Callable[[Session], bool]:
    return lambda session: name in ALGORITHMS[session.settings.algorithm].panels


@dataclass(frozen=True)
class PanelKind:
    title: Text
    factory: str
    """`module:callable`, imported on first use. It is given the SearchWorkspace."""
    lower: bool = False
    applies: Callable[[Session], bool] = always


PANELS: dict[str, PanelKind] = {
    "tree": PanelKind(Text("Search tree"), "ui.views.tree.search_tree:SearchTree"),
    "comparison": PanelKind(
        Text("Comparison"), "ui.views.comparison:ComparisonPanel", applies=comparing
    ),
    "pseudocode": PanelKind(Text("Pseudocode"), "ui.views.pseudocode:Pseudocode"),
    "verdict": PanelKind(Text("Verdict"), "ui.views.laboratory.verdict:VerdictPanel"),
    "history": PanelKind(Text("Go to"), "ui.views.history:HistoryPanel"),
    "audit": PanelKind(Text("Audit"), "ui.views.laboratory.audit:AuditPanel"),
    "proof": PanelKind(Text("Proof"), "ui.views.laboratory.proof:ProofPanel"),
    "relaxation": PanelKind(
        Text("Relaxation"),
        "ui.views.laboratory.relaxation:RelaxationPanel",
        applies=lambda session: session.problem.domain == "puzzle",
    ),
    "experiment": PanelKind(Text("Experiment"), "ui.views.laboratory.experiment:ExperimentPanel"),
    "practice": PanelKind(Text("Practice"), "ui.views.practice.panel:PracticePanel"),
    "frontier": PanelKind(Text("Frontier"), "ui.views.frontier:FrontierTable", lower=True),
    "plot": PanelKind(Text("Expansions"), "ui.views.plots:CountsPlot", lower=True),
    "f-plot": PanelKind(Text("f by step"), "ui.views.plots:FPlot", lower=True),
    "rounds": PanelKind(
        Text("Rounds"), "ui.views.deepening:RoundsTable", True, asked_for("rounds")
    ),
    "memory": PanelKind(Text("Memory"), "ui.views.deepening:MemoryPlot", True, asked_for("memory")),
}

EXTRAS: tuple[str, ...] = (
    "ui.domains.routes.comparing:Comparing",
    "ui.domains.routes.stepping:Stepping",
    "ui.views.laboratory.verdict:add_strip",
)
"""Each `module:callable` is given every new SearchWorkspace, to add its commands or widgets."""

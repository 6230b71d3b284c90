"""The table of what stands beside a search's board."""

from collections.abc import Callable
from dataclasses import dataclass

from explorer.search.algorithms import ALGORITHMS, Loop
from explorer.text import Text
from ui.searching.session import Session


def always(session: Session) -> bool:
    return True


def comparing(session: Session) -> bool:
    return len(session.searches) > 1


def deepening(session: Session) -> bool:
    return ALGORITHMS[session.settings.algorithm].loop is Loop.DEEPENING


@dataclass(frozen=True)
class PanelKind:
    title: Text
    factory: str
    """`module:callable`, imported on first use. It is given the SearchWorkspace."""
    lower: bool = False
    applies: Callable[[Session], bool] = always


PANELS: dict[str, PanelKind] = {
    "tree": PanelKind(Text("Search tree"), "ui.panels.tree.search_tree:SearchTree"),
    "comparison": PanelKind(
        Text("Comparison"), "ui.panels.comparison:ComparisonPanel", applies=comparing
    ),
    "pseudocode": PanelKind(Text("Pseudocode"), "ui.panels.pseudocode:Pseudocode"),
    "verdict": PanelKind(Text("Verdict"), "ui.panels.lab.verdict:VerdictPanel"),
    "history": PanelKind(Text("Go to"), "ui.panels.history:HistoryPanel"),
    "audit": PanelKind(Text("Audit"), "ui.panels.lab.audit:AuditPanel"),
    "proof": PanelKind(Text("Proof"), "ui.panels.lab.proof:ProofPanel"),
    "relaxation": PanelKind(
        Text("Relaxation"),
        "ui.panels.lab.relaxation:RelaxationPanel",
        applies=lambda session: session.problem.domain == "puzzle",
    ),
    "experiment": PanelKind(Text("Experiment"), "ui.panels.lab.experiment:ExperimentPanel"),
    "practice": PanelKind(Text("Practice"), "ui.panels.practice.panel:PracticePanel"),
    "frontier": PanelKind(Text("Frontier"), "ui.panels.frontier:FrontierTable", lower=True),
    "plot": PanelKind(Text("Expansions"), "ui.panels.plots:CountsPlot", lower=True),
    "f-plot": PanelKind(Text("f by step"), "ui.panels.plots:FPlot", lower=True),
    "rounds": PanelKind(Text("Rounds"), "ui.panels.deepening:RoundsTable", True, deepening),
    "memory": PanelKind(Text("Memory"), "ui.panels.deepening:MemoryPlot", True, deepening),
}

EXTRAS: tuple[str, ...] = (
    "ui.searching.comparing:Comparing",
    "ui.searching.stepping:Stepping",
    "ui.panels.lab.verdict:add_strip",
)
"""Each `module:callable` is given every new SearchWorkspace, to add its commands or widgets."""

"""The table of what stands beside a search's board."""

from collections.abc import Callable
from dataclasses import dataclass

from explorer.text import Text
from ui.searching.session import Session


def always(session: Session) -> bool:
    return True


@dataclass(frozen=True)
class PanelKind:
    title: Text
    factory: str
    """`module:callable`, imported on first use. It is given the SearchWorkspace."""
    lower: bool = False
    applies: Callable[[Session], bool] = always


PANELS: dict[str, PanelKind] = {
    "verdict": PanelKind(Text("Verdict"), "ui.panels.lab.verdict:VerdictPanel"),
    "audit": PanelKind(Text("Audit"), "ui.panels.lab.audit:AuditPanel"),
    "proof": PanelKind(Text("Proof"), "ui.panels.lab.proof:ProofPanel"),
    "relaxation": PanelKind(
        Text("Relaxation"),
        "ui.panels.lab.relaxation:RelaxationPanel",
        applies=lambda session: session.problem.domain == "puzzle",
    ),
    "experiment": PanelKind(Text("Experiment"), "ui.panels.lab.experiment:ExperimentPanel"),
}

EXTRAS: tuple[str, ...] = ("ui.panels.lab.verdict:add_strip",)
"""Each `module:callable` is given every new SearchWorkspace, to add its commands or widgets."""

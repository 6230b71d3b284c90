"""The table of what stands beside a search's board."""

from collections.abc import Callable
from dataclasses import dataclass

from explorer.search.algorithms.catalogue import ALGORITHMS
from explorer.search.algorithms.own import has_code
from explorer.session.routes import RouteSession
from explorer.text import Text

NO_QUESTION = Text("")
OTHER_ALGORITHM = Text("not for this algorithm")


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
    otherwise: Text = OTHER_ALGORITHM
    """What the menu says where it does not apply."""
    shows_result: bool = False


PANELS: dict[str, PanelKind] = {
    "tree": PanelKind(
        Text("Search tree"),
        "ui.views.tree.search_tree:SearchTree",
        question=Text("Which routes has it tried?"),
    ),
    "comparison": PanelKind(
        Text("Comparison"),
        "ui.views.comparison.results:ComparisonPanel",
        applies=lambda session: session.comparing,
        question=Text("Which search does better?"),
        shows_result=True,
        otherwise=Text("turn on Compare"),
    ),
    "pseudocode": PanelKind(
        Text("Pseudocode"),
        "ui.views.pseudocode:Pseudocode",
        applies=lambda session: not has_code(session.settings.algorithm),
        question=Text("Which line is running?"),
    ),
    "code": PanelKind(
        Text("Your code"),
        "ui.views.own_code:CodeView",
        applies=lambda session: any(has_code(each.algorithm) for each in session.searches),
        question=Text("Which line of my search made this step?"),
        otherwise=Text("open a Python file with a search"),
    ),
    "verdict": PanelKind(
        Text("Verdict"),
        "ui.views.laboratory.verdict:VerdictPanel",
        question=Text("Is this the best route?"),
        shows_result=True,
    ),
    "history": PanelKind(
        Text("Go to"),
        "ui.views.tables.history:HistoryPanel",
        question=Text("When was a node reached?"),
    ),
    "audit": PanelKind(
        Text("Audit"),
        "ui.views.laboratory.audit:AuditPanel",
        question=Text("Is h admissible?"),
        shows_result=True,
    ),
    "proof": PanelKind(
        Text("Proof"), "ui.views.laboratory.proof:ProofPanel", question=Text("Why is A* optimal?")
    ),
    "relaxation": PanelKind(
        Text("Relaxation"),
        "ui.views.laboratory.relaxation:RelaxationPanel",
        applies=lambda session: session.problem.domain == "puzzle",
        question=Text("Where does h come from?"),
        otherwise=Text("for sliding puzzles"),
    ),
    "checklist": PanelKind(
        Text("Checklist"),
        "ui.views.laboratory.checklist:ChecklistPanel",
        question=Text("How do I build my own h?"),
    ),
    "experiment": PanelKind(
        Text("Experiment"),
        "ui.views.laboratory.experiment:ExperimentPanel",
        question=Text("How much work does h save?"),
        shows_result=True,
    ),
    "practice": PanelKind(
        Text("Practice"),
        "ui.views.practice.panel:PracticePanel",
        question=Text("Can I do it by hand?"),
    ),
    "frontier": PanelKind(
        Text("Frontier"),
        "ui.views.tables.frontier:FrontierTable",
        lower=True,
        question=Text("Which node is next?"),
    ),
    "plot": PanelKind(
        Text("Expansions"),
        "ui.views.plots.steps:CountsPlot",
        lower=True,
        question=Text("How fast does the search grow?"),
    ),
    "f-plot": PanelKind(
        Text("f by step"),
        "ui.views.plots.steps:FPlot",
        lower=True,
        question=Text("Does f ever fall?"),
    ),
    "order": PanelKind(
        Text("Order"),
        "ui.views.tables.order:OrderTable",
        lower=True,
        question=Text("In what order were the nodes expanded?"),
    ),
    "rounds": PanelKind(
        Text("Rounds"),
        "ui.views.tables.rounds:RoundsTable",
        True,
        asked_for("rounds"),
        question=Text("How does the bound rise?"),
    ),
    "routes": PanelKind(
        Text("Routes"),
        "ui.views.tables.routes:RoutesTable",
        True,
        asked_for("routes"),
        question=Text("Which routes has it found?"),
    ),
    "memory": PanelKind(
        Text("Memory"),
        "ui.views.plots.memory:MemoryPlot",
        True,
        asked_for("memory"),
        question=Text("How many nodes are held?"),
    ),
}

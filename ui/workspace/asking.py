"""Opens and closes a question. While one is open, no view is given its answer.

The timeline ends at the question, and so do the runs that a session hands out. Overlays, a
lesson's note and every panel that the question does not name are withheld.
"""

from ui.workspace.timeline import OpenQuestion
from ui.workspace.workspace import Workspace


def set_question(workspace: Workspace, question: OpenQuestion | None) -> None:
    # A panel is out of sight for all the time that the record is cut short.
    if question:
        workspace.sidebar.restrict(question.panels)
    workspace.timeline.set_question(question)
    if not question:
        workspace.sidebar.restrict(None)

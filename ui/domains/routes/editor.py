"""What a domain gives the route workspace: its board, and the tools that edit its problems."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QObject, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QAction, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from explorer.search.moment import Moment
from explorer.search.problem import Problem
from explorer.session.routes import RouteSession
from explorer.session.selection import Overlay, Pick
from ui.text import tr
from ui.toolkit.appearance import appearance
from ui.toolkit.painting.canvas import Canvas
from ui.toolkit.painting.drawing import draw_focus
from ui.toolkit.painting.legend import Meaning
from ui.toolkit.theme import Theme
from ui.workspace.pictures import StatePictures

MARKED_STEPS = 20_000
"""In a longer search, finding the states at the depth limit would slow each frame."""


class RouteBoard(Canvas):
    """Draws the session's problem with one lane's search on it."""

    def __init__(self, session: RouteSession, lane: int) -> None:
        super().__init__(tr("Board"))
        self.session, self.lane = session, lane
        self._latest: Moment | None = None
        self.make_opaque()
        self.following = False
        """Whether to keep the current node in sight, near enough to read its f, g and h."""
        session.subject_changed.connect(self.refresh)
        session.moment_changed.connect(self._show_moment)
        session.picks_changed.connect(self.refresh)
        session.overlays_changed.connect(self.refresh)
        session.revealed.connect(self.reveal)

    @property
    def moment(self) -> Moment:
        # A board outlives its lane by an instant when a comparison shrinks.
        return self.session.moment(min(self.lane, len(self.session.runs) - 1))

    @property
    def overlays(self) -> list[Overlay]:
        """What the search itself marks, and on the active board what the panels do."""
        panels = self.session.overlays.values() if self.lane == self.session.active else []
        return [*([] if any(len(each.states) for each in panels) else _marks(self.moment)), *panels]

    def draw_bare(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        """Draw the problem alone, with no search, selection or overlay."""
        raise NotImplementedError

    def bare_size(self) -> QSizeF:
        return self.natural_size()

    def reveal(self, pick: Pick) -> None:
        """Bring a state into sight."""

    def follow(self) -> None:
        """Move the camera as `following` asks."""

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        by_keys = self.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
        if by_keys and self.hasFocus():
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                draw_focus(painter, QRectF(self.rect()), appearance().theme)

    def _show_moment(self) -> None:
        if self.following:
            self.follow()
        if self.moment is not self._latest:
            self._latest = self.moment
            self.update()


def _marks(moment: Moment) -> list[Overlay]:
    """The best route so far, where climbs have ended, and where a depth limit has stopped it."""
    run, states, found = moment.run, moment.run.record.state, []
    if (best := run.best_by(moment.step)) and not moment.solved:
        found.append(Overlay(route=states[run.path_to(best.node)]))
    if run.algorithm.climbs:
        found.append(Overlay(marked=np.unique(states[moment.stuck]), mark="backward"))
    if run.algorithm.limits_depth and run.steps <= MARKED_STEPS:
        taken = run.record.taken[1 : moment.step + 1]
        deepest = run.record.depth[taken] == run.settings.limit
        passed = np.append(states[taken[~deepest]], run.route_states[-1:] if moment.solved else [])
        found.append(Overlay(marked=np.setdiff1d(states[taken[deepest]], passed), mark="backward"))
    return found


class Editor(QObject, StatePictures):
    """One for a workspace, shared by the boards of a comparison."""

    meanings_changed = Signal()
    offered = Signal(object)
    """See Workspace.subject_offered."""
    board_share = 0.62
    """See Workspace.board_share."""
    legend_rows = 1
    """See Legend.least_rows."""

    def __init__(self, session: RouteSession, parent: QWidget) -> None:
        super().__init__(parent)
        self.session, self.widget = session, parent
        self.tools: list[QAction | None] = []
        """For the strip beside the board and for the Edit menu. None is a separator."""
        self.switches: list[QAction | None] = []
        """For the View menu."""
        self.controls: QWidget | None = None
        """A row above the board."""

    @staticmethod
    def blank() -> Problem:
        raise NotImplementedError

    def put_tools_down(self) -> None:
        """Have a click select. The pointer is always the first of the tools."""
        if self.tools and self.tools[0] and self.tools[0].isCheckable():
            self.tools[0].trigger()

    def name_width(self) -> int:
        """The width of a state's name in a table, before a theme's scale, if names are long."""
        return 0

    def meanings(self) -> Sequence[Meaning]:
        """The domain's own entries in the legend."""
        return [Meaning(tr("Start"), "start", "start"), Meaning(tr("Goal"), "goal", "goal")]

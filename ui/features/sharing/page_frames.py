"""What a page holds for one step: each view at a desktop's size and a phone's, and the words."""

from collections.abc import Generator
from functools import partial
from typing import Any

from PySide6.QtCore import QPointF, QRectF, QSizeF

from explorer.domains.grid.problem import Grid
from explorer.search.moment import Moment
from explorer.session.routes import RouteSession
from ui.features.presenting.question import candidates, facts
from ui.features.sharing.drawings import Drawings
from ui.features.sharing.frames import Frame
from ui.features.sharing.hidden_window import BOARD, HiddenWindow
from ui.features.sharing.notes import printable
from ui.text import say, tr
from ui.toolkit.stepped_task import Work
from ui.toolkit.widgets.commands import switch_to

DESKTOP, PHONE = QSizeF(1100, 450), 366
"""The room for all the views side by side, and the width of each in a column."""
HEADING, PHONE_PANEL = 26, 320
WIDER, WIDEST_BOARD = 1.12, 940
"""Most screens are wider still. The board takes that room, but must fit a course page too."""
NEARLY = 1.15
"""A drawing that is at most so much wider than a phone serves for it too."""
LEAST_HEIGHTS = {"grid": 200, "graph": 310, "tree": 300}
"""Of a board on a phone. The others rearrange themselves, and need more."""
MOST_DRAWN = 4096
"""A grid or a graph of more states is kept in pixels."""
CHOICES = 6


class FrameRecorder:
    def __init__(self, window: HiddenWindow) -> None:
        self.window, self.drawings = window, Drawings()
        self._rooms: dict[str, list[QSizeF]] = {}
        self._legends: dict[object, list[int]] = {}
        self._states: dict[int, int] = {}
        self._in_pixels = False

    def begin(self) -> dict[str, Any]:
        """Take up the scene on show, and return what holds for all its frames."""
        window, workspace = self.window, self.window.workspace
        width, height = DESKTOP.width(), DESKTOP.height()
        side, panels = round(width * window.panel_share), window.panels
        board = min(round(WIDER * (width - side)), WIDEST_BOARD * len(workspace.session.searches))
        self._rooms = {BOARD: [QSizeF(board, height), self._phone_board()]}
        for panel in panels:
            wide = QSizeF(side, height // len(panels) - HEADING)
            narrow = [QSizeF(PHONE, PHONE_PANEL)] * (side > NEARLY * PHONE)
            self._rooms[panel.name] = [wide, *narrow]
        self._legends, self._states = {}, {}
        self._in_pixels = False
        if workspace.routes and (problem := workspace.routes.problem).domain in ("grid", "graph"):
            self._in_pixels = (
                problem.area if isinstance(problem, Grid) else problem.state_bound or 0
            ) > MOST_DRAWN
        question = tr("Which node will be taken next, and why?")
        return {
            "views": [tr("Board"), *(panel.title for panel in panels)],
            "side": window.panel_share,
            "question": question if workspace.routes else tr("What comes next?"),
        }

    def record(self, frame: Frame, asks: bool = False) -> Generator[Work, None, dict[str, Any]]:
        """`asks` is whether the next frame is the next step, and so can answer a question."""
        window, workspace = self.window, self.window.workspace
        yield from window.go(frame)
        pictures = {}
        for name in reversed(self._rooms):  # A panel may put marks on the board.
            yield from window.bring_up(name)
            pictures[name] = yield from self._view(name)
        words = {
            "sentence": window.sentence,
            "counters": "".join(map(say, workspace.session.counters()[:1])),
            "place": workspace.transport.place.text(),
        }
        shown = {"pictures": [pictures[name] for name in self._rooms], "legend": self._legend()}
        question = (yield from self._question()) if asks else None
        return {"stop": frame.is_stop, "note": frame.beat, "question": question} | shown | words

    def _phone_board(self) -> QSizeF:
        """As tall as the board needs at a phone's width. Compared boards go one above another."""
        workspace = self.window.workspace
        board, lanes = workspace.inset_board(), len(workspace.session.searches)
        shape = board.natural_size()
        least = LEAST_HEIGHTS.get(self.window.domain, 400 if lanes == 1 else 320)
        height = max(least, min(440, PHONE * shape.height() / max(1, shape.width())))
        return QSizeF(PHONE, round(lanes * (height + 40 * (lanes > 1))))

    def _view(self, name: str) -> Generator[Work, None, list[int]]:
        window, numbers = self.window, []
        for room in self._rooms[name]:
            size = window.size_of(name, room)
            paint = partial(window.draw, name, size=size)
            if name == BOARD and self._in_pixels:
                paper = window.theme.surface
                numbers.append((yield from self.drawings.photograph(size, paint, paper)))
            else:
                numbers.append(self.drawings.record(size, paint))
        return numbers

    def _legend(self) -> dict[str, Any]:
        legend, theme = self.window.workspace.legend, self.window.theme
        if (key := tuple(legend.meanings)) not in self._legends:
            widths = [room.width() for room in self._rooms[BOARD]] * bool(key)
            rects = [QRectF(0, 0, width, legend.height_for(width, theme)) for width in widths]
            self._legends[key] = [
                self.drawings.record(rect.size(), partial(legend.draw, rect=rect, theme=theme))
                for rect in rects
            ]
        return {"pictures": self._legends[key], "words": legend.accessibleDescription()}

    def _question(self) -> Generator[Work, None, dict[str, Any]]:
        """The nodes to choose from, or the board without its hints, where either is needed."""
        workspace, question = self.window.workspace, {}
        if workspace.routes and workspace.routes.run.algorithm.has_frontier:
            question["choices"] = self._choices(workspace.routes)
        if hints := [switch for switch in workspace.next_step_hints if switch.isChecked()]:
            for switch in hints:
                switch_to(switch, False)
            question["board"] = yield from self._view(BOARD)
            for switch in hints:
                switch_to(switch, True)
        return question

    def _choices(self, session: RouteSession) -> list[Any]:
        moment = session.moment()
        if moment.step >= moment.run.steps:  # In a comparison, only another search goes on.
            return []
        nodes, taken = candidates(moment, CHOICES), Moment(moment.run, moment.step + 1).current
        return [self._choice(moment, node, node == taken) for node in nodes] * (taken in nodes)

    def _choice(self, moment: Moment, node: int, is_right: bool) -> dict[str, Any]:
        pictures, state = self.window.workspace.pictures, int(moment.run.record.state[node])
        if (shape := pictures.picture_size()) and state not in self._states:
            rect = QRectF(QPointF(), shape * 1.5)
            paint = partial(pictures.draw_picture, rect=rect, state=state, theme=self.window.theme)
            self._states[state] = self.drawings.record(rect.size(), paint)
        name, picture = printable(moment.run.label(node)), self._states.get(state)
        return {"name": name, "facts": facts(moment, node), "picture": picture, "right": is_right}

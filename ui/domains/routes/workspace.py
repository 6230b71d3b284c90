"""The workspace of any domain with a start and a goal."""

import functools
import pkgutil
from collections.abc import Sequence

from PySide6.QtCore import Slot
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from explorer.api import problem_of
from explorer.scene import Scene, Subject
from explorer.search.sentences import sentence
from ui.domains.routes.editor import Editor
from ui.domains.routes.panels import EXTRAS, PANELS
from ui.domains.routes.session import Session
from ui.domains.routes.settings_bar import SettingsBar
from ui.domains.routes.stage import Stage
from ui.domains.routes.views import show_view, view_of
from ui.text import say, tr
from ui.toolkit.painting.legend import Meaning
from ui.toolkit.painting.view import View
from ui.toolkit.widgets.commands import Command, zoom_commands
from ui.toolkit.widgets.controls import column, container
from ui.workspace.asking import set_question
from ui.workspace.panel_tabs import Panel
from ui.workspace.workspace import Workspace


class SearchWorkspace(Workspace):
    def __init__(self, editor: type[Editor]) -> None:
        super().__init__()
        self.session = session = Session(self, self.timeline, self.undo_stack, editor.blank())
        self.editor = editor(session, self)
        self.bar = SettingsBar(session)
        self.stage = Stage(session, self.editor)
        self._panels = {
            name: Panel(name, say(kind.title), functools.partial(self._make, kind.factory))
            for name, kind in PANELS.items()
        }
        self.follow = Command(
            self, tr("Follow the search"), self._follow, icon="crosshairs-gps", checked=False
        )
        camera = self._camera_commands()
        self.commands: dict[str, list[QAction | None]] = {
            "edit": list(self.editor.tools),
            "view": [*camera, self.follow, None, *self.editor.switches],
            "step": list(super().menu_commands("step")),
        }
        controls = [self.editor.controls] if self.editor.controls else []
        inside = column(*controls, self.stage, spacing=2)
        inside.setStretchFactor(self.stage, 1)
        self.lay_out(self.bar, [*self.editor.tools, None, camera[-1]], container(inside))
        self.editing_parts += controls
        self.setFocusProxy(self.stage.boards[0])
        self.transport.watch(session.runner.task)
        self.transport.cancelled.connect(session.runner.cancel)
        session.moment_changed.connect(self._narrate)
        session.settings_changed.connect(self._show_settings)
        session.overlays_changed.connect(self._show_legend)
        session.runs_changed.connect(self._show_legend)
        self.editor.meanings_changed.connect(self._show_legend)
        for extra in EXTRAS:
            pkgutil.resolve_name(extra)(self)

    def scene(self) -> Scene:
        return Scene(self.session.problem, self.session.searches, self.timeline.step, view_of(self))

    def show_scene(self, scene: Scene) -> None:
        self.session.load(problem_of(scene), scene.searches, scene.step)
        # Only now, so that a scene which is refused leaves the question open.
        set_question(self, None)
        self.stage.active_board.fit()
        show_view(self, scene.view)

    def put(self, subject: Subject, title: str) -> None:
        self.session.edit(problem_of(Scene(subject)), title)

    def blank_scene(self) -> Scene:
        return Scene(self.editor.blank())

    def board(self) -> View:
        return self.stage

    def menu_commands(self, menu: str) -> Sequence[QAction | None]:
        return self.commands[menu]

    def _make(self, factory: str) -> QWidget:
        widget: QWidget = pkgutil.resolve_name(factory)(self)
        return widget

    def _camera_commands(self) -> list[Command]:
        fit = Command(
            self, tr("Fit the board"), self._fit, icon="fit-to-screen-outline", keys=["Ctrl+0"]
        )
        return [*zoom_commands(self, lambda factor: self.stage.active_board.zoom(factor)), fit]

    def _fit(self) -> None:
        self.follow.setChecked(False)
        self._follow()

    def _follow(self) -> None:
        for board in self.stage.boards:
            board.following = self.follow.isChecked()
            board.follow() if board.following else board.fit()

    @Slot()
    def _show_settings(self) -> None:
        kinds = {name: kind for name, kind in PANELS.items() if kind.applies(self.session)}
        upper = [self._panels[name] for name, kind in kinds.items() if not kind.lower]
        self.sidebar.set_panels(upper, [self._panels[name] for name, k in kinds.items() if k.lower])
        self.changed.emit()

    @Slot()
    def _narrate(self) -> None:
        moment = self.session.moment()
        run, record = moment.run, moment.run.record
        self.transport.sentence.show_text(say(sentence(moment)))
        counts = moment.step, int(record.generated[moment.step]), int(record.held[moment.step])
        totals = run.expanded, run.generated, run.peak_frontier
        if run.truncated and moment.step == run.steps:
            counts = totals
        self.transport.show_counters(self._counters(*counts), self._counters(*totals))

    def _counters(self, expanded: int, generated: int, held: int) -> str:
        counts = {"expanded": expanded, "generated": generated, "held": held}
        if not self.session.run.algorithm.has_frontier:
            return tr("expanded {expanded:,}   generated {generated:,}   path {held:,}", **counts)
        return tr("expanded {expanded:,}   generated {generated:,}   frontier {held:,}", **counts)

    @Slot()
    def _show_legend(self) -> None:
        algorithms = [run.algorithm for run in self.session.runs]
        meanings = [
            *self.editor.meanings(),
            Meaning(tr("Frontier"), "frontier", "boxed"),
            Meaning(tr("Expanded"), "expanded"),
            Meaning(tr("Current"), "current", "ring"),
            Meaning(tr("Route"), "route", "line"),
        ]
        if any(algorithm.two_sided for algorithm in algorithms):
            meanings.append(Meaning(tr("Expanded from the goal"), "backward"))
        if any(algorithm.backs_up for algorithm in algorithms):
            meanings.append(Meaning(tr("Backing up"), "current", "dots"))
        if any(len(overlay.states) for overlay in self.session.overlays.values()):
            meanings = list(self.editor.meanings())
        for overlay in self.session.overlays.values():
            extra = (
                Meaning(overlay.route_title, "best", "dashes"),
                Meaning(overlay.marked_title, overlay.mark, "ring"),
                Meaning(overlay.values_title, "start"),
            )
            meanings += [meaning for meaning in extra if meaning.text]
        self.legend.show_meanings(meanings)

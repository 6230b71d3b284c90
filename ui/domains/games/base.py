"""What the workspaces of board games and of exercise trees share: a search, and its rival."""

import pkgutil
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, Generic, TypeVar, cast

from PySide6.QtCore import Signal, Slot
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QSizePolicy, QStackedLayout, QWidget

from explorer.games.narration import sentence, why_cut
from explorer.games.settings import ALGORITHMS, RIVALS, GameSearch, Settings
from explorer.games.structures.recorder import CUT
from explorer.scene import GameSubject, Scene, Subject
from explorer.session.history import History, Version
from explorer.session.session import Session
from explorer.session.timeline import END
from ui.domains.games.inquiry import Inquiry, title_of
from ui.domains.games.versus import Versus
from ui.domains.hidden.bar import Bar
from ui.text import say, tr
from ui.toolkit.painting.legend import Meaning
from ui.toolkit.painting.view import View
from ui.toolkit.widgets.commands import Command
from ui.toolkit.widgets.controls import Choice, ElidedLabel, column, container, row
from ui.views.games.minimax_tree import MinimaxTree
from ui.views.tree.canvas import NO_NODE
from ui.workspace.panel_tabs import Panel
from ui.workspace.workspace import Workspace

Kept = TypeVar("Kept", bound=GameSubject)


class MinimaxWorkspace(Workspace, Generic[Kept]):
    """Whatever happens, `refresh` brings the searches and the controls into line with the state."""

    shown_changed = Signal()
    compare: QAction

    def __init__(self, subject: Kept) -> None:
        super().__init__(lambda task: Session(task, subject, None))
        self.session.history = History(
            lambda: Version(self.subject, self.place()),
            lambda version: self.adopt(version.subject, version.place or 0),
        )
        self.subject, self.settings = subject, subject.usual_settings
        self.varied = RIVALS[0]
        self.inquiry = Inquiry(self, self.timeline)
        self.compare = Command(self, tr("Compare"), self._compared, icon="compare", checked=False)
        self.algorithm = Choice(tr("Algorithm"), lambda name: self.tune(algorithm=name))
        self.prompt = ElidedLabel(role="muted")
        self.prompt.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._loaded = False
        self._step = 0
        self.transport.set_speed(2)
        self.transport.watch(self.inquiry.task)
        self.transport.cancelled.connect(self._cancel)
        self.timeline.moved.connect(self.refresh)
        self.inquiry.found.connect(self.refresh)
        self.inquiry.picked_changed.connect(self.refresh)

    # For a subclass.

    def inquire(self) -> int:
        """Have the right searches under way, and return the timeline's last step."""
        raise NotImplementedError

    def narrate(self) -> None:
        """Bring the board, the controls, the sentence and the legend up to date."""
        raise NotImplementedError

    def make_tree(self, lane: int) -> MinimaxTree:
        raise NotImplementedError

    def place(self) -> int:
        """Where an undo returns to."""
        return END

    def adopt(self, subject: Kept, place: int) -> None:
        """Show a subject after an edit, an undo or a redo."""
        raise NotImplementedError

    def own_view(self) -> dict[str, str]:
        raise NotImplementedError

    def load(self, subject: Any, view: Mapping[str, str]) -> None:
        """Take a scene's subject, and what `own_view` wrote."""
        raise NotImplementedError

    # For anyone.

    @property
    def comparing(self) -> bool:
        return self.compare.isChecked()

    @property
    def game_search(self) -> GameSearch:
        return GameSearch(self.settings, self.varied if self.comparing else None)

    @property
    def searches(self) -> tuple[Settings, ...]:
        return self.game_search.searches

    def tune(self, **changes: Any) -> None:
        self.settings = replace(self.settings, **changes)
        self.stay_at_end()
        self.announce()

    def edit(self, subject: Kept, title: str, place: int = END) -> None:
        if subject != self.subject:
            self.timeline.pause()
            self.session.history.push(Version(subject, place))

    def put(self, subject: Subject) -> None:
        self.edit(cast("Kept", subject), "")

    def board(self) -> View:
        return self._versus if self.comparing else self._board

    def scene(self) -> Scene:
        view = {
            "panels": ",".join(panel.name for panel in self.sidebar.visible_panels()),
            **self.own_view(),
        }
        step = self.timeline.wanted if self.inquiry.task.busy else self.timeline.step
        view |= self.view_state()
        return Scene(self.subject, step=step, view=view, game_search=self.game_search)

    def show_scene(self, scene: Scene) -> None:
        view, self._loaded = scene.view, False
        self.timeline.pause()
        self.session.history.clear()
        self.settings, varied = scene.game_search or GameSearch(self.subject.usual_settings)
        self.compare.setChecked(varied is not None)
        self.varied = varied or RIVALS[0]
        self.load(scene.subject, view)
        self.inquiry.pick(0, NO_NODE)
        self.timeline.wanted, self._loaded = scene.step, True
        self.announce()
        self.show_view_state(view)

    def own_panel(self, name: str, title: str, factory: str) -> Panel:
        """`factory` is `module:callable` in ui.views.games, imported on first use."""
        return Panel(name, title, lambda: pkgutil.resolve_name(f"ui.views.games.{factory}")(self))

    def assemble(
        self,
        board: View,
        settings: Sequence[QWidget | None],
        tools: Sequence[QAction | None],
        foot: Sequence[QWidget],
    ) -> None:
        self._board, self.bar = board, Bar(settings)
        self._versus = Versus(self.inquiry, self.make_tree)
        self._pages = QStackedLayout(pages := QWidget())
        self._pages.addWidget(board)
        self._pages.addWidget(self._versus)
        below = row(self.prompt, *foot, spacing=4, margins=(6, 0, 0, 0))
        below.setStretchFactor(self.prompt, 1)
        self.foot = container(below)
        self.foot.setMinimumHeight(32)
        stage = column(pages, self.foot, spacing=2)
        stage.setStretchFactor(pages, 1)
        self.lay_out(self.bar, tools, container(stage))
        self.setFocusProxy(board)

    def stay_at_end(self) -> None:
        if 0 < self.timeline.length == self.timeline.step:
            self.timeline.wanted = END

    def announce(self) -> None:
        self.refresh()
        self.timeline.moved.emit()
        self.changed.emit()

    @Slot()
    def refresh(self) -> None:
        if not self._loaded:
            return
        if self._step != self.timeline.step:
            self._step, self.inquiry.picked = self.timeline.step, NO_NODE
        if (last := self.inquire()) != self.timeline.length:
            self.timeline.set_last(last)  # Which comes back here.
            return
        titles = {name: say(title) for name, title in ALGORITHMS.items()}
        self.algorithm.offer(titles, self.settings.algorithm)
        self._versus.show_lanes(
            [title_of(each, self.varied) for each in self.searches] * self.comparing
        )
        if self._pages.currentWidget() is not self.board():
            self._pages.setCurrentWidget(self.board())
            self.setFocusProxy(self._versus.trees[0] if self.comparing else self._board)
            self.setFocus()  # Or the keys would fall to whatever comes next.
        self.narrate()
        self.shown_changed.emit()

    def tell_search(self, instead: str = "") -> None:
        """The sentence and the counters of the search's step."""
        inquiry, record = self.inquiry, self.inquiry.record
        if record is None:
            stopped = tr("The search was cancelled. Choose a smaller depth, or a time.")
            self.transport.sentence.show_text(tr("Searching…") if inquiry.task.busy else stopped)
            self.transport.show_counters("")
            return
        if inquiry.picked == NO_NODE and record.steps <= self.timeline.step:
            record = max(inquiry.records, key=lambda each: each.steps)
        step, cut = inquiry.step(record), inquiry.picked != NO_NODE
        cut = cut and record.kind[inquiry.picked] == CUT and record.entered[inquiry.picked] <= step
        said = (
            say(why_cut(record, inquiry.picked)) if cut else instead or say(sentence(record, step))
        )
        if self.comparing:
            title = title_of(record.settings, self.varied)
            said = tr("{search}: {sentence}", search=title, sentence=said)
        self.transport.sentence.show_text(said)
        self.transport.show_counters(
            counters(int(record.nodes_at[step]), int(record.leaves_at[step])),
            counters(*[max(each.nodes for each in inquiry.records)] * 2),
        )

    def tree_meanings(self) -> list[Meaning]:
        return [
            Meaning(tr("MAX"), "expanded", "up"),
            Meaning(tr("MIN"), "frontier", "down"),
            Meaning(tr("Current"), "current", "outline"),
            Meaning(tr("Best line"), "route", "line"),
            Meaning(tr("Cut"), "faint", "dashes"),
        ]

    def _compared(self) -> None:
        self.stay_at_end()
        self.announce()
        if self.comparing:
            self.sidebar.show_panel("position")
            self.sidebar.show_panel("comparison")
        else:
            self.sidebar.show_panel("tree")

    @Slot()
    def _cancel(self) -> None:
        self.inquiry.task.cancel()
        self.refresh()


def counters(nodes: int, leaves: int) -> str:
    return tr("nodes {nodes:,}   leaves {leaves:,}", nodes=nodes, leaves=leaves)

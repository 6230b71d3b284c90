"""The choices of the export dialog."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QSignalBlocker, QSize, Signal, Slot
from PySide6.QtWidgets import QCheckBox, QFormLayout, QLineEdit, QWidget

from explorer.formats.traces.trace_table import MOST_ENTRIES
from explorer.scene import Document
from ui.features.export import request as asked
from ui.features.export.key_page import algorithm_titles
from ui.features.export.kinds import KINDS, ExportKind, kinds_for, view_titles
from ui.features.export.texts import column_titles, tikz_views
from ui.text import say, tip, tr
from ui.toolkit.widgets.checklist import Checklist
from ui.toolkit.widgets.controls import Choice, Label, container, named, row, spin
from ui.workspace.workspace import Workspace

FORMATS = {".md": "Markdown", ".tex": "LaTeX", ".tikz": "TikZ", ".pptx": "PowerPoint"}


class ExportForm(QWidget):
    changed = Signal()

    def __init__(self, workspace: Workspace, kind: str, lesson: Document) -> None:
        """`lesson` has no scenes if none is open."""
        super().__init__()
        self._workspace, self._lesson = workspace, lesson
        self._timeline = timeline = workspace.timeline
        self._wanted = timeline.wanted  # A preview moves the timeline.
        self._usual = QSize(1600, 900)
        self._resized = False
        self.kind_choice = Choice(tr("Export"), self._set_kind)
        self.kind_choice.offer(
            {name: say(KINDS[name].title) for name in kinds_for(workspace)}, kind
        )
        self.view = Choice(tr("View"), self._forget_size)
        self.view.offer(view_titles(workspace), "board")
        self.beside = Checklist(tr("Beside it"), self._forget_size)
        self.beside.offer({n: t for n, t in view_titles(workspace).items() if n != asked.WINDOW})
        self.black_and_white = QCheckBox(tr("Black and white"))
        self.extent = Choice(tr("Include"), self._change)
        extents = {"lesson": tr("The whole lesson")} if lesson.scenes else {}
        if workspace.scene().subject.domain != "slide" or not extents:
            extents["search"] = tr("What is on show")
        self.extent.offer(extents, next(iter(extents)))
        self.panels = Checklist(tr("Panels"), self._change)
        shown = [panel.name for panel in workspace.sidebar.visible_panels()[:2]]
        self.panels.offer({panel.name: panel.title for panel in workspace.sidebar.panels}, shown)
        self.speaker_notes = _switch(tr("With the private notes"))
        self.bare = QCheckBox(tr("The problem alone"))
        self.columns = Checklist(tr("Columns"), self._change)
        self.algorithms = Checklist(tr("Algorithms"), self._change)
        if "table" in kinds_for(workspace):
            self.columns.offer(*column_titles(workspace))
        if workspace.routes:
            self.algorithms.offer(*algorithm_titles(workspace.routes))
        self.format = Choice(tr("Format"), self._change)
        self.step = spin(tr("Step"), 0, timeline.last, timeline.step)
        self.steps = _line(tr("Steps"), "0-10, 15, 20-end/5")
        self.steps.setToolTip(tip(tr("Such as 0-10, 15, 20-end/5, where /5 takes every fifth.")))
        self.rate = spin(tr("Frames a second"), 1, asked.FASTEST, 5)
        self.across = spin(tr("Width"), asked.LEAST_SIDE, asked.LONGEST_SIDE, 1600)
        self.down = spin(tr("Height"), asked.LEAST_SIDE, asked.LONGEST_SIDE, 900)
        self.proportions = _switch(tr("Keep the proportions"))
        self.background = Choice(tr("Background"), self._change)
        self.legend = _switch(tr("Legend"))
        self.sentence = _switch(tr("Say what the step did"))
        self.title = _line(tr("Caption"), tr("None"))
        sides = row(self.across, Label("×"), self.down, spacing=4)
        self.fields: dict[str, QWidget] = {
            "extent": self.extent,
            "step": self.step,
            "steps": self.steps,
            "rate": self.rate,
            "view": self.view,
            "beside": self.beside,
            "bare": self.bare,
            "columns": self.columns,
            "algorithms": self.algorithms,
            "panels": self.panels,
            "size": named(container(sides), tr("Size in pixels")),
            "proportions": self.proportions,
            "background": self.background,
            "black_and_white": self.black_and_white,
            "title": self.title,
            "sentence": self.sentence,
            "legend": self.legend,
            "speaker_notes": self.speaker_notes,
        }
        """In their order. Each kind names those that it shows."""
        self._rows = QFormLayout(self)
        self._rows.setContentsMargins(0, 0, 0, 0)
        for field in self.kind_choice, self.format, *self.fields.values():
            name = "" if isinstance(field, QCheckBox) else field.accessibleName()
            self._rows.addRow(Label(name), field)
        self._set_kind(kind)
        for signal in self.step.valueChanged, self.steps.textChanged, self.title.textChanged:
            signal.connect(self._change)
        self.black_and_white.toggled.connect(self._change)
        self.bare.toggled.connect(self._change)
        self.legend.toggled.connect(self._change)
        self.sentence.toggled.connect(self._change)
        self.across.valueChanged.connect(self._resize)
        self.down.valueChanged.connect(self._resize)

    @property
    def kind(self) -> ExportKind:
        return KINDS[self.kind_choice.value]

    @property
    def is_text(self) -> bool:
        return self.format.value in asked.TEXTS

    @property
    def is_bare(self) -> bool:
        ticked = "bare" in self.kind.rows and self.bare.isChecked() and self.view.value == "board"
        return bool(ticked or self.kind_choice.value == "bare")

    @property
    def shares(self) -> bool:
        """Whether it is for a web page or slides."""
        return "extent" in self.kind.rows

    @property
    def whole_lesson(self) -> bool:
        return self.shares and self.extent.value == "lesson"

    def sharing(self, request: asked.Request) -> asked.Sharing:
        common = asked.Sharing(request.path, self._lesson, True, background=self.background.value)
        if self.whole_lesson:
            return replace(common, speaker_notes=self.speaker_notes.isChecked())
        routes = self._workspace.routes
        return replace(
            common,
            document=Document((self._workspace.scene(),)),
            is_lesson=False,
            steps=",".join(map(str, request.steps)),  # They stop at an open question.
            panels=self.panels.values,
            runs=routes.runs if routes and not self._timeline.question else (),
        )

    def request(self, path: Path = Path("preview")) -> asked.Request:
        """The format's ending is added to a path that lacks one."""
        if path.suffix.lower() not in self.kind.endings:
            path = path.with_name(path.name + self.format.value)
        size = asked.check_size(self.across.value(), self.down.value()) if self._resized else None
        bare = self.is_bare
        views = ["board"] if bare else [self.view.value]
        whole = views == [asked.WINDOW]
        views += self.beside.values if "beside" in self.kind.rows and not whole else []
        style = asked.PictureStyle(
            ",".join(views),
            size,
            self.background.value,
            self.legend.isChecked() and not whole,
            self.sentence.isChecked() and not whole,
            self.title.text().strip(),
            bare=bare,
            black_and_white=self.black_and_white.isChecked(),
        )
        steps = [self.step.value()]
        if self.kind.steps and not self.whole_lesson:
            most = MOST_ENTRIES if self.is_text else asked.MOST_FRAMES
            steps = asked.parse_steps(self.steps.text(), self._timeline.last, most)
        key = self.algorithms.values if "algorithms" in self.kind.rows else None
        series, rate = bool(self.kind.steps), self.rate.value()
        return asked.Request(path, style, steps, series, rate, self.columns.values, key)

    def show_usual_size(self, size: QSize) -> None:
        """Show the size that suits the picture, unless the user has chosen one."""
        if not self._resized:
            self._usual = size
            self._set_size(size)

    def follow_search(self) -> None:
        """Offer the steps that a running search has added. What the user has chosen stays."""
        before, last = self.step.maximum(), self._timeline.last
        if last == before:
            return
        untouched = self.step.value() == min(self._wanted, before)
        self.step.setMaximum(last)
        if untouched:
            self.step.setValue(min(self._wanted, last))
        if self.steps.text() == self._usual_steps(before):
            self.steps.setText(self._usual_steps(last))
        self._change()

    def _usual_steps(self, last: int) -> str:
        most = self.kind.steps
        if not most:
            return ""
        if self.is_text:
            return "0-end" if last <= most else f"0-{most}"
        is_long_page = self.kind_choice.value == "page" and asked.too_long(last)
        return asked.evenly_spaced(last, asked.USUAL_FRAMES if is_long_page else most)

    def _set_size(self, size: QSize) -> None:
        for box, side in (self.across, size.width()), (self.down, size.height()):
            with QSignalBlocker(box):
                box.setValue(side)

    @Slot()
    def _resize(self) -> None:
        self._resized = True
        if self.proportions.isChecked():
            wide = self.sender() is self.across
            usual = self._usual.width() if wide else self._usual.height()
            self._set_size(self._usual * ((self.across if wide else self.down).value() / usual))
        self._change()

    def _forget_size(self, _: object) -> None:
        self._resized = False
        self._change()

    def _set_kind(self, name: str) -> None:
        kind = KINDS[name]
        self.format.offer({e: FORMATS.get(e, e[1:].upper()) for e in kind.endings}, kind.endings[0])
        views = view_titles(self._workspace)
        if name == "tikz":
            views = {each: views[each] for each in tikz_views(self._workspace)}
        self.view.offer(views, self.view.value if self.view.value in views else next(iter(views)))
        backgrounds = {
            "white": tr("White paper"),
            "clear": tr("Clear"),
            "theme": tr("As in the window"),
        }
        if name == "animation" or self.shares:
            del backgrounds["clear"]
        self.background.offer(backgrounds, "white")
        self.steps.setText(self._usual_steps(self._timeline.last))
        self._rows.setRowVisible(self.format, len(kind.endings) > 1)
        for key, field in self.fields.items():
            self._rows.setRowVisible(field, key in kind.rows)
        self._forget_size(None)

    def _change(self, _: object = None) -> None:
        whole = self.view.value == asked.WINDOW and "view" in self.kind.rows
        for field in self.legend, self.sentence, self.beside:
            field.setEnabled(not whole)  # The window has its own.
        self.bare.setEnabled(self.view.value == "board")
        self.step.setEnabled(not self.is_bare)
        if self.shares:
            for row_of_search in self.steps, self.panels:
                self._rows.setRowVisible(row_of_search, not self.whole_lesson)
            private = self.whole_lesson and self.format.value == ".pptx"
            self._rows.setRowVisible(self.speaker_notes, private)
        self.changed.emit()


def _line(name: str, hint: str) -> QLineEdit:
    line = named(QLineEdit(), name)
    line.setPlaceholderText(hint)
    line.setMaxLength(300)
    return line


def _switch(name: str) -> QCheckBox:
    switch = QCheckBox(name)
    switch.setChecked(True)
    return switch

"""The dialogs that ask what homework to make or to mark."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

from PySide6.QtWidgets import QFormLayout, QLineEdit, QWidget

from explorer.domains.grid.problem import Grid
from explorer.formats.courses import available_courses
from explorer.games import settings as games
from explorer.homework.making import Order
from explorer.homework.marking import KEEP
from explorer.homework.variants import GRID_OPTIONS, KINDS, algorithms_for
from explorer.scene import Scene
from explorer.search.algorithms.catalogue import ALGORITHMS
from explorer.search.problem import Problem
from explorer.search.settings import Settings
from explorer.teaching.exercises import STEPS
from ui.languages.current import current_language
from ui.text import say, tr
from ui.toolkit.appearance import appearance
from ui.toolkit.widgets.controls import Choice, Label, named, push_button, row
from ui.toolkit.widgets.dialogs import Dialog, Standard
from ui.toolkit.widgets.file_dialogs import folder_to_use, table_to_open
from ui.views.search_titles import by_family

ON_SHOW = ""
"""Among the courses, the conventions of the search in the window."""


class _Form(Dialog):
    """Its button calls `act`, and it stays open until that returns True."""

    def __init__(self, parent: QWidget, title: str, hint: str, button: str) -> None:
        super().__init__(parent, title)
        self.act: Callable[[], bool] = lambda: True
        self.go, self._form = self.add_default_button(button), QFormLayout()
        self.paths: list[QLineEdit] = []
        self.go.setEnabled(False)
        self._hint = Label(hint, "muted", wrap=True)
        self.setMinimumWidth(appearance().theme.px(560))

    def open(self) -> None:
        """Laid out only now, so that Tab reaches the buttons after the fields."""
        self.lay_out(self._hint, self._form)
        self.buttons.button(Standard.Cancel).setAutoDefault(False)
        next((field for field in self.paths if not field.text()), self.go).setFocus()
        super().open()

    def accept(self) -> None:
        if self.act():
            super().accept()

    def add(self, field: QWidget) -> None:
        self._form.addRow(Label(field.accessibleName()), field)

    def add_choice(self, name: str, titles: dict[Any, str], value: Any) -> Choice:
        self.add(choice := Choice(name, lambda value: self.follow()))
        choice.offer(titles, value)
        return choice

    def add_path(self, name: str, ask: Callable[[QWidget, str], Path | None]) -> QLineEdit:
        field = named(QLineEdit(), name)

        def browse() -> None:
            if path := ask(self, name):
                field.setText(str(path))

        button = push_button(tr("Choose…"), browse)
        button.setAutoDefault(False)
        self._form.addRow(Label(name), row(field, button, grow=field))
        self.paths.append(field)
        field.textChanged.connect(self.follow)
        return field

    def follow(self) -> None:
        self.go.setEnabled(all(field.text().strip() for field in self.paths))


def path_in(field: QLineEdit) -> Path:
    return Path(os.path.expanduser(field.text().strip()))  # noqa: PTH111 (Path's can raise)


class MakeForm(_Form):
    def __init__(self, parent: QWidget, scene: Scene, course: str) -> None:
        hint = tr(
            "Each student gets a different exercise, and all are equally hard. "
            "The class list is a table with a column of ids and a column of names."
        )
        super().__init__(parent, tr("Make homework"), hint, tr("Make"))
        self._scene, domain = scene, scene.subject.domain
        self.roster = self.add_path(tr("Class list"), table_to_open)
        self.folder = self.add_path(tr("Folder"), folder_to_use)
        self.title = named(QLineEdit(), tr("Title"))
        self.title.setPlaceholderText(tr("Homework"))
        self.title.setMaxLength(100)
        self.add(self.title)
        kinds = {name: say(title) for name, title in KINDS.items()}
        self.kind = self.add_choice(tr("Problem"), kinds, domain if domain in KINDS else "graph")
        usual = scene.searches[0].algorithm
        self.algorithm = self.add_choice(tr("Algorithm"), {usual: ""}, usual)
        self.course = self.add_choice(tr("Conventions"), {course: ""}, course)
        steps = {None: tr("Automatic")} | {count: str(count) for count in STEPS}
        self.steps = self.add_choice(tr("Steps"), steps, None)
        self.follow()

    def follow(self) -> None:
        super().follow()
        kind, every = self.kind.value, {name: each.title for name, each in ALGORITHMS.items()}
        titles = {name: say((every | games.ALGORITHMS)[name]) for name in algorithms_for(kind)}
        courses = {name: say(course.title) for name, course in available_courses().items()}
        if kind == self._scene.subject.domain != "tree":
            courses[ON_SHOW] = tr("As in the search on show")
        algorithm, course = self.algorithm.value, self.course.value
        self.algorithm.offer(
            by_family(titles), algorithm if algorithm in titles else next(iter(titles))
        )
        self.course.offer(courses, course if course in courses else next(iter(courses)))

    def order(self) -> Order:
        options = self._on_show() if self.course.value == ON_SHOW else {"course": self.course.value}
        return Order(
            path_in(self.roster),
            path_in(self.folder),
            self.kind.value,
            self.title.text().strip(),
            current_language(),
            steps=self.steps.value,
            options=options | {"algorithm": self.algorithm.value},
        )

    def _on_show(self) -> dict[str, Any]:
        """Without what belongs to the problem on show alone."""
        problem, settings, usual = self._scene.subject, self._scene.searches[0], Settings()
        assert isinstance(problem, Problem)
        names = set(Settings.__struct_fields__) - {"picks", "max_nodes", "seed"}
        names -= set() if settings.heuristic in problem.by_hand else {"heuristic"}
        changed = (
            name for name in sorted(names) if getattr(settings, name) != getattr(usual, name)
        )
        grid = {name: getattr(problem, name) for name in GRID_OPTIONS * isinstance(problem, Grid)}
        return {name: getattr(settings, name) for name in changed} | grid


class MarkForm(_Form):
    def __init__(self, parent: QWidget) -> None:
        hint = tr(
            "A student gets a point for each step before the first wrong one. "
            "The answers are a table with a column of ids and a column of answers."
        )
        super().__init__(parent, tr("Mark homework"), hint, tr("Mark…"))
        self.folder = self.add_path(tr("Folder of the homework"), folder_to_use)
        self.answers = self.add_path(tr("Table of answers"), table_to_open)
        titles = {name: say(title) for name, title in KEEP.items()}
        self.keep = self.add_choice(tr("Of several answers, count"), titles, "last")

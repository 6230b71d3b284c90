"""An exercise tree as the board: drawn, typed or generated, searched at once, or set as a quiz."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMenu, QWidget

from explorer.errors import InputError
from explorer.games import trees
from explorer.games.settings import RIVALS, Settings
from explorer.games.study import Exercise
from explorer.games.tree_game import TreeGame
from explorer.scene import Scene
from explorer.session.timeline import END, OpenQuestion
from ui.domains.games import tree_forms
from ui.domains.games.base import MinimaxWorkspace
from ui.domains.games.inquiry import Question
from ui.domains.games.quizzing import Quizzing, node_name
from ui.domains.games.tree_board import TreeBoard
from ui.text import say, tr
from ui.toolkit.painting.legend import Meaning
from ui.toolkit.widgets.commands import Button, Command, fill, zoom_commands
from ui.toolkit.widgets.controls import STRETCH, show_error
from ui.views.tree.canvas import NO_NODE

BLANK = (0.0, 0.0), (0.0, 0.0)


class TreeWorkspace(MinimaxWorkspace[Exercise]):
    def __init__(self, name: str) -> None:
        super().__init__(Exercise(BLANK))
        self.game = TreeGame(BLANK)
        self.selected: trees.Path | None = None
        self.quiz = Command(
            self, tr("Quiz"), self._quizzed, icon="school-outline", keys=["Q"], checked=False
        )
        self.quizzing = Quizzing(self)
        self.field = self.make_tree(0)
        self._add_commands()
        self.body.setSizes([7000, 3000])
        self.sidebar.set_panels(
            [
                self.own_panel("steps", tr("Steps"), "exercise:Trace"),
                self.own_panel("quiz", tr("Quiz"), "exercise:Mistakes"),
            ],
            [
                self.own_panel("plot", tr("Growth"), "plots:GrowthPlot"),
                self.own_panel("comparison", tr("Comparison"), "exercise:Totals"),
            ],
        )

    def _add_commands(self) -> None:
        def command(title: str, act: Callable[[], object], icon: str, *keys: Any) -> Command:
            return Command(self, title, act, icon=icon, keys=keys)

        self.add = command(tr("Add a child"), self._add, "plus", "A", "Ins")
        self.remove = command(
            tr("Remove the node"), self._remove, "trash-can-outline", "Del", "Backspace"
        )
        self.write = command(
            tr("Edit the leaf"), lambda: self.write_on(self.field), "pencil-outline", "F2"
        )
        self.left = command(tr("Move left"), partial(self._shift, -1), "arrow-left", "Shift+Left")
        self.right = command(
            tr("Move right"), partial(self._shift, 1), "arrow-right", "Shift+Right"
        )
        self.typed = command(tr("Type…"), self._ask_typed, "code-brackets", "T")
        self.generate = command(tr("Generate…"), self._ask_generated, "dice-multiple-outline", "G")
        self.best = command(tr("Best first"), partial(self._sort, True), "sort-descending", "S")
        self.worst = command(tr("Worst first"), partial(self._sort, False), "sort-ascending", "W")
        copy = command(tr("Copy the tree"), self._copy, "content-copy", "Ctrl+C")
        paste = command(tr("Paste a tree"), self._paste, "content-paste", "Ctrl+V")
        views = [
            *zoom_commands(self, self.field.zoom),
            command(tr("Show the whole tree"), self.field.fit, "fit-to-screen-outline", "Ctrl+0"),
        ]
        self._editing = [self.add, self.remove, self.write, self.left, self.right]
        whole = [self.typed, self.generate, self.best, self.worst]
        quizzing = self.quizzing
        self.commands["edit"] += [
            *self._editing,
            None,
            *whole,
            copy,
            paste,
            None,
            *quizzing.commands,
        ]
        self.commands["view"] += [self.quiz, None, *views]
        self._quiz_buttons = [
            Button(c, True) for c in (quizzing.windows, quizzing.reveal, quizzing.clear)
        ]
        self._tree_buttons = [Button(each, words=True) for each in whole]
        bar = [self.algorithm, Button(self.quiz, True), *self._tree_buttons, *self._quiz_buttons]
        self.assemble(self.field, [*bar, STRETCH], [*self._editing, None, *views], quizzing.parts)

    # The state.

    @property
    def answering(self) -> bool:
        """In a quiz the first step is the student's sheet, and the later ones give it away."""
        return self.quiz.isChecked() and not self.timeline.step

    def blank_scene(self) -> Scene:
        return Scene(Exercise(BLANK))

    def show_scene(self, scene: Scene) -> None:
        super().show_scene(scene)
        if self.quiz.isChecked():
            self._ask(self.timeline.wanted, in_scene=True)

    def place(self) -> int:
        """An edit leaves an unsolved tree unsolved."""
        return END if self.timeline.wanted else 0

    def own_view(self) -> dict[str, str]:
        quiz = "on" if self.quizzing.windows.isChecked() else "values"
        return {"quiz": quiz} if self.quiz.isChecked() else {}

    def load(self, subject: Exercise, view: Mapping[str, str]) -> None:
        self.subject, self.game, self.selected = subject, TreeGame(subject.tree), None
        self.settings, self.varied = Settings(self.settings.algorithm), RIVALS[0]
        self.quiz.setChecked(view.get("quiz", "off") != "off" and not self.comparing)
        self.quizzing.windows.setChecked(view.get("quiz") != "values")
        self.quizzing.forget()
        self.timeline.set_question(None)
        self.field.fit()

    def adopt(self, subject: Exercise, place: int) -> None:
        if subject.tree != self.game.tree:
            self.game = TreeGame(subject.tree)
        self.subject = subject
        if self.selected not in self.game.numbers:
            self.selected = None
        self.timeline.wanted = 0 if self.quiz.isChecked() else place
        self._ask(0)
        self.quizzing.invalidate()

    def make_tree(self, lane: int) -> TreeBoard:
        return TreeBoard(self, lane)

    def view_names(self) -> list[str]:
        return [*super().view_names(), "tree"]

    def view(self, name: str) -> QWidget:
        return super().view("board" if name == "tree" else name)

    # What the user does.

    def select(self, path: trees.Path | None, lane: int = 0) -> None:
        self.quizzing.commit()
        if self.quiz.isChecked():
            self.timeline.seek(0)
            self._ask(0)
        self.selected, self.quizzing.fault = path, ""
        if lane < len(records := self.inquiry.records):
            row = (
                NO_NODE if path is None else self.game.rows(records[lane])[self.game.numbers[path]]
            )
            self.inquiry.pick(lane, int(row))
        self.refresh()

    def reveal(self, step: int) -> None:
        """In a quiz, show the search as far as a step."""
        self._ask(step)
        self.timeline.restore(step)

    def _ask(self, step: int, in_scene: bool = False) -> None:
        """Open the quiz's question at a step, or close it if there is no quiz."""
        if self.quiz.isChecked():
            question = self.timeline.question or OpenQuestion(step, ("quiz",))
            in_scene = in_scene or question.in_scene
            self.timeline.set_question(question._replace(step=step, in_scene=in_scene))
        else:
            self.timeline.set_question(None)

    def tune(self, **changes: Any) -> None:
        self.quizzing.forget()
        super().tune(**changes)

    def set_tree(self, tree: trees.Tree, title: str, place: int = 0) -> None:
        """Answers belong to the tree that they were given for."""
        if tree != self.subject.tree:
            self.edit(Exercise(tree), title, place)

    def reorder(self, index: int) -> None:
        path = self.selected or ()
        self._change(trees.reorder, tr("Reorder"), index)
        self.select((*path[:-1], index))

    def write_on(self, board: TreeBoard, typed: str = "") -> None:
        """Edit the selected node: its answers in a quiz, and otherwise a leaf's number."""
        path = self.selected or ()
        node, box = trees.subtree(self.subject.tree, path), board.box_of(board.lit_node())
        if self.quiz.isChecked() and isinstance(node, tuple):
            field = self.quizzing.fields["value"]
            field.setFocus()
        elif box and not (self.quiz.isChecked() or isinstance(node, tuple)):
            text = trees.write(node)
            field = tree_forms.LeafField(board, box, text, partial(self._set_leaf, path))
        else:
            return
        field.selectAll()
        if typed:
            field.insert(typed)

    def node_menu(self, place: QPoint) -> None:
        quiz = [self.quizzing.cut, self.quizzing.reveal]
        menu = fill(QMenu(self), quiz if self.quiz.isChecked() else self._editing)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.popup(place)

    def _attempt(self, make: Callable[[], trees.Tree], title: str, new: bool = False) -> None:
        try:
            self.set_tree(make(), title, 0 if new else self.place())
        except InputError as error:
            show_error(self, say(error.text))

    def _change(self, edit: Callable[..., trees.Tree], title: str, *more: object) -> None:
        self._attempt(partial(edit, self.subject.tree, self.selected or (), *more), title)

    def _set_leaf(self, path: trees.Path, text: str) -> None:
        tree = self.subject.tree
        if path in self.game.numbers:
            self._attempt(lambda: trees.replace(tree, path, trees.parse(text)), tr("Edit the leaf"))

    def _add(self) -> None:
        self._change(trees.add_child, tr("Add a child"))

    def _remove(self) -> None:
        path = self.selected or ()
        self._change(trees.remove, tr("Remove the node"))
        self.select(path[:-1])

    def _shift(self, way: int) -> None:
        if self.selected:
            self.reorder(self.selected[-1] + way)

    def _sort(self, best_first: bool) -> None:
        self._replace(trees.sort(self.subject.tree, best_first), self.place())

    def _replace(self, tree: trees.Tree, place: int = 0) -> None:
        self.selected = None
        self.set_tree(tree, tr("Change the tree"), place)
        self.field.fit()

    def _ask_typed(self) -> None:
        tree_forms.ask_typed(self, self.subject.tree, self._replace)

    def _ask_generated(self) -> None:
        tree_forms.ask_generated(self, self._replace)

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(trees.write(self.subject.tree))

    def _paste(self) -> None:
        pasted = partial(trees.parse, QGuiApplication.clipboard().text())
        self._attempt(pasted, tr("Paste a tree"), new=True)

    def _quizzed(self) -> None:
        self.timeline.pause()
        self.compare.setChecked(False)
        self._ask(0)
        self.timeline.wanted = 0 if self.quiz.isChecked() else END
        self.quizzing.invalidate()
        self.sidebar.show_panel("quiz" if self.quiz.isChecked() else "steps")

    def _compared(self) -> None:
        if self.quiz.isChecked():
            self.quiz.setChecked(False)
            self._ask(0)
            self.timeline.wanted = END
        super()._compared()

    # Keeping up.

    def inquire(self) -> int:
        if self.quiz.isChecked() and not (self.timeline.question and self.timeline.question.step):
            self.inquiry.forget()  # No view can show a search that has not been made.
        else:
            self.inquiry.ask(Question(self.game, self.game.start(), self.searches))
        return self.inquiry.last

    def narrate(self) -> None:
        quiz, path, numbers = self.quiz.isChecked(), self.selected, self.game.numbers
        editable = not quiz and path is not None
        self.add.setEnabled(not quiz)
        self.remove.setEnabled(editable and bool(path))
        self.write.setEnabled(editable and (*(path or ()), 0) not in numbers and not self.comparing)
        for command, way in (self.left, -1), (self.right, 1):
            command.setEnabled(bool(editable and path and (*path[:-1], path[-1] + way) in numbers))
        for button in self._tree_buttons[2:]:
            button.setVisible(not quiz)
            button.defaultAction().setEnabled(not quiz)
        for button in self._quiz_buttons:
            button.setVisible(quiz)
        self.bar.resizeEvent(None)
        self.quizzing.show_fields()
        self.prompt.setText(self._hint())
        meanings = self.tree_meanings()
        if self.answering:
            self.transport.sentence.show_text(self.quizzing.sentence())
            self.transport.show_counters("")
            meanings[2:4] = [Meaning(tr("Mistake"), "bad", "disc")]
        else:
            self.tell_search()
        self.legend.show_meanings(meanings)

    def _hint(self) -> str:
        if self.quiz.isChecked():
            if self.selected is None:
                return tr("Select a node.")
            return tr("Node {node}", node=node_name(self.selected))
        return tr("Double-click a leaf to change it. Drag a node to reorder; right-click for more.")

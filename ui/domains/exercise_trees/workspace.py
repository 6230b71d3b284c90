"""An exercise tree as the board: drawn, typed or generated, searched at once, or set as a quiz."""

from collections.abc import Callable, Mapping
from functools import cached_property, partial
from typing import Any

from PySide6.QtCore import QPoint, Qt, Slot
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMenu, QWidget

from explorer.games import trees
from explorer.own_games.hosted import HostedCode
from explorer.scene import Scene
from explorer.session.exercise_trees import BLANK, ExerciseSession
from ui.domains.exercise_trees import forms as tree_forms
from ui.domains.exercise_trees.board import NO_LANE, TreeBoard
from ui.domains.exercise_trees.chance_controls import ChanceControls
from ui.domains.exercise_trees.quiz_controls import QuizControls
from ui.domains.minimax import MinimaxWorkspace
from ui.text import local, tr, with_point
from ui.toolkit.painting.legend import Meaning
from ui.toolkit.task import BackgroundTask
from ui.toolkit.widgets.commands import Button, Command, fill, zoom_commands
from ui.toolkit.widgets.controls import STRETCH, Choice
from ui.toolkit.widgets.dialogs import reported
from ui.workspace.pictures import BareFigure


class ExerciseWorkspace(MinimaxWorkspace):
    session: ExerciseSession

    def __init__(self, parent: QWidget, name: str) -> None:
        super().__init__(parent, lambda task: ExerciseSession(task, BackgroundTask(self)))
        self.quiz = Command(
            self, tr("Quiz"), self._toggle_quiz, icon="school-outline", keys=["Q"], checked=False
        )
        self.quiz_controls = QuizControls(self, self.session)
        self.chance_controls = ChanceControls(self, self.session)
        self.main_board = self._make_tree(0)
        self._add_commands()
        self.body.setSizes([7000, 3000])
        totals = self.panel(
            "comparison",
            tr("Comparison"),
            "ui.views.games.tables:Comparison",
            question=tr("How much does pruning save?"),
            shows_result=True,
        )
        totals.actions = [self.compare]
        self.set_panels(
            [
                self.panel(
                    "steps",
                    tr("Steps"),
                    "ui.views.games.exercise:Trace",
                    question=tr("What happens at each step?"),
                ),
                self.panel(
                    "quiz",
                    tr("Quiz"),
                    "ui.views.games.exercise:Mistakes",
                    question=tr("Where did I go wrong?"),
                ),
            ],
            [
                self.panel(
                    "plot",
                    tr("Growth"),
                    "ui.views.games.plots:GrowthPlot",
                    question=tr("How fast does the tree grow?"),
                    shows_result=True,
                ),
                totals,
            ],
        )
        self.session.marked.connect(partial(self.sidebar.show_panel, "quiz"))

    def _add_commands(self) -> None:
        def command(title: str, act: Callable[[], object], icon: str, *keys: Any) -> Command:
            return Command(self, title, act, icon=icon, keys=keys)

        self.add = command(tr("Add a child"), self._add, "plus", "A", "Ins")
        self.remove = command(
            tr("Remove the node"), self._remove, "trash-can-outline", "Del", "Backspace"
        )
        self.write = command(
            tr("Edit the leaf"), lambda: self.write_on(self.main_board), "pencil-outline", "F2"
        )
        self.left = command(tr("Move left"), partial(self._shift, -1), "arrow-left", "Shift+Left")
        self.right = command(
            tr("Move right"), partial(self._shift, 1), "arrow-right", "Shift+Right"
        )
        self.typed = command(tr("Type…"), self._ask_typed, "code-brackets", "T")
        self.generate = command(tr("Generate…"), self._ask_generated, "dice-multiple-outline", "G")
        self.best = command(tr("Best first"), partial(self._sort, True), "sort-descending", "S")
        self.worst = command(tr("Worst first"), partial(self._sort, False), "sort-ascending", "W")
        self.root = Choice(tr("Who is at the root"), self.session.set_root)
        copy = command(tr("Copy the tree"), self._copy, "content-copy", "Ctrl+C")
        paste = command(tr("Paste a tree"), self._paste, "content-paste", "Ctrl+V")
        views = [
            *zoom_commands(self, self.main_board.zoom),
            command(
                tr("Show the whole tree"), self.main_board.fit, "fit-to-screen-outline", "Ctrl+0"
            ),
        ]
        self._editing = [self.add, self.remove, self.write, self.left, self.right]
        whole = [self.typed, self.generate, self.best, self.worst]
        controls = self.quiz_controls
        self.commands["edit"] += [
            *self._editing,
            None,
            *self.chance_controls.commands,
            None,
            *whole,
            copy,
            paste,
            None,
            *controls.commands,
        ]
        self.commands["view"] += [self.quiz, None, *views]
        self._quiz_buttons = [
            Button(c, True) for c in (controls.windows, controls.reveal, controls.clear)
        ]
        self._tree_buttons = [Button(each, words=True) for each in whole]
        bar = [Button(self.quiz, True), *self._tree_buttons, *self._quiz_buttons, STRETCH]
        tools = [*self._editing, self.chance_controls.level, None, *views]
        self.assemble(
            self.main_board,
            self._make_tree,
            lambda first: [first, self.root, *bar],
            tools,
            controls.parts,
        )

    def _make_tree(self, lane: int) -> TreeBoard:
        board = TreeBoard(self.session, lane)
        board.menu_wanted.connect(self._show_menu)
        board.edit_wanted.connect(self.write_on)
        board.level_wanted.connect(self.chance_controls.show_menu)
        board.probabilities_wanted.connect(self.chance_controls.ask_probabilities)
        return board

    @cached_property
    def _bare_board(self) -> TreeBoard:
        board = TreeBoard(self.session, NO_LANE)
        board.setParent(self)
        board.hide()
        return board

    def bare_figure(self) -> BareFigure:
        board = self._bare_board
        players = self.meanings()[: 2 + self.session.game.has_chance]
        return BareFigure(board.draw_whole, board.natural_size(), players)

    def own_searches(self) -> dict[str, str]:
        file, settings = next(iter(self.session.files), None), self.session.settings
        if not isinstance(file, HostedCode) or self.session.quiz:
            return {}
        functions = file.host.summary.searches
        names = {settings.algorithm: str(file)} if settings.own_search else {}
        return names | {name: f"{function}()"[-32:] for name, function in functions.items()}

    def blank_scene(self) -> Scene:
        return Scene(BLANK)

    def show_view_state(self, state: Mapping[str, str]) -> None:
        self.main_board.fit()
        super().show_view_state(state)

    def view_names(self) -> list[str]:
        return [*super().view_names(), "tree"]

    def view(self, name: str) -> QWidget:
        return super().view("board" if name == "tree" else name)

    @Slot(object, str)
    def write_on(self, board: TreeBoard, typed: str = "") -> None:
        """Edit the selected node: its answers in a quiz, and otherwise a leaf's number."""
        path = self.session.path or ()
        node, box = trees.subtree(self.session.subject.tree, path), board.box_of(board.lit_node())
        if self.session.quiz and isinstance(node, tuple):
            field = self.quiz_controls.fields["value"]
            field.setFocus()
        elif box and not (self.session.quiz or isinstance(node, tuple)):
            text = local(trees.write(node))
            field = tree_forms.LeafField(board, box, text, partial(self._set_leaf, path))
        else:
            return
        field.selectAll()
        if typed:
            field.insert(typed)

    @Slot(QPoint)
    def _show_menu(self, place: QPoint) -> None:
        quiz = [self.quiz_controls.cut, self.quiz_controls.reveal]
        editing = [*self._editing, None, *self.chance_controls.commands]
        menu = fill(QMenu(self), quiz if self.session.quiz else editing)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.popup(place)

    def _attempt(self, make: Callable[[], trees.Tree], new: bool = False) -> None:
        with reported(self):
            self.session.set_tree(make(), new)

    def _change(self, edit: Callable[[trees.Tree, trees.Path], trees.Tree]) -> None:
        self._attempt(partial(edit, self.session.subject.tree, self.session.path or ()))

    def _set_leaf(self, path: trees.Path, text: str) -> None:
        text = text if "[" in text else with_point(text)  # In a list, commas separate.
        if path in self.session.game.numbers:
            self._attempt(lambda: trees.replace(self.session.subject.tree, path, trees.parse(text)))

    def _add(self) -> None:
        self._change(trees.add_child)

    def _remove(self) -> None:
        path = self.session.path or ()
        self._change(trees.remove)
        self.session.select_path(path[:-1])

    def _shift(self, way: int) -> None:
        if path := self.session.path:
            self.session.reorder(path[-1] + way)

    def _sort(self, best_first: bool) -> None:
        exercise = self.session.subject
        self._replace(trees.sort(exercise.tree, best_first, exercise.root), new=False)

    def _replace(self, tree: trees.Tree, new: bool = True) -> None:
        self.session.path = None
        self.session.set_tree(tree, new)
        self.main_board.fit()

    def _ask_typed(self) -> None:
        tree_forms.ask_typed(self, self.session.subject.tree, self._replace)

    def _ask_generated(self) -> None:
        tree_forms.ask_generated(self, self._replace)

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(trees.write(self.session.subject.tree))

    def _paste(self) -> None:
        pasted = partial(trees.parse, QGuiApplication.clipboard().text())
        self._attempt(pasted, new=True)

    def _toggle_quiz(self) -> None:
        self.session.set_quiz(self.quiz.isChecked())
        self.sidebar.show_panel("quiz" if self.session.quiz else "steps")

    def show_moment(self) -> None:
        super().show_moment()
        self.quiz.setChecked(self.session.quiz)
        roots = {name: tr("{player} first", player=title) for name, title in trees.ROOTS.items()}
        self.root.offer(roots, self.session.subject.root)
        self.root.setEnabled(not self.session.quiz)
        self.root.setVisible(self.session.game.takes_turns)
        self.chance_controls.show_state()
        quiz, path, numbers = self.session.quiz, self.session.path, self.session.game.numbers
        editable = not quiz and path is not None
        self.add.setEnabled(not quiz)
        self.remove.setEnabled(editable and bool(path))
        self.write.setEnabled(
            editable and (*(path or ()), 0) not in numbers and not self.session.comparing
        )
        for command, way in (self.left, -1), (self.right, 1):
            command.setEnabled(bool(editable and path and (*path[:-1], path[-1] + way) in numbers))
        for button in self._tree_buttons[2:]:
            button.setVisible(not quiz)
            button.command.setEnabled(not quiz)
        for button in self._quiz_buttons:
            button.setVisible(quiz)
        self.bar.fit_words()
        self.quiz_controls.show_fields()
        self.prompt.setText(self._hint())
        meanings = self.meanings()
        if self.session.answering:
            meanings = [each for each in meanings if each.colour not in ("current", "route")]
            meanings.append(Meaning(tr("Mistake"), "bad", "disc"))
        self.legend.show_meanings(meanings)

    def _hint(self) -> str:
        if self.session.quiz:
            if self.session.path is None:
                return tr("Select a node.")
            game = self.session.game
            return tr("Node {node}", node=game.letter(game.numbers[self.session.path]))
        if not self.session.pointer_edits:
            return ""
        if self.session.game.has_chance:
            return tr("Double-click a leaf or a probability to change it. Right-click for more.")
        return tr("Double-click a leaf to change it. Drag a node to reorder; right-click for more.")

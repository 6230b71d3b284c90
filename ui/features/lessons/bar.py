"""The lesson's bar above the workspace, and the editor of scenes, titles and notes inside it."""

import functools
from collections.abc import Callable, Sequence
from dataclasses import replace

from PySide6.QtCore import QSize, Qt, Slot
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QFrame, QLineEdit, QListWidget, QPlainTextEdit, QSizePolicy, QWidget

from explorer.scene import Scene
from ui.features.lessons.model import LessonModel
from ui.text import tr
from ui.toolkit.appearance import appearance
from ui.toolkit.notes.label import NoteLabel
from ui.toolkit.theme import BODY
from ui.toolkit.widgets.commands import Button, Command
from ui.toolkit.widgets.controls import Choice, ElidedLabel, column, row
from ui.workspace.window.main_window import MainWindow

HEIGHT, LEAST_HEIGHT = 96, 64


def caption(index: int, scene: Scene) -> str:
    return f"{index + 1}. {scene.title or tr('Untitled')}"


class SceneEditor(QWidget):
    def __init__(
        self,
        model: LessonModel,
        go: Callable[[int], None],
        update: Callable[[], None],
        revise: Callable[[Callable[[], object]], None],
        window: MainWindow,
    ) -> None:
        """`go` shows a scene. `update` retakes it. `revise` makes an edit and shows its result."""
        super().__init__()
        self._model, self._go, self._menus = model, go, window.menus
        self._refreshing = False
        self.scenes, self.title, self.note = QListWidget(), QLineEdit(), QPlainTextEdit()
        self.scenes.setAccessibleName(tr("Scenes"))
        self.scenes.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for field, name in (self.title, tr("Title of the scene")), (self.note, tr("Note")):
            field.setAccessibleName(name)
            field.setPlaceholderText(name)
        self.note.setTabChangesFocus(True)
        for box in self.scenes, self.note:
            box.setMinimumHeight(1)
        self._declare_commands(update, revise)
        tools = self.retake, self.earlier, self.later, self.delete, self.undo, self.redo
        buttons = [Button(tool, words=tool is self.retake) for tool in tools]
        words = column(row(self.title, *buttons, spacing=2), self.note, spacing=3)
        whole = row(self.scenes, words, grow=self.scenes)
        whole.setStretchFactor(words, 3)
        self.setLayout(whole)
        self.scenes.currentRowChanged.connect(self._choose)
        self.title.textEdited.connect(self._retitle)
        self.title.returnPressed.connect(self.note.setFocus)
        self.note.textChanged.connect(self._rewrite)
        escape = QShortcut(QKeySequence("Esc"), self)
        escape.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
        escape.activated.connect(lambda: window.workspace.setFocus())
        self._menus.undo.enabledChanged.connect(self._take_keys)
        self._menus.redo.enabledChanged.connect(self._take_keys)
        self._take_keys()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, appearance().theme.px(LEAST_HEIGHT))

    def _declare_commands(self, update: Callable[[], None], revise: Callable[..., None]) -> None:
        command, model = functools.partial(Command, self), self._model
        history = model.history
        revising = functools.partial(functools.partial, revise)
        self.retake = command(
            tr("Update"),
            update,
            icon="camera-retake-outline",
            hint=tr("Make this scene what is on show now. Its title and note stay."),
        )
        self.earlier = command(
            tr("Move the scene earlier"), lambda: model.move(model.index - 1), icon="arrow-up"
        )
        self.later = command(
            tr("Move the scene later"), lambda: model.move(model.index + 1), icon="arrow-down"
        )
        self.delete = command(
            tr("Delete the scene"), revising(model.remove), icon="trash-can-outline"
        )
        self.undo = command(tr("Undo in the lesson"), revising(history.undo), icon="undo")
        self.redo = command(tr("Redo in the lesson"), revising(history.redo), icon="redo")
        self.undo.setEnabled(history.canUndo())
        self.redo.setEnabled(history.canRedo())
        history.canUndoChanged.connect(self.undo.setEnabled)
        history.canRedoChanged.connect(self.redo.setEnabled)

    @Slot()
    def _take_keys(self) -> None:
        """The keys of Undo and Redo are the lesson's while the board has no use for them."""
        for own, board_command in (self.undo, self._menus.undo), (self.redo, self._menus.redo):
            own.setShortcuts([] if board_command.isEnabled() else board_command.shortcuts())

    def refresh(self) -> None:
        model, scene, self._refreshing = self._model, self._model.scene, True
        self.setMaximumHeight(appearance().theme.px(HEIGHT))
        captions = [caption(*each) for each in enumerate(model.scenes)]
        if captions != [self.scenes.item(i).text() for i in range(self.scenes.count())]:
            self.scenes.clear()
            self.scenes.addItems(captions)
        self.scenes.setCurrentRow(model.index)
        # Setting the same text would move the cursor of someone who is typing.
        if self.title.text() != scene.title:
            self.title.setText(scene.title)
        if self.note.toPlainText() != scene.note:
            self.note.setPlainText(scene.note)
        self.earlier.setEnabled(model.index > 0)
        self.later.setEnabled(model.index + 1 < len(captions))
        self.delete.setEnabled(len(captions) > 1)
        self._refreshing = False

    def _choose(self, index: int) -> None:
        if not self._refreshing and index >= 0:
            self._go(index)
            self.scenes.setFocus()

    def _retitle(self, title: str) -> None:
        self._model.change(replace(self._model.scene, title=title), "title")

    def _rewrite(self) -> None:
        if not self._refreshing:
            self._model.change(replace(self._model.scene, note=self.note.toPlainText()), "note")


class LessonBar(QFrame):
    def __init__(
        self,
        editor: SceneEditor,
        go: Callable[[int], None],
        previous: Command,
        following: Command,
        commands: Sequence[Command],
    ) -> None:
        super().__init__()
        self.setProperty("role", "header")
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self.name = ElidedLabel(role="muted")
        self.scenes = Choice(tr("Scene"), go)
        self.scenes.setMaximumWidth(480)
        self.note = NoteLabel(BODY + 2, lines=2, share=1 / 9)
        self.editor = editor
        walking = Button(previous), self.scenes, Button(following)
        top = row(*walking, self.name, *map(Button, commands), spacing=4, grow=self.name)
        note = row(self.note, margins=(6, 0, 6, 0))
        self.setLayout(column(top, note, self.editor, spacing=3, margins=(8, 4, 8, 5)))

    def refresh(self, model: LessonModel, note: str, editing: bool, hide_words: bool) -> None:
        """A title or a note may answer an open question, but their author can still edit them."""
        captions = {index: caption(index, scene) for index, scene in enumerate(model.scenes)}
        if hide_words and not editing:
            captions = {index: str(index + 1) for index in captions}
        self.scenes.offer(captions, model.index)
        place = tr("Scene {number} of {count}", number=model.index + 1, count=len(captions))
        self.name.setText(" · ".join(filter(None, [place, model.document.title])))
        hidden = tr("The note is hidden while a question is open.")
        self.note.setText(hidden if hide_words else note)
        self.note.setVisible(not editing)
        self.editor.setVisible(editing)
        self.editor.refresh()

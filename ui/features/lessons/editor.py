"""The editor of a lesson's scenes: their order, titles, beats, notes and pictures."""

import functools
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from PySide6.QtCore import QSize, Qt, Slot
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QLineEdit, QListWidget, QWidget

from explorer.domains.slide import Slide
from explorer.errors import InputError
from explorer.scene import END, Scene
from explorer.session.content import same
from explorer.text import Text
from ui.features.lessons.beat_list import parse_beats, with_beat, write_beats
from ui.features.lessons.model import LessonModel
from ui.features.lessons.note_fields import NoteFields
from ui.features.lessons.slides import picture_commands
from ui.text import say, tip, tr
from ui.toolkit.appearance import appearance
from ui.toolkit.widgets.commands import Button, Command, submenu
from ui.toolkit.widgets.controls import ElidedLabel, Label, column, container, named, row
from ui.toolkit.widgets.dialogs import reported
from ui.workspace.window.main_window import MainWindow

HEIGHT, SLIDE_HEIGHT, LEAST_HEIGHT = 116, 190, 64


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
        self.model, self._go, self._window, self._menus = model, go, window, window.menus
        self._refreshing = False
        self._typed: tuple[int, tuple[int, ...]] | None = None
        """The scene's index and the beats for which the text in `beats` stands."""
        self.scenes, self.fields = named(QListWidget(), tr("Scenes")), NoteFields(model)
        self.scenes.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.scenes.setMinimumHeight(1)
        self.title, self.note = named(QLineEdit(), tr("Title of the scene")), self.fields.note
        self.title.setPlaceholderText(tr("Title of the scene"))
        self.beats, self.fault = named(QLineEdit(), tr("Beats")), ElidedLabel(role="error")
        self.beats.setPlaceholderText("5, 10-14, end")
        self.beats.setToolTip(
            tip(tr("The steps at which the clicker stops before the next scene."))
        )
        self.fault.hide()
        self._declare_commands(update, revise)
        beats = row(
            Label(tr("Beats")), self.beats, Button(self.add_beat), spacing=4, margins=(8, 0, 4, 0)
        )
        self._for_search = container(row(beats, Button(self.retake, words=True), spacing=2))
        self._for_slide = Button(self.picture, words=True, role="menu")
        tools = self.earlier, self.later, self.delete, self.undo, self.redo
        top = row(
            self.title,
            self._for_search,
            self._for_slide,
            *map(Button, tools),
            spacing=2,
            grow=self.title,
        )
        top.setStretchFactor(self._for_search, 1)
        words = column(top, self.fault, self.fields, spacing=3, grow=self.fields)
        whole = row(self.scenes, words, grow=self.scenes)
        whole.setStretchFactor(words, 5)
        self.setLayout(whole)
        self.scenes.currentRowChanged.connect(self._choose)
        self.title.textEdited.connect(self._retitle)
        self.title.returnPressed.connect(self.fields.begin_typing)
        self.beats.textEdited.connect(self._keep_beats)
        self.beats.editingFinished.connect(self._show_fault)
        escape = QShortcut(QKeySequence("Esc"), self)
        escape.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
        escape.activated.connect(lambda: window.workspace.setFocus())
        self._menus.undo.enabledChanged.connect(self._take_keys)
        self._menus.redo.enabledChanged.connect(self._take_keys)
        self._take_keys()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, appearance().theme.px(LEAST_HEIGHT))

    def _declare_commands(self, update: Callable[[], None], revise: Callable[..., None]) -> None:
        command, model = functools.partial(Command, self), self.model
        history = model.history
        revising = functools.partial(functools.partial, revise)
        self.retake = command(
            tr("Update"),
            update,
            icon="camera-retake-outline",
            hint=tr("Make this scene what is on show now. Its title and note stay."),
        )
        self.add_beat = command(tr("Add a beat at this step"), self._add_beat, icon="plus")
        self.remove_picture = command(tr("Remove the picture"), lambda: self._set_picture(b""))
        sources = picture_commands(
            self._window, self._set_picture, tr("Choose a file…"), tr("Paste the picture")
        )
        self.picture = submenu(
            self, tr("Picture"), [*sources, self.remove_picture], "image-outline"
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

    @Slot()
    def _take_keys(self) -> None:
        """The keys of Undo and Redo are the lesson's while the board has no use for them."""
        for own, board_command in (self.undo, self._menus.undo), (self.redo, self._menus.redo):
            own.setShortcuts([] if board_command.isEnabled() else board_command.shortcuts())

    def refresh(self) -> None:
        model, scene, self._refreshing = self.model, self.model.scene, True
        is_slide = isinstance(scene.subject, Slide)
        self.setMaximumHeight(appearance().theme.px(SLIDE_HEIGHT if is_slide else HEIGHT))
        self._for_search.setVisible(not is_slide)
        self._for_slide.setVisible(is_slide)
        if isinstance(scene.subject, Slide):
            self._show_slide(scene.subject)
        captions = [caption(*each) for each in enumerate(model.scenes)]
        if captions != [self.scenes.item(i).text() for i in range(self.scenes.count())]:
            self.scenes.clear()
            self.scenes.addItems(captions)
        self.scenes.setCurrentRow(model.index)
        # Setting the same text would move the cursor of someone who is typing.
        if self.title.text() != scene.title:
            self.title.setText(scene.title)
        if self._typed != (model.index, scene.beats):
            self._typed = model.index, scene.beats
            self.beats.setText(write_beats(scene.beats))
            self.fault.hide()
        self.fields.refresh()
        self.earlier.setEnabled(model.index > 0)
        self.later.setEnabled(model.index + 1 < len(captions))
        self.delete.setEnabled(len(captions) > 1)
        self.undo.setEnabled(model.history.can_undo)
        self.redo.setEnabled(model.history.can_redo)
        self._refreshing = False

    def _choose(self, index: int) -> None:
        if not self._refreshing and index >= 0:
            self._go(index)
            self.scenes.setFocus()

    def _retitle(self, title: str) -> None:
        self.model.change(replace(self.model.scene, title=title), "title")

    def _last_step(self) -> int | None:
        """Of the current scene, if it is on show."""
        workspace = self._window.workspace
        shown, scene = workspace.scene(), self.model.scene
        return workspace.timeline.last if same(shown.subject, scene.subject) else None

    def _typed_beats(self) -> tuple[int, ...]:
        """Raises InputError. They are held to the last step only if that is known."""
        last, workspace = self._last_step(), self._window.workspace
        if last is None or workspace.session.task.busy or workspace.timeline.question:
            last = END
        return parse_beats(self.beats.text(), last)

    def _keep_beats(self) -> None:
        with suppress(InputError):  # The rest may be about to be typed.
            beats = self._typed_beats()
            self.fault.hide()
            self._typed = self.model.index, beats
            self.model.change(replace(self.model.scene, beats=beats), "beats")

    def _show_fault(self) -> None:
        """It must not edit the lesson, since the field may lose the focus during an undo."""
        if self.model.scenes and self.beats.isModified():
            try:
                self._typed_beats()
            except InputError as error:
                self.fault.setText(say(error.text))
                self.fault.show()

    def _add_beat(self) -> None:
        with reported(self._window):
            if (last := self._last_step()) is None:
                raise InputError(Text("This is not what the scene shows. Press Update first."))
            self.model.change(
                with_beat(self.model.scene, self._window.workspace.timeline.step, last)
            )

    def _set_picture(self, picture: bytes) -> None:
        if self.model.scenes and isinstance(slide := self.model.scene.subject, Slide):
            self.model.change(replace(self.model.scene, subject=replace(slide, picture=picture)))

    def _show_slide(self, slide: Slide) -> None:
        """Unlike showing the scene afresh, this leaves the focus with someone who is typing."""
        self.remove_picture.setEnabled(bool(slide.picture))
        workspace = self._window.workspaces.get(slide.domain)
        if workspace and workspace.session.subject is not slide:
            workspace.show_scene(self.model.scene)

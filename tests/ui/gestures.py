"""What the random user can do. Events go to a window, so Qt routes them as it would a person's."""

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QAction, QContextMenuEvent, QHelpEvent, QImage, QKeySequence, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSlider,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QDialogButtonBox,
    QFileDialog,
    QLineEdit,
    QMenu,
    QMessageBox,
    QPlainTextEdit,
    QSplitterHandle,
    QTabBar,
    QWidget,
)
from shiboken6 import isValid

from explorer.folders import RESOURCES
from explorer.formats.lessons import LESSONS
from explorer.games.catalogue import missing_package
from tests.formats.damage import damaged
from ui.domains.catalogue import DOMAINS
from ui.features.export.kinds import KINDS, kinds_for
from ui.languages.table import LANGUAGES
from ui.text import say
from ui.toolkit.painting.view import View
from ui.toolkit.widgets.commands import switch_to

TYPED_IN = QLineEdit, QPlainTextEdit, QAbstractSpinBox
CLICKED = QAbstractButton, QComboBox, QTabBar, QAbstractItemView
DRAGGED = View, QAbstractSlider, QSplitterHandle
KEYS = (
    *("Right", "Right", "Right", "Left", "Up", "Down", "Home", "End", "End", "PgUp", "PgDown"),
    *("Space", "Return", "Esc", "Tab", "Shift+Tab", "Del", "Backspace", "F2", "Shift+Right"),
    *("Shift+Up", "Shift+G", "Ctrl+A", "Ctrl+C", "Ctrl+V", *"+-.0125ABDEFLNOPRTVWY"),
)
TEXTS = (
    *("", "0", "1", "2", "3", "7", "12", "40", "-1", "2.5", "1e9", "nan", "inf", "A", "S", "Arad"),
    *("<b>&x", "a b 3", "S A 1; A G 2", "[[3,5],[2,9]]", "[1]", "e4", "1-5", "1,2,3,0"),
    *("1 2 3 4 5 6 7 8 0", "2 1 3 4 5 6 7 8 0", "7k/5Q2/6K1/8/8/8/8/8 b - - 0 1"),
    *("[[1/3:[1,2],2/3:4],max[3,chance[5,6]]]", "chance[1,[2,3]]", "1/3 2/3", "0.5 0.4"),
    *("2, 4-6, end", "# A* and *IDA*", "$h^*$ or $\\frac{$"),
)
SIZES = (1024, 768), (1280, 720), (1920, 1080), (400, 300)
LEFT, RIGHT, MIDDLE = Qt.LeftButton, Qt.RightButton, Qt.MiddleButton


class Gestures:
    def __init__(self, random, folder, note, documents):
        self.random, self.folder, self.note, self.documents = random, folder, note, documents

    def any(self, window):
        popup, dialog = QApplication.activePopupWidget(), QApplication.activeModalWidget()
        if popup:
            self._in_popup(popup)
        elif isinstance(dialog, QFileDialog):
            self._choose_file(dialog)
        elif dialog:
            self._in_dialog(dialog)
        else:
            lecturer = window.presenter.placement.lecturer
            if lecturer and lecturer.isVisible() and self.random.random() < 0.3:
                lecturer.activateWindow()
                QApplication.processEvents()
                self.random.choice((self._on_control, self._key))(lecturer)
                return
            if QApplication.activeWindow() is not window:
                window.activateWindow()  # There is no window manager to do it.
                QApplication.processEvents()
            weights = {
                self._on_board: 22,
                self._on_control: 34,
                self._key: 20,
                self._command: 15,
                self._undo: 5,
                self._on_document: self.documents,
                self._switch: 30 if window.domain == "slide" else 3,  # A slide has little to do.
                self._resize: 0.5,
                self._open_damaged: 0.5,
            }
            self.random.choices(list(weights), list(weights.values()))[0](window)

    def leave(self, window):
        """Take one step towards closing the window, saving nothing."""
        top = QApplication.activePopupWidget() or QApplication.activeModalWidget() or window
        buttons = top.buttons() if isinstance(top, QMessageBox) else []
        discard = [each for each in buttons if top.buttonRole(each) == QMessageBox.DestructiveRole]
        if discard:
            discard[0].click()
        else:
            top.close()

    def _on_board(self, window):
        board = window.workspace.board()
        if board.isVisible():
            self._point_at(board)

    def _on_control(self, top):
        kinds = TYPED_IN + CLICKED + DRAGGED
        found = [each for each in top.findChildren(QWidget) if isinstance(each, kinds)]
        found = [each for each in found if each.isVisible() and each.isEnabled()]
        found = [each for each in found if each.window() is top]
        if not found:
            return
        widget = self.random.choice(found)
        if isinstance(widget, DRAGGED):
            self._point_at(widget)
        elif isinstance(widget, TYPED_IN):
            self._type(widget)
        else:
            self._click(widget, self._spot(widget) if isinstance(widget, CLICKED[2:]) else None)

    def _command(self, window):
        """Choose from the menu bar. Closing is rare, so that a window lives long enough to leak."""
        commands = self.random.choice(list(window.menus.menus.values())).actions()
        while commands := [each for each in commands if each.isEnabled() and each.text()]:
            command = self.random.choice(commands)
            if menu := QMenu.menuInAction(command):
                menu.aboutToShow.emit()
                commands = menu.actions()
                continue
            quits = command.menuRole() == command.MenuRole.QuitRole
            if command.isVisible() and (not quits or self.random.random() < 0.2):
                self.note(f"command {command.text()}")
                command.trigger()
            return

    def _on_document(self, window):
        """Work is lost by short runs of these, which the other gestures seldom reach."""
        lessons, choice, files = window.lessons, self.random.choice, window.files
        editor = lessons.bar and lessons.document and lessons.bar.editor
        saved = sorted(self.folder.glob("saved*.json")) or [self.folder / "roads.csv"]
        foreign = "roads.csv", "cities.csv", "h.csv", "walled.txt", "mine.trace.yaml"
        language = choice(list(LANGUAGES.values()))
        acts = {
            "save": (5, window.file_menu.commands["save"].trigger),
            "new": (1, window.file_menu.commands["new"].trigger),
            "new exercise": (5, lambda: self._new_exercise(window.workspace)),
            "practise": (2, lambda: self._practise(window.workspace)),
            "present": (1, window.presenter.present.trigger),
            "undo": (1, window.menus.undo.trigger),
            "bookmark": (2, lessons.commands.add.trigger),
            "turn the lesson": (
                2,
                choice((lessons.commands.next, lessons.commands.previous)).trigger,
            ),
            "close the lesson": (2, lessons.commands.finish.trigger),
            "open a lesson": (0.7, lambda: files.open(choice(LESSONS[:4]))),
            "open a saved file": (1, lambda: files.open(choice(saved))),
            "open another format": (0.7, lambda: files.open(self.folder / choice(foreign))),
            f"speak {language}": (0.3, lambda: _trigger(window, language)),
        }
        for command in lessons.commands.slides.menu().actions():
            acts[command.text()] = 0.7, command.trigger
        if why := getattr(getattr(window.workspace, "controls", None), "why", None):
            acts["why this move"] = 5, why.trigger
            acts["play a move"] = 8, lambda: self._play(window.workspace)
        acts["export"] = 3, lambda: self._export(window)
        if until := getattr(window.workspace, "until", None):
            acts["run until"] = 3, until.command.trigger
        acts["copy a picture"] = 0.5, self._copy_picture
        search = RESOURCES / "python" / choice(("astar_with_a_bug.py", "search_starter.py"))
        acts["open a search"] = 1.5, lambda: files.open(search)
        for bar in window.own_code.bars:
            if bar.workspace is window.workspace and bar.searches():
                acts["check the search"] = 4, choice(list(bar.checks.values())).trigger
                acts["close the search"] = 1, bar.remove.trigger
        if editor:
            acts["write in the lesson"] = 4, lambda: self._write_in_lesson(lessons)
            acts["change the picture"] = 0.7, choice(editor.picture.menu().actions()).trigger
        for name in ("undo", "redo", "delete", "retake", "add_beat") if editor else ():
            acts[f"lesson: {name}"] = (3 if name == "undo" else 0.7), getattr(editor, name).trigger
        [name] = self.random.choices(list(acts), [weight for weight, _ in acts.values()])
        self.note(name)
        acts[name][1]()

    def _write_in_lesson(self, lessons):
        switch_to(lessons.commands.edit, True)
        kinds = QLineEdit, QPlainTextEdit
        fields = [each for kind in kinds for each in lessons.bar.findChildren(kind)]
        if fields := [each for each in fields if each.isVisible()]:
            self._type(self.random.choice(fields))

    def _export(self, window):
        """Any kind that the Export menu offers here. Later gestures work its dialog."""
        kind = self.random.choice(kinds_for(window.workspace))
        self.note(f"export {kind}")
        _trigger(window, say(KINDS[kind].title) + "…")

    def _copy_picture(self):
        image = QImage(self.random.randint(1, 900), 60, QImage.Format_RGB32)
        image.fill(self.random.randrange(1 << 24))
        image.save(str(self.folder / "figure.png"))
        QApplication.clipboard().setImage(image)

    def _new_exercise(self, workspace):
        if "practice" in workspace.view_names():
            workspace.sidebar.show_panel("practice")
            workspace.view("practice").make.click()
            workspace.view("practice")._task.wait()

    def _practise(self, workspace):
        if "practice" in workspace.view_names():
            workspace.sidebar.show_panel("practice")
            panel = workspace.view("practice")
            for button in (
                (panel.quiz.hint, panel.quiz.tell) if panel.begin.isChecked() else [panel.begin]
            ):
                button.click()

    def _play(self, workspace):
        if moves := workspace.main_board.moves:
            workspace.session.make_move(self.random.choice(moves))

    def _undo(self, window):
        self._press(window, self.random.choice(("Ctrl+Z", "Ctrl+Z", "Ctrl+Shift+Z")))

    def _switch(self, window):
        listed = [name for name, domain in DOMAINS.items() if domain.listed or name == "world"]
        listed = [name for name in listed if not missing_package(name)]
        domain = self.random.choice(listed + listed[:3] * 2)
        self.note(f"enter {domain}")
        window.open_tab(domain)

    def _open_damaged(self, window):
        data = damaged(b"".join(window.files.tab.encode()), self.random)
        (path := self.folder / "damaged.json").write_bytes(data)
        self.note(f"open {data[:500]}")
        window.files.open(path)

    def _resize(self, window):
        if not window.isFullScreen():
            self.note(f"resize to {(size := self.random.choice(SIZES))}")
            window.resize(*size)

    def _key(self, top):
        self._press(top, self.random.choice(KEYS))

    def _in_popup(self, popup):
        chance = self.random.random()
        if chance < 0.1:
            self.note("dismiss a popup")
            popup.close()
        elif isinstance(popup, QMenu) and popup.actions():
            action = self.random.choice(popup.actions())
            self.note(f"menu item {action.text()}")
            self._click(popup, popup.actionGeometry(action).center())
        elif chance < 0.9:
            self._on_control(popup)
        else:
            self._key(popup)

    def _in_dialog(self, dialog):
        if QApplication.activeWindow() is not dialog:
            dialog.activateWindow()
            QApplication.processEvents()
            if not isValid(dialog):
                return
        chance, box = self.random.random(), dialog.findChild(QDialogButtonBox)
        if hasattr(dialog, "add_path") and chance > 0.8:
            self.note("fill in the paths of homework")
            table = self.random.choice(("class.csv", "class.csv", "h.csv"))
            for field in dialog.paths:
                is_folder = field is dialog.folder
                field.setText(
                    str(self.folder.parent / "homework" if is_folder else self.folder / table)
                )
        elif chance < 0.06:
            self._press(dialog, "Esc")
        elif chance < 0.16:
            self._press(dialog, "Return")
        elif chance < 0.3 and box and box.buttons():
            self._click(self.random.choice(box.buttons()))
        else:
            self._on_control(dialog)

    def _choose_file(self, dialog):
        """The chooser is Qt's own, and a stray click in it could reach any file, so only type."""
        python = "*.py" in dialog.selectedNameFilter() and len(dialog.nameFilters()) == 1
        if dialog.acceptMode() == QFileDialog.AcceptSave:
            dialog.setOption(QFileDialog.DontConfirmOverwrite)
            dialog.selectNameFilter(chosen := self.random.choice(dialog.nameFilters()))
            dialog.filterSelected.emit(chosen)
            path = self.folder / f"saved{self.random.randrange(4)}{'.py' * python}"
        elif "*.webp" in dialog.selectedNameFilter() and (self.folder / "figure.png").exists():
            path = self.folder / self.random.choice(("figure.png", "figure.png", "h.csv"))
        elif python:
            path = self.random.choice(sorted((RESOURCES / "python").glob("*.py")))
        else:
            files = [each for each in sorted(self.folder.iterdir()) if "-0" not in each.name]
            path = self.random.choice([each for each in files if each.suffix != ".part"])
        self.note(f"{dialog.windowTitle()}: {path.name}")
        if self.random.random() < 0.1:
            dialog.reject()
        else:
            dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
            dialog.accept()

    def _spot(self, widget):
        return QPoint(*(self.random.randrange(max(1, side)) for side in widget.size().toTuple()))

    def _click(self, widget, spot=None):
        if isinstance(widget, QAbstractButton) and spot is None:
            spot = QPoint(min(10, widget.width() // 2), widget.height() // 2)
        handle, spot = _in_window(widget, spot or widget.rect().center())
        self.note(f"click {_name(widget)} at {spot.toTuple()}")
        QTest.mouseMove(handle, spot)
        if isValid(handle):
            QTest.mouseClick(handle, LEFT, Qt.NoModifier, spot)

    def _point_at(self, widget):
        weights = {"click": 8, "drag": 5, "double": 2, "hover": 2, "wheel": 2, "menu": 1, "tip": 1}
        how = self.random.choices(list(weights), list(weights.values()))[0]
        button = self.random.choices((LEFT, RIGHT, MIDDLE), (12, 2, 1))[0]
        held = self.random.choices((Qt.NoModifier, Qt.ShiftModifier, Qt.ControlModifier), (8, 1, 1))
        local = self._spot(widget)
        (handle, spot), on_screen = _in_window(widget, local), widget.mapToGlobal(local)
        self.note(f"{how} {button.name} on {_name(widget)} at {local.toTuple()}")
        if how == "click":
            QTest.mouseClick(handle, button, held[0], spot)
        elif how == "double":
            QTest.mouseDClick(handle, LEFT, held[0], spot)
        elif how == "hover":
            QTest.mouseMove(handle, spot)
        elif how == "drag":
            self._drag(widget, button, held[0], spot)
        elif how == "wheel":
            turn = QPoint(0, self.random.choice((-1200, -120, 120, 1200)))
            where = QPointF(local), QPointF(on_screen), QPoint(), turn
            event = QWheelEvent(*where, Qt.NoButton, held[0], Qt.NoScrollPhase, False)
            QApplication.sendEvent(widget, event)
        elif how == "menu":
            event = QContextMenuEvent(QContextMenuEvent.Mouse, local, on_screen)
            QApplication.sendEvent(widget, event)
        else:
            QApplication.sendEvent(widget, QHelpEvent(QEvent.ToolTip, local, on_screen))

    def _drag(self, widget, button, held, start):
        """It may leave the widget, and a key may be pressed on the way."""
        top = widget.window()
        handle, spots = (
            top.windowHandle(),
            [_in_window(widget, self._spot(widget))[1] for _ in "ab"],
        )
        if self.random.random() < 0.2:
            spots[1] = self._spot(top)
        QTest.mousePress(handle, button, held, start)
        for spot in spots:
            if isValid(top):
                QTest.mouseMove(handle, spot)
            if isValid(top) and self.random.random() < 0.08:
                self.random.choice((self._key, self._undo))(top)
        if isValid(top):
            QTest.mouseRelease(handle, button, held, spots[-1])

    def _type(self, widget):
        text = self.random.choice(TEXTS[1:8] if self.random.random() < 0.4 else TEXTS)
        self.note(f"type {text!r} in {_name(widget)}")
        widget.setFocus()
        if self.random.random() < 0.7:
            widget.selectAll()
        QTest.keyClicks(widget, text)
        if isValid(widget):
            self._press(widget.window(), self.random.choice(("Return", "Tab", "Up")))

    def _press(self, top, keys):
        self.note(f"press {keys}")
        combination = QKeySequence(keys)[0]
        QTest.keyClick(top.windowHandle(), combination.key(), combination.keyboardModifiers())


def _trigger(window, text):
    next(each for each in window.findChildren(QAction) if each.text() == text).trigger()


def _in_window(widget, spot):
    top = widget.window()
    return top.windowHandle(), widget.mapTo(top, spot) if widget is not top else spot


def _name(widget):
    text = widget.text() if isinstance(widget, QAbstractButton) else ""
    return f"{type(widget).__name__} {widget.accessibleName() or text}".strip()

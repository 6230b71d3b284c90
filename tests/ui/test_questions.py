"""While a question is open, nothing that the window shows, draws or exports holds its answer."""

import re
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QBuffer, QEvent, QPoint, QRectF, Qt
from PySide6.QtGui import QHelpEvent, QPainter
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtWidgets import QApplication, QLabel, QToolTip, QWidget

from explorer.errors import InputError
from explorer.session.selection import Pick
from explorer.text import Text
from ui.domains.routes.panels import PANELS, PanelKind
from ui.features.export.picture import ExportPicture
from ui.features.export.request import WINDOW, PictureStyle, Request
from ui.features.export.texts import writing
from ui.toolkit.painting.pdf import Pdf
from ui.views.practice import panel as practice
from ui.views.practice import sheet

LEFT, Key = Qt.MouseButton.LeftButton, Qt.Key
# A* on Romania, once Arad and Sibiu have been taken. No road and no h has one of these lengths.
WAITING = {"220", "413", "239", "415", "291", "671", "447", "449"}
LATER = {"317", "417", "418", "450", "526"}


def drawn(picture):
    file, generator = QBuffer(), QSvgGenerator()
    generator.setOutputDevice(file)
    with QPainter(generator) as painter:
        picture.draw(painter, QRectF(0, 0, 1280, 720))
    svg = ElementTree.fromstring(file.data().data())
    return [text for node in svg.iter() if node.tag.endswith("text") for text in node.itertext()]


def written(window):
    """What the widgets in sight say of themselves."""
    texts = [QToolTip.text()]
    for widget in filter(QWidget.isVisible, window.findChildren(QWidget)):
        texts += [widget.toolTip(), widget.statusTip(), widget.whatsThis()]
        texts += [widget.accessibleName(), widget.accessibleDescription()]
        texts += [widget.text()] if isinstance(widget, QLabel) else []
    return texts


def all_text(window, qtbot):
    """From the window, from every panel within reach, and from what can be exported."""
    workspace, texts = window.workspace, []
    for name in workspace.view_names():
        workspace.sidebar.show_panel(name)
        QApplication.processEvents()
        workspace.settle()
        texts += written(window) + drawn(ExportPicture(workspace, PictureStyle(name, legend=True)))
    board = workspace.focusProxy()
    for x in range(10, board.width(), 30):
        for y in range(10, board.height(), 30):
            point = QPoint(x, y)
            qtbot.mouseMove(board, point)
            tooltip = QHelpEvent(QEvent.Type.ToolTip, point, board.mapToGlobal(point))
            QApplication.sendEvent(board, tooltip)
            texts += [
                QToolTip.text(),
                *(each.text() for each in workspace.findChildren(QLabel) if each.isVisible()),
            ]
    if workspace.routes:
        request = Request(Path("trace.csv"), steps=range(workspace.timeline.last + 1))
        with suppress(InputError):
            texts += writing(workspace, request)(lambda share: None)
    return " | ".join(
        texts + written(window) + drawn(ExportPicture(workspace, PictureStyle(WINDOW)))
    )


def numbers(text):
    return set(re.findall(r"\d+", text))


def clicking_every_city(window, qtbot):
    workspace, texts = window.workspace, []
    for state in range(workspace.session.problem.state_count):
        workspace.session.select(Pick(state), reveal=True)
        texts += written(window) + drawn(ExportPicture(workspace, PictureStyle()))
    return " | ".join([*texts, all_text(window, qtbot)])


def practise(window, qtbot, steps):
    workspace = window.workspace
    workspace.sidebar.show_panel("practice")
    workspace.settle()
    workspace.timeline.seek(0)
    panel = workspace.view("practice")
    qtbot.mouseClick(panel.begin, LEFT)
    for _ in range(steps):
        qtbot.mouseClick(panel.quiz.hint, LEFT)
        qtbot.mouseClick(panel.quiz.tell, LEFT)
    return panel


def careless_panel(session):
    """It knows nothing of questions, and works the answer out for itself."""
    return QLabel(f"The best route costs {session.answer_key.cost:.0f}")


@pytest.fixture
def romania(window, monkeypatch):
    monkeypatch.setitem(PANELS, "new", PanelKind(Text("New"), f"{__name__}:careless_panel", True))
    window.files.open("romania")
    workspace = window.workspace
    workspace.board_column.addWidget(strip := QLabel())
    session = workspace.session

    def tell_all():
        run = session.run
        strip.setText(f"{run.cost} {run.f(run.record.taken[1:])} {run.f(run.frontier(run.steps))}")

    session.moment_changed.connect(tell_all)
    workspace.settle()
    return workspace


@pytest.mark.parametrize("compared", [False, True])
def test_practice_hides_the_answer_from_every_view(window, qtbot, romania, compared):
    if compared:
        romania.compare.trigger()
        romania.session.activate(0)
    romania.timeline.seek(2)
    assert numbers(all_text(window, qtbot)) >= WAITING | {"417", "418"}
    panel = practise(window, qtbot, 2)
    for key in Key.Key_Right, Key.Key_End, Key.Key_Space, Key.Key_BracketRight:
        qtbot.keyClick(romania.focusProxy(), key)
    assert romania.transport.place.text() == "2 / 2" and not romania.timeline.playing
    assert "ask for a hint" in panel.feedback.text()
    text = clicking_every_city(window, qtbot)
    assert "393" in text and not numbers(text) & (WAITING | LATER)
    qtbot.mouseClick(panel.begin, LEFT)
    assert numbers(all_text(window, qtbot)) >= WAITING | {"418"}


def test_the_order_of_the_frontier_is_not_to_be_had(window, qtbot, romania):
    practise(window, qtbot, 2)
    moment = romania.session.moment()
    states = moment.run.record.state[moment.queue].tolist()
    assert len(states) == 5 and states == sorted(states)
    with pytest.raises(InputError, match="open question"):
        list(writing(romania, Request(Path("trace.csv"), steps=[1]))(lambda share: None))


def test_a_clicked_cell_keeps_its_numbers_to_itself(window, qtbot):
    practise(window, qtbot, 2)
    session, board = window.workspace.session, window.workspace.boards.active_board
    for state in session.run.record.state[session.moment().frontier].tolist():
        x, y = session.problem.xy(state)
        qtbot.mouseClick(board, LEFT, pos=board.transform().point(x + 0.5, y + 0.5).toPoint())
        assert f"({x}, {y})   f = ? + ? = ?" in written(window)


def test_a_selected_puzzle_board_does_not_work_out_its_h(window, qtbot):
    window.files.open("textbook-puzzle")
    practise(window, qtbot, 1)
    session = window.workspace.session
    session.select(Pick(int(session.run.record.state[1]), 1), reveal=True)
    shown = " ".join(drawn(ExportPicture(window.workspace, PictureStyle())))
    assert "Selected" in shown and not numbers(shown) & {"17", "19", "18", "20"}


def test_the_last_answer_brings_the_verdict(window, qtbot, romania):
    practise(window, qtbot, 6)
    assert "418" in numbers(all_text(window, qtbot))


def test_what_comes_next_hides_the_note_and_all_that_follows(window, qtbot, romania):
    window.files.open("road-to-bucharest")
    window.presenter.clicker_handler.go(1, 1)
    window.workspace.settle()
    qtbot.keyClick(window, Key.Key_F5)
    assert "so it goes next" in all_text(window, qtbot)
    qtbot.keyClick(window, Key.Key_N)
    text = clicking_every_city(window, qtbot)
    assert "Waiting, by name" in text and "goes next" not in text
    assert not numbers(text) & (LATER | {"413", "415"})
    qtbot.keyClick(window, Key.Key_PageUp)
    assert "so it goes next" in all_text(window, qtbot)


def test_practice_hides_a_note_unless_it_was_written_for_the_practice(window, qtbot, romania):
    window.files.open("road-to-bucharest")
    lessons = window.presenter.clicker_handler
    lessons.go(1, 1)
    panel = practise(window, qtbot, 1)
    assert not re.search("goes next|Out of Arad", all_text(window, qtbot))
    lessons.bookmark()
    lessons.model.change(replace(lessons.model.scene, note="Your turn."))
    lessons.commands.edit.trigger()
    lessons.go(1, 1)
    assert not panel.begin.isChecked() and "goes next" in all_text(window, qtbot)
    lessons.go(2)
    assert panel.begin.isChecked() and "Your turn." in all_text(window, qtbot)
    qtbot.keyClick(window, Key.Key_F5)
    assert "Your turn." in all_text(window, qtbot) and panel.quiz.tell.isVisible()


def test_end_answers_the_presenters_question(window, qtbot, romania):
    romania.timeline.seek(2)
    for key in Key.Key_F5, Key.Key_N, Key.Key_End:
        qtbot.keyClick(window, key)
    assert (romania.timeline.step, romania.timeline.question) == (6, None)


@pytest.mark.parametrize("source", ["tictactoe", "tree", "battleship", "dominoes", "puzzle"])
def test_every_workspace_ends_at_the_presenters_question(window, qtbot, source):
    window.enter(source)
    workspace, timeline = window.workspace, window.workspace.timeline
    if source == "tictactoe":
        workspace.session.set_mode(True)
    workspace.settle()
    timeline.seek(1)
    last, names = timeline.last, workspace.view_names()
    qtbot.keyClick(window, Key.Key_F5)
    QApplication.processEvents()
    qtbot.keyClick(window, Key.Key_N)
    assert timeline.last == 1 < last and not workspace.sidebar.panels
    qtbot.keyClick(window, Key.Key_N)
    assert (timeline.step, timeline.last, workspace.view_names()) == (2, last, names)


def test_the_quiz_on_a_tree_hides_its_search(window, qtbot):
    window.files.open("tree:[[731,955],[642,888]]")
    workspace = window.workspace
    workspace.timeline.to_end()
    solved = all_text(window, qtbot)
    assert "≤ 642" in solved and "Best move" in solved
    workspace.quiz.trigger()
    for key in Key.Key_Right, Key.Key_End:
        qtbot.keyClick(workspace.main_board, key)
    for node in range(7):
        qtbot.mouseClick(
            workspace.main_board, LEFT, pos=workspace.main_board.box_of(node).center().toPoint()
        )
        leaves = [
            text for text in drawn(ExportPicture(workspace, PictureStyle(WINDOW))) if "731" in text
        ]
        assert leaves == ["731"]
    text = all_text(window, qtbot)
    assert "≤" not in text and "Best move" not in text
    assert workspace.transport.place.text() == "0 / 0"


def test_a_mistake_in_the_quiz_is_shown_as_far_as_its_step(window):
    window.files.open("tree:[[3,5],[2,9]]")
    workspace, timeline = window.workspace, window.workspace.timeline
    workspace.quiz.trigger()
    workspace.quiz_controls.check.trigger()
    workspace.settle()
    workspace.session.select_path((0,))
    workspace.quiz_controls.reveal.trigger()
    workspace.settle()
    assert workspace.main_board.text_at(1).value == "3" and 0 < timeline.step == timeline.last
    assert workspace.main_board.text_at(4).value == ""
    workspace.session.select_path((1,))
    assert timeline.last == 0 and not workspace.session.runs


@pytest.fixture
def exercise(window, qtbot, romania, monkeypatch, tmp_path):
    """The panel with an exercise made, and Sheet… saving to quiz.pdf."""
    romania.sidebar.show_panel("practice")
    romania.settle()
    panel = romania.view("practice")
    qtbot.mouseClick(panel.activities["exercise"], LEFT)
    panel.seed.setValue(987654)
    qtbot.mouseClick(panel.make, LEFT)
    romania.settle()
    panel.names = []

    def choose(parent, title, name, formats):
        panel.names.append(name)
        return tmp_path / "quiz.pdf", formats[0]

    monkeypatch.setattr(practice, "file_to_save", choose)
    return panel


def test_the_sheet_holds_neither_the_key_nor_its_seed(exercise, romania, monkeypatch, tmp_path):
    pages, add = [], Pdf.add
    monkeypatch.setattr(
        sheet.Pdf, "add", lambda pdf, page: (pages.append(drawn(page)), add(pdf, page))
    )
    romania.timeline.to_end()
    romania.settle()
    exercise.save.click()
    student, teacher = (" ".join(page) for page in pages)
    assert "987654" in teacher and "Solved" in teacher and "→" in teacher
    assert not re.search("987|654|Solved|→", student + exercise.names[0])
    assert "f=" in teacher and "f=" not in student
    files = [(tmp_path / name).read_bytes() for name in ("quiz.pdf", "quiz-key.pdf")]
    marks = "987654".encode("utf-16-be"), b"987654"
    assert [any(mark in file for mark in marks) for file in files] == [False, True]
    assert romania.session.moment().solved


@pytest.mark.parametrize("allowed", [False, True])
def test_an_older_key_is_replaced_only_if_allowed(exercise, monkeypatch, tmp_path, allowed):
    (tmp_path / "quiz-key.pdf").write_bytes(b"older")
    monkeypatch.setattr(practice, "may_overwrite", lambda parent, question: allowed)
    exercise.save.click()
    assert ((tmp_path / "quiz-key.pdf").read_bytes() != b"older") == allowed
    assert (tmp_path / "quiz.pdf").exists() == allowed


def test_students_do_not_begin_on_the_teachers_seed(romania):
    panels = [practice.PracticePanel(romania.session, romania.boards, print) for _ in range(3)]
    assert len({panel.seed.value() for panel in panels}) > 1


@pytest.fixture
def tied(window, tmp_path):
    (path := tmp_path / "tied.txt").write_text("S A 1\nS B 1\nA G 5\nB G 6\n")
    window.files.open(path)
    return window.workspace


def test_no_tie_tells_the_f_of_a_node_that_waits(window, qtbot, tied):
    panel = practise(window, qtbot, 2)
    assert "of 2 tied" not in all_text(window, qtbot)
    qtbot.mouseClick(panel.begin, LEFT)
    assert "of 2 tied" in all_text(window, qtbot)


def test_a_table_says_when_the_ties_are_the_students(window, qtbot, tied):
    def exported():
        tied.settle()
        lines = list(writing(tied, Request(Path("trace.csv"), steps=[2]))(lambda share: None))
        return "by hand" in lines[0], lines[1].split(",")[1]

    panel = practise(window, qtbot, 1)
    panel.quiz.node.setCurrentText("B")
    for field, value in zip(panel.quiz.numbers.values(), "101", strict=True):
        field.setText(value)
    qtbot.mouseClick(panel.quiz.check, LEFT)
    for _ in range(2):
        tied.settle()
        qtbot.mouseClick(panel.quiz.hint, LEFT)
        qtbot.mouseClick(panel.quiz.tell, LEFT)
    assert exported() == (True, "B")
    qtbot.mouseClick(panel.begin, LEFT)
    assert exported() == (False, "A")

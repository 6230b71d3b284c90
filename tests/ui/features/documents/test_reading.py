"""The line on how a file was read, reading it another way, and tables of h."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QListView, QRadioButton

from explorer.formats.parsing.reading import ENCODINGS
from explorer.scene import Decision, Reading
from explorer.text import Text
from ui.features.documents.answers import Answers, revised
from ui.toolkit.appearance import appearance

ROADS = "from,to,km,cost\nA,B,10,1\nB,C,20,2\nA,C,50,9\n"


@pytest.fixture
def bar(window):
    return window.reading_bar


@pytest.fixture
def opened(window, tmp_path):
    def open_text(text=ROADS, name="roads.csv", encoding="utf-8", **options):
        (path := tmp_path / name).write_bytes(text.encode(encoding))
        window.files.open(path, **options)
        return path

    return open_text


def graph(window):
    return window.workspaces["graph"].session.problem


def answering(**answers):
    def fill_in(form):
        for option, answer in answers.items():
            form.fields[option].choose(answer)
            form.fields[option].activated.emit(form.fields[option].currentIndex())
        QTest.keyClick(form, Qt.Key_Return)

    return fill_in


def test_the_line_is_there_while_it_describes_what_is_on_show(window, bar, opened, qtbot):
    assert not bar.isVisible()
    opened(name="a&b.csv")
    assert bar.isVisible() and "a&b.csv" in bar.line.text() and "3 nodes" in bar.line.text()
    window.enter("grid")
    assert not bar.isVisible()
    window.enter("graph")
    window.presenter.enter()
    assert not bar.isVisible()
    window.presenter.leave()
    assert bar.isVisible()
    window.workspace.editor.typed.add_line("C D 1")
    qtbot.waitUntil(bar.isHidden)
    window.menus.undo.trigger()
    qtbot.waitUntil(bar.isVisible)
    bar.dismiss.trigger()
    window.files.show_state()
    assert not bar.isVisible() and window.file_menu.commands["reread"].isEnabled()
    window.files.open("romania")
    assert not window.file_menu.commands["reread"].isEnabled()


def test_a_long_line_takes_more_rows_and_not_smaller_type(window, bar, opened, qtbot):
    opened(
        ROADS.replace("A", "Amsterdam " * 12).replace("C", "Copenhagen " * 12), "x" * 99 + ".csv"
    )
    size = appearance().theme.font().pixelSize()
    qtbot.waitUntil(lambda: bar.line.height() > 3 * size)
    assert bar.line.fitting_font().pixelSize() == size and window.size().toTuple() == (1280, 720)


def test_the_board_stays_still_until_a_stroke_ends(window, bar, opened, edit, qtbot):
    opened("S..\n..G\n", "maze.txt")
    QTest.mousePress(
        window.windowHandle(), Qt.LeftButton, pos=bar.line.mapTo(window, bar.line.pos())
    )
    edit(window)
    assert bar.isVisible()
    QTest.mouseRelease(window.windowHandle(), Qt.LeftButton)
    qtbot.waitUntil(bar.isHidden)


def test_answers_add_up_from_one_reading_to_the_next(window, bar, user, opened):
    opened()
    user.will(answering(cost="km"))
    bar.again.click()
    assert list(graph(window).network.costs) == [10, 20, 50]
    user.will(answering(edges="one-way"))
    bar.again.click()
    assert list(graph(window).network.costs) == [10, 20, 50]
    assert "3 one-way edges" in bar.line.text() and not window.files.tab.modified


def test_another_encoding_keeps_the_other_answers(window, bar, user, opened):
    opened(ROADS.replace("B", "Niterói"), encoding="cp1252", cost="km")
    user.will(answering(encoding="cp1251"))
    bar.again.click()
    assert "Niterуi" in list(graph(window).network.names)
    assert list(graph(window).network.costs) == [10, 20, 50]


def test_another_kind_drops_the_answers_that_have_no_bearing(window, bar, user, opened):
    opened("1,2,1\n2,3,1\n3,4,1\n", "m.csv", read_as="grid", moves=8)
    assert window.domain == "grid"
    user.will(answering(read_as="edges"))
    bar.again.click()
    assert window.domain == "graph" and len(user.read) == 1


def test_only_answers_before_the_first_change_are_firm():
    decisions = tuple(Decision(name, Text("?"), {}, "") for name in ("edges", "cost", "decimal"))
    given = {"edges": "a", "decimal": "b", "encoding": "c", "start": "S"}
    assert revised(given, Reading(Text("?"), decisions), {"cost": "d"}) == Answers(
        {"edges": "a", "encoding": "c", "start": "S", "cost": "d"}, {"decimal": "b"}
    )


def test_reading_again_asks_about_edits_and_a_failure_loses_nothing(window, user, opened):
    path = opened()
    window.workspace.editor.typed.add_line("C D 1")
    edited = graph(window)
    user.will(answering(cost="km"), "Cancel")
    window.file_menu.commands["reread"].trigger()
    assert graph(window) is edited and "save the changes" in user.read[-1]
    path.unlink()
    user.will(answering(cost="km"), "OK")
    window.file_menu.commands["reread"].trigger()
    user.finish()
    assert graph(window) is edited and "no such file" in user.read[-1]


def test_an_encoding_can_be_chosen_when_opening_fails(window, user, tmp_path):
    (path := tmp_path / "roads.csv").write_bytes(ROADS.replace("B", "Łódź").encode("cp1250"))

    def central_european(dialog):
        view = dialog.findChild(QListView)
        view.setCurrentIndex(view.model().index(list(ENCODINGS).index("cp1250")))
        dialog.accept()

    user.will("Choose an encoding…", central_european)
    window.files.open(path, encoding="utf-8")
    assert "Łódź" in list(graph(window).network.names)


@pytest.fixture
def table(tmp_path):
    (path := tmp_path / "h.csv").write_text("A,3\nB,2\nC,0\n")
    return path


def as_table(question):
    [button] = [each for each in question.findChildren(QRadioButton) if "of h" in each.text()]
    button.click()
    question.accept()


@pytest.mark.parametrize("by_command", [True, False])
def test_a_table_of_h_is_one_edit_of_the_graph(window, bar, user, opened, table, qtbot, by_command):
    assert not window.file_menu.commands["table"].isEnabled()
    opened()
    before, session = graph(window), window.workspace.session
    session.change(heuristic="zero")
    if by_command:
        user.will(table)
        window.file_menu.commands["table"].trigger()
    else:
        user.will(as_table)
        window.files.open(table)
    assert list(graph(window).network.table) == [3, 2, 0] and session.settings.heuristic == "table"
    assert "h.csv" in bar.line.text() and window.files.tab.name == "roads.csv"
    assert window.files.tab.modified
    window.menus.undo.trigger()
    qtbot.waitUntil(lambda: "roads.csv" in bar.line.text())
    assert graph(window) is before


def test_the_command_line_can_name_a_table_of_h(window, opened, table):
    opened(heuristic=str(table))
    assert list(graph(window).network.table) == [3, 2, 0]
    assert window.workspace.session.settings.heuristic == "table"


def test_a_table_for_other_nodes_changes_nothing(window, user, table):
    window.enter("graph")
    before = graph(window)
    user.will(table, "OK")
    window.file_menu.commands["table"].trigger()
    user.finish()
    assert graph(window) is before and "h.csv" in user.read[-1]


def test_a_table_of_h_needs_a_graph(window, user, table):
    user.will(as_table, "OK")
    window.files.open(table)
    user.finish()
    assert "Open the graph first" in user.read[-1]

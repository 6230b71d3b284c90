"""A tab's workspace is made in steps, between which the user can do anything."""

from PySide6.QtWidgets import QDialog

from ui.toolkit.task import busy_tasks


def checked(window):
    return [name for name, entry in window.header.entries.items() if entry.isChecked()]


def test_a_click_on_a_new_tab_ends_on_its_example_with_its_panels(window, qtbot):
    window.header.entries["graph"].trigger()
    assert window.domain == "grid"
    qtbot.waitUntil(lambda: window.domain == "graph", timeout=30_000)
    qtbot.waitUntil(lambda: all(each.made for each in window.workspace.sidebar.visible_panels()))
    assert window.files.tab.name == "Romania" and checked(window) == ["graph"]


def test_work_that_is_opened_meanwhile_is_not_replaced_by_the_example(window, qtbot):
    window.header.entries["graph"].trigger()
    window.files.open("exam")
    problem = window.workspace.session.problem
    window.header.entries["puzzle"].trigger()
    window.header.entries["grid"].trigger()
    qtbot.waitUntil(lambda: not busy_tasks(window), timeout=30_000)
    assert window.workspaces["graph"].session.problem is problem
    assert window.domain == "grid" and checked(window) == ["grid"]


def test_the_workspace_never_changes_under_a_dialog(window, qtbot):
    window.file_menu.open_example("exam")
    (dialog := QDialog(window)).open()
    qtbot.waitUntil(lambda: not busy_tasks(window), timeout=30_000)
    assert window.domain == "grid" and checked(window) == ["grid"]
    dialog.reject()
    window.file_menu.open_example("exam")
    assert window.files.tab.name == "An exam graph"

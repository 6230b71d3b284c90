import pytest
from PySide6.QtWidgets import QToolButton

from explorer.session.timeline import OpenQuestion


def entries(window):
    menu = window.menus.panels
    menu.aboutToShow.emit()
    return {each.text().partition(":")[0]: each for each in menu.actions() if each.text()}


def test_the_menu_keeps_its_place_and_its_order(window):
    menu = window.menus.show_panels
    (button,) = (b for b in window.header.findChildren(QToolButton) if b.defaultAction() is menu)
    first, place = list(entries(window)), button.geometry()
    for example in "textbook-puzzle", "romania":
        window.files.open(example)
        window.workspace.session.change(algorithm="idastar")
        window.workspace.compare.trigger()
        window.workspace.settle()
        assert list(entries(window)) == first
        assert button.isVisible() and button.geometry() == place


def test_a_panel_that_does_not_apply_is_greyed_with_the_reason(window):
    greyed = entries(window)["Comparison"]
    assert not greyed.isEnabled() and greyed.text().endswith("? (turn on Compare)")
    window.workspace.compare.trigger()
    assert entries(window)["Comparison"].isEnabled()
    window.workspace.timeline.set_question(OpenQuestion(0, ("practice",)))
    assert [name for name, each in entries(window).items() if each.isEnabled()] == ["Practice"]
    assert entries(window)["Frontier"].text().endswith("(hidden while you answer)")


def test_an_entry_shows_its_panel(window):
    audit = entries(window)["Audit"]
    assert audit.text() == "Audit: Is h admissible?" and not audit.isChecked()
    audit.trigger()
    assert window.workspace.view("audit").isVisible() and entries(window)["Audit"].isChecked()


@pytest.mark.parametrize("domain", ["grid", "tictactoe", "tree", "battleship", "dominoes"])
def test_every_panel_says_which_question_it_answers(window, domain):
    window.enter(domain)
    upper, lower = window.workspace.sidebar.sections
    assert not [panel.name for panel in (*upper, *lower) if not panel.question.endswith("?")]

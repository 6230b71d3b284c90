import re

import pytest
from PySide6.QtCore import QPoint, Qt, QUrl
from PySide6.QtGui import QTextDocument

from explorer.folders import MANUAL
from ui.shell.manual import pages
from ui.shell.manual.browser import ManualBrowser
from ui.toolkit.appearance import appearance
from ui.toolkit.theme import DARK

PICTURE = QTextDocument.ResourceType.ImageResource.value


@pytest.fixture
def browser(qtbot):
    qtbot.addWidget(shown := ManualBrowser(None))
    shown.show()
    return shown


def top_line(browser):
    return browser.view.cursorForPosition(browser.view.rect().topLeft() + QPoint(30, 14)).block()


def test_f1_opens_the_manual(window, qtbot):
    qtbot.keyClick(window.workspace.focusProxy(), Qt.Key.Key_F1)
    assert "Using the window" in window.findChild(ManualBrowser).view.toPlainText()


def test_every_page_is_listed_and_every_link_leads_somewhere():
    assert {pages.CONTENTS, *pages.titles()} == {path.name for path in MANUAL.glob("*.md")}
    targets = {each.link for page in pages.titles() for each in pages.sections(page)}
    targets |= {*pages.titles(), *(f"pictures/{p.name}" for p in MANUAL.glob("pictures/*"))}
    for page in pages.titles():
        prose = re.sub(r"```.*?```|`[^`\n]*`", "", pages.read(page), flags=re.DOTALL)
        links = {page * link.startswith("#") + link for _, link in pages.LINK.findall(prose)}
        assert not links - targets, page


def test_a_link_goes_to_its_heading_and_back_returns(browser):
    browser.view.anchorClicked.emit(QUrl("laboratory.md#audit"))
    assert top_line(browser).text() == "Audit"
    assert browser.list.currentItem().text() == "The heuristic laboratory"
    browser.view.anchorClicked.emit(QUrl("#verdict"))
    assert top_line(browser).text() == "Verdict"
    browser.back.trigger()
    assert top_line(browser).text() == "Audit"
    browser.back.trigger()
    assert browser.view.page == pages.CONTENTS and not browser.back.isEnabled()


def test_search_opens_a_section_and_marks_the_words(browser, qtbot):
    qtbot.keyClicks(browser.search, "RELAXATION\r")
    assert browser.list.currentItem().text() == "The heuristic laboratory › Relaxation"
    assert {m.cursor.selectedText().lower() for m in browser.view.extraSelections()} == {
        "relaxation"
    }
    qtbot.keyClicks(browser.search, " xyzzy\r")
    assert not browser.list.count() and browser.isVisible()


def test_pictures_fit_and_nothing_outside_the_manual_is_opened(browser):
    browser.go("laboratory.md")
    assert browser.view.loadResource(PICTURE, "pictures/verdict.png").width() > 0
    assert not browser.view.horizontalScrollBar().maximum()
    browser.go("../README.md")
    assert browser.view.page == "laboratory.md"


def test_links_take_the_colour_of_the_theme(browser):
    appearance().set_theme(DARK)
    link = browser.view.document().find("Using the window")
    assert link.charFormat().foreground().color() == DARK.accent

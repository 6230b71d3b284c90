"""The manual's window: a list of pages or of search results, beside one page."""

from PySide6.QtCore import QSignalBlocker, Qt, QUrl, Slot
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QLineEdit, QListWidget, QWidget

from ui.shell.manual import pages
from ui.shell.manual.page_view import PageView
from ui.text import tr
from ui.toolkit.appearance import appearance
from ui.toolkit.widgets.commands import Button, Command
from ui.toolkit.widgets.controls import Label, column, container, named, row
from ui.toolkit.widgets.dialogs import Dialog, Standard


class ManualBrowser(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("Manual"), Standard.NoButton)
        self._titles = {pages.CONTENTS: tr("Contents"), **pages.titles()}
        self._links: list[str] = []
        """One for each row of the list."""
        self._visited: list[tuple[str, int]] = []
        """Each page that was left, with how far it was scrolled."""
        keys = QKeySequence.StandardKey
        self.back = Command(self, tr("Back"), self._go_back, keys=[keys.Back])
        self.search = named(QLineEdit(), tr("Search the manual"))
        self.search.setPlaceholderText(tr("Search the manual"))
        self.search.setClearButtonEnabled(True)
        self.list = named(QListWidget(), tr("Pages"))
        self.list.setWordWrap(True)
        self.list.setSpacing(2)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.count, self.view = Label(role="muted"), PageView()
        top = row(Button(self.back), self.search, spacing=4)
        side = container(column(top, self.count, self.list, spacing=6))
        side.setFixedWidth(appearance().theme.px(250))
        self.buttons.hide()
        self.lay_out(row(side, self.view), margins=(10, 10, 10, 10))
        find = Command(self, tr("Search the manual"), self._begin_search, keys=[keys.Find])
        self.addActions([self.back, find])
        self.search.textChanged.connect(self._fill_list)
        self.search.returnPressed.connect(self._next_result)
        self.list.currentRowChanged.connect(self._open_row)
        self.view.anchorClicked.connect(self._follow)
        self.resize_within_screen(1020, 720)
        self.view.show_page(pages.CONTENTS)
        self._fill_list()
        self.search.setFocus()

    def go(self, link: str, words: str = "") -> None:
        """Follow a link such as `using.md#the-panels`, unless it leads out of the manual."""
        page, _, anchor = link.partition("#")
        if (page := page or self.view.page) in self._titles:
            self._visited.append((self.view.page, self.view.verticalScrollBar().value()))
            self.view.show_page(page)
            self.view.go_to(anchor, words.split())
            self._show_place()

    @Slot(QUrl)
    def _follow(self, link: QUrl) -> None:
        self.go(link.toString())

    @Slot(int)
    def _open_row(self, index: int) -> None:
        if index >= 0:
            self.go(self._links[index], self.search.text())

    def _go_back(self) -> None:
        page, place = self._visited.pop()
        self.view.show_page(page)
        self.view.scroll_to(place)
        self._show_place()

    def _begin_search(self) -> None:
        self.search.setFocus()
        self.search.selectAll()

    @Slot()
    def _next_result(self) -> None:
        if self._links:
            self.list.setCurrentRow((self.list.currentRow() + 1) % len(self._links))

    @Slot()
    def _fill_list(self) -> None:
        rows, query = self._titles, self.search.text().strip()
        if query:
            rows = {each.link: self._title_of(each) for each in pages.find(query)}
        self._links = list(rows)
        with QSignalBlocker(self.list):
            self.list.clear()
            self.list.addItems(list(rows.values()))
        self.count.setText(tr("Sections found: {count}", count=len(rows)))
        self.count.setVisible(bool(query))
        self._show_place()

    def _title_of(self, section: pages.Section) -> str:
        return " › ".join(dict.fromkeys([self._titles[section.page], section.title]))

    def _show_place(self) -> None:
        self.back.setEnabled(bool(self._visited))
        if self.view.page in self._links:
            with QSignalBlocker(self.list):
                self.list.setCurrentRow(self._links.index(self.view.page))

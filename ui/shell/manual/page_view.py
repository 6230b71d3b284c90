"""One page of the manual, laid out by Qt's Markdown."""

import itertools
from collections.abc import Iterator, Sequence

from PySide6.QtCore import Qt, QUrl, Slot
from PySide6.QtGui import (
    QImage,
    QImageReader,
    QResizeEvent,
    QTextBlock,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFormat,
    QTextFrameFormat,
    QTextTable,
)
from PySide6.QtWidgets import QTextBrowser, QTextEdit

from explorer.folders import MANUAL
from ui.shell.manual import pages
from ui.text import tr
from ui.toolkit.appearance import appearance
from ui.toolkit.theme import Theme

TYPE, MARGIN = 14, 18
Feature = QTextDocument.MarkdownFeature


class PageView(QTextBrowser):
    def __init__(self) -> None:
        super().__init__()
        self.page = pages.CONTENTS
        self.setAccessibleName(tr("Manual"))
        self.setOpenLinks(False)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        appearance().changed.connect(self._restyle)

    def show_page(self, page: str) -> None:
        self.page, document, theme = page, self.document(), appearance().theme
        self.setExtraSelections([])
        document.setDefaultFont(theme.font(TYPE))
        # Qt garbles the first cell of a table that follows code with nothing between them.
        source = pages.read(page).replace("```\n\n|", "```\n\n&nbsp;\n\n|")
        document.setMarkdown(source, Feature.MarkdownDialectGitHub | Feature.MarkdownNoHTML)
        document.setDocumentMargin(theme.px(MARGIN))
        editing = QTextCursor(document)
        editing.beginEditBlock()  # So that the page is laid out once.
        for block in self._blocks():
            _style_block(block, theme)
        for frame in document.rootFrame().childFrames():
            if isinstance(frame, QTextTable):
                _style_table(frame, theme)
        self._fit_pictures()
        editing.endEditBlock()
        self.moveCursor(QTextCursor.MoveOperation.Start)

    def go_to(self, anchor: str, words: Sequence[str] = ()) -> None:
        """Put a heading at the top. Mark the words, and bring the first below it into sight."""
        headings = (block for block in self._blocks() if block.blockFormat().headingLevel())
        block = next((each for each in headings if pages.anchor(each.text()) == anchor), None)
        layout, start = self.document().documentLayout(), block.position() if block else 0
        layout.documentSize()  # This finishes the layout, which gives the scroll bar its range.
        top = layout.blockBoundingRect(block).top() - 8 if block and start else 0
        self.verticalScrollBar().setValue(int(top))
        marks = [_marked(cursor) for word in words for cursor in self._occurrences(word)]
        self.setExtraSelections(marks)
        ends = (mark.cursor.position() for mark in marks)  # type: ignore[attr-defined]
        if first := min((end for end in ends if end > start), default=0):
            (cursor := self.textCursor()).setPosition(first)
            self.setTextCursor(cursor)

    def loadResource(self, kind: int, name: QUrl | str) -> object:
        """Only the manual's own pictures. Qt scales them coarsely, so they are scaled here."""
        path = MANUAL / "pictures" / QUrl(name).fileName()
        width = round(self._room() * self.devicePixelRatioF())
        if (picture := QImage(str(path))).width() <= width:
            return picture
        return picture.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self._fit_pictures()

    @Slot()
    def _restyle(self) -> None:
        place = self.verticalScrollBar().value()
        self.show_page(self.page)
        self.scroll_to(place)

    def scroll_to(self, place: int) -> None:
        self.document().documentLayout().documentSize()
        self.verticalScrollBar().setValue(place)

    def _room(self) -> int:
        return max(100, self.viewport().width() - 2 * appearance().theme.px(MARGIN) - 2)

    def _blocks(self) -> Iterator[QTextBlock]:
        return map(self.document().findBlockByNumber, range(self.document().blockCount()))

    def _occurrences(self, text: str) -> Iterator[QTextCursor]:
        cursor = self.document().find(text)
        while not cursor.isNull():
            yield cursor
            cursor = self.document().find(text, cursor)

    def _fit_pictures(self) -> None:
        kind = QTextDocument.ResourceType.ImageResource.value
        for cursor in self._occurrences("\N{OBJECT REPLACEMENT CHARACTER}"):
            picture = cursor.charFormat().toImageFormat()
            name = QUrl(picture.name())
            self.document().addResource(kind, name, self.loadResource(kind, name))
            whole = QImageReader(str(MANUAL / "pictures" / name.fileName())).size()
            picture.setWidth(min(whole.width(), self._room()))
            cursor.setCharFormat(picture)


def _marked(cursor: QTextCursor) -> QTextEdit.ExtraSelection:
    mark, colours, theme = QTextEdit.ExtraSelection(), QTextCharFormat(), appearance().theme
    colours.setBackground(theme.frontier)
    colours.setForeground(theme.on_frontier)
    mark.cursor, mark.format = cursor, colours  # type: ignore[attr-defined]
    return mark


def _style_block(block: QTextBlock, theme: Theme) -> None:
    cursor, style = QTextCursor(block), block.blockFormat()
    if style.headingLevel() and block.position():
        style.setTopMargin(theme.px(20))
    if style.hasProperty(QTextFormat.Property.BlockCodeLanguage):
        style.setBackground(theme.hover)
        style.setNonBreakableLines(False)
    elif not cursor.currentTable():
        style.setBottomMargin(theme.px(4 if block.textList() else 9))
    cursor.setBlockFormat(style)


def _style_table(table: QTextTable, theme: Theme) -> None:
    style = table.format()
    style.setBorder(0)
    style.setBorderCollapse(True)
    style.setCellPadding(theme.px(5))
    style.setTopMargin(theme.px(4))
    style.setBottomMargin(theme.px(10))
    table.setFormat(style)
    for place in itertools.product(range(table.rows()), range(table.columns())):
        ruled = (cell := table.cellAt(*place)).format().toTableCellFormat()
        ruled.setBottomBorder(1)
        ruled.setBottomBorderBrush(theme.line)
        ruled.setBottomBorderStyle(QTextFrameFormat.BorderStyle.BorderStyle_Solid)
        cell.setFormat(ruled)

"""A note set in type. Its formulas are outlines, so they are as crisp as its words at any scale."""

import bisect
import functools
from collections.abc import Iterator

from PySide6.QtCore import QPointF, QRectF, Qt, QUrl
from PySide6.QtGui import (
    QAbstractTextDocumentLayout,
    QColor,
    QFontMetricsF,
    QImage,
    QPainter,
    QPalette,
    QTextBlock,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFormat,
    QTextFrameFormat,
    QTextImageFormat,
    QTextTable,
)
from PySide6.QtSvg import QSvgRenderer

from explorer.markup import BREAK, OBJECT, Formula, to_commonmark
from ui.toolkit.notes.mathematics import Outline, outlines
from ui.toolkit.theme import LIGHT, sized_font

TABLES, NO_INDENTED_CODE = 0x100, 0x10
"""Flags of Qt's Markdown parser that have no names in Qt."""
Feature, Property = QTextDocument.MarkdownFeature, QTextFormat.Property
DIALECT = Feature(Feature.MarkdownNoHTML.value | TABLES | NO_INDENTED_CODE)
HEADINGS = {1: 1.5, 2: 1.25, 3: 1.1}
MATHEMATICS = 1.12
"""Sizes, as shares of the text's. The font of formulas has small letters for its size."""
FIXED_FONTS = ["Menlo", "Consolas", "DejaVu Sans Mono", "monospace"]
LINE_SEPARATOR = "\u2028"


class NoteLayout:
    def __init__(self, note: str, pixels: int, gap: float = 1) -> None:
        """`gap` is the room between paragraphs, in lines."""
        self.pixels = pixels
        self.document = document = QTextDocument()
        self._formulas: list[tuple[int, Outline, float]] = []
        """The position and the size of each."""
        markdown, formulas = to_commonmark(note)
        document.setUndoRedoEnabled(False)
        document.setDefaultFont(sized_font(pixels))
        document.setMarkdown(markdown, DIALECT)
        document.setDocumentMargin(0)
        document.setIndentWidth(1.6 * pixels)
        for mark, text in (BREAK + " ", LINE_SEPARATOR), (BREAK, ""):
            while not (found := document.find(mark)).isNull():
                found.insertText(text)
        self._style_blocks(gap)
        self._style_tables()
        self._make_room(formulas)

    def height(self, width: float) -> float:
        if self.document.textWidth() != width:
            self.document.setTextWidth(width)
        return self.document.size().height()

    def fits(self, width: float, height: float) -> bool:
        return self.height(width) <= height and self.document.idealWidth() <= width + 1

    def draw(self, painter: QPainter, corner: QPointF, width: float, ink: QColor) -> None:
        self.height(width)
        layout, context = self.document.documentLayout(), QAbstractTextDocumentLayout.PaintContext()
        palette = QPalette()
        palette.setColor(QPalette.ColorRole.Text, ink)
        context.palette = palette  # type: ignore[attr-defined]
        painter.save()
        painter.translate(corner)
        painter.setPen(ink)
        layout.draw(painter, context)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for outline, box in self.formula_boxes():
            QSvgRenderer(outline.svg.replace('"black"', f'"{ink.name()}"').encode()).render(
                painter, box
            )
        painter.restore()

    def formula_boxes(self) -> Iterator[tuple[Outline, QRectF]]:
        for position, outline, em in self._formulas:
            block = self.document.findBlock(position)
            corner = self.document.documentLayout().blockBoundingRect(block).topLeft()
            line = block.layout().lineForTextPosition(position - block.position())
            left = line.cursorToX(position - block.position())[0]  # type: ignore[index]
            top = line.y() + line.ascent() + em * outline.box.top()
            yield outline, QRectF(corner + QPointF(left, top), outline.box.size() * em)

    def table_lines(self, width: float) -> list[tuple[list[float], list[float]]]:
        """For each table, where the lines between its columns are, and those between its rows."""
        self.height(width)
        layout, found = self.document.documentLayout(), []
        for table in self.document.rootFrame().childFrames():
            if isinstance(table, QTextTable):
                whole, pad = layout.frameBoundingRect(table), table.format().cellPadding()
                across = [table.cellAt(0, column) for column in range(table.columns())]
                down = [table.cellAt(row, 0) for row in range(table.rows())]
                lefts, tops = (
                    [layout.blockBoundingRect(cell.firstCursorPosition().block()) for cell in cells]
                    for cells in (across, down)
                )
                xs, ys = [box.left() - pad for box in lefts], [box.top() - pad for box in tops]
                height = whole.height() - table.format().topMargin()
                found.append(([*xs, xs[0] + whole.width()], [*ys, ys[0] + height]))
        return found

    def _blocks(self) -> Iterator[QTextBlock]:
        return map(self.document.findBlockByNumber, range(self.document.blockCount()))

    def _size_in(self, block: QTextBlock) -> int:
        return round(self.pixels * HEADINGS.get(block.blockFormat().headingLevel(), 1))

    def _style_blocks(self, gap: float) -> None:
        line, before = QFontMetricsF(sized_font(self.pixels)).height(), ""
        for block in self._blocks():
            cursor, style, kind = QTextCursor(block), block.blockFormat(), _kind(block)
            lines = gap if kind == before == "paragraph" else 0.2 if kind == before else 0.5
            joined = not before or kind == "cell" or kind == before == "code"
            style.setTopMargin(0 if joined else lines * line)
            style.setBottomMargin(0)
            cursor.setBlockFormat(style)
            before = kind
            # Qt sizes headings and code in points, which would not follow the text.
            for run in block.textFormats():
                letters = QTextCharFormat(run.format)  # type: ignore[attr-defined]
                letters.clearProperty(Property.FontSizeAdjustment)
                letters.clearProperty(Property.FontPointSize)
                letters.setProperty(Property.FontPixelSize, self._size_in(block))
                if letters.fontFixedPitch() or kind == "code":
                    letters.setFontFamilies(FIXED_FONTS)
                start = block.position() + run.start  # type: ignore[attr-defined]
                cursor.setPosition(start)
                cursor.setPosition(start + run.length, QTextCursor.MoveMode.KeepAnchor)  # type: ignore[attr-defined]
                cursor.setCharFormat(letters)

    def _style_tables(self) -> None:
        for table in self.document.rootFrame().childFrames():
            if isinstance(table, QTextTable):
                style = table.format()
                style.setBorderCollapse(False)
                style.setCellSpacing(0)
                style.setBorder(0.5)
                style.setBorderStyle(QTextFrameFormat.BorderStyle.BorderStyle_Solid)
                style.setBorderBrush(LIGHT.faint)
                style.setCellPadding(self.pixels / 4)
                style.setTopMargin(self.pixels / 2)
                table.setFormat(style)

    def _make_room(self, formulas: list[Formula]) -> None:
        """Put a clear image where each formula goes, or else its source."""
        clear = QImage(1, 1, QImage.Format.Format_ARGB32)
        clear.fill(0)
        self.document.addResource(QTextDocument.ResourceType.ImageResource, QUrl("clear"), clear)
        cursor = QTextCursor(self.document)
        for formula in formulas:
            if (cursor := self.document.find(OBJECT, cursor)).isNull():
                return
            if (outline := outlines.get(formula)) is None:
                cursor.insertText(formula.source.replace("\n", LINE_SEPARATOR))
                continue
            size = self._size_in(cursor.block())
            em, room = MATHEMATICS * size, QTextImageFormat()
            # Qt centres the image a quarter of an x above the baseline.
            middle = QFontMetricsF(sized_font(size)).xHeight() / 4
            reach = max(-em * outline.box.top() - middle, em * outline.box.bottom() + middle)
            room.setName("clear")
            room.setWidth(em * outline.box.width() + 1)
            room.setHeight(2 * reach)
            room.setVerticalAlignment(QTextCharFormat.VerticalAlignment.AlignMiddle)
            cursor.insertImage(room)
            self._formulas.append((cursor.position() - 1, outline, em))
            if formula.display and cursor.block().text() == OBJECT:
                style = cursor.blockFormat()
                style.setAlignment(Qt.AlignmentFlag.AlignHCenter)
                cursor.setBlockFormat(style)


def _kind(block: QTextBlock) -> str:
    style = block.blockFormat()
    kinds = {
        "cell": QTextCursor(block).currentTable() is not None,
        "item": block.textList() is not None,
        "heading": style.headingLevel() > 0,
        "code": style.hasProperty(Property.BlockCodeFence),
    }
    return next((kind for kind, applies in kinds.items() if applies), "paragraph")


def largest_fitting(
    note: str, sizes: range, width: float, height: float, gap: float = 1
) -> NoteLayout:
    """The note at the largest of these rising sizes that fits, or else at the smallest."""
    layout = functools.cache(lambda size: NoteLayout(note, size, gap))
    if layout(sizes[-1]).fits(width, height):
        return layout(sizes[-1])
    too_large = bisect.bisect(sizes, False, key=lambda size: not layout(size).fits(width, height))
    return layout(sizes[max(0, too_large - 1)])

"""Slides as a PowerPoint file. Titles, notes and speaker's notes are text that can be edited."""

import io
import re
from datetime import UTC, datetime
from itertools import pairwise
from typing import Any

from pptx import Presentation
from pptx.dml.color import RGBColor
from pptx.enum.text import MSO_ANCHOR, MSO_AUTO_SIZE, PP_ALIGN
from pptx.oxml.ns import qn
from pptx.util import Emu, Pt
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from explorer.formats.atomic import write_atomically
from ui.features.export.encoding import png
from ui.features.export.request import Sharing
from ui.features.sharing.notes import Span, TextBlock, note_blocks, printable
from ui.features.sharing.slides import BELOW_TITLE, PAGE, TITLE, SlidePage, slide_pages
from ui.languages.current import current_language
from ui.toolkit.stepped_task import Work, WorkSteps

EMU = 9525
"""PowerPoint's units to a pixel."""
SHARPNESS = 2.5
TITLE_AND_CONTENT = 1
RISES = {1: "30000", -1: "-25000"}
ALIGNMENTS = {"left": PP_ALIGN.LEFT, "center": PP_ALIGN.CENTER, "right": PP_ALIGN.RIGHT}
PLAIN_GRID = "{5940675A-B579-460E-94D1-54222C63F5DA}"
"""PowerPoint's table style with thin lines and no fill."""
Lines = tuple[list[float], list[float]]


def write_powerpoint(request: Sharing) -> WorkSteps:
    decks: list[Deck] = []
    yield lambda progress: decks.append(Deck(request))
    yield from slide_pages(request, decks[0].add)
    yield lambda progress: write_atomically(request.path, [decks[0].data()], progress)


class Deck:
    def __init__(self, request: Sharing) -> None:
        self._file: Any = Presentation()
        self._with_speaker_notes = request.speaker_notes
        self._language = current_language().replace("_", "-")
        file, about = self._file, self._file.core_properties
        about.title = printable(request.title or request.document.title or request.path.stem)[:255]
        about.author = about.last_modified_by = about.comments = ""
        about.created = about.modified = datetime.now(UTC)
        # The library's template is 4:3. Widen it, so that a slide which the user adds fits too.
        wider = PAGE.width() * EMU / file.slide_width
        for holder in file.slide_master, *file.slide_layouts:
            for place in holder.element.iter(qn("a:off"), qn("a:ext")):
                for name in {"x", "cx"} & {*place.attrib}:
                    place.set(name, str(round(int(place.get(name)) * wider)))
        file.slide_width, file.slide_height = Emu(PAGE.width() * EMU), Emu(PAGE.height() * EMU)
        file.element.sldSz.attrib.pop("type", None)
        self._layout = file.slide_layouts[TITLE_AND_CONTENT]
        for holder, box in zip(self._layout.placeholders, (TITLE, BELOW_TITLE), strict=False):
            _place(holder, box)

    def add(self, page: SlidePage) -> Work:
        """Draw its figure now, and return the rest of the work."""
        image = QImage((page.figure.size() * SHARPNESS).toSize(), QImage.Format.Format_RGB32)
        if page.paint:
            image.fill(page.paper)
            with QPainter(image) as painter:
                painter.scale(SHARPNESS, SHARPNESS)
                page.paint(painter)
        texts = filter(None, (page.heading, page.body, page.sentence))
        sizes = [words.layout().pixels for words in texts]
        tables = page.body.layout().table_lines(page.body.box.width())
        return lambda progress: self._add(page, image, sizes, tables)

    def data(self) -> bytes:
        self._file.save(file := io.BytesIO())
        return file.getvalue()

    def _add(self, page: SlidePage, image: QImage, sizes: list[int], tables: list[Lines]) -> None:
        slide, theme = self._file.slides.add_slide(self._layout), page.theme
        if theme.dark:
            slide.background.fill.solid()
            slide.background.fill.fore_color.rgb = _colour(page.paper)
        title, body = slide.placeholders
        self._write(title, [TextBlock([Span(page.title, bold=True)])], sizes[0], theme.ink)
        if page.paint:
            picture = slide.shapes.add_picture(io.BytesIO(png(image, clear=False)), 0, 0)
            _place(picture, page.figure)
            picture.element.nvPicPr.cNvPr.set("descr", printable(page.description))
        if page.sentence:
            box = slide.shapes.add_textbox(0, 0, 0, 0)
            _place(box, page.sentence.box)
            self._write(box, note_blocks(page.sentence.text), sizes[2], theme.muted)
        box, holders = QRectF(page.body.box), [body]
        parts = _parts(note_blocks(page.body.text), len(tables))
        for index, blocks in enumerate(parts):  # Text and tables take turns.
            lines = tables[index // 2] if index // 2 < len(tables) else None
            if lines and index % 2:
                self._add_table(slide, blocks, lines, page, sizes[1])
                box.setTop(page.body.box.top() + lines[1][-1] + sizes[1] / 3)
            elif blocks:
                bottom = page.body.box.top() + lines[1][0] if lines else box.bottom()
                shape = holders.pop() if holders else slide.shapes.add_textbox(0, 0, 0, 0)
                _place(shape, QRectF(box.x(), box.y(), box.width(), max(1, bottom - box.y())))
                self._write(shape, blocks, sizes[1], theme.ink)
        for unused in holders:
            unused.element.getparent().remove(unused.element)
        if page.speaker_note and self._with_speaker_notes:
            self._write_blocks(slide.notes_slide.notes_text_frame, note_blocks(page.speaker_note))

    def _add_table(
        self, slide: Any, rows: list[TextBlock], lines: Lines, page: SlidePage, pixels: int
    ) -> None:
        """It stands where it does in the PDF."""
        (xs, ys), corner = lines, page.body.box.topLeft()
        shape = slide.shapes.add_table(len(rows), len(rows[0].cells), 0, 0, EMU, EMU)
        shape.left, shape.top = (round(at * EMU) for at in (corner.x() + xs[0], corner.y() + ys[0]))
        table = shape.table
        table.horz_banding = False
        table._tbl.tblPr.find(qn("a:tableStyleId")).text = PLAIN_GRID
        for column, (left, right) in zip(table.columns, pairwise(xs), strict=False):
            column.width = round((right - left + pixels / 2) * EMU)  # The reader's font is another.
        for row, block, (top, bottom) in zip(table.rows, rows, pairwise(ys), strict=False):
            row.height = round((bottom - top) * EMU)
            for cell, given in zip(row.cells, block.cells, strict=False):
                cell.margin_top = cell.margin_bottom = 0
                cell.margin_left = cell.margin_right = round(pixels / 4 * EMU)
                cell.vertical_anchor = MSO_ANCHOR.MIDDLE
                self._write_blocks(cell.text_frame, [TextBlock(given.spans or [Span(" ")])], pixels)
                cell.text_frame.paragraphs[0].alignment = ALIGNMENTS[given.align]
                _set_type(cell.text_frame, pixels, page.theme.ink)

    def _write(self, shape: Any, blocks: list[TextBlock], pixels: int, ink: QColor) -> None:
        frame = shape.text_frame
        frame.word_wrap, frame.vertical_anchor = True, MSO_ANCHOR.TOP
        frame.auto_size = MSO_AUTO_SIZE.TEXT_TO_FIT_SHAPE
        frame.margin_left = frame.margin_right = frame.margin_top = frame.margin_bottom = 0
        self._write_blocks(frame, blocks, pixels)
        _set_type(frame, pixels, ink)

    def _write_blocks(self, frame: Any, blocks: list[TextBlock], pixels: int = 16) -> None:
        for index, block in enumerate(blocks):
            paragraph = frame.add_paragraph() if index else frame.paragraphs[0]
            paragraph.alignment = PP_ALIGN.LEFT
            paragraph.space_before = Pt(pixels * (0.15 if block.depth else 0.4) * bool(index))
            _mark(paragraph._p.get_or_add_pPr(), block, round(1.5 * pixels * EMU))
            for span in block.spans:
                for number, line in enumerate(span.text.split("\n")):
                    if number:
                        paragraph.add_line_break()
                    # Within one run, PowerPoint would read _x0041_ as the letter A.
                    for text in filter(None, re.split(r"(?<=_)(?=x[0-9A-Fa-f]{4}_)", line)):
                        self._add_run(paragraph, span._replace(text=text))

    def _add_run(self, paragraph: Any, span: Span) -> None:
        run = paragraph.add_run()
        run.text = span.text
        run.font.bold, run.font.italic = span.bold, span.italic
        run.font.name = "Consolas" if span.code else None
        style = run._r.get_or_add_rPr()
        style.set("lang", self._language)
        if span.rise:
            style.set("baseline", RISES[span.rise])


def _parts(blocks: list[TextBlock], tables: int) -> list[list[TextBlock]]:
    """Text, a table's rows, text, and so on. All is text unless just so many tables are found."""
    parts: list[list[TextBlock]] = [[]]
    for block in blocks:
        if block.cells and block.cells[0].is_heading:
            parts += [[block], []]
        else:
            parts[-2 if block.cells else -1].append(block)
    return parts if len(parts) // 2 == tables else [blocks]


def _set_type(frame: Any, pixels: int, ink: QColor) -> None:
    for paragraph in frame.paragraphs:
        for run in paragraph.runs:
            run.font.size, run.font.color.rgb = Pt(0.75 * pixels), _colour(ink)


def _mark(style: Any, block: TextBlock, indent: int) -> None:
    """Give a paragraph its bullet, its number, or neither."""
    style.set("marL", str(block.depth * indent))
    style.set("indent", str(-indent * bool(block.depth)))
    style.set("lvl", str(min(8, max(0, block.depth - 1))))
    if block.number is not None:
        start = str(min(32_767, max(1, block.number)))
        style.append(style.makeelement(qn("a:buAutoNum"), type="arabicPeriod", startAt=start))
    elif block.depth:
        style.append(style.makeelement(qn("a:buChar"), char="•"))
    else:
        style.append(style.makeelement(qn("a:buNone")))


def _place(shape: Any, box: QRectF) -> None:
    sides = box.left(), box.top(), box.width(), box.height()
    shape.left, shape.top, shape.width, shape.height = (Emu(round(each * EMU)) for each in sides)


def _colour(colour: QColor) -> Any:
    return RGBColor(colour.red(), colour.green(), colour.blue())  # type: ignore[no-untyped-call]

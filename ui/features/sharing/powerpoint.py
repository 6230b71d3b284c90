"""Slides as a PowerPoint file. Titles, notes and speaker's notes are text that can be edited."""

import io
import re
from datetime import UTC, datetime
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
from ui.features.export.exporter import Work, WorkSteps
from ui.features.export.request import Sharing
from ui.features.sharing.notes import Span, TextBlock, note_blocks, printable
from ui.features.sharing.slides import BELOW_TITLE, PAGE, TITLE, SlidePage, slide_pages
from ui.languages.current import current_language

EMU = 9525
"""PowerPoint's units to a pixel."""
SHARPNESS = 2.5
TITLE_AND_CONTENT = 1
RISES = {1: "30000", -1: "-25000"}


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
        return lambda progress: self._add(page, image, sizes)

    def data(self) -> bytes:
        self._file.save(file := io.BytesIO())
        return file.getvalue()

    def _add(self, page: SlidePage, image: QImage, sizes: list[int]) -> None:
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
        if page.body.text:
            _place(body, page.body.box)
            self._write(body, note_blocks(page.body.text), sizes[1], theme.ink)
        else:
            body.element.getparent().remove(body.element)
        if page.speaker_note and self._with_speaker_notes:
            self._write_blocks(slide.notes_slide.notes_text_frame, note_blocks(page.speaker_note))

    def _write(self, shape: Any, blocks: list[TextBlock], pixels: int, ink: QColor) -> None:
        frame = shape.text_frame
        frame.word_wrap, frame.vertical_anchor = True, MSO_ANCHOR.TOP
        frame.auto_size = MSO_AUTO_SIZE.TEXT_TO_FIT_SHAPE
        frame.margin_left = frame.margin_right = frame.margin_top = frame.margin_bottom = 0
        self._write_blocks(frame, blocks, pixels)
        for paragraph in frame.paragraphs:
            for run in paragraph.runs:
                run.font.size, run.font.color.rgb = Pt(0.75 * pixels), _colour(ink)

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

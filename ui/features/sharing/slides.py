"""Slides: one for each beat of a lesson, or for each chosen step of a search."""

import math
from collections.abc import Callable, Generator
from contextlib import closing
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF
from PySide6.QtGui import QColor, QImage, QPainter

from explorer.beats import note_at, note_parts
from explorer.domains.slide import Slide
from explorer.formats.atomic import write_atomically
from explorer.markup import from_plain, to_commonmark
from explorer.scene import Scene
from ui.features.export.picture import KEEP
from ui.features.export.request import USUAL_SLIDES, Sharing, evenly_spaced, parse_steps
from ui.features.sharing.frames import Frame, beat_frames
from ui.features.sharing.hidden_window import BOARD, HiddenWindow, hidden_window
from ui.features.sharing.notes import printable
from ui.text import tr
from ui.toolkit.notes.layout import NoteLayout, largest_fitting
from ui.toolkit.notes.mathematics import typeset
from ui.toolkit.painting import drawing
from ui.toolkit.painting.pdf import Pdf
from ui.toolkit.stepped_task import Work, WorkSteps
from ui.toolkit.theme import BODY, WHITE, Theme

PAGE = QSize(1280, 720)
TITLE, BELOW_TITLE = QRectF(40, 18, 1200, 54), QRectF(40, 80, 1200, 622)
TITLE_SIZES, NOTE_SIZES, TEXT_SIZES = range(14, 35), range(10, 23), range(10, 37)
SENTENCE_SIZES = range(9, 18)
SENTENCE, GAP, HEADING = 44, 12, 22
ZOOM = 1.2
"""Views are drawn this much larger than in the window, for the back row."""


@dataclass
class Words:
    """Markdown, with the box that it fills."""

    text: str
    box: QRectF
    sizes: range

    def layout(self) -> NoteLayout:
        return largest_fitting(self.text, self.sizes, self.box.width(), self.box.height(), 0.5)


@dataclass
class SlidePage:
    """What is on one slide, and where. It can be drawn only while its step is on show."""

    title: str
    body: Words
    figure: QRectF
    paint: Callable[[QPainter], object] | None
    """Draws the figure, from its top left corner."""
    theme: Theme
    description: str = ""
    """Of the figure, for a reader who cannot see it."""
    sentence: Words | None = None
    speaker_note: str = ""

    @property
    def paper(self) -> QColor:
        return self.theme.surface

    @property
    def heading(self) -> Words:
        return Words(self.title and f"**{from_plain(self.title)}**", TITLE, TITLE_SIZES)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        """Everything but the private note."""
        painter.save()
        painter.scale(rect.width() / PAGE.width(), rect.height() / PAGE.height())
        theme = self.theme
        for words in filter(None, (self.heading, self.body, self.sentence)):
            ink = theme.muted if words is self.sentence else theme.ink
            words.layout().draw(painter, words.box.topLeft(), words.box.width(), ink)
        if self.paint:
            painter.translate(self.figure.topLeft())
            self.paint(painter)
        painter.restore()


def slide_pages(
    request: Sharing, take: Callable[[SlidePage], Work | None], preview: bool = False
) -> WorkSteps:
    """Give each slide to `take`, which may leave work to do. A `preview` is one typical slide."""
    document = request.document
    scenes = (document.main_scene,) if preview else document.scenes
    with hidden_window(request) as window:
        for index, scene in enumerate(scenes):
            text = scene.subject.text if isinstance(scene.subject, Slide) else ""
            formulas = to_commonmark(f"{scene.note}\n\n{text}")[1]
            yield lambda progress, formulas=formulas: typeset(formulas)  # type: ignore[misc]
            if isinstance(scene.subject, Slide):
                frames = beat_frames(scene, 0)
            else:
                yield from window.open(scene)
                frames = _frames(window)
            for place, frame in enumerate([frames[len(frames) // 2]] if preview else frames):
                window.share = (index + place / len(frames)) / len(scenes)
                if isinstance(scene.subject, Slide):
                    page = _text_page(scene, scene.subject, frame, window.theme)
                else:
                    page = yield from _search_page(window, frame)
                if work := take(page):
                    yield work
                yield window.report


def write_pdf(request: Sharing) -> WorkSteps:
    title = request.title or request.document.title or request.path.stem
    with closing(Pdf(PAGE, title, handout=False)) as pdf:
        yield from slide_pages(request, pdf.add)
        data = pdf.data()
    yield lambda progress: write_atomically(request.path, [data], progress)


def preview(request: Sharing, take: Callable[[QImage], object]) -> WorkSteps:
    def draw(page: SlidePage) -> None:
        image = QImage(PAGE, QImage.Format.Format_RGB32)
        image.fill(page.paper)
        with QPainter(image) as painter:
            page.draw(painter, QRectF(image.rect()))
        take(image)

    return slide_pages(request, draw, preview=True)


def _frames(window: HiddenWindow) -> list[Frame]:
    request, last = window.request, window.workspace.timeline.last
    if request.is_lesson:
        return beat_frames(window.scene, last)
    steps = evenly_spaced(last, USUAL_SLIDES) if request.steps is None else request.steps
    return [Frame(step) for step in parse_steps(steps, last)]


def _text_page(scene: Scene, slide: Slide, frame: Frame, theme: Theme) -> SlidePage:
    text = "\n\n".join(filter(None, [slide.text, note_at(scene, frame.beat)]))
    title, private = printable(scene.title), scene.speaker_note
    if not slide.picture:
        body = Words(text, BELOW_TITLE.adjusted(0, 2 * GAP, 0, 0), TEXT_SIZES)
        return SlidePage(title, body, QRectF(), None, theme, speaker_note=private)
    body, room = _foot([text], text)
    image = QImage.fromData(slide.picture)
    figure = QRectF(QPointF(), QSizeF(image.size()).scaled(room.size(), KEEP))
    place = QRectF(figure)
    figure.moveCenter(room.center())

    def paint(painter: QPainter) -> None:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.fillRect(place, WHITE)
        painter.drawImage(place, image)

    return SlidePage(title, body, figure, paint, theme, slide.text or title, None, private)


def _foot(parts: list[str], text: str) -> tuple[Words, QRectF]:
    """The note, and the room above it. Every part gets the same, so the board keeps still."""
    box = QRectF(BELOW_TITLE)
    layouts = [NoteLayout(part, NOTE_SIZES[-1] - 1, 0.5) for part in parts if part]
    needed = max((layout.height(box.width()) + 2 for layout in layouts), default=0)
    box.setTop(box.bottom() - min(needed, 0.35 * box.height()))
    room = QRectF(BELOW_TITLE.topLeft(), box.topRight() - QPointF(0, GAP))
    return Words(text, box, NOTE_SIZES[:-1]), room


def _search_page(window: HiddenWindow, frame: Frame) -> Generator[Work, None, SlidePage]:
    yield from window.go(frame)
    for panel in window.panels:
        yield from window.bring_up(panel.name)
    yield from window.workspace.board().slow_parts()
    scene, title = window.scene, window.request.title or window.title
    said = window.sentence
    note, sentence = note_at(scene, frame.beat), None
    if window.request.is_lesson:
        title, said = (
            window.title,
            said and tr("Step {step:,}. {sentence}", step=frame.step, sentence=said),
        )
    else:
        title = f"{title} · {tr('Step {step:,}', step=frame.step)}"
    if scene.note:
        body, room = _foot(note_parts(scene), note)
        room.setBottom(room.bottom() - SENTENCE)
        box = QRectF(room.bottomLeft() + QPointF(0, 4), QSizeF(room.width(), SENTENCE))
        sentence = Words(from_plain(said), box, SENTENCE_SIZES)
    else:
        body, room = _foot(["x\nx"], from_plain(said))
    views = ", ".join([tr("Board"), *(panel.title for panel in window.panels)])
    paint = partial(_draw_views, window, room.size() * (1 / ZOOM))
    description, private = f"{views}. {said}", scene.speaker_note or said
    return SlidePage(
        printable(title), body, room, paint, window.theme, description, sentence, private
    )


def _draw_views(window: HiddenWindow, size: QSizeF, painter: QPainter) -> None:
    """The board over its legend, and at its right the panels, each under its name."""
    theme, legend = window.theme, window.workspace.legend
    painter.scale(ZOOM, ZOOM)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    width = size.width() * (1 - window.panel_share)
    below = legend.height_for(width, theme)
    legend.draw(painter, QRectF(0, size.height() - below, width, below), theme)
    _draw_view(window, BOARD, painter, QRectF(0, 0, width, size.height() - below))
    for index, panel in enumerate(window.panels):
        height = size.height() / len(window.panels)
        card = QRectF(width + GAP, index * height, size.width() - width - GAP, height)
        card.adjust(0, 1, -1, -5)
        drawing.draw_box(painter, card, 6, line=drawing.pen(theme.line))
        painter.setFont(theme.font(BODY, bold=True))
        strip = QRectF(card.left() + 8, card.top(), card.width() - 16, HEADING)
        drawing.draw_text(painter, strip, panel.title, theme.ink, drawing.LEFT)
        _draw_view(window, panel.name, painter, card.adjusted(3, HEADING, -3, -3))


def _draw_view(window: HiddenWindow, name: str, painter: QPainter, room: QRectF) -> None:
    size = window.size_of(name, room.size())
    if size.height() > room.height():  # Wider, it wraps less, and so has to shrink less.
        size = window.size_of(name, room.size() * math.sqrt(size.height() / room.height()))
    scale = min(room.width() / size.width(), room.height() / size.height())
    painter.save()
    painter.setClipRect(room)
    painter.translate(room.center().x() - scale * size.width() / 2, room.top())
    painter.scale(scale, scale)
    window.draw(name, painter, size)
    painter.restore()

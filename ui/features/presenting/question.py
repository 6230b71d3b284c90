"""“What comes next?”: the facts that are needed to work it out, and nothing that says it."""

import math
from contextlib import ExitStack

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from explorer.search.moment import Moment
from explorer.search.structures.record import BACKWARD
from explorer.session.routes import RouteSession
from explorer.session.timeline import OpenQuestion
from ui.text import number, tr
from ui.toolkit.painting import drawing
from ui.toolkit.painting.view import View
from ui.toolkit.theme import BODY, LARGE, SMALL, Theme
from ui.toolkit.widgets.commands import switch_to
from ui.toolkit.widgets.controls import column, frame
from ui.workspace.pictures import StatePictures
from ui.workspace.workspace import Workspace

CARD, PICTURE, HEADING = QSizeF(112, 56), 58, 24


def candidates(moment: Moment, most: int) -> list[int]:
    """Some of the frontier, the next to leave among them, in the order of their names."""
    run = moment.run
    return sorted(moment.queue[:most].tolist(), key=lambda node: (run.label(node), node))


def facts(moment: Moment, node: int) -> tuple[str, str]:
    """What decides when a waiting node is taken: its costs, and its arrival."""
    run = moment.run
    g, h = (number(float(cost(node)), moment.decimals) for cost in (run.g, run.h))
    costs = f"g = {g}, h = {h}" if run.algorithm.informed else f"g = {g}"
    if (f := run.f(node, moment.step)) > run.f(node):
        # It was revised, so g and h no longer tell.
        costs = f"f = {number(float(f), moment.decimals)}"
    if not (run.algorithm.informed or run.algorithm.uses_cost):
        costs = tr("depth {depth}", depth=int(run.record.depth[node]))
    # Ties go by the order of arrival, so that is one of the facts.
    return costs, tr("arrival {number:,}", number=node + 1)


def _keeps_frontier(session: RouteSession) -> bool:
    return session.run.algorithm.has_frontier


class Candidates(View):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(tr("Candidates"))
        self._workspace = workspace
        self.setMinimumSize(160, 120)

    def draw(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        session, pictures = self._workspace.routes, self._workspace.pictures
        if not (session and _keeps_frontier(session)):
            painter.setFont(theme.font(6 * LARGE, bold=True))
            drawing.draw_text(painter, rect, "?", theme.faint)
            return
        # Where not all fit, only the key can say which must be among those shown.
        moment = Moment(session.answer_key, session.moment().step, decimals=session.decimals)
        pictured = pictures.picture_size() is not None
        least = (CARD + QSizeF(0, PICTURE * pictured)) * theme.scale
        room = rect.adjusted(0, theme.px(HEADING), 0, 0)
        columns = max(1, int(room.width() // least.width()))
        nodes = candidates(moment, columns * max(1, int(room.height() // least.height())))
        heading = tr("Waiting, by name")
        if len(nodes) < len(moment.frontier):
            total = len(moment.frontier)
            heading = tr("{count} of the {total:,} waiting", count=len(nodes), total=total)
        painter.setFont(theme.font(BODY, bold=True))
        drawing.draw_text(painter, QRectF(rect.topLeft(), room.topRight()), heading, theme.ink)
        size = QSizeF(room.width() / columns, least.height())
        for index, node in enumerate(nodes):
            corner = QPointF(index % columns * size.width(), index // columns * size.height())
            card = QRectF(room.topLeft() + corner, size).adjusted(3, 3, -3, -3)
            _draw_card(painter, card, session.moment(), pictures, node, theme)


def _draw_card(
    painter: QPainter,
    card: QRectF,
    moment: Moment,
    pictures: StatePictures,
    node: int,
    theme: Theme,
) -> None:
    run, shape = moment.run, pictures.picture_size()
    backward = run.record.marks[node] & BACKWARD
    painter.setPen(drawing.pen(theme.backward if backward else theme.frontier, theme.px(2)))
    painter.setBrush(drawing.NO_BRUSH)
    painter.drawRoundedRect(card, 6, 6)
    card, line = card.adjusted(6, 4, -6, -4), theme.px(15)
    head = card.adjusted(0, 0, 0, -2 * line)
    if shape is None:
        _write(painter, head, run.label(node), theme, BODY, bold=True)
    else:
        scale = min(head.width() / shape.width(), head.height() / shape.height())
        place = QRectF(QPointF(), shape * scale)
        place.moveCenter(head.center())
        painter.save()
        pictures.draw_picture(painter, place, int(run.record.state[node]), theme)
        painter.restore()
    costs, arrival = facts(moment, node)
    for index, (text, size) in enumerate(((costs, BODY), (arrival, SMALL))):
        place = QRectF(card.left(), head.bottom() + index * line, card.width(), line)
        _write(painter, place, text, theme, size)


def _write(
    painter: QPainter, place: QRectF, text: str, theme: Theme, size: int, bold: bool = False
) -> None:
    if not drawing.fit_font(painter, [text], place.width(), theme.px(size), bold):
        painter.setFont(theme.font(SMALL, bold))
    painter.setPen(theme.ink)
    text = drawing.elided(painter, text, math.ceil(place.width()) + 2)
    painter.drawText(place.adjusted(-2, -2, 2, 2), drawing.CENTRE, text)


def ask(workspace: Workspace) -> ExitStack:
    """Put the question. Closing what is returned withdraws it."""
    undo, sentence = ExitStack(), workspace.transport.sentence
    question, listed = workspace.next_step_question, not workspace.sidebar.isHidden()
    workspace.timeline.pause()
    for switch in workspace.next_step_hints:
        if switch.isChecked():
            switch.trigger()
            undo.callback(switch_to, switch, True)
        undo.callback(switch.setEnabled, switch.isEnabled())
        switch.setEnabled(False)
    if session := workspace.routes:
        session.hover(None)
        question = tr("Which node will be taken next, and why?")
        # A board that shows one state at a time cannot show the frontier.
        listed |= workspace.pictures.picture_size() is not None and _keeps_frontier(session)
    if listed:
        _cover_panels(workspace, undo)
    workspace.timeline.set_question(OpenQuestion(workspace.timeline.step))
    undo.callback(workspace.timeline.set_question, None)
    sentence.show_text(question)
    return undo


def _cover_panels(workspace: Workspace, undo: ExitStack) -> None:
    body, side = workspace.body, workspace.sidebar
    sizes, hidden = body.sizes(), side.isHidden()
    cover = frame("card", column(Candidates(workspace), margins=(4, 4, 4, 4)))
    side.hide()
    body.addWidget(cover)
    body.setSizes([6200, 0, 3800] if hidden else [sizes[0], 0, sizes[1]])

    @undo.callback
    def restore() -> None:
        cover.setParent(None)
        cover.deleteLater()
        side.setHidden(hidden)
        body.setSizes([6200, 3800] if hidden else sizes)

"""Draws the landmarks of a search on any map, and the triangle that gives a node its h."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF
from PySide6.QtGui import QAction, QColor, QFontMetricsF, QPainter

from explorer.search.landmarks import Triangle, kept_landmarks, landmark_name, triangle
from explorer.search.structures.record import BACKWARD, NO_NODE
from explorer.session.routes import RouteSession
from ui.domains.routes.editor import RouteBoard
from ui.text import number, tr
from ui.toolkit.painting import drawing
from ui.toolkit.painting.legend import Meaning
from ui.toolkit.theme import BODY, Theme

Place = Callable[[int], QPointF]
"""Where a state is drawn."""


def uses_landmarks(session: RouteSession) -> bool:
    return any(run.settings.heuristic == "landmarks" for run in session.runs)


def landmark_meanings(session: RouteSession) -> list[Meaning]:
    return [Meaning(tr("Landmark"), "accent", "landmark")] * uses_landmarks(session)


def offer_tool(session: RouteSession, tool: QAction, pointer: QAction) -> None:
    """The tool that places landmarks is there only while a search uses them."""
    if tool.isChecked() and not uses_landmarks(session):
        pointer.trigger()
    tool.setVisible(uses_landmarks(session))


def landmark_hint() -> str:
    return tr("Click to add or remove a landmark. With none of yours, the program places them.")


def selected_triangle(board: RouteBoard) -> Triangle | None:
    session, moment = board.session, board.moment
    run, pick = moment.run, session.selected
    if run.settings.heuristic != "landmarks" or not pick or session.timeline.question:
        return None
    table, node = kept_landmarks(run.problem), moment.node_of(pick.state)
    backward = node != NO_NODE and bool(run.record.marks[node] & BACKWARD)
    return triangle(run.problem, table, pick.state, backward) if table else None


def draw_landmarks(
    painter: QPainter, states: Sequence[int], place: Place, radius: float, theme: Theme
) -> None:
    for index, state in enumerate(states):
        drawing.draw_landmark(painter, place(state), radius, theme, landmark_name(index))


def draw_sides(
    painter: QPainter, shown: Triangle, place: Place, theme: Theme, behind_text: bool
) -> None:
    """The two known costs are solid, and the one that they bound is dashed.

    Behind text they are pale and wide, so that it can still be read.
    """
    node, goal, landmark = map(place, (shown.state, shown.target, shown.landmark))
    colour, width = (theme.chosen, theme.px(6)) if behind_text else (theme.ink, 2)
    sides = (node, landmark, drawing.SOLID), (goal, landmark, drawing.SOLID)
    for start, end, style in *sides, (node, goal, drawing.DASHED):
        painter.setPen(drawing.pen(colour, width, style))
        painter.drawLine(start, end)


def draw_inequality(
    painter: QPainter,
    rect: QRectF,
    shown: Triangle,
    place: Place,
    theme: Theme,
    decimals: int,
    taken: Sequence[QRectF] = (),
) -> None:
    """Write each side's cost on it, and the inequality at the edge, clear of what is `taken`."""
    node, goal, landmark = corners = list(map(place, (shown.state, shown.target, shown.landmark)))
    used = [drawing.square(corner, theme.px(14)) for corner in corners]
    painter.setFont(theme.font(BODY, bold=True))
    metrics, padding = QFontMetricsF(painter.font()), QSizeF(theme.px(10), theme.px(3))

    def write(text: str, centres: Sequence[QPointF], edge: QColor) -> None:
        boxes = [QRectF(QPointF(), metrics.size(0, text) + padding) for _ in centres]
        for box, centre in zip(boxes, centres, strict=True):
            box.moveCenter(centre)
        if free := [b for b in boxes if rect.contains(b) and not any(map(b.intersects, used))]:
            chosen = min(free, key=lambda box: sum(map(box.intersects, taken)))
            used.append(chosen)
            drawing.draw_box(painter, chosen, theme.px(5), theme.surface, drawing.pen(edge, 1.5))
            drawing.draw_text(painter, chosen, text, theme.ink)

    sides = (
        (f"≥ {number(shown.h, decimals)}", QLineF(node, goal)),
        (number(shown.state_side, decimals), QLineF(node, landmark)),
        (number(shown.target_side, decimals), QLineF(goal, landmark)),
    )
    for text, side in sides:
        shares = sorted((step / 20 for step in range(1, 20)), key=lambda share: abs(share - 0.5))
        write(text, [side.pointAt(share) for share in shares], theme.ink)
    text = "\n".join(shown.lines(decimals))
    half = (metrics.size(0, text) + padding) * 0.5 + QSizeF(4, 4)
    room = rect.adjusted(half.width(), half.height(), -half.width(), -half.height())
    spots = room.topLeft(), room.topRight(), room.bottomLeft(), room.bottomRight()
    away = sorted(spots, key=lambda spot: -min(QLineF(spot, each).length() for each in corners))
    middles = [QPointF(room.center().x(), y) for y in (room.top(), room.bottom())]
    write(text, away + middles, theme.selection)

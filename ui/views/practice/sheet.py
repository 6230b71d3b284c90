"""An exercise on paper: one file to fill in, and another with the answers."""

import html
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QTextDocument

from explorer.errors import InputError
from explorer.formats.traces.trace_table import trace_rows
from explorer.search.run import Run
from explorer.search.sentences import formula
from explorer.session.routes import RouteSession
from explorer.session.timeline import OpenQuestion
from explorer.teaching.exercises import STEPS
from explorer.text import Text
from ui.text import say, tr
from ui.toolkit.painting.pdf import Pdf
from ui.toolkit.painting.view import View
from ui.toolkit.theme import BODY, LIGHT, WHITE
from ui.views.comparison.side_by_side import SideBySide
from ui.views.search_titles import NAMES, TITLES, search_title
from ui.workspace.cameras import keep_cameras

MOST_STEPS = 30
BOARD = 0.32
"""The board's share of a page's height."""


def sheet_pdf(session: RouteSession, boards: SideBySide[Any]) -> bytes:
    """For students. Its board is drawn from the run as it stands before its first step."""
    run = _whole_run(session)
    # The number of rows must not give the number of steps away.
    count = STEPS[-1] if run.steps <= STEPS[-1] else MOST_STEPS
    with _posed(session, boards, 0) as undo:
        session.timeline.set_question(OpenQuestion(0, ("practice",)))
        undo.callback(session.timeline.set_question, None)
        heads, start = trace_rows(run, [0], say)
        blanks = ([str(step), *[""] * (len(heads) - 1)] for step in range(1, count + 1))
        table = _table([heads, start, *blanks], tr("Route and cost:"))
        return _pdf(session, boards, tr("Exercise"), table)


def key_pdf(session: RouteSession, boards: SideBySide[Any], seed: int | None) -> bytes:
    """For the teacher. The seed is printed here alone, since it would remake the answers."""
    run = _whole_run(session)
    title = tr("Exercise") if seed is None else tr("Exercise {seed}", seed=str(seed))
    ending = f"{' → '.join(map(run.problem.label, run.route_states))}\n{say(run.message_text)}"
    table = _table(list(trace_rows(run, range(run.steps + 1), say)), ending)
    with _posed(session, boards, run.steps):
        return _pdf(session, boards, tr("{title}: answers", title=title), table)


def _whole_run(session: RouteSession) -> Run:
    run = session.run
    if not 0 < run.steps <= MOST_STEPS or run.outcome not in ("solved", "no-path"):
        raise InputError(
            Text("A sheet has room for a whole search of 1 to {most} steps.", most=MOST_STEPS)
        )
    return run


@contextmanager
def _posed(session: RouteSession, boards: SideBySide[Any], step: int) -> Iterator[ExitStack]:
    """The whole board at a step, with nothing selected."""
    timeline = session.timeline
    with ExitStack() as undo:
        keep_cameras(boards, undo)
        undo.callback(timeline.restore, timeline.wanted)
        undo.callback(session.select, session.selected)
        session.hover(None)
        session.select(None)
        timeline.restore(step)
        yield undo


def _pdf(session: RouteSession, boards: SideBySide[Any], title: str, table: str) -> bytes:
    board, pdf = boards.active_board, Pdf(QSize(1, 2), title, handout=True)
    board.fit()
    pdf.add(_Page(board, _heading(title, session.run), table))
    return pdf.data()


def _heading(title: str, run: Run) -> str:
    problem, settings = run.problem, run.settings
    task = tr(
        "Search from {start} to {goal} with {search}: {formula}. "
        "For each step, write the node taken and the frontier that it leaves.",
        start=problem.label(problem.start_state),
        goal=", ".join(map(problem.label, problem.goal_states)),
        search=search_title(run, in_full=True),
        formula=say(formula(run)),
    )
    chosen = {name: getattr(settings, name) for name in TITLES}
    rules = [
        tr(
            "{name}: {value}.",
            name=say(NAMES[name]),
            value=say(TITLES[name].get(value) or Text("{text}", text=value)),
        )
        for name, value in chosen.items()
    ]
    rules += map(say, problem.rules())
    return "<h2>{}</h2><p>{}</p><p><small>{}</small></p>".format(
        *map(html.escape, (title, task, " ".join(rules)))
    )


def _table(rows: Sequence[Sequence[str]], ending: str) -> str:
    def line(cells: Sequence[str], tag: str) -> str:
        widths = zip(cells, (7, 17, 9, 7, 15, 45), strict=True)
        return "".join(
            f'<{tag} width="{w}%" align="left">{html.escape(c)}</{tag}>' for c, w in widths
        )

    body = "".join(
        f"<tr>{line(cells, 'td' if index else 'th')}</tr>" for index, cells in enumerate(rows)
    )
    style = 'border="1" cellspacing="0" style="border-collapse: collapse"'
    lines = "".join(f"<p>{html.escape(each)}</p>" for each in ending.splitlines())
    return f'<table width="100%" cellpadding="6" {style}>{body}</table>{lines}'


@dataclass
class _Page:
    board: View
    above: str
    below: str
    paper = WHITE

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        rect.setTop(write_html(painter, rect, self.above) + 6)
        board = QRectF(rect.left(), rect.top(), rect.width(), rect.height() * BOARD)
        painter.save()
        painter.setClipRect(board)
        self.board.draw_whole(painter, board, LIGHT)
        painter.restore()
        rect.setTop(board.bottom() + 10)
        write_html(painter, rect, self.below)


def write_html(painter: QPainter, rect: QRectF, markup: str) -> float:
    """Set the text, smaller if need be, and return where it ends."""
    document, scale = QTextDocument(), 1.0
    document.setDefaultFont(LIGHT.font(BODY))
    document.setDefaultStyleSheet(f"td, th {{ border: 1px solid {LIGHT.faint.name()}; }}")
    document.setHtml(f'<body style="color: {LIGHT.ink.name()}">{markup}</body>')
    document.setTextWidth(rect.width())
    while document.size().height() * scale > rect.height():
        scale *= 0.94
        document.setTextWidth(rect.width() / scale)
    painter.save()
    painter.translate(rect.topLeft())
    painter.scale(scale, scale)
    document.drawContents(painter)
    painter.restore()
    return rect.top() + document.size().height() * scale

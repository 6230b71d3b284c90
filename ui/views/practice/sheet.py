"""An exercise on paper: one file to fill in, and another with the answers.

Both are in black and white, since they are made to be printed.
"""

import html
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QTextDocument

from explorer.errors import InputError
from explorer.formats.traces.trace_table import trace_rows
from explorer.search.run import Run
from explorer.session.routes import RouteSession
from explorer.teaching.exercises import STEPS
from explorer.teaching.questions import Question, RouteQuestion
from explorer.teaching.tree_questions import TreeQuestion
from explorer.text import Text
from ui.text import say, tr
from ui.toolkit.painting.pdf import Pdf
from ui.toolkit.theme import BLACK_AND_WHITE, BODY, WHITE, Theme
from ui.views.comparison.side_by_side import SideBySide
from ui.workspace.cameras import keep_cameras

Draw = Callable[[QPainter, QRectF, Theme], None]
MOST_STEPS = 30
BOARD, TREE = 0.25, 0.4
"""The figure's share of a page's height."""
WIDTHS, WITH_LONG_TITLE = (8, 16, 8, 6, 14, 48), (8, 15, 16, 5, 15, 41)
GAP = 8


def question_pdf(question: Question, figure: Draw, title: str, student: str = "") -> bytes:
    """For a student. `figure` draws the problem alone."""
    table = ""
    if isinstance(question, RouteQuestion):
        # The number of rows must not give the number of steps away.
        count = STEPS[-1] if question.run.steps <= STEPS[-1] else MOST_STEPS
        heads, start = trace_rows(question.run, [0], say)
        blanks = ([str(step), *[""] * (len(heads) - 1)] for step in range(1, count + 1))
        table = _table([heads, [start[0], *[""] * (len(heads) - 2), _start(question)], *blanks], 3)
    wanted = html.escape(" ".join(map(say, question.wanted)))
    answer = f"<p>{wanted}</p>{_box(tr('Answer:'), '<br><br>')}"
    return _pdf(question, figure, title, student, table + answer)


def answer_pdf(question: Question, figure: Draw, title: str, student: str = "") -> bytes:
    """For the teacher. `figure` draws the finished search."""
    working = ""
    if isinstance(question, RouteQuestion):
        run = question.run
        route = f"{' → '.join(map(run.problem.label, run.route_states))}. " * bool(run.route)
        working = _table(list(trace_rows(run, range(run.steps + 1), say)), 2)
        working += f"<p>{html.escape(route + say(run.message_text))}</p>"
    answer = _box(tr("Answer:"), html.escape(question.answer))
    return _pdf(question, figure, tr("{title}: answers", title=title), student, answer + working)


def sheet_pdf(session: RouteSession, boards: SideBySide[Any]) -> bytes:
    """Of the search on show."""
    question = RouteQuestion(_whole_run(session))
    with _posed(session, boards, 0):
        return question_pdf(question, boards.active_board.draw_bare, tr("Exercise"))


def key_pdf(session: RouteSession, boards: SideBySide[Any], seed: int | None) -> bytes:
    """Of the search on show. The seed is printed here alone, since it would remake the answers."""
    run = _whole_run(session)
    title = tr("Exercise") if seed is None else tr("Exercise {seed}", seed=str(seed))
    with _posed(session, boards, run.steps):
        return answer_pdf(RouteQuestion(run), boards.active_board.draw_whole, title)


def _whole_run(session: RouteSession) -> Run:
    run = session.run
    if not 0 < run.steps <= MOST_STEPS or run.outcome not in ("solved", "no-path"):
        raise InputError(
            Text("A sheet has room for a whole search of 1 to {most} steps.", most=MOST_STEPS)
        )
    return run


@contextmanager
def _posed(session: RouteSession, boards: SideBySide[Any], step: int) -> Iterator[None]:
    """The whole board at a step, with nothing selected."""
    timeline = session.timeline
    with ExitStack() as undo:
        keep_cameras(boards, undo)
        undo.callback(timeline.restore, timeline.wanted)
        undo.callback(session.select, session.selected)
        session.hover(None)
        session.select(None)
        timeline.restore(step)
        boards.active_board.fit()
        yield


def _start(question: RouteQuestion) -> str:
    """Without its numbers, which are the first step's."""
    problem = question.run.problem
    ends = [problem.start_state, *problem.goal_states[: question.run.algorithm.two_sided]]
    return "; ".join(map(problem.label, ends))


def _pdf(question: Question, figure: Draw, title: str, student: str, below: str) -> bytes:
    pdf = Pdf(QSize(1, 2), title, handout=True)
    share = TREE if isinstance(question, TreeQuestion) else BOARD
    pdf.add(_Page(_heading(question, title, student), figure, share, _rules(question) + below))
    return pdf.data()


def _heading(question: Question, title: str, student: str) -> str:
    title, student, task = map(html.escape, (title, student, say(question.task)))
    return (
        f'<table width="100%"><tr><td><h2>{title}</h2></td>'
        f'<td align="right" valign="bottom"><h3>{student}</h3></td></tr></table><p>{task}</p>'
    )


def _rules(question: Question) -> str:
    """The pseudocode, and beside it what that leaves open."""
    lines = "".join(
        f'<div style="margin-left: {14 * line.indent}px">{html.escape(say(line.text))}</div>'
        for line in question.listing
    )
    rules = "".join(f"<li>{html.escape(say(rule))}</li>" for rule in question.rules)
    code = f'<td width="44%">{lines}</td>' * bool(lines)
    return (
        f'<table width="100%" style="font-size: {BODY - 1}px; margin-bottom: {GAP}px"><tr>{code}'
        f'<td><ul style="margin-left: 16px; -qt-list-indent: 0">{rules}</ul></td></tr></table>'
    )


def _box(label: str, markup: str) -> str:
    return _ruled(f"<tr><td class='ruled'><b>{html.escape(label)}</b> {markup}</td></tr>", 6)


def _table(rows: Sequence[Sequence[str]], padding: int) -> str:
    widths = WITH_LONG_TITLE if len(rows[0][2]) > 5 else WIDTHS

    def line(cells: Sequence[str], tag: str) -> str:
        return "".join(
            f'<{tag} class="ruled" width="{width}%" align="left">{_unbroken(cell)}</{tag}>'
            for cell, width in zip(cells, widths, strict=True)
        )

    lines = (f"<tr>{line(cells, 'td' if at else 'th')}</tr>" for at, cells in enumerate(rows))
    return _ruled("".join(lines), padding)


def _unbroken(cell: str) -> str:
    """A line may break only between the nodes of a frontier, unless a name is very long."""
    parts = map(html.escape, cell.split("; "))
    return "; ".join(f"<nobr>{part}</nobr>" if len(part) < 45 else part for part in parts)


def _ruled(rows: str, padding: int) -> str:
    style = f'cellspacing="0" style="border-collapse: collapse; margin-bottom: {GAP}px"'
    return f'<table width="100%" border="1" cellpadding="{padding}" {style}>{rows}</table>'


@dataclass
class _Page:
    above: str
    figure: Draw
    share: float
    below: str
    paper = WHITE

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        rect.setTop(write_html(painter, rect, self.above) + GAP)
        board = QRectF(rect.left(), rect.top(), rect.width(), rect.height() * self.share)
        painter.save()
        painter.setClipRect(board)
        self.figure(painter, board, BLACK_AND_WHITE)
        painter.restore()
        rect.setTop(board.bottom() + GAP)
        write_html(painter, rect, self.below)


def write_html(painter: QPainter, rect: QRectF, markup: str) -> float:
    """Set the text, smaller if need be, and return where it ends."""
    document, scale = QTextDocument(), 1.0
    document.setDefaultFont(BLACK_AND_WHITE.font(BODY))
    document.setDefaultStyleSheet(".ruled { border: 1px solid gray; } p { margin: 4px 0; }")
    document.setHtml(f'<body style="color: black">{markup}</body>')
    document.setTextWidth(rect.width())
    while (height := document.size().height() * scale) > rect.height():
        scale *= max(0.8, min(0.98, rect.height() / height))
        document.setTextWidth(rect.width() / scale)
    painter.save()
    painter.translate(rect.topLeft())
    painter.scale(scale, scale)
    document.drawContents(painter)
    painter.restore()
    return rect.top() + height

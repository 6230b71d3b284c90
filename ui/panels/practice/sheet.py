"""An exercise on paper: one page to fill in, and one with the answers."""

import html
from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QTextDocument

from explorer.errors import InputError
from explorer.formats.trace_table import trace_rows
from explorer.search.run import Run
from explorer.search.sentences import formula
from explorer.text import Text
from ui.export.encoding import Pdf
from ui.searching.conventions import NAMES, TITLES
from ui.searching.stage import search_title
from ui.searching.workspace import SearchWorkspace
from ui.text import say, tr
from ui.theme import BODY, LIGHT, WHITE

MOST_STEPS = 30
BOARD = 0.32
"""The board's share of a page's height."""


def exercise_pdf(workspace: SearchWorkspace, title: str) -> bytes:
    session, timeline = workspace.session, workspace.timeline
    run, place = session.run, timeline.wanted
    if not 0 < run.steps <= MOST_STEPS or run.outcome not in ("solved", "no-path"):
        raise InputError(
            Text("A sheet has room for a whole search of 1 to {most} steps.", most=MOST_STEPS)
        )
    heads, *rows = trace_rows(run, range(run.steps + 1), say)
    # Spare rows, so that the table does not give the number of steps away.
    blank = [rows[0], *([str(step), *[""] * 5] for step in range(1, (run.steps + 6) // 4 * 4 + 1))]
    pages = (
        _Page(workspace, 0, _heading(title, run), _table([heads, *blank], tr("Route and cost:"))),
        _Page(
            workspace,
            run.steps,
            _heading(tr("{title}: answers", title=title), run),
            _table(
                [heads, *rows],
                f"{' → '.join(map(run.problem.label, run.route_states))}\n{say(run.message_text)}",
            ),
        ),
    )
    pdf = Pdf(QSize(1, 2), title, handout=True)
    try:
        for page in pages:
            pdf.add(page)
    finally:
        timeline.restore(place)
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
        widths = zip(cells, (7, 17, 7, 7, 7, 55), strict=True)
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
    workspace: SearchWorkspace
    step: int
    above: str
    below: str
    paper = WHITE

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        rect.setTop(_write(painter, rect, self.above) + 6)
        board = QRectF(rect.left(), rect.top(), rect.width(), rect.height() * BOARD)
        self.workspace.timeline.restore(self.step)
        painter.save()
        painter.setClipRect(board)
        self.workspace.stage.active_board.draw_whole(painter, board, LIGHT)
        painter.restore()
        rect.setTop(board.bottom() + 10)
        _write(painter, rect, self.below)


def _write(painter: QPainter, rect: QRectF, markup: str) -> float:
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

"""Turns LaTeX into outlines, off the window's thread."""

import re
import threading
from collections.abc import Iterable
from typing import NamedTuple
from xml.etree.ElementTree import Element

from PySide6.QtCore import QObject, QRectF, Signal

from explorer.markup import Formula, to_commonmark
from ui.toolkit.task import BackgroundTask

EM = 100
LONGEST, MOST_KEPT = 1000, 2000
"""The characters of one formula, and the formulas that are remembered."""


class Outline(NamedTuple):
    svg: str
    """Drawn in black."""
    box: QRectF
    """In ems, from the left end of the baseline."""
    mathml: Element


outlines: dict[Formula, Outline | None] = {}
"""The formulas that have been typeset. None is for one that makes no sense."""
_lock = threading.Lock()
"""ziamath reads its font through one shared file position."""


def typeset(formulas: Iterable[Formula]) -> None:
    """Put these in `outlines`. Any thread may call it."""
    for formula in formulas:
        if formula not in outlines:
            with _lock:
                if len(outlines) >= MOST_KEPT:
                    del outlines[next(iter(outlines))]
                outlines[formula] = _outline(formula)


def _outline(formula: Formula) -> Outline | None:
    import ziamath

    latex = formula.latex.replace("*", "∗")  # The star of text is raised already.
    braces = re.sub(r"\\.", "", latex)
    if len(latex) > LONGEST or braces.count("{") != braces.count("}"):
        return None
    ziamath.config.svg2 = False  # Qt's SVG has no symbols.
    try:
        drawn = ziamath.Latex(latex, size=EM, inline=not formula.display)
        svg, words = drawn.svg(), "".join(drawn.mathml.itertext())
    except Exception:  # Bad LaTeX raises errors of every kind.
        return None
    # An unknown command comes through as a word, and a missing letter as an empty box.
    if re.search(r"\\[A-Za-z]", words) or not all(map(drawn.font.glyphindex, words)):
        return None
    frame = re.search(r'viewBox="([^"]*)"', svg)
    box = QRectF(*(float(number) / EM for number in frame[1].split())) if frame else QRectF()
    fits = 0 < box.width() < 200 and 0 < box.height() < 50
    return Outline(svg, box, drawn.mathml) if fits else None


class Typesetter(QObject):
    finished = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._task = BackgroundTask(self)

    def request(self, note: str) -> None:
        """Have a note's formulas typeset. Until `finished`, new ones show as their source."""
        if missing := [each for each in to_commonmark(note)[1] if each not in outlines]:
            self._task.start(lambda job: typeset(missing), lambda _: self.finished.emit())

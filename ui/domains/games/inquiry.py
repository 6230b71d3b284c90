"""The game searches on show, and the place in them that every view follows."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from explorer.games.game import Game, Position
from explorer.games.record import GameRecord
from explorer.games.search import search
from explorer.games.settings import ALGORITHMS, SWITCHES, Settings
from explorer.session.timeline import Timeline
from explorer.task import Job
from ui.text import say, tr
from ui.toolkit.task import BackgroundTask
from ui.views.tree.canvas import NO_NODE

BRIEF = 0.04
"""Seconds for which a question waits for its answer, so that a quick one shows with no flicker."""


class Question(NamedTuple):
    game: Game
    position: Position
    searches: tuple[Settings, ...]


class Inquiry(QObject):
    found = Signal()
    """There are other records, or none."""
    picked_changed = Signal()

    def __init__(self, parent: QObject, timeline: Timeline) -> None:
        super().__init__(parent)
        self.task, self._timeline = BackgroundTask(self), timeline
        self.question: Question | None = None
        self.records: Sequence[GameRecord] = ()
        self.timed = True
        """Whether the timeline runs through the searches. If not, they are shown finished."""
        self.lane, self.picked = 0, NO_NODE

    @property
    def record(self) -> GameRecord | None:
        return self.records[self.lane] if self.records else None

    @property
    def last(self) -> int:
        return max((record.steps - 1 for record in self.records), default=0)

    def step(self, record: GameRecord) -> int:
        return min(self._timeline.step, record.steps - 1) if self.timed else record.steps - 1

    def node(self) -> int:
        """The node that the user picked, or else the one that the search is at."""
        if self.picked != NO_NODE or self.record is None:
            return self.picked
        return int(self.record.current[self.step(self.record)])

    def pick(self, lane: int, node: int) -> None:
        if (lane, node) != (self.lane, self.picked):
            self.lane, self.picked = lane, node
            self.picked_changed.emit()

    def ask(self, question: Question) -> None:
        """Search, unless this is the question on show."""
        if question == self.question:
            return
        self.question, self.records = question, ()
        self.lane, self.picked = 0, NO_NODE
        game, position, searches = question

        def work(job: Job) -> list[GameRecord]:
            records: list[GameRecord] = []
            for settings in searches:
                records.append(
                    search(
                        game, position, settings, lambda s: job((len(records) + s) / len(searches))
                    )
                )
            return records

        self.task.start(work, self._receive)
        self.task.wait(BRIEF)
        if self.task.busy:
            self.found.emit()

    def show(self, record: GameRecord) -> None:
        """Take a search that has been made already."""
        if list(self.records) != [record]:
            self.task.cancel()
            self.question = Question(record.game, record.start, (record.settings,))
            self._receive([record])

    def forget(self) -> None:
        self.task.cancel()
        self.question, self.records = None, ()

    def _receive(self, records: list[GameRecord]) -> None:
        self.records, self.lane, self.picked = records, 0, NO_NODE
        self.found.emit()


def title_of(settings: Settings, varied: str) -> str:
    """What tells a search from its rival."""
    if varied == "algorithm":
        return say(ALGORITHMS[settings.algorithm])
    if getattr(settings, varied):
        return tr("{switch} on", switch=SWITCHES[varied])
    return tr("{switch} off", switch=SWITCHES[varied])

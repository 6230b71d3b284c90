"""What the sessions of board games and exercise trees share: a search, and its rival."""

import functools
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple, TypeVar

from explorer.games.algorithms import find_algorithm
from explorer.games.game import Game, Position
from explorer.games.monte_carlo.record import MonteCarloRecord
from explorer.games.narration import sentence, why_cut
from explorer.games.record import GameRecord
from explorer.games.search import search
from explorer.games.settings import VARIABLES, VARIED, GameSearch, OwnCode, Settings
from explorer.games.structures.recorder import CUT
from explorer.progress import Progress
from explorer.scene import END, GameSubject, Scene
from explorer.search.courses import Course
from explorer.session.runner import Computation
from explorer.session.session import Session
from explorer.task import Task
from explorer.text import Text

Subject = TypeVar("Subject", bound=GameSubject)

WAIT = 0.012


class Query(NamedTuple):
    """The searches of one position."""

    game: Game
    position: Position
    searches: tuple[Settings, ...]
    first_moves: tuple[str, ...] = ()
    """The names of the moves that the root tries first."""


class MinimaxSession(Session[Subject, Settings, GameRecord, int]):
    """It has no runs while a search is under way. The selection is a node of the active one.

    `moment_changed` follows every change, so its views need no other event.
    """

    game: Game
    searching = True
    """Whether the timeline holds the steps of the search."""

    def __init__(self, task: Task, subject: Subject) -> None:
        super().__init__(task, subject, subject.usual_settings)
        self.varied = VARIABLES[0]
        """What the rival of a comparison has the other way."""
        self.query: Query | None = None
        """What the runs answer, or soon will."""
        self._step = self._lane = 0
        self.picks_changed.connect(self.refresh)

    @property
    def settings(self) -> Settings:
        """Those that the user chose. The rival's follow from them."""
        return self.searches[0]

    @property
    def record(self) -> GameRecord | None:
        return self.run if self.runs else None

    def scene(self) -> Scene:
        search = GameSearch(self.settings, self.varied if self.comparing else None)
        return replace(super().scene(), game_search=search)

    @property
    def files(self) -> tuple[OwnCode, ...]:
        """The user's Python files that are on offer here."""
        raise NotImplementedError

    def swap_file(self, old: OwnCode | None, new: OwnCode | None) -> None:
        """Begin to use a file, stop using one, or use one in place of another."""
        raise NotImplementedError

    def rerun(self) -> None:
        """Search again, since a file has changed."""
        self._stay_at_end()
        self._recompute(afresh=True)
        self._show_settings()

    def node(self) -> int:
        """The selected node, or else the one that the active search is at."""
        return (
            int(self.run.current[self.step(self.run)]) if self.selected is None else self.selected
        )

    def select_node(self, lane: int, node: int | None) -> None:
        self.activate(lane)
        self.select(node)

    def change(self, **changes: Any) -> None:
        self._stay_at_end()
        self.set_searches(self._with_rival(replace(self.settings, **changes), self.comparing))

    def set_course(self, course: Course) -> None:
        if course.cut != self.settings.cut:
            self.change(cut=course.cut)

    def vary(self, varied: str) -> None:
        self.varied = varied
        self.change()

    def title(self, settings: Settings) -> Text:
        """What tells a search from its rival."""
        if self.varied == "algorithm":
            return settings.title
        if getattr(settings, self.varied):
            return Text("{switch} on", switch=VARIED[self.varied])
        return Text("{switch} off", switch=VARIED[self.varied])

    def steps(self, run: GameRecord) -> int:
        return run.steps - 1

    def sentence(self) -> Text:
        if not self.runs:
            if self.task.busy:
                return Text("Searching…")
            asked = self.query.searches[0] if self.query else self.settings
            if code := asked.own_search or asked.own_evaluation:
                return Text("There is no search to show until {file} has run.", file=str(code))
            return Text("The search was cancelled. Choose a smaller depth, or a time.")
        (record, step), node = self._narrated(), self.selected
        if node is not None and record.kind[node] == CUT and record.entered[node] <= step:
            said = why_cut(record, node)
        else:
            said = self._step_sentence(record, step)
        if self.comparing:
            return Text("{search}: {sentence}", search=self.title(record.settings), sentence=said)
        return said

    def counters(self) -> tuple[Text, ...]:
        if not self.runs:
            return ()
        (record, step), most = self._narrated(), max(run.nodes for run in self.runs)
        now = node_counts(record, int(record.nodes_at[step]), int(record.leaves_at[step]))
        return now, node_counts(record, most, max(most, record.leaves))

    def _narrated(self) -> tuple[GameRecord, int]:
        """The active search at the step on show, or once that is over, the longest."""
        record = self.run
        if self.selected is None and record.steps <= self.timeline.step:
            record = max(self.runs, key=self.steps)
        return record, self.step(record)

    def _step_sentence(self, record: GameRecord, step: int) -> Text:
        return sentence(record, step)

    def _answer(
        self, query: Query | None, afresh: bool, made: GameRecord | None = None
    ) -> Computation[GameRecord] | None:
        """What brings the runs into line with a query. `made` answers it already."""
        if not afresh and (list(self.runs) == [made] if made else query == self.query):
            return None
        self.query, self.active, self.selected = query, 0, None
        if query is None or made:
            return Computation([made] if made else [])
        return Computation([], functools.partial(_search, query), WAIT)

    def _with_rival(self, settings: Settings, comparing: bool) -> Sequence[Settings]:
        if self.varied not in ("algorithm", *find_algorithm(settings.algorithm).variables):
            self.varied = "algorithm"
        return GameSearch(settings, self.varied if comparing else None).searches

    def _compared(self, comparing: bool) -> tuple[Sequence[Settings], int]:
        self._stay_at_end()
        return self._with_rival(self.settings, comparing), 0

    def _stay_at_end(self) -> None:
        if 0 < self.timeline.length == self.timeline.step:
            self.timeline.wanted = END

    def _show_settings(self) -> None:
        self.timeline.moved.emit()
        super()._show_settings()

    def _show_step(self) -> None:
        """Another step may need other runs, as when the timeline holds a game's moves."""
        if self._step != (place := self.timeline.step) or self._lane != self.active:
            self._step, self._lane, self.selected = place, self.active, None
        self._recompute()
        if (last := self._length()) != self.timeline.length:
            self.timeline.set_last(last)  # Which comes back here.
        else:
            super()._show_step()


def node_counts(record: GameRecord, nodes: int, leaves: int) -> Text:
    if isinstance(record, MonteCarloRecord):
        return Text("nodes {nodes:,}   playouts {leaves:,}", nodes=nodes, leaves=leaves)
    return Text("nodes {nodes:,}   leaves {leaves:,}", nodes=nodes, leaves=leaves)


def _search(query: Query, progress: Progress) -> list[GameRecord]:
    game, position, searches, first = query
    places = {name: place for place, name in enumerate(first)}
    among = game.moves(position) if first else []
    among.sort(key=lambda move: places.get(move.name, len(first)))
    records: list[GameRecord] = []

    def report(share: float) -> None:
        progress((len(records) + share) / len(searches))

    for settings in searches:
        records.append(search(game, position, settings, report, among))
    return records

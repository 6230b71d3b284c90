"""The shots that each level needs over many games, and the hits of the game on show."""

import functools
from itertools import accumulate

from PySide6.QtCore import QRectF, Slot
from PySide6.QtGui import QPainter

from explorer.games.hidden.battleship import LEVELS, Distribution, distribution
from explorer.games.hidden.chance import fresh_seed
from explorer.progress import Progress
from explorer.scene import whole_number
from explorer.session.battleship import BattleshipSession
from ui.domains.hidden.many_games import ManyGamesPlot
from ui.domains.hidden.panels import MOST_GAMES
from ui.text import grouped, say, tr
from ui.toolkit.plots.plot import Chart, Plot, Series
from ui.toolkit.theme import Theme
from ui.toolkit.widgets.commands import Command
from ui.toolkit.widgets.controls import spin
from ui.toolkit.widgets.forms import ask
from ui.toolkit.widgets.updater import LazyUpdater
from ui.workspace.transport import Transport

GAMES = 2000


class Distributions(ManyGamesPlot):
    """A scene's `games` and `games-seed` say what to play."""

    def __init__(self, session: BattleshipSession, transport: Transport) -> None:
        super().__init__(tr("Shots over many games"), session, transport)
        self._session = session
        self.results: list[Distribution] = []
        self._asked: tuple[int, int] | None = None
        self.again = Command(
            self, tr("Play many games…"), self._ask, icon="play-box-multiple-outline"
        )
        self.addAction(self.again)
        self._task.busy_changed.connect(self._show)
        self._run()

    def play(self, games: int) -> None:
        """Play against new fleets. The scene changes only once they are all played."""
        seed = fresh_seed()

        def keep(results: list[Distribution]) -> None:
            self._session.set_option("games", str(games))
            self._session.set_option("games-seed", str(seed))
            self._asked = games, seed
            self._receive(results)

        self._task.start(functools.partial(_play, games, seed), keep)

    def _ask(self) -> None:
        games = spin(tr("Games for each level"), 2, MOST_GAMES, self._wanted()[0])
        ask(self, tr("Many games"), [games], lambda: self.play(games.value()))

    def _wanted(self) -> tuple[int, int]:
        options = self._session.options
        games = min(max(2, whole_number(options.get("games"), GAMES)), MOST_GAMES)
        return games, whole_number(options.get("games-seed"), 0)

    def _run(self) -> None:
        if self._asked != (wanted := self._wanted()):
            self._asked, self.results = wanted, []
            self._task.start(functools.partial(_play, *wanted), self._receive)

    def _receive(self, results: list[Distribution]) -> None:
        self.results = results
        self._show()

    @Slot()
    def _show(self) -> None:
        series = []
        for result in self.results:
            high = (result.interval or (0, result.mean))[1]
            mean, margin = grouped(result.mean, 1), grouped(high - result.mean, 1)
            title = f"{say(result.level.label)} {mean} ± {margin}"
            shots = range(result.within(0), result.within(1) + 1)
            shares = [100 * result.frequencies[n] / result.games for n in shots]
            series.append(Series(title, shots, shares, result.level.rank))
        games = self.results[0].games if self.results else 0
        self.show_chart(
            Chart(
                series,
                tr("shots"),
                tr("% of games"),
                tr("Shots in {games:,} games", games=games),
                empty=tr("Playing…") if self._task.busy else tr("The games were cancelled."),
            )
        )


def _play(games: int, seed: int, progress: Progress) -> list[Distribution]:
    def part(done: int, share: float) -> None:
        progress((done + share) / len(LEVELS))

    results = [
        distribution(level, games, seed, functools.partial(part, done))
        for done, level in enumerate(LEVELS)
    ]
    for result in results:
        _ = result.interval  # It imports SciPy, which would stall the window.
    return results


class Hits(Plot):
    def __init__(self, session: BattleshipSession) -> None:
        super().__init__(tr("Hits by shot"))
        self._session = session
        self._drawn: object = None
        self.clicked.connect(self._seek)
        self._updater = LazyUpdater(self, self._show, session.moment_changed)
        self._updater.update_if_stale()

    def draw_whole(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        self._updater.update_if_stale()
        super().draw_whole(painter, rect, theme)

    def _show(self) -> None:
        hunts = self._session.hunts()
        if self._drawn is not self._session.runs:
            self._drawn = self._session.runs
            series = [
                Series(
                    say(hunt.player.label) if hunt.player else tr("You"),
                    None,
                    list(accumulate((shot.hit for shot in hunt.view(hunt.steps).shots), initial=0)),
                    hunt.player.rank if hunt.player else 3,
                )
                for hunt, _ in hunts
                if hunt.steps
            ]
            self.show_chart(
                Chart(series, tr("shots"), tr("hits"), empty=tr("No shot has been fired."))
            )
        self.show_cursor(max(fired for _, fired in hunts))

    def _seek(self, shots: float, hits: float) -> None:
        self._session.timeline.seek(round(shots) * (2 if self._session.battle else 1))

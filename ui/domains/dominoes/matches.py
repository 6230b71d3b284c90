"""Matches between levels: each one's win rate, with its 95% interval."""

import functools
from typing import NamedTuple

from explorer.games.hidden.dominoes import LEVELS, match
from explorer.games.hidden.levels import Level
from explorer.games.tally import Tally
from explorer.progress import Progress
from explorer.scene import whole_number
from explorer.session.dominoes import DominoesSession
from ui.domains.hidden.many_games import ManyGamesPlot
from ui.domains.hidden.panels import MOST_GAMES
from ui.text import local, say, tr
from ui.toolkit.plots.plot import Chart, Series
from ui.toolkit.widgets.commands import Command
from ui.toolkit.widgets.controls import Choice, spin
from ui.toolkit.widgets.forms import ask
from ui.workspace.transport import Transport

LADDER = "medium easy 10000,hard medium 10000,expert hard 200"
MOST = 4


class Pairing(NamedTuple):
    first: Level
    second: Level
    rounds: int

    @property
    def title(self) -> str:
        return tr("{first} v {second}", first=self.first.label, second=self.second.label)

    def play(self, progress: Progress) -> Tally:
        return match((self.first, self.second), self.rounds, progress=progress)


class Matches(ManyGamesPlot):
    """A scene's `matches` lists what to play, as LADDER does."""

    def __init__(self, session: DominoesSession, transport: Transport) -> None:
        super().__init__(tr("Matches between levels"), session, transport)
        self._session = session
        self.results: dict[Pairing, Tally] = {}
        self._asked: list[Pairing] | None = None
        self.add = Command(self, tr("Play a match…"), self._ask, icon="play-box-multiple-outline")
        self.addAction(self.add)
        self._task.busy_changed.connect(self._show)
        self._run()

    def pairings(self) -> list[Pairing]:
        found = []
        for words in self._session.options.get("matches", LADDER).split(",")[:MOST]:
            match words.split():
                case [first, second, count] if first in LEVELS and second in LEVELS:
                    rounds = min(max(1, whole_number(count, 1)), MOST_GAMES)
                    found.append(Pairing(Level(first), Level(second), rounds))
        return found

    def play(self, pairing: Pairing) -> None:
        """Play another match, which joins the scene once it is over."""

        def keep(tally: Tally) -> None:
            kept = [f for f in self.pairings() if f in self.results and f[:2] != pairing[:2]]
            self._asked = [*kept, pairing][-MOST:]
            words = (" ".join(map(str, each)) for each in self._asked)
            self._session.set_option("matches", ",".join(words))
            self._receive(pairing, tally)

        self._task.start(pairing.play, keep)

    def _ask(self) -> None:
        first, second = (Choice(name, str) for name in (tr("First player"), tr("Second player")))
        for choice, level in (first, Level.EXPERT), (second, Level.HARD):
            choice.offer({each: say(each.label) for each in LEVELS}, level)
        rounds = spin(tr("Rounds"), 1, MOST_GAMES, 1000)

        def accept() -> None:
            self.play(Pairing(first.value, second.value, rounds.value()))

        ask(self, tr("Play a match"), [first, second, rounds], accept)

    def _run(self) -> None:
        if self._asked != self.pairings():
            self._asked = self.pairings()
            self._task.cancel()
            self._play_next()

    def _play_next(self) -> None:
        if pairing := next((f for f in self.pairings() if f not in self.results), None):
            self._task.start(pairing.play, functools.partial(self._receive, pairing))
        self._show()

    def _receive(self, pairing: Pairing, tally: Tally) -> None:
        self.results[pairing] = tally
        self._play_next()

    def _show(self) -> None:
        played = [(f, self.results[f]) for f in self.pairings() if f in self.results]
        series = (
            [Series("", [-0.5, len(played) - 0.5], [50, 50], "faint", "dashes")] if played else []
        )
        for place, (pairing, tally) in enumerate(played):
            if (rate := tally.rate(0)) is None:
                continue
            low, high = (100 * bound for bound in tally.interval(0))
            title = tr(
                "{match}: {rate}% ({low} to {high}); rounds: {rounds:,}",
                match=pairing.title,
                rate=local(f"{100 * rate:.1f}"),
                low=local(f"{low:.1f}"),
                high=local(f"{high:.1f}"),
                rounds=tally.games,
            )
            caps = [Series("", [place - 0.06, place + 0.06], [y, y], place) for y in (low, high)]
            stem = Series("", [place, place], [low, high], place)
            series += [*caps, stem, Series(title, [place], [100 * rate], place, "points")]
        self.show_chart(
            Chart(
                series,
                title=tr("Decided rounds won (%), with 95% intervals"),
                from_zero=False,
                x_labels=[pairing.title for pairing, _ in played],
                empty=tr("Playing…") if self._task.busy else tr("No match has been played."),
            )
        )

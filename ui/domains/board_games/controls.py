"""The settings of a board game's search, in the bar."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QSignalBlocker
from PySide6.QtWidgets import QSpinBox, QWidget

from explorer.games.algorithms import find_algorithm
from explorer.games.game import Game
from explorer.games.settings import MAX_SEED, MAX_SIMULATIONS, SWITCHES, Settings
from explorer.games.structures.rules import MAX_DEPTH
from ui.domains.board_games.exploration import ExplorationDial
from ui.text import say, tr
from ui.toolkit.appearance import appearance
from ui.toolkit.widgets.commands import Button, Command
from ui.toolkit.widgets.controls import Choice, DecimalBox, Label, container, named, row, spin


class NumberBox(DecimalBox):
    def __init__(self) -> None:
        super().__init__()
        self.setMinimumWidth(appearance().theme.px(76))


class SearchControls(QObject):
    def __init__(
        self,
        parent: QObject,
        game: Game,
        change: Callable[..., None],
        vary: Callable[[str], None],
    ) -> None:
        super().__init__(parent)
        self._change, self._game = change, game
        self.limit = Choice(tr("What limits the search"), self._set_limit)
        self.depth = spin(tr("Depth"), 1, MAX_DEPTH, min(game.depth, 4))
        self.depth.valueChanged.connect(lambda depth: change(depth=depth))
        self.seconds = named(NumberBox(), tr("Seconds"))
        self.seconds.setRange(0.01, 600)
        self.seconds.setValue(1)
        self.seconds.setSingleStep(0.5)
        self.seconds.setKeyboardTracking(False)
        self.seconds.valueChanged.connect(lambda seconds: change(seconds=seconds))
        self.simulations = spin(tr("Simulations"), 1, MAX_SIMULATIONS, game.simulations)
        self.simulations.setStepType(QSpinBox.StepType.AdaptiveDecimalStepType)
        self.simulations.valueChanged.connect(lambda count: change(simulations=count))
        self.exploration = ExplorationDial(lambda constant: change(exploration=constant))
        self.seed = spin(tr("Seed"), 0, MAX_SEED, 0)
        self.seed.valueChanged.connect(lambda seed: change(seed=seed))
        self._seed = container(row(Label(tr("Seed"), "muted"), self.seed, spacing=6))
        self.rival = Choice(tr("What to compare with"), vary)
        self.switches = {
            "ordering": self._switch("ordering", "sort", "O", tr("Try the likeliest moves first.")),
            "table": self._switch(
                "table", "table", "T", tr("Reuse the value of a position that was met before.")
            ),
            "quiescence": self._switch(
                "quiescence", "waves", "Q", tr("Play out captures past the depth limit.")
            ),
        }
        if not game.extension:
            del self.switches["quiescence"]
        self._buttons = [Button(switch, words=True) for switch in self.switches.values()]
        self.parts: list[QWidget] = [
            self.limit,
            self.simulations,
            self.depth,
            self.seconds,
            self.exploration,
            self._seed,
            *self._buttons,
            self.rival,
        ]

    def show_settings(self, settings: Settings, varied: str | None, visible: bool) -> None:
        timed = settings.seconds is not None
        algorithm = find_algorithm(settings.algorithm)
        samples = algorithm.samples
        limits = {"depth": tr("Depth"), "deepening": tr("Deepen to")}
        limit = "deepening" if settings.deepening else "depth"
        if samples:
            limits, limit = {"simulations": tr("Simulations")}, "simulations"
        self.limit.offer(limits | {"seconds": tr("Seconds")}, "seconds" if timed else limit)
        self.exploration.show_value(settings.exploration)
        with QSignalBlocker(self.simulations), QSignalBlocker(self.seed):
            self.simulations.setValue(settings.simulations or self._game.simulations)
            self.seed.setValue(settings.seed)
        with QSignalBlocker(self.depth), QSignalBlocker(self.seconds):
            if settings.seconds is None:
                self.depth.setValue(settings.depth)
            else:
                self.seconds.setValue(settings.seconds)
        heeded = algorithm.switches
        rivals = {"algorithm": tr("Vary the algorithm")}
        titles = tr("Vary the ordering"), tr("Vary the table"), tr("Vary quiescence")
        for (name, switch), title in zip(self.switches.items(), titles, strict=False):
            switch.setChecked(getattr(settings, name))
            switch.setEnabled(visible and name in heeded)
            if name in heeded:
                rivals[name] = title
        if samples:
            rivals["exploration"] = tr("Vary the exploration")
        self.rival.offer(rivals, varied)
        # Beside Monte Carlo, the depth is the rival's, and needs a name of its own.
        self.depth.setPrefix(f"{tr('Depth')} " * samples)
        deep = not samples or varied == "algorithm"
        hidden: list[QWidget] = [self.depth, self.simulations] if timed else [self.seconds]
        hidden += [self.depth] * (not deep)
        hidden += [] if samples else [self.simulations, self.exploration, self._seed]
        hidden += [self._seed] * (varied is not None)
        hidden += [self.rival] * (varied is None)
        hidden += [
            b for name, b in zip(self.switches, self._buttons, strict=True) if name not in heeded
        ]
        for part in self.parts:
            part.setVisible(visible and part not in hidden)

    def _switch(self, name: str, icon: str, key: str, hint: str) -> Command:
        act = partial(self._set_switch, name)
        title = say(SWITCHES[name])
        return Command(self, title, act, icon=icon, keys=[key], checked=False, hint=hint)

    def _set_switch(self, name: str) -> None:
        self._change(**{name: self.switches[name].isChecked()})

    def _set_limit(self, limit: str) -> None:
        if limit == "seconds":
            self._change(seconds=self.seconds.value(), depth=MAX_DEPTH, deepening=False)
        else:
            self._change(seconds=None, depth=self.depth.value(), deepening=limit == "deepening")

"""Dominoes in the window. What the board and panels may know is settled here, once a step."""

import functools
from collections.abc import Callable

from PySide6.QtCore import QTimer, Slot

from explorer.games.hidden import dominoes
from explorer.games.hidden.dominoes import (
    Action,
    DominoMove,
    Laid,
    MoveReasoning,
    Round,
    Series,
    Tile,
)
from explorer.games.hidden.dominoes.view import line_of
from explorer.games.hidden.levels import Level, Player
from explorer.scene import Scene
from explorer.session.timeline import END
from explorer.text import Text
from ui.domains.dominoes import wording
from ui.domains.dominoes.board import Baize
from ui.domains.hidden.workspace import HiddenWorkspace
from ui.text import say, tip, tr
from ui.toolkit.painting.legend import Meaning
from ui.toolkit.widgets.commands import Button, Command
from ui.toolkit.widgets.controls import STRETCH, Choice, Label

PACE = 650
"""Milliseconds between the computer's moves in a real game, so that each can be seen."""


def workspace(domain: str) -> "DominoesWorkspace":
    return DominoesWorkspace()


class DominoesWorkspace(HiddenWorkspace[Series, Series]):
    def __init__(self) -> None:
        series = Series.begin((None, Level.HARD))
        super().__init__(series, series)
        self.pointed: DominoMove | None = None
        """The move that the keys or the panel have selected."""
        self.lifted: Tile | None = None
        """A tile that fits both ends, and waits for one to be clicked."""
        self._seen: tuple[Series, int] | None = None
        self._paced = 0
        self._pace = QTimer(self)
        self._pace.setInterval(PACE)
        self._pace.timeout.connect(self._show_reply)
        self.levels = [
            Choice(name, functools.partial(self._choose_level, seat))
            for seat, name in enumerate((tr("First player"), tr("Second player")))
        ]
        self.eyes = Choice(tr("Whose view"), self._choose_viewer)
        self.again = Command(
            self, tr("New game"), lambda: self.new_game(self.playing), icon="restart", keys=["F2"]
        )
        self.draw = self._mover(tr("Draw a tile"), Action.DRAW, "tray-arrow-down", "D")
        self.skip = self._mover(tr("Pass"), Action.PASS, "debug-step-over", "S")
        self.next_round = Command(
            self, tr("Next round"), self._deal, icon="shuffle-variant", keys=["R"]
        )
        self.face_up = self.switch("face-up", tr("All hands face up"), "school-outline", "U")
        self.face_up.describe(tr("For a teacher: show the computer’s tiles and scores in a game."))
        moves = self.draw, self.skip, self.next_round
        self.commands["edit"] += [self.again, None, *moves]
        players = self.levels[0], Label(tr("against"), "muted"), self.levels[1]
        again, face_up = Button(self.again, words=True), Button(self.face_up, words=True)
        self._buttons = [Button(command, words=True) for command in moves]
        self.assemble(
            Baize(self),
            [*players, again, STRETCH, self.eyes, face_up],
            self._buttons,
        )
        self.sidebar.set_panels(
            [
                self.own_panel("moves", tr("Moves"), "ui.domains.dominoes.moves:Moves"),
                self.own_panel("plot", tr("Matches"), "ui.domains.dominoes.matches:Matches"),
            ],
            [
                self.own_panel(
                    "seat", tr("What a seat knows"), "ui.domains.dominoes.seat:Knowledge"
                ),
                self.own_panel("score", tr("Score"), "ui.domains.dominoes.seat:Score"),
            ],
        )
        self.legend.show_meanings(
            [
                Meaning(tr("Latest tile"), "current", "outline"),
                Meaning(tr("Can be played"), "frontier", "line"),
                Meaning(tr("Just drawn"), "expanded", "dashes"),
            ]
        )
        self.refresh()

    @property
    def playing(self) -> bool:
        return None in self.subject.current.players

    def blank_scene(self) -> Scene:
        return Scene(Series.begin((None, Level.HARD)), step=END)

    def show_scene(self, scene: Scene) -> None:
        assert isinstance(scene.subject, Series)
        self._pace.stop()
        self.load(scene.subject, scene.subject, scene.step, scene.view)

    def settle(self) -> None:
        super().settle()
        if self.replying:
            self._pace.stop()
            self.timeline.to_end()

    def new_game(self, playing: bool) -> None:
        first, second = players = self.subject.current.players
        if playing != self.playing:
            players = (None if playing else first or Level.HARD), second or Level.HARD
        self._begin(players)

    def work(self) -> Callable[[], Series]:
        return functools.partial(_play, self.subject)

    def steps(self) -> int:
        return self.record.current.steps

    @property
    def replying(self) -> bool:
        """Whether the computer's answer to a move is still being shown, a step at a time."""
        behind = not self.current or self.timeline.step < self.timeline.length
        return self._pace.isActive() and self.timeline.wanted == self._paced and behind

    @property
    def viewer(self) -> int | None:
        """The seat whose own view is on show, if it is not a secret."""
        seat = {"1": 0, "2": 1}.get(self.options.get("seat", ""))
        return None if seat is None or self.round.secret(seat, self.face_up.isChecked()) else seat

    def secret(self, seat: int) -> bool:
        return self.round.secret(seat, self.face_up.isChecked(), self.viewer)

    def longest_line(self) -> tuple[Laid, ...]:
        return line_of(self.round.moves)

    def advice(self, adviser: Level) -> MoveReasoning:
        """What a level makes of the mover's view, unless that is a secret."""
        seat = self.sight.turn
        if seat is None or not self.reasoning.options:
            return self.reasoning
        options = dominoes.options(self.round.view(self.step, seat), adviser, self.round.seed)
        return MoveReasoning(seat, adviser, dominoes.describe(adviser), options)

    def narrate(self) -> None:
        game = self.record.current
        self.step = step = min(self.timeline.step, game.steps)
        # A round that the reply ends is not over until that has been seen.
        self.round: Round = game.until(step) if self.replying else game
        game, face_up, viewer = self.round, self.face_up.isChecked(), self.viewer
        if self._seen != (self.record, step):
            self._seen, self.pointed, self.lifted = (self.record, step), None, None
        self.sight = game.scene(step, face_up, viewer)
        self.near: int = game.players.index(None) if None in game.players else 0
        self.reasoning = MoveReasoning(None, None, Text("The computer is getting ready…"))
        if self.ready:
            self.reasoning = game.reasoning(step, face_up, viewer=viewer)
            self.transport.sentence.show_text(say(game.sentence(step, face_up, viewer)))
        outcome = game.outcome if self.sight.turn is None else None
        self.rounds = (*self.record.rounds[:-1], *([game] if outcome else []))
        """Those that are over by this step."""
        self.score = dominoes.totals(self.rounds)
        self.verdict = wording.verdict(game, outcome) if outcome else ""
        self.latest = next((m.tile for m in reversed(game.moves[:step]) if m.tile), None)
        self.drawn = self._drawn(face_up, viewer)
        self.choices = self._choices()
        self._show_controls()
        self.prompt.setText(wording.prompt(self))
        self.board().setAccessibleDescription(wording.description(self))

    def make_move(self, move: DominoMove) -> None:
        if move in self.choices:
            series = self.record.with_current(self.round.play(move))
            self._edit_and_pace(series, tr("Move"), series.current.steps)

    def choose_tile(self, tile: Tile) -> None:
        """Play a tile, or lift it if it fits both ends."""
        moves = [move for move in self.choices if move.tile == tile]
        if len(moves) == 1:
            self.make_move(moves[0])
        elif moves:
            self.lift(None if tile == self.lifted else tile)
        elif self.choices:
            self.prompt.setText(wording.refusal(tile, self.sight, self.choices))
        elif self.playing and not self.round.over:
            self.timeline.to_end()

    def lift(self, tile: Tile | None) -> None:
        self.pointed, self.lifted = None, tile
        self.refresh()

    def point(self, move: DominoMove | None) -> None:
        self.pointed, self.lifted = move, None
        self.refresh()

    def _switched(self) -> None:
        self.pointed = self.lifted = None
        super()._switched()

    def _choices(self) -> list[DominoMove]:
        """The person's moves now, in the order of the hand. Alike ends count as one."""
        line = self.sight.line
        if not self.current or self.step < self.record.current.steps or self.secret(self.near):
            return []
        alike = bool(line) and line[0].left == line[-1].right
        moves = (m for m in self.round.legal_moves if not (alike and m.action is Action.LEFT))
        return sorted(moves, key=lambda move: move.tile or (0, 0))

    def _drawn(self, face_up: bool, viewer: int | None) -> Tile | None:
        if self.step == 0:
            return None
        before = self.round.scene(self.step - 1, face_up, viewer)
        held = {tile for hand in before.hands for tile in hand}
        return next((t for hand in self.sight.hands for t in hand if t and t not in held), None)

    def _show_controls(self) -> None:
        game, face_up = self.round, self.face_up.isChecked()
        for choice, player in zip(self.levels, game.players, strict=True):
            titles: dict[Player, str] = {level: say(level.label) for level in dominoes.LEVELS}
            choice.offer(titles if player else {None: tr("You")}, player)
            choice.setEnabled(player is not None)
            choice.setToolTip(tip(say(dominoes.describe(player))) if player else "")
        views = {seat: tr("Seen by: {player}", player=game.name(seat)) for seat in (0, 1)}
        why = tr("Its view would show its tiles. Turn the hands face up, or finish the round.")
        unfit = {seat: why for seat in (0, 1) if game.secret(seat, face_up)}
        self.eyes.offer({None: tr("The whole table"), **views}, self.viewer, unfit)
        self.face_up.setEnabled(self.playing)
        for command, action in (self.draw, Action.DRAW), (self.skip, Action.PASS):
            command.setEnabled(DominoMove(action) in self.choices)
        for button in self._buttons[:2]:
            button.setVisible(self.playing)
        self.next_round.setEnabled(self.current and game.over)
        counts = {"round": len(self.record.rounds), "first": self.score[0], "second": self.score[1]}
        self.transport.show_counters(tr("round {round}   score {first} – {second}", **counts))

    def _mover(self, title: str, action: Action, icon: str, key: str) -> Command:
        return Command(
            self, title, lambda: self.make_move(DominoMove(action)), icon=icon, keys=[key]
        )

    def _choose_level(self, seat: int, level: Level) -> None:
        first, second = players = self.subject.current.players
        if level is not players[seat]:
            self._begin((first, level) if seat else (level, second))

    def _choose_viewer(self, seat: int | None) -> None:
        self.set_option("seat", "" if seat is None else str(seat + 1))
        self._switched()

    def _begin(self, players: tuple[Player, Player]) -> None:
        if not self.playing:
            self.face_up.setChecked(False)
        self.set_option("seat", "")
        self._edit_and_pace(Series.begin(players), tr("New game"), 0)

    def _deal(self) -> None:
        self._edit_and_pace(self.record.dealt_again(), tr("Next round"), 0)

    def _edit_and_pace(self, series: Series, title: str, step: int) -> None:
        playing = None in series.current.players
        self.edit(series, title, END if playing else step)
        if playing:
            self._paced = step
            self._pace.start()
            self.timeline.restore(step)

    @Slot()
    def _show_reply(self) -> None:
        if not self.replying:
            self._pace.stop()
        elif self.current:
            self._paced += 1
            self.timeline.restore(self._paced)


def _play(series: Series) -> Series:
    Round.deal((Level.EASY, Level.EASY), 0).advance()  # Even if the computer has no move yet.
    return series.play_on()

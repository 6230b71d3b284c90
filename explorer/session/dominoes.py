"""The session of dominoes. What the board and the panels may know is settled here, once a step."""

import functools
from collections.abc import Callable

from explorer.compiled import compiled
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
from explorer.scene import END, Scene
from explorer.session.events import Event
from explorer.session.hidden_games import GETTING_READY, HiddenSession
from explorer.task import Task
from explorer.text import Text


class DominoesSession(HiddenSession[Series, Series, DominoMove]):
    """The selection is one of the mover's moves."""

    lifted: Tile | None = None
    """A tile that fits both ends, and waits for one to be clicked."""
    _seen: object = None
    _paced: int | None = None
    """How far the computer's reply has been shown."""

    def __init__(self, task: Task) -> None:
        series = Series.begin((None, Level.HARD))
        super().__init__(task, series, series)
        self.reply_begun: Event[[]] = Event()
        """From now on, call `show_reply` at a steady pace for as long as `replying` holds."""

    def open(self, scene: Scene) -> None:
        assert isinstance(scene.subject, Series)
        self.options, self._paced = dict(scene.view), None
        self.load(scene.subject, [None], scene.step)

    # What is on show.

    @property
    def playing(self) -> bool:
        return None in self.subject.current.players

    @property
    def replying(self) -> bool:
        """Whether the computer's answer to a move is still being shown, a step at a time."""
        behind = not self.current or self.timeline.step < self.timeline.length
        return self.timeline.wanted == self._paced and behind

    @property
    def viewer(self) -> int | None:
        """The seat whose own view is on show, if it is not a secret."""
        seat = {"1": 0, "2": 1}.get(self.options.get("seat", ""))
        return None if seat is None or self.round.secret(seat, self.face_up) else seat

    def secret(self, seat: int) -> bool:
        return self.round.secret(seat, self.face_up, self.viewer)

    def longest_line(self) -> tuple[Laid, ...]:
        return line_of(self.round.moves)

    def advice(self, adviser: Level) -> MoveReasoning:
        """What a level makes of the mover's view, unless that is a secret."""
        seat = self.tiles.turn
        if seat is None or not self.reasoning.options:
            return self.reasoning
        options = dominoes.options(self.round.view(self.made, seat), adviser, self.round.seed)
        return MoveReasoning(seat, adviser, dominoes.describe(adviser), options)

    def steps(self, run: Series) -> int:
        return run.current.steps

    def sentence(self) -> Text:
        if not self.ready:
            return GETTING_READY
        return self.round.sentence(self.made, self.face_up, self.viewer)

    def counters(self) -> tuple[Text, ...]:
        counts = {"round": len(self.run.rounds), "first": self.score[0], "second": self.score[1]}
        return (Text("round {round}   score {first} – {second}", **counts),)

    # What the user does.

    def new_game(self, playing: bool) -> None:
        first, second = players = self.subject.current.players
        if playing != self.playing:
            players = (None if playing else first or Level.HARD), second or Level.HARD
        self._begin(players)

    def set_level(self, seat: int, level: Level) -> None:
        first, second = players = self.subject.current.players
        if level is not players[seat]:
            self._begin((first, level) if seat else (level, second))

    def deal(self) -> None:
        self._edit_and_pace(self.run.dealt_again(), 0)

    def make_move(self, move: DominoMove) -> None:
        if move in self.choices:
            series = self.run.with_current(self.round.play(move))
            self._edit_and_pace(series, series.current.steps)

    def choose_tile(self, tile: Tile) -> None:
        """Play a tile, or lift it if it fits both ends."""
        moves, line = [move for move in self.choices if move.tile == tile], self.tiles.line
        if len(moves) == 1:
            self.make_move(moves[0])
        elif moves:
            self.lift(None if tile == self.lifted else tile)
        elif self.choices and line:
            ends = {"tile": tile, "left": line[0].left, "right": line[-1].right}
            self.refused.emit(
                Text("{tile} fits neither end: they show {left} and {right}.", **ends)
            )
        elif self.choices:
            self.refused.emit(Text("You must open with {tile}.", tile=self.choices[0].tile))
        elif self.playing and not self.round.over:
            self.timeline.to_end()

    def lift(self, tile: Tile | None) -> None:
        self.lifted = tile
        super().select(None)

    def select(self, pick: DominoMove | None, reveal: bool = False) -> None:
        self.lifted = None
        super().select(pick, reveal)

    def show_option(self, name: str, value: str) -> None:
        self.selected = self.lifted = None
        super().show_option(name, value)

    def show_reply(self) -> None:
        """Show one more of the computer's moves."""
        if not self.replying:
            self._paced = None
        elif self.current:
            self._paced = self.timeline.wanted + 1
            self.timeline.restore(self._paced)

    def _begin(self, players: tuple[Player, Player]) -> None:
        if not self.playing:
            self.set_option("face-up", "")
        self.set_option("seat", "")
        self._edit_and_pace(Series.begin(players), 0)

    def _edit_and_pace(self, series: Series, step: int) -> None:
        playing = None in series.current.players
        self.edit(series, place=END if playing else step)
        self._paced = step if playing else None
        if playing:
            self.timeline.restore(step)
            self.reply_begun.emit()

    # For Session.

    def _unplayed(self) -> list[Series]:
        return [self.subject]

    def _work(self) -> Callable[[], list[Series]]:
        return functools.partial(_play, self.subject)

    def _update_visible(self) -> None:
        series, game = self.run, self.run.current
        self.made = step = self.step(series)
        """How many moves of the round are on show."""
        # A round that the reply ends is not over until that has been seen.
        self.round: Round = game.until(step) if self.replying else game
        game, face_up, viewer = self.round, self.face_up, self.viewer
        if self._seen != (series, step):
            self._seen, self.selected, self.lifted = (series, step), None, None
        self.tiles = game.scene(step, face_up, viewer)
        self.near: int = game.players.index(None) if None in game.players else 0
        self.reasoning = MoveReasoning(None, None, GETTING_READY)
        if self.ready:
            self.reasoning = game.reasoning(step, face_up, viewer=viewer)
        self.outcome = game.outcome if self.tiles.turn is None else None
        self.rounds = (*series.rounds[:-1], *([game] if self.outcome else []))
        """Those that are over by this step."""
        self.score = dominoes.totals(self.rounds)
        self.latest = next((m.tile for m in reversed(game.moves[:step]) if m.tile), None)
        self.drawn, self.choices = self._drawn(), self._choices()

    def _choices(self) -> list[DominoMove]:
        """The person's moves now, in the order of the hand. Alike ends count as one."""
        line = self.tiles.line
        if not self.current or self.made < self.steps(self.run) or self.secret(self.near):
            return []
        alike = bool(line) and line[0].left == line[-1].right
        moves = (m for m in self.round.legal_moves if not (alike and m.action is Action.LEFT))
        return sorted(moves, key=lambda move: move.tile or (0, 0))

    def _drawn(self) -> Tile | None:
        if self.made == 0:
            return None
        before = self.round.scene(self.made - 1, self.face_up, self.viewer)
        held = {tile for hand in before.hands for tile in hand}
        return next((t for hand in self.tiles.hands for t in hand if t and t not in held), None)


def _play(series: Series) -> list[Series]:
    if Level.EXPERT in series.current.players:  # It is too slow for a view to interpret.
        with compiled():
            Round.deal((Level.EASY, Level.EASY), 0).advance()
    return [series.play_on()]

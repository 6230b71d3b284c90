"""A board game. In Play the timeline is the game's moves; in Search, the steps of a search."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QEvent, Slot

from explorer.games.catalogue import find_game
from explorer.games.game import Move, Position
from explorer.games.play import ChosenMove, Play, level_settings
from explorer.games.record import GameRecord
from explorer.games.study import PERSON, Study
from explorer.scene import Scene, whole_number
from explorer.session.timeline import END
from ui.domains.games import wording
from ui.domains.games.base import MinimaxWorkspace, counters
from ui.domains.games.board import PlayingBoard
from ui.domains.games.commands import GameCommands
from ui.domains.games.inquiry import Question
from ui.domains.games.opponent import Opponent
from ui.domains.games.painter import BoardPicture
from ui.text import say, tr
from ui.toolkit.painting.legend import Meaning
from ui.views.games.tree import GameTree
from ui.views.tree.canvas import NO_NODE
from ui.workspace.panel_tabs import Panel
from ui.workspace.workspace import Workspace


class GameWorkspace(MinimaxWorkspace[Study]):
    def __init__(self, name: str) -> None:
        self.game = game = find_game(name)
        super().__init__(Study(Play.begin(game)))
        self.searching = False
        self._ply = 0
        """The place in the game, while the timeline is the search's."""
        self._explained: ChosenMove | None = None
        """The computer's choice that Search is showing."""
        self._asked_at: int | None = None
        self.field = PlayingBoard(game)
        self.field.played.connect(self.make_move)
        self.field.dismissed.connect(self._leave_line)
        self.opponent = Opponent(self)
        self.opponent.moved.connect(self._reply)
        self.transport.watch(self.opponent.task)
        self.transport.cancelled.connect(self._rest)
        self.do = GameCommands(self)
        self.sidebar.set_panels(
            [
                Panel("tree", tr("Tree"), partial(self.make_tree, 0)),
                self.own_panel("position", tr("Position"), "position:PositionView"),
            ],
            [
                self.own_panel("moves", tr("Moves"), "tables:MoveList"),
                self.own_panel("evaluation", tr("Evaluation"), "tables:Evaluation"),
                self.own_panel("plot", tr("Growth"), "plots:GrowthPlot"),
                self.own_panel("deepening", tr("Deepening"), "plots:DeepeningPlot"),
                self.own_panel("comparison", tr("Comparison"), "tables:Comparison"),
            ],
        )

    # The state.

    @property
    def ply(self) -> int:
        """How many moves into the game the board is."""
        wanted = self._ply if self.searching else self.timeline.wanted
        return min(wanted, len(self.subject.play.moves))

    @property
    def position(self) -> Position:
        return self.subject.play.positions[self.ply]

    def looked_at(self) -> tuple[GameRecord, int] | None:
        """The node whose position is on show in place of the game's."""
        record = self.inquiry.record
        wanted = self.searching or self.inquiry.picked != NO_NODE
        return (record, self.inquiry.node()) if record and wanted else None

    def blank_scene(self) -> Scene:
        return Scene(Study(Play.begin(self.game)))

    def own_view(self) -> dict[str, str]:
        view = {"mode": "search", "ply": str(self.ply)} if self.searching else {"mode": "play"}
        return view | ({"flip": "on"} if self.do.flip.isChecked() else {})

    def load(self, subject: Study, view: Mapping[str, str]) -> None:
        self.subject, self._explained, self._asked_at = subject, None, None
        self.searching = view.get("mode") == "search" or self.comparing
        self._ply = whole_number(view.get("ply"), END)
        self.do.flip.setChecked(view.get("flip") == "on")
        self.inquiry.forget()
        self.opponent.forget()
        self.opponent.resting = True

    def take_over(self, other: Workspace) -> None:
        """Searching again would not give the computer's reasons: it had a clock, and dice."""
        assert isinstance(other, GameWorkspace)
        super().take_over(other)
        self.opponent.take_over(other.opponent)
        self._explained, self._asked_at = other._explained, other._asked_at
        self.refresh()

    def place(self) -> int:
        return self.ply

    def adopt(self, subject: Study, place: int) -> None:
        self.subject, self.opponent.resting = subject, True
        self.go_to(place)

    def make_tree(self, lane: int) -> GameTree:
        return GameTree(self.inquiry, self.shown_changed, self.game, lane)

    # What the user does.

    def go_to(self, ply: int) -> None:
        self.timeline.pause()
        self._ply, self._explained, self._asked_at = ply, None, None
        self.timeline.wanted = END if self.searching else ply
        self.announce()

    def set_mode(self, searching: bool) -> None:
        if searching != self.searching:
            ply = self.ply if self._asked_at is None else self._asked_at
            self.searching = searching
            self.compare.setChecked(searching and self.comparing)
            self.go_to(ply)
            self.sidebar.show_panel("tree")
            self.sidebar.show_panel("evaluation" if searching else "moves")

    @Slot(object)
    def make_move(self, move: Move) -> None:
        play, ply = self.subject.play, self.ply
        if play.moves[ply : ply + 1] == (move,):
            self.go_to(ply + 1)
        else:
            self.edit(replace(self.subject, play=play.until(ply).after(move)), tr("Move"), ply + 1)
        self.field.slide(move)
        self.wake()

    def begin(self, position: Position) -> None:
        play = Play.begin(self.game, position)
        self.edit(replace(self.subject, play=play, names=("", "")), tr("New game"), 0)
        self.wake()

    def explain(self) -> None:
        """Put the search behind the last move on the timeline."""
        study, ply = self.subject, self.ply
        before, choice = study.play.positions[ply - 1], self._last_choice()
        level = study.players[before.mover]
        if choice:
            self.settings = replace(choice.record.settings, weights={})
        elif level != PERSON:
            self.settings = replace(level_settings(self.game, before, level), weights={})
        self.searching, self._ply, self._explained, self._asked_at = True, ply - 1, choice, ply
        self.timeline.pause()
        self.timeline.wanted = END
        self.announce()
        self.sidebar.show_panel("tree")
        self.sidebar.show_panel("evaluation")

    def tune(self, **changes: Any) -> None:
        self._explained = None
        super().tune(**changes)

    def _compared(self) -> None:
        self._explained = None
        self.set_mode(True)
        super()._compared()

    def vary(self, varied: str) -> None:
        self.varied = varied
        self.tune()

    def seat(self, side: int, player: str) -> None:
        first, second = self.subject.players
        players = (first, player) if side else (player, second)
        self.edit(replace(self.subject, players=players), tr("Change a player"), self.ply)
        self.wake()

    def wake(self) -> None:
        self.opponent.resting = False
        self.refresh()

    @Slot()
    def _rest(self) -> None:
        self.opponent.resting = self.opponent.resting or self.opponent.task.busy
        self.refresh()

    @Slot(object)
    def _reply(self, move: Move) -> None:
        study, stack = self.subject, self.session.history
        after = replace(study, play=study.play.after(move))
        if PERSON in study.players and stack.can_undo and not stack.can_redo:
            self.adopt(after, len(after.play.moves))  # One undo takes back the move and the reply.
        else:
            self.edit(after, tr("Move"), len(after.play.moves))
        self.field.slide(move)
        self.wake()

    @Slot()
    def _leave_line(self) -> None:
        self.inquiry.pick(0, NO_NODE)
        if self.searching:
            self.timeline.to_end()

    def set_weights(self, weights: dict[str, float]) -> None:
        resting = self.opponent.resting
        self.edit(replace(self.subject, weights=weights), tr("Change the weights"), self.ply)
        if not resting:
            self.wake()

    def event(self, event: QEvent) -> bool:
        # An export would otherwise wait for two computers to finish their game.
        if event.type() == QEvent.Type.WindowBlocked and PERSON not in self.subject.players:
            self._rest()
        return super().event(event)

    # Keeping up.

    def _last_choice(self) -> ChosenMove | None:
        play, ply = self.subject.play, self.ply
        return self.opponent.recall(play.positions[ply - 1], play.moves[ply - 1]) if ply else None

    def _computer_is_due(self) -> bool:
        study = self.subject
        at_end = not self.searching and self.ply == len(study.play.moves)
        return at_end and study.players[self.position.mover] != PERSON and not study.play.outcome

    def inquire(self) -> int:
        study, inquiry, due = self.subject, self.inquiry, self._computer_is_due()
        inquiry.timed = self.searching
        self.opponent.think(study if due and not self.opponent.resting else None)
        if choice := self._explained if self.searching else self._last_choice():
            inquiry.show(choice.record)
        elif not due:
            searches = self.searches if self.searching else (study.usual_settings,)
            weighed = tuple(replace(each, weights=study.weights) for each in searches)
            inquiry.ask(Question(self.game, self.position, weighed))
        return inquiry.last if self.searching else len(study.play.moves)

    def picture(self) -> BoardPicture:
        position, ply, best, imagined = self.position, self.ply, None, False
        last = self.subject.play.moves[ply - 1] if ply else None
        if seen := self.looked_at():
            record, node = seen
            step, imagined = self.inquiry.step(record), record.position(node) != position
            if imagined:
                position, last = record.position(node), record.move_to(node)
            if (child := record.best_child(node, step)) is not None:
                best = record.move_to(child)
        picture = replace(
            BoardPicture.of(self.game, position), last=last, best=best, imagined=imagined
        )
        outcome = self.game.outcome(position)
        names = wording.seat_names(self.subject, picture, outcome.winner if outcome else None)
        return replace(picture, names=names, mover=None if outcome else picture.mover)

    def narrate(self) -> None:
        study, picture, due = self.subject, self.picture(), self._computer_is_due()
        thinking = self.opponent.task.busy
        moves = [] if due or picture.imagined else wording.legal_moves(self.game, self.position)
        self.field.flipped = self.do.flip.isChecked()
        self.field.offer(moves)
        self.field.show_picture(picture)
        self.do.show_state(moves, due and not thinking)
        seen = self.looked_at()
        line = wording.line_of(*seen, self.inquiry.step(seen[0])) if seen else ""
        advice = "" if self.comparing else wording.advice(moves, self.ply < len(study.play.moves))
        self.prompt.setText(line or advice)
        if self.searching:
            ended = self._explained and self.timeline.step == self.timeline.length
            self.tell_search(say(self._explained.reason) if self._explained and ended else "")
        else:
            self.transport.sentence.show_text(wording.story(study, self.ply, thinking))
            choice = self._last_choice()
            counts = counters(choice.record.nodes, choice.record.leaves) if choice else ""
            self.transport.show_counters(counts)
        own = [Meaning(tr("Best move"), "best", "line")] * (not self.comparing)
        meanings = own + self.tree_meanings() if self.searching else wording.board_meanings(study)
        self.legend.show_meanings(meanings)

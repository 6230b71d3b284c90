"""The session of a board game. The timeline holds the game's moves, or the steps of a search."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Self

from explorer.games.algorithms import find_algorithm
from explorer.games.game import Game, Move, Position
from explorer.games.monte_carlo.record import MonteCarloRecord, Playout
from explorer.games.play import ChosenMove, Play, PlayedMove, level_settings
from explorer.games.record import GameRecord
from explorer.games.settings import LEVELS, VARIABLES, GameSearch, OwnCode, Settings
from explorer.games.study import MAX_SIDE, PERSON, Study
from explorer.scene import END, Scene, whole_number
from explorer.session.events import Event
from explorer.session.level_search import LevelSearch
from explorer.session.minimax import MinimaxSession, Query, node_counts
from explorer.session.opponent import Opponent
from explorer.session.runner import Computation
from explorer.task import Task
from explorer.text import Text


class BoardGameSession(MinimaxSession[Study]):
    def __init__(self, task: Task, thinking: Task, game: Game) -> None:
        """The computer chooses its moves on `thinking`."""
        super().__init__(task, Study(Play.begin(game)))
        self.played: Event[[Move]] = Event()
        """This move has just been made, by either player."""
        self.game, self.opponent = game, Opponent(thinking, self._reply)
        self.searching = self.flipped = False
        self._ply = 0
        """The place in the game, while the timeline is the search's."""
        self._explained: ChosenMove | None = None
        """The computer's choice that the search on show made."""
        self._level = LevelSearch()
        """What else makes the search on show the one behind a move."""
        self._asked_at: int | None = None

    # The state.

    @property
    def ply(self) -> int:
        """How many moves into the game the board is."""
        wanted = self._ply if self.searching else self.timeline.wanted
        return min(wanted, len(self.subject.play.moves))

    @property
    def position(self) -> Position:
        return self.subject.play.positions[self.ply]

    @property
    def computer_is_due(self) -> bool:
        study = self.subject
        at_end = not self.searching and self.ply == len(study.play.moves)
        return at_end and study.players[self.position.mover] != PERSON and not study.play.outcome

    def looked_at(self) -> tuple[GameRecord, int] | None:
        """The node whose position is on show in place of the game's."""
        wanted = self.searching or self.selected is not None
        return (self.run, self.node()) if self.runs and wanted else None

    def playout(self) -> Playout | None:
        """The random game that the step on show plays, unless a node is selected."""
        record, on_timeline = self.record, self.searching and self.selected is None
        if on_timeline and isinstance(record, MonteCarloRecord):
            step = self.step(record)
            return record.playout(step) if record.phase(step) == "simulate" else None
        return None

    def played_move(self, record: GameRecord) -> PlayedMove | None:
        """The move that the game goes on with, from the position that a record searched."""
        play = self.subject.play
        for ply in self.ply + 1, self.ply:
            if 0 < ply <= len(play.moves) and play.positions[ply - 1] == record.start:
                return play.played(ply)
        return None

    def step(self, run: GameRecord) -> int:
        """While the timeline holds the game's moves, a search is shown finished."""
        return super().step(run) if self.searching else self.steps(run)

    def counters(self) -> tuple[Text, ...]:
        if self.searching:
            return super().counters()
        record = choice.record if (choice := self._last_choice()) else None
        return (node_counts(record, record.nodes, record.leaves),) if record else ()

    def scene(self) -> Scene:
        view = {"mode": "search", "ply": str(self.ply)} if self.searching else {"mode": "play"}
        view |= self._level.view() | ({"flip": "on"} if self.flipped else {})
        scene = replace(super().scene(), view=view)
        if self._explained and self.settings.budgeted:
            # The same time would not reach the same depth again.
            depth = max(1, self._explained.record.depth)
            settings = replace(self.settings, depth=depth, seconds=None, deepening=True)
            return replace(scene, game_search=GameSearch(settings))
        return scene

    def open(self, scene: Scene) -> None:
        study = scene.subject
        assert isinstance(study, Study)
        view, search = scene.view, scene.game_search or GameSearch(study.usual_settings)
        self.varied, self.flipped = search.varied or VARIABLES[0], view.get("flip") == "on"
        self.searching = view.get("mode") == "search" or search.varied is not None
        self._ply, self._explained, self._asked_at = whole_number(view.get("ply"), END), None, None
        self._level = LevelSearch.read(self.game, view) if self.searching else LevelSearch()
        self.opponent.forget()
        self.load(study, search.searches, scene.step)

    def take_over(self, other: Self) -> None:
        """Searching again would not give the computer's reasons: it had a clock, and dice."""
        super().take_over(other)
        self.opponent.take_over(other.opponent)
        self._explained, self._asked_at = other._explained, other._asked_at
        self._show_step()

    # What the user does.

    def go_to(self, ply: int) -> None:
        self._stand_at(ply)
        self.set_searches(self._with_rival(self.settings, self.comparing and self.searching))

    def set_mode(self, searching: bool) -> None:
        if searching != self.searching:
            ply = self.ply if self._asked_at is None else self._asked_at
            self.searching = searching
            self.go_to(ply)

    def flip(self) -> None:
        self.flipped = not self.flipped
        self._show_settings()

    def make_move(self, move: Move) -> None:
        play, ply = self.subject.play, self.ply
        if play.moves[ply : ply + 1] == (move,):
            self.go_to(ply + 1)
        else:
            self._edit(ply + 1, play=play.until(ply).after(move))
        self.played.emit(move)
        self.resume()

    def take_back(self) -> None:
        """Back to the last position in which a person was to move."""
        study, last = self.subject, self.ply - 1
        movers = [study.players[position.mover] for position in study.play.positions]
        ply = next((n for n in range(last, -1, -1) if movers[n] == PERSON), last)
        self._edit(ply, play=study.play.until(ply))

    def begin(self, position: Position) -> None:
        self._edit(0, play=Play.begin(self.game, position), names=("", ""))
        self.resume()

    def seat(self, side: int, player: str) -> None:
        first, second = self.subject.players
        self._edit(self.ply, players=(first, player) if side else (player, second))
        self.resume()

    @property
    def files(self) -> tuple[OwnCode, ...]:
        return self.subject.files

    def swap_file(self, old: OwnCode | None, new: OwnCode | None) -> None:
        """A new file takes a level's seat, or else the second side's."""
        players, name = [*self.subject.players], new.name if new else "medium"
        if old:
            players = [name if player == old.name else player for player in players]
        else:
            players[players[0] not in LEVELS or players[1] in LEVELS] = name
        files = (*(each for each in self.files if each != old), *filter(None, [new]))
        self._edit(self.ply, players=tuple(players), files=files)
        self.resume()

    def rerun(self) -> None:
        self.opponent.think(None)
        self._leave_explanation()
        super().rerun()
        self.resume()

    def set_weights(self, weights: dict[str, float]) -> None:
        paused = self.opponent.paused
        self._edit(self.ply, weights=weights)
        if not paused:
            self.resume()

    def explain(self) -> None:
        """Put the search behind the last move on the timeline."""
        study, ply = self.subject, self.ply
        before, choice = study.play.positions[ply - 1], self._last_choice()
        settings, level = self.settings, LevelSearch()
        if choice:
            settings = choice.record.settings
            level = LevelSearch.of(study, settings, choice.order)
        elif (player := study.level(before.mover)) != PERSON:
            settings = level_settings(self.game, before, player, study.weights)
            level = LevelSearch.of(study, settings, (str(study.play.moves[ply - 1].name),))
        self.searching = True
        self._stand_at(ply - 1)
        self._explained, self._level, self._asked_at = choice, level, ply
        self.set_searches([replace(settings, weights={}, max_side=None, own_evaluation=None)])

    def leave_line(self) -> None:
        """Show the game's position again, in place of one from the search."""
        self.select_node(0, None)
        if self.searching:
            self.timeline.to_end()

    def change(self, **changes: Any) -> None:
        self._leave_explanation()
        super().change(**changes)

    def resume(self) -> None:
        """Let the computer move when its turn comes."""
        self.opponent.paused = False
        self._show_step()

    def stop_thinking(self) -> None:
        self.opponent.paused = self.opponent.paused or self.opponent.task.busy
        self._show_step()

    def give_up_move(self) -> None:
        """The computer could not move, as a user's code has failed. It waits to be told again."""
        self.opponent.paused = True
        self._show_step()

    def cancel(self) -> None:
        super().cancel()
        self.stop_thinking()

    # For Session.

    def _computation(self, afresh: bool) -> Computation[GameRecord] | None:
        study, due = self.subject, self.computer_is_due
        if choice := self._explained if self.searching else self._last_choice():
            made = choice.record
            return self._answer(Query(made.game, made.start, (made.settings,)), afresh, made)
        if due:
            return self._answer(None, afresh) if afresh else None
        searches = self.searches if self.searching else (study.usual_settings,)
        weights = {**study.weights, **self._level.weights}
        mover = self.position.mover
        helped = self.searching and study.players[mover] == PERSON
        code = study.file(1 - mover if helped else mover)
        if any(find_algorithm(each.algorithm).samples for each in searches):
            code = None
        weighed = tuple(
            replace(each, weights=weights, max_side=MAX_SIDE, own_evaluation=code)
            for each in searches
        )
        return self._answer(Query(self.game, self.position, weighed, self._level.order), afresh)

    def _length(self) -> int:
        return super()._length() if self.searching else len(self.subject.play.moves)

    def _place(self) -> int:
        return self.ply

    def _edited(self, before: Study, place: int | None) -> None:
        self.opponent.paused = True
        self._stand_at(self.ply if place is None else place)

    def _compared(self, comparing: bool) -> tuple[Sequence[Settings], int]:
        self._leave_explanation()
        self.set_mode(True)
        return super()._compared(comparing)

    def _step_sentence(self, record: GameRecord, step: int) -> Text:
        if self._explained and step == self.steps(record):
            return self._explained.reason
        return super()._step_sentence(record, step)

    def _show_step(self) -> None:
        due = self.computer_is_due and not self.opponent.paused
        self.opponent.think(self.subject if due else None)
        super()._show_step()

    def _edit(self, ply: int, **changes: Any) -> None:
        self.edit(replace(self.subject, **changes), place=ply)

    def _stand_at(self, ply: int) -> None:
        self.timeline.pause()
        self._ply, self._asked_at = ply, None
        self._leave_explanation()
        self.timeline.wanted = END if self.searching else ply

    def _leave_explanation(self) -> None:
        self._explained, self._level = None, LevelSearch()

    def _last_choice(self) -> ChosenMove | None:
        play, ply = self.subject.play, self.ply
        return self.opponent.recall(play.positions[ply - 1], play.moves[ply - 1]) if ply else None

    def _reply(self, choice: ChosenMove) -> None:
        study, history, move = self.subject, self.history, choice.move
        after = replace(study, play=study.play.after(move, choice.weak))
        # One undo takes back a person's move and the reply.
        joins = PERSON in study.players and history.can_undo and not history.can_redo
        (self.replace if joins else self.edit)(after, place=len(after.play.moves))
        self.played.emit(move)
        self.resume()

"""The problem that a user's search is handed. It has three sets of names, and logs its calls."""

from collections.abc import Callable, Sequence
from operator import itemgetter
from sys import _getframe
from typing import Any, NamedTuple

from explorer.domains.python.faults import BadAnswer, shown
from explorer.text import Text

Move = tuple[Any, Any, float]
"""The next state, the action and the cost."""
Parts = tuple[int, ...]
"""Those of a Move that the code is given."""
PAIR, TRIPLE = (0, 2), (0, 1, 2)

EXPAND, TEST, ESTIMATE, REPORT = range(4)
WIDTH = 5
"""A call is so many items of the log: its kind, the state, the result, and the caller's code and
offset. The result is a list of Move, a bool, an h, or the (g, f) that was reported. It is None for
`first_moves`."""
ILLEGAL_COST = 999999
"""What `getCostOfActions` gives in the Pacman project for a move that cannot be made."""


class PlainProblem(NamedTuple):
    """A problem over plain values. Its functions raise BadAnswer or KeyError for a non-state."""

    start: Any
    moves: Callable[[Any], Sequence[Move]]
    is_goal: Callable[[Any], bool]
    h: Callable[[Any], float]
    goals: Sequence[Any] = ()
    """If they can be listed."""
    first_moves: Callable[[Parts], Callable[[Any], list[Any] | None]] = lambda parts: {}.get
    """Makes a quicker way to a state's moves, which gives None if it has given them before."""


class OverBudget(BaseException):
    """Ends the user's search. It is no Exception, so that the code is unlikely to catch it."""


class CallLog:
    def __init__(self, most_calls: int, every_estimate: bool = True) -> None:
        self.every_estimate = every_estimate
        """If not, only the first call of h is logged."""
        self.items: list[Any] = []
        """Flat, since that is the quickest to write. Another thread may copy it at any time."""
        self.most_items = most_calls * WIDTH

    def logged(
        self, kind: int, function: Callable[[Any], Any], depth: int = 1
    ) -> Callable[[Any], Any]:
        """The function as the user's code, `depth` frames up, calls it."""
        items = self.items

        def call(state: Any) -> Any:
            if len(items) > self.most_items:
                raise OverBudget
            try:
                result = function(state)
            except (KeyError, TypeError):
                raise not_a_state(state) from None
            caller = _getframe(depth)
            items.extend((kind, state, result, caller.f_code, caller.f_lasti))
            return result

        return call

    def logged_moves(
        self, plain: PlainProblem, parts: Parts, depth: int = 1
    ) -> Callable[[Any], list[Any]]:
        """As `logged`. Each call gives a list that the code may change."""
        items, first_moves, shape = self.items, plain.first_moves(parts), itemgetter(*parts)

        def call(state: Any) -> list[Any]:
            if len(items) > self.most_items:
                raise OverBudget
            try:
                result, given = None, first_moves(state)
                if given is None:
                    result = plain.moves(state)
                    given = [*map(shape, result)]
            except (KeyError, TypeError):
                raise not_a_state(state) from None
            caller = _getframe(depth)
            items.extend((EXPAND, state, result, caller.f_code, caller.f_lasti))
            return given

        return call

    def stop(self) -> None:
        """Make the next call raise OverBudget."""
        self.most_items = -1

    def calls(self) -> list[tuple[int, Any, Any]]:
        """The kind, the state and the result of each."""
        return list(zip(*(self.items[at::WIDTH] for at in range(3)), strict=True))

    def states(self, kind: int) -> list[Any]:
        return [state for each, state, _ in self.calls() if each == kind]


class Problem:
    """Its name is what the user reads in an AttributeError."""

    def __init__(self, plain: PlainProblem, log: CallLog) -> None:
        self._plain, self._log, self._moves = plain, log, plain.moves
        self._expansions: dict[int, Sequence[Move]] = {}
        self.start = self.initial = self.startState = plain.start
        self.goals = list(plain.goals)
        self.goal = self.goals[0] if len(self.goals) == 1 else self.goals or None
        self.heuristicInfo: dict[Any, Any] = {}
        self.successors = log.logged_moves(plain, PAIR)
        self.is_goal = self.goal_test = log.logged(TEST, plain.is_goal)
        self.h = _heuristic(plain, log)
        self._expand = log.logged_moves(plain, TRIPLE, depth=2)
        # Berkeley's names have changed over the years.
        self.isGoalState = self.goalTest = self.is_goal
        self.getSuccessors = log.logged_moves(plain, TRIPLE)
        self.expand = self.getNextStates = self.getSuccessors

    def __deepcopy__(self, memo: object) -> "Problem":
        return self

    def report(self, state: Any, g: float | None = None, f: float | None = None) -> None:
        """Optional: the code has just put this state in its frontier, with its own g and f."""
        for value in g, f:
            if value is not None and not (hasattr(value, "__float__") and value == value):
                raise BadAnswer(Text("g and f must be numbers, not {value}.", value=shown(value)))

        hash(state)
        self._log.logged(REPORT, lambda _: (g, f), depth=2)(state)

    # aima-python

    def actions(self, state: Any) -> list[Any]:
        moves = self._expansions[id(state)] = self._expand(state)
        return [action for _, action, _ in moves]

    def result(self, state: Any, action: Any) -> Any:
        return self._move(state, action)[0]

    def action_cost(self, state: Any, action: Any, there: Any = None) -> float:
        return self._move(state, action, there)[2]

    def path_cost(self, so_far: float, state: Any, action: Any, there: Any) -> float:
        return so_far + self._move(state, action, there)[2]

    def _move(self, state: Any, action: Any, there: Any = None) -> Move:
        try:
            moves = self._expansions.get(id(state)) or self._moves(state)
        except (KeyError, TypeError):
            raise not_a_state(state) from None
        move = cheapest(moves, 0, there) if action is None else cheapest(moves, 1, action)
        if move is None:
            values = {"action": shown(action), "state": shown(state)}
            raise BadAnswer(Text("{action} is not an action of the state {state}.", **values))
        return move

    # Berkeley's Pacman project

    def getStartState(self) -> Any:
        return self._plain.start

    def getCostOfActions(self, actions: Sequence[Any] | None) -> float:
        if actions is None:
            return ILLEGAL_COST
        state, total = self._plain.start, 0.0
        for action in actions:
            if not (move := cheapest(self._moves(state), 1, action)):
                return ILLEGAL_COST
            state, total = move[0], total + move[2]
        return int(total) if total.is_integer() else total

    getInitialState = getStartState
    getCostOfActionSequence = getCostOfActions
    getActions, getResult, getNextState = actions, result, result
    getCost = getActionCost = action_cost


def _heuristic(plain: PlainProblem, log: CallLog) -> Callable[..., float]:
    state_type, logged, unlogged = (
        type(plain.start),
        log.logged(ESTIMATE, plain.h, depth=2),
        plain.h,
    )
    logs = True

    def h(state: Any, problem: object = None) -> Any:
        """Of a state, or of a node that has one."""
        nonlocal logs
        if type(state) is not state_type:
            state = getattr(state, "state", state)
        if logs:
            logs = log.every_estimate
            return logged(state)
        try:
            return unlogged(state)
        except (KeyError, TypeError):
            raise not_a_state(state) from None

    return h


def cheapest(moves: Sequence[Move], part: int, wanted: object) -> Move | None:
    """Of the moves with this state (part 0) or this action (part 1)."""
    best = None
    for move in moves:
        if move[part] == wanted and (best is None or move[2] < best[2]):
            best = move
    return best


def not_a_state(value: object) -> BadAnswer:
    return BadAnswer(Text("{value} is not a state of this problem.", value=shown(value)))

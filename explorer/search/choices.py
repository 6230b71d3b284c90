"""Which settings suit a problem, and the default for each that the user leaves open."""

from collections.abc import Collection
from operator import is_

from explorer.errors import InputError
from explorer.search.algorithms.catalogue import ALGORITHMS
from explorer.search.algorithms.own import is_own
from explorer.search.problem import Problem
from explorer.search.settings import (
    DEFAULT_PARAMETERS,
    DUPLICATES,
    GOAL_TESTS,
    MAX_WEIGHT,
    PARAMETERS,
    TIES,
    Settings,
    parameters_of,
)
from explorer.text import Text

PERFECT_LIMIT = 17_000_000
"""The most states for which every true cost is worked out."""


def heuristics(problem: Problem) -> dict[str, Text]:
    """The title of every heuristic on offer, by name. The first is the default."""
    offered = dict(problem.heuristics) | {own.name: own.title for own in problem.own_heuristics}
    if not problem.why_no_landmarks():
        offered.setdefault("landmarks", Text("Landmarks"))
    if has_true_costs(problem):
        offered["perfect"] = Text("Perfect (h*)")
    return offered


def has_true_costs(problem: Problem) -> bool:
    count = problem.state_count
    return problem.reversible and count is not None and count <= PERFECT_LIMIT


def tie_rules(problem: Problem) -> tuple[str, ...]:
    return ("fifo", "lifo", "low-h", "random", *problem.tie_rules)


def resolve(problem: Problem, settings: Settings) -> Settings:
    """Check the settings, and return them as they will act, with no None left."""
    check(problem, settings)
    return ALGORITHMS[settings.algorithm].resolve(problem, settings)


def adapt(problem: Problem, settings: Settings) -> Settings:
    """Put back the default of whatever does not suit the problem, as after an edit."""
    _check_algorithm(settings.algorithm)
    if ALGORITHMS[settings.algorithm].why_unfit(problem):
        settings = settings.replace(algorithm="astar")
    if settings.heuristic not in heuristics(problem):
        settings = settings.replace(heuristic=None)
    if settings.ties not in tie_rules(problem):
        settings = settings.replace(ties="fifo")
    try:
        problem.check_order(settings.successors)
    except InputError:
        settings = settings.replace(successors="default")
    if "duplicates" not in ALGORITHMS[settings.algorithm].options(settings):
        settings = settings.replace(duplicates=None)
    return settings


def check_choice(option: str, value: object, allowed: Collection[object]) -> None:
    if value not in allowed:
        raise InputError(
            Text(
                "“{value}” is not a choice of {option} here. The choices are: {choices}.",
                value=str(value),
                option=option,
                choices=", ".join(map(str, allowed)),
            )
        )


def check_values(settings: Settings) -> None:
    """Refuse what is wrong for every problem."""
    _check_algorithm(settings.algorithm)
    check_choice("ties", settings.ties, TIES)
    check_choice("goal-test", settings.goal_test, GOAL_TESTS)
    check_choice("count-goal", settings.count_goal, (True, False))
    check_choice("duplicates", settings.duplicates or "all", DUPLICATES)
    if not (isinstance(settings.weight, (int, float)) and 0 <= settings.weight <= MAX_WEIGHT):
        raise InputError(Text("The weight must be a number from 0 to {most}.", most=MAX_WEIGHT))
    budget = settings.max_nodes
    if budget is not None and not (isinstance(budget, int) and 1 <= budget < 1 << 62):
        raise InputError(Text("The budget of nodes must be a whole number, 1 or more."))
    if not all(map(is_, parameters_of(settings), DEFAULT_PARAMETERS)):
        _check_parameters(settings)


def _check_parameters(settings: Settings) -> None:
    for name, (_, _, least, most) in PARAMETERS.items():
        value = getattr(settings, name)
        if not (isinstance(value, int) and least <= value <= most):
            raise InputError(
                Text(
                    "“{option}” must be a whole number from {least:,} to {most:,}.",
                    option=name,
                    least=least,
                    most=most,
                )
            )


def _check_algorithm(name: str) -> None:
    if name not in ALGORITHMS and not is_own(name):
        check_choice("algorithm", name, ALGORITHMS)


def check(problem: Problem, settings: Settings) -> None:
    """Refuse what does not suit the problem."""
    check_values(settings)
    if reason := ALGORITHMS[settings.algorithm].why_unfit(problem):
        raise InputError(reason)
    if settings.heuristic is not None:
        _check_heuristic(problem, settings.heuristic)
    check_choice("ties", settings.ties, tie_rules(problem))
    problem.check_order(settings.successors)


def _check_heuristic(problem: Problem, name: str) -> None:
    if name in heuristics(problem):
        return
    if name == "perfect":
        raise InputError(Text("This problem has too many states for the perfect heuristic."))
    if (
        reason := problem.why_no_landmarks()
        if name == "landmarks"
        else problem.why_no_heuristic(name)
    ):
        raise InputError(reason)
    check_choice("heuristic", name, heuristics(problem))

"""The `move` command: search one position of a game."""

import json
import math
import sys
from contextlib import redirect_stdout
from dataclasses import replace
from typing import Annotated, Any

import typer

from explorer.analysis.breakpoints import run_until_typed
from explorer.errors import InputError
from explorer.formats.courses import find_course
from explorer.games.algorithms import find_algorithm
from explorer.games.alternatives import Alternative, alternatives, refined
from explorer.games.catalogue import GAMES, HIDDEN_GAMES, find_game
from explorer.games.game import Game, Position
from explorer.games.monte_carlo.record import MonteCarloRecord
from explorer.games.play import Level, level_settings
from explorer.games.record import GameRecord
from explorer.games.search import search
from explorer.games.settings import ALGORITHMS, EXPLORATION, Settings
from explorer.games.structures.recorder import AT_LEAST, CHANCE, MIN
from explorer.own_games.code import GameCode
from explorer.own_games.names import names_code
from explorer.text import Text
from ui.cli.options import COURSE_HELP
from ui.cli.streams import progress_bar

GAME_HELP = f"{', '.join(GAMES)}, or a tree such as tree:[[3,5],[2,9]]."
ALGORITHM_HELP = f"{', '.join(ALGORITHMS)}, or for a tree your own: FILE.py[:FUNCTION]."
EVALUATE_HELP = "A Python file whose evaluate(position) takes the place of the built-in one."
CUT_HELP = "equal cuts when alpha >= beta; strict only when alpha > beta."
EXPLORATION_HELP = f"The constant c of mcts; {EXPLORATION} if not given."
EXACT_HELP = "Also search each other move alone, for its exact value and its line."
UNTIL_HELP = "The first step with visited=NODE, cut, best, depth=N or nodes=N."
POSITION_HELP = "In the game's own notation, such as FEN. Ctrl+C on its board copies one."


def move(
    game: Annotated[str, typer.Argument(metavar="GAME", help=GAME_HELP)],
    position: Annotated[str | None, typer.Option(help=POSITION_HELP)] = None,
    algorithm: Annotated[str, typer.Option(help=ALGORITHM_HELP)] = "alphabeta",
    evaluate: Annotated[str | None, typer.Option(metavar="FILE", help=EVALUATE_HELP)] = None,
    root: Annotated[str, typer.Option(help="Who is at a tree's root: max or min.")] = "max",
    cut: Annotated[str | None, typer.Option(help=CUT_HELP)] = None,
    course: Annotated[str, typer.Option(help=COURSE_HELP, show_default=False)] = "none",
    depth: Annotated[int | None, typer.Option(help="Search exactly this many plies.")] = None,
    seconds: Annotated[float | None, typer.Option(help="Deepen for this long.")] = None,
    ordering: Annotated[bool | None, typer.Option(help="Try likely moves first.")] = None,
    table: Annotated[bool | None, typer.Option(help="Use a transposition table.")] = None,
    quiescence: Annotated[bool | None, typer.Option(help="Play captures out.")] = None,
    weight: Annotated[
        list[str] | None, typer.Option(metavar="TERM=N", help="Change a term of the evaluation.")
    ] = None,
    simulations: Annotated[int | None, typer.Option(help="How many, for mcts.")] = None,
    exploration: Annotated[float | None, typer.Option(help=EXPLORATION_HELP)] = None,
    seed: Annotated[int | None, typer.Option(help="For the random moves of mcts.")] = None,
    exact: Annotated[bool, typer.Option("--exact", help=EXACT_HELP)] = False,
    until: Annotated[str | None, typer.Option(metavar="CONDITION", help=UNTIL_HELP)] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Find the best move in a position. With no depth or time, search as the hard level does."""
    if game in HIDDEN_GAMES:
        raise InputError(Text("This game has hidden information: use the match command."))
    rules, usual_cut = find_game(game, root), find_course(course).cut
    start = rules.start() if position is None else rules.parse(position)
    with redirect_stdout(sys.stderr):
        own_search = GameCode.load(algorithm) if names_code(algorithm) else None
        own_evaluation = GameCode.load(evaluate) if evaluate else None
    if own_search:
        algorithm = next(iter(own_search.searches), "alphabeta")
    settings = _settings(rules, start, algorithm, depth, seconds, own_evaluation or "hard")
    settings = replace(
        settings,
        ordering=settings.ordering if ordering is None else ordering,
        table=settings.table if table is None else table,
        quiescence=settings.quiescence if quiescence is None else quiescence,
        weights=dict(map(_weight, weight or ())),
        keep=Settings().keep if until else 0,
        cut=usual_cut if cut is None else cut,
        own_search=own_search,
        own_evaluation=own_evaluation,
    )
    settings = _sampling(settings, simulations=simulations, exploration=exploration, seed=seed)
    with redirect_stdout(sys.stderr), progress_bar(Text("Searching")) as progress:
        record = search(rules, start, settings, progress)
        if record.fault:
            raise InputError(record.fault)
        ranked = refined(record, None, progress) if exact else alternatives(record)
    stop = run_until_typed(record, until) if until else None
    if as_json:
        print(json.dumps(_facts(record, ranked) | ({"until": stop.step} if stop else {})))
    else:
        found = [f"{until}: {stop.text}"] if stop else []
        print(*_lines(record), *_ranking(record, ranked), *found, sep="\n")


def _settings(
    game: Game,
    start: Position,
    algorithm: str,
    depth: int | None,
    seconds: float | None,
    level: Level,
) -> Settings:
    if depth is not None and seconds is not None:
        raise InputError(Text("Give a depth or a time, not both."))
    if find_algorithm(algorithm).samples:
        if depth is not None:
            raise InputError(Text("mcts has no depth. Give --simulations or --seconds."))
        return Settings(algorithm, seconds=seconds)
    switches: dict[str, Any] = dict.fromkeys(find_algorithm(algorithm).recommended, True)
    if seconds is not None:
        return Settings(algorithm, seconds=seconds, **switches)
    usual = level_settings(game, start, level)
    if depth is None and usual.algorithm == algorithm:
        return usual
    depth = game.depth if depth is None else depth
    return Settings(algorithm, depth, ordering="ordering" in switches)


def _sampling(settings: Settings, **options: Any) -> Settings:
    """With the options of Monte Carlo tree search that were given."""
    given = {name: value for name, value in options.items() if value is not None}
    if given and not find_algorithm(settings.algorithm).samples:
        raise InputError(Text("--{option} is only for mcts.", option=next(iter(given))))
    if settings.seconds and "simulations" in given:
        raise InputError(Text("Give a number of simulations or a time, not both."))
    return replace(settings, **given)


def _weight(text: str) -> tuple[str, float]:
    term, _, number = text.partition("=")
    try:
        return term.strip(), float(number)
    except ValueError as error:
        raise InputError(Text("A weight is written TERM=N, not “{text}”.", text=text)) from error


def _number(game: Game, value: float) -> float | None:
    """JSON has no infinity, which a user's search may give."""
    if not math.isfinite(value := game.number(value)):
        return None
    return int(value) if value % 1 == 0 and abs(value) < 2**53 else value


def _alternative(game: Game, each: Alternative) -> dict[str, object]:
    """A bound has a key of its own, so that no script takes it for a value."""
    key = "value" if each.exact else "at_least" if each.bound == AT_LEAST else "at_most"
    return {"move": each.move.name, "value": None} | {
        key: _number(game, each.value),
        "verdict": str(each.label(game)),
        "line": [move.name for move in each.line],
        **({"visits": each.visits} if each.visits else {}),
    }


def _worth(record: GameRecord, each: Alternative) -> str:
    if each.visits:
        return str(Text("visits {visits:,}; mean {mean:.3f}", visits=each.visits, mean=each.value))
    return str(each.label(record.game))


def _ranking(record: GameRecord, ranked: list[Alternative]) -> list[str]:
    if len(ranked) < 2:
        return []
    rows = [(each.move.name, _worth(record, each), each.line[1:]) for each in ranked]
    names, values = (max(len(row[place]) for row in rows) for place in (0, 1))
    return [str(Text("The moves, best first:"))] + [
        f"  {name:{names}}  {value:>{values}}  {' '.join(move.name for move in rest)}".rstrip()
        for name, value, rest in rows
    ]


def _facts(record: GameRecord, ranked: list[Alternative]) -> dict[str, object]:
    return {
        "move": record.move and record.move.name,
        "value": _number(record.game, record.value),
        "verdict": str(record.game.show(record.value)),
        "solved": record.solved,
        "line": [move.name for move in record.line],
        "depth": record.depth,
        "nodes": record.nodes,
        "leaves": record.leaves,
        **({"simulations": record.leaves} if isinstance(record, MonteCarloRecord) else {}),
        "seconds": record.seconds,
        "alternatives": [_alternative(record.game, each) for each in ranked],
    }


def _lines(record: GameRecord) -> list[Text]:
    value = Text("Value for the mover: {value}", value=record.game.show(record.value))
    if record.mover[0] in (MIN, CHANCE):
        value = Text("Value at the root: {value}", value=record.game.show(record.value))
    if isinstance(record, MonteCarloRecord):
        value = Text(
            "Mean for the mover, with a win as 1 and a draw as 0.5: {mean}", mean=record.value
        )
    if outcome := record.game.outcome(record.start):
        return [Text("The game is over. {reason}", reason=outcome.reason), value]
    if record.mover[0] == CHANCE:
        return [Text("Chance moves first, so no move is best."), value]
    if isinstance(record, MonteCarloRecord):
        return [
            Text("Move: {move}", move=record.line[0].name),
            value,
            Text(
                "Simulations {n:,}; nodes {nodes:,}; depth {depth}; {seconds} s",
                n=record.leaves,
                nodes=record.nodes,
                depth=record.depth,
                seconds=record.seconds,
            ),
        ]
    return [
        Text("Move: {move}", move=record.move.name if record.move else "?"),
        value,
        Text("Best line: {line}", line=" ".join(move.name for move in record.line)),
        Text(
            "Depth {depth}; nodes {nodes:,}; leaves {leaves:,}; {seconds} s",
            depth=record.depth,
            nodes=record.nodes,
            leaves=record.leaves,
            seconds=record.seconds,
        ),
    ]

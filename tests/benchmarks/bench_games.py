"""Game search against OpenSpiel and plain python-chess, its time budgets, and play."""

import itertools
import random
import tempfile
import time
from functools import partial
from math import inf
from pathlib import Path

from explorer.games.catalogue import GAMES, find_game
from explorer.games.play import Play, choose
from explorer.games.search import search, warm
from explorer.games.settings import LEVELS, Settings
from tests.benchmarks.bench_commands import command, environment
from tests.benchmarks.harness import Row, timed

CHESS = [
    ("the start", 4, "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"),
    (
        "a middle game",
        4,
        "r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10",
    ),
    ("an ending", 4, "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1"),
    ("an ending", 5, "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1"),
]


def measure():
    for name in GAMES:
        warm(find_game(name))
    yield against_open_spiel("reversi", "othello", 10)
    yield against_open_spiel("checkers", "checkers", 12)
    yield monte_carlo_against_open_spiel(20_000)
    yield monte_carlo_against_open_spiel(100_000)
    yield from against_python_chess()
    yield from budgets()
    yield from replies()
    yield from commands()


def against_open_spiel(name, theirs, depth):
    """The time for a million leaves. The peer's evaluation costs nothing, and ours is in full."""
    import pyspiel
    from open_spiel.python.algorithms.minimax import alpha_beta_search

    game, leaves = find_game(name), 0

    def evaluate(state):
        nonlocal leaves
        leaves += 1
        return leaves * 7919 % 101

    def peer():
        nonlocal leaves
        leaves = 0
        alpha_beta_search(pyspiel.load_game(theirs), None, evaluate, depth - 3)

    peer_seconds, _ = timed(peer, 3)
    seconds, record = timed(lambda: search(game, game.start(), Settings(depth=depth)))
    ours, others = seconds / record.leaves * 1e6, peer_seconds / leaves * 1e6
    return Row(f"{name}: a million leaves", ours, "OpenSpiel", others, target=30)


def monte_carlo_against_open_spiel(simulations):
    """Both play one random game a simulation, on one thread, and prove nothing. Ours records all.

    The peer's results run from −1 to 1, so its constant is twice ours. Its memory is not limited.
    """
    import pyspiel

    game, theirs = find_game("connect4"), pyspiel.load_game("connect_four")
    settings = Settings("mcts", simulations=simulations, keep=simulations)

    def peer():
        evaluator, constant = pyspiel.RandomRolloutEvaluator(1, 0), 2 * settings.exploration
        bot = pyspiel.MCTSBot(theirs, evaluator, constant, simulations, 10_000, False, 0, False)
        return bot.mcts_search(theirs.new_initial_state())

    peer_seconds, root = timed(peer, 3)
    seconds, record = timed(lambda: search(game, game.start(), settings), 3)
    assert root.explore_count == record.leaves == len(record.simulations) == simulations
    name, note = f"connect4: {simulations:,} simulations", f"{simulations / seconds:,.0f} a second"
    return Row(name, seconds, "OpenSpiel's MCTSBot", peer_seconds, target=2, note=note)


def against_python_chess():
    import chess

    from explorer.games.boards.chess_rules import amounts
    from explorer.games.structures.rules import win

    game = find_game("chess")
    weights = game.weights({})

    def plain(board, depth, alpha=-inf, beta=inf):
        if not any(board.legal_moves):
            return -win(len(board.move_stack), 0) if board.is_check() else 0
        if depth == 0:
            return sum(w * amount for w, amount in zip(weights, amounts(board), strict=True))
        for move in board.legal_moves:
            board.push(move)
            alpha = max(alpha, -plain(board, depth - 1, -beta, -alpha))
            board.pop()
            if alpha >= beta:
                break
        return alpha

    for title, depth, fen in CHESS:
        settings = Settings(depth=depth, ordering=True, table=True, deepening=True)
        peer_seconds, value = timed(partial(plain, chess.Board(fen), depth), 2)
        seconds, record = timed(partial(search, game, game.parse(fen), settings), 2)
        assert record.value == value
        yield Row(f"chess: {title} to depth {depth}", seconds, "python-chess", peer_seconds, 2)


def budgets():
    for name, seconds in itertools.product(list(GAMES)[1:], (0.1, 1.0)):
        game = find_game(name)
        settings = Settings(seconds=seconds, ordering=True, table=True, quiescence=True)
        began = time.perf_counter()
        record = search(game, game.start(), settings)
        spent, limit = time.perf_counter() - began, seconds + max(0.1 * seconds, 0.05)
        yield Row(
            f"{name}: a budget of {seconds} s", spent, limit=limit, note=f"depth {record.depth}"
        )


def sample(game, count):
    """Positions from all through a game between easy players."""
    dice, play = random.Random(1), Play.begin(game)
    while not play.outcome and len(play.moves) < 60:
        play = play.after(choose(game, play.position, "easy", dice).move)
    return [play.positions[len(play.moves) * n // count] for n in range(count)]


def replies():
    """From Python, with the record kept as in the window. A level with a clock is in `budgets`."""
    for game in map(find_game, GAMES):
        positions = sample(game, 6)
        for level in *LEVELS, "mcts":
            if level == "hard" and game.level(level, game.start()).seconds:
                continue
            reply = partial(choose, game, level=level, rng=random.Random(0))
            times = [timed(partial(reply, position), 2)[0] for position in positions]
            note = f"mean {sum(times) / len(times) * 1000:.3g} ms"
            yield Row(f"{game.name}: the slowest reply, {level}", max(times), note=note)


def commands():
    """`move` is the hard level's reply. The other levels play only in `match`."""
    with tempfile.TemporaryDirectory() as folder:
        env = environment(Path(folder))
        for name in GAMES:
            for arguments in f"move {name}", f"match {name} --players medium,easy --games 1":
                yield Row(f"`{arguments}`", timed(partial(command, arguments, env), 2)[0])

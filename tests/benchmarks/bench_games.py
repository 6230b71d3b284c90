"""Game search against OpenSpiel and plain python-chess; budgets, tactics and levels."""

import itertools
import time
from dataclasses import replace
from functools import partial
from math import inf

from explorer.games.catalogue import GAMES, find_game
from explorer.games.matches import play_match
from explorer.games.play import level_settings
from explorer.games.search import search, warm
from explorer.games.settings import LEVELS, Settings
from tests.benchmarks.harness import CORPUS, Row, timed

# The ending goes a ply deeper, since it has so few moves.
CHESS = [
    ("the start", 4, "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"),
    (
        "a middle game",
        4,
        "r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10",
    ),
    ("an ending", 5, "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1"),
]


def measure():
    for name in GAMES:
        warm(find_game(name))
    yield against_open_spiel("reversi", "othello", 10)
    yield against_open_spiel("checkers", "checkers", 12)
    yield from against_python_chess()
    yield from budgets()
    if CORPUS.is_dir():
        yield win_at_chess()
    yield from levels()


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


def against_python_chess():
    import chess

    from explorer.games.chess_rules import amounts
    from explorer.games.rules import win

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


def win_at_chess(every=1):
    import chess

    game, solved, began = find_game("chess"), 0, time.perf_counter()
    lines = (CORPUS / "games" / "wac.epd").read_text().splitlines()[::every]
    for line in lines:
        board, notes = chess.Board.from_epd(line)
        position = game.parse(line)
        record = search(game, position, replace(level_settings(game, position, "hard"), seconds=1))
        solved += board.parse_san(record.move.name) in notes["bm"]
    seconds = time.perf_counter() - began
    return Row("Win at Chess, one second a move", seconds, note=f"{solved} of {len(lines)} solved")


def levels(games=20, names=("reversi", "checkers", "chess", "shogi")):
    for name, (weaker, stronger) in itertools.product(names, itertools.pairwise(LEVELS)):
        began = time.perf_counter()
        tally = play_match(find_game(name), (stronger, weaker), games, seed=0)
        score = (tally.wins[0] + tally.draws / 2) / games
        note = f"+{tally.wins[0]} ={tally.draws} −{tally.wins[1]}: {score:.0%}, "
        note += "over the 70% wanted" if score > 0.7 else "SHORT of the 70% wanted"
        yield Row(f"{name}: {stronger} against {weaker}", time.perf_counter() - began, note=note)

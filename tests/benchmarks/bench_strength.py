"""How well the computer plays: tactics, and each level against the one below. It is slow."""

import itertools
import time
from dataclasses import replace

from explorer.games.catalogue import GAMES, find_game
from explorer.games.matches import play_match
from explorer.games.play import level_settings
from explorer.games.search import search, warm
from explorer.games.settings import LEVELS
from tests.benchmarks.harness import CORPUS, Row


def measure():
    for name in GAMES:
        warm(find_game(name))
    if CORPUS.is_dir():
        yield win_at_chess()
    yield from levels()


def win_at_chess(every=1):
    import chess

    game, solved, began = find_game("chess"), 0, time.perf_counter()
    lines = (CORPUS / "games" / "wac.epd").read_text("utf-8").splitlines()[::every]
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

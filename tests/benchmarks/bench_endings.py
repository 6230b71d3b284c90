"""Reversi endings solved at the hard level, beside Edax if the variable EDAX gives its path.

Edax (github.com/abulmo/edax-reversi) runs on one thread, with a file of zero weights in place of
its trained evaluation. Its scores are exact all the same, but with its own weights it might order
its moves better. Its time is the one that it reports, which leaves out its start.
"""

import os
import random
import re
import struct
import subprocess
import tempfile
from dataclasses import replace
from functools import partial
from pathlib import Path

from explorer.games.catalogue import find_game
from explorer.games.play import choose, level_settings
from explorer.games.search import search, warm
from explorer.games.settings import Settings
from tests.benchmarks.harness import CORPUS, Row, timed

GAME = find_game("reversi")
WEIGHTS = 61 * 114_364  # Of two bytes each.
TABLES = "16", "18", "20"  # Powers of two.


def measure():
    warm(GAME)
    if CORPUS.is_dir():
        lines = (CORPUS / "games" / "fforum-1-19.obf").read_text("utf-8").splitlines()
        published = [max(map(int, re.findall(r":([+-]\d+)", line))) for line in lines]
        yield from compare("Reversi endings 1–19", [*map(GAME.parse, lines)], published)
    yield from compare("20 played endings of 16 squares", played(20, 16))
    yield from compare("5 played endings of 18 squares", played(5, 18))


def played(count, empty):
    """From games of the medium level against itself, after random openings."""
    dice, found = random.Random(empty), []
    while len(found) < count:
        position = GAME.start()
        while (moves := GAME.moves(position)) and (left := GAME.longest(position) // 2) > empty:
            move = dice.choice(moves) if left > 50 else choose(GAME, position, "medium", dice).move
            position = GAME.play(position, move)
        found += [position] * bool(moves)
    return found


def compare(title, positions, scores=None):
    peer_seconds = None
    if program := os.environ.get("EDAX"):
        peer_seconds, theirs = edax(program, positions)
        assert scores in (None, theirs)
        scores = theirs
    for way, keep in ("as the window records them", Settings().keep), ("as `move` does", 0):
        seconds, (ours, nodes) = timed(partial(solve, positions, keep), 3)
        assert scores in (None, ours)
        peer, target = "Edax with zero weights", peer_seconds and 0.5
        yield Row(f"{title}, {way}", seconds, peer, peer_seconds, target, note=f"{nodes:,} nodes")


def solve(positions, keep):
    scores, nodes = [], 0
    for position in positions:
        hard = level_settings(GAME, position, "hard")
        depth = max(hard.depth, GAME.longest(position))
        record = search(GAME, position, replace(hard, depth=depth, keep=keep))
        assert record.solved
        scores.append(GAME.number(record.value))
        nodes += record.nodes
    return scores, nodes


def edax(program, positions):
    """Its best time with three sizes of table, and its scores."""
    with tempfile.TemporaryDirectory() as name:
        weights, problems = Path(name, "eval.dat"), Path(name, "endings.obf")
        weights.write_bytes(struct.pack("=2I20x", 0x45444158, 0x4556414C) + bytes(2 * WEIGHTS))
        problems.write_text("".join(f"{GAME.format(each)};\n" for each in positions), "utf-8")
        line = [Path(program).resolve(), "-n", "1", "-l", "60", "-eval-file", weights]
        run = partial(subprocess.run, cwd=name, capture_output=True, text=True, check=True)
        reports = [run([*line, "-h", bits, "-solve", problems]).stdout for bits in TABLES]
    times = [re.search(r"nodes in +(\d+):([\d.]+)", report) for report in reports]
    scores = re.findall(r"(?m)^ *\d+\| *\d+ +([+-]\d+)", reports[0])
    return min(60 * int(each[1]) + float(each[2]) for each in times), [*map(int, scores)]

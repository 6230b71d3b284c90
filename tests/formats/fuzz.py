"""Damages sound files and typed inputs, reads them, and uses whatever opens.

    python -m tests.formats.fuzz --cases 100000 --seed 1

Anything but an InputError is a fault, as is a case that outruns the caps on time and memory.
Set NUMBA_BOUNDSCHECK=1 to check the compiled code's indices too.
"""

import argparse
import contextlib
import faulthandler
import random
import sys
import tempfile
import time
import traceback
import warnings
from collections import Counter
from pathlib import Path

from explorer import InputError
from explorer.games.search import search
from explorer.games.settings import Settings
from explorer.games.study import Exercise, Study
from explorer.games.tree_game import TreeGame
from explorer.search import solver
from explorer.search.algorithms.catalogue import ALGORITHMS
from explorer.search.problem import Problem
from explorer.search.settings import Settings as SearchSettings
from tests.formats.damage import damaged
from tests.formats.readers import readers

MOST_BYTES = 4 << 30
SLOW = 5
"""Seconds of CPU for reading. Using may have to compile, so only HUNG bounds that."""
HUNG = 120


def use(subject, settings, dice):
    if isinstance(subject, Problem):
        if settings is None or dice.random() < 0.5:
            settings = SearchSettings(algorithm=dice.choice(list(ALGORITHMS)))
        assert solver.search(subject, settings.replace(max_nodes=500)).message
    elif isinstance(subject, Exercise):
        search(game := TreeGame(subject.tree), game.start(), Settings())
    elif isinstance(subject, Study):
        use((subject.play.game, subject.play.position), None, dice)
    elif isinstance(subject, tuple):
        game, position = subject
        text = game.format(position)
        assert game.format(game.parse(text)) == text
        search(game, position, Settings(depth=2, ordering=True, table=True, quiescence=True))
        game.pieces(position)


def fuzz(cases, seed, folder):
    dice, faults, opened = random.Random(seed), Counter(), Counter()
    table = list(readers(folder))
    for _, sound, read in table:
        read(sound)
    for _ in range(cases):
        name, sound, read = dice.choice(table)
        data, began = damaged(sound, dice), time.process_time()
        faulthandler.dump_traceback_later(HUNG, exit=True)
        try:
            with contextlib.suppress(InputError):
                try:
                    found = read(data)
                finally:
                    assert time.process_time() - began < SLOW, "reading was slow"
                opened[name] += 1
                use(*found, dice)
        except BaseException as error:
            if isinstance(error, KeyboardInterrupt):  # A panic in Rust is no Exception.
                raise
            place = name, type(error), str(traceback.extract_tb(error.__traceback__)[-1])
            if place not in faults:
                print(f"FAULT in {name}: {data[:1500]!r}\n{traceback.format_exc(-4)}", flush=True)
            faults[place] += 1
    faulthandler.cancel_dump_traceback_later()
    print(f"{cases} cases, {opened.total()} opened, {faults.total()} faults")
    return faults.total()


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--cases", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    faulthandler.enable()
    warnings.simplefilter("error", RuntimeWarning)
    if sys.platform == "linux":  # Elsewhere the limit is missing or not enforced.
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (MOST_BYTES, MOST_BYTES))
    with tempfile.TemporaryDirectory() as folder:
        return 1 if fuzz(options.cases, options.seed, Path(folder)) else 0


if __name__ == "__main__":
    sys.exit(main())

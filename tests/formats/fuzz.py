"""Damages sound files and typed inputs, reads them, and uses whatever opens.

    python -m tests.formats.fuzz --cases 100000 --seed 1

Anything but an InputError is a fault, as is a case that outruns the caps on time and memory.
Set NUMBA_BOUNDSCHECK=1 to check the compiled code's indices too.
"""

import argparse
import contextlib
import faulthandler
import functools
import random
import sys
import tempfile
import time
import traceback
import warnings
from collections import Counter
from pathlib import Path

import numpy as np

import explorer
from explorer import InputError
from explorer.formats.documents.document import decode_document, encode_document
from explorer.formats.graphs.text import typed_graph
from explorer.formats.sources import open_source
from explorer.games.catalogue import GAMES, find_game, missing_package
from explorer.games.search import search
from explorer.games.settings import Settings
from explorer.games.study import Exercise, Study
from explorer.games.tree_game import TreeGame
from explorer.homework.roster import read_roster
from explorer.homework.submissions import read_submissions
from explorer.homework.variants import KINDS, Recipe, question_of
from explorer.search import solver
from explorer.search.algorithms.catalogue import ALGORITHMS
from explorer.search.problem import Problem
from explorer.search.settings import Settings as SearchSettings
from tests.formats.damage import damaged, write_samples

MOST_BYTES = 4 << 30
SLOW = 5
"""Seconds of CPU for reading. Using may have to compile, so only HUNG bounds that."""
HUNG = 120
CLASS_LIST = 'CS 1\nStudent,ID,Email\n Points Possible,,\n"Lima, Ana",007,a@x.edu\nBo,#12,\n'
ANSWERS = 'Timestamp;id;answer\n1/2/2026 3:04 PM;7;"S; A"\n1/2/2026 9:00 AM;12;S G\n'


def readers(folder):
    """Yield a name, sound bytes, and a function from bytes to a subject."""

    def from_file(path, sound, data):
        path.write_bytes(data)
        try:
            document = open_source(path)
        except InputError as error:
            assert str(error).startswith(str(path)), "the message does not name the file"
            raise
        finally:
            path.write_bytes(sound)  # Another sample may refer to it.
        decode_document(b"".join(encode_document(document)))
        return document.scenes[0].subject, document.scenes[0].searches[0]

    def from_table(read, data):
        (folder / "class").write_bytes(data)
        return repr(read(folder / "class", {})), None

    def typed(read):
        return lambda data: (read(data.decode(errors="replace")), None)

    for path in write_samples(folder):
        yield path.name, path.read_bytes(), functools.partial(from_file, path, path.read_bytes())
    for text in "8 6 7 2 5 4 3 0 1", "1,2,3/4,5,_", "123456780", "[[3,5],[2,[9,-1.5]]]":
        kind = "tree:" if "[" in text else "puzzle:"
        read = typed(lambda text, kind=kind: open_source(kind + text).scenes[0].subject)
        yield kind, text.encode(), read
    for read, text in (read_roster, CLASS_LIST), (read_submissions, ANSWERS):
        yield read.__name__, text.encode(), functools.partial(from_table, read)
    for kind in KINDS:
        scenes = Recipe(kind, {}).scenes(np.random.default_rng(0))
        question = next(each for each in map(question_of, scenes) if each.is_solved)
        read = typed(lambda text, question=question: str(question.mark(text).comment))
        yield f"answer for a {kind}", question.answer.encode(), read
    exam = explorer.load("exam")
    lines = typed_graph.write_lines(exam).encode()
    yield "typed graph", lines, typed(lambda text: typed_graph.read_lines(text, exam))
    yield "typed edge", b'S -> "A b" 3', typed(lambda text: typed_graph.add_line(text, exam))
    for game in (find_game(name) for name in GAMES if not missing_package(name)):
        position, dice = game.start(), random.Random(0)
        for plies in range(61):
            if plies in (0, 4, 60):
                read = typed(lambda text, game=game: (game, game.parse(text)))
                yield f"{game.name} position", game.format(position).encode(), read
            if not game.outcome(position):
                position = game.play(position, dice.choice(game.moves(position)))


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

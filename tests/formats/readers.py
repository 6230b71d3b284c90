"""Every reader that the fuzzer tries, with sound input for it."""

import functools
import io
import random
import zipfile

import msgspec
import numpy as np

import explorer
from explorer import InputError
from explorer.analysis.breakpoints import run_until_typed
from explorer.checking.submissions import find_submissions, read_file
from explorer.formats.documents.document import decode_document, encode_document
from explorer.formats.graphs.text import typed_graph
from explorer.formats.sources import open_source
from explorer.games import quiz
from explorer.games.catalogue import GAMES, find_game, missing_package
from explorer.games.search import search
from explorer.games.settings import Settings
from explorer.homework.folder import INDEX, Homework, read_homework
from explorer.homework.roster import Student, read_roster
from explorer.homework.submissions import read_submissions
from explorer.homework.variants import KINDS, Recipe, question_of
from explorer.markup import to_commonmark
from tests.formats.damage import write_samples

CLASS_LIST = 'CS 1\nStudent,ID,Email\n Points Possible,,\n"Lima, Ana",007,a@x.edu\nBo,#12,\n'
ANSWERS = 'Timestamp;id;answer\n1/2/2026 3:04 PM;7;"S; A"\n1/2/2026 9:00 AM;12;S G\n'
TABLES_OF_H = {
    "h.csv": "node,h\nS,4\nA,2.5\nG,0\n",
    "h.txt": "h(S) = 4\nh(A) = 2\nh(G) = 0\n",
    "h.json": '{"S": 4, "A": 2, "G": 0}',
}
TYPED_PROBLEMS = (
    *("puzzle:8 6 7 2 5 4 3 0 1", "puzzle:1,2,3/4,5,_", "puzzle:123456780"),
    *("tree:[[3,5],[2,[9,-1.5]]]", "tree:[[1/3:[1,2],2/3:4],max[3,chance[5,6]]]"),
)
NOTE = "# A* and *IDA*\n\n- $h^*(n) \\le 2$\n- `g + h` costs $5\n\n$$f = g + h$$\n"


def readers(folder):
    """Yield a name, sound bytes, and a function from bytes to a subject and its settings."""
    for path in write_samples(folder):
        yield path.name, path.read_bytes(), functools.partial(_opened, path, path.read_bytes())
    yield from _second_files(folder)
    yield from _class_files(folder)
    for name, text, read in (*_typed_problems(), *_typed_games(), *_typed_answers()):
        yield (
            name,
            text.encode(),
            lambda data, read=read: (read(data.decode(errors="replace")), None),
        )


def _opened(path, sound, data):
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


def _in_file(path, sound, read):
    def from_bytes(data):
        path.write_bytes(data)
        return read(path), None

    path.parent.mkdir(exist_ok=True)
    return path.name, sound, from_bytes


def _second_files(folder):
    for name, text in TABLES_OF_H.items():
        yield _in_file(
            folder / name, text.encode(), lambda h: explorer.load(folder / "edges.csv", table=h)
        )


def _class_files(folder):
    yield _in_file(folder / "class", CLASS_LIST.encode(), lambda path: repr(read_roster(path, {})))
    yield _in_file(
        folder / "answers", ANSWERS.encode(), lambda path: repr(read_submissions(path, {}))
    )
    difficulty = _question("graph").difficulty
    index = Homework("graph", {}, 1, difficulty, "A", "en", (Student("7", "Ana", file="7"),))
    yield _in_file(
        folder / "homework" / INDEX,
        msgspec.json.encode(index),
        lambda path: read_homework(path.parent).files(),
    )
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        archive.writestr(zipfile.ZipInfo("work/search.py"), "import util\ndef astar(p): pass\n")
        archive.writestr(zipfile.ZipInfo("work/util.py"), "class Queue: pass\n")
    yield _in_file(folder / "submissions/ana.zip", packed.getvalue(), _submitted)


def _submitted(path):
    found = find_submissions(path.parent, "astar")
    return [read_file(file) for each in found for file in each.files.values()]


def _question(kind):
    scenes = Recipe(kind, {}).scenes(np.random.default_rng(0))
    return next(each for each in map(question_of, scenes) if each.is_solved)


def _typed_problems():
    for source in TYPED_PROBLEMS:
        kind, _, text = source.partition(":")
        yield kind, text, lambda text, kind=kind: open_source(f"{kind}:{text}").scenes[0].subject
    exam = explorer.load("exam")
    lines = typed_graph.write_lines(exam)
    yield "typed graph", lines, lambda text: typed_graph.read_lines(text, exam)
    yield "typed edge", 'S -> "A b" 3', lambda text: typed_graph.add_line(text, exam)
    yield "note", NOTE, lambda text: repr(to_commonmark(text))


def _typed_games():
    for game in (find_game(name) for name in GAMES if not missing_package(name)):
        position, dice = game.start(), random.Random(0)
        for plies in range(61):
            if plies in (0, 4, 60):
                text = game.format(position)
                yield f"{game.name} position", text, lambda text, g=game: (g, g.parse(text))
            if not game.outcome(position):
                position = game.play(position, dice.choice(game.moves(position)))


def _typed_answers():
    for kind in KINDS:
        question = _question(kind)
        yield (
            f"answer for a {kind}",
            question.answer,
            lambda text, q=question: str(q.mark(text).comment),
        )
    yield "value in a quiz", "≥ -2.5", quiz.read_answer
    game = find_game("tictactoe")
    for run, conditions in (
        (explorer.solve("trap"), ("taken=3,4", "f=12.5")),
        (search(game, game.start(), Settings(depth=2)), ("visited=a1 b2", "nodes=20")),
        (explorer.walk("trap"), ("at=3,4", "expansions=30")),
    ):
        for text in conditions:
            yield "condition", text, lambda text, run=run: str(run_until_typed(run, text).text)

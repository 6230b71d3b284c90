"""A sound sample of every format, and ways to damage one."""

import io
import json
import random
import re
from dataclasses import replace
from itertools import filterfalse

import numpy as np
import openpyxl
import pytest
import yaml
from PIL import Image

import explorer
from explorer.formats.documents.codecs import graph as graph_codec
from explorer.formats.examples import EXAMPLES
from explorer.formats.saving import save
from explorer.formats.sources import open_source
from explorer.games.catalogue import missing_package
from explorer.scene import Document, Scene
from explorer.search.settings import Settings
from tests.formats import dialects
from tests.formats.graphs import graph_writers

SCRAPS = [
    *(each.encode() for each in "-,;:\"'\\\n\r\t {}[]()<>#/*+=@&%_01 9KkPpSGxé²٣\0\u2028😀"),
    *(b"", b"9" * 30, b"9" * 5000, b"1e999", b"nan", b"null", b"\xff\xfe", b"[" * 3000, b"->"),
]
NUMBERS = 0, -1, 1, 2, 7, 33, 255, 256, 65536, 2**31, 2**63 - 1, 2**63, -(2**63), 10**30, 0.5, 1e308
VALUES = (*NUMBERS, 1e-320, None, True, "", "nan", "inf", "-1", "x", "\0", "9" * 30, [], [[]], {})
NODE = "<NODE><NAME>S</NAME><INDEX>0</INDEX><XPOS>1</XPOS><YPOS>2</YPOS></NODE>"
LINK = "<EDGE><STARTINDEX>0</STARTINDEX><ENDINDEX>0</ENDINDEX><COST>2</COST></EDGE>"
WRITTEN = {
    "edges.csv": "from,to,cost,oneway\nS,A,3,yes\nA,G,2.5,no\n",
    "typed.txt": "S A 3\nA G 2\nG B 1\n",
    "values.txt": "graph = {'S': [('A', 3)], 'A': {'G': {'weight': 2}}}\nh = {'S': 1}\ngoal = 'G'",
    "rows.txt": "maze = [[2, 0, 2, 5],\n [2, 2, 2, 2]]\nstart = (0, 0)\nend = (1, 1)",
    "estimates.csv": "from,to,km,h(to)\nS,A,3 km,2\nA,G,2 km,0\n",
    "matrix.csv": "2,2,0,9\n2,S,0,2\n3,2,2,G\n",
    "trap.scen": "version 1\n0 trap.map 20 11 0 0 3 0 3\n",
    "maze.lay": "%%%%%\n%P .%\n%%%%%\n",
    "foods.lay": "%%%%%%\n%.P .%\n% .G %\n%%%%%%\n",
    "maze.pgm": "P2\n3 2\n255\n255 0 255\n255 255 255\n",
    "roads.gr": "p sp 2 2\na 1 2 5\na 2 1 7\n",
    "roads.co": "p aux sp co 2\nv 1 0 0\nv 2 5 5\n",
    "lists.net": "*Vertices 3\n1 S 0.1 0.2\n*Edgeslist\n1 2 3\n*Matrix\n0 1 0\n0 0 2\n0 0 0\n",
    "tree.xml": f"<SEARCH><GRAPH>{NODE}{LINK}</GRAPH></SEARCH>",
    "nested.dot": 'graph { node [h=1]; subgraph s { a; b } -- c [weight=2]; c [pos="1,2!"] }',
    "notes.pgn": '[White "A"]\n[FEN "4k3/P7/8/8/8/8/8/4K2R w K - 0 1"]\n\n1. O-O {x} (1. a8=Q+) *',
}


def write_samples(folder):
    for name in "exam.dot", "exam.graphml", "terrain.txt", "trap.map":
        save(explorer.load(name.partition(".")[0]), folder / name)
    for name in filterfalse(missing_package, EXAMPLES):
        save(open_source(name), folder / f"{name}.json")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(graph_codec, "READABLE", 0)
        save(explorer.load("exam"), folder / "packed.json")
    searches = Settings(weight=2, max_nodes=99, ties="lifo"), Settings(algorithm="bfs", reopen=True)
    save(Document((Scene(explorer.load("trap"), searches, 3),) * 2), folder / "lesson.json")
    for name, ending in (
        ("chess", "pgn"),
        ("shogi", "kifu"),
        ("checkers", "pdn"),
        ("reversi", "json"),
    ):
        if missing_package(name):
            continue
        study, dice = open_source(name).scenes[0].subject, random.Random(0)
        for _ in range(30):
            play = study.play
            study = replace(study, play=play.after(dice.choice(play.game.moves(play.position))))
        save(Document((Scene(study),)), folder / f"played-{name}.json")
        save(Document((Scene(study),)), folder / f"played.{ending}")
    save(explorer.solve("exam"), folder / "graph.trace.json")
    save(explorer.solve("trap", max_nodes=20), trace := folder / "grid.trace.yaml")
    trace.write_text(yaml.safe_dump(json.loads(trace.read_text())))
    save(open_source(trace), folder / "trace.json")
    for name, text in WRITTEN.items():
        (folder / name).write_text(text)
    for write in graph_writers.OURS:
        name, _, text = write(random.Random(1))
        (folder / f"{write.__name__}-{name}").write_bytes(graph_writers.unmarked(text).encode())
    made = graph_writers.as_networkx(graph_writers.sample(random.Random(1), [True], h=True))
    for name, write in graph_writers.THEIRS.items():
        (folder / name).write_bytes(write(made).encode())
    for write in (*dialects.GRAPHS, dialects.drawn, dialects.parted, dialects.puzzle):
        (folder / f"{write.__name__}.txt").write_text(
            dialects.as_text(write(random.Random(3))[1].lines), "utf-8"
        )
    book = openpyxl.Workbook()
    for row in ("from", "to", "km"), ("S", "A", 3), ("A", "G", 2.5):
        book.active.append(row)
    book.save(folder / "roads.xlsx")
    Image.fromarray(np.eye(9, dtype=np.bool_)).save(picture := io.BytesIO(), "png")
    (folder / "maze.png").write_bytes(picture.getvalue())
    return sorted(folder.iterdir())


def damaged(data, dice):
    if data.startswith(b"{") and b",\n}" not in data and dice.random() < 0.85:
        tree = json.loads(data)
        for _ in range(dice.choice((1, 1, 2))):
            _damage_tree(dice.choice(tree.get("scenes", [tree])), dice)
        return json.dumps(tree).encode()
    for _ in range(dice.choice((1, 1, 2, 3))):
        data = _damage_bytes(data, dice)
    return data


def _damage_bytes(data, dice):
    place, other = dice.randint(0, len(data)), dice.randint(0, len(data))
    chance, numbers = dice.random(), list(re.finditer(rb"\d+", data))
    if chance < 0.25 and numbers:
        found = dice.choice(numbers)
        return data[: found.start()] + str(dice.choice(NUMBERS)).encode() + data[found.end() :]
    if chance < 0.45:
        return data[:place] + data[other : other + 1] + data[place + 1 :]
    if chance < 0.55:
        copied = data[other : other + dice.choice((1, 4, 40))]
        return data[:place] + copied * dice.choice((1, 2, 300)) + data[place:]
    scrap = dice.choice(SCRAPS) if chance < 0.95 else dice.randbytes(2)
    return data[:place] + scrap + data[place + dice.choice((0, 1, 1, 2, 9, 9999)) :]


def _damage_tree(holder, dice):
    """Go down some way, then drop, repeat or replace a value, so that the JSON stays JSON."""
    while True:
        key = dice.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        key = "subject" if "subject" in holder and dice.random() < 0.6 else key
        value = holder[key]
        if not (value and isinstance(value, dict | list) and dice.random() < 0.9):
            break
        holder = value
    chance = dice.random()
    if chance < 0.1:
        del holder[key]
    elif chance < 0.2 and isinstance(holder, list):
        holder[key:key] = [dice.choice(holder)] * dice.choice((1, 70))
    elif chance < 0.7 and isinstance(value, str):
        holder[key] = _damage_bytes(value.encode(), dice).decode(errors="replace")
    else:
        holder[key] = dice.choice(NUMBERS if type(value) in (int, float) else VALUES)

"""Random problems, written in each dialect, read back the same; a slip changes nothing else."""

import os
import random

import pytest

import explorer
from explorer import InputError
from explorer.formats.parsing.reading import Ambiguous
from tests.formats import dialects
from tests.formats.dialects import Cell, RandomGraph, RandomGrid, as_text

WRITERS = *dialects.GRAPHS, *dialects.GRIDS, dialects.puzzle
SEEDS = range(int(os.environ.get("DIALECT_SEEDS", "150")))
SLIPS = "", "q", "?", "1O", "-1", "7", "99", "2.5", "oops", "#"


def load(path, data, answers):
    """As a user would, who answers what is asked and nothing more."""
    path.write_bytes(data)
    options = {}
    while True:
        try:
            return explorer.load(path, **options)
        except Ambiguous as doubt:
            if answers.get(doubt.option) not in doubt.choices:
                raise
            options[doubt.option] = answers[doubt.option]


def differences(wanted, found):
    """The parts of the problem that differ."""
    if isinstance(wanted, RandomGraph) and isinstance(found, explorer.Graph):
        net, arcs = found.network, []
        for tail, head, cost, both in zip(
            net.tails, net.heads, net.costs, net.two_way, strict=True
        ):
            ends = net.names[tail], net.names[head]
            arcs += [(*ends, cost), (*ends[::-1], cost)][: 1 + int(both)]
        table = {} if net.table is None else dict(zip(net.names, net.table, strict=True))
        lost = {frozenset(arc[:2]) for arc in wanted.arcs if arc not in arcs}
        invented = {frozenset(arc[:2]) for arc in arcs if arc not in wanted.arcs}
        return lost | {name for name, h in wanted.h.items() if table.get(name) != h}, invented
    if isinstance(wanted, RandomGrid) and isinstance(found, explorer.Grid):
        if found.cells.shape != (len(wanted.cells), len(wanted.cells[0])):
            return {"shape"}, set()
        places = {
            (int(x), int(y)) for y, x in zip(*(found.cells != wanted.cells).nonzero(), strict=True)
        }
        ends = zip(wanted.ends or (), (found.start, found.goal), strict=False)
        return places | {end for end, own in ends if end != own}, set()
    same = isinstance(found, explorer.Puzzle) and wanted == (found.start, found.goal, found.width)
    return set() if same else {"the kind of problem, or a tile"}, set()


@pytest.mark.parametrize("write", WRITERS)
def test_a_problem_reads_back_the_same(write, tmp_path):
    faults = []
    for seed in SEEDS:
        dice = random.Random(seed)
        wanted, written = write(dice)
        text = as_text(written.lines).replace("\n", dice.choice(["\n", "\r\n", "\r"]))
        data = text.encode(dice.choice(["utf-8", "utf-8-sig", "utf-16"]))
        try:
            found = differences(wanted, load(tmp_path / "a.txt", data, written.options))
        except InputError as error:
            found = str(error)
        if found != (set(), set()):
            faults.append(f"{as_text(written.lines)}{found}")
    assert not faults, f"{len(faults)} faults:\n" + "\n\n".join(faults[:4])


@pytest.mark.parametrize("write", WRITERS)
def test_a_damaged_cell_changes_only_itself_or_is_refused(write, tmp_path):
    faults, refused = [], 0
    for seed in SEEDS:
        dice = random.Random(seed)
        wanted, (lines, answers) = write(dice)
        places = [(ln, at) for ln in lines for at, part in enumerate(ln) if isinstance(part, Cell)]
        line, at = dice.choice(places)
        cell, slip = line[at], dice.choice(SLIPS[: None if at else -1])  # First, # makes a remark.
        line[at] = slip
        try:
            changed, invented = differences(
                wanted, load(tmp_path / "a.txt", as_text(lines).encode(), answers)
            )
        except InputError:
            refused += 1
            continue
        if not (changed <= cell.affects and len(invented) <= len(cell.affects)):
            faults.append(f"{as_text(lines)}{cell.text!r} became {slip!r}: {changed} {invented}")
    assert not faults, f"{len(faults)} faults:\n" + "\n\n".join(faults[:4])
    assert 0 < refused < len(SEEDS) or write is dialects.puzzle

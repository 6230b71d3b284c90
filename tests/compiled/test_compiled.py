"""What compiled code means must not depend on where it is."""

import os
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pytest

from explorer.compiled import compilable, compiled, interpreted, kernel
from explorer.compiled.arrays import registers, struct
from explorer.compiled.signatures import signature

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = """
from typing import NamedTuple
import numpy as np
from explorer.compiled import *

MARK
@inline
def item(row, index):
    return row[index]

MARK
@compilable
class Part(NamedTuple):
    row: np.ndarray
    def item(self, index):
        return self.row[index]

MARK
@kernel
def read(row, part, index):
    return row[index], item(row, index), part.item(index), row[-1]

# Part of a longer array, so that the item before its first is known.
row = np.arange(10)[5:]
print(*read(row, Part(row), -1))
"""


def run(tmp_path, module, mark, checked):
    (file := tmp_path / "program.py").write_text(PROGRAM.replace("MARK", mark))
    code = f"import runpy; runpy.run_path({str(file)!r}, run_name={module!r})"
    settings = {"SEARCH_EXPLORER_CACHE": str(tmp_path), "NUMBA_BOUNDSCHECK": str(int(checked))}
    settings["SEARCH_EXPLORER_COMPILED"] = "1"
    line = [sys.executable, "-c", code]
    return subprocess.run(line, cwd=ROOT, env=os.environ | settings, capture_output=True, text=True)


@pytest.mark.parametrize("module", ["explorer.domains.grid.patterns", "elsewhere"])
def test_a_negative_index_counts_from_the_end_in_any_module(tmp_path, module):
    result = run(tmp_path, module, "", checked=False)
    assert result.stdout == "9 9 9 9\n", result.stderr


def test_marked_code_does_not_test_a_variable_index_for_its_sign(tmp_path):
    result = run(tmp_path, "elsewhere", "@unsigned_indices", checked=False)
    assert result.stdout == "4 4 4 9\n", result.stderr


def test_the_bounds_check_catches_a_negative_index_in_marked_code(tmp_path):
    assert "IndexError" in run(tmp_path, "elsewhere", "@unsigned_indices", checked=True).stderr


@compilable
class Shape(NamedTuple):
    side: int

    def corners(self):
        return 4

    def perimeter(self):
        return self.side * self.corners()


@compilable
class Triangle(Shape):
    def corners(self):
        return 3


@kernel
def perimeter(shape):
    return shape.perimeter()


@pytest.mark.parametrize("way", [compiled, interpreted])
def test_a_subclass_inherits_and_overrides_compiled_methods(way):
    with way():
        assert (perimeter(Shape(5)), perimeter(Triangle(5))) == (20, 15)


class Holder(NamedTuple):
    content: object


def test_a_signature_tells_apart_whatever_needs_other_machine_code():
    def values():
        row, frozen = np.zeros(4, np.int64), np.zeros(4, np.int64)
        frozen.flags.writeable = False
        arrays = [row, frozen, row[::2], row.reshape(2, 2), row.astype(np.int32)]
        structs = [
            registers(struct(a="i8")),
            registers(struct(a="i4")),
            np.zeros(1, struct(a="i8")),
        ]
        parts = [Shape(1), Triangle(1), Shape(1.0), (1,), (1, 1), ((1,), 1), (1, (1,))]
        parts += [(Shape(1), (1,)), ((1,), Shape(1))]
        plain = [*parts, *arrays, *structs, 1, 1.0, True, np.int32(1), None, "text"]
        return plain + [Holder(value) for value in plain] + [Shape(part) for part in parts]

    first, again = ([signature((value,)) for value in values()] for _ in range(2))
    assert first == again
    assert len(set(first)) == len(first)
    assert signature((Shape(1), np.zeros(2))) == signature((Shape(7), np.ones(9)))

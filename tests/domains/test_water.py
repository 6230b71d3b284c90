"""As in HOG2, whose maps the Moving AI benchmarks are, no move joins water and land."""

import math

import pytest

import explorer


@pytest.mark.parametrize("algorithm", ["astar", "bidirectional", "bfs", "idastar"])
@pytest.mark.parametrize(
    ("rows", "cost"),
    [
        ("WW.", None),
        (".WW", None),
        ("W.W", None),
        ("WWW", 2),
        ("WW .W", 2),
        (".. W.", 2),
        ("W. .W", None),
        ("WW WW", math.sqrt(2)),
    ],
)
def test_water_and_land_are_apart(tmp_path, algorithm, rows, cost):
    rows = rows.split()
    width, height = len(rows[0]), len(rows)
    lines = ["type octile", f"height {height}", f"width {width}", "map", *rows]
    (path := tmp_path / "a.map").write_text("\n".join(lines))
    run = explorer.solve(path, start=(0, 0), goal=(width - 1, height - 1), algorithm=algorithm)
    assert run.cost == pytest.approx(cost)

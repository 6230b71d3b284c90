import math
import random
from dataclasses import replace

import numpy as np
import pytest

from explorer import Grid, InputError, Paint, World, solve, walk
from explorer.domains.world.moment import WalkMoment
from explorer.domains.world.planners.catalogue import resolve
from explorer.domains.world.planners.dstar import DStarLite
from explorer.domains.world.verdict import verdict
from explorer.search.problem import INFINITY
from explorer.search.settings import Settings
from tests.domains.world.oracle import RULES, drawn, fresh_astar, moves


def test_lrta_goes_right_left_right_right_on_the_textbooks_line():
    walked = walk(World(drawn("..S.....G"), h=((8, 9, 2, 2, 4, 3, 2, 1, 0),)), algorithm="lrta")
    assert np.diff([x for x, _ in walked.path[:5]]).tolist() == [1, -1, 1, 1]
    states = walked.world.grid.state(np.arange(6), 0)
    learnt = [WalkMoment(walked, tick).numbers(states)["h"].tolist() for tick in range(4)]
    assert [row[2:4] for row in learnt] == [[3, 2], [3, 4], [5, 4], [5, 5]]
    assert "1 + 3 = 4, so h here rises from 2 to 4" in str(WalkMoment(walked, 1).sentence())


def test_dstar_lite_equals_a_fresh_astar_after_each_of_10000_changes():
    chance, changes, routeless = random.Random(1), 0, 0
    for trial in range(40):
        grid = Grid(np.ones((5, 6), np.uint8), (0, 0), (5, 3), *RULES[trial % len(RULES)])
        settings = Settings(algorithm="dstar-lite", heuristic=chance.choice(grid.admissible))
        planner, rows, here = DStarLite(World(grid), settings, ()), grid.cells.tolist(), (0, 0)
        while changes < 250 * (trial + 1):
            x, y = chance.randrange(6), chance.randrange(5)
            value = chance.choice([0, 0, 0, 1, 1, 1, 1, 1, 2, 7, 255])
            if (x, y) in (here, grid.goal) or rows[y][x] == value:
                continue
            rows[y][x], changes = value, changes + 1
            found = planner.search(replace(grid, cells=np.array(rows, np.uint8), start=here))
            cost = math.inf if found.cost >= INFINITY else found.cost / grid.unit
            assert math.isclose(cost, fresh_astar(grid, rows, here)), (trial, changes)
            routeless += cost == math.inf
            here = chance.choice([here, *moves(grid, rows, *here)])
    assert changes == 10_000 and 500 < routeless < 5000


def test_dstar_lite_touches_only_what_a_change_bears_on():
    grid = drawn("S......G ........ ........ ........ ........ ........")
    far, near = (
        walk(World(grid, paints=(paint,)), algorithm="dstar-lite").ticks[1].search
        for paint in (Paint(1, 0, 5), Paint(1, 3, 0))
    )
    assert (far.expanded, len(far.states), far.cost / grid.unit) == (0, 0, 6)
    assert 0 < near.expanded < 20 and near.cost / grid.unit == 8


def test_replanning_is_the_ordinary_astar_at_just_the_ticks_that_dstar_lite_repairs():
    world = World(drawn("S.....G ......."), paints=(Paint(1, 0, 1), Paint(2, 4, 0)))
    walks = {a: walk(world, algorithm=a) for a in ("astar", "dstar-lite", "astar-blocked")}
    searched = {a: [n for n, t in enumerate(w.ticks) if t.search] for a, w in walks.items()}
    assert searched == {"astar": [0, 1, 2], "dstar-lite": [0, 1, 2], "astar-blocked": [0, 2]}
    maps = (replace(world.grid, cells=world.cells(n), start=(n, 0)) for n in range(3))
    assert walks["astar"].expanded == sum(solve(each).expanded for each in maps)


def test_astar_when_blocked_misses_a_short_cut():
    world = World(drawn("S.#.G ..#.. ..#.. ....."), paints=(Paint(1, 2, 0, 1),))
    eager, lazy = (walk(world, algorithm=a).distance for a in ("astar", "astar-blocked"))
    assert eager < lazy == 10


def test_what_lrta_learnt_behind_a_wall_is_outdated_once_the_wall_goes():
    grid = drawn("...... .S#..G ......")
    assert verdict(walk(World(grid), algorithm="lrta")).outdated == 0
    walked = walk(World(grid, paints=(Paint(3, 2, 1, 1),)), algorithm="lrta")
    assert not len(WalkMoment(walked, 2).outdated)
    assert WalkMoment(walked, 3).outdated.tolist() == [grid.start_state]
    assert "overestimates: 1" in " ".join(map(str, verdict(walked).reasons))


def test_a_heuristic_that_would_mislead_dstar_lite_is_refused():
    with pytest.raises(InputError, match="manhattan"):
        resolve(World(drawn("S. .G", 8)), Settings(heuristic="manhattan"))

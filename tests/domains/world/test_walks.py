"""What must hold of every planner in every world."""

import math
from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest

from explorer import Grid, InputError, Paint, World, walk
from explorer.domains.world import walker
from explorer.domains.world.moment import WalkMoment
from explorer.domains.world.planners.catalogue import PLANNERS
from explorer.domains.world.verdict import verdict
from explorer.domains.world.walker import finish
from tests.domains.world.oracle import (
    drawn,
    fresh_astar,
    moves,
    painted_rows,
    random_world,
    under_asteroids,
)

each_planner = pytest.mark.parametrize("algorithm", PLANNERS)
SEARCHERS = [name for name, planner in PLANNERS.items() if planner.plans_route]


def obstacles(world, tick, here):
    rows = painted_rows(world, tick)
    for x, y in (under_asteroids(world, tick) | under_asteroids(world, tick + 1)) - {here}:
        rows[y][x] = 0
    x, y = here
    rows[y][x] = rows[y][x] or int(world.grid.cells[y, x]) or 1
    return rows


def check_walk(world, algorithm):
    walked, distance = walk(world, algorithm=algorithm), 0
    for tick, (here, there) in enumerate(pairwise(walked.path)):
        rows, moment = obstacles(world, tick, here), WalkMoment(walked, tick)
        assert there not in under_asteroids(world, tick + 1)
        assert painted_rows(world, tick)[there[1]][there[0]]
        distance += 0 if here == there else moves(world.grid, rows, *here)[there]
        if moment.tick.search and algorithm in SEARCHERS and not world.sight:
            cost = moment.tick.search.cost / world.grid.unit if len(moment.tick.route) else math.inf
            assert math.isclose(cost, fresh_astar(world.grid, rows, here))
        assert str(moment.sentence())
        assert moment.acting() <= {line.name for line in walked.planner.listing}
    assert math.isclose(walked.distance, distance)
    assert (walked.outcome == "arrived") == (walked.path[-1] == world.grid.goal)
    assert verdict(walked).reasons
    return walked


def summary(walked):
    searches = [t.search and (t.search.expanded, t.search.values.tolist()) for t in walked.ticks]
    return walked.outcome, walked.path, walked.distance, walked.expanded, searches


def check_resuming(seed, algorithm):
    world = random_world(seed)
    tick = seed % 9
    other = replace(world, paints=tuple(paint for paint in world.paints if paint.tick < tick))
    first, second = (walk(each, algorithm=algorithm) for each in (world, other))
    shared = min(tick, first.steps, second.steps)
    assert first.path[: shared + 1] == second.path[: shared + 1]
    assert summary(finish(first.moved_to(other))) == summary(second)
    assert summary(finish(second.moved_to(world))) == summary(first)


@each_planner
def test_every_move_is_legal_and_clear_of_walls_and_asteroids(algorithm):
    outcomes = {check_walk(random_world(seed), algorithm).outcome for seed in range(21)}
    assert "arrived" in outcomes and len(outcomes) > 1


@each_planner
def test_painting_leaves_the_past_alone_and_a_resumed_walk_equals_a_fresh_one(algorithm):
    for seed in range(9):
        check_resuming(seed, algorithm)


@pytest.mark.parametrize("algorithm", SEARCHERS)
def test_in_a_still_world_it_searches_once_and_walks_the_best_route(algorithm):
    walked = walk("serpentine", asteroids=0, algorithm=algorithm)
    assert (walked.distance, walked.searches, verdict(walked).still_cost) == (40, 1, 40)


@each_planner
def test_it_waits_while_boxed_in_and_goes_on_when_freed(algorithm):
    paints = Paint(1, 0, 0), Paint(1, 2, 0), Paint(4, 2, 0, 1)
    walked = walk(World(drawn("S...G"), paints=paints), algorithm=algorithm)
    assert (walked.outcome, walked.waits, walked.distance) == ("arrived", 3, 4)
    assert "boxed in" in str(WalkMoment(walked, 2).sentence())


@each_planner
def test_a_covered_goal_is_reached_once_it_is_clear(algorithm):
    world = World(drawn("S..G"), paints=(Paint(1, 3, 0), Paint(6, 3, 0, 1)))
    walked = walk(world, algorithm=algorithm)
    assert walked.outcome == "arrived" and walked.steps > 6
    if algorithm in SEARCHERS:
        assert not any(tick.search for tick in walked.ticks[1:6])
        assert "goal is covered" in str(WalkMoment(walked, 3).sentence())


@each_planner
def test_only_a_search_can_tell_that_the_goal_is_cut_off(algorithm):
    walked = walk(World(drawn("S...G"), ticks=30, paints=(Paint(1, 3, 0),)), algorithm=algorithm)
    ending = ("no-path", 1) if algorithm in SEARCHERS else ("limit", 30)
    assert (walked.outcome, walked.steps) == ending
    assert str(verdict(walked).reasons[0]).startswith("Walls cut off the goal")


def test_fog_hides_a_wall_and_the_erasing_of_one():
    grid = drawn("S....#G .....#. .......")
    foggy = walk(World(grid, sight=1))
    assert foggy.ticks[0].search.cost == 6 * grid.unit and foggy.distance >= 10
    grid, erased = drawn("..#G ..#. ..#. ..#. .S#."), (Paint(3, 2, 4, 1),)
    fooled = walk(World(grid, sight=1, paints=erased))
    assert fooled.outcome == "no-path" and "erased" in str(verdict(fooled).reasons[0])


@each_planner
def test_a_character_that_cannot_dodge_is_hit(algorithm):
    worlds = (World(drawn("S#G"), 3, seed, paints=(Paint(150, 1, 0, 1),)) for seed in range(9))
    walked = next(w for w in (check_walk(each, algorithm) for each in worlds) if w.outcome == "hit")
    assert (0, 0) in under_asteroids(walked.world, walked.steps + 1)


def test_more_asteroids_leave_the_others_where_they_were():
    few, many = (World(drawn("S... ...G"), count, 5).field.centres(7) for count in (3, 100))
    assert np.array_equal(few, many[:3])


def test_a_full_record_ends_the_walk(monkeypatch):
    monkeypatch.setattr(walker, "MOST_BYTES", 3000)
    walked = walk("drift")
    assert walked.outcome == "record-full" and verdict(walked).arrived is None


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"ticks": 10_001}, "ticks"),
        ({"asteroids": -1}, "asteroids"),
        ({"sight": 1.5}, "sight"),
        ({"paints": (Paint(0, 2, 0),)}, "paint.x"),
        ({"h": ((1,),)}, "needs an h"),
        ({"h": ((1, math.nan),)}, "needs an h"),
        ({"grid": Grid(np.ones((513, 512), np.uint8), (0, 0), (1, 1))}, "262,144 cells"),
    ],
)
def test_a_world_beyond_the_limits_is_refused(options, cause):
    with pytest.raises(InputError, match=cause):
        World(**{"grid": drawn("SG"), **options})

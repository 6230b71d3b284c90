"""A search works in the memory of earlier ones, and neither may notice."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np

from explorer import Grid, solve
from explorer.search.structures import reached
from explorer.search.structures.spare import lent_block

SIDE = 200


def terrain(seed):
    cells = np.random.default_rng(seed).integers(1, 5, (SIDE, SIDE), np.uint8)
    return Grid(cells, (seed, 0), (SIDE - 1, SIDE - 1 - 20 * seed))


def content(run):
    return [column.tobytes() for column in run.record[:-1]]


def test_a_block_is_lent_again_only_when_no_view_of_it_lives():
    size = 3 << 20
    view = np.ndarray(8, np.int64, lent_block(size), 0)[:4].view(np.uint8)
    address, other = view.ctypes.data, lent_block(size)
    assert not np.shares_memory(view, other)
    del view
    assert lent_block(size).ctypes.data == address


def test_kept_runs_stay_as_they_were_while_threads_search():
    grids = [terrain(seed) for seed in range(6)]
    kept = [solve(grid) for grid in grids]
    expected = [content(run) for run in kept]
    column = solve(grids[0]).record.g
    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(lambda grid: content(solve(grid)), grids * 4)) == expected * 4
    assert [content(run) for run in kept] == expected
    assert column.tobytes() == expected[0][1]


def test_a_table_is_given_up_before_its_numbers_overflow():
    table = reached.empty_table(10)
    table.point(3, 7)
    table.release(8)
    again = reached.empty_table(10)
    assert (again.slots is table.slots, again.row(3)) == (True, -1)
    again.release(reached.MOST_BASE)
    assert reached.empty_table(10).slots is not table.slots


def test_a_hashed_table_is_empty_for_the_next_search_and_can_become_direct():
    states = np.random.default_rng(1).permutation(5000)[:40]
    table = reached.empty_table(None).with_capacity(40, states)
    for row, state in enumerate(states.tolist()):
        table.point(table.slot(states, state), row)
    table.release(40)
    again = reached.empty_table(None)
    assert again.slots is table.slots
    assert {again.find(states, state) for state in states.tolist()} == {-1}
    again.point(again.slot(states, int(states[7])), 7)
    direct = again.with_capacity(len(again.slots), states, 5000)
    assert direct.shift == 0
    assert [direct.find(states, state) for state in states[6:9]] == [-1, 7, -1]

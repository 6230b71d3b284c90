"""A heuristic of your own, for a grid. A state and the goal are both (x, y).

On a sliding puzzle they would be tuples of tiles, and on a graph, names.
Save this file after any change, and Search Explorer searches again.
"""


def h(state, goal):
    """The longer way to the goal, across or down, plus a share of the shorter way.

    With four moves, how large can the share be before the audit finds an overestimate?
    """
    (x, y), (goal_x, goal_y) = state, goal
    across, down = abs(x - goal_x), abs(y - goal_y)
    return max(across, down) + 0.25 * min(across, down)

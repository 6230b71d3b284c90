"""A search of your own. This one is breadth-first. Can you turn it into A*?

Save this file after any change, and Search Explorer searches again.
Click Check to try it on a few hundred small problems.

The problem can tell you four things:

    problem.start               the first state
    problem.is_goal(state)      whether a state is a goal
    problem.successors(state)   a list of (next state, cost of the move)
    problem.h(state)            an estimate of the cost from a state to a goal
"""

from collections import deque


def search(problem):
    """Return the route as a list of states, from the start to a goal. If there is none, None."""
    # The frontier holds the routes that wait to be extended.
    # For A*, use heapq, and keep (f, g, route) in it. The lowest f = g + h goes first.
    frontier = deque([[problem.start]])
    expanded = set()

    while frontier:
        route = frontier.popleft()
        state = route[-1]

        # Test for the goal here, when a state is taken.
        if problem.is_goal(state):
            return route

        # Several routes can lead to one state. Extend only the first that is taken.
        if state in expanded:
            continue
        expanded.add(state)

        # Breadth-first search has no use for the cost. A* adds it to g.
        for successor, _cost in problem.successors(state):
            frontier.append([*route, successor])

    return None

"""This A* has one bug. On many problems it still finds the cheapest route.

Watch it beside the built-in A*, and try to find the bug. Check gives the answer away.
"""

import heapq


def search(problem):
    frontier = [(problem.h(problem.start), 0, [problem.start])]
    visited = {problem.start}

    while frontier:
        _f, g, route = heapq.heappop(frontier)
        state = route[-1]
        if problem.is_goal(state):
            return route

        for successor, cost in problem.successors(state):
            if successor not in visited:
                visited.add(successor)
                f = g + cost + problem.h(successor)
                heapq.heappush(frontier, (f, g + cost, [*route, successor]))

    return None

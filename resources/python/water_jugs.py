"""A problem of your own: measure out 4 litres with an unmarked jug of 3 litres and one of 5.

A state is the litres in each jug. A move costs the litres that it shifts.
Save this file after any change, and Search Explorer searches again.
"""

SMALL, LARGE, WANTED = 3, 5, 4

start = (0, 0)


def is_goal(state):
    return WANTED in state


def successors(state):
    """Yield each next state, with the cost of the move."""
    small, large = state
    into_large = min(small, LARGE - large)
    into_small = min(large, SMALL - small)
    for next_state, litres in [
        ((SMALL, large), SMALL - small),  # Fill a jug.
        ((small, LARGE), LARGE - large),
        ((0, large), small),  # Empty a jug.
        ((small, 0), large),
        ((small - into_large, large + into_large), into_large),  # Pour one into the other.
        ((small + into_small, large - into_small), into_small),
    ]:
        if litres > 0:
            yield next_state, litres


def h(state):
    """Optional. Some jug must still gain or lose at least this much."""
    return min(abs(litres - WANTED) for litres in state)

"""Best-first search: A*, uniform cost, greedy, breadth-first and depth-first."""

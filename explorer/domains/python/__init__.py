"""A user's own Python: a heuristic for a built-in domain, or a whole problem."""

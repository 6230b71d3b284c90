"""Trees: a canvas for any forest, and the search tree on it."""

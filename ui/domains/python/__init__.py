"""A user's own Python in the window: its board, and the bars that run its files."""

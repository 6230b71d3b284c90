"""A user's own Python in the window: the board of its problems."""

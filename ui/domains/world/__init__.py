"""A character in a moving world, in the window."""

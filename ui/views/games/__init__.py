"""The panels of a game search."""

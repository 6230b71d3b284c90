"""The views that stand beside a board."""

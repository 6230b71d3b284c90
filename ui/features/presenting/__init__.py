"""Presenting: the window full screen, worked by a clicker."""

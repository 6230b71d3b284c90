"""Readers and writers of grids."""

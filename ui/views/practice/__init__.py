"""Doing a search by hand."""

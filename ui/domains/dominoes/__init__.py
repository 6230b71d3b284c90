"""Dominoes: the table and its panels."""

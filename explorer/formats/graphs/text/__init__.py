"""Graphs written as plain lines and tables."""

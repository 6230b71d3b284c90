"""Draws and shows notes: Markdown with mathematics."""

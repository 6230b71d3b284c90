"""Changing the language of an open window."""

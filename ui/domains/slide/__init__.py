"""Scenes that are text or a picture alone."""

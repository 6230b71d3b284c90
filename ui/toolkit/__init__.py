"""Widgets, painting, the theme and background tasks. Nothing here knows about search."""

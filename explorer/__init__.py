"""Search algorithms that record their runs. Nothing here imports Qt."""

__version__ = "0.1.0"

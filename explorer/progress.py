"""How long work reports on itself, and is stopped."""

from collections.abc import Callable

Progress = Callable[[float], None]
"""Called often with the share done, from 0 to 1. It stops the work by raising Cancelled."""


class Cancelled(Exception):
    """The caller no longer wants the result."""


def unwatched(share: float) -> None:
    """The Progress of work that nobody is waiting to see."""

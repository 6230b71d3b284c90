"""Plain callbacks, by which a session tells its views what has changed."""

import sys
from collections.abc import Callable
from typing import Generic, ParamSpec

Arguments = ParamSpec("Arguments")


class Event(Generic[Arguments]):
    """Calls its listeners in the order in which they were connected."""

    def __init__(self) -> None:
        self._listeners: list[Callable[Arguments, object]] = []

    def connect(self, listener: Callable[Arguments, object]) -> None:
        self._listeners.append(listener)

    def disconnect(self, listener: Callable[Arguments, object]) -> None:
        self._listeners.remove(listener)

    def disconnect_all(self, owner: object) -> None:
        """Drop every listener that is a method of `owner`."""
        self._listeners = [
            each for each in self._listeners if getattr(each, "__self__", None) is not owner
        ]

    def emit(self, *args: Arguments.args, **kwargs: Arguments.kwargs) -> None:
        """A listener's exception goes to `sys.excepthook`, so that no edit is left half made."""
        for listener in tuple(self._listeners):
            try:
                if listener in self._listeners:  # An earlier one may have disconnected it.
                    listener(*args, **kwargs)
            except Exception as error:
                sys.excepthook(type(error), error, error.__traceback__)

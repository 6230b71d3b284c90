"""Undo and redo. It holds only values, so another session can take it over."""

from collections import deque
from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

from explorer.session.events import Event

Subject = TypeVar("Subject")


class Version(NamedTuple, Generic[Subject]):
    subject: Subject
    place: int | None
    """Where to stand in it. With None, the timeline stays where it is."""


class History(Generic[Subject]):
    """A version is kept as it was when left, so that a redo brings back a computer's reply."""

    def __init__(
        self, current: Callable[[], Version[Subject]], show: Callable[[Version[Subject]], None]
    ) -> None:
        self.changed: Event[[]] = Event()
        self._current, self._show = current, show
        self._past: deque[Version[Subject]] = deque()
        self._future: deque[Version[Subject]] = deque()
        self._gesture: object = None

    def __len__(self) -> int:
        return len(self._past) + len(self._future)

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def push(self, version: Version[Subject], gesture: object = None) -> None:
        """Go on to a new version. Edits that share a `gesture` are undone as one."""
        if gesture is None or gesture is not self._gesture:
            self._past.append(self._current())
        self._future.clear()
        self._go(version, gesture)

    def amend(self, version: Version[Subject]) -> None:
        """Go on to a new version, as a part of the last edit."""
        self._go(version, self._gesture)

    def undo(self) -> None:
        if self._past:
            self._future.append(self._current())
            self._go(self._past.pop())

    def redo(self) -> None:
        if self._future:
            self._past.append(self._current())
            self._go(self._future.pop())

    def clear(self, limit: int | None = None) -> None:
        """Forget everything, and from now on keep at most `limit` versions."""
        self._past, self._future, self._gesture = deque(maxlen=limit), deque(), None
        self.changed.emit()

    def take_over(self, other: "History[Subject]") -> None:
        self._past, self._future = other._past, other._future
        self.changed.emit()

    def _go(self, version: Version[Subject], gesture: object = None) -> None:
        self._gesture = gesture
        self._show(version)
        self.changed.emit()

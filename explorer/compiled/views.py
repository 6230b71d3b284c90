"""Arrays as an interpreted kernel sees them.

They give Python's own numbers, which are quicker than NumPy's and as wide as compiled code's.
They log each write, so that a call can be undone.
"""

import ctypes
import functools
from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

Log = list[Any]
"""Three items for each write: the storage, the index and the old value."""


def undo(log: Log) -> None:
    while log:
        old, index, storage = log.pop(), log.pop(), log.pop()
        storage[index] = old


def view_of(array: NDArray[Any], log: Log) -> "View":
    if array.ndim > 1:
        return Table(array, log)
    return Structs(array, log) if array.dtype.names else Column(array, log)


def view_of_struct(item: np.void, log: Log) -> "Struct":
    # NumPy has no other way to write through to an item that owns its memory.
    memory = (ctypes.c_char * item.itemsize).from_address(np.frombuffer(item, "u1").ctypes.data)
    vars(memory)["owner"] = item
    found: Struct = Structs(np.frombuffer(memoryview(memory), item.dtype), log)[0]
    return found


def _storage(array: NDArray[Any]) -> Any:
    # Only NumPy's own scalars keep arithmetic unsigned, or in single precision.
    return array if array.dtype.str[1:] in ("u8", "f4") else array.data


def _converted(value: Any, kind: np.dtype[Any]) -> Any:
    """What is stored for a value that does not fit."""
    return np.array(value).astype(kind).item()


class View:
    __slots__ = "array", "log"

    def __init__(self, array: NDArray[Any], log: Log) -> None:
        self.array, self.log = array, log

    def __len__(self) -> int:
        return len(self.array)

    def __iter__(self) -> Iterator[Any]:
        return map(self.__getitem__, range(len(self.array)))

    def __getitem__(self, index: Any) -> Any:
        return view_of(self.array[index], self.log)

    def __setitem__(self, index: Any, value: Any) -> None:
        self.log += self.array, index, self.array[index].copy()
        self.array[index] = value.array if isinstance(value, View) else value

    @property
    def shape(self) -> tuple[int, ...]:
        return self.array.shape

    @property
    def size(self) -> int:
        return self.array.size

    @property
    def ctypes(self) -> Any:
        return self.array.ctypes


class Column(View):
    """Numbers in one dimension."""

    __slots__ = ("items",)

    def __init__(self, array: NDArray[Any], log: Log) -> None:
        self.array, self.log, self.items = array, log, _storage(array)

    def __iter__(self) -> Iterator[Any]:
        items: Iterator[Any] = iter(self.items)
        return items

    def __getitem__(self, index: Any) -> Any:
        if type(index) is slice:
            return Column(self.array[index], self.log)
        return self.items[index]

    def __setitem__(self, index: Any, value: Any) -> None:
        if type(index) is slice:
            return super().__setitem__(index, value)
        items = self.items
        self.log += items, index, items[index]
        try:
            items[index] = value
        except (TypeError, ValueError, OverflowError):
            items[index] = _converted(value, self.array.dtype)


class Table(View):
    """Anything in several dimensions. The view of a row is made when it is first wanted."""

    __slots__ = ("rows",)

    def __init__(self, array: NDArray[Any], log: Log) -> None:
        self.array, self.log = array, log
        self.rows: dict[int, View] = {}

    def __getitem__(self, index: Any) -> Any:
        if type(index) is tuple:
            if type(index[0]) is slice:
                return super().__getitem__(index)
            return self[index[0]][index[1] if len(index) == 2 else index[1:]]
        if type(index) is slice:
            return super().__getitem__(index)
        row = self.rows.get(index)
        if row is None:
            row = self.rows[index] = view_of(self.array[int(index)], self.log)
        return row

    def __setitem__(self, index: Any, value: Any) -> None:
        if type(index) is tuple and type(index[0]) is not slice:
            self[index[0]][index[1] if len(index) == 2 else index[1:]] = value
        else:
            super().__setitem__(index, value)


class Structs(View):
    """Items of a `struct`, in one dimension."""

    __slots__ = "fields", "kind"

    def __init__(self, array: NDArray[Any], log: Log) -> None:
        self.array, self.log, self.kind = array, log, _struct_class(array.dtype)
        fields = [array[name] for name in array.dtype.names or ()]
        self.fields = [_storage(each) if each.ndim == 1 else Table(each, log) for each in fields]

    def __getitem__(self, index: Any) -> Any:
        if type(index) is slice:
            return Structs(self.array[index], self.log)
        item = self.kind()
        item._fields, item._index, item._of = self.fields, index, self
        return item

    def __setitem__(self, index: Any, value: Any) -> None:
        if isinstance(value, Struct):
            self[index].setfield(value)
        else:
            super().__setitem__(index, value)


class Struct:
    """A reference to an item. A subclass has a property for each field."""

    __slots__ = "_fields", "_index", "_of"
    _fields: list[Any]
    _index: int
    _of: Structs

    def __getitem__(self, name: str) -> Any:
        return getattr(self, name)

    def __setitem__(self, name: str, value: Any) -> None:
        setattr(self, name, value)

    @property
    def dtype(self) -> np.dtype[Any]:
        return self._of.array.dtype

    def copy(self) -> Any:
        return Structs(self._of.array[[self._index]], self._of.log)[0]

    def setfield(self, other: "Struct", dtype: object = None) -> None:
        """Copy all of another item."""
        index, log = self._index, self._of.log
        for field, source in zip(self._fields, other._fields, strict=True):
            if type(field) is not Table:
                log += field, index, field[index]
            field[index] = source[other._index]


@functools.cache
def _struct_class(kind: np.dtype[Any]) -> type[Struct]:
    fields = {name: _field(place, kind[name]) for place, name in enumerate(kind.names or ())}
    return type("Struct", (Struct,), {"__slots__": (), **fields})


def _field(place: int, kind: np.dtype[Any]) -> property:
    def read(item: Struct) -> Any:
        return item._fields[place][item._index]

    def write(item: Struct, value: Any) -> None:
        field, index = item._fields[place], item._index
        item._of.log += field, index, field[index]
        try:
            field[index] = value
        except (TypeError, ValueError, OverflowError):
            field[index] = _converted(value, kind)

    return property(read, write)

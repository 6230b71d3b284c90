"""Single machine instructions that Python has no word for. `intrinsics` compiles them."""

from typing import Any

from numpy.typing import NDArray

WORD = (1 << 64) - 1


def lowest_bit(word: int) -> int:
    """The place of the lowest 1 in a word that is not 0."""
    return (int(word) & -int(word)).bit_length() - 1


def highest_bit(word: int) -> int:
    """The place of the highest 1 in a word that is not 0."""
    return (int(word) & WORD).bit_length() - 1


def count_bits(word: int) -> int:
    return (int(word) & WORD).bit_count()


def prefetch(array: NDArray[Any], index: int) -> None:
    """Hint that an item will soon be read. Any index is safe."""


def local_copy(registers: Any) -> Any:
    """A copy that lasts until the function returns, and that no array can overlap.

    So the compiler can keep its fields in the processor's registers.
    """
    return registers.copy()


def copy_back(local: Any, registers: Any) -> None:
    registers.setfield(local, local.dtype)

"""Code that Numba compiles when its work is large, and that Python interprets until then.

Numba is slow to import, so marking costs nothing: it is loaded only when machine code is wanted.
Compiled code checks no bounds and cannot allocate; callers hand it arrays that are large enough.
Numba miscompiles the := operator.
"""

from explorer.compiled.kernels import (
    MANY,
    budget_clock,
    clock,
    compiled,
    interpreted,
    interrupt_with,
    kernel,
    load_in_background,
)
from explorer.compiled.marks import compilable, inline, unsigned_indices

__all__ = [
    "MANY",
    "budget_clock",
    "clock",
    "compilable",
    "compiled",
    "inline",
    "interpreted",
    "interrupt_with",
    "kernel",
    "load_in_background",
    "unsigned_indices",
]

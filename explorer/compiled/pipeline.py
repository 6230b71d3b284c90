"""Numba's compiler, less the test of every index for being negative in the innermost loops.

In those modules only a constant index counts from the end. NUMBA_BOUNDSCHECK=1 catches any other.
"""

import re
from typing import Any

from numba import types
from numba.core import compiler, compiler_machinery, ir, typed_passes, typing

INNERMOST = re.compile(
    r"explorer\.search\.(best_first|deepening|frontier|heap|order|radix|reached|record)"
    r"|explorer\.domains\.(grid|puzzle|graph)\.(moves|jumps|heuristics|patterns)"
)


@compiler_machinery.register_pass(mutates_CFG=False, analysis_only=False)
class UnsignedIndices(compiler_machinery.FunctionPass):  # type: ignore[misc]
    _name = "unsigned_indices"

    def __init__(self) -> None:
        super().__init__()

    def run_pass(self, state: Any) -> bool:
        if not INNERMOST.fullmatch(state.func_id.modname):
            return False
        for use, signature in list(state.calltypes.items()):
            indexes = isinstance(use, ir.SetItem) or getattr(use, "op", "") == "getitem"
            if indexes and isinstance(signature.args[0], types.Array):
                array, index, *value = signature.args
                del state.calltypes[use]
                result = signature.return_type
                state.calltypes[use] = typing.signature(result, array, _unsigned(index), *value)
        return True


def _unsigned(index: Any) -> Any:
    if isinstance(index, types.BaseTuple):
        return types.BaseTuple.from_types([_unsigned(part) for part in index])
    constant = isinstance(index, types.Literal)
    return types.uint64 if isinstance(index, types.Integer) and not constant else index


class Pipeline(compiler.CompilerBase):  # type: ignore[misc]
    def define_pipelines(self) -> list[Any]:
        passes = compiler.DefaultPassBuilder.define_nopython_pipeline(self.state)
        passes.add_pass_after(UnsignedIndices, typed_passes.NopythonTypeInference)
        passes.finalize()
        return [passes]

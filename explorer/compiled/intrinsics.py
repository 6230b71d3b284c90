"""The LLVM form of each function in `machine`."""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import lower_builtin, type_callable

from explorer.compiled import machine

I32, I64 = ir.IntType(32), ir.IntType(64)
ADDRESS = ir.IntType(8).as_pointer()
NEVER_ZERO = ir.Constant(ir.IntType(1), 1)


def _on_words(function: Callable[..., int], count: int, emit: Callable[..., Any]) -> None:
    typers = {1: lambda word: types.int64, 3: lambda address, first, second: types.int64}
    type_callable(function)(lambda context: typers[count])

    def lower(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        pairs = zip(args, signature.args, strict=True)
        return emit(builder, *(context.cast(builder, a, kind, types.int64) for a, kind in pairs))

    lower_builtin(function, *[types.Integer] * count)(lower)


def _call(builder: Any, address: Any, first: Any, second: Any) -> Any:
    pointer = builder.inttoptr(address, ir.FunctionType(I64, [I64, I64]).as_pointer())
    return builder.call(pointer, [first, second])


def _prefetch(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    array = context.make_array(signature.args[0])(context, builder, args[0])
    index = context.cast(builder, args[1], signature.args[1], types.int64)
    address = builder.bitcast(builder.gep(array.data, [index]), ADDRESS)
    kind = ir.FunctionType(ir.VoidType(), [ADDRESS, I32, I32, I32])
    hint = builder.module.declare_intrinsic("llvm.prefetch.p0", fnty=kind)
    read, keep_close, data = I32(0), I32(3), I32(1)
    builder.call(hint, [address, read, keep_close, data])
    return context.get_dummy_value()


def register() -> None:
    _on_words(machine.lowest_bit, 1, lambda b, word: b.cttz(word, NEVER_ZERO))
    _on_words(machine.highest_bit, 1, lambda b, word: b.sub(I64(63), b.ctlz(word, NEVER_ZERO)))
    _on_words(machine.count_bits, 1, lambda b, word: b.ctpop(word))
    _on_words(machine.call_back, 3, _call)
    type_callable(machine.prefetch)(lambda context: lambda array, index: types.none)
    lower_builtin(machine.prefetch, types.Array, types.Integer)(_prefetch)

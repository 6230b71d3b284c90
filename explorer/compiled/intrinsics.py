"""The LLVM form of each function in `machine`, and of `call_back`."""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import lower_builtin, type_callable

from explorer.compiled import internals, machine
from explorer.compiled.callbacks import call_back

I32, I64 = ir.IntType(32), ir.IntType(64)
ADDRESS = ir.IntType(8).as_pointer()
NEVER_ZERO = ir.Constant(ir.IntType(1), 1)


def _on_word(function: Callable[[int], int], emit: Callable[..., Any]) -> None:
    type_callable(function)(lambda context: lambda word: types.int64)

    def lower(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return emit(builder, context.cast(builder, args[0], signature.args[0], types.int64))

    lower_builtin(function, types.Integer)(lower)


def _call_back(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    array = context.make_array(signature.args[0])(context, builder, args[0])
    numbers = [context.cast(builder, args[n], signature.args[n], types.int64) for n in (1, 2)]
    return internals.call_python(context, builder, builder.load(array.data), numbers)


def _prefetch(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    array = context.make_array(signature.args[0])(context, builder, args[0])
    index = context.cast(builder, args[1], signature.args[1], types.int64)
    address = builder.bitcast(builder.gep(array.data, [index]), ADDRESS)
    kind = ir.FunctionType(ir.VoidType(), [ADDRESS, I32, I32, I32])
    hint = builder.module.declare_intrinsic("llvm.prefetch.p0", fnty=kind)
    read, keep_close, data = I32(0), I32(3), I32(1)
    builder.call(hint, [address, read, keep_close, data])
    return context.get_dummy_value()


def _local_copy(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    with builder.goto_entry_block():
        local = builder.alloca(context.get_data_type(signature.args[0]))
    local.align = 8
    _copy_fields(context, builder, signature, [args[0], local])
    return local


def _copy_fields(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    for field in signature.args[0].fields.values():
        kind = context.get_data_type(field.type).as_pointer()
        source, target = (
            builder.bitcast(builder.gep(record, [I32(0), I32(field.offset)]), kind)
            for record in args
        )
        builder.store(builder.load(source), target)
    return context.get_dummy_value()


def register() -> None:
    _on_word(machine.lowest_bit, lambda b, word: b.cttz(word, NEVER_ZERO))
    _on_word(machine.highest_bit, lambda b, word: b.sub(I64(63), b.ctlz(word, NEVER_ZERO)))
    _on_word(machine.count_bits, lambda b, word: b.ctpop(word))
    type_callable(call_back)(lambda context: lambda callback, first, second: types.int64)
    lower_builtin(call_back, types.Array, types.Integer, types.Integer)(_call_back)
    type_callable(machine.prefetch)(lambda context: lambda array, index: types.none)
    lower_builtin(machine.prefetch, types.Array, types.Integer)(_prefetch)
    type_callable(machine.local_copy)(lambda context: lambda registers: registers)
    lower_builtin(machine.local_copy, types.Record)(_local_copy)
    type_callable(machine.copy_back)(lambda context: lambda local, registers: types.none)
    lower_builtin(machine.copy_back, types.Record, types.Record)(_copy_fields)

"""All that we use of Numba beyond its public API. Check it before allowing another version."""

import pickle
from collections.abc import Callable, Hashable
from typing import Any

from llvmlite.ir import FunctionType
from numba import _dispatcher, typeof, types
from numba.core import caching, compiler, compiler_machinery, ir, serialize, typed_passes, typing
from numba.core.cgutils import get_or_insert_function, is_null
from numba.core.runtime import rtsys
from numba.core.typing.templates import infer_getattr, make_overload_method_template

from explorer.compiled import machine_code
from explorer.compiled.marks import unsigned_functions


@compiler_machinery.register_pass(mutates_CFG=False, analysis_only=False)
class UnsignedIndices(compiler_machinery.FunctionPass):  # type: ignore[misc]
    """Carries out the mark `unsigned_indices`."""

    _name = "unsigned_indices"

    def __init__(self) -> None:
        super().__init__()

    def run_pass(self, state: Any) -> bool:
        if state.func_id.func not in unsigned_functions:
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


# Compiled code never allocates, so it can drop the reference counting of the arrays it touches.
OPTIONS = {"_nrt": False, "no_cfunc_wrapper": True, "pipeline_class": Pipeline}


def add_method(cls: Callable[..., Any], method: Callable[..., Any], name: str) -> None:
    # Numba's overload_method would claim the name on every NamedTuple, not only where it is defined
    # or inherited.
    key = f"{cls.__module__}.{method.__qualname__}"
    template: Any = make_overload_method_template(types.BaseNamedTuple, key, method, "never")

    class OwnMethod(template):  # type: ignore[misc]
        def _resolve(self, kind: Any, attribute: str) -> Any:
            if attribute == name and getattr(kind.instance_class, name, None) is method:
                return super()._resolve(kind, key)
            return None

    infer_getattr(OwnMethod)


def call_python(context: Any, builder: Any, address: Any, numbers: list[Any]) -> Any:
    """Emit a call of the Python function at an address. If it raises, so does the kernel."""
    python = context.get_python_api(builder)
    gil = python.gil_ensure()

    def pass_on_error(failed: Any) -> None:
        with builder.if_then(failed, likely=False):
            python.gil_release(gil)
            context.call_conv.return_exc(builder)

    arguments = [python.long_from_longlong(number) for number in numbers]
    answer = python.call_function_objargs(builder.inttoptr(address, python.pyobj), arguments)
    for argument in arguments:
        python.decref(argument)
    pass_on_error(is_null(builder, answer))
    kind = FunctionType(python.ulonglong, [python.pyobj])
    to_word = get_or_insert_function(builder.module, kind, "PyLong_AsUnsignedLongLongMask")
    word = builder.call(to_word, [answer])
    python.decref(answer)
    pass_on_error(python.c_api_error())
    python.gil_release(gil)
    return word


def fingerprint(value: Any) -> Hashable:
    """What Numba itself goes by, when it chooses the machine code for a value."""
    try:
        found: Hashable = _dispatcher.compute_fingerprint(value)
    except NotImplementedError:
        found = typeof(value)
    return found


def compile_for(dispatcher: Any, arguments: tuple[Any, ...]) -> Any:
    """The result does not check the types of its arguments."""
    return dispatcher._compile_for_args(*arguments)


def keep_on_disk(dispatcher: Any) -> None:
    dispatcher._cache = _Cache(dispatcher.py_func)


class _Cache(caching.NullCache):  # type: ignore[misc]
    def __init__(self, function: Callable[..., Any]) -> None:
        self._function = function

    def load_overload(self, signature: Any, context: Any) -> Any:
        content = machine_code.fetch(self._function, signature, context.codegen().magic_tuple())
        if content is None:
            return None
        rtsys.initialize(context)
        return compiler.CompileResult._rebuild(context, *pickle.loads(content))

    def save_overload(self, signature: Any, result: Any) -> None:
        # Code that holds an address of this process would crash the next one.
        if not result.library.has_dynamic_globals:
            content = serialize.dumps(result._reduce())
            machine_code.keep(self._function, signature, result.codegen.magic_tuple(), content)

"""All that we use of Numba beyond its public API. Check it before allowing another version."""

import functools
import pickle
from collections import Counter
from collections.abc import Callable, Hashable
from typing import Any

import numpy as np
from llvmlite.ir import FunctionType
from numba import _dispatcher, njit, typeof, types
from numba.core import (
    boxing,
    caching,
    codegen,
    compiler,
    compiler_machinery,
    ir,
    lowering,
    pythonapi,
    serialize,
    typed_passes,
    typing,
)
from numba.core.cgutils import get_or_insert_function, is_null
from numba.core.runtime import rtsys
from numba.core.typing import templates
from numba.extending import lower_builtin, models, register_model

from explorer.compiled import machine_code
from explorer.compiled.marks import marked_code, unsigned_functions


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


class _Lower(lowering.Lower):  # type: ignore[misc]
    def _find_singly_assigned_variable(self) -> None:
        """Numba copies a whole part from the stack at each use, unless that is in one block."""
        super()._find_singly_assigned_variable()
        assignments = self.blocks[self.firstblk].find_insts(ir.Assign)
        counts = Counter(
            each.target.name
            for block in self.blocks.values()
            for each in block.find_insts(ir.Assign)
        )
        names = (each.target.name for each in assignments)
        self._singly_assigned_vars.update(name for name in names if counts[name] == 1)


@compiler_machinery.register_pass(mutates_CFG=True, analysis_only=False)
class Lowering(typed_passes.NativeLowering):  # type: ignore[misc]
    _name = "lowering_of_parts"
    lowering_class = _Lower


class _InlinedLibrary(codegen.JITCodeLibrary):  # type: ignore[misc]
    """Code that only a kernel will hold. Numba would optimise it and make machine code of it."""

    def _optimize_final_module(self) -> None:
        pass

    def _finalize_final_module(self) -> None:
        self._finalized = True


class Pipeline(compiler.CompilerBase):  # type: ignore[misc]
    def define_pipelines(self) -> list[Any]:
        state = self.state
        if state.flags.forceinline:  # Not a kernel.
            state.flags.no_compile = True
            state.library = _InlinedLibrary(state.targetctx.codegen(), "inlined")
        passes = compiler.DefaultPassBuilder.define_nopython_pipeline(state)
        passes.passes = [
            (Lowering if step is typed_passes.NativeLowering else step, title)
            for step, title in passes.passes
        ]
        passes.add_pass_after(UnsignedIndices, typed_passes.NopythonTypeInference)
        passes.finalize()
        return [passes]


# Compiled code never allocates, so it can drop the reference counting of the arrays it touches.
OPTIONS = {"_nrt": False, "no_cfunc_wrapper": True, "pipeline_class": Pipeline}

_templates: dict[Callable[..., Any], Any] = {}


def add_function(function: Callable[..., Any], options: dict[str, Any]) -> None:
    """Let compiled code call it, by its name or as a method of a part."""
    if function in _templates:
        return

    @functools.cache
    def its_compiler() -> Any:
        return njit(forceinline=True, no_cpython_wrapper=True, **options)(function)._compiler

    @functools.cache
    def compiled(kinds: tuple[Any, ...]) -> Any:
        return its_compiler().compile(kinds, None)

    class Template(templates.AbstractTemplate):  # type: ignore[misc]
        key = staticmethod(function)
        this = None

        def generic(self, args: tuple[Any, ...], keywords: dict[str, Any]) -> Any:
            args = args if self.this is None else (self.this, *args)
            parameters, kinds = its_compiler().fold_argument_types(args, keywords)
            signature = compiled(kinds).signature.replace(pysig=parameters)
            return signature if self.this is None else signature.as_method()

    def call(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        result = compiled(signature.args)
        context.add_linking_libs([result.library])
        return context.call_internal(builder, result.fndesc, signature, args)

    _templates[function] = Template
    templates.infer_global(function, types.Function(Template))
    lower_builtin(function, types.VarArg(types.Any))(call)


@templates.infer_getattr
class _Methods(templates.AttributeTemplate):  # type: ignore[misc]
    key = types.BaseNamedTuple

    def generic_resolve(self, kind: Any, name: str) -> Any:
        method = getattr(kind.instance_class, name, None)
        return _bound(method, kind) if method in _templates else None


@functools.cache
def _bound(method: Callable[..., Any], kind: Any) -> Any:
    return types.BoundFunction(_templates[method], kind)


class _WholePart(models.TupleModel):  # type: ignore[misc]
    """Passed as one value. Numba would take it apart at each call, into hundreds of arguments."""

    def get_argument_type(self) -> Any:
        return self.get_value_type()

    def as_argument(self, builder: Any, value: Any) -> Any:
        return value

    from_argument = as_argument


@register_model(types.NamedTuple)  # type: ignore[untyped-decorator]
def _model(manager: Any, kind: Any) -> Any:
    ours = any(cls in marked_code for cls in kind.instance_class.__mro__)
    return (_WholePart if ours else models.TupleModel)(manager, kind)


VAR_HEAD = object.__basicsize__ + np.dtype(np.intp).itemsize


def _unbox_registers(kind: Any, scalar: Any, c: Any) -> Any:
    """Read `obval` of NumPy's PyVoidScalarObject. Numba asks Python for it, which takes 1 µs."""
    if c.context.enable_nrt:  # Not a kernel.
        return boxing.unbox_record(kind, scalar, c)
    place = c.builder.gep(scalar, [c.context.get_constant(types.intp, VAR_HEAD)])
    address = c.builder.bitcast(place, c.context.get_value_type(kind).as_pointer())
    return pythonapi.NativeValue(c.builder.load(address))


pythonapi._unboxers.functions[types.Record] = _unbox_registers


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

"""Values as Python or JSON writes them, with the line of each. Nothing is ever run."""

import ast
import math
import re
import textwrap
import warnings
from typing import NamedTuple, cast

from explorer.errors import InputError
from explorer.formats.parsing.limits import LITERAL_BYTES, check_bytes
from explorer.formats.parsing.reading import Attributes, at_line, excerpt
from explorer.text import Text

CONSTANTS = {"true": "true", "false": "false", "null": "none"}
INFINITIES = "inf", "infinity", "math.inf", "np.inf", "numpy.inf", "float('inf')"
WRAPPERS = "set", "list", "tuple", "np.array", "numpy.array", "array", "np.float64", "np.int64"
OTHER_REMARKS = re.compile(r"(?m)^[ \t]*(?://|```).*")
NOT_DATA = Text("This is code. Only plain values are read, and nothing is run.")


class Value(NamedTuple):
    line: int
    text: str | None = None
    """Of a string, a number or a truth value."""
    items: list["Value"] | None = None
    """Of a list, a tuple or a set, in the order written."""
    pairs: list[tuple["Value", "Value"]] | None = None
    is_string: bool = False

    @property
    def name(self) -> str:
        """A node may be named by a tuple, such as (0, 1)."""
        if self.items and all(item.text is not None for item in self.items):
            return f"({', '.join(item.name for item in self.items)})"
        if self.text is None:
            raise at_line(self.line, Text("A name or a number is needed here."))
        return self.text


def parse_file(text: str) -> list[tuple[str, Value]]:
    """What is assigned to each name. A value that stands alone has the name ""."""
    check_bytes(len(text), LITERAL_BYTES)
    found, known = [], dict[str, Value]()
    for statement in _parse(text).body:
        match statement:
            case ast.Expr(ast.Constant(str())) | ast.Import() | ast.ImportFrom():
                continue
            case ast.Expr(value):
                found.append(("", _value(value, known)))
            case ast.Assign([ast.Name(name)], value) | ast.AnnAssign(ast.Name(name), _, value) if (
                value
            ):
                known[name] = _value(value, known)
                if known[name].text != "inf":
                    found.append((name, known[name]))
            case ast.Assign([ast.Tuple(names)], ast.Tuple(values)) if len(names) == len(values):
                found += zip(
                    map(ast.unparse, names), (_value(v, known) for v in values), strict=True
                )
            case _:
                raise at_line(statement.lineno, NOT_DATA)
    return found


def is_data(text: str) -> bool:
    """Whether a text holds a dict or a list, and no code."""
    try:
        return any(value.text is None for _, value in parse_file(text))
    except InputError:
        return False


def parse_value(text: str) -> Value:
    match _parse(text).body:
        case [ast.Expr(value)]:
            return _value(value, {})
    raise at_line(1, NOT_DATA)


def attributes(value: Value) -> Attributes:
    """Those of a dict that are single values."""
    if value.pairs is None:
        raise at_line(value.line, Text("A name or a number is needed here."))
    return {key.name.lower(): own.text if own.text is not None else "…" for key, own in value.pairs}


def _parse(text: str) -> ast.Module:
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(textwrap.dedent(OTHER_REMARKS.sub("", text.removeprefix("\ufeff"))))
    except SyntaxError as error:
        cause = Text("This is not well-formed Python or JSON: {cause}.", cause=error.msg)
        raise at_line(error.lineno or 1, cause) from None
    except (ValueError, RecursionError, MemoryError):
        raise at_line(1, Text("The file is nested too deeply.")) from None


def _value(node: ast.expr, known: dict[str, Value]) -> Value:
    line = node.lineno
    # Before the patterns, which are slow: a grid may have a million numbers.
    if isinstance(node, ast.Constant) and type(number := node.value) in (int, float):
        return Value(line, repr(number if abs(cast("float", number)) < 1e300 else math.inf))
    match node:
        case ast.Constant(str() as text):
            # JSON writes a rare character as two halves, and may escape a slash.
            whole = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
            return Value(line, whole.replace("\\/", "/"), is_string=True)
        case ast.Constant(None | bool() as word):
            return Value(line, str(word).lower())
        case ast.UnaryOp(ast.USub(), ast.Constant(int() | float()) as size):
            return Value(line, f"-{_value(size, known).text}")
        case ast.List(items) | ast.Tuple(items) | ast.Set(items):
            return Value(line, items=[_value(item, known) for item in items])
        case ast.Dict(keys, values) if None not in keys:
            pairs = zip(filter(None, keys), values, strict=True)
            return _dict(line, [(_value(key, known), _value(own, known)) for key, own in pairs])
        case ast.Name(name) if name in CONSTANTS:
            return Value(line, CONSTANTS[name])
        case ast.Name(name) if name in known and known[name].text is not None:
            return known[name]._replace(line=line)
        case ast.Call(ast.Name("dict"), [], named) if all(each.arg for each in named):
            keyed = [
                (Value(e.lineno, e.arg, is_string=True), _value(e.value, known)) for e in named
            ]
            return _dict(line, keyed)
        case ast.Call(ast.Name() | ast.Attribute(ast.Name()) as called, [] | [_] as given, []):
            if ast.unparse(called) in WRAPPERS:
                return _value(given[0], known) if given else Value(line, items=[])
            if given and isinstance(given[0], ast.Constant) and _is_infinity(node):
                return Value(line, "inf")
        case ast.Name() | ast.Attribute(ast.Name()) if _is_infinity(node):
            return Value(line, "inf")
    raise at_line(line, NOT_DATA)


def _is_infinity(node: ast.expr) -> bool:
    return ast.unparse(node).lower() in INFINITIES


def _dict(line: int, pairs: list[tuple[Value, Value]]) -> Value:
    seen = set()
    for key, _ in pairs:
        if key.name in seen:
            cause = Text("“{name}” is there twice in one table.", name=excerpt(key.name))
            raise at_line(key.line, cause)
        seen.add(key.name)
    return Value(line, pairs=pairs)

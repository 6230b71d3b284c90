"""Rewrites a function's source so that Python does with it what Numba would.

Integers wrap round at 64 bits, and `~` of a truth value is its opposite. Each loop also calls
`_check_` now and then, which can stop a call that goes on for too long.
"""

import ast
import itertools
import linecache
from pathlib import Path
from types import CodeType
from typing import Any

from explorer.compiled.sources import changed_since_import

SIGN = 1 << 63
CAN_OVERFLOW = ast.Add, ast.Sub, ast.Mult, ast.LShift, ast.Pow


def wrapped(number: Any) -> Any:
    return (number + SIGN) % (2 * SIGN) - SIGN if type(number) is int else number


def _inverted(value: Any) -> Any:
    return not value if type(value) is bool else ~value


NAMES = {
    "_wrapped_": wrapped,
    "_inverted_": _inverted,
    "_due_": itertools.cycle([False] * 63 + [True]).__next__,
}
"""What rewritten code needs among its globals, apart from `_check_`."""


def rewritten(code: CodeType) -> tuple[CodeType, set[str]]:
    """With the names that it uses. Raises OSError if the source is not to be had.

    The variables of a closure become globals.
    """
    function, rewriter = _parse(code), _Rewriter()
    function.decorator_list, function.returns = [], None
    module = ast.Module([rewriter.visit(function)], [])
    constants = compile(module, code.co_filename, "exec", dont_inherit=True).co_consts
    return next(each for each in constants if isinstance(each, CodeType)), rewriter.names


def _parse(code: CodeType) -> ast.FunctionDef:
    file, first = code.co_filename, code.co_firstlineno
    if changed_since_import(Path(file)):
        raise OSError(f"{file} has changed since it was imported")
    lines = linecache.getlines(file)
    last = max(end or 0 for _, end, _, _ in code.co_positions())
    indent = _indent(lines[first - 1])
    # The function may end in lines that have no code of their own, such as a docstring.
    while last < len(lines) and (_indent(lines[last]) > indent or _goes_on(lines[last])):
        last += 1
    # With each line in its own place, a traceback shows the right one.
    before = "\n" * (first - 2) + "if True:\n" if indent else "\n" * (first - 1)
    found: Any = ast.parse(before + "".join(lines[first - 1 : last]), file).body[0]
    function: ast.FunctionDef = found.body[0] if indent else found
    return function


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _goes_on(line: str) -> bool:
    return line.isspace() or line.lstrip().startswith(")")


class _Rewriter(ast.NodeTransformer):
    def __init__(self) -> None:
        self.names: set[str] = set()

    def visit_arguments(self, node: ast.arguments) -> ast.AST:
        return node

    def visit_Constant(self, node: ast.Constant) -> ast.AST:
        return node

    def visit_Name(self, node: ast.Name) -> ast.AST:
        self.names.add(node.id)
        return node

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        self.generic_visit(node)
        return _in_range(node) if isinstance(node.op, CAN_OVERFLOW) else node

    def visit_UnaryOp(self, node: ast.UnaryOp) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.op, ast.Invert):
            return _call("_inverted_", node, node.operand)
        negates = isinstance(node.op, ast.USub) and not isinstance(node.operand, ast.Constant)
        return _in_range(node) if negates else node

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.AST:
        """Only a variable needs this, since an array cuts down what it is given."""
        self.generic_visit(node)
        if not (isinstance(node.target, ast.Name) and isinstance(node.op, CAN_OVERFLOW)):
            return node
        at = _place(node)
        value = ast.BinOp(ast.Name(node.target.id, ast.Load(), **at), node.op, node.value, **at)
        return ast.Assign([node.target], _in_range(value), **at)

    def visit_For(self, node: ast.For | ast.While) -> ast.AST:
        self.generic_visit(node)
        at = _place(node)
        check = ast.Expr(_call("_check_", node), **at)
        node.body.insert(0, ast.If(_call("_due_", node), [check], [], **at))
        return node

    def visit_While(self, node: ast.While) -> ast.AST:
        return self.visit_For(node)


def _in_range(node: ast.expr) -> ast.expr:
    """`_n_ if -SIGN <= (_n_ := node) < SIGN else _wrapped_(_n_)`, which seldom makes the call."""
    at = _place(node)
    number = ast.Name("_n_", ast.Load(), **at)
    named = ast.NamedExpr(ast.Name("_n_", ast.Store(), **at), node, **at)
    low, high = ast.Constant(-SIGN, **at), ast.Constant(SIGN, **at)
    fits = ast.Compare(low, [ast.LtE(), ast.Lt()], [named, high], **at)
    return ast.IfExp(fits, number, _call("_wrapped_", node, number), **at)


def _call(name: str, near: ast.expr | ast.stmt, *arguments: ast.expr) -> ast.Call:
    at = _place(near)
    return ast.Call(ast.Name(name, ast.Load(), **at), list(arguments), [], **at)


def _place(node: ast.expr | ast.stmt) -> dict[str, Any]:
    return {"lineno": node.lineno, "col_offset": node.col_offset}

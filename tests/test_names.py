"""Names that stand in strings, where neither mypy nor a renaming tool sees them."""

import ast
import pkgutil
import re
import string
from pathlib import Path

from explorer.formats.catalogue import FORMATS

ROOT = Path(__file__).resolve().parents[1]
NODES = [
    (path.relative_to(ROOT), node)
    for package in ("explorer", "ui")
    for path in sorted((ROOT / package).rglob("*.py"))
    for node in ast.walk(ast.parse(path.read_text("utf-8")))
]


def test_every_template_is_given_its_values():
    checked, missing = 0, []
    for path, node in NODES:
        match node:
            case ast.Call(ast.Name("tr" | "Text"), [ast.Constant(str(template))], keywords):
                given = {keyword.arg for keyword in keywords}
                wanted = {name for _, name, _, _ in string.Formatter().parse(template) if name}
                checked += bool(wanted)
                if None not in given and not wanted <= given:
                    missing.append(f"{path}:{node.lineno}")
    assert checked > 500 and missing == []


def test_every_lazy_import_leads_somewhere():
    texts = {node.value for _, node in NODES if isinstance(node, ast.Constant)}
    names = [t for t in texts if re.fullmatch(r"(explorer|ui)(\.\w+)+(:\w+)?", str(t))]
    names += [f"explorer.formats.{each.module}" for each in FORMATS]
    assert len(names) > 40 and all(map(pkgutil.resolve_name, names))

"""The contracts in pyproject.toml hold the layers. This looks at single modules."""

import ast
from graphlib import TopologicalSorter

from tools.driving import ROOT


def imported_by(path):
    """Wherever the import stands, in a function or for type checking too."""
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (node.module, *(f"{node.module}.{alias.name}" for alias in node.names))


def test_no_import_goes_round_in_a_circle():
    graph = {
        ".".join(path.relative_to(ROOT).with_suffix("").parts): set(imported_by(path))
        for path in (ROOT / "thsdos").rglob("*.py")
    }
    order = list(TopologicalSorter(graph).static_order())
    assert order.index("thsdos.pc.screen") < order.index("thsdos.commands")

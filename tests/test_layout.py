"""The contracts in pyproject.toml hold the layers. This looks at single modules."""

import ast
import re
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


def test_only_the_pc_asks_which_system_it_is_on():
    asks = re.compile(r"sys\.platform|os\.name|platform\.system|isatty")
    asking = [
        path for path in (ROOT / "thsdos").rglob("*.py") if asks.search(path.read_text("utf-8"))
    ]
    assert {path.relative_to(ROOT).parts[1:3] for path in asking} == {
        ("pc", "system"),
        ("pc", "handover.py"),
    }

"""The contracts in pyproject.toml hold the layers. This looks at single modules."""

import ast
import re
import sys
from graphlib import TopologicalSorter
from importlib import import_module

from tests.support import require_module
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


def test_every_module_can_be_imported():
    """Most are imported only when they are needed, and another Python may refuse one."""
    require_module("bitbully")
    foreign = "posix" if sys.platform == "win32" else "windows"
    for path in ROOT.glob("thsdos/**/*.py"):
        parts = path.relative_to(ROOT).with_suffix("").parts
        if not {foreign, "__main__", "__init__"}.intersection(parts):
            assert import_module(".".join(parts)).__file__ == str(path)

"""Optional dependencies."""

import sys
from importlib.util import find_spec
from pathlib import Path

from thsdos.pc import system
from thsdos.pc.refusal import Refusal


def _how_to_install(package: str) -> str:
    """Whatever made this environment is what can add to it: pipx and uv put no pip there."""
    home, python = Path(sys.prefix), system.files.quoted(sys.executable)
    if (home / "pipx_metadata.json").exists():
        return f"pipx inject {system.files.quoted(home.name)} {package}"
    with_pip = f"{python} -m pip install {package}"
    if find_spec("pip"):
        return with_pip
    settings = home / "pyvenv.cfg"
    if settings.exists() and b"\nuv = " in settings.read_bytes():
        return f"uv pip install --python {python} {package}"
    return f"{python} -m ensurepip && {with_pip}"


def require_extra(extra: str, packages: str, purpose: str) -> None:
    if not all(map(find_spec, packages.split())):
        raise Refusal(f"{purpose} needs the extra '{extra}'. Run: {_how_to_install(packages)}")

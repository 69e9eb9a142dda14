"""Optional dependencies."""

import shlex
import sys
from importlib.util import find_spec

from thsdos.pc.refusal import Refusal


def require_extra(extra: str, package: str, purpose: str) -> None:
    if find_spec(package) is None:
        install = f"{shlex.quote(sys.executable)} -m pip install {package}"
        raise Refusal(f"{purpose} needs the extra '{extra}'. Run: {install}")

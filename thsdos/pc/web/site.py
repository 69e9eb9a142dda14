"""The two documents that are served: the game's page, and the form that asks for a code."""

from base64 import b64encode
from functools import cache
from hashlib import sha256
from string import Template

from thsdos.pc.folders import DATA

_FOLDER = DATA / "page"


def _read(name: str) -> str:
    return (_FOLDER / name).read_text("utf-8")


@cache
def game_page() -> str:
    """With all that it needs inside it, so that one request fetches it from behind any proxy."""
    sheets = sorted(_FOLDER.glob("*.css"), key=lambda path: (path.stem != "page", path.stem))
    video = b64encode((_FOLDER / "awake.mp4").read_bytes()).decode()
    return Template(_read("index.html")).substitute(
        style="".join(_read(path.name) for path in sheets),
        script=_read("page.js"),
        video=f"data:video/mp4;base64,{video}",
    )


def code_page(words: str) -> str:
    """`words` are our own, and are not escaped."""
    return Template(_read("code.html")).substitute(style=_read("page.css"), words=words)


@cache
def headers() -> dict[str, str]:
    digest = b64encode(sha256(_read("page.js").encode()).digest()).decode()
    return {
        "Content-Type": "text/html; charset=utf-8",
        "Content-Security-Policy": f"default-src 'none'; script-src 'sha256-{digest}'; "
        "style-src 'unsafe-inline'; img-src data:; media-src data:; connect-src 'self' ws: wss:; "
        "frame-ancestors 'none'; form-action 'self'",
        "Referrer-Policy": "same-origin",
        "Cache-Control": "no-store",
    }

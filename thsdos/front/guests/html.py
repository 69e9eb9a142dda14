"""The pieces that guests' pages are written with. htpy escapes all that is put in them."""

import json
from collections.abc import Iterable
from typing import Any

import htpy as h
from htpy import Node, Renderable

_LONG = 95  # characters, which two lines of a phone do not hold


def carried(action: str, argument: object = None, moment: str = "") -> str:
    """With a `moment`, it stops being offered when the game moves on."""
    return json.dumps([action, argument, moment], separators=(",", ":"))


def button(label: Node, request: str | None, classes: str = "", **more: Any) -> Renderable:
    """With no request, it is disabled."""
    return h.button(
        type="button", class_=classes or None, data_do=request, disabled=not request, **more
    )[label]


def pressed(is_so: object) -> str:
    return "true" if is_so else "false"


def choices(buttons: Iterable[Node], classes: str = "") -> Renderable:
    return h.div(class_=f"choices {classes}")[list(buttons)]


def name_form(request: str, name: str, *more: Node) -> Renderable:
    """Enter makes the request."""
    field = h.input(value=name, maxlength="100", autocomplete="nickname", dir="auto")
    return h.form(data_do=request)[h.label["Your name", field], more]


def panel(title: str, *content: Node, classes: str = "") -> Renderable:
    heading = h.h2(tabindex="-1", data_focus=True, data_key=title)[title]
    return h.section(class_=f"panel {classes}", aria_label=title, tabindex="0")[heading, content]


def words(text: str, classes: str = "") -> Renderable:
    """Under the head, in a place of a fixed size."""
    return h.p(class_=[classes, {"long": len(text) > _LONG}], tabindex="0")[h.span(dir="ltr")[text]]


def part(name: str, element: h.Element = h.div, **more: Any) -> Renderable:
    """The place for another part of the page, which is sent only when it changes."""
    return element(id=name, data_part=True, **more)


def frame(has_a_panel: bool) -> str:
    """Of a game, with places for its parts."""
    over = part("panel", style="display:contents") if has_a_panel else None
    main = part("main", h.main, tabindex="0", style="visibility:hidden" if over else None)
    return str(h.div(".game")[part("head", h.header), part("news"), main, part("bar", h.nav), over])


def written(node: Node) -> str:
    return str(h.fragment[node])

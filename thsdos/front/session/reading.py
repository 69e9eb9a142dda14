"""Finding the request that a key or a typed line makes."""

import re

from thsdos.front.session.requests import Confirmed, Request
from thsdos.front.session.session import REMIND, AnySession
from thsdos.front.startup.options import ViewName
from thsdos.pc import keys
from thsdos.pc.keys import Key
from thsdos.pc.refusal import Refusal
from thsdos.pc.text import shortened


def read_key(key: Key, session: AnySession, view: ViewName) -> Request | None:
    having = (one for one in session.actions(view) if key.upper() in one.keys_in(view))
    return next((Request(action.name) for action in having), None)


def read_line(text: str, session: AnySession) -> Request:
    """A hint may be typed back, with its full stop or even whole."""
    line, actions = "".join(map(keys.plain, text)), session.offered(ViewName.LINES)
    hint = re.match(r"(?i)hint: ([^:;.]+)", line)
    if not (line := hint[1] if hint else line.removesuffix(".") or line):
        action = next((one for one in actions if one.on_empty_line(session)), REMIND)
        return Request(action.name, "", Confirmed.BY_TYPING)
    for action in actions:
        if action.bare and action.bare(line):
            return Request(action.name, line, Confirmed.BY_TYPING)
    commands = {word: action for action in actions for word in (action.name, *action.words)}
    for word in sorted(commands, key=len, reverse=True):
        if f"{line.lower()} ".startswith(f"{word} "):
            action, rest = commands[word], line[len(word) :].strip()
            stop = "." if action.takes_names and rest and text.endswith(".") else ""
            return Request(action.name, rest + stop, Confirmed.BY_TYPING)
    verb = shortened(line.partition(" ")[0].lower(), 30)
    raise Refusal(f"'{verb}' is not a command. Type help for the list.")

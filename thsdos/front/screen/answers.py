"""Answers at the games' own prompts."""

from thsdos.front.screen.status import Status
from thsdos.pc import keys
from thsdos.pc.keys import Key
from thsdos.pc.refusal import Refusal
from thsdos.pc.text import clean, width

HOW_TO_ACCEPT = "Y or + accepts; any other key refuses."
TAKEN_AS_NO = "Taken as no. Only Y or + accepts."
_MOST_ACCENTS = 3  # characters for each column, so that marks of no width have a limit too


def edited(text: str, key: Key, columns: int, any_blanks: bool = False) -> str:
    """`text` after `key`. Only characters and Backspace change it, and a held Space adds one."""
    if key == keys.BACKSPACE:
        return text[:-1]
    if not keys.is_text(key) or key == keys.SPACE and not (any_blanks or text[-1:].strip()):
        return text
    longer = clean(text + key)
    if width(longer) > columns or len(longer) > _MOST_ACCENTS * columns:
        raise Refusal(f"No more room: the limit here is {columns} characters.")
    return longer


def is_accepted(key: Key, status: Status) -> bool:
    """Someone who refuses with anything but N may have meant to accept, so say how."""
    if key not in (*keys.ACCEPT, "n", "N"):
        status.tell(TAKEN_AS_NO)
    return key in keys.ACCEPT

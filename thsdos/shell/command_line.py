"""A line typed at A>, taken apart as DOS would."""

import re
from typing import NamedTuple

from thsdos.pc.refusal import Refusal

SCREEN, PRINTER = "CON", "PRN"
_DEVICES = {"CON": SCREEN, "PRN": PRINTER, "LPT1": PRINTER}
_WORD = re.compile(r'(?:"[^"]*"|[^\s"<>|])+')
_TOKEN = re.compile(rf"{_WORD.pattern}|>>|[<>|]")
_SIGNS = (">", ">>", "<", "|")
# A:\DIR/W is a drive, a name, and the first of its arguments.
_FIRST_WORD = re.compile(r"(?:a:)?(?:\.?[\\/])?([a-z]+)(?:\.exe|\.com)?([\\/.*].*)?", re.I | re.S)
BAD_COMMAND = "Bad command or file name"
BAD_DRIVE = "Invalid drive specification"


class CommandLine(NamedTuple):
    name: str  # in small letters; empty if there is nothing to do
    arguments: list[str]
    to_printer: bool = False


def device(typed: str) -> str | None:
    return _DEVICES.get(typed.upper().rstrip(":"))


def from_text(line: str) -> CommandLine:
    line = line.replace("\0", "\ufffd")  # no path can hold one
    if re.match(r"(?i)\s*rem(?:\s(?!/\?)|$)", line := line.strip().removeprefix("@")):
        return CommandLine("", [])
    if line.count('"') % 2:
        raise Refusal("Syntax error: a quotation mark is not closed")
    words, redirection = _parted(_TOKEN.findall(line))
    return _command([word.replace('"', "") for word in words], redirection)


def from_words(words: list[str]) -> CommandLine:
    """The system's shell has already parted these."""
    return _command(*_parted(words))


def _parted(tokens: list[str]) -> tuple[list[str], list[str]]:
    end = next((place for place, token in enumerate(tokens) if token in _SIGNS), len(tokens))
    return tokens[:end], tokens[end:]


def _command(words: list[str], redirection: list[str]) -> CommandLine:
    to_printer = _goes_to_printer(redirection)
    if not words or len(words) == 1 and words[0].lower() in ("a:", "a:\\"):
        return CommandLine("", [])
    if re.match("[b-z]:", words[0], re.I):
        raise Refusal(f"{BAD_DRIVE}: there is only A:")
    if not (first := _FIRST_WORD.fullmatch(words[0])):
        raise Refusal(BAD_COMMAND)
    name, attached = first.groups()
    return CommandLine(name.lower(), [attached, *words[1:]] if attached else words[1:], to_printer)


def _goes_to_printer(redirection: list[str]) -> bool:
    match redirection:
        case []:
            return False
        case ["|", program] if program.lower() == "more":
            return False  # every listing pauses anyway
        case [">" | ">>", target] if device(target):
            return device(target) == PRINTER
    raise Refusal("Invalid redirection: a command can end only in > PRN or | MORE")

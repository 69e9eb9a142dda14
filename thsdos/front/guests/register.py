"""Who has joined, and by what link. It is kept beside the saves, so that both outlast a kill."""

import json
import os
import re
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from secrets import token_urlsafe

from thsdos.engine.codec import WRONG_FORM, as_json, rebuilt, require
from thsdos.engine.seats import checked_name, same_person
from thsdos.pc import files
from thsdos.pc.folders import state_folder
from thsdos.pc.refusal import Refusal
from thsdos.pc.web.address import read_address, read_url

VERSION = 1


def _secret() -> str:
    """Of 128 bits. It ends in a letter, which a messaging program will not take for punctuation."""
    return token_urlsafe(16)


@dataclass(eq=False)
class Guest:
    token: str  # their browser's
    name: str
    seat: int | None = None
    cards: tuple[int, ...] = ()
    marks: tuple[int, ...] = ()
    marked_in: int = 0  # the seed of the game that the marks belong to
    marks_itself: bool = False
    speaks: bool = False
    device: str = ""  # the address from which they joined, unless it may be a proxy's

    def __post_init__(self) -> None:
        require(self.name == checked_name(self.name), (self.seat or 0) >= 0)


@dataclass
class Register:
    version: int = VERSION
    name: str = field(default_factory=lambda: os.urandom(6).hex())
    secret: str = field(default_factory=_secret)
    board_secret: str = field(default_factory=_secret)
    asked_host: str = ""  # as --share gave it
    host: str = ""  # in the links
    port: int = 0
    url: str = ""
    door_is_open: bool = True
    invites: bool = False  # whether the board shows the guests' link
    guests: list[Guest] = field(default_factory=list)

    def __post_init__(self) -> None:
        require(self.version == VERSION, re.fullmatch("[0-9a-f]{12}", self.name))
        require(
            all(re.fullmatch(r"(?a)[\w-]{22}", one) for one in (self.secret, self.board_secret))
        )
        require(0 <= self.port <= 65535, not self.url or read_url(self.url))
        for host in (self.asked_host, self.host):
            read_address(f"[{host}]" if ":" in host else host)

    def named(self, name: str) -> Guest | None:
        wanted = same_person(name)
        return next((one for one in self.guests if same_person(one.name) == wanted), None)

    def save(self) -> None:
        """Raises OSError."""
        state_folder().mkdir(0o700, parents=True, exist_ok=True)
        _path(self.name).parent.mkdir(0o700, exist_ok=True)
        guests = ",".join(_guest_as_json(*vars(guest).items()) for guest in self.guests)
        others = as_json({name: value for name, value in vars(self).items() if name != "guests"})
        text = f'{{"guests":[{guests}],{others[1:]}\n'
        files.replace(_path(self.name), text.encode(), durable=False)

    def delete(self) -> None:
        with suppress(OSError):
            files.delete(_path(self.name))


@lru_cache(maxsize=512)
def _guest_as_json(*fields: tuple[str, object]) -> str:
    """A hall is saved at every mark, which changes only one guest."""
    return as_json(dict(fields))


def _path(name: str) -> Path:
    return state_folder() / "guests" / f"{name}.json"


def recalled(name: str) -> Register | None:
    try:
        return rebuilt(json.loads(files.read(_path(name), files.MEGABYTE)), Register)
    except (OSError, Refusal, *WRONG_FORM):
        return None

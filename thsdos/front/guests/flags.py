"""The flags of a game that can have guests."""

from dataclasses import dataclass
from typing import ClassVar

from thsdos.front.startup.flag_parser import Group, refusing
from thsdos.pc.extras import require_extra
from thsdos.pc.web.address import Address, read_address, read_url


def add_sharing_flags(group: Group) -> None:
    group.add_argument(
        "--share",
        nargs="?",
        const="",
        type=refusing(read_address),
        metavar="ADDRESS:PORT",
        help="let guests join from a browser (default: this machine's own address)",
    )
    group.add_argument(
        "--share-url",
        type=refusing(read_url),
        metavar="URL",
        help="the link to show them, when a tunnel or a proxy is in front",
    )


def require_the_extra() -> None:
    require_extra("share", "websockets segno ifaddr htpy", "Sharing")


@dataclass(eq=False, repr=False)
class Sharing:
    is_a_hall: ClassVar[bool] = False  # if so, its `guests.hall` receives the guests

    share: Address | None
    share_url: str | None

    @property
    def wants_guests(self) -> bool:
        return self.share is not None or self.share_url is not None

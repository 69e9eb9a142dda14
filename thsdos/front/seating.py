"""The flags that say who plays, in a game for more than one."""

from collections.abc import Sequence
from dataclasses import dataclass

from thsdos.engine.seats import NAME_LIMIT, Level, Seat, require_different_names
from thsdos.front.flag_parser import Group, add_choice, refusing, whole_number
from thsdos.pc.refusal import Refusal
from thsdos.pc.text import clean, counted, width


def checked_name(text: str, limit: int = NAME_LIMIT) -> str:
    name = clean(text).strip()
    if width(name) > limit or len(name) > 3 * limit:
        raise Refusal(f"That is too long: the limit here is {limit} characters.")
    return name


def add_seating_flags(group: Group, levels: Sequence[Level], most_players: int) -> None:
    player = whole_number(1, most_players)
    group.add_argument(
        "--computer",
        type=lambda text: [player(part.strip()) for part in text.split(",")],
        metavar="N[,N]",
        help="the computer is this player, or these",
    )
    add_choice(group, "--level", levels, None, "how well it plays (default: normal)")
    group.add_argument(
        "--names",
        type=refusing(lambda text: [checked_name(name) for name in text.split(",")]),
        metavar="ANN,BOB",
        help="the players' names, for the screen and the history",
    )


@dataclass
class Seating:
    computer: list[int] | None  # counting from 1
    level: Level | None
    names: list[str] | None

    @property
    def players_implied(self) -> int:
        return max(2, len(self.names or []), *self.computer or [])

    def seats(self, players: int) -> list[Seat]:
        names, computers = self.names or [], self.computer or []
        if len(names) > players:
            raise Refusal(f"--names has {len(names)} names, for {counted(players, 'player')}")
        if max(computers, default=0) > players:
            raise Refusal(f"--computer {max(computers)}: there is no such player among {players}")
        level = self.level or Level.NORMAL
        seats = [
            Seat(name, level if number in computers else None)
            for number, name in enumerate([*names, *[""] * (players - len(names))], 1)
        ]
        require_different_names(seats)
        return seats

"""Who plays, in a game for more than one: by flags, or by the action that asks."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from thsdos.engine.match import AnyMatch
from thsdos.engine.seats import Level, Seat, checked_name, names_of, require_different_names
from thsdos.front.guests.flags import Sharing, add_sharing_flags
from thsdos.front.guests.start import NOT_THE_DAILY, party_for
from thsdos.front.session.actions import Action, AnyAction
from thsdos.front.session.events import Event, Narration, Show
from thsdos.front.session.session import AnySession
from thsdos.front.session.shared_actions import consent_to_leave
from thsdos.front.startup import quick_start
from thsdos.front.startup.daily import DailyFlags
from thsdos.front.startup.flag_parser import Group, add_choice, whole_number
from thsdos.front.startup.options import Options
from thsdos.pc.refusal import Refusal
from thsdos.pc.text import counted


def add_seating_flags(group: Group, levels: Sequence[Level], most_players: int) -> None:
    player = whole_number(1, most_players)
    group.add_argument(
        "--computer",
        type=lambda text: [player(part.strip()) for part in text.split(",")],
        metavar="N[,N]",
        help="the computer is this player, or these",
    )
    add_choice(group, "--level", levels, None, "how well it plays (default: normal)")
    add_sharing_flags(group)


@dataclass
class Seating(DailyFlags, Sharing):
    computer: list[int] | None  # counting from 1
    level: Level | None

    @property
    def players_implied(self) -> int:
        return max(2, len(self.names or []), *self.computer or [])

    def require_daily_alone(self, options: Options, *flags: str) -> None:
        super().require_daily_alone(options, *flags)
        if self.wants_guests:
            raise Refusal(NOT_THE_DAILY)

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


class Aid(NamedTuple):
    """What evens a game out for one seat."""

    seat: int
    amount: int


class Aids(NamedTuple):
    label: str
    offered: Sequence[int]  # the amounts on the set-up screen
    words: Callable[[int], str]
    typed: str  # a pattern for the end of a name, with the amount as its group if there is one
    example: str


class LineUp(NamedTuple):
    seats: Sequence[Seat]
    games: int  # 0 for no limit
    aid: Aid | None = None

    def __str__(self) -> str:
        players = [
            f"{name} ({seat.level or REMOTE})" if seat.level or seat.remote else name
            for name, seat in zip(names_of(self.seats), self.seats, strict=True)
        ]
        games = counted(self.games, "game") if self.games else "any number of games"
        return f"{', '.join(players)}: {games}."


PLAYERS, REMOTE = "players", "on another device"
_COMPUTER = rf"(?:the )?(?:({'|'.join(Level)}) )?computer(?:[ :]+({'|'.join(Level)}))?"


class Places(NamedTuple):
    """What a game has room for, and how it seats its players."""

    players: Sequence[int]
    levels: Sequence[Level]
    games: Sequence[int]  # the usual number first
    aids: Aids
    line_up: Callable[[Any], LineUp]  # of a match
    seated: Callable[[LineUp, int], AnyMatch]  # a new match, with this seed

    @property
    def action(self) -> AnyAction:
        return Action(
            PLAYERS,
            self._seat,
            self._read,
            keys=("O",),
            label="Players",
            words=("setup", "set up", "set-up"),
            usage=f"players says who is playing. {self._example} {self.aids.example} "
            "players Ann, another device gives a seat to a guest.",
            takes_names=True,
            consent=lambda session, line_up: line_up and consent_to_leave(session, line_up),
            at_once=True,
        )

    @property
    def _example(self) -> str:
        return f"players Ann, computer {self.levels[0]}, 3 games starts again with those."

    def _seat(self, session: AnySession, line_up: LineUp | None) -> list[Event | None]:
        old = session.match
        if not line_up:
            return [self._described(self.line_up(old)), self._example, self.aids.example]
        require_different_names(line_up.seats)
        match = self.seated(
            line_up, old.successor().seed if old.moves or old.is_daily else old.seed
        )
        match.state.modern, match.state.seed_chosen = old.state.modern, old.state.seed_chosen
        remote = [number for number, seat in enumerate(match.seats) if seat.remote]
        party = party_for(session) if remote else None
        notice = session.begin(match)
        if match.seats[0].name or match.seats[-1].name:
            quick_start.remember(match.game, match.seats)
        link = Show.GUESTS if party and not all(map(party.holds, remote)) else None
        return [link, notice, Narration([f"A new game. {self._described(line_up)}"])]

    def _described(self, line_up: LineUp) -> str:
        if not (aid := line_up.aid):
            return str(line_up)
        return f"{line_up} {names_of(line_up.seats)[aid.seat]} gets {self.aids.words(aid.amount)}."

    def _read(self, session: AnySession, text: str) -> LineUp | None:
        """Names or computers, how many players and how many games, with commas between."""
        if not text:
            return None
        present, seats, players = self.line_up(session.match), list[Seat](), None
        games, aid = present.games, None
        text = re.sub(r"(?<!\b[^\W\d])\.$", "", text)  # a full stop stays only after an initial
        for part in filter(None, map(str.strip, re.split(r",| and ", text))):
            if number := re.fullmatch(r"([0-9]{1,4})(?: (games?)| players?)?", part.lower()):
                games, players = (int(number[1]), players) if number[2] else (games, int(number[1]))
            elif computer := re.fullmatch(_COMPUTER, part.lower()):
                seats.append(Seat(level=Level(computer[1] or computer[2] or Level.NORMAL)))
            elif part.lower() in (REMOTE, REMOTE.removeprefix("on ")):
                seats.append(Seat(remote=True))
            elif aided := re.search(f"(?:{self.aids.typed})$", part[-40:], re.I):
                if aid:
                    raise Refusal("Only one player can be helped.")
                aid = Aid(len(seats), int(aided[1]) if aided.lastindex else 1)
                seats.append(Seat(checked_name(part.removesuffix(aided[0]))))
            else:
                seats.append(Seat(checked_name(part)))
        if players is None:
            players = max(len(seats), min(self.players)) if seats else len(present.seats)
        if players not in self.players or len(seats) > players:
            fewest, most = min(self.players), max(self.players)
            room = f"{fewest} to {most}" if fewest < most else most
            raise Refusal(f"This game is for {room} players. {self._example}")
        if games not in self.games:
            raise Refusal(f"The number of games is 1 to {max(self.games)}.")
        if any(seat.level and seat.level not in self.levels for seat in seats):
            raise Refusal(f"The computer's levels are {', '.join(self.levels)}.")
        return LineUp([*(seats or present.seats), *[Seat()] * players][:players], games, aid)

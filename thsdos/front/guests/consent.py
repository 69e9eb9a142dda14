"""One player's request for something that the others must agree to."""

from dataclasses import dataclass

from thsdos.engine.match import AnyMatch
from thsdos.front.guests.register import Register
from thsdos.front.session.requests import Request
from thsdos.front.session.session import HOST

Side = int | None  # a guest's seat, or the host, who speaks for all the people at the keyboard


@dataclass(eq=False)
class Proposal:
    request: Request
    asker: Side
    words: str  # such as "Ann asks to take back a move."
    position: object  # it lapses with this
    undecided: set[Side]


def players(match: AnyMatch, register: Register) -> set[Side]:
    guests: set[Side] = {guest.seat for guest in register.guests if guest.seat is not None}
    people = {number for number, seat in enumerate(match.seats) if not (seat.level or seat.remote)}
    return guests | {HOST} if people else guests


def name_of(side: Side, match: AnyMatch) -> str:
    return "The host" if side is None else match.names[side]


class Consent:
    def __init__(self, register: Register) -> None:
        self._register = register
        self._proposal: Proposal | None = None
        self._refused: list[Proposal] = []

    def pending(self, match: AnyMatch) -> Proposal | None:
        if proposal := self._proposal:
            proposal.undecided &= players(match, self._register)
            if proposal.position is not match.position or not proposal.undecided:
                self._proposal = None
        return self._proposal

    def ask(self, match: AnyMatch, asker: Side, request: Request, deed: str) -> str:
        """Say why it cannot be done yet. If nobody need be asked, say nothing."""
        if not (others := players(match, self._register) - {asker}):
            return ""
        self._refused = [one for one in self._refused if one.position is match.position]
        if any((one.asker, one.request.action) == (asker, request.action) for one in self._refused):
            return "The answer to that was no."
        if proposal := self.pending(match):
            return f"{proposal.words} That has not been answered yet."
        words = f"{name_of(asker, match)} asks to {deed}."
        self._proposal = Proposal(request, asker, words, match.position, others)
        one, *more = others
        who = "the others" if more else "the host" if one is None else match.names[one]
        return f"Waiting for {who} to agree."

    def answer(self, side: Side, agrees: bool) -> bool:
        """Whether everyone has now agreed."""
        proposal = self._proposal
        assert proposal
        proposal.undecided.discard(side)
        if not agrees:
            self._refused.append(proposal)
        if not (agrees and proposal.undecided):
            self._proposal = None
        return agrees and not proposal.undecided

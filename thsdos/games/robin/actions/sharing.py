"""What the host can ask for while there are phones, or a board in the room."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from thsdos.front.guests.actions import HOSTING, SHARE, WHILE_SHARED, read_guest
from thsdos.front.guests.start import party_for
from thsdos.front.session.actions import Question
from thsdos.front.session.events import Event, Narration, Sentence, Tip
from thsdos.front.session.session import Table
from thsdos.games.robin import audience, verdicts, wording
from thsdos.games.robin.actions import checking
from thsdos.games.robin.actions.common import MORE_KEYS, RULING_KEYS, RobinSession, switched
from thsdos.games.robin.bingo.moves import NotYet
from thsdos.games.robin.match import RobinMatch
from thsdos.pc.refusal import Refusal
from thsdos.pc.text import counted

if TYPE_CHECKING:
    from thsdos.front.guests.register import Guest


def why_not_go_on(session: RobinSession) -> Sentence:
    waits = session.match.position.claims_waiting
    return Tip("A claim must be checked first.", "claim", "does that.") if waits else ""


def minding_the_room(session: RobinSession, questions: Iterable[Question]) -> Iterator[Question]:
    """Those about leaving a prize, with a warning if the room does not know its winners."""
    if not audience.has_unshown_winners(session.match):
        yield from questions
        return
    *_, last = Question(["Go on all the same?"]), *questions
    warning = f"The room has not been shown who won {session.match.position.stage.pattern}."
    yield Question([warning, Tip("Check a winner again.", "show", "then shows it."), *last.lines])


def _next_claim(session: RobinSession) -> tuple[str, str]:
    """Whose it is, and its text. A false one is done with."""
    match, now = session.match, session.match.position
    if not now.rulings.waiting and now.doubtful[0].call > len(now.called):
        session.play(now.doubtful[0]._replace(call=len(now.called)))  # its ball was withdrawn
    if waiting := match.position.rulings.waiting:
        return waiting.first.name, str(waiting.first.card)
    session.play(NotYet((false := now.doubtful[0]).name))
    return false.name, verdicts.as_text(match, false)


def _take_a_claim(session: RobinSession, _: str) -> Iterator[Event]:
    match, (name, claim) = session.match, _next_claim(session)
    yield f"This is the claim of {name}."
    yield from checking.check(session, claim)
    verdict = verdicts.judge(match, claim)
    if not verdict.win and session.party and (guest := party_for(session).register.named(name)):
        party_for(session).tell_guest(guest, verdict.words)
    if session.table["show"].applies(session):
        yield Narration([Tip("", "show", "lets the room see it.")])
    yield wording.if_a_claim_waits(match.position)


def _show(session: RobinSession, claim: str) -> list[Event]:
    match, state = session.match, session.match.state
    if claim.lower() == "off":
        state.shown = ""
        return ["The room sees the board."]
    if not (claim := claim or state.checked):
        raise Refusal("First check a claim, such as: check 57")
    verdict = verdicts.judge(match, claim)
    if verdict.is_unchecked:
        raise Refusal(f"{verdict.who} has not been checked yet.")
    state.shown, words = claim, "The room sees the claim until the next call, or show off."
    return [*audience.of_a_verdict(match, verdict, is_new=True), Narration([words])]


def _let_in(session: RobinSession, guest: "Guest | None") -> str:
    match = session.match
    late = [
        one
        for one in ([guest] if guest else party_for(session).register.guests)
        if match.late_cards.intersection(one.cards)
    ]
    if not late:
        return f"{guest.name if guest else 'Everyone'} is in this game already."
    match.let_in([card for one in late for card in one.cards])
    return f"{counted(len(late), 'guest') if late[1:] else late[0].name} will play in this game."


def _invite(session: RobinSession, word: str) -> str:
    party = party_for(session)
    party.register.invites = switched(word, party.register.invites)
    party.changed()
    if party.register.invites:
        return "The board shows how to join, in a corner once calling begins."
    return "The board no longer shows how to join."


SHARING: Table[RobinMatch] = [
    SHARE.but(label="Join: cards on phones, and a board for the room", group=MORE_KEYS),
    *HOSTING,
    WHILE_SHARED.but(
        name="invite", run=_invite, usage="invite on, or off, puts the guests' link on the board."
    ),
    WHILE_SHARED.but(
        name="let in",
        run=_let_in,
        read=lambda session, name: read_guest(session, name) if name else None,
        takes_names=True,
        usage="let in, or let in Ann, lets those who came after the first call play in this game.",
    ),
    WHILE_SHARED.but(
        name="claim",
        run=_take_a_claim,
        keys=("Y",),
        keys_1988=("Y",),
        usage="claim checks the next claim from a phone.",
        applies=lambda session: session.party or session.match.position.claims_waiting,
        unless=lambda session: (
            "" if session.match.position.claims_waiting else "No claim is waiting."
        ),
    ),
    WHILE_SHARED.but(
        name="show",
        run=_show,
        keys=("S", ">"),
        keys_1988=("S", ">"),
        label="Show the room",
        group=RULING_KEYS,
        usage="show, or show 57, puts a claim on the room's board, and show off takes it away.",
        applies=lambda session: session.match.state.private,
    ),
]

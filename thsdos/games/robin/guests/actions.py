"""What the host can ask for while there are phones, or a board in the room."""

from thsdos.front.actions import EVERY_VIEW
from thsdos.front.guests.actions import HOSTING, SHARE, WHILE_SHARED, party_for
from thsdos.front.options import ViewName
from thsdos.front.sitting import Table
from thsdos.games.robin import claims, judging, speech, wording
from thsdos.games.robin.hosting import MORE_KEYS, RULING_KEYS, RobinSitting, switched
from thsdos.games.robin.match import RobinMatch
from thsdos.pc.refusal import Refusal
from thsdos.pc.text import counted


def if_a_claim_waits(sitting: RobinSitting) -> str:
    if not (waiting := sitting.match.state.waiting):
        return ""
    noun = f"more {sitting.match.position.kind.noun}"
    others = f", and {counted(len(waiting) - 1, noun)}" if waiting[1:] else ""
    return f"BINGO from {waiting[0].name}{others}. {sitting.how_to('claim')} checks it."


def why_not_go_on(sitting: RobinSitting) -> str:
    words = f"A claim must be checked first. {sitting.how_to('claim')} does that."
    return words if sitting.match.state.waiting else ""


def _take_a_claim(sitting: RobinSitting, _: str) -> list[str]:
    state, party = sitting.match.state, party_for(sitting)
    first, state.waiting = state.waiting[0], state.waiting[1:]
    said = judging.check(sitting, first.claim)
    verdict = claims.judge(sitting.match, first.claim)
    if not verdict.win and (guest := party.register.named(first.name)):
        party.tell_guest(guest, verdict.words)
    lead = f"This is the claim of {first.name}."
    if sitting.view.name != ViewName.LINES:
        return [f"{lead} {if_a_claim_waits(sitting)}".strip()]
    how_to_show = "Typing show lets the room see it." if state.private else ""
    return [lead, *said, how_to_show, if_a_claim_waits(sitting)]


def _show(sitting: RobinSitting, claim: str) -> str:
    match, state = sitting.match, sitting.match.state
    if claim.lower() == "off":
        state.shown = ""
        return "The room sees the board."
    if not (claim := claim or state.checked):
        raise Refusal("First check a claim, such as: check 57")
    verdict = claims.judge(match, claim)
    if verdict.win:
        match.make_public(verdict.win)
        if verdict.win.awarded and sitting.view.name == ViewName.MODERN:
            sitting.speaker.play(speech.FANFARE, unless_busy=True)
        speech.announce_the_ruling(sitting, verdict.win)
    elif verdict.is_good:
        raise Refusal(f"{verdict.who} has not been checked yet.")
    else:
        speech.speak(sitting, wording.not_a_winner(verdict.who))
    state.shown = claim
    return "The room sees the claim until the next call, or show off."


def _invite(sitting: RobinSitting, word: str) -> str:
    party = party_for(sitting)
    party.register.invites = switched(word, party.register.invites)
    party.changed()
    if party.register.invites:
        return "The board shows the guests' link and its code, until the next call."
    return "The board no longer shows the guests' link."


SHARING: Table[RobinMatch] = [
    SHARE.but(label="Join: cards on phones, and a board for the room", group=MORE_KEYS),
    *HOSTING,
    WHILE_SHARED.but(
        name="invite", run=_invite, usage="invite on, or off, puts the guests' link on the board."
    ),
    WHILE_SHARED.but(
        name="claim",
        run=_take_a_claim,
        keys=("Y",),
        keys_1988=("Y",),
        usage="claim checks the next claim from a phone.",
        views=EVERY_VIEW,
        unless=lambda sitting: "" if sitting.match.state.waiting else "No claim is waiting.",
    ),
    WHILE_SHARED.but(
        name="show",
        run=_show,
        keys=("S", ">"),
        keys_1988=("S", ">"),
        label="Show the room",
        group=RULING_KEYS,
        usage="show, or show 57, puts a claim on the room's board, and show off takes it away.",
        views=EVERY_VIEW,
        applies=lambda sitting: sitting.match.state.private,
    ),
]

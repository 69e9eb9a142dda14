"""The actions that check a claim and rule on it."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from thsdos.engine.seats import checked_name
from thsdos.front.guests.start import party_for
from thsdos.front.session.actions import Action, Question
from thsdos.front.session.events import Event, Narration, Result, Show
from thsdos.front.session.session import Table
from thsdos.games.robin import audience, verdicts, wording
from thsdos.games.robin.actions.common import GAME_KEYS, RULING_KEYS, RobinSession
from thsdos.games.robin.bingo.moves import Move, NameWinner, Rule
from thsdos.games.robin.bingo.wins import Ruling, Win
from thsdos.games.robin.match import RobinMatch
from thsdos.pc import keys
from thsdos.pc.refusal import Refusal


class Naming(NamedTuple):
    claim: str
    name: str


class AnotherCard(NamedTuple):
    """From a shop, with the same winning numbers as one that has been checked."""

    claim: str


def _put_on_record(session: RobinSession, verdict: verdicts.ClaimCheck) -> None:
    if verdict.card and not verdict.win:
        verdicts.require_in_play(session.match, verdict.card)
    guests = party_for(session).register.guests if session.party else []
    name = next((guest.name for guest in guests if verdict.card in guest.cards), "")
    session.play(verdict.claim._replace(name=name))


def _is_it_the_same(session: RobinSession, claim: str | AnotherCard) -> Iterator[Question]:
    if (
        isinstance(claim, str)
        and (win := verdicts.judge(session.match, claim).win)
        and not win.card
        and not claim.upper().endswith(f" {win.tag}")
    ):
        kind, how = session.match.position.kind, "with those numbers" if win.numbers else "by eye"
        lines = [
            f"{wording.holder(kind, win)} has been checked {how}.",
            f"Is this the same {kind.noun}?",
        ]
        yield Question(lines, if_no=AnotherCard(claim))


def _is_it_another_winner(session: RobinSession, claim: str | AnotherCard) -> Iterator[Question]:
    win = verdicts.judge(session.match, claim).win if claim and isinstance(claim, str) else None
    return _is_it_the_same(session, claim) if win and win.awarded else iter(())


def check(session: RobinSession, given: str | AnotherCard) -> Iterator[Event]:
    match, claim = session.match, given if isinstance(given, str) else given.claim
    verdict = verdicts.judge(match, claim)
    if is_new := verdict.is_unchecked or isinstance(given, AnotherCard):
        _put_on_record(session, verdict)
        verdict = verdicts.judge(match, claim)
    match.state.checked = claim
    yield from audience.of_a_check(match, verdict, is_new)
    said = [f"{verdict.words} {verdict.timing}".strip()]
    if verdict.win and verdict.win.ruling == Ruling.LATE:
        said.append("A claim must come before the next call. To allow it anyway, type award.")
    yield Narration(said + _what_it_wins(session, verdict.win) if verdict.win else said)


def _what_it_wins(session: RobinSession, win: Win) -> list[str]:
    now, said = session.match.position, []
    if win.awarded and win.prize:
        said.append(f"Prize: {wording.prize_shared(win)}")
    if win.awarded and now.settings.programme and now.all_played:
        said.append("That was the last prize. For the record on paper, type print record.")
    return said


def _on_record(session: RobinSession, claim: str, any_prize: bool = False) -> Win:
    """With no `claim`, it is the one that was checked last."""
    match = session.match
    if not (claim := claim or match.state.checked):
        raise Refusal("First check a claim, such as: check 57")
    verdict = verdicts.judge(match, claim)
    earlier = verdicts.claims_of(match.position, verdict)
    if (win := verdict.win or (earlier[-1] if earlier and any_prize else None)) and not win.waiting:
        return win
    if verdict.is_good:
        raise Refusal(f"{verdict.who} has not been checked yet.")
    # Refusing a false claim must not take away the prize that the card won before.
    how = f"To rule on its {earlier[-1].pattern}, go back to that pattern." if earlier else ""
    raise Refusal(f"{verdict.words} {how or 'So there is nothing to rule on.'}")


def _rule(ruling: Ruling, session: RobinSession, given: str | AnotherCard) -> Result:
    match, claim = session.match, given if isinstance(given, str) else given.claim
    if claim and ((verdict := verdicts.judge(match, claim)).is_unchecked or given != claim):
        _put_on_record(session, verdict)
    win = _on_record(session, claim)
    match.state.checked = claim or match.state.checked
    return _change(session, win, Rule(win.place, ruling) if win.ruling != ruling else None)


def _change(session: RobinSession, old: Win, move: Move | None, lead: str = "") -> Iterator[Event]:
    is_known = audience.knows_of(session.match, old)
    if move:
        session.play(move)
    now = session.match.position
    win = now.rulings.at(old.place)
    if is_known:
        yield audience.of_a_ruling(session.match, win, lead)
    if is_known and win.awarded and not old.awarded:
        yield Show.WIN
    said = [lead + wording.standing(now.kind, win), *_what_it_wins(session, win)]
    yield Narration(said if win.awarded else [*said, wording.won_by(now, win.pattern)])


def _take_back(session: RobinSession, claim: str) -> Iterator[Event]:
    match, win = session.match, _on_record(session, claim)
    if match.position.rulings.is_overruled(win.place):
        yield from _change(session, win, Rule(win.place, None), "The ruling is taken back. ")
        return
    is_known = audience.knows_of(match, win)
    session.play(Rule(win.place, None))
    match.state.shown, now = "", match.position
    yield from (said := [wording.claim_taken_back(now, win.card), wording.won_by(now, win.pattern)])
    if is_known:
        match.tell_the_room()
        yield audience.announced(match, " ".join(said).strip())


def _read_naming(session: RobinSession, text: str) -> Naming:
    card, name = re.findall(r"(?:#?([0-9]{1,4})\b[ ,:]*)?(.*)", text)[0]
    if not name:
        raise Refusal("Give the winner's name, such as: name Ann, or name 57 Ann")
    return Naming(card, name)


def _name(session: RobinSession, naming: Naming) -> Result:
    win, name = _on_record(session, naming.claim, any_prize=True), checked_name(naming.name)
    return _change(session, win, NameWinner(win.place, name) if name != win.name else None)


def _ruling(
    name: str, run: Callable[..., Result], pressed: tuple[str, ...], label: str, usage: str
) -> Action[RobinSession]:
    """Its keys work while a verdict is on show. The last of them can never begin a claim."""
    return Action(
        name, run, keys=pressed, keys_1988=pressed, label=label, group=RULING_KEYS, usage=usage
    )


JUDGING: Table[RobinMatch] = [
    Action(
        "check",
        check,
        keys=("V",),
        keys_1988=("V",),
        label="Check",
        group=GAME_KEYS,
        usage="check 57 checks that card, or a list of numbers. "
        "check shop is for a bought card that you have checked by eye.",
        ask_first=_is_it_the_same,
    ),
    _ruling(
        "award",
        partial(_rule, Ruling.AWARDED),
        ("+", "="),
        "Award",
        "award, or award 57, allows a claim that was late or refused.",
    ).but(ask_first=_is_it_another_winner),
    _ruling(
        "refuse",
        partial(_rule, Ruling.REFUSED),
        ("-", "_"),
        "Refuse",
        "refuse, or refuse 57, turns a claim down.",
    ),
    _ruling(
        "take back",
        _take_back,
        ("U", "<"),
        "Take back",
        "take back, or take back 57, withdraws the last ruling on a claim.",
    ),
    _ruling(
        "name", _name, ("W", keys.TAB), "Winner's name", "name Ann, or name 57 Ann, says who won."
    ).but(read=_read_naming, takes_names=True),
]

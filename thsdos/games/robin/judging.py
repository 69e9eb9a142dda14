"""The actions that check a claim and rule on it."""

import re
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from thsdos.engine.seats import checked_name
from thsdos.front.actions import Action, Said
from thsdos.front.guests.actions import party_for
from thsdos.front.options import ViewName
from thsdos.front.sitting import Table
from thsdos.games.robin import claims, speech, wording
from thsdos.games.robin.hosting import GAME_KEYS, RULING_KEYS, RobinSitting
from thsdos.games.robin.match import RobinMatch
from thsdos.games.robin.moves import NameWinner, Rule
from thsdos.games.robin.wins import Ruling, Win
from thsdos.pc import keys
from thsdos.pc.refusal import Refusal


class Naming(NamedTuple):
    claim: str
    name: str


def _put_on_record(sitting: RobinSitting, verdict: claims.ClaimCheck) -> None:
    guests = party_for(sitting).register.guests if sitting.party else []
    name = next((guest.name for guest in guests if verdict.card in guest.cards), "")
    sitting.play(verdict.claim._replace(name=name))


def check(sitting: RobinSitting, claim: str) -> list[str]:
    match = sitting.match
    verdict = claims.judge(match, claim)
    match.state.checked = claim
    if verdict.is_good and not verdict.win:
        _put_on_record(sitting, verdict)
        verdict = claims.judge(match, claim)
    said = [f"{verdict.words} {verdict.timing}".strip()]
    if not verdict.win:
        if not match.state.private:
            speech.speak(sitting, wording.not_a_winner(verdict.who))
        return said
    speech.announce_the_ruling(sitting, verdict.win)
    if verdict.win.ruling == Ruling.LATE and sitting.view.name == ViewName.LINES:
        said.append("A claim must come before the next call. To allow it anyway, type award.")
    return said + _what_it_wins(sitting, verdict.win)


def _what_it_wins(sitting: RobinSitting, win: Win) -> list[str]:
    now, said = sitting.match.position, []
    if win.awarded and win.prize:
        said.append(f"Prize: {wording.prize_shared(now.wins, win)}")
    if win.awarded and now.settings.programme and now.all_played:
        said.append("That was the last prize. For the record on paper, type print record.")
    return said


def _place_of(sitting: RobinSitting, claim: str, any_prize: bool = False) -> int:
    """Among the game's claims. With no `claim`, it is the one that was checked last."""
    match, wins = sitting.match, sitting.match.position.wins
    if not (claim := claim or match.state.checked):
        raise Refusal("First check a claim, such as: check 57")
    verdict = claims.judge(match, claim)
    earlier = [win for win in wins if win.is_of(*verdict.claim[:2])]
    if win := verdict.win or (earlier[-1] if earlier and any_prize else None):
        return wins.index(win) + 1
    if verdict.is_good:
        raise Refusal(f"{verdict.who} has not been checked yet.")
    # Refusing a false claim must not take away the prize that the card won before.
    how = f"To rule on its {earlier[-1].pattern}, go back to that pattern." if earlier else ""
    raise Refusal(f"{verdict.words} {how or 'So there is nothing to rule on.'}")


def _rule(ruling: Ruling, sitting: RobinSitting, claim: str) -> list[str]:
    match = sitting.match
    if claim and (verdict := claims.judge(match, claim)).is_good and not verdict.win:
        _put_on_record(sitting, verdict)
    place = _place_of(sitting, claim)
    match.state.checked = claim or match.state.checked
    if match.position.wins[place - 1].ruling != ruling:
        sitting.play(Rule(place, ruling))
    return _announce(sitting, match.position.wins[place - 1])


def _announce(sitting: RobinSitting, win: Win, lead: str = "") -> list[str]:
    now = sitting.match.position
    speech.announce_the_ruling(sitting, win, lead)
    said = [lead + wording.standing(now.kind, win), *_what_it_wins(sitting, win)]
    return said if win.awarded else [*said, wording.won_by(now, win.pattern)]


def _take_back(sitting: RobinSitting, claim: str) -> list[str]:
    place = _place_of(sitting, claim)
    old = sitting.match.position.wins[place - 1]
    sitting.play(Rule(place, None))
    now = sitting.match.position
    if len(old.rulings) > 1:
        return _announce(sitting, now.wins[place - 1], "The ruling is taken back. ")
    taken_back, room = wording.claim_taken_back(now.kind, old.card), sitting.match.for_the_room()
    if sitting.match.is_public(old):
        speech.speak(sitting, f"{taken_back} {wording.won_by(room.position, old.pattern)}")
    sitting.match.state.shown = ""
    return [taken_back, wording.won_by(now, old.pattern)]


def _read_naming(sitting: RobinSitting, text: str) -> Naming:
    card, name = re.findall(r"(?:#?([0-9]{1,4})\b[ ,:]*)?(.*)", text)[0]
    if not name:
        raise Refusal("Give the winner's name, such as: name Ann, or name 57 Ann")
    return Naming(card, name)


def _name(sitting: RobinSitting, naming: Naming) -> list[str]:
    place, name = _place_of(sitting, naming.claim, any_prize=True), checked_name(naming.name)
    if name != sitting.match.position.wins[place - 1].name:
        sitting.play(NameWinner(place, name))
    return _announce(sitting, sitting.match.position.wins[place - 1])


def _ruling(
    name: str, run: Callable[..., Said], pressed: tuple[str, ...], label: str, usage: str
) -> Action[RobinSitting]:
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
        usage="check 57 checks that card, or a list of numbers.",
    ),
    _ruling(
        "award",
        partial(_rule, Ruling.AWARDED),
        ("+", "="),
        "Award",
        "award, or award 57, allows a claim that was late or refused.",
    ),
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
    ).but(read=_read_naming),
]

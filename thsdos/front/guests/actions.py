"""What the host can ask for about guests, and how anyone answers a request."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from thsdos.front.guests.start import NOT_THE_DAILY, party_for
from thsdos.front.session.actions import Action, AnyAction, By, NotNow, Question
from thsdos.front.session.events import Result, Show
from thsdos.front.session.session import AnySession
from thsdos.pc.refusal import Refusal
from thsdos.pc.web import address

if TYPE_CHECKING:
    from thsdos.front.guests.register import Guest


def _share(session: AnySession, _: str) -> Show:
    party_for(session)
    return Show.GUESTS


def read_guest(session: AnySession, name: str) -> "Guest":
    register = party_for(session).register
    if guest := register.named(name) or register.named(name.removesuffix(".")):
        return guest
    raise Refusal("Give a guest's name, as in: remove Ann. Typing share lists them.")


def _remove(session: AnySession, guest: "Guest") -> str:
    party = party_for(session)
    if guest in party.register.guests:
        party.remove(guest)
    return f"{guest.name} is removed." + (
        " To keep them out, close the door." if party.register.door_is_open else ""
    )


def _readmit(session: AnySession, name: str) -> Result:
    party = party_for(session)
    guest = read_guest(session, name) if name else next(iter(party.returning), None)
    if not guest or guest not in party.returning:
        raise NotNow(
            "No such guest has asked to come back." if name else "Nobody has asked to come back."
        )
    return party.readmit(guest)


def _door(session: AnySession, word: str) -> str:
    party = party_for(session)
    words = {"": not party.register.door_is_open, "open": True, "close": False, "closed": False}
    if word.lower() not in words:
        raise Refusal("Say door open or door closed.")
    party.register.door_is_open = words[word.lower()]
    party.changed()
    if party.register.door_is_open:
        return "The door is open."
    return "The door is closed: guests can come back, but nobody new can join."


def _read_address(session: AnySession, text: str) -> str:
    """With none given, the next of this machine's."""
    register, hosts = party_for(session).register, address.own_hosts()
    if register.url:
        raise Refusal("The link is the one that --share-url gave.")
    if text and text not in hosts:
        raise Refusal(f"This machine's private addresses are: {', '.join(hosts) or 'none'}.")
    place = hosts.index(register.host) if register.host in hosts else -1
    if not (others := [text] if text else hosts[place + 1 :] + hosts[: max(0, place)]):
        raise Refusal("This machine has no other private address.")
    return others[0]


def _would_cut_off(session: AnySession, host: str) -> Iterator[Question]:
    if (register := party_for(session).register).guests and host != register.host:
        lost = "Those who have joined would have to open the new link, and ask to come back."
        yield Question([lost, f"Change to {host}?"])


def _move(session: AnySession, host: str) -> str:
    if host != (party := party_for(session)).register.host:
        party.move_to(host)
    return f"Guests join at {party.link}"


def _stop(session: AnySession, _: str) -> str:
    party_for(session).close(for_good=True)
    return "The game is no longer shared."


def _answer(name: str, agrees: bool, usage: str) -> AnyAction:
    return WHILE_SHARED.but(
        name=name,
        run=lambda session, _: session.party.answer(session.seat, agrees),
        usage=usage,
        unless=lambda session: "" if session.question else "Nobody is asking you anything.",
        by=By.PLAYER,
    )


SHARE: AnyAction = Action(
    "share",
    _share,
    keys=("J",),
    label=lambda session: "Guests" if session.party else "",
    words=("guests",),
    usage="share lets guests join from a browser, and says the link and who has come.",
    unless=lambda session: NOT_THE_DAILY if session.match.is_daily else "",
    at_once=True,
)
WHILE_SHARED: AnyAction = Action("", applies=lambda session: session.party)
REMOVE = WHILE_SHARED.but(
    name="remove",
    run=_remove,
    read=read_guest,
    takes_names=True,
    usage="remove Ann sends that guest away.",
)
READMIT = WHILE_SHARED.but(
    name="readmit",
    run=_readmit,
    keys=("!",),
    keys_1988=("!",),
    takes_names=True,
    usage="readmit, or readmit Ann, gives a guest who asks their place on another browser.",
    at_once=True,
)
DOOR = WHILE_SHARED.but(
    name="door", run=_door, usage="door closed, or door open, says whether more guests may join."
)
ADDRESS = WHILE_SHARED.but(
    name="address",
    run=_move,
    read=_read_address,
    usage="address puts another of this machine's addresses in the links.",
    ask_first=_would_cut_off,
)
STOP = WHILE_SHARED.but(name="unshare", run=_stop, usage="unshare ends the links.")
AGREE = _answer("agree", True, "agree allows what another player has asked for.")
DISAGREE = _answer("disagree", False, "disagree turns it down.")
# The screen of 1988 leaves J alone until there are guests.
GUESTS = WHILE_SHARED.but(
    name="guest list", run=_share, keys=("J",), keys_1988=("J",), typed=False, at_once=True
)
HOSTING = [GUESTS, REMOVE, READMIT, DOOR, ADDRESS, STOP]
AT_A_TABLE = [SHARE, *HOSTING, AGREE, DISAGREE]

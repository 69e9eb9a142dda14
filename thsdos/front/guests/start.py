"""Beginning to share a game. Nothing of the network is loaded until then."""

from typing import TYPE_CHECKING

from thsdos.engine.seats import with_remote
from thsdos.front.guests.flags import Sharing, require_the_extra
from thsdos.front.session.events import Show
from thsdos.front.session.session import AnySession
from thsdos.pc.refusal import Refusal
from thsdos.pc.web.address import Address

if TYPE_CHECKING:
    from thsdos.front.guests.party import Party

NOT_THE_DAILY = "The daily game is each person's own, so it cannot be shared."


def party_for(session: AnySession) -> "Party":
    """The one that is going on, or the one that the match was saved with, or else a new one."""
    flags, match = session.game, session.match
    assert isinstance(flags, Sharing)
    if not session.party:
        require_the_extra()
    from thsdos.front.guests.party import Party
    from thsdos.front.guests.register import Register, recalled
    from thsdos.front.guests.table import TableLobby

    if isinstance(session.party, Party):
        return session.party
    register = (known := match.state.party and recalled(match.state.party)) or Register()
    place = register.url or (register.host, register.port)
    register.url = flags.share_url or register.url
    lobby = session.game.part("guests.hall", "Hall") if flags.is_a_hall else TableLobby
    party = session.party = Party(session, lobby, register, flags.share or Address())
    if match.state.party and not (
        known and place == (register.url or (register.host, register.port))
    ):
        session.warn("The old link cannot be used again. Give the guests the new one.")
    match.state.party = register.name
    if not known:
        party.lobby.opened()
    party.changed()
    return party


def start_sharing(session: AnySession) -> None:
    """Once the game has been chosen, in any view: share it if it was shared, or a flag says so."""
    game, match = session.game, session.match
    if not isinstance(game, Sharing):
        return
    if not (game.wants_guests or match.state.party):
        match.seats = with_remote(match.seats, ())
        return
    try:
        party_for(session)
    except Refusal as refusal:
        session.warn(str(refusal))
    else:
        session.hear([Show.GUESTS])

"""A guest's session, and what every guest can ask for."""

from thsdos.engine.match import SomeMatch
from thsdos.front.guests.register import Guest
from thsdos.front.session.actions import Action, AnyAction, By, Question
from thsdos.front.session.session import WATCHER, Session
from thsdos.front.startup.options import Sound


class GuestSession(Session[SomeMatch]):
    def __init__(self, host: Session[SomeMatch], guest: Guest) -> None:
        options = host.options._replace(sound=Sound.OFF)
        super().__init__(host.game, options, host.keeper.match, host.warn, host.wake, host)
        self.guest = guest
        self.table |= self.tabled(_ACTIONS)

    @property
    def seat(self) -> int:
        return WATCHER if self.guest.seat is None else self.guest.seat


_ACTIONS: list[AnyAction] = [
    Action(
        "rename",
        lambda session, name: session.party.rename(session.guest, name),
        takes_names=True,
        usage="rename Bob changes your name.",
        by=By.ANYONE,
    ),
    Action(
        "leave",
        lambda session, _: session.party.leave(session.guest),
        usage="leave gives up your place.",
        ask_first=lambda *_: [Question(["Give up your place in this game?"], only_for_keys=True)],
        by=By.ANYONE,
    ),
]

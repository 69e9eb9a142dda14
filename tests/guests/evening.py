"""A bingo host in the lines view, with phones that need no network to press BINGO."""

from contextlib import suppress
from functools import partial

from tests.support import game_type
from thsdos.front.guests.register import Guest
from thsdos.front.lines.play import Lines
from thsdos.front.startup.program import read_flags
from thsdos.pc.refusal import Refusal


class Host:
    def __init__(self, *flags):
        game, options = read_flags(game_type("robin"), ["--view", "lines", *map(str, flags)])
        self._lines = Lines(game, options, game.new_match(options))
        self.session, self.said, self._phones = self._lines.session, [], {}
        self._lines._talk.say = self._lines._view.say = self.said.append
        self._lines._open()

    @property
    def now(self):
        return self.session.match.position

    @property
    def rulings(self):
        return {
            win.card or win.place: (win.ruling, win.share and win.share.each)
            for win in self.now.wins
        }

    def type(self, *lines):
        """A line that follows a question is its answer. Give all that was said."""
        typed, start = self._lines._talk._read_ahead, len(self.said)
        typed.extend(map(str, lines))
        while typed:
            self._lines._take(partial(self._lines._obey, typed.popleft()))
        return " ".join(self.said[start:])

    def join(self, name, cards=1):
        party = self.session.party
        party.lobby.admit(guest := Guest(name * 12, name), str(cards))
        party.register.guests.append(guest)
        party.changed()
        return guest.cards

    def phone(self, name):
        party = self.session.party
        if name not in self._phones:
            self._phones[name] = party.lobby.view_for(party.register.named(name))
        self._phones[name].asked_at = float("inf")
        return self._phones[name]

    def bingo(self, name):
        with suppress(Refusal):
            self.phone(name).cry("")
        self.session.keeper.record()

    def close(self):
        self.session.part_from_guests()
        self.session.keeper.close()

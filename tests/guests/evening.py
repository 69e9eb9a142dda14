"""A bingo host in the lines view, with phones that need no network to press BINGO."""

import io
import sys
from contextlib import nullcontext, suppress
from functools import partial

from tests.support import game_type
from thsdos.front.guests.register import Guest
from thsdos.front.lines.play import Loop
from thsdos.front.startup.program import read_flags


class Host:
    def __init__(self, *flags):
        game, options = read_flags(game_type("robin"), ["--view", "lines", *map(str, flags)])
        self._lines = Loop(game, options, game.new_match(options))
        self.session, self.said, self._phones = self._lines.session, [], {}
        self._lines._talk.say = self._lines._view.say = self.said.append
        self._lines._talk._meanwhile = nullcontext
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
        start = len(self.said)
        sys.stdin = io.StringIO("".join(f"{line}\n" for line in lines))
        with suppress(EOFError):
            while True:
                self._lines._take(partial(self._lines._enter, self._lines._talk.ask()))
        return " ".join(self.said[start:])

    def join(self, name, cards=1):
        party = self.session.party
        party.lobby.admit(guest := Guest(name * 12, name), cards)
        party.register.guests.append(guest)
        party.changed()
        return guest.cards

    def phone(self, name):
        party = self.session.party
        if name not in self._phones:
            self._phones[name] = party.lobby.view_for(party.register.named(name))
        self._phones[name].session.asked_at = float("inf")
        return self._phones[name]

    def bingo(self, name):
        self.phone(name).enter("bingo")

    def close(self):
        self.session.part_from_guests()
        self.session.keeper.close()

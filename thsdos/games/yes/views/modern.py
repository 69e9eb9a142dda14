"""Today's keys: Space shakes, a digit holds a die, a letter picks a type and Enter scores it."""

from collections.abc import Iterator
from functools import partial

from thsdos.front.screen.drawing.bars import paint_commands
from thsdos.front.screen.view import Meanwhile
from thsdos.front.screen.windows.set_up import set_up
from thsdos.front.session.requests import Input, Request
from thsdos.front.session.session import Task
from thsdos.front.session.shared_actions import NEW, REVIEW
from thsdos.front.startup.options import ViewName
from thsdos.front.startup.seating import PLAYERS
from thsdos.games.yes import picking
from thsdos.games.yes.actions import PLACES
from thsdos.games.yes.rules import DICE, Move, Score, Shake
from thsdos.games.yes.views import modern_screen
from thsdos.games.yes.views.screen_view import TYPES, YesView
from thsdos.pc import keys
from thsdos.pc.keys import Key
from thsdos.pc.screen import NARROW, Screen

DIGITS = [str(die) for die in range(1, DICE + 1)]
_LOOKING = {keys.PAGE_UP: -1, keys.PAGE_DOWN: 1}  # at another player's games
SECONDS_TO_UNDO = 1.5  # before the computer's first shake, which ends the chance


class Modern(YesView):
    name = ViewName.MODERN
    chapters = ("YES, MODERN VIEW", "MORE ABOUT YES")
    narrowest = NARROW

    _looking_at: tuple[object, int] = None, 0  # until this position passes, whose games to show

    def paint(self, screen: Screen) -> None:
        modern_screen.paint(screen, self.match, self._shown)
        paint_commands(screen, self.buttons())

    @property
    def _shown(self) -> int:
        position, player = self._looking_at
        return player if position is self.match.position else self.match.position.player

    def pick(self, request: Request) -> None:
        self._looking_at = self.match.position, request.argument

    def interrupted(self, given: Input) -> bool:
        if given not in _LOOKING:
            self._looking_at = None, 0
        return False

    def request_for(self, key: Key) -> Request | None:
        match = self.match
        if key in _LOOKING:
            return Request("look", (self._shown + _LOOKING[key]) % len(match.seats))
        is_choosing = match.position.shakes and not match.computers_level
        return is_choosing and self._choice(key) or super().request_for(key)

    def meanwhile(self, key: Input) -> Meanwhile:
        return Meanwhile.HURRY if key == Request("shake") else super().meanwhile(key)

    @property
    def wants_mouse(self) -> bool:
        return True

    @property
    def guidance(self) -> str:
        position = self.match.position
        if self.match.computers_level:
            return "The computer is playing. Space skips ahead."
        if position.over:
            return (
                f"The sheet is full. {REVIEW.key_name} reviews it, {NEW.key_name} starts another."
            )
        if not position.shakes:
            return "Space shakes the dice."
        return "Space shakes, 1-5 hold, letters pick, Enter scores"

    def offer_set_up(self) -> None:
        if not self.session.game.seated_by_flags:
            set_up(self, PLACES)

    @property
    def prompts(self) -> dict[str, Task]:
        return {"shake": self._shake, "score": self._score, PLAYERS: partial(set_up, self, PLACES)}

    def captures(self, key: Key) -> bool:
        match = self.match
        return key.upper() in TYPES and match.position.shakes > 0 and not match.computers_level

    def press(self, key: Key) -> None:
        if keys.is_typed(key):
            self.tell([self.guidance])

    def taken_back(self, move: Score) -> None:
        self.match.state.picked = move

    def lead_up_to(self, move: Move) -> Iterator[float]:
        match = self.match
        if not match.position.shakes:
            after_a_person = match.moves and match.by_a_person(len(match.moves) - 1)
            yield SECONDS_TO_UNDO if after_a_person else self.seconds_a_move
            return
        yield self.seconds_a_move
        self.point_at(move)
        yield self.seconds_a_move

    def point_at(self, move: Move) -> None:
        self.match.point_at(move)

    def _choice(self, key: Key) -> Request | None:
        position, game, kind = self.match.position, self.match.picked.game, self.match.picked.kind
        step = 1 if key in (keys.DOWN, keys.RIGHT) else -1
        if key in DIGITS:
            return Request("hold die", int(key) - 1)
        if key.upper() in TYPES:
            return Request("pick", TYPES[key.upper()])
        if key in (keys.UP, keys.DOWN):
            kinds = picking.free_types(position)
            return Request("pick", kinds[(kinds.index(kind) + step) % len(kinds)])
        if key in (keys.LEFT, keys.RIGHT):
            games = picking.free_games(position, kind)
            return Request("pick", Score(games[(games.index(game) + step) % len(games)], kind))
        return None

    def _shake(self) -> None:
        if any(held := self.match.held):
            self.act("keep", Shake.keeping(self.match.position.dice, held))
        else:
            self.act("shake")

    def _score(self) -> None:
        if self.match.position.shakes:
            self.act("score", self.match.picked)
        else:
            self.tell([self.guidance])

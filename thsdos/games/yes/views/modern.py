"""Today's keys: Space shakes, a digit holds a die, a letter picks a type and Enter scores it."""

from collections.abc import Iterator
from functools import partial

from thsdos.front.screen.drawing.bars import paint_commands
from thsdos.front.screen.view import Ways
from thsdos.front.screen.windows.set_up import set_up
from thsdos.front.session.shared_actions import NEW, REVIEW
from thsdos.front.startup.options import ViewName
from thsdos.front.startup.seating import PLAYERS
from thsdos.games.yes import picking
from thsdos.games.yes.actions import PLACES
from thsdos.games.yes.rules import DICE, SHAKES, Move, Score, Shake, Type
from thsdos.games.yes.views import modern_screen, modern_sheet
from thsdos.games.yes.views.screen_view import TYPES, YesView
from thsdos.pc import keys
from thsdos.pc.keys import Key
from thsdos.pc.refusal import Refusal
from thsdos.pc.screen import NARROW, Screen

DIGITS = [str(die) for die in range(1, DICE + 1)]
SECONDS_TO_UNDO = 1.5  # before the computer's first shake, which ends the chance


class Modern(YesView):
    name = ViewName.MODERN
    chapters = ("YES, MODERN VIEW", "MORE ABOUT YES")
    narrowest = NARROW
    help_for_guests = (
        "Tap a die to hold it, and Shake shakes the rest. Tap a space to pick it, and tap it again "
        "or press Score to write the dice there. Tap a name to see that player's games."
    )

    _looking_at: tuple[object, int] = None, 0  # until this position passes, whose games to show

    def paint(self, screen: Screen) -> None:
        modern_screen.paint(screen, self.match, self._shown)
        paint_commands(screen, self.buttons())

    @property
    def _shown(self) -> int:
        position, player = self._looking_at
        return player if position is self.match.position else self.match.position.player

    def looks(self, key: Key) -> bool:
        position = self.match.position
        if key.startswith(modern_sheet.LOOK):
            self._looking_at = position, int(key.removeprefix(modern_sheet.LOOK))
        elif key in (keys.PAGE_UP, keys.PAGE_DOWN):
            step = 1 if key == keys.PAGE_DOWN else -1
            self._looking_at = position, (self._shown + step) % len(position.sheets)
        else:
            self._looking_at = None, 0
        return self._looking_at[0] is not None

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

    @property
    def what_to_tap(self) -> str:
        if not (shakes := self.match.position.shakes):
            return "Press Shake."
        return (
            "Hold dice and shake, or pick a space and score."
            if shakes < SHAKES
            else "Pick a space and score."
        )

    def offer_set_up(self) -> None:
        if not self.session.game.seated_by_flags:
            set_up(self, PLACES)

    @property
    def ways(self) -> Ways:
        return {"shake": self._shake, "score": self._score, PLAYERS: partial(set_up, self, PLACES)}

    def captures(self, key: Key) -> bool:
        match = self.match
        return key.upper() in TYPES and match.position.shakes > 0 and not match.computers_level

    def press(self, key: Key) -> None:
        if self.match.position.shakes:
            self._choose(key)
        elif keys.is_typed(key) or key.startswith(modern_sheet.PICK):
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
        if isinstance(move, Score):
            self.match.state.picked = move
        else:
            self.match.state.held = tuple(map(bool, move.kept))

    def _choose(self, key: Key) -> None:
        match, picked = self.match, self.match.picked
        if key in DIGITS:
            self._hold(int(key) - 1)
        elif key.upper() in TYPES:
            self._pick_type(TYPES[key.upper()], picked)
        elif key in (keys.UP, keys.DOWN):
            kinds = picking.free_types(match.position)
            step = 1 if key == keys.DOWN else -1
            kind = kinds[(kinds.index(picked.kind) + step) % len(kinds)]
            match.state.picked = Score(picking.usual_game(match.position, kind), kind)
        elif key in (keys.LEFT, keys.RIGHT):
            self._step_game(picked, 1 if key == keys.RIGHT else -1)
        elif key.startswith(modern_sheet.PICK):
            game, kind_number = map(int, key.split()[1:])
            match.state.picked = Score(game, Type(kind_number))
            if match.state.picked == picked:
                self._score()
        else:
            super().press(key)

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

    def _hold(self, die: int) -> None:
        if self.match.position.shakes == SHAKES:
            raise Refusal("No shakes are left: pick a space, and Enter scores it.")
        self.match.state.held = tuple(held != (n == die) for n, held in enumerate(self.match.held))

    def _pick_type(self, kind: Type, picked: Score) -> None:
        position = self.match.position
        if not picking.free_games(position, kind):
            raise Refusal(f"No space is free for {kind.words}.")
        if kind != picked.kind:
            self.match.state.picked = Score(picking.usual_game(position, kind), kind)

    def _step_game(self, picked: Score, step: int) -> None:
        games = picking.free_games(self.match.position, picked.kind)
        game = games[(games.index(picked.game) + step) % len(games)]
        self.match.state.picked = Score(game, picked.kind)

"""Today's keys: Space shakes, a digit holds a die, a letter picks a type and Enter scores it."""

from collections.abc import Iterator, Sequence

from thsdos.engine.seats import Seat
from thsdos.front.screen.dialogs import confirm
from thsdos.front.screen.set_up import Form, SetUp
from thsdos.front.screen.view import Meanwhile
from thsdos.games.yes import picking, saving
from thsdos.games.yes.match import LEVELS, Settings, YesMatch
from thsdos.games.yes.rules import DICE, GAMES, MOST_PLAYERS, SHAKES, Move, Score, Shake, Type
from thsdos.games.yes.state import YesState
from thsdos.games.yes.views import modern_screen, modern_sheet
from thsdos.games.yes.views.screen_view import NO_HINT, TYPES, YesView
from thsdos.pc import keys
from thsdos.pc.errands import Stop
from thsdos.pc.keys import Key
from thsdos.pc.refusal import Refusal
from thsdos.pc.screen import Screen

FORM = Form("yes-players", range(1, MOST_PLAYERS + 1), LEVELS, [GAMES, *range(1, GAMES)])
DIGITS = [str(die) for die in range(1, DICE + 1)]
SECONDS_TO_UNDO = 1.5  # before the computer's first shake, which ends the chance


class Modern(YesView):
    chapters = ("YES, MODERN VIEW", "MORE ABOUT YES")

    def paint(self, screen: Screen) -> None:
        modern_screen.paint(screen, self.match)

    @property
    def wants_mouse(self) -> bool:
        return True

    @property
    def guidance(self) -> str:
        position = self.match.position
        if self.match.computers_level:
            return "The computer is playing. Space skips ahead."
        if position.over:
            return "The sheet is full. $ or F4 reviews it, N starts another."
        if not position.shakes:
            return "Space shakes the dice."
        return "Space shakes, 1-5 hold, letters pick, Enter scores"

    def start(self, resumed: bool) -> None:
        if not (resumed or self.sitting.game.seated_by_flags):
            self._set_up(self.match.seed)

    def press(self, key: Key) -> None:
        position = self.match.position
        match key.upper():
            case keys.SPACE | "S":
                self.match.play(Shake.keeping(position.dice or [0] * DICE, self.match.held))
            case keys.TAB | keys.F2:
                self._hint()
            case "V":
                saving.require_two_players(self.match)
                self._save()
            case "Q":
                self._quit()
            case "Z":
                self._new_sheet()
            case _ if position.shakes:
                self._choose(key)
            case "N":
                self._new_sheet()
            case "U":
                taken_back = self.match.undo()
                self.match.state.picked = taken_back if isinstance(taken_back, Score) else None
            case _ if keys.is_typed(key) or key.startswith(modern_sheet.PICK):
                self.sitting.status.tell(self.guidance)

    def meanwhile(self, key: Key) -> Meanwhile:
        at_once = ("Q", "Z") if self.match.position.shakes else ("Q", "Z", "U")
        return Meanwhile.AT_ONCE if key.upper() in at_once else super().meanwhile(key)

    def lead_up_to(self, move: Move) -> Iterator[float]:
        match = self.match
        if not match.position.shakes:
            after_a_person = match.moves and match.by_a_person(len(match.moves) - 1)
            yield SECONDS_TO_UNDO if after_a_person else self.seconds_a_move
            return
        yield self.seconds_a_move
        if isinstance(move, Score):
            match.state.picked = move
        else:
            match.state.held = tuple(map(bool, move.kept))
        yield self.seconds_a_move

    def _choose(self, key: Key) -> None:
        match, picked = self.match, self.match.picked
        if key in DIGITS:
            self._hold(int(key) - 1)
        elif key == keys.ENTER:
            match.play(picked)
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
                match.play(picked)
        elif keys.is_text(key):
            self.sitting.status.tell(self.guidance)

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

    def _hint(self) -> None:
        position = self.match.position
        if not position.shakes:
            self.sitting.status.tell(NO_HINT)
            return

        def think(stop: Stop) -> str:
            from thsdos.games.yes.computer import advisor, teaching

            return teaching.hint(advisor.turn_in(position), marks=False)

        self.sitting.hint(think)

    def _save(self) -> None:
        def save() -> None:
            self.save_totals(self.match.names, saving.today())

        if self.match.state.in_stat or not self.match.position.dice:
            self.sitting.status.tell("Nothing new to save: STAT is up to date.")
        elif notice := saving.unfinished_notice(self.match):
            confirm(self.sitting, "STAT", [notice, "Save the totals all the same?"], save)
        else:
            save()

    def _quit(self) -> None:
        unsaved = saving.unsaved_notice(self.match)
        self.unless_refused(
            f"{unsaved} Quit?", self.sitting.quit, "The sheet is kept for next time."
        )

    def _new_sheet(self) -> None:
        def start() -> None:
            self.begin(self.match.successor())
            if not self.sitting.game.seated_by_flags:
                self._set_up(self.match.seed)

        unsaved = saving.unsaved_notice(self.match)
        self.unless_refused(f"{unsaved} Leave this sheet and start a new one?".strip(), start)

    def _set_up(self, seed: int) -> None:
        def start(seats: Sequence[Seat], games: int) -> None:
            self.begin(YesMatch(Settings(games), seats, seed, YesState(modern=True)))

        self.sitting.overlays.append(SetUp(self.sitting, FORM, start))

"""ROBIN in plain lines."""

from thsdos.front.actions import AnyAction
from thsdos.front.lines.view import LinesView
from thsdos.games.robin import wording
from thsdos.games.robin.calling import LIVE, pause
from thsdos.games.robin.evening import Claim, Move, PlayFor
from thsdos.games.robin.match import RobinMatch
from thsdos.games.robin.rules import NUMBERS, Call, numbers_under


class RobinLines(LinesView[RobinMatch]):
    rules = (
        "This is the caller for bingo. The numbers 1 to 75 stand under five letters, fifteen to "
        "each. Five in a row, a column or a diagonal of a card wins, unless you change the pattern."
    )
    _move: Move | None = None  # the one just made

    def start(self, resumed: bool) -> None:
        if self.match.state.speak and not self.sitting.speaker.voice:
            self.say(wording.NO_VOICE)
        if self.match.position.called:
            self.tell(self._stage(self.match))

    def obvious(self) -> None:
        self.act("call")

    def interrupted(self, action: AnyAction | None) -> bool:
        if not self.sitting.timer.is_set or action and action.name in LIVE:
            return False
        self.say(pause(self.sitting))
        return action is None or action.name in ("auto", "pause")

    def moved(self, move: Move) -> None:
        self._move = move
        if isinstance(move, Call):
            self.say(wording.latest_call(self.match))

    def taken_back(self, move: Move) -> None:
        self.say(wording.taken_back(self.match, move))

    def next_step(self) -> None:
        now, move, self._move = self.match.position, self._move, None
        if isinstance(move, Claim | PlayFor):
            return  # their actions have said all that there is to say
        if now.over:
            self.say(f"{wording.ALL_CALLED} Type new or quit.")
        elif not now.called:
            if now.settings.programme or now.stage.pattern != "Line":
                self.tell(self._stage(self.match))
            cage = self.match.state.cage
            self.say("Type each ball's number." if cage else "An empty line calls a number.")

    def board(self, match: RobinMatch) -> list[str]:
        called = match.position.called
        lines = self._stage(match) if called else []
        lines.append(f"{len(called)} of {len(NUMBERS)} called.")
        for column, name in enumerate(match.state.letters):
            under = ", ".join(str(number) for number in numbers_under(column) if number in called)
            lines.append(f"{name}: {under or 'none'}.")
        return lines

    def _stage(self, match: RobinMatch) -> list[str]:
        return wording.stage_in_play(match, self.sitting.how_to("skip"))

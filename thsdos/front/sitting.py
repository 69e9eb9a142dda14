"""One run of a game, in any view: the one place where actions are done."""

import time
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, Generic, Protocol

from thsdos.engine.keeper import Keeper
from thsdos.engine.match import Advice, SomeMatch
from thsdos.front import resume
from thsdos.front.actions import Action, Answer, AnyAction, By, NotNow, Weight
from thsdos.front.command import Command
from thsdos.front.options import Options, ViewName
from thsdos.pc import keys
from thsdos.pc.errands import Stop
from thsdos.pc.printing.printout import Printout
from thsdos.pc.refusal import Refusal
from thsdos.pc.speaker import Speaker

if TYPE_CHECKING:
    from thsdos.front.trial import Trial

HOST = None  # as a seat: whoever is at this keyboard
_GIVE_UP: AnyAction = Action(
    "give up",
    lambda sitting, _: sitting.end_trial() or "Back in the review.",
    keys=(keys.ESCAPE, "Q", keys.F4),
    label="Back to the review",
    usage="give up goes back to the review.",
    applies=lambda sitting: sitting.trial,
    by=By.ANYONE,
)


class Alarm:
    """One thing to do later."""

    def __init__(self) -> None:
        self._task: Callable[[], object] | None = None
        self._due = 0.0

    @property
    def is_set(self) -> bool:
        return self._task is not None

    @property
    def seconds_left(self) -> float | None:
        return max(0, self._due - time.monotonic()) if self._task else None

    def set(self, seconds: float, task: Callable[[], object]) -> None:
        self._task, self._due = task, time.monotonic() + seconds

    def cancel(self) -> None:
        self._task = None

    def ring(self) -> None:
        """Do it now, if there is anything to do."""
        task, self._task = self._task, None
        if task:
            task()


class Onlooker(Protocol):
    """What an action may ask of the view in use."""

    @property
    def name(self) -> ViewName: ...

    def tell(self, lines: Sequence[str]) -> None: ...

    def moved(self, move: Any) -> None: ...

    def taken_back(self, move: Any) -> None: ...

    def begun(self) -> None: ...

    def think_aloud(self, work: Callable[[Stop], Advice]) -> None: ...

    def print(self, printout: Printout) -> None: ...


class Sitting(Generic[SomeMatch]):
    view: Onlooker

    def __init__(
        self,
        game: Command[SomeMatch],
        table: Sequence[AnyAction],
        options: Options,
        match: SomeMatch,
        warn: Callable[[str], None],
        wake: Callable[[], None] = lambda: None,
    ) -> None:
        self.game, self.options, self.disk, self.warn = game, options, options.disk, warn
        self.table = {action.name: action for action in (*table, _GIVE_UP)}
        self.trial: Trial[SomeMatch] | None = None
        self.keeper = Keeper(match, game.migrate, warn)
        self.speaker = Speaker(options.sound, wake)
        self.timer = Alarm()  # for an action that goes on by itself
        self.running = True

    @property
    def match(self) -> SomeMatch:
        return self.trial.match if self.trial else self.keeper.match

    @property
    def all_actions(self) -> list[AnyAction]:
        """Those that the view in use has, under the rules in play."""
        view = self.view.name
        return [one for one in self.table.values() if view in one.views and one.applies(self)]

    @property
    def actions(self) -> list[AnyAction]:
        return [action for action in self.all_actions if self.allows(action)]

    def allows(self, action: AnyAction) -> bool:
        """While a move is tried again, one may only move and look."""
        return not self.trial or action.by != By.HOST and action.name not in ("hint", "review")

    def do(
        self, seat: int | None, name: str, given: Any = "", agreed: Weight = Weight.NONE
    ) -> Answer:
        """Check, ask, act and record. Once its question is agreed to, do it again."""
        action = self.table[name]
        try:
            self.check(seat, action)
            if action.read and isinstance(given, str):
                given = action.read(self, given)
            for question in action.ask_first(self, given) or ():
                if question.weight > agreed:
                    return Answer(question=question)
            said = action.run(self, given) or ()
        except Refusal as refusal:
            return Answer(refusal=refusal)
        finally:
            self.keeper.record()
        return Answer([line for line in ([said] if isinstance(said, str) else said) if line])

    def check(self, seat: int | None, action: AnyAction) -> None:
        if seat is not HOST and action.by == By.HOST:
            raise Refusal("Only the host can do that.")
        to_move = self.match.position.player
        if seat not in (HOST, to_move) and action.by == By.PLAYER_TO_MOVE:
            raise Refusal(f"It is {self.match.names[to_move]}'s turn.")
        if not self.allows(action):
            raise NotNow("This is only a try. Esc goes back to the review.")
        if why := action.unless(self):
            raise NotNow(why)

    def play(self, move: Any) -> None:
        self.match.play(move)
        if not (outcome := self.trial and self.trial.judge()):
            self.view.moved(move)
            return
        found, words = outcome
        if found:
            self.end_trial()
        self.view.tell([words])

    def end_trial(self) -> None:
        trial, self.trial = self.trial, None
        if trial:
            trial.ended()

    def follow_up(self) -> None:
        """After anything that may have changed the position, and before it is shown."""
        if (move := self.match.automatic_move) is not None:
            self.play(move)
        self.match.about_to_be_shown()

    def begin(self, match: SomeMatch) -> str:
        """Go on to another game, and say what became of the one that is left, if that matters."""
        self.timer.cancel()
        notice = resume.begin(self.game.command, self.keeper, match)
        self.view.begun()
        return notice

    def how_to(self, name: str) -> str:
        """The key or the command for an action, to begin a sentence with."""
        return f"Typing {name}" if self.view.name == ViewName.LINES else self.table[name].key_name

    def quit(self) -> None:
        self.running = False


AnySitting = Sitting[Any]
Table = Sequence[Action[Sitting[SomeMatch]]]

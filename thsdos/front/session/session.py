"""One run of a game, in any view: the one place where actions are done."""

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, Generic, Protocol

from thsdos.engine.keeper import Keeper
from thsdos.engine.match import Advice, SomeMatch
from thsdos.front.session.actions import Action, Answer, AnyAction, By, NotNow, Weight
from thsdos.front.session.alarm import Alarm
from thsdos.front.startup import resume
from thsdos.front.startup.command import Command
from thsdos.front.startup.options import Options, ViewName
from thsdos.pc import keys
from thsdos.pc.errands import Stop
from thsdos.pc.printing.printout import Printout
from thsdos.pc.refusal import Refusal
from thsdos.pc.speaker import Speaker

if TYPE_CHECKING:
    from thsdos.front.review.trial import Trial

HOST = None  # as a seat: whoever is at this keyboard
WATCHER = -1  # and a guest who has none
_GIVE_UP: AnyAction = Action(
    "give up",
    lambda session, _: session.end_trial() or "Back in the review.",
    keys=(keys.ESCAPE, "Q", keys.F4),
    label="Back to the review",
    usage="give up goes back to the review.",
    applies=lambda session: session.trial,
    by=By.ANYONE,
)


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

    def show_guests(self) -> None: ...

    def act(self, name: str, given: Any, *, agreed: Weight) -> None: ...


News = Callable[[Onlooker], object]


class PartyLike(Protocol):
    """What a session and its loop need of the guests, who are in `guests/party.py`."""

    trouble: str

    def announce(self, news: News, teller: "AnySession") -> None: ...

    def proclaim(self, words: str) -> None: ...

    def holds(self, seat: int) -> bool: ...

    def move_on(self, match: Any) -> None: ...

    def ask_consent(self, seat: int | None, action: str, given: Any, deed: str) -> str: ...

    @property
    def is_deciding(self) -> bool: ...

    def question_for(self, seat: int | None) -> str: ...

    @property
    def seconds_left(self) -> float | None: ...

    def steps(self) -> Iterator[Callable[[], object]]: ...

    def give_way(self) -> None: ...

    def show(self, interrupted: Callable[[], object] = ...) -> None: ...

    def close(self, for_good: bool) -> None: ...


class Session(Generic[SomeMatch]):
    view: Onlooker

    def __init__(
        self,
        game: Command[SomeMatch],
        table: Sequence[AnyAction],
        options: Options,
        match: SomeMatch,
        warn: Callable[[str], None],
        wake: Callable[[], None] = lambda: None,
        keeper: Keeper[SomeMatch] | None = None,
    ) -> None:
        """A guest's session is given the host's `keeper`."""
        self.game, self.options, self.disk, self.warn = game, options, options.disk, warn
        self.table = {action.name: action for action in (*table, _GIVE_UP)}
        self.trial: Trial[SomeMatch] | None = None
        self.keeper = keeper or Keeper(match, game.migrate, warn)
        self.wake = wake
        self.party: PartyLike | None = None
        self.speaker = Speaker(options.sound, wake)
        self.timer = Alarm()  # for an action that goes on by itself
        self.running = True

    @property
    def match(self) -> SomeMatch:
        return self.trial.match if self.trial else self.keeper.match

    @property
    def seat(self) -> int | None:
        return HOST

    @property
    def is_a_guests(self) -> bool:
        return self.seat is not HOST

    @property
    def question(self) -> str:
        """What another player is waiting for this one to agree to."""
        return self.party.question_for(self.seat) if self.party else ""

    @property
    def computer_waits(self) -> bool:
        """For the answer to a request, which would lapse with its move."""
        return bool(self.party and self.party.is_deciding and self.match.computers_level)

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
        if self.trial:
            is_advice = action.name in ("hint", "review")
            return action.by in (By.PLAYER_TO_MOVE, By.ANYONE) and not is_advice
        if self.seat == WATCHER:
            return action.by == By.ANYONE
        return self.seat is HOST or action.by != By.HOST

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
            waits = self._awaits_consent(seat, action, given) if agreed < Weight.CONSENT else ""
            said = waits or action.run(self, given) or ()
        except Refusal as refusal:
            return Answer(refusal=refusal)
        finally:
            self.keeper.record()
        return Answer([line for line in ([said] if isinstance(said, str) else said) if line])

    def _awaits_consent(self, seat: int | None, action: AnyAction, given: Any) -> str:
        if self.party and (deed := action.consent(self, given)):
            return self.party.ask_consent(seat, action.name, given, deed)
        return ""

    def why_not_move(self, seat: int | None) -> str:
        position = self.match.position
        if self.trial or seat is HOST and not self.party:
            return ""
        if self.computer_waits:
            return "The computer is waiting for the players to agree."
        whose = f"It is {self.match.names[position.player]}'s turn"
        if seat is HOST:
            is_a_guests = self.party and self.party.holds(position.player) and not position.over
            return f"{whose}, on another device." if is_a_guests else ""
        if seat == WATCHER:
            return "You are watching."
        if position.over:
            return "The game is over."
        return "" if seat == position.player else f"{whose}."

    def check(self, seat: int | None, action: AnyAction) -> None:
        if seat is not HOST and action.by == By.HOST:
            raise Refusal("Only the host can do that.")
        needs_a_turn = action.by == By.PLAYER_TO_MOVE or action.by == By.PLAYER and seat == WATCHER
        if needs_a_turn and (whose := self.why_not_move(seat)):
            raise Refusal(whose)
        if not self.allows(action):
            raise NotNow("This is only a try. Esc goes back to the review.")
        if why := action.unless(self):
            raise NotNow(why)

    def announce(self, news: News) -> None:
        """To every view of the match."""
        if self.party and not self.trial:
            self.party.announce(news, self)
        else:
            news(self.view)

    def hear(self, news: News, teller: "AnySession") -> None:
        if not self.trial:
            news(self.view)

    def play(self, move: Any) -> None:
        self.match.play(move)
        if not (outcome := self.trial and self.trial.judge()):
            self.announce(lambda view: view.moved(move))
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
        if self.party:
            self.party.move_on(match)
        notice = resume.begin(self.game.command, self.keeper, match)
        self.announce(lambda view: view.begun())
        return notice

    def how_to(self, name: str) -> str:
        """The key or the command for an action, to begin a sentence with."""
        return f"Typing {name}" if self.view.name == ViewName.LINES else self.table[name].key_name

    def quit(self) -> None:
        self.running = False

    @property
    def quitting_ends_the_links(self) -> bool:
        """They last as long as there is a game to come back to, even one with no move yet."""
        match = self.keeper.match
        return match.position.over and not match.worth_resuming

    def on_leaving(self, if_saved: str) -> str:
        """A promise to keep the game is made only while saving works."""
        if trouble := self.keeper.saves.trouble:
            return f"The latest moves would be lost, as they cannot be saved: {trouble}."
        if self.party and (trouble := self.party.trouble):
            return f"The latest changes to the guests would be lost: {trouble}."
        return if_saved

    def part_from_guests(self) -> None:
        if self.party:
            self.party.close(for_good=not self.running and self.quitting_ends_the_links)


AnySession = Session[Any]
Table = Sequence[Action[Session[SomeMatch]]]

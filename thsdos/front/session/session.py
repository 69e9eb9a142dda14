"""One player's run of a game. It takes their requests, and tells each view what it may hear."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any, Generic, Protocol, TypeVar

from thsdos.engine.keeper import Keeper
from thsdos.engine.match import SomeMatch
from thsdos.front.session.actions import Action, AnyAction, By, NotNow, Question, nothing
from thsdos.front.session.alarm import Alarm
from thsdos.front.session.events import (
    Announcement,
    Event,
    ForHost,
    Moved,
    Result,
    Sentence,
    Show,
    Tip,
    is_public,
)
from thsdos.front.session.requests import Confirmed, Request
from thsdos.front.startup import resume
from thsdos.front.startup.game import Game
from thsdos.front.startup.options import Options, ViewName
from thsdos.pc.disk import CannotWrite
from thsdos.pc.errands import Cancelled, Errands, Stop
from thsdos.pc.refusal import Refusal
from thsdos.pc.speaker import Speaker

if TYPE_CHECKING:
    from thsdos.front.review.trial import Trial
    from thsdos.front.review.walkthrough import Walkthrough

Found = TypeVar("Found")
Task = Callable[[], object]
Done = Callable[[Sequence[Sentence]], object]

HOST = None  # as a seat: whoever is at this keyboard
WATCHER = -1  # and a guest who has none
REMIND: AnyAction = Action("remind", lambda *_: Show.REMINDER, typed=False, by=By.ANYONE)


class ViewLike(Protocol):
    """What a session needs of its view. See `view.py`."""

    def prompt_for(self, request: Request) -> Task | None: ...

    def show(self, events: Sequence[Event]) -> None: ...

    def ask(self, question: Question, yes: Task, no: Task) -> None: ...

    def refused(self, refusal: Refusal) -> None: ...

    def cannot_write(self, refusal: CannotWrite, retry: Task, aborted: Task) -> None: ...


class PartyLike(Protocol):
    """What a session and its loop need of the guests. See `guests/party.py`."""

    trouble: str

    @property
    def sessions(self) -> "list[AnySession]": ...

    def announce(self, words: str) -> None: ...

    def holds(self, seat: int) -> bool: ...

    def is_away(self, seat: int) -> bool: ...

    def move_on(self, match: Any) -> None: ...

    def ask_consent(self, seat: int | None, request: Request, deed: str) -> str: ...

    @property
    def is_deciding(self) -> bool: ...

    def question_for(self, seat: int | None) -> str: ...

    @property
    def seconds_left(self) -> float | None: ...

    def steps(self) -> Iterator[Task]: ...

    def give_way(self) -> None: ...

    def show(self, interrupted: Task = ...) -> None: ...

    def close(self, for_good: bool) -> None: ...


class Session(Generic[SomeMatch]):
    view: ViewLike

    def __init__(
        self,
        game: Game[SomeMatch],
        options: Options,
        match: SomeMatch,
        warn: Callable[[str], None],
        wake: Callable[[], None] = nothing,
        host: "Session[SomeMatch] | None" = None,
    ) -> None:
        """A guest's is given the `host`'s, whose match it shares."""
        self.game, self.options, self.disk = game, options, options.disk
        self.warn, self.wake, self.host = warn, wake, host or self
        self.keeper: Keeper[SomeMatch] = host.keeper if host else Keeper(match, game.migrate, warn)
        self.party: PartyLike | None = host.party if host else None
        self.review: Walkthrough | None = None
        self.trial: Trial[SomeMatch] | None = None
        self.speaker = Speaker(options.sound, wake)
        self.thinking = Errands(wake)
        self.timer = Alarm()  # for an action that goes on by itself
        self.running = True
        self.asked_at = 0.0  # when a guest's request arrived, by `time.perf_counter`
        self._events: list[Event] = []  # that have yet to be delivered

    @cached_property
    def table(self) -> dict[str, AnyAction]:
        """A screen of 1988 needs none of them until its first key."""
        return self.tabled([*self.game.actions(), REMIND])

    def tabled(self, actions: Sequence[AnyAction]) -> dict[str, AnyAction]:
        """By name, and as they are for this player."""
        if self.host is not self:
            actions = [one.but(**one.for_guests) if one.for_guests else one for one in actions]
        return {action.name: action for action in actions}

    @property
    def match(self) -> SomeMatch:
        return self.trial.match if self.trial else self.keeper.match

    @property
    def seat(self) -> int | None:
        return HOST

    @property
    def question(self) -> str:
        """What another player is waiting for this one to agree to."""
        return self.party.question_for(self.seat) if self.party else ""

    @property
    def computer_waits(self) -> bool:
        """For the answer to a request, which would lapse with its move."""
        return bool(self.party and self.party.is_deciding and self.match.computers_level)

    def offered(self, view: ViewName) -> list[AnyAction]:
        """Those that the view has, under the rules in play."""
        return [one for one in self.table.values() if one.is_in(view) and one.applies(self)]

    def actions(self, view: ViewName) -> list[AnyAction]:
        return list(filter(self.allows, self.offered(view)))

    def allows(self, action: AnyAction) -> bool:
        """While a move is tried again, one may only move and look."""
        if self.trial:
            return action.by in (By.PLAYER_TO_MOVE, By.ANYONE) and not action.spoils_a_try
        if self.seat == WATCHER:
            return action.by == By.ANYONE
        return self.seat is HOST or action.by != By.HOST

    def do(self, request: Request, done: Done | None = None, otherwise: Task = nothing) -> None:
        """Carry out a request, and show what comes of it.

        `done` shows its sentences in a way of its own. If it is not done, `otherwise` follows.
        """
        try:
            question = self._attempt(request)
            sentences = self.deliver(hold_sentences=bool(done))
        except Refusal as refusal:
            self.deliver()
            if isinstance(refusal, CannotWrite):
                retry = partial(self.do, request, done, otherwise)
                self.view.cannot_write(refusal, retry, otherwise)
            else:
                self.view.refused(refusal)
                otherwise()
            return
        if question:
            self._ask(question, request._replace(confirmed=question.needs), done, otherwise)
        elif done:
            done(sentences)

    def _ask(self, question: Question, again: Request, done: Done | None, otherwise: Task) -> None:
        def declined() -> None:
            self.hear([question.if_declined])
            if question.if_no is None:
                otherwise()
            else:
                self.do(again._replace(argument=question.if_no), done, otherwise)

        self.view.ask(question, partial(self.do, again, done, otherwise), declined)

    def _attempt(self, request: Request) -> Question | None:
        """With a question, nothing has been done."""
        action, before = self.table[request.action], self.keeper.match.position
        if request.confirmed and not self.allows(action):
            self.end_trial()
        self.check(action)
        if prompt := self.view.prompt_for(request):
            prompt()
            return None
        argument = "" if request.argument is None else request.argument
        if action.read and isinstance(argument, str):
            argument = action.read(self, argument)
        for question in action.ask_first(self, argument) or ():
            if question.needs > request.confirmed:
                return question
        is_own = request.confirmed < Confirmed.BY_EVERYONE
        deed = is_own and self.party and action.consent(self, argument)
        asking = request._replace(argument=argument)
        try:
            waits = self.party and deed and self.party.ask_consent(self.seat, asking, deed)
            self.emit(waits or action.run(self, argument))
        finally:
            self.keeper.record()
        if self.review and is_own and self.keeper.match.position is not before:
            self.close_review()
        return None

    def why_not_move(self, seat: int | None) -> str:
        position = self.match.position
        if self.trial or seat is HOST and not self.party:
            return ""
        if self.computer_waits:
            return "The computer is waiting for the players to agree."
        whose = f"It is {self.match.names[position.player]}'s turn"
        if seat is HOST:
            if position.over or not (self.party and self.party.holds(position.player)):
                return ""
            is_away = self.party.is_away(position.player)
            return (
                f"{whose}, but their phone has gone." if is_away else f"{whose}, on another device."
            )
        if seat == WATCHER:
            return "You are watching."
        if position.over:
            return "The game is over."
        return "" if seat == position.player else f"{whose}."

    def check(self, action: AnyAction) -> None:
        seat = self.seat
        if seat is not HOST and action.by == By.HOST:
            raise Refusal("Only the host can do that.")
        needs_a_turn = action.by == By.PLAYER_TO_MOVE or action.by == By.PLAYER and seat == WATCHER
        if needs_a_turn and (whose := self.why_not_move(seat)):
            raise Refusal(whose)
        if not self.allows(action):
            raise NotNow(Tip("This is only a try.", "give up", "goes back to the review."))
        if why := action.unless(self):
            raise NotNow(why)

    def emit(self, result: Result) -> None:
        """Keep what has happened until it is delivered."""
        events: Any = result if isinstance(result, list | Iterator) else [result]
        for event in events:
            if event:
                self._events.append(event)

    def deliver(self, hold_sentences: bool = False) -> list[Sentence]:
        """Tell each event to those who may hear it. Return any sentences that were held back."""
        if not self._events:
            return []
        events, self._events, host = self._events, [], self.host
        for_host = [one.event for one in events if isinstance(one, ForHost)]
        own = [
            one.event if isinstance(one, ForHost) else one
            for one in events
            if not isinstance(one, Announcement) and (host is self or not isinstance(one, ForHost))
        ]
        held = [one for one in own if hold_sentences and isinstance(one, Sentence)]
        if self.party and not self.trial and (public := list(filter(is_public, own))):
            for other in (host, *self.party.sessions):
                if other is not self and not other.trial:
                    other.hear(public, from_another=True)
        self.hear([one for one in own if not (held and isinstance(one, Sentence))])
        if host is not self:
            host.hear(for_host)
        for news in (one for one in events if isinstance(one, Announcement)):
            self._announce(news)
        return held

    def _announce(self, news: Announcement) -> None:
        if self.party:
            self.party.announce(news.words)
        if news.tune:
            self.speaker.play(news.tune)
        if news.spoken:
            self.speaker.say(news.spoken, news.slowly)

    def hear(self, events: Sequence[Event], from_another: bool = False) -> None:
        self.view.show(events)

    def think(
        self, work: Callable[[Stop], Found], done: Callable[[Found], None], unwanted: Stop
    ) -> None:
        """Do `work` in the background, and give `done` its result unless it is `unwanted`."""

        def stop() -> bool:
            return not self.running or unwanted()

        def attempt() -> list[Found]:
            with suppress(Cancelled):
                return [] if stop() else [work(stop)]
            return []

        def report(results: list[Found]) -> None:
            if results and not stop():
                done(results[0])

        self.thinking.start(attempt, report)

    def play(self, move: Any) -> None:
        self.match.play(move)
        if not (outcome := self.trial and self.trial.judge()):
            self.emit(Moved(move))
            return
        found, words = outcome
        if found:
            self.end_trial()
        self.emit(words)

    def end_trial(self) -> None:
        if self.trial:
            self.trial = None
            self.emit(Show.REVIEW)

    def close_review(self) -> None:
        self.review = None
        self.emit(Show.REVIEW)

    def follow_up(self) -> None:
        """After anything that may have changed the position, and before it is shown."""
        self.deliver()
        if (move := self.match.automatic_move) is not None:
            self.play(move)
            self.deliver()
        self.match.about_to_be_shown()

    def begin(self, match: SomeMatch) -> str:
        """Go on to another game, and say what became of the one that is left, if that matters."""
        self.timer.cancel()
        if self.party:
            self.party.move_on(match)
        notice = resume.begin(self.game.command, self.keeper, match)
        self.emit(Show.NEW_GAME)
        return notice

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

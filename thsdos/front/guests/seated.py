"""The page of a guest at a table. Each game's `views/page.py` adds its board."""

from abc import abstractmethod
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager
from functools import partial
from typing import Any
from zlib import crc32

import htpy as h
from htpy import Node

from thsdos.engine.match import Advice, SomeMatch
from thsdos.engine.review import Verdict, unwatched
from thsdos.front.guests.html import button, carried, choices, panel, words, written
from thsdos.front.guests.session import GuestSession
from thsdos.front.guests.view import CLOSE, MORE, GuestView, asking
from thsdos.front.review import commentary
from thsdos.front.review import page as review_page
from thsdos.front.review.actions import judged
from thsdos.front.review.walkthrough import SUMMARY, Walkthrough
from thsdos.front.session.events import Event, ForAll, Show, Thought, is_public
from thsdos.front.session.requests import Request
from thsdos.front.session.session import WATCHER, Task
from thsdos.pc.errands import Cancelled, Result, Stop
from thsdos.pc.refusal import Refusal
from thsdos.pc.speaker import FANFARE

YOUR_TURN = [(784, 0.1), (1047, 0.2)]


class Seated(GuestView[SomeMatch]):
    def __init__(
        self, session: GuestSession[SomeMatch], turn_to_think: AbstractContextManager[object]
    ) -> None:
        super().__init__(session)
        self._turn_to_think = turn_to_think
        self._latest = self._question_told = ""  # what has just happened, and what is asked
        self._position_told: object = None
        self._had_the_turn = False
        self._being_judged: Walkthrough | None = None

    def opening(self) -> list[str]:
        self._position_told, self._question_told = None, ""
        return list(self.narrator.board(self.match))

    @abstractmethod
    def board(self, match: SomeMatch, verdict: Verdict | None) -> Node:
        """With a verdict, as the review shows it."""

    @abstractmethod
    def player(self, match: SomeMatch, seat: int, name: Node, classes: str) -> Node: ...

    @abstractmethod
    def move_buttons(self) -> list[Node]:
        """For the bar, while the game goes on."""

    @abstractmethod
    def next_step(self) -> str:
        """A few words for the player to move."""

    @abstractmethod
    def outcome(self) -> tuple[list[int], str]:
        """The winners, and a sentence."""

    @abstractmethod
    def point_at(self, move: Any) -> None: ...

    @property
    def has_the_turn(self) -> bool:
        session = self.session
        is_at_the_board = bool(session.trial) or not session.review
        return is_at_the_board and not session.why_not_move(session.seat)

    def request(self, action: str, argument: object = None) -> str | None:
        """For a button. It holds until the game moves on, and is None if it would be refused."""
        session, match = self.session, self.match
        try:
            session.check(session.table[action])
        except Refusal:
            return None
        now = match.token, len(match.log), match.log[-2:], session.question
        return carried(action, argument, f"{crc32(repr(now).encode()):x}")

    def hint_button(self) -> Node:
        return None if self.session.trial else button("Hint", self.request("hint"))

    def menu(self) -> list[Node]:
        offers = {"Undo": "undo", "Review": "review", "Take a seat": "sit"}
        table, session = self.session.table, self.session
        return [
            button(label, self.request(one))
            for label, one in offers.items()
            if table[one].applies(session)
        ]

    def panel(self) -> Node:
        if question := self.session.question:
            yes, no = (carried(one, None, question) for one in ("agree", "disagree"))
            return asking([question, "Do you agree?"], yes, no)
        if self.open_panel == "workings" and (walk := self.session.review) and walk.is_judged:
            lines = [h.p[line] for line in commentary.workings(walk.review)]
            return panel("The workings", lines, choices([CLOSE]))
        return super().panel()

    def game_parts(self) -> dict[str, str]:
        walk = self.session.review
        match: Any = self.match
        if walk and not self.session.trial:
            (heading, news, main, bar), match = review_page.parts(walk), walk.match
            if walk.step != SUMMARY:
                match, moves = walk.match_then, walk.review.moves
                main = self.board(match, moves[walk.step] if walk.step < len(moves) else None)
            top = h.h1[h.span[heading]]
        else:
            news, main, bar = self._latest, self.board(match, None), self._bar
            top = h.h1(class_={"yours": self.has_the_turn})[h.span[self._heading]]
        players = [self._player(match, seat) for seat in range(len(match.seats))]
        return {
            "head": written(h.div(".players")[players]),
            "news": written([top, words(self.notice or news, "notice" if self.notice else "")]),
            "main": written(main),
            "bar": written(bar),
        }

    def _player(self, match: SomeMatch, seat: int) -> Node:
        party, name = self.session.party, match.names[seat]
        if seat == self.session.seat:
            return self.player(match, seat, h.bdi[h.b["You"], ", ", h.bdi[name]], "you")
        if party and party.is_away(seat):
            return self.player(match, seat, h.bdi[h.b["Gone"], " ", h.bdi[name]], "gone")
        return self.player(match, seat, h.bdi[name], "")

    @property
    def _heading(self) -> str:
        session = self.session
        if session.trial:
            return "Try again"
        if self.match.position.over:
            winners, sentence = self.outcome()
            return "You win!" if winners == [session.seat] else sentence
        if self.has_the_turn:
            return f"Your turn: {self.next_step()}"
        whose = f"\u2068{self.match.names[self.match.position.player]}\u2069's turn"
        return f"Watching: {whose}" if session.seat == WATCHER else whose

    @property
    def _bar(self) -> list[Node]:
        session = self.session
        if session.trial:
            return [*self.move_buttons(), button("Back to the review", carried("give up"))]
        if session.table["sit"].applies(session):
            return [button("Take a seat", self.request("sit"), "main"), MORE]
        if self.match.position.over:
            next_game = button("Next game", self.request("new"), "main")
            return [next_game, button("Review", self.request("review")), MORE]
        return [MORE] if session.seat == WATCHER else [*self.move_buttons(), MORE]

    def pick(self, request: Request) -> None:
        self.open_panel = ""
        self.session.close_review()

    def catch_up(self) -> None:
        session, position = self.session, self.match.position
        if self._position_told is not position:
            self._position_told = position
            self.narrator.next_step()
        if session.question not in ("", self._question_told):
            self.say(f"{session.question} Type agree or disagree.")
            self.tune = YOUR_TURN
        self._question_told = session.question
        is_to_move = not (session.trial or session.why_not_move(session.seat))
        if is_to_move and not self._had_the_turn:
            self.tune = YOUR_TURN
        self._had_the_turn = is_to_move or self._had_the_turn and bool(session.trial)
        self.title = f"{'Your turn: ' * is_to_move}{session.game.title}"
        session.thinking.set_going()

    def show(self, events: Sequence[Event]) -> None:
        if not any(map(is_public, events)):
            super().show(events)
            return
        self.notice, before, self.unsaid = "", self.unsaid, []
        super().show(events)
        self._latest, self.unsaid = " ".join(self.unsaid[:1]), before + self.unsaid
        if self.match.position.over and not self.session.trial:
            winners, sentence = self.outcome()
            self._latest = sentence if winners == [self.session.seat] else self._latest
            self.tune = FANFARE if self.session.seat in winners else ()

    def happened(self, event: Event) -> None:
        walk, position = self.session.review, self.match.position
        if isinstance(event, Thought):
            self.notice = "Thinking..."
            self._think(event.work, self._advise, lambda: self.match.position is not position)
        elif isinstance(event, ForAll):
            self.notify(event.words)
        elif event is not Show.REVIEW:
            super().happened(event)
        elif walk and not walk.is_judged and walk is not self._being_judged:
            self._being_judged = walk
            work = partial(self.session.game.reviewer(), walk.match, unwatched)
            self._think(
                work, partial(judged, self.session, walk), lambda: self.session.review is not walk
            )

    def _think(
        self, work: Callable[[Stop], Result], done: Callable[[Result], None], unwanted: Stop
    ) -> None:
        def in_turn(stop: Stop) -> Result:
            with self._turn_to_think:
                if stop():
                    raise Cancelled
                return work(stop)

        self.session.think(in_turn, done, unwanted)

    def _advise(self, advice: Advice) -> None:
        self.notify(advice.words)
        if advice.move is not None:
            self.point_at(advice.move)

    def chores(self) -> Iterator[Task]:
        while reports := self.session.thinking.reports:
            yield partial(self._report, reports.popleft())

    def _report(self, report: Task) -> None:
        try:
            report()
        except Refusal as refusal:
            self.session.close_review()
            self.refused(refusal)

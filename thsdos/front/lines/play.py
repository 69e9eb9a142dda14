"""The loop of the lines view: read a line, find its action, and say what follows."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any

from thsdos.engine.match import AnyMatch, computers_thought
from thsdos.engine.saves import Saved
from thsdos.engine.seats import checked_name
from thsdos.front.guests.start import start_sharing
from thsdos.front.lines.conversation import Conversation
from thsdos.front.lines.view import AnyLinesView
from thsdos.front.session.alarm import soonest
from thsdos.front.session.reading import read_line
from thsdos.front.session.session import Session, Task
from thsdos.front.startup import daily, resume
from thsdos.front.startup.game import AnyGame
from thsdos.front.startup.options import Options, ViewName
from thsdos.pc.errands import Errands, never
from thsdos.pc.refusal import Refusal
from thsdos.pc.terminal import console


def play_in_lines(game: AnyGame, options: Options, match: AnyMatch) -> int:
    return Loop(game, options, match).run()


class Loop:
    def __init__(self, game: AnyGame, options: Options, match: AnyMatch) -> None:
        self._game = game
        self._talk, self._woken = Conversation(self._save, self._meanwhile), threading.Event()
        self.session = Session(game, options, match, self._talk.say, self._woken.set)
        self._question_told = ""
        self._view: AnyLinesView = game.view(ViewName.LINES)(self.session, self._talk)
        self.session.view = self._view
        self._game_is_chosen = False

    def run(self) -> int:
        try:
            with suppress(EOFError):
                self._open()
                while self.session.running:
                    try:
                        self._take(partial(self._enter, self._talk.ask()))
                    except Refusal as too_long:
                        self._view.refused(too_long)
            self._talk.flush()
        finally:
            self.session.part_from_guests()
            self.session.quit()
            unfiled = self.session.keeper.close()
        self._talk.flush()  # what went wrong in filing the last game
        for line in unfiled:
            console.complain(line)
        return 1 if unfiled else 0

    def _save(self) -> None:
        if self.session.running and self._game_is_chosen:
            self.session.keeper.record()
            self.session.keeper.filing.set_going()

    def _open(self) -> None:
        session, keeper, say = self.session, self.session.keeper, self._talk.say
        say(f"{self._game.title}. Type help for the rules and commands.")
        keeper.file_leftovers()
        if session.match.is_daily:
            resumed = daily.sit_down(session, self._who_is_playing())
            say(resume.pass_over(self._game, keeper, session.options))
        elif saved := self._chosen_save():
            resume.resume(self._game, keeper, session.options, saved)
            say(f"Resumed: {saved.match.description}.")
            resumed = True
        else:
            say(resume.pass_over(self._game, keeper, session.options))
            resumed = False
        self._game_is_chosen = True
        session.match.about_to_be_shown()
        if session.match.is_daily:
            say(daily.greeting(session.match, resumed))
        self._view.start(resumed)
        start_sharing(session)
        session.follow_up()
        self._go_on()

    def _who_is_playing(self) -> str | None:
        """A script is not asked: its first line is a move."""
        if not (self._talk.at_terminal and daily.needs_a_name(self.session)):
            return None
        people = daily.names_known(self.session)
        known = {str(n): name for n, name in enumerate(people, 1)}
        listed = (f"{n}. {name}{people[name] and ', '}{people[name]}" for n, name in known.items())
        self._view.tell([daily.WHO, *listed])
        ways = "a number or a new name" if known else "your name"
        while True:
            try:
                answer = self._talk.ask(f"Type {ways}, or an empty line for none.")
                return known.get(answer) or checked_name(answer)
            except Refusal as refusal:
                self._view.refused(refusal)

    def _chosen_save(self) -> Saved[Any] | None:
        talk, options = self._talk, self.session.options
        if listed := resume.listed(self.session.keeper, options):
            return listed
        if not (talk.at_terminal or options.resume):
            return None
        offered = resume.saves_to_offer(self.session.keeper, options)
        if not offered:
            if options.resume:
                talk.say(resume.NONE_TO_RESUME)
            return None
        if not talk.at_terminal:
            return offered[0]
        if not options.resume:
            kind = "Unfinished game" if offered[0].match.unfinished else "Kept from last time"
            wanted = talk.confirm(f"{kind}: {resume.label(offered[0])}. Resume it?")
            return offered[0] if wanted else None
        numbered = {str(number): saved for number, saved in enumerate(offered, 1)}
        for number, saved in numbered.items():
            talk.say(f"{number}. {resume.label(saved)}")
        return numbered.get(talk.ask("Resume which game? Type its number, or new.") or "1")

    @contextmanager
    def _meanwhile(self) -> Iterator[None]:
        """While this thread only waits for a line, another sees to the timer and the guests."""
        timer, party = self.session.timer, self.session.party
        if not (timer.is_set or party):
            yield
            return
        typed, ended, errands = threading.Event(), threading.Event(), Errands()

        def is_wanted() -> bool:
            return not typed.is_set() and (timer.is_set or bool(party) and not ended.is_set())

        def attend() -> None:
            while is_wanted():
                self._woken.clear()
                self._attend_once(typed.is_set)
                if is_wanted():
                    self._woken.wait(
                        soonest(timer.seconds_left, party.seconds_left if party else None)
                    )

        errands.start(attend)
        errands.set_going()
        try:
            yield
        except EOFError:
            if not self._talk.at_terminal:
                ended.set()
                self._woken.set()
                errands.wait(None)  # a script that has asked for calls wants to see them through
            raise
        finally:
            typed.set()
            self._woken.set()
            errands.wait(None)
            for report in errands.reports:
                report()

    def _attend_once(self, interrupted: Callable[[], bool]) -> None:
        if self.session.timer.seconds_left == 0:
            self._take(self.session.timer.ring)
        if party := self.session.party:
            for step in party.steps():
                self._take(step)
            party.show(interrupted)

    def _enter(self, line: str) -> None:
        request = read_line(line, self.session)
        if not self._view.interrupted(request, is_empty=not line):
            self.session.do(request)

    def _take(self, step: Task) -> None:
        session, before = self.session, self.session.keeper.match.position
        try:
            step()
            session.follow_up()
            if session.running and session.keeper.match.position is not before:
                self._go_on()
        except Refusal as refusal:
            session.deliver()
            self._view.refused(refusal)
        if (question := session.question) not in ("", self._question_told):
            self._talk.say(f"{question} Type agree or disagree.")
        self._question_told = question
        self._talk.flush()
        # A script waits for the voice, or it would be gone before a word was heard.
        speaker = session.speaker
        (speaker.start_waiting_sounds if self._talk.at_terminal else speaker.finish)()

    def _go_on(self) -> None:
        while think := computers_thought(self.session.match):
            self._talk.flush()
            self.session.play(think(never))
            self.session.deliver()
        if self.session.match.position.over and (lines := daily.result_lines(self.session)):
            self._view.tell([*lines, daily.HAND_ON] if self._talk.at_terminal else lines)
        self._view.next_step()

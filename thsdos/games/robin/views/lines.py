"""ROBIN in plain lines."""

from functools import cached_property

from thsdos.front import resume
from thsdos.front.lines.view import Command, Words
from thsdos.games.robin import claims, reports
from thsdos.games.robin.announcing import (
    NO_VOICE,
    Announcer,
    no_win_yet,
    playing_for,
    unused_letters,
)
from thsdos.games.robin.cards import listed, read_cards
from thsdos.games.robin.match import ALL_CALLED, RobinMatch
from thsdos.games.robin.notation import BALL, read_ball
from thsdos.games.robin.pattern_file import all_patterns, find_pattern
from thsdos.games.robin.patterns import squares_of
from thsdos.games.robin.printing import pages_of_cards
from thsdos.games.robin.reports import printed_record, record_lines
from thsdos.games.robin.rules import NUMBERS, Call, named, numbers_under
from thsdos.games.robin.state import Stage
from thsdos.pc.printing.printer import declined
from thsdos.pc.refusal import Refusal
from thsdos.pc.speaker import Speaker


def _switched(word: str, now: bool) -> bool:
    if word.lower() not in ("", "on", "off"):
        raise Refusal("Say on or off.")
    return word.lower() == "on" if word else not now


class RobinWords(Words[RobinMatch]):
    rules = (
        "This is the caller for bingo. The numbers 1 to 75 stand under five letters, fifteen to "
        "each. Five in a row, a column or a diagonal of a card wins, unless you change the pattern."
    )

    @cached_property
    def _announcer(self) -> Announcer:
        return Announcer(Speaker(self.options.sound, lambda: None))

    @property
    def commands(self) -> dict[str, Command]:
        return {
            "call": Command(self._call, "call, or an empty line, calls a number."),
            "repeat": Command(lambda _: self._repeat(), "repeat says the last call again."),
            "called": Command(lambda _: self._called(), "called lists the calls in order."),
            "check": Command(self._check, "check 57 checks that card, or a list of numbers."),
            "cards": Command(self._cards, "cards 1-60 says which cards are in play."),
            "winners": Command(lambda _: self._winners(), "winners lists those that have won."),
            "away": Command(lambda _: self._away(), "away says how many are one number away."),
            "pattern": Command(self._pattern, "pattern describes it; pattern kite changes it."),
            "patterns": Command(lambda _: self._patterns(), "patterns lists them all."),
            "skip": Command(self._skip, "skip on, or off, leaves out the pattern's empty columns."),
            "next": Command(lambda _: self._next(), "next goes on to the next prize or game."),
            "programme": Command(lambda _: self._programme(), "programme lists the games."),
            "record": Command(lambda _: self._record(), "record says the evening's record."),
            "print": Command(self._print, "print 12, print 1-60 or print record uses the printer."),
            "speech": Command(self._speech, "speech on, or off, reads the calls aloud."),
            "cage": Command(self._cage, "cage on, or off, is for drawing real balls."),
            "": Command(
                self._ball, "With a cage, type each ball, such as 42, with its letter if you like."
            ),
        }

    def is_move(self, line: str) -> bool:
        return super().is_move(line) or bool(BALL.fullmatch(line))

    def may_start_anew(self) -> bool:
        match = self.match
        to_come = match.state.stages[match.state.stage + bool(match.stage_wins) :]
        if not (match.finished and to_come and match.is_planned):
            return True
        return self._may_leave(to_come[0], "the next game")

    def _may_leave(self, stage: Stage, ahead: str) -> bool:
        return self.talk.confirm_or_go_on(f"{no_win_yet(stage)} Go on to {ahead}?")

    def start(self, resumed: bool) -> None:
        if self.match.state.speak and not self._announcer.voice:
            self.say(NO_VOICE)
        if self.match.moves:
            self._say_stage()

    def leave(self) -> None:
        if self.match.all_played:
            self.keeper.put_away()

    def obvious(self) -> None:
        if self.match.state.cage:
            raise Refusal("Type the ball's number, or cage off.")
        if not (call := self.match.call()):
            raise Refusal(ALL_CALLED)
        self.tell(call)

    def tell(self, move: Call) -> None:
        self._repeat()

    def next_step(self) -> None:
        match = self.match
        if match.position.over:
            self.say(f"{ALL_CALLED} Type new or quit.")
        elif not match.moves:
            if match.state.programme or match.stage.pattern != "Line":
                self._say_stage()
            cage = match.state.cage
            self.say("Type each ball's number." if cage else "An empty line calls a number.")

    def board(self) -> None:
        match, called = self.match, self.match.position.called
        if match.moves:
            self._say_stage()
        self.say(f"{len(called)} of {len(NUMBERS)} called.")
        for column, name in enumerate(match.state.letters):
            under = ", ".join(str(number) for number in numbers_under(column) if number in called)
            self.say(f"{name}: {under or 'none'}.")

    def hint(self) -> None:
        self.say("Bingo is all luck, so there is no hint.")

    def taken_back(self, move: Call) -> str:
        return f"Taken back: {self._named(move.number)}."

    def _named(self, number: int) -> str:
        return named(number, self.match.state.letters)

    def _say_stage(self) -> None:
        match = self.match
        self.say(f"{match.heading}. " * match.in_an_evening + playing_for(match))
        if (unused := unused_letters(match)) and not match.state.cage:
            offer = "They are skipped." if match.state.skip else "Type skip to leave them out."
            self.say(f"It needs no numbers under {unused}. {offer}")

    def _speak(self) -> None:
        """A script waits for the voice, or it would be gone before a word was heard."""
        self.talk.flush()
        speaker = self._announcer.speaker
        if self.talk.at_terminal:
            speaker.start_waiting_sounds()
        else:
            speaker.finish()

    def _call(self, ball: str) -> None:
        if ball:
            self._ball(ball)
        else:
            self.obvious()

    def _ball(self, text: str) -> None:
        if not self.match.state.cage:
            raise Refusal("To check a card, type check and its number. For real balls, cage on.")
        self.play(read_ball(text, self.match.state.letters))

    def _repeat(self) -> None:
        self._announcer.latest_call(self.match)
        called = self.match.position.called
        self.say(f"Call {len(called)}: under the {self._named(called[-1])}.")
        self._speak()

    def _called(self) -> None:
        self.say((", ".join(map(self._named, self.match.position.called)) or "None yet") + ".")

    def _check(self, claim: str) -> None:
        verdict, prize = claims.settle(self.match, claim), self.match.stage.prize
        self.say(f"{verdict.words} {verdict.timing}".strip())
        if verdict.wins and prize:
            self.say(f"Prize: {prize}")
        if verdict.wins and self.match.state.programme and self.match.all_played:
            self.say("That was the last prize. For the record on paper, type print record.")
        self._announcer.verdict(self.match, verdict)
        self._speak()

    def _cards(self, cards: str) -> None:
        if cards:
            self.match.state.cards = listed(read_cards(cards))
        self._require_cards()
        self.say(f"Cards in play: {self.match.state.cards}.")

    def _require_cards(self) -> None:
        if not self.match.state.cards:
            raise Refusal("First say which cards are in play, such as: cards 1-60")

    def _winners(self) -> None:
        self._require_cards()
        for line in reports.winners(self.match):
            self.say(line)

    def _away(self) -> None:
        self._require_cards()
        self.say(f"{reports.one_away(self.match)}.")

    def _pattern(self, name: str) -> None:
        match = self.match
        if name:
            pattern = find_pattern(name, match.state.own_patterns)
            if not match.leaves_prize(pattern) or self._may_leave(match.stage, pattern.name):
                match.play_for(pattern)
        self._say_stage()
        if not name:
            shape, *others = match.pattern.shapes
            self.say(f"One of {len(others) + 1} ways:" * bool(others))
            for row in range(5):
                marked = [match.state.letters[n % 5] for n in squares_of(shape) if n // 5 == row]
                self.say(f"Row {row + 1}: {', '.join(marked) or 'none'}.")

    def _patterns(self) -> None:
        self.say(", ".join(one.name for one in all_patterns(self.match.state.own_patterns)) + ".")

    def _skip(self, word: str) -> None:
        state = self.match.state
        state.skip = _switched(word, state.skip)
        skipped = unused_letters(self.match) * state.skip
        self.say(f"Skipping {skipped}." if skipped else "Every column is called.")

    def _next(self) -> None:
        match = self.match
        if stage := match.next_stage:
            if not match.prize_unwon or self._may_leave(match.stage, stage.pattern):
                match.go_on(stage)
            self._say_stage()
        elif match.stage_wins or self.talk.confirm(
            "No win has been checked. Go on to the next game?"
        ):
            self.say(resume.begin(match.game, self.keeper, match.next_game()))

    def _programme(self) -> None:
        if not self.match.state.programme:
            raise Refusal("There is no programme. Start with robin --programme FILE.")
        for number, game in enumerate(self.match.state.programme, 1):
            prizes = (one.pattern + f" for {one.prize}" * bool(one.prize) for one in game.stages)
            name = f", {game.name}" * bool(game.name) + " (now)" * (number == self.match.number)
            self.say(f"Game {number}{name}: {'; '.join(prizes)}.")

    def _record(self) -> None:
        for line in record_lines(self.match):
            self.say(line.strip())

    def _print(self, what: str) -> None:
        state, printer = self.match.state, self.options.printer
        if what.lower() == "record":
            printout = printed_record(self.match)
        elif what:
            printout = pages_of_cards(read_cards(what), state.letters, state.title)
        else:
            raise Refusal("Print what? Type print 12, print 1-60 or print record.")
        replace = f"{printer.destination} exists. Replace it?"
        if printer.would_replace and not self.talk.confirm(replace):
            raise Refusal(declined(printer))
        self.say(printer.print(printout))

    def _speech(self, word: str) -> None:
        self._announcer.switch(self.match, _switched(word, self.match.state.speak))
        self.say(f"Speech is {'on' if self.match.state.speak else 'off'}.")

    def _cage(self, word: str) -> None:
        state = self.match.state
        state.cage = _switched(word, state.cage)
        self.say("Type each ball's number." if state.cage else "An empty line calls a number.")

"""YES in plain lines."""

from typing import ClassVar

from thsdos.front.lines.view import Command, Words
from thsdos.front.seating import checked_name
from thsdos.games.yes import saving, stat_file
from thsdos.games.yes.match import YesMatch
from thsdos.games.yes.notation import is_a_score, read_keep, read_score, read_shake
from thsdos.games.yes.rules import (
    BONUS,
    BONUS_FROM,
    SHAKES,
    TOP,
    Move,
    Score,
    Shake,
    Type,
    added,
    score,
    top_total,
)
from thsdos.games.yes.wording import verdict
from thsdos.pc import files
from thsdos.pc.disk import existing_folder
from thsdos.pc.refusal import Refusal
from thsdos.pc.text import counted


class YesWords(Words[YesMatch]):
    rules = (
        "Shake five dice up to three times a turn, then score them in a free space. "
        "A game has one space of each type. Ones to sixes score that face, and 63 there adds 35. "
        "Three of a kind, four of a kind and free space score all the dice. A full house is 25, "
        "a small straight 30, a large straight 40, and yes, five alike, 50. The higher total wins."
    )
    other_words: ClassVar = (
        dict.fromkeys(("roll", "reroll", "re-roll", "throw"), "shake")
        | dict.fromkeys(("hold", "keeping"), "keep")
        | {"stop and score": "score", "using": "score", "stopping": "stop"}
    )

    @property
    def commands(self) -> dict[str, Command]:
        return {
            "shake": Command(
                lambda rest: self.play(read_shake(rest)),
                "shake, roll or an empty line begins a turn.",
            ),
            "keep": Command(
                self._keep, "keep 5 5 5, or hold three 5s, keeps those and shakes the rest."
            ),
            "score": Command(
                self._score,
                "score fives, or score fives 2 for game 2, scores the dice. A letter will do: "
                + ", ".join(f"{kind.key} {kind.words}" for kind in Type)
                + ".",
            ),
            "": Command(
                self._score, "The name alone will do, and so will chance, yahtzee or aces."
            ),
            "stop": Command(lambda _: self._stop(), ""),
            "totals": Command(lambda _: self._totals(), "totals says the totals."),
            "save": Command(lambda _: self._save(), "save adds the totals to the file STAT."),
        }

    def is_move(self, line: str) -> bool:
        return is_a_score(line)

    def start(self, resumed: bool) -> None:
        if self.match.position.shakes:
            self._say_dice()

    def obvious(self) -> None:
        position = self.match.position
        if position.over:
            self.next_step()
        elif position.shakes:
            self._say_dice()
            self._say_offers()
        else:
            self.play(Shake())

    def board(self) -> None:
        position = self.match.position
        for game, column in enumerate(position.sheet):
            free = [kind.words for kind in Type if column[kind] is None]
            listed = "all" if len(free) == len(Type) else ", ".join(free) or "none"
            top = f"{added(column[: len(TOP)])} of {BONUS_FROM} towards the bonus"
            self.say(f"{self._name}{self._in_game(game)}: {top}. Free: {listed}.")
        self._totals()
        if position.shakes:
            self._say_dice()

    def tell(self, move: Move) -> None:
        if isinstance(move, Score):
            self._tell_score(move)
            return
        if self.match.computers_level and any(move.kept):
            self.say(f"{self._name} keeps {' '.join(str(face) for face in move.kept if face)}.")
        self._say_dice()

    def next_step(self) -> None:
        match, position = self.match, self.match.position
        if position.over:
            if position.games > 1:
                self.say("The set: " + verdict(match.names, [sum(row) for row in position.totals]))
            self.say(f"The sheet is full. Type review, {'save, ' * match.fits_stat}new or quit.")
        elif not position.shakes:
            self.say(f"{self._name} to shake.")

    def hint(self) -> None:
        if not self.match.position.shakes:
            raise Refusal("Hints come once the dice have been shaken.")
        from thsdos.games.yes.computer import advisor, teaching

        self.say(teaching.hint(advisor.turn_in(self.match.position), marks=False))

    def leave(self) -> None:
        self.say(saving.unsaved_notice(self.match))

    def taken_back(self, move: Move) -> str:
        dice = " ".join(map(str, self.match.position.dice))
        return f"Taken back. {self._name} has {dice} again."

    @property
    def _name(self) -> str:
        return self.match.names[self.match.position.player]

    def _in_game(self, game: int) -> str:
        return f" in game {game + 1}" * (self.match.position.games > 1)

    def _say_dice(self) -> None:
        position = self.match.position
        left = SHAKES - position.shakes
        shakes = f"{counted(left, 'shake')} left" if left else "No shakes left"
        self.say(f"{self._name} has {' '.join(map(str, position.dice))}. {shakes}.")

    def _say_offers(self) -> None:
        position = self.match.position
        free = [kind for kind in Type if any(column[kind] is None for column in position.sheet)]
        offers = sorted(((score(kind, position.dice), kind) for kind in free), reverse=True)
        listed = ", ".join(f"{kind.words} {points}" for points, kind in offers if points)
        zeros = f"Any of these scores 0: {', '.join(kind.words for kind in free)}."
        self.say(f"These would score: {listed}." if listed else zeros)

    def _tell_score(self, move: Score) -> None:
        before, after = self.match.positions[-2:]
        old, new = (position.sheets[before.player][move.game] for position in (before, after))
        name, points = self.match.names[before.player], score(move.kind, before.dice)
        bonus = top_total(new) - top_total(old) > points
        self.say(
            f"{name} scores {points} for {move.kind.words}{self._in_game(move.game)}"
            f"{f', and the bonus of {BONUS}' * bonus}. Total {sum(after.totals[before.player])}."
        )
        if move.game in after.finished_games:
            outcome = verdict(self.match.names, [row[move.game] for row in after.totals])
            self.say(f"Game {move.game + 1} is over. {outcome}")
            self.say("Type review to go over it, or play on." * (not after.over))

    def _keep(self, faces: str) -> None:
        if not faces:
            raise Refusal("Name the faces to keep, as in keep 5 5 5. shake keeps none.")
        self.play(read_keep(faces, self.match.position))

    def _score(self, words: str) -> None:
        self.play(read_score(words, self.match.position))

    def _stop(self) -> None:
        if not self.match.position.shakes:
            raise Refusal("To leave the game, type quit.")
        self._say_offers()
        self.say("To stop shaking, type score and one of them.")

    def _totals(self) -> None:
        for name, totals in zip(self.match.names, self.match.position.totals, strict=True):
            games = f" By game: {', '.join(map(str, totals))}." * (len(totals) > 1)
            self.say(f"{name}: {sum(totals)}.{games}")

    def _save(self) -> None:
        match, disk = self.match, self.options.disk
        saving.require_two_players(match)
        self.say(saving.unfinished_notice(match))
        questions = ("The first player's name?", "The second player's name?", "The date?")
        *names, date = (
            checked_name(self.talk.ask(f"{question} An empty line means {usual}."), limit) or usual
            for question, usual, limit in zip(
                questions, [*match.names, saving.today()], stat_file.TEXT_LIMITS, strict=True
            )
        )
        while True:
            doubt = saving.foreign_notice(disk)
            if doubt and not self.talk.confirm(f"{doubt} Add the totals to it all the same?"):
                raise Refusal("Not saved.")
            try:
                self.say(saving.save_totals(self.keeper, disk, names, date))
                return
            except OSError as error:
                self.say(f"Cannot write {stat_file.NAME}: {files.cause(error)}.")
            if not (self.talk.at_terminal and (folder := self.talk.ask("Another folder to try?"))):
                raise Refusal("Not saved. The scores are still on the sheet.")
            disk.folder = existing_folder(folder)

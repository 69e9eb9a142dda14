"""YES in plain lines."""

from thsdos.engine.seats import checked_name
from thsdos.front.lines.view import LinesView
from thsdos.front.session.requests import Request
from thsdos.front.session.session import Task
from thsdos.games.yes import saving, wording
from thsdos.games.yes.match import YesMatch
from thsdos.games.yes.rules import (
    BONUS,
    BONUS_FROM,
    SHAKES,
    TOP,
    Move,
    Score,
    Type,
    added,
    score,
    top_total,
)
from thsdos.games.yes.stat_file import TEXT_LIMITS
from thsdos.games.yes.wording import in_game, verdict


def _to_move(match: YesMatch) -> str:
    return match.names[match.position.player]


def _dice(match: YesMatch) -> str:
    dice, left = " ".join(map(str, match.position.dice)), wording.shakes_left(match.position)
    return f"{_to_move(match)} has {dice}. That leaves {left.removesuffix(' left')}."


class Lines(LinesView[YesMatch]):
    rules = (
        "Shake five dice up to three times a turn, then score them in a free space. "
        "A game has one space of each type. Ones to sixes score that face, and 63 there adds 35. "
        "Three of a kind, four of a kind and free space score all the dice. A full house is 25, "
        "a small straight 30, a large straight 40, and yes, five alike, 50. The higher total wins."
    )

    def prompt_for(self, request: Request) -> Task | None:
        is_save = request.action == "save" and isinstance(request.argument, str)
        return self._save if is_save else None

    def start(self, resumed: bool) -> None:
        if self.match.position.shakes:
            self.say(_dice(self.match))

    def remind(self) -> None:
        if self.match.position.shakes:
            self.tell([_dice(self.match), wording.offers(self.match.position)])
        else:
            self.next_step()

    def board(self, match: YesMatch) -> list[str]:
        position, lines = match.position, []
        for game, column in enumerate(position.sheet):
            free = [kind.words for kind in Type if column[kind] is None]
            listed = "all" if len(free) == len(Type) else ", ".join(free) or "none"
            points = added(column[: len(TOP)])
            lacking = f"and {BONUS_FROM - points} more earns the bonus"
            top = (
                f"{points} at the top, {lacking if points < BONUS_FROM else 'so the bonus is won'}"
            )
            lines.append(f"{_to_move(match)}{in_game(position, game)}: {top}. Free: {listed}.")
        lines += wording.totals(match.names, position)
        return [*lines, _dice(match), wording.offers(position)] if position.shakes else lines

    def moved(self, move: Move) -> None:
        match = self.match
        if isinstance(move, Score):
            self._tell_score(move)
            return
        if match.computers_level and any(move.kept):
            self.say(f"{_to_move(match)} keeps {' '.join(map(str, filter(None, move.kept)))}.")
        self.say(_dice(match))
        if match.position.shakes == SHAKES and not match.computers_level:
            self.say(wording.offers(match.position))

    def taken_back(self, move: Move) -> None:
        dice = " ".join(map(str, self.match.position.dice))
        self.say(f"Taken back. {_to_move(self.match)} has {dice} again.")

    def next_step(self) -> None:
        match, position = self.match, self.match.position
        if position.over:
            if position.games > 1:
                self.say("The set: " + verdict(match.names, [sum(row) for row in position.totals]))
            saves = ["save"] if match.fits_stat else []
            self.say(f"The sheet is full. {self.to_type('review', *saves, 'new', 'quit')}")
        elif not position.shakes:
            self.say(f"{_to_move(match)} to shake.")

    def _tell_score(self, move: Score) -> None:
        before, after = self.match.positions[-2:]
        old, new = (position.sheets[before.player][move.game] for position in (before, after))
        name, points = self.match.names[before.player], score(move.kind, before.dice)
        bonus = f", and the bonus of {BONUS}" if top_total(new) - top_total(old) > points else ""
        self.say(
            f"{name} scores {points} for {move.kind.words}{in_game(after, move.game)}{bonus}. "
            f"Total {sum(after.totals[before.player])}."
        )
        if move.game in after.finished_games:
            outcome = verdict(self.match.names, [row[move.game] for row in after.totals])
            game = f"Game {move.game + 1}" if after.games > 1 else "The game"
            self.say(f"{game} is over. {outcome}")
            if not after.over:
                self.say("Type review to go over it, or play on.")

    def _save(self) -> None:
        self.say(saving.unfinished_notice(self.match))
        questions = ("The first player's name?", "The second player's name?", "The date?")
        usual = saving.usual_heading(self.match)
        *names, date = (
            checked_name(self.talk.ask(f"{question} An empty line means {text}."), limit) or text
            for question, text, limit in zip(
                questions, [*usual.names, usual.date], TEXT_LIMITS, strict=True
            )
        )
        self.act("save", saving.Heading(names, date), typed=True)

"""A programme as it is being read, whatever its form, and the checks that it makes sense."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from thsdos.games.robin.bingo.calls import USUAL_BALLS
from thsdos.games.robin.bingo.cards import (
    listed,
    only_one_card,
    read_cards,
    read_letters,
    read_words,
)
from thsdos.games.robin.bingo.kinds import KINDS
from thsdos.games.robin.bingo.kinds.bingo import Bingo
from thsdos.games.robin.bingo.patterns import Pattern
from thsdos.games.robin.bingo.plan import Jackpot, PlannedGame, Stage
from thsdos.games.robin.notation import read_balls
from thsdos.games.robin.programme.prizes import Prize, PrizeReader
from thsdos.games.robin.programme.text_file import Mistakes
from thsdos.pc.refusal import Refusal
from thsdos.pc.text import shortened

MOST_GAMES = 99
MOST_STAGES = 9
MOST_JACKPOTS = 3  # for one pattern
MOST_MISTAKES = 100
_TOO_MANY = f"a game may have {MOST_STAGES} patterns at most"


@dataclass
class Programme:
    games: list[PlannedGame] = field(default_factory=list)
    title: str = ""
    cards: str = ""
    letters: str = ""
    balls: int = 0  # of the evening; a game may differ
    notes: list[str] = field(default_factory=list)  # on what was passed over, or could be misread


@dataclass
class GameDraft:
    line: int
    numbers: Sequence[int]  # as the file gives them; several for "Games 1 to 3"
    goes_by_name: bool = False  # and not by a number, as an early bird does
    name: str = ""
    interval: str = ""
    cards: str = ""
    balls: int = 0
    prizes: list[tuple[int, Prize]] = field(default_factory=list)  # with their lines
    spoilt: bool = False  # by a mistake, so that it may seem to have no prize

    @property
    def count(self) -> int:
        return len(self.numbers) or 1

    def call_it(self, name: str) -> None:
        self.name = read_words(name)


class Draft:
    def __init__(self, own: tuple[Pattern, ...], balls: int | None) -> None:
        self.programme, self._own, self._balls = Programme(), own, balls
        self.reader = PrizeReader(KINDS[USUAL_BALLS].patterns(own))
        self.games: list[GameDraft] = []
        self.game: GameDraft | None = None  # the one that is still being written
        self.first_words = ""  # the title, unless the file gives one outright
        self._line, self._last_number, self._interval = 1, 0, ""
        self._may_restart = False  # the numbers of the games, as for a second half
        self._mistakes: list[tuple[int, str]] = []
        self._notes: list[tuple[int, str]] = []

    @contextmanager
    def at(self, line: int) -> Iterator[None]:
        """A mistake is noted, and reading goes on after the block."""
        before, self._line = self._line, line
        try:
            yield
        except Mistakes:
            raise
        except Refusal as refusal:
            self._mistakes.append((line, str(refusal)))
            if self.game:
                self.game.spoilt = True
            if len(self._mistakes) >= MOST_MISTAKES:
                cause = f"with {MOST_MISTAKES} mistakes so far, reading stops here"
                raise Mistakes([*self._mistakes, (line + 1, cause)]) from None
        finally:
            self._line = before

    def note(self, words: str) -> None:
        self._notes.append((self._line, words))

    def pass_over(self, words: str) -> None:
        self._may_restart = True
        self.note(f"'{shortened(words, 40)}' is no game or prize, and is left out")

    @property
    def title(self) -> str:
        return self.programme.title or self.first_words

    def continues(self, numbers: Sequence[int]) -> bool:
        return (
            bool(numbers and self.game and self.game.numbers == numbers) and not self._may_restart
        )

    def begin(self, numbers: Sequence[int] = (), goes_by_name: bool = False) -> GameDraft:
        place = sum(game.count for game in self.games) + 1
        expected = (self._last_number + 1, place, 1 if self._may_restart else place)
        self.game = game = GameDraft(self._line, numbers, goes_by_name, interval=self._interval)
        self._last_number = numbers[-1] if numbers else self._last_number
        self._interval, self._may_restart = "", False
        if place + game.count - 1 > MOST_GAMES:
            cause = f"a programme may have {MOST_GAMES} games at most"
            raise Mistakes([*self._mistakes, (self._line, cause)])
        self.games.append(game)
        if numbers and numbers[0] not in expected:
            cause = f"Game {expected[0]} comes next, not Game {numbers[0]}"
            self._mistakes.append((self._line, cause))
        return game

    def add(self, prizes: Sequence[Prize]) -> None:
        if not self.game:
            raise Refusal("this prize is in no game: put a line such as Game 1 above it")
        if len(self.game.prizes) >= MOST_STAGES * (MOST_JACKPOTS + 1):
            raise Refusal(_TOO_MANY)
        self.game.prizes += [(self._line, prize) for prize in prizes]

    def take_an_interval(self, words: str) -> None:
        self.game, self._may_restart = None, True
        if self.games:
            self._interval = read_words(words.capitalize() if words.isupper() else words)
        else:
            self.pass_over(words)

    def set(self, setting: str, value: str) -> None:
        """Cards and balls are the game's if one is being written, and else the evening's."""
        is_for_a_game = setting in ("cards", "balls")
        if self.games and not (is_for_a_game and self.game):
            where = "under its game, or " if is_for_a_game else ""
            raise Refusal(f"give {setting.title()} {where}before Game 1, for the whole evening")
        holder = self.game or self.programme
        read = {"title": read_words, "cards": _cards, "letters": read_letters, "balls": read_balls}
        if (new := read[setting](value)) != (getattr(holder, setting) or new):
            raise Refusal(f"{setting.title()} is given twice")
        setattr(holder, setting, new)

    def finished(self) -> Programme:
        programme, self.game = self.programme, None
        programme.balls = self._balls or programme.balls
        programme.title = self.title
        for draft in self.games:
            kind = KINDS[draft.balls or programme.balls or USUAL_BALLS]
            if stages := self._stages(draft, kind):
                programme.games += _planned(draft, stages, kind, len(programme.games) + 1)
            elif not (draft.spoilt or draft.prizes):
                cause = "this game needs a line under it, such as Line: A prize"
                self._mistakes.append((draft.line, cause))
        if not (self.games or self._mistakes):
            self._mistakes.append((1, "there is no game: write Game 1, and under it Line: A prize"))
        if self._mistakes:
            raise Mistakes(self._mistakes)
        kinds = {game.balls for game in programme.games}
        programme.balls = programme.balls or (kinds.pop() if len(kinds) == 1 else USUAL_BALLS)
        programme.notes = [f"line {line}: {words}" for line, words in sorted(self._notes)]
        if self._interval:
            programme.notes.append("no game follows the last interval, so it is left out")
        return programme

    def _stages(self, draft: GameDraft, kind: Bingo) -> tuple[Stage, ...]:
        prizes: list[Prize] = []
        for line, prize in draft.prizes:
            with self.at(line):
                if prize.pattern or prizes or not draft.spoilt:
                    self._take(prize, prizes, kind)
        plain = [prize.pattern for prize in prizes if not prize.within]
        order = [one.pattern for one in prizes if not one.within or one.pattern not in plain]
        return tuple(_stage(name, prizes) for name in dict.fromkeys(order))

    def _take(self, prize: Prize, prizes: list[Prize], kind: Bingo) -> None:
        """A prize with no pattern is for the one before it."""
        last = prizes[-1] if prizes else None
        if not prize.pattern:
            if sum(not one.prize for one in prizes) > 1:
                raise Refusal("give each pattern a line of its own, with its prize")
            if last and not (last.prize or prize.is_lesser):
                prize = prize._replace(pattern=last.pattern, within=prize.within or last.within)
                prizes.pop()
            elif last and (last.within or prize.within):
                prize = prize._replace(pattern=last.pattern)
            else:
                raise Refusal("say which pattern wins this, as in Full house: A prize")
        pattern = kind.patterns(self._own).saved_as(prize.pattern)
        same = [one for one in prizes if one.pattern == pattern.name]
        if prize.is_lesser and not any(one.within for one in same):
            raise Refusal(f"a lesser prize needs a jackpot first: {pattern.name} in 50 calls: ...")
        if any(one.within == prize.within for one in same):
            raise Refusal(f"this game has {pattern.name} already: is a Game line missing?")
        if prize.within is not None:
            _check_jackpot(prize.within, pattern, kind, sum(bool(one.within) for one in same))
        if not same and len({one.pattern for one in prizes}) == MOST_STAGES:
            raise Refusal(_TOO_MANY)
        prizes.append(prize._replace(pattern=pattern.name))


def _check_jackpot(within: int, pattern: Pattern, kind: Bingo, others: int) -> None:
    if not (fewest := kind.fewest_calls(pattern)) <= within < kind.balls:
        possible = f"from {fewest} to {kind.balls - 1} calls"
        raise Refusal(f"a jackpot for {pattern.name} may be within {possible}, not {within}")
    if others == MOST_JACKPOTS:
        raise Refusal(f"a pattern may have {MOST_JACKPOTS} jackpots at most")


def _stage(pattern: str, prizes: Sequence[Prize]) -> Stage:
    by_limit = {one.within or 0: one.prize for one in prizes if one.pattern == pattern}
    prize = by_limit.pop(0, "")
    return Stage(pattern, prize, tuple(Jackpot(*limit) for limit in sorted(by_limit.items())))


def _planned(
    draft: GameDraft, stages: tuple[Stage, ...], kind: Bingo, first: int
) -> Iterator[PlannedGame]:
    name, label = ("", draft.name) if draft.goes_by_name else (draft.name, "")
    game = PlannedGame(name, stages, kind.balls, draft.cards, draft.interval, label)
    for place, number in enumerate(draft.numbers or [first], first):
        yield game if number == place else replace(game, label=f"Game {number}")
        game = replace(game, interval="")


def _cards(text: str) -> str:
    text = re.sub(r"(?i) *(cards|tickets)$", "", text)
    cards = listed(read_cards(text))
    if text.strip().isdecimal() and only_one_card(cards):
        ways = f"1-{cards} for {cards} cards, or {cards}-{cards} for that card alone"
        raise Refusal(f"{cards} might be a count or one card's number: write {ways}")
    return cards

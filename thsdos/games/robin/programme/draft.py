"""A programme as it is being read, whatever its form, and the checks that it makes sense."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from thsdos.games.robin.bingo.calls import USUAL_BALLS
from thsdos.games.robin.bingo.cards import (
    NEEDS_A_SERIES,
    PLAIN_CARDS,
    cards_in,
    read_cards_in_play,
    read_letters,
    read_words,
)
from thsdos.games.robin.bingo.kinds import KINDS
from thsdos.games.robin.bingo.kinds.bingo import Bingo
from thsdos.games.robin.bingo.patterns import Pattern
from thsdos.games.robin.bingo.plan import LINE, TWO_LINES, Jackpot, PlannedGame, Programme, Stage
from thsdos.games.robin.notation import read_balls, read_coin
from thsdos.games.robin.programme import phrases
from thsdos.games.robin.programme.prizes import Prize, PrizeReader, unclear
from thsdos.games.robin.programme.text_file import Mistakes
from thsdos.pc.refusal import Refusal

MOST_GAMES = 99
MOST_STAGES = 9
MOST_JACKPOTS = 3  # for one pattern
MOST_MISTAKES = 100


@dataclass
class GameDraft:
    line: int
    numbers: Sequence[int] = ()  # as the file gives them; several for "Games 1 to 3"
    part: str = ""  # as in Game 2B
    goes_on: bool = False  # with the cards and calls of the game before it
    stands_alone: bool = False  # it goes by its name, as an early bird does
    is_for_all: bool = False  # it is no game, but what is said of all games
    name: str = ""
    interval: str = ""
    cards: str = ""
    balls: int = 0
    prizes: list[tuple[int, Prize]] = field(default_factory=list)  # with their lines
    spoilt: bool = False  # by a mistake, so that it may seem to have no prize

    @property
    def patterns(self) -> set[str]:
        return {one.pattern for _, one in self.prizes if one.pattern}


class Draft:
    def __init__(self, own: tuple[Pattern, ...], balls: int | None) -> None:
        self.programme, self._own, self._balls = Programme(), own, balls
        self.reader = PrizeReader(KINDS[USUAL_BALLS].patterns(own))
        self.games: list[GameDraft] = []
        self.game: GameDraft | None = None  # the one that is still being written
        self.usual = GameDraft(0)  # what is said of all games
        self.line, self.last_number, self._interval = 1, 0, ""
        self._new_half = False  # so that the numbers of the games may start again
        self._intervals: list[tuple[int, int, str]] = []  # line, the game that it follows, words
        self._mistakes: list[tuple[int, str]] = []
        self._if_no_series: list[tuple[int, str]] = []
        self._notes: set[tuple[int, str]] = set()

    @contextmanager
    def at(self, line: int) -> Iterator[None]:
        """A mistake is noted, and reading goes on after the block."""
        before, self.line = self.line, line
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
            self.line = before

    def note(self, words: object, line: int = 0) -> None:
        self._notes.add((line or self.line, str(words)))

    def pass_over(self, words: str) -> None:
        self._new_half = True
        self.note(unclear(words, "is no game or prize, and is left out"))

    def is_current(self, numbers: Sequence[int]) -> bool:
        return bool(numbers and self.game and self.game.numbers == numbers) and not self._new_half

    def begin(self, game: GameDraft) -> None:
        is_the_same, self.game = game.goes_on and self.is_current(game.numbers), game
        if game.is_for_all:
            if self.usual.line:
                raise Refusal("All games is given twice: give their numbers, as in Games 1-5")
            self.usual = game
            return
        place = sum(len(one.numbers) or 1 for one in self.games if not one.goes_on) + 1
        expected = (self.last_number + 1, place, 1 if self._new_half else place)
        self.last_number = game.numbers[-1] if game.numbers else self.last_number
        game.interval, self._interval, self._new_half = self._interval, "", False
        self.games.append(game)
        if place + len(game.numbers[1:]) > MOST_GAMES and not is_the_same:
            cause = f"a programme may have {MOST_GAMES} games at most"
            raise Mistakes([*self._mistakes, (self.line, cause)])
        if game.numbers and game.numbers[0] not in expected and not is_the_same:
            cause = f"Game {expected[0]} comes next, not Game {game.numbers[0]}"
            self._mistakes.append((self.line, cause))

    def prizes_in(self, text: str, is_first: bool) -> list[Prize]:
        """Its page's colour, and "same card" beside its first prize, are said of the game."""
        if not (game := self.game):
            raise Refusal("this prize is in no game: put a line such as Game 1 above it")
        colour = phrases.COLOUR.search(text)
        if colour and (colour["paper"] or phrases.MONEY.search(text) or "):" in text):
            text, game.name = text.replace(colour[0], ""), game.name or colour["value"]
        if same := phrases.SAME_CARD.search(text):
            text = text.replace(same[0], "")
            game.goes_on |= is_first and len(self.reader.read(text[: same.start()])) == 1
        return self.reader.read(text)

    def add(self, text: str, is_first: bool) -> None:
        prizes = self.prizes_in(text, is_first)
        assert self.game
        self.game.prizes += [(self.line, prize) for prize in prizes]
        if ":" not in text and prizes[-1].pattern and self.reader.book.get(prizes[-1].prize):
            self.note(f"'{prizes[-1].prize}' is taken as a prize, not as a second pattern")

    def take_an_interval(self, words: str) -> None:
        words = read_words(words.capitalize() if words.isupper() else words)
        placed, self.game = phrases.AFTER_A_GAME.search(words), None
        after = phrases.number_in(placed["number"]) - bool(placed["before"]) if placed else -1
        is_here = self.games and after in self.games[-1].numbers[-1:]
        if placed and not is_here or not placed and phrases.SOME_PLACE.search(words):
            self._intervals.append((self.line, after, words))
        elif self.games:
            self._interval, self._new_half = words, True
        else:
            self.pass_over(words)

    def set(self, setting: str, value: str) -> None:
        """Cards and balls are the game's if one is being written, and else the evening's."""
        is_for_a_game, label = setting in ("cards", "balls"), setting.capitalize()
        if self.games and not (is_for_a_game and self.game):
            where = "under its game, or " if is_for_a_game else ""
            raise Refusal(f"give {label} {where}before Game 1, for the whole evening")
        holder = self.game if self.game and not self.game.is_for_all else self.programme
        read = {"cards": read_cards_in_play, "letters": read_letters, "balls": read_balls}
        if setting == "round to":
            setting, read = "coin", {"coin": read_coin}
        new = read.get(setting, read_words)(value)
        if setting != "title" and getattr(holder, setting) not in (new, "", 0, Programme.coin):
            raise Refusal(f"{label} is given twice")
        setattr(holder, setting, new)
        if setting == "cards" and max(cards_in(str(new))) not in PLAIN_CARDS:
            self._if_no_series.append((self.line, NEEDS_A_SERIES))

    def finished(self, series: str) -> Programme:
        programme, self.game = self.programme, None
        programme.balls, programme.series = (
            self._balls or programme.balls,
            series or programme.series,
        )
        if not programme.series:
            self._mistakes += self._if_no_series
        for draft in (games := self._whole_games()):
            with self.at(draft.line):
                programme.games += self._planned(draft, len(programme.games) + 1)
        numbers = [number for game in games for number in game.numbers or [0]]
        for line, after, words in self._intervals:
            if after < 1 or numbers.count(after) != 1 or after == numbers[-1]:
                self._mistakes.append((line, f"'{words}': write only Interval, between two games"))
            elif (place := numbers.index(after) + 1) < len(programme.games):
                programme.games[place] = replace(programme.games[place], interval=words)
        if not (games or self._mistakes):
            self._mistakes.append((1, "there is no game: write Game 1, and under it Line: A prize"))
        if self._mistakes:
            raise Mistakes(self._mistakes)
        unsaid = [one.pattern or LINE for game in games if not game.balls for _, one in game.prizes]
        suit_both = unsaid and all(map(KINDS[90].patterns().get, unsaid))
        programme.balls_assumed = bool(suit_both) and not (programme.balls or programme.letters)
        kinds = {game.balls for game in programme.games}
        programme.balls = programme.balls or (kinds.pop() if len(kinds) == 1 else USUAL_BALLS)
        programme.notes = [f"line {line}: {words}" for line, words in sorted(self._notes)]
        if self._interval:
            programme.notes.append("no game follows the last interval, so it is left out")
        return programme

    def _whole_games(self) -> list[GameDraft]:
        """Each with the parts that go on from it. Parts with the same pattern must be two games."""
        games: list[GameDraft] = []
        for game in self.games:
            last = games[-1] if games else game
            repeats = game.part and game.patterns & last.patterns
            fits = game.cards in ("", last.cards) and game.balls in (0, last.balls) and game.prizes
            is_one = game.numbers == last.numbers or not (game.numbers[1:] or last.numbers[1:])
            if not game.goes_on or repeats or game.spoilt:
                games.append(game)
            elif games and fits and is_one and not game.interval:
                last.prizes, last.part = last.prizes + game.prizes, ""
                if game.part:
                    self.note("this part goes on with the same cards and calls", game.line)
            else:
                self._mistakes.append((game.line, "put this game's prizes under the one before"))
        return games

    def _give_the_usual_prizes(self, game: GameDraft) -> None:
        usual, won = self.usual, {one.pattern for _, one in game.prizes if one.prize}
        if not game.prizes or not (won or usual.patterns):
            game.prizes += usual.prizes
        elif (lacking := usual.patterns - won) and not (game.stands_alone or usual.stands_alone):
            ways = "give it all its prizes, or write All other games"
            raise Refusal(f"all games have {min(lacking)}, but this one might not: {ways}")
        if not (game.prizes or game.spoilt or usual.spoilt):
            raise Refusal("this game needs a line under it, such as Line: A prize")

    def _planned(self, draft: GameDraft, first: int) -> Iterator[PlannedGame]:
        self._give_the_usual_prizes(draft)
        kind = KINDS[draft.balls or self.programme.balls or USUAL_BALLS]
        prizes: list[Prize] = []
        for line, prize in draft.prizes:
            with self.at(line):
                if prize.pattern or prizes or not draft.spoilt:
                    self._take(prize, prizes, kind)
        plain = [prize.pattern for prize in prizes if not prize.within]
        order = [one.pattern for one in prizes if not one.within or one.pattern not in plain]
        stages = tuple(_stage(name, prizes) for name in dict.fromkeys(order))
        name, label = ("", draft.name) if draft.stands_alone else (draft.name, "")
        for place, number in enumerate((draft.numbers or [first]) if stages else (), first):
            interval = draft.interval if place == first else ""
            named = label if number == place and not draft.part else f"Game {number}{draft.part}"
            yield PlannedGame(name, stages, kind.balls, draft.cards, interval, named)

    def _take(self, prize: Prize, prizes: list[Prize], kind: Bingo) -> None:
        """A prize with no pattern is for the one before it."""
        last = prizes[-1] if prizes else Prize()
        if not prize.pattern:
            if sum(not one.prize for one in prizes) > 1:
                raise Refusal("give each pattern a line of its own, with its prize")
            if prizes and not (last.prize or prize.lesser):
                prize = prizes.pop()._replace(prize=prize.prize, within=prize.within or last.within)
            elif not (last.within or prize.within and last.pattern not in ("", LINE, TWO_LINES)):
                raise Refusal("say which pattern wins this, as in Full house: A prize")
        pattern = kind.patterns(self._own).saved_as(prize.pattern or last.pattern)
        limits = [one.within for one in prizes if one.pattern == pattern.name]
        gaps = {int(n) - max(limits, default=0) for n in re.findall("[0-9]+", prize.lesser)}
        if prize.lesser and not (any(limits) and gaps <= {0, 1}):
            raise unclear(prize.lesser, f"needs its jackpot first: {pattern.name} in 50 calls: ...")
        if prize.within in limits:
            raise Refusal(f"this game has {pattern.name} already: is a Game line missing?")
        if prize.within and not (fewest := kind.fewest_calls(pattern)) <= prize.within < kind.balls:
            possible = f"from {fewest} to {kind.balls - 1} calls, not {prize.within}"
            raise Refusal(f"a jackpot for {pattern.name} may be within {possible}")
        patterns = {pattern.name, *(one.pattern for one in prizes)}
        if sum(map(bool, [*limits, prize.within])) > MOST_JACKPOTS or len(patterns) > MOST_STAGES:
            raise Refusal(f"a game may have {MOST_STAGES} patterns, {MOST_JACKPOTS} jackpots each")
        prizes.append(prize._replace(pattern=pattern.name))


def _stage(pattern: str, prizes: Sequence[Prize]) -> Stage:
    by_limit = {one.within: one.prize for one in prizes if one.pattern == pattern}
    sums = {n: int(one[1:]) for n, one in by_limit.items() if re.fullmatch("[£$€][0-9]+", one)}
    if sums and min(sums.values()) < sums.get(0, 0):
        raise Refusal(f"a jackpot for {pattern} is below its usual prize: write all that is won")
    prize = by_limit.pop(0, "")
    return Stage(pattern, prize, tuple(Jackpot(*limit) for limit in sorted(by_limit.items())))

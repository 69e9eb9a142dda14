"""What is settled before an evening begins: its games, their patterns and their prizes."""

from dataclasses import dataclass, field, replace

from thsdos.engine.codec import require
from thsdos.games.robin.bingo.calls import USUAL_BALLS
from thsdos.games.robin.bingo.cards import read_cards
from thsdos.games.robin.bingo.kinds import KINDS
from thsdos.games.robin.bingo.kinds.bingo import Bingo, Deck
from thsdos.games.robin.bingo.patterns import SQUARES, Pattern
from thsdos.games.robin.bingo.wins import Win

LINE, TWO_LINES, FULL_HOUSE = "Line", "Two lines", "Full house"


@dataclass(frozen=True)
class Jackpot:
    within: int  # calls
    prize: str

    def __str__(self) -> str:
        return f"{self.prize or 'a jackpot'} within {self.within} calls"


@dataclass(frozen=True)
class Stage:
    """A part of a game: one pattern, played for one prize, or for a jackpot while that lasts."""

    pattern: str
    prize: str = ""
    jackpots: tuple[Jackpot, ...] = ()  # the soonest first

    def jackpot_at(self, call: int) -> Jackpot | None:
        return next((one for one in self.jackpots if call <= one.within), None)

    def prize_at(self, call: int) -> str:
        return (self.jackpot_at(call) or self).prize

    def with_prize(self, prize: str, within: int) -> "Stage":
        if not within:
            return replace(self, prize=prize)
        jackpots = {one.within: one.prize for one in self.jackpots} | {within: prize}
        return replace(self, jackpots=tuple(Jackpot(*one) for one in sorted(jackpots.items())))

    def prizes_from(self, call: int = 0) -> str:
        """All that can still be won."""
        jackpots = (str(one) for one in self.jackpots if call <= one.within)
        return ", then ".join(filter(None, (*jackpots, self.prize)))

    def __str__(self) -> str:
        return f"{self.pattern}: {prizes}" if (prizes := self.prizes_from()) else self.pattern


@dataclass(frozen=True)
class PlannedGame:
    name: str
    stages: tuple[Stage, ...]
    balls: int = USUAL_BALLS
    cards: str = ""  # if not the evening's
    interval: str = ""  # the programme's words for one that comes before it
    label: str = ""  # if the programme does not number it by its place, as after an early bird

    def __post_init__(self) -> None:
        require(self.stages, self.balls in KINDS, not self.cards or read_cards(self.cards))

    def heading(self, place: int, games: int) -> str:
        which = f"{self.label} ({place} of {games})" if self.label else f"Game {place} of {games}"
        return f"{which}: {self.name}" if self.name else which


@dataclass
class Programme:
    games: list[PlannedGame] = field(default_factory=list)
    title: str = ""
    cards: str = ""
    letters: str = ""
    balls: int = 0  # of the evening; a game may differ
    balls_assumed: bool = False  # nothing says how many, and its games suit either kind
    series: str = ""
    coin: int = 1  # in hundredths: what a share is rounded to
    notes: list[str] = field(default_factory=list)  # on what was passed over, or could be misread


@dataclass(frozen=True)
class PlayedGame:
    heading: str
    stages: tuple[Stage, ...]
    called: tuple[int, ...]
    wins: tuple[Win, ...]

    def __post_init__(self) -> None:
        require(all(1 <= number <= USUAL_BALLS for number in self.called))


@dataclass(frozen=True)
class Settings:
    """The host's files, so that neither is needed again, and where the log begins."""

    programme: tuple[PlannedGame, ...] = ()
    own_patterns: tuple[Pattern, ...] = ()
    stages: tuple[Stage, ...] = (Stage(LINE),)  # of the log's first game
    stage: int = 0
    earlier: tuple[PlayedGame, ...] = ()  # from a version 2 save, which had no log of them
    first_part: int = 0  # past 0 if a programme was taken up late, and the log began again
    balls: int = USUAL_BALLS  # of the log's first game
    series: str = ""
    coin: int = 1

    def __post_init__(self) -> None:
        require(0 <= self.stage < len(self.stages), self.first_part >= 0, self.balls in KINDS)
        require(self.coin > 0)
        require(all(max(one.shapes) < 1 << len(SQUARES) for one in self.own_patterns))
        games: list[Settings | PlannedGame] = [self, *self.programme]
        for balls, name in {(game.balls, one.pattern) for game in games for one in game.stages}:
            if name != LINE:  # which every kind has, so that a plain start reads no patterns
                KINDS[balls].patterns(self.own_patterns).saved_as(name)

    def label_of(self, number: int) -> str:
        """What the room knows a game as."""
        label = self.programme[number - 1].label if number <= len(self.programme) else ""
        return label or f"Game {number}"

    def deck_of(self, number: int) -> Deck:
        label, before = self.label_of(number), range(1, min(number, len(self.programme) + 1))
        namesakes = sum(self.label_of(one).casefold() == label.casefold() for one in before)
        return Deck(self.series, label, namesakes)

    def kind_of(self, number: int, balls: int) -> Bingo:
        """With that game's cards."""
        return replace(KINDS[balls], deck=self.deck_of(number)) if self.series else KINDS[balls]

"""What ROBIN saves beside its log: what the host prefers, and what is being asked."""

from dataclasses import dataclass

from thsdos.engine.codec import require
from thsdos.engine.match import State
from thsdos.games.robin.bingo.calls import LETTERS
from thsdos.games.robin.bingo.cards import read_cards, read_letters
from thsdos.pc.text import Word

CLAIM_LIMIT = 120


class Step(Word):
    """The window that is open, as a save names it."""

    MENU = "menu"
    CONFIRM_PRINTER = "printer?"
    CARD = "card"
    CONFIRM_RESTART = "restart?"
    CONFIRM_QUIT = "quit?"
    CLAIM = "claim"
    VERDICT = "verdict"
    BALL = "ball"
    CARDS_IN_PLAY = "cards in play"
    PATTERN = "pattern"
    WINNERS = "winners"
    MORE = "more"
    VOICE = "voice"
    NAME = "name"
    CORRECTION = "correction"
    PRIZE = "prize"


@dataclass(frozen=True)
class GameCards:
    game: int
    cards: str


@dataclass
class RobinState(State):
    title: str = ""
    letters: str = LETTERS
    cards: str = ""  # in play, such as 1-60
    game_cards: tuple[GameCards, ...] = ()  # in place of those that the programme gave a game
    printed: str = ""  # during the evening
    followed: str = ""  # a player's own cards, in lines
    every: float = 5
    speak: bool = False
    slow_voice: bool = False
    twice: bool = False
    chime: bool = False
    traditional: bool = False
    cage: bool = False
    skip: bool = False  # the columns that the pattern does not use
    one_away: bool = False  # whether the room is told how many cards are
    flags: tuple[str, ...] = ()  # as last given: the same again do not undo the host's changes
    printer: str = ""  # as --printer gave it, with a file's whole path
    paper: str = ""
    programme_file: str = ""
    programme_checksum: int | None = None  # of its words, to notice a change
    programme_cards: str = ""  # as the file last gave them

    phone_cards: str = ""  # in play too, but not printed
    late_cards: tuple[GameCards, ...] = ()  # dealt after a game's first call, by its `begun`
    private: bool = False  # the room has a board of its own, so it does not see this screen
    told: int = 0  # the room knows the claims as they stood after so many moves
    shown: str = ""  # the claim on the room's board

    step: Step = Step.MENU
    entry: str = ""
    checked: str = ""  # the latest claim, as it was typed
    interval: str = ""  # its words, while there is one
    # The generator's state once tries have been made in vain, which the next game carries on from.
    chance_spent: int | None = None

    def __post_init__(self) -> None:
        require(0 < self.every <= 3600, "\0" not in self.printer + self.programme_file)
        require(read_letters(self.letters) == self.letters)
        for cards in (
            self.cards,
            self.followed,
            self.printed,
            self.phone_cards,
            *(one.cards for one in self.game_cards + self.late_cards),
        ):
            require(not cards or read_cards(cards))

    @property
    def given(self) -> dict[str, str]:
        """The flags, by name."""
        return dict(flag.partition("=")[::2] for flag in self.flags)

    def moved(self) -> None:
        self.step, self.entry = Step.MENU, ""
        self.chance_spent, self.interval, self.shown = None, "", ""

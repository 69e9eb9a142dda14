"""An evening's games in order, from a file that a volunteer can write."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from thsdos.games.robin.cards import listed, read_cards, read_letters, read_words
from thsdos.games.robin.evening import PlannedGame, Stage
from thsdos.games.robin.host_files import BadLine, numbered_lines, on_line
from thsdos.games.robin.pattern_file import find_pattern
from thsdos.games.robin.patterns import Pattern
from thsdos.pc.refusal import Refusal

MOST_GAMES = 99
MOST_STAGES = 9
_GAME = re.compile(r"game(?: *#?([0-9]{1,9})\b|(?= *:|$))[ :.,;–—-]*(.*)", re.I)
_DIVIDER = re.compile(r" *[:,;=] *| +[-–—] +| {2,}| (?=[£$€])")
_BULLET = re.compile(r"^[-*•] +")


@dataclass
class Programme:
    games: list[PlannedGame] = field(default_factory=list)
    title: str = ""
    cards: str = ""
    letters: str = ""


@dataclass
class _Draft:
    line: int
    name: str
    stages: list[Stage] = field(default_factory=list)

    def add(self, stage: Stage) -> None:
        if any(stage.pattern == other.pattern for other in self.stages):
            raise Refusal(f"this game has {stage.pattern} already: is a Game line missing?")
        if len(self.stages) == MOST_STAGES:
            raise Refusal(f"a game may have {MOST_STAGES} patterns at most")
        self.stages.append(stage)

    def finished(self) -> PlannedGame:
        if not self.stages:
            raise BadLine(self.line, "this game needs a line under it, such as Line: A prize")
        return PlannedGame(self.name, tuple(self.stages))


def parse_programme(text: str, own: Sequence[Pattern] = ()) -> Programme:
    programme, drafts = Programme(), list[_Draft]()
    for number, line in numbered_lines(text):
        word, value, *_ = (*_DIVIDER.split(line, 1), "")
        with on_line(number):
            if heading := _GAME.fullmatch(line):
                if len(drafts) == MOST_GAMES:
                    raise Refusal(f"a programme may have {MOST_GAMES} games at most")
                if heading[1] and int(heading[1]) != len(drafts) + 1:
                    raise Refusal(f"Game {len(drafts) + 1} comes next, not Game {heading[1]}")
                drafts.append(_Draft(number, read_words(heading[2])))
            elif word.lower() in ("title", "cards", "letters"):
                _set(programme, word.lower(), value, late=bool(drafts))
            elif drafts:
                drafts[-1].add(_stage(_BULLET.sub("", line), own))
            else:
                raise Refusal("only Title:, Cards: and Letters: may come before Game 1")
    if not drafts:
        raise BadLine(1, "there is no game: write Game 1, and under it Line: A prize")
    programme.games = [draft.finished() for draft in drafts]
    return programme


def _stage(line: str, own: Sequence[Pattern]) -> Stage:
    """Two spaces may part a pattern from its prize, or be a slip inside its name."""
    name, colon, prize = line.partition(":")
    if not colon or _DIVIDER.search(" ".join(name.split())):
        name, prize, *_ = (*_DIVIDER.split(line, 1), "")
    return Stage(find_pattern(name.strip(), own).name, read_words(prize))


def _set(programme: Programme, setting: str, value: str, late: bool) -> None:
    if late or getattr(programme, setting):
        raise Refusal(f"{setting.title()} is for the whole evening: give it once, before Game 1")
    if setting == "title":
        programme.title = read_words(value)
    elif setting == "cards":
        programme.cards = listed(read_cards(value))
    else:
        programme.letters = read_letters(value)

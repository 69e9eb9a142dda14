"""Patterns drawn in a text file: ROBIN's own, and the host's."""

import re
from functools import cache, reduce
from itertools import combinations
from math import comb
from operator import or_

from thsdos.games.robin.bingo.calls import CENTRE
from thsdos.games.robin.bingo.cards import read_words
from thsdos.games.robin.bingo.pattern_names import spelling
from thsdos.games.robin.bingo.patterns import SQUARES, Pattern, Shape, mirrored, shape_of, turned
from thsdos.games.robin.programme.text_file import BadLine, numbered_lines, on_line
from thsdos.pc.folders import DATA
from thsdos.pc.refusal import Refusal
from thsdos.pc.text import shortened, width

SHIPPED_FILE = DATA / "robin-patterns.txt"
MOST_PATTERNS = 100
MOST_SHAPES = 300
MOST_OTHER_NAMES = 20
LONGEST_NAME, LONGEST_OTHER_NAME = 24, 40
_MARKED, _BLANK = "Xx*", ".-_"


def _name(text: str, longest: int = LONGEST_NAME) -> str:
    name = read_words(text)
    if not spelling(name) or width(name) > longest or re.search("[:,;=£$€]| [-–—] ", name):
        raise Refusal(f"a name has 1 to {longest} characters, with no : , ; =, money or lone dash")
    return name


def _is_yes(text: str) -> bool:
    if text.lower() not in ("yes", "no"):
        raise Refusal(f"'{shortened(text, 30)}' is not yes or no")
    return text.lower() == "yes"


class _Draft:
    def __init__(self, line: int, name: str) -> None:
        self.line, self.name, self.said = line, name, ""
        self.also: tuple[str, ...] = ()
        self.turn = self.mirror = False
        self.at_once = 1
        self.shapes: list[Shape] = []
        self.rows: list[str] = []  # of the grids that are being drawn
        self.last_row = 0

    def set(self, setting: str, value: str) -> None:
        match setting.lower():
            case "said":
                self.said = read_words(value)
            case "also":
                others = (_name(name, LONGEST_OTHER_NAME) for name in value.split(",")[:10])
                self.also = (*self.also, *others)[:MOST_OTHER_NAMES]
            case "turn":
                self.turn = _is_yes(value)
            case "mirror":
                self.mirror = _is_yes(value)
            case "any" if re.fullmatch("[1-9]", value):
                self.at_once = int(value)
            case "any":
                raise Refusal("Any takes a number from 1 to 9")
            case _:
                known = "Pattern, Also, Turn, Mirror or Any"
                raise Refusal(f"'{shortened(setting, 30)}' is not {known}")

    def draw(self, number: int, line: str) -> None:
        row = line.replace(" ", "").replace("…", "...")  # which a word processor makes of dots
        if odd := next((char for char in row if char not in _MARKED + _BLANK), None):
            raise Refusal(f"'{odd}' is not a square: draw with X and a dot, or write Pattern: NAME")
        if len(row) % 5 or self.rows and len(row) != len(self.rows[0]):
            wanted = len(self.rows[0]) if self.rows else 5
            raise Refusal(f"this row has {len(row)} squares, not {wanted}")
        self.rows.append(row)
        self.last_row = number
        if len(self.rows) == 5:
            for left in range(0, len(row), 5):
                grid = "".join(part[left : left + 5] for part in self.rows)
                self.shapes.append(shape_of(n for n in SQUARES if grid[n] in _MARKED))
                if not self.shapes[-1] & ~shape_of([CENTRE]):
                    raise Refusal("this grid has no X outside the free space")
            self.rows = []

    def finished(self) -> Pattern:
        if self.rows:
            raise BadLine(self.last_row, f"this grid ends after {len(self.rows)} of its 5 rows")
        shapes = self.shapes[: MOST_SHAPES + 1]
        if not shapes:
            raise BadLine(self.line, f"{self.name} has no grid")
        if self.mirror:
            shapes += [*map(mirrored, shapes)]
        for _ in range(3 if self.turn else 0):
            shapes = [*dict.fromkeys([*shapes, *map(turned, shapes)])]
        shapes = [*dict.fromkeys(shapes)]
        ways = comb(len(shapes), self.at_once)
        if not 0 < ways <= MOST_SHAPES or len(self.shapes) > MOST_SHAPES:
            cause = f"more than {MOST_SHAPES} ways to win" if ways else "fewer grids than Any asks"
            raise BadLine(self.line, f"{self.name} has {cause}")
        wins = dict.fromkeys(reduce(or_, some) for some in combinations(shapes, self.at_once))
        return Pattern(self.name, self.said or self.name, tuple(wins), self.also)


def parse_patterns(text: str) -> tuple[Pattern, ...]:
    drafts: list[_Draft] = []
    for number, line in numbered_lines(text):
        setting, colon, value = (part.strip() for part in line.partition(":"))
        with on_line(number):
            if colon and setting.lower() == "pattern":
                if any(spelling(draft.name) == spelling(value) for draft in drafts):
                    raise Refusal(f"there is a pattern called {_name(value)} already")
                if len(drafts) == MOST_PATTERNS:
                    raise Refusal(f"a file may have {MOST_PATTERNS} patterns at most")
                drafts.append(_Draft(number, _name(value)))
            elif not drafts:
                raise Refusal("begin with a name, such as Pattern: Anchor")
            elif colon:
                drafts[-1].set(setting, value)
            elif drafts[-1].rows and number > drafts[-1].last_row + 2:
                drafts[-1].finished()  # refuses the grid that was left short
            else:
                drafts[-1].draw(number, line)
    if not drafts:
        raise BadLine(1, "there is no pattern: begin with a name, such as Pattern: Anchor")
    return tuple(draft.finished() for draft in drafts)


@cache
def shipped_patterns(most: int = MOST_PATTERNS) -> tuple[Pattern, ...]:
    parts = SHIPPED_FILE.read_text("ascii").split("\nPattern:")
    return parse_patterns("\nPattern:".join(parts[: most + 1]))

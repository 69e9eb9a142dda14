"""Where the parts of the modern screen go, in a window of any size."""

from functools import lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple

from thsdos.front.screen.drawing.layout import shared_layout
from thsdos.games.yes.rules import DICE, TOP, Position, Type
from thsdos.pc.screen import WIDTH, Box, Screen

ADVICE_WIDTH, ADVICE_ROWS = 28, 4
NARROWEST, SUMMED_WIDTH = 4, 11  # columns: for a game, and for all of a player's added up
_BANDS = 3  # of the names, the bonus and the totals
_OTHER_ROWS = _BANDS + 1  # with the numbers of the games


class Rows(NamedTuple):
    """Of the sheet, counted from its top."""

    pitch: int  # of the types
    band: int
    head_start: bool = False  # whether it has a row, which is above the total

    @property
    def games(self) -> int:
        return self.band

    def top_of(self, kind: Type) -> int:
        return self.band + 1 + self.pitch * kind + (0 if kind in TOP else self.band)

    def of(self, kind: Type) -> int:
        return self.top_of(kind) + (self.pitch - 1) // 2

    @property
    def bonus(self) -> int:
        return self.top_of(TOP[-1]) + self.pitch + self.band // 2

    @property
    def extra(self) -> int:
        return self.height - self.band - 1

    @property
    def total(self) -> int:
        return self.height - 1 - self.band // 2

    @property
    def height(self) -> int:
        return _BANDS * self.band + 1 + self.pitch * len(Type) + self.head_start


class Layout(NamedTuple):
    tray: Box
    dice: tuple[Box, ...]  # each with a row above its face, and one below for a label
    advice: Box
    lines: tuple[Box, ...]  # of the advice
    sheet: Box
    rows: Rows
    labels: int  # columns of the sheet
    summed: int  # columns for a player whose games there is no room for
    verdict: int  # the row where a review's begins
    spare: tuple[Box, ...]

    def all_fit(self, players: int, games: int) -> bool:
        return (self.sheet.width - self.labels) // players >= NARROWEST * games

    def blocks(self, players: int, games: int, shown: int) -> list[Box]:
        """The top of each player's columns."""
        room, all_fit = self.sheet.width - self.labels, self.all_fit(players, games)
        widths = [room // players if all_fit else self.summed] * players
        widths[-1 if all_fit else shown] += room - sum(widths)
        edges = pairwise(accumulate(widths, initial=self.labels))
        return [Box(left, self.sheet.y, right - left, self.rows.band) for left, right in edges]

    def names(self, blocks: list[Box]) -> list[Box]:
        """Over the blocks, or evenly spread where a player may be left without one."""
        across = self.sheet.width // len(blocks)
        spread = [Box(across * player, self.sheet.y, across) for player in range(len(blocks))]
        return blocks if self.summed else spread


def layout_for(screen: Screen, position: Position) -> Layout:
    return layout(screen.area, bool(position.head_starts))


@lru_cache(maxsize=4)
def layout(area: Box, head_start: bool = False) -> Layout:
    if area.width < WIDTH:
        return _narrow(area, head_start)
    body = area.height - 2
    pitch = max(1, (body - _OTHER_ROWS - body // 4) // len(Type))
    step = (area.width - max(ADVICE_WIDTH, area.width // 5) - 2) // DICE
    left_over = body - Rows(pitch, 1, head_start).height
    face = min(left_over - 2, (step - 1 - step // 12) // 2)
    across, down = (2 * face, face + 2) if face >= 6 else (9, 5)
    rows = Rows(pitch, 3 if left_over - down >= 2 * _BANDS else 1, head_start)
    tray = area.row(1, body - rows.height)
    top = min(tray.middle(across, down).y, tray.bottom - down)
    dice = tuple(Box(step - across + step * die, top, across, down) for die in range(DICE))
    side = Box(dice[-1].right + 2, tray.y, area.width - dice[-1].right - 2, tray.height)
    side = side.row(1, side.height - 1) if side.height > ADVICE_ROWS else side
    advice = side.middle(ADVICE_WIDTH, min(side.height, 10))
    lines = tuple(Box(advice.x, y, advice.width) for y in advice.spread(ADVICE_ROWS))
    sheet, spare = area.row(tray.bottom, rows.height), shared_layout(area).top_rows
    return Layout(tray, dice, advice, lines, sheet, rows, 20, SUMMED_WIDTH, tray.y, spare)


def _narrow(area: Box, head_start: bool) -> Layout:
    """The advice is one row, which in a short window takes the place of the dice's top edge."""
    body, step = area.height - 2, area.width // DICE
    rows = Rows(2 if body - Rows(2, 1, head_start).height >= 5 else 1, 1, head_start)
    tray = area.row(1, body - rows.height)
    top = min(tray.y + (tray.height - 4) // 2, tray.bottom - 5)
    dice = tuple(Box(step * die + 1, top, step - 1, 5) for die in range(DICE))
    advice = Box(1, min(top, max(tray.y, top - 1)), area.width - 1)
    lines = Box(1, advice.y, 14), Box(18, advice.y, area.width - 18)
    sheet = area.row(tray.bottom, rows.height)
    # At the foot, since a hint must not cover the dice.
    spare = tuple(box._replace(y=area.height - box.height) for box in shared_layout(area).top_rows)
    return Layout(tray, dice, advice, lines, sheet, rows, 16, 0, sheet.bottom, spare)

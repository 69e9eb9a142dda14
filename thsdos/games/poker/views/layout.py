"""Where the parts of the card table go, in a window of any size."""

from functools import lru_cache
from typing import NamedTuple

from thsdos.pc.screen import Box

GAP = 4  # columns between one card and the next
_SIDE_ROWS = 14  # under the pack, at the least


class Layout(NamedTuple):
    cards: tuple[Box, ...]  # by space
    plaques: tuple[Box, ...]  # for the hands: the rows, and then the columns
    side: Box
    pack: Box
    turned: Box  # the card that is face up


@lru_cache(maxsize=2)
def layout(area: Box) -> Layout:
    down = max(4, min((area.height - 4) // 5, (area.width - 50) // 10))
    across = 3 * down // 2 | 1 if down >= 6 else 5
    pitch, side_width = across + GAP, max(24, min(area.width // 4, 52))
    grid_width = 1 + 5 * pitch
    plaque = max(9, min(17, area.width - grid_width - side_width - 4))
    left = max(0, area.width - grid_width - plaque - side_width - 4) // 2
    top = 1 + (area.height - 4 - 5 * down) // 2
    cards = [
        Box(left + 2 + pitch * (n % 5), top + down * (n // 5), across, down) for n in range(25)
    ]
    rows = [Box(left + grid_width - 2, card.y + 1, plaque, down - 1) for card in cards[::5]]
    rows = [row.middle(plaque, 3) for row in rows]
    columns = [Box(card.x - 1, card.bottom, pitch - 1, 2) for card in cards[-5:]]
    side = Box(rows[0].right + plaque // 6, 1, side_width, area.height - 2)
    wide = (side_width - 2) // 2
    pack = Box(side.x, side.y, wide, min(side.height - _SIDE_ROWS, wide * 2 // 3 + 1))
    return Layout((*cards,), (*rows, *columns), side, pack, pack._replace(x=side.right - wide))

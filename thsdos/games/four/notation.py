"""Moves and whole games, as people, books and sites write them."""

import re
from itertools import pairwise

from thsdos.games.four.rules import COLUMNS, Board, read_column
from thsdos.pc.keys import plain
from thsdos.pc.refusal import Refusal

LETTERS = "abcdefg"
FROM_ONE = f"Columns count from 1: they are 1 to {COLUMNS}."

_MOVE = rf"(?:col(?:umn)? ?)?(?:([{LETTERS}])([0-9])?|([0-9]+))"
_LINKED = r"(?:^|[?&#\s])pos=([^&#\s]*)"
_RESULT = r"\s(?:1-0|0-1|1/2-1/2|½-½|\*)\s*$"
_MOVE_NUMBER = r"(?<![^\s,;])([0-9]{1,2})[.)]+"
_MARK = r"[a-z][0-9]?|[^\s,;:.|/>→\-–—\[\](){}'\"!?+#]"


def is_a_move(text: str) -> bool:
    return bool(re.fullmatch(_MOVE, text.lower()))


def column_meant(text: str, board: Board) -> int:
    """By number or by letter. A row after the letter must be where the checker would land."""
    if not (move := re.fullmatch(_MOVE, text.lower())):
        return read_column(text)
    letter, row, number = move.groups()
    if number == "0":
        raise Refusal(FROM_ONE)
    if not letter:
        return read_column(number)
    column = LETTERS.index(letter) + 1
    lands = (board.after(column).spaces[-1] - 1) // COLUMNS + 1
    if row and int(row) != lands:
        raise Refusal(
            f"A checker there lands on {letter}{lands}. Rows count from 1, at the bottom."
        )
    return column


def moves_in(game: str) -> list[str]:
    """Each move's text, from 4453, ddec, 1. d1 d2, [4, 4, 5, 3] or a link with pos=4453."""
    text = "".join(map(plain, game)).lower().strip()
    if linked := re.search(_LINKED, text):
        text = linked[1]
    elif re.match(r"https?:|www\.", text):
        raise Refusal("That link holds no game: it needs a part such as pos=4453.")
    marks = re.findall(_MARK, _without_move_numbers(re.sub(_RESULT, "", text)))
    # Before any is played: columns that count from 0 would often fail sooner, and confusingly.
    if "0" in marks:
        raise Refusal(f"This game has a column 0. {FROM_ONE}")
    return marks


def _without_move_numbers(text: str) -> str:
    numbers = [int(number) for number in re.findall(_MOVE_NUMBER, text)]
    are_separators = re.fullmatch(r"[0-9.]+|(?:[0-9]\.\s*){2,}[0-9]?", text)
    if numbers[:1] != [1] or are_separators:
        return text
    for number, following in pairwise(numbers):
        if following - number not in (0, 1):
            raise Refusal(f"The moves' numbers go from {number} to {following}: is a part missing?")
    return re.sub(_MOVE_NUMBER, " ", text)

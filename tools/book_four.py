"""Rebuild `data/four-openings.dat`: the score of every position of up to six checkers.

The scores come from bitbully, so this needs the extra `perfect`; reading the book does not.
"""

from thsdos.games.four.computer.bitboard import result, sides, winners_moves
from thsdos.games.four.computer.book import OPENINGS, RECORD, SHORT, codes
from thsdos.games.four.computer.perfect import true_score
from thsdos.games.four.computer.search import Search


def _value(moves: list[int]) -> int:
    score = true_score(moves)
    plies = 2 * winners_moves(len(moves), score) - (score > 0)
    return result(score) * (100 - plies)


def main() -> None:
    values: dict[int, int] = {}
    games: list[list[int]] = [[]]
    for _ in range(SHORT + 1):
        unlike = {min(codes(*sides(moves))): moves for moves in games}
        games = []
        for code, moves in unlike.items():
            search = Search(moves)
            if not search.winning_spaces():
                values[code] = _value(moves)
            games += [[*moves, space] for space in search.open_spaces()]
    OPENINGS.write_bytes(b"".join(RECORD.pack(*record) for record in sorted(values.items())))
    print(f"{len(values)} positions")


if __name__ == "__main__":
    main()

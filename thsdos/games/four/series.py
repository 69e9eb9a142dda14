"""The score of a match of several games."""

from dataclasses import dataclass

MOST_GAMES = 9


@dataclass(frozen=True)
class Series:
    games: int = 0  # 0 for no limit
    winners: tuple[int | None, ...] = ()  # of each finished game; None for a draw

    def after(self, winner: int | None) -> "Series":
        return Series(self.games, (*self.winners, winner))

    @property
    def wins(self) -> tuple[int, int]:
        return self.winners.count(0), self.winners.count(1)

    @property
    def over(self) -> bool:
        """A match ends as soon as the games that are left cannot change who wins it."""
        left = self.games - len(self.winners)
        return self.games > 0 and (left <= 0 or abs(self.wins[0] - self.wins[1]) > left)

    def outcome(self, names: list[str]) -> str:
        low, high = sorted(self.wins)
        if low == high:
            return f"The match is tied, {low}-{high}."
        return f"{names[self.wins.index(high)]} takes the match, {high}-{low}."

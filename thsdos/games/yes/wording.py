"""Who has won, in one line."""

from collections.abc import Sequence

from thsdos.games.yes.rules import Position


def numbered(games: Sequence[int]) -> str:
    return f"game{'s' * (len(games) > 1)} {','.join(str(game + 1) for game in games)}"


def results(position: Position) -> str:
    """For the two players of the 1988 screen."""
    first, second = position.totals
    finished = position.finished_games
    outcomes = {
        "Player 1 wins": [game for game in finished if first[game] > second[game]],
        "Player 2 wins": [game for game in finished if first[game] < second[game]],
        "tied": [game for game in finished if first[game] == second[game]],
    }
    parts: list[str] = []
    for outcome, games in outcomes.items():
        if games:
            parts.append(f"{outcome} {numbered(games).split()[1] if parts else numbered(games)}")
    if not parts:
        return ""
    line = "; ".join(parts) + "."
    if position.over:
        low, high = sorted((sum(first), sum(second)))
        winner = "tied" if low == high else f"Player {1 if sum(first) == high else 2}"
        line += f" Set: {winner}, {high}-{low}."
    return line[0].upper() + line[1:]


def verdict(names: Sequence[str], scores: Sequence[int]) -> str:
    """For any number of players."""
    ranked = sorted(scores, reverse=True)
    best = [name for name, points in zip(names, scores, strict=True) if points == ranked[0]]
    if len(names) == 1:
        return f"{best[0]} scores {ranked[0]}."
    if len(best) > 1:
        return f"{' and '.join(best)} tie on {ranked[0]}."
    return f"{best[0]} wins, {ranked[0]} to {ranked[1]}."

"""A sheet in sentences, alike on the screens and in lines."""

from collections.abc import Sequence

from thsdos.games.yes.picking import free_types
from thsdos.games.yes.rules import (
    BONUS,
    BONUS_FROM,
    SHAKES,
    TOP,
    Position,
    Type,
    added,
    game_total,
    score,
)


def numbered(games: Sequence[int]) -> str:
    return f"game{'s' if len(games) > 1 else ''} {','.join(str(game + 1) for game in games)}"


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


def shakes_left(position: Position) -> str:
    """In a word, lest it be heard as a sixth die."""
    return ("no shakes left", "one shake left", "two shakes left")[SHAKES - position.shakes]


def in_game(position: Position, game: int) -> str:
    return f" in game {game + 1}" if position.games > 1 else ""


def totals(names: Sequence[str], position: Position) -> list[str]:
    lines = []
    for player, (name, by_game) in enumerate(zip(names, position.totals, strict=True)):
        start = (
            f", with a head start of {points} a game"
            if (points := position.head_start(player))
            else ""
        )
        games = f" By game: {', '.join(map(str, by_game))}." if len(by_game) > 1 else ""
        lines.append(f"{name}: {sum(by_game)}{start}.{games}")
    return lines


def sheet(names: Sequence[str], position: Position) -> list[str]:
    """All that has been written, in a sentence for each player's game."""
    lines = []
    for name, columns in zip(names, position.sheets, strict=True):
        for game, column in enumerate(columns):
            written = [f"{kind.words} {column[kind]}" for kind in Type if column[kind] is not None]
            if added(column[: len(TOP)]) >= BONUS_FROM:
                written.append(f"bonus {BONUS}")
            if written:
                whose = name + in_game(position, game)
                lines.append(f"{whose}: {', '.join(written)}. Total {game_total(column)}.")
    return lines or ["Nothing has been written on the sheet yet."]


def offers(position: Position) -> str:
    free = free_types(position)
    best_first = sorted(((score(kind, position.dice), kind) for kind in free), reverse=True)
    if listed := ", ".join(f"{kind.words} {points}" for points, kind in best_first if points):
        return f"These would score: {listed}."
    return f"Any of these scores 0: {', '.join(kind.words for kind in free)}."

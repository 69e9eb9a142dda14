"""Who has won, in one line."""

from thsdos.games.yes.rules import game_total, is_full
from thsdos.games.yes.state import State


def results(state: State) -> str:
    first, second = ([game_total(column) for column in sheet] for sheet in state.sheets)
    finished = [game for game in range(state.games) if state.is_finished(game)]
    outcomes = {
        "Player 1 wins": [game for game in finished if first[game] > second[game]],
        "Player 2 wins": [game for game in finished if first[game] < second[game]],
        "tied": [game for game in finished if first[game] == second[game]],
    }
    parts: list[str] = []
    for outcome, games in outcomes.items():
        if games:
            noun = "" if parts else "games " if len(games) > 1 else "game "
            parts.append(f"{outcome} {noun}{','.join(str(game + 1) for game in games)}")
    if not parts:
        return ""
    line = "; ".join(parts) + "."
    if all(map(is_full, state.sheets)):
        low, high = sorted((sum(first), sum(second)))
        winner = "tied" if low == high else f"Player {1 if sum(first) == high else 2}"
        line += f" Set: {winner}, {high}-{low}."
    return line[0].upper() + line[1:]

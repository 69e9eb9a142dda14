"""All that a player of RUN FOUR can ask for."""

from thsdos.engine.match import Advice
from thsdos.engine.seats import Level
from thsdos.front.actions import EVERY_VIEW, OUR_VIEWS, Action, By
from thsdos.front.options import ViewName
from thsdos.front.seating import LineUp, Places
from thsdos.front.shared_actions import (
    BOARD,
    HELP,
    HINT,
    NEW,
    OTHER_VIEW,
    QUIT,
    REVIEW,
    UNDO,
    play,
    until_over,
)
from thsdos.front.sitting import Sitting, Table
from thsdos.games.four.match import MOST_GAMES, FourMatch, Series, Settings
from thsdos.games.four.notation import column_meant, is_a_move
from thsdos.games.four.rules import Board
from thsdos.pc import keys
from thsdos.pc.errands import Stop

FourSitting = Sitting[FourMatch]
RESTART = "4444"


def _seated(line_up: LineUp, seed: int) -> FourMatch:
    hints = next((seat.level for seat in line_up.seats if seat.level), Level.NORMAL)
    settings = Settings(hints=hints, series=Series(line_up.games), take_turns=True)
    return FourMatch(settings, line_up.seats, seed)


PLACES = Places(
    players=[2],
    levels=list(Level),
    games=range(MOST_GAMES + 1),
    line_up=lambda match: LineUp(match.seats, match.series.games),
    seated=_seated,
)


def _if_over(sitting: FourSitting) -> str:
    return "The game is over." if sitting.match.position.over else ""


def _hint(sitting: FourSitting, _: str) -> None:
    board, level = sitting.match.position, sitting.match.settings.hints
    by_column = sitting.view.name != ViewName.CLASSIC

    def think(stop: Stop) -> Advice:
        from thsdos.games.four.computer.hints import hint

        return hint(board.spaces, level, by_column, stop)

    sitting.view.think_aloud(think)


def solved(board: Board, stop: Stop) -> dict[int, int]:
    """By column, from 0: whether the player to move wins (1), draws (0) or loses (-1) there."""
    from thsdos.games.four.computer.solver import outcomes

    return outcomes(board.spaces, stop)


def _who_wins(sitting: FourSitting, _: str) -> None:
    board, name = sitting.match.position, sitting.match.names[sitting.match.position.player]

    def think(stop: Stop) -> Advice:
        outcomes, parts = solved(board, stop), []
        for outcome, verb in ((1, "wins"), (0, "draws"), (-1, "loses")):
            if columns := [str(column + 1) for column in outcomes if outcomes[column] == outcome]:
                parts.append(f"{verb} in column{'s' if columns[1:] else ''} {', '.join(columns)}")
        return Advice(f"With best play, {name} {'; '.join(parts)}.")

    sitting.view.think_aloud(think)


ACTIONS: Table[FourMatch] = [
    Action(
        "drop",
        play,
        read=lambda sitting, text: column_meant(text, sitting.match.position),
        keys=(keys.ENTER, keys.DOWN),
        words=("drop in",),
        bare=lambda line: line[0].isdigit() or is_a_move(line),
        usage="A number from 1 to 7, or a letter from a to g, drops a checker in that column.",
        by=By.PLAYER_TO_MOVE,
    ),
    BOARD,
    HINT.but(run=_hint, unless=_if_over),
    Action(
        "who wins",
        _who_wins,
        keys=("W",),
        label=until_over("Who wins?"),
        words=("who wins?", "who", "wins", "outcomes"),
        usage="who wins says whether each column wins, draws or loses with best play.",
        views=OUR_VIEWS,
        unless=_if_over,
        at_once=True,
    ),
    REVIEW,
    UNDO.but(keys_1988=("U",), views=EVERY_VIEW),
    NEW.but(keys_1988=(RESTART,)),
    PLACES.action,
    OTHER_VIEW,
    HELP,
    QUIT,
]

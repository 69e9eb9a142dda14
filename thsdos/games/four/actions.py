"""All that a player of RUN FOUR can ask for."""

from thsdos.engine.match import Advice
from thsdos.engine.seats import Level
from thsdos.front.actions import EVERY_VIEW, IN_LINES, OUR_VIEWS, Action, By
from thsdos.front.guests.actions import AT_A_TABLE
from thsdos.front.options import ViewName
from thsdos.front.seating import Aid, Aids, LineUp, Places
from thsdos.front.shared_actions import (
    BOARD,
    HELP,
    HINT,
    OTHER_VIEW,
    QUIT,
    REVIEW,
    SEATED_NEW,
    SEATED_UNDO,
    play,
    until_over,
)
from thsdos.front.sitting import Sitting, Table
from thsdos.games.four import wording
from thsdos.games.four.match import MOST_GAMES, FourMatch, Series, Settings
from thsdos.games.four.notation import column_meant, is_a_move
from thsdos.games.four.rules import ROWS, Board
from thsdos.pc import keys
from thsdos.pc.errands import Stop
from thsdos.pc.refusal import Refusal

FourSitting = Sitting[FourMatch]
RESTART = "4444"


def _seated(line_up: LineUp, seed: int) -> FourMatch:
    hints = next((seat.level for seat in line_up.seats if seat.level), Level.NORMAL)
    warned = line_up.aid.seat if line_up.aid else None
    settings = Settings(hints=hints, series=Series(line_up.games), take_turns=True, warned=warned)
    return FourMatch(settings, line_up.seats, seed)


def _line_up(match: FourMatch) -> LineUp:
    warned = match.settings.warned
    return LineUp(match.seats, match.series.games, None if warned is None else Aid(warned, 1))


PLACES = Places(
    players=[2],
    levels=list(Level),
    games=range(MOST_GAMES + 1),
    aids=Aids(
        "Warnings",
        [1],
        lambda _: "warnings of threats",
        r" with warnings",
        "players Ann with warnings, Bob tells Ann of Bob's threats.",
    ),
    line_up=_line_up,
    seated=_seated,
)


def _if_try_failed(sitting: FourSitting) -> str:
    match = sitting.match
    return (
        f"{wording.task(match)} {sitting.how_to('undo')} tries again." if match.try_failed else ""
    )


def _if_over(sitting: FourSitting) -> str:
    return _if_try_failed(sitting) or ("The game is over." if sitting.match.position.over else "")


def _if_a_puzzle(sitting: FourSitting) -> str:
    return "That would give the puzzle away." if sitting.match.settings.puzzle else ""


def _row(sitting: FourSitting, number: str) -> str:
    if number not in map(str, range(1, ROWS + 1)):
        raise Refusal(f"The rows are 1 to {ROWS}, from the bottom.")
    return wording.row(sitting.match, int(number))


def _hint(sitting: FourSitting, _: str) -> None:
    board, level = sitting.match.position, sitting.match.settings.hints
    sitting.match.state.hinted = True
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
    sitting.match.state.hinted = True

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
        unless=_if_try_failed,
        by=By.PLAYER_TO_MOVE,
    ),
    BOARD,
    Action("row", _row, usage="row 2 says that row.", views=IN_LINES, by=By.ANYONE),
    Action(
        "threats",
        lambda sitting, _: wording.threats(sitting.match),
        words=("threat",),
        usage="threats says where each player would make four.",
        views=IN_LINES,
        by=By.ANYONE,
    ),
    HINT.but(run=_hint, unless=_if_over),
    Action(
        "who wins",
        _who_wins,
        keys=("W",),
        label=lambda sitting: "" if _if_a_puzzle(sitting) else until_over("Who wins?")(sitting),
        words=("who wins?", "who", "wins", "outcomes"),
        usage="who wins says whether each column wins, draws or loses with best play.",
        views=OUR_VIEWS,
        unless=lambda sitting: _if_a_puzzle(sitting) or _if_over(sitting),
        at_once=True,
    ),
    REVIEW,
    SEATED_UNDO.but(
        keys_1988=("U",),
        label=lambda sitting: "Try again" if sitting.match.settings.puzzle else "Undo",
        words=("again",),
        views=EVERY_VIEW,
    ),
    SEATED_NEW.but(keys_1988=(RESTART,)),
    PLACES.action,
    *AT_A_TABLE,
    OTHER_VIEW,
    HELP,
    QUIT,
]

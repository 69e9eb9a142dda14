"""All that a player of RUN FOUR can ask for."""

from collections.abc import Iterator

from thsdos.engine.match import Advice
from thsdos.engine.seats import Level
from thsdos.front.guests.actions import AT_A_TABLE
from thsdos.front.session import shared_actions as shared
from thsdos.front.session.actions import Action, By, Question
from thsdos.front.session.events import Event, Sentence, TakenBack, Thought, Tip
from thsdos.front.session.session import Session, Table
from thsdos.front.startup.daily import NEXT_PERSON
from thsdos.front.startup.seating import Aid, Aids, LineUp, Places
from thsdos.games.four import wording
from thsdos.games.four.match import MOST_GAMES, FourMatch, Series, Settings
from thsdos.games.four.notation import column_meant, is_a_move
from thsdos.games.four.rules import ROWS, Board
from thsdos.pc import keys
from thsdos.pc.errands import Stop
from thsdos.pc.refusal import Refusal

FourSession = Session[FourMatch]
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


def _if_over(session: FourSession) -> Sentence:
    if (match := session.match).try_failed:
        return Tip(wording.task(match), "undo", "tries again.")
    return Tip("The game is over.", "new", "starts another.") if match.position.over else ""


def _if_a_puzzle(session: FourSession) -> str:
    return "That would give the puzzle away." if session.match.settings.puzzle else ""


def _row(session: FourSession, number: str) -> str:
    if number not in map(str, range(1, ROWS + 1)):
        raise Refusal(f"The rows are 1 to {ROWS}, from the bottom.")
    return wording.row(session.match, int(number))


def _hint(session: FourSession, by_column: bool) -> Thought:
    board, level = session.match.position, session.match.settings.hints
    session.match.state.hinted = True

    def think(stop: Stop) -> Advice:
        from thsdos.games.four.computer.hints import hint

        return hint(board.spaces, level, by_column, stop)

    return Thought(think)


def solved(board: Board, stop: Stop) -> dict[int, int]:
    """By column, from 0: whether the player to move wins (1), draws (0) or loses (-1) there."""
    from thsdos.games.four.computer.solver import outcomes

    return outcomes(board.spaces, stop)


def _who_wins(session: FourSession, _: str) -> Thought:
    board, name = session.match.position, session.match.names[session.match.position.player]
    session.match.state.hinted = True

    def think(stop: Stop) -> Advice:
        outcomes, parts = solved(board, stop), []
        for outcome, verb in ((1, "wins"), (0, "draws"), (-1, "loses")):
            if columns := [str(column + 1) for column in outcomes if outcomes[column] == outcome]:
                parts.append(f"{verb} in column{'s' if columns[1:] else ''} {', '.join(columns)}")
        return Advice(f"With best play, {name} {'; '.join(parts)}.")

    return Thought(think)


def _before_giving_up(session: FourSession, _: str) -> Iterator[Question]:
    if not session.match.why_unranked:
        yield Question(["Once you have seen the answer, this puzzle will not count.", "Give up?"])


def _give_up(session: FourSession, _: str) -> Iterator[Event]:
    match = session.match
    match.state.hinted = True
    if match.moves:
        yield TakenBack(match.undo())
    start = match.position

    def think(stop: Stop) -> Advice:
        board, columns = start, []
        while not board.over:
            columns.append(match.computer_move(board, Level.PERFECT, stop))
            board = board.after(columns[-1])
        line = ", ".join(map(str, columns))
        return Advice(f"The answer is column {columns[0]}. Best play goes {line}.", columns[0])

    yield Thought(think)


ACTIONS: Table[FourMatch] = [
    Action(
        "drop",
        shared.play,
        read=lambda session, text: column_meant(text, session.match.position),
        keys=(keys.ENTER, keys.DOWN),
        words=("drop in",),
        bare=lambda line: line[0].isdigit() or is_a_move(line),
        usage="A number from 1 to 7, or a letter from a to g, drops a checker in that column.",
        unless=_if_over,
        by=By.PLAYER_TO_MOVE,
    ),
    shared.BOARD,
    Action("row", _row, usage="row 2 says that row.", by=By.ANYONE),
    Action(
        "threats",
        lambda session, _: wording.threats(session.match),
        words=("threat",),
        usage="threats says where each player would make four.",
        by=By.ANYONE,
    ),
    shared.HINT.but(run=_hint, read=lambda *_: True, unless=_if_over),
    Action(
        "who wins",
        _who_wins,
        keys=("W",),
        label=lambda session: (
            "" if _if_a_puzzle(session) else shared.until_over("Who wins?")(session)
        ),
        words=("who wins?", "who", "wins", "outcomes"),
        usage="who wins says whether each column wins, draws or loses with best play.",
        unless=lambda session: _if_a_puzzle(session) or _if_over(session),
        at_once=True,
    ),
    Action(
        "solution",
        _give_up,
        keys=("G",),
        label="Give up",
        words=("give up",),
        usage="give up shows the puzzle's answer.",
        applies=lambda session: (
            _if_a_puzzle(session) and not (session.match.result or session.trial)
        ),
        ask_first=_before_giving_up,
    ),
    shared.REVIEW,
    shared.SEATED_UNDO.but(
        keys_1988=("U",),
        label=lambda session: "Try again" if session.match.settings.puzzle else "Undo",
        words=("again",),
    ),
    shared.SEATED_NEW.but(keys_1988=(RESTART,)),
    PLACES.action,
    *AT_A_TABLE,
    shared.OTHER_VIEW,
    NEXT_PERSON,
    shared.HELP,
    shared.QUIT,
]

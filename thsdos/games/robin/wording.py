"""What the host is told and asked, alike on the screen and in lines."""

from thsdos.games.robin.evening import Claim, Evening, Move, NextGame, Stage
from thsdos.games.robin.match import RobinMatch
from thsdos.games.robin.patterns import squares_of
from thsdos.games.robin.rules import NUMBERS, Call, named
from thsdos.pc.text import counted

ALL_CALLED = f"All {len(NUMBERS)} numbers have been called."
NO_VOICE = "No voice for --speak: install espeak-ng."


def latest_call(match: RobinMatch) -> str:
    called = match.position.called
    return f"Call {len(called)}: under the {named(called[-1], match.state.letters)}."


def taken_back(match: RobinMatch, move: Move) -> str:
    if isinstance(move, Call):
        return f"Taken back: {named(move.number, match.state.letters)}."
    now = match.position
    if isinstance(move, Claim):
        return f"Taken back: the win of {f'card {move.card}' if move.card else 'a shop card'}."
    if isinstance(move, NextGame):
        calls = counted(len(now.called), "call")
        return f"Taken back. This is game {now.number} again, after {calls}."
    return f"Taken back. {playing_for(now)}"


def no_win_yet(stage: Stage) -> str:
    prize = f" ({stage.prize})" if stage.prize else ""
    return f"No win has been checked for {stage.pattern}{prize}."


def playing_for(now: Evening) -> str:
    prize = f" Prize: {now.stage.prize.rstrip('.')}." if now.stage.prize else ""
    return f"Playing for {now.pattern.said}.{prize}"


def unused_letters(match: RobinMatch) -> str:
    return " ".join(match.state.letters[n] for n in match.position.pattern.unused_columns)


def stage_in_play(match: RobinMatch, how_to_skip: str) -> list[str]:
    now, unused = match.position, unused_letters(match)
    lines = [f"{now.heading}. {playing_for(now)}" if match.in_an_evening else playing_for(now)]
    if unused and not match.state.cage:
        offer = "They are skipped." if match.state.skip else f"{how_to_skip} omits them."
        lines.append(f"It needs no numbers under {unused}. {offer}")
    return lines


def pattern_by_rows(match: RobinMatch) -> list[str]:
    shape, *others = match.position.pattern.shapes
    lines = [f"One of {len(others) + 1} ways:"] if others else []
    for row in range(5):
        marked = [match.state.letters[n % 5] for n in squares_of(shape) if n // 5 == row]
        lines.append(f"Row {row + 1}: {', '.join(marked) or 'none'}.")
    return lines


def programme(now: Evening) -> list[str]:
    lines = []
    for number, game in enumerate(now.settings.programme, 1):
        prizes = [
            f"{one.pattern} for {one.prize}" if one.prize else one.pattern for one in game.stages
        ]
        name = f"Game {number}, {game.name}" if game.name else f"Game {number}"
        lines.append(f"{name}{' (now)' if number == now.number else ''}: {'; '.join(prizes)}.")
    return lines


def before_the_next_game(now: Evening, how_to_print: str) -> list[str]:
    """The last line is the question."""
    lines = []
    if not now.finished:
        lines.append("No win has been checked in this game.")
    elif later := now.stages_to_win:
        lines.append(no_win_yet(later[0]))
    if now.number == len(now.settings.programme):
        last = f"That was the last game. {how_to_print} prints the record."
        return [*lines, last, "Play an extra game?"]
    return [*lines, f"Go on to game {now.number + 1}?"]

"""A game in sentences, alike on the screens and in lines."""

from thsdos.games.four.match import FourMatch
from thsdos.games.four.rules import COLUMNS, SPACES, column_of
from thsdos.pc.text import counted, shortened


def place(space: int) -> str:
    return f"column {column_of(space) + 1}, row {(space - 1) // COLUMNS + 1}"


def row(match: FourMatch, number: int) -> str:
    owners, spaces = match.position.owners, SPACES[COLUMNS * (number - 1) :][:COLUMNS]
    if not owners.keys() & spaces:
        return f"Row {number} is empty."
    held = (match.names[owners[space]] if space in owners else "empty" for space in spaces)
    return f"Row {number}, from the left: {', '.join(held)}."


def threats(match: FourMatch) -> list[str]:
    board = match.position
    return [
        f"{name} would make four at {place(space)}, "
        + (
            "which can be played now."
            if space in board.fours(player)
            else "once it can be reached."
        )
        for player, name in enumerate(match.names)
        for space in board.threats(player)
    ] or ["Nobody is one checker short of four."]


def warning(match: FourMatch) -> str:
    """For the player who asked for warnings, if it is their turn and there is a danger."""
    board = match.position
    if board.over or match.settings.warned != board.player:
        return ""
    from thsdos.games.four.computer.slips import danger

    words = danger(board, shortened(match.names[1 - board.player], 12))
    return words and f"Watch out: {words}."


def task(match: FourMatch) -> str:
    """Of a puzzle that is not yet solved."""
    assert match.settings.puzzle
    if match.try_failed:
        return f"That did not win in {counted(match.settings.puzzle.moves, 'move')}."
    moves, tries = counted(match.moves_left, "move"), match.state.tries
    if match.computers_level:
        return f"Try {tries}: {moves} left."
    from thsdos.games.four.computer.puzzle import wins_within

    if match.moves and not wins_within(match.position.spaces, match.moves_left):
        return f"Try {tries}: the win has slipped away, with {moves} left."
    return f"Try {tries}: win in {moves}."

"""The evening's record: every game's prizes, winners and calls."""

import time

from thsdos.games.robin.match import RobinMatch
from thsdos.games.robin.notes import PlayedGame, Win
from thsdos.games.robin.rules import letter
from thsdos.pc.printout import FORM_FEED, PAGE_COLUMNS, Printout
from thsdos.pc.refusal import Refusal
from thsdos.pc.text import dos_text, wrapped


def _win_line(win: Win, first: int) -> str:
    who = win.who + f" ({' '.join(map(str, win.numbers))})" * bool(win.numbers)
    late = f", claimed at call {win.checked}" * (win.checked > win.call)
    return f"{who} won on call {win.call}{late}{', but was not first' * (win.call > first)}."


def _game_lines(game: PlayedGame, letters: str) -> list[str]:
    lines = [game.heading]
    for stage in game.stages:
        lines.append(f"  {stage.pattern}" + f": {stage.prize}" * bool(stage.prize))
        wins = [win for win in game.wins if win.pattern == stage.pattern]
        wins.sort(key=lambda win: win.call)
        said = [_win_line(win, wins[0].call) for win in wins] or ["No win was checked."]
        lines += [f"    {line}" for line in said]
    calls = " ".join(f"{letter(number, letters)}{number}" for number in game.called)
    return [*lines, f"  Calls ({len(game.called)}): {calls or 'none'}"]


def record_lines(match: RobinMatch) -> list[str]:
    notes = match.notes
    games = [*notes.earlier, *[match.as_played] * bool(match.moves)]
    if not games:
        raise Refusal("There is no record yet: no number has been called.")
    lines = [f"{notes.title or 'ROBIN'}: the record, as at {time.strftime('%Y-%m-%d %H:%M')}"]
    lines += [f"Cards in play: {notes.cards}"] * bool(notes.cards)
    return lines + [line for game in games for line in ("", *_game_lines(game, notes.letters))]


def printed_record(match: RobinMatch) -> Printout:
    rows = []
    for line in record_lines(match):
        first, *rest = wrapped(line, PAGE_COLUMNS - 6) or [""]
        rows += [first, *(f"      {part}" for part in rest)]
    return Printout("The record", dos_text(rows) + FORM_FEED)

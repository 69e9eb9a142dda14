"""What the host can ask about the evening: who has won, who is close, and the record."""

import time
from functools import lru_cache
from itertools import groupby

from thsdos.games.robin.cards import card, read_cards
from thsdos.games.robin.evening import PlayedGame, Win
from thsdos.games.robin.match import RobinMatch
from thsdos.games.robin.patterns import Pattern
from thsdos.games.robin.rules import letter, named
from thsdos.pc.printing.printout import FORM_FEED, PAGE_COLUMNS, Printout
from thsdos.pc.refusal import Refusal
from thsdos.pc.text import counted, dos_text, wrapped


def winners(match: RobinMatch) -> list[str]:
    """Every winning card, in a sentence for each call on which any won."""
    called, pattern = match.position.called, match.position.pattern
    cards = read_cards(match.state.cards) if match.state.cards else []
    calls = {number: pattern.winning_call(card(number), called) for number in cards}
    lines = []
    in_order = sorted((call, number) for number, call in calls.items() if call)
    for call, together in groupby(in_order, lambda won: won[0]):
        numbers = [str(number) for _, number in together]
        which = f"card{'s' if len(numbers) > 1 else ''} {', '.join(numbers)}"
        lines.append(f"Call {call} ({named(called[call - 1], match.state.letters)}): {which}.")
    return lines or [f"No card has {pattern.said} yet."]


def one_away(match: RobinMatch) -> str:
    count = _one_away(match.state.cards, match.position.pattern, match.position.called)
    return f"{counted(count, 'card')} one away"


@lru_cache(maxsize=2)
def _one_away(cards: str, pattern: Pattern, called: tuple[int, ...]) -> int:
    marked = set(called)
    return sum(pattern.to_go(card(number), marked) == 1 for number in read_cards(cards))


def _win_line(win: Win, first: int) -> str:
    who = f"{win.who} ({' '.join(map(str, win.numbers))})" if win.numbers else win.who
    late = f", claimed at call {win.checked}" if win.checked > win.call else ""
    beaten = ", but was not first" if win.call > first else ""
    return f"{who} won on call {win.call}{late}{beaten}."


def _game_lines(game: PlayedGame, letters: str) -> list[str]:
    lines = [game.heading]
    for stage in game.stages:
        lines.append(f"  {stage}")
        wins = [win for win in game.wins if win.pattern == stage.pattern]
        wins.sort(key=lambda win: win.call)
        said = [_win_line(win, wins[0].call) for win in wins] or ["No win was checked."]
        lines += [f"    {line}" for line in said]
    calls = " ".join(f"{letter(number, letters)}{number}" for number in game.called)
    return [*lines, f"  Calls ({len(game.called)}): {calls or 'none'}"]


def record_lines(match: RobinMatch) -> list[str]:
    state = match.state
    logged = list(match.position.games_of_the_log())[::-1]
    if not match.position.called:
        logged.pop()
    games = [*match.settings.earlier]
    games += [PlayedGame(game.heading, game.stages, game.called, game.wins) for game in logged]
    if not games:
        raise Refusal("There is no record yet: no number has been called.")
    lines = [f"{state.title or 'ROBIN'}: the record, as at {time.strftime('%Y-%m-%d %H:%M')}"]
    if state.cards:
        lines.append(f"Cards in play: {state.cards}")
    return lines + [line for game in games for line in ("", *_game_lines(game, state.letters))]


def printed_record(match: RobinMatch) -> Printout:
    rows = []
    for line in record_lines(match):
        first, *rest = wrapped(line, PAGE_COLUMNS - 6) or [""]
        rows += [first, *(f"      {part}" for part in rest)]
    return Printout("The record", dos_text(rows) + FORM_FEED)

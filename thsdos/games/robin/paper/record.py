"""The evening's record: the treasurer's account, and then each game's claims and calls."""

import time
from collections.abc import Sequence

from thsdos.games.robin import wording
from thsdos.games.robin.bingo.calls import USUAL_BALLS
from thsdos.games.robin.bingo.evening import Evening
from thsdos.games.robin.bingo.kinds import KINDS
from thsdos.games.robin.bingo.kinds.bingo import Bingo
from thsdos.games.robin.bingo.plan import PlayedGame, Stage
from thsdos.games.robin.bingo.wins import Ruling, Win
from thsdos.games.robin.match import RobinMatch
from thsdos.games.robin.paper.account import account
from thsdos.pc.printing.printout import FORM_FEED, PAGE_COLUMNS, Printout
from thsdos.pc.refusal import Refusal
from thsdos.pc.text import dos_text, wrapped


def _claim_line(kind: Bingo, win: Win) -> str:
    who = wording.holder(kind, win)
    who += f" ({' '.join(map(str, win.numbers))})" if win.numbers else ""
    when = f"on call {win.call}"
    when += f", claimed at call {win.checked}" if win.checked > win.call else ""
    if not win.awarded:
        fate = "LATE" if win.ruling == Ruling.LATE else "REFUSED"
        return f"{who} was complete {when}: {fate}, no prize."
    share = win.share if win.sharers > 1 else None
    return f"{who} won {when}." + (f" Share: {share.each}." if share else "")


def _stage_lines(kind: Bingo, stage: Stage, wins: Sequence[Win]) -> list[str]:
    in_order = sorted(wins, key=lambda win: (not win.awarded, win.call))
    lines = [_claim_line(kind, win) for win in in_order]
    for win in {win.prize: win for win in wins if win.awarded and win.prize}.values():
        if stage.jackpots or win.sharers > 1:
            lines.append(f"Prize: {wording.prize_shared(win)}")
    return lines or ["No win was checked."]


def _game_lines(game: Evening | PlayedGame, kind: Bingo, cards: str, letters: str) -> list[str]:
    lines = [game.heading, *([f"  {kind.noun.title()}s in play: {cards}"] if cards else [])]
    stages, wins = {stage.pattern: stage for stage in game.stages}, game.wins
    # A pattern that was changed for another is no stage any more, but its claims are on record.
    stages |= {win.pattern: Stage(win.pattern) for win in wins if win.pattern not in stages}
    for name, stage in stages.items():
        said = _stage_lines(kind, stage, [win for win in wins if win.pattern == name])
        lines += [f"  {stage}", *(f"    {line}" for line in said)]
    calls = " ".join(f"{kind.letter(number, letters)}{number}" for number in game.called)
    lines.append(f"  Calls ({len(game.called)}): {calls or 'none'}")
    for call, wrong, right in game.corrections if isinstance(game, Evening) else ():
        lines.append(f"  Call {call} was typed as {wrong}, and corrected to {right}.")
    return lines


def record_lines(match: RobinMatch) -> list[str]:
    state = match.state
    logged = list(match.position.games_of_the_log())[::-1]
    if not match.position.called:
        logged.pop()
    if not (logged or match.settings.earlier):
        raise Refusal("There is no record yet: no number has been called.")
    lines = [f"{state.title or 'ROBIN'}: the record, as at {time.strftime('%Y-%m-%d %H:%M')}"]
    lines += wording.rehearsal(match)
    games: list[Evening | PlayedGame] = [*match.settings.earlier, *logged]
    lines += [*account(games, match.position), "", "THE GAMES, CALL BY CALL"]
    if match.settings.series:
        lines.append(f"Series: {match.settings.series}")
    if state.cards:
        lines.append(f"Cards in play: {state.cards}")
    if state.phone_cards:
        lines.append(f"Cards on phones: {state.phone_cards}")
    for old in match.settings.earlier:
        lines += ["", *_game_lines(old, KINDS[USUAL_BALLS], "", state.letters)]
    for game in logged:
        lines += ["", *_game_lines(game, game.kind, match.own_cards_of(game), state.letters)]
    return lines


def printed_record(match: RobinMatch) -> Printout:
    rows = []
    for line in record_lines(match):
        first, *rest = wrapped(line, PAGE_COLUMNS - 6) or [""]
        rows += [first, *(f"      {part}" for part in rest)]
    return Printout("The record", dos_text(rows) + FORM_FEED)

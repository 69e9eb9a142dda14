"""What can be asked about the evening: who has won, who is close, one card, and the record."""

import time
from collections.abc import Sequence
from itertools import groupby

from thsdos.games.robin import wording
from thsdos.games.robin.bingo.calls import FREE, USUAL_BALLS
from thsdos.games.robin.bingo.card_index import first_of, room_of
from thsdos.games.robin.bingo.cards import cards_in
from thsdos.games.robin.bingo.evening import Evening
from thsdos.games.robin.bingo.kinds import KINDS
from thsdos.games.robin.bingo.kinds.bingo import Bingo
from thsdos.games.robin.bingo.plan import PlayedGame, Stage
from thsdos.games.robin.bingo.wins import Ruling, Win
from thsdos.games.robin.match import RobinMatch
from thsdos.pc.printing.printout import FORM_FEED, PAGE_COLUMNS, Printout
from thsdos.pc.refusal import Refusal
from thsdos.pc.text import counted, dos_text, listed, wrapped

_MOST_WAYS_TOLD = 3


def winners(match: RobinMatch) -> list[str]:
    """Every card that has the pattern, in a sentence for each call on which any did."""
    now = match.position
    remarks = {win.card: f" ({win.ruling})" for win in now.stage_claims if win.card}
    kind, cards = now.kind, cards_in(match.all_cards).union(remarks)
    calls = {number: now.pattern.winning_call(kind.card(number), now.called) for number in cards}
    lines = []
    in_order = sorted((call, number) for number, call in calls.items() if call)
    for call, together in groupby(in_order, lambda won: won[0]):
        numbers = [f"{number}{remarks.get(number, '')}" for _, number in together]
        which = f"{kind.noun}{'s' if len(numbers) > 1 else ''} {', '.join(numbers)}"
        ball = kind.named(now.called[call - 1], match.state.letters)
        lines.append(f"Call {call} ({ball}): {which}.")
    return lines or [f"No {kind.noun} has {now.pattern.said} yet."]


def one_away(match: RobinMatch) -> str:
    now = match.position
    count = room_of(now.kind, match.all_cards).one_away(now.pattern, now.called)
    return f"{counted(count, now.kind.noun)} one away"


def who_is_close(match: RobinMatch, most: int) -> str:
    """For the host's eyes only."""

    def some(cards: int) -> str:
        others = cards.bit_count() - most
        return " ".join(map(str, first_of(cards, most))) + (f" +{others}" if others > 0 else "")

    now = match.position
    won, near = room_of(now.kind, match.all_cards).won_and_near(now.pattern, now.called)
    return f"Won: {some(won) or 'none'}. One away: {some(near) or 'none'}."


def card_by_rows(match: RobinMatch, number: int) -> list[str]:
    now = match.position

    def said(square: int) -> str:
        if square == FREE:
            return now.kind.free_square.lower()
        return f"{square} marked" if square in now.called else str(square)

    return [
        f"Row {place}: {', '.join(filter(None, map(said, row)))}."
        for place, row in enumerate(now.kind.card_rows(number), 1)
    ]


def card_needs(match: RobinMatch, number: int) -> str:
    now = match.position
    who, ways = now.kind.card_named(number), now.pattern.needs(now.kind.card(number), now.called)
    if not ways[0]:
        return f"{who} has {now.pattern.said}: call out!"
    told = [listed(way, "and") for way in ways[:_MOST_WAYS_TOLD]]
    if others := len(ways) - len(told):
        told.append(counted(others, "other way"))
    either = "; or ".join(told) if ways[0][1:] else listed(told, "or")
    return f"{who} needs {len(ways[0])} more for {now.pattern.said}: {either}."


def card_in_full(match: RobinMatch, number: int) -> list[str]:
    who = match.position.kind.card_named(number)
    return [f"{who}.", *card_by_rows(match, number), card_needs(match, number)]


def news_of_cards(match: RobinMatch, cards: Sequence[int]) -> list[str]:
    """What the latest call does for them."""
    now = match.position
    return [
        f"{now.called[-1]} is on {now.kind.noun} {number}. {card_needs(match, number)}"
        for number in cards
        if now.called[-1] in now.kind.card(number)
    ]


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
    return [*lines, f"  Calls ({len(game.called)}): {calls or 'none'}"]


def record_lines(match: RobinMatch) -> list[str]:
    state = match.state
    logged = list(match.position.games_of_the_log())[::-1]
    if not match.position.called:
        logged.pop()
    if not (logged or match.settings.earlier):
        raise Refusal("There is no record yet: no number has been called.")
    lines = [f"{state.title or 'ROBIN'}: the record, as at {time.strftime('%Y-%m-%d %H:%M')}"]
    lines += wording.rehearsal(match)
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

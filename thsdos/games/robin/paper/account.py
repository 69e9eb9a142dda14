"""What a treasurer needs: each prize, who was paid what, and the totals."""

from collections.abc import Iterable, Sequence

from thsdos.games.robin import wording
from thsdos.games.robin.bingo.calls import USUAL_BALLS
from thsdos.games.robin.bingo.evening import Evening
from thsdos.games.robin.bingo.kinds import KINDS
from thsdos.games.robin.bingo.money import Money
from thsdos.games.robin.bingo.plan import PlayedGame, Stage
from thsdos.games.robin.bingo.wins import Win
from thsdos.pc.text import listed

_SIGNATURES = [f"{who:<11}{'_' * 36}  Date {'_' * 14}" for who in ("Caller", "Treasurer")]


def account(games: Sequence[Evening | PlayedGame], now: Evening) -> list[str]:
    lines, paid, left_over, in_kind, not_won = ["", "THE PRIZES"], [], [], [], []
    for number, game in enumerate(games, 1):
        kind = game.kind if isinstance(game, Evening) else KINDS[USUAL_BALLS]
        for pattern, winners in _winners_by_pattern(game).items():
            which = f"{now.label_of(number)}, {pattern}"
            stage = next((one for one in game.stages if one.pattern == pattern), None)
            for prize, sharers in _by_prize(winners).items():
                share = sharers[0].share
                lines.append(f"{which}: {prize}" if prize else which)
                for win in sharers:
                    each = share.each if share else wording.prize_each(win)
                    lines.append(f"  {wording.holder(kind, win)}{each and ': '}{each}")
                if share:
                    paid += [share.each] * len(sharers)
                elif prize:
                    in_kind.append(f"{prize} ({which})")
                if share and share.left_over:
                    left_over.append(share.left_over)
                    lines.append(f"  Left over: {share.left_over}")
            if stage and not winners:
                lines += [f"{now.label_of(number)}, {stage}", "  Not won"]
            if stage and not any(_has_a_jackpot(stage, one) for one in winners):
                not_won += [f"{jackpot} ({which})" for jackpot in stage.jackpots]
    unplayed = range(len(games) + 1, len(now.settings.programme) + 1)
    lines += ["", *(f"Total paid: {total}" for total in _totals(paid) or ["no money"])]
    lines += [f"Total left over from sharing: {total}" for total in _totals(left_over)]
    lines += [f"Prize in kind: {prize}" for prize in in_kind]
    lines += [f"Jackpot not won: {jackpot}" for jackpot in not_won]
    if unplayed:
        lines.append(f"Not played: {listed([*map(now.label_of, unplayed)], 'and')}")
    return [*lines, *(line for one in _SIGNATURES for line in ("", one))]


def _winners_by_pattern(game: Evening | PlayedGame) -> dict[str, list[Win]]:
    winners: dict[str, list[Win]] = {stage.pattern: [] for stage in game.stages}
    for win in game.wins:
        if win.awarded:
            winners.setdefault(win.pattern, []).append(win)
    return winners


def _by_prize(winners: Iterable[Win]) -> dict[str, list[Win]]:
    """The host may award a claim that came after the jackpot had gone."""
    sharers: dict[str, list[Win]] = {}
    for win in winners:
        sharers.setdefault(win.prize, []).append(win)
    return sharers


def _has_a_jackpot(stage: Stage, win: Win) -> bool:
    return any(win.call <= one.within and win.prize == one.prize for one in stage.jackpots)


def _totals(amounts: Iterable[str]) -> list[str]:
    """One for each currency, written as its first amount that is not in small coins."""
    by_currency: dict[str, list[Money]] = {}
    for money in filter(None, map(Money.read, amounts)):
        by_currency.setdefault(money.currency, []).append(money)
    totals = []
    for sign, same in by_currency.items():
        form = next((one for one in same if one.scale > 1), Money(0, sign))
        totals.append(str(form.of(sum(one.hundredths for one in same))))
    return totals

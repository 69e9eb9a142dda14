"""The history as tables, less than 80 columns wide."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise, zip_longest

from thsdos.engine.history.careers import RECENT, Career, Player, RecordBook, seated
from thsdos.engine.match import Entry
from thsdos.pc.text import cells, padded, shortened, width

COLUMNS = 79
NAME_COLUMNS = 23
STRETCHES = 5  # a player's reviewed games are averaged in this many, to show a change
NO_PLAYERS = "robin"  # cards win it
WIN_OR_LOSE = "four"  # its scores say no more than its wins do
NOTES = (
    "STREAK is wins in a row, up to now. TREND is how much better the last",
    f"{RECENT} games (or the later half of fewer than {2 * RECENT}) went than those before.",
)


def game_lines(games: list[Entry]) -> list[str]:
    lines = [f"{'ID':>6}  {'DATE':16}  {'GAME':5}  RESULT"]
    for entry in games:
        start = f"{entry.id:6}  {entry.date[:16].replace('T', ' '):16}  {entry.game.upper():5}  "
        lines.append(start + _result(entry, COLUMNS - len(start)))
    return lines


def _result(entry: Entry, room: int) -> str:
    if entry.game == NO_PLAYERS:
        return shortened(f"Won by {', '.join(entry.players)}" if entry.players else "-", room)
    players = seated(zip_longest(entry.players, entry.levels[: len(entry.players)]))
    scores = [f" {score}" for score in entry.scores]
    # Long names give way, so that every score is seen.
    for limit in range(room, 1, -1):
        cut = [_abbreviated(str(player), limit) for player in players]
        result = ", ".join(name + score for name, score in zip(cut, scores, strict=False))
        if width(result) <= room:
            break
    notes = ", ".join(filter(None, ["a win" if entry.won else "", entry.rules]))
    noted = f"{result} ({notes})"
    return noted if notes and width(noted) <= room else shortened(result, room)


def _abbreviated(name: str, columns: int) -> str:
    parts = cells(name)
    return "".join(parts) if len(parts) <= columns else "".join(parts[: columns - 1]) + "."


def record_lines(
    books: dict[tuple[str, str], RecordBook], is_wanted: Callable[[Player], bool]
) -> list[str]:
    lines = []
    for (game, rules), records in sorted(books.items(), key=lambda book: book[0]):
        if game == NO_PLAYERS:
            continue
        careers = [career for career in records.careers.values() if is_wanted(career.player)]
        careers.sort(key=lambda career: (-(career.won or 0), str(career.player)))
        lines += ["", shortened(f"{game.upper()} ({rules})" if rules else game.upper(), COLUMNS)]
        lines += _careers(careers, has_scores=game != WIN_OR_LOSE)
        for heading, rows in (
            (
                _row(["HEAD TO HEAD", "AGAINST"], ["WON", "LOST", "TIED"]),
                _meetings(records, is_wanted),
            ),
            (
                _row(
                    ["LOSS A GAME (1 = WIN)" if game == WIN_OR_LOSE else "LOSS A GAME"],
                    ["REVIEWED", "AVERAGE", "  OLDEST TO NEWEST"],
                ),
                _losses(careers),
            ),
        ):
            if listed := list(rows):
                lines += ["", heading, *listed]
    return [*lines, "", *NOTES] if lines else []


def _row(names: Sequence[str | Player], figures: Sequence[object]) -> str:
    left = [padded(shortened(str(name), NAME_COLUMNS), NAME_COLUMNS) for name in names]
    return "  " + " ".join([*left, *(f"{figure:>8}" for figure in figures)]).rstrip()


def _careers(careers: list[Career], has_scores: bool) -> Iterator[str]:
    yield _row(["PLAYER"], ["PLAYED", "WON", "BEST", "AVERAGE", "STREAK", "TREND"])
    for career in careers:
        played, won, trend = career.played, career.won, career.trend
        average = career.total / played
        wins = ["-", "-"] if won is None else [won, career.streak]
        shown = (career.best, f"{average:.1f}") if has_scores else ("-", f"{average:.0%}")
        change = "-" if trend is None else format(trend, "+.1f" if has_scores else "+.0%")
        yield _row([career.player], [played, wins[0], *shown, wins[1], change])


def _meetings(records: RecordBook, is_wanted: Callable[[Player], bool]) -> Iterator[str]:
    for pair, tally in sorted(records.meetings.items(), key=lambda meeting: meeting[0]):
        one, other = (records.careers[key].player for key in pair)
        if is_wanted(one):
            yield _row([one, other], [tally.won, tally.lost, tally.tied])
        elif is_wanted(other):
            yield _row([other, one], [tally.lost, tally.won, tally.tied])


def _losses(careers: list[Career]) -> Iterator[str]:
    for career in careers:
        if losses := career.losses:
            count = min(STRETCHES, len(losses))
            edges = [len(losses) * part // count for part in range(count + 1)]
            means = [sum(losses[start:end]) / (end - start) for start, end in pairwise(edges)]
            course = "  " + " ".join(f"{mean:5.1f}" for mean in means)
            yield _row([career.player], [len(losses), f"{sum(losses) / len(losses):.1f}", course])

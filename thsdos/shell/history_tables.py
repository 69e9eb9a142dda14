"""The history as tables, less than 80 columns wide."""

from collections.abc import Callable, Iterator
from itertools import zip_longest
from statistics import fmean

from thsdos.engine.codec import WRONG_FORM, rebuilt
from thsdos.engine.history.careers import RECENT, Career, Player, RecordBook, seated
from thsdos.engine.history.days import tries
from thsdos.engine.match import Entry
from thsdos.games.four.match import PUZZLE, Series
from thsdos.pc.text import cells, counted, shortened, spoken, width, wrapped
from thsdos.shell.tables import NOTHING, Report, Table

COLUMNS = 79
FEWEST_FOR_A_TREND = 4  # games
NO_PLAYERS = "robin"  # cards win it
WIN_OR_LOSE = "four"  # its scores say no more than its wins do
NOTE = f"LATELY compares a player's latest games, {RECENT} at most, with earlier ones."


def game_lines(games: list[Entry], aloud: bool = False) -> Iterator[str]:
    if not aloud:
        yield f"{'ID':>6}  {'DATE':16}  {'GAME':5}  RESULT"
    for entry in games:
        when, notes = entry.date[:16].replace("T", " "), _notes(entry)
        if aloud:
            result = ", ".join(filter(None, [_result(entry, 1000, spoken), notes]))
            yield f"Game {entry.id}, {entry.game.upper()}, on {when}: {result}."
            continue
        start = f"{entry.id:6}  {when:16}  {entry.game.upper():5}  "
        line, notes = start + _result(entry, COLUMNS - len(start), str), notes and f"({notes})"
        if width(whole := f"{line} {notes}".rstrip()) <= COLUMNS:
            yield whole
        else:
            yield from (line, " " * len(start) + shortened(notes, COLUMNS - len(start)))


def _notes(entry: Entry) -> str:
    details = entry.details
    is_daily = "daily" in details or entry.ranking == "daily"
    notes = [
        "a win" if entry.won else "",
        "daily" if is_daily and entry.rules != PUZZLE else "",
        "not counted" if is_daily and entry.ranking != "daily" else "",
        entry.rules,
        tries(details["tries"]) if "tries" in details else "",
        "rehearsal" if details.get("rehearsal") else "",
        "late" if details.get("late") else "",
        "with hints" if details.get("hints") else "",
    ]
    return ", ".join(filter(None, notes))


def _players(entry: Entry) -> list[Player]:
    return seated(zip_longest(entry.players, entry.levels[: len(entry.players)]))


def _result(entry: Entry, room: int, figure: Callable[[int], str]) -> str:
    if entry.game == NO_PLAYERS:
        return shortened(
            f"Won by {', '.join(entry.players)}" if entry.players else "No winner", room
        )
    scored = sorted(
        zip(_players(entry), entry.scores, strict=False), key=lambda one: bool(one[0].level)
    )
    if entry.rules == PUZZLE:
        return shortened(f"{entry.players[0]} solved it", room)
    # Long names give way, so that every score is seen.
    for limit in range(room, 1, -1):
        result = ", ".join(f"{_abbreviated(str(who), limit)} {figure(n)}" for who, n in scored)
        if width(result) <= room:
            break
    return shortened(result, room)


def match_lines(games: list[Entry]) -> Iterator[str]:
    """For each game of RUN FOUR that ended a match."""
    for entry in games:
        try:
            winner = entry.scores.index(1) if 1 in entry.scores else None
            series = rebuilt(entry.settings["series"], Series).after(winner)
            is_a_match = series.over and series.games > 1 and not entry.settings.get("aside")
            ranked = sorted(zip(series.wins, _players(entry), strict=True), key=lambda one: -one[0])
        except WRONG_FORM:
            continue
        if is_a_match:
            (high, one), (low, other) = ranked
            first, second = (_abbreviated(str(player), 23) for player in (one, other))
            verb = "beat" if high > low else "tied"
            yield f"  {entry.date[:10]}: {first} {verb} {second}, {high} to {low}."


def _abbreviated(name: str, columns: int) -> str:
    parts = cells(name)
    return "".join(parts) if len(parts) <= columns else "".join(parts[: columns - 1]) + "."


def records(
    books: dict[tuple[str, str], RecordBook], is_wanted: Callable[[Player], bool]
) -> Report:
    shown = [key for key in sorted(books) if key[0] != NO_PLAYERS and key[1] != PUZZLE]
    # The games that people have played come before any that only the computer has.
    shown.sort(key=lambda key: all(one.player.level for one in books[key].careers.values()))
    for game, rules in shown:
        book, has_scores = books[game, rules], game != WIN_OR_LOSE
        careers = [career for career in book.careers.values() if is_wanted(career.player)]
        careers.sort(key=lambda one: (bool(one.player.level), -(one.won or 0), str(one.player)))
        yield from ("", shortened(f"{game.upper()} ({rules})" if rules else game.upper(), COLUMNS))
        yield _careers(careers, has_scores)
        yield from ("", table) if (table := _meetings(book, is_wanted)).rows else ()
        if reviewed := [_losses(career, has_scores) for career in careers if career.losses]:
            yield from ("", *(row for words in reviewed for row in wrapped(words, COLUMNS)))
    if shown:
        yield from ("", NOTE)


def _careers(careers: list[Career], has_scores: bool) -> Table:
    def row(career: Career) -> list[object]:
        won, mean = career.won, career.total / career.played
        wins = [NOTHING] * 2 if won is None else [won, career.streak]
        scores = [career.best, f"{mean:.1f}"] if has_scores else [f"{mean:.0%}"]
        return [
            career.player,
            career.played,
            wins[0],
            *scores,
            wins[1],
            _lately(career, has_scores),
        ]

    scores = ["BEST", "AVERAGE"] if has_scores else ["SHARE WON"]
    return Table(
        ["PLAYER", "PLAYED", "WON", *scores, "WINS IN A ROW", "LATELY"], list(map(row, careers))
    )


def _lately(career: Career, has_scores: bool) -> str:
    if (trend := career.trend) is None or career.played < FEWEST_FOR_A_TREND:
        return NOTHING
    if not (change := round(trend, 0 if has_scores else 1)):
        return "steady"
    if has_scores:
        return f"{'up' if change > 0 else 'down'} {abs(change):.0f}"
    return "better" if change > 0 else "worse"


def _meetings(book: RecordBook, is_wanted: Callable[[Player], bool]) -> Table:
    rows = []
    for pair, tally in sorted(book.meetings.items(), key=lambda meeting: meeting[0]):
        one, other = (book.careers[key].player for key in pair)
        ways = [(one, other, tally.won, tally.lost), (other, one, tally.lost, tally.won)]
        if wanted := [way for way in ways if is_wanted(way[0])]:
            rows.append((*min(wanted, key=lambda way: bool(way[0].level)), tally.tied))
    rows.sort(key=lambda row: (bool(row[0].level), bool(row[1].level)))
    return Table(["HEAD TO HEAD", "AGAINST", "WON", "LOST", "TIED"], rows, names=2)


def _losses(career: Career, has_scores: bool) -> str:
    losses, half = career.losses, len(career.losses) // 2
    lost = f"{fmean(losses):.1f} {'points' if has_scores else 'wins'}"
    words = (
        f"In {counted(len(losses), 'reviewed game')}, {career.player}'s mistakes cost {lost} a game"
    )
    if len(losses) < FEWEST_FOR_A_TREND:
        return f"{words}."
    change = round(fmean(losses[half:]) - fmean(losses[:half]), 1)
    return f"{words}, and {'more' if change > 0 else 'less' if change else 'the same'} lately."

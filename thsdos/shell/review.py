"""REVIEW: go over a game from the history, or a game of RUN FOUR that was played elsewhere."""

import json
from itertools import zip_longest

from thsdos.engine.codec import WRONG_FORM, rebuilt
from thsdos.engine.history.store import History
from thsdos.engine.match import AnyMatch, Entry
from thsdos.engine.review import Account, Review, SolvedVerdict, Verdict, unwatched
from thsdos.engine.seats import Level, Seat
from thsdos.front.review import commentary
from thsdos.front.review.walkthrough import spoken_progress
from thsdos.front.screen.loop import play_on_screen
from thsdos.front.startup.game import nothing_to_review
from thsdos.front.startup.options import Options, Palette, ViewName
from thsdos.games import catalogue
from thsdos.games.four.match import FourMatch
from thsdos.pc.errands import never
from thsdos.pc.refusal import Refusal
from thsdos.pc.terminal import console
from thsdos.pc.terminal.capabilities import require_terminal
from thsdos.pc.text import shortened
from thsdos.shell.devices import Devices
from thsdos.shell.history import ALIASES, whole_history
from thsdos.shell.tables import show

OF_SKILL = ("yes", "four", "poker")
USE = "use REVIEW, REVIEW ID, REVIEW YES|FOUR|POKER or REVIEW FOUR 4453"


def review(
    options: Devices,
    *words: str,
    json: bool,
    view: ViewName | None,
    palette: Palette | None,
    ascii: bool,
) -> None:
    history = whole_history()
    command, match, is_filed = _chosen(history, words)
    given = {"disk": options.disk.folder, "view": view, "palette": palette}
    flags = [f"--{flag}={value}" for flag, value in given.items() if value]
    if ascii:
        flags.append("--ascii")
    game, game_options = catalogue.as_typed(command, *flags)
    if not json and _has_screen(game_options):
        if status := play_on_screen(game, game_options, game.new_match(game_options), match):
            raise SystemExit(status)
        return
    progress = spoken_progress(console.complain) if console.is_terminal(2) else unwatched
    found = game.reviewer()(match, progress, never)
    if is_filed:
        history.note_review(match.token, found.losses_for_history)
    if json:
        console.page(as_json(found).splitlines())
        return
    every_move = [commentary.sentence(move, found) for move in found.moves]
    report = [f"{game.title}.", *commentary.summary(found), "", "Move by move:", *every_move]
    report += ["", "The workings:", *commentary.workings(found, aloud=True)]
    show(report, aloud=game_options.view == ViewName.LINES)


def _has_screen(options: Options) -> bool:
    try:
        require_terminal()
    except Refusal:
        return False
    return options.view != ViewName.LINES


def _chosen(history: History, words: tuple[str, ...]) -> tuple[str, AnyMatch, bool]:
    """The command that plays the game, the game, and whether it is in the history."""
    typed, *columns = [word.lower() for word in words] or [""]
    name = ALIASES.get(typed, typed)
    if name == "four" and columns:
        match = _blank(name)
        assert isinstance(match, FourMatch)
        match.play_columns(" ".join(columns))
        return typed, match, False
    if columns or not (typed in ("", *catalogue.GAMES) or typed.isdecimal() and len(typed) < 19):
        raise Refusal(f"Cannot review '{shortened(' '.join(words), 30)}': {USE}")
    if typed.isdecimal():
        entry = history.entry(int(typed))
        return entry.game, _replayed(entry), True
    if name and name not in OF_SKILL:
        raise Refusal(nothing_to_review(name.upper()))
    if not (latest := history.latest([name] if name else OF_SKILL)):
        games = name.upper() or "YES, FOUR or POKER"
        raise Refusal(f"Nothing to review: no game of {games} has been finished yet")
    return typed or latest.game, _replayed(latest), True


def _blank(command: str) -> AnyMatch:
    game, options = catalogue.as_typed(command)
    match: AnyMatch = game.new_match(options)
    return match


def _replayed(entry: Entry) -> AnyMatch:
    if entry.game in catalogue.GAMES and entry.game not in OF_SKILL:
        raise Refusal(nothing_to_review(entry.game.upper()))
    try:
        blank = _blank(entry.game)
        seats = [
            Seat(name, Level(level) if level else None)
            for name, level in zip_longest(entry.players, entry.levels)
        ]
        match = type(blank)(rebuilt(entry.settings, blank.settings_type), seats, entry.seed)
        match.token, result = entry.token, match.replay(entry.moves).result
        if not result or result.scores != entry.scores:
            raise ValueError("the moves do not lead to the scores")
    except (*WRONG_FORM, Refusal):
        why = "its moves are missing from the history, or damaged"
        raise Refusal(f"Game {entry.id} cannot be reviewed: {why}") from None
    return match


PLACES = 4


def as_json(review: Review) -> str:
    players = [_player(account.rounded(PLACES), review) for account in review.players]
    moves = [_move(move) for move in review.moves]
    whole = {"game": review.game, "finished": review.finished, "players": players, "moves": moves}
    return json.dumps(whole, indent=2)


def _player(account: Account, review: Review) -> dict[str, object]:
    # Programs rely on expected + luck - loss = score, so here `expected` takes in the remainder.
    fields: dict[str, object] = {
        "name": account.name,
        "score": account.score,
        "expected": round(account.expected + account.remainder, PLACES),
        "loss": account.loss,
        "exact": all(move.exact for move in review.moves),
    }
    if review.solved:
        return fields
    luck = round(account.luck, PLACES)
    return fields | {"luck": luck, "start": account.expected, "remainder": account.remainder}


def _move(move: Verdict) -> dict[str, object]:
    fields: dict[str, object] = {
        "player": move.player + 1,
        "played": move.played,
        "best": move.best,
        "loss": round(move.loss, PLACES),
        "expected": round(move.expected, PLACES),
        "exact": move.exact,
        "index": move.index,
        "note": move.note,
        "slip": move.slip,
    }
    if isinstance(move, SolvedVerdict):
        outcomes = {"before": move.before, "after": move.after}
        return fields | {"played": int(move.played), "best": move.best_moves} | outcomes
    return fields

"""Taking up a programme whose file has changed during the evening."""

import zlib
from dataclasses import replace
from pathlib import Path

from thsdos.games.robin.bingo.cards import cards_in
from thsdos.games.robin.bingo.kinds.bingo import folded
from thsdos.games.robin.bingo.moves import NextGame
from thsdos.games.robin.bingo.plan import Programme, Settings
from thsdos.games.robin.match import RobinMatch
from thsdos.games.robin.programme.text_file import read_file
from thsdos.games.robin.wording import on_phones
from thsdos.pc.refusal import Refusal


def checksum(name: str) -> int:
    from thsdos.games.robin.programme.workbook import text_or_table

    return read_file(name, lambda text: zlib.crc32(" ".join(text.split()).encode()), text_or_table)


def take_up_changes(match: RobinMatch) -> str:
    """For the games not yet begun. Give what the host should know."""
    state = match.state
    if not (state.programme_file and match.settings.programme):
        return ""
    try:
        latest = checksum(state.programme_file)
    except Refusal:
        return ""  # it may be on a stick that is not plugged in, and it is not needed
    if latest == (known := state.programme_checksum):
        return ""
    name, before = Path(state.programme_file).name, match.settings
    try:
        _take_up(match, _read(match))
    except Refusal as refusal:
        why = str(refusal).partition("\n")[0].removeprefix(f"{state.programme_file}, ")
        return f"{name} has changed, but is not taken up: {why}"
    match.state.programme_checksum = latest
    if known is None and match.settings == before:
        return ""  # the save is older than checksums
    return f"{name} has changed. The games not yet begun follow it."


def _read(match: RobinMatch) -> Programme:
    from thsdos.games.robin.programme.reader import read_programme

    state, given = match.state, match.state.given
    balls = int(given["balls"]) if "balls" in given else None
    own = match.settings.own_patterns
    return read_programme(state.programme_file, own, balls, given.get("series", ""))


def _take_up(match: RobinMatch, plan: Programme) -> None:
    settings, now, state = match.settings, match.position, match.state
    is_untouched = not match.moves or isinstance(match.moves[-1], NextGame)
    begun = now.number - is_untouched
    if begun > len(settings.programme):
        raise Refusal("an extra game has begun.")
    if folded(plan.series) != folded(settings.series):
        raise Refusal("the series cannot change during an evening.")
    cards = plan.cards if plan.cards != state.programme_cards and "cards" not in state.given else ""
    if clash := on_phones(
        match, cards_in(",".join(filter(None, [cards, *(one.cards for one in plan.games)])))
    ):
        raise Refusal(clash)
    games = list(settings.programme[:begun])
    played = {settings.deck_of(number)[1:] for number in range(1, begun + 1)}
    new = Settings(tuple(plan.games), settings.own_patterns)
    for number, game in enumerate(plan.games, 1):
        if new.deck_of(number)[1:] not in played:
            label = new.label_of(number)
            games.append(replace(game, label="" if label == f"Game {len(games) + 1}" else label))
    settings = replace(settings, programme=tuple(games))
    if not begun:
        first = games[0]
        settings = replace(
            settings, stages=first.stages, stage=0, balls=first.balls, coin=plan.coin
        )
    match.reopen(settings, match.seed, match.log)
    state = match.state
    state.cards, state.programme_cards = cards or state.cards, plan.cards
    if "title" not in state.given:
        state.title = plan.title or state.title
    state.game_cards = tuple(one for one in state.game_cards if one.game <= now.number)

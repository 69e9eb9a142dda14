"""How a programme was understood, for the host to read over or for a program."""

from collections.abc import Iterator

from thsdos.games.robin.bingo.kinds import KINDS
from thsdos.games.robin.bingo.plan import PlannedGame, Programme
from thsdos.pc.text import counted


def _prizes(game: PlannedGame) -> Iterator[dict[str, object]]:
    for stage in game.stages:
        for one in stage.jackpots:
            yield {"pattern": stage.pattern, "prize": one.prize, "within": one.within}
        if stage.prize or not stage.jackpots:
            yield {"pattern": stage.pattern, "prize": stage.prize, "within": None}


def as_data(programme: Programme) -> dict[str, object]:
    games = [
        {
            "label": game.label or f"Game {place}",
            "name": game.name,
            "balls": game.balls,
            "cards": game.cards or programme.cards or None,
            "after_interval": bool(game.interval),
            "prizes": list(_prizes(game)),
        }
        for place, game in enumerate(programme.games, 1)
    ]
    about = {name: getattr(programme, name) for name in ("title", "series", "balls_assumed")}
    return {**about, "games": games, "notes": programme.notes}


def as_lines(programme: Programme) -> Iterator[str]:
    games, kind = programme.games, KINDS[programme.balls]
    yield programme.title or "The programme has no title."
    letters = f", under the letters {programme.letters}" if kind.heads(programme.letters) else ""
    but = ", unless a game says otherwise" if any(one.balls != kind.balls for one in games) else ""
    yield f"{counted(len(games), 'game')} of {kind.balls}-ball bingo{letters}{but}."
    if programme.balls_assumed:
        yield "It does not say how many balls, and could mean 90: write Balls: 75 or Balls: 90."
    if programme.series:
        yield f"Series: {programme.series}. Each game has its own {kind.noun}s."
    if programme.coin > 1:
        yield f"Shares are rounded down to {programme.coin / 100:.2f}."
    if programme.cards:
        yield f"{kind.noun.title()}s in play: {programme.cards}."
    for place, game in enumerate(games, 1):
        yield from ("", game.interval) if game.interval else ()
        yield from ("", game.heading(place, len(games)))
        if game.balls != programme.balls:
            yield f"  This game is {game.balls}-ball bingo."
        if game.cards:
            yield f"  {KINDS[game.balls].noun.title()}s in play: {game.cards}."
        for stage in game.stages:
            yield f"  {stage}" if stage.prizes_from() else f"  {stage} (no prize is named)"
    if programme.notes:
        yield from ("", "Please look at these:", *(f"  {note}" for note in programme.notes))

"""Writing a log for a game whose rulings are already known."""

from collections.abc import Iterable, Mapping, Sequence

from thsdos.games.robin.bingo.calls import Call
from thsdos.games.robin.bingo.evening import Evening
from thsdos.games.robin.bingo.moves import Claim, Move, NameWinner, PhoneClaim, PlayFor, Rule
from thsdos.games.robin.bingo.wins import Ruling, Win


class Log:
    def __init__(self, start: Evening) -> None:
        self.now = start
        self.moves: list[str] = []

    def play(self, *moves: Move) -> None:
        for move in moves:
            self.now = self.now.after(move)
            self.moves.append(str(move))

    def uphold(self, rulings: Mapping[int, Ruling]) -> None:
        """By place. Those that the claims do not lead to become the host's own."""
        while changes := [
            Rule(place, ruling)
            for place, ruling in rulings.items()
            if self.now.rulings.at(place).ruling != ruling
        ]:
            self.play(*changes)


def log_of(start: Evening, drawn: Sequence[Call], wins: Iterable[Win], pattern: str) -> list[str]:
    """The moves that lead from `start` to a game that is known only as it stands."""
    log, rulings = Log(start), {}
    for place, win in enumerate(wins, 1):
        if win.pattern != log.now.stage.pattern:
            log.play(PlayFor(win.pattern, going_on=True))
        log.play(*drawn[len(log.now.called) : win.checked])
        if win.card and win.checked < len(log.now.called):
            log.play(PhoneClaim(win.checked, str(win.card), win.name))
        log.play(Claim(win.card, win.numbers, win.call))
        if win.name:
            log.play(NameWinner(place, win.name))
        rulings[place] = win.ruling
    log.uphold(rulings)
    if pattern != log.now.stage.pattern:
        log.play(PlayFor(pattern, going_on=True))
    log.play(*drawn[len(log.now.called) :])
    return log.moves

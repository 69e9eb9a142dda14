"""The computer's go at a deal that the player has finished."""

from thsdos.front.keyed.opponent import Opponent
from thsdos.front.keyed.services import Dos
from thsdos.games.poker.rules import Deal
from thsdos.pc.keys import Key

SECONDS_A_CARD = 0.6


class Rival:
    def __init__(self, dos: Dos) -> None:
        self._dos, self._opponent = dos, Opponent(dos, SECONDS_A_CARD)
        self._deal: Deal | None = None
        self.shown: Deal | None = None

    @property
    def thinking(self) -> bool:
        return self._opponent.busy

    def hurry(self, key: Key) -> None:
        self._opponent.hurry(then=key if key.upper() in ("N", "Q") else None)

    def show_or_hide(self, players: Deal) -> None:
        self._deal = self._deal or Deal(players.seed, players.scoring, players.discards_allowed)
        self.shown = None if self.shown else self._deal
        if self.shown:
            self._dos.status.tell("The computer plays the same cards. Any key skips ahead.")
            self._carry_on(self.shown, players.score)

    def _carry_on(self, deal: Deal, to_beat: int) -> None:
        def think() -> int:
            from thsdos.games.poker.computer.advisor import best_move

            return best_move(deal)

        def play(move: int) -> None:
            deal.play(move)
            self._carry_on(deal, to_beat)

        if deal.full:
            self._dos.status.tell(
                f"The computer scores {deal.score} on this deal; you scored {to_beat}."
            )
            self._opponent.rest()
        else:
            deal.turn_up()
            self._opponent.move(think, play)

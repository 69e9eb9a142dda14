"""Poker Solitaire in plain lines."""

from thsdos.front.lines.view import LinesView
from thsdos.games.poker import wording
from thsdos.games.poker.cards import card_name
from thsdos.games.poker.match import PokerMatch
from thsdos.games.poker.records import Records
from thsdos.games.poker.rules import (
    DISCARD,
    Deal,
    Move,
    Plain,
    Put,
    Settings,
    Swap,
    Variation,
    space_in_words,
)
from thsdos.pc.text import counted, spoken

HOW_TO_SWAP = "Type two spaces to swap them, such as 23 41, or done."


def _card(match: PokerMatch) -> list[str]:
    deal = match.position
    if deal.card is None:
        return []
    like_it = wording.unseen_like(deal, deal.card) if match.state.unseen else ""
    return [f"The {card_name(deal.card)}.", like_it]


class Lines(LinesView[PokerMatch]):
    rules = (
        "Turn up cards one at a time and place each on a grid of five rows and five columns. "
        "When it is full, every row and column scores as a poker hand. A discard costs 2 points. "
        "Collect equal ranks in the rows. In the columns build straights, or flushes if the "
        "scoring is American."
    )
    _last_said: Deal | None = None

    def start(self, resumed: bool) -> None:
        match = self.match
        Records(self.session).prepare()
        if match.settings != Settings():
            self.say(wording.rules(match.settings))
        if match.settings.swapping and match.moves and not match.position.over:
            self.tell(self.board(match))
        if match.state.naming:
            self._ask_name()
        elif (card := match.position.card) is not None:
            self.say(f"The card to place is the {card_name(card)}.")

    def remind(self) -> None:
        deal = self.match.position
        if self.match.state.naming:
            self._ask_name()
        elif deal.settings.swapping and not deal.over:
            self.say(HOW_TO_SWAP)
        else:
            self.tell(_card(self.match))
            self.next_step()

    def board(self, match: PokerMatch) -> list[str]:
        deal = self._last_said = match.position
        lines = wording.table(deal)
        if deal.settings.variation == Variation.TOUCHING and not deal.full:
            lines.append(wording.open_spaces(deal))
        return lines + _card(match)

    def moved(self, move: Move) -> None:
        before, deal = self.match.positions[-2:]
        if isinstance(move, Swap):
            self._say_placed(move.other)
            self._say_placed(move.one)
        elif move == Plain.DONE:
            self._say_ending()
        elif not isinstance(move, Put):
            self.tell(_card(self.match))
        elif move.place == DISCARD:
            name = card_name(deal.discarded[-1]).capitalize()
            self.say(f"{name} discarded. {counted(deal.discards_left, 'discard')} left.")
        else:
            self._say_placed(move.place)
        for line, (old, new) in enumerate(zip(before.hands, deal.hands, strict=True)):
            if old != new:
                self.say(wording.hand(deal, line))
        if deal.score != before.score:
            self.say(f"Score {spoken(deal.score)}.")

    def taken_back(self, move: Move) -> None:
        deal = self.match.position
        if deal.card is None:
            self.say(f"Taken back. Score {spoken(deal.score)}.")
        else:
            self.say(f"Taken back. The card to place is the {card_name(deal.card)}.")

    def next_step(self) -> None:
        deal = self.match.position
        if deal.over:
            self.say("Type new, replay, review, computer or quit.")
        elif deal.settings.swapping and not self.match.moves:
            if deal is not self._last_said:
                self.tell(self.board(self.match))
            self.say(HOW_TO_SWAP)
        elif deal.full and not deal.settings.swapping:
            self.say("The grid is full. An empty line accepts the result.")
        elif not deal.places:
            first = "Type its row and column, such as 23." if deal.face_up else ""
            self.say(first or "An empty line turns up a card.")

    def _say_placed(self, space: int) -> None:
        card = dict(self.match.position.played)[space]
        self.say(f"{card_name(card).capitalize()} to {space_in_words(space)}.")

    def _say_ending(self) -> None:
        match, deal = self.match, self.match.position
        self.tell(wording.sheet(deal))
        outcome = f"You scored {spoken(deal.score)}{': a win' if deal.won else ''}."
        self.say(f"{outcome} {wording.verdict(deal)} The seed was {match.seed}.")
        if match.why_unranked:
            self.say(f"{match.standing}.")
        if match.settings.swapping:
            self.act("computer")
        if match.state.naming:
            self._ask_name()

    def _ask_name(self) -> None:
        state = self.match.state
        made = f"Your score of {spoken(self.match.position.score)} is in the top ten."
        self.say(made if state.player else "")
        name = state.name if state.player else self.talk.ask(f"{made} Your name?")
        self.act(
            "name", name, lambda _: self.act("top"), lambda: self.say("An empty line asks again.")
        )

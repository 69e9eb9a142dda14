"""Poker Solitaire in plain lines."""

from functools import cached_property, partial

from thsdos.engine.turns import played_out
from thsdos.front.lines.words import Command, Words
from thsdos.front.seating import checked_name
from thsdos.games.poker import top_ten
from thsdos.games.poker.cards import card_name
from thsdos.games.poker.hands import POINTS, Hand
from thsdos.games.poker.match import PokerMatch, computers_try
from thsdos.games.poker.rules import (
    COLUMNS,
    DISCARD,
    ROWS,
    Action,
    Deal,
    Move,
    Put,
    read_move,
    space_name,
)
from thsdos.pc import files
from thsdos.pc.refusal import Refusal
from thsdos.pc.text import counted

LINES = [*ROWS, *COLUMNS]


def _line_name(line: int) -> str:
    return f"{'Row' if line < 5 else 'Column'} {line % 5 + 1}"


def _hand(deal: Deal, line: int) -> str:
    hand = deal.hands[line]
    return f"{hand.value.lower()}, {counted(POINTS[deal.settings.scoring][hand], 'point')}"


def _line(deal: Deal, line: int) -> str:
    cards = ["empty" if (card := deal.grid[n]) is None else card_name(card) for n in LINES[line]]
    made = "" if deal.hands[line] == Hand.NOTHING else f" {_hand(deal, line).capitalize()}."
    listed = "all empty" if set(cards) == {"empty"} else ", ".join(cards)
    return f"{_line_name(line)}: {listed}.{made}"


class PokerWords(Words[PokerMatch]):
    rules = (
        "Turn up cards one at a time and place each on a grid of five rows and five columns. "
        "When it is full, every row and column scores as a poker hand. A discard costs 2 points."
    )

    @cached_property
    def _top_ten(self) -> top_ten.TopTen:
        return top_ten.TopTen(self.options.disk, self.say)

    @property
    def commands(self) -> dict[str, Command]:
        return {
            "turn": Command(
                lambda _: self.play(Action.TURN),
                "turn, or an empty line, turns up a card. On a full grid an empty line accepts.",
            ),
            "": Command(self._place, "Two digits place the card: 23 is row 2, column 3."),
            "discard": Command(lambda _: self.play(Put(DISCARD)), "discard throws the card away."),
            "row": Command(partial(self._say_line, 0), "row 2 says that row."),
            "column": Command(partial(self._say_line, 5), "column 3 says that column."),
            "points": Command(lambda _: self._points(), "points says what each hand scores."),
            "top": Command(lambda _: self._say_top_ten(), "top says the top ten."),
            "computer": Command(
                lambda _: self._computers_try(), "computer, after a deal, plays the same cards."
            ),
        }

    def start(self, resumed: bool) -> None:
        self._top_ten.prepare()
        if self.match.notes.naming:
            self._ask_name()
        elif (card := self.match.position.card) is not None:
            self.say(f"The card to place is the {card_name(card)}.")

    def obvious(self) -> None:
        deal = self.match.position
        if self.match.notes.naming:
            self._ask_name()
        elif deal.over or deal.face_up:
            self._say_card()
            self.next_step()
        elif deal.full:
            self._accept()
        else:
            self.play(Action.TURN)

    def board(self) -> None:
        deal = self.match.position
        for line in range(len(ROWS)):
            self.say(_line(deal, line))
        for line in range(len(ROWS), len(LINES)):
            if deal.hands[line] != Hand.NOTHING:
                self.say(f"{_line_name(line)}: {_hand(deal, line)}.")
        self.say(f"Score {deal.score}. {counted(deal.discards_left, 'discard')} left.")
        self._say_card()

    def tell(self, move: Move) -> None:
        before, deal = self.match.positions[-2:]
        if not isinstance(move, Put):
            self._say_card()
            return
        name = card_name(deal.played[-1][1]).capitalize()
        if move.place == DISCARD:
            self.say(f"{name} discarded. {counted(deal.discards_left, 'discard')} left.")
        else:
            self.say("{} to row {}, column {}.".format(name, *space_name(move.place)))
        for line, (old, new) in enumerate(zip(before.hands, deal.hands, strict=True)):
            if old != new:
                self.say(f"{_line_name(line)}: {_hand(deal, line)}.")
        if deal.score != before.score:
            self.say(f"Score {deal.score}.")

    def next_step(self) -> None:
        deal = self.match.position
        if deal.over:
            self.say("Type new, computer or quit.")
        elif deal.full:
            self.say("The grid is full. An empty line accepts the result.")
        elif not deal.places:
            first = "Type its row and column, such as 23." if deal.face_up else ""
            self.say(first or "An empty line turns up a card.")

    def hint(self) -> None:
        if not self.match.position.face_up:
            raise Refusal("A hint needs a card face up.")
        from thsdos.games.poker.computer.hints import hint

        self.match.notes.hinted = True
        self.say(hint(self.match.position))

    def taken_back(self, move: Move) -> str:
        card = self.match.position.card
        assert card is not None
        return f"Taken back. The card to place is the {card_name(card)}."

    def _say_card(self) -> None:
        if (card := self.match.position.card) is not None:
            self.say(f"The {card_name(card)}.")

    def _place(self, line: str) -> None:
        self.play(read_move(line.replace(" ", "").replace(",", "")))

    def _say_line(self, first: int, number: str) -> None:
        if number not in list("12345"):
            raise Refusal("Rows and columns run from 1 to 5.")
        self.say(_line(self.match.position, first + int(number) - 1))

    def _points(self) -> None:
        for hand, points in POINTS[self.match.settings.scoring].items():
            self.say(f"{hand.value}: {points}.")

    def _accept(self) -> None:
        match = self.match
        match.play(Action.DONE)
        score = match.position.score
        self.say(f"You scored {score}. The seed was {match.seed}.")
        if match.why_unranked:
            self.say(f"No top ten: {match.why_unranked}.")
        elif top_ten.qualifies(self._top_ten.read(), score):
            match.notes.naming = True
            self._ask_name()

    def _ask_name(self) -> None:
        match = self.match
        try:
            typed = self.talk.ask(f"{match.position.score} points makes the top ten. Your name?")
            match.notes.name = checked_name(typed, top_ten.NAME_LIMIT)
            match.enter_top_ten(self._top_ten)
        except Refusal as refusal:
            self.say(f"{refusal} An empty line asks again.")
        except OSError as error:
            self.say(
                f"Cannot write {top_ten.NAME}: {files.cause(error)}. An empty line asks again."
            )
        else:
            self._say_top_ten()

    def _say_top_ten(self) -> None:
        entries = self._top_ten.read()
        self.say("The top ten:" if entries else "The top ten is empty.")
        for place, entry in enumerate(entries, 1):
            self.say(f"{place}. {entry.name}, {entry.score}, on {entry.date}.")

    def _computers_try(self) -> None:
        match = self.match
        if not match.position.over:
            raise Refusal("The computer tries the same cards once the deal is over.")
        rival = played_out(computers_try(match.settings, match.seed)).position
        for line in range(len(ROWS)):
            self.say(_line(rival, line))
        self.say(f"The computer scores {rival.score}; you scored {match.position.score}.")

"""Poker Solitaire in plain lines."""

from functools import cached_property, partial
from typing import Any, ClassVar

from thsdos.engine.match import played_out
from thsdos.front import resume
from thsdos.front.lines.view import Command, Words
from thsdos.front.seating import checked_name
from thsdos.games.poker import top_ten, wording
from thsdos.games.poker.cards import POINTS, Scoring, card_name
from thsdos.games.poker.match import PokerMatch, computers_try
from thsdos.games.poker.notation import names_a_space, read_put, read_swap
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
from thsdos.games.poker.wording import comparison, daily_greeting, verdict
from thsdos.pc import files
from thsdos.pc.refusal import Refusal
from thsdos.pc.text import counted

_SWITCH = {"on": True, "off": False}


def _rules_named(words: str) -> dict[str, Any]:
    """Fields of `Choices`."""
    known: dict[str, tuple[str, Any]] = {str(one): ("scoring", one) for one in Scoring}
    known |= {str(one): ("variation", one) for one in Variation}
    named = words.lower().replace(",", " ").replace("variation", " ").split()
    if not set(named) <= known.keys():
        raise Refusal("Name a scoring, english or american, or a variation, 0, 1 or 2, or both.")
    return dict(known[word] for word in named)


class PokerWords(Words[PokerMatch]):
    rules = (
        "Turn up cards one at a time and place each on a grid of five rows and five columns. "
        "When it is full, every row and column scores as a poker hand. A discard costs 2 points. "
        "Collect equal ranks in the rows. In the columns build straights, or flushes if the "
        "scoring is American."
    )
    other_words: ClassVar = {"place": "", "put": "", "a discard": "discard", "you are done": "done"}
    _last_said: Deal | None = None

    @cached_property
    def _records(self) -> Records:
        return Records(self.keeper, self.options.disk, self.say)

    @property
    def commands(self) -> dict[str, Command]:
        swapping = self.match.settings.swapping
        placing = {
            "turn": Command(
                lambda _: self.play(Plain.TURN),
                "turn, or an empty line, turns up a card. On a full grid an empty line accepts.",
            ),
            "": Command(self._place, "Two digits place the card: 23 is row 2, column 3."),
            "discard": Command(lambda _: self.play(Put(DISCARD)), "discard throws the card away."),
        }
        arranging = {
            "swap": Command(self._swap, "swap 23 41 swaps row 2, column 3 with row 4, column 1."),
            "": Command(self._swap, "The two spaces alone do the same."),
        }
        return (arranging if swapping else placing) | {
            "done": Command(lambda _: self._accept(), "done accepts a full grid."),
            "row": Command(partial(self._say_line, 0), "row 2 says that row."),
            "column": Command(partial(self._say_line, 5), "column 3 says that column."),
            "points": Command(lambda _: self._points(), "points says what each hand scores."),
            "unseen": Command(
                self._unseen,
                "unseen says the cards not yet seen. unseen on, or off, counts them at each card.",
            ),
            "auto": Command(self._auto, "auto on, or off, turns cards up for you, with no undo."),
            "rules": Command(
                self._rules,
                "rules says the rules. rules american 1 chooses a scoring and a variation, 0 to 2.",
            ),
            "top": Command(self._top, "top says the top ten. top american 1 says another."),
            "computer": Command(
                lambda _: self._computers_try(), "computer, after a deal, plays the same cards."
            ),
            "replay": Command(
                lambda _: self._deal(self.match.again(), "The same cards again, for practice."),
                "replay, after a deal, gives you the same cards again.",
            ),
        }

    def is_move(self, line: str) -> bool:
        return super().is_move(line) or names_a_space(line)

    def start(self, resumed: bool) -> None:
        match = self.match
        self._records.prepare()
        match.note_cards_seen()
        if match.state.daily:
            self.say(daily_greeting(match))
        if match.settings != Settings():
            self._say_rules()
        if match.settings.swapping and match.moves and not match.position.over:
            self._say_grid()
        if match.state.naming:
            self._ask_name()
        elif (card := match.position.card) is not None:
            self.say(f"The card to place is the {card_name(card)}.")

    def obvious(self) -> None:
        deal = self.match.position
        if self.match.state.naming:
            self._ask_name()
        elif deal.settings.swapping and not deal.over:
            self._say_how_to_swap()
        elif deal.over or deal.face_up:
            self._say_card()
            self.next_step()
        elif deal.full:
            self._accept()
        else:
            self.play(Plain.TURN)

    def board(self) -> None:
        deal = self.match.position
        self._say_grid()
        if deal.settings.variation == Variation.TOUCHING and not deal.full:
            self.say(wording.open_spaces(deal))
        self._say_card()

    def tell(self, move: Move) -> None:
        self.match.note_cards_seen()
        before, deal = self.match.positions[-2:]
        if isinstance(move, Swap):
            self._say_placed(move.other)
            self._say_placed(move.one)
        elif not isinstance(move, Put):
            self._say_card()
        elif move.place == DISCARD:
            name = card_name(deal.discarded[-1]).capitalize()
            self.say(f"{name} discarded. {counted(deal.discards_left, 'discard')} left.")
        else:
            self._say_placed(move.place)
        for line, (old, new) in enumerate(zip(before.hands, deal.hands, strict=True)):
            if old != new:
                self.say(wording.hand(deal, line))
        if deal.score != before.score:
            self.say(f"Score {deal.score}.")

    def next_step(self) -> None:
        self.match.note_cards_seen()
        if self.match.turns_up_by_itself:
            self.play(Plain.TURN)
        deal = self.match.position
        if deal.over:
            self.say("Type new, replay, review, computer or quit.")
        elif deal.settings.swapping and not self.match.moves:
            if deal is not self._last_said:
                self._say_grid()
            self._say_how_to_swap()
        elif deal.full and not deal.settings.swapping:
            self.say("The grid is full. An empty line accepts the result.")
        elif not deal.places:
            first = "Type its row and column, such as 23." if deal.face_up else ""
            self.say(first or "An empty line turns up a card.")

    def hint(self) -> None:
        match = self.match
        if match.position.over:
            raise Refusal("This deal is over.")
        if not (match.position.face_up or match.settings.swapping):
            raise Refusal("A hint needs a card face up.")
        from thsdos.games.poker.computer.hints import hint

        match.state.hinted = True
        self.say(hint(match.position, aloud=True))

    def taken_back(self, move: Move) -> str:
        deal = self.match.position
        if deal.card is None:
            return f"Taken back. Score {deal.score}."
        return f"Taken back. The card to place is the {card_name(deal.card)}."

    def _say_all(self, lines: list[str]) -> None:
        for line in lines:
            self.say(line)

    def _say_how_to_swap(self) -> None:
        self.say("Type two spaces to swap them, such as 23 41, or done.")

    def _say_grid(self) -> None:
        deal = self._last_said = self.match.position
        self._say_all(wording.grid(deal))
        discards = f" {counted(deal.discards_left, 'discard')} left." * bool(deal.settings.discards)
        self.say(f"Score {deal.score}.{discards}")

    def _say_card(self) -> None:
        deal = self.match.position
        if deal.card is not None:
            self.say(f"The {card_name(deal.card)}.")
            if self.match.state.unseen:
                self.say(wording.unseen_like(deal, deal.card))

    def _say_placed(self, space: int) -> None:
        card = dict(self.match.position.played)[space]
        self.say(f"{card_name(card).capitalize()} to {space_in_words(space)}.")

    def _say_rules(self) -> None:
        settings = self.match.settings
        self.say(f"Rules: {settings.name}. {wording.VARIATIONS[settings.variation]}")

    def _say_line(self, first: int, number: str) -> None:
        if number not in list("12345"):
            raise Refusal("Rows and columns run from 1 to 5.")
        self.say(wording.cards_in(self.match.position, first + int(number) - 1))

    def _place(self, line: str) -> None:
        self.play(read_put(line, self.match.position))

    def _swap(self, line: str) -> None:
        self.play(read_swap(line, self.match.position))

    def _points(self) -> None:
        for hand, points in POINTS[self.match.settings.scoring].items():
            self.say(f"{hand.value}: {points}.")

    def _switch(self, command: str, field: str, word: str) -> bool:
        if word.lower() not in _SWITCH:
            raise Refusal(f"Type {command} on, or {command} off.")
        self.match.choose({field: _SWITCH[word.lower()]})
        return _SWITCH[word.lower()]

    def _unseen(self, word: str) -> None:
        if not word:
            self._say_all(wording.unseen(self.match.position))
        elif self._switch("unseen", "unseen", word):
            self.say("Each card will come with a count of those like it that are not yet seen.")
        else:
            self.say("The unseen cards will not be counted.")

    def _auto(self, word: str) -> None:
        on = self._switch("auto", "auto_turn", word)
        self.say("Cards turn up by themselves, with no undo." if on else "You turn up the cards.")
        if self.match.turns_up_by_itself:
            self.play(Plain.TURN)

    def _rules(self, words: str) -> None:
        if words and (match := self.match.choose(_rules_named(words))):
            self._deal(match, "A new game.")
        self._say_rules()

    def _deal(self, match: PokerMatch, words: str) -> None:
        self.say(resume.begin(match.game, self.keeper, match))
        self.say(words)

    def _accept(self) -> None:
        match = self.match
        self._records.accept_result()
        deal = match.position
        self._say_all(wording.sheet(deal))
        outcome = f"You scored {deal.score}{': a win' * deal.won}."
        self.say(f"{outcome} {verdict(deal)} The seed was {match.seed}.")
        if match.why_unranked:
            self.say(f"{match.standing}.")
        if match.settings.swapping:
            self._computers_try()
        if match.state.naming:
            self._ask_name()
        self._say_daily()

    def _ask_name(self) -> None:
        match = self.match
        try:
            typed = self.talk.ask(f"{match.position.score} points makes the top ten. Your name?")
            match.state.name = checked_name(typed, top_ten.NAME_LIMIT)
            self._records.enter_name()
        except Refusal as refusal:
            self.say(f"{refusal} An empty line asks again.")
        except OSError as error:
            self.say(
                f"Cannot write {top_ten.NAME}: {files.cause(error)}. An empty line asks again."
            )
        else:
            self._top("")

    def _top(self, words: str) -> None:
        own, named = self._records.own_list, _rules_named(words)
        rules = Settings.usual(
            named.get("scoring", own.scoring), named.get("variation", own.variation)
        )
        entries = self._records.top_ten(rules)
        title = "The top ten" if rules == Settings() else f"The top ten ({rules.name})"
        self.say(f"{title}:" if entries else f"{title} is empty.")
        for place, entry in enumerate(entries, 1):
            self.say(f"{place}. {entry.name}, {entry.score}, on {entry.date}.")
        self._say_daily()

    def _say_daily(self) -> None:
        if self.match.state.daily and (result := self._records.daily_result()):
            self.say("The try that counted, in a line to paste to a friend:")
            self.say(result.line)

    def _computers_try(self) -> None:
        match = self.match
        if not match.position.over:
            raise Refusal("The computer tries the same cards once the deal is over.")
        rival = played_out(computers_try(match.settings, match.seed)).position
        self.say("The computer's grid:")
        self._say_all(wording.grid(rival))
        self.say(comparison(rival, match.position))

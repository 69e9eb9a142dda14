"""Where a game begins, and what follows "Game 3": a name, or the game's prizes, or both."""

import re

from thsdos.games.robin.bingo.cards import read_words
from thsdos.games.robin.bingo.pattern_names import spelling
from thsdos.games.robin.programme import phrases
from thsdos.games.robin.programme.draft import Draft, GameDraft
from thsdos.games.robin.programme.phrases import DIVIDER, MONEY, NAMES_A_GAME, RULE, number_in
from thsdos.games.robin.programme.prizes import Prize, first_part, might_be_a_rule, unclear
from thsdos.pc.refusal import Refusal

_ENDS_A_NAME = re.compile(rf"^|{DIVIDER.pattern}|(?<=\)) +| \(")
_LONGEST_NAME, _MOST_GAPS = 100, 9  # that are searched for a pattern after it


class Headings:
    def __init__(self, draft: Draft) -> None:
        self._draft, self._reader = draft, draft.reader
        self.text = ""  # of the game that is being written

    def begin(self, heading: re.Match[str]) -> None:
        """A second part, or the same number with another prize, is more of the same game."""
        said, draft = heading.groupdict(), self._draft
        ends = [number_in(said[n]) for n in ("first", "number", "ordinal", "last") if said.get(n)]
        numbers = range(ends[0], max(ends) + 1) if ends else ()
        part = (said["part"] or "").upper()
        is_again = draft.is_current(numbers) and self._reader.has_a_pattern(said["rest"])
        self.open(said["rest"], GameDraft(draft.line, numbers, part, part not in "A1" or is_again))
        if said.get("and") and len(numbers) != 2:
            raise unclear(heading[0], "is for games that are apart: give each a line of its own")

    def open(self, text: str, game: GameDraft) -> None:
        """Take "90-ball" and "cards 61-120" out of its heading, and obey them."""
        self.close()
        self._draft.begin(game)
        for setting, phrase in (("balls", phrases.BALLS), ("cards", phrases.CARDS)):
            if found := phrase.search(text):
                self._draft.set(setting, found["value"])
                before, after = text[: found.start()], text[found.end() :]
                if "(" in found[0] or not (re.search(r"\w $", before) or re.match(r" \w", after)):
                    text = (before.rstrip(" ,;–—-") + after).strip(" :,;–—-")
        self.text = text.rstrip(",;")

    def close(self) -> None:
        """Once the lines under it have been read, since they show what the heading was."""
        text, self.text = self.text, ""
        if text and (game := self._draft.game):
            with self._draft.at(game.line):
                self._settle(text, game)

    def name_and_prizes(self, text: str) -> tuple[str, str]:
        """Either may be empty."""
        gaps = [gap.span() for gap in _ENDS_A_NAME.finditer(text, 0, _LONGEST_NAME)]
        gaps += [(word.end(), word.end()) for word in NAMES_A_GAME.finditer(text, 0, _LONGEST_NAME)]
        for start, end in sorted(gaps)[:_MOST_GAPS]:
            if self._reader.has_a_pattern(rest := text[end:].lstrip()):
                return text[:start], rest.replace(")", "", rest.count(")") > rest.count("("))
        return text, ""

    def _settle(self, text: str, game: GameDraft) -> None:
        under = [prize for _, prize in game.prizes]
        is_complete = bool(under and under[0].pattern) or game.spoilt
        name, words = ("", text) if game.is_for_all else self.name_and_prizes(text)
        try:
            prizes = self._draft.prizes_in(words, is_first=True) if words else []
        except Refusal:
            if not is_complete or MONEY.search(words):
                raise
            name, prizes = text, []
        if prizes and is_complete and not _adds_to(prizes[0], under):
            if not any(one.pattern == prizes[0].pattern for one in under):
                self._draft.note(f"'{text}' is taken as the game's name, not as a pattern")
            name, prizes = text, []
        game.prizes[:0] = [(game.line, prize) for prize in prizes]
        name, same_card = phrases.SAME_CARD.subn("", name)
        game.goes_on |= bool(same_card)
        self._require_only_a_name(name, prizes + under, is_listed=f"{name}," in text)
        game.name = read_words(re.sub(r"^\((.*)\)$", r"\1", name) if prizes else name) or game.name

    def _require_only_a_name(self, name: str, prizes: list[Prize], is_listed: bool) -> None:
        """Any sum, limit or rule in it must be one that the game's prizes have too."""
        book, sums = self._reader.book, {m[0] for one in prizes for m in MONEY.finditer(one.prize)}
        lost = [money[0] for money in MONEY.finditer(name) if money[0] not in sums]
        if book.nearest(first_part(name)) and (is_listed or lost or not prizes):
            book.find(first_part(name))
        if lost:
            raise unclear(name, f"has no pattern for its {lost[0]}: write it as Line: £5")
        if phrases.SEVERAL_GAMES.search(name):
            raise unclear(name, "might be several games: give their numbers, as in Games 1-5")
        kept = [spelling(one.pattern) for one in prizes] + [str(one.within) for one in prizes]
        is_its_pattern = (named := book.get(name)) and spelling(named.name) in kept
        for rule in (*RULE.finditer(name), *phrases.SOME_PLACE.finditer(name)):
            if not (is_its_pattern or any(one[1:] and one in spelling(rule[0]) for one in kept)):
                raise might_be_a_rule(name, "say it in the line of the pattern, or leave it out")


def _adds_to(first: Prize, under: list[Prize]) -> bool:
    """ "Game 2: Kite" over "Line: £5" names the game. "Game 2: Kite - £5" has a prize."""
    if any((one.pattern, one.within) == (first.pattern, first.within) for one in under):
        return False
    is_plain = phrases.NEVER_A_PRIZE.search(first.pattern)
    return bool(first.within or MONEY.search(first.prize) or is_plain and first.prize)

"""The patterns and prizes on one line, such as "Line: £5, Full house in 50 calls: £100"."""

import re
from itertools import pairwise
from typing import NamedTuple

from thsdos.games.robin.bingo.cards import read_words
from thsdos.games.robin.bingo.pattern_names import PatternBook
from thsdos.games.robin.bingo.plan import FULL_HOUSE, LINE, TWO_LINES
from thsdos.games.robin.programme import phrases
from thsdos.games.robin.programme.phrases import DIVIDER, MONEY, NEVER_A_PRIZE
from thsdos.pc.refusal import Refusal
from thsdos.pc.text import shortened

_LONGEST_PATTERN = 60  # characters, as typed
_LONGEST_WORDS = 400  # of a line or a cell, other than a list of cards
_MOST_PARTS = 40
_IN_TURN = (LINE, TWO_LINES, FULL_HOUSE)  # "Line and full house" is two prizes, not one pattern
_VERB = r" (?:for|pays|paying|wins|prize(?: is| of)?)\b[ :–—-]*"
_ENDS_A_PATTERN = re.compile(
    rf"(?={DIVIDER.pattern}|{_VERB}|\.? *$|\. | *[/(]| [£$€0-9]"
    r"| (?:in|within|under|if|and|&|then|jackpot|consolation|after|otherwise)(?!\w))",
    re.I,
)
_BETWEEN_PRIZES = re.compile(
    r"(?P<listed> *[,;/|] *(?:and |then )?| +(?:and )?then +|\. +)|(?P<and> +(?:and|&) +)"
    rf"|{DIVIDER.pattern}|(?P<space>(?<=[0-9)]) )",
    re.I,
)
_OPENS_A_PRIZE = re.compile(rf"(?:{DIVIDER.pattern})+(?:prize *[:–—-] *)?|{_VERB}|\. ", re.I)


class Prize(NamedTuple):
    pattern: str  # empty for that of the prize before it
    prize: str = ""
    within: int | None = None
    is_lesser: bool = False  # it says that it follows a jackpot


class _Head(NamedTuple):
    pattern: str
    typed: str
    rest: str


def first_part(text: str) -> str:
    """All that could be a pattern's name."""
    before, colon, _ = text.partition(":")
    name = DIVIDER.split(" ".join(before.split()) if colon else text, 1)[0]
    return re.split(r" *\(| (?=[£$€])| (?:in|within) [0-9]", name, maxsplit=1)[0].strip() or text


def within_bounds(words: str) -> str:
    if len(words) > _LONGEST_WORDS:
        raise Refusal(f"'{shortened(words, 30)}' is longer than {_LONGEST_WORDS} characters")
    if len(_BETWEEN_PRIZES.findall(words)) > _MOST_PARTS:
        raise Refusal(
            f"'{shortened(words, 30)}' has too many parts: put each prize on its own line"
        )
    return words


def might_be_a_rule(words: str, advice: str = "") -> Refusal:
    advice = advice or "name a pattern that means it, or put a prize in quotes after a colon"
    return Refusal(
        f"'{shortened(words, 30)}' might be a rule, which ROBIN would not keep: {advice}"
    )


class PrizeReader:
    def __init__(self, book: PatternBook) -> None:
        self.book = book

    def has_a_pattern(self, text: str) -> bool:
        """At its start, or after its prize."""
        return bool(self._head(text) or self._turned_round(text))

    def read(self, text: str) -> list[Prize]:
        head = self._head(text) or self._head(self._turned_round(text))
        if not head:
            self.book.find(first_part(text))
            raise Refusal(f"'{shortened(text, 30)}' is not clear: write it as Line: A prize")
        prizes: list[Prize] = []
        while head:
            words, following = self._until_the_next(head)
            prizes += self.for_pattern(head.pattern, words, head.typed)
            head = following
        return _dealt_out(prizes)

    def for_pattern(self, pattern: str, words: str, typed: str = "") -> list[Prize]:
        """`words` are all that follows its name: a prize, or a jackpot and its lesser prize."""
        words = re.sub(r"(?i)^[ (–—-]*jackpot\)?(?=[ :])(?=.*[0-9])", "", words)
        if lesser := phrases.IS_LESSER.match(words):
            return [Prize(pattern, self._prize(words[lesser.end() :], typed), is_lesser=True)]
        within, words = _without_limit(words)
        if within is None or not (more := phrases.AND_A_LESSER.search(words)):
            prize = self._prize(words, typed)
            if within is not None and len(MONEY.findall(prize)) > 1:
                raise Refusal("give the jackpot and the lesser prize a line each")
            return [Prize(pattern, prize, within)]
        jackpot = Prize(pattern, self._prize(words[: more.start()], typed), within)
        return [jackpot, Prize(pattern, self._prize(f": {more['after'] or more['before']}", typed))]

    def _head(self, text: str) -> _Head | None:
        """The longest name that it begins with. Only a rule carries a name over a divider."""
        ends = [found.start() for found in _ENDS_A_PATTERN.finditer(text[: _LONGEST_PATTERN + 9])]
        for end in reversed(
            [end for end in ends if text[:end].strip() and end <= _LONGEST_PATTERN]
        ):
            typed = text[:end].rstrip()
            spaces = "" if text[end:].lstrip().startswith(":") else "|  "
            _, *later = re.split(f"[,;/(|–—]| - {spaces}", typed)
            if ":" in typed or typed[0] in "(:,-–—" or later and not phrases.RULE.search(later[-1]):
                continue
            is_an_article = typed.lower() == "a" and re.match(r" [^\s:=–—-]", text[end:])
            if not is_an_article and typed[-1] not in ".=-" and (pattern := self.book.get(typed)):
                return _Head(pattern.name, typed, text[len(typed) :])
        return None

    def _turned_round(self, text: str) -> str:
        """ "£5 for a line, £20 for a full house", with each pattern first. Else it is empty."""
        turned = []
        for part in re.split(r"(?:,| and|;) +(?=[£$€])", text):
            money = MONEY.match(part)
            prize, rest = (money[0], part[money.end() :]) if money else part.partition(" for ")[::2]
            head = self._head(re.sub(r"^(?: for |[ :,–—-]+)", "", rest))
            if not head or _without_limit(head.rest)[1].strip(". "):
                return ""
            turned.append(f"{head.typed}{head.rest.rstrip('. ')}: {prize}")
        return "; ".join(turned)

    def _until_the_next(self, head: _Head) -> tuple[str, _Head | None]:
        for gap in _BETWEEN_PRIZES.finditer(head.rest):
            words = head.rest[: gap.start()]
            if words.count('"') % 2 or not (other := self._head(head.rest[gap.end() :])):
                continue
            if gap["space"] and not MONEY.search(words):
                continue
            is_a_thing = not NEVER_A_PRIZE.search(other.typed)
            if gap["and"] and not words:
                begins = head.pattern in _IN_TURN and other.pattern in _IN_TURN
            elif is_a_thing and re.match("an? ", other.typed, re.I):
                begins = False
            elif is_a_thing:
                has_its_own = re.match(r" *:| +[-–—] | *\(?[£$€]", other.rest)
                # "Line, picture frame" has always meant a prize.
                is_a_list = gap["listed"] and (other.rest or gap[0].strip() not in ",;")
                begins = bool(has_its_own if words else is_a_list)
            else:
                begins = True
            if begins:
                return words, other
        return head.rest, None

    def _prize(self, words: str, typed: str) -> str:
        if not (words := words.rstrip(" ,;|")).strip(" .:=–—-"):
            return ""
        after_a_colon = words.lstrip().startswith(":")
        if opening := _OPENS_A_PRIZE.match(words):
            prize = words[opening.end() :] if not after_a_colon else words.lstrip()[1:].strip()
        elif MONEY.match(words.strip()):
            prize = words.strip()
        elif bracket := re.fullmatch(r" *\(([^()]*)\)(.*)", words):
            if bracket[2].strip(". "):
                raise _unknown_words(bracket[1])
            prize = bracket[1].strip()
        elif re.match(r" [0-9]+\b", words):
            raise _unknown_words(words.split()[0].strip(":,"))
        else:
            self.book.find(first_part(f"{typed}{words}"))
            raise _unknown_words(words.strip())
        tidy = read_words(prize)
        if not re.fullmatch(r"[\"“'].*[\"”']", prize):
            self._require_only_a_prize(prize, words)
        return tidy

    def _require_only_a_prize(self, prize: str, words: str) -> None:
        after_a_colon = words.lstrip().startswith(":")
        parts = DIVIDER.split(prize)
        if rule := phrases.RULE_FOR_A_PRIZE.search(prize):
            raise might_be_a_rule(next((part for part in parts if rule[0] in part), rule[0]))
        if prize.isdecimal() and words.lstrip().startswith("("):
            raise _unknown_words(prize)
        ends_in_the_prize = MONEY.fullmatch(parts[-1]) or ":" in prize and words.startswith(",")
        if ends_in_the_prize and not (after_a_colon or MONEY.search(parts[0])):
            raise _unknown_words(parts[0])
        self._require_no_second_pattern(parts, after_a_colon)

    def _require_no_second_pattern(self, parts: list[str], after_a_colon: bool) -> None:
        """One that is unknown or misspelt must not pass for part of the first one's prize."""
        for place, (part, following) in enumerate(pairwise([*parts, ""])):
            name = first_part(part)
            has_a_sum = MONEY.fullmatch(following) or MONEY.fullmatch(part[len(name) :].strip())
            follows_a_sum = place and MONEY.fullmatch(parts[0])
            if place and NEVER_A_PRIZE.match(part) and (follows_a_sum or not after_a_colon):
                raise Refusal(f"'{shortened(part, 30)}': put a colon between pattern and prize")
            near = self.book.nearest(name) if place and has_a_sum or not after_a_colon else None
            is_a_slip = near and " " in near.name and NEVER_A_PRIZE.search(near.name)
            if is_a_slip or follows_a_sum and has_a_sum and not MONEY.match(part):
                self.book.find(name)


def _unknown_words(words: str) -> Refusal:
    if not words.isdecimal():
        return might_be_a_rule(words, "name a pattern that means it, and a colon, and the prize")
    ways = f"'in {words} calls' for a jackpot, or a prize after a colon"
    return Refusal(f"{words} might be a count of calls or a prize: write {ways}")


def _without_limit(words: str) -> tuple[int | None, str]:
    """The calls that a jackpot must be won within, if `words` give them, and the rest."""
    for found in phrases.WITHIN.finditer(words):
        before = words[: found.start()]
        follows_closely = not before.strip(" :–—-") or before[-1].isdigit()
        is_a_limit = found["lead"] or found["under"]
        if found["unit"] or found["or_less"] or is_a_limit and (found["balls"] or follows_closely):
            if before.strip(" :–—-"):
                rest = before.rstrip(" –—-") + words[found.end() :]
            else:
                rest = words[found.end() :]
                rest = f" {rest}" if rest[:1].isalnum() else rest
            return int(found["calls"]) - bool(found["under"]), rest
    return None, words


def _dealt_out(prizes: list[Prize]) -> list[Prize]:
    """For "Line, full house: £5, £20"."""
    *firsts, last = prizes
    if not (firsts and last.prize) or last.within or any(one.prize for one in firsts):
        return prizes
    amounts = re.split(r" */ *|, | and ", last.prize)
    if last.prize.lower().endswith(" each"):
        amounts = [last.prize[: -len(" each")]] * len(prizes)
    if len(amounts) != len(prizes) or not all(map(MONEY.fullmatch, amounts)):
        raise Refusal(
            f"'{shortened(last.prize, 30)}' might be for {last.pattern} alone or for "
            f"{firsts[0].pattern} too: give each pattern a line of its own"
        )
    return [one._replace(prize=amount) for one, amount in zip(prizes, amounts, strict=True)]

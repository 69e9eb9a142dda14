"""A line is cut at its patterns and limits. What lies between must plainly be a prize."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from thsdos.games.robin.bingo.cards import read_words
from thsdos.games.robin.bingo.pattern_names import PatternBook
from thsdos.games.robin.bingo.plan import FULL_HOUSE, LINE, TWO_LINES
from thsdos.games.robin.programme import phrases
from thsdos.games.robin.programme.phrases import DIVIDER, MONEY, NEVER_A_PRIZE, OPENS_A_PRIZE
from thsdos.pc.refusal import Refusal
from thsdos.pc.text import shortened

_LONGEST_WORDS = 70  # characters of a pattern or a prize, as typed
_IN_TURN = {LINE, TWO_LINES, FULL_HOUSE}  # "Line and full house" is two prizes, not one pattern
_WORD = re.compile(rf"\"[^\"]*\"|“[^”]*”|{MONEY.pattern}|\w+", re.I)
_MAY_LEAD = re.compile(r"[£$€][^:(]*|(?:(?! - |  )[^:£$€–—])+")  # a prize before its pattern
_PARTS_A_PRIZE = re.compile(rf"{DIVIDER.pattern}|[()]|(?<![0-9])/")
_Term = tuple["Prize", int]  # one of a prize's fields, and where its words end


class Prize(NamedTuple):
    pattern: str = ""  # empty for that of the prize before it
    prize: str = ""
    within: int = 0
    lesser: str = ""  # the words which say that it follows a jackpot


def first_part(text: str) -> str:
    """All that could be a pattern's name."""
    before, colon, _ = text.partition(":")
    name = DIVIDER.split(" ".join(before.split()) if colon else text, 1)[0]
    return re.split(r" *\(| (?=[£$€])| (?:in|within) [0-9]", name, maxsplit=1)[0].strip() or text


def unclear(words: str, why: str) -> Refusal:
    return Refusal(f"'{shortened(words, 40)}' {why}")


def might_be_a_rule(words: str, advice: str = "") -> Refusal:
    if number := re.match(r"[0-9]+\b(?! [a-z])", words):
        ways = f"'in {number[0]} calls' for a jackpot, or a prize in quotes after a colon"
        return Refusal(f"{number[0]} might be a count of calls or a prize: write {ways}")
    advice = advice or "name a pattern that means it, or put a prize in quotes after a colon"
    return unclear(words, f"might be a rule, which ROBIN would not keep: {advice}")


class PrizeReader:
    def __init__(self, book: PatternBook) -> None:
        self.book = book

    def has_a_pattern(self, text: str) -> bool:
        """At its start, or after its prize."""
        for term, _ in self._terms(text):
            if term.pattern or term.prize and not _MAY_LEAD.fullmatch(term.prize):
                return bool(term.pattern)
        return False

    def read(self, text: str) -> list[Prize]:
        """The terms may come in any order. One that is given again begins another prize."""
        prizes = [Prize()]
        for term, end in self._terms(text):
            last, says_when = prizes[-1], term.within or term.lesser
            is_again = term.pattern and last.pattern or term.prize and last.prize
            heads_the_next = last.prize and text.startswith(":", end)
            if is_again or says_when and (last.within or last.lesser or heads_the_next):
                prizes.append(Prize())
            prizes[-1] = Prize._make(a or b for a, b in zip(prizes[-1], term, strict=True))
        for one in prizes[:-1]:
            self._require_only_a_prize(one, text)
        self._require_only_a_prize((prizes := _dealt_out(prizes))[-1], text)
        if not all(one.pattern or one.within or one.lesser for one in prizes[1:]):
            raise unclear(text, "has a prize too many: give the prizes a line each, with a pattern")
        return [one._replace(prize=read_words(one.prize)) for one in prizes]

    def _terms(self, text: str) -> Iterator[_Term]:
        done = opened = label.end() if (label := phrases.LABEL.match(text)) else 0
        seen = [Prize(lesser="prize")] if label and label["prize"] else []
        for word in _WORD.finditer(text, done):
            could_end_a_prize = opened <= (at := word.start()) <= opened + _LONGEST_WORDS
            if could_end_a_prize and (term := self._term(text, text[done:at], at, seen)):
                words = phrases.CLOSES_A_PRIZE.sub("", text[opened:at])
                sums = phrases.SECOND_SUM.split(words) if MONEY.match(words) else [words]
                found = [*_prizes(*sums), term]
                seen += [one for one, _ in found]
                yield from found
                done, opened = term[1], next(OPENS_A_PRIZE.finditer(text, term[1])).end()
        yield from _prizes(text[opened:].rstrip(" ,;|"))

    def _term(self, text: str, before: str, at: int, seen: list[Prize]) -> _Term | None:
        """One that begins `at` a word. `before` is all that is written since the last."""
        if pattern := self._pattern(text, before, at, seen):
            return pattern
        is_a_jackpot, is_close = any(one.within for one in seen), not before.strip(" (,–—-")
        may_be_lesser = is_a_jackpot or is_close or not any(one.pattern for one in seen)
        if lesser := may_be_lesser and phrases.LESSER.match(text, at):
            return Prize(lesser=lesser[0]), lesser.end()
        lesser = is_a_jackpot and phrases.AFTER_A_JACKPOT.match(text, at)
        if lesser and not self._name_at(text, lesser.end() + 1):
            return Prize(lesser=lesser[0]), lesser.end()
        if limit := phrases.WITHIN.match(text, at):
            has_a_lead = limit["lead"] or limit["under"] and int(limit["calls"]) > 21  # not an age
            follows_closely = re.search(r"(?:^|[0-9])[ (:,–—-]*$", before)
            if limit["unit"] or limit["or_less"] or has_a_lead and follows_closely:
                return Prize(within=max(1, int(limit["calls"]) - bool(limit["under"]))), limit.end()
        return None

    def _pattern(self, text: str, before: str, at: int, seen: list[Prize]) -> _Term | None:
        """Many a pattern's name could be a prize, as a kite could, so its place decides."""
        words = phrases.CLOSES_A_PRIZE.sub("", before)
        gap, prize = before[len(words) :].lower(), OPENS_A_PRIZE.sub("", words, 1)
        is_mid_phrase = prize and gap in ("", " ") and not MONEY.fullmatch(prize.rstrip(")"))
        if is_mid_phrase or before and not (seen or prize) or not (name := self._name_at(text, at)):
            return None
        typed, rest, last = text[at : name[1]], text[name[1] :], seen[-1] if seen else Prize()
        is_a_thing = not NEVER_A_PRIZE.search(typed)
        has_its_own = re.match(r"\)? *:|\)? +[-–—] | *\(?[£$€]| (?:in|within) [0-9]", rest)
        if not any(one.pattern for one in seen) or seen[0].prize:
            is_its_prize = MONEY.fullmatch(prize) or "for" in gap and _MAY_LEAD.fullmatch(prize)
            begins = is_its_prize if prize else has_its_own or not (is_a_thing and last.lesser)
        elif not prize and last.pattern and gap.strip() in ("and", "&"):
            begins = {last.pattern, name[0].pattern} <= _IN_TURN
        elif not is_a_thing:
            begins = not gap.endswith("(") or "prize" in gap
        elif re.match("(?i)an? ", typed) or ":" in gap:
            begins = False
        else:
            is_a_list = re.search(r"[/|]|then|\. ", gap) or gap.strip() in (",", ";") and rest
            begins = bool(has_its_own if prize or not last.pattern else is_a_list)
        return name if begins else None

    def _name_at(self, text: str, at: int) -> _Term | None:
        """The longest. Only a rule carries a name over a divider."""
        ends = phrases.ENDS_A_PATTERN.finditer(text, at + 1, at + _LONGEST_WORDS + 9)
        for end in reversed([end.start() for end in ends if end.start() <= at + _LONGEST_WORDS]):
            typed = text[at:end].rstrip()
            spaces = "" if text[end:].lstrip().startswith(":") else "|  "
            _, *later = re.split(f"[,;/(|–—]| - {spaces}", typed)
            if re.search("[:£$€]|[.=-]$", typed) or later and not phrases.RULE.search(later[-1]):
                continue
            may_add = typed.lower() == "plus" and (at or phrases.RULE.search(text))
            is_a_word = (may_add or typed.lower() == "a") and re.match(r" [^\s:=–—-]", text[end:])
            if not is_a_word and (pattern := self.book.get(typed)):
                return Prize(pattern.name), at + len(typed.rstrip(")"))
        return None

    def _begins_with_a_pattern(self, text: str) -> bool:
        words = text.lower().split()
        names = (" ".join(words[:many]) for many in (1, 2, 3))
        return words[0] not in ("a", "plus") and any(map(self.book.get, names))

    def _require_only_a_prize(self, one: Prize, text: str) -> None:
        if re.fullmatch(r"[\"“'].*[\"”']", prize := one.prize):
            return
        opening = text[: text.rfind(prize)].rstrip()[-1:]
        parts = [part.strip() for part in _PARTS_A_PRIZE.split(prize) if part.strip()]
        if rule := phrases.RULE_FOR_A_PRIZE.search(prize):
            raise might_be_a_rule(next((part for part in parts if rule[0] in part), prize))
        if one.within and phrases.ADDS_TO_A_PRIZE.search(prize):
            ways = "write all that is won, as in Full house in 50 calls: £70, otherwise £20"
            raise unclear(prize, f"might be won with the usual prize or instead of it: {ways}")
        for place, part in enumerate(parts):
            name, may_be_a_pattern = first_part(part), place or opening != ":"
            is_left_over = place and MONEY.search(prize) and self._begins_with_a_pattern(part)
            if is_left_over or may_be_a_pattern and NEVER_A_PRIZE.match(part):
                raise unclear(part, "is not a prize: put a colon between a pattern and its prize")
            near = may_be_a_pattern and not MONEY.search(prize) and self.book.nearest(name)
            has_a_prize = re.search(rf"[,;] *(?=[^\W\d]){re.escape(name)}(?::| -? ?[£$€])", prize)
            if has_a_prize or near and " " in near.name and NEVER_A_PRIZE.search(near.name):
                self.book.find(name)
            is_a_count = part.isdecimal() and (parts[1:] or opening == "(" or opening.isalpha())
            is_a_term = place and phrases.OF_THE_PLAY.search(phrases.STILL_A_SUM.sub("", part))
            if is_a_count or is_a_term or prize.count(")") != prize.count("("):
                raise might_be_a_rule(part)
        if MONEY.search(prize):
            _require_a_sum_or_a_gift(prize)


def _prizes(*texts: str) -> list[_Term]:
    texts = tuple(re.sub(r"^([^(]*)\)\.?$", r"\1", text) for text in texts)
    return [(Prize(prize=text), 0) for text in texts if text.strip(" .:=–—-")]


def _require_a_sum_or_a_gift(prize: str) -> None:
    """Beside money no word is taken on trust, and no number, bracket or pattern is left over."""
    if len(MONEY.findall(prize)) > 1 and not re.search(r"(and|plus|[&+]) (a )?\W\d+ \w", prize):
        raise unclear(prize, "has two sums: give the prizes a line each, with a pattern")
    rest = re.sub(r"\( *\)", "", phrases.STILL_A_SUM.sub("", MONEY.sub("", prize)))
    rest = " ".join(rest.split()).strip(" .,:;!/–—-")
    is_a_term = re.search("[0-9(]", rest) or phrases.OF_THE_PLAY.search(rest)
    if rest and (is_a_term or NEVER_A_PRIZE.search(rest) or not phrases.GOODS.search(prize)):
        raise might_be_a_rule(rest)


def _dealt_out(prizes: list[Prize]) -> list[Prize]:
    """For "Line, full house: £5, £20"."""
    *firsts, last = prizes
    bare = [one for one in prizes if one.pattern and not (one.prize or one.within)]
    if not (bare and (given := next((one for one in prizes if one.prize), None))):
        return prizes
    amounts = re.split(r" */ *|, | and ", last.prize)
    if last.prize.lower().endswith(" each"):
        amounts = [last.prize[: -len(" each")]] * len(prizes)
    are_sums = len(amounts) == len(prizes) and all(map(MONEY.fullmatch, amounts))
    if bare != firsts or last.within or not are_sums:
        either = f"might be for {given.pattern or 'one'} alone or for {bare[0].pattern} too"
        raise unclear(given.prize, f"{either}: give each pattern a line of its own")
    return [one._replace(prize=amount) for one, amount in zip(prizes, amounts, strict=True)]

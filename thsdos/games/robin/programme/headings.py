"""What follows "Game 3": a name, or the game's prizes, or both."""

import re
from collections.abc import Sequence

from thsdos.games.robin.bingo.pattern_names import spelling
from thsdos.games.robin.programme import phrases
from thsdos.games.robin.programme.draft import Draft, GameDraft
from thsdos.games.robin.programme.phrases import DIVIDER, MONEY, NAMES_A_GAME
from thsdos.games.robin.programme.prizes import Prize, PrizeReader, first_part, might_be_a_rule
from thsdos.pc.refusal import Refusal

_ENDS_A_NAME = re.compile(rf"{DIVIDER.pattern}|(?<=\)) +| \(")
_LONGEST_NAME = 200  # characters that are searched for a pattern after it


def game_numbers(heading: re.Match[str]) -> range:
    first = heading["first"] or heading["number"] or heading["ordinal"]
    if not first:
        return range(0)
    start, end = phrases.number_in(first), phrases.number_in(heading["last"] or first)
    return range(start, max(start, end) + 1)


def name_and_prizes(text: str, reader: PrizeReader) -> tuple[str, str]:
    """Either may be empty."""
    if reader.has_a_pattern(text):
        return "", text
    gaps = [gap.span() for gap in _ENDS_A_NAME.finditer(text[:_LONGEST_NAME])]
    gaps += [(word.end(), word.end() + 1) for word in NAMES_A_GAME.finditer(text[:_LONGEST_NAME])]
    for start, end in sorted(gaps):
        name, rest = text[:start], text[end:].lstrip()
        if rest.count(")") > rest.count("("):
            rest = rest.replace(")", "", 1)
        if reader.has_a_pattern(rest):
            return name, rest
    return text, ""


def without_settings(text: str, draft: Draft) -> str:
    """Take "90-ball" and "cards 61-120" out of a heading, and obey them."""
    for setting, phrase in (("balls", phrases.BALLS), ("cards", phrases.CARDS)):
        if found := phrase.search(text):
            draft.set(setting, found["value"])
            before, after = text[: found.start()], text[found.end() :]
            if "(" in found[0] or not re.search(r"\w $", before) and not re.match(r" \w", after):
                text = (before.rstrip(" ,;–—-") + after).strip(" :,;–—-")
    return text


def settle(text: str, game: GameDraft, draft: Draft) -> None:
    """Once the lines under it have been read, since they show what the heading was."""
    reader, under = draft.reader, [prize for _, prize in game.prizes]
    is_complete = bool(under and under[0].pattern) or game.spoilt
    name, words = name_and_prizes(text, reader)
    try:
        prizes = reader.read(words) if words else []
    except Refusal:
        if not is_complete or MONEY.search(words):
            raise
        name, prizes = text, []
    if prizes and is_complete and not _adds_to(prizes, under):
        if not any(one.pattern == prizes[0].pattern for one in under):
            draft.note(f"'{text}' is taken as the game's name, not as a pattern to play for")
        name, prizes = text, []
    game.prizes[:0] = [(game.line, prize) for prize in prizes]
    _require_only_a_name(name, [*prizes, *under], reader, is_listed=f"{name}," in text)
    game.call_it(re.sub(r"^\(([^()]*)\)$", r"\1", name) if prizes else name)


def _adds_to(prizes: Sequence[Prize], under: Sequence[Prize]) -> bool:
    """ "Game 2: Kite" over "Line: £5" names the game. "Game 2: Kite - £5" has a prize."""
    first = prizes[0]
    if any((one.pattern, one.within) == (first.pattern, first.within) for one in under):
        return False
    is_plain = phrases.NEVER_A_PRIZE.search(first.pattern)
    return bool(first.within or MONEY.search(first.prize) or is_plain and first.prize)


def _require_only_a_name(
    name: str, prizes: Sequence[Prize], reader: PrizeReader, is_listed: bool
) -> None:
    first, *rest = DIVIDER.split(name)
    is_near = reader.book.nearest(first_part(name))
    ends_in_money = rest and MONEY.fullmatch(rest[-1])
    has_its_own_prize = ends_in_money and not any(one.prize == rest[-1] for one in prizes)
    is_a_slip = is_near and (not prizes or is_listed or MONEY.search(name))
    if is_a_slip or has_its_own_prize and not NAMES_A_GAME.search(first):
        reader.book.find(first_part(name))
    if rule := phrases.RULE.search(name):
        kept = [spelling(one.pattern) for one in prizes]
        kept += [str(one.within) for one in prizes if one.within]
        is_kept = any(word in spelling(rule[0]) for word in kept if len(word) > 1)
        named = reader.book.get(name)
        if not (is_kept or named and spelling(named.name) in kept):
            raise might_be_a_rule(name, "say it in the line of the pattern, or leave it out")

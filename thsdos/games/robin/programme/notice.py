"""A programme in lines of text, as on a notice board."""

import re
from collections.abc import Sequence
from itertools import pairwise

from thsdos.games.robin.programme import phrases
from thsdos.games.robin.programme.draft import Draft, GameDraft
from thsdos.games.robin.programme.headings import Headings
from thsdos.games.robin.programme.phrases import ASIDE, DIVIDER, GAME, JACKPOT, MONEY, RULE
from thsdos.games.robin.programme.prizes import first_part, might_be_a_rule, unclear

_LONGEST, _MOST_WORDS = 400, 80  # of a line or a cell, other than a list of cards
_LOOKED_AHEAD = 100  # characters of the next line
_ORNAMENT = "-*=~_•·◦▪>–—| "


def require_few_words(text: str) -> None:
    if len(text) > _LONGEST or len(re.findall(r"\w+", text)) > _MOST_WORDS:
        raise unclear(text, f"is longer than {_LONGEST} characters or {_MOST_WORDS} words")


def _tidied(line: str) -> str:
    """Without a bullet, a ruled line or the time of day."""
    line = re.sub(" {2,}", "  ", line)
    bare = line.replace("**", "").replace(":-", ":").replace("F/H", "FH").lstrip(_ORNAMENT)
    is_framed = line[:2].strip() and not line[:2].strip(_ORNAMENT) and line[1:2] != " "
    return phrases.TIME.sub("", bare.rstrip(_ORNAMENT) if is_framed else bare.rstrip(" |"))


def read_notice(numbered: Sequence[tuple[int, str]], draft: Draft) -> None:
    lines = [(number, tidy) for number, line in numbered if (tidy := _tidied(line)).strip(",;")]
    after_a_gap = {later for (earlier, _), (later, _) in pairwise(lines) if later > earlier + 1}
    if len(after_a_gap) == len(lines) - 1:
        after_a_gap.clear()  # it is double-spaced
    notice = Notice(draft, has_headings=any(GAME.fullmatch(line) for _, line in lines))
    for place, (number, line) in enumerate(lines, 1):
        ahead = (words for _, words in lines[place : place + 3])
        following = next((words for words in ahead if not phrases.SETTING.match(words)), "")
        with draft.at(number):
            notice.read(line, following[:_LOOKED_AHEAD], number in after_a_gap)
    notice.headings.close()


class Notice:
    def __init__(self, draft: Draft, has_headings: bool = True) -> None:
        self._draft, self._reader, self._has_headings = draft, draft.reader, has_headings
        self.headings = Headings(draft)
        self._is_spaced = False  # whether its games are parted by blank lines
        self._split = self.headings.name_and_prizes

    def read(self, line: str, following: str = "", after_a_gap: bool = False) -> None:
        draft, usual = self._draft, phrases.ALL_GAMES.fullmatch(line)
        if self._read_setting(line):
            return
        require_few_words(line)
        if heading := GAME.fullmatch(line) or self._listed_game(line):
            self._is_spaced = after_a_gap and bool(draft.games)
            self.headings.begin(heading)
        elif usual and (MONEY.match(rest := usual["rest"]) or not rest or self.prizes_in(rest)):
            game = GameDraft(draft.line, stands_alone=bool(usual["other"]), is_for_all=True)
            self.headings.open(rest, game)
        elif line.lower().rstrip("!") == "bingo" and not (draft.games or draft.programme.title):
            draft.set("title", line)
        elif (prizes := self.prizes_in(line)) and not (after_a_gap and JACKPOT.match(line)):
            draft.add(prizes, self.game_is_empty)
        elif phrases.INTERVAL.match(line) and not self._split(line)[1]:
            self.headings.close()
            draft.take_an_interval(line)
        elif not self._read_named_game(line, following, after_a_gap):
            self._read_other_words(line)

    def require_a_remark(self, words: str) -> None:
        """It may give a price or a time, but nothing about how a game is won or what it pays."""
        is_won = self._reader.book.nearest(first_part(words)) or phrases.NEVER_A_PRIZE.search(words)
        is_a_price = (ASIDE.match(words) or phrases.PRICE.search(words)) and not is_won
        if MONEY.search(words) and not is_a_price or DIVIDER.search(self._split(words)[1]):
            raise unclear(words, "might be a prize: write Game 1: Line - £5, or begin it with #")
        if RULE.search(words) or phrases.SOME_PLACE.search(words) and not ASIDE.match(words):
            raise might_be_a_rule(words, "name a pattern that means it, or begin it with #")

    @property
    def game_is_empty(self) -> bool:
        game = self._draft.game
        return bool(game and not (game.prizes or game.spoilt or self._split(self.headings.text)[1]))

    def _read_setting(self, line: str) -> bool:
        draft, game = self._draft, self._draft.game
        if balls := phrases.BALLS.fullmatch(line):
            draft.set("balls", balls["value"])
        elif re.fullmatch(r"(?i)[0-9]+ (cards|tickets)", line):
            draft.set("cards", line)
        elif game and (colour := phrases.COLOUR.fullmatch(line)) and self.game_is_empty:
            game.name = colour["value"]
        elif game and phrases.SAME_CARD.fullmatch(line) and self.game_is_empty:
            game.goes_on = True
        elif setting := phrases.SETTING.fullmatch(line):
            name, value = setting["name"].lower().replace("tickets", "cards"), setting["value"]
            if name == "cards" and (MONEY.search(value) or not re.search("[0-9]|all", value)):
                draft.pass_over(line)  # their price, or where to buy them
            else:
                draft.set(name, value.rstrip(",;"))
        else:
            return False
        return True

    def _listed_game(self, line: str) -> re.Match[str] | None:
        """For "3. Kite - £5". Under a Game line, such numbers count its prizes instead."""
        item = phrases.NUMBERED.fullmatch(line)
        if self._has_headings or not (item and item["number"]):
            return None
        _, prizes = self._split(item["rest"])
        is_a_pattern = self._draft.game and self._reader.has_a_pattern(line)
        is_next = int(item["number"]) == self._draft.last_number + 1
        is_a_game = is_next and prizes and (prizes == item["rest"] or not is_a_pattern)
        return item if item["mark"] or item["part"] or is_a_game else None

    def prizes_in(self, line: str) -> str:
        """Without "2." in front. With no pattern, as in "Otherwise £20", they are for the last."""
        item = phrases.NUMBERED.fullmatch(line)
        rest = item["rest"] if item and (item["mark"] or not item["number"]) else line
        if words := next(filter(self._reader.has_a_pattern, (rest, line)), ""):
            return words
        if not self._draft.game or self._split(line)[1]:
            return ""
        if (JACKPOT.match(line) or phrases.WITHIN.match(line)) and RULE.search(line):
            return JACKPOT.sub("", line, 1).lstrip(" :,–—-")
        is_labelled = (label := phrases.LABEL.match(line)) and label["prize"]
        return line if is_labelled or MONEY.match(line) or phrases.LESSER.match(line) else ""

    def _read_named_game(self, line: str, following: str, after_a_gap: bool) -> bool:
        """For "Early Bird" over its prizes, or "Early Bird: Line - £5"."""
        draft, (name, prizes) = self._draft, self._split(line)
        is_empty = self.game_is_empty and not draft.usual.line
        if prizes and JACKPOT.fullmatch(name) and not after_a_gap and self._has_it(name, prizes):
            draft.add(prizes, is_empty)
            return True
        is_a_bonus = phrases.ADDS_TO_A_PRIZE.fullmatch(name) and RULE.search(prizes)
        is_known = phrases.NAMES_A_GAME.search(name) and not (ASIDE.match(name) or is_a_bonus)
        may_be_a_prize = MONEY.search(name) or self._reader.book.nearest(first_part(name))
        if is_empty or may_be_a_prize and not is_known or prizes and ASIDE.match(name):
            return False
        if prizes:
            begins = bool(is_known) or not draft.game or after_a_gap
        else:
            # With nothing to say that it names a game, it may be the title or an unknown pattern.
            stands_apart = after_a_gap or line.endswith(":") or not draft.game
            has_company = draft.games or self._has_headings or draft.programme.title
            begins = bool(is_known or stands_apart and has_company) and self._is_prizes(following)
        if begins:
            heading = f"{name}: {prizes}" if prizes else line.rstrip(":")
            self.headings.open(heading, GameDraft(draft.line, stands_alone=True))
        return begins

    def _has_it(self, jackpot: str, prizes: str) -> bool:
        """Whether the game above does. A snowball with a pattern is usually a game of its own."""
        game, is_a_snowball = self._draft.game, "jackpot" not in jackpot.lower()
        if not game or game.is_for_all or self.game_is_empty or JACKPOT.search(self.headings.text):
            return bool(game and not (self._draft.usual.line and self.game_is_empty))
        if self._is_spaced or not (is_a_snowball or MONEY.match(prizes)):
            return bool(game.prizes)
        first, *lesser = self._reader.read(prizes)
        if is_a_snowball and (lesser or first.pattern not in game.patterns):
            return False
        ways = f"put a blank line above it, or write only {first.pattern} in 50 calls: ..."
        raise unclear(jackpot, f"might be a game of its own or part of the one above: {ways}")

    def _is_prizes(self, following: str) -> bool:
        name, prizes = self._split(following)
        is_near = self._reader.book.nearest(first_part(following)) and DIVIDER.search(following)
        is_a_jackpot = prizes and JACKPOT.fullmatch(name) and self._draft.games
        is_plain = self._reader.has_a_pattern(self.prizes_in(following))
        is_apart = self._listed_game(following) or following.lower().startswith("prizes")
        return bool(is_near or is_a_jackpot or is_plain) and not is_apart

    def _read_other_words(self, line: str) -> None:
        draft, (name, *parts) = self._draft, DIVIDER.split(line)
        if parts[1:] and phrases.NAMES_A_GAME.search(name) and MONEY.fullmatch(parts[-1]):
            self._reader.book.find(parts[0])
        is_a_remark = ASIDE.match(line) or RULE.search(line) and not parts
        if (draft.games or draft.game) and not is_a_remark:
            self._reader.book.find(first_part(line))
            raise unclear(line, "is not clear: write it as Line: A prize, or begin it with #")
        self.require_a_remark(line)
        for balls in phrases.BALLS.finditer("" if draft.games else line):
            draft.set("balls", balls["value"])
        if draft.games or draft.programme.title or ASIDE.match(line):
            draft.pass_over(line)
        else:
            draft.set("title", line)

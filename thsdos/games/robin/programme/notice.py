"""A programme in lines of text, as on a notice board."""

import re
from collections.abc import Sequence
from itertools import pairwise

from thsdos.games.robin.bingo.cards import read_words
from thsdos.games.robin.programme import headings, phrases
from thsdos.games.robin.programme.draft import Draft
from thsdos.games.robin.programme.phrases import DIVIDER, GAME, MONEY, NAMES_A_GAME
from thsdos.games.robin.programme.prizes import first_part, might_be_a_rule, within_bounds
from thsdos.pc.refusal import Refusal

_LOOKED_AHEAD = 100  # characters of the next line
_ORNAMENT = "-*=~_•·◦▪>–—| "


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
    notice = _Notice(draft, has_headings=any(GAME.fullmatch(line) for _, line in lines))
    for place, (number, line) in enumerate(lines, 1):
        ahead = (words for _, words in lines[place : place + 3])
        following = next((words for words in ahead if not phrases.SETTING.match(words)), "")
        with draft.at(number):
            notice.read(line, following[:_LOOKED_AHEAD], number in after_a_gap)
    notice.close()


class _Notice:
    def __init__(self, draft: Draft, has_headings: bool) -> None:
        self._draft, self._reader, self._has_headings = draft, draft.reader, has_headings
        self._heading = ""  # of the game that is being written
        self._next_number = 1  # in a numbered list of games

    def read(self, line: str, following: str, after_a_gap: bool) -> None:
        draft = self._draft
        if self._read_setting(line):
            return
        if heading := GAME.fullmatch(within_bounds(line)):
            self._begin(headings.game_numbers(heading), heading["rest"])
        elif listed := self._listed_game(line):
            self._begin(*listed)
        elif line.lower().rstrip("!") == "bingo" and not (draft.games or draft.title):
            draft.first_words = line
        elif self._is_prizes(line):
            self._add(line)
        elif phrases.INTERVAL.match(line):
            self.close()
            draft.take_an_interval(line)
        elif not self._read_named_game(line, following, after_a_gap):
            self._read_other_words(line)

    def close(self) -> None:
        heading, self._heading = self._heading, ""
        if heading and (game := self._draft.game):
            with self._draft.at(game.line):
                headings.settle(heading, game, self._draft)

    def _begin(self, numbers: Sequence[int], heading: str, goes_by_name: bool = False) -> None:
        draft = self._draft
        if draft.continues(numbers) and self._reader.has_a_pattern(heading):
            self.close()
            draft.add(self._reader.read(heading))
            return
        self.close()
        draft.begin(numbers, goes_by_name)
        self._next_number = numbers[-1] + 1 if numbers else self._next_number
        self._heading = headings.without_settings(heading.rstrip(",;"), draft)

    def _read_setting(self, line: str) -> bool:
        if balls := phrases.BALLS.fullmatch(line):
            self._draft.set("balls", balls["value"])
        elif phrases.COUNT_OF_CARDS.fullmatch(line):
            self._draft.set("cards", line)
        elif setting := phrases.SETTING.fullmatch(line):
            name, value = setting["name"].lower().replace("tickets", "cards"), setting["value"]
            opening = DIVIDER.match(value) or re.match(" (?=[0-9£$€])|$", value)
            if not opening:
                return False
            if name == "cards" and (MONEY.search(value) or not re.search("[0-9]|all", value)):
                self._draft.pass_over(line)  # their price, or where to buy them
            else:
                self._draft.set(name, value[opening.end() :].rstrip(",;"))
        else:
            return False
        return True

    def _listed_game(self, line: str) -> tuple[range, str] | None:
        """For "3. Kite - £5". Under a Game line, such numbers count its prizes instead."""
        item = phrases.NUMBERED.fullmatch(line)
        if self._has_headings or not (item and item["number"]):
            return None
        number = int(item["number"])
        if not item["mark"]:
            _, prizes = headings.name_and_prizes(item["rest"], self._reader)
            is_a_pattern = self._draft.game and self._reader.has_a_pattern(line)
            if number != self._next_number or not prizes or is_a_pattern and prizes != item["rest"]:
                return None
        return range(number, number + 1), item["rest"]

    def _unlabelled(self, line: str) -> str:
        """Without "2." or "Pattern:" in front."""
        if self._reader.has_a_pattern(line):
            return line
        item = phrases.NUMBERED.fullmatch(line)
        if item and (item["mark"] or not item["number"]):
            return item["rest"]
        return re.sub(r"(?i)^(?:pattern|to win|play(?:ing)? for)[ :–—-]+", "", line)

    def _for_the_last_pattern(self, line: str) -> str:
        """For "Prize: £5", "£5" or "Otherwise £20": the words as they would follow a pattern."""
        if not self._draft.game:
            return ""
        if label := re.match(r"(?i)(?:prizes?|payout|pays)\b[ :=–—-]*", line):
            return f": {line[label.end() :]}"
        if (money := MONEY.match(line)) and phrases.IS_LESSER.fullmatch(line[money.end() :]):
            return f"consolation: {money[0]}"
        if lesser := phrases.IS_LESSER.match(line):
            return f"consolation: {line[lesser.end() :].lstrip(' :,–—-')}"
        if jackpot := phrases.JACKPOT.match(line):
            has_limit = phrases.RULE.search(line) and not self._has_prizes(line)
            return line[jackpot.end() :] if has_limit else ""
        return f": {line}" if money else ""

    def _has_prizes(self, line: str) -> bool:
        return bool(headings.name_and_prizes(self._without_jackpot(line), self._reader)[1])

    def _without_jackpot(self, line: str) -> str:
        jackpot = phrases.JACKPOT.match(line)
        return line[jackpot.end() :].lstrip(" :,–—-") if jackpot else line

    def _is_prizes(self, line: str) -> bool:
        return self._reader.has_a_pattern(self._unlabelled(line)) or bool(
            self._for_the_last_pattern(line)
        )

    def _add(self, line: str) -> None:
        if self._reader.has_a_pattern(words := self._unlabelled(line)):
            self._draft.add(prizes := self._reader.read(words))
            if ":" not in words and self._reader.book.get(prize := prizes[-1].prize):
                self._draft.note(f"'{prize}' is taken as a prize, not as a second pattern")
        else:
            self._draft.add(self._reader.for_pattern("", self._for_the_last_pattern(line)))

    def _read_named_game(self, line: str, following: str, after_a_gap: bool) -> bool:
        """For "Early Bird" over its prizes, or "Early Bird: Line - £5"."""
        draft, game, reader = self._draft, self._draft.game, self._reader
        name, prizes = headings.name_and_prizes(line, reader)
        if reader.has_a_pattern(rest := self._without_jackpot(line)) and rest != line:
            name, prizes = line[: -len(rest)].rstrip(" :,–—-"), rest
            if game and not (after_a_gap or self._has_prizes(self._heading) and not game.prizes):
                draft.add(reader.read(prizes))
                return True
        is_empty = game and not (game.prizes or game.spoilt or self._has_prizes(self._heading))
        is_known = NAMES_A_GAME.search(name) and not phrases.ASIDE.match(name)
        may_be_a_prize = MONEY.search(name) or reader.book.nearest(first_part(name))
        if is_empty or may_be_a_prize and not is_known:
            return False
        if prizes:
            begins = bool(is_known) or not game or after_a_gap
        else:
            # With nothing to say that it names a game, it may be the title or an unknown pattern.
            stands_apart = after_a_gap or line.endswith(":") or not game
            has_company = draft.games or self._has_headings or draft.title
            heads_prizes = self._heads_a_game(following) and not self._listed_game(following)
            begins = heads_prizes and bool(is_known or stands_apart and has_company)
        if begins:
            self._begin((), f"{name}: {prizes}" if prizes else line.rstrip(":"), goes_by_name=True)
        return begins

    def _heads_a_game(self, following: str) -> bool:
        words = self._without_jackpot(self._unlabelled(following))
        is_near = self._reader.book.nearest(first_part(words)) and DIVIDER.search(words)
        is_named_game = words != following and not self._draft.games
        return bool(self._reader.has_a_pattern(words) or is_near) and not is_named_game

    def _read_other_words(self, line: str) -> None:
        draft = self._draft
        words = self._unlabelled(line)
        is_a_slip = self._reader.book.nearest(first_part(words))
        if phrases.RULE.search(line) and not DIVIDER.search(words) and not MONEY.search(line):
            raise might_be_a_rule(line, "name a pattern that means it, or begin the line with #")
        name, *parts = DIVIDER.split(line)
        if parts[1:] and NAMES_A_GAME.search(name) and MONEY.fullmatch(parts[-1]):
            self._reader.book.find(parts[0])
        if draft.games and not phrases.ASIDE.match(line) or is_a_slip and MONEY.search(line):
            self._reader.read(words)
            raise Refusal("this is not clear: write it as Line: A prize, or begin the line with #")
        if not draft.games and (balls := phrases.BALLS.search(line)):
            draft.set("balls", balls["value"])
        if draft.games or draft.title or phrases.ASIDE.match(line):
            draft.pass_over(line)
        else:
            draft.first_words = read_words(line)

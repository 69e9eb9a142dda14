"""A programme that a spreadsheet has saved as CSV, with any usual separator."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from thsdos.games.robin.programme import headings, phrases
from thsdos.games.robin.programme.draft import Draft
from thsdos.games.robin.programme.notice import read_notice
from thsdos.games.robin.programme.phrases import GAME
from thsdos.games.robin.programme.prizes import Prize, might_be_a_rule, within_bounds
from thsdos.games.robin.programme.text_file import BadLine
from thsdos.pc import keys
from thsdos.pc.refusal import Refusal
from thsdos.pc.text import clean, shortened

_SEPARATORS = ",;\t|"
_LOWEST_HEADER = 10  # rows
_LONGEST_HEAD = 60
_COLUMNS = {
    "game": r"(game|round)( ?(no|number|#))?|no|number|#|order",
    "name": r"(game )?(name|title)|description",
    "pattern": r"(winning |game )?(patterns?|type)|win|to win|play(ing)? for|stage|part",
    "prize": r"(cash )?(prizes?|payouts?|amount|pays|winnings|reward)\b.*",
    "within": r"(jackpot |max(imum)? )?(within|calls|numbers|limit)( \(?(calls|numbers)\)?)?",
    "cards": r"cards|tickets",
    "balls": r"balls",
}
_USUAL_COLUMNS = ("game", "pattern", "prize")


class _Row(NamedTuple):
    line: int
    cells: list[str]


def _rows(text: str, separator: str, strict: bool = True) -> Iterator[_Row]:
    """All but the empty ones."""
    lines = io.StringIO(text.replace("\0", ""), newline=None)
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)
    line = 1
    try:
        for row in reader:
            cells = [" ".join(clean(" ".join(cell.split())).split()) for cell in row]
            is_a_note = cells and re.match("# .|#[a-z]", cells[0])
            if any(cell.strip("-: ") for cell in cells) and not is_a_note:
                yield _Row(line, cells)
            line = reader.line_num + 1
    except csv.Error:
        raise BadLine(line, "a quotation mark here is not closed at the end of its cell") from None


def _meaning(head: str) -> str:
    words = head.strip(" .:").lower()
    return next((name for name, form in _COLUMNS.items() if re.fullmatch(form, words)), "")


def _is_header(cells: Sequence[str], draft: Draft) -> bool:
    meanings = set(map(_meaning, cells)) - {""}
    has_patterns = "game" in meanings and any(
        draft.reader.has_a_pattern(cell[:_LONGEST_HEAD]) for cell in cells if not _meaning(cell)
    )
    return has_patterns or len(meanings) > 1 and bool(meanings & {"game", "pattern"})


def _game_in(cell: str) -> re.Match[str] | None:
    cell = re.sub(r"(?<=[0-9])[.,]0+$", "", "".join(map(keys.plain, cell)))
    if re.match("[0-9]+ *(-|to) *[0-9]", cell):
        return GAME.fullmatch(f"Games {cell}")
    return GAME.fullmatch(cell) or GAME.fullmatch(f"Game {cell}") if cell else None


def _needs_no_header(rows: Sequence[Sequence[str]], draft: Draft) -> bool:
    """Each row is a game's number, a pattern and a prize."""

    def fits(first: str, *others: str) -> bool:
        is_a_number = (game := _game_in(first)) and not game["rest"]
        return bool(phrases.INTERVAL.match(first) or others and (is_a_number or not first))

    first = rows[0] if rows else [""]
    begins_well = first[0] and first[1:] and draft.reader.book.get(first[1])
    return bool(begins_well) and all(fits(*row) and len(row) < 4 for row in rows)


def read_spreadsheet(text: str, draft: Draft) -> bool:
    """False, with nothing read, if it is not one."""
    for separator in _SEPARATORS:
        # Each line on its own, so that a stray quotation mark in a notice is no mistake.
        top = text.lstrip().splitlines()[:_LOWEST_HEADER]
        firsts = [row.cells for line in top for row in _rows(line, separator, strict=False)]
        if any(_is_header(cells, draft) for cells in firsts):
            rows = list(_rows(text, separator))
            place = next((n for n, row in enumerate(rows) if _is_header(row.cells, draft)), None)
            if place is not None and not any(GAME.fullmatch(row.cells[0]) for row in rows[:place]):
                _read_preamble(rows[:place], draft)
                with draft.at(rows[place].line):
                    _Sheet(draft, rows[place].cells).read(rows[place + 1 :])
                return True
        elif _needs_no_header(firsts[:1], draft) and _needs_no_header(
            [row.cells for row in _rows(text, separator, strict=False)], draft
        ):
            _Sheet(draft, _USUAL_COLUMNS).read(list(_rows(text, separator)))
            return True
    return False


def _read_preamble(rows: Sequence[_Row], draft: Draft) -> None:
    lines = [(row.line, "  ".join(filter(None, row.cells))) for row in rows]
    read_notice([line for line in lines if not line[1].lower().startswith("sep=")], draft)


class _Sheet:
    def __init__(self, draft: Draft, heads: Sequence[str]) -> None:
        self._draft, self._heads = draft, heads
        self._meanings = list(map(_meaning, heads))
        self._patterns = {
            head
            for head in heads
            if "pattern" not in self._meanings and draft.reader.has_a_pattern(head[:_LONGEST_HEAD])
        }
        self._game = "", ""  # the number and name of the game that is being read
        sign = re.search("[£$€]", " ".join(head for head in heads if _meaning(head) == "prize"))
        self._sign = sign[0] if sign else ""

    def read(self, rows: Sequence[_Row]) -> None:
        for head, meaning in zip(self._heads, self._meanings, strict=True):
            if head and not meaning and head not in self._patterns:
                self._draft.note(f"the column '{shortened(head, 30)}' is left out")
        for row in rows:
            with self._draft.at(row.line):
                self._read_row(row.cells)

    def _read_row(self, cells: Sequence[str]) -> None:
        draft, book = self._draft, self._draft.reader.book
        known: dict[str, str] = {}
        by_pattern, others = [], []
        for head, meaning, cell in zip(self._heads, self._meanings, cells, strict=False):
            within_bounds("" if meaning == "cards" else cell)
            if meaning and meaning not in known:
                known[meaning] = cell
            elif head in self._patterns:
                by_pattern += [(head, cell)] if cell.strip("-") else []
            else:
                others.append(cell)
        for meaning in ("name", "game"):
            if "pattern" not in known and not by_pattern and book.get(known.get(meaning, "")):
                known["pattern"] = known.pop(meaning)
        pattern = known.get("pattern", "")
        leads = [known.get(meaning, "") for meaning in ("game", "name", "pattern")]
        if not book.get(pattern) and (words := next(filter(phrases.INTERVAL.match, leads), "")):
            draft.take_an_interval(words)
            return
        is_a_total = any(re.match("(?i)total", lead) for lead in leads)
        if not book.get(pattern) and (is_a_total or any(map(phrases.ASIDE.match, leads))):
            draft.pass_over(" ".join(filter(None, cells)))
            return
        self._begin(known)
        if any(cells[len(self._heads) :]):
            raise Refusal("this row has more cells than there are columns: put its prize in quotes")
        prizes = by_pattern or (
            [(pattern, known.get("prize", ""))] if pattern or known.get("prize") else []
        )
        for name, prize in prizes:
            draft.add(self._prizes(name, prize, known.get("within", "")))
        for cell in others:
            if phrases.RULE.search(cell):
                raise might_be_a_rule(cell, "say it in the pattern's cell, or leave it out")

    def _begin(self, known: dict[str, str]) -> None:
        """A row goes on with the last game unless it has another number or name."""
        draft, number, name = self._draft, known.get("game", ""), known.get("name", "")
        heading = _game_in(number)
        if re.fullmatch(r"[0-9][0-9.,E+]*|#[A-Z/0]+[!?]?", number) and not heading:
            raise Refusal(f"'{shortened(number, 30)}' is not a game's number or name")
        has_no_number = "game" not in known or phrases.NAMES_A_GAME.search(name)
        is_renamed = has_no_number and name not in ("", self._game[1])
        is_another = number != self._game[0] if number else is_renamed
        if is_another or not known.keys() & {"game", "name"} or (number or name) and not draft.game:
            self._game = number, name
            numbers = headings.game_numbers(heading) if heading else ()
            game = draft.begin(numbers, goes_by_name="game" in known and not heading)
            words = f"{heading['rest'] if heading else number} {name}".strip()
            game.call_it(headings.without_settings(words, draft))
        for setting in ("cards", "balls"):
            if known.get(setting):
                draft.set(setting, known[setting])

    def _prizes(self, pattern: str, prize: str, within: str) -> list[Prize]:
        reader = self._draft.reader
        if within and not re.fullmatch(r"(?i)[0-9]{1,3}( calls| numbers)?", within):
            raise Refusal(f"'{shortened(within, 30)}' is not a number of calls")
        limit = f" in {within.split()[0]} calls" if within else ""
        prize = self._sign + prize if re.fullmatch("[0-9][0-9.,]*", prize) else prize
        if not pattern or phrases.IS_LESSER.fullmatch(pattern):
            return reader.for_pattern("", f"{pattern}{limit}: {prize}")
        pattern = re.sub(rf"(?i)^{phrases.JACKPOT.pattern}[ :–—-]+(?=.)", "", pattern)
        if words := next((one.prize for one in reader.read(pattern) if one.prize), ""):
            if prize:
                raise might_be_a_rule(words, "keep that cell for the pattern's name")
            return reader.read(pattern)
        return reader.read(f"{pattern}{limit}: {prize}")

"""A programme in rows and columns. Each row is read as the lines that a notice would have."""

import re
from collections.abc import Sequence

from thsdos.games.robin.programme import phrases
from thsdos.games.robin.programme.draft import Draft, GameDraft
from thsdos.games.robin.programme.notice import Notice, read_notice, require_few_words
from thsdos.games.robin.programme.phrases import ASIDE, GAME, INTERVAL, MONEY, NEVER_A_PRIZE
from thsdos.games.robin.programme.prizes import unclear
from thsdos.games.robin.programme.text_file import Row, numbered_rows
from thsdos.pc import keys
from thsdos.pc.refusal import Refusal

_LOWEST_HEADER = 12  # rows
_SIGN = re.compile(r" ?\(?(?:in )?([£$€]|GBP|USD|EUR|AUD)\)?(?![0-9])")
_NO_REMARK = re.compile(rf"(?i)[0-9]|^(?:y|yes|x|true|\W)$|interval|{NEVER_A_PRIZE.pattern}")
_HOUSE = re.compile("(?i)house|cover|black")
_COLUMNS = {
    "game": r"(game|round)( ?(no|number|#))?|no|number|#|order",
    "name": r"(game )?(name|title)|description",
    "pattern": r"(winning |game )?(patterns?|type)|win|to win|play(ing)? for|stage|part",
    "aside": r"#.+|page|sheet|book|time|start|date|.*\b(colou?r|paper|sponsor|don[oa]|caller).*",
    "prize": r"(cash )?(prizes?|payouts?|amount|pays|winnings|reward|gift)\b.*",
    "within": r"(\w+ \(?)?(calls|numbers|limit|within)\)?|max\w* balls",
    "jackpot": r"(jackpot|snowball)( prize| amount)?",
    "lesser": r"consolation( prize)?|otherwise",
    "cards": r"cards|tickets",
    "balls": r"balls",
}


def _meaning(head: str, draft: Draft) -> str:
    """A pattern's own column means "won"."""
    words = _SIGN.sub("", head[:60]).strip(" .:").lower()
    known = next((name for name, form in _COLUMNS.items() if re.fullmatch(form, words)), "")
    return known or ("won" if draft.reader.has_a_pattern(words) else "")


def _is_header(row: Row, draft: Draft) -> bool:
    meanings = {_meaning(cell, draft) for cell in row.cells[:99]} - {"", "aside"}
    return bool(meanings - {"game"} if "game" in meanings else {"pattern"} < meanings - {"won"})


def _game_in(cell: str) -> re.Match[str] | None:
    cell = re.sub(r"(?<=[0-9])[.,]0+$", "", "".join(map(keys.plain, cell)))
    return GAME.fullmatch(cell) or GAME.fullmatch(f"Game {cell}") if cell else None


def _needs_no_header(rows: Sequence[Row], draft: Draft) -> bool:
    """Each row is a game's number, a pattern and a prize."""
    for _, (first, *others) in rows:
        is_a_number = (game := _game_in(first)) and game["number"] and not game["rest"]
        if not (INTERVAL.match(first) or 0 < len(others) < 3 and (is_a_number or not first)):
            return False
    return any(row[0] and row[1:] and draft.reader.book.get(row[1]) for _, row in rows[:1])


def read_spreadsheet(text: str, draft: Draft) -> bool:
    """False, with nothing read, if it is not one."""
    for separator in ",;\t|":
        # Each line on its own, so that a stray quotation mark in a notice is no mistake.
        top = text.lstrip().splitlines()[:_LOWEST_HEADER]
        firsts = [row for line in top for row in numbered_rows(line, separator, strict=False)]
        if any(_is_header(row, draft) for row in firsts) or _needs_no_header(firsts, draft):
            rows = list(numbered_rows(text, separator))
            if _needs_no_header(rows, draft):
                rows.insert(0, Row(1, ["Game", "Pattern", "Prize"]))
            place = next((n for n, row in enumerate(rows) if _is_header(row, draft)), None)
            if place is not None and not any(GAME.fullmatch(row.cells[0]) for row in rows[:place]):
                above = [(row.line, "  ".join(filter(None, row.cells))) for row in rows[:place]]
                read_notice([one for one in above if not one[1].lower().startswith("sep=")], draft)
                _Sheet(draft, rows[place]).read(rows[place + 1 :])
                return True
    return False


class _Sheet:
    def __init__(self, draft: Draft, header: Row) -> None:
        self._draft, self._header, self._notice = draft, header, Notice(draft)
        self._meanings = [_meaning(head, draft) for head in header.cells]
        self._has_prizes = not {"prize", "won"}.isdisjoint(self._meanings)
        self._game = "", ""  # the number and name of the game that is being read

    def read(self, rows: Sequence[Row]) -> None:
        for row in rows:
            with self._draft.at(row.line):
                self._read_row(row.cells)
        self._notice.headings.close()

    def _read_row(self, cells: Sequence[str]) -> None:
        draft, reader = self._draft, self._draft.reader
        known: dict[str, str] = {}
        won, others = [], []
        for head, meaning, cell in zip(self._header.cells, self._meanings, cells, strict=False):
            require_few_words("" if meaning == "cards" else cell)
            cell = self._as_meant(head, meaning, cell)
            if meaning == "won" and "pattern" not in self._meanings:
                won += [(_SIGN.sub("", head), cell)] if cell else []
            elif meaning in ("", "aside", "won", *known):
                others.append((head, meaning, cell))
            else:
                known[meaning] = cell
        for meaning in ("name", "game"):
            if "pattern" not in known and not won and reader.book.get(known.get(meaning, "")):
                known["pattern"] = known.pop(meaning)
        number, name, pattern = (known.get(one, "") for one in ("game", "name", "pattern"))
        is_played = won and (_game_in(number) or phrases.NAMES_A_GAME.search(number))
        for lead in () if is_played or reader.has_a_pattern(pattern) else (number, name, pattern):
            if INTERVAL.match(lead) and not any(MONEY.fullmatch(prize) for _, prize in won):
                return self._notice.read(lead)
            if ASIDE.match(lead):
                return draft.pass_over(" ".join(filter(None, cells)))
        self._begin(number, name, known)
        if any(cells[len(self._meanings) :]):
            raise Refusal("this row has more cells than there are columns: put its prize in quotes")
        self._add([*won, (pattern, known.get("prize", ""))], known)
        for head, meaning, cell in others:
            self._leave_out(head, meaning, cell)
        return None

    def _as_meant(self, head: str, meaning: str, cell: str) -> str:
        cell = re.sub(r"(?i)^(?:[–—-]*|n/a|no|[£$€]?0[.0]*)$", "", cell)
        if meaning and re.fullmatch("#[A-Z/0]{3,}[!?]?", cell):
            raise unclear(cell, "is a formula's error: mend it in the spreadsheet")
        if meaning in ("won", "prize", "jackpot", "lesser") and re.fullmatch("[0-9][0-9.,]*", cell):
            if sign := _SIGN.search(head):
                return sign[1] + cell
            advice = f"has no currency, and cannot be shared: for money, write {head} (£) or ($)"
            self._draft.note(f"a number under '{head}' {advice}", self._header.line)
        return cell

    def _leave_out(self, head: str, meaning: str, cell: str) -> None:
        if cell and not head.startswith("#"):
            is_plain = not meaning and self._has_prizes and not _NO_REMARK.search(cell)
            if MONEY.search(cell) or not (is_plain or meaning == "aside"):
                ways = "head it Prize, Jackpot, Calls or a pattern, or put # before its heading"
                raise unclear(cell, f"is under '{head}', which ROBIN does not read: {ways}")
            self._notice.require_a_remark(cell)
        if head:
            self._draft.note(f"the column '{head[:30]}' is left out", self._header.line)

    def _begin(self, number: str, name: str, known: dict[str, str]) -> None:
        """A row goes on with the last game unless it has another number or name."""
        draft, headings, heading = self._draft, self._notice.headings, _game_in(number)
        has_no_number = "game" not in known or phrases.NAMES_A_GAME.search(name)
        is_renamed = has_no_number and name not in ("", self._game[1])
        is_another = number != self._game[0] if number else is_renamed
        if is_another or not known.keys() & {"game", "name"} or (number or name) and not draft.game:
            self._game, label = (number, name), heading[0] if heading else number
            words = f"{label}{':' if heading and not heading['rest'] else ''} {name}".strip()
            if heading or phrases.ALL_GAMES.fullmatch(words):
                self._notice.read(words)
            else:
                headings.open(words, GameDraft(draft.line, stands_alone="game" in known))
        elif name != self._game[1]:
            self._notice.require_a_remark(name)
        for setting in filter(known.get, ("cards", "balls")):
            draft.set(setting, known[setting])

    def _add(self, prizes: list[tuple[str, str]], known: dict[str, str]) -> None:
        """A jackpot, a limit or a consolation in its own column is for the row's last pattern."""
        prizes = sorted(filter(any, prizes), key=lambda one: bool(_HOUSE.search(one[0])))
        last, prize = prizes.pop() if prizes else ("", "")
        within, jackpot = known.get("within", ""), known.get("jackpot", "")
        if within and not re.fullmatch(r"(?i)[0-9]{1,3}(\.0+| calls| numbers| balls)?", within):
            raise unclear(within, "is not a number of calls")
        limited = f"{last} in {re.split('[ .]', within)[0]} calls" if within else last
        is_its_own = "pattern" in known or _HOUSE.search(last)
        if jackpot and not is_its_own or within and prizes and not jackpot:
            raise unclear(jackpot or within, "needs the columns Full house, Jackpot and Calls")
        if jackpot and not (within or phrases.RULE.search(jackpot)):
            raise unclear(jackpot, "is a Jackpot with no limit: give it in a column headed Calls")
        prizes += [(last, prize), (limited, jackpot)] if jackpot else [(limited, prize)]
        prizes += [("Otherwise", known["lesser"])] if known.get("lesser") else []
        for pattern, prize in filter(any, prizes):
            pattern = re.sub(rf"(?i)^{phrases.JACKPOT.pattern}[ :–—-]+| prize$|^ ", "", pattern)
            is_known = self._notice.prizes_in(pattern)
            has_more = is_known and prize and self._draft.prizes_in(f"{pattern}:", False)[0].prize
            if pattern and not is_known or has_more:
                self._draft.reader.book.find(pattern)
            self._draft.add(f"{pattern or 'Prize'}: {prize}", self._notice.game_is_empty)

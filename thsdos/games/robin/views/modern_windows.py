"""What the big board shows in front of its numbers: questions, lists, menus and a verdict."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import ClassVar

from thsdos.front.screen.drawing.bars import Button
from thsdos.front.screen.drawing.frames import (
    BUTTON,
    HEADING,
    TEXT_WIDTH,
    WINDOW,
    paint_field,
    paint_message,
    paint_window,
    rows_to_spare,
)
from thsdos.front.screen.drawing.lettering import paint_sign
from thsdos.front.screen.session import Typing
from thsdos.front.session.actions import nothing
from thsdos.front.session.events import Sentence
from thsdos.front.session.requests import Request
from thsdos.front.session.session import Task
from thsdos.games.robin import reports
from thsdos.games.robin.actions.common import MORE_KEYS, RULING_KEYS, VOICE_KEYS
from thsdos.games.robin.bingo.cards import only_one_card, read_cards
from thsdos.games.robin.bingo.patterns import Pattern
from thsdos.games.robin.bingo.wins import Ruling
from thsdos.games.robin.state import CLAIM_LIMIT, Step
from thsdos.games.robin.views.modern_screen import LATEST, QUIET, diagram, layout_of
from thsdos.games.robin.views.screen_view import RobinView, RobinWindow
from thsdos.games.robin.views.verdict import paint_verdict
from thsdos.games.robin.views.windows import (
    CLOSING_KEYS,
    CardField,
    ClaimField,
    Field,
    NameField,
    VerdictWindow,
    begin_claim,
)
from thsdos.pc import keys
from thsdos.pc.keys import Key
from thsdos.pc.refusal import Refusal
from thsdos.pc.screen import WIDTH, Box, Screen
from thsdos.pc.text import padded, shortened, wrapped

LIST_ROWS = 14
_NAME_COLUMNS = 18
_LIST_MOVES = {keys.UP: -1, keys.DOWN: 1, keys.LEFT: -LIST_ROWS, keys.RIGHT: LIST_ROWS}
_BACK = Button(keys.ESCAPE, "Back")


class BoardWindow(RobinWindow):
    """It covers the board, but leaves the title, the news and the key bars in use."""

    buttons: ClassVar[Sequence[Button]] = ()

    @property
    def key_bars(self) -> list[list[Button]]:
        return [[*self.buttons, _BACK]]

    def paint(self, screen: Screen) -> None:
        stage = layout_of(screen, self.view.match).stage
        around = [one for one in screen.buttons if not stage.y <= one[0].y < stage.bottom]
        screen.buttons = []
        self.paint_stage(screen, stage)
        screen.buttons += around

    @abstractmethod
    def paint_stage(self, screen: Screen, stage: Box) -> None: ...


def _paint_keypad(screen: Screen, title: str, lines: list[str], entry: str, others: str) -> None:
    """A field, with buttons for the characters that a mouse may need to type."""
    pad = [(char, char.strip() or "Space") for char in "1234567890" + others]
    paint_field(screen, title, lines, entry, [*pad, (keys.BACKSPACE, "<")])


class _Claim(BoardWindow, ClaimField):
    buttons = Button(keys.ENTER, "Check"), Button(keys.TAB, "A shop card, checked by eye")

    def paint_stage(self, screen: Screen, stage: Box) -> None:
        now, noun = self.view.match.position, self.view.match.position.kind.noun
        lines = [
            f"To win: {now.pattern.said}.",
            f"Type the {noun}'s number. For a shop {noun}, type the claimed numbers",
            "instead, with spaces between, or press Tab if you have checked it.",
        ]
        _paint_keypad(screen, "Check a claim", lines, self.entry, " ")


class _Card(BoardWindow, CardField):
    buttons = (Button(keys.ENTER, "Print"),)

    def paint_stage(self, screen: Screen, stage: Box) -> None:
        title = f"Print a {self.view.match.position.kind.noun}"
        _paint_keypad(
            screen, title, [f"Type its number, from 1 to {self.printable[-1]}."], self.entry, ""
        )


class _Name(BoardWindow, NameField):
    buttons = (Button(keys.ENTER, "OK"),)

    def paint_stage(self, screen: Screen, stage: Box) -> None:
        NameField.paint(self, screen)


class _Mending(BoardWindow, Field):
    action: ClassVar[str]
    buttons = (Button(keys.ENTER, "OK"),)

    def accept(self) -> None:
        self.view.act(self.action, self.entry, self._done)

    def _done(self, said: Sequence[Sentence]) -> None:
        self.view.close()
        self.view.tell(said)


class _Correction(_Mending):
    step, action, limit = Step.CORRECTION, "correct", 16

    def paint_stage(self, screen: Screen, stage: Box) -> None:
        calls = wrapped(f"So far: {' '.join(map(str, self.view.match.position.called))}", 66)
        lines = [*calls, "Type the wrong ball and then the right one, such as 23 22."]
        _paint_keypad(screen, "Correct a ball", lines, self.entry, " ")


class _Prize(_Mending):
    step, action, typing = Step.PRIZE, "prize", Typing.WORDS

    def paint_stage(self, screen: Screen, stage: Box) -> None:
        now = self.view.match.position
        lines = [
            shortened(str(now.stage), 66),
            "Type its new prize. For another pattern, type Full house: $80.",
        ]
        paint_field(screen, "Change a prize", lines, self.entry, [])


class CardsInPlay(BoardWindow, Field):
    step, buttons = Step.CARDS_IN_PLAY, (Button(keys.ENTER, "OK"),)

    def __init__(self, view: RobinView, entry: str, then: Task = nothing) -> None:
        """`then` has had to wait to be told the cards."""
        super().__init__(view, entry)
        self.limit, self._then = CLAIM_LIMIT + len(view.match.cards), then

    def accept(self) -> None:
        self.view.act("cards", read_cards(self.entry) if self.entry.strip() else [], self._known)

    def _known(self, _: object) -> None:
        self.view.close()
        self.view.tell([only_one_card(cards := self.view.match.cards)])
        if cards:
            self._then()

    def paint_stage(self, screen: Screen, stage: Box) -> None:
        title = f"The {self.view.match.position.kind.noun}s in play"
        _paint_keypad(screen, title, ["Type their numbers, such as 1-60,75."], self.entry, "-,")


class BallField(BoardWindow, Field):
    """A letter alone is a command, since in this field it may have been a ball's."""

    step, limit = Step.BALL, 8

    @property
    def _command(self) -> Request | None:
        return self.view.request_for(self.entry) if keys.is_text(self.entry) else None

    @property
    def key_bars(self) -> list[list[Button]]:
        session, command = self.view.session, self._command
        label = command and session.table[command.action].label_for(session) or "Call it"
        return [[Button(keys.ENTER, shortened(label, 60)), _BACK]]

    def prepare(self) -> None:
        if not self.entry:
            self.view.close()

    def accept(self) -> None:
        self.view.close()
        self.view.session.do(self._command or Request("ball", self.entry))

    def paint(self, screen: Screen) -> None:
        self.paint_stage(screen, layout_of(screen, self.view.match).call)

    def paint_stage(self, screen: Screen, stage: Box) -> None:
        paint_sign(screen, stage, self.entry.upper(), QUIET, "B 88")
        screen.prompt(1, layout_of(screen, self.view.match).notice.y, f"Ball: {self.entry}", LATEST)


class _Verdict(BoardWindow, VerdictWindow):
    @property
    def key_bars(self) -> list[list[Button]]:
        win, rulings = self.verdict.win, self.view.buttons(RULING_KEYS)
        done = win and {Ruling.AWARDED: "award", Ruling.REFUSED: "refuse"}.get(win.ruling)
        rulings = [one for one in rulings if (one.action != done if win else one.action == "show")]
        onward = [Button("V", "Check another"), Button(keys.ENTER, "Back to the board")]
        return [rulings, onward] if rulings else [onward]

    def press(self, key: Key) -> None:
        if key == keys.SPACE:
            raise Refusal("Enter goes back to the board.")  # the next Space would call
        super().press(key)

    def paint_stage(self, screen: Screen, stage: Box) -> None:
        paint_verdict(screen, stage, self.view.match, self.verdict)


class _Patterns(BoardWindow):
    step = Step.PATTERN
    buttons = Button(keys.ENTER, "Play for it"), Button(keys.RIGHT, "Next column")

    def _listed(self) -> tuple[list[Pattern], int]:
        """And which is picked out."""
        patterns = self.view.match.position.patterns.all
        return patterns, next((n for n, one in enumerate(patterns) if one.name == self.entry), 0)

    def pick(self, request: Request) -> None:
        patterns, chosen = self._listed()
        if request.argument == patterns[chosen].name:
            self.view.close()
            self.view.act("pattern", patterns[chosen])
        self.entry = request.argument

    def press(self, key: Key) -> None:
        patterns, chosen = self._listed()
        if key == keys.ENTER:
            self.pick(Request("listed pattern", patterns[chosen].name))
        elif key == keys.ESCAPE:
            self.view.close()
        elif key == keys.HOME or key in _LIST_MOVES:
            place = chosen + _LIST_MOVES.get(key, -chosen)
            self.entry = patterns[min(max(0, place), len(patterns) - 1)].name
        elif keys.is_text(key):
            names = (one.name for one in (*patterns[chosen + 1 :], *patterns))
            self.entry = next((n for n in names if n[0].upper() == key.upper()), self.entry)

    def paint_stage(self, screen: Screen, stage: Box) -> None:
        match, (patterns, chosen) = self.view.match, self._listed()
        height, pattern = LIST_ROWS + rows_to_spare(screen, LIST_ROWS + 2), patterns[chosen]
        size = max(1, min((height - 5) // 5, (screen.width - WIDTH) // 11))
        picture = diagram(
            pattern.shapes[0], match.position.kind, match.state.letters, size, screen.blocks
        )
        box = paint_window(screen, "The pattern", 3 * _NAME_COLUMNS + picture.width + 4, height + 2)
        names, first = box.row(0, height), chosen - chosen % (3 * LIST_ROWS)
        for index, listed in list(enumerate(patterns))[first : first + 3 * LIST_ROWS]:
            column, row = divmod(index - first, LIST_ROWS)
            place = Box(
                box.x + _NAME_COLUMNS * column, names.spread(LIST_ROWS)[row], _NAME_COLUMNS - 1
            )
            name = padded(shortened(listed.name, place.width - 1), place.width - 1)
            mark, style = (">", BUTTON) if index == chosen else (" ", WINDOW)
            screen.write(place.x, place.y, mark + name, style)
            screen.button(place, Request("listed pattern", listed.name))
        side = names.middle(picture.width, picture.height + 1)._replace(
            x=box.right - picture.width - 1
        )
        screen.stamp(side.x, side.y, picture)
        if (many := len(pattern.shapes)) > 1:
            screen.centre(side.row(picture.height), f"1 of {many}", WINDOW)
        more = " Right shows more." if len(patterns) > first + 3 * LIST_ROWS else ""
        screen.write(
            box.x, box.bottom - 1, f"Choose with the arrows or a first letter.{more}", HEADING
        )


class _Winners(BoardWindow):
    step, _first = Step.WINNERS, 0
    buttons = Button(keys.DOWN, "Later calls"), Button(keys.UP, "Earlier calls")

    @property
    def _rows(self) -> list[str]:
        return [
            row for line in reports.winners(self.view.match) for row in wrapped(line, TEXT_WIDTH)
        ]

    def press(self, key: Key) -> None:
        if key in _LIST_MOVES:
            first = self._first + (LIST_ROWS if _LIST_MOVES[key] > 0 else -LIST_ROWS)
            self._first = first if first in range(len(self._rows)) else self._first
        elif key in (*CLOSING_KEYS, "w", "W"):
            self.view.close()
        elif keys.is_text(key):
            begin_claim(self.view, key)

    def paint_stage(self, screen: Screen, stage: Box) -> None:
        rows = self._rows[self._first :]
        shown = [*rows[:LIST_ROWS], "Down shows more."] if rows[LIST_ROWS:] else rows
        paint_message(screen, f"Winners: {self.view.match.position.pattern.name}", shown, [])


class _Menu(BoardWindow):
    title: ClassVar[str]
    group: ClassVar[int]

    def pick(self, request: Request) -> None:
        self.view.session.do(request.argument)

    def press(self, key: Key) -> None:
        if keys.is_typed(key) or key in CLOSING_KEYS:
            self.view.close()

    def paint_stage(self, screen: Screen, stage: Box) -> None:
        rows = len(buttons := self.view.buttons(self.group))
        box = paint_window(screen, self.title, TEXT_WIDTH, rows + rows_to_spare(screen, rows))
        for y, button in zip(box.spread(rows), buttons, strict=True):
            screen.write(box.x, y, f" {button.key_name} ", BUTTON)
            screen.write(box.x + 5, y, shortened(button.label, TEXT_WIDTH - 5), WINDOW)
            screen.button(Box(box.x, y, TEXT_WIDTH), Request("menu item", button.meaning))


class _Voice(_Menu):
    step, title, group = Step.VOICE, "Calls", VOICE_KEYS

    def request_for(self, key: Key) -> Request | None:
        return self.view.request_for(key, VOICE_KEYS) or super().request_for(key)


class _More(_Menu):
    """Any key closes it, and does what it would have done on the board."""

    step, title, group = Step.MORE, "More", MORE_KEYS

    def pick(self, request: Request) -> None:
        self.view.close()
        super().pick(request)

    def press(self, key: Key) -> None:
        super().press(key)
        if keys.is_text(key) and key not in (*CLOSING_KEYS, "m", "M"):
            if request := self.view.request_for(key):
                self.view.session.do(request)
            else:
                self.view.press(key)


WINDOWS = (
    _Claim,
    _Verdict,
    _Name,
    _Card,
    _Correction,
    _Prize,
    CardsInPlay,
    BallField,
    _Patterns,
    _Winners,
    _More,
    _Voice,
)

"""RUN FOUR on a guest's page."""

import htpy as h
from htpy import Node

from thsdos.engine.review import OUTCOMES, SolvedVerdict, Verdict
from thsdos.front.guests.html import button
from thsdos.front.guests.seated import Seated
from thsdos.games.four.match import FourMatch
from thsdos.games.four.rules import COLUMNS, ROWS, SPACES, Board, landing
from thsdos.games.four.wording import warning
from thsdos.pc.text import counted

Marks = dict[int, tuple[str, str]]  # by space: a word, and its class


class Page(Seated[FourMatch]):
    how_to_play = "Tap a column to drop a checker there. The last one has a white rim."

    _hinted: tuple[Board, int] | None = None

    def board(self, match: FourMatch, verdict: Verdict | None) -> Node:
        board, can_move = match.position, self.has_the_turn
        marks = _marks(board, verdict) if isinstance(verdict, SolvedVerdict) else {}
        if can_move and match.settings.warned == board.player:
            marks = dict.fromkeys(board.threats(1 - board.player), ("danger", "danger"))
        columns = []
        for column, said in enumerate(self.narrator.board(match), 1):
            has_room = landing(board.spaces, column - 1)
            request = self.request("drop", column) if can_move and has_room else None
            worth = verdict.options.get(column) if isinstance(verdict, SolvedVerdict) else None
            holes = [_hole(board, space, marks) for space in SPACES[column - 1 :: COLUMNS][::-1]]
            number = h.small(aria_hidden="true")[str(column)]
            head = number if worth is None else h.small[OUTCOMES[worth]]
            classes = "hinted" if self._hinted == (board, column) else ""
            label: list[Node] = [h.span(".unseen")[said], head, holes]
            columns.append(button(label, request, classes))
        return h.div(".four")[columns]

    def player(self, match: FourMatch, seat: int, name: Node, classes: str) -> Node:
        wins = h.span[h.i(f".checker.p{seat}"), f" {counted(match.series.wins[seat], 'win')}"]
        return h.div(class_=classes or None)[name, wins]

    def move_buttons(self) -> list[Node]:
        return (
            [] if self.session.trial else [self.hint_button(), button("Undo", self.request("undo"))]
        )

    def next_step(self) -> str:
        return "tap a column"

    def outcome(self) -> tuple[list[int], str]:
        winner, names, series = self.match.position.winner, self.match.names, self.match.series
        words = "A draw." if winner is None else f"{names[winner]} wins."
        ending = f" {series.outcome(names)}" if series.over and series.games > 1 else ""
        return [] if winner is None else [winner], words + ending

    def point_at(self, move: int) -> None:
        self._hinted = self.match.position, move

    def catch_up(self) -> None:
        super().catch_up()
        self.notice = self.notice or (warning(self.match) if self.has_the_turn else "")


def _marks(board: Board, verdict: SolvedVerdict) -> Marks:
    marks = {space: (word, "danger") for space, word in verdict.marks}
    for column in verdict.better if verdict.faulty else ():
        marks[board.after(column).spaces[-1]] = "better", "better"
    return marks | {board.after(int(verdict.played)).spaces[-1]: ("played", "played")}


def _hole(board: Board, space: int, marks: Marks) -> Node:
    checker = None
    if space in board.owners:
        classes = {"last": space == board.spaces[-1], "won": space in board.four}
        fall = f"--fall:{ROWS - (space - 1) // COLUMNS}"
        checker = h.i(class_=[f"checker p{board.owners[space]}", classes], style=fall)
    return h.span[
        checker, h.em(class_=marks[space][1])[marks[space][0]] if space in marks else None
    ]

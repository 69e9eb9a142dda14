"""YES on a guest's page. It shows one game of one player's sheet at a time."""

from functools import partial

import htpy as h
from htpy import Node

from thsdos.engine.review import Verdict
from thsdos.front.guests.html import button, carried, choices, panel, pressed
from thsdos.front.guests.seated import Seated
from thsdos.front.guests.view import CLOSE
from thsdos.front.session.requests import Request
from thsdos.front.session.session import WATCHER, Task
from thsdos.games.yes import wording
from thsdos.games.yes.match import YesMatch
from thsdos.games.yes.rules import (
    BONUS,
    BONUS_FROM,
    DICE,
    SHAKES,
    TOP,
    Column,
    Move,
    Score,
    Shake,
    Type,
    added,
    score,
)
from thsdos.games.yes.views.modern_screen import PIPS
from thsdos.games.yes.views.modern_sheet import NAMES
from thsdos.pc.text import counted


class Page(Seated[YesMatch]):
    how_to_play = (
        "Tap a die to hold it, and Shake shakes the rest. Tap a space to pick it, and then Score "
        "to write the dice there. Tap a name, or a game's number, to see other parts of the sheet."
    )

    _looking: tuple[object, int | None, int | None] = None, None, None  # a position, player, game

    def _shown(self, match: YesMatch, played: Move | None = None) -> tuple[int, int]:
        """The player and the game: those that were tapped, or else where the play is."""
        position, seat = match.position, self.session.seat
        _, player, game = self._looking if self._looking[0] == position else (None, None, None)
        if player is None:
            player = seat if position.over and seat != WATCHER else position.player
        if game is None and isinstance(played, Score):
            game = played.game
        elif game is None and position.shakes:
            game = match.picked.game
        elif game is None:
            game = next((n for n, one in enumerate(position.sheets[player]) if None in one), 0)
        return player, game

    def board(self, match: YesMatch, verdict: Verdict | None) -> Node:
        position = match.position
        played = match.read_move(verdict.played) if verdict else None
        better = match.read_move(verdict.best) if verdict and verdict.shows_better else None
        player, game = self._shown(match, played)
        marks = {better: "better", played: "played"}
        spaces = [self._space(match, player, Score(game, kind), marks) for kind in Type]
        label, points = _bonus(position.sheets[player][game])
        spaces.insert(len(TOP), h.div[label, h.b[points]])
        games = [
            button(
                [h.small[f"Game {n + 1}"], str(total)],
                carried("look", [player, n]),
                aria_pressed=pressed(n == game),
            )
            for n, total in enumerate(position.totals[player])
        ]
        whose = f"{match.names[player]}'s sheet{wording.in_game(position, game)}"
        return h.div(".yes")[
            h.div(".dice", role="group", aria_label="Dice")[self._dice(match, played)],
            h.div(".games")[games] if games[1:] else None,
            h.div(".spaces", role="group", aria_label=whose)[spaces],
        ]

    def _dice(self, match: YesMatch, played: Move | None) -> list[Node]:
        position, last = match.position, match.moves[-1] if match.moves else None
        can_hold = 0 < position.shakes < SHAKES
        held = played.kept if isinstance(played, Shake) else match.held if can_hold else [0] * DICE
        dice: list[Node] = []
        for die, face in enumerate(position.dice if position.shakes else [0] * DICE):
            dots = PIPS[face - 1].replace(" ", "") if face else ""
            pips = [h.i(class_={"pip": dot == "o"}) for dot in dots]
            request = self.request("hold die", die) if can_hold and self.has_the_turn else None
            dice.append(
                button(
                    pips,
                    request,
                    "rolled" if isinstance(last, Shake) and not last.kept[die] else "",
                    aria_label=f"Die {die + 1}: {face or 'not shaken'}",
                    aria_pressed=pressed(held[die]),
                    data_key=len(match.log),  # a new one, so that it rolls
                )
            )
        return dice

    def _space(
        self, match: YesMatch, player: int, space: Score, marks: dict[Move | None, str]
    ) -> Node:
        position, label = match.position, h.span[NAMES[space.kind]]
        if (points := position.sheets[player][space.game][space.kind]) is not None:
            return button([label, " ", h.b[str(points)]], None)
        is_in_play = position.shakes and player == position.player
        points = score(space.kind, position.dice) if is_in_play else None
        return button(
            [label, " ", h.b["" if points is None else f"+{points}" if points else "0"]],
            self.request("pick", str(space).removeprefix("score "))
            if is_in_play and self.has_the_turn
            else None,
            f"free {marks.get(space, '')}",
            aria_pressed=pressed(is_in_play and space == match.state.picked),
        )

    def player(self, match: YesMatch, seat: int, name: Node, classes: str) -> Node:
        total, (shown, _) = h.b[str(sum(match.position.totals[seat]))], self._shown(match)
        request = carried("look", [seat, None])
        return button([name, " ", total], request, classes, aria_pressed=pressed(seat == shown))

    def move_buttons(self) -> list[Node]:
        match, position = self.match, self.match.position
        loose = DICE - sum(match.held) if position.shakes else DICE
        can_shake = position.shakes < SHAKES and loose
        label = (
            "Shake"
            if loose == DICE or not can_shake
            else f"Shake {loose} {'dice' if loose > 1 else 'die'}"
        )
        shake = button(label, self.request("shake") if can_shake else None, "main")
        if not (self.has_the_turn and position.shakes):
            return [shake, button("Undo", self.request("undo") if match.can_undo else None)]
        if not (picked := match.state.picked):
            return [shake, button("Score", None, "wide"), self.hint_button()]
        where = NAMES[picked.kind] + (f", game {picked.game + 1}" if position.games > 1 else "")
        scoring = [f"Score {score(picked.kind, position.dice)} ", h.small[where]]
        return [shake, button(scoring, self.request("score"), "ready wide"), self.hint_button()]

    def menu(self) -> list[Node]:
        return [button("Whole sheet", carried("open", "sheet")), *super().menu()]

    def panel(self) -> Node:
        if self.open_panel != "sheet" or self.session.question:
            return super().panel()
        match, (player, _) = self.match, self._shown(self.match)
        sheet, totals = match.position.sheets[player], match.position.totals[player]
        rows: list[tuple[str, list[object]]] = [
            (NAMES[kind], [one[kind] for one in sheet]) for kind in Type
        ]
        rows.insert(len(TOP), (f"Bonus at {BONUS_FROM}", [_bonus(one)[1] for one in sheet]))
        if start := match.position.head_start(player):
            rows.append(("Head start", [start] * len(sheet)))
        rows.append(("Total", list(totals)))
        table = h.table(".sheet")[
            h.tr[h.th["Game"], [h.th[str(game + 1)] for game in range(len(sheet))]],
            [
                h.tr[h.th[name], [h.td["" if one is None else str(one)] for one in cells]]
                for name, cells in rows
            ],
        ]
        return panel(f"{match.names[player]}'s sheet", table, choices([CLOSE]))

    def next_step(self) -> str:
        shakes = self.match.position.shakes
        if shakes == SHAKES:
            return "pick a space"
        return f"{counted(SHAKES - shakes, 'shake')} left" if shakes else "shake the dice"

    def outcome(self) -> tuple[list[int], str]:
        totals = list(map(sum, self.match.position.totals))
        winners = [seat for seat, total in enumerate(totals) if total == max(totals)]
        return winners, wording.verdict(self.match.names, totals)

    def prompt_for(self, request: Request) -> Task | None:
        match = self.match
        if request == Request("score"):
            return partial(self.act, "score", match.picked)
        if request == Request("shake") and any(match.held):
            return partial(self.act, "keep", Shake.keeping(match.position.dice, match.held))
        return None

    def pick(self, request: Request) -> None:
        if request.action != "look":
            super().pick(request)
            return
        walk = None if self.session.trial else self.session.review
        match = walk.match_then if walk and walk.is_judged and walk.step >= 0 else self.match
        player, game = request.argument
        self._looking = match.position, player, game

    def point_at(self, move: Move) -> None:
        self._looking = None, None, None
        self.match.point_at(move)


def _bonus(column: Column) -> tuple[str, str]:
    points = added(column[: len(TOP)])
    return (
        ("Bonus", f"+{BONUS}") if points >= BONUS_FROM else (f"Bonus at {BONUS_FROM}", str(points))
    )

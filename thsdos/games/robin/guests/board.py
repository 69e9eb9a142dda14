"""The room's board, on a projector or a television. It takes no input."""

from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache

import htpy as h
from htpy import Node
from markupsafe import Markup

from thsdos.front.guests.html import part, written
from thsdos.front.guests.page import PageView
from thsdos.games.robin import reports, verdicts, wording
from thsdos.games.robin.bingo.calls import FREE
from thsdos.games.robin.guests.room_news import RoomNews
from thsdos.games.robin.match import RobinMatch
from thsdos.games.robin.views import html
from thsdos.pc.refusal import Refusal
from thsdos.pc.text import width
from thsdos.pc.web.codes import code_for

_LONG, _LONGEST = 40, 300  # characters: past the first the type is smaller
_A_LINE, _LINES_A_PAGE, _SECONDS_A_PAGE = 48, 13, 10  # of the winners, on a screen of 4:3


class RoomBoard(PageView):
    def __init__(self, news: RoomNews, link: Callable[[], str]) -> None:
        super().__init__(news.match.state.title or "ROBIN")
        self._news, self._link, self._heard, self._is_closing = news, link, news.told, False

    def opening(self) -> list[str]:
        return [*wording.rehearsal(self._news.match), wording.game_in_play(self._news.match)]

    def catch_up(self) -> None:
        self.unsaid += self._news.since(self._heard)
        self._heard = self._news.told

    def closing(self) -> None:
        self._is_closing = True

    def parts(self) -> dict[str, str]:
        match, invites = self._news.match, self._news.register.invites
        now, state, verdict = match.position, match.state, None
        with suppress(Refusal):  # its card may have been put out of play
            verdict = verdicts.judge(match, state.shown) if state.shown else None
        is_over = self._is_closing or now.settings.programme and now.all_played and not verdict
        winners = _winners(match) if is_over else []
        joining = _joining(self._link(), is_large=not now.called) if invites else None
        main: Node
        standing, numbers, classes = "", None, "invites" * invites
        if winners or is_over and now.all_played:
            main = _evening(winners)
        elif verdict:
            main, classes = (
                _verdict(match, verdict),
                "awarded" * bool(verdict.win and verdict.win.awarded),
            )
        elif state.interval or joining and not now.called:
            main = [_coming(match), joining]
        else:
            main, standing = [_call(match), joining], wording.prize_line(match, _LONGEST)
            numbers = html.numbers(match, now.kind.heads(state.letters))
        title = "REHEARSAL " * match.is_a_rehearsal + (state.title or "ROBIN")
        heading = now.heading if match.in_an_evening and not winners else ""
        page = h.div(class_=f"board {classes}", data_final=bool(winners))[
            h.header[h.h1[title], h.p[heading]],
            part("stage", h.main),
            h.p(class_=["standing", {"long": width(standing) > _LONG}])[standing]
            if standing
            else None,
            part("numbers") if numbers else None,
        ]
        return {"page": str(page), "stage": written(main), "numbers": written(numbers)}


def _call(match: RobinMatch) -> Node:
    now, state = match.position, match.state
    facts = [html.recent(match), f"{now.kind.balls - len(now.called)} to go"]
    if state.one_away and match.all_cards:
        facts.append(reports.one_away(match))
    ball = (
        html.ball(match) or h.h2[now.label_of(now.number) if match.in_an_evening else "Eyes down"]
    )
    return [ball, h.div(".facts")[[h.span[fact] for fact in facts], html.pattern(match)]]


def _coming(match: RobinMatch) -> Node:
    now, interval = match.position, match.state.interval
    coming = [wording.planned(now, *game) for game in wording.still_to_come(now)[:1]]
    lines = [wording.interval(match)] if interval else coming
    return h.div(".notice")[
        h.h2["Interval" if interval else "Welcome"], [h.p[one] for one in lines]
    ]


@lru_cache(maxsize=2)
def _joining(link: str, is_large: bool) -> Markup:
    import segno

    start, _, secret = link.rpartition("/")
    picture = segno.make(link, error="l", micro=False).svg_inline(omitsize=True, light="#fff")
    code = h.div(role="img", aria_label="The link, as a QR code")[Markup(picture)]
    words = [h.span[start.removeprefix("http://")], h.b[code_for(secret)]]
    return Markup(h.div(class_=["joining", {"large": is_large}])[code, words])


def _verdict(match: RobinMatch, verdict: verdicts.ClaimCheck) -> Node:
    win, kind, called = verdict.win, match.position.kind, match.position.called
    prize = f"Prize: {wording.prize_shared(win)}" if win and win.awarded and win.prize else ""
    lines = [line for line in (verdict.words, verdict.timing, prize) if line]
    words = h.div(class_=["verdict", {"long": sum(map(width, lines)) > 4 * _LONG}])[
        h.h2[verdict.headline(match)], [h.p[line] for line in lines]
    ]

    def square(place: int, number: int) -> Node:
        if number == FREE and not kind.free_square:
            return h.span(".blank")
        classes = {"marked": number in (FREE, *called), "winning": place in verdict.winning_squares}
        return h.span(class_=classes)[str(number or "★")]

    squares = [square(*one) for one in enumerate(verdict.numbers)]
    across = kind.columns if verdict.is_card else 5
    heads = kind.heads(match.state.letters) if verdict.is_card else ""
    rows = [h.div[squares[start : start + across]] for start in range(0, len(squares), across)]
    letters = h.div(".letters")[[h.span[letter] for letter in heads]] if heads else None
    card = h.div(class_=["rows", {"of-90": len(rows) <= 3}])[letters, rows]
    return [words, card if rows else None]


def _winners(match: RobinMatch) -> list[tuple[str, str]]:
    """Each prize of the evening that has been won: its game, and a sentence."""
    return [
        (game.label_of(game.number), words)
        for game in reversed(list(match.position.games_of_the_log()))
        for stage in game.stages
        if (words := wording.won_by(game, stage.pattern))
    ]


def _evening(winners: list[tuple[str, str]]) -> Node:
    pages: list[list[Node]] = [[]]
    room = _LINES_A_PAGE
    for game, words in winners:
        lines = -(-width(f"{game}: {words}") // _A_LINE)
        if lines > room and pages[-1]:
            pages, room = [*pages, []], _LINES_A_PAGE
        pages[-1].append(h.p[h.b[f"{game}: "], words])
        room -= lines
    many, heading = len(pages), h.h2["The winners" if winners else "Good night"]
    turning = f"--pages:{many};animation-duration:{_SECONDS_A_PAGE * many}s;"
    turning += f"animation-timing-function:steps({many})"
    return h.div(".winners")[h.div(".pages", style=turning)[[h.div[heading, one] for one in pages]]]

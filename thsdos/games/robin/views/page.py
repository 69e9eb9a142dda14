"""The page of a player with cards on a phone.

Hundreds are written for each call, so what they share is written once, and a card when it changes.
"""

import re
from collections.abc import Collection
from functools import cache, lru_cache

import htpy as h
from htpy import Node
from markupsafe import Markup

from thsdos.front.guests.html import button, carried, choices, panel, part, pressed, words, written
from thsdos.front.guests.view import CLOSE, MORE, GuestView
from thsdos.front.session.requests import Request
from thsdos.games.robin import reports, wording
from thsdos.games.robin.actions.common import on_or_off
from thsdos.games.robin.bingo.calls import FREE
from thsdos.games.robin.bingo.cards import MOST_HELD
from thsdos.games.robin.bingo.kinds.bingo import Bingo
from thsdos.games.robin.bingo.patterns import Shape
from thsdos.games.robin.bingo.wins import Win
from thsdos.games.robin.guests.phone_actions import PhoneSession
from thsdos.games.robin.match import RobinMatch
from thsdos.games.robin.views import html
from thsdos.pc.speaker import FANFARE
from thsdos.pc.text import counted

_COMPLETE = [(1047, 0.12), (1319, 0.12), (1568, 0.25)]
_CLOSE = choices([CLOSE])
_PRIZE_ROOM = 60  # characters


class Page(GuestView[RobinMatch]):
    session: PhoneSession
    how_to_play = (
        "Tap each number that is called, or choose Mark for me. When a card is complete, press "
        "BINGO before the next call. Tap a card's own number to enlarge it, and the call to see "
        "all that has been called."
    )

    def __init__(self, session: PhoneSession) -> None:
        super().__init__(session)
        news, match = session.news, session.news.match
        self._heard, self._calls, self._spoke = (
            news.told,
            len(match.position.called),
            session.guest.speaks,
        )
        self._notice_shown = self._standing = ""
        self._enlarged, self._was_complete = 0, False
        self._ruled: tuple[int, Win] | None = None  # the latest that was told, and in which game
        self._written: tuple[object, dict[str, str], bool] = None, {}, False

    def opening(self) -> list[str]:
        match = self.session.news.match
        told = [*wording.rehearsal(match), wording.game_in_play(match), *self.session.needs()]
        call = wording.latest_call(match) if match.position.called else ""
        return [*told, *filter(None, [call, self.notice or self._standing])]

    def catch_up(self) -> None:
        session, news = self.session, self.session.news
        calls, guest = len(news.match.position.called), session.guest
        sentences, self._heard = news.since(self._heard), news.told
        self.unsaid += sentences
        if guest.speaks:
            self.unspoken += sentences if self._spoke else ["Spoken calls are on."]
        if calls != self._calls and self.notice == self._notice_shown:
            self.notice = ""
            self.open_panel = "" if self.open_panel == "won" else self.open_panel
        if calls > self._calls and not session.came_late:
            self.unsaid += reports.news_of_cards(news.match, guest.cards)
        self._calls, self._spoke = calls, guest.speaks
        if (standing := session.standing) != self._standing:
            self.notice = "" if self.notice == self._standing else self.notice
            self._standing = standing
            if standing:
                self.notify(standing)
        self._tell_of_a_ruling()
        self._notice_shown = self.notice
        is_complete = self._cards()[1] and not standing
        if is_complete and not self._was_complete:
            self.tune = _COMPLETE
        self._was_complete = is_complete

    def _tell_of_a_ruling(self) -> None:
        """Even if the host has gone on to another prize or game while the phone was away."""
        ruled = self.session.news.latest_ruling(self.session.guest.cards)
        if ruled == self._ruled or not ruled:
            return
        self._ruled, (_, win) = ruled, ruled
        if not self._standing:
            self.notify(f"{win.pattern}: {wording.standing(self.match.position.kind, win)}")
        if win.awarded:
            self.open_panel, self.tune = "won", FANFARE

    def _cards(self) -> tuple[dict[str, str], bool]:
        """Their parts, and whether the marks make the pattern on any."""
        now, guest, letters = self.match.position, self.session.guest, self.match.state.letters
        marks = frozenset(self.session.marks).intersection(_numbers_on(now.kind, guest.cards))
        basis = now.kind, now.pattern.name, letters, guest.cards, marks, self._enlarged
        if basis != self._written[0]:
            parts, is_complete = {}, False
            shown = (self._enlarged,) if self._enlarged in guest.cards else guest.cards
            for card in guest.cards:
                shape = next(iter(now.pattern.filled(now.kind.card(card), marks)), 0)
                is_complete = is_complete or bool(shape)
                if card in shown:
                    own = marks.intersection(now.kind.card(card))
                    parts[f"card-{card}"] = _card(
                        now.kind,
                        letters,
                        card,
                        own,
                        shape,
                        len(guest.cards) > 1,
                        shown != guest.cards,
                    )
            self._written = basis, {"main": _places(now.kind, shown), **parts}, is_complete
        return self._written[1:]

    def game_parts(self) -> dict[str, str]:
        session, (cards, is_complete) = self.session, self._cards()
        said = self.match.position.pattern.said
        if is_complete and not (self._standing or session.came_late):
            news = _news(f"You have {said}! Press BINGO.", "yours")
        elif notice := self.notice or self._standing:
            news = _news(notice, "notice")
        else:
            how = (
                "Watch the cards"
                if session.guest.marks_itself
                else "Tap each number as it is called"
            )
            news = _news(f"{how}. Press BINGO for {said}.", "")
        head = session.news.once("head", _head)
        return {"head": head, "news": news, "bar": _bar(session.moment), **cards}

    def menu(self) -> list[Node]:
        guest, noun = self.session.guest, self.match.position.kind.noun
        marking, speech = on_or_off(guest.marks_itself), on_or_off(guest.speaks)
        return [
            button(f"Mark for me: {marking}", carried("auto", on_or_off(not guest.marks_itself))),
            button(f"Speak: {speech}", carried("speech", on_or_off(not guest.speaks))),
            button("All the calls", carried("open", "called")),
            button(f"Change {noun}s", carried("open", "deal")),
        ]

    def panel(self) -> Node:
        match, close = self.session.news.match, _CLOSE
        if self.open_panel == "called":
            calls = re.sub(r"\b([A-Z]) (?=\d)", "\\1\u00a0", wording.calls_so_far(match))
            in_order = h.p[f"In order: {calls}"]
            return panel("All the calls", html.numbers(match), in_order, close)
        if self.open_panel == "deal":
            noun, why_not = match.position.kind.noun, self.session.why_not_deal
            many = [
                button(counted(n, noun), carried("deal", str(n))) for n in range(1, MOST_HELD + 1)
            ]
            return panel(
                f"Change {noun}s", h.p[why_not] if why_not else choices(many, "short"), close
            )
        if self.open_panel == "won" and self._ruled and (win := self._ruled[1]).awarded:
            prize = h.p[f"Prize: {wording.prize_shared(win)}"] if win.prize else None
            what = h.p[f"{match.position.kind.card_named(win.card)}: {win.pattern}"]
            return panel("You win!", what, prize, close, classes="won")
        return super().panel()

    def pick(self, request: Request) -> None:
        self._enlarged = request.argument


def _head(match: RobinMatch) -> str:
    now, state = match.position, match.state
    title = now.heading if match.in_an_evening else state.title
    facts = h.span(".facts")[
        h.span["REHEARSAL" if match.is_a_rehearsal else title],
        h.span(".recent")[state.interval or html.recent(match)],
        h.span(".prize")[wording.prize_line(match, _PRIZE_ROOM)],
    ]
    call = button([html.ball(match), facts, html.pattern(match)], carried("open", "called"), "call")
    return written([h.h1(".unseen")["Bingo"], call])


@lru_cache(maxsize=64)
def _news(text: str, classes: str) -> str:
    return written(words(text, classes))


@lru_cache(maxsize=2)
def _bar(moment: str) -> str:
    bingo = button(
        "BINGO!", carried("bingo", None, moment), "main", data_sending="Sending BINGO..."
    )
    return written([bingo, MORE])


@lru_cache(maxsize=512)
def _numbers_on(kind: Bingo, cards: tuple[int, ...]) -> frozenset[int]:
    return frozenset(number for card in cards for number in kind.card(card))


@lru_cache(maxsize=512)
def _places(kind: Bingo, cards: tuple[int, ...]) -> str:
    classes = {f"cards of-{kind.balls}": True, "alone": len(cards) == 1, "few": len(cards) < 4}
    label = kind.card_named
    places = [part(f"card-{n}", class_="card", role="group", aria_label=label(n)) for n in cards]
    return written(h.div(class_=classes)[places])


@lru_cache(maxsize=2048)
def _card(
    kind: Bingo,
    letters: str,
    card: int,
    marks: Collection[int],
    winning: Shape,
    has_others: bool,
    is_enlarged: bool,
) -> str:
    squares = [
        _square(number, kind.free_square, number in marks, bool(winning >> place & 1))
        for place, number in enumerate(kind.card(card))
    ]
    across = kind.columns
    rows = [h.div[Markup().join(squares[n : n + across])] for n in range(0, len(squares), across)]
    return _label(kind, card, has_others, is_enlarged) + written(
        h.div(".rows")[_letters(kind.heads(letters)), rows]
    )


@lru_cache(maxsize=1024)
def _label(kind: Bingo, card: int, has_others: bool, is_enlarged: bool) -> str:
    label = f"{kind.card_named(card)}: back to all" if is_enlarged else kind.card_named(card)
    request = carried("enlarge", 0 if is_enlarged else card) if has_others else None
    return written(button(h.span[label], request, aria_pressed=pressed(is_enlarged)))


@lru_cache(maxsize=4)
def _letters(heads: str) -> Markup:
    return Markup(h.div(".letters")[[h.span[letter] for letter in heads]] if heads else "")


@cache
def _square(number: int, free: str, is_marked: bool, wins: bool) -> Markup:
    if number == FREE:
        star = h.span(class_=["free", {"winning": wins}], role="img", aria_label=free)["★"]
        return Markup(star if free else h.span(".blank"))
    request = carried("mark", str(number))
    return Markup(button(str(number), request, "winning" * wins, aria_pressed=pressed(is_marked)))

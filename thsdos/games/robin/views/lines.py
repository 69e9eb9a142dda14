"""ROBIN in plain lines."""

from thsdos.front.lines.view import LinesView
from thsdos.front.session.requests import Request
from thsdos.games.robin import reports, startup, wording
from thsdos.games.robin.actions.common import LIVE, pause
from thsdos.games.robin.bingo.calls import Call
from thsdos.games.robin.bingo.cards import read_cards
from thsdos.games.robin.bingo.moves import Move, NextGame
from thsdos.games.robin.bingo.plan import LINE
from thsdos.games.robin.match import RobinMatch


class Lines(LinesView[RobinMatch]):
    _move: Move | None = None  # the one just made

    @property
    def rules(self) -> str:
        return self.match.position.kind.rules

    def start(self, resumed: bool) -> None:
        self.tell(startup.start(self.session, resumed))
        if self.match.is_hosted:
            self.tell(wording.rehearsal(self.match))
        if self.match.position.called:
            self.tell(wording.stage_in_play(self.match))

    def interrupted(self, request: Request, is_empty: bool) -> bool:
        if not self.session.timer.is_set or request.action in LIVE:
            return False
        self.tell([pause(self.session)])
        return is_empty or request.action in ("auto", "pause")

    def moved(self, move: Move) -> None:
        self._move = move
        if isinstance(move, Call):
            self.say(wording.latest_call(self.match))
            self.say(wording.jackpot_news(self.match.position))
            if followed := self.match.state.followed:
                self.tell(reports.news_of_cards(self.match, read_cards(followed)))

    def taken_back(self, move: Move) -> None:
        self.say(wording.taken_back(self.match, move))

    def next_step(self) -> None:
        now, move, self._move = self.match.position, self._move, None
        if move and not isinstance(move, Call | NextGame):
            return  # its action has said all that there is to say
        if self.match.state.interval:
            self.say(f"{wording.interval(self.match)} An empty line ends the interval.")
        elif now.over:
            self.say(f"{wording.all_called(now)} Type new or quit.")
        elif not now.called:
            if now.settings.programme or now.stage.pattern != LINE:
                self.tell(wording.stage_in_play(self.match))
            cage = self.match.state.cage
            self.say("Type each ball's number." if cage else "An empty line calls a number.")

    def board(self, match: RobinMatch) -> list[str]:
        now = match.position
        lines = self.worded(wording.stage_in_play(match)) if now.called else []
        lines.append(wording.won_by(now, now.stage.pattern))
        lines.append(f"{len(now.called)} of {now.kind.balls} called.")
        lines.append(f"Jackpot: {left}." if (left := wording.countdown(now)) else "")
        for column in range(now.kind.columns):
            under = ", ".join(str(n) for n in now.kind.numbers_under(column) if n in now.called)
            lines.append(f"{now.kind.column_name(column, match.state.letters)}: {under or 'none'}.")
        return list(filter(None, lines))

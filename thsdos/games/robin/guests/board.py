"""The big board on a projector or a television. It takes no input."""

from contextlib import suppress

from thsdos.front.guests.lobby import PageView, Picture
from thsdos.front.screen.drawing.lettering import paint_sign
from thsdos.front.screen.drawing.qr_code import qr_code
from thsdos.games.robin import verdicts, wording
from thsdos.games.robin.guests.room_news import RoomNews
from thsdos.games.robin.views import modern_screen
from thsdos.games.robin.views.modern_screen import BRIGHT, PLAIN
from thsdos.games.robin.views.verdict import paint_verdict
from thsdos.pc.refusal import Refusal
from thsdos.pc.screen import HEIGHT, WIDTH, Box, Screen

_SIZE = 160, 48


class RoomBoard(PageView):
    def __init__(self, news: RoomNews, link: str) -> None:
        super().__init__()
        self._news, self._link, self._heard = news, link, news.told
        self.unsaid += [*wording.rehearsal(news.match), wording.game_in_play(news.match)]

    def picture(self, upright: bool) -> Picture:
        self.unsaid += self._news.since(self._heard)
        self._heard, match = self._news.told, self._news.match
        screen = Screen(size=(WIDTH, HEIGHT) if upright else _SIZE)
        screen.is_page = True
        places = modern_screen.layout_of(screen, match)
        verdict = None
        with suppress(Refusal):  # its card may have been put out of play
            verdict = verdicts.judge(match, match.state.shown) if match.state.shown else None
        if verdict:
            paint_verdict(screen, places.stage, match, verdict)
        elif self._news.register.invites:
            self._paint_invitation(screen, places.stage)
        elif match.state.interval:
            modern_screen.paint_interval(screen, places.stage, match)
        else:
            modern_screen.paint_board(screen, places, match, pace="")
        modern_screen.paint_frame(screen, places, match, [])
        return Picture(screen, places.notice.y, [])

    def _paint_invitation(self, screen: Screen, stage: Box) -> None:
        screen.fill(stage, PLAIN)
        screen.centre(stage.row(stage.height - 2), self._link, BRIGHT)
        words = stage.middle(stage.width - 4, stage.height - 4)
        if code := qr_code(self._link, stage.width // 2, words.height, True):
            screen.stamp(words.x, words.middle(0, code.height).y, code)
            words = words._replace(x=words.x + code.width + 2, width=words.width - code.width - 2)
        for place, line in enumerate(("Scan for", "cards on", "a phone")):
            paint_sign(
                screen, words.row(place * words.height // 3, words.height // 3 - 1), line, BRIGHT
            )

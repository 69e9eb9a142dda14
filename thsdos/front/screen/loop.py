"""The main loop: wait, act, save, paint."""

import gc
import sys
import time

from thsdos.engine.match import AnyMatch
from thsdos.front.screen.play import Play
from thsdos.front.screen.session import ScreenSession, Window
from thsdos.front.session.alarm import Alarm, soonest
from thsdos.front.session.requests import Input
from thsdos.front.startup.game import AnyGame
from thsdos.front.startup.options import Options, Palette, ViewName
from thsdos.pc import keys
from thsdos.pc.colours import Style
from thsdos.pc.keys import Click, Paste
from thsdos.pc.screen import GAME_HEIGHT, HEIGHT, WIDTH, Screen, stretched_size
from thsdos.pc.system.interface import INTERRUPTED, Stopped
from thsdos.pc.terminal import console
from thsdos.pc.terminal.full_screen import Terminal
from thsdos.pc.text import wrapped

DOUBLE_CLICK = 0.4  # seconds
_MOST_KEYS_A_FRAME = 500  # so that a flood of input cannot shut out Ctrl-C


def play_on_screen(
    game: AnyGame, options: Options, match: AnyMatch, reviewed: AnyMatch | None = None
) -> int:
    """With a game to be `reviewed`, that comes first, and closing it leaves."""
    terminal = Terminal(options.ascii_only)
    loop, status = Loop(game, options, match, terminal), 0
    # Start-up ran with the collector off; what the imports made never needs looking at again.
    gc.freeze()
    gc.enable()
    # The main thread waits this long for a busy one after each of its system calls.
    sys.setswitchinterval(0.0002)
    try:
        with terminal:
            loop.run(reviewed)
    except Stopped as stopped:
        status = stopped.status
    finally:
        unfiled = loop.close()
    if status in (0, INTERRUPTED) and (words := loop.session.parting_words):
        console.say(words)
    for warning in dict.fromkeys([*loop.session.status.unseen_warnings, *unfiled]):
        console.complain(warning)
    printed = loop.session.printing.finish(patiently=not status)
    return status or printed or int(bool(unfiled))


class Loop:
    def __init__(
        self, game: AnyGame, options: Options, match: AnyMatch, terminal: Terminal
    ) -> None:
        self._terminal = terminal
        self.session = ScreenSession(game, options, match, terminal)
        self.keeper = self.session.keeper
        self.play = Play(self.session)
        self._last_click: tuple[Click | None, float, list[Window]] = None, 0, []
        mono = game.always_mono or terminal.capabilities.colours < 8
        self._palette = (Palette.MONO if mono else options.palette).value

    def run(self, reviewed: AnyMatch | None = None) -> None:
        self.play.open(reviewed)
        while self.session.running:
            self.show()
            self._terminal.sleep(self.seconds_to_wait)
            self.act()
        self._terminal.ring(self.session.speaker.take_bells())

    def close(self) -> list[str]:
        """As `Keeper.close`."""
        self.session.part_from_guests()
        self.session.quit()
        self.session.speaker.hush()
        return self.keeper.close()

    @property
    def seconds_to_wait(self) -> float | None:
        party, alarms = self.session.party, (alarm.seconds_left for alarm in self._alarms)
        return soonest(
            self._terminal.keyboard.patience, party.seconds_left if party else None, *alarms
        )

    def act(self) -> None:
        session, keys_before = self.session, self.session.keys_pressed
        if session.party:
            session.party.give_way()
        self._take_events()
        had_keys = session.keys_pressed != keys_before
        self._terminal.obey_signals()
        for errands in (session.thinking, session.printing.errands, self.keeper.filing):
            while errands.reports and session.running:
                self.play.take(errands.reports.popleft())
        for alarm in self._alarms:
            if session.running and alarm.seconds_left == 0:
                self.play.take(alarm.ring)
        if session.party and session.running and not had_keys:  # or the host's frame would wait
            for step in session.party.steps():
                self.play.take(step)

    def show(self) -> None:
        session, size = self.session, self._terminal.size
        self._terminal.use_mouse(self.play.wants_mouse)
        screen = self._painted(size) if self._fits() else self._plea_for_room(size)
        self._terminal.show(screen, size, session.speaker.take_bells())
        session.speaker.start_waiting_sounds()
        for errands in (session.thinking, session.printing.errands, self.keeper.filing):
            errands.set_going()
        if session.party:
            session.party.show(interrupted=self._has_a_key)

    def _has_a_key(self) -> bool:
        self._terminal.keyboard.read_ahead()
        return self._terminal.keyboard.patience == 0

    def _fits(self) -> bool:
        columns, lines = self._terminal.size
        return columns >= self.play.view.narrowest and lines >= GAME_HEIGHT

    def _would_fit_if_modern(self) -> bool:
        columns, lines = self._terminal.size
        return self.play.narrowest_modern <= columns < WIDTH and lines >= GAME_HEIGHT

    @property
    def _alarms(self) -> tuple[Alarm, ...]:
        """Nothing happens by itself while no player can see the game."""
        session, computer = self.session, self.play.opponent.alarm
        if self._fits() and not session.windows:
            return session.timer, session.alarm, computer
        return (computer,) if session.party else ()

    def _take_events(self) -> None:
        for _ in range(_MOST_KEYS_A_FRAME):
            event = self._terminal.keyboard.take() if self.session.running else None
            if event is None:
                return
            if event == keys.REPAINT:
                self._terminal.display.forget()
            elif not self._fits():
                if event in (keys.F3, "#") and self._would_fit_if_modern():
                    self.play.go_modern()
            elif isinstance(event, Paste):
                self.play.paste(event.text)
            elif not isinstance(event, Click):
                self._last_click = None, 0, []
                self.play.press(event)
            elif not self._is_a_double_click(event) and (given := self._clicked(event)):
                self.play.press(given)

    def _is_a_double_click(self, click: Click) -> bool:
        """A window that is still open may be paged through as fast as one likes."""
        last, at, window = self._last_click
        now, front = time.monotonic(), self.session.windows[-1:]
        if click == last and now - at < DOUBLE_CLICK and not (front and front == window):
            return True
        self._last_click = click, now, front
        return False

    def _clicked(self, click: Click) -> Input | None:
        if click.right:
            return keys.RIGHT_CLICK
        left, top = self._terminal.display.origin
        return self._painted(self._terminal.size).meaning_of(Click(click.x - left, click.y - top))

    def _painted(self, size: tuple[int, int]) -> Screen:
        view, windows = self.play.view, self.session.windows
        hidden = any(window.hides_the_game for window in windows)
        has_status_line = hidden or view.has_status_line
        canvas = stretched_size(size) if has_status_line else size
        if view.name == ViewName.CLASSIC and not hidden:
            canvas = WIDTH, HEIGHT
        screen = Screen(self._palette, canvas, self._terminal.capabilities.blocks)
        screen.half_blocks = self._terminal.capabilities.charset.has_blocks
        self.session.paint(screen, view)
        has_own_row = has_status_line and size[1] >= HEIGHT
        self.session.status.paint(screen, self.play.guidance, has_own_row)
        return screen

    def _plea_for_room(self, size: tuple[int, int]) -> Screen:
        screen = Screen(self._palette)
        leaving = self.session.on_leaving("The game is kept.")
        other = ", or press F3 or # for the modern view" if self._would_fit_if_modern() else ""
        plea = (
            f"Needs {self.play.view.narrowest}x{GAME_HEIGHT}; "
            f"this window is {size[0]}x{size[1]}. "
            f"Make it larger to carry on{other}. Ctrl-C leaves. {leaving}"
        )
        for y, line in enumerate(wrapped(plea, max(8, min(size[0], WIDTH)))[:HEIGHT]):
            screen.write(0, y, line, Style())
        return screen

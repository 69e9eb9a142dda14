"""The main loop: key, play, save, view, terminal."""

from collections.abc import Callable
from functools import partial
from typing import Any

from thsdos.front.keyed.game import Game
from thsdos.front.keyed.help import Help
from thsdos.front.keyed.resume import offer_saves
from thsdos.front.keyed.saves import Saves
from thsdos.pc import keys
from thsdos.pc.colours import Style
from thsdos.pc.keys import Click, Key
from thsdos.pc.refusal import Refusal
from thsdos.pc.screen import GAME_HEIGHT, HEIGHT, WIDTH, Screen
from thsdos.pc.text import wrapped

_MOST_KEYS_A_FRAME = 500  # so that a flood of input cannot shut out Ctrl-C


class Loop:
    def __init__(self, game: Game[Any], saves: Saves[Any]) -> None:
        self._game, self._saves = game, saves
        self._dos, self._terminal = game.dos, game.dos.terminal
        mono = game.always_mono or self._terminal.capabilities.colours < 8
        self._palette = "mono" if mono else game.options.palette
        self._started = False

    def run(self) -> None:
        dos = self._dos
        offer_saves(self._game, self._saves, self._start)
        while dos.running:
            self._show()
            waits = (self._terminal.keyboard.patience, self._seconds_to_alarm())
            self._terminal.sleep(min((wait for wait in waits if wait is not None), default=None))
            self._take_keys()
            self._terminal.obey_signals()
            for errands in (dos.thinking, dos.printing):
                while errands.reports and dos.running:
                    self._do(errands.reports.popleft())
            if dos.running and self._seconds_to_alarm() == 0:
                self._do(dos.alarm.ring)
        self._terminal.ring(dos.speaker.take_bells())

    def _start(self, resumed: bool) -> None:
        self._started = True
        self._game.start(resumed)

    def _fits(self) -> bool:
        columns, lines = self._terminal.size
        return columns >= WIDTH and lines >= GAME_HEIGHT

    def _seconds_to_alarm(self) -> float | None:
        """Nothing happens by itself while the player cannot see the game."""
        return self._dos.alarm.seconds_left if self._fits() and not self._dos.overlays else None

    def _take_keys(self) -> None:
        for _ in range(_MOST_KEYS_A_FRAME):
            event = self._terminal.keyboard.take() if self._dos.running else None
            if event is None:
                return
            if event == keys.REPAINT:
                self._terminal.display.forget()
            elif self._fits() and not isinstance(event, keys.Paste):
                for key in self._clicked(event) if isinstance(event, Click) else [event]:
                    self._dos.keys_pressed += 1
                    self._dos.status.key_pressed()
                    self._do(partial(self._press, key))

    def _clicked(self, click: Click) -> tuple[Key, ...]:
        if click.right:
            return ()
        left, top = self._terminal.display.origin
        return self._painted(self._terminal.size).keys_for(Click(click.x - left, click.y - top))

    def _press(self, key: Key) -> None:
        overlays = self._dos.overlays
        front = overlays[-1] if overlays else self._game
        if not overlays and self._game.interrupted():
            return
        wants_help = key == keys.F1 or key == "?" and not front.taking_text
        if wants_help and not isinstance(front, Help):
            overlays.append(Help(self._game))
        else:
            front.press(key)

    def _do(self, action: Callable[[], None]) -> None:
        """Act, then any keys that were waiting for that. Each step is saved before it is shown."""
        dos, game = self._dos, self._game
        while True:
            try:
                action()
            except Refusal as refusal:
                dos.speaker.beep()
                dos.status.tell(str(refusal))
            if self._started:
                self._saves.record(game.state if game.unfinished else None)
            if not (dos.running and dos.typed_ahead):
                return
            action = partial(self._press, dos.typed_ahead.popleft())

    def _show(self) -> None:
        size = self._terminal.size
        screen = self._painted(size) if self._fits() else self._plea_for_room(size)
        self._terminal.show(screen, size, self._dos.speaker.take_bells())
        self._dos.speaker.start_waiting_sounds()
        self._dos.thinking.set_going()
        self._dos.printing.set_going()

    def _painted(self, size: tuple[int, int]) -> Screen:
        screen = Screen(self._palette, blocks=self._terminal.capabilities.blocks)
        self._game.paint(screen)
        for overlay in self._dos.overlays:
            overlay.paint(screen)
        guidance = "" if self._dos.overlays else self._game.guidance
        self._dos.status.paint(screen, guidance, has_own_row=size[1] >= HEIGHT)
        return screen

    def _plea_for_room(self, size: tuple[int, int]) -> Screen:
        screen = Screen(self._palette)
        plea = (
            f"Needs {WIDTH}x{GAME_HEIGHT}; this window is {size[0]}x{size[1]}. "
            "Make it larger to carry on. Ctrl-C leaves, and the game is kept."
        )
        for y, line in enumerate(wrapped(plea, max(8, min(size[0], WIDTH)))[:HEIGHT]):
            screen.write(0, y, line, Style())
        return screen

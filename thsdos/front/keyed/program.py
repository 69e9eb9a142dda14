"""One game from command line to exit status."""

import gc
from argparse import Namespace
from collections.abc import Sequence
from contextlib import closing
from typing import Any

from thsdos.front.keyed.flags import USAGE_ERROR, Parser, add_game_flags
from thsdos.front.keyed.game import Game
from thsdos.front.keyed.loop import Loop
from thsdos.front.keyed.saves import Saves
from thsdos.front.keyed.services import Dos
from thsdos.pc import console
from thsdos.pc.capabilities import require_terminal
from thsdos.pc.refusal import Refusal
from thsdos.pc.terminal import Stopped, Terminal

PRINTER_GRACE = 3  # seconds


def parser_for(game_type: type[Game[Any]]) -> Parser:
    parser = Parser(game_type.command, game_type.about)
    game_type.add_flags(parser)
    add_game_flags(parser)
    return parser


def run_game(game_type: type[Game[Any]], arguments: Sequence[str]) -> int:
    parser = parser_for(game_type)
    options = parser.read(arguments)
    if options.resume and options.seed is not None:
        parser.error("--seed starts a new game, so it cannot go with --resume")
    if game_type.run_without_screen(options):
        return 0
    try:
        state = game_type.new_state(options)
        require_terminal()
    except Refusal as refusal:
        console.complain(f"{game_type.command}: {refusal}")
        return USAGE_ERROR
    try:
        _play(game_type, options, state)
    except Stopped as stopped:
        return stopped.status
    return 0


def _play(game_type: type[Game[Any]], options: Namespace, state: object) -> None:
    terminal = Terminal()
    # Start-up ran with the collector off; what the imports made never needs looking at again.
    gc.freeze()
    gc.enable()
    dos = Dos(terminal, options)
    saves = Saves(game_type.saves_as, game_type.state_type, dos.status.warn)
    try:
        with terminal, closing(saves):
            Loop(game_type(dos, state), saves).run()
    finally:
        dos.speaker.hush()
        _finish_printing(dos)


def _finish_printing(dos: Dos) -> None:
    if not dos.printing.wait(PRINTER_GRACE):
        console.complain("The printer has not answered, so the last page may not be printed.")
    for report in list(dos.printing.reports):
        try:
            report()
        except Refusal as refusal:
            console.complain(str(refusal))

"""One game from command line to exit status."""

import gc
from collections.abc import Sequence
from dataclasses import fields, is_dataclass, replace
from typing import Any, cast

from thsdos.engine.match import AnyMatch
from thsdos.front.guests.flags import Sharing, require_the_extra
from thsdos.front.startup.flag_parser import USAGE_ERROR, Parser
from thsdos.front.startup.game import AnyGame
from thsdos.front.startup.options import Options, ViewName, add_options, read_options
from thsdos.pc.refusal import Refusal
from thsdos.pc.terminal import console
from thsdos.pc.terminal.capabilities import require_terminal


def parser_for(game_type: type[AnyGame]) -> Parser:
    parser = Parser(game_type.command, game_type.about)
    parser.usage = f"{game_type.command} [FLAG ...]"
    game_type.add_flags(parser.add_argument_group("this game"))
    add_options(parser, game_type.secret_seeds)
    return parser


def read_flags(game_type: type[AnyGame], arguments: Sequence[str]) -> tuple[AnyGame, Options]:
    parser = parser_for(game_type)
    given = parser.read(arguments, game_type.one_dash_flags)
    assert is_dataclass(game_type)
    game: AnyGame = game_type(
        **{flag.name: getattr(given, flag.name) for flag in fields(game_type)}
    )
    options = read_options(given, game_type.secret_seeds)
    options = options._replace(new=options.new or game.wants_a_new_match)
    if options.resume and options.new:
        parser.error("these flags start a new game, as --seed does, so --resume cannot go too")
    return game, options


def run_game(
    game_type: type[AnyGame], arguments: Sequence[str], listed_save: str | None = None
) -> int:
    game, options = read_flags(game_type, arguments)
    options = options._replace(listed_save=listed_save)
    if game.run_without_screen(options):
        return 0
    try:
        match = game.new_match(options)
        if options.view == ViewName.CLASSIC and (why := game.why_not_classic(match)):
            raise Refusal(f"{why} Use --view modern or --view lines.")
        if isinstance(game, Sharing) and game.wants_guests:
            require_the_extra()
        if options.view != ViewName.LINES:
            _require_screen(game)
    except Refusal as refusal:
        console.complain(f"{game.command}: {refusal}")
        return USAGE_ERROR
    while not (status := play(game, options, match)) and game.next_person:
        game, options = _for_the_next_person(game), options._replace(new=True, resume=False)
        match = game.new_match(options)
    return status


def _for_the_next_person(game: Any) -> AnyGame:
    """Flags that chose a daily game's rules hold for everyone."""
    day, name = game.next_person
    same: Any = game if game.daily else read_flags(type(game), [])[0]
    return cast(AnyGame, replace(same, daily=day, names=[name] if name else None))


def play(game: AnyGame, options: Options, match: AnyMatch) -> int:
    if options.view == ViewName.LINES:
        from thsdos.front.lines.play import play_in_lines

        gc.enable()
        return play_in_lines(game, options, match)
    from thsdos.front.screen.loop import play_on_screen

    return play_on_screen(game, options, match)


def _require_screen(game: AnyGame) -> None:
    try:
        require_terminal()
    except Refusal as refusal:
        raise Refusal(f"{refusal}. For plain text: thsdos {game.command} --view lines") from None

"""What the flags and the host's files do to an evening, new or resumed, and what is said of it."""

import os
import zlib
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from thsdos.games.robin.actions.common import RobinSession
from thsdos.games.robin.bingo.cards import listed, only_one_card
from thsdos.games.robin.bingo.evening import Evening
from thsdos.games.robin.bingo.moves import PlayFor, PlayWith
from thsdos.games.robin.bingo.patterns import Pattern
from thsdos.games.robin.bingo.plan import Settings
from thsdos.games.robin.flags import Flags
from thsdos.games.robin.match import RobinMatch
from thsdos.games.robin.notation import read_balls
from thsdos.games.robin.programme.text_file import read_file
from thsdos.games.robin.state import GameCards
from thsdos.games.robin.wording import on_phones
from thsdos.pc import files
from thsdos.pc.printing.printer import Printer
from thsdos.pc.refusal import Refusal
from thsdos.pc.speaker import VOICE_ADVICE
from thsdos.pc.terminal import console
from thsdos.pc.text import counted

if TYPE_CHECKING:
    from thsdos.games.robin.bingo.plan import Programme

NO_VOICE = f"No voice for --speak: {VOICE_ADVICE}."


def ask_how_many_balls(flags: Flags) -> None:
    """If the programme leaves it open, and there is someone to ask."""
    is_for_use = flags.programme is not None and flags.check_programme is None and not flags.json
    if not (is_for_use and flags.plan and flags.plan.balls_assumed and console.is_interactive()):
        return
    while not flags.balls:
        if not (answer := console.ask("The programme does not say how many balls: 75 or 90? ")):
            raise Refusal("write Balls: 75 or Balls: 90 at the top of the programme")
        with suppress(Refusal):
            flags.balls = read_balls(answer)
    del flags.plan  # so that it is read again, for that kind


def obey(flags: Flags, match: RobinMatch) -> None:
    plan, now, own = flags.plan, match.position, match.settings.own_patterns
    # Until the evening has begun, the host may still be correcting the files.
    afresh = bool(plan) and not now.called and now.number == 1
    if afresh:
        own, match.state.flags = (), ()
    saved = {pattern.name for pattern in own}
    own += tuple(one for one in flags.own_patterns if one.name not in saved)
    if plan and (afresh or _can_adopt(match, plan)):
        _adopt(match, plan, own)
        if flags.programme:
            match.state.programme_file = os.path.abspath(files.typed_path(flags.programme))
            match.state.programme_checksum = _checksum(flags.programme)
    elif own != match.settings.own_patterns:
        match.reopen(replace(match.settings, own_patterns=own), match.seed, match.log)
    given = {
        "title": flags.heading,
        "letters": flags.letters,
        "cards": listed(flags.cards or ()),
        "every": flags.every,
        "speak": flags.speak or flags.slow_voice or flags.twice,
        **{name: getattr(flags, name) for name in ("slow_voice", "twice", "chime", "traditional")},
        "cage": flags.cage,
        "balls": flags.balls,
        "win": flags.win,
    }
    before = dict(flag.partition("=")[::2] for flag in match.state.flags)
    for name, value in given.items():
        if value and before.get(name) != str(value):
            before[name] = str(value)
            match.state.flags = tuple(map("=".join, before.items()))
            if name == "win":
                _change(match, PlayFor(match.position.patterns.find(str(value)).name))
            elif name != "balls":
                setattr(match.state, name, value)
            elif flags.balls and not match.position.plan:
                with suppress(Refusal):  # the game in play goes on as it is, as `start` will say
                    _change(match, PlayWith(flags.balls))


def _can_adopt(match: RobinMatch, plan: "Programme") -> bool:
    now = match.position
    fits = not now.called or now.kind.balls == plan.games[0].balls
    return fits and not match.settings.programme


def _adopt(match: RobinMatch, plan: "Programme", own: tuple[Pattern, ...]) -> None:
    """The game in play becomes the programme's first."""
    from thsdos.games.robin.bingo.rebuilding import log_of

    now, state, first = match.position, match.state, plan.games[0]
    state.title, state.cards = plan.title or state.title, plan.cards or state.cards
    state.letters, state.game_cards = plan.letters or state.letters, ()
    stages = now.stages if now.wins else first.stages
    last = now.stage if now.wins else stages[0]
    part = match.settings.first_part + now.played
    settings = Settings(tuple(plan.games), own, stages, first_part=part, balls=first.balls)
    log = log_of(Evening.opening(settings, now.seed), now.drawn, now.wins, last.pattern)
    late = match.late_cards
    match.reopen(settings, now.seed, log)
    match.state.late_cards = (GameCards(0, listed(late)),) if late else ()
    match.state.told = 0 if state.private else len(log)


def _change(match: RobinMatch, move: PlayFor | PlayWith) -> None:
    """Before any move it is how the game opens, and so cannot be taken back."""
    then = match.position.after(move)
    if not match.log:
        settings = replace(
            match.settings, stages=then.stages, stage=then.stage_index, balls=then.kind.balls
        )
        match.reopen(settings, match.seed, [])
    elif (then.stage, then.kind) != (match.position.stage, match.position.kind):
        match.play(move)


def _checksum(name: str) -> int:
    from thsdos.games.robin.programme.workbook import text_or_table

    return read_file(name, lambda text: zlib.crc32(" ".join(text.split()).encode()), text_or_table)


def start(session: RobinSession, resumed: bool) -> list[str]:
    """Once the evening has been chosen, in any view. Give what the host should know."""
    _keep_the_printer(session)
    flags, match = session.game, session.match
    assert isinstance(flags, Flags)
    running = (one for one in session.keeper.saves.in_use_elsewhere() if one.is_hosted)
    remarks = [
        *(
            f"ROBIN is already running: {one.description}. This is a second copy."
            for one in running
        ),
        _about_the_programme(flags, match, resumed),
        _about_the_balls(flags, match),
        only_one_card(match.cards) if flags.cards else "",
        on_phones(match, match.printed_cards) if match.state.phone_cards else "",
        NO_VOICE if match.state.speak and not session.speaker.voice else "",
    ]
    return list(filter(None, remarks))


def _about_the_programme(flags: Flags, match: RobinMatch, resumed: bool) -> str:
    state, plan, now = match.state, flags.plan, match.position
    if plan and not match.settings.programme:
        return f"The programme is not in use: this game was begun with {now.kind.balls} balls."
    if not resumed:
        doubts = counted(len(plan.notes), "line") if plan and plan.notes else ""
        return doubts and f"The programme has {doubts} to look at: robin --check-programme FILE"
    name = flags.programme or state.programme_file
    if state.programme_checksum is None:
        changed = plan is not None and tuple(plan.games) != match.settings.programme
    else:
        try:
            changed = _checksum(name) != state.programme_checksum
        except Refusal:
            changed = False  # it may be on a stick that is not plugged in, and it is not needed
    if not changed:
        return ""
    if now.number == 1 and not now.called:
        return f"{Path(name).name} has changed. To use it, quit and give --programme again."
    return f"{Path(name).name} has changed. The evening goes on with the programme as it was."


def _about_the_balls(flags: Flags, match: RobinMatch) -> str:
    now = match.position
    if flags.win and not now.patterns.get(flags.win):
        return f"This game has {now.kind.balls} balls, so --win does not apply to it."
    if flags.balls in (None, now.kind.balls) or flags.plan:
        return ""
    return f"This game has {now.kind.balls} balls. For a new one with {flags.balls}, add --new."


def _keep_the_printer(session: RobinSession) -> None:
    state, options, printer = session.match.state, session.options, session.options.printer
    if options.printer_chosen:
        state.printer = printer.lasting_name
    state.paper = printer.paper or state.paper
    kept = Printer(state.printer, printer.disk, state.paper or None)
    # A path in a save from another system means nothing here.
    if not state.printer or kept.file and kept.lasting_name != state.printer:
        kept = kept._replace(destination=printer.destination)
    session.options = options._replace(printer=kept)

"""What the flags and the host's files do to an evening, new or resumed, and what is said of it."""

import os
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from thsdos.games.robin.actions.common import RobinSession
from thsdos.games.robin.bingo.cards import listed, only_one_card
from thsdos.games.robin.bingo.evening import Evening
from thsdos.games.robin.bingo.kinds.bingo import folded
from thsdos.games.robin.bingo.moves import PlayFor, PlayWith
from thsdos.games.robin.bingo.patterns import Pattern
from thsdos.games.robin.bingo.plan import Settings
from thsdos.games.robin.flags import Flags
from thsdos.games.robin.match import RobinMatch
from thsdos.games.robin.notation import read_balls
from thsdos.games.robin.programme.changes import checksum, take_up_changes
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
        match.state.programme_checksum = checksum(flags.programme) if flags.programme else None
    else:
        is_open = not now.called and now.number == 1
        series = flags.series if flags.series and is_open else match.settings.series
        if (settings := replace(match.settings, own_patterns=own, series=series)) != match.settings:
            match.reopen(settings, match.seed, match.log)
    if flags.programme and match.settings.programme:
        match.state.programme_file = os.path.abspath(files.typed_path(flags.programme))
    match.position.kind.require(flags.cards or ())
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
        "series": flags.series == match.settings.series and flags.series,
    }
    before = match.state.given
    for name, value in given.items():
        if value and before.get(name) != str(value):
            before[name] = str(value)
            match.state.flags = tuple(map("=".join, before.items()))
            if name == "win":
                _change(match, PlayFor(match.position.patterns.find(str(value)).name))
            elif name not in ("balls", "series"):
                setattr(match.state, name, value)
            elif name == "balls" and flags.balls and not match.position.plan:
                with suppress(Refusal):  # the game in play goes on as it is, as `start` will say
                    _change(match, PlayWith(flags.balls))


def _can_adopt(match: RobinMatch, plan: "Programme") -> bool:
    now = match.position
    fits = not now.called or now.kind.balls == plan.games[0].balls
    fits &= not now.called or not (plan.series or match.settings.series)
    return fits and not match.settings.programme


def _adopt(match: RobinMatch, plan: "Programme", own: tuple[Pattern, ...]) -> None:
    """The game in play becomes the programme's first."""
    from thsdos.games.robin.bingo.rebuilding import log_of

    now, state, first = match.position, match.state, plan.games[0]
    state.title, state.cards = plan.title or state.title, plan.cards or state.cards
    state.letters, state.game_cards = plan.letters or state.letters, ()
    state.programme_cards = plan.cards
    stages = now.stages if now.wins else first.stages
    last = now.stage if now.wins else stages[0]
    part = match.settings.first_part + now.played
    settings = Settings(tuple(plan.games), own, stages, first_part=part, balls=first.balls)
    settings = replace(settings, series=plan.series, coin=plan.coin)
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
    plan, now = flags.plan, match.position
    if plan and not match.settings.programme:
        other = now.kind.balls != plan.games[0].balls
        why = f"{now.kind.balls} balls" if other else f"other {now.kind.noun}s"
        return f"The programme is not in use: this game was begun with {why}."
    if not resumed:
        doubts = counted(len(plan.notes), "line") if plan and plan.notes else ""
        return doubts and f"The programme has {doubts} to look at: robin --check-programme FILE"
    if flags.series is not None and folded(flags.series) != folded(match.settings.series):
        return "This evening keeps the cards that it began with. For a new one, add --new."
    return take_up_changes(match)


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

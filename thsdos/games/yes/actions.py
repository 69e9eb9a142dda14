"""All that a player of YES can ask for."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from thsdos.engine.match import Advice
from thsdos.engine.seats import Level
from thsdos.front.guests.actions import AT_A_TABLE
from thsdos.front.session import shared_actions as shared
from thsdos.front.session.actions import NOT_SAVED, Action, By, Question
from thsdos.front.session.events import Thought
from thsdos.front.session.session import Session, Table
from thsdos.front.startup.daily import NEXT_PERSON
from thsdos.front.startup.seating import Aid, Aids, LineUp, Places
from thsdos.games.yes import picking, saving, stat_file, wording
from thsdos.games.yes.match import LEVELS, Settings, YesMatch
from thsdos.games.yes.notation import is_a_score, read_keep, read_score, read_shake
from thsdos.games.yes.rules import GAMES, MOST_PLAYERS, SHAKES, Score, Shake, Type
from thsdos.games.yes.saving import Heading
from thsdos.games.yes.state import Step
from thsdos.pc import keys
from thsdos.pc.disk import writing
from thsdos.pc.errands import Stop
from thsdos.pc.refusal import Refusal

YesSession = Session[YesMatch]


def _line_up(match: YesMatch) -> LineUp:
    aids = (Aid(seat, points) for seat, points in enumerate(match.settings.head_starts) if points)
    return LineUp(match.seats, match.settings.games, next(aids, None))


def _seated(line_up: LineUp, seed: int) -> YesMatch:
    seats, games, aid = line_up
    starts = [aid.amount if seat == aid.seat else 0 for seat in range(len(seats))] if aid else []
    return YesMatch(Settings(games, head_starts=tuple(starts)), seats, seed)


PLACES = Places(
    players=range(1, MOST_PLAYERS + 1),
    levels=LEVELS,
    games=[GAMES, *range(1, GAMES)],
    aids=Aids(
        "Head start",
        (25, 50, 75, 100),
        lambda points: f"{points} points a game",
        r" ?(?:\+| plus) ?([1-9][0-9]{0,2})",
        "players Ann plus 50, Bob gives Ann a head start of 50 points in each game.",
    ),
    line_up=_line_up,
    seated=_seated,
)


def _between_turns(why: str) -> Callable[[YesSession], str]:
    return lambda session: "" if session.match.position.shakes else why


def _kept(session: YesSession, faces: str) -> Shake:
    if not faces:
        raise Refusal("Name the faces to keep, as in keep 5 5 5. shake keeps none.")
    return read_keep(faces, session.match.position)


def _read_score(session: YesSession, text: str) -> Score:
    return read_score(text, session.match.position)


def _hint(session: YesSession, step: Step | str) -> Thought:
    """The 1988 screen asks one thing at a time, so there the hint answers the `step` in hand."""
    match, classic = session.match, isinstance(step, Step)
    match.state.hinted = True
    position, kind = match.position, match.state.kind
    if classic and step not in (Step.KEEP, Step.CONFIRM_KEEP):
        position = replace(position, shakes=SHAKES)

    def think(stop: Stop) -> Advice:
        from thsdos.games.yes.computer import advisor, teaching

        turn = advisor.turn_in(position)
        if classic and step in (Step.GAME, Step.CONFIRM_GAME):
            return Advice(teaching.game_hint(turn, kind))
        return Advice(teaching.hint(turn, classic), advisor.chosen_move(position, Level.PERFECT))

    return Thought(think)


def _hold(session: YesSession, die: int) -> None:
    match = session.match
    if match.position.shakes == SHAKES:
        raise Refusal("No shakes are left: pick a space, and score it.")
    match.state.held = tuple(held != (n == die) for n, held in enumerate(match.held))


def _pick(session: YesSession, wanted: Score | Type) -> None:
    match = session.match
    if isinstance(wanted, Score):
        match.state.picked = wanted
    elif not picking.free_games(match.position, wanted):
        raise Refusal(f"No space is free for {wanted.words}.")
    elif wanted != match.picked.kind:
        match.state.picked = Score(picking.usual_game(match.position, wanted), wanted)


def _totals(session: YesSession, _: str) -> list[str]:
    match = session.match
    match.state.totalled = match.position.sheets
    return wording.totals(match.names, match.position)


def _why_not_save(session: YesSession) -> str:
    if session.match.fits_stat:
        return ""
    return "STAT holds two players, so this sheet is kept in the history only."


def _usual_heading(session: YesSession, _: str) -> Heading:
    if session.match.state.in_stat or not session.match.position.dice:
        raise Refusal("Nothing new to save: STAT is up to date.")
    return saving.usual_heading(session.match)


def _before_saving(session: YesSession, _: Heading) -> Iterator[Question]:
    if notice := saving.unfinished_notice(session.match):
        yield Question([notice, "Save the totals all the same?"], only_for_keys=True)
    with writing(stat_file.NAME):
        doubt = saving.foreign_notice(session.disk)
    if doubt:
        yield Question([doubt, "Add the totals to it all the same?"], if_declined=NOT_SAVED)


def _save(session: YesSession, heading: Heading) -> str:
    with writing(stat_file.NAME):
        return saving.save_totals(session.keeper, session.disk, *heading)


def _before_leaving(question: str, if_saved: str = "") -> shared.Asking:
    def questions(session: YesSession, _: object) -> Iterator[Question]:
        unsaved = saving.unsaved_notice(session.match)
        return shared.would_leave(f"{unsaved} {question}", if_saved)(session, _)

    return questions


def _quit(session: YesSession, _: str) -> str:
    session.quit()
    if session.match.position.over:
        session.keeper.put_away()
    return saving.unsaved_notice(session.match)


_ON_THE_SCREEN: Action[YesSession] = Action(
    "",
    typed=False,
    unless=_between_turns("Shake the dice first."),
    by=By.PLAYER_TO_MOVE,
)
SAVE: Action[YesSession] = Action(
    "save",
    _save,
    read=_usual_heading,
    keys=("V",),
    keys_1988=("V",),
    label=lambda session: "" if _why_not_save(session) else "Save",
    usage="save adds the totals to the file STAT.",
    unless=_why_not_save,
    ask_first=_before_saving,
)
ACTIONS: Table[YesMatch] = [
    Action(
        "shake",
        shared.play,
        read=lambda _, text: read_shake(text),
        keys=(keys.SPACE, "S"),
        keys_1988=("S",),
        label=shared.until_over("Shake"),
        words=("roll", "reroll", "re-roll", "throw"),
        on_empty_line=lambda session: (
            not (session.match.position.shakes or session.match.position.over)
        ),
        usage="shake, roll or an empty line begins a turn.",
        by=By.PLAYER_TO_MOVE,
    ),
    Action(
        "keep",
        shared.play,
        read=_kept,
        words=("hold", "keeping"),
        usage="keep 5 5 5, or hold three 5s, keeps those and shakes the rest.",
        by=By.PLAYER_TO_MOVE,
    ),
    Action(
        "score",
        shared.play,
        read=_read_score,
        keys=(keys.ENTER,),
        words=("stop and score", "using"),
        bare=is_a_score,
        usage="score fives, or score fives 2 for game 2, scores the dice. A letter will do: "
        + ", ".join(f"{kind.key} {kind.words}" for kind in Type)
        + ". The name alone will do too, and so will chance, yahtzee or aces.",
        by=By.PLAYER_TO_MOVE,
    ),
    _ON_THE_SCREEN.but(name="hold die", run=_hold),
    _ON_THE_SCREEN.but(name="pick", run=_pick, read=_read_score),
    Action(
        "offers",
        lambda session, _: wording.offers(session.match.position),
        words=("options", "scores", "dice"),
        usage="offers says what the dice would score in each free space.",
        unless=_between_turns("Shake the dice first."),
        by=By.ANYONE,
    ),
    Action(
        "stop",
        lambda session, _: [
            wording.offers(session.match.position),
            "To stop shaking, type score and one of them.",
        ],
        words=("stopping",),
        usage="stop, in a turn, says how to score without shaking again.",
        unless=_between_turns("To leave the game, type quit."),
        by=By.ANYONE,
    ),
    Action(
        "sheet",
        lambda session, _: wording.sheet(session.match.names, session.match.position),
        words=("scorecard", "card"),
        usage="sheet says all that each player has written.",
        by=By.ANYONE,
    ),
    Action("totals", _totals, keys_1988=("T",), usage="totals says the totals.", by=By.ANYONE),
    shared.BOARD,
    shared.HINT.but(
        run=_hint,
        unless=_between_turns("Hints come once the dice have been shaken."),
    ),
    shared.SEATED_UNDO.but(label=""),
    shared.REVIEW,
    SAVE,
    shared.SEATED_NEW.but(
        keys=("N", "Z"),  # during a turn N picks the ones, as it did in 1988
        keys_1988=("Z",),
        ask_first=_before_leaving("Leave this sheet and start a new one?"),
    ),
    PLACES.action,
    *AT_A_TABLE,
    shared.OTHER_VIEW,
    NEXT_PERSON,
    shared.HELP,
    shared.QUIT.but(
        run=_quit, ask_first=_before_leaving("Quit?", "The sheet is kept: yes --resume")
    ),
]

"""The actions that the games share. A game lists those that it has, and may change them."""

from collections.abc import Callable, Iterator
from typing import Any

from thsdos.engine import preferences
from thsdos.front.session.actions import Action, AnyAction, By, Question, nothing
from thsdos.front.session.events import Board, Event, ForHost, Narration, Result, Show, TakenBack
from thsdos.front.session.session import AnySession
from thsdos.front.startup.options import ViewName
from thsdos.pc import keys
from thsdos.pc.printing.printer import declined

Asking = Callable[[AnySession, Any], Iterator[Question]]


def play(session: AnySession, move: Any) -> None:
    session.play(move)


def until_over(label: str) -> Callable[[AnySession], str]:
    return lambda session: "" if session.match.position.over else label


def once_over(label: str) -> Callable[[AnySession], str]:
    return lambda session: label if session.match.position.over else ""


def would_replace_a_file(session: AnySession, _: object) -> Iterator[Question]:
    if (printer := session.options.printer).would_replace:
        lines = [f"{printer.destination} exists.", "Replace it?"]
        yield Question(lines, if_declined=declined(printer))


def would_leave(question: str, if_saved: str = "") -> Asking:
    def questions(session: AnySession, _: object) -> Iterator[Question]:
        has_trouble = session.party and session.party.trouble
        if session.match.worth_resuming or has_trouble:
            fate = session.on_leaving(if_saved)
            yield Question([f"{question} {fate}".strip()], only_for_keys=True)

    return questions


def _before_a_hint(session: AnySession, _: object) -> Iterator[Question]:
    if session.match.is_daily and not session.match.why_unranked:
        yield Question(["After a hint, the daily game will not count.", "Take the hint?"])


def _commands(session: AnySession, _: str) -> list[Event]:
    usages = [action.usage_for(session) for action in session.actions(ViewName.LINES)]
    title = f"{session.game.title}, by {session.game.author}."
    return [Narration([title]), Show.RULES, Narration(usages)]


def _help(session: AnySession, _: str) -> list[Event]:
    seed = session.match.shown_seed
    words = "The seed is told when the game is over." if seed is None else f"The seed is {seed}."
    return [*_commands(session, ""), words]


def _consent_to_undo(session: AnySession, _: str) -> str:
    match = session.match
    return f"take back {match.names[match.positions[match.moves_kept_by_undo()].player]}'s move"


def _new(session: AnySession, _: str) -> list[Event]:
    return [ForHost(session.begin(session.match.successor())), Narration(["A new game."])]


def _why_no_next_game(session: AnySession) -> str:
    over = session.match.position.over
    return "" if over else "Only the host can leave a game before it is over."


def consent_to_leave(session: AnySession, _: object) -> str:
    is_under_way = session.match.worth_keeping and not session.match.position.over
    return "leave this game and start another" if is_under_way else ""


def _review(session: AnySession, words: str) -> Result:
    from thsdos.front.review.actions import open_review

    return open_review(session, session.match, words)


def _why_not_review(session: AnySession, earlier: str = " For earlier ones: thsdos review") -> str:
    words = "A game can be reviewed once it is finished."
    return "" if session.match.result else words + earlier


def _other_view_label(session: AnySession) -> str:
    """It gives up its place on the key bar to the guests."""
    return "" if session.party or session.game.why_not_classic(session.match) else "1988 view"


def _other_view(session: AnySession, _: str) -> None:
    state = session.match.state
    state.modern = not state.modern
    preferences.remember(session.game.view_preference, state.modern)


HELP: AnyAction = Action(
    "help",
    _help,
    keys=(keys.F1,),
    keys_1988=(keys.F1,),
    words=("?",),
    usage="help says this again.",
    by=By.ANYONE,
    at_once=True,
    for_guests={"run": _commands},  # the seed would tell them the dice
)
BOARD: AnyAction = Action(
    "board",
    lambda session, _: [Board(session.match), Show.NEXT_STEP],
    usage="board says the whole position.",
    by=By.ANYONE,
)
HINT: AnyAction = Action(
    "hint",
    keys=(keys.TAB, keys.F2),
    keys_1988=(keys.TAB, keys.F2),
    label=until_over("Hint"),
    usage="hint gives advice.",
    ask_first=_before_a_hint,
    by=By.PLAYER_TO_MOVE,
    spoils_a_try=True,
)
UNDO: AnyAction = Action(
    "undo",
    lambda session, _: TakenBack(session.match.undo()),
    keys=("U",),
    label="Undo",
    usage="undo takes back a move.",
    at_once=True,
)
REVIEW: AnyAction = Action(
    "review",
    _review,
    keys=(keys.F4,),
    keys_1988=(keys.F4,),
    label=lambda session: "Review" if session.match.result else "",
    usage="review goes over a finished game.",
    unless=_why_not_review,
    by=By.ANYONE,
    at_once=True,
    spoils_a_try=True,
    for_guests={"unless": lambda session: _why_not_review(session, earlier="")},
)
NEW: AnyAction = Action(
    "new", _new, keys=("N",), label="New", usage="new starts another game.", at_once=True
)
OTHER_VIEW: AnyAction = Action(
    "view",
    _other_view,
    keys=(keys.F3,),
    keys_1988=(keys.F3,),
    label=_other_view_label,
    typed=False,
    unless=lambda session: session.game.why_not_classic(session.match),
    at_once=True,
)
QUIT: AnyAction = Action(
    "quit",
    lambda session, _: session.quit(),
    keys=("Q",),
    keys_1988=("Q",),
    label="Quit",
    words=("q", "exit"),
    usage=lambda session: f"quit leaves. {session.on_leaving('An unfinished game is kept.')}",
    ask_first=would_leave("Quit?", "The game is kept for next time."),
    at_once=True,
)
# In a game at which guests can have seats.
SEATED_UNDO = UNDO.but(consent=_consent_to_undo, by=By.PLAYER)
SEATED_NEW = NEW.but(
    consent=consent_to_leave,
    by=By.PLAYER,
    for_guests={
        "unless": _why_no_next_game,
        "ask_first": nothing,
        "consent": lambda session, _: "start the next game" if session.match.worth_keeping else "",
    },
)

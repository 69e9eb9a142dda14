"""The actions that the games share. A game lists those that it has, and may change them."""

from collections.abc import Callable, Iterator
from typing import Any

from thsdos.engine import preferences
from thsdos.engine.match import AnyMatch
from thsdos.front.session.actions import (
    IN_LINES,
    OUR_VIEWS,
    SCREENS,
    Action,
    AnyAction,
    By,
    Question,
    Weight,
)
from thsdos.front.session.session import AnySession
from thsdos.front.startup.daily import before_a_hint
from thsdos.front.startup.options import ViewName
from thsdos.pc import keys
from thsdos.pc.printing.printer import declined
from thsdos.pc.refusal import Refusal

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
        yield Question(Weight.NEEDS_YES, lines, declined(printer))


def would_leave(question: str, if_saved: str = "") -> Asking:
    def questions(session: AnySession, _: object) -> Iterator[Question]:
        has_trouble = session.party and session.party.trouble
        if (session.match.worth_resuming or has_trouble) and not session.is_a_guests:
            fate = session.on_leaving(if_saved)
            yield Question(Weight.SLIP, [f"{question} {fate}".strip()])

    return questions


def view_preference(session: AnySession) -> str:
    return f"{session.match.game}-modern"


def _undo(session: AnySession, _: str) -> None:
    move = session.match.undo()
    session.announce(lambda view: view.taken_back(move))


def _consent_to_undo(session: AnySession, _: str) -> str:
    session.match.moves_kept_by_undo()  # which refuses if there is nothing to ask about
    return "take back the last move"


def _new(session: AnySession, _: str) -> list[str]:
    notice = session.begin(session.match.successor())
    if session.is_a_guests:
        return []
    return [notice, "A new game."] if session.view.name == ViewName.LINES else [notice]


def _why_not_new(session: AnySession) -> str:
    is_too_soon = session.is_a_guests and not session.match.position.over
    return "Only the host can leave a game before it is over." if is_too_soon else ""


def _new_label(session: AnySession) -> str:
    return once_over("Next game")(session) if session.is_a_guests else "New"


def consent_to_leave(session: AnySession, _: object) -> str:
    match = session.match
    if match.worth_keeping and not match.position.over:
        return "leave this game and start another"
    return "start the next game" if session.is_a_guests and session.match.worth_keeping else ""


def play_on(session: AnySession, branch: AnyMatch) -> str:
    """From a review. Say what became of the game that is left."""
    match, party = session.match, session.party
    has_guests = party and any(map(party.holds, range(len(match.seats))))
    if has_guests and match.worth_keeping and not match.position.over:
        raise Refusal("A guest is still playing this game. Play on once it is over.")
    return session.begin(branch)


def _why_not_review(session: AnySession) -> str | None:
    if session.match.result:
        return None
    if session.is_a_guests:
        return "A game can be reviewed once it is finished."
    how = "This" if session.view.name == ViewName.LINES else REVIEW.key_name
    return f"{how} reviews a game once it is finished. For earlier ones: thsdos review"


def _other_view_label(session: AnySession) -> str:
    """It gives up its place on the key bar to the guests."""
    return "" if session.party or session.game.why_not_classic(session.match) else "1988 view"


def _other_view(session: AnySession, _: str) -> None:
    state = session.match.state
    state.modern = not state.modern
    preferences.remember(view_preference(session), state.modern)


HELP: AnyAction = Action(
    "help",
    keys=(keys.F1,),
    keys_1988=(keys.F1,),
    words=("?",),
    usage="help says this again.",
    by=By.ANYONE,
    at_once=True,
)
BOARD: AnyAction = Action(
    "board", usage="board says the whole position.", views=IN_LINES, by=By.ANYONE
)
HINT: AnyAction = Action(
    "hint",
    keys=(keys.TAB, keys.F2),
    keys_1988=(keys.TAB, keys.F2),
    label=until_over("Hint"),
    usage="hint gives advice.",
    ask_first=before_a_hint,
    by=By.PLAYER_TO_MOVE,
)
UNDO: AnyAction = Action(
    "undo",
    _undo,
    keys=("U",),
    label="Undo",
    usage="undo takes back a move.",
    views=OUR_VIEWS,
    at_once=True,
)
REVIEW: AnyAction = Action(
    "review",
    keys=(keys.F4,),
    keys_1988=(keys.F4,),
    label=lambda session: "Review" if session.match.result else "",
    usage="review goes over a finished game.",
    unless=_why_not_review,
    by=By.ANYONE,
    at_once=True,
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
    views=SCREENS,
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
SEATED_NEW = NEW.but(label=_new_label, unless=_why_not_new, consent=consent_to_leave, by=By.PLAYER)

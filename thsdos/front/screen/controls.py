"""What becomes of a key or a click on a screen."""

from thsdos.front.screen.opponent import Opponent
from thsdos.front.screen.session import Typing, Window
from thsdos.front.screen.view import AnyScreenView, Meanwhile
from thsdos.front.session.requests import Input, Request
from thsdos.pc import keys
from thsdos.pc.keys import Key
from thsdos.pc.refusal import Refusal


def front_of(view: AnyScreenView) -> Window | AnyScreenView:
    return view.session.windows[-1] if view.session.windows else view


def press(view: AnyScreenView, typed: Input, opponent: Opponent) -> None:
    session, front = view.session, front_of(view)
    given = typed if isinstance(typed, Request) else _as_meant(typed, front.typing)
    if front is view and view.interrupted(given):
        return
    request = given if isinstance(given, Request) else _request_for(given, front)
    if request and request.action not in session.table:
        front.pick(request)
        return
    if front is view and opponent.busy:
        at_once = request and session.table[request.action].at_once
        fate = Meanwhile.AT_ONCE if at_once else view.meanwhile(given)
        if opponent.held or fate != Meanwhile.AT_ONCE:
            opponent.hurry(typed if opponent.held or fate == Meanwhile.LATER else None)
            return
    if request:
        session.do(request)
    elif front is view and view.is_for_a_move and (whose := session.why_not_move(session.seat)):
        raise Refusal(whose)
    else:
        front.press(str(given))


def _as_meant(key: Key, typing: Typing) -> Key:
    if typing == Typing.WORDS:
        return key
    if (key := keys.plain(key)) == "?":
        return keys.F1
    return keys.STANDS_FOR.get(key, key) if typing == Typing.COMMANDS else key


def _request_for(key: Key, front: Window | AnyScreenView) -> Request | None:
    if front.typing != Typing.WORDS and not key.isascii():
        raise Refusal(f"'{key}' is not 0-9 or A-Z. Hold Shift, or change the keyboard's layout.")
    if key == keys.F1 and not (isinstance(front, Window) and front.hides_the_game):
        return Request("help")
    return front.request_for(key)

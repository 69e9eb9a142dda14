"""What a player can ask for in a review. A session has these once it has opened one."""

from collections.abc import Callable
from typing import Any

from thsdos.engine.match import AnyMatch
from thsdos.engine.review import Review
from thsdos.front.review import commentary
from thsdos.front.review.trial import Trial
from thsdos.front.review.walkthrough import SUMMARY, Walkthrough
from thsdos.front.session.actions import Action, AnyAction, By, NotNow
from thsdos.front.session.events import Board, Event, Narration, Result, Show
from thsdos.front.session.requests import Request
from thsdos.front.session.session import HOST, AnySession
from thsdos.pc import keys
from thsdos.pc.refusal import Refusal


def open_review(session: AnySession, match: AnyMatch, words: str = "") -> list[Event]:
    if not session.review or session.review.position is not match.position:
        session.review = Walkthrough(match)
        session.table |= session.tabled(_ACTIONS)
    if not session.review.is_judged:
        session.review.asked_for = words
        return [Show.REVIEW]
    return [Request("go", words)]


def judged(session: AnySession, walk: Walkthrough, review: Review) -> None:
    walk.take(review)
    if session.seat is HOST:
        note, losses = session.keeper.history.note_review, review.losses_for_history
        session.keeper.filing.start(lambda: note(walk.token, losses))
    session.do(Request("go", walk.asked_for))


def _go(session: AnySession, walk: Walkthrough, where: str | int) -> Narration:
    """To a step, or to the move, turn or card that was typed. With neither, to the summary."""
    review = walk.review
    if where in ("", SUMMARY):
        walk.step, how = (
            SUMMARY,
            (
                f"Type next, back or mistake to step, or review {review.unit} 2 to go there. "
                "At a mistake, type try again to look for the better move, or better to be told. "
                "Type help for more."
            ),
        )
        return Narration([*commentary.summary(review), how])
    if where == len(review.moves):
        walk.step = len(review.moves)
        return Narration([commentary.headline(review, commentary.names_in(review))])
    return _to_move(walk, where if isinstance(where, int) else _named(review, where.lower()))


def _named(review: Review, words: str) -> int:
    """Of a turn's choices, the worst."""
    if (number := words.removeprefix("move ")).isdecimal() and len(number) < 10:
        return int(number) - 1
    if named := [move for move in review.moves if commentary.moment(move, review) == words]:
        return review.moves.index(max(named, key=lambda move: move.loss))
    raise Refusal(f"Type review and a {review.unit} of this game, such as review {review.unit} 2.")


def _to_move(walk: Walkthrough, step: int) -> Narration:
    if step not in range(len(moves := walk.review.moves)):
        raise Refusal(f"The moves of this review are 1 to {len(moves)}.")
    walk.step = step
    return Narration([commentary.sentence(moves[step], walk.review)])


def _mistake(session: AnySession, walk: Walkthrough, direction: object) -> Narration:
    way = -1 if direction == -1 else 1
    mistakes = [step for step, move in enumerate(walk.review.moves) if move.faulty]
    if not (beyond := [step for step in mistakes[::way] if (step - walk.step) * way > 0]):
        raise NotNow(f"No {'later' if way > 0 else 'earlier'} move was a mistake.")
    return _to_move(walk, beyond[0])


def _own_mistake(session: AnySession, walk: Walkthrough) -> int:
    """The first that the summary lists for whoever is asking."""
    seats, review = walk.match.seats, walk.review
    here = [n for n, seat in enumerate(seats) if not (seat.level or seat.remote)]
    own = here if session.seat is HOST else [session.seat]
    for move in (move for seat in own for move in review.lessons(seat)):
        return review.moves.index(move)
    raise Refusal("You made no mistake to try again.")


def _better(session: AnySession, walk: Walkthrough, _: str) -> Narration:
    step = _own_mistake(session, walk) if walk.step == SUMMARY else walk.step
    if step == len(walk.review.moves) or not walk.review.moves[step].faulty:
        raise Refusal("There was no better move here.")
    walk.reveal(step)
    return _to_move(walk, step)


def _try_again(session: AnySession, walk: Walkthrough, _: str) -> list[Event]:
    step = _own_mistake(session, walk) if walk.step == SUMMARY else walk.step
    trial = session.trial = Trial(walk.in_full, step, walk.match)
    walk.step = step
    walk.reveal(step)
    return [Show.REVIEW, Board(trial.match), trial.task, Narration(["Type your move, or give up."])]


def _match_then(walk: Walkthrough) -> AnyMatch:
    if walk.step == SUMMARY:
        raise Refusal("Go to a move first, such as the next mistake.")
    return walk.match_then


def _play_on(session: AnySession, walk: Walkthrough, _: str) -> list[Event]:
    match, party = session.match, session.party
    if (branch := _match_then(walk)).position.over:
        raise Refusal("The game is over here. Go back to a move to play on from it.")
    has_guests = party and any(map(party.holds, range(len(match.seats))))
    if has_guests and match.worth_keeping and not match.position.over:
        raise Refusal("A guest is still playing this game. Play on once it is over.")
    notice = session.begin(branch := walk.match.played_on(branch))
    words = "Playing on from there, as a new game that is not ranked."
    return [f"Playing on, unranked. {notice}" if notice else words, Board(branch)]


def _step(
    name: str, run: Callable[[AnySession, Walkthrough, Any], Result], usage: str
) -> AnyAction:
    return Action(
        name,
        lambda session, argument: run(session, session.review, argument),
        usage=usage,
        applies=lambda session: session.review,
        unless=lambda session: "" if session.review.is_judged else "The moves are being judged.",
        by=By.ANYONE,
        spoils_a_try=True,
    )


_ACTIONS: list[AnyAction] = [
    _step("go", _go, "").but(typed=False),
    _step("next", lambda _, walk, __: _to_move(walk, walk.step + 1), "next goes on a move."),
    _step("back", lambda _, walk, __: _to_move(walk, walk.step - 1), "back goes back a move."),
    _step("mistake", _mistake, "mistake goes on to the next mistake.").but(words=("next mistake",)),
    _step("try", _try_again, "try again, at a mistake, lets you look for a better move.").but(
        words=("try again", "retry")
    ),
    _step("better", _better, "better, at a mistake, says what the better move was."),
    _step(
        "workings",
        lambda _, walk, __: commentary.workings(walk.review, aloud=True),
        "workings says how the score is made up.",
    ),
    _step(
        "position",
        lambda _, walk, __: Board(_match_then(walk)),
        "position says how things stood before that move.",
    ),
    _step("play", _play_on, "play plays on from there, as a new, unranked game.").but(by=By.HOST),
    Action(
        "give up",
        lambda session, _: session.end_trial() or "Back in the review.",
        keys=(keys.ESCAPE, "Q", keys.F4),
        label="Back to the review",
        usage="give up goes back to the review.",
        applies=lambda session: session.trial,
        by=By.ANYONE,
    ),
]

"""What the room may see and hear. No other module decides that.

A room with a board of its own does not see the host's screen, which is then private. It learns of
a claim only when the host shows it.
"""

from collections.abc import Iterator
from contextlib import suppress

from thsdos.front.session.events import Announcement, Event, Show
from thsdos.games.robin import verdicts, wording
from thsdos.games.robin.bingo.calls import Call
from thsdos.games.robin.bingo.moves import Claim, Judging, Mending, Move
from thsdos.games.robin.bingo.wins import Win
from thsdos.games.robin.match import RobinMatch
from thsdos.pc.refusal import Refusal

CHIME = [(1319, 0.12), (1047, 0.25)]


def announced(match: RobinMatch, words: str) -> Announcement:
    return Announcement(words, words if match.state.speak else "", match.state.slow_voice)


def on_the_hosts_screen(match: RobinMatch) -> RobinMatch:
    return match if match.state.private else match.for_the_room()


def has_unshown_winners(match: RobinMatch) -> bool:
    heard = match.for_the_room().position.stage_winners
    return match.state.private and heard.places != match.position.stage_winners.places


def knows_of(match: RobinMatch, win: Win) -> bool:
    """Whether the room is to hear of a change to it: it is on show, or is known to have won."""
    state, room = match.state, match.for_the_room().position
    if not state.private or room.rulings.winners(win.pattern).places >> win.place & 1:
        return True
    with suppress(Refusal):  # a false claim's card may have been put out of play
        return bool(state.shown) and verdicts.judge(match, state.shown).win == win
    return False


def winners_as_heard(match: RobinMatch) -> str:
    return wording.won_by(room := match.for_the_room().position, room.stage.pattern)


def of_a_call(match: RobinMatch) -> Announcement:
    state, now = match.state, match.for_the_room().position
    call, jackpot = wording.call_in_words(match, pause=","), wording.jackpot_news(now)
    again = now.kind.named(now.called[-1], state.letters) if state.twice else ""
    spoken = ". ".join(filter(None, [call[0].upper() + call[1:], again, jackpot]))
    words = f"{wording.latest_call(match)} {jackpot}".strip()
    return Announcement(words, spoken * state.speak, state.slow_voice, CHIME * state.chime)


def of_a_check(match: RobinMatch, verdict: verdicts.ClaimCheck, is_new: bool) -> Iterator[Event]:
    if not match.state.private:
        yield from of_a_verdict(match, verdict, is_new)


def of_a_verdict(match: RobinMatch, verdict: verdicts.ClaimCheck, is_new: bool) -> Iterator[Event]:
    if not verdict.win:
        yield announced(match, wording.not_a_winner(verdict.who))
        return
    yield of_a_ruling(match, verdict.win)
    if is_new and verdict.win.awarded:
        yield Show.WIN


def of_a_ruling(match: RobinMatch, win: Win, lead: str = "") -> Announcement:
    """The room learns with it how all the claims stand, so that it never hears a wrong share."""
    now, heard = match.position, match.for_the_room().position.rulings.winners(win.pattern)
    match.tell_the_room()
    words = lead + wording.standing(now.kind, win)
    others = now.rulings.winners(win.pattern).without(win)
    # However many they are, winners that are news to the room are named.
    most = len(others) if others.places & ~heard.places else wording.MOST_NAMED
    if not win.awarded:
        return announced(match, f"{words} {wording.won_by(now, win.pattern, most) or 'Play on.'}")
    tie = f" It is a tie with {wording.holders(now.kind, others, most)}." if others else ""
    prize = f" The prize is {wording.prize_shared(win)}" if win.prize else ""
    return announced(match, words + tie + prize)


def of_a_mending(match: RobinMatch, words: str) -> Announcement:
    """A winner that the room knows of is never left standing wrongly. Other claims stay private."""
    now, room = match.position, match.for_the_room().position
    is_unheard = match.state.private and not any(win.awarded for win in room.wins)
    if is_unheard or not wording.changes(match.positions[-2], now):
        return announced(match, words)
    match.tell_the_room()
    winners = (wording.won_by(now, stage.pattern) for stage in now.stages)
    last = "" if now.stage_winners else f"Nobody has won {now.stage.pattern}. Play on."
    return announced(match, " ".join(filter(None, [words, *winners, last])))


def of_an_undo(match: RobinMatch, move: Move, heard: str) -> Announcement | None:
    """`heard` is who the winners were before it."""
    words, winners = wording.taken_back(match, move), winners_as_heard(match)
    if isinstance(move, Call):
        ball = match.position.kind.named(move.number, match.state.letters)
        words = f"{ball} is withdrawn. Do not mark it."
    elif isinstance(move, Judging):
        if match.state.private and winners == heard:
            return None
        if isinstance(move, Claim) or winners != heard:
            words = f"{words} {winners}".strip()
    elif isinstance(move, Mending) and winners != heard:
        words = f"{words} {winners}".strip()
    return announced(match, words)

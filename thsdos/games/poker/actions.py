"""All that a player of Poker Solitaire can ask for."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from thsdos.engine.match import Advice, played_out
from thsdos.engine.seats import checked_name
from thsdos.front.session import shared_actions as shared
from thsdos.front.session.actions import Action, By, Question
from thsdos.front.session.events import Event, Moved, Narration, Thought
from thsdos.front.session.session import Session, Table
from thsdos.front.startup import daily
from thsdos.front.startup.daily import NEXT_PERSON
from thsdos.front.startup.options import Sound
from thsdos.games.poker import top_ten, wording
from thsdos.games.poker.cards import POINTS
from thsdos.games.poker.match import PokerMatch, computers_try
from thsdos.games.poker.notation import names_a_space, read_put, read_rules, read_swap
from thsdos.games.poker.records import Records
from thsdos.games.poker.rules import DISCARD, Plain, Put, Settings
from thsdos.pc import keys
from thsdos.pc.disk import writing
from thsdos.pc.errands import Stop
from thsdos.pc.refusal import Refusal
from thsdos.pc.text import spoken

PokerSession = Session[PokerMatch]


def _swapping(session: PokerSession) -> bool:
    return session.match.settings.swapping


def _placing(session: PokerSession) -> bool:
    return not _swapping(session)


def _done(session: PokerSession, _: str) -> Moved | None:
    if session.trial:
        session.play(Plain.DONE)
        return None
    Records(session).accept_result()
    return Moved(Plain.DONE)


def _is_next(session: PokerSession, action: str) -> bool:
    deal = session.match.position
    is_between_cards = _placing(session) and not (deal.over or deal.face_up)
    return is_between_cards and action == ("done" if deal.full else "turn")


def _why_no_hint(session: PokerSession) -> str:
    deal = session.match.position
    if deal.over:
        return "This deal is over."
    return "" if deal.face_up or deal.settings.swapping else "A hint needs a card face up."


def _before_a_hint(session: PokerSession, aloud: bool) -> Iterator[Question]:
    yield from shared.HINT.ask_first(session, aloud) or ()
    if not (session.match.is_daily or session.match.why_unranked):
        lines = ["After a hint, this deal cannot enter the top ten.", "Take the hint?"]
        yield Question(lines, only_for_keys=True)


def _hint(session: PokerSession, aloud: bool) -> Thought:
    deal = session.match.position
    session.match.state.hinted = True

    def think(stop: Stop) -> Advice:
        from thsdos.games.poker.computer.hints import hint, hinted_move

        return Advice(hint(deal, aloud), hinted_move(deal))

    return Thought(think)


def _line(first: int, session: PokerSession, number: str) -> str:
    if number not in list("12345"):
        raise Refusal("Rows and columns run from 1 to 5.")
    return wording.cards_in(session.match.position, first + int(number) - 1)


def _points(session: PokerSession, _: str) -> list[str]:
    return [f"{hand.value}: {n}." for hand, n in POINTS[session.match.settings.scoring].items()]


def _switch(session: PokerSession, command: str, field: str, word: str) -> bool:
    if word.lower() not in ("on", "off"):
        raise Refusal(f"Type {command} on, or {command} off.")
    session.match.choose({field: (on := word.lower() == "on")})
    return on


def _unseen(session: PokerSession, word: str) -> list[str]:
    if not word:
        return wording.unseen(session.match.position)
    if _switch(session, "unseen", "unseen", word):
        return ["Each card will come with a count of those like it that are not yet seen."]
    return ["The unseen cards will not be counted."]


def _auto(session: PokerSession, word: str) -> str:
    on = _switch(session, "auto", "auto_turn", word)
    return "Cards turn up by themselves, with no undo." if on else "You turn up the cards."


def _rules(session: PokerSession, changes: dict[str, Any]) -> list[Event]:
    match = session.match.choose(changes) if changes else None
    notice, news = (session.begin(match), "A new game.") if match else ("", "")
    return [notice, Narration([news, wording.rules(session.match.settings)])]


def _top(session: PokerSession, words: str) -> list[str]:
    records, typed = Records(session), words.lower().split()
    everywhere, named = (
        "all" in typed,
        read_rules(" ".join(word for word in typed if word != "all")),
    )
    own = records.own_list
    rules = Settings.usual(named.get("scoring", own.scoring), named.get("variation", own.variation))
    entries = records.top_ten(rules, everywhere)
    title = "The top ten" if rules == Settings() else f"The top ten ({rules.name})"
    title += f", {records.source(rules, everywhere)}"
    return [
        f"{title}:" if entries else f"{title}, is empty.",
        *(
            f"{n}. {one.name}, {spoken(one.score)}, on {one.date}."
            for n, one in enumerate(entries, 1)
        ),
        *daily.result_lines(session),
    ]


def _why_no_name(session: PokerSession) -> str:
    return "" if session.match.state.naming else "No score is waiting for a name."


def _name(session: PokerSession, name: str) -> None:
    with writing(top_ten.NAME):
        Records(session).enter_name(checked_name(name, top_ten.NAME_LIMIT))


def _leave_out(session: PokerSession, _: str) -> None:
    session.match.state.naming, session.match.state.left_out = False, True


def _why_no_rival(session: PokerSession) -> str:
    over = session.match.position.over
    return "" if over else "The computer tries the same cards once the deal is over."


def _rival(session: PokerSession, _: str) -> list[str]:
    match = session.match
    rival = played_out(computers_try(match.settings, match.seed)).position
    return ["The computer's grid:", *wording.grid(rival), wording.comparison(rival, match.position)]


def _replay(session: PokerSession, _: str) -> list[str]:
    return [session.begin(session.match.again()), "The same cards again, for practice."]


def _sound(session: PokerSession, _: str) -> None:
    speaker, state = session.speaker, session.match.state
    if session.options.sound == Sound.OFF:
        raise Refusal("Sound was turned off on the command line.")
    speaker.muted = state.muted = not state.muted
    speaker.hush()


def _sound_label(session: PokerSession) -> str:
    if session.match.position.over and _swapping(session):
        return "Sound"  # the bar is full
    is_off = session.options.sound == Sound.OFF or session.match.state.muted
    return "Sound off" if is_off else "Sound on " if session.speaker.can_play else "Bell on  "


PokerAction = Action[PokerSession]
DONE: PokerAction = Action(
    "done",
    _done,
    keys=("D",),
    label=lambda session: shared.until_over("Done")(session) if _swapping(session) else "",
    words=("you are done",),
    on_empty_line=partial(_is_next, action="done"),
    usage="done accepts a full grid.",
    by=By.PLAYER_TO_MOVE,
)
REPLAY: PokerAction = Action(
    "replay",
    _replay,
    keys=("R",),
    label=shared.once_over("Replay"),
    usage="replay, after a deal, gives you the same cards again.",
)
RIVAL: PokerAction = Action(
    "computer",
    _rival,
    keys=("C",),
    label=lambda session: shared.once_over("Computer")(session) if _swapping(session) else "",
    usage="computer, after a deal, plays the same cards.",
    unless=_why_no_rival,
)
RULES: PokerAction = Action(
    "rules",
    _rules,
    read=lambda _, words: read_rules(words),
    keys=("O",),
    label=shared.once_over("Options"),
    usage="rules says the rules. rules american 1 chooses a scoring and a variation, 0 to 2.",
)
ACTIONS: Table[PokerMatch] = [
    Action(
        "turn",
        lambda session, _: session.play(Plain.TURN),
        keys=(keys.SPACE, "P", "0", keys.RIGHT_CLICK),
        label=shared.until_over("Turn"),
        on_empty_line=partial(_is_next, action="turn"),
        usage="turn, or an empty line, turns up a card. On a full grid an empty line accepts.",
        applies=_placing,
        by=By.PLAYER_TO_MOVE,
    ),
    Action(
        "place",
        shared.play,
        read=lambda session, line: read_put(line, session.match.position),
        keys=(keys.ENTER,),
        words=("put",),
        bare=names_a_space,
        usage="Two digits place the card: 23 is row 2, column 3.",
        applies=_placing,
        by=By.PLAYER_TO_MOVE,
    ),
    Action(
        "discard",
        lambda session, _: session.play(Put(DISCARD)),
        keys=("D",),
        label=lambda session: (
            shared.until_over("Discard")(session) if session.match.settings.discards else ""
        ),
        words=("a discard",),
        usage="discard throws the card away.",
        applies=_placing,
        by=By.PLAYER_TO_MOVE,
    ),
    Action(
        "swap",
        shared.play,
        read=lambda session, line: read_swap(line, session.match.position),
        keys=(keys.ENTER, keys.SPACE),
        label=shared.until_over("Pick"),
        words=("place", "put"),
        bare=names_a_space,
        usage="swap 23 41, or the two spaces alone, swaps row 2, column 3 with row 4, column 1.",
        applies=_swapping,
        by=By.PLAYER_TO_MOVE,
    ),
    DONE,
    Action("row", partial(_line, 0), usage="row 2 says that row.", by=By.ANYONE),
    Action("column", partial(_line, 5), usage="column 3 says that column.", by=By.ANYONE),
    Action(
        "free",
        lambda session, _: wording.open_spaces(session.match.position),
        words=("free spaces", "spaces", "empty", "open"),
        usage="free says the spaces where the card may go.",
        applies=_placing,
        by=By.ANYONE,
    ),
    Action("points", _points, usage="points says what each hand scores.", by=By.ANYONE),
    Action(
        "unseen",
        _unseen,
        usage="unseen says the cards not yet seen. unseen on, or off, counts them at each card.",
    ),
    Action("auto", _auto, usage="auto on, or off, turns cards up for you, with no undo."),
    shared.BOARD,
    shared.UNDO.but(label=shared.until_over("Undo"), at_once=False),
    shared.HINT.but(run=_hint, read=lambda *_: True, unless=_why_no_hint, ask_first=_before_a_hint),
    shared.NEW.but(ask_first=shared.would_leave("Leave this deal and start a new one?")),
    REPLAY,
    shared.REVIEW,
    RIVAL,
    RULES,
    Action(
        "top",
        _top,
        keys=("T",),
        label="Top ten",
        usage="top says the top ten, top all that of every folder, and top american 1 another.",
    ),
    Action(
        "name",
        _name,
        takes_names=True,
        usage=lambda session: "" if _why_no_name(session) else "name Ann enters the top ten.",
        unless=_why_no_name,
    ),
    Action(
        "leave out",
        _leave_out,
        typed=False,
        unless=_why_no_name,
        ask_first=lambda *_: [
            Question(["Leave this score out of the top ten?"], only_for_keys=True)
        ],
    ),
    Action("sound", _sound, keys=("S",), label=_sound_label, typed=False),
    shared.OTHER_VIEW.but(
        label="", unless=lambda _: "This game has one screen, so there is no other to show."
    ),
    NEXT_PERSON,
    shared.HELP.but(keys=(*shared.HELP.keys, "H")),
    shared.QUIT.but(ask_first=shared.would_leave("Quit?", "The deal is kept for next time.")),
]

"""All that the host of ROBIN can ask for, with the tables of the other modules here."""

from collections.abc import Iterator

from thsdos.front.session import shared_actions as shared
from thsdos.front.session.actions import Action, Question
from thsdos.front.session.events import Announcement, Event, Narration, Result, Sentence, Tip
from thsdos.front.session.session import Table
from thsdos.front.startup.game import nothing_to_review
from thsdos.games.robin import audience, wording
from thsdos.games.robin.actions import speech
from thsdos.games.robin.actions.calling import CALLING, switch_the_interval
from thsdos.games.robin.actions.card_actions import CARDS, WINNERS
from thsdos.games.robin.actions.checking import JUDGING
from thsdos.games.robin.actions.common import (
    GAME_KEYS,
    MORE_KEYS,
    RobinSession,
    on_or_off,
    switched,
)
from thsdos.games.robin.actions.mending import MENDING
from thsdos.games.robin.actions.sharing import SHARING, minding_the_room, why_not_go_on
from thsdos.games.robin.bingo.kinds import KINDS
from thsdos.games.robin.bingo.moves import PlayFor, PlayWith
from thsdos.games.robin.bingo.patterns import Pattern
from thsdos.games.robin.match import RobinMatch
from thsdos.games.robin.notation import read_balls
from thsdos.games.robin.paper import record
from thsdos.games.robin.programme.changes import take_up_changes
from thsdos.games.robin.wording import no_win_yet, unused_letters
from thsdos.pc.refusal import Refusal

_A_LINE = 15  # names of patterns


def _announce_the_game(match: RobinMatch) -> Announcement:
    words = f"A new game. {wording.game_in_play(match)}"
    return audience.announced(match, wording.interval(match) if match.state.interval else words)


def _play_for(session: RobinSession, move: PlayFor) -> list[Event]:
    session.play(move)
    news = audience.announced(session.match, wording.playing_for(session.match.position))
    return [news, *wording.stage_in_play(session.match)]


def _other_balls(session: RobinSession) -> int:
    return next(balls for balls in KINDS if balls != session.match.position.kind.balls)


def _balls(session: RobinSession, text: str) -> list[Event]:
    balls = read_balls(text) if text else _other_balls(session)
    if balls != session.match.position.kind.balls:
        session.play(PlayWith(balls))
    words = f"This is {balls}-ball bingo."
    return [audience.announced(session.match, words), words]


def _leaving(ask_first: shared.Asking) -> shared.Asking:
    return lambda session, given: minding_the_room(session, ask_first(session, given))


def _would_leave_a_prize(session: RobinSession, pattern: Pattern | None) -> Iterator[Question]:
    now = session.match.position
    others = [stage.pattern for stage in now.stages if stage != now.stage]
    if pattern and pattern.name != now.stage.pattern:
        unwon = Question([no_win_yet(now, now.stage), f"Go on to {pattern.name}?"])
        yield from minding_the_room(session, [unwon] * (pattern.name in others and now.prize_unwon))


def _pattern(session: RobinSession, pattern: Pattern | None) -> Result:
    match, now = session.match, session.match.position
    if pattern and pattern.name != now.stage.pattern:
        return _play_for(session, PlayFor(pattern.name))
    described = [] if pattern else now.kind.pattern_in_words(now.pattern, match.state.letters)
    return [*wording.stage_in_play(match), *described]


def _read_pattern(session: RobinSession, name: str) -> Pattern | None:
    return session.match.position.patterns.find(name) if name else None


def _patterns(session: RobinSession, _: str) -> list[str]:
    names = [pattern.name for pattern in session.match.position.patterns.all]
    return [", ".join(names[n : n + _A_LINE]) + "." for n in range(0, len(names), _A_LINE)]


def _skip(session: RobinSession, word: str) -> str:
    state, unused = session.match.state, unused_letters(session.match)
    state.skip = switched(word, state.skip)
    if not state.skip:
        return "Every column is called."
    if unused:
        return f"No number under {unused} will be called."
    return "This pattern uses every column. When one does not, its empty columns will be left out."


def _cage(session: RobinSession, word: str) -> Sentence:
    state = session.match.state
    state.cage = switched(word, state.cage)
    return (
        "Type each ball's number, then Enter." if state.cage else Tip("", "call", "calls a number.")
    )


def _before_going_on(session: RobinSession, _: str) -> Iterator[Question]:
    now = session.match.position
    if session.match.state.interval:
        return
    if not (stage := now.next_stage):
        yield Question(wording.before_the_next_game(now), only_for_keys=bool(now.stage_winners))
    elif now.prize_unwon:
        yield Question([no_win_yet(now, now.stage), f"Go on to {stage.pattern}?"])


def _go_on(session: RobinSession, _: str) -> Result:
    match = session.match
    if match.state.interval:
        return switch_the_interval(session, "off")
    if stage := match.position.next_stage:
        return _play_for(session, PlayFor(stage.pattern, going_on=True))
    changed = take_up_changes(match)
    session.play(match.next_game())
    return [_announce_the_game(match), changed]


def _go_on_label(session: RobinSession) -> str:
    stage = session.match.position.next_stage
    return "Next game" if not stage else "Next prize" if stage.prizes_from() else "Go on"


def _before_a_new_game(session: RobinSession, _: str) -> Iterator[Question]:
    now = session.match.position
    if now.finished:
        promised = now.plan and now.stages_to_win
        yield Question(wording.before_the_next_game(now), only_for_keys=not promised)
    else:
        yield Question(["Start this game over, with every ball back?"], only_for_keys=True)


def _new(session: RobinSession, _: str) -> Iterator[Event]:
    """A lone game is left for `--resume`, as in the other programs. An evening keeps one log."""
    match, now = session.match, session.match.position
    if is_lone := not (now.finished or now.number > 1 or match.in_an_evening):
        yield session.begin(match.successor())
    else:
        yield take_up_changes(match)
        session.play(match.next_game(same_again=not now.finished))
    yield _announce_the_game(session.match)
    if not session.match.state.interval:
        yield Narration(["A new game."])
    if now.called and not (is_lone or now.finished):
        yield Tip("", "undo", "brings back the game that you left.")


def _before_quitting(session: RobinSession, _: str) -> Iterator[Question]:
    match, lines = session.match, list[Sentence]()
    if match.position.all_played:
        lines = [Tip("All is played.", "print record", "prints the record, if you stay.")]
    elif match.worth_resuming or session.party:
        lines = ["Everything is kept, to be resumed."]
    if session.party and session.quitting_ends_the_links:
        lines.append("The guests' links and cards will end.")
    trouble = session.on_leaving("")
    yield Question([*([trouble] if trouble else lines), "Quit?"], only_for_keys=True)


def _quit(session: RobinSession, _: str) -> None:
    if session.match.position.all_played:
        session.keeper.put_away()
    session.quit()


def _programme(session: RobinSession, _: str) -> list[str]:
    if not session.match.settings.programme:
        raise Refusal("There is no programme. Start with robin --programme FILE.")
    return [take_up_changes(session.match), *wording.programme(session.match.position)]


def _other_screen(session: RobinSession, _: str) -> None:
    """For this evening only, where `OTHER_VIEW` is remembered."""
    session.match.state.modern = not session.match.state.modern


ACTIONS: Table[RobinMatch] = [
    *CALLING,
    *speech.SPEECH,
    *JUDGING,
    WINNERS,
    Action(
        "pattern",
        _pattern,
        read=_read_pattern,
        keys=("P",),
        label="Pattern",
        group=GAME_KEYS,
        usage="pattern describes it; pattern kite changes it.",
        unless=why_not_go_on,
        ask_first=_would_leave_a_prize,
    ),
    Action("patterns", _patterns, usage="patterns lists them all."),
    Action(
        "next",
        _go_on,
        keys=("G",),
        label=_go_on_label,
        group=GAME_KEYS,
        usage="next goes on to the next prize or game.",
        unless=why_not_go_on,
        ask_first=_leaving(_before_going_on),
    ),
    shared.NEW.but(
        run=_new,
        keys=("S",),  # N calls a number, as it did in 1988
        keys_1988=("S",),
        label="New game",
        group=GAME_KEYS,
        unless=why_not_go_on,
        ask_first=_leaving(_before_a_new_game),
    ),
    Action("more", keys=("M",), label="More", group=GAME_KEYS, typed=False),
    *MENDING,
    *CARDS,
    *SHARING,
    Action(
        "skip",
        _skip,
        keys=("K",),
        label=lambda session: (
            "Leave out the columns that the pattern does not use: "
            + on_or_off(session.match.state.skip)
        ),
        group=MORE_KEYS,
        usage="skip on, or off, leaves out the pattern's empty columns.",
    ),
    Action(
        "cage",
        _cage,
        keys=("H",),
        label=lambda session: (
            f"Draw real balls by hand, from a cage: {on_or_off(session.match.state.cage)}"
        ),
        group=MORE_KEYS,
        usage="cage on, or off, is for drawing real balls.",
    ),
    Action(
        "balls",
        _balls,
        keys=("Z",),
        label=lambda session: f"Change to {_other_balls(session)}-ball bingo",
        group=MORE_KEYS,
        usage="balls 90, or balls 75, changes the kind of bingo before a game's first call.",
    ),
    Action("programme", _programme, usage="programme lists the games."),
    Action(
        "record",
        lambda session, _: [line.strip() for line in record.record_lines(session.match)],
        usage="record says the evening's record.",
    ),
    Action(
        "print record",
        lambda _, printout: printout,
        read=lambda session, _: record.printed_record(session.match),
        keys=("E",),
        label="Print the evening's record",
        group=MORE_KEYS,
        usage="print record prints the evening's record.",
        ask_first=shared.would_replace_a_file,
    ),
    shared.BOARD,
    shared.HINT.but(
        usage="", keys=(), keys_1988=(), unless=lambda _: "Bingo is all luck, so there is no hint."
    ),
    shared.REVIEW.but(
        label="", usage="", unless=lambda session: nothing_to_review(session.game.title)
    ),
    Action(
        "big board",
        _other_screen,
        keys=("B",),
        keys_1988=("B",),
        label="Go to the 1988 screen",
        group=MORE_KEYS,
        typed=False,
        unless=shared.OTHER_VIEW.unless,
    ),
    shared.OTHER_VIEW.but(label=""),
    shared.HELP,
    shared.QUIT.but(run=_quit, group=GAME_KEYS, ask_first=_leaving(_before_quitting)),
]

"""All that the host of ROBIN can ask for, with the tables of `calling`, `judging` and the rest."""

from collections.abc import Iterator

from thsdos.front.session.actions import (
    IN_LINES,
    OUR_VIEWS,
    SCREENS,
    Action,
    Question,
    Said,
    Weight,
)
from thsdos.front.session.session import Table
from thsdos.front.session.shared_actions import (
    BOARD,
    HELP,
    HINT,
    NEW,
    OTHER_VIEW,
    QUIT,
    REVIEW,
    Asking,
    would_replace_a_file,
)
from thsdos.front.startup.game import nothing_to_review
from thsdos.front.startup.options import ViewName
from thsdos.games.robin import reports, wording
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
from thsdos.games.robin.actions.sharing import SHARING, minding_the_room, why_not_go_on
from thsdos.games.robin.bingo.kinds import KINDS
from thsdos.games.robin.bingo.moves import PlayFor, PlayWith
from thsdos.games.robin.bingo.patterns import Pattern
from thsdos.games.robin.match import RobinMatch
from thsdos.games.robin.notation import read_balls
from thsdos.games.robin.wording import no_win_yet, unused_letters
from thsdos.pc.refusal import Refusal

_A_LINE = 15  # names of patterns


def _announce_the_game(session: RobinSession) -> None:
    match = session.match
    if match.state.interval:
        speech.speak(session, wording.interval(match))
    elif match.state.speak or session.party:
        speech.speak(session, f"A new game. {wording.game_in_play(match)}")


def _play_for(session: RobinSession, move: PlayFor) -> None:
    session.play(move)
    speech.speak(session, wording.playing_for(session.match.position))


def _other_balls(session: RobinSession) -> int:
    return next(balls for balls in KINDS if balls != session.match.position.kind.balls)


def _balls(session: RobinSession, text: str) -> str:
    balls = read_balls(text) if text else _other_balls(session)
    if balls != session.match.position.kind.balls:
        session.play(PlayWith(balls))
    speech.speak(session, words := f"This is {balls}-ball bingo.")
    return words


def _stage(session: RobinSession) -> list[str]:
    return wording.stage_in_play(session.match, session.how_to("skip"))


def _leaving(ask_first: Asking) -> Asking:
    return lambda session, given: minding_the_room(session, ask_first(session, given))


def _would_leave_a_prize(session: RobinSession, pattern: Pattern | None) -> Iterator[Question]:
    now = session.match.position
    others = [stage.pattern for stage in now.stages if stage != now.stage]
    if pattern and pattern.name != now.stage.pattern:
        unwon = Question(Weight.ADVICE, [no_win_yet(now, now.stage), f"Go on to {pattern.name}?"])
        yield from minding_the_room(session, [unwon] * (pattern.name in others and now.prize_unwon))


def _pattern(session: RobinSession, pattern: Pattern | None) -> list[str]:
    now = session.match.position
    if not pattern:
        return _stage(session) + now.kind.pattern_in_words(now.pattern, session.match.state.letters)
    if pattern.name != now.stage.pattern:
        _play_for(session, PlayFor(pattern.name))
    return _stage(session)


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


def _cage(session: RobinSession, word: str) -> str:
    state = session.match.state
    state.cage = switched(word, state.cage)
    if session.view.name == ViewName.LINES:
        return "Type each ball's number." if state.cage else "An empty line calls a number."
    return "Type each ball, then Enter." if state.cage else "Space calls a number."


def _ask_about_the_next_game(session: RobinSession, weight: Weight) -> Question:
    how_to_print = session.how_to("print record")
    return Question(weight, wording.before_the_next_game(session.match.position, how_to_print))


def _before_going_on(session: RobinSession, _: str) -> Iterator[Question]:
    now = session.match.position
    if session.match.state.interval:
        return
    if not (stage := now.next_stage):
        unwon = Weight.ADVICE if now.stage_claims else Weight.NEEDS_YES
        yield _ask_about_the_next_game(session, Weight.SLIP if now.stage_winners else unwon)
    elif now.prize_unwon:
        yield Question(Weight.ADVICE, [no_win_yet(now, now.stage), f"Go on to {stage.pattern}?"])


def _go_on(session: RobinSession, _: str) -> list[str]:
    match = session.match
    if match.state.interval:
        return switch_the_interval(session, "off")
    if stage := match.position.next_stage:
        _play_for(session, PlayFor(stage.pattern, going_on=True))
        return _stage(session)
    session.play(match.next_game())
    _announce_the_game(session)
    return []


def _go_on_label(session: RobinSession) -> str:
    stage = session.match.position.next_stage
    return "Next game" if not stage else "Next prize" if stage.prizes_from() else "Go on"


def _before_a_new_game(session: RobinSession, _: str) -> Iterator[Question]:
    now = session.match.position
    if now.finished:
        promised = now.plan and now.stages_to_win
        yield _ask_about_the_next_game(session, Weight.ADVICE if promised else Weight.SLIP)
    else:
        yield Question(Weight.SLIP, ["Start this game over, with every ball back?"])


def _new(session: RobinSession, _: str) -> Said:
    """A lone game is left for `--resume`, as in the other programs. An evening keeps one log."""
    match, now = session.match, session.match.position
    if not (now.finished or now.number > 1 or match.in_an_evening):
        said = NEW.run(session, "")
        _announce_the_game(session)
        return said
    session.play(match.next_game(same_again=not now.finished))
    _announce_the_game(session)
    if match.state.interval:
        return None
    if now.finished or not now.called or session.view.name == ViewName.CLASSIC:
        return "A new game." if session.view.name == ViewName.LINES else None
    return f"A new game. {session.how_to('undo')} brings back the one that you left."


def _before_quitting(session: RobinSession, _: str) -> Iterator[Question]:
    match, lines = session.match, []
    if match.position.all_played:
        lines = [f"All is played. {session.how_to('print record')} prints the record, if you stay."]
    elif match.worth_resuming or session.party:
        lines = ["Everything is kept, to be resumed."]
    if session.party and session.quitting_ends_the_links:
        lines.append("The guests' links and cards will end.")
    yield Question(Weight.SLIP, [*filter(None, [session.on_leaving(" ".join(lines))]), "Quit?"])


def _quit(session: RobinSession, _: str) -> None:
    if session.match.position.all_played:
        session.keeper.put_away()
    session.quit()


def _programme(session: RobinSession, _: str) -> list[str]:
    if not session.match.settings.programme:
        raise Refusal("There is no programme. Start with robin --programme FILE.")
    return wording.programme(session.match.position)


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
        views=OUR_VIEWS,
        unless=why_not_go_on,
        ask_first=_would_leave_a_prize,
    ),
    Action("patterns", _patterns, usage="patterns lists them all.", views=IN_LINES),
    Action(
        "next",
        _go_on,
        keys=("G",),
        label=_go_on_label,
        group=GAME_KEYS,
        usage="next goes on to the next prize or game.",
        views=OUR_VIEWS,
        unless=why_not_go_on,
        ask_first=_leaving(_before_going_on),
    ),
    NEW.but(
        run=_new,
        keys=("S",),  # N calls a number, as it did in 1988
        keys_1988=("S",),
        label="New game",
        group=GAME_KEYS,
        unless=why_not_go_on,
        ask_first=_leaving(_before_a_new_game),
    ),
    Action("more", keys=("M",), label="More", group=GAME_KEYS, views=[ViewName.MODERN]),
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
        views=OUR_VIEWS,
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
        views=OUR_VIEWS,
    ),
    Action(
        "balls",
        _balls,
        keys=("Z",),
        label=lambda session: f"Change to {_other_balls(session)}-ball bingo",
        group=MORE_KEYS,
        usage="balls 90, or balls 75, changes the kind of bingo before a game's first call.",
        views=OUR_VIEWS,
    ),
    Action("programme", _programme, usage="programme lists the games.", views=IN_LINES),
    Action(
        "record",
        lambda session, _: [line.strip() for line in reports.record_lines(session.match)],
        usage="record says the evening's record.",
        views=IN_LINES,
    ),
    Action(
        "print record",
        lambda session, printout: session.view.print(printout),
        read=lambda session, _: reports.printed_record(session.match),
        keys=("E",),
        label="Print the evening's record",
        group=MORE_KEYS,
        usage="print record prints the evening's record.",
        views=OUR_VIEWS,
        ask_first=would_replace_a_file,
    ),
    BOARD,
    HINT.but(usage="", views=IN_LINES, unless=lambda _: "Bingo is all luck, so there is no hint."),
    REVIEW.but(label="", usage="", unless=lambda session: nothing_to_review(session.game.title)),
    Action(
        "big board",
        _other_screen,
        keys=("B",),
        keys_1988=("B",),
        label="Go to the 1988 screen",
        group=MORE_KEYS,
        views=SCREENS,
        unless=OTHER_VIEW.unless,
    ),
    OTHER_VIEW.but(label=""),
    HELP,
    QUIT.but(run=_quit, group=GAME_KEYS, ask_first=_leaving(_before_quitting)),
]

"""All that the host of ROBIN can ask for. Those that call numbers are in `calling`."""

from collections.abc import Iterator

from thsdos.front.actions import IN_LINES, OUR_VIEWS, SCREENS, Action, Question, Said, Weight
from thsdos.front.game import nothing_to_review
from thsdos.front.options import ViewName
from thsdos.front.resume import on_leaving
from thsdos.front.shared_actions import (
    BOARD,
    HELP,
    HINT,
    NEW,
    OTHER_VIEW,
    QUIT,
    REVIEW,
    would_replace_a_file,
)
from thsdos.front.sitting import Table
from thsdos.games.robin import claims, reports, wording
from thsdos.games.robin.calling import CALLING, RobinSitting, on_or_off, speak, switched
from thsdos.games.robin.cards import listed, read_cards
from thsdos.games.robin.evening import NextGame, PlayFor
from thsdos.games.robin.match import RobinMatch
from thsdos.games.robin.pattern_file import all_patterns, find_pattern
from thsdos.games.robin.patterns import Pattern
from thsdos.games.robin.printing import pages_of_cards
from thsdos.games.robin.wording import no_win_yet, unused_letters
from thsdos.pc.printing.printout import Printout
from thsdos.pc.refusal import Refusal

GAME_KEYS, MORE_KEYS = 1, 2  # groups: the big board's second bar, and its menu


def _check(sitting: RobinSitting, claim: str) -> list[str]:
    verdict = claims.judge(sitting.match, claim)
    said = [f"{verdict.words} {verdict.timing}".strip()]
    if not verdict.wins:
        return said
    if not sitting.match.position.has_won(verdict.claim):
        sitting.play(verdict.claim)
    speak(sitting, f"Card {verdict.card} wins" if verdict.card else "We have a winner")
    now = sitting.match.position
    if now.stage.prize:
        said.append(f"Prize: {now.stage.prize}")
    if now.settings.programme and now.all_played:
        said.append("That was the last prize. For the record on paper, type print record.")
    return said


def _require_cards(sitting: RobinSitting) -> None:
    if not sitting.match.state.cards:
        raise Refusal("First say which cards are in play, such as: cards 1-60")


def _cards(sitting: RobinSitting, cards: list[int] | None) -> str:
    state = sitting.match.state
    if cards is None:
        _require_cards(sitting)
    else:
        state.cards = listed(cards)
    return f"Cards in play: {state.cards or 'not known'}."


def _winners(sitting: RobinSitting, _: str) -> list[str]:
    _require_cards(sitting)
    return reports.winners(sitting.match)


def _away(sitting: RobinSitting, _: str) -> str:
    _require_cards(sitting)
    return f"{reports.one_away(sitting.match)}."


def _show_away(sitting: RobinSitting, word: str) -> None:
    sitting.match.state.one_away = switched(word, sitting.match.state.one_away)


def _stage(sitting: RobinSitting) -> list[str]:
    return wording.stage_in_play(sitting.match, sitting.how_to("skip"))


def _would_leave_a_prize(sitting: RobinSitting, pattern: Pattern | None) -> Iterator[Question]:
    now = sitting.match.position
    others = [stage.pattern for stage in now.stages if stage != now.stage]
    if pattern and pattern.name in others and now.prize_unwon:
        yield Question(Weight.ADVICE, [no_win_yet(now.stage), f"Go on to {pattern.name}?"])


def _pattern(sitting: RobinSitting, pattern: Pattern | None) -> list[str]:
    if not pattern:
        return _stage(sitting) + wording.pattern_by_rows(sitting.match)
    if pattern.name != sitting.match.position.stage.pattern:
        sitting.play(PlayFor(pattern.name))
    return _stage(sitting)


def _read_pattern(sitting: RobinSitting, name: str) -> Pattern | None:
    return find_pattern(name, sitting.match.settings.own_patterns) if name else None


def _patterns(sitting: RobinSitting, _: str) -> str:
    return ", ".join(one.name for one in all_patterns(sitting.match.settings.own_patterns)) + "."


def _skip(sitting: RobinSitting, word: str) -> str:
    state, unused = sitting.match.state, unused_letters(sitting.match)
    state.skip = switched(word, state.skip)
    if not state.skip:
        return "Every column is called."
    return (
        f"Skipping {unused}."
        if unused
        else "This pattern has none, but empty columns will be skipped."
    )


def _cage(sitting: RobinSitting, word: str) -> str:
    state = sitting.match.state
    state.cage = switched(word, state.cage)
    if sitting.view.name == ViewName.LINES:
        return "Type each ball's number." if state.cage else "An empty line calls a number."
    return "Type each ball, then Enter." if state.cage else "Space calls a number."


def _ask_about_the_next_game(sitting: RobinSitting, weight: Weight) -> Question:
    how_to_print = sitting.how_to("print record")
    return Question(weight, wording.before_the_next_game(sitting.match.position, how_to_print))


def _before_going_on(sitting: RobinSitting, _: str) -> Iterator[Question]:
    now = sitting.match.position
    if not (stage := now.next_stage):
        yield _ask_about_the_next_game(sitting, Weight.SLIP if now.stage_wins else Weight.NEEDS_YES)
    elif now.prize_unwon:
        yield Question(Weight.ADVICE, [no_win_yet(now.stage), f"Go on to {stage.pattern}?"])


def _go_on(sitting: RobinSitting, _: str) -> list[str]:
    match = sitting.match
    if stage := match.position.next_stage:
        sitting.play(PlayFor(stage.pattern, going_on=True))
        return _stage(sitting)
    sitting.play(NextGame(chance=match.state.chance_spent))
    return []


def _go_on_label(sitting: RobinSitting) -> str:
    stage = sitting.match.position.next_stage
    return "Next game" if not stage else "Next prize" if stage.prize else "Go on"


def _before_a_new_game(sitting: RobinSitting, _: str) -> Iterator[Question]:
    now = sitting.match.position
    if now.finished:
        promised = now.is_planned and now.stages_to_win
        yield _ask_about_the_next_game(sitting, Weight.ADVICE if promised else Weight.SLIP)
    else:
        yield Question(Weight.SLIP, [f"Start game {now.number} over, with every ball back?"])


def _new(sitting: RobinSitting, _: str) -> Said:
    """A lone game is left for `--resume`, as in the other programs. An evening keeps one log."""
    match, now = sitting.match, sitting.match.position
    if not (now.finished or now.number > 1 or match.in_an_evening):
        return NEW.run(sitting, "")
    sitting.play(NextGame(not now.finished, match.state.chance_spent))
    if now.finished or not now.called or sitting.view.name == ViewName.CLASSIC:
        return "A new game." if sitting.view.name == ViewName.LINES else None
    return f"A new game. {sitting.how_to('undo')} brings back the one that you left."


def _before_quitting(sitting: RobinSitting, _: str) -> Iterator[Question]:
    if sitting.match.position.all_played:
        fate = f"All is played. {sitting.how_to('print record')} prints the record, if you stay."
    else:
        kept = "Everything is kept, to be resumed." if sitting.match.worth_resuming else ""
        fate = on_leaving(sitting.keeper, kept)
    yield Question(Weight.SLIP, [fate, "Quit?"] if fate else ["Quit?"])


def _quit(sitting: RobinSitting, _: str) -> None:
    if sitting.match.position.all_played:
        sitting.keeper.put_away()
    sitting.quit()


def _programme(sitting: RobinSitting, _: str) -> list[str]:
    if not sitting.match.settings.programme:
        raise Refusal("There is no programme. Start with robin --programme FILE.")
    return wording.programme(sitting.match.position)


def _cards_to_print(sitting: RobinSitting, cards: str) -> Printout:
    if not cards:
        raise Refusal("Print what? Type print 12, print 1-60 or print record.")
    state = sitting.match.state
    return pages_of_cards(read_cards(cards), state.letters, state.title)


def _other_screen(sitting: RobinSitting, _: str) -> None:
    """For this evening only, where `OTHER_VIEW` is remembered."""
    sitting.match.state.modern = not sitting.match.state.modern


def _print(sitting: RobinSitting, printout: Printout) -> None:
    sitting.view.print(printout)


ACTIONS: Table[RobinMatch] = [
    *CALLING,
    Action(
        "check",
        _check,
        keys=("V",),
        keys_1988=("V",),
        label="Check",
        group=GAME_KEYS,
        usage="check 57 checks that card, or a list of numbers.",
    ),
    Action(
        "winners",
        _winners,
        keys=("W",),
        label="Winners",
        group=GAME_KEYS,
        usage="winners lists the cards that have won.",
        views=OUR_VIEWS,
    ),
    Action(
        "pattern",
        _pattern,
        read=_read_pattern,
        keys=("P",),
        label="Pattern",
        group=GAME_KEYS,
        usage="pattern describes it; pattern kite changes it.",
        views=OUR_VIEWS,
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
        ask_first=_before_going_on,
    ),
    NEW.but(
        run=_new,
        keys=("S",),  # N calls a number, as it did in 1988
        keys_1988=("S",),
        label="New game",
        group=GAME_KEYS,
        ask_first=_before_a_new_game,
    ),
    Action("more", keys=("M",), label="More", group=GAME_KEYS, views=[ViewName.MODERN]),
    Action(
        "cards",
        _cards,
        read=lambda _, text: read_cards(text) if text else None,
        keys=("I",),
        label=lambda sitting: f"The cards in play: {sitting.match.state.cards or 'not known'}",
        group=MORE_KEYS,
        usage="cards 1-60 says which cards are in play.",
        views=OUR_VIEWS,
    ),
    Action("away", _away, usage="away says how many are one number away.", views=IN_LINES),
    Action(
        "show away",
        _show_away,
        keys=("F",),
        label=lambda sitting: (
            f"Show how many cards are one away: {on_or_off(sitting.match.state.one_away)}"
        ),
        group=MORE_KEYS,
        views=[ViewName.MODERN],
    ),
    Action(
        "skip",
        _skip,
        keys=("K",),
        label=lambda sitting: (
            f"Skip the pattern's empty columns ({unused_letters(sitting.match) or 'none'}): "
            + on_or_off(sitting.match.state.skip)
        ),
        group=MORE_KEYS,
        usage="skip on, or off, leaves out the pattern's empty columns.",
        views=OUR_VIEWS,
    ),
    Action(
        "cage",
        _cage,
        keys=("H",),
        label=lambda sitting: (
            f"Draw real balls by hand, from a cage: {on_or_off(sitting.match.state.cage)}"
        ),
        group=MORE_KEYS,
        usage="cage on, or off, is for drawing real balls.",
        views=OUR_VIEWS,
    ),
    Action("programme", _programme, usage="programme lists the games.", views=IN_LINES),
    Action(
        "record",
        lambda sitting, _: [line.strip() for line in reports.record_lines(sitting.match)],
        usage="record says the evening's record.",
        views=IN_LINES,
    ),
    Action(
        "print",
        _print,
        read=_cards_to_print,
        keys=("C",),
        keys_1988=("C",),
        label="Print a card",
        group=MORE_KEYS,
        usage="print 12, or print 1-60, prints those cards.",
        ask_first=would_replace_a_file,
    ),
    Action(
        "print record",
        _print,
        read=lambda sitting, _: reports.printed_record(sitting.match),
        keys=("E",),
        label="Print the evening's record",
        group=MORE_KEYS,
        usage="print record prints the evening's record.",
        views=OUR_VIEWS,
        ask_first=would_replace_a_file,
    ),
    BOARD,
    HINT.but(usage="", views=IN_LINES, unless=lambda _: "Bingo is all luck, so there is no hint."),
    REVIEW.but(label="", usage="", unless=lambda sitting: nothing_to_review(sitting.game.title)),
    Action(
        "big board",
        _other_screen,
        keys=("B",),
        keys_1988=("B",),
        label="Go to the 1988 screen",
        group=MORE_KEYS,
        views=SCREENS,
    ),
    OTHER_VIEW.but(label=""),
    HELP,
    QUIT.but(run=_quit, group=GAME_KEYS, ask_first=_before_quitting),
]

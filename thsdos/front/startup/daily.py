"""The game of the day, in any view: its flags, who is playing it, and what came of it."""

from dataclasses import dataclass
from typing import Any

from thsdos.engine import daily
from thsdos.engine.history.days import Days, people
from thsdos.engine.match import AnyMatch
from thsdos.engine.saves import Saves
from thsdos.engine.seats import Seat, checked_name, same_person
from thsdos.engine.shelves import CURRENT, KEPT
from thsdos.front.session.actions import Action, AnyAction
from thsdos.front.session.events import Tip
from thsdos.front.session.session import AnySession
from thsdos.front.startup.flag_parser import Group, refusing
from thsdos.front.startup.options import Options
from thsdos.pc.refusal import Refusal

WHO = "Who is playing? Each person's first try counts."
MOST_NAMES = 9


def add_daily_flags(group: Group, what: str, names: str) -> None:
    group.add_argument(
        "--daily",
        nargs="?",
        const="today",
        type=refusing(daily.day_named),
        metavar="YYYY-MM-DD",
        help=f"today's {what}, the same for everyone, or an earlier day's",
    )
    group.add_argument(
        "--names",
        type=refusing(lambda text: [checked_name(name) for name in text.split(",")]),
        metavar=names,
        help="who is playing, for the screen and the history",
    )


@dataclass(eq=False, repr=False)
class DailyFlags:
    daily: int | None  # the day's seed
    names: list[str] | None

    @property
    def wants_a_new_match(self) -> bool:
        return self.daily is not None

    @property
    def only_name(self) -> str | None:
        if len(self.names or []) > 1:
            raise Refusal("this game is for one player, so give --names one name")
        return self.names[0] if self.names else None

    def require_daily_alone(self, options: Options, *flags: str) -> None:
        given = [flag for flag in flags if getattr(self, flag) is not None]
        if options.seed_chosen:
            raise Refusal("--daily takes the date for its seed, so --seed cannot go too")
        if given:
            raise Refusal(f"--daily is the same game for everyone, so --{given[0]} cannot go too")

    def par(self, day: int) -> int:
        """The computer's score."""
        raise NotImplementedError


def needs_a_name(session: AnySession) -> bool:
    return isinstance(session.game, DailyFlags) and session.game.names is None


def names_known(session: AnySession) -> dict[str, str]:
    """Each with how far they have got with this day's game."""
    match, keeper = session.match, session.keeper
    days, begun = Days(keeper.history, match.game), in_progress(keeper.saves, match.seed)

    def progress(name: str) -> str:
        if result := days.result(name, match.seed):
            return f"played: {result.words}"
        return "has begun" if same_person(name) in map(same_person, begun) else ""

    return {name: progress(name) for name in people(keeper.history, MOST_NAMES)}


def in_progress(saves: Saves[Any], day: int) -> list[str]:
    """Those who are in the middle of a try that will count."""
    tries = (match for match in saves.all_in_play() if match.is_daily and match.seed == day)
    return [match.names[0] for match in tries if not (match.result or match.why_unranked)]


def _hand_on(session: AnySession, name: str) -> None:
    session.game.next_person = session.match.seed, checked_name(name)
    session.quit()


NEXT_PERSON: AnyAction = Action(
    "next person",
    _hand_on,
    usage="next person, or next person Bob, opens this daily game for someone else.",
    applies=lambda session: session.match.is_daily and session.match.result,
    takes_names=True,
)
HAND_ON = Tip("", NEXT_PERSON.name, "lets someone else play it.")


def sit_down(session: AnySession, name: str | None) -> bool:
    """With no name, as the flags have it. True if that person's first try has been resumed."""
    keeper, new = session.keeper, session.match
    new.seats = new.seats if name is None else (Seat(name), *new.seats[1:])

    def is_the_first_try(match: AnyMatch) -> bool:
        is_theirs = same_person(match.names[0]) == same_person(new.names[0])
        return (
            is_theirs
            and match.seed == new.seed
            and match.state.daily
            and not match.state.seen_before
        )

    is_only_window = keeper.saves.reserve(new.game, new.seed, same_person(new.names[0]))
    for saved in keeper.saves.unfinished(CURRENT, KEPT, most=1, wanted=is_the_first_try):
        keeper.resume(saved)
        session.game.adjust(saved.match)
        return True
    new.on_open()
    new.state.seen_before = not is_only_window or bool(
        daily.Sightings(new.game).first_token(new.seed, new.seats[0].name)
        or Days(keeper.history, new.game).result(new.names[0], new.seed)
    )
    return False


def greeting(match: Any, resumed: bool) -> str:
    state = match.state
    if state.seen_before:
        return "You have opened this one before, so this try does not count."
    if state.hinted:
        return "The daily game, as you left it. After a hint it does not count."
    if state.late:
        return f"The game of {daily.date_of(match.seed)}. It is late, so it mends no streak."
    return (
        "The daily game, as you left it." if resumed else "This one counts, unless you take a hint."
    )


def result_lines(session: AnySession) -> list[str]:
    """What came of the day for this person. If any try has counted, the last line is to paste."""
    match = session.match
    if not match.is_daily:
        return []
    session.keeper.record()
    if not (result := Days(session.keeper.history, match.game).result(match.names[0], match.seed)):
        return []
    which = "This one" if result.entry.token == match.token else "Your first try"
    return [
        f"{which} counts. The command thsdos today shows everyone's.",
        "Here is a line to paste to a friend:",
        result.line(match.daily_title),
    ]

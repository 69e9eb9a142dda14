"""A position of RUN FOUR as the review shows it."""

from thsdos.engine.review import SolvedVerdict, Verdict
from thsdos.front.review.step_screen import BETTER, PLAYED, has_room_for_note
from thsdos.front.screen.drawing.layout import fitting
from thsdos.games.four.match import FourMatch
from thsdos.games.four.rules import COLUMNS
from thsdos.games.four.views.layout import layout
from thsdos.games.four.views.modern_screen import OUTCOMES, paint
from thsdos.pc.colours import RED, WHITE, Style
from thsdos.pc.screen import Screen
from thsdos.pc.text import wrapped

DANGER = Style(WHITE, RED, standout=True)


def paint_verdict(screen: Screen, match: FourMatch, verdict: Verdict | None) -> int:
    places = layout(screen.area)
    paint(screen, match, None, None)
    for column in range(COLUMNS):
        screen.fill(places.head_of(column), Style())
        screen.centre(places.head_of(column), str(column + 1), Style(WHITE))
    screen.fill(places.message, Style())
    if isinstance(verdict, SolvedVerdict):
        _mark_choices(screen, match, verdict)
    if verdict and not has_room_for_note(screen, verdict):
        _paint_note(screen, match, verdict.note)
    return places.verdict


def _mark_choices(screen: Screen, match: FourMatch, verdict: SolvedVerdict) -> None:
    places = layout(screen.area)
    for column, worth in verdict.options.items():
        word, ink = OUTCOMES[round(2 * worth) - 1]
        screen.centre(places.head_of(column - 1).row(-1), word, Style(ink))
        slot = places.slot_of(match.position.after(column).spaces[-1]).row(places.depth // 2)
        if str(column) == verdict.played:
            screen.centre(slot, fitting(slot.width, "played", "went"), PLAYED)
        elif verdict.faulty and column in verdict.better:
            screen.centre(slot, fitting(slot.width, "better", "best"), BETTER)
    for space, word in verdict.marks:
        label = fitting(places.across + places.gap, f" {word} ", word)
        screen.centre(places.slot_of(space).row(places.depth // 2 - 1), label, DANGER)


def _paint_note(screen: Screen, match: FourMatch, note: str) -> None:
    """In the place of the player who is not to move."""
    places = layout(screen.area)
    box = places.panels[1 - match.position.player].frame
    lines = wrapped(note, box.width)
    box = box if len(lines) <= box.height else places.side
    screen.fill(box, Style())
    for y, line in enumerate(lines[: box.height], box.middle(0, min(len(lines), box.height)).y):
        screen.write(box.x, y, line, Style(WHITE))

"""What a review writes over the game's own board: the title row, and a row for the verdict."""

from thsdos.engine.review import Review, SolvedVerdict, Verdict
from thsdos.front.review import commentary
from thsdos.front.screen.drawing.layout import fitting, shared_layout
from thsdos.pc.colours import BLACK, LIGHT_GREEN, LIGHT_RED, WHITE, YELLOW, Style
from thsdos.pc.screen import WIDTH, Screen
from thsdos.pc.text import shortened, width, wrapped

GRAVE = 3  # points; a loss from here up is shown in red
TEXT = Style(WHITE)
PLAYED, BETTER = Style(BLACK, WHITE, standout=True), Style(BLACK, LIGHT_GREEN, standout=True)
_AROUND_TITLE = 26  # columns, for the word REVIEW and the help notice


def title(review: Review, step: int, columns: int) -> str:
    if step == len(review.moves):
        return "The end" if review.finished else "As it stands"
    move = review.moves[step]
    last = max(one.turn for one in review.moves) or len(review.moves)
    start = f"{commentary.moment(move, review).capitalize()} of {last}: "
    end = "" if review.solved else f" expects {move.expected:.1f}"
    end += " (exact)" if move.exact else " (estimate)"
    name = review.players[move.player].name
    in_full = start + shortened(name, WIDTH - _AROUND_TITLE - len(start + end)) + end
    return fitting(columns - _AROUND_TITLE, in_full, start + name)


def paint_verdict(screen: Screen, y: int, review: Review, step: int) -> None:
    """In row `y`. If it takes more rows than are left, it begins higher."""
    if step == len(review.moves):
        names = [shortened(name, 12) for name in commentary.names_in(review)]
        badge, colour, words = "", WHITE, commentary.headline(review, names)
    else:
        move = review.moves[step]
        badge, colour = _badge(move)
        words = f"{_words(move)} {move.note}" if has_room_for_note(screen, move) else _words(move)
    text = f"{badge} {shortened(words, _room_after(badge, screen))}"
    rows = len(wrapped(text, screen.width))
    box = screen.area.row(min(y, screen.area.height - 1 - rows), rows)
    screen.fill(box, TEXT)
    screen.paragraph(box, text, TEXT)
    screen.write(0, box.y, badge, Style(BLACK, colour, standout=True))


def has_room_for_note(screen: Screen, move: Verdict) -> bool:
    room = _room_after(_badge(move)[0], screen)
    return not move.note or width(f"{_words(move)} {move.note}") <= room


def _room_after(badge: str, screen: Screen) -> int:
    return shared_layout(screen.area).verdict_rows * screen.width - len(badge) - 1


def _words(move: Verdict) -> str:
    words = commentary.comparison(move)
    words = f"{words[0].upper()}{words[1:]}."
    if isinstance(move, SolvedVerdict) and not move.faulty:
        return f"{words} {commentary.KEEPS[move.before]}"
    return words


def _badge(move: Verdict) -> tuple[str, int]:
    if isinstance(move, SolvedVerdict):
        if move.faulty:
            return f" {commentary.cost(move).capitalize()} ", LIGHT_RED if move.costly else YELLOW
        return (" Lost ", WHITE) if move.before == "loss" else (" Good ", LIGHT_GREEN)
    if move.costly:
        return f" Loses {commentary.cost(move)} ", LIGHT_RED if move.loss >= GRAVE else YELLOW
    return " No loss ", LIGHT_GREEN

"""What a review writes over the game's own board: the title row, and a row for the verdict."""

from thsdos.engine.review import Review, SolvedVerdict, Verdict
from thsdos.front.review import commentary
from thsdos.pc.screen import BLACK, LIGHT_GREEN, LIGHT_RED, WHITE, YELLOW, Screen, Style
from thsdos.pc.text import shortened, width, wrapped

GRAVE = 3  # points; a loss from here up is shown in red
TEXT = Style(WHITE)
PLAYED, BETTER = Style(BLACK, WHITE, standout=True), Style(BLACK, LIGHT_GREEN, standout=True)
TITLE_ROOM = 54


def title(review: Review, step: int, is_narrow: bool) -> str:
    if step == len(review.moves):
        return "The end" if review.finished else "As it stands"
    move = review.moves[step]
    last = max(one.turn for one in review.moves) or len(review.moves)
    start = f"{commentary.moment(move, review).capitalize()} of {last}: "
    if is_narrow:
        return start + review.players[move.player].name
    end = "" if review.solved else f" expects {move.expected:.1f}"
    end += " (exact)" if move.exact else " (estimate)"
    return start + shortened(review.players[move.player].name, TITLE_ROOM - len(start + end)) + end


def paint_verdict(screen: Screen, y: int, review: Review, step: int) -> None:
    """In row `y`. On a narrow screen it takes more, and begins higher if it must."""
    if screen.is_narrow:
        _paint_narrow_verdict(screen, y, review, step)
        return
    screen.fill(screen.area.row(y), TEXT)
    if step == len(review.moves):
        names = [shortened(name, 12) for name in commentary.names_in(review)]
        screen.write(1, y, shortened(commentary.headline(review, names), screen.width - 1), TEXT)
        return
    move = review.moves[step]
    label, colour = _badge(move)
    x = screen.write(0, y, f" {label} ", Style(BLACK, colour, standout=True)) + 1
    words = f"{_words(move)} {move.note}" if has_room_for_note(screen, move) else _words(move)
    screen.write(x, y, shortened(words, screen.width - x), TEXT)


def _paint_narrow_verdict(screen: Screen, y: int, review: Review, step: int) -> None:
    label, colour, words = "", WHITE, commentary.headline(review, commentary.names_in(review))
    if step < len(review.moves):
        move = review.moves[step]
        label, colour = _badge(move)
        words = f"{label}: {_words(move)} {move.note}"
    rows = len(wrapped(words, screen.width))
    box = screen.area.row(min(y, screen.area.height - 1 - rows), rows)
    screen.fill(box, TEXT)
    screen.paragraph(box, words, TEXT)
    screen.write(0, box.y, label, Style(BLACK, colour, standout=True))


def has_room_for_note(screen: Screen, move: Verdict) -> bool:
    if screen.is_narrow:
        return True
    return not move.note or width(f" {_badge(move)[0]}  {_words(move)} {move.note}") <= screen.width


def _words(move: Verdict) -> str:
    words = commentary.comparison(move)
    words = f"{words[0].upper()}{words[1:]}."
    if isinstance(move, SolvedVerdict) and not move.faulty:
        return f"{words} {commentary.KEEPS[move.before]}"
    return words


def _badge(move: Verdict) -> tuple[str, int]:
    if isinstance(move, SolvedVerdict):
        if move.faulty:
            return commentary.cost(move).capitalize(), LIGHT_RED if move.costly else YELLOW
        return ("Lost", WHITE) if move.before == "loss" else ("Good", LIGHT_GREEN)
    if move.costly:
        return f"Loses {commentary.cost(move)}", LIGHT_RED if move.loss >= GRAVE else YELLOW
    return "No loss", LIGHT_GREEN

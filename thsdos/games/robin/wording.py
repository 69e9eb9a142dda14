"""What the host and the room are told, alike on the screen, in lines and aloud."""

from collections.abc import Iterable
from functools import cache

from thsdos.front.session.events import Sentence, Tip
from thsdos.games.robin.bingo import cards
from thsdos.games.robin.bingo.calls import Call
from thsdos.games.robin.bingo.evening import Evening
from thsdos.games.robin.bingo.kinds.bingo import Bingo
from thsdos.games.robin.bingo.moves import (
    Claim,
    Correction,
    Move,
    NameWinner,
    NextGame,
    PlayWith,
    Rule,
)
from thsdos.games.robin.bingo.plan import PlannedGame, Stage
from thsdos.games.robin.bingo.rulings import Wins
from thsdos.games.robin.bingo.wins import Ruling, Win
from thsdos.games.robin.match import RobinMatch
from thsdos.pc.folders import DATA
from thsdos.pc.text import counted, listed, shortened, width

MOST_NAMED = 8  # winners, in a sentence that is about one of them
_STANDING = {Ruling.AWARDED: "wins", Ruling.LATE: "is late", Ruling.REFUSED: "is refused"}


def rehearsal(match: RobinMatch) -> list[str]:
    words = "This is a rehearsal: the calls can be known beforehand."
    return [words] if match.is_a_rehearsal else []


def all_called(now: Evening) -> str:
    return f"All {now.kind.balls} numbers have been called."


@cache
def _traditional_calls() -> dict[int, str]:
    lines = (DATA / "robin-calls.txt").read_text("ascii").splitlines()
    pairs = (line.split(" ", 1) for line in lines if not line.startswith("#"))
    return {int(number): words for number, words in pairs}


def traditional_call(match: RobinMatch) -> str:
    """For the latest number, if they are turned on."""
    return _traditional_calls()[match.position.called[-1]] if match.state.traditional else ""


def call_in_words(match: RobinMatch, pause: str = "") -> str:
    now = match.position
    plain = now.kind.announced(now.called[-1], match.state.letters, pause)
    return ", ".join(filter(None, [traditional_call(match), plain]))


def latest_call(match: RobinMatch) -> str:
    return f"Call {len(match.position.called)}: {call_in_words(match)}."


def calls_so_far(match: RobinMatch) -> str:
    now, letters = match.position, match.state.letters
    return (", ".join(now.kind.named(number, letters) for number in now.called) or "None yet") + "."


def countdown(now: Evening) -> str:
    """Empty unless a jackpot can still be won."""
    made = len(now.called)
    if now.stage_winners or not (jackpot := now.stage.jackpot_at(made)):
        return ""
    return f"{counted(left, 'call')} left" if (left := jackpot.within - made) else "last call"


def jackpot_news(now: Evening) -> str:
    """What is worth saying aloud: the last few calls, and the end."""
    made, stage = len(now.called), now.stage
    if now.stage_winners:
        return ""
    if (gone := stage.jackpot_at(made - 1)) and gone.within < made:
        lesser = stage.prizes_from(made)
        return "The jackpot has gone." + (f" The prize is now {_ended(lesser)}" if lesser else "")
    if (jackpot := stage.jackpot_at(made)) and jackpot.within - made in (10, 5, 3, 2, 1):
        return f"{countdown(now)} for the jackpot."
    return "That is the last call for the jackpot." if jackpot and jackpot.within == made else ""


def _ended(words: str) -> str:
    return words if words.endswith((".", "!", "?")) else f"{words}."


def holder(kind: Bingo, win: Win) -> str:
    """To begin a sentence with."""
    return kind.card_named(win.card, win.tag) + (f" ({win.name})" if win.name else "")


def _lowered(words: str) -> str:
    return words[0].lower() + words[1:]


def holders(kind: Bingo, wins: Wins, most: int = MOST_NAMED) -> str:
    if len(wins) > most:
        return counted(len(wins), kind.noun)
    return listed([_lowered(holder(kind, win)) for win in wins], "and")


def standing(kind: Bingo, win: Win) -> str:
    return f"{holder(kind, win)} {_STANDING[win.ruling]}."


def bingo_from(now: Evening) -> str:
    """Of the claims that wait. The good ones come first."""
    first = now.rulings.waiting.first if now.rulings.waiting else now.doubtful[0]
    others = f", and {counted(more, 'more claim')}" if (more := now.claims_waiting - 1) else ""
    return f"BINGO from {first.name}{others}"


def if_a_claim_waits(now: Evening) -> Sentence:
    return Tip(f"{bingo_from(now)}.", "claim", "checks it.") if now.claims_waiting else ""


def on_phones(match: RobinMatch, printed: Iterable[int]) -> str:
    """A warning, if any of these cards has also been dealt to a guest."""
    both = cards.listed(cards.cards_in(match.state.phone_cards).intersection(printed))
    return both and f"These are on guests' phones too: {shortened(both, 30)}."


def not_a_winner(who: str) -> str:
    return f"{who} is not a winner. Play on."


def prize_shared(win: Win) -> str:
    """Its prize, and how that is divided."""
    if not win.is_shared:
        return _ended(win.prize)
    words = f"{win.prize.rstrip('.')}, shared by {win.sharers}"
    if not (share := win.share):
        return f"{words}."
    left_over = f", with {share.left_over} left over" if share.left_over else ""
    return f"{words}: {share.each} each{left_over}."


def prize_each(win: Win) -> str:
    """In brief, for large letters."""
    if not (win.is_shared and win.prize):
        return win.prize
    return f"{win.share.each} each" if win.share else f"{win.prize}, shared"


def won_by(now: Evening, pattern: str, most: int = MOST_NAMED) -> str:
    """Empty while nobody has been awarded it."""
    if not (winners := now.rulings.winners(pattern)):
        return ""
    prize = f" Prize: {prize_shared(winners.first)}" if winners.first.prize else ""
    return f"{pattern} is won by {holders(now.kind, winners, most)}.{prize}"


def prize_line(match: RobinMatch, room: int) -> str:
    """Winners are only counted where their names would push out the prize."""
    now = match.position
    if winners := now.stage_winners:
        prize = prize_each(winners.first)
        named, numbered = (
            f"{now.stage.pattern}: won by {holders(now.kind, winners, most)}"
            + (prize and f". {prize}")
            for most in (MOST_NAMED, 1)
        )
        return named if width(named) <= room else numbered
    facts = ", ".join(filter(None, [now.stage.prize_at(len(now.called)), countdown(now)]))
    return f"{now.stage.pattern}: {facts}" if facts else now.stage.pattern


def claim_taken_back(now: Evening, card: int | None) -> str:
    whose = _lowered(now.kind.card_named(card))
    if card and (win := now.on_record(card)) and win.waiting:
        return f"Taken back. The claim of {whose} is waiting again."
    return f"Taken back: the claim of {whose}."


def taken_back(match: RobinMatch, move: Move) -> str:
    now = match.position
    match move:
        case Call():
            return f"Taken back: {now.kind.named(move.number, match.state.letters)}."
        case Claim():
            return claim_taken_back(now, move.card)
        case Rule() | NameWinner():
            return f"Taken back. {standing(now.kind, now.rulings.at(move.claim))}"
        case NextGame():
            calls = counted(len(now.called), "call")
            return f"Taken back. This is {_label(now, now.number)} again, after {calls}."
        case Correction():
            return f"Taken back. {correction(match, Correction(move.right, move.wrong))}"
        case PlayWith():
            return f"Taken back. This is {now.kind.balls}-ball bingo again."
    return f"Taken back. {playing_for(now)}"


def correction(match: RobinMatch, move: Correction) -> str:
    """Once it has been made."""
    now = match.position
    wrong, right = (now.kind.named(ball, match.state.letters) for ball in move)
    return f"Call {now.called.index(move.right) + 1} was {right}, not {wrong}."


def changes(now: Evening, then: Evening) -> list[str]:
    """To the rulings."""

    def outcome(win: Win | None) -> str:
        if win and win.awarded:
            return prize_each(win) or "a win"
        return win.ruling if win else "no win"

    old, new = ({(one.pattern, one.card or one.tag): one for one in e.wins} for e in (now, then))
    return [
        f"{holder(now.kind, win)}, {win.pattern}: from {before} to {_ended(after)}"
        for key, win in (old | new).items()
        if (before := outcome(old.get(key))) != (after := outcome(new.get(key)))
    ]


def _label(now: Evening, number: int) -> str:
    label = now.label_of(number)
    return label.lower() if label.startswith("Game ") else label


def no_win_yet(now: Evening, stage: Stage) -> str:
    prize = f" ({prizes})" if (prizes := stage.prizes_from()) else ""
    if any(win.pattern == stage.pattern for win in now.wins):
        return f"Nobody has been awarded {stage.pattern}{prize}."
    return f"No win has been checked for {stage.pattern}{prize}."


def playing_for(now: Evening) -> str:
    prizes = now.stage.prizes_from(len(now.called))
    return f"Playing for {now.pattern.said}." + (f" Prize: {_ended(prizes)}" if prizes else "")


def game_in_play(match: RobinMatch) -> str:
    """Its heading, and whatever sets it apart from the evening's other games."""
    now = match.position
    kinds = {game.balls for game in now.settings.programme} | {(now.before or now).kind.balls}
    parts = [
        _ended(now.heading) if match.in_an_evening else "",
        f"This is {now.kind.balls}-ball bingo." if kinds != {now.kind.balls} else "",
        f"The {now.kind.noun}s are {match.cards}." if now.plan and now.plan.cards else "",
        playing_for(now),
    ]
    return " ".join(filter(None, parts))


def unused_letters(match: RobinMatch) -> str:
    """Such as "O, B or I"."""
    now = match.position
    letters = [match.state.letters[n] for n in now.kind.unused_columns(now.pattern)]
    return listed(letters, "or") if letters else ""


def stage_in_play(match: RobinMatch) -> list[Sentence]:
    lines: list[Sentence] = [game_in_play(match)]
    if (unused := unused_letters(match)) and not match.state.cage:
        words = f"It needs no {unused}."
        offer = Tip(words, "skip", "leaves those out.")
        lines.append(f"{words} Those are left out." if match.state.skip else offer)
    return lines


def prizes_of(game: PlannedGame) -> str:
    return "; ".join(
        f"{stage.pattern} for {prizes}" if (prizes := stage.prizes_from()) else stage.pattern
        for stage in game.stages
    )


def game_named(now: Evening, number: int, game: PlannedGame) -> str:
    return ", ".join(filter(None, [now.label_of(number), game.name]))


def planned(now: Evening, number: int, game: PlannedGame, remark: str = "") -> str:
    return _ended(f"{game_named(now, number, game)}{remark}: {prizes_of(game)}")


def programme(now: Evening) -> list[str]:
    lines = []
    for number, game in enumerate(now.settings.programme, 1):
        lines += [_ended(game.interval)] if game.interval else []
        lines.append(planned(now, number, game, " (now)" if number == now.number else ""))
    return lines


def still_to_come(now: Evening) -> list[tuple[int, PlannedGame]]:
    """What is left of this game, and those after it, with their numbers."""
    stages = now.stages_to_win
    this = PlannedGame(now.plan.name if now.plan else "", stages) if stages else None
    games = [this, *now.settings.programme[now.number :]]
    return [(number, game) for number, game in enumerate(games, now.number) if game]


def interval(match: RobinMatch) -> str:
    coming = still_to_come(now := match.position)
    return _ended(match.state.interval) + (f" Next is {planned(now, *coming[0])}" if coming else "")


def before_the_next_game(now: Evening) -> list[Sentence]:
    """The last line is the question."""
    lines: list[Sentence] = []
    if not now.finished:
        lines.append("No win has been checked in this game.")
    elif later := now.stages_to_win:
        lines.append(no_win_yet(now, later[0]))
    if now.number == len(now.settings.programme):
        last = Tip("That was the last game.", "print record", "prints the record.")
        own = f"An extra game has its own {now.kind.noun}s, which are in no book."
        return [*lines, last, *[own] * bool(now.kind.deck), "Play an extra game?"]
    has_interval = (plan := now.plan_of(now.number + 1)) and plan.interval
    return [*lines, f"Go on to {'the interval' if has_interval else _label(now, now.number + 1)}?"]

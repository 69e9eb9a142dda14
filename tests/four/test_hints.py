import re
import sys

import pytest

from tests.four.solving import open_spaces, played, position
from tests.support import require_module
from thsdos.games.four.computer import hints
from thsdos.games.four.computer.advisor import hint
from thsdos.games.four.computer.bitboard import result
from thsdos.games.four.computer.reasons import reason
from thsdos.games.four.rules import LINES, SPACES
from thsdos.pc.errands import OutOfTime, never


@pytest.fixture(autouse=True)
def unhurried(monkeypatch):
    monkeypatch.setattr(hints, "SOLVING_SECONDS", 600)
    monkeypatch.setattr(hints, "COUNTING_SECONDS", 600)


@pytest.mark.parametrize(
    ("columns", "words", "about"),
    [
        ("1122334", "makes four", None),
        ("112234", "blocks a four", None),
        ("223345", "blocks one of their fours", None),
        ("33445", "makes two threats", None),
        ("3345", "stops a double threat", None),
        ("11223", "forces a block", 4),
        ("4", "takes the centre", None),
        ("1", "starts 3 new lines", None),
        ("44", "cuts 1 of their lines", None),
    ],
)
def test_reasons(columns, words, about):
    *moves, space = played(columns)
    assert reason(moves, space) == (words, about)


def fours(own, taken):
    return {
        space
        for line in LINES
        for space in line - taken
        if line - {space} <= own and space not in taken
    }


def test_what_a_reason_says_of_a_threat_is_true():
    seen = set()
    for moves in (position(checkers, seed) for checkers in range(8, 30, 3) for seed in range(6)):
        own, other = set(moves[-2::-2]), set(moves[::-2])
        for space in open_spaces(moves):
            words, about = reason(moves, space)
            if about is None:
                continue
            seen.add(words)
            taken = {*moves, space}
            ours, theirs = fours(own | {space}, taken), fours(other, taken)
            is_new = about in ours - fours(own, taken)
            is_odd = SPACES.index(about) // 7 % 2 == 0
            is_avoided = about - 7 in set(open_spaces(moves)) - {space}
            assert {
                "forces a block": about in ours and about in open_spaces([*moves, space]),
                "makes an odd-row threat": is_new and is_odd and len(moves) % 2 == 0,
                "makes an even-row threat": is_new and not is_odd and len(moves) % 2 == 1,
                "makes a threat": is_new,
                "denies them a threat": about in fours(other | {space}, taken) - theirs,
                "avoids their threat": about in theirs and is_avoided,
                "keeps your threat": about in ours and is_avoided,
            }[words], (moves, space)
    assert len(seen) == 7


def test_a_hint_gives_the_best_two_moves_and_their_true_results():
    require_module("bitbully")
    from thsdos.games.four.computer.perfect import own_moves_to_the_end, true_scores

    def fate(moves, score):
        words = f"{'wins' if score > 0 else 'loses'} in {own_moves_to_the_end(moves, score)}"
        return "draw" if score == 0 else "loses at once" if words == "loses in 1" else words

    lengths = [*range(11), *range(19, 36)]
    for moves in (position(checkers, seed) for checkers in lengths for seed in range(2)):
        words, scores = hint(moves, "easy", by_column=True).words, true_scores(moves)
        parts = re.fullmatch(r"Hint: column (\d): ([^.]*)\.(?: Column (\d) (.*)\.)?", words)
        best = scores.pop(int(parts[1]) - 1)
        if "your best chance" in words:
            most = max([best, *scores.values()])
            assert most < 0 and own_moves_to_the_end(moves, best) > 2, words
            continue
        assert re.search(f"{fate(moves, best)}s?$", parts[2]) and len(words) <= 85, words
        assert bool(parts[3]) == bool(scores)
        if scores:
            second = scores[int(parts[3]) - 1]
            assert best >= second == max(scores.values()), words
            assert ("only draw" in parts[2]) == (best == 0 > second)
            cost = "is as (good|bad)" if second == best else f"{fate(moves, second)}s?"
            assert re.search(f"{cost}$", parts[4]), words


def test_a_hint_speaks_of_spaces_or_of_columns():
    moves = played("12121")
    assert hint(moves, "normal").words.startswith("Hint: space 22: it blocks a four")
    assert hint(moves, "normal", by_column=True).words.startswith(
        "Hint: column 1: it blocks a four"
    )


def test_a_hint_that_runs_out_of_time_says_that_it_is_an_estimate(monkeypatch):
    monkeypatch.setattr(hints, "SOLVING_SECONDS", 0)
    monkeypatch.delitem(sys.modules, "thsdos.games.four.computer.perfect", raising=False)
    assert re.fullmatch(
        r"Hint: space 22: it blocks a four \(an estimate\)\. Space \d+ loses\.",
        hint(played("12121"), "hard").words,
    )
    assert "thsdos.games.four.computer.perfect" not in sys.modules


def test_with_the_extra_a_hint_at_perfect_counts_however_little_time_there_is(monkeypatch):
    require_module("bitbully")
    monkeypatch.setattr(hints, "COUNTING_SECONDS", 0)
    assert (
        hint([], "hard").words == "Hint: space 4: it takes the centre and wins. Space 3 only draws."
    )
    assert "wins in 21" in hint([], "perfect").words
    monkeypatch.setattr(hints, "SOLVING_SECONDS", 0)
    assert "wins in 21" in hint([], "perfect").words


def test_a_count_cut_short_never_puts_a_quick_loss_first(monkeypatch):
    moves = played("41414")
    assert result(hints.score_of(moves, 25, -1, 1)) == -1
    polls = iter([False])

    def once():
        if next(polls, True):
            raise OutOfTime

    monkeypatch.setattr(hints, "COUNTING_SECONDS", "once")
    monkeypatch.setattr(hints, "within", lambda seconds, _: once if seconds == "once" else never)
    assert hint(moves, "hard").words.startswith("Hint: space 25:")


def test_there_is_no_hint_after_the_game():
    assert hint(played("1212121"), "perfect").words == "The game is over."


def test_only_a_perfect_opponent_is_expected_to_find_a_long_win():
    assert "loses in" in hint((1, 4), "perfect", by_column=True).words
    assert "lose" not in hint((1, 4), "normal", by_column=True).words

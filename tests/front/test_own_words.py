"""Whatever a hint or a review advises can be typed back in the lines view."""

import random
import re

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.four.solving import position as four_position
from tests.review.games import advised, finished, four_game, sheet
from tests.support import SPACES, judge
from thsdos.engine.review import unwatched
from thsdos.engine.seats import Seat
from thsdos.front.lines.play import Loop
from thsdos.front.startup.program import read_flags
from thsdos.games import catalogue
from thsdos.games.four.rules import column_of
from thsdos.games.poker.computer.advisor import best_move
from thsdos.games.poker.match import PokerMatch
from thsdos.games.poker.records import LISTS
from thsdos.games.poker.rules import Plain, Put
from thsdos.games.yes.notation import by_faces
from thsdos.games.yes.rules import Shake
from thsdos.pc.refusal import Refusal

ENGLISH, AMERICAN, TOUCHING, _, SWAPPING, _ = LISTS
seeds = st.integers(0, 10**6)


def examples(count):
    return settings(max_examples=count, suppress_health_check=[HealthCheck.function_scoped_fixture])


@pytest.fixture
def answer(as_user, monkeypatch):
    """Type one line in a copy of a game. Gives the first move made, if any, and what was said."""
    monkeypatch.setattr("thsdos.engine.keeper.Keeper.record", lambda table: None)

    def typed(match, line):
        said, copy = [], match.branch(len(match.log))
        monkeypatch.setattr(
            "thsdos.front.lines.conversation.Conversation.say", lambda _, words: said.append(words)
        )
        try:
            Loop(*read_flags(catalogue.game_type(match.game), []), copy)._enter(line)
        except Refusal as refusal:
            said.append(str(refusal))
        return next(iter(copy.moves[len(match.log) :]), None), said

    return typed


def wordings(answer, match):
    """The hint's advice alone, as a sentence, and the whole hint."""
    _, [hint] = answer(match, "hint")
    advice = re.split(r"[:;.]", hint)[1].strip()
    return [advice, f"{advice.capitalize()}.", hint]


@examples(60)
@given(seed=seeds, moves=st.integers(0, 80), games=st.sampled_from([1, 6]))
def test_yes_takes_its_hints(seed, moves, games, answer):
    match = sheet(seed, 2, games)
    while len(match.moves) < moves and sum(map(match.position.spaces_used, range(games))) < 25:
        match.play(advised(match, "easy"))
    if not match.position.shakes:
        match.play(Shake())
    for line in wordings(answer, match):
        move, said = answer(match, line)
        assert move and by_faces(move) == by_faces(advised(match)), (line, said)
    if other := re.search(r"; (keeping .+?) (?:costs|is as|gives)", line):
        assert isinstance(answer(match, other[1])[0], Shake), other[1]


@examples(10)
@given(seed=seeds, checkers=st.integers(24, 34))
def test_four_takes_its_hints(seed, checkers, answer):
    match = four_game(" ".join(str(column_of(n) + 1) for n in four_position(checkers, seed)))
    for line in (lines := wordings(answer, match)):
        assert f"column {answer(match, line)[0]}" == lines[0]


@examples(20)
@given(seed=seeds, cards=st.integers(0, 24), rules=st.sampled_from([ENGLISH, TOUCHING]))
def test_poker_takes_its_hints(seed, cards, rules, answer):
    match, chance = PokerMatch(rules, [Seat()], seed), random.Random(seed)
    match.play(Plain.TURN)
    for _ in range(cards):
        match.replay([str(Put(chance.choice(match.position.open_spaces))), "turn"])
    for line in wordings(answer, match):
        assert answer(match, line)[0] == best_move(match.position), line
    if other := re.search(r"Next best is (a discard|row \d, column \d)", line):
        assert answer(match, other[1])[0] not in (None, best_move(match.position))


@pytest.mark.slow
def test_poker_takes_its_hints_on_swapping_to_the_end(answer):
    match = PokerMatch(SWAPPING, [Seat()], 3)
    [verdict] = judge(match.branch(0).replay(["done"]), unwatched).moves
    assert str(answer(match, verdict.note)[0]) == verdict.best
    while (best := best_move(match.position)) != Plain.DONE:
        assert {answer(match, line)[0] for line in wordings(answer, match)} == {best}
        match.play(best)
    assert {answer(match, line)[0] for line in wordings(answer, match)} == {Plain.DONE}


def placed_in_order():
    match = PokerMatch(ENGLISH, [Seat()], 3)
    return match.replay([move for space in SPACES for move in ("turn", space)] + ["done"])


@pytest.mark.parametrize(
    "played",
    [
        lambda: finished(sheet(5, 1, 2), "easy"),
        lambda: four_game("41414171"),
        pytest.param(placed_in_order, marks=pytest.mark.slow),
    ],
)
def test_a_reviews_words_are_moves(played, answer):
    match = played()
    text = by_faces if match.game == "yes" else str
    for verdict in judge(match, unwatched).moves:
        then = match.branch(verdict.index)
        assert text(answer(then, verdict.played_in_words)[0]) == verdict.played
        if " or " not in verdict.best_in_words:
            assert text(answer(then, verdict.best_in_words)[0]) == verdict.best


@pytest.mark.parametrize(
    ("line", "move"),
    [
        *((line, "shake") for line in ("roll", "Roll again", "throw", "shake all 5", "keep none")),
        *((line, "keep 4 4 4") for line in ("hold 4 4 4", "keep three 4s", "keep the fours")),
        *((line, "keep 4 4") for line in ("hold 2 4's", "keep a pair of fours", "keep two 4")),
        ("hold two 4s and a 6", "keep 4 4 6"),
        ("keep the 5 and 6", "keep 5 6"),
        *((line, "score free space 1") for line in ("chance", "score chance", "23 for Chance")),
        *((line, "score yes 2") for line in ("yahtzee 2", "score five of a kind in game 2")),
        *((line, "score ones 1") for line in ("aces", "score aces", "ones")),
        *((line, "score three of a kind 1") for line in ("3 of a kind", "score 3-of-a-kind")),
        ("score long straight", "score large straight 1"),
    ],
)
def test_yes_takes_the_usual_words(line, move, answer):
    assert by_faces(answer(sheet(1988, games=6).replay(["shake"]), line)[0]) == move


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("roll 5 6", "That would shake all five"),
        ("keep four 4s", "from the dice showing: 4 6 5 4 4"),
        ("keep the 1s", "from the dice showing"),
        ("hold all", "All five dice are kept"),
        ("score 25 for full house", "These dice score 0 for full house, not 25."),
        ("yes", "'yes' is not a command"),
        ("n", "'n' is not a command"),
        ("stop", "To stop shaking"),
    ],
)
def test_yes_plays_nothing_on_a_doubtful_line(line, why, answer):
    move, said = answer(sheet(1988).replay(["shake"]), line)
    assert move is None and why in said[-1]


@pytest.mark.parametrize("line", ["d", "D1", "column 4", "col d", "drop 4", "Drop in column 4."])
def test_four_takes_a_column_by_any_name(line, answer):
    assert answer(four_game(""), line)[0] == 4


def test_poker_checks_a_card_that_is_named_and_still_says_a_row(answer):
    match = PokerMatch(ENGLISH, [Seat()], 5).replay(["turn"])
    for line in ("put it in column 3, row 2", "place 2 3", "row 2 col 3", "2-3"):
        assert str(answer(match, line)[0]) == "23"
    move, [said] = answer(match, "ace of spades at 23")
    assert move is None and said.startswith("The card to place is the")
    assert answer(match, "row 2") == (None, ["Row 2: all empty."])

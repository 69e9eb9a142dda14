import json
import random
import re

import pytest

from tests.support import DOWN, ESC, RIGHT, WHOLE_DEAL, screen_of
from thsdos.games.poker.cards import Scoring, code, shuffled_pack
from thsdos.games.poker.computer import advisor
from thsdos.games.poker.computer.hints import hint
from thsdos.games.poker.rules import Deal, Plain, Put, Settings, Swap, Variation, read_move
from thsdos.pc.refusal import Refusal

TOUCHING = Settings.usual(Scoring.ENGLISH, Variation.TOUCHING)
SWAPPING = Settings.usual(Scoring.ENGLISH, Variation.SWAPPING)


def touches(one, other):
    return max(abs(a - b) for a, b in zip(divmod(one, 5), divmod(other, 5), strict=True)) == 1


def test_in_variation_1_a_card_must_touch_by_a_side_or_a_corner():
    chance = random.Random(1)
    for _ in range(10):
        deal = Deal(1, TOUCHING, face_up=True).after(Put(chance.randrange(25)))
        while not deal.full:
            deal, allowed = deal.after(Plain.TURN), []
            for space in range(26):
                try:
                    deal.after(Put(space))
                    allowed.append(space)
                except Refusal:
                    continue
            free = set(range(25)) - set(deal.places)
            assert set(allowed) == {n for n in free if any(touches(n, m) for m in deal.places)}
            deal = deal.after(Put(chance.choice(allowed)))


def test_variation_1_numbers_only_the_open_spaces_and_says_why_another_is_refused(simulate):
    program = simulate("poker", "-var1").type(" 11 33")
    assert re.findall(r"[│║](\d \d)", program.text) == ["1 2", "2 1", "2 2"]
    assert "touches no card" in program.text and "no discards" in program.type("d").text
    assert program.type("\r" + " \r" * 23).match.position.full


def test_variation_2_lays_out_the_first_25_cards_and_takes_only_swaps():
    deal = Deal.dealt(9, SWAPPING)
    grid = list(shuffled_pack(9)[:25])
    assert deal.grid == grid
    grid[3], grid[20] = grid[20], grid[3]
    assert deal.after(read_move("swap 14 51")).grid == grid
    for move in (Plain.TURN, Put(3), Put(25), Swap(3, 3)):
        with pytest.raises(Refusal):
            deal.after(move)
    with pytest.raises(Refusal, match="only in variation 2"):
        Deal(9, places=tuple(range(25))).after(Swap(0, 1))


def test_digits_arrows_and_clicks_swap_alike_and_every_swap_can_be_undone(simulate):
    digits, arrows, clicks = (simulate("poker", "-var2", "--seed", 3, "-mouse") for _ in range(3))
    start = screen_of(digits)
    digits.type("4444" + "55" + ESC).until(lambda: digits.match.state.picked is None).type("1122")
    arrows.type(" " + DOWN + RIGHT + "\r")
    clicks.type("\x1b[<0;4;4M\x1b[<0;12;8M")
    assert digits.match.log == arrows.match.log == clicks.match.log == ["swap 11 22"]
    assert screen_of(arrows.type("3311uu")) == start and "Nothing to undo" in arrows.type("u").text


def test_a_half_made_swap_is_resumed(simulate):
    program = simulate("poker", "-var2").type("1122334")
    before = screen_of(program)
    program.kill()
    program = simulate("poker").expect("variation 2").type("y")
    assert screen_of(program) == before and program.type("4").match.log[-1] == "swap 33 44"


@pytest.mark.slow
def test_hints_lead_swap_by_swap_to_the_computers_score():
    deal = Deal.dealt(3, SWAPPING)
    promised, best = map(int, re.search(r"(\d+) such swaps will score (\d+)", hint(deal)).groups())
    for _ in range(promised):
        line = hint(deal)
        assert len(line) <= 80 and line.endswith(f"costs {best - deal.score}.")
        deal = deal.after(read_move("swap {} {}".format(*re.findall(r"\d\d", line))))
    assert deal.score == best > 70 and "you are done" in hint(deal)


@pytest.mark.slow
def test_after_done_the_computers_grid_is_shown(simulate):
    best = advisor.best_score(Deal.dealt(3, SWAPPING))
    program = simulate("poker", "--variation", 2, "--seed", 3).type("d")
    program.expect(f"The computer's grid: {best}")
    assert "You scored 9" in program.text
    assert f"Computer's Score: {best}" in program.type("c").text


@pytest.mark.slow
def test_variation_2_in_lines(lines):
    typed = ["11 22", "swap 1 1 2 2", "undo", "swap 11", "hint", "", "done"]
    said = lines("poker", "-var2", "--seed", 3, typed=typed)
    assert said[2].startswith("Row 1: jack of diamonds, 9 of diamonds,")
    assert said.count("Jack of diamonds to row 2, column 2.") == 1
    assert "Name two spaces to swap, such as 23 41." in said
    hint = r"Hint: swap the \w+ of \w+ at row \d, column \d and the"
    assert any(re.match(hint, line) for line in said)
    best = advisor.best_score(Deal.dealt(3, SWAPPING))
    assert said[-2].startswith(f"The computer scores {best} on this deal")


def test_variation_1_in_lines(lines):
    said = lines("poker", "-var1", typed=["", "11", "", "33", "board"])
    assert "Space 33 touches no card. A side or a corner must." in said
    assert "Free spaces: row 1, column 2; row 2, columns 1 and 2." in said


@pytest.mark.parametrize("variation", ["1", pytest.param("2", marks=pytest.mark.slow)])
def test_autoplay_plays_the_variations(variation, lines):
    [line] = lines("poker", "--variation", variation, "--autoplay", 1, "--seed", 3, typed=[])
    deal = json.loads(line)
    assert list(deal) == ["seed", "score", "discards", "grid"] and deal["discards"] == 0
    assert sorted(deal["grid"]) == sorted(map(code, shuffled_pack(3)[:25])) and deal["score"] > 30


def test_a_view_of_any_position_of_a_finished_deal_can_be_painted(simulate):
    program = simulate("poker", "-var1", "--seed", 3).type(WHOLE_DEAL + " ")
    whole = program.match
    for moves in range(0, 52, 3):
        program.loop.keeper.match = whole.branch(moves)
        assert f"Score: {whole.positions[moves].score} " in program.type("").text

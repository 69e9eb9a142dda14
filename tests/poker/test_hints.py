import random
import re
from itertools import combinations

import pytest

from thsdos.games.poker.cards import PACK, POINTS, Hand, Scoring, best_hand, code, shuffled_pack
from thsdos.games.poker.computer.advisor import best_move, ranked_places
from thsdos.games.poker.computer.hints import hint
from thsdos.games.poker.computer.reasons import reason
from thsdos.games.poker.records import LISTS
from thsdos.games.poker.rules import (
    DISCARD,
    Deal,
    Plain,
    Put,
    Settings,
    read_move,
    read_space,
    space_in_words,
)

PLACING = [rules for rules in LISTS if not rules.swapping]
RUNS = {Hand.STRAIGHT_FLUSH, Hand.ROYAL_FLUSH}
AIMS = {
    "straight": {Hand.STRAIGHT, *RUNS},
    "flush": {Hand.FLUSH, *RUNS},
    "straight flush": RUNS,
}


def cards(text):
    return [[code(card) for card in PACK].index(name) for name in text.split()]


def at_random(seed, many, settings):
    deal, chance = Deal(seed, settings, face_up=True), random.Random(seed)
    for _ in range(many):
        deal = deal.after(Put(chance.choice(deal.open_spaces))).after(Plain.TURN)
    return deal


@pytest.fixture(scope="module")
def hinted():
    deals = [at_random(seed, seed % 25, PLACING[seed % 4]) for seed in range(30)]
    return [(deal, hint(deal)) for deal in deals]


def test_a_hint_gives_a_legal_move_a_reason_and_the_runner_up_in_two_rows(hinted):
    form = (
        r"Hint: (?:place at row (\d), column (\d)\.|discard it \(D\):) .*(Next .+|as good|place)\."
    )
    for deal, line in hinted:
        row, column, _ = re.fullmatch(form, line).groups()
        deal.after(read_move(row + column if row else "discard"))
        assert len(line) <= 158
        assert re.fullmatch(r"[A-Za-z0-9 .,:;]{20,158}", hint(deal, aloud=True))
    assert any("discard it" in line for _, line in hinted)


def test_the_odds_are_those_found_by_trying_every_way_to_fill_the_line(hinted):
    checked = set()
    for deal, line in hinted:
        unseen = shuffled_pack(deal.seed)[len(deal.places) + 1 :]
        for label, words, outs, total in re.findall(r"(\w+) gets ([\w ]+); (\d+) of (\d+)", line):
            row, column = divmod(read_space(line[19] + line[29]), 5)
            spaces = deal.grid[5 * row : 5 * row + 5] if label == "row" else deal.grid[column::5]
            held = [card for card in spaces if card is not None] + [deal.card]
            if aim := AIMS.get(words.partition(" cards of a ")[2]):
                ways = combinations(unseen, 5 - len(held))
                good = {card for way in ways if best_hand([*held, *way]) in aim for card in way}
            else:
                assert best_hand(held).value.lower() == words
                good = [card for card in unseen if card % 13 in [one % 13 for one in held]]
            assert (int(outs), int(total)) == (len(good), len(unseen)), line
            checked.add(words.partition(" cards of a ")[2] or "match")
    assert {"straight", "flush", "match"} <= checked


@pytest.mark.parametrize("seed", range(4))
def test_with_two_spaces_left_the_cost_is_that_of_trying_every_last_card(seed):
    deal = at_random(seed, 23, Settings(Scoring.AMERICAN, 0))
    pack, totals = shuffled_pack(seed), []
    for here, last in (deal.open_spaces, deal.open_spaces[::-1]):
        scores = []
        for card in pack[24:]:
            grid = deal.grid
            grid[here], grid[last] = deal.card, card
            lines = [grid[5 * n : 5 * n + 5] for n in range(5)] + [grid[n::5] for n in range(5)]
            scores.append(sum(POINTS["american"][best_hand(line)] for line in lines))
        totals.append(sum(scores) / len(scores))
    cost = abs(totals[0] - totals[1])
    assert hint(deal).endswith(f", {cost:.1f} points less." if cost >= 0.05 else ", as good.")


def test_the_hint_is_the_computers_move_and_the_runner_up_is_no_better(hinted):
    for deal, line in hinted:
        ranked = ranked_places(deal)
        if len(ranked) > 1:
            place = best_move(deal).place
            assert ("discard it" if place == DISCARD else f"at {space_in_words(place)}.") in line
            second = "a discard" if ranked[1][0] == DISCARD else space_in_words(ranked[1][0])
            assert f"Next best is {second}," in line


@pytest.mark.parametrize(
    ("scoring", "words"), [("english", "3 cards of a straight"), ("american", "3 cards of a flush")]
)
def test_the_reason_follows_the_plan_that_pays_under_each_scoring(scoring, words):
    *held, new = cards("4H 5H 7H")
    unseen = [card for card in PACK if card not in cards("4H 5H 7H 6H")]
    assert reason(held, new, unseen, POINTS[scoring]).words == words


@pytest.mark.parametrize("line", ["4H 5C 7H 8D", "4H 5C 8D"])
def test_a_hand_that_cannot_be_finished_is_no_reason(line):
    *held, new = cards(line)
    unseen = [card for card in PACK if code(card)[0] != "6"]
    assert reason(held, new, unseen, POINTS["english"]) is None

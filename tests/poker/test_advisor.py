import json
import random

import numpy as np
import pytest

from tests.support import WHOLE_DEAL, screen_of
from thsdos.engine.match import played_out
from thsdos.games.poker import rules
from thsdos.games.poker.cards import PACK, POINTS, Hand, code, shuffled_pack
from thsdos.games.poker.computer.advisor import ranked_places, seen
from thsdos.games.poker.computer.judge import trained_judge
from thsdos.games.poker.match import computers_try
from thsdos.games.poker.rules import DISCARD, DISCARD_COST, Deal, Settings
from thsdos.pc.folders import DATA


def part_played(seed, cards, scoring="english"):
    return Deal(
        seed, Settings(scoring), tuple(random.Random(seed).sample(range(25), cards)), cards < 25
    )


def autoplayed(seed, scoring="english"):
    return played_out(computers_try(Settings(scoring), seed)).position


@pytest.mark.parametrize("scoring", POINTS)
def test_the_judge_scores_a_full_grid_by_the_rules(scoring, monkeypatch):
    deals = [part_played(seed, 25, scoring) for seed in range(100)]
    for deal in deals:
        assert trained_judge(scoring).value(seen(deal).position)[0] == deal.score
    # Straight flushes, a royal one, fours and full houses, which chance seldom deals.
    pack = [13 * suit + rank for suit in range(4) for rank in (9, 10, 11, 12, 0)] + [1, 2, 3, 4, 5]
    monkeypatch.setattr(rules, "shuffled_pack", lambda seed: pack)
    deal = Deal(0, Settings(scoring), tuple(range(25)))
    assert trained_judge(scoring).value(seen(deal).position)[0] == deal.score > 200


@pytest.mark.parametrize("cards", [0, 7, 18, 24])
def test_judging_all_moves_at_once_equals_judging_each_result(cards):
    deal, judge = part_played(cards, cards), trained_judge("english")
    position, card = seen(deal).position, np.array([deal.card])
    for move, value in enumerate(judge.moves(position, card)[0]):
        if move in deal.places:
            assert value == -np.inf
        else:
            alone = judge.value(position.after(card, np.array([move])))[0]
            assert value == pytest.approx(alone - DISCARD_COST * (move == DISCARD), abs=1e-3)


def test_it_does_not_see_the_order_of_the_pack(monkeypatch):
    deal = part_played(1, 12)
    honest, pack = ranked_places(deal), shuffled_pack(1)
    monkeypatch.setattr(rules, "shuffled_pack", lambda seed: pack[:13] + pack[:12:-1])
    assert ranked_places(part_played(1, 12)) == honest


def test_autoplay_prints_legal_grids_that_score_as_stated(run, monkeypatch):
    lines = [
        json.loads(line) for line in run("poker", "--autoplay", 3, "--seed", 8).stdout.splitlines()
    ]
    assert [list(line) for line in lines] == [["seed", "score", "discards", "grid"]] * 3
    assert [line["seed"] for line in lines] == [8, 9, 10]
    assert sum(line["score"] for line in lines) > 3 * 30
    for line in lines:
        grid = [[code(card) for card in PACK].index(name) for name in line["grid"]]
        assert len(set(grid)) == 25 and set(grid) <= set(
            shuffled_pack(line["seed"])[: 25 + line["discards"]]
        )
        monkeypatch.setattr(rules, "shuffled_pack", lambda seed, grid=grid: grid)
        assert Deal(0, places=tuple(range(25))).score - 2 * line["discards"] == line["score"]


@pytest.mark.slow
@pytest.mark.parametrize("scoring", POINTS)
def test_it_follows_the_usual_plan_and_collects_ranks_in_the_rows(scoring):
    deals = [autoplayed(seed, scoring) for seed in range(3)]
    houses = [n for deal in deals for n, hand in enumerate(deal.hands) if hand == Hand.FULL_HOUSE]
    assert houses and max(houses) < 5


def test_after_a_game_the_computer_plays_the_same_deal(simulate):
    program = simulate("poker", "--seed", 4, size=(80, 24))
    own = screen_of(program.type(WHOLE_DEAL + " "))
    program.type("c ").expect(f"The computer scores {autoplayed(4).score} on this deal")
    assert screen_of(program.type("c")) == own


def test_the_tables_are_under_3_mb():
    assert 0 < sum(path.stat().st_size for path in DATA.iterdir()) < 3_000_000

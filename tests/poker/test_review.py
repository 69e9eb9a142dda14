import random
import re
from statistics import mean, stdev

import pytest

from tests.support import WHOLE_DEAL
from thsdos.engine.match import played_out
from thsdos.engine.review import unwatched
from thsdos.engine.seats import Seat
from thsdos.front.review import commentary
from thsdos.games.poker import rules
from thsdos.games.poker.cards import shuffled_pack
from thsdos.games.poker.computer import advisor
from thsdos.games.poker.computer.advisor import best_move, ranked_places, seen
from thsdos.games.poker.computer.review import review
from thsdos.games.poker.computer.search import outlook
from thsdos.games.poker.match import PokerMatch, computers_try
from thsdos.games.poker.records import LISTS
from thsdos.games.poker.rules import Plain, Put, Settings
from thsdos.pc.errands import Cancelled, never

ENGLISH, AMERICAN, TOUCHING, _, SWAPPING, _ = LISTS


def reviewed(match):
    return review(match, unwatched, never)


def played(settings, seed, choose):
    match = PokerMatch(settings, [Seat()], seed)
    while not (deal := match.position).over:
        match.play(choose(deal) if deal.face_up else best_move(deal))
    return match


def careless(seed, often=0.3):
    chance = random.Random(seed)
    return lambda deal: (
        Put(chance.choice(deal.open_spaces)) if chance.random() < often else best_move(deal)
    )


@pytest.mark.parametrize(
    "settings", [ENGLISH, TOUCHING, pytest.param(SWAPPING, marks=pytest.mark.slow)]
)
def test_the_computers_own_games_lose_nothing(settings):
    match = played_out(computers_try(settings, 3))
    found = reviewed(match)
    assert found.players[0].loss == 0 and found.players[0].score == match.position.score
    assert all(move.played == move.best == match.log[move.index] for move in found.moves)


@pytest.mark.slow
def test_the_figures_add_up_and_the_last_are_exact():
    match = played(AMERICAN, 5, careless(5))
    found = reviewed(match)
    [account] = found.players
    assert account.loss == sum(move.loss for move in found.moves) > 10
    terms = re.findall(r"([+-]?) ?[a-z]+ ([\d.]+)", commentary.account(found, 0))
    assert sum(float(sign + figure) for sign, figure in terms) == pytest.approx(account.score)
    assert len(terms) == 4 and commentary.REMAINDER in commentary.workings(found)[-1]
    first, last = found.moves[0], found.moves[-1]
    assert not first.exact and last.exact and last.expected == match.position.score
    for move in found.moves:
        match.positions[move.index].after(match.read_move(move.best))
        assert move.loss >= 0 and max(map(len, (move.played_in_words, move.best_in_words))) <= 30


@pytest.mark.parametrize("settings", [pytest.param(ENGLISH, marks=pytest.mark.slow), TOUCHING])
def test_a_planted_blunder_heads_the_list(settings):
    def choose(deal):
        if len(deal.places) != 14:
            return best_move(deal)
        return Put(ranked_places(deal, deal.open_spaces)[-1][0])

    match = played(settings, 8, choose)
    [blunder] = reviewed(match).costliest(0)
    assert blunder.index == 29 and blunder.loss > 2
    assert blunder.best == str(best_move(match.positions[29]))


@pytest.mark.slow
def test_permuting_the_unseen_cards_changes_no_verdict(monkeypatch):
    match = played(Settings(discards=0), 2, careless(2))
    honest, pack = reviewed(match).moves[:12], shuffled_pack(2)
    monkeypatch.setattr(rules, "shuffled_pack", lambda seed: pack[:12] + pack[:11:-1])
    other = match.branch(len(match.log))
    assert other.position.played != match.position.played
    assert reviewed(other).moves[:12] == honest and any(move.loss for move in honest)


@pytest.mark.slow
def test_in_variation_2_there_is_no_luck_and_stopping_early_is_the_loss():
    match = PokerMatch(SWAPPING, [Seat()], 3).replay(["swap 11 22", "done"])
    found = reviewed(match)
    assert found.players[0].luck == 0 and [move.played for move in found.costliest(0)] == [
        Plain.DONE
    ]
    assert found.players[0].loss == advisor.best_score(match.position) - match.position.score


@pytest.mark.slow
@pytest.mark.parametrize("often", [0, 1])
def test_luck_averages_zero(often):
    games = (played(ENGLISH, seed, careless(seed, often)) for seed in range(40))
    luck = [reviewed(match).players[0].luck for match in games]
    assert stdev(luck) > 3 and abs(mean(luck)) < 2.5 * stdev(luck) / len(luck) ** 0.5


def test_luck_is_the_card_that_came_against_those_that_could_have():
    match = played(TOUCHING, 4, careless(4, often=1))
    luck = 0
    for deal in (deal for deal in match.positions if deal.face_up):
        worth = dict(zip(seen(deal).unseen.tolist(), outlook(seen(deal)).tolist(), strict=True))
        assert worth.keys() == {deal.card, *deal.unseen}
        luck += worth[deal.card] - mean(worth.values())
    [account] = reviewed(match).players
    assert account.luck == pytest.approx(luck) and abs(account.remainder) > 1


def test_a_review_shows_progress_and_can_be_cancelled():
    match, steps = played(TOUCHING, 1, lambda deal: Put(deal.open_spaces[0])), []
    with pytest.raises(Cancelled):
        review(match, lambda *step: steps.append(step), lambda: len(steps) == 2)
    assert steps == [(0, 25), (1, 25)]


@pytest.mark.slow
def test_f4_is_offered_and_a_deal_played_on_from_the_review_is_unranked(simulate):
    program = simulate("poker", "-var1", "-mouse", "-back2").type(WHOLE_DEAL + " Ann\r ")
    y = next(y for y, line in enumerate(program.lines) if "F4 Review  " in line)
    program.type(f"\x1b[<0;60;{y + 1}M").expect("You scored").type("ar")
    assert program.match.practice and program.match.state.back == 2
    assert program.type("\r").match.position.card is None and program.bells == 0

from copy import deepcopy

import numpy as np
import pytest

from thsdos.games.poker.computer.critic import INPUTS, WIDTH, Critic, study, trained_critic
from thsdos.games.poker.computer.judge import Positions, trained_judge
from thsdos.games.poker.computer.prospects import CARD_BITS
from thsdos.games.poker.computer.search import Seen, expected
from tools.learning import Learner, untrained
from tools.train_poker import shuffled_packs
from tools.train_poker_critic import Lesson, fit


def random_positions(many, cards, random):
    positions = Positions.empty(np.zeros(many, int))
    moves = random.permuted(np.tile(np.arange(25), (many, 1)), axis=1)
    for card, move in zip(shuffled_packs(many, random).T[:cards], moves.T, strict=False):
        positions = positions.after(card, move)
    return positions


def test_training_follows_the_true_slope_of_the_error():
    random = np.random.default_rng(1)
    networks = {name: untrained([inputs, 8], random, WIDTH) for name, inputs in INPUTS.items()}
    networks["grid"] = untrained([INPUTS["grid"], 8], random)
    networks["grid"].layers[-1] *= 30
    seen = study(trained_judge("american"), random_positions(6, 16, random))
    learners = {name: Learner(network) for name, network in networks.items()}
    fit(Critic(networks), learners, Lesson(seen, np.ones(6, np.float32)), rate=0)

    def error(name, nudge):
        nudged = deepcopy(networks)
        nudged[name].layers[0] += nudge
        return ((Critic(nudged).activations(seen)["grid"][-1].astype(float) - 1) ** 2).sum() / 2

    for name, learner in learners.items():
        slope = learner.means[0] * 10  # its first step takes a tenth of the slope
        nudge = 0.002 * slope / np.linalg.norm(slope)
        measured = (error(name, nudge) - error(name, -nudge)) / 2
        assert measured == pytest.approx((slope * nudge).sum(), rel=0.03), name


def test_the_critic_brings_the_judge_nearer_to_the_exact_value():
    judge, critic = trained_judge("american"), trained_critic()
    alone, corrected = [], []
    for pack in shuffled_packs(25, np.random.default_rng(2)):
        seen = Seen("american", 0, ())
        for card in pack[:21]:
            seen = seen.after(int(judge.moves(seen.position, card[None]).argmax()), int(card))
        alone.append(judge.value(seen.position)[0] - expected(seen))
        corrected.append(alone[-1] + critic.correction(judge, seen.position)[0])
    assert np.abs(corrected).mean() < 0.8 * np.abs(alone).mean()


@pytest.mark.parametrize("cards", [2, 9, 24])
def test_correcting_all_moves_at_once_equals_correcting_each_result(cards):
    judge, critic = trained_judge("american"), trained_critic()
    positions = random_positions(4, cards, np.random.default_rng(cards))
    drawn = np.array([np.flatnonzero(unseen & CARD_BITS)[3] for unseen in positions.unseen])
    values = judge.moves(positions, drawn)
    corrected = critic.corrected(judge, positions, drawn, values)
    assert np.isfinite(corrected[np.arange(4), values.argmax(1)]).all()
    owner, moves = near = np.nonzero(np.isfinite(corrected))
    after = positions[owner].after(drawn[owner], moves)
    singly = judge.value(after) + critic.correction(judge, after)
    assert corrected[near] == pytest.approx(singly, abs=1e-3)

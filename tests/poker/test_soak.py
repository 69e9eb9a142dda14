"""The variations and options, played at random and killed at random."""

import random

import pytest

from tests.support import DOWN, F1, LEFT, RIGHT, SPACES, UP, screen_of
from thsdos.games.poker.cards import shuffled_pack
from thsdos.games.poker.rules import DISCARD, Variation

pytestmark = pytest.mark.slow

CLICKS = [f"\x1b[<{button};{x};{y}M" for button in (0, 2) for x in (5, 30, 60) for y in (4, 12, 21)]
KEYS = [
    *[" \r", "p\r", "0\r", *SPACES[::4]] * 6,
    *"12345duurrhtcsyé",
    *["o" + DOWN * line + RIGHT + "\r" for line in range(5)],
    *[UP, DOWN, LEFT, RIGHT, F1, "ny", "\x1b\x1b[24~", *CLICKS],
]


def check(deal):
    placed = [place for place in deal.places if place != DISCARD]
    assert len(set(placed)) == len(placed)
    assert deal.places.count(DISCARD) <= 5 * (deal.settings.variation == Variation.ANYWHERE)
    assert {*deal.grid, *deal.discarded} - {None} == set(
        shuffled_pack(deal.seed)[: len(deal.places)]
    )
    if deal.settings.variation == Variation.TOUCHING:
        for turn, new in enumerate(placed[1:], 1):
            gaps = [max(abs(new // 5 - old // 5), abs(new % 5 - old % 5)) for old in placed[:turn]]
            assert min(gaps) == 1


@pytest.fixture(autouse=True)
def quick_arrangements(monkeypatch):
    monkeypatch.setattr("thsdos.games.poker.computer.advisor._best", lambda deal: ((), 0))


@pytest.mark.parametrize("flags", [["-var0"], ["-var1"], ["-var2"], ["--daily"]])
def test_random_keys_break_no_rule_and_a_kill_loses_nothing(flags, simulate):
    chance, kills = random.Random(flags[0]), 0
    program = simulate("poker", "-mouse", *flags)
    for _ in range(50):
        program.type("".join(chance.choices(KEYS, k=8))).read(0)
        if program.process.poll() is not None:
            program = simulate("poker", "-mouse", "--new")
        match = program.match
        check(match.position)
        if match.worth_resuming and not program.loop.session.windows and chance.random() < 0.3:
            before = screen_of(program)
            program.kill()
            program, kills = simulate("poker", "-mouse").answer("y"), kills + 1
            assert program.match.log == match.log and program.match.state == match.state
            assert match.position.over or screen_of(program) == before
    assert kills > 3

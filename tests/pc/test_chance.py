from thsdos.pc.chance import Chance, fresh_seed


def test_draws_are_turbo_cs():
    chance = Chance(1)
    assert [chance.below(1 << 15) for _ in range(4)] == [346, 130, 10982, 1090]


def test_seeds_do_not_come_from_the_clock():
    assert len({fresh_seed() for _ in range(20)}) > 15

from collections import Counter
from hashlib import blake2b, pbkdf2_hmac

from thsdos.pc.chance import Chance, fresh_seed


def test_draws_are_turbo_cs():
    chance = Chance(1)
    assert [chance.below(1 << 15) for _ in range(4)] == [346, 130, 10982, 1090]


def test_seeds_do_not_come_from_the_clock():
    assert len({fresh_seed() for _ in range(20)}) > 15


def test_a_long_seed_draws_as_the_docs_say():
    seed = 2**53 - 1
    key = pbkdf2_hmac("sha256", b"9007199254740991", b"thsdos chance", 4096)
    wanted = [int(blake2b(b"%d" % n, key=key).hexdigest(), 16) % 75 for n in range(1, 9)]
    chance = Chance(seed)
    assert [chance.below(75) for _ in wanted] == wanted


def test_a_long_seeds_dice_are_even_and_independent():
    chance = Chance(2**32)
    pairs = Counter((chance.below(6), chance.below(6)) for _ in range(7200))
    chi_squared = sum((count - 200) ** 2 / 200 for count in pairs.values())
    assert len(pairs) == 36 and chi_squared < 66.6  # as fair dice do 999 times in 1,000

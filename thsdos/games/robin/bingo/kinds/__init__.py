"""The two kinds of bingo. The rest of ROBIN asks a `Bingo`, and never which one it is."""

from thsdos.games.robin.bingo.kinds.bingo import Bingo
from thsdos.games.robin.bingo.kinds.ninety import Ninety
from thsdos.games.robin.bingo.kinds.seventy_five import SeventyFive

KINDS: dict[int, Bingo] = {kind.balls: kind for kind in (SeventyFive(), Ninety())}

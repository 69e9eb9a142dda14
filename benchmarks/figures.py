"""What the benchmarks of the computer players share."""

from collections.abc import Sequence
from statistics import mean, stdev

from thsdos.engine.match import AnyMatch
from thsdos.engine.review import Review, unwatched
from thsdos.games import catalogue
from thsdos.pc.errands import never

# The trainers draw from NumPy's generator, and tuning used seeds below this.
FIRST_SEED = 1_000_000


def mean_and_error(values: Sequence[float], places: int = 1) -> str:
    return f"{mean(values):.{places}f} ± {stdev(values) / len(values) ** 0.5:.{places}f}"


def judge(match: AnyMatch) -> Review:
    game, _ = catalogue.as_typed(match.game)
    return game.reviewer()(match, unwatched, never)

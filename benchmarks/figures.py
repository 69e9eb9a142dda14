"""What the strength benchmarks share."""

from collections.abc import Sequence
from statistics import mean, stdev

# The trainers draw from NumPy's generator, and tuning used seeds below this.
FIRST_SEED = 1_000_000


def mean_and_error(values: Sequence[float], places: int = 1) -> str:
    return f"{mean(values):.{places}f} ± {stdev(values) / len(values) ** 0.5:.{places}f}"

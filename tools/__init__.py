"""Programs that regenerate `data/` and the screenshots. Run them with `python -m tools.NAME`."""

import os

# One thread is quicker on matrices this small, and adds up in the same order on every run.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

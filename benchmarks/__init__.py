"""Speed and strength. Run each with `python -m benchmarks.NAME`."""

import tools  # noqa: F401  # for its one-thread setting, which the games use too

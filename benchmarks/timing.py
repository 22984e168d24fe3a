"""Times rivals in turns, so that a noisy machine slows all of them alike."""

import gc
import logging
import statistics
import time
import warnings
from collections.abc import Callable, Mapping


def quiet() -> None:
    """Silence torch's and torchao's remarks on their own internals."""
    warnings.simplefilter("ignore")
    logging.disable(logging.WARNING)


def race(
    rivals: Mapping[str, Callable[[], object]],
    rounds: int = 5,
    clock: Callable[[], float] = time.perf_counter,
    *,
    fastest: bool = False,
) -> dict[str, float]:
    """Return each rival's median or fastest time in seconds, after one round of warm-up."""
    times: dict[str, list[float]] = {name: [] for name in rivals}
    for _ in range(rounds + 1):
        for name, run in rivals.items():
            gc.collect()  # A rival should not pay for, or lack room beside, another's garbage.
            start = clock()
            run()
            times[name].append(clock() - start)
    statistic = min if fastest else statistics.median
    return {name: statistic(seconds[1:]) for name, seconds in times.items()}

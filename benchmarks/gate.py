"""How often the gate agrees with the true error, on random models with random damage.

Run from the repository's root: python -m benchmarks.gate [FIRST_SEED [SEEDS]]
"""

import itertools
import sys
import tempfile
from collections import Counter
from pathlib import Path

from benchmarks.timing import quiet

DAMAGES = 4


def main(first_seed: int = 1, seeds: int = 5) -> None:
    quiet()
    from tests.observatory.gate.flows import FLOWS
    from tests.observatory.gate.trials import trials

    for flow in FLOWS:
        counts: Counter[str] = Counter()
        for seed in range(first_seed, first_seed + seeds):
            with tempfile.TemporaryDirectory() as folder:
                for trial in itertools.islice(trials(flow, seed, Path(folder)), 1 + DAMAGES):
                    kind = "damaged" if trial.is_damaged else "within the limit"
                    kind = kind if trial.recipe.damage else "undamaged"
                    counts[kind] += 1
                    counts[f"{kind} right"] += trial.is_right
                    if not trial.is_right:
                        print(f"WRONG {trial.recipe}: {trial.drop_db:.2f} dB\n{trial.said}")
        kinds = ("damaged", "undamaged", "within the limit")
        results = (f"{kind} {counts[f'{kind} right']} of {counts[kind]}" for kind in kinds)
        print(f"{flow:<12} right: {', '.join(results)}", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

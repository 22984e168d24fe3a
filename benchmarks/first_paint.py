"""The time until a program is first drawn, beside Model Explorer's.

Run from the repository's root: python -m benchmarks.first_paint [MODEL ...]
"""

import statistics
import sys

from benchmarks import programs, viewers
from benchmarks.timing import quiet
from tests.browser.lab import browse

ROUNDS = 3
RIVALS = {"ours": viewers.ours, "Model Explorer": viewers.model_explorer}


def measure(name: str) -> None:
    program = programs.exported(name)
    python: dict[str, list[float]] = {rival: [] for rival in RIVALS}
    browser: dict[str, list[float]] = {rival: [] for rival in RIVALS}
    with browse() as (blank, _):
        blank.context.add_init_script(viewers.WATCH)
        for _ in range(ROUNDS):
            for rival, serve in RIVALS.items():
                with serve(program) as served, blank.context.new_page() as page:
                    python[rival].append(served.seconds)
                    browser[rival].append(viewers.first_paint(page, served.url))

    (ours, theirs) = (
        (statistics.median(python[rival]), statistics.median(browser[rival])) for rival in RIVALS
    )
    cells = "".join(f"{seconds:9.2f} s" for seconds in (*ours, *theirs))
    ratios = f"{theirs[1] / ours[1]:9.1f}x{sum(theirs) / sum(ours):9.1f}x"
    print(f"{name:<15}{cells}{ratios}", flush=True)


if __name__ == "__main__":
    quiet()
    print(f"{'':<15}{'ours':>22}{'Model Explorer':>22}{'times faster':>20}")
    print(" " * 15 + "     Python    browser" * 2 + "   browser    in all")
    for name in sys.argv[1:] or ("resnet50_int8", "distilbert", "llama"):
        measure(name)

"""What `observatory run` adds to ResNet-50's way to an int8 .pte, and the size of its report.

Each time is that of the whole command, beside `python` on the same script. It takes in the imports,
the runtime's worker and writing the report.

Run from the repository's root: python -m benchmarks.capture [ROUNDS]
"""

import hashlib
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

_SCRIPT = ("examples/export_xnnpack.py", "--model", "resnet50", "--quantize")
_RUN = ("-m", "observatory_widgets", "run", "--html")
OPTIONS = {"bare": None, "no accuracy": ["--no-accuracy"], "every lens": []}


class Result(NamedTuple):
    cpu: float
    wall: float
    program: str
    report: int


def measure(options: list[str] | None) -> Result:
    with tempfile.TemporaryDirectory() as folder:
        program, page = Path(folder, "model.pte"), Path(folder, "report.html")
        script = [*_SCRIPT, "--output", str(program)]
        command = script if options is None else [*_RUN, str(page), *options, *script]
        cpu, wall = sum(os.times()[2:4]), time.perf_counter()
        subprocess.run([sys.executable, *command], check=True, capture_output=True)
        cpu, wall = sum(os.times()[2:4]) - cpu, time.perf_counter() - wall
        digest = hashlib.sha256(program.read_bytes()).hexdigest()
        return Result(cpu, wall, digest, page.stat().st_size if page.exists() else 0)


def main(rounds: int) -> None:
    results: dict[str, list[Result]] = {name: [] for name in OPTIONS}
    for _ in range(rounds):
        for name, options in OPTIONS.items():
            results[name].append(measure(options))
    for name, runs in results.items():
        line = f"{name:<12}"
        for clock in ("cpu", "wall"):
            ours, bare = (
                statistics.median(getattr(run, clock) for run in each)
                for each in (runs, results["bare"])
            )
            line += f"{clock:>6}{ours:6.1f} s{ours / bare - 1:+7.1%}"
        same = {run.program for run in runs} == {results["bare"][0].program}
        line += f"   {'same' if same else 'ANOTHER'} .pte"
        if runs[0].report:
            line += f", a report of {runs[0].report / 1e3:.0f} kB"
        print(line)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 3)

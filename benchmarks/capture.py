"""What capture adds to ResNet-50's way to an int8 .pte, and the size of its report.

Each run is a process of its own, so nothing is cached from an earlier one. Times leave out the
imports and loading the model, and take in the runtime's worker. The report is timed apart.

Run from the repository's root: python -m benchmarks.capture [ROUNDS]
"""

import contextlib
import hashlib
import multiprocessing
import os
import statistics
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import NamedTuple

from benchmarks.timing import quiet
from observatory_widgets._cli.run import RUNNING_LENSES

CONFIGS = {"bare": None, "no accuracy": dict.fromkeys(RUNNING_LENSES, False), "accuracy": {}}


class Result(NamedTuple):
    cpu: float
    wall: float
    program: str
    stages: int
    report: int
    writing: float


def measure(config: dict[str, bool] | None) -> Result:
    quiet()
    from examples import export_xnnpack, pretrained

    model = pretrained.resnet50()
    with tempfile.TemporaryDirectory() as folder:
        program, page = Path(folder, "model.pte"), Path(folder, "report.html")
        cpu, wall = sum(os.times()[:4]), time.perf_counter()
        if config is not None:
            from observatory_widgets import Observatory
            from observatory_widgets._runtime.process import _stop_idle

            obs = Observatory(config=config)
        with contextlib.nullcontext() if config is None else obs.capture():
            export_xnnpack.build(model.module, model.calibration, program, quantize=True)
        if config is not None:
            _stop_idle()  # A child's time counts only once it has ended.
        cpu, wall = sum(os.times()[:4]) - cpu, time.perf_counter() - wall
        digest, start = hashlib.sha256(program.read_bytes()).hexdigest(), time.process_time()
        if config is None:
            return Result(cpu, wall, digest, 0, 0, 0)
        size = obs.to_html(page).stat().st_size
        return Result(cpu, wall, digest, len(obs.records), size, time.process_time() - start)


def main(rounds: int) -> None:
    results: dict[str, list[Result]] = {name: [] for name in CONFIGS}
    for _ in range(rounds):
        for name, config in CONFIGS.items():
            with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
                results[name].append(process.submit(measure, config).result())
    for name, runs in results.items():
        line = f"{name:<12}"
        for clock in ("cpu", "wall"):
            ours, bare = (
                statistics.median(getattr(run, clock) for run in each)
                for each in (runs, results["bare"])
            )
            line += f"{clock:>6}{ours:6.1f} s{ours / bare - 1:+7.1%}"
        same = {run.program for run in runs} == {results["bare"][0].program}
        *_, stages, size, writing = runs[0]
        report = f", {stages} stages in {size / 1e3:.0f} kB, written in {writing:.1f} s"
        print(f"{line}   {'same' if same else 'ANOTHER'} .pte{report * (name != 'bare')}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 3)

"""The cost of watching all of ResNet-50, and the memory that opening a dump takes.

Run from the repository's root, on Linux: python -m benchmarks.debugger
"""

import multiprocessing
import re
import tempfile
import tracemalloc
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import torch

import observatory_widgets as ow
from benchmarks.timing import quiet, race

STEPS = 8  # Enough to fill the default budget, so that dropping values is timed too.


def watching(ep: torch.export.ExportedProgram, sample: tuple[torch.Tensor, ...]) -> None:
    module = ep.module()

    def watched(samples: list[tuple[torch.Tensor, ...]]) -> ow.Debugger:
        dbg = ow.Debugger(ep, samples)
        dbg.watch("nonfinite")
        return dbg

    @torch.no_grad()
    def forwards(steps: int) -> None:
        for _ in range(steps):
            module(*sample)

    for steps in (1, STEPS):
        dbg = watched([sample] * steps)
        rivals = {
            "forward": lambda steps=steps: forwards(steps),
            "watched": lambda dbg=dbg: (dbg.restart(), dbg.run()),
            "with set-up": lambda steps=steps: watched([sample] * steps).run(),
        }
        seconds = race(rivals)
        assert dbg.status == "finished"
        for name, time in seconds.items():
            print(f"{steps} steps  {name:<12}{time:7.3f} s{time / seconds['forward']:6.2f}x")


def peak_resident() -> float:
    return int(re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[0]) / 1e3


def opening(folder: Path) -> str:
    """What opening a dump and then checking all of it add to a fresh process, in MB."""
    debugger = ow.Debugger
    before = peak_resident()
    tracemalloc.start()
    dbg = debugger.open(folder)
    heap, opened = tracemalloc.get_traced_memory()[1] / 1e6, peak_resident() - before
    tracemalloc.stop()
    dbg.watch("nonfinite")
    dbg.run()
    checked = peak_resident() - before
    return (
        f"open {opened:5.1f} MB ({heap:.1f} of Python's heap), check every step {checked:5.1f} MB"
    )


def dumps(ep: torch.export.ExportedProgram, sample: tuple[torch.Tensor, ...]) -> None:
    for steps in (3, 30):
        with tempfile.TemporaryDirectory() as name:
            folder = ow.Debugger(ep, [sample] * steps).dump(name, nodes="conv2d*")
            size = sum(path.stat().st_size for path in folder.rglob("*.*")) / 1e6
            with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
                print(f"a dump of {size:5.0f} MB: {pool.submit(opening, folder).result()}")


if __name__ == "__main__":
    from examples import pretrained

    quiet()
    model = pretrained.resnet50()
    sample = tuple(tensor[:1] for tensor in model.calibration[0])
    ep = torch.export.export(model.module, sample)
    watching(ep, sample)
    dumps(ep, sample)

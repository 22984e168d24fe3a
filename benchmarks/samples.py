"""How the tables scale: with ten times the samples, and with a second worker.

Run from the repository's root, on two idle cores: python -m benchmarks.samples
"""

import argparse
import contextlib
import gc
import itertools
import multiprocessing
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from typing import Any

import psutil
import torch
from torch import nn

import observatory_widgets as ow
from benchmarks.timing import quiet, race

Table = Callable[..., Any]


def images(count: int) -> Iterator[tuple[torch.Tensor]]:
    """Each is 0.6 MB, so that any which were kept would show."""
    generator = torch.Generator().manual_seed(0)
    return ((torch.randn(1, 3, 224, 224, generator=generator),) for _ in range(count))


def tables() -> dict[str, Table]:
    from examples import pretrained  # Workers import this file, and need none of that.

    torch.manual_seed(0)
    widths, layers = [3, 32, 64, 128, 256], []
    for before, after in itertools.pairwise(widths):
        layers += [nn.Conv2d(before, after, 3, 2, 1), nn.ReLU()]
        layers += [nn.Conv2d(after, after, 3, 1, 1), nn.ReLU()]
    model = nn.Sequential(*layers, nn.AdaptiveAvgPool2d(1), nn.Flatten(), nn.Linear(256, 100))
    ep = torch.export.export(model.eval(), next(images(1)))
    stages = [ow.Record(None, ep), ow.Record(None, pretrained.quantize(ep, list(images(4))))]
    return {
        "accuracy_table": partial(ow.accuracy_table, stages),
        "layer_table": partial(ow.layer_table, *stages),
    }


def run(table: Table, count: int, executor: Executor | None = None) -> None:
    assert table(images(count), executor=executor).attrs["samples"] == count


def cost(work: Callable[[], None]) -> tuple[float, float, float]:
    """Seconds, CPU seconds and peak resident megabytes, of this process and its workers."""
    processes = [psutil.Process(), *psutil.Process().children()]
    peak, done = 0, threading.Event()

    def watch() -> None:
        nonlocal peak
        while not done.wait(0.02):
            peak = max(peak, sum(process.memory_info().rss for process in processes))

    def cpu() -> float:
        return sum(sum(process.cpu_times()[:2]) for process in processes)

    gc.collect()
    (watcher := threading.Thread(target=watch)).start()
    start, used = time.perf_counter(), cpu()
    try:
        work()
    finally:
        done.set()
        watcher.join()
    return time.perf_counter() - start, cpu() - used, peak / 1e6


@contextlib.contextmanager
def pool(workers: int) -> Iterator[Executor]:
    """Single-threaded workers, which have started. That takes a few seconds, once."""
    spawn = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(workers, spawn, start, (spawn.Barrier(workers),)) as executor:
        list(executor.map(time.sleep, [0] * workers))
        yield executor


def start(barrier: Any) -> None:
    torch.set_num_threads(1)
    barrier.wait()


def more_samples(name: str, table: Table, count: int, executor: Executor | None) -> None:
    run(table, count, executor)
    few, many = (cost(partial(run, table, n, executor)) for n in (count, 10 * count))
    print(
        f"{name:<16}{'2 workers' if executor else 'serial':<10}{count} and {10 * count} samples: "
        f"{few[0]:.1f} and {many[0]:.1f} s ({many[0] / few[0]:.1f}x, {many[1] / few[1]:.1f}x in "
        f"CPU time), {few[2]:.0f} and {many[2]:.0f} MB ({many[2] / few[2]:.2f}x)",
        flush=True,
    )


def more_workers(name: str, table: Table, count: int, rounds: int) -> None:
    with pool(1) as one, pool(2) as two:
        rivals = {"serial": None, "1 worker": one, "2 workers": two}
        seconds = race({k: partial(run, table, count, e) for k, e in rivals.items()}, rounds)
    times = ", ".join(f"{rival} {taken:.1f} s" for rival, taken in seconds.items())
    print(
        f"{name:<16}{count} samples: {times}. Two are "
        f"{seconds['1 worker'] / seconds['2 workers']:.2f}x as fast as one, and "
        f"{seconds['serial'] / seconds['2 workers']:.2f}x as fast as none.",
        flush=True,
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--samples", type=int, default=30, help="the smaller number of samples")
    parser.add_argument("--rounds", type=int, default=3, help="of the race between workers")
    options = parser.parse_args()
    quiet()
    torch.set_num_threads(1)
    for name, table in tables().items():
        more_samples(name, table, options.samples, None)
        with pool(2) as executor:
            more_samples(name, table, options.samples, executor)
        if options.rounds:
            more_workers(name, table, 10 * options.samples, options.rounds)

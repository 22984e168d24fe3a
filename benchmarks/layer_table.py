"""The cost of `layer_table`, beside plain forward passes and torchao's numeric debugger.

Times are CPU times, which other processes on the machine disturb less than wall times.

Run from the repository's root: OMP_NUM_THREADS=1 python -m benchmarks.layer_table
"""

import gc
import itertools
import time
from collections.abc import Callable, Iterable
from functools import partial

import torch
from torch.profiler import ProfilerActivity, profile
from torchao.quantization import pt2e

import observatory_widgets as ow
from benchmarks.timing import quiet, race
from examples import pretrained
from examples.pretrained import Args

Module = torch.fx.GraphModule


@torch.no_grad()
def forwards(modules: list[Module], samples: Iterable[Args]) -> None:
    for sample in samples:
        for module in modules:
            module(*sample)


def torchao_debugger(modules: list[Module], samples: Iterable[Args]) -> dict[str, float]:
    """Each of the reference's ops with its SQNR."""
    logged = [pt2e.prepare_for_propagation_comparison(module) for module in modules]
    forwards(logged, samples)
    # It raises on nodes that yield no tensor, such as assertions.
    logs = [
        {key: entry for key, entry in log.items() if isinstance(entry[2][0], torch.Tensor)}
        for log in map(pt2e.extract_results_from_loggers, logged)
    ]
    return {
        summary.ref_node_name: float(min(result.sqnr for result in summary.results))
        for summary in pt2e.compare_results(*logs).values()
    }


def peak_megabytes(run: Callable[[], object]) -> float:
    """The most tensor memory that is allocated at once, from the allocator's own events."""
    gc.collect()
    with profile(activities=[ProfilerActivity.CPU], profile_memory=True) as profiler:
        run()
    events = [e for e in profiler.profiler.kineto_results.events() if e.name() == "[memory]"]
    events.sort(key=lambda event: event.start_ns())
    return max(itertools.accumulate(event.nbytes() for event in events)) / 1e6


def measure(name: str) -> None:
    model = getattr(pretrained, name)()
    reference = torch.export.export(model.module, model.calibration[0])
    converted = pretrained.quantize(reference, model.calibration)
    candidate = torch.export.export(converted, model.calibration[0])
    modules = [reference.module(), candidate.module()]
    rivals = {
        "forwards": partial(forwards, modules),
        "layer_table": partial(ow.layer_table, reference, candidate),
        "torchao": partial(torchao_debugger, modules),
    }
    for count in (1, 4):  # torchao keeps 1 GB per sample of DistilBERT.
        samples = list(itertools.islice(itertools.cycle(model.held_out), count))
        runs = {rival: partial(run, samples) for rival, run in rivals.items()}
        seconds = race(runs, rounds=3, clock=time.process_time)
        for rival, run in runs.items():
            ratio = seconds[rival] / seconds["forwards"]
            print(
                f"{name:<11}{count:>3} samples  {rival:<12}{seconds[rival]:7.2f} s{ratio:6.1f}x"
                f"{peak_megabytes(run):8.0f} MB",
                flush=True,
            )


if __name__ == "__main__":
    quiet()
    for name in ("resnet50", "distilbert"):
        measure(name)

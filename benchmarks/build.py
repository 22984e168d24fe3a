"""The cost of building a view, beside the `torch.export` call that makes its program.

Times are CPU times, which other processes on the machine disturb less than wall times.

Run from the repository's root: OMP_NUM_THREADS=1 python -m benchmarks.build
"""

import time

import torch

import observatory_widgets as ow
from benchmarks import programs
from benchmarks.timing import quiet, race


def measure(name: str) -> None:
    module, args = programs.MODELS[name]()
    program = torch.export.export(module, args)
    rivals = {
        "export": lambda: torch.export.export(module, args),
        "view": lambda: ow.GraphView(program).close(),
    }
    export, view = race(rivals, rounds=3, clock=time.process_time).values()
    nodes = len(program.graph.nodes)
    print(f"{name:<15}{nodes:7,}{export:12.2f} s{view:9.3f} s{view / export:8.1%}", flush=True)


if __name__ == "__main__":
    quiet()
    print(f"{'':<15}{'nodes':>7}{'torch.export':>14}{'GraphView':>11}{'share':>8}")
    for name in programs.MODELS:
        measure(name)

"""Small stages, and metrics that workers can import."""

import os
import signal
from concurrent.futures import Executor, Future
from functools import cache
from pathlib import Path

import pandas as pd
import torch
from torch import nn

from observatory_widgets._numerics.parallel import worker


class Elsewhere(Executor):
    """Takes turns among workers that share nothing with the caller, without starting processes."""

    def __init__(self, count=2):
        self.processes = [worker._ProcessJobs() for _ in range(count)]
        self.requests = []

    def submit(self, function, request):
        self.requests.append(request)
        own, future = worker._process, Future()
        worker._process = self.processes[len(self.requests) % len(self.processes)]
        try:
            future.set_result(function(request))
        finally:
            worker._process = own
        return future

    @property
    def jobs_sent(self):
        return sum(request.job is not None for request in self.requests)


def same(table, serial):
    """Bit for bit, and in all that is said about the numbers."""
    pd.testing.assert_frame_equal(table, serial, check_exact=True)
    assert table.attrs == serial.attrs


def batches(count, rows=3):
    generator = torch.Generator().manual_seed(1)
    return [(torch.randn(rows, 8, generator=generator),) for _ in range(count)]


def mlp(*middle):
    with torch.random.fork_rng():
        torch.manual_seed(0)
        return nn.Sequential(nn.Linear(8, 16), nn.ReLU(), *middle, nn.Linear(16, 6))


@cache
def pipeline():
    from tests.cases.pipeline import Pipeline

    rows = {"dynamic_shapes": ({0: torch.export.Dim("rows", max=16)},)}
    return Pipeline(mlp().eval(), batches(1)[0], rows, calibration=batches(4))


def pair():
    return pipeline().float, pipeline().quantized


@cache
def noisy():
    """A stage that draws random numbers."""
    return torch.export.export(mlp(*(nn.Dropout(0.1) for _ in range(20))), batches(1)[0])


def kill_once(flag, reference, output, label):
    """A metric that ends its process on the sample labelled `kill`, the first time."""
    if label == "kill" and not Path(flag).exists():
        Path(flag).write_text(str(os.getpid()))
        os.kill(os.getpid(), signal.SIGKILL)
    return (reference - output).abs().mean()

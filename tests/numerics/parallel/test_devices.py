"""Tensors on an accelerator are compared there. Without one, the CPU is made to pass for one."""

import copy
import math
from dataclasses import astuple

import numpy as np
import pandas as pd
import pytest
import torch
from torch.overrides import TorchFunctionMode

import observatory_widgets as ow
from observatory_widgets._diagnosis.quantization.estimate_loss import measure_losses
from observatory_widgets._diagnosis.quantization.quantizers import find_quantizers
from observatory_widgets._diagnosis.trial.trial import Trial, without_side_effects
from observatory_widgets._numerics.metrics import device_sums as devices
from observatory_widgets._numerics.metrics.tensor_metrics import ComparisonTotals
from observatory_widgets._numerics.samples.binding import Binder
from observatory_widgets._records.record import stage_of
from observatory_widgets._stages.program import quantize_ops
from tests.numerics.parallel.cases import batches, mlp, noisy, pair

_READS = {"item", "tolist", "cpu", "numpy", "__float__", "__int__", "__bool__", "nonzero", "equal"}


class Reads(TorchFunctionMode):
    """Counts the calls that wait for a device."""

    count = 0

    def __torch_function__(self, function, types, args=(), kwargs=None):
        self.count += function.__name__ in _READS
        return function(*args, **kwargs or {})


@pytest.fixture
def accelerator(monkeypatch):
    monkeypatch.setattr(devices, "on_host", lambda _: False)
    monkeypatch.setattr(devices, "_PIECE", 16)
    monkeypatch.setattr(quantize_ops, "_is_usual", lambda _: False)  # It takes only CPU tensors.


def reads_per_sample(stages, device="cpu"):
    counts = []
    for count in (1, 4):
        samples = [sample[0].to(device) for sample in batches(count)]
        with Reads() as reads:
            ow.layer_table(*stages, samples)
        counts.append(reads.count)
    return (counts[1] - counts[0]) / 3


def test_a_sample_is_read_back_once(request):
    serial = ow.layer_table(*pair(), batches(3))
    assert reads_per_sample(pair()) > 20
    request.getfixturevalue("accelerator")
    assert reads_per_sample(pair()) == 1
    pd.testing.assert_frame_equal(ow.layer_table(*pair(), batches(3)), serial, rtol=1e-9)


def test_the_losses_of_quantizers_are_read_back_once(request):
    with without_side_effects():
        trial = Trial(*pair(), batches(2), 2)
        quantizers, direction = find_quantizers(trial), trial.expected
        expected, _ = measure_losses(trial, quantizers, direction)
        request.getfixturevalue("accelerator")
        with Reads() as reads:
            losses, _ = measure_losses(trial, quantizers, direction)
    assert reads.count == 2
    assert all(loss.estimate > 0 for loss in losses.values())
    for quantizer, loss in losses.items():
        assert astuple(loss)[:-1] == pytest.approx(astuple(expected[quantizer])[:-1], rel=1e-4)


@pytest.mark.parametrize("dtype", [torch.float16, torch.complex64, torch.int64, torch.bool])
def test_adding_needs_no_values(dtype):
    """A meta tensor raises on any read, and on any shape that depends on values."""
    tally = ComparisonTotals()
    tally.add(torch.empty(5, 3, dtype=dtype, device="meta").T, torch.ones(3, 5, dtype=dtype))
    pending = tally.pending_sums + tally.pending_unequal
    assert [vector.device.type for vector in pending] == ["meta"]


@pytest.mark.usefixtures("accelerator")
def test_the_sums_are_right():
    ours, theirs = np.random.default_rng(0).normal(size=(2, 50))
    masked = [torch.tensor([*values, -math.inf, math.nan]) for values in (ours, theirs)]
    (tally := ComparisonTotals()).add(*masked)
    noise = ((ours - theirs) ** 2).sum()
    assert tally.scores() == pytest.approx(
        {
            "sqnr_db": 10 * np.log10((ours**2).sum() / noise),
            "psnr_db": 10 * np.log10((ours**2).max() / (noise / 52)),
            "cosine": ours @ theirs / np.linalg.norm(ours) / np.linalg.norm(theirs),
            "mse": noise / 52,
            "max_abs_err": np.abs(ours - theirs).max(),
        }
    )
    tally.add([torch.ones(0), torch.ones(2)], [torch.ones(0), torch.tensor([1, math.inf])])
    assert tally.remark() == "1 values are NaN or infinite on one side only"
    (tally := ComparisonTotals()).add(torch.arange(4), torch.arange(4).clamp(max=1))
    assert tally.remark() == "2 of 4 integer or boolean values differ"


def test_samples_go_to_where_the_weights_are():
    module = torch.export.export(mlp(), batches(1)[0]).module().to("meta")
    binder = Binder([("moved", stage_of(ow.Record(None, module)).program.signature)])
    assert binder.bind(0, ow.Sample(batches(1)[0]))[0][0].is_meta
    assert list(binder.notes[0]) == ["input input_1 was moved to meta"]
    with pytest.raises(ValueError, match=r"Sample 0 .* is on meta, and cannot be moved to cpu"):
        ow.layer_table(*pair(), torch.empty(3, 8, device="meta"))


@pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a CUDA GPU")
def test_on_cuda(threads):
    def on_gpu(module):
        return torch.export.export(copy.deepcopy(module).cuda(), (batches(1)[0][0].cuda(),))

    changed = mlp()
    changed[0].weight.data.mul_(1.1)
    host = [torch.export.export(module, batches(1)[0]) for module in (mlp(), changed)]
    gpu, expected = [on_gpu(mlp()), on_gpu(changed)], ow.layer_table(*host, batches(3))
    assert reads_per_sample(gpu, "cuda") == 1
    for stages in (gpu, [gpu[0], host[1]], [host[0], gpu[1]]):
        table = ow.layer_table(*stages, batches(3), executor=threads)
        assert list(table["sqnr_db"]) == pytest.approx(list(expected["sqnr_db"]), abs=0.1)
        assert ow.accuracy_table(stages, batches(3))["sqnr_db"].iloc[1] < 60

    random, before = on_gpu(mlp(torch.nn.Dropout())), torch.cuda.get_rng_state()
    tables = [ow.accuracy_table([random, noisy()], batches(3)) for _ in range(2)]
    assert tables[0].equals(tables[1])
    assert torch.equal(torch.cuda.get_rng_state(), before)

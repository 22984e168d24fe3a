"""A simulation rounds dynamic activations as the target backend does."""

import pytest
import torch
from torch import nn

import observatory_widgets as ow
from tests import oracle
from tests.cases import builders, misjudged
from tests.cases.pipeline import edge
from tests.runtime.programs import run

DYNAMIC = {"is_per_channel": True, "is_dynamic": True}


def uneven(*shape):
    """Samples whose rows, and so whose best scales, differ a hundredfold."""
    return [(torch.randn(shape) * 10 ** (2 * torch.rand(*shape[:-1], 1) - 2),) for _ in range(2)]


@pytest.fixture(scope="module")
def flow():
    torch.manual_seed(0)
    layers = {"up": nn.Linear(32, 64, bias=False), "norm": nn.LayerNorm(64)}
    model, samples = builders.Chain(**layers, down=nn.Linear(64, 16)), uneven(2, 16, 32)
    ep = torch.export.export(model, samples[0])
    quantized = builders.pt2e(ep, samples, builders.int8(**DYNAMIC))
    program = builders.lower(quantized).to_executorch()
    real = oracle.sqnr([model(*s) for s in samples], [run(program, s)[0] for s in samples])
    return ep, quantized, samples, real


def test_a_lowered_stage_is_within_a_decibel_of_the_runtime(flow):
    ep, quantized, samples, real = flow
    stages = {"float": ep, "plain": quantized, "lowered": builders.lower(quantized)}
    stages["target"] = ow.Record(None, quantized, backend="xnnpack")
    stages["edge"] = ow.Record(None, edge(quantized), backend="xnnpack")
    table = ow.accuracy_table(stages, samples)
    assert list(table.sqnr_db[2:]) == pytest.approx([real] * 3, abs=0.3)
    plain = [quantized.module()(*sample) for sample in samples]
    assert table.sqnr_db["plain"] == pytest.approx(
        oracle.sqnr([ep.module()(*s) for s in samples], plain)
    )
    assert table.sqnr_db["plain"] < real - 10
    assert "one scale per tensor" in table.note["plain"]
    assert "as xnnpack rounds them" in table.note["lowered"]


def test_one_loud_token_costs_only_its_own_row():
    ep, lowered, samples = misjudged.dynamic_runs_per_row()
    table = ow.accuracy_table([ep, ow.Record(None, lowered), lowered.to_executorch()], samples)
    assert table.sqnr_db["lowered"] == pytest.approx(table.sqnr_db["runtime"], abs=0.1)


def test_a_convolution_has_a_scale_for_each_image():
    torch.manual_seed(0)
    model, x = builders.Chain(conv=nn.Conv2d(4, 4, 3, bias=False)), torch.randn(4, 4, 6, 6)
    x[0] = torch.zeros(4, 6, 6).index_fill(1, torch.tensor(0), 30)
    ep = torch.export.export(model, (x,))
    lowered = builders.lower(builders.pt2e(ep, [(x,)], builders.int8(**DYNAMIC)))
    simulated = ow.Record(None, lowered)
    assert ow.accuracy_table([simulated, lowered.to_executorch()], x).sqnr_db.iloc[1] > 70


def test_repair_and_capture_know_the_target_from_the_quantizer(flow):
    ep, _, samples, real = flow
    fixed = ow.repair(
        ep, builders.int8(**DYNAMIC), samples, inputs=samples, target_sqnr_db=real - 1
    )
    assert (len(fixed.steps), fixed.steps.sqnr_db[0]) == (1, pytest.approx(real, abs=0.3))
    with ow.Observatory(inputs=samples, lenses=["accuracy"]).capture() as obs:
        builders.pt2e(ep, samples, builders.int8(**DYNAMIC))
    assert obs["quantized"].data["accuracy"]["sqnr_db"] == pytest.approx(real, abs=0.3)


def test_an_unknown_backend_is_an_error(flow):
    with pytest.raises(ValueError, match=r"no backend 'xnn'. The backends are .*xnnpack"):
        ow.Record(None, flow[1], backend="xnn")


def test_an_op_that_the_backend_refuses_is_not_corrected(flow):
    ep, _, samples, _ = flow
    per_tensor = builders.pt2e(ep, samples, builders.int8(is_dynamic=True))
    stages = [per_tensor, ow.Record(None, per_tensor, backend="xnnpack")]
    assert ow.accuracy_table(stages, samples).max_abs_err.iloc[1] == 0

"""Programs that take or return integers, after `QuantizeInputs` and `QuantizeOutputs`."""

import copy
import functools

import executorch.kernels.quantized  # noqa: F401  It has the out variants.
import pytest
import torch
from executorch.exir import to_edge
from executorch.exir.passes.quantize_io_pass import QuantizeInputs, QuantizeOutputs

import observatory_widgets as ow
from examples.pretrained import XnnpackPartitioner
from tests.debug.small import mlp
from tests.runtime import programs

# The app's own encoding, which is much coarser than the one that calibration chose.
COARSE = {"scale": 2.0, "zp": 128, "dtype": torch.uint8}


@functools.cache
def build(ends):
    edge = to_edge(copy.deepcopy(mlp().quantized))
    passes = {
        "input": QuantizeInputs(edge, [0]),
        "coarse": QuantizeInputs(edge, {0: COARSE}, "forward"),
        "output": QuantizeOutputs(edge, [0]),
    }
    lowered = edge.transform([passes[end] for end in ends]).to_backend(XnnpackPartitioner())
    return ow.Record("lowered", lowered), lowered.to_executorch()


def sqnr(outputs, samples):
    exact = torch.cat([mlp().float.module()(*sample) for sample in samples])
    error = torch.cat(outputs) - exact
    return 10 * torch.log10(exact.square().sum() / error.square().sum()).item()


@pytest.mark.parametrize("ends", [("input",), ("output",), ("input", "output")])
def test_it_scores_as_the_model_that_quantizes_for_itself(ends, tmp_path):
    stages, samples = mlp(), mlp().samples[:2]
    lowered, program = build(ends)
    file = programs.save(program, tmp_path / "model.pte")
    table = ow.accuracy_table([stages.float, lowered, program, file], samples)
    expected = sqnr([stages.quantized.module()(*sample) for sample in samples], samples)
    assert table.sqnr_db.iloc[1:].tolist() == pytest.approx([expected] * 3, abs=0.3)
    assert table.note.iloc[1:].str.contains("quantized").all()

    ours, whole = (ow.layer_table(stages.float, s, samples) for s in (lowered, stages.quantized))
    for column in ("sqnr_db", "local_sqnr_db"):
        assert ours[column].tolist() == pytest.approx(whole[column].tolist(), abs=0.01)
    for call in (ow.diagnose, ow.sensitivity_table):
        with pytest.raises(ValueError, match="before QuantizeInputs"):
            call(stages.float, lowered, samples)


def test_an_encoding_that_ruins_the_input_is_an_alert(tmp_path):
    samples, (lowered, program) = mlp().samples[:2], build(("coarse", "output"))
    obs = ow.Observatory(inputs=samples)
    for stage in (mlp().float, lowered, programs.save(program, tmp_path / "model.pte")):
        obs.collect(None, stage)
    rounded = [mlp().quantized.module()((x / 2).round() * 2) for (x,) in samples]
    for record in obs.records[1:]:
        assert record.data["accuracy"]["sqnr_db"] == pytest.approx(sqnr(rounded, samples), abs=0.3)
        blocks = [block for each in record.blocks.values() for block in each]
        assert not [block for block in blocks if type(block).__name__ == "Failure"]
    assert [record.name for record, *_ in obs._run.alerts()] == ["lowered"]

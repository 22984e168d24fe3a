"""Finding and fixing int8 DistilBERT, checked on batches that the search never sees."""

import pytest
import torch
from executorch.runtime import Runtime

import observatory_widgets as ow
from examples.pretrained import FloatOnlyQuantizer
from tests import oracle
from tests.cases.pipeline import Pipeline


@pytest.fixture(scope="module")
def distilbert():
    return Pipeline.pretrained("distilbert")


def test_the_outlier_of_layer_4_comes_first(distilbert):
    diagnosis = ow.diagnose(distilbert.float, distilbert.converted, distilbert.samples[0])
    first = diagnosis.findings.iloc[0]
    assert (first.kind, first.module) == ("outlier", "net.distilbert.transformer.layer.4.ffn.lin2")
    assert first.detail.startswith("Channel 180")
    assert first.impact_db > 6


def test_a_repair_in_float_holds_on_held_out_batches_in_the_runtime(distilbert):
    """The tutorial checks the repair that may use every option."""
    ep, samples = distilbert.float, distilbert.samples
    goal = {"inputs": samples, "options": [], "time_limit": 900}
    fixed = ow.repair(ep, FloatOnlyQuantizer(), distilbert.calibration, **goal)

    method = Runtime.get().load_program(fixed.program.buffer).load_method("forward")
    with torch.no_grad():
        expected = [distilbert.module(*sample) for sample in samples]
    measured = oracle.sqnr(expected, [method.execute(sample)[0] for sample in samples])
    assert (fixed.reached, fixed.float_share <= 0.25, measured >= 20) == (True, True, True)

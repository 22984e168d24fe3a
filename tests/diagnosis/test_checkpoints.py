"""Runs that resume from checkpoints must give what whole runs give."""

import contextlib
import random

import pytest
import torch
from torch import nn

from examples.pretrained import quantize
from observatory_widgets._diagnosis.quantization.quantizers import find_quantizers, switched_off
from observatory_widgets._diagnosis.trial import trial as trials
from observatory_widgets._diagnosis.trial.trial import CANDIDATE, Trial
from observatory_widgets._numerics.execution.constants import with_late_constants
from observatory_widgets._numerics.execution.interpreter import Execution
from observatory_widgets._stages.program.program import computing, identity, patched


class Residual(nn.Module):
    """Has skip connections, in-place ops, and an output that is made early."""

    def __init__(self, dropout=0.0):
        super().__init__()
        self.layers = nn.ModuleList(nn.Linear(16, 16) for _ in range(6))
        self.dropout = dropout

    def forward(self, x):
        early = x = self.layers[0](x)
        for layer in self.layers[1:]:
            y = layer(nn.functional.dropout(x, self.dropout, training=bool(self.dropout)))
            y += x
            x = y.relu_()
        return x, early


class Overwrites(nn.Module):
    def forward(self, x):
        kept = x.sin().cos()
        return kept.tanh().mul_(2).exp()


def quantized_trial(module):
    torch.manual_seed(0)
    samples = [(torch.randn(8, 16),) for _ in range(3)]
    ep = torch.export.export(module.eval(), samples[0])
    return Trial(ep, quantize(ep, samples), samples, 32)


def assert_as_a_whole_run(trial, patches):
    expected = trial.run(CANDIDATE, patched(trial.programs[CANDIDATE], patches))
    torch.testing.assert_close(trial.outputs(patches), expected, rtol=0, atol=0)


@pytest.fixture
def linear_calls(monkeypatch):
    calls, call = [], Execution._call

    def counting(self, step, *args):
        if step.op == "linear":
            calls.append(step.id)
        return call(self, step, *args)

    monkeypatch.setattr(Execution, "_call", counting)
    return calls


@pytest.mark.parametrize("room", [0, 6_000, 1 << 20])
@pytest.mark.parametrize("dropout", [0.0, 0.5])
def test_any_series_of_patches_gives_the_outputs_of_whole_runs(monkeypatch, room, dropout):
    monkeypatch.setattr(trials, "checkpoint_room", lambda _: room)
    trial = quantized_trial(Residual(dropout))
    quantizers, draw = find_quantizers(trial), random.Random(0)
    for _ in range(25):
        assert_as_a_whole_run(trial, switched_off(draw.sample(quantizers, draw.randrange(4))))
        assert trial._checkpoints is None or trial._checkpoints.size <= room


def test_a_late_patch_runs_only_the_late_layers(linear_calls):
    trial = quantized_trial(Residual())
    trial.outputs({})
    assert len(set(linear_calls)) == 6
    linear_calls.clear()
    last_weight = [quantizer for quantizer in find_quantizers(trial) if quantizer.layer][-1]
    trial.outputs(switched_off([last_weight]))
    assert set(linear_calls) == {"linear_5"}


def test_a_fork_with_applied_patches_does_not_use_the_original_s_values():
    trial = quantized_trial(Residual())
    trial.outputs({})
    fork = trial.fork()
    fork.apply_patches(CANDIDATE, switched_off(find_quantizers(trial)[:2]))
    assert_as_a_whole_run(fork, {})
    assert_as_a_whole_run(trial, {})


@pytest.mark.parametrize("mode", [contextlib.nullcontext, torch.inference_mode])
def test_a_value_that_is_overwritten_through_a_patch_is_not_used_again(mode):
    args = (torch.randn(8),)
    ep = torch.export.export(Overwrites(), args)
    with mode():
        trial = Trial(ep, ep, args, 32)
        steps = trial.programs[CANDIDATE].steps
        trial.outputs({})
        assert_as_a_whole_run(trial, {"tanh": computing(steps["tanh"], identity, ["cos"])})
        assert_as_a_whole_run(trial, {})


def test_each_weight_is_decoded_after_the_layer_before_it():
    trial = quantized_trial(Residual())
    program = trial.programs[CANDIDATE]
    before = [(step.id, step.frees) for step in program.main.steps]
    late = with_late_constants(program)
    ops = [step.op for step in late.main.steps if step.op in ("linear", "dequantize_per_channel")]
    assert ops == ["dequantize_per_channel", "linear"] * 6
    assert [(step.id, step.frees) for step in program.main.steps] == before
    torch.testing.assert_close(trial.run(CANDIDATE, late), trial.run(CANDIDATE), rtol=0, atol=0)

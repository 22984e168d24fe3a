"""Failures of other kinds: crashes, hangs, several at once, sizes and wrong outputs."""

import ctypes
import time

import pytest
import torch
from executorch.backends.apple.coreml.partition import CoreMLPartitioner
from torch import nn
from torch.export import Dim
from torch.nn import functional

import observatory_widgets as ow
from observatory_widgets._troubleshoot import fixes
from tests.cases.builders import Chain, XnnpackPartitioner, draw, int8, lower
from tests.troubleshoot import faulty
from tests.troubleshoot.faulty import Call, around, on_xnnpack, rows, run


def bad_pool(x):
    """XNNPACK takes this op on three dimensions, and its own pass then raises."""
    return functional.avg_pool2d(x, 3, 1, 1, count_include_pad=False)


def test_a_native_crash_is_bisected_to_its_op():
    model, samples = around(act=torch.relu, bend=torch.atan, wave=torch.sin)
    result = ow.troubleshoot(model, samples, lower=faulty.aborts_on_atan)
    assert rows(result, "step", "kind", "node", "module") == [("lower", "crash", "atan", "bend")]
    assert "SIGABRT" in result.findings.detail[0]
    assert faulty.has_atan(result.minimal)


def test_a_hang_is_a_finding_within_the_time_limit():
    start = time.monotonic()
    result = ow.troubleshoot(*around(bend=torch.atan), lower=faulty.hangs_on_atan, time_limit=12)
    assert time.monotonic() - start < 60
    assert rows(result, "step", "kind", "verified") == [("lower", "timeout", False)]
    assert not result.ok


def test_a_crash_inside_export_names_the_module_and_the_line():
    def read_null(x):
        return x + (ctypes.string_at(0) if torch.compiler.is_exporting() else 1)

    result = on_xnnpack(*around(native=read_null))
    assert rows(result) == [("export", "crash", "native", False)]


def test_a_time_limit_that_allows_nothing_is_not_ok():
    result = on_xnnpack(*around(), time_limit=1e-3)
    assert (result.ok, result.program) == (False, None)
    assert not result.findings.verified.any()


def test_one_call_lists_every_failure_and_verifies_none_while_one_is_left():
    model, samples = around(
        gate=lambda x: x if x.sum() > 0 else -x,
        top=lambda x: x.cummax(1).values,
        pool=bad_pool,
        order=lambda x: x.sort().values,
        again=lambda x: x.sort(0).values,
    )
    result = on_xnnpack(model, samples)
    assert rows(result) == [
        ("export", "data_dependent", "gate", False),
        ("lower", "not_core_aten", "top", False),
        ("lower", "raises", "pool", False),
        ("load", "missing_kernel", "order", False),
        ("load", "missing_kernel", "again", False),
    ]
    assert (result.program, result.code) == (None, None)


def test_a_lower_function_gets_the_fix_too_and_twin_ops_are_listed():
    model, samples = around(first=bad_pool, second=bad_pool)
    result = ow.troubleshoot(model, samples, lower=lambda ep: lower(ep).to_executorch())
    assert rows(result) == [("lower", "raises", "first", True), ("lower", "raises", "second", True)]
    torch.testing.assert_close(run(result.program, samples[1])[0], model(*samples[1]))


def test_a_lowering_that_fails_for_any_model_blames_no_layer():
    def broken(_):
        raise OSError("the SDK was not found")

    result = ow.troubleshoot(*around(), lower=broken)
    assert rows(result, "step", "node", "module") == [("lower", None, None)]
    assert "SDK was not found" in result.findings.detail[0]


@pytest.mark.before("1.6")
def test_a_kernel_that_refuses_a_later_sample_is_found_with_that_sample():
    model = Chain(act=nn.ReLU(), pad=Call(lambda x: functional.pad(x, (0, 0, 0, 4 - x.shape[1]))))
    result = ow.troubleshoot(model, lengths(3, 2, 6), dynamic_shapes=({1: Dim.AUTO(max=8)},))
    assert rows(result, "module")[0] == ("pad",)
    assert not result.ok


class Doubled(nn.Module):
    """It keeps Python state, which export fixes at its first value."""

    def forward(self, x):
        return x * (1 if torch.compiler.is_exporting() else 2)


class Decaying(nn.Module):
    def __init__(self):
        super().__init__()
        self.register_buffer("gain", torch.ones(8))

    def forward(self, x):
        return x * self.gain.mul_(0.9)


def test_wrong_float_outputs_are_not_ok_although_they_would_pass_for_int8():
    model, samples = around(bend=lambda x: x + 0.05 * x.atan())
    result = ow.troubleshoot(model, samples, lower=faulty.atan_becomes_tanh)
    assert rows(result, "step", "module")[0] == ("compare", "bend")
    assert not result.ok


def test_a_coarse_output_does_not_excuse_a_float32_one():
    model = Chain(both=Call(lambda x: (x + 0.05 * x.atan(), (x > 0).to(torch.bfloat16))))
    assert not ow.troubleshoot(model, draw(4, 8), lower=faulty.atan_becomes_tanh).ok


def test_large_samples_do_not_hide_a_ruined_small_one():
    model, samples = Chain(fc=nn.Linear(8, 8, bias=False)), draw(4, 8)
    result = on_xnnpack(model, [*samples, (samples[0][0] / 500,)], quantizer=int8())
    assert (result.ok, result.stopped_at) == (False, "compare")
    assert "on one sample" in result.findings.detail[0]


def test_an_output_of_nan_is_not_checked_and_hides_no_other():
    model = Chain(both=Call(lambda x: (x * torch.nan, x.atan())))
    assert on_xnnpack(model, draw(4, 8)).steps.status.iloc[-1] == "not checked"
    result = ow.troubleshoot(model, draw(4, 8), lower=faulty.atan_becomes_tanh)
    assert result.steps.status.iloc[-1] == "failed"


class WritesItsInput(nn.Module):
    def forward(self, x, cache):
        cache.add_(x.atan())
        return x * 2


class Remembers(nn.Module):
    def __init__(self):
        super().__init__()
        self.register_buffer("last", torch.zeros(4))

    def forward(self, x):
        result = x + self.last
        self.last.copy_(x.atan())
        return result


@pytest.mark.parametrize(("model", "count"), [(WritesItsInput(), 2), (Remembers(), 1)])
def test_what_a_model_writes_is_checked_too(model, count):
    sample = tuple(torch.randn(4) for _ in range(count))
    assert on_xnnpack(model, sample).ok
    assert ow.troubleshoot(model, sample, lower=faulty.atan_becomes_tanh).stopped_at == "compare"


def test_an_output_that_is_only_rounding_noise_has_no_finding():
    result = on_xnnpack(Chain(noise=Call(lambda x: x.softmax(-1).sum(-1) - 1)), draw(16, 8))
    assert len(result.findings) == 0


def test_a_batch_norm_in_training_mode_gets_no_fix_that_hides_it():
    result = on_xnnpack(nn.Sequential(nn.Linear(8, 8), nn.BatchNorm1d(8)), draw(4, 8))
    assert rows(result, "kind", "module", "verified") == [("training_mode", "1", False)]


def test_an_export_that_differs_from_the_model_is_named():
    result = on_xnnpack(*around(twice=Doubled()))
    assert rows(result) == [("compare", "export_differs", "twice", False)]
    assert result.program is None
    assert result.code.startswith("# Not verified")


def test_a_lost_initial_buffer_is_fixed():
    model, samples = around(state=Decaying())
    result = on_xnnpack(model, samples)
    assert rows(result) == [("compare", "lost_state", "state", True)]
    assert torch.equal(model.state.gain, torch.ones(8))
    torch.testing.assert_close(run(result.program, samples[1])[0], model(*samples[1]))


def test_ruined_int8_outputs_get_the_cause_from_diagnose_and_a_fix():
    model = Chain(up=nn.Linear(16, 16), act=nn.ReLU(), down=nn.Linear(16, 8))
    model.up.weight[0] *= 1000
    model.up.bias[0] = -1e5  # The ReLU hides this channel, so only the weight's scale suffers.
    result = on_xnnpack(model, draw(8, 16), quantizer=int8())
    assert rows(result, "step", "module", "verified")[0] == ("compare", "up", True)


def lengths(*sizes):
    return [(torch.randn(2, size, 8),) for size in sizes]


def test_samples_of_several_sizes_get_a_dynamic_size():
    model, samples = around()[0], lengths(1, 6, 3)
    result = on_xnnpack(model, samples)
    assert rows(result) == [("export", "dynamic_shape", "up", True)]
    for sample in samples:
        torch.testing.assert_close(run(result.program, sample)[0], model(*sample))


def test_a_size_with_no_upper_bound_gets_one():
    model, samples = around()[0], lengths(3, 9)
    result = on_xnnpack(model, samples, dynamic_shapes=({1: Dim.AUTO},))
    assert rows(result, "step", "verified") == [("run", True)]
    torch.testing.assert_close(run(result.program, samples[1])[0], model(*samples[1]))


def test_a_range_that_a_layer_does_not_allow_is_narrowed():
    table = torch.randn(10, 8)
    model, _ = around(position=lambda x: x + table[: x.shape[1]])
    result = on_xnnpack(model, lengths(4, 7), dynamic_shapes=({1: Dim("n", max=100)},))
    assert rows(result) == [("export", "dynamic_shape", "position", True)]


def test_a_backend_that_cannot_run_here_is_not_ok_and_has_no_finding():
    result = ow.troubleshoot(*around(), partitioner=CoreMLPartitioner())
    assert (result.ok, result.stopped_at, len(result.findings)) == (False, "load", 0)
    assert result.steps.status.tolist()[3:] == ["passed", *["not checked"] * 3]
    assert "CoreMLBackend cannot run here" in repr(result)
    assert result.program is None


def test_a_plug_in_adds_a_fix(monkeypatch):
    class PlugIn:
        name = "plug-in"

        def fixes(self, failure):
            assert [node.name for node in failure.nodes] == ["avg_pool2d"]
            code = "from executorch.backends.xnnpack.partition import xnnpack_partitioner as x\n"
            yield ow.Fix(
                "Take only linears.",
                code=f"{code}partitioner = x.XnnpackDynamicallyQuantizedPartitioner()",
            )

    monkeypatch.setattr(fixes, "backends", lambda: [PlugIn()])
    result = on_xnnpack(*around(pool=bad_pool))
    assert rows(result, "advice", "verified") == [("Take only linears.", True)]


def test_a_program_with_keywords_and_calls_takes_its_own_example():
    class Scaled(nn.Module):
        def forward(self, x, *, by):
            return {"sum": x.sum() * by, "best": x.argmax()}

    ep = torch.export.export(Scaled(), (torch.randn(5),), {"by": torch.tensor(2.0)})
    assert on_xnnpack(ep).ok
    state = Chain(state=Decaying())
    state.state.gain.zero_()
    assert on_xnnpack(state, ow.Calls(draw(8, count=3))).ok


def test_a_model_that_changed_after_the_search_gives_no_program():
    model, samples = around()
    result = on_xnnpack(model, samples)
    model.up.weight.mul_(2)
    with pytest.raises(RuntimeError, match="has changed since"):
        _ = result.program


@pytest.mark.parametrize(
    ("options", "error", "text"),
    [
        ({"inputs": [*draw(8), (torch.randn(3),)]}, ValueError, "itself rejects sample 4"),
        ({"inputs": None}, ValueError, "no example inputs"),
        ({"inputs": iter(())}, ValueError, "empty"),
        ({"model": "model.pte"}, TypeError, "use diagnose"),
        ({"partitioner": XnnpackPartitioner}, TypeError, "an instance"),
        ({"partitioner": XnnpackPartitioner(), "lower": lower}, ValueError, "not both"),
        ({"lower": XnnpackPartitioner()}, TypeError, "as partitioner="),
        ({"lower": lambda ep: ep}, ValueError, "lower must return"),
        ({"quantizer": "int8"}, TypeError, "PT2E quantizer"),
        ({"time_limit": 0}, ValueError, "time_limit"),
    ],
)
def test_bad_arguments_are_errors_and_no_findings(options, error, text):
    with pytest.raises(error, match=text):
        ow.troubleshoot(**{"model": around()[0], "inputs": draw(8)} | options)

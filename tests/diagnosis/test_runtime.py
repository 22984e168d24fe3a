import copy
import math

import pytest
import torch
from executorch.exir import ExecutorchBackendConfig
from executorch.exir.passes.init_mutable_pass import InitializedMutableBufferPass
from torch import nn

import observatory_widgets as ow
from examples.pretrained import lower
from tests import oracle
from tests.cases import models
from tests.cases.pipeline import Net, Pipeline, edge, export_function, quantized_case
from tests.runtime.programs import convnet, finish, run, save, two_methods


@pytest.fixture(params=["manager", "file"])
def stage(request, tmp_path):
    return lambda program: save(program, tmp_path / "m.pte") if request.param == "file" else program


@pytest.mark.before("1.6")
def test_a_channels_last_input_is_blamed(stage):
    stages = Pipeline(*models.channels_last_input())
    program, sample = finish(stages.float), stages.args[0].to(memory_format=torch.channels_last)
    diagnosis = ow.diagnose(stages.float, stage(program), sample)
    (finding,) = diagnosis.findings.itertuples()
    assert (finding.kind, finding.node, finding.sqnr_after_db) == ("input_layout", "input", 100)
    wrong = oracle.sqnr([stages.module(sample).detach()], run(program, (sample,)))
    assert diagnosis.sqnr_db == pytest.approx(wrong) == pytest.approx(-1.7, abs=0.1)
    assert finding.impact_db == pytest.approx(100 - wrong)
    assert "input.contiguous()" in finding.advice
    assert "image/png" in diagnosis._repr_mimebundle_()[0]
    assert ow.diagnose(stages.float, stage(program)).findings.empty


def test_the_buffer_that_lost_its_value_is_blamed_and_the_advice_works(stage):
    def program():
        buffers = {
            "kept": torch.full((2,), 3.0),
            "Lost": torch.full((2,), 5.0),
            "cache": torch.zeros(2),
        }
        net = Net(lambda s, x: x + s.kept.add_(1) + s.Lost.add_(1) + s.cache.add_(x), **buffers)
        return torch.export.export(net, (torch.ones(2),))

    def keeping(*names):
        config = ExecutorchBackendConfig(passes=[InitializedMutableBufferPass(list(names))])
        return stage(finish(program(), config))

    (finding,) = ow.diagnose(program(), keeping("kept")).findings.itertuples()
    assert (finding.kind, finding.node) == ("lost_state", "add__1")
    assert finding.impact_db == pytest.approx(100 - 20 * math.log10(12 / 5))
    assert "changes Lost, so" in finding.detail
    assert "InitializedMutableBufferPass(['lost'])" in finding.advice
    assert ow.diagnose(program(), keeping("kept", "lost")).findings.empty


@pytest.mark.since("1.5")
def test_a_delegate_that_computes_something_else_is_blamed():
    def program(middle):
        return export_function(lambda x: middle(x.exp().cumsum(0)).cumsum(1).sqrt(), x)

    x = torch.rand(3, 4) - 2
    right, wrong = lower(program(torch.sigmoid)), lower(program(torch.tanh))
    ours, theirs = (m.exported_program().graph_module.lowered_module_1 for m in (right, wrong))
    ours._processed_bytes = theirs.processed_bytes
    faulty = right.to_executorch()
    (finding,) = ow.diagnose(program(torch.sigmoid), faulty).findings.itertuples()
    assert (finding.kind, finding.node) == ("delegate_mismatch", "sigmoid")
    inner = x.exp().cumsum(0)
    assert f"{oracle.sqnr([inner.sigmoid()], [inner.tanh()]):.1f} dB" in finding.detail
    output = oracle.sqnr([inner.sigmoid().cumsum(1).sqrt()], run(faulty, (x,)))
    assert finding.impact_db == pytest.approx(100 - output)


@pytest.mark.since("1.5")
def test_a_file_of_another_checkpoint_is_not_blamed_on_its_delegate(tmp_path):
    torch.manual_seed(0)
    layers = [
        nn.Conv2d(4, 4, 2),
        nn.BatchNorm2d(4),
        nn.Flatten(),
        nn.Linear(16, 4),
        nn.LayerNorm(4),
    ]
    net, args = nn.Sequential(*layers).eval().requires_grad_(False), (torch.randn(2, 4, 3, 3),)
    net[1].running_var.uniform_(1, 2)
    path = save(finish(torch.export.export(net, args)), tmp_path / "old.pte")

    def finding(change):
        change(newer := copy.deepcopy(net))
        (found,) = ow.diagnose(torch.export.export(newer, args), path).findings.itertuples()
        return found

    for node, name in (("conv2d", "0.weight"), ("linear", "3.bias"), ("layer_norm", "4.weight")):
        found = finding(lambda newer, name=name: newer.get_parameter(name)[0].add_(0.1))
        assert (found.kind, found.node) == ("changed_result", node)
        assert f"other weights than the reference for '{name[0]}' ({node})." in found.detail
    found = finding(lambda newer: setattr(newer[4], "eps", 0.5))
    assert found.node == "layer_norm"
    assert "may also have been made from a model that differs here" in found.detail


def test_an_overflow_in_a_float16_file_is_not_blamed_on_its_delegate(tmp_path):
    x = torch.full((2,), 300.0)
    reference, narrow = (export_function(lambda x: x * x, each) for each in (x, x.half()))
    diagnosis = ow.diagnose(reference, save(finish(narrow), tmp_path / "half.pte"))
    assert diagnosis.sqnr_db == -math.inf
    assert list(diagnosis.findings.kind) == ["unexplained"]
    assert "pass the result of to_executorch()" in repr(diagnosis)


def test_a_head_that_was_not_delegated(stage):
    ep, converted, args = quantized_case(models.matmul_head_not_delegated)
    lowered = lower(torch.export.export(converted, args))
    for candidate in (ow.Record(None, lowered), stage(lowered.to_executorch())):
        finding = ow.diagnose(ep, candidate).findings.set_index("kind").loc["not_delegated"]
        assert finding.node == "matmul"
        assert finding.detail.startswith("97% of the multiplies")


def test_a_program_of_which_nothing_was_delegated():
    ep = export_function(torch.mm, *[torch.ones(2, 2, dtype=torch.float64)] * 2)
    with ow.partition_reasons():
        lowered = lower(ep)
    (finding,) = ow.diagnose(ep, lowered).findings.itertuples()
    assert (finding.kind, finding.node) == ("not_delegated", "mm")
    assert "Nothing was delegated" in repr(ow.diagnose(ep, edge(ep).to_executorch()))


def test_healthy_programs_have_no_findings(stage):
    stages = Pipeline(*models.multi_output_ops())
    assert ow.diagnose(stages.float, stage(finish(stages.float))).findings.empty
    eps, program, _ = two_methods()
    assert ow.diagnose(eps["heads"], stage(program), method="heads").findings.empty
    stages = convnet()
    diagnosis = ow.diagnose(stages.float, stage(stages.program))
    assert diagnosis.findings.empty
    assert diagnosis.findings.attrs["executed_on"] == "runtime"
    assert diagnosis.sqnr_db == ow.accuracy_table([stages.float, stages.program]).sqnr_db.iloc[1]


def test_a_missing_kernel_is_a_finding_on_its_op_and_passes_nowhere(stage):
    net = Net(lambda self, x: self.pool(x.sin()) + 1, pool=nn.MaxPool3d(2))
    ep = torch.export.export(net, (torch.rand(1, 1, 2, 2, 2),))
    program = stage(edge(ep).to_executorch())
    diagnosis = ow.diagnose(ep, program)
    (finding,) = diagnosis.findings.itertuples()
    assert (finding.kind, finding.module) == ("raises", "pool")
    assert "no kernel aten::max_pool3d_with_indices" in finding.detail
    assert math.isnan(diagnosis.sqnr_db)
    with pytest.raises(RuntimeError, match="no kernel aten::max_pool3d"):
        ow.accuracy_table([ep, program])
    obs = ow.Observatory(lenses=["accuracy"])
    obs.collect("float", ep)
    assert obs.collect("program", program, reference="float").data["accuracy"]["status"] == "raised"


@pytest.mark.parametrize("view", [lambda x: x[:4, :4].T, lambda x: x[:4, ::2]], ids=["T", "slice"])
def test_strides_that_the_runtime_refuses_are_blamed(view):
    ep = export_function(torch.sin, torch.rand(4, 4))
    diagnosis = ow.diagnose(ep, finish(ep), view(torch.rand(8, 8)))
    (finding,) = diagnosis.findings.itertuples()
    assert (finding.kind, finding.sqnr_after_db) == ("input_layout", 100)
    assert finding.detail.endswith("The runtime refuses it.")

"""Faults that are no quantizer's: precision, passes, modes and errors."""

import copy
import math

import pytest
import torch
from torch import nn
from torchao.quantization.pt2e.quantize_pt2e import prepare_pt2e

import observatory_widgets as ow
from examples.pretrained import quantize
from tests import oracle
from tests.cases import models
from tests.cases.pipeline import Net, Pipeline, edge, export_function, stock_quantizer

aten = torch.ops.aten


@pytest.fixture
def ep():
    torch.manual_seed(0)
    layers = [nn.Linear(8, 16), nn.GELU(), nn.Linear(16, 16), nn.ReLU(), nn.Linear(16, 4)]
    return torch.export.export(nn.Sequential(*layers), (torch.randn(32, 8),))


def first(*args):
    return ow.diagnose(*args).findings.iloc[0]


def edited(module, name, edit):
    edit(next(node for node in module.graph.nodes if node.name == name))
    module.recompile()
    return module


def narrow(module, args, dtype):
    other = copy.deepcopy(module).to(dtype)
    return torch.export.export(module, args), torch.export.export(other, (args[0].to(dtype),))


def swap(node):
    node.target = aten.sigmoid.default


def drop(node):
    node.replace_all_uses_with(node.args[0])
    node.graph.erase_node(node)


def insert(node):
    with node.graph.inserting_before(node):
        node.update_arg(0, node.graph.call_function(aten.mul.Tensor, (node.args[0], 1.5)))


@pytest.mark.parametrize("edit", [swap, drop, insert])
def test_a_pass_is_blamed_at_the_first_op_that_differs(ep, edit):
    diagnosis = ow.diagnose(ep, edited(ep.module(), "relu", edit))
    (row,) = diagnosis.findings.itertuples()
    assert (row.kind, row.node) == ("changed_result", "relu")
    assert row.impact_db == pytest.approx(100 - diagnosis.sqnr_db)


def test_a_pass_is_found_under_quantization(ep):
    args = ep.example_inputs[0]
    broken = torch.export.export(edited(ep.module(), "gelu", swap), args)
    (row,) = ow.diagnose(ep, quantize(broken, [args])).findings.itertuples()
    assert (row.kind, row.node, row.sqnr_after_db) == ("changed_result", "gelu", 100)


def test_float16_overflows_at_the_first_op_and_bfloat16_does_not():
    torch.manual_seed(0)

    def forward(self, x):
        x = self.fc(x) * 300
        return self.out(x * torch.rsqrt(x.pow(2).mean(-1, keepdim=True)))

    net, args = Net(forward, fc=nn.Linear(8, 8), out=nn.Linear(8, 4)), (torch.randn(16, 8),)
    (row,) = ow.diagnose(*narrow(net, args, torch.float16)).findings.itertuples()
    assert (row.kind, row.node) == ("overflow", "pow_1")
    assert "65504" in row.detail
    assert row.sqnr_after_db > 50
    assert ow.diagnose(*narrow(net, args, torch.bfloat16)).findings.empty


def test_bfloat16_overflows_on_the_largest_float():
    mask = torch.full((4,), torch.finfo(torch.float32).min)
    net = Net(lambda self, x: (x + self.mask).softmax(-1), mask=mask)
    row = first(*narrow(net, (torch.randn(2, 4),), torch.bfloat16))
    assert (row.kind, row.node, row.impact_db) == ("overflow", "add", math.inf)


def test_precision_that_cancels_out():
    net = Net(lambda _, x: ((x.sin() + 300) - 300).exp())
    row = first(*narrow(net, (torch.randn(64),), torch.bfloat16))
    assert (row.kind, row.node in ("add", "sub"), row.sqnr_after_db > 30) == (
        "rounding",
        True,
        True,
    )


def test_a_shape_change_is_named_behind_an_error(ep):
    def flatten(node):
        node.target, node.args = aten.flatten.using_ints, node.args[:1]

    row = first(ep, edited(ep.module(), "relu", flatten))
    assert (row.kind, row.node) == ("raises", "relu")
    assert "at linear_2" in row.detail
    assert "shape of relu changed from (32, 16) to (512,)" in row.detail


def test_a_model_that_was_meant_to_be_quantized_is_never_a_perfect_match(ep):
    idle = quantize(ep, [ep.example_inputs[0]], type(stock_quantizer())())
    exported = torch.export.export(idle, ep.example_inputs[0])
    for candidate in (idle, exported, prepare_pt2e(ep.module(), stock_quantizer())):
        diagnosis = ow.diagnose(ep, candidate)
        assert list(diagnosis.findings.kind) == ["not_quantized"]
        assert "100" not in diagnosis.summary


def test_two_equal_float_exports_have_no_finding(ep):
    for candidate in (ep, edge(ep), torch.export.export(ep.module(), ep.example_inputs[0])):
        diagnosis = ow.diagnose(ep, candidate)
        assert diagnosis.findings.empty
        assert diagnosis.summary.endswith("Nothing in it is quantized.")


def test_batch_norm_in_training_mode():
    net, args = nn.Sequential(nn.Linear(4, 4), nn.BatchNorm1d(4)), (torch.randn(8, 4) + 2,)
    stages = [torch.export.export(copy.deepcopy(net).train(mode), args) for mode in (False, True)]
    with torch.no_grad():
        before = oracle.sqnr(*([copy.deepcopy(net).train(m)(*args)] for m in (False, True)))
    (row,) = ow.diagnose(*stages).findings.query("kind != 'not_quantized'").itertuples()
    assert (row.kind, row.node) == ("training_mode", "batch_norm")
    assert row.impact_db == pytest.approx(100 - before, abs=0.01)


def test_noise_is_not_taken_for_training_mode():
    ep = export_function(lambda x: x + torch.randn_like(x), torch.ones(8))
    assert tuple(first(ep, ep)[["kind", "node", "sqnr_after_db"]]) == ("random", "randn_like", 100)


@pytest.mark.parametrize("case", models.HARD_TO_DRAW[:-1], ids=lambda case: case.__name__)
def test_awkward_programs_raise_no_alarm_against_themselves(case):
    stages = Pipeline(*case())
    assert set(ow.diagnose(stages.float, edge(stages.float)).findings.kind) <= {"not_quantized"}


def test_a_model_without_float_outputs_is_refused():
    ep = export_function(torch.argmax, torch.ones(3))
    with pytest.raises(ValueError, match="no floating-point output"):
        ow.diagnose(ep, ep)


@pytest.mark.parametrize(
    ("wrong", "node"),
    [(lambda a, b: (a, b), "sigmoid"), (lambda a, b: (a.sigmoid(), b * 2), "cos")],
    ids=["dropped", "appended"],
)
def test_a_pass_that_breaks_only_the_end(wrong, node):
    x = torch.randn(8)
    ends = (lambda a, b: (a.sigmoid(), b), wrong)
    stages = [export_function(lambda x, end=end: end(x.sin().exp(), x.cos()), x) for end in ends]
    (row,) = ow.diagnose(*stages).findings.itertuples()
    assert (row.kind, row.node, row.sqnr_after_db) == ("changed_result", node, 100)


def test_two_ops_of_one_type_that_differ_unlike_are_two_findings():
    net, args = nn.Sequential(nn.Linear(4, 4), nn.Linear(4, 4)), (torch.randn(8, 4),)
    other = copy.deepcopy(net)
    other[0].bias.data += 1e-3
    other[1].weight.data *= -1
    findings = ow.diagnose(*(torch.export.export(m, args) for m in (net, other))).findings
    assert list(findings.node) == ["linear", "linear_1"]
    assert findings.impact_db[0] < 1 < 90 < findings.impact_db[1]


def test_a_mask_that_overflows_harmlessly_is_not_blamed_for_other_overflows():
    def forward(self, x):
        y = (x + self.mask).softmax(-1)
        return (y * 1e6).sqrt() + (y * 2e6).sqrt()

    net = Net(forward, mask=torch.tensor([0, 0, -1e9]))
    (row,) = ow.diagnose(*narrow(net, (torch.randn(4, 3),), torch.float16)).findings.itertuples()
    assert (row.kind, row.node, row.sqnr_after_db > 50) == ("overflow", "mul", True)


def test_an_added_cast_is_named_behind_an_error(ep):
    def cast(node):
        with node.graph.inserting_before(node):
            node.update_arg(
                0, node.graph.call_function(aten.to.dtype, (node.args[0], torch.double))
            )

    assert "from float32 to float64" in first(ep, edited(ep.module(), "linear_2", cast)).detail


def test_training_mode_under_quantization_is_no_broken_pass():
    net, args, _ = models.conv_bn_folded()
    ep = torch.export.export(net.train(), args)
    assert "changed_result" not in set(
        ow.diagnose(ep, quantize(copy.deepcopy(ep), [args])).findings.kind
    )

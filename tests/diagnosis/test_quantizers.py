"""Faults of quantizers, and models that have none."""

import copy
import itertools

import pytest
import torch
from torch import nn
from torchao import quantization as ao

import observatory_widgets as ow
from examples.pretrained import lower, quantize
from tests import oracle
from tests.cases import faults, models
from tests.cases.fixed_upstream import as_params
from tests.cases.pipeline import Net, edge, quantized_case, stock_quantizer

BROKEN = {
    models.mask_minus_1e4: ("mask", "add"),
    models.left_in_train_mode: ("training_mode", "dropout"),
    models.never_calibrated: ("uncalibrated", "linear"),
    models.depthwise_per_tensor: ("uneven_channels", "conv2d_1"),
    models.boxes_and_scores: ("shared_scale", "cat"),
    models.matmul_head_not_delegated: ("not_quantized", "matmul"),
    models.integer_positions: ("raises", "add"),
}


def found(*args):
    return list(ow.diagnose(*args).findings[["kind", "node"]].itertuples(index=False, name=None))


def sqnr(ep, model, args):
    with torch.no_grad():
        return oracle.sqnr([ep.module()(*args)], [model(*args)])


def mlp(*sizes, seed=0):
    torch.manual_seed(seed)
    layers = [m for a, b in itertools.pairwise(sizes) for m in (nn.Linear(a, b), nn.ReLU())]
    return nn.Sequential(*layers[:-1]).eval(), (torch.randn(64, sizes[0]),)


def int8(module, args, **config):
    ep = torch.export.export(module, args)
    return ep, quantize(ep, [args], stock_quantizer(**config)), args


@pytest.fixture(scope="module")
def convnet():
    torch.manual_seed(0)
    block = nn.Sequential(nn.Conv2d(8, 8, 3, padding=1), nn.BatchNorm2d(8), nn.ReLU())
    block.extend([nn.Conv2d(8, 8, 1), nn.BatchNorm2d(8)])
    for norm in block[1::3]:
        nn.init.uniform_(norm.weight, 1, 4)
    net = Net(lambda s, x: s.head((x + s.block(x)).relu()), block=block, head=nn.Conv2d(8, 4, 1))
    return int8(net.eval(), (torch.randn(2, 8, 8, 8),))


@pytest.mark.parametrize("case", as_params(BROKEN), ids=lambda case: case.__name__)
def test_a_broken_model_gets_its_cause_and_no_other(case):
    assert found(*quantized_case(case)) == [BROKEN[case]]


@pytest.mark.parametrize("case", [*models.HEALTHY, models.channels_last_input, models.tied_weights])
def test_a_healthy_model_gets_nothing(case):
    diagnosis = ow.diagnose(*quantized_case(case))
    assert list(diagnosis.findings)[:6] == [
        "kind",
        "node",
        "module",
        "impact_db",
        "detail",
        "advice",
    ]
    assert (len(diagnosis.findings), repr(diagnosis)[:12]) == (0, "No findings.")


@pytest.mark.parametrize("config", [{}, {"is_per_channel": False}, {"is_dynamic": True}])
def test_one_quantizer_that_makes_most_of_a_small_error_is_no_finding(config):
    for seed, sizes in enumerate([(16, 1), (4, 64, 2), (32, 32, 32, 32, 10)]):
        module, args = mlp(*sizes, seed=seed)
        assert found(*int8(module, args, **config)) == []


@pytest.mark.parametrize("stage", [lambda ep: ep, edge, lower])
@pytest.mark.parametrize("case", [models.mask_minus_1e4, models.depthwise_per_tensor])
def test_later_stages_get_the_same_finding(case, stage):
    ep, converted, args = quantized_case(case)
    ours, later = (
        ow.diagnose(ep, s, args).findings
        for s in (converted, stage(torch.export.export(converted, args)))
    )
    assert list(later.detail) == list(ours.detail)
    assert list(later.impact_db) == pytest.approx(list(ours.impact_db), abs=0.1)


@pytest.mark.parametrize(("factor", "kind"), [(16, "rounding"), (1 / 16, "clipping")])
def test_every_planted_scale_is_found_and_told_apart(convnet, factor, kind):
    ep, converted, args = convnet
    for fault in (site._replace(factor=factor) for site in faults.sites(ep, converted)):
        with faults.planted(converted, fault) as model:
            first = ow.diagnose(ep, model, args).findings.iloc[0]
        assert (first.kind, first.node, first.tensor) == (kind, fault.layer, fault.tensor)


def test_the_impact_is_what_taking_the_quantizer_out_of_the_graph_regains(convnet):
    ep, converted, args = convnet
    fault = next(s for s in faults.sites(ep, converted) if s.layer == "batch_norm_1")
    with faults.planted(converted, fault._replace(factor=20)) as model:
        (row,) = ow.diagnose(ep, model, args).findings.itertuples()
        table = ow.sensitivity_table(ep, model, args)
        mended = copy.deepcopy(model)
        before = sqnr(ep, model, args)
    node = next(node for node in mended.graph.nodes if node.name == fault.node)
    for user in list(node.users):
        user.replace_all_uses_with(node.args[0])
    mended.recompile()
    after = sqnr(ep, mended, args)
    assert (row.impact_db, row.sqnr_after_db) == pytest.approx((after - before, after), abs=0.01)
    assert (table.node[0], table.impact_db[0]) == (fault.layer, pytest.approx(row.impact_db))
    assert sorted(table.node) == sorted(["args_0", *(s.layer for s in faults.sites(ep, converted))])


def test_a_scale_that_does_not_fit_its_integers(convnet):
    ep, converted, args = convnet
    fault = next(site for site in faults.sites(ep, converted) if site.tensor == "weight")
    with faults.planted(converted, fault._replace(factor=0.1), requantize=False) as model:
        first = ow.diagnose(ep, model, args).findings.iloc[0]
    assert (first.kind, first.node) == ("changed_result", "conv2d")
    assert "0.1 times" in first.detail


@pytest.mark.parametrize("factors", [(30, 8), (1e4, 1e4)])
def test_two_faults_are_both_found_even_if_each_hides_the_other(factors):
    ep, converted, args = int8(*mlp(16, 32, 32, 8))
    sites = [site for site in faults.sites(ep, converted) if site.tensor == "activation"][:2]
    first, second = (s._replace(factor=f) for s, f in zip(sites, factors, strict=True))
    with faults.planted(converted, first), faults.planted(converted, second):
        assert {node for _, node in found(ep, converted, args)} == {"relu", "relu_1"}


def test_an_outlier_that_several_quantizers_carry_is_one_finding_with_its_channel():
    torch.manual_seed(0)
    net = Net(
        lambda s, x: s.out((x + s.up(x).view(64, 32))[:, :7]),
        up=nn.Linear(32, 32),
        out=nn.Linear(7, 4),
    )
    net.up.bias.data[19] = 500
    stages = int8(net, (torch.randn(64, 32),))
    diagnosis = ow.diagnose(*stages)
    (row,) = diagnosis.findings.itertuples()
    assert (row.kind, row.node, row.detail[:10]) == ("outlier", "linear", "Channel 19")
    table = ow.sensitivity_table(*stages).query("group == 'linear' and tensor == 'activation'")
    assert table.impact_db.max() < 3 < table.group_impact_db.min() == pytest.approx(row.impact_db)
    assert diagnosis.what_if(keep_float=["up"]) >= row.sqnr_after_db


def test_a_dynamic_quantizer_is_charged_to_the_producer():
    module, args = mlp(16, 32, 8)
    module[0].bias.data[3], module[2].weight.data[:, 3] = 300, 0
    assert found(*int8(module, args, is_dynamic=True)) == [("outlier", "relu")]


@pytest.mark.parametrize("stage", [lambda ep: ep, edge])
@pytest.mark.parametrize(
    "config",
    [
        ao.IntxWeightOnlyConfig(torch.int4, ao.PerGroup(32)),
        ao.Int8DynamicActivationIntxWeightConfig(torch.int4, ao.PerGroup(32)),
        ao.Int8WeightOnlyConfig(),
    ],
    ids=lambda config: type(config).__name__,
)
def test_torchao_weights(config, stage):
    module, args = mlp(32, 32, 32, 8)
    module[0].weight.data[5], module[0].bias.data[5] = 0, 0
    module[2].weight.data[:, 5] = 100
    other = copy.deepcopy(module)
    ao.quantize_(other, config)
    ep, candidate = torch.export.export(module, args), stage(torch.export.export(other, args))
    findings = ow.diagnose(ep, candidate, args).findings
    assert (findings.node[0], findings.tensor[0]) == ("linear_1", "weight")
    assert "not_quantized" not in set(findings.kind)
    other[2] = module[2]
    assert findings.sqnr_after_db[0] == pytest.approx(sqnr(ep, other, args), abs=1)


def test_a_small_part_of_one_head_is_found_without_a_cat():
    module, args = mlp(16, 6)
    module[0].weight.data[:4] *= 1000
    (row,) = ow.diagnose(*int8(module, args)).findings.itertuples()
    assert (row.kind, row.node) == ("shared_scale", "linear")
    assert "4 to 5 on axis 1" in row.detail


def test_what_if(convnet):
    diagnosis = ow.diagnose(*convnet)
    assert diagnosis.what_if(keep_float=[]) == pytest.approx(sqnr(*convnet), abs=0.01)
    assert diagnosis.what_if(keep_float=["block", "add", "head"]) == 100
    with pytest.raises(ValueError, match="Did you mean 'block'"):
        diagnosis.what_if(keep_float=["blok"])


def test_nothing_is_changed_and_a_stream_is_read_once():
    ep, converted, args = quantized_case(models.left_in_train_mode)
    state, code, x = torch.get_rng_state(), converted.code, args[0].clone()
    with torch.inference_mode():
        diagnosis = ow.diagnose(ep, converted, (args for _ in range(5)), max_samples=2)
    assert "Only the first 2 samples" in repr(diagnosis)
    assert torch.equal(state, torch.get_rng_state())
    assert (converted.code, args[0].tolist()) == (code, x.tolist())
    assert all(p.grad is None for p in (*ep.parameters(), *converted.parameters()))


@pytest.mark.parametrize(("batch", "dim"), [(1, 1), (8, 0)])
def test_scores_beside_boxes_are_found_however_few_and_on_any_axis(batch, dim):
    module, args = mlp(4, 3)
    net = Net(
        lambda s, x: torch.cat([(y := s.fc(x)).sigmoid() * 640, y.tanh() / 2], dim), fc=module
    )
    assert found(*int8(net, (args[0][:batch],))) == [("shared_scale", "cat")]


def test_the_outlier_channel_of_a_conv1d_and_the_ops_that_hold_its_quantizer():
    torch.manual_seed(0)
    net = nn.Sequential(nn.Conv1d(4, 8, 3), nn.ReLU(), nn.Conv1d(8, 4, 1))
    net[0].bias.data[5], net[2].weight.data[:, 5] = 150, 0
    row = ow.diagnose(*int8(net, (torch.randn(4, 4, 32),))).findings.iloc[0]
    assert (row.kind, row.node, row.detail[:18]) == ("outlier", "relu", "Channel 5 (axis 1)")
    assert "Keep '0' (conv1d), '1' (relu) and '2' (conv1d_1) in float" in row.advice


def test_other_weights_are_not_taken_for_rounding():
    module, args = mlp(16, 32, 8)
    other = copy.deepcopy(module)
    other[2].weight.data += 0.02 * torch.randn(8, 32)
    converted = int8(other, args)[1]
    assert found(torch.export.export(module, args), converted, args)[0] == (
        "changed_result",
        "linear_1",
    )


def test_int4_layers_that_round_alike_are_no_finding():
    module, args = mlp(64, 64, 64)
    other = copy.deepcopy(module)
    ao.quantize_(other, ao.IntxWeightOnlyConfig(torch.int4, ao.PerGroup(32)))
    assert found(*(torch.export.export(m, args) for m in (module, other)), args) == []


def test_calibrating_on_other_data_is_one_finding():
    module, args = mlp(16, 32, 32, 8)
    ep, converted, _ = int8(module, (args[0] * 255,))
    (row,) = ow.diagnose(ep, converted, args).findings.itertuples()
    assert (row.node, row.sqnr_after_db > 35) == ("input", True)
    assert row.advice.startswith("Calibrate on real inputs")


@pytest.mark.parametrize(
    ("fill", "evidence"), [(-1e9, "sets the"), (-torch.inf, "-inf is clipped")]
)
def test_a_mask_that_is_scaled_on_the_way_is_one_finding(fill, evidence):
    def forward(self, x):
        return self.out((self.fc(x).masked_fill(self.hidden, fill) * 0.5).softmax(-1))

    torch.manual_seed(0)
    net = Net(forward, fc=nn.Linear(8, 8), out=nn.Linear(8, 4), hidden=torch.arange(8) > 4)
    (row,) = ow.diagnose(*int8(net, (torch.randn(32, 8),))).findings.itertuples()
    assert (row.kind, evidence in row.detail) == ("mask", True)

import copy

import pytest
import torch
from torch import nn
from torchao.quantization.pt2e.quantizer import ComposableQuantizer

import observatory_widgets as ow
from examples.pretrained import lower, quantize
from tests import oracle
from tests.cases import models
from tests.cases.pipeline import Net, stock_quantizer


def outlier_model():
    """`small` is a ninth of the multiplies, and an outlier ruins its output."""
    torch.manual_seed(0)

    def forward(self, x):
        return self.last(self.small(self.first(x).relu()).view(-1, 4, 4).flatten(1).tanh())

    net = Net(forward, first=nn.Linear(32, 32), small=nn.Linear(32, 16), last=nn.Linear(16, 192))
    net.small.bias.data[3] = 400
    args = (torch.randn(64, 32),)
    return torch.export.export(net, args), args


def exported(case):
    module, args, _ = case()
    return torch.export.export(module, args), args


def called(model):
    return [node.target for node in model.graph.nodes if node.op == "call_function"]


def sqnr(ep, model, args):
    with torch.no_grad():
        return oracle.sqnr([ep.module()(*args)], [model(*args)])


@pytest.mark.parametrize(("options", "share"), [(None, 0), ([], 1 / 9)])
def test_the_cheapest_allowed_change_is_made_and_holds_in_the_runtime(options, share):
    ep, args = outlier_model()
    fixed = ow.repair(ep, stock_quantizer(), [args], options=options)
    assert (fixed.reached, fixed.float_share) == (True, pytest.approx(share))
    assert list(fixed.steps) == ["change", "sqnr_db", "float_share", "size_bytes"]
    assert len(fixed.steps) == 2
    assert fixed.steps.change[1].startswith("keep_float" if share else "dynamic")
    # A dynamic layer is simulated as XNNPACK runs it, and not as the converted module does.
    expected, tolerance = (sqnr(ep, fixed.model, args), 0.01) if share else (fixed.sqnr_db, 0.1)
    assert fixed.steps.sqnr_db[1] == pytest.approx(expected, abs=tolerance)
    assert fixed.steps.size_bytes.diff()[1] == pytest.approx(3 * 32 * 16 if share else 0, abs=250)
    program = lower(torch.export.export(fixed.model, args)).to_executorch()
    assert (
        30
        < ow.accuracy_table([ep, program], args).sqnr_db.iloc[1]
        == pytest.approx(fixed.sqnr_db, abs=0.1)
    )


@pytest.mark.parametrize(
    "form",
    [lambda a: [a], lambda a: a[0], lambda a: [[*a, 0]], lambda a: [ow.Sample(a)]],
)
def test_the_code_and_the_quantizer_give_the_same_model(form):
    ep, args = outlier_model()
    scope = {"ep_float": ep, "quantizer": stock_quantizer(), "calibration": form(args)}
    fixed = ow.repair(*scope.values())
    exec(fixed.code, scope)
    for model in (scope["model"], quantize(ep, [args], fixed.quantizer)):
        assert called(model) == called(fixed.model)
        assert torch.equal(model(*args), fixed.model(*args))


def test_uneven_channels_get_a_scale_each():
    ep, args = exported(models.depthwise_per_tensor)
    fixed = ow.repair(ep, stock_quantizer(is_per_channel=False), args)
    assert list(fixed.steps.change) == ["none", "per_channel: every layer"]
    assert (fixed.sqnr_db > 35, fixed.float_share) == (True, 0)


def test_any_quantizer_can_keep_layers_in_float():
    ep, args = exported(models.mask_minus_1e4)
    fixed = ow.repair(ep, ComposableQuantizer([stock_quantizer()]), args, options=[])
    assert (list(fixed.steps.change), fixed.sqnr_db > 30) == (["none", "keep_float: :add"], True)


def test_a_target_out_of_reach_is_said_to_be():
    ep, args = outlier_model()
    fixed = ow.repair(ep, stock_quantizer(), args, options=[], target_sqnr_db=70)
    assert (fixed.reached, fixed.float_share <= 0.25, fixed.sqnr_db > 30) == (False, True, True)
    assert "not reached" in repr(fixed)
    assert not ow.repair(ep, stock_quantizer(), args, options=[], max_float_share=0.1).reached


def test_a_healthy_model_is_left_alone():
    ep, args = exported(models.conv_bn_folded)
    fixed = ow.repair(ep, stock_quantizer(), args)
    assert (fixed.reached, list(fixed.steps.change)) == (True, ["none"])


def test_a_fused_layer_goes_to_float_whole_and_its_sharers_carry_on():
    ep, args = exported(models.conv_bn_folded)
    model = quantize(ep, [args], ow.AdjustedQuantizer(stock_quantizer(), keep_float="conv"))
    assert list(ow.sensitivity_table(ep, model, args).node.sort_values()) == ["conv2d_1"] * 2 + [
        "relu"
    ]

    net = Net(lambda s, x: s.fc(x).view(-1, 2) + 1, fc=nn.Linear(4, 4))
    ep = torch.export.export(net, (args := torch.randn(8, 4),))
    for name in ("linear", "view", "add"):
        model = quantize(ep, [(args,)], ow.AdjustedQuantizer(stock_quantizer(), keep_float=[name]))
        assert sqnr(ep, model, (args,)) > 35


def test_the_users_objects_stay_as_they_are():
    net = Net(
        lambda s, x: s.fc(x.mul_(2)) * s.calls.add_(1), fc=nn.Linear(4, 4), calls=torch.ones(1)
    )
    args, quantizer = (torch.ones(2, 4),), stock_quantizer()
    ep = torch.export.export(net, copy.deepcopy(args))
    before = (repr(vars(quantizer)), str(ep), torch.get_rng_state().tolist())
    ow.repair(ep, quantizer, args, target_sqnr_db=90, max_float_share=1)
    assert before == (repr(vars(quantizer)), str(ep), torch.get_rng_state().tolist())
    assert (net.calls.item(), args[0].max().item()) == (1, 1)
    assert not any("quantization_annotation" in node.meta for node in ep.graph.nodes)


def test_mistakes_are_named():
    ep, args = outlier_model()
    with pytest.raises(TypeError, match="float ExportedProgram, not"):
        ow.repair(ep.module(), stock_quantizer(), args)
    with pytest.raises(TypeError, match="Expected a PT2E quantizer"):
        ow.repair(ep, None, args)
    with pytest.raises(ValueError, match=r"no option 'int16'.*per_channel"):
        ow.repair(ep, stock_quantizer(), args, options=["int16"])
    with pytest.raises(ValueError, match="Sample 1 does not fit"):
        ow.repair(ep, stock_quantizer(), [args, torch.ones(3)])
    with pytest.raises(ValueError, match="Did you mean 'small'"):
        quantize(ep, [args], ow.AdjustedQuantizer(stock_quantizer(), keep_float=["smal"]))


def test_the_stock_quantizer_works_on_integer_positions():
    ep, args = exported(models.integer_positions)
    assert ow.repair(ep, stock_quantizer(), args).reached


def test_where_all_dynamic_is_not_enough_only_the_reader_of_an_outlier_goes_to_float():
    torch.manual_seed(0)
    net, args = (
        nn.Sequential(nn.Linear(16, 64), nn.ReLU(), nn.Linear(64, 2)),
        (torch.randn(64, 16),),
    )
    net[0].bias.data[3], net[2].weight.data[:, 3] = 300, 0
    fixed = ow.repair(torch.export.export(net, args), stock_quantizer(), args, options=["dynamic"])
    assert (fixed.reached, fixed.float_share) == (True, pytest.approx(1 / 9))
